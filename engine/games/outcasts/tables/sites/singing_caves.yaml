id: singing_caves
name: "the Singing Caves"
blurb: "The Scavs’ old meeting place, where the crystals hum. MegaCorp drilled it, got a headache and left its machines running."
place: cave
scenes:
  - stage: in
    id: throat
    name: "The Throat"
    text: "The cave mouth breathes out one long, low note that rattles an abandoned ore cart. A Scav hermit sits beside it, tuning a stalagmite with a file."
    place: cave
    staffed: false
    local: "the Scav hermit"
    nouns:
      thing: "the ore cart"
      cover: "the fat stalagmite"
      way: "the narrow cleft"
      hazard: "the sinkhole"
    traits:
      - {name: "Echoes that wander off", hint: "Make a noise here and it turns up over there."}
      - {name: "Ropes of glow-moss", hint: "Strong enough to climb, bright enough to see by."}
      - {name: "Old Scav handholds", hint: "Worn smooth, and always just where they are needed."}
      - {name: "Deep velvet shadows", hint: "Step in and disappear."}
    answers:
      dangerous: "The floor rings hollow near the sinkhole, and is safe wherever moss grows."
      valuable: "A loose crystal hums to itself in the bottom of the ore cart."
      recent: "Something heavy on tracks went in this week, and flattened a good path."
      hidden: "Scav marks at knee height point to a side passage."
    obstacles:
      - id: plug
        name: "the company plug"
        kind: barrier
        text: "MegaCorp has stopped the passage with a plug of yellow foam, stamped “Nothing Here”. It has shrunk away from the roof."
        easy: {avoid_danger: "the foam gives good footholds"}
        ideas:
          - {move: avoid_danger, text: "I squeeze over the top"}
          - {move: talk_it_over, text: "I ask the hermit for another way"}
          - {move: look_around, text: "I search for a soft spot"}
      - id: post
        name: "the listening post"
        kind: sensor
        text: "A forgotten microphone on a tripod listens for trespassers. It has learned to ignore the cave’s own note."
        hard: {avoid_danger: "every running step rings out"}
        ideas:
          - {move: dont_get_caught, text: "I tiptoe past, humming the note"}
          - {move: talk_it_over, text: "I ask the hermit to drown it"}
          - {move: cunning_ploy, text: "I rig a moss muffler"}
      - id: spire
        name: "the hanging spire"
        kind: hazard
        text: "A stone spike as long as a bus hangs over the path by a thread. It shivers at every sound."
        dangerous: true
        easy: {dont_get_caught: "the dust underfoot is soft"}
        ideas:
          - {move: dont_get_caught, text: "I creep silently underneath"}
          - {move: avoid_danger, text: "I sprint under it"}
          - {move: cunning_ploy, text: "I rig the cart as a roof"}
      - id: prospector
        name: "the lost prospector"
        kind: person
        text: "A prospector with a dead lamp is wedged across the passage, and wants to know if you are a rescue or a rival."
        rank: bystander
        willing: true
        easy: {talk_it_over: "he would give anything for directions"}
        ideas:
          - {move: talk_it_over, text: "I offer directions if he’ll budge"}
          - {move: dont_get_caught, text: "I pretend to be an echo"}
          - {move: get_violent, text: "I shove him loose"}
  - stage: job
    id: choir
    name: "The Choir"
    gendered: true
    text: "Crystals rise like organ pipes round an old drilling camp, and your goal lies at its heart. A stranded surveyor waves from her tent, with a sock tied over each ear."
    place: cave
    staffed: false
    local: "the stranded surveyor"
    nouns:
      thing: "the generator"
      cover: "the crystal pillar"
      way: "the bore hole"
      hazard: "the bed of shards"
    traits:
      - {name: "Crystals that ring loudly", hint: "Strike one to deafen, distract or shatter."}
      - {name: "A hundred reflections", hint: "Nobody can tell which of you is real."}
      - {name: "Leftover drilling gear", hint: "Cable, poles and clamps for any purpose."}
      - {name: "Springy giant mushrooms", hint: "A soft landing or a high bounce."}
    answers:
      dangerous: "The red crystals burst when the song climbs, but the blue ones never do."
      valuable: "A perfect little crystal sits in a sample bag by the tent."
      recent: "The camp was left in such a hurry that every machine still has its key in."
      hidden: "A dry stream bed runs behind the pillars to the middle of the camp."
    obstacles:
      - id: drill
        name: "the runaway drill"
        kind: hazard
        text: "A drill that nobody switched off is chewing round the camp in circles. Its stop button is on its back."
        dangerous: true
        easy: {look_around: "it follows its own rut"}
        ideas:
          - {move: avoid_danger, text: "I leap aboard the drill"}
          - {move: talk_it_over, text: "I ask the surveyor to stop it"}
          - {move: look_around, text: "I study its circuit"}
      - id: jumper
        name: "the claim-jumper"
        kind: person
        text: "A claim-jumper in earmuffs has roped off the way ahead, and is guarding it with a pickaxe."
        rank: guard
        dangerous: true
        easy: {dont_get_caught: "she cannot hear a thing"}
        ideas:
          - {move: dont_get_caught, text: "I sneak round behind her"}
          - {move: get_violent, text: "I wrestle the pickaxe away"}
          - {move: cunning_ploy, text: "I set a snare with cable"}
      - id: thicket
        name: "the crystal thicket"
        kind: barrier
        text: "Crystals have grown across the path as close as a hedge. They draw apart a little whenever the song drops."
        hard: {dont_get_caught: "each one chimes at a touch"}
        ideas:
          - {move: avoid_danger, text: "I dive through as they part"}
          - {move: talk_it_over, text: "I ask the surveyor for a route"}
          - {move: look_around, text: "I search for a gap"}
      - id: drone
        name: "the stocktaking drone"
        kind: sensor
        text: "A dusty drone is counting the crystals, and reports anything that is not one."
        easy: {dont_get_caught: "it goes entirely by sparkle"}
        ideas:
          - {move: dont_get_caught, text: "I disguise myself as a crystal"}
          - {move: avoid_danger, text: "I dash by as it turns"}
          - {move: cunning_ploy, text: "I rig a mirror as a decoy"}
  - stage: out
    id: river
    name: "The Underground River"
    text: "A black river hurries towards a coin of daylight, past a jetty and an upturned boat. The ferry keeper, an ancient Aqua, has not had a fare in twelve years."
    place: water
    staffed: false
    local: "the ferry keeper"
    nouns:
      thing: "the jetty bell"
      cover: "the upturned boat"
      way: "the low arch"
      hazard: "the whirlpool"
    traits:
      - {name: "Fast cold current", hint: "It goes your way, faster than anything can follow."}
      - {name: "Raft of empty drums", hint: "Float on it or hide under it."}
      - {name: "Clouds of cave moths", hint: "Stir them up for an instant screen."}
      - {name: "Dangling tree roots", hint: "Swing or climb above the water."}
    answers:
      dangerous: "The whirlpool pulls on the left, and the right bank is calm."
      valuable: "A crystal fare still lies in the dish on the jetty."
      recent: "The river dropped last night and bared a strip of shingle."
      hidden: "There is a hand’s depth of air all the way under the low arch."
    obstacles:
      - id: waterfall
        name: "the waterfall"
        kind: hazard
        text: "The river drops over a lip into noise and spray. There is a deep pool down there, and also a rock."
        dangerous: true
        easy: {avoid_danger: "the pool is much bigger than the rock"}
        ideas:
          - {move: avoid_danger, text: "I jump for the pool"}
          - {move: talk_it_over, text: "I ask the keeper to steer me"}
          - {move: cunning_ploy, text: "I rig a rope from roots"}
      - id: grating
        name: "the company grating"
        kind: barrier
        text: "A grating spans the river, so that no crystal leaves unpaid for. Rust has been at the bottom bars."
        easy: {look_around: "the water is perfectly clear"}
        ideas:
          - {move: avoid_danger, text: "I dive under the bars"}
          - {move: talk_it_over, text: "I ask the keeper to open it"}
          - {move: look_around, text: "I search for a loose bar"}
      - id: eel
        name: "the sleeping cave eel"
        kind: hazard
        text: "An eel as thick as a barrel lies asleep across the shallows, crackling gently."
        dangerous: true
        easy: {dont_get_caught: "the river covers small sounds"}
        hard: {avoid_danger: "it wakes at a splash"}
        ideas:
          - {move: dont_get_caught, text: "I tiptoe past its tail"}
          - {move: avoid_danger, text: "I jump over it"}
          - {move: cunning_ploy, text: "I set out bait downstream"}
      - id: smuggler
        name: "the crystal smuggler"
        kind: person
        gendered: true
        text: "A smuggler has jammed his overloaded punt across the channel. He begs you not to make waves."
        rank: bystander
        willing: true
        easy: {talk_it_over: "he needs a push as much as you need room"}
        ideas:
          - {move: talk_it_over, text: "I offer a push for passage"}
          - {move: get_violent, text: "I shove him overboard"}
          - {move: dont_get_caught, text: "I swim under him unseen"}
