id: drowned_town
name: "Old Puddleby"
blurb: "A Scav market town, until MegaCorp needed somewhere to keep its rinse water. The chimneys still show."
place: water
scenes:
  - stage: in
    id: rooftops
    name: "The Rooftops"
    gendered: true
    text: "Roofs stick out of the still brown water like the backs of cattle, leading towards a leaning clock tower. A chimney fisher sits by a weathervane, with her line down what used to be her own flue."
    place: water
    staffed: false
    local: "the chimney fisher"
    nouns:
      thing: "the weathervane"
      cover: "the chimney stack"
      way: "the attic window"
      hazard: "the rotten thatch"
    traits:
      - {name: "Old washing lines", hint: "They still join every house to its neighbour."}
      - {name: "Drifting tin bath", hint: "A boat, a shield or a gong."}
      - {name: "Mist on the water", hint: "Keep low and you are part of it."}
      - {name: "Tall whispering reeds", hint: "Cover, poles and breathing tubes."}
    answers:
      dangerous: "Thatch gives way underfoot, but every slate roof is sound."
      valuable: "A crystal doorknob shines just under the water."
      recent: "The level has dropped a little, and the garden walls now make paths."
      hidden: "The attics along the high street were knocked through into one long passage."
    obstacles:
      - id: street
        name: "the sunken street"
        kind: hazard
        text: "The high street is a channel of fast water between two gutters, with whole trees going down it."
        dangerous: true
        easy: {avoid_danger: "the trees come close together"}
        ideas:
          - {move: avoid_danger, text: "I leap from trunk to trunk"}
          - {move: talk_it_over, text: "I ask the fisher for her boat"}
          - {move: cunning_ploy, text: "I rig a washing line across"}
      - id: buoy
        name: "the warning buoy"
        kind: sensor
        text: "A company buoy turns its lens this way and that, telling the ducks that they are trespassing."
        easy: {dont_get_caught: "it has stopped reporting ducks"}
        ideas:
          - {move: dont_get_caught, text: "I paddle by disguised as a duck"}
          - {move: avoid_danger, text: "I dive underneath it"}
          - {move: look_around, text: "I watch how it turns"}
      - id: diver
        name: "the salvage diver"
        kind: person
        gendered: true
        text: "A claim-jumper in a rubber suit has moored across the way, and is filling his raft with other people’s spoons. He reaches for a boathook."
        rank: guard
        easy: {get_violent: "he is standing up in flippers"}
        ideas:
          - {move: get_violent, text: "I tip him off his raft"}
          - {move: dont_get_caught, text: "I swim under him unseen"}
          - {move: cunning_ploy, text: "I rig his mooring to slip"}
      - id: boom
        name: "the company boom"
        kind: barrier
        text: "A floating barrier of slimy drums rings the town centre. Each drum spins at a touch."
        hard: {avoid_danger: "there is nothing to grip"}
        ideas:
          - {move: avoid_danger, text: "I run across the drums"}
          - {move: talk_it_over, text: "I ask the fisher for a gap"}
          - {move: look_around, text: "I search for a broken link"}
  - stage: job
    id: hall
    name: "The Town Hall"
    gendered: true
    text: "Inside the hall, benches float under a painted ceiling, and your goal lies up beyond the mayor’s chair. The town clerk, who never accepted the flood, is at his desk on top of a wardrobe."
    place: water
    staffed: false
    local: "the town clerk"
    nouns:
      thing: "the mayor’s chair"
      cover: "the floating wardrobe"
      way: "the gallery door"
      hazard: "the flooded stairwell"
    traits:
      - {name: "Floating council benches", hint: "A bridge, if you can get them to agree."}
      - {name: "Great antler chandelier", hint: "Made for swinging on."}
      - {name: "Shoal of lamp fish", hint: "They light up wherever you toss a crumb."}
      - {name: "Dangling bell ropes", hint: "Climb them, or make a tremendous noise."}
    answers:
      dangerous: "The stairwell sucks down anything that floats near it, once a minute."
      valuable: "One crystal is left on the mayor’s chain, which hangs from the chair."
      recent: "Looters came on Tuesday and left in a hurry, without their ladder."
      hidden: "A panel behind the town crest opens on a dry stair."
    obstacles:
      - id: pike
        name: "the giant pike"
        kind: hazard
        text: "A pike as long as a canoe cruises the council chamber. It has a piece of oar stuck in its teeth."
        dangerous: true
        easy: {dont_get_caught: "it hunts by splashes, and the benches drift quietly"}
        ideas:
          - {move: dont_get_caught, text: "I drift past, hiding on a bench"}
          - {move: avoid_danger, text: "I swim for it"}
          - {move: cunning_ploy, text: "I throw out bait as a decoy"}
      - id: door
        name: "the swollen door"
        kind: barrier
        text: "The oak door to the upper room has swollen tight in its frame. There is a gap beneath it, well under water."
        easy: {talk_it_over: "the clerk knows just where to kick"}
        ideas:
          - {move: avoid_danger, text: "I dive under the door"}
          - {move: talk_it_over, text: "I ask the clerk to open up"}
          - {move: cunning_ploy, text: "I rig a bench as a ram"}
      - id: drone
        name: "the demolition drone"
        kind: sensor
        text: "A drone is going round the pillars, marking them for blasting. It will call in anything alive."
        easy: {dont_get_caught: "the hall is full of statues"}
        ideas:
          - {move: dont_get_caught, text: "I pose as a statue"}
          - {move: avoid_danger, text: "I dash by behind a pillar"}
          - {move: talk_it_over, text: "I ask the clerk to object"}
      - id: dealer
        name: "the antique dealer"
        kind: person
        gendered: true
        text: "An antique dealer has wedged her dinghy in the archway and is putting prices on things. She looks ashamed to be seen."
        rank: bystander
        willing: true
        easy: {talk_it_over: "her conscience is already pricking"}
        ideas:
          - {move: talk_it_over, text: "I ask her to make amends"}
          - {move: dont_get_caught, text: "I pose as a rival buyer"}
          - {move: get_violent, text: "I tip her out of the dinghy"}
  - stage: out
    id: dam
    name: "The Dam"
    text: "The way home is over the dam, a cliff of stained concrete with a crane on top. An information kiosk lights up at the viewing point, thrilled to have its first visitor."
    place: water
    staffed: false
    local: "the information kiosk"
    nouns:
      thing: "the coin telescope"
      cover: "the concrete parapet"
      way: "the inspection hatch"
      hazard: "the spillway"
    traits:
      - {name: "Thundering white spray", hint: "It hides both sight and sound."}
      - {name: "Logjam of old furniture", hint: "Half the town has washed up here, ready to use."}
      - {name: "Rusty crane hook", hint: "It reaches both sides of the dam."}
      - {name: "Cracks full of ivy", hint: "A ladder all the way down."}
    answers:
      dangerous: "The spillway opens by itself, just after the pipes begin to moan."
      valuable: "A crystal is stuck in the slot of the telescope."
      recent: "A new crack opened last night and cut the cable to half the machines."
      hidden: "An inspection stair runs down inside the dam to the dry side."
    obstacles:
      - id: intake
        name: "the turbine intake"
        kind: hazard
        text: "The walkway has fallen in just above a turbine intake. A sofa slides in ahead of you and comes out as fluff."
        dangerous: true
        hard: {avoid_danger: "the far side is wet and crumbling"}
        ideas:
          - {move: avoid_danger, text: "I jump the gap"}
          - {move: talk_it_over, text: "I ask the kiosk to stop it"}
          - {move: cunning_ploy, text: "I rig a bedstead across it"}
      - id: gun
        name: "the sentry gun"
        kind: sensor
        text: "A mossy sentry gun tracks along the top of the dam. A heron has built a nest over half its eye."
        dangerous: true
        easy: {dont_get_caught: "it is blind on the nest side"}
        ideas:
          - {move: dont_get_caught, text: "I creep along its blind side"}
          - {move: avoid_danger, text: "I sprint between bursts"}
          - {move: talk_it_over, text: "I ask the kiosk for visitor status"}
      - id: ladder
        name: "the fish ladder"
        kind: barrier
        text: "The path turns into forty slimy steps of falling water, built for a kind of fish that died out waiting."
        easy: {avoid_danger: "it is downhill all the way"}
        ideas:
          - {move: avoid_danger, text: "I slide down on a door"}
          - {move: talk_it_over, text: "I ask the kiosk for directions"}
          - {move: cunning_ploy, text: "I rig a rope from ivy"}
      - id: taker
        name: "the toll taker"
        kind: person
        gendered: true
        text: "A claim-jumper has put a chain across the path and a bucket beside it. She has a crossbow, and makes up her prices."
        rank: guard
        easy: {dont_get_caught: "she keeps stopping to count the bucket"}
        ideas:
          - {move: dont_get_caught, text: "I sneak past through the spray"}
          - {move: get_violent, text: "I clout her with the bucket"}
          - {move: avoid_danger, text: "I hurdle the chain"}
