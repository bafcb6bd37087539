# What the GM desk needs to fit a GM's own line. A spot's words run from the most telling to the least.
# Its nouns: a thing, cover, a way, a hazard, someone who is there, and someone who may arrive.
anywhere:
  words: ""
  place: null
  nouns: ["an old fuel drum", "a heap of scrap", "the nearest way out", "a deep pothole", "the one in charge", "a guard"]
spots:
  flood:
    words: "flooded flood sewer drain wade underwater swim drown dive culvert pipe cistern tunnel current submerged wet water"
    place: water
    staffed: false
    nouns: ["the rusted pump", "the floating crate", "the culvert", "the undertow", "the eel fisher", "a maintenance diver"]
    rows:
      - {effect: turn_scene, tone: mild, label: "Rising water", text: "The water climbs another foot, and the air left under the roof gets very thin."}
      - {effect: debt, tone: mild, label: "Wet footprints", later: "Someone has followed your wet footprints, and is nearly at the dry end.", text: "You are soaked through, and will leave wet footprints for the next mile."}
      - {effect: harm, tone: nasty, text: "A sluice opens upstream, and the flood drags you along the wall like a match."}
      - {effect: alarm, tone: weird, text: "The water is full of tiny things that glow when stirred, and your wake can be seen from the pump house."}
  harbour:
    words: "boat yacht river lake sea harbour dock raft barge canal swamp ship ferry pier reservoir dam sail ocean kelp marsh"
    place: water
    nouns: ["the mooring post", "the upturned boat", "the gangway", "the propeller", "the boatman", "a harbour guard"]
    rows:
      - {effect: turn_scene, tone: mild, label: "Adrift", text: "A mooring rope slips, and what you are standing on sets off gently for open water."}
      - {effect: foe, tone: nasty, text: "A patrol launch comes round the bend with {newcomer} in the bow."}
      - {effect: lose_item, tone: weird, text: "A fish with a company barcode surfaces, swallows {item}, and dives."}
  meeting:
    words: "boardroom meeting board executive shareholder director presentation ceo conference pitch interview contract chairman manager investor"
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
    words: "vault safe bank heist treasury lock strongroom museum jewel"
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
    words: "wasteland desert dunes sandstorm crater ruins storm plain camp junkyard dump scrap outside sand snow"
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
    words: "shuttle spaceport spaceship spacewalk rocket orbit airlock launch pilot space lift elevator cockpit fly"
    place: transit
    nouns: ["the fuel trolley", "the cargo pod", "the boarding hatch", "the engine bell", "the pilot", "a cargo marine"]
    rows:
      - {effect: alarm, tone: mild, text: "The flight computer finds the craft one passenger too heavy, and tells the tower."}
      - {effect: turn_scene, tone: nasty, label: "Losing air", text: "A seal lets go with a whistle, and everything loose heads for the hole."}
      - {effect: turn_scene, tone: weird, label: "No gravity", text: "The gravity turns out to be on a meter, and the meter runs out."}
  checkpoint:
    words: "checkpoint gate border customs fence barracks sentry papers entrance perimeter outpost patrol security"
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
    words: "party gala casino banquet ball wedding hotel theatre dance concert spa dinner club stage gamble cards"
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
  tavern:
    words: "tavern bar pub saloon cantina inn drunk beer bartender barman"
    place: leisure
    loose: true
    nouns: ["the beer keg", "the bar", "the back door", "the broken glass", "the landlord", "a bouncer"]
    rows:
      - {effect: lose_shiny, tone: mild, text: "The landlord has been keeping a list of breakages, and collects in crystals."}
      - {effect: harm, tone: nasty, text: "A bar stool meant for somebody else arrives on the back of your head."}
      - {effect: turn_scene, tone: weird, label: "The company anthem", text: "The jukebox takes a knock and plays the company anthem, and the whole bar has to stand."}
  garage:
    words: "garage motor hotwire parked parking mechanic buggy bike"
    place: transit
    loose: true
    nouns: ["the tool chest", "the stack of tyres", "the roller door", "the inspection pit", "the mechanic", "a yard guard"]
    rows:
      - {effect: alarm, tone: mild, text: "One parked vehicle starts to honk, and the rest take it up out of loyalty."}
      - {effect: harm, tone: nasty, text: "A jack lets go, and a ton of van comes down where part of you is."}
      - {effect: turn_scene, tone: weird, label: "The vehicle wash", text: "The vehicle wash starts up, and comes to find you."}
  home:
    words: "apartment bedroom house home quarters mansion penthouse dormitory villa suite bathroom attic"
    place: leisure
    loose: true
    nouns: ["the wardrobe", "the sofa", "the window", "the electric fire", "the neighbour", "a building warden"]
    rows:
      - {effect: debt, tone: mild, label: "A nosy neighbour", later: "The neighbour’s diary has reached security, with a sketch.", text: "A curtain twitches across the way, where somebody keeps a diary of callers."}
      - {effect: foe, tone: nasty, text: "A key turns in the front door, and it is {newcomer}."}
      - {effect: alarm, tone: weird, text: "The house assistant welcomes you home, and orders your usual from the company store."}
  shrine:
    words: "temple shrine chapel church graveyard cemetery funeral grave altar priest cult"
    place: null
    nouns: ["the altar", "the memorial stone", "the side arch", "the bank of candles", "the caretaker", "a company bailiff"]
    rows:
      - {effect: turn_scene, tone: mild, label: "Thick incense", text: "Somebody is generous with the incense, and you can hardly see your own hands."}
      - {effect: harm, tone: nasty, text: "The ground here has been dug too often, and drops you in among the departed."}
      - {effect: lose_shiny, tone: weird, text: "The collection box has legs, and follows you about until it is fed."}
  wilds:
    words: "forest jungle farm field orchard woods garden crop fungus mushroom barn"
    place: null
    staffed: false
    nouns: ["the dead tree", "the thicket", "the gap in the undergrowth", "the bog", "the forager", "a crop warden"]
    rows:
      - {effect: alarm, tone: mild, text: "Everything that was singing in the branches stops at once, for a mile around."}
      - {effect: harm, tone: nasty, text: "A thorn as long as your finger goes in, and breaks off."}
      - {effect: turn_scene, tone: weird, label: "Giggling spores", text: "A puffball the size of a sheep goes off, and the spores make everything seem very funny."}