newcomers:
  - {id: claim_jumper, name: "claim-jumper", rank: guard}
  - {id: survey_drone, name: "stray survey drone", rank: bystander}
  - {id: badger, name: "rock badger", rank: heavy}
twists:
  - id: note
    name: "the high note"
    kind: hazard
    text: "The caves take a breath and hit a note that cracks stone. Splinters rain across the way ahead."
    dangerous: true
    easy: {dont_get_caught: "nothing could hear you in this"}
    ideas:
      - {move: avoid_danger, text: "I run through with ears covered"}
      - {move: dont_get_caught, text: "I creep along under the ledge"}
      - {move: look_around, text: "I listen for a pause"}
  - id: sniffer_drone
    name: "the sniffer drone"
    kind: sensor
    text: "A sniffer drone bobs out of the dark, following your footprints one at a time."
    easy: {cunning_ploy: "it trusts any footprint it finds"}
    ideas:
      - {move: dont_get_caught, text: "I hide above my own tracks"}
      - {move: avoid_danger, text: "I outrun it"}
      - {move: cunning_ploy, text: "I lay a false trail"}
lockdown:
  id: in
  name: "the cave-in"
  kind: hazard
  text: "Far away, someone writes the site off and presses a button. Charges thump in the roof, and the last patch of daylight starts to shrink."
  dangerous: true
  ideas:
    - {move: avoid_danger, text: "I sprint for the daylight"}
    - {move: dont_get_caught, text: "I hide aboard a fleeing drone"}
    - {move: look_around, text: "I look for a Scav bolthole"}
