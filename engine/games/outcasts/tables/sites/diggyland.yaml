id: diggyland
name: "Diggyland"
blurb: "The company theme park, where workers’ children learn to love mining. Attendance is taken."
place: leisure
scenes:
  - stage: in
    id: gates
    name: "The Happy Gates"
    gendered: true
    text: "The entrance is the grinning mouth of Diggy the Drill, and the Diggy song pours out of it without a pause. A balloon seller by the candyfloss cart has wax in her ears and a kind face."
    place: leisure
    staffed: true
    local: "the balloon seller"
    nouns:
      thing: "the candyfloss cart"
      cover: "the cardboard Diggy"
      way: "the pushchair gate"
      hazard: "the spinning drill nose"
    traits:
      - {name: "Everyone is in costume", hint: "People will assume that your head comes off."}
      - {name: "Huge bunch of balloons", hint: "A screen, a bang or very nearly a lift."}
      - {name: "Swarming school party", hint: "Wade in and be swept along."}
      - {name: "Extremely sticky candyfloss", hint: "It will gum up a lens, a lock or a guard."}
    answers:
      dangerous: "Diggy’s nose is a real drill, and dips whenever the chorus comes round."
      valuable: "A crystal glitters among the washers in the wishing well."
      recent: "Three costumed staff fainted at noon, so any replacement will be waved in."
      hidden: "One of Diggy’s back teeth is a door."
    obstacles:
      - id: checker
        name: "the smile checker"
        kind: sensor
        text: "A camera over the gate measures each visitor’s smile. Anything under four inches is taken aside."
        easy: {dont_get_caught: "a painted one will do"}
        ideas:
          - {move: dont_get_caught, text: "I fake an enormous grin"}
          - {move: talk_it_over, text: "I ask the seller to block it"}
          - {move: cunning_ploy, text: "I make a cardboard smile"}
      - id: mascot
        name: "the mascot"
        kind: person
        text: "A seven-foot plush Diggy spreads its arms for a hug. There are security boots under the costume."
        rank: heavy
        dangerous: true
        easy: {dont_get_caught: "it can see only through its mouth"}
        hard: {get_violent: "the padding soaks up blows"}
        ideas:
          - {move: dont_get_caught, text: "I sneak round its blind side"}
          - {move: get_violent, text: "I knock it on its back"}
          - {move: avoid_danger, text: "I duck under the hug"}
      - id: seller
        name: "the ticket seller"
        kind: person
        gendered: true
        text: "The ticket seller wishes you a Diggy day in a voice with nothing left in it. Her hand is on the gate button."
        rank: bystander
        willing: true
        easy: {talk_it_over: "she would do anything to stop the song"}
        ideas:
          - {move: talk_it_over, text: "I offer to silence her loudspeaker"}
          - {move: dont_get_caught, text: "I pretend to be a new mascot"}
          - {move: avoid_danger, text: "I vault her counter"}
      - id: fence
        name: "the liquorice fence"
        kind: barrier
        text: "The fence is made to look like liquorice. It is iron, and high, and has many small tooth marks."
        easy: {avoid_danger: "the twists make good footholds"}
        ideas:
          - {move: avoid_danger, text: "I climb the fence"}
          - {move: talk_it_over, text: "I ask the seller for every balloon"}
          - {move: dont_get_caught, text: "I sneak through with the school party"}
  - stage: job
    id: wage
    name: "It’s a Small Wage"
    text: "Little boats wind through a cavern of singing clockwork miners, and your goal is backstage at the far end. A puppet mender sits on a plaster toadstool, screwing a smile back on."
    place: leisure
    staffed: true
    local: "the puppet mender"
    nouns:
      thing: "the plaster toadstool"
      cover: "the painted mountain"
      way: "the stage door"
      hazard: "the bare gearwheel"
    traits:
      - {name: "Hundreds of clockwork miners", hint: "Stand in line and swing your arms."}
      - {name: "Endless little boats", hint: "They go everywhere, slowly, and nobody counts them."}
      - {name: "Flimsy painted scenery", hint: "Walk through it or push it over."}
      - {name: "Pitch dark between scenes", hint: "Ten seconds in which anything can happen."}
    answers:
      dangerous: "The rail under the water is live, but the boats and banks are safe."
      valuable: "One of the glass gems in the puppets’ mine is a real crystal."
      recent: "The ride stuck for five hours yesterday, and the staff door was forced to let people out."
      hidden: "A mender’s walkway runs behind the painted sky."
    obstacles:
      - id: chorus
        name: "the pickaxe chorus"
        kind: hazard
        text: "A row of puppets swings real pickaxes across the walkway, in time with the song."
        dangerous: true
        easy: {avoid_danger: "you know the beat by now, like it or not"}
        ideas:
          - {move: avoid_danger, text: "I dance through between swings"}
          - {move: talk_it_over, text: "I ask the mender to stop them"}
          - {move: look_around, text: "I listen for the slow verse"}
      - id: camera
        name: "the souvenir camera"
        kind: sensor
        text: "A camera flashes at everything that rounds the bend. One copy goes to the gift shop and one to security."
        easy: {dont_get_caught: "it cannot tell you from a puppet"}
        ideas:
          - {move: dont_get_caught, text: "I pose as a puppet"}
          - {move: avoid_danger, text: "I dash by between flashes"}
          - {move: cunning_ploy, text: "I rig a hat over the lens"}
      - id: warden
        name: "the ride warden"
        kind: person
        text: "A warden wades up the channel with a torch, looking for arms and legs outside the boats."
        rank: guard
        easy: {get_violent: "he is in waders, on slime"}
        ideas:
          - {move: get_violent, text: "I trip him into the water"}
          - {move: dont_get_caught, text: "I hide in a passing boat"}
          - {move: cunning_ploy, text: "I set up a puppet as decoy"}
      - id: child
        name: "the lost child"
        kind: person
        text: "A small child stands in the stage doorway, drawing breath to scream or to ask for your autograph."
        rank: bystander
        willing: true
        easy: {talk_it_over: "she thinks that you are the best thing here"}
        ideas:
          - {move: talk_it_over, text: "I ask her to keep a secret"}
          - {move: dont_get_caught, text: "I pretend to be part of it"}
          - {move: avoid_danger, text: "I hop the boats round her"}
  - stage: out
    id: crash
    name: "The Market Crash"
    text: "The park’s roller coaster climbs for ages and then plunges right past the outer wall. The ride operator dozes against the brake lever, with one eye open and on your side."
    place: leisure
    staffed: true
    local: "the ride operator"
    nouns:
      thing: "the brake lever"
      cover: "the prize stall"
      way: "the gap in the trestles"
      hazard: "the live rail"
    traits:
      - {name: "Constant happy screaming", hint: "No shout for help will be noticed."}
      - {name: "Tonight’s fireworks, unguarded", hint: "Light, smoke and a good deal of push."}
      - {name: "Maze of wooden trestles", hint: "Easy to climb and hard to search."}
      - {name: "Giant stuffed prizes", hint: "A decoy or a crash mat."}
    answers:
      dangerous: "The cars come through every forty seconds, and the rails sing first."
      valuable: "A crystal shaken from someone’s pocket lies under the loop."
      recent: "The parade has just begun, and has drawn off most of the guards."
      hidden: "The bouncy castle was put away outside the wall, still blown up."
    obstacles:
      - id: loop
        name: "the unfinished loop"
        kind: hazard
        text: "The track ahead has a gap in it, and a sign saying “Coming Soon”. A car is rattling towards it now, with a seat free."
        dangerous: true
        easy: {avoid_danger: "it is going fast enough, just"}
        ideas:
          - {move: avoid_danger, text: "I jump in and hold on"}
          - {move: talk_it_over, text: "I ask the operator for full speed"}
          - {move: cunning_ploy, text: "I prepare a crash mat of toys"}
      - id: shop
        name: "the gift shop"
        kind: barrier
        text: "Every path here leads through the gift shop, a maze that does not unlock until you buy something."
        easy: {dont_get_caught: "the floor is littered with receipts"}
        ideas:
          - {move: dont_get_caught, text: "I bluff with an old receipt"}
          - {move: avoid_danger, text: "I climb across the shelves"}
          - {move: talk_it_over, text: "I ask the operator for his pass"}
      - id: clown
        name: "the security clown"
        kind: person
        text: "A clown steps out, honks once and draws a truncheon. It is not a rubber one."
        rank: guard
        dangerous: true
        easy: {avoid_danger: "nobody can run in those shoes"}
        ideas:
          - {move: get_violent, text: "I punch his red nose"}
          - {move: avoid_danger, text: "I sprint round him"}
          - {move: dont_get_caught, text: "I hide among the prizes"}
      - id: reader
        name: "the hand stamp reader"
        kind: sensor
        text: "A violet lamp at the side gate checks every hand for today’s stamp. Paws are referred to a supervisor."
        easy: {dont_get_caught: "the stamp is only a smiley face"}
        ideas:
          - {move: dont_get_caught, text: "I fake the stamp with jam"}
          - {move: talk_it_over, text: "I ask the operator to stamp me"}
          - {move: avoid_danger, text: "I vault the gate"}
