id: complaints_department
name: "the Complaints Department"
blurb: "Every complaint ever made to MegaCorp comes here. None has been known to leave."
place: office
scenes:
  - stage: in
    id: queue
    name: "The Queue"
    text: "The queue winds nine times round the hall, and has tents in it, and a school. The oldest complainant sits by the ticket machine, holding number four and watching the board say three."
    place: office
    staffed: true
    local: "the oldest complainant"
    nouns:
      thing: "the ticket machine"
      cover: "the patched tent"
      way: "the enquiries hatch"
      hazard: "the sagging ceiling fan"
    traits:
      - {name: "Miles of queue rope", hint: "Trip, tie or reroute anyone you like."}
      - {name: "Crowd ready to boil over", hint: "One rumour of an open window and they will surge."}
      - {name: "Endless hold music", hint: "It has left the staff half asleep."}
      - {name: "Drifts of blank forms", hint: "One of them permits whatever you are doing."}
    answers:
      dangerous: "The ceiling fan hangs by one screw, and the regulars never stand under it."
      valuable: "A crystal is jammed in the slot of the ticket machine."
      recent: "A window opened for four minutes yesterday, and the staff are still lying down."
      hidden: "The door marked “Position Closed” has never had a lock."
    obstacles:
      - id: marshal
        name: "the queue marshal"
        kind: person
        gendered: true
        text: "A marshal patrols the rope with a long pole, hooking out anyone who pushes in. He is working his way towards you."
        rank: guard
        easy: {dont_get_caught: "he ignores anyone who looks hopeless enough"}
        ideas:
          - {move: dont_get_caught, text: "I shuffle by, pretending to queue"}
          - {move: get_violent, text: "I wrestle the pole off him"}
          - {move: cunning_ploy, text: "I rig the ropes into a loop"}
      - id: clerk
        name: "the window clerk"
        kind: person
        gendered: true
        text: "The clerk who works the staff door says that you need a form, which is kept behind the staff door. She looks as if she hates saying it."
        rank: bystander
        willing: true
        easy: {talk_it_over: "nobody has ever said please to her"}
        ideas:
          - {move: talk_it_over, text: "I ask her nicely to buzz me"}
          - {move: dont_get_caught, text: "I bluff with a forged form"}
          - {move: avoid_danger, text: "I dive through her window"}
      - id: turnstile
        name: "the one-way turnstile"
        kind: barrier
        text: "A floor-to-ceiling turnstile leads to the back offices. It turns only towards the street."
        hard: {avoid_danger: "it was greased this morning"}
        ideas:
          - {move: avoid_danger, text: "I climb over the top"}
          - {move: talk_it_over, text: "I ask the complainant for the trick"}
          - {move: dont_get_caught, text: "I sneak through walking backwards"}
      - id: monitor
        name: "the tone monitor"
        kind: sensor
        text: "A brass ear over the inner door listens for anyone who is not satisfied. It has just had a baby removed."
        easy: {dont_get_caught: "it cannot detect sarcasm"}
        ideas:
          - {move: dont_get_caught, text: "I pretend to be delighted"}
          - {move: talk_it_over, text: "I ask the complainant to start shouting"}
          - {move: look_around, text: "I look for its wire"}
  - stage: job
    id: tray
    name: "The Pending Tray"
    text: "Unread letters rise in cliffs to a roof you cannot see, and what you want is somewhere past the great in-tray. A filing clerk with a long beard peers out of a burrow in the letter G."
    place: office
    staffed: true
    local: "the filing clerk"
    nouns:
      thing: "the great in-tray"
      cover: "the filing cabinet"
      way: "the gap in the shelves"
      hazard: "the leaning paper cliff"
    traits:
      - {name: "Ladders on rails", hint: "One good push takes you the length of an aisle."}
      - {name: "Whooshing message tubes", hint: "Send a false order, or anything else that fits."}
      - {name: "Forty years of dust", hint: "It shows every track and makes a fine cloud."}
      - {name: "Endless red tape", hint: "Stronger than rope, and much harder to get out of."}
    answers:
      dangerous: "The stacks marked “Urgent” are the oldest and the likeliest to fall."
      valuable: "Someone has taped a crystal to a letter, hoping to speed things up."
      recent: "A paper slide last week opened a new pass through the middle aisles."
      hidden: "The bottom drawer under Z has no back, and leads right across the room."
    obstacles:
      - id: avalanche
        name: "the paper avalanche"
        kind: hazard
        text: "A slope of final demands is creeping down across the aisle, and picking up speed."
        dangerous: true
        hard: {dont_get_caught: "every sheet rustles"}
        ideas:
          - {move: avoid_danger, text: "I sprint across the slope"}
          - {move: talk_it_over, text: "I ask the clerk to guide me"}
          - {move: cunning_ploy, text: "I rig a line from red tape"}
      - id: shelf
        name: "the rolling shelf"
        kind: hazard
        text: "A shelf the size of a tram trundles to and fro, slamming the aisle shut. There is a very flat hat on the floor."
        dangerous: true
        easy: {look_around: "a bell pings before each move"}
        ideas:
          - {move: avoid_danger, text: "I dash through before it shuts"}
          - {move: talk_it_over, text: "I ask the clerk to brake it"}
          - {move: look_around, text: "I study its timing"}
      - id: archivist
        name: "the head archivist"
        kind: person
        gendered: true
        text: "The head archivist is coming down the aisle with a date stamp in each fist. She can hear a folded corner at fifty paces."
        rank: guard
        hard: {dont_get_caught: "she knows every sound in here"}
        ideas:
          - {move: get_violent, text: "I tackle her into the post"}
          - {move: avoid_danger, text: "I ride a ladder past her"}
          - {move: cunning_ploy, text: "I set up a misfiled decoy"}
      - id: eye
        name: "the sorting eye"
        kind: sensor
        text: "A lens on a stalk reads everything that passes, and rings for security if it has no reference number."
        easy: {dont_get_caught: "any long number will satisfy it"}
        ideas:
          - {move: dont_get_caught, text: "I disguise myself as a parcel"}
          - {move: avoid_danger, text: "I dash under the stalk"}
          - {move: cunning_ploy, text: "I prepare myself a label"}
  - stage: out
    id: room
    name: "The Resolution Room"
    gendered: true
    text: "This is where complaints are resolved, in a furnace three storeys high. The stoker sits on a mail trolley, reading each one before it goes in and dabbing his eyes."
    place: works
    staffed: true
    local: "the stoker"
    nouns:
      thing: "the mail trolley"
      cover: "the pile of mailbags"
      way: "the ash door"
      hazard: "the furnace mouth"
    traits:
      - {name: "Blizzard of shredded paper", hint: "Nobody can see further than their own arm."}
      - {name: "Huge leather bellows", hint: "One jump sends a gale across the room."}
      - {name: "Steep polished mail chutes", hint: "The quickest way down, for post or people."}
      - {name: "Soot on everything", hint: "Wallow in it and match the walls."}
    answers:
      dangerous: "The furnace belches each time a sack goes in, so the moment after is safest."
      valuable: "A crystal from someone’s returned wedding ring glints in the ash pan."
      recent: "The alarm bell down here melted on Monday, and a complaint has been made."
      hidden: "Behind the mailbags is a hatch where the stoker smuggles out replies."
    obstacles:
      - id: shredder
        name: "the great shredder"
        kind: hazard
        text: "The belt ahead runs through a shredder as wide as a road. A narrow beam crosses above the teeth."
        dangerous: true
        easy: {cunning_ploy: "it chokes on anything thick"}
        ideas:
          - {move: avoid_danger, text: "I run along the beam"}
          - {move: talk_it_over, text: "I ask the stoker to stop it"}
          - {move: cunning_ploy, text: "I rig a mailbag to jam it"}
      - id: survey
        name: "the exit survey"
        kind: barrier
        text: "The next door will not open until you have rated your visit. There are two hundred questions, and a thin skylight above."
        easy: {dont_get_caught: "it skips ahead for top marks"}
        ideas:
          - {move: dont_get_caught, text: "I lie and give five stars"}
          - {move: avoid_danger, text: "I climb for the skylight"}
          - {move: talk_it_over, text: "I ask the stoker to clock out"}
      - id: officer
        name: "the customer care officer"
        kind: person
        gendered: true
        text: "A customer care officer steps into the doorway, pulling on padded gloves. Her badge says “Happy to Help”."
        rank: heavy
        dangerous: true
        easy: {avoid_danger: "the padding makes her slow"}
        ideas:
          - {move: get_violent, text: "I swing a mailbag at her"}
          - {move: avoid_danger, text: "I slide between her legs"}
          - {move: dont_get_caught, text: "I hide in the trolley"}
      - id: boy
        name: "the post boy"
        kind: person
        gendered: true
        text: "A post boy has wedged his barrow across the exit and is staring at you. He is paid by the sack, and not much."
        rank: bystander
        willing: true
        easy: {talk_it_over: "he has a complaint of his own"}
        ideas:
          - {move: talk_it_over, text: "I offer to hear his complaint"}
          - {move: dont_get_caught, text: "I pretend to be the sweep"}
          - {move: get_violent, text: "I shove him and his barrow aside"}
