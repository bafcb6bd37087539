id: write_off
name: "the Write-Off"
blurb: "Forty miles of everything MegaCorp has finished with. Some of it has not been told."
place: waste
scenes:
  - stage: in
    id: dunes
    name: "The Fridge Dunes"
    text: "Dead fridges stretch away to the horizon, their doors clapping in the hot wind. A rag picker sits in the shade of a crashed lorry, sorting left gloves."
    place: waste
    staffed: false
    local: "the rag picker"
    nouns:
      thing: "the tower of tyres"
      cover: "the crashed lorry"
      way: "the split pipe"
      hazard: "the acid pool"
    traits:
      - {name: "Spare parts for anything", hint: "Whatever you need is here, slightly broken."}
      - {name: "Gusts of rust", hint: "A red cloud passes every minute or so."}
      - {name: "Fridge doors like sledges", hint: "Fast downhill, and they stop a dart."}
      - {name: "Heap of old mattresses", hint: "Fall from any height you like."}
    answers:
      dangerous: "The bright green puddles eat boots, and the dull ones are only water."
      valuable: "There is a crystal in the lorry’s glovebox, under the sweets."
      recent: "A fresh load fell at dawn and buried a long stretch of the fence."
      hidden: "A row of fridges with their backs out makes a tunnel through the dunes."
    obstacles:
      - id: magnet
        name: "the scrap magnet"
        kind: hazard
        text: "A crane swings a magnet over the path, snatching up anything with a buckle and dropping it from a height."
        dangerous: true
        easy: {look_around: "it lets go at the same spot each time"}
        ideas:
          - {move: avoid_danger, text: "I sprint under the magnet"}
          - {move: talk_it_over, text: "I ask the picker when it rests"}
          - {move: cunning_ploy, text: "I set out a cooker as bait"}
      - id: robot
        name: "the retired guard robot"
        kind: sensor
        text: "The top half of a guard robot is still watching the path. It demands the password for a year that is long gone."
        easy: {dont_get_caught: "its memory is mostly sand"}
        ideas:
          - {move: dont_get_caught, text: "I bluff that I’m its relief"}
          - {move: talk_it_over, text: "I ask the picker for the password"}
          - {move: avoid_danger, text: "I run round behind it"}
      - id: cubes
        name: "the wall of cubes"
        kind: barrier
        text: "Crushed cars are stacked across the valley, six high. Here and there an indicator still blinks."
        easy: {avoid_danger: "there are door handles all the way up"}
        ideas:
          - {move: avoid_danger, text: "I climb the wall"}
          - {move: talk_it_over, text: "I ask the picker for a shortcut"}
          - {move: look_around, text: "I search for a loose cube"}
      - id: baron
        name: "the scrap baron"
        kind: person
        gendered: true
        text: "A claim-jumper in armour made of ovens says that this is his rubbish. He has a parking meter for a club."
        rank: heavy
        dangerous: true
        easy: {avoid_danger: "he turns like a barge"}
        ideas:
          - {move: get_violent, text: "I kick him down the dune"}
          - {move: avoid_danger, text: "I sledge past him"}
          - {move: dont_get_caught, text: "I sneak by inside a fridge"}
  - stage: job
    id: graveyard
    name: "The Robots’ Graveyard"
    text: "Scrapped robots sit in rings round a fallen rocket, and your goal lies in its shadow. A broken butler with no legs asks whom it should say is calling."
    place: waste
    staffed: false
    local: "the broken butler"
    nouns:
      thing: "the dead jukebox"
      cover: "the rocket fin"
      way: "the cargo hatch"
      hazard: "the leaking reactor"
    traits:
      - {name: "Robots with one twitch left", hint: "Give one a spark and it does its old job."}
      - {name: "Snarls of copper wire", hint: "For tripping, tying or carrying a current."}
      - {name: "Dazzling solar panels", hint: "Aim the sun wherever you want it."}
      - {name: "Barrels of old grease", hint: "Anything will slide, including you."}
    answers:
      dangerous: "The ground is hot near the reactor, and safe wherever the beetles walk."
      valuable: "A crystal still glows in the chest of a toy robot."
      recent: "Somebody has been oiling the robots, and left a clear trail to the middle."
      hidden: "The rocket’s fuel pipe is dry, and wide enough to crawl along."
    obstacles:
      - id: baler
        name: "the baler"
        kind: hazard
        text: "A baler is waddling round the rocket, turning whatever it meets into neat cubes. It has just met a piano."
        dangerous: true
        easy: {avoid_danger: "it stops to chew"}
        ideas:
          - {move: avoid_danger, text: "I dash past while it chews"}
          - {move: talk_it_over, text: "I ask the butler to dismiss it"}
          - {move: cunning_ploy, text: "I set out a girder as bait"}
      - id: rats
        name: "the nest of wire rats"
        kind: hazard
        text: "Rats with copper teeth have nested right across the path. They are asleep, in a heap, sparking."
        dangerous: true
        easy: {dont_get_caught: "they sleep through the heat of the day"}
        ideas:
          - {move: dont_get_caught, text: "I tiptoe between the tails"}
          - {move: avoid_danger, text: "I vault the whole nest"}
          - {move: cunning_ploy, text: "I lay a trail of batteries"}
      - id: tracker
        name: "the asset tracker"
        kind: sensor
        text: "A drone hovers overhead, making sure that nothing worthless is stolen."
        easy: {dont_get_caught: "it has no interest in scrap that stays put"}
        ideas:
          - {move: dont_get_caught, text: "I disguise myself as scrap"}
          - {move: talk_it_over, text: "I ask the butler to distract it"}
          - {move: look_around, text: "I look for its blind spot"}
      - id: hunter
        name: "the parts hunter"
        kind: person
        gendered: true
        text: "A parts hunter has her legs sticking out of the only gap, and says that she was here first. She also seems to be stuck."
        rank: bystander
        willing: true
        easy: {talk_it_over: "she needs a pull"}
        ideas:
          - {move: talk_it_over, text: "I offer to pull her free"}
          - {move: get_violent, text: "I haul her out and shove past"}
          - {move: dont_get_caught, text: "I sneak over her unnoticed"}
  - stage: out
    id: zone
    name: "The Drop Zone"
    text: "Between you and the tunnels lies a flat, dented plain where the orbiting offices empty their bins. A weather watcher under an iron umbrella squints upward and forecasts desks."
    place: waste
    staffed: false
    local: "the weather watcher"
    nouns:
      thing: "the fallen photocopier"
      cover: "the upturned skip"
      way: "the storm drain"
      hazard: "the smoking crater"
    traits:
      - {name: "Craters every few steps", hint: "There is always a hole to dive into."}
      - {name: "Tangle of cargo parachutes", hint: "A sail, a tent or a disguise."}
      - {name: "Shadows that give warning", hint: "Whatever is falling shows on the ground first."}
      - {name: "Nearly working golf buggy", hint: "It has no brakes, but you will not need them."}
    answers:
      dangerous: "Anything that whistles will land close, and anything that hums will miss."
      valuable: "A crystal long-service award has landed unbroken in the sand."
      recent: "The bins were emptied on the west side today, so it is not due again."
      hidden: "A storm drain runs under the plain, with a lid beside the skip."
    obstacles:
      - id: shower
        name: "the furniture shower"
        kind: hazard
        text: "It comes on to rain office chairs, with a filing cabinet now and then."
        dangerous: true
        easy: {look_around: "the shadows show where each will land"}
        ideas:
          - {move: avoid_danger, text: "I zigzag through the downpour"}
          - {move: talk_it_over, text: "I ask to share the iron umbrella"}
          - {move: look_around, text: "I watch for a lull"}
      - id: ditch
        name: "the tar ditch"
        kind: barrier
        text: "A ditch of warm tar runs along the edge of the dump, too wide to step. A few desks are sinking in it slowly."
        easy: {avoid_danger: "the desks will last a minute yet"}
        ideas:
          - {move: avoid_danger, text: "I hop from desk to desk"}
          - {move: talk_it_over, text: "I ask the watcher where to cross"}
          - {move: cunning_ploy, text: "I build a bridge of shelves"}
      - id: mast
        name: "the boundary mast"
        kind: sensor
        text: "A mast at the fence scans everything that leaves, so that it can be invoiced."
        easy: {dont_get_caught: "it lets windblown litter go"}
        ideas:
          - {move: dont_get_caught, text: "I drift past hidden in a parachute"}
          - {move: avoid_danger, text: "I race by in the buggy"}
          - {move: cunning_ploy, text: "I rig a bin over its lens"}
      - id: bandit
        name: "the buggy bandit"
        kind: person
        gendered: true
        text: "A bandit is circling on a ride-on floor polisher, whirling a chain. She wants whatever you found."
        rank: guard
        dangerous: true
        easy: {get_violent: "the polisher tips easily"}
        ideas:
          - {move: get_violent, text: "I knock her off the polisher"}
          - {move: dont_get_caught, text: "I hide until she passes"}
          - {move: cunning_ploy, text: "I rig a tripwire"}