deeds:
  fight:
    cues: "fight*, fight with*, brawl with*, brawl, attack*, punch*, stab*, shoot*, shoot at*, tackle*, wrestle*, duel*, duel with*, ambush*, battle*, knock out*, shootout, firefight, gunfight, combat"
    moves: [get_violent, protective, avoid_danger]
    usual: get_violent
    role: person
    subject: "your opponent"
    rows:
      - {effect: harm, tone: mild, text: "{Subject} gets an elbow in, and your nose will never be quite the same."}
      - {effect: harm, tone: mild, text: "You skin your knuckles to the bone on something that {subject} is wearing."}
      - {effect: harm, tone: nasty, text: "{Subject} takes hold of you, and runs you head first into {cover}."}
      - {effect: harm, tone: nasty, text: "{Subject} has a second weapon, and you find out where it was kept."}
      - {effect: harm, tone: weird, text: "{Subject} bites you, apologises, and then bites you again."}
      - {effect: harm, tone: weird, text: "A tooth goes flying in the scrimmage, and turns out to be one of yours."}
      - {effect: turn_scene, tone: mild, label: "Cornered", text: "{Subject} backs you up against {thing}, with no room to swing."}
      - {effect: alarm, tone: mild, text: "{Subject} has a fine pair of lungs, and uses them."}
      - {effect: foe, tone: nasty, text: "{Subject} whistles, and {newcomer} comes running to make it two against one."}
      - {effect: ally, tone: nasty, text: "{Subject} goes for {ally} instead, as the softer target."}
      - {effect: debt, tone: weird, label: "A self-appointed rival", later: "Your self-appointed rival has tracked you down for the next round.", text: "{Subject} takes this for the start of a lifelong rivalry, and is thrilled."}
      - {effect: turn_scene, tone: weird, label: "A betting crowd", text: "A ring of onlookers forms, and somebody starts taking bets against you."}
  question:
    cues: "interrogate*, question*, threaten*, intimidate*, blackmail*, grill*, interrogation"
    moves: [talk_it_over, get_violent, look_around, dont_get_caught]
    spoken: true
    rows:
      - {effect: debt, tone: mild, label: "Telling questions", later: "Your questions have been repeated to security, who have worked out what you are after.", text: "{Subject} learns more from your questions than you meant to teach."}
      - {effect: turn_scene, tone: mild, label: "Floods of tears", text: "{Subject} starts to cry, and it is very hard to think."}
      - {effect: alarm, tone: nasty, text: "{Subject} has been pressing a panic button with one heel the whole time."}
      - {effect: foe, tone: nasty, text: "{Subject} is overdue somewhere, and {newcomer} comes looking."}
      - {effect: debt, tone: weird, label: "A devoted informant", later: "Your devoted informant turns up at the worst moment, shouting that they have remembered something else.", text: "{Subject} has never had so much attention, and resolves to follow you about."}
      - {effect: turn_scene, tone: weird, label: "An endless confession", text: "{Subject} starts confessing to things that you never asked about, from the age of six, and cannot be stopped."}
  bluff:
    cues: "bluff*, bluff past*, lie to*, deceive*, trick*, con*, fool*, pretend, impersonate, disguise, pose as, posing as, undercover, fake, forged"
    moves: [dont_get_caught, distraction, talk_it_over, cunning_ploy]
    spoken: true
    rows:
      - {effect: debt, tone: mild, label: "A story to be checked", later: "Head office has never heard of the person you claimed to be, and has sent someone to ask why.", text: "{Subject} makes a note to check your story with head office, after lunch."}
      - {effect: turn_scene, tone: mild, label: "Two stories at once", text: "You have given two different names by now, and must keep both going."}
      - {effect: alarm, tone: nasty, text: "The person you claim to be has just signed in at another door."}
      - {effect: turn_scene, tone: nasty, label: "An escort", text: "{Subject} insists on walking you there personally, and will not be shaken off."}
      - {effect: debt, tone: weird, label: "An old school friend", later: "Your supposed school friend has organised a reunion, here and now.", text: "{Subject} remembers you from school, fondly, and is going to tell everyone that you are here."}
      - {effect: turn_scene, tone: weird, label: "Mistaken for the expert", text: "Someone has been waiting all week for the person you claim to be, and has a list."}
  distract:
    cues: "distract*, lure*, taunt*, divert*, distraction, diversion, decoy"
    moves: [distraction, dont_get_caught, cunning_ploy]
    usual: distraction
    rows:
      - {effect: alarm, tone: mild, text: "The fuss carries a good deal further than you meant it to."}
      - {effect: turn_scene, tone: mild, label: "The centre of attention", text: "{Subject} is going to be watching you for the rest of the day."}
      - {effect: harm, tone: nasty, text: "{Subject} does not care for the performance, and throws something heavy."}
      - {effect: foe, tone: nasty, text: "{Newcomer} has seen this one before, and comes round behind you."}
      - {effect: alarm, tone: weird, text: "Somebody films your act, and it is going round the company network already."}
      - {effect: foe, tone: weird, text: "{Newcomer} does the same act at weekends, and considers this theft."}
  talk:
    cues: "talk to*, talk with*, negotiate with*, bargain with*, haggle with*, plead with*, argue with*, reason with*, flirt with*, grovel to*, trade with*, speak to*, convince*, persuade*, beg*, bribe*, ask*, seduce*, charm*, recruit*, build trust, negotiate, negotiation, bargain, haggle, plead, argue, grovel, parley"
    moves: [talk_it_over, distraction, dont_get_caught]
    usual: talk_it_over
    spoken: true
    rows:
      - {effect: debt, tone: mild, label: "A favour owed", later: "A message reaches you from someone you once had to ask for help. It is your turn, and it cannot wait.", text: "{Subject} will remember that you had to ask, and will bring it up."}
      - {effect: lose_shiny, tone: mild, text: "{Subject} charges for the time, in crystals, and has been counting since hello."}
      - {effect: turn_scene, tone: mild, label: "Offence taken", text: "You have used the wrong title throughout, and {subject} has gone very stiff."}
      - {effect: alarm, tone: nasty, text: "{Subject} will be repeating all this to MegaCorp, for the usual fee."}
      - {effect: foe, tone: nasty, text: "{Subject} was only keeping you talking until {newcomer} could get here."}
      - {effect: debt, tone: nasty, label: "A name let slip", later: "MegaCorp has the name that you let slip, and has used it to find you.", text: "{Subject} gets the name of someone you care about out of you, and writes it down."}
      - {effect: debt, tone: weird, label: "Accidentally engaged", later: "The family of your accidental betrothed has caught up with you, and wants to fix a date.", text: "By the customs that {subject} was raised in, you have just proposed."}
      - {effect: turn_scene, tone: weird, label: "The puppet", text: "{Subject} will from now on speak to you only through a glove puppet, which dislikes you."}
  steal:
    cues: "steal*, pinch*, swipe*, snatch*, nick*, smuggle*, pickpocket, pick pocket, rob, shoplift, theft, loot"
    moves: [dont_get_caught, slippery, avoid_danger]
    subject: "the prize"
    rows:
      - {effect: debt, tone: mild, label: "Soon to be missed", later: "The thing that you went after has been checked on, and the search has reached you.", text: "{Subject} will be wanted within the hour, and missed a minute later."}
      - {effect: turn_scene, tone: mild, label: "Jingling", text: "{Subject} is on a chain, and so are a great many other things that jingle."}
      - {effect: alarm, tone: nasty, text: "{Subject} has a tag on it, which starts calling home at the first touch."}
      - {effect: harm, tone: nasty, text: "Somebody has guarded {subject} with a spring and a row of fish hooks."}
      - {effect: debt, tone: weird, label: "A rival thief", later: "The thief whose job you spoiled has arrived to spoil yours.", text: "Another thief had been planning this for a month, and leaves you a very hurt note."}
      - {effect: lose_shiny, tone: weird, text: "While your hands are busy, somebody much better at this picks your own pocket."}
  sneak:
    cues: "sneak, creep, hide, tiptoe, slip past, slip by, infiltrate, eavesdrop, spy on, stealth, unnoticed, unseen"
    moves: [dont_get_caught, slippery, avoid_danger, look_around]
    usual: dont_get_caught
    rows:
      - {effect: turn_scene, tone: mild, label: "A squeaky boot", text: "One of your boots has started to squeak."}
      - {effect: debt, tone: mild, label: "A door left ajar", later: "Somebody has found the door that you left ajar, and has tried every one since.", text: "A door that you eased open does not quite shut again."}
      - {effect: turn_scene, tone: nasty, label: "Pinned in place", text: "{Npc} settles down for a long break, right beside your only way on."}
      - {effect: harm, tone: nasty, text: "Somebody stands on your hand, for a full minute, and you cannot make a sound."}
      - {effect: turn_scene, tone: weird, label: "A shared hiding place", text: "Your hiding place already has someone in it, who whispers that they were here first."}
      - {effect: alarm, tone: weird, text: "Your stomach growls so loudly that it is reported as a fault in the pipes."}
  chase:
    cues: "chase, flee, escape, run from, run away, outrun, pursue, pursuit, getaway, get away"
    moves: [slippery, avoid_danger, distraction]
    usual: slippery
    rows:
      - {effect: turn_scene, tone: mild, label: "Lost", text: "You take a wrong turning at speed, and no longer know where you are."}
      - {effect: alarm, tone: mild, text: "You leave a trail of overturned things that anyone could follow."}
      - {effect: harm, tone: nasty, text: "You look back at the wrong moment, and meet {thing} at a full run."}
      - {effect: foe, tone: nasty, text: "{Newcomer} knows a short cut, and is waiting at the end of it."}
      - {effect: turn_scene, tone: weird, label: "The fun run", text: "A company fun run joins the route, and you are swept along in the middle of it."}
      - {effect: alarm, tone: weird, text: "A speed camera clocks you, and sends the ticket to security."}
  force:
    cues: "pick lock, lockpick, crack safe, unlock*, pry*, pry open*, force open*, smash*, break down*, break open*, kick down*, kick in*, cut through*, blow up*, blow open*, breach*, demolish*, break into, break in"
    moves: [breaker, avoid_danger, dont_get_caught, cunning_ploy]
    usual: breaker
    role: barrier
    subject: "the barrier"
    rows:
      - {effect: alarm, tone: mild, text: "{Subject} lets out a shriek of metal that goes on for some time."}
      - {effect: debt, tone: mild, label: "Tool marks", later: "Your tool marks have been found and measured, and a guard is going round comparing.", text: "You leave marks on {subject} that no one could take for wear and tear."}
      - {effect: harm, tone: nasty, text: "A spring inside {subject} has waited years for this, and goes through your hand."}
      - {effect: turn_scene, tone: nasty, label: "Coming down", text: "{Subject} was holding up more than it seemed, and the rest starts to sag."}
      - {effect: alarm, tone: weird, text: "{Subject} is under warranty, and rings the maker to complain."}
      - {effect: turn_scene, tone: weird, label: "A disturbed nest", text: "Something has been nesting in {subject}, and all four hundred of it come out."}
  tinker:
    cues: "repair*, fix*, hotwire*, hot-wire*, rewire*, hack*, hack into*, defuse*, disarm*, disable*, sabotage*, reprogram*, tinker with*, tamper with*, build*, weld*, overload*, shut down*, jury-rig*"
    moves: [breaker, cunning_ploy, avoid_danger, dont_get_caught, look_around, meddle]
    role: thing
    subject: "the machinery"
    rows:
      - {effect: debt, tone: mild, label: "A part left over", later: "It is now plain what the leftover part was for, and MegaCorp has traced the result to you.", text: "A small part of {subject} is left over, and it looks important."}
      - {effect: alarm, tone: mild, text: "{Subject} reports an unapproved repair to its makers."}
      - {effect: harm, tone: nasty, text: "{Subject} still has a charge in it somewhere, and your thumb finds where."}
      - {effect: turn_scene, tone: nasty, label: "Ticking", text: "{Subject} starts to tick, which it was not doing before."}
      - {effect: turn_scene, tone: weird, label: "Showroom mode", text: "{Subject} switches to its showroom mode, with lights and a jingle."}
      - {effect: lose_item, tone: weird, text: "{Subject} draws in {item} as a spare part, and seems the better for it."}
  beast:
    cues: "tame*, lasso*, herd*, hunt*, saddle*, stampede, beast, creature, monster, animal"
    moves: [avoid_danger, cunning_ploy, talk_it_over, get_violent, dont_get_caught, distraction, slippery]
    subject: "the creature"
    rows:
      - {effect: debt, tone: mild, label: "Your scent is known", later: "The creature that took your scent has followed it here.", text: "{Subject} has your scent now, and a long memory."}
      - {effect: turn_scene, tone: mild, label: "Slimed", text: "{Subject} sneezes over you, and everything you hold is now slippery."}
      - {effect: harm, tone: nasty, text: "{Subject} rolls over, without malice, and you are underneath."}
      - {effect: foe, tone: nasty, text: "{Subject} is company property, and {newcomer} comes to see who is bothering it."}
      - {effect: debt, tone: weird, label: "Adopted", later: "The creature that adopted you arrives to carry you home by the scruff.", text: "{Subject} decides that you are its young, and will not be told otherwise."}
      - {effect: lose_item, tone: weird, text: "{Subject} swallows {item}, and looks to you for more."}
  heal:
    cues: "heal*, bandage*, revive*, operate on*, surgery on*, patch up*, stitch*, cure*, resuscitate*, first aid, surgery"
    moves: [avoid_danger, cunning_ploy, protective]
    subject: "your patient"
    rows:
      - {effect: turn_scene, tone: mild, label: "Held fast", text: "{Subject} has hold of your wrist, and is not going to let go."}
      - {effect: lose_shiny, tone: mild, text: "The only clean dressings are in a dispenser, and it takes crystals."}
      - {effect: alarm, tone: nasty, text: "{Subject} screams, once, and it carries."}
      - {effect: debt, tone: nasty, label: "A woken implant", later: "The implant that you woke has been sending your whereabouts ever since.", text: "You find a company implant in {subject}, and it has just noticed the daylight."}
      - {effect: turn_scene, tone: weird, label: "A singing patient", text: "The painkiller takes {subject} strangely, and the singing starts."}
  search:
    cues: "search, investigate, rummage, ransack, examine, inspect, scavenge, look for, hunt for, look around, snoop"
    moves: [look_around, dont_get_caught]
    usual: look_around
    rows:
      - {effect: debt, tone: mild, label: "Things out of place", later: "The owner has noticed what you moved, and has described you to security from that alone.", text: "You cannot get it all back the way it was, and the owner is a tidy person."}
      - {effect: turn_scene, tone: mild, label: "Short of time", text: "It takes far longer than you thought, and now you must hurry."}
      - {effect: harm, tone: nasty, text: "You put your hand into a dark corner, and something has been left there for people who do."}
      - {effect: foe, tone: nasty, text: "{Newcomer} has come to search the same place, and does not care to share."}
      - {effect: alarm, tone: weird, text: "You turn up a musical greetings card, which cannot be made to stop."}
      - {effect: debt, tone: weird, label: "Being watched", later: "Whoever keeps the file on you has come to bring it up to date.", text: "You come across a file on yourself, and the last entry is this morning’s."}
  occasion:
    cues: "funeral, wedding, ceremony, ritual, speech, rally, sermon, memorial, performance, sing, recite, audition"
    moves: [talk_it_over, distraction, cunning_ploy, dont_get_caught]
    spoken: true
    rows:
      - {effect: turn_scene, tone: mild, label: "A heckler", text: "Somebody has been drinking since dawn, and stands up to say a few words."}
      - {effect: debt, tone: mild, label: "A name left out", later: "The one whose name you left out has been nursing it, and picks now to have it out with you.", text: "You leave out one name that should have been said, and its owner notices."}
      - {effect: alarm, tone: nasty, text: "One face in the gathering belongs to nobody’s side, and slips away to make a call."}
      - {effect: turn_scene, tone: nasty, label: "An old feud", text: "An old feud picks this moment to start again, with you in the middle."}
      - {effect: alarm, tone: weird, text: "A MegaCorp drone arrives to announce that the occasion has a sponsor."}
      - {effect: debt, tone: weird, label: "Three disciples", later: "Your disciples have found you, and have brought a drum.", text: "A small coincidence is taken for a sign, and three people now think that you are a prophet."}
