id: personnel_nursery
name: "the Personnel Nursery"
blurb: "The pastel laboratory where Grunts, Aquas and Caniks were designed. It is working on something that will not want weekends."
place: lab
scenes:
  - stage: in
    id: room
    name: "The Clean Room"
    gendered: true
    text: "A plaster stork smiles over a white corridor that smells of mint and bleach. The laundry hand stops her hamper, looks you over, and says that you have grown."
    place: lab
    staffed: true
    local: "the laundry hand"
    nouns:
      thing: "the plaster stork"
      cover: "the laundry hamper"
      way: "the linen chute"
      hazard: "the tub of bleach"
    traits:
      - {name: "Baggy paper suits", hint: "With the hood up, everyone is the same species."}
      - {name: "Rolling disinfectant mist", hint: "It hides you from the neck down."}
      - {name: "Freshly waxed floor", hint: "Good for sliding, bad for chasing."}
      - {name: "Jumpy germ alarms", hint: "One sneeze can empty a corridor."}
    answers:
      dangerous: "The blue floor tiles squirt bleach, and the white ones do not."
      valuable: "The stork’s left eye is a real crystal, and wobbles."
      recent: "Something got out of Lab Two this morning, and most of security is up a ladder."
      hidden: "The linen chute has rungs inside, put there by earlier leavers."
    obstacles:
      - id: sniffer
        name: "the gene sniffer"
        kind: sensor
        text: "A rubber nose beside the door sniffs each visitor for company patents. It is already twitching."
        easy: {cunning_ploy: "there are strong smells on every shelf"}
        ideas:
          - {move: dont_get_caught, text: "I mask my scent and sneak by"}
          - {move: talk_it_over, text: "I ask the laundry hand for cover"}
          - {move: cunning_ploy, text: "I prepare a faceful of mint"}
      - id: tunnel
        name: "the scrubbing tunnel"
        kind: hazard
        text: "The corridor turns into a tunnel of whirling brushes and scalding spray, set to “Thorough”."
        dangerous: true
        easy: {avoid_danger: "there is a lull between wash and rinse"}
        ideas:
          - {move: avoid_danger, text: "I sprint through the brushes"}
          - {move: talk_it_over, text: "I ask the laundry hand for help"}
          - {move: look_around, text: "I look for the gentle setting"}
      - id: matron
        name: "the matron"
        kind: person
        gendered: true
        text: "The matron fills the corridor, starched and enormous, with a syringe like a bicycle pump. She asks why you are out of your tank."
        rank: heavy
        dangerous: true
        hard: {dont_get_caught: "she has heard every fib there is"}
        ideas:
          - {move: get_violent, text: "I wrestle the syringe from her"}
          - {move: avoid_danger, text: "I slide under her arm"}
          - {move: dont_get_caught, text: "I pretend I was sent for"}
      - id: student
        name: "the research student"
        kind: person
        gendered: true
        text: "A research student is asleep against the door, and wakes with a pass stuck to his cheek. He has not been paid in three years."
        rank: bystander
        willing: true
        easy: {talk_it_over: "he has been wondering about unions"}
        ideas:
          - {move: talk_it_over, text: "I ask him to join the cause"}
          - {move: dont_get_caught, text: "I pretend to be a dream"}
          - {move: get_violent, text: "I shove him aside"}
  - stage: job
    id: ward
    name: "The Tank Ward"
    text: "Rows of warm green tanks glow in the dark, between you and what you came for. The lullaby technician sits at a tape machine, softly reading the staff handbook to the unborn."
    place: lab
    staffed: true
    local: "the lullaby technician"
    nouns:
      thing: "the tape machine"
      cover: "the empty tank"
      way: "the feeding hatch"
      hazard: "the growth vat"
    traits:
      - {name: "Tangle of feeding tubes", hint: "Climb them, tie them or squirt them."}
      - {name: "Dim green night lights", hint: "It is always bedtime in here."}
      - {name: "Curious tank dwellers", hint: "They copy whatever you do, all together."}
      - {name: "Spilt growth tonic", hint: "One drop makes a mould as big as a sofa."}
    answers:
      dangerous: "Whatever touches the growth vat swells up for an hour, boots included."
      valuable: "A tuning crystal is lying loose on top of the tape machine."
      recent: "A whole batch folded its arms yesterday, and the scientists are in a meeting about it."
      hidden: "The last tank in each row is a dummy, with a service passage behind it."
    obstacles:
      - id: monitor
        name: "the baby monitor"
        kind: sensor
        text: "A monitor shaped like a duck hangs over the aisle. It wails for security at anything louder than a slipper."
        easy: {dont_get_caught: "the floor is padded"}
        hard: {avoid_danger: "it hates sudden noises"}
        ideas:
          - {move: dont_get_caught, text: "I tiptoe under the duck"}
          - {move: talk_it_over, text: "I ask the technician to sing louder"}
          - {move: cunning_ploy, text: "I rig a nappy as a muffler"}
      - id: prototype
        name: "the prototype"
        kind: person
        text: "Next year’s worker stands in the aisle, with six arms and a label on its toe. It has been told to stop intruders, but not why."
        rank: heavy
        willing: true
        dangerous: true
        easy: {talk_it_over: "nobody has ever asked its opinion"}
        hard: {get_violent: "it has six fists"}
        ideas:
          - {move: talk_it_over, text: "I ask what it wants from life"}
          - {move: dont_get_caught, text: "I pretend to be its supervisor"}
          - {move: get_violent, text: "I tackle its legs"}
      - id: claw
        name: "the sorting claw"
        kind: hazard
        text: "A padded claw races along the ceiling, seizing anything that is out of its tank and looking for a lid."
        dangerous: true
        easy: {dont_get_caught: "it leaves alone whatever is behind glass"}
        ideas:
          - {move: avoid_danger, text: "I dodge the claw and run"}
          - {move: dont_get_caught, text: "I hide inside a rolling jar"}
          - {move: cunning_ploy, text: "I set up a decoy"}
      - id: gate
        name: "the childproof gate"
        kind: barrier
        text: "A gate twice your height closes off the end of the ward. You have to push, squeeze and twist, and no adult has ever managed it."
        easy: {avoid_danger: "it is all rungs"}
        ideas:
          - {move: avoid_danger, text: "I climb over the gate"}
          - {move: talk_it_over, text: "I ask the technician to open it"}
          - {move: look_around, text: "I study the tiny instructions"}
  - stage: out
    id: garden
    name: "The Rejects’ Garden"
    text: "The back way leads through a greenhouse where the ideas that did not sell are kept. A talking cabbage, bred for middle management, greets you from a wheelbarrow."
    place: lab
    staffed: true
    local: "the talking cabbage"
    nouns:
      thing: "the wheelbarrow"
      cover: "the giant marrow"
      way: "the broken pane"
      hazard: "the snapping flower bed"
    traits:
      - {name: "Helpful six-legged sheep", hint: "They follow anyone, and make a moving wall."}
      - {name: "Vines with a handshake", hint: "They grip whatever is offered."}
      - {name: "Steamed-up glass", hint: "From outside you are just another plant."}
      - {name: "Floating gas melons", hint: "Three will lift you, and one will go bang."}
    answers:
      dangerous: "The prettiest flowers bite, but they cannot reach the gravel."
      valuable: "A hen bred to lay crystals has managed one, under the marrow."
      recent: "The rejects have been digging at night, and the back wall is loose."
      hidden: "Under the compost is a burrow that runs beyond the fence."
    obstacles:
      - id: hedge
        name: "the security hedge"
        kind: hazard
        text: "The hedge across the path was crossed with a guard dog. It is growling, and one twig is wagging."
        dangerous: true
        easy: {cunning_ploy: "it would love to chase a stick"}
        ideas:
          - {move: avoid_danger, text: "I hurdle the hedge"}
          - {move: talk_it_over, text: "I ask the cabbage to call it"}
          - {move: cunning_ploy, text: "I prepare a stick as bait"}
      - id: gardener
        name: "the head gardener"
        kind: person
        gendered: true
        text: "The head gardener is coming down the path with a weedkiller gun. By her reckoning, anything without a label is a weed."
        rank: guard
        easy: {dont_get_caught: "there are spare labels in every pot"}
        ideas:
          - {move: dont_get_caught, text: "I pretend to be a shrub"}
          - {move: get_violent, text: "I ram her with the wheelbarrow"}
          - {move: avoid_danger, text: "I dash through the beds"}
      - id: door
        name: "the quarantine door"
        kind: barrier
        text: "The greenhouse’s inner door unseals only for rubbish. A cart of clippings is trundling up to it now."
        easy: {dont_get_caught: "nobody wants to look in that cart"}
        ideas:
          - {move: dont_get_caught, text: "I hide under the clippings"}
          - {move: avoid_danger, text: "I dive through behind the cart"}
          - {move: talk_it_over, text: "I ask the cabbage to authorise me"}
      - id: sunflower
        name: "the watching sunflower"
        kind: sensor
        text: "A sunflower with a real eye in it turns to follow you. A wire runs from its pot to the alarm."
        easy: {cunning_ploy: "it cannot resist a bright light"}
        ideas:
          - {move: dont_get_caught, text: "I creep by behind its head"}
          - {move: talk_it_over, text: "I ask the cabbage to distract it"}
          - {move: cunning_ploy, text: "I rig a lamp as a decoy"}