newcomers:
  - {id: scrap_bandit, name: "scrap bandit", rank: guard}
  - {id: drone, name: "litter drone", rank: bystander}
  - {id: hog, name: "junkyard hog", rank: heavy}
twists:
  - id: storm
    name: "the rust storm"
    kind: hazard
    text: "The sky turns orange, and a wind full of nuts and bolts comes howling across your path."
    dangerous: true
    easy: {dont_get_caught: "nothing can see you in it"}
    ideas:
      - {move: avoid_danger, text: "I charge through head down"}
      - {move: dont_get_caught, text: "I creep along under a bath"}
      - {move: cunning_ploy, text: "I rig a windbreak"}
  - id: repossession_drone
    name: "the repossession drone"
    kind: sensor
    text: "A drone drops out of the glare with a list of missing property. It is comparing you with item nine."
    easy: {dont_get_caught: "the picture is very smudged"}
    ideas:
      - {move: dont_get_caught, text: "I pretend to be already scrapped"}
      - {move: avoid_danger, text: "I outrun it"}
      - {move: cunning_ploy, text: "I prepare a false barcode"}
lockdown:
  id: landfill
  name: "the landfill"
  kind: hazard
  text: "A line of driverless bulldozers starts up from one horizon to the other, to bury the whole site. There is a single gap, where one has stalled."
  dangerous: true
  ideas:
    - {move: avoid_danger, text: "I sprint for the gap"}
    - {move: dont_get_caught, text: "I hide in a bulldozer’s cab"}
    - {move: cunning_ploy, text: "I build a ramp from scrap"}
