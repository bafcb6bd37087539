id: kelp_farm
name: "Happy Fathoms Kelp Farm"
blurb: "The Aquas built it, and were sacked from it. It grows all eleven flavours of company lunch, which are the same flavour."
place: water
scenes:
  - stage: in
    id: pontoons
    name: "The Pontoons"
    gendered: true
    text: "Floating walkways bob out across a green sea to the farm’s diving tower. A net mender sits against a bell buoy, and shifts her feet to hide your shadow."
    place: water
    staffed: true
    local: "the net mender"
    nouns:
      thing: "the bell buoy"
      cover: "the heap of nets"
      way: "the boat hatch"
      hazard: "the churning propeller"
    traits:
      - {name: "Wildly bouncing pontoons", hint: "Jump at the right time and somebody else goes in."}
      - {name: "Racks of drying kelp", hint: "Long wet curtains to slip between."}
      - {name: "Mob of shrieking gulls", hint: "Throw a crumb and they will bury anyone."}
      - {name: "Old Aqua swimways", hint: "The strikers’ routes still run under everything."}
    answers:
      dangerous: "The planks painted green are not painted, and are as slippery as soap."
      valuable: "A crystal fishing lure is snagged in the heap of nets."
      recent: "Last night’s storm tore loose half the lamps and cameras."
      hidden: "A knotted rope under the third pontoon leads straight to the tower."
    obstacles:
      - id: fence
        name: "the jellyfish fence"
        kind: hazard
        text: "A ring of company jellyfish surrounds the tower, tethered a stride apart and fizzing."
        dangerous: true
        easy: {avoid_danger: "their tops do not sting"}
        ideas:
          - {move: avoid_danger, text: "I hop across their tops"}
          - {move: talk_it_over, text: "I ask the mender to row me"}
          - {move: cunning_ploy, text: "I rig a net to drag them"}
      - id: guard
        name: "the harbour guard"
        kind: person
        gendered: true
        text: "A guard clings to the tower gate, pale green, with his eyes fixed on the horizon."
        rank: guard
        easy: {get_violent: "he is too seasick to put up a fight"}
        ideas:
          - {move: get_violent, text: "I shove him into the sea"}
          - {move: dont_get_caught, text: "I sneak by below his eyeline"}
          - {move: cunning_ploy, text: "I rig the pontoon to rock"}
      - id: gangway
        name: "the raised gangway"
        kind: barrier
        text: "The gangway to the tower has been hauled up for lunch. Its rope dangles over a stretch of cold, choppy water."
        easy: {avoid_danger: "the swell lifts you halfway there"}
        ideas:
          - {move: avoid_danger, text: "I leap for the rope"}
          - {move: talk_it_over, text: "I ask the mender to hail them"}
          - {move: dont_get_caught, text: "I hide on the lunch boat"}
      - id: clerk
        name: "the tally clerk"
        kind: person
        gendered: true
        text: "A clerk in waders is weighing everything that goes into the tower. He used to play cards with the Aquas, and misses them."
        rank: bystander
        willing: true
        easy: {talk_it_over: "he still owes an Aqua money"}
        ideas:
          - {move: talk_it_over, text: "I ask him for old times’ sake"}
          - {move: dont_get_caught, text: "I disguise myself as a kelp bale"}
          - {move: get_violent, text: "I push him off the scales"}
  - stage: job
    id: dome
    name: "The Glass Dome"
    text: "Forty fathoms down, a glass dome drips in a forest of kelp, with your goal on its far side. The pump minder is going round with a bucket, pressing chewing gum into the leaks."
    place: water
    staffed: true
    local: "the pump minder"
    nouns:
      thing: "the bilge pump"
      cover: "the seedling tank"
      way: "the round hatch"
      hazard: "the cracked pane"
    traits:
      - {name: "Rippling green gloom", hint: "Everything seems to move, so you will not stand out."}
      - {name: "Kelp that grows visibly", hint: "Point it somewhere and wait a moment."}
      - {name: "High-pressure hoses", hint: "They will knock down a person or launch one."}
      - {name: "Row of diving suits", hint: "Armour, disguise or a row of decoys."}
    answers:
      dangerous: "The pane with the most gum on it will not stand a knock."
      valuable: "An oyster in the seedling tank has grown a crystal instead of a pearl."
      recent: "Most of the crew went up an hour ago, after a loud creak."
      hidden: "A dry pipe runs under the floor grating from one side to the other."
    obstacles:
      - id: harvester
        name: "the harvester"
        kind: hazard
        text: "The robot that replaced two hundred Aquas is scything along the only aisle. It cannot tell kelp from legs."
        dangerous: true
        easy: {look_around: "it mows in perfectly straight lines"}
        ideas:
          - {move: avoid_danger, text: "I jump over the blades"}
          - {move: talk_it_over, text: "I ask the minder to unplug it"}
          - {move: look_around, text: "I study its route"}
      - id: corridor
        name: "the flooded corridor"
        kind: barrier
        text: "The way on dips into black water and comes up thirty strokes later, probably."
        easy: {cunning_ploy: "there is diving gear all round you"}
        ideas:
          - {move: avoid_danger, text: "I dive in and swim"}
          - {move: talk_it_over, text: "I ask the minder to drain it"}
          - {move: cunning_ploy, text: "I prepare a bucket of air"}
      - id: octopus
        name: "the company octopus"
        kind: sensor
        text: "An octopus with a camera strapped to its head is stuck to the glass above your route. It is paid in crabs, and they are late."
        easy: {cunning_ploy: "it is easily bribed with seafood"}
        ideas:
          - {move: dont_get_caught, text: "I creep by under the kelp"}
          - {move: avoid_danger, text: "I dash past while it yawns"}
          - {move: cunning_ploy, text: "I set out a crab as bait"}
      - id: diver
        name: "the deep diver"
        kind: person
        gendered: true
        text: "A diver in a brass suit clumps round to face you, raising a harpoon. His air hose trails a long way behind him."
        rank: heavy
        dangerous: true
        easy: {dont_get_caught: "he can see only through one small porthole"}
        hard: {get_violent: "he is mostly brass"}
        ideas:
          - {move: dont_get_caught, text: "I sneak round behind his helmet"}
          - {move: get_violent, text: "I topple him with a charge"}
          - {move: cunning_ploy, text: "I rig his hose as a tripwire"}
  - stage: out
    id: factory
    name: "The Lunch Factory"
    text: "The cargo lift brings you up inside the factory ship, where kelp is pressed into bricks and the lifeboats hang just beyond. A flavour painter stands by the glue pot, writing “Beef” on each one."
    place: works
    staffed: true
    local: "the flavour painter"
    nouns:
      thing: "the glue pot"
      cover: "the wall of lunch bricks"
      way: "the porthole"
      hazard: "the mincer"
    traits:
      - {name: "Rock-hard lunch bricks", hint: "Build with them or throw them, but do not eat them."}
      - {name: "Slowly rolling deck", hint: "Wait, and everything slides the way you want."}
      - {name: "Eye-watering onion steam", hint: "Nobody in here can see straight."}
      - {name: "Overhead drying line", hint: "Hook on and ride it to the stern."}
    answers:
      dangerous: "The mincer’s guard rail is made of lunch, and has been nibbled through."
      valuable: "A crystal sieved out of the kelp sits in a saucer by the belt."
      recent: "The shore boat has just been fuelled, and its crew have gone for a smoke."
      hidden: "The reject chute comes out right above the boats."
    obstacles:
      - id: press
        name: "the brick press"
        kind: hazard
        text: "The walkway runs between the jaws of the brick press, which meet every three seconds."
        dangerous: true
        easy: {avoid_danger: "you could dance to the beat"}
        ideas:
          - {move: avoid_danger, text: "I dive through between thumps"}
          - {move: talk_it_over, text: "I ask the painter to pause it"}
          - {move: cunning_ploy, text: "I rig bricks to jam it"}
      - id: cook
        name: "the ship’s cook"
        kind: person
        gendered: true
        text: "The cook bars the galley door with a ladle. She trained for nine years, and has only ever been sent kelp."
        rank: bystander
        willing: true
        easy: {talk_it_over: "she would do anything for a real onion"}
        ideas:
          - {move: talk_it_over, text: "I offer her a proper kitchen"}
          - {move: dont_get_caught, text: "I pose as a food critic"}
          - {move: get_violent, text: "I wrestle the ladle away"}
      - id: crane
        name: "the rusted crane"
        kind: barrier
        text: "A crane has keeled over across the deck and been painted where it lay. Its arm sticks far out over the sea."
        hard: {dont_get_caught: "every part of it shrieks"}
        ideas:
          - {move: avoid_danger, text: "I climb over the crane"}
          - {move: talk_it_over, text: "I ask the painter to winch it"}
          - {move: look_around, text: "I search for a gap beneath"}
      - id: lookout
        name: "the stern lookout"
        kind: person
        text: "A lookout with a flare pistol stands on the way to the boats, watching the sea for Aquas."
        rank: guard
        easy: {dont_get_caught: "he is facing the wrong way"}
        ideas:
          - {move: dont_get_caught, text: "I sneak by behind him"}
          - {move: get_violent, text: "I tip him over the rail"}
          - {move: cunning_ploy, text: "I set a decoy adrift"}
