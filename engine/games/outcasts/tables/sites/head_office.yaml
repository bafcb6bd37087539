id: head_office
name: "Head Office"
blurb: "Ninety floors of mirror glass, built so that the people at the top need never see the ground."
place: office
scenes:
  - stage: in
    id: lobby
    name: "The Lobby"
    text: "The lobby has a waterfall, a gold statue of the Founder and the last tree from the valley it was built on. A plant waterer is whispering apologies to the tree."
    place: office
    staffed: true
    local: "the plant waterer"
    nouns:
      thing: "the Founder’s statue"
      cover: "the reception desk"
      way: "the service lift"
      hazard: "the piranha pond"
    traits:
      - {name: "Roaring indoor waterfall", hint: "It drowns voices and hides a ledge."}
      - {name: "Mirror-polished marble", hint: "Slide a long way, or see round corners."}
      - {name: "Stampede of late staff", hint: "Join the crowd and be carried along."}
      - {name: "Bowl of visitor lanyards", hint: "Nobody looks at the face above a lanyard."}
    answers:
      dangerous: "The fish in the pond are piranhas, and the staff give its edge a wide berth."
      valuable: "One of the statue’s crystal cufflinks is loose."
      recent: "There was a reshuffle at nine, and nobody knows who their boss is."
      hidden: "A cleaners’ stair starts behind the waterfall and has no cameras."
    obstacles:
      - id: receptionist
        name: "the receptionist"
        kind: person
        text: "The receptionist holds one finger over the lift button and asks if you have an appointment. Under the desk is a half-written letter of resignation."
        rank: bystander
        willing: true
        easy: {talk_it_over: "one good reason is all it would take"}
        ideas:
          - {move: talk_it_over, text: "I offer to make resigning worthwhile"}
          - {move: dont_get_caught, text: "I pretend to be the ten o’clock"}
          - {move: avoid_danger, text: "I vault the desk and run"}
      - id: detector
        name: "the wealth detector"
        kind: sensor
        text: "An arch ahead scans each visitor’s net worth and screams at anything under a million."
        hard: {avoid_danger: "it screams louder at runners"}
        ideas:
          - {move: dont_get_caught, text: "I sneak through behind a banker"}
          - {move: talk_it_over, text: "I ask the waterer to unplug it"}
          - {move: look_around, text: "I look for its blind spot"}
      - id: doorman
        name: "the doorman"
        kind: person
        gendered: true
        text: "A doorman built like a wardrobe is checking shoes. His white gloves have steel in the knuckles."
        rank: heavy
        dangerous: true
        easy: {dont_get_caught: "he never looks above the ankle"}
        ideas:
          - {move: dont_get_caught, text: "I bluff past in borrowed shoes"}
          - {move: get_violent, text: "I headbutt him"}
          - {move: cunning_ploy, text: "I soap the floor as a trap"}
      - id: door
        name: "the revolving door"
        kind: barrier
        text: "The inner door revolves at the pace of business, which is a blur. Briefcases lie scattered round it."
        easy: {cunning_ploy: "a briefcase would slow it nicely"}
        ideas:
          - {move: avoid_danger, text: "I jump in and hang on"}
          - {move: talk_it_over, text: "I ask the waterer to stop it"}
          - {move: cunning_ploy, text: "I rig a briefcase as a brake"}
  - stage: job
    id: floor
    name: "The Ninetieth Floor"
    text: "Up here the carpet is ankle deep, and your goal lies beyond a boardroom table as long as a street. The minute taker sits in a corner, still waiting for someone to close a meeting from last spring."
    place: office
    staffed: true
    local: "the minute taker"
    nouns:
      thing: "the model of the planet"
      cover: "the leather sofa"
      way: "the dumb waiter"
      hazard: "the trapdoor"
    traits:
      - {name: "Ankle-deep carpet", hint: "It swallows every footstep and softens every fall."}
      - {name: "Fast swivel chairs", hint: "Transport, shield or battering ram."}
      - {name: "Towering hologram charts", hint: "Stand inside the profits and nobody can see you."}
      - {name: "Untouched buffet", hint: "Bribes, missiles and a very long tablecloth."}
    answers:
      dangerous: "Each chair stands on a trapdoor, worked from the head of the table."
      valuable: "A crystal paperweight is holding down a pile of sackings."
      recent: "The board has just voted itself a long lunch and left its passes on the table."
      hidden: "The Founder’s portrait swings open on a private passage."
    obstacles:
      - id: lattice
        name: "the laser lattice"
        kind: hazard
        text: "Red beams criss-cross the room in the shape of the company logo. A moth drifts into one and stops being a moth."
        dangerous: true
        easy: {look_around: "the logo is on every wall to study"}
        ideas:
          - {move: avoid_danger, text: "I somersault between the beams"}
          - {move: talk_it_over, text: "I ask the minute taker for help"}
          - {move: look_around, text: "I study the pattern"}
      - id: president
        name: "the vice-president"
        kind: person
        gendered: true
        text: "A Vice-President of Vice-Presidents wanders into your path. He is terrified that someone will ask what he does."
        rank: bystander
        willing: true
        easy: {dont_get_caught: "he never admits to not knowing someone"}
        ideas:
          - {move: dont_get_caught, text: "I pretend to be his new boss"}
          - {move: talk_it_over, text: "I offer silence for his help"}
          - {move: get_violent, text: "I shove him into a cupboard"}
      - id: bodyguard
        name: "the Chair’s bodyguard"
        kind: person
        text: "The Chair’s bodyguard stands before the inner door in dark glasses, stun baton humming."
        rank: heavy
        dangerous: true
        easy: {dont_get_caught: "those glasses are far too dark for indoors"}
        hard: {get_violent: "she trains for this daily"}
        ideas:
          - {move: dont_get_caught, text: "I crawl by under the tablecloth"}
          - {move: get_violent, text: "I ram her with a chair"}
          - {move: cunning_ploy, text: "I set up a decoy"}
      - id: lock
        name: "the handshake lock"
        kind: barrier
        text: "A brass hand sticks out of the inner door. It opens only for a firm, insincere handshake."
        easy: {dont_get_caught: "it likes being lied to"}
        ideas:
          - {move: dont_get_caught, text: "I fake an executive’s handshake"}
          - {move: avoid_danger, text: "I climb in over the transom"}
          - {move: talk_it_over, text: "I ask the minute taker to shake"}
  - stage: out
    id: ledge
    name: "The Window Ledge"
    gendered: true
    text: "The way down is outside, by ninety floors of glass and a giant neon M. A window cleaner sits in her cradle, eating a sandwich above the clouds."
    place: office
    staffed: true
    local: "the window cleaner"
    nouns:
      thing: "the bucket hoist"
      cover: "the neon M"
      way: "the open window"
      hazard: "the long drop"
    traits:
      - {name: "Enormous slogan banner", hint: "A rope, a slide or a poor parachute."}
      - {name: "Blinding mirror glass", hint: "Anyone looking your way gets the sun in their eyes."}
      - {name: "Passing low cloud", hint: "Wait a moment and you are out of sight."}
      - {name: "Strong warm updraught", hint: "The boardroom vents will hold up anything with a sail."}
    answers:
      dangerous: "The wind gusts hardest at the corners, just after the banner cracks."
      valuable: "A nest on the ledge is lined with stolen crystal tiepins, one within reach."
      recent: "Floor sixty was sacked this morning, so its windows are unwatched."
      hidden: "The stem of the neon M is hollow and has a ladder in it."
    obstacles:
      - id: missing_ledge
        name: "the missing ledge"
        kind: hazard
        text: "The ledge ends where the budget did. A flagpole sticks out halfway across the gap."
        dangerous: true
        easy: {avoid_danger: "the flagpole is good and springy"}
        ideas:
          - {move: avoid_danger, text: "I swing across on the flagpole"}
          - {move: talk_it_over, text: "I ask the cleaner for a lift"}
          - {move: cunning_ploy, text: "I rig a safety line"}
      - id: guard
        name: "the jetpack guard"
        kind: person
        gendered: true
        text: "A guard rises into view on a jetpack, wobbling, with the manual in his free hand."
        rank: guard
        dangerous: true
        easy: {get_violent: "one nudge would send him spinning"}
        ideas:
          - {move: get_violent, text: "I kick him into a spin"}
          - {move: dont_get_caught, text: "I hide in the cloud"}
          - {move: avoid_danger, text: "I leap past him"}
      - id: meeting
        name: "the staff meeting"
        kind: sensor
        text: "Your route crosses the window of a meeting, and its video camera points straight at you. Everyone inside is nearly asleep."
        easy: {dont_get_caught: "there are forty slides to go"}
        ideas:
          - {move: dont_get_caught, text: "I pretend to clean the window"}
          - {move: avoid_danger, text: "I sprint across the glass"}
          - {move: look_around, text: "I watch for the next slide"}
      - id: fence
        name: "the pigeon fence"
        kind: barrier
        text: "A fence of spikes rings the building to keep off pigeons. Several are nesting in it."
        hard: {dont_get_caught: "the pigeons are light sleepers"}
        ideas:
          - {move: avoid_danger, text: "I vault the spikes"}
          - {move: talk_it_over, text: "I ask the cleaner to lower me"}
          - {move: cunning_ploy, text: "I pad the spikes with banner"}
