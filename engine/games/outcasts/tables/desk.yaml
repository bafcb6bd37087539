# What the GM desk needs to fit a GM's own line. A spot's words run from the most telling to the least.
# Its nouns: a thing, cover, a way, a hazard, someone who is there, and someone who may arrive.
anywhere:
  words: ""
  place: null
  nouns: ["something heavy", "the nearest cover", "the nearest opening", "the worst of the ground", "the one in charge", "a guard"]
spots:
  flood:
    words: "flooded flood sewer drain wade water underwater swim drown dive culvert pipe cistern tunnel current submerged wet"
    place: water
    staffed: false
    nouns: ["the rusted pump", "the floating crate", "the culvert", "the undertow", "the eel fisher", "a maintenance diver"]
    rows:
      - {effect: turn_scene, tone: mild, label: "Rising water", text: "The water climbs another foot, and the air left under the roof gets very thin."}
      - {effect: debt, tone: mild, label: "Wet footprints", later: "Someone has followed your wet footprints, and is nearly at the dry end.", text: "You are soaked through, and will leave wet footprints for the next mile."}
      - {effect: harm, tone: nasty, text: "A sluice opens upstream, and the flood drags you along the wall like a match."}
      - {effect: alarm, tone: weird, text: "The water is full of tiny things that glow when stirred, and your wake can be seen from the pump house."}
  harbour:
    words: "boat river lake sea harbour dock raft barge canal swamp ship ferry pier reservoir dam sail ocean kelp marsh"
    place: water
    nouns: ["the mooring post", "the upturned boat", "the gangway", "the propeller", "the boatman", "a harbour guard"]
    rows:
      - {effect: turn_scene, tone: mild, label: "Adrift", text: "A mooring rope slips, and what you are standing on sets off gently for open water."}
      - {effect: foe, tone: nasty, text: "A patrol launch comes round the bend with {newcomer} in the bow."}
      - {effect: lose_item, tone: weird, text: "A fish with a company barcode surfaces, swallows {item}, and dives."}
  meeting:
    words: "boardroom meeting board executive shareholder director presentation negotiate ceo conference pitch interview contract chairman manager investor"
    place: office
    nouns: ["the projector", "the long table", "the double doors", "the scalding coffee urn", "the chairman", "an executive bodyguard"]
    rows:
      - {effect: debt, tone: mild, label: "In the minutes", later: "The minutes of that meeting have gone round, with your description as item four.", text: "The secretary takes down every word for the minutes, and underlines some."}
      - {effect: alarm, tone: nasty, text: "The head of Finance looks for your name on the agenda, then slides one hand under the table."}
      - {effect: turn_scene, tone: weird, label: "Chairing a subcommittee", text: "The board votes you head of a subcommittee, and turns to hear your figures."}
      - {effect: harm, tone: nasty, text: "The chairman presses the button that ends discussions, and your seat is wired to it."}
  office:
    words: "office archive records paperwork reception clerk cubicle file lobby headquarters desk document form ledger payroll library forge"
    place: office
    nouns: ["the photocopier", "the filing cabinet", "the fire door", "the shredder", "the clerk", "a floor supervisor"]
    rows:
      - {effect: debt, tone: mild, label: "Signed for", later: "Your signature has been checked against the staff list, and the query has found you.", text: "Somebody needs you to sign for something, and keeps the top copy."}
      - {effect: turn_scene, tone: nasty, label: "Buried in files", text: "Nine years of unfiled paper comes off the shelves and buries the aisle."}
      - {effect: turn_scene, tone: weird, label: "Somebody’s leaving do", text: "The whole floor gathers round you with a cake, under the impression that it is your last day."}
  vault:
    words: "vault safe bank heist treasury lock strongroom museum steal rob jewel crack laser keycard"
    place: office
    loose: true
    nouns: ["the deposit trolley", "the stack of cash boxes", "the vault door", "the laser grid", "the cashier", "a vault guard"]
    rows:
      - {effect: alarm, tone: mild, text: "The lock keeps a count of how often it is touched, and today’s is now wrong."}
      - {effect: turn_scene, tone: nasty, label: "The time lock", text: "A time lock trips, and a foot of steel starts to grind shut behind you."}
      - {effect: debt, tone: weird, label: "Dyed purple", later: "The security dye has finished developing, and you are purple from end to end.", text: "A security packet coughs over you. The dye is invisible, for the first hour."}
  computer:
    words: "hack computer server terminal mainframe network data password code console download upload software ai control"
    place: lab
    loose: true
    nouns: ["the server rack", "the cooling unit", "the cable duct", "the live bus bar", "the technician", "a help desk enforcer"]
    rows:
      - {effect: debt, tone: mild, label: "In the access log", later: "Someone has read the access log, and every screen you pass now greets you by name.", text: "The system logs your visit, and promises to be in touch."}
      - {effect: harm, tone: nasty, text: "The terminal defends itself with mains voltage, through the keys."}
      - {effect: turn_scene, tone: weird, label: "Installing updates", text: "The system picks this moment to install updates, and takes the lights and doors with it."}
  lab:
    words: "laboratory lab experiment specimen scientist research chemical clone sample vat serum greenhouse mutant"
    place: lab
    nouns: ["the sample trolley", "the specimen tank", "the airlock", "the open vat", "the scientist", "a specimen wrangler"]
    rows:
      - {effect: turn_scene, tone: mild, label: "Foam to the waist", text: "Two beakers meet that were being kept apart, and the lab fills with foam."}
      - {effect: ally, tone: nasty, text: "A tank cracks, and what was in it fastens on {ally}."}
      - {effect: debt, tone: weird, label: "Something budding", later: "The spore from the lab has sprouted, and it has started to hum.", text: "A spore from an open dish settles on you and makes itself at home."}
  clinic:
    words: "hospital clinic doctor surgery patient medical nurse ward medicine morgue infirmary wounded"
    place: lab
    loose: true
    nouns: ["the drip stand", "the bed curtain", "the swing doors", "the tray of needles", "the nurse", "a ward orderly"]
    rows:
      - {effect: alarm, tone: mild, text: "A heart monitor picks you up in passing, and calls a nurse about it."}
      - {effect: harm, tone: nasty, text: "The surgical robot has a gap in its list, and fits you in."}
      - {effect: lose_shiny, tone: weird, text: "A billing drone diagnoses you as standing in a hospital, and takes its fee in crystals."}
  reactor:
    words: "reactor generator power bomb explosive fuse turbine meltdown radiation core defuse fuel engine detonate electric"
    place: works
    nouns: ["the control desk", "the lead shield", "the service hatch", "the open core", "the engineer", "a safety marshal"]
    rows:
      - {effect: alarm, tone: mild, text: "Every light in the district dips, and the control room starts counting heads."}
      - {effect: turn_scene, tone: nasty, label: "Counting down", text: "A needle swings into the red, and a calm voice begins counting backwards."}
      - {effect: debt, tone: weird, label: "Faintly glowing", later: "The glow you picked up has not faded, and this is a very dark place.", text: "You soak up a stray charge, and begin very faintly to glow."}
  factory:
    words: "factory refinery conveyor foundry furnace assembly workshop machinery crusher smelter plant mill catwalk boiler forge machine"
    place: works
    nouns: ["the tool rack", "the oil tank", "the loading door", "the furnace mouth", "the foreman", "a shift guard"]
    rows:
      - {effect: turn_scene, tone: mild, label: "Change of shift", text: "The hooter goes, and two hundred workers change shift straight through where you are."}
      - {effect: ally, tone: nasty, text: "The conveyor catches {ally} by a strap and carries them under the stamping press."}
      - {effect: debt, tone: weird, label: "Labelled for export", later: "A freight drone has read your label, and means to deliver you.", text: "The packing machine slaps an export label on your back."}
  warehouse:
    words: "warehouse depot storeroom crate cargo armoury supplies loading forklift storage hangar container stockpile"
    place: works
    nouns: ["the forklift", "the stack of crates", "the roller door", "the leaning shelves", "the storekeeper", "a night watchman"]
    rows:
      - {effect: alarm, tone: mild, text: "A shelf notices that its stock has moved, and asks for a recount."}
      - {effect: turn_scene, tone: nasty, label: "Falling shelves", text: "One rack leans on the next, and the warehouse starts going down like dominoes."}
      - {effect: turn_scene, tone: weird, label: "Ten thousand squeaky toys", text: "A crate splits and covers the floor in squeaking company mascots."}
  mine:
    words: "mine shaft quarry drill ore miner excavation dig seam minecart pit digger"
    place: cave
    nouns: ["the ore cart", "the pit prop", "the side gallery", "the open shaft", "the pit boss", "a mine guard"]
    rows:
      - {effect: turn_scene, tone: mild, label: "Bad air", text: "The mine’s fans stop, and the air starts to taste of pennies."}
      - {effect: harm, tone: nasty, text: "A loaded ore cart comes down the rails with no lamp and no brake, and clips you."}
      - {effect: alarm, tone: weird, text: "The mine’s clockwork canary sees its chance, and dies at the top of its voice."}
  cave:
    words: "cave cavern tunnel underground burrow crypt grotto catacomb chasm cellar tomb den crystal dark collapse"
    place: cave
    staffed: false
    nouns: ["the stalagmite", "the fallen slab", "the crawlway", "the pit", "the hermit", "a rock badger"]
    rows:
      - {effect: turn_scene, tone: mild, label: "Pitch dark", text: "A drip from the roof finds your only light, and puts it out."}
      - {effect: turn_scene, tone: nasty, label: "Cave-in", text: "The roof comes down behind you, and there is no going back that way."}
      - {effect: alarm, tone: weird, text: "Ten thousand bats leave by every crack, and from above it looks just like a chimney."}
  wasteland:
    words: "wasteland desert dunes sandstorm crater ruins storm plain camp junkyard dump scrap outside sand forest jungle snow"
    place: waste
    staffed: false
    nouns: ["the dead pylon", "the spoil heap", "the gully", "the sinkhole", "the scrap pedlar", "a scrap bandit"]
    rows:
      - {effect: debt, tone: mild, label: "A clear trail", later: "The trail you left in the open has been followed all the way here.", text: "The wind drops, and leaves your tracks lying there for anyone to read."}
      - {effect: turn_scene, tone: nasty, label: "Grit storm", text: "The horizon turns brown and arrives, with gravel in it."}
      - {effect: foe, tone: weird, text: "The hummock beside you is a tent, and {newcomer} was asleep in it."}
  heights:
    words: "roof rooftop cliff ledge bridge tower climb crane scaffold rope mountain ravine skyscraper balcony jump ladder"
    place: null
    nouns: ["the aerial", "the parapet", "the skylight", "the long drop", "the lookout", "a patrol drone"]
    rows:
      - {effect: turn_scene, tone: mild, label: "High wind", text: "The wind gets up, and every handhold is now a matter of opinion."}
      - {effect: harm, tone: nasty, text: "A bolt shears, and you drop two storeys on to the only ledge there is."}
      - {effect: alarm, tone: weird, text: "Someone far below takes you for a stunt act, and a crowd gathers to clap."}
  train:
    words: "train convoy truck chase road vehicle drive railway wagon lorry car station highway hijack ambush"
    place: transit
    nouns: ["the brake lever", "the lashed cargo", "the roof hatch", "the ground rushing by", "the driver", "an escort rider"]
    rows:
      - {effect: turn_scene, tone: mild, label: "Picking up speed", text: "Everything lurches, and then it is all going a good deal faster."}
      - {effect: harm, tone: nasty, text: "A low gantry comes out of nowhere at sixty miles an hour, and you do not quite duck."}
      - {effect: lose_shiny, tone: weird, text: "A ticket robot works its way along to you through all this, and charges the full fare."}
  spaceport:
    words: "shuttle spaceport spaceship rocket orbit airlock launch pilot space lift elevator cockpit fly"
    place: transit
    nouns: ["the fuel trolley", "the cargo pod", "the boarding hatch", "the engine bell", "the pilot", "a cargo marine"]
    rows:
      - {effect: alarm, tone: mild, text: "The flight computer finds the craft one passenger too heavy, and tells the tower."}
      - {effect: turn_scene, tone: nasty, label: "Losing air", text: "A seal lets go with a whistle, and everything loose heads for the hole."}
      - {effect: turn_scene, tone: weird, label: "No gravity", text: "The gravity turns out to be on a meter, and the meter runs out."}
  checkpoint:
    words: "checkpoint gate border customs fence barracks sentry papers entrance perimeter outpost patrol guard security"
    place: null
    nouns: ["the barrier arm", "the sentry box", "the side gate", "the electric fence", "the sentry", "a guard with a dog"]
    rows:
      - {effect: debt, tone: mild, label: "One too many", later: "The gate’s tally has been checked, and a search party is looking for the extra one.", text: "The gate counts one more going in than it has passes for."}
      - {effect: alarm, tone: nasty, text: "The relief watch turns up early, and is keen, and starts checking everything twice."}
      - {effect: turn_scene, tone: weird, label: "A devoted guard dog", text: "The guard dog falls in love with you, and follows at your heel, whining."}
  prison:
    words: "prison cell jail prisoner captive interrogation cage rescue hostage handcuffs warden trial court detention"
    place: null
    nouns: ["the slop trolley", "the bunk", "the cell door", "the electrified bars", "the warder", "a prison guard"]
    rows:
      - {effect: debt, tone: mild, label: "A witness in the next cell", later: "The prisoner from the next cell has traded what they saw for a softer bunk.", text: "The prisoner in the next cell has seen everything, and wants to come too."}
      - {effect: turn_scene, tone: nasty, label: "Doors slamming", text: "A head count is called, and the doors start slamming one by one towards you."}
      - {effect: alarm, tone: weird, text: "Another escape comes up through the floor, and theirs is much noisier."}
  party:
    words: "party gala casino banquet ball wedding bar hotel theatre dance concert spa dinner club stage gamble cards pub"
    place: leisure
    nouns: ["the ice sculpture", "the buffet", "the kitchen door", "the flaming dessert", "the host", "a doorman"]
    rows:
      - {effect: debt, tone: mild, label: "In the photographs", later: "The party photographs have gone round, and you are in the back of all of them.", text: "The house photographer gets you in the back of a group shot."}
      - {effect: alarm, tone: nasty, text: "A guest who once signed your dismissal is frowning across the room, trying to place you."}
      - {effect: turn_scene, tone: weird, label: "Leading the dance", text: "The band strikes up, and a very senior widow claims you for the tango."}
  market:
    words: "market bazaar shop merchant trader crowd street haggle stall town village festival riot protest parade buy"
    place: leisure
    loose: true
    nouns: ["the fruit barrow", "the awning", "the alley", "the crush of the crowd", "the stallholder", "a market warden"]
    rows:
      - {effect: lose_shiny, tone: mild, text: "A small child bumps into you, says sorry, and leaves with some of your crystals."}
      - {effect: turn_scene, tone: nasty, label: "Stampede", text: "Someone shouts that the bailiffs are coming, and the whole crowd bolts your way."}
      - {effect: debt, tone: weird, label: "Owner of a goat", later: "The goat you bought has caught up, and so has the bill.", text: "Your last gesture counts here as a bid, and you now own a goat."}
  kitchen:
    words: "kitchen canteen cook chef restaurant food pantry soup cafeteria oven poison laundry"
    place: leisure
    loose: true
    nouns: ["the rack of pans", "the steel counter", "the serving hatch", "the deep fryer", "the cook", "a head waiter"]
    rows:
      - {effect: turn_scene, tone: mild, label: "Soup underfoot", text: "Forty litres of soup go over, and the kitchen floor becomes a rink."}
      - {effect: harm, tone: nasty, text: "A pan of fat goes up beside you, and takes your sleeve with it."}
      - {effect: debt, tone: weird, label: "Smelling of gravy", later: "Every hungry thing for a mile has followed the smell of gravy to you.", text: "You are basted by a machine, and will smell delicious for days."}
  ducts:
    words: "vent duct ventilation crawlspace corridor hallway chute ceiling crawl stairwell"
    place: null
    nouns: ["the loose grille", "the bend in the duct", "the access panel", "the extractor fan", "the janitor", "a cleaning robot"]
    rows:
      - {effect: alarm, tone: mild, text: "The ducting booms under your weight, and carries the news to every room."}
      - {effect: harm, tone: nasty, text: "The heating comes on, and you are inside it."}
      - {effect: turn_scene, tone: weird, label: "Coated in fluff", text: "Thirty years of fluff comes loose at once, and you cannot stop sneezing."}
