id: big_brenda
name: "Big Brenda"
blurb: "A walking excavator the size of a town. She eats a hill a day, and her crew have not touched the ground in years."
place: works
scenes:
  - stage: in
    id: foot
    name: "The Left Foot"
    gendered: true
    text: "A steel foot as big as a market square comes down, and stays down for about a minute. The toe greaser rides on it in a deckchair, beside his oil drum, and raises his mug to you."
    place: waste
    staffed: true
    local: "the toe greaser"
    nouns:
      thing: "the oil drum"
      cover: "the huge rivet"
      way: "the ankle hatch"
      hazard: "the edge of the footprint"
    traits:
      - {name: "Dust from every step", hint: "Each footfall hides you for a while."}
      - {name: "Trailing anchor chains", hint: "Grab one and the next step lifts you."}
      - {name: "Slow, steady stride", hint: "You always know what will move next."}
      - {name: "Great gobs of grease", hint: "Squeeze through anything, or make someone slip."}
    answers:
      dangerous: "The heel lifts first and sheds boulders, so the toe is the place to be."
      valuable: "A crystal is wedged in the tread like a stone in a shoe."
      recent: "Brenda has picked up a limp, and this foot now rests twice as long."
      hidden: "The Caniks left a crawlway inside the shin, and nobody else knows of it."
    obstacles:
      - id: joint
        name: "the ankle joint"
        kind: hazard
        text: "The ladder runs straight through the ankle, which folds shut at every step."
        dangerous: true
        easy: {look_around: "it groans before it bends"}
        ideas:
          - {move: avoid_danger, text: "I scramble through while it’s open"}
          - {move: talk_it_over, text: "I ask the greaser to time me"}
          - {move: look_around, text: "I study the stride"}
      - id: guard
        name: "the ladder guard"
        kind: person
        gendered: true
        text: "A guard sits in a cage beside the ladder, rattled by ten years of footsteps. His teeth chatter as he looks about."
        rank: guard
        easy: {dont_get_caught: "everything he sees is a blur"}
        ideas:
          - {move: dont_get_caught, text: "I sneak up behind the cage"}
          - {move: get_violent, text: "I haul him out of it"}
          - {move: cunning_ploy, text: "I grease his seat as a trap"}
      - id: hoist
        name: "the crew hoist"
        kind: barrier
        text: "The crew hoist hangs well out of reach, and comes down only for a whistled tune."
        easy: {talk_it_over: "the greaser whistles it all day"}
        ideas:
          - {move: talk_it_over, text: "I ask the greaser to whistle"}
          - {move: avoid_danger, text: "I leap for it from a chain"}
          - {move: dont_get_caught, text: "I fake the foreman’s whistle"}
      - id: scanner
        name: "the flea scanner"
        kind: sensor
        text: "A ring of lenses round the shin watches for anything climbing aboard. It is caked with mud on one side."
        easy: {dont_get_caught: "the muddy side sees nothing"}
        ideas:
          - {move: dont_get_caught, text: "I creep up the muddy side"}
          - {move: avoid_danger, text: "I race up between sweeps"}
          - {move: cunning_ploy, text: "I prepare more mud"}
  - stage: job
    id: stomach
    name: "The Stomach"
    gendered: true
    text: "Whole hillsides tumble through a hall of hammers, and your goal is up by the driver’s gantry. A rock sorter stands at her bench, rescuing the worms."
    place: works
    staffed: true
    local: "the rock sorter"
    nouns:
      thing: "the sorting bench"
      cover: "the boulder"
      way: "the inspection flap"
      hazard: "the grinding pit"
    traits:
      - {name: "Floor that tilts each step", hint: "Time it right and everything is downhill."}
      - {name: "Noise beyond belief", hint: "The crew talk in signs and hear nothing."}
      - {name: "Buckets on a chain", hint: "A free ride to any level."}
      - {name: "Freshly swallowed trees", hint: "Cover, ladders and the odd angry squirrel."}
    answers:
      dangerous: "Loose rock slides left on every other step, so the right wall is safe."
      valuable: "A raw crystal has bounced off the belt and under the bench."
      recent: "Brenda swallowed a bus shelter this morning, and half the crew are picking it out."
      hidden: "A disused chute behind the boulder climbs straight to the gantry."
    obstacles:
      - id: line
        name: "the hammer line"
        kind: hazard
        text: "Five hammers, each as big as a shed, pound the belt that you need to cross. The fourth one sticks."
        dangerous: true
        easy: {avoid_danger: "the fourth leaves a long gap"}
        ideas:
          - {move: avoid_danger, text: "I dash under the fourth hammer"}
          - {move: talk_it_over, text: "I ask the sorter to halt it"}
          - {move: cunning_ploy, text: "I rig a tree as a prop"}
      - id: engineer
        name: "the chief engineer"
        kind: person
        gendered: true
        text: "The chief engineer stands on the stairs, patting a pipe and calling it a good girl. She thinks that the company works Brenda too hard."
        rank: bystander
        willing: true
        easy: {talk_it_over: "she would do anything to get Brenda a rest"}
        ideas:
          - {move: talk_it_over, text: "I offer Brenda a day off"}
          - {move: dont_get_caught, text: "I pose as a spare parts rep"}
          - {move: get_violent, text: "I shove her off the step"}
      - id: boss
        name: "the boiler boss"
        kind: person
        text: "The boiler boss comes down the gantry with a shovel, glowing slightly."
        rank: heavy
        dangerous: true
        easy: {dont_get_caught: "he is deaf from the hammers"}
        ideas:
          - {move: get_violent, text: "I tackle him as the floor tilts"}
          - {move: dont_get_caught, text: "I sneak by behind him"}
          - {move: avoid_danger, text: "I ride a bucket over him"}
      - id: detector
        name: "the impurity detector"
        kind: sensor
        text: "An arch over the belt looks for anything that is not rock, and has a siren to tell everyone."
        easy: {dont_get_caught: "a good coat of dust fools it"}
        ideas:
          - {move: dont_get_caught, text: "I disguise myself as a rock"}
          - {move: avoid_danger, text: "I leap over the arch"}
          - {move: talk_it_over, text: "I ask the sorter to unplug it"}
  - stage: out
    id: tail
    name: "The Tail"
    gendered: true
    text: "At the back, a long boom flings out what is left of the landscape, and the crew have built their huts along it. The lookout’s grandmother is on her porch by the water butt, knitting a windsock."
    place: works
    staffed: true
    local: "the lookout’s grandmother"
    nouns:
      thing: "the water butt"
      cover: "the tin hut"
      way: "the gap in the railing"
      hazard: "the spoil chute"
    traits:
      - {name: "Mountain of soft spoil", hint: "It is a long drop, but a kind one."}
      - {name: "Wide swinging boom", hint: "At the end of each swing it nearly touches a hill."}
      - {name: "Crew’s tarpaulin roofs", hint: "Any one of them would make a parachute."}
      - {name: "Black exhaust smoke", hint: "It rolls down the boom and hides everything."}
    answers:
      dangerous: "The chute throws boulders on the left and only sand on the right."
      valuable: "A crystal hangs among the spoons in a wind chime."
      recent: "Brenda has just turned, and her tail is passing close to a tunnel mouth."
      hidden: "The crew keep a secret rope ladder rolled up under the last hut."
    obstacles:
      - id: belt
        name: "the spoil belt"
        kind: hazard
        text: "A belt of flying rubble cuts across the walkway at forty miles an hour. The footbridge went over the side last year."
        dangerous: true
        easy: {avoid_danger: "the big flat rocks make stepping stones"}
        ideas:
          - {move: avoid_danger, text: "I leap across the belt"}
          - {move: talk_it_over, text: "I ask the grandmother to stop it"}
          - {move: cunning_ploy, text: "I build a bridge from roofing"}
      - id: gunner
        name: "the tail gunner"
        kind: person
        gendered: true
        text: "A gunner swivels his rivet cannon along the boom. He has had nothing to aim at for six years."
        rank: guard
        dangerous: true
        easy: {avoid_danger: "he is badly out of practice"}
        ideas:
          - {move: avoid_danger, text: "I zigzag past the rivets"}
          - {move: get_violent, text: "I knock him off his seat"}
          - {move: dont_get_caught, text: "I creep up through the smoke"}
      - id: gate
        name: "the clocking-off gate"
        kind: barrier
        text: "A cage door bars the walkway. It opens at the end of the shift, which is in March."
        easy: {dont_get_caught: "its calendar can be wound by hand"}
        ideas:
          - {move: dont_get_caught, text: "I trick its clock into March"}
          - {move: avoid_danger, text: "I climb round the outside"}
          - {move: talk_it_over, text: "I ask the grandmother for a hairpin"}
      - id: child
        name: "the deck child"
        kind: person
        gendered: true
        text: "A boy who was born aboard plants himself in your way, with a hand on the alarm cord. He wants to know what the ground is like."
        rank: bystander
        willing: true
        easy: {talk_it_over: "he is bursting with questions"}
        ideas:
          - {move: talk_it_over, text: "I offer him a pebble for silence"}
          - {move: dont_get_caught, text: "I pretend to be the new teacher"}
          - {move: avoid_danger, text: "I swing past on a line"}