newcomers:
  - {id: lobby_guard, name: "lobby guard", rank: guard}
  - {id: intern, name: "eager intern", rank: bystander}
  - {id: executive_bodyguard, name: "executive bodyguard", rank: heavy}
twists:
  - id: lawyer
    name: "the company lawyer"
    kind: person
    text: "A company lawyer steps out in front of you with a writ in one hand and a stun pen in the other."
    rank: guard
    hard: {dont_get_caught: "lying is a lawyer’s home ground"}
    ideas:
      - {move: get_violent, text: "I clout him with his briefcase"}
      - {move: avoid_danger, text: "I duck the writ and run"}
      - {move: dont_get_caught, text: "I give a false name"}
  - id: drone
    name: "the headcount drone"
    kind: sensor
    text: "A drone has counted the staff and got one too many. It is coming your way, counting again."
    easy: {dont_get_caught: "it does not count furniture"}
    ideas:
      - {move: dont_get_caught, text: "I pretend to be a coat stand"}
      - {move: avoid_danger, text: "I dash off mid-count"}
      - {move: cunning_ploy, text: "I set up a decoy head"}
lockdown:
  id: shield
  name: "the hostile takeover shield"
  kind: barrier
  text: "Steel shutters slam down the tower floor by floor, slicing through desks and flagpoles. One rubbish chute is still open."
  dangerous: true
  ideas:
    - {move: avoid_danger, text: "I dive down the rubbish chute"}
    - {move: dont_get_caught, text: "I sneak out among fleeing directors"}
    - {move: cunning_ploy, text: "I rig a prop under the shutter"}