newcomers:
  - {id: orderly, name: "ward orderly", rank: guard}
  - {id: scientist, name: "flustered scientist", rank: bystander}
  - {id: wrangler, name: "specimen wrangler", rank: heavy}
twists:
  - id: sample
    name: "the escaped sample"
    kind: hazard
    text: "Something pink and eager pours out of a vent and spreads across your way. It has already dissolved a mop."
    dangerous: true
    easy: {avoid_danger: "it is not very quick"}
    ideas:
      - {move: avoid_danger, text: "I leap over it"}
      - {move: dont_get_caught, text: "I creep round while it feeds"}
      - {move: cunning_ploy, text: "I lay a trail of bait"}
  - id: officer
    name: "the recall officer"
    kind: person
    gendered: true
    text: "A recall officer arrives with a catalogue and a catching pole. He says that your model has been withdrawn."
    rank: guard
    easy: {dont_get_caught: "his catalogue is ten years old"}
    ideas:
      - {move: dont_get_caught, text: "I pretend to be a newer model"}
      - {move: get_violent, text: "I clout him with the catalogue"}
      - {move: avoid_danger, text: "I duck the pole and run"}
lockdown:
  id: steriliser
  name: "the steriliser"
  kind: hazard
  text: "A music box tinkles, and a wall of white-hot light starts across the grounds, killing all known germs. The outer door is closing ahead of it."
  dangerous: true
  ideas:
    - {move: avoid_danger, text: "I race the light to the door"}
    - {move: dont_get_caught, text: "I hide in the outgoing laundry"}
    - {move: cunning_ploy, text: "I rig a shield from trays"}
