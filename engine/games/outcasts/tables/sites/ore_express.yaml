id: ore_express
name: "the Ore Express"
blurb: "Two miles of train that has not stopped since it was built, because braking costs money."
place: transit
scenes:
  - stage: in
    id: bend
    name: "Dead Slow Bend"
    gendered: true
    text: "The line curls round a crater here, and the train slows from terrifying to fast. A signal keeper leans out of her box by the water tower, and remarks that she is about to look the other way."
    place: waste
    staffed: true
    local: "the signal keeper"
    nouns:
      thing: "the signal post"
      cover: "the water tower"
      way: "the open wagon door"
      hazard: "the live rail"
    traits:
      - {name: "Old pump trolley", hint: "It can match the train’s speed, briefly."}
      - {name: "Swinging mail hook", hint: "It puts sacks aboard, and is not fussy."}
      - {name: "Long plume of dust", hint: "The back half of the train is lost in it."}
      - {name: "Overhanging rock ledge", hint: "The roofs pass just beneath."}
    answers:
      dangerous: "The third rail is live, and is the only shiny one."
      valuable: "A crystal has shaken off a wagon and lies between the sleepers."
      recent: "The bend was badly mended last week, and the train now takes it slower than ever."
      hidden: "Every tenth wagon is empty, and its door does not latch."
    obstacles:
      - id: engine
        name: "the shunting engine"
        kind: hazard
        text: "A driverless shunting engine charges up and down the siding that you have to cross. It has been looking for its wagons for years."
        dangerous: true
        easy: {avoid_danger: "it has to stop dead to turn back"}
        ideas:
          - {move: avoid_danger, text: "I sprint across behind it"}
          - {move: talk_it_over, text: "I ask the keeper to divert it"}
          - {move: cunning_ploy, text: "I rig the points against it"}
      - id: walker
        name: "the track walker"
        kind: person
        gendered: true
        text: "A guard in goggles walks the line with a long hammer, tapping the rails and anyone he finds near them."
        rank: guard
        easy: {dont_get_caught: "his goggles are solid with flies"}
        ideas:
          - {move: dont_get_caught, text: "I sneak by in the dust"}
          - {move: get_violent, text: "I tackle him into the ditch"}
          - {move: cunning_ploy, text: "I rig the water spout to swing"}
      - id: counter
        name: "the stowaway counter"
        kind: sensor
        text: "A camera on a gantry watches the approach to the bend and counts heads. The right answer is none."
        easy: {dont_get_caught: "it pays no attention to the post"}
        ideas:
          - {move: dont_get_caught, text: "I hide in a mail sack"}
          - {move: talk_it_over, text: "I ask the keeper to blind it"}
          - {move: avoid_danger, text: "I dash underneath it"}
      - id: fence
        name: "the lineside fence"
        kind: barrier
        text: "A tall mesh fence runs beside the track, hung with tumbleweed and notices about fines."
        easy: {look_around: "something has been burrowing along it"}
        ideas:
          - {move: avoid_danger, text: "I climb the fence"}
          - {move: talk_it_over, text: "I ask the keeper for the key"}
          - {move: look_around, text: "I search for a burrow"}
  - stage: job
    id: carriage
    name: "The Directors’ Carriage"
    text: "Halfway along the ore wagons is one carriage of walnut and velvet, and what you want is at its far end. The dining steward steadies the soup tureen and asks if you will be wanting the fish."
    place: transit
    staffed: true
    local: "the dining steward"
    nouns:
      thing: "the soup tureen"
      cover: "the velvet curtain"
      way: "the connecting door"
      hazard: "the open stove"
    traits:
      - {name: "Sudden black tunnels", hint: "Every minute or so, the lights go out."}
      - {name: "Runaway pudding trolley", hint: "It needs only a slope or a shove."}
      - {name: "Deep luggage racks", hint: "A crawlway above everyone’s heads."}
      - {name: "Violent lurching bends", hint: "Be the only one who is holding on."}
    answers:
      dangerous: "The stove door flies open on left-hand bends and throws coals down the aisle."
      valuable: "Someone has left a crystal under a saucer as a tip, by mistake."
      recent: "The passengers have just had six courses, and most are asleep."
      hidden: "A serving hatch runs behind the panelling for the length of the carriage."
    obstacles:
      - id: conductor
        name: "the conductor"
        kind: person
        gendered: true
        text: "The conductor is working down the aisle, clicking his punch. It is big enough to do ears."
        rank: guard
        easy: {dont_get_caught: "he never disturbs anyone under a newspaper"}
        ideas:
          - {move: dont_get_caught, text: "I pretend to be a sleeping director"}
          - {move: get_violent, text: "I bundle him into the lavatory"}
          - {move: avoid_danger, text: "I swing along outside the windows"}
      - id: door
        name: "the armoured door"
        kind: barrier
        text: "A steel door shuts off the end compartment. The window beside it is open, and so is the next one along."
        hard: {avoid_danger: "the wind outside is ferocious"}
        ideas:
          - {move: avoid_danger, text: "I climb along the outside"}
          - {move: talk_it_over, text: "I ask the steward to knock"}
          - {move: dont_get_caught, text: "I pose as room service"}
      - id: novelist
        name: "the mystery novelist"
        kind: person
        gendered: true
        text: "A novelist blocks the corridor with her notebook. She has deduced exactly what you are up to, and is delighted."
        rank: bystander
        willing: true
        easy: {talk_it_over: "she is desperate for a plot"}
        hard: {dont_get_caught: "she notices everything"}
        ideas:
          - {move: talk_it_over, text: "I offer her the whole story"}
          - {move: dont_get_caught, text: "I lie and accuse the colonel"}
          - {move: avoid_danger, text: "I scramble over the seats"}
      - id: guard
        name: "the strongroom guard"
        kind: person
        gendered: true
        text: "A huge guard is wedged on a tiny folding seat, with a blunderbuss across his knees."
        rank: heavy
        dangerous: true
        easy: {get_violent: "he has no room to swing"}
        ideas:
          - {move: get_violent, text: "I ram him with the trolley"}
          - {move: dont_get_caught, text: "I crawl along the rack unseen"}
          - {move: cunning_ploy, text: "I set up a soup slick"}
  - stage: out
    id: wagon
    name: "The Last Wagon"
    gendered: true
    text: "The train rattles out on to a viaduct, with the tunnels’ own hill coming up beyond it. An old tramp has been living behind the brake wheel for years, and moves his kettle to let you by."
    place: transit
    staffed: true
    local: "the old tramp"
    nouns:
      thing: "the brake wheel"
      cover: "the ore heap"
      way: "the roof hatch"
      hazard: "the gap between wagons"
    traits:
      - {name: "Flapping wagon tarpaulin", hint: "Hold the corners and it is nearly a wing."}
      - {name: "One rusty coupling pin", hint: "Pull it, and this end of the train is yours."}
      - {name: "Heaps of loose ore", hint: "Ammunition, cover and bad footing."}
      - {name: "Howling headwind", hint: "It carries off any shout, and anything you throw."}
    answers:
      dangerous: "Signal arms sweep the roof, and a white post comes just before each one."
      valuable: "One good crystal is sitting on top of the ore like a cherry."
      recent: "The rear alarm cord has been cut, to hang the tramp’s washing on."
      hidden: "A repair trolley is slung under the wagon, ready to drop on the rails."
    obstacles:
      - id: tunnel
        name: "the low tunnel"
        kind: hazard
        text: "A tunnel mouth is rushing up, with about a hat’s worth of room above the roof. The ladder down is ten steps away."
        dangerous: true
        easy: {avoid_danger: "the wind is behind you"}
        ideas:
          - {move: avoid_danger, text: "I sprint for the ladder"}
          - {move: talk_it_over, text: "I ask the tramp where to lie"}
          - {move: look_around, text: "I look for a dip"}
      - id: handbrake
        name: "the seized handbrake"
        kind: barrier
        text: "The roof walk is blocked by a handbrake lever as thick as a tree, rusted flat across it. The way round is a ledge over the wheels."
        easy: {cunning_ploy: "there is a kettle of boiling water to hand"}
        ideas:
          - {move: avoid_danger, text: "I swing round it over the wheels"}
          - {move: talk_it_over, text: "I ask the tramp for the knack"}
          - {move: cunning_ploy, text: "I rig a crowbar under it"}
      - id: detective
        name: "the railway detective"
        kind: person
        gendered: true
        text: "A railway detective climbs on to the roof, holding his hat on. He has always wanted a fight up here."
        rank: guard
        dangerous: true
        easy: {get_violent: "he has only one hand free"}
        ideas:
          - {move: get_violent, text: "I punch him on the hat"}
          - {move: avoid_danger, text: "I jump to the next wagon"}
          - {move: dont_get_caught, text: "I hide under the tarpaulin"}
      - id: camera
        name: "the tail lamp camera"
        kind: sensor
        text: "A camera in the tail lamp swivels over the wagon, ready to bill anything that falls off."
        easy: {dont_get_caught: "it is used to sliding sacks"}
        ideas:
          - {move: dont_get_caught, text: "I wriggle past disguised as a sack"}
          - {move: talk_it_over, text: "I ask the tramp to cover it"}
          - {move: avoid_danger, text: "I dash by as it turns"}