newcomers:
  - {id: deck_guard, name: "deck guard", rank: guard}
  - {id: apprentice, name: "oily apprentice", rank: bystander}
  - {id: hand, name: "boiler hand", rank: heavy}
twists:
  - id: stumble
    name: "the stumble"
    kind: hazard
    text: "Brenda treads in a canyon. Everything tips, and a loose boiler comes bounding towards you."
    dangerous: true
    easy: {dont_get_caught: "everyone else is busy holding on"}
    ideas:
      - {move: avoid_danger, text: "I leap over the boiler"}
      - {move: dont_get_caught, text: "I slip away in the confusion"}
      - {move: cunning_ploy, text: "I rig a chain to hold"}
  - id: bosun
    name: "the bosun"
    kind: person
    gendered: true
    text: "The bosun drops off a ladder in front of you, counting heads. She has a way with stowaways, and it involves the chute."
    rank: heavy
    hard: {dont_get_caught: "she knows every face aboard"}
    ideas:
      - {move: get_violent, text: "I charge her off balance"}
      - {move: avoid_danger, text: "I swing round her"}
      - {move: dont_get_caught, text: "I pretend to be newly hired"}
lockdown:
  id: shake
  name: "the great shake"
  kind: hazard
  text: "A horn sounds, the crew clip themselves on, and Brenda starts to shake herself like a wet dog. One anchor chain still reaches the ground."
  dangerous: true
  ideas:
    - {move: avoid_danger, text: "I slide down the chain"}
    - {move: dont_get_caught, text: "I hide in an outgoing bucket"}
    - {move: cunning_ploy, text: "I rig a harness"}
