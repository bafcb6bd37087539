id: skyhook
name: "the Skyhook"
blurb: "The lift that takes the planet away, one crate at a time. Its cable goes up until you fall over backwards."
place: transit
scenes:
  - stage: in
    id: departures
    name: "Departures"
    text: "The cable rises out of a hall full of crates, each labelled with the name of a place that used to be somewhere. A baggage handler by the weighing scales is dropping the ones marked “Fragile”, without much joy."
    place: transit
    staffed: true
    local: "the baggage handler"
    nouns:
      thing: "the luggage trolley"
      cover: "the unclaimed trunk"
      way: "the baggage flap"
      hazard: "the cable trench"
    traits:
      - {name: "Looping baggage carousel", hint: "It goes behind every wall in the building."}
      - {name: "Garbled announcements", hint: "Any order might have been given, and who could say?"}
      - {name: "Mountain of lost luggage", hint: "Clothes, papers and hiding places."}
      - {name: "Crowd of delayed passengers", hint: "They will follow anyone who looks sure."}
    answers:
      dangerous: "The cable carries a charge, and anything metal near the trench gets a bolt."
      valuable: "A duty-free crystal has rolled under the scales."
      recent: "The noon car was cancelled, and the guards are busy being shouted at."
      hidden: "Crates with a purple sticker go aboard unopened, and there is a sheet of them on the trolley."
    obstacles:
      - id: officer
        name: "the customs officer"
        kind: person
        text: "A customs officer snaps on a glove and asks whether you have anything to declare."
        rank: guard
        hard: {dont_get_caught: "she has a nose for a lie"}
        ideas:
          - {move: dont_get_caught, text: "I bluff that I’m a diplomat"}
          - {move: get_violent, text: "I shove her on the carousel"}
          - {move: avoid_danger, text: "I vault the desk"}
      - id: scanner
        name: "the luggage scanner"
        kind: sensor
        text: "Everything bound for the lift goes through a scanner that shows its bones. The screen is set to flag anything with a pulse."
        easy: {dont_get_caught: "it passes anything labelled as a pet"}
        ideas:
          - {move: dont_get_caught, text: "I pose as somebody’s pet"}
          - {move: talk_it_over, text: "I ask the handler to bypass it"}
          - {move: cunning_ploy, text: "I prepare a foil-lined trunk"}
      - id: loader
        name: "the crate loader"
        kind: hazard
        text: "A steel arm hurls crates through the cargo door, one every two seconds. It is the only door without a queue."
        dangerous: true
        easy: {avoid_danger: "its aim never varies"}
        ideas:
          - {move: avoid_danger, text: "I leap on a flying crate"}
          - {move: dont_get_caught, text: "I hide inside a crate"}
          - {move: talk_it_over, text: "I ask the handler to slow it"}
      - id: salesman
        name: "the stranded salesman"
        kind: person
        gendered: true
        text: "A salesman has made his bed across the boarding gate. He has been delayed for five weeks, and has a spare pass and no sandwiches."
        rank: bystander
        willing: true
        easy: {talk_it_over: "he would trade anything for food"}
        ideas:
          - {move: talk_it_over, text: "I offer lunch for his pass"}
          - {move: dont_get_caught, text: "I tiptoe over him"}
          - {move: get_violent, text: "I drag him out of the way"}
  - stage: job
    id: platform
    name: "The Halfway Platform"
    text: "The car stops where the sky turns black, at a ring of drifting cargo with your goal on the far side. The lift attendant announces “Sixty miles, household goods,” and holds the door with the fire bucket."
    place: transit
    staffed: true
    local: "the lift attendant"
    nouns:
      thing: "the fire bucket"
      cover: "the floating crate"
      way: "the cargo hatch"
      hazard: "the airlock"
    traits:
      - {name: "Hardly any gravity", hint: "One push carries you across the room."}
      - {name: "Drifting cargo nets", hint: "Catch yourself, or somebody else."}
      - {name: "Rack of fire extinguishers", hint: "Each is a small rocket."}
      - {name: "Sudden blinding sunrise", hint: "It comes through the windows like a slap."}
    answers:
      dangerous: "The crates weigh nothing here but still crush, and the red ones are full of lead."
      valuable: "A crystal has floated out of a split sack and is turning by your ear."
      recent: "The crew changed this morning, and the new lot are still being sick."
      hidden: "Nobody watches the ceiling, which is just another floor up here."
    obstacles:
      - id: container
        name: "the loose container"
        kind: hazard
        text: "A container has slipped its straps and is caroming from wall to wall, slowly, flattening things."
        dangerous: true
        easy: {look_around: "you can see every bounce coming"}
        ideas:
          - {move: avoid_danger, text: "I dive past between bounces"}
          - {move: talk_it_over, text: "I ask the attendant to clamp it"}
          - {move: cunning_ploy, text: "I rig a net to catch it"}
      - id: marine
        name: "the cargo marine"
        kind: person
        text: "A marine in magnetic boots clanks down the wall towards you, unfolding a baton."
        rank: heavy
        dangerous: true
        easy: {avoid_danger: "she can move only one foot at a time"}
        ideas:
          - {move: get_violent, text: "I cannon into her feet first"}
          - {move: avoid_danger, text: "I launch myself over her head"}
          - {move: dont_get_caught, text: "I hide behind a drifting crate"}
      - id: auditor
        name: "the weight auditor"
        kind: sensor
        text: "A machine by the inner hatch checks the platform’s mass to the ounce. It has noticed that something is off, and is looking round."
        easy: {cunning_ploy: "throwing out your weight in cargo would satisfy it"}
        ideas:
          - {move: dont_get_caught, text: "I pose as listed cargo"}
          - {move: talk_it_over, text: "I ask the attendant to sign for me"}
          - {move: cunning_ploy, text: "I prepare a crate to jettison"}
      - id: door
        name: "the pressure door"
        kind: barrier
        text: "The inner door takes two keys, turned at once, ten feet apart. A narrow air duct runs over it."
        easy: {talk_it_over: "the attendant has one key and long arms"}
        ideas:
          - {move: talk_it_over, text: "I ask the attendant to help"}
          - {move: avoid_danger, text: "I squeeze through the duct"}
          - {move: cunning_ploy, text: "I rig a pole between the locks"}
  - stage: out
    id: down
    name: "The Way Down"
    gendered: true
    text: "Nothing is meant to go down but empty crates, which are dropped from a windy deck with a parachute between three. A cable inspector hangs beside the winch in her harness, tapping the cable and not liking the sound."
    place: transit
    staffed: true
    local: "the cable inspector"
    nouns:
      thing: "the cable winch"
      cover: "the stack of empties"
      way: "the drop hatch"
      hazard: "the edge of the deck"
    traits:
      - {name: "Second-hand parachutes", hint: "Most of them have been patched."}
      - {name: "Acres of bubble wrap", hint: "Enough layers will survive anything."}
      - {name: "Thick cloud just below", hint: "Once you are in it, nobody can follow."}
      - {name: "Spare cable clamps", hint: "Clip on, and squeeze to brake."}
    answers:
      dangerous: "The parachutes with green tags have been checked, and the others have been hoped for."
      valuable: "A crystal is stuck in the corner of a crate marked “Empty”."
      recent: "The wind has swung round, and now blows straight towards the tunnels."
      hidden: "A one-seat escape pod for directors is tucked behind the empties."
    obstacles:
      - id: deck
        name: "the gap in the deck"
        kind: hazard
        text: "A stretch of deck has been sold, and the planet is a brown smear through the hole. A bundle of crates swings to and fro across it."
        dangerous: true
        easy: {cunning_ploy: "there is rope and padding everywhere"}
        ideas:
          - {move: avoid_danger, text: "I leap for the swinging crates"}
          - {move: talk_it_over, text: "I ask the inspector for her harness"}
          - {move: cunning_ploy, text: "I rig a line across"}
      - id: master
        name: "the drop master"
        kind: person
        gendered: true
        text: "The drop master kicks each crate to be sure that it is empty, then kicks it off. He is standing square in your way."
        rank: guard
        easy: {dont_get_caught: "his boot is too thick to feel much"}
        ideas:
          - {move: dont_get_caught, text: "I hide in a crate he’s checked"}
          - {move: get_violent, text: "I wrestle his parachute off him"}
          - {move: avoid_danger, text: "I dive past him"}
      - id: radar
        name: "the bird radar"
        kind: sensor
        text: "A dish on a pole tracks everything on the deck, and reports whatever has legs."
        easy: {dont_get_caught: "it ignores anything square"}
        ideas:
          - {move: dont_get_caught, text: "I disguise myself as a box"}
          - {move: talk_it_over, text: "I ask the inspector to tilt it"}
          - {move: cunning_ploy, text: "I prepare a cloud of foil"}
      - id: gate
        name: "the iced gate"
        kind: barrier
        text: "The gate to the drop bay is under a foot of ice. You could get round it by the outside of the rail."
        hard: {avoid_danger: "everything is glazed"}
        ideas:
          - {move: avoid_danger, text: "I climb round the outside"}
          - {move: talk_it_over, text: "I ask the inspector for her blowlamp"}
          - {move: look_around, text: "I search for a thin patch"}
