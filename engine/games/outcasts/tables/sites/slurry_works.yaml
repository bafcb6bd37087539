id: slurry_works
name: "the Slurry Works"
blurb: "Where MegaCorp boils mountains down to grey soup. It has gone nine days without an accident, says a sign that is painted on."
place: works
scenes:
  - stage: in
    id: dock
    name: "The Loading Dock"
    gendered: true
    text: "Your tunnel comes up behind a stack of barrels, ten steps from the loading dock and a huge inflatable Diggy, MegaCorp’s smiling drill. The tea lady sees you, looks at the pay slip in her hand, and goes back to stirring her urn."
    place: works
    staffed: true
    local: "the tea lady"
    nouns:
      thing: "the tea urn"
      cover: "the stack of barrels"
      way: "the delivery hatch"
      hazard: "the slurry puddle"
    traits:
      - {name: "Deafening conveyor belts", hint: "Nobody will hear a footstep, a crash or a yelp."}
      - {name: "Giant inflatable mascot", hint: "Hide behind it, or cut it loose and watch heads turn."}
      - {name: "Rack of spare overalls", hint: "One size fits nobody, so anyone looks like staff."}
      - {name: "Drifting clouds of steam", hint: "Move when the vents puff and you are only a shape."}
    answers:
      dangerous: "The grey puddle by the ramp is slicker than ice, for you or for anyone chasing you."
      valuable: "A thumb-sized crystal is stuck in the tread of a parked lorry."
      recent: "The whole shift had its pay docked this morning, and nobody feels like being a hero."
      hidden: "Behind the barrels is a flap that the staff use to sneak off early."
    obstacles:
      - id: guard
        name: "the gate guard"
        kind: person
        gendered: true
        text: "A guard sits across the gateway with his boots up, stuck on a crossword. He has been asking passers-by about seven down for an hour."
        rank: guard
        willing: true
        easy: {dont_get_caught: "he hardly looks up from the crossword"}
        ideas:
          - {move: dont_get_caught, text: "I stroll past disguised as a plumber"}
          - {move: talk_it_over, text: "I offer him seven down for entry"}
          - {move: get_violent, text: "I tackle him off his chair"}
      - id: scanner
        name: "the badge scanner"
        kind: sensor
        text: "A badge scanner guards the staff door, chirping “Hello, valued unit!” at each worker. It has just said the same to a mop."
        easy: {dont_get_caught: "it is very easily pleased"}
        ideas:
          - {move: dont_get_caught, text: "I fool it with a biscuit wrapper"}
          - {move: talk_it_over, text: "I ask the tea lady for her badge"}
          - {move: avoid_danger, text: "I dash through between chirps"}
      - id: door
        name: "the roller door"
        kind: barrier
        text: "The big roller door rattles up for each crate and wheezes down behind it. Another crate is on its way, with the lid loose."
        easy: {avoid_danger: "it closes very slowly"}
        ideas:
          - {move: avoid_danger, text: "I dive under the closing door"}
          - {move: dont_get_caught, text: "I hide inside the next crate"}
          - {move: cunning_ploy, text: "I rig a wedge from a pallet"}
      - id: trainee
        name: "the new trainee"
        kind: person
        gendered: true
        text: "A trainee stands in the doorway with a clipboard, on his first day. He has been told to expect an inspector, but not what one looks like."
        rank: bystander
        willing: true
        easy: {talk_it_over: "he badly wants someone to be nice to him"}
        ideas:
          - {move: dont_get_caught, text: "I pretend to be the inspector"}
          - {move: talk_it_over, text: "I ask him kindly to look away"}
          - {move: get_violent, text: "I shove him into an empty barrel"}
  - stage: job
    id: hall
    name: "The Vat Hall"
    gendered: true
    text: "Six vats the size of houses glop and mutter under a web of catwalks, and what you came for is on the far side. An old stirrer leans on his paddle by the control desk, with a union pin hidden under his collar."
    place: works
    staffed: true
    local: "the old stirrer"
    nouns:
      thing: "the control desk"
      cover: "the fat brass pipe"
      way: "the catwalk hatch"
      hazard: "the bubbling vat"
    traits:
      - {name: "Dangling hoist chains", hint: "Swing on them, climb them or drop one on somebody."}
      - {name: "Vats that burp on time", hint: "A great wet boom every ten seconds will cover any noise."}
      - {name: "Big unlabelled levers", hint: "Each one does something large and distracting."}
      - {name: "Knee-deep grey foam", hint: "Duck down and vanish, or fling it in a face."}
    answers:
      dangerous: "Vat Four spits when its needle touches red, so there is always a moment’s warning."
      valuable: "A crust of pure crystal has grown on a spare paddle, and would snap off like toffee."
      recent: "The handrails were sold last week, and the staff now keep well away from the edges."
      hidden: "A crawlway runs under the vats, with old union arrows chalked all along it."
    obstacles:
      - id: catwalk
        name: "the broken catwalk"
        kind: hazard
        text: "The catwalk stops in mid-air above a boiling vat and starts again three strides on. Someone has put out a small cone."
        dangerous: true
        easy: {avoid_danger: "there is room for a good run-up"}
        ideas:
          - {move: avoid_danger, text: "I leap across the gap"}
          - {move: talk_it_over, text: "I ask the stirrer to bridge it"}
          - {move: cunning_ploy, text: "I rig a chain as a swing"}
      - id: foreman
        name: "the shift foreman"
        kind: person
        gendered: true
        text: "The foreman paces the middle walkway, timing people’s sneezes with a stopwatch. The keys to everything swing from his belt."
        rank: guard
        easy: {dont_get_caught: "he has eyes only for the stopwatch"}
        ideas:
          - {move: dont_get_caught, text: "I sneak along behind his back"}
          - {move: get_violent, text: "I tackle him into the foam"}
          - {move: cunning_ploy, text: "I set up a tripwire"}
      - id: camera
        name: "the productivity camera"
        kind: sensor
        text: "A camera on a rail glides up and down your route, looking for idlers. It takes no interest in anyone who seems busy."
        hard: {avoid_danger: "it zooms in on anything that runs"}
        ideas:
          - {move: dont_get_caught, text: "I pretend to be hard at work"}
          - {move: talk_it_over, text: "I ask the stirrer to distract it"}
          - {move: look_around, text: "I look for its blind spot"}
      - id: taster
        name: "the slurry taster"
        kind: person
        gendered: true
        text: "The company’s slurry taster blocks the steps, spoon in hand. She has put in for a transfer eleven times."
        rank: bystander
        willing: true
        easy: {talk_it_over: "she would love to see this place shut"}
        ideas:
          - {move: talk_it_over, text: "I offer her a place with us"}
          - {move: dont_get_caught, text: "I pose as her replacement"}
          - {move: get_violent, text: "I shove her aside"}
  - stage: out
    id: canal
    name: "The Barge Canal"
    text: "Behind the works, a line of barges slides down a grey canal towards the wasteland and home. A barge pilot is pegging out socks beside the winch, in no hurry to notice anything."
    place: water
    staffed: true
    local: "the barge pilot"
    nouns:
      thing: "the rusty winch"
      cover: "the heap of sacks"
      way: "the culvert"
      hazard: "the outflow pipe"
    traits:
      - {name: "Slow train of barges", hint: "Ride one, hide in one or use them as stepping stones."}
      - {name: "Thick yellow fog", hint: "Three steps away, you could be anyone."}
      - {name: "Lines of flapping washing", hint: "A screen, a rope and a change of clothes."}
      - {name: "Bouncy slurry crust", hint: "It will take your weight if you keep moving."}
    answers:
      dangerous: "The outflow pipe knocks twice before it gushes scalding slurry."
      valuable: "A pouch of toll crystals hangs forgotten on a mooring post."
      recent: "A barge hit the lamp post last night, and the left bank has been dark ever since."
      hidden: "A Scav paw print marks a dry culvert that leads towards the tunnels."
    obstacles:
      - id: gate
        name: "the lock gate"
        kind: barrier
        text: "The lock gate is shut across the canal, slimy and twice your height. It opens only for barges with cargo."
        easy: {dont_get_caught: "nobody ever checks under the sacks"}
        ideas:
          - {move: dont_get_caught, text: "I hide among the cargo"}
          - {move: avoid_danger, text: "I climb over the gate"}
          - {move: talk_it_over, text: "I ask the pilot to open it"}
      - id: bruiser
        name: "the towpath bruiser"
        kind: person
        gendered: true
        text: "A bruiser in a straining company vest fills the towpath, slapping a boathook into her palm. She stands very near the edge."
        rank: heavy
        dangerous: true
        hard: {avoid_danger: "she is as wide as the path"}
        ideas:
          - {move: get_violent, text: "I shove her into the canal"}
          - {move: dont_get_caught, text: "I sneak by behind the washing"}
          - {move: cunning_ploy, text: "I rig a mooring rope to trip her"}
      - id: dredger
        name: "the dredger"
        kind: hazard
        text: "A dredger swings its toothed bucket across your path, scoop and dump, scoop and dump. Its cab is empty."
        dangerous: true
        easy: {avoid_danger: "it never changes its rhythm"}
        ideas:
          - {move: avoid_danger, text: "I sprint under the swinging bucket"}
          - {move: talk_it_over, text: "I ask the pilot to ferry me"}
          - {move: look_around, text: "I study its swing"}
      - id: searchlight
        name: "the searchlight"
        kind: sensor
        text: "A searchlight sweeps the last stretch of bank. To save money, it switches off for five seconds in every twenty."
        easy: {dont_get_caught: "the dark spells are easy to count"}
        ideas:
          - {move: dont_get_caught, text: "I creep along while it’s dark"}
          - {move: avoid_danger, text: "I run for it"}
          - {move: cunning_ploy, text: "I rig a decoy from overalls"}