lexicon:
  person: "host guest landlord guard sentry soldier officer captain sergeant warden warder jailer clerk foreman manager supervisor boss executive director chairman ceo secretary receptionist scientist doctor nurse technician engineer mechanic driver pilot merchant trader shopkeeper bartender cook chef janitor inspector auditor accountant lawyer intern mercenary sniper hunter bouncer spy informant smuggler miner worker priest elder mayor judge watchman bodyguard overseer commander bandit conductor"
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
answers:
  dangerous:
    - "{Thing} is held up by one bolt, and the bolt is tired."
    - "A trip wire runs from {cover} to {way}, at shin height."
    - "The safe-looking ground beside {hazard} is only a crust."
    - "A lens above {way} sweeps the place twice a minute."
  valuable:
    - "A pouch of crystals has been taped to the back of {thing}."
    - "Somebody’s rainy-day savings are tucked under {cover}."
    - "One fitting on {thing} is real crystal, and only finger-tight."
    - "A company pass lies close to {hazard}, where nobody has cared to fetch it."
  recent:
    - "Something heavy was dragged from {thing} to {way}, not an hour ago."
    - "Somebody waited behind {cover} for a long time, and left in a hurry without their sandwich."
    - "There was a struggle beside {hazard}. Two sets of prints go up to it, and one comes away."
    - "The place has been searched already, by someone in company boots."
  hidden:
    - "There is a crawlway behind {cover}, and it goes in the right direction."
    - "{Thing} has a false bottom, with room for someone small."
    - "A union mark is scratched beside {way}, with an arrow to a safe place."
    - "A listening device has been pushed into {cover}, and it is not one of MegaCorp’s."
backfires:
  - {effect: lose_shiny, text: "{Subject} turns out to run on crystals, and gets through yours in one gulp."}
  - {effect: next_alarm, text: "{Subject} wakes for just long enough to register itself with MegaCorp."}
  - {effect: notoriety, text: "{Subject} leaves by the air shaft, and comes down in the company car park with your name on it."}
  - {effect: lose_item, text: "{Subject} becomes very magnetic, takes {item}, and folds up small."}
  - {effect: wound, text: "{Subject} goes off while you are looking into it to see why it has not."}
  - {effect: extraction, text: "{Subject} bores straight down, and opens a rich seam for the company to find."}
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