lexicon:
  person: "guard sentry soldier officer captain sergeant warden warder jailer clerk foreman manager supervisor boss executive director chairman ceo secretary receptionist scientist doctor nurse technician engineer mechanic driver pilot merchant trader shopkeeper bartender cook chef janitor inspector auditor accountant lawyer intern mercenary sniper hunter bouncer spy informant smuggler miner worker priest elder mayor judge watchman bodyguard overseer commander bandit conductor"
  sensor: "camera scanner sensor drone turret detector searchlight robot tripwire"
  barrier: "door gate fence wall lock safe barricade shutter forcefield"
  thing: "generator console terminal computer server pump crane forklift statue cart trolley engine antenna mast boiler printer projector valve winch chandelier ladder machine"
  cover: "crate barrel desk table counter pillar curtain boulder container cabinet sofa bush truck"
  way: "hatch window vent duct doorway corridor stairwell archway chute skylight manhole"
  hazard: "pit chasm ravine furnace fire vat reactor crusher whirlpool minefield shredder lava acid waterfall"
  item: "rope gun pistol rifle knife torch map radio crowbar backpack wrench sword keycard disguise"
trades:
  trapper: "hunter tracker snare trap net wilderness forest swamp fur ambush cave"
  sniper: "marksman rifle gun shooter assassin distance patient rooftop desert cold"
  auditor: "accountant lawyer office paperwork money tax bureaucrat debt corporate bank"
  handler: "animal dog hound monster creature pack beast tamer wolf bird"
  jockey: "robot drone hacker pilot machine computer tech cyborg flying electric"
  blaster: "bomb explosive fire flame dynamite arson mine loud grenade pyromaniac"
  duellist: "sword blade fencer knife honour noble vain elegant ninja knight"
  mimic: "spy disguise shapeshifter impostor actor mask stealth infiltrator liar psychic"
  strikebreaker: "thug brute riot police armour club union soldier huge bully"
  exterminator: "poison gas pest vermin sewer chemical toxic tunnel plague insect"