newcomers:
  - {id: customs_officer, name: "customs officer", rank: guard}
  - {id: steward, name: "dizzy steward", rank: bystander}
  - {id: cargo_marine, name: "cargo marine", rank: heavy}
twists:
  - id: twang
    name: "the cable twang"
    kind: hazard
    text: "Something hits the cable far above, and the twang arrives like an earthquake. Cargo comes leaping across your path."
    dangerous: true
    easy: {dont_get_caught: "every eye is on the cable"}
    ideas:
      - {move: avoid_danger, text: "I dodge through the cargo"}
      - {move: dont_get_caught, text: "I slip by while everyone ducks"}
      - {move: cunning_ploy, text: "I rig a safety line"}
  - id: inspector
    name: "the ticket inspector"
    kind: person
    gendered: true
    text: "A ticket inspector appears, as they do. He has never once let anybody off."
    rank: guard
    hard: {dont_get_caught: "he has heard every excuse"}
    ideas:
      - {move: dont_get_caught, text: "I bluff with a luggage label"}
      - {move: get_violent, text: "I clout him with his machine"}
      - {move: avoid_danger, text: "I dodge round him"}
lockdown:
  id: purge
  name: "the cargo purge"
  kind: hazard
  text: "Every door seals, and giant rams begin sweeping all loose cargo out of the Skyhook. One padded mail pod is still on its rail."
  dangerous: true
  ideas:
    - {move: avoid_danger, text: "I dive into the mail pod"}
    - {move: dont_get_caught, text: "I hide among the first-class post"}
    - {move: cunning_ploy, text: "I rig a net to catch me"}