newcomers:
  - {id: security_clown, name: "security clown", rank: guard}
  - {id: tourist, name: "lost tourist", rank: bystander}
  - {id: enforcer, name: "plush enforcer", rank: heavy}
twists:
  - id: parade
    name: "the grand parade"
    kind: barrier
    text: "The parade swerves across your path, all drums and floats, with a guard riding on each one."
    easy: {dont_get_caught: "one more odd creature will not show"}
    ideas:
      - {move: dont_get_caught, text: "I blend in with the dancers"}
      - {move: avoid_danger, text: "I dive between the floats"}
      - {move: look_around, text: "I look for a gap"}
  - id: officer
    name: "the fun officer"
    kind: person
    gendered: true
    text: "A fun officer has noticed that you are not having any. She closes in with a paper hat and handcuffs."
    rank: guard
    easy: {dont_get_caught: "she is easily satisfied by a whoop"}
    ideas:
      - {move: dont_get_caught, text: "I pretend to be having fun"}
      - {move: get_violent, text: "I shove her into a bin"}
      - {move: avoid_danger, text: "I dodge the hat and run"}
lockdown:
  id: diggy
  name: "the giant Diggy"
  kind: hazard
  text: "The song drops to a growl, and the sixty-foot Diggy from the gate pulls up its feet and comes for you. It has left a hole in the wall behind it."
  dangerous: true
  ideas:
    - {move: avoid_danger, text: "I sprint between its legs"}
    - {move: dont_get_caught, text: "I sneak out among the crowd"}
    - {move: cunning_ploy, text: "I rig bunting to trip it"}