newcomers:
  - {id: railway_guard, name: "railway guard", rank: guard}
  - {id: passenger, name: "lost passenger", rank: bystander}
  - {id: heaver, name: "coal heaver", rank: heavy}
twists:
  - id: load
    name: "the shed load"
    kind: hazard
    text: "A wagon bursts its side, and ore comes bouncing your way in lumps the size of pigs."
    dangerous: true
    easy: {dont_get_caught: "the dust hides everything"}
    ideas:
      - {move: avoid_danger, text: "I dodge between the lumps"}
      - {move: dont_get_caught, text: "I creep by under the dust"}
      - {move: cunning_ploy, text: "I rig a tarpaulin shield"}
  - id: drone
    name: "the outrider drone"
    kind: sensor
    text: "A drone peels off from the engine and flies down the train, peering at everything in turn."
    easy: {avoid_danger: "it can barely keep up"}
    ideas:
      - {move: dont_get_caught, text: "I hide until it passes"}
      - {move: avoid_danger, text: "I dash on ahead of it"}
      - {move: cunning_ploy, text: "I rig a coat as a decoy"}
lockdown:
  id: train
  name: "the runaway train"
  kind: hazard
  text: "The engine’s whistle screams, and the train speeds up for the armoured depot. There is one soft sandbank beside the line before the gates."
  dangerous: true
  ideas:
    - {move: avoid_danger, text: "I jump for the sandbank"}
    - {move: dont_get_caught, text: "I slip off hidden in the mail"}
    - {move: cunning_ploy, text: "I prepare a tarpaulin parachute"}