works:
  "": ["It works", "You manage it", "You pull it off"]
  avoid_danger: ["You can get through", "You can make it"]
  cunning_ploy: ["The trick is ready", "It works"]
  get_violent: ["Your blow lands", "You get your hit in"]
  look_around: ["Something else catches your eye", "You notice something, if not what you were after"]
  dont_get_caught: ["You get away with it", "You pull it off"]
  talk_it_over: ["You get a yes", "The answer is yes"]
  breaker: ["It breaks", "It comes apart"]
  slippery: ["You get away", "You slip free"]
  distraction: ["It holds them for a moment", "All eyes turn to you"]
  protective: ["You get there in time", "You shield your friend"]
misses:
  "": ["It does not work", "No luck", "It goes wrong"]
  avoid_danger: ["You do not make it", "You are a moment too slow"]
  cunning_ploy: ["The trick falls apart", "It comes to nothing"]
  get_violent: ["You miss", "Your blow goes wide"]
  look_around: ["You learn nothing", "You are looking the wrong way"]
  dont_get_caught: ["You are found out", "The game is up"]
  talk_it_over: ["The answer is no", "Your words fall flat"]
  breaker: ["It holds", "It will not break"]
  slippery: ["You cannot get clear", "There is no getting away"]
  distraction: ["Nobody is fooled", "They do not even look"]
  protective: ["You are too late", "You cannot reach them"]