newcomers:
  - {id: jumper, name: "claim-jumper", rank: guard}
  - {id: sounding_drone, name: "depth-sounding drone", rank: bystander}
  - {id: crocodile, name: "mud crocodile", rank: heavy}
twists:
  - id: cycle
    name: "the rinse cycle"
    kind: hazard
    text: "Far upstream, MegaCorp pulls a plug. A brown wave is coming, with a shed in it."
    dangerous: true
    easy: {look_around: "you can see it a long way off"}
    ideas:
      - {move: avoid_danger, text: "I ride the wave"}
      - {move: dont_get_caught, text: "I slip away hidden in the wreckage"}
      - {move: look_around, text: "I look for high ground"}
  - id: skiff
    name: "the patrol skiff"
    kind: sensor
    text: "A pilotless skiff noses into view, poking its lamp into every hole."
    easy: {dont_get_caught: "its engine gives plenty of warning"}
    ideas:
      - {move: dont_get_caught, text: "I hide underwater with a reed"}
      - {move: avoid_danger, text: "I dash across behind it"}
      - {move: cunning_ploy, text: "I set a decoy afloat"}
lockdown:
  id: drain
  name: "the great drain"
  kind: hazard
  text: "The dam’s gates grind open, and the whole lake begins to turn like bathwater. One cable still runs to the shore."
  dangerous: true
  ideas:
    - {move: avoid_danger, text: "I swing along the cable"}
    - {move: dont_get_caught, text: "I stow away on a fleeing drone"}
    - {move: cunning_ploy, text: "I rig a raft from doors"}