newcomers:
  - {id: queue_marshal, name: "queue marshal", rank: guard}
  - {id: complainant, name: "lost complainant", rank: bystander}
  - {id: care_officer, name: "customer care officer", rank: heavy}
twists:
  - id: manager
    name: "the duty manager"
    kind: person
    gendered: true
    text: "For the first time in history, a manager has come out. He is blinking in the light and pointing at you."
    rank: guard
    easy: {dont_get_caught: "he has never seen a customer before"}
    ideas:
      - {move: dont_get_caught, text: "I pretend to be a mystery shopper"}
      - {move: get_violent, text: "I shove him at the public"}
      - {move: avoid_danger, text: "I bolt past him"}
  - id: dispenser
    name: "the tape dispenser"
    kind: hazard
    text: "A ceiling hatch opens, and a machine starts binding everything in your path with red tape, very tightly."
    dangerous: true
    easy: {dont_get_caught: "it skips whatever is already wrapped"}
    ideas:
      - {move: avoid_danger, text: "I dive through the loops"}
      - {move: dont_get_caught, text: "I disguise myself as a finished bundle"}
      - {move: cunning_ploy, text: "I set up a chair as bait"}
lockdown:
  id: closer
  name: "the case closer"
  kind: barrier
  text: "A voice regrets that your case is now closed, and the walls start sliding inward. The letterbox in the outer door is just about your size."
  dangerous: true
  ideas:
    - {move: avoid_danger, text: "I dive through the letterbox"}
    - {move: dont_get_caught, text: "I hide in the outgoing post"}
    - {move: cunning_ploy, text: "I rig cabinets to brace the walls"}