newcomers:
  - {id: harbour_guard, name: "harbour guard", rank: guard}
  - {id: deckhand, name: "dripping deckhand", rank: bystander}
  - {id: harpoon_diver, name: "harpoon diver", rank: heavy}
twists:
  - id: seam
    name: "the burst seam"
    kind: hazard
    text: "Rivets ping out one after another, and the sea comes across your path in a hard green bar."
    dangerous: true
    easy: {dont_get_caught: "the roar covers everything"}
    ideas:
      - {move: avoid_danger, text: "I plunge straight through"}
      - {move: dont_get_caught, text: "I slip off unseen in the spray"}
      - {move: cunning_ploy, text: "I rig a patch"}
  - id: officer
    name: "the fisheries officer"
    kind: person
    text: "A fisheries officer squelches up with a net and a ruler, and declares you over the legal size."
    rank: guard
    easy: {dont_get_caught: "she goes strictly by her chart"}
    ideas:
      - {move: dont_get_caught, text: "I pretend to be a protected species"}
      - {move: get_violent, text: "I tackle her into her net"}
      - {move: avoid_danger, text: "I dodge the net and run"}
lockdown:
  id: net
  name: "the storm net"
  kind: hazard
  text: "Klaxons honk, and a live steel net starts to rise round the whole farm, spitting sparks. It is lowest on the shore side, for now."
  dangerous: true
  ideas:
    - {move: avoid_danger, text: "I leap the net as it rises"}
    - {move: dont_get_caught, text: "I hide in an outbound kelp bale"}
    - {move: look_around, text: "I look for a torn patch"}