fleeting:
  mild:
    - "It is propped against {thing}, and already sliding."
    - "It is held together with spit, and the spit is drying."
    - "The draught from {way} will have it over in a moment."
    - "It only looks right from exactly where you are standing."
  nasty:
    - "{Npc} is on the way over, and will see through it at a glance."
    - "It is inching towards {hazard}, and will be gone in seconds."
    - "Something in it has started to smoke."
    - "Footsteps are coming round {cover}, so it is now or never."
  weird:
    - "A cleaning robot has noticed, and is coming to tidy it away."
    - "Something small has come out from under {thing} and started to eat it."
    - "It runs on a free trial, which is about to end."
    - "A bird has taken a fancy to the part that matters."
criticals:
  - "A crate stencilled “{word}” drops off a passing cargo drone, bursts on {thing}, and proves to be accurately labelled."
  - "MegaCorp has been testing something here called Project “{Word}”, and you have just started the demonstration."
  - "Behind {cover} is a lever marked “{word}: emergencies only”, and you land on it."
  - "A sign lights up over {way}: “Days since the last {word} incident: 0”. Then comes the incident."
psi:
  mild:
    - "You let the thought “{word}” out gently. It settles on {obstacle}, and the way is simply open."
    - "For one breath everything here agrees about “{word}”, and {obstacle} stops being a problem."
  nasty:
    - "“{Word}” leaves your skull like a train leaving a tunnel. It takes {obstacle} with it, and most of {cover}."
    - "The thought “{word}” comes down on {obstacle} again and again, until {thing} cracks in sympathy."
    - "Your nose runs, the lights burst, and “{word}” happens to {obstacle} from the inside out."
  weird:
    - "It turns out that {obstacle} has always been a kind of “{word}”, and everyone now remembers it so."
    - "The letters of “{word}” climb out of your ear, link arms, and escort {obstacle} from the premises."