newcomers:
  - {id: dock_guard, name: "dock guard", rank: guard}
  - {id: clerk, name: "nosy wages clerk", rank: bystander}
  - {id: hauler, name: "barrel hauler", rank: heavy}
twists:
  - id: inspector
    name: "the safety inspector"
    kind: person
    gendered: true
    text: "The real safety inspector arrives, six years late and furious. She is stopping everyone without a hard hat, and you are next."
    rank: guard
    easy: {dont_get_caught: "she will believe anything bad about the management"}
    ideas:
      - {move: dont_get_caught, text: "I pretend to be a whistleblower"}
      - {move: get_violent, text: "I wrestle her whistle away"}
      - {move: avoid_danger, text: "I bolt past her"}
  - id: main
    name: "the burst main"
    kind: hazard
    text: "A pipe bulges, groans and splits, and a jet of hot slurry thrashes across your path."
    dangerous: true
    hard: {dont_get_caught: "there is no quiet way through it"}
    ideas:
      - {move: avoid_danger, text: "I dive under the jet"}
      - {move: dont_get_caught, text: "I slip away unseen in the steam"}
      - {move: look_around, text: "I look for the stopcock"}
lockdown:
  id: flush
  name: "the emergency flush"
  kind: hazard
  text: "Sirens whoop, and a cheerful voice announces that the premises will now be rinsed. A wall of slurry rolls towards you, with one gate still open ahead of it."
  dangerous: true
  ideas:
    - {move: avoid_danger, text: "I surf a pallet through the gate"}
    - {move: dont_get_caught, text: "I hide in an outbound barrel"}
    - {move: cunning_ploy, text: "I lash barrels into a raft"}
