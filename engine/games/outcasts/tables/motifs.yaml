# What a one-word Prompt means. A Prompt goes to the motif whose words are nearest to it in meaning.
# Without the meaning model only listed words match. The first ten of each are suggested as Prompts.
# It may be any part of speech, so every telling mentions it and none inflects it.
# Both criticals and `attention` bring in the motif's `threat`, because any of them can lead to its `returns`.
- id: sticky
  words: [goo, glue, slime, ooze, tar, syrup, honey, jelly, treacle, gunk, sticky, gum, sludge, mud,
    grease, paste, wax, oil, slippery, splat, goop, gloop, glop, blob, mucus, snot, phlegm, spit,
    saliva, drool, jam, marmalade, caramel, toffee, molasses, resin, sap, tape, adhesive, stuck, gooey,
    slimy, greasy, muck, clay, putty, lard, butter, swamp, bog, slurry, slick, squish, squelch]
  criticals:
    - "Your heel goes through the lid of a buried drum marked “{word}”, and forty years of pressure find the hole. Warm grey glue fountains over {thing}, webs {way} and starts creeping towards the nearest body heat."
    - "Something drips on you from a company pipe that promises “{Word}: now with extra cling”. Then the seam splits from end to end, and a slow, gulping wave takes {cover} and comes on for your ankles."
  threat: "the creeping glue"
  returns: ["Your next step comes up with a long wet string attached. The glue has caught up.", "A grey blob squeezes out of a crack ahead and spreads itself just where you need to stand."]
  lessons: ["Test it before you touch it", "I can wriggle out of anything", "Keep your feet moving"]
  psi:
    - "The thought “{word}” wells out of you, thick and golden. It pours over {obstacle} and sets in a smooth amber hump that you can stroll across."
    - "One slow word, “{word}”, and the edges of {obstacle} begin to run. The whole problem slides aside like warm toffee and sticks there."
  psi_trait: "Ropes of warm glue"
  place: "the Glue Springs"
  discovery: "Following a pipe stencilled “{word}”, the scouts find the Glue Springs and leave three boots there. They bring back a pot of everlasting glue, with a scout attached."
  resource: "pot of everlasting glue"
  opportunity: "A tanker of something called “{word}” has burst across a company road. The patrol that went to look is still stuck to it, so nobody is on their beat."
  attention: "A scout pokes a puddle of glue beside a sign reading “{word}”, and it pokes back. It has been creeping along their trail ever since."

- id: song
  words: [karaoke, opera, bagpipes, trumpet, choir, yodel, jazz, whistle, echo, drum, song, music, sing,
    noise, loud, guitar, scream, piano, bell, radio, singing, melody, tune, band, concert, orchestra,
    violin, banjo, harmonica, accordion, kazoo, tuba, flute, saxophone, horn, gong, speaker, microphone,
    shout, yell, screech, squeak, squeal, hum, sound, noisy, rhythm, anthem, chant, jingle, polka, clang]
  criticals:
    - "A mislaid morale drone wakes behind {cover}, booms “It's {word} night!” and thrusts a microphone at you. The backing track shakes grit from {thing}, and your every breath goes out over it at stadium volume."
    - "You jog a dusty singalong drone, and it launches into the company's forgotten hit, “{Word} (All Shift Long)”. Speakers join in from farther and farther off, and the chorus has been updated to include where you are."
  threat: "the singalong drone"
  returns: ["Four familiar bars strike up behind you. The singalong drone has found you in time for the second verse.", "“Once more, with feeling!” cries the drone, and turns its microphone on your footsteps."]
  lessons: ["Move when the noise covers you", "I can work any crowd", "Listen before you leap"]
  psi:
    - "“{Word}” rings out of your skull in eight-part harmony. The top note shakes {obstacle} clean out of your path and hangs there, solid enough to walk on."
    - "Everything that can hum takes up the same refrain: “{word}”. The beat gets into {obstacle} and carries the whole difficulty off in a conga."
  psi_trait: "A chord that never fades"
  place: "the Singing Pipes"
  discovery: "A far-off sound like “{word}” leads the scouts to the Singing Pipes, where the wind plays a dead refinery. Wedged in the smallest is a shattering tuning fork."
  resource: "shattering tuning fork"
  opportunity: "Security is rehearsing “{Word}: The Musical” for the chairman's visit. During the big number, nobody could hear a wall come down."
  attention: "One scout hums a few bars of “{Word}”, and a singalong drone joins in from over the hill. It is following them home for the chorus."

- id: paperwork
  words: [paperwork, meeting, memo, contract, homework, queue, library, exam, manager, stamp, form,
    bureaucracy, office, boss, book, letter, school, paper, pencil, job, forms, document, file, folder,
    report, audit, permit, licence, license, clipboard, stapler, desk, clerk, secretary, intern,
    supervisor, foreman, promotion, overtime, appraisal, inspection, inspector, policy, signature,
    receipt, synergy, corporate, management, training, teacher, printer, admin, redundancy, fired]
  criticals:
    - "A filing robot unfolds from behind {cover} and asks for your permit under the heading “{word}”. When none appears it starts printing the application, and by page nine hundred the drifts have choked {way}."
    - "You tread on a lost dispatch case, which opens an inquiry titled “Re: {Word}”. Forms burst out in triplicate and plaster themselves over everything, and a filing robot climbs out after them, bleeping for your signature."
  threat: "the filing robot"
  returns: ["The filing robot trundles into your path. You missed a box on page six.", "A pink form slaps over your eyes, followed by the yellow copy and the blue."]
  lessons: ["Always read the small print", "Look busy and carry paper", "Every system has a loophole"]
  psi:
    - "A rubber stamp the size of a lorry comes down out of nowhere, printing “{word}” across {obstacle}. The matter is now closed, flat and easy to walk over."
    - "Your mind files {obstacle} under “{word}”. A vast drawer slides out of thin air, takes delivery and shuts for ever."
  psi_trait: "Drifts of approved forms"
  place: "the Dead Letter Vault"
  discovery: "An index card headed “{word}” sends the scouts to the Dead Letter Vault, where every complaint ever made lies unopened. On the desk is a director's approval stamp."
  resource: "director's approval stamp"
  opportunity: "Every supervisor has been called to an all-day meeting with one item on the agenda: “{word}”. Until it ends, anything on headed paper is an order."
  attention: "The scouts sign a visitors' book as “{Word}”. A filing robot has noticed that they never signed out, and has set off after them with the book."

- id: fire
  words: [fire, lava, smoke, inferno, volcano, dragon, barbecue, candle, furnace, blaze, flame, burn,
    hot, ash, melt, spark, heat, scorch, desert, flames, burning, embers, coal, charcoal, fuel, petrol,
    gasoline, napalm, flamethrower, bonfire, campfire, wildfire, magma, molten, boil, boiling, steam,
    oven, stove, matches, lighter, ignite, combustion, arson, overheat, meltdown, sparks, soot, chimney,
    phoenix]
  criticals:
    - "One spark skips away and finds a leaking fuel can, brand name {Word}. Fire runs up {thing}, leaps to {cover} and then, against the draught, turns towards you."
    - "The ground splits along an old burning seam, the one that miners nicknamed “{word}”. Flames stand up in a row as tall as a Grunt, and the smoke shows the whole district where to look."
  threat: "the spreading blaze"
  returns: ["Smoke curls past your shoulder. The blaze has taken a short cut and is now in front of you as well.", "An ember that has been riding in your collar hops off and gets to work."]
  lessons: ["Know where the exits are", "I keep cool under heat", "Small sparks start big trouble"]
  psi:
    - "“{Word}” writes itself in the air in white flame. When the glare fades, {obstacle} has given way to a path of warm black glass."
    - "The idea of “{word}” catches behind your eyes and gets out. A bull made of fire tosses {obstacle} over the horizon and lies down to smoulder."
  psi_trait: "Flames that obey you"
  place: "the Ember Galleries"
  discovery: "Behind a scorched hatch chalked “{word}” lie the Ember Galleries, warm enough to dry every sock in the tunnels. The scouts come home with an undying coal."
  resource: "undying coal"
  opportunity: "A fire drill, code name {Word}, will put a whole company shift in the car park. The doors unlock by themselves, and the head count takes an hour."
  attention: "The scouts light a stove with a leaflet headed “{word}”, and the flame will not go out. It is now a blaze, and it is following their footprints."

- id: cold
  words: [ice, snow, blizzard, avalanche, penguin, glacier, icicle, snowman, frost, fridge, cold,
    freeze, winter, chill, arctic, frozen, sleet, shiver, freezing, freezer, icy, frosty, frostbite,
    hypothermia, iceberg, igloo, tundra, polar, snowball, snowflake, slush, cool, chilly, coolant,
    cryogenic, nitrogen, ski, sledge, skates, yeti, walrus, icecream, sorbet, numb, brittle, antarctic,
    mittens]
  criticals:
    - "A coolant flask tips out from behind {thing} and cracks across its label, which says “{word}”. Frost races outward with a noise like tearing cloth, and every surface between you and {way} turns to polished ice."
    - "You knock the pin from an abandoned climate machine with its dial stuck at “{word}”. Winter arrives all at once, burying {cover} in snow that keeps a perfect record of your footprints."
  threat: "the hunting frost"
  returns: ["Your breath turns white. Ferns of frost race past your feet and glaze everything ahead.", "The cold finds you again, and your teeth start chattering like a dropped tray."]
  lessons: ["Freeze, and they look past you", "Watch your footing", "A cool head lasts longer"]
  psi:
    - "“{Word}” leaves you as a puff of white breath. It locks {obstacle} inside a small glacier, with steps cut neatly over the top."
    - "A single snowflake lands on {obstacle}, with “{word}” in tiny letters on each arm. The other nine tonnes follow, and you have a smooth white slope to the far side."
  psi_trait: "Sheets of blue ice"
  place: "the Last Glacier"
  discovery: "A map square marked only “{word}” turns out to hold the Last Glacier, hiding underground. The scouts chip out a shard of never-melting ice."
  resource: "shard of never-melting ice"
  opportunity: "To save on heating, the company has begun Initiative {Word}. The cameras have iced over and the guards will not leave their one radiator."
  attention: "The scouts open a freezer labelled “{word}” and forget to shut it. The frost got out, and a white line is creeping along their trail."

- id: water
  words: [flood, shark, octopus, tsunami, pirate, whale, bubble, crab, tentacle, leak, water, ocean,
    wave, river, wet, fish, swim, drown, boat, beach, sea, lake, pond, pool, puddle, splash, drip, soak,
    soaked, tide, whirlpool, waterfall, fountain, hose, sprinkler, pipe, plumbing, drain, dam, ship,
    submarine, anchor, squid, kraken, eel, jellyfish, piranha, lobster, dolphin, mermaid, seaweed,
    bubbles]
  criticals:
    - "A valve tagged “{word}” shears off, and the sea that MegaCorp drained turns out to have been kept just here. Black water thunders in through {way}, and something long comes in with it."
    - "A crack zips across the ground and spits out an old harbour buoy with “{word}” on its side. The tide is right behind it, lifting {thing} and swinging it round like a battering ram."
  threat: "the rising flood"
  returns: ["Cold water slides over your feet, and then your knees. The flood has found its level, which is wherever you are.", "A wave slaps in from behind, and something in it takes a turn round your ankle."]
  lessons: ["Go with the current", "Take a deep breath first", "Everything leaks somewhere"]
  psi:
    - "The lost ocean hears “{word}” and comes when it is called. One green wave sweeps over {obstacle} and sets you down beyond, perfectly dry."
    - "A bubble leaves your forehead with “{word}” wobbling inside. It pops into a whirlpool, and {obstacle} goes round three times and down."
  psi_trait: "A waist-deep friendly tide"
  place: "the Hidden Sea"
  discovery: "Under the wreck of a trawler named {Word}, the scouts find the Hidden Sea, clean and full of fish. They bring back a tidal conch with one great wave inside."
  resource: "tidal conch"
  opportunity: "The company is draining a main for Operation {Word}. For one night there is a dry pipe, tall enough to walk in, under all of its fences."
  attention: "The scouts lift a sluice marked “{word}” to see what is behind it. A flood is, and it is taking every turning that they took."

- id: insects
  words: [bees, spider, ants, wasp, cockroach, scorpion, locust, snail, maggot, moth, insect, swarm,
    beetle, bug, worm, mosquito, hive, butterfly, crawl, cobweb, bee, ant, spiders, bugs, insects,
    hornet, termite, flea, lice, tick, fly, flies, gnat, midge, centipede, caterpillar, slug, leech,
    larva, grub, parasite, web, sting, buzz, infestation, grasshopper, mantis, firefly, ladybird, cocoon]
  criticals:
    - "The papery lump behind {cover} has a lab tag on it reading “Batch 9: {word}”, and now it has a hole in it too. Ten thousand legs pour out, and every feeler swings round to you."
    - "The ground crunches, sags and begins to seethe. A swarm bred for advertising boils up over {thing}, spells “{word}” in the air and dives at its only customer."
  threat: "the swarm"
  returns: ["One scout lands on your nose and does a little dance. The rest of the swarm is seconds behind.", "The buzzing is back, and everything that you need to touch is crawling."]
  lessons: ["Never poke the nest", "Small things get in anywhere", "Hold still and let it pass"]
  psi:
    - "Every small crawling thing for a mile receives the same order: “{word}”. They close over {obstacle} like a glittering rug, and when they part the way is clear."
    - "Silk spins out of nothing, weaving “{word}” over and over round {obstacle}. What hatches a moment later is a cloud of moths and no trouble to anyone."
  psi_trait: "An obedient swarm"
  place: "the Humming Mounds"
  discovery: "A line of ants carrying a label that reads “{word}” leads the scouts to the Humming Mounds. The queen lets them leave with a swarm whistle."
  resource: "swarm whistle"
  opportunity: "A pest that the memos call “{word}” is eating the company's wiring. Anyone who turns up in a mask with a spray can is being waved straight in."
  attention: "The scouts take a rest on a mound flagged “{word}”. The swarm that lived in it is now marching the way they went, in a column a mile long."

- id: beasts
  words: [goat, badger, dinosaur, stampede, wolf, bear, monkey, snake, cow, rabbit, animal, beast, dog,
    cat, monster, lion, horse, rat, pig, frog, rats, mouse, mice, puppy, kitten, dogs, cats, tiger, fox,
    squirrel, hamster, weasel, ferret, otter, raccoon, llama, camel, donkey, sheep, bull, gorilla,
    crocodile, alligator, lizard, toad, turtle, hedgehog, mole, kangaroo, hippo, rhino, bite, claws, fur]
  criticals:
    - "A company crate lies forgotten behind {cover}, stencilled “Project {Word}”, and you have just sprung the latch. The lab's idea of what that means has six legs and weighs a tonne, and it has not been fed."
    - "Something that you took for part of the scenery yawns and stands up. The tag on its snapped collar says “{word}”, and it flattens {thing} just by turning round to get your scent."
  threat: "the escaped beast"
  returns: ["Hot breath parts the air behind you. The beast has tracked you here and wants to play, or to eat.", "The beast has got here first and is lying exactly where you need to be, with one eye open."]
  lessons: ["Never show them fear", "Stay downwind", "Everything is hungry for something"]
  psi:
    - "Something huge and shaggy pads out of your mind, answering to “{word}”. It picks up {obstacle} like a slipper and trots off to find a good place for burying."
    - "The call goes out, “{word}”, and every herd that ever grazed this planet answers. When the hooves have passed, {obstacle} has been trodden into a good wide road."
  psi_trait: "A huge loyal phantom beast"
  place: "the Last Waterhole"
  discovery: "Trailing an animal with “{word}” on its ear tag, the scouts reach the Last Waterhole, where the extinct are doing nicely. A burrowing pup follows them home."
  resource: "burrowing pup"
  opportunity: "A director's pet, who answers to “{Word}”, has gone missing. Half of security is out in the wasteland shaking a biscuit tin."
  attention: "The scouts share their lunch with something small, whose collar says “{word}”. Its mother has broken out of the lab and picked up their trail."

- id: birds
  words: [goose, chicken, duck, pigeon, flamingo, seagull, owl, parrot, egg, feather, bird, wings, crow,
    eagle, nest, flock, bat, beak, turkey, birds, geese, hen, rooster, chick, swan, raven, hawk, falcon,
    vulture, ostrich, emu, peacock, pelican, sparrow, robin, magpie, canary, dove, woodpecker, toucan,
    dodo, bats, talon, peck, quack, honk, squawk, cluck, flap, eggs, feathers]
  criticals:
    - "An egg topples from behind {thing} and breaks, and a great many heads come out from under a great many wings. The flock was raised on company radio, and it mobs you screaming its one word: “{word}!”"
    - "A bird as tall as a door stalks in through {way}, wearing a leg ring stamped “{word}”. You are standing in its nest, and its honk brings the rest of the family."
  threat: "the furious flock"
  returns: ["A single feather drifts down in front of you. Then the honking starts.", "The flock settles all round you, shuffles its feet and begins screaming “{word}” at the top of its voice."]
  lessons: ["Always look up", "Make yourself look bigger", "Know when to take flight"]
  psi:
    - "“{Word}” hatches in your mind and comes out as ten thousand wings. They lift {obstacle} away like a tablecloth and leave the going easy."
    - "A shadow forty metres wide answers to the name “{word}”. The talons come down once, and {obstacle} is off to feed somebody's chicks."
  psi_trait: "A blizzard of feathers"
  place: "the Chimney Roost"
  discovery: "A bird that keeps saying “{word}” leads the scouts up to the Chimney Roost, with a view of every company road. From the moult they stitch a gliding cloak."
  resource: "gliding cloak"
  opportunity: "A protected flock is nesting on the company's radar, logged as Incident {Word}. Until the eggs hatch, everything on the screens looks like a goose."
  attention: "A bird overheard the scouts' password, which was “{word}”. The whole flock now circles above them wherever they go, shouting it."

- id: plants
  words: [cactus, jungle, vine, thorn, nettle, rose, forest, seed, garden, flower, plant, tree, root,
    grass, leaf, weed, grow, wood, farm, trees, vines, plants, flowers, roots, leaves, branch, bush,
    hedge, ivy, bramble, fern, bamboo, oak, pine, willow, daisy, tulip, sunflower, dandelion, orchid,
    pollen, petal, blossom, sprout, harvest, crop, hay, straw, nature, overgrown, acorn]
  criticals:
    - "You burst a sachet of company seed, variety “{Word}”, guaranteed to green a planet by teatime. Thorny stems heave {thing} off the ground, knit themselves across {way} and feel about for something to climb."
    - "A root that has waited thirty years for a drop of sweat gets one of yours. It comes up as thick as a train, with a nursery label reading “{word}”, and all its flowers turn to follow you."
  threat: "the strangling creeper"
  returns: ["A green shoot pops up between your feet, puts out two leaves and grabs you.", "The creeper has been busy here. It hangs across everything, in bud and twitching."]
  lessons: ["Bend, and you will not break", "There is always a crack", "Patience gets through stone"]
  psi:
    - "You plant one thought, “{word}”, and a century of spring happens at once. A great tree carries {obstacle} up out of sight and lays a root for you to walk along."
    - "The dead forest remembers itself. Green pours over {obstacle} and leaves a mossy path, with “{word}” picked out in daisies."
  psi_trait: "A sudden thicket"
  place: "the Sunken Orchard"
  discovery: "A seed packet marked “{word}” blows out of a crack, and below it the scouts find the Sunken Orchard in full leaf. They take a cutting of grappling vine."
  resource: "grappling vine"
  opportunity: "For its green campaign, “{Word} for Tomorrow”, MegaCorp is trucking in a thousand plastic trees. They are hollow, and nobody is checking inside."
  attention: "A scout picks a flower from a plot labelled “{word}”. The rest of the creeper has pulled up its roots and is coming to get it back."

- id: fungus
  words: [mushroom, mould, spore, toadstool, truffle, yeast, compost, moss, rust, mildew, fungus, rot,
    decay, lichen, damp, fuzzy, fungi, fungal, mushrooms, spores, mold, mouldy, moldy, rotten, rotting,
    rusty, corrosion, corrode, ferment, stale, spoiled, musty, algae, mycelium, puffball, blight,
    wither, decompose, fester, mulch, humid, soggy, tarnish, crumble, expired, scum, fuzz]
  criticals:
    - "You put your weight on a puffball the size of a sofa, staked with a sample flag that says “{word}”. It sighs out a yellow cloud, and {thing} is wearing a fur of glowing mould before the sigh has ended."
    - "A culture dish cracks underfoot, and Strain {Word} tastes freedom. Toadstools thump up all round {way}, each one taller than the last and puffing spores at anything that moves."
  threat: "the galloping mould"
  returns: ["Small bright mushrooms are coming up in your footprints, all the way to where you stand.", "The mould has bloomed here too. Whatever you take hold of turns soft and goes puff."]
  lessons: ["Find the rotten spot", "I do well in the dark", "Everything is connected underneath"]
  psi:
    - "The threads under the ground pass “{word}” along and agree. A colossal mushroom shoulders {obstacle} out of the world and offers you its cap as a bridge."
    - "One spore drifts from you, carrying the notion “{word}”. It furs {obstacle} over in a second, leaving a soft, snoring bank of moss to step across."
  psi_trait: "Bouncy glowing toadstools"
  place: "the Spore Cellars"
  discovery: "Mould has spelled something like “{word}” on a hatch, and under it are the Spore Cellars, with food for a year. The scouts pick a sleeping puffball very gently."
  resource: "sleeping puffball"
  opportunity: "A rot listed as “{word}” has got into the company's cheap new fencing. The posts look fine and are as soft as cake."
  attention: "The scouts cut through a bed of mould roped off as “{word}”. It is all one creature, and it is coming up a little nearer home each morning."

- id: food
  words: [cheese, banana, cake, pizza, soup, custard, sausage, noodles, pickle, pie, food, sandwich,
    bread, potato, chocolate, hungry, eat, fruit, spicy, kitchen, spaghetti, pasta, burger, taco, bacon,
    ham, beans, rice, toast, pancake, waffle, biscuit, cookie, doughnut, donut, muffin, pudding, candy,
    sugar, salt, pepper, mustard, ketchup, gravy, apple, orange, lemon, pineapple, tomato, onion,
    carrot, cabbage, lunch, dinner, breakfast, snack, meat, curry]
  criticals:
    - "A lost ration machine coughs awake behind {cover}, announces that today's special is “{word}” and sets the portions to nine thousand. Its best guess comes out hot and knee-deep, and the smell calls everything hungry for miles."
    - "You split a pallet of dried canteen mix, {Word} Flavour, just where the ground is wet. It rises like a monstrous loaf, swallows {thing} and keeps on swelling towards {way}."
  threat: "the endless dinner"
  returns: ["“Seconds!” trills a voice, and a steaming tide of canteen special slops across your path.", "You still smell of dinner. Small hungry things arrive from all sides and get under your feet."]
  lessons: ["Everyone stops for lunch", "Never bite off too much", "Use whatever is in the cupboard"]
  psi:
    - "Your mind writes “{word}” on the menu, and the world does its best. Pastry closes over {obstacle}, bakes golden and bears your weight nicely."
    - "A hunger the size of a moon wakes at the thought “{word}”. There is one gulp, and {obstacle} has been replaced by a clear path and some crumbs."
  psi_trait: "A banquet underfoot"
  place: "the Buried Larder"
  discovery: "A trail of tins labelled “{word}” ends at the Buried Larder, stocked for a war that ended early. Pride of the haul is an irresistible self-heating pie."
  resource: "irresistible self-heating pie"
  opportunity: "The canteens served {Word} Surprise last night, and a third of the guards are lying very still. Agency cooks are being hired with no questions asked."
  attention: "A hungry scout orders “{word}” from a stray ration machine and leaves before the end. It has eight thousand courses still to serve, and it delivers."

- id: drink
  words: [coffee, tea, lemonade, whisky, cocktail, hangover, milk, fizzy, beer, wine, drink, juice,
    drunk, bottle, thirsty, soda, cup, pub, vodka, rum, gin, brandy, whiskey, cider, ale, champagne,
    booze, alcohol, liquor, moonshine, tipsy, espresso, latte, caffeine, cocoa, cola, smoothie,
    milkshake, teapot, mug, flask, keg, barrel, spill, sip, gulp, thirst, bar, brew]
  criticals:
    - "You jolt a robot trolley loaded with {Word} Fizz, the staff drink withdrawn after the incident, and it has been shaken for years. It takes off through {cover} on a column of froth, and the fumes alone set the whole place swaying."
    - "A runaway refreshment trolley bursts through {way} crying “{Word}, anyone?” from every spout. It hoses the ground with something scalding and brown, and it will not rest until you have been served."
  threat: "the refreshment trolley"
  returns: ["Cups rattle in the distance, then much nearer. The trolley rams your shins and starts to pour.", "The trolley skids up, ringing its bell, and floods your footing with a free refill."]
  lessons: ["Keep a clear head", "People talk over a cup", "Steady hands spill nothing"]
  psi:
    - "Your mind pulls a cork, vintage “{word}”. A foaming river bears {obstacle} away like an olive and floats you on in style."
    - "“{Word}” drops into the world like a sugar lump and gets a stir. With a long fizz, {obstacle} dissolves out of your way."
  psi_trait: "A fountain of heady froth"
  place: "the Smugglers' Still"
  discovery: "The scouts knock on a barrel, try “{word}” and are let into the Smugglers' Still. They return two days later with a flask of liquid courage."
  resource: "flask of liquid courage"
  opportunity: "The night watch runs on a brew called {Word}, and the delivery has not come. By three in the morning they will all be face down."
  attention: "A scout swipes a can of {Word} from a parked refreshment trolley. It has let off its brake and is rattling after them with a refill."

- id: light
  words: [laser, spotlight, neon, dazzle, sun, camera, famous, flash, sparkle, torch, light, bright,
    glow, lamp, shine, beam, glare, dawn, lights, sunlight, sunshine, sunrise, sunset, daylight, bulb,
    lantern, flashlight, searchlight, floodlight, lighthouse, beacon, flare, strobe, flicker, shimmer,
    gleam, shiny, glowing, radiant, prism, photo, selfie, paparazzi, celebrity, fame, exposed, seen,
    spotted]
  criticals:
    - "An advertising drone mistakes you for the product and lights up “{word}” over your head in letters three metres high. There is not a shadow left anywhere, even behind {cover}, and the arrow moves when you do."
    - "You kick over a mining flare, grade “{word}”, made to be seen from orbit. It hops up, hovers and fixes its beam on you, and {hazard} disappears in the glare."
  threat: "the following spotlight"
  returns: ["With a clunk, the spotlight finds you again. It has added a pink filter.", "White glare swings into your eyes just when you most need them."]
  lessons: ["Stay out of the spotlight", "Dazzle them, then move", "Look at what isn't lit"]
  psi:
    - "A small sun rises behind your eyes, and its name is “{word}”. It bleaches {obstacle} away to a faint outline and lays a sunbeam for you to walk on."
    - "“{Word}” flashes once, brighter than anything has a right to. You are on the far side of {obstacle} at the speed of light, and only an afterimage is left to object."
  psi_trait: "A small tame sun"
  place: "the Lantern Grotto"
  discovery: "A lamp far off keeps blinking “{word}” in miners' code. It marks the Lantern Grotto, where crystals store up noon, and the scouts pocket a daylight prism."
  resource: "daylight prism"
  opportunity: "The company's new illuminated slogan, “{Word}!”, shines straight into its own watchtowers. From dusk, the sentries cannot see a thing."
  attention: "The scouts stroll under a sign reading “{word}” and trip its spotlight. The lamp has left its pole so as to keep them in view."

- id: darkness
  words: [shadow, blackout, eclipse, void, maze, midnight, invisible, silence, gloom, vanish, darkness,
    dark, night, black, blind, lost, nothing, empty, shadows, abyss, oblivion, dusk, twilight, dim,
    murky, shade, gloomy, unseen, disappear, gone, missing, hollow, blank, quiet, silent, mute, deaf,
    blindfold, labyrinth, cellar, basement, dungeon, nowhere, nocturnal, grey, gray, bleak, absence]
  criticals:
    - "A canister of military night, code name {Word}, cracks open against {thing}. Blackness pours out and drinks every light, and {hazard} is no longer where you remember it."
    - "Your shadow snags on an old company experiment labelled “{word}” and tears loose. It swells until it has swallowed {cover} and {way}, and something inside it begins to pace."
  threat: "the hungry dark"
  returns: ["The light behind you goes out, a piece at a time. Then the light in front.", "The dark seeps up round your waist like ink, and you lose sight of your own hands."]
  lessons: ["Trust your ears", "Count your steps", "Shadows are on my side"]
  psi:
    - "Every shadow in the place hears “{word}” and stands up. They fold {obstacle} away between them and hold the gap open for you."
    - "The world blinks, and in the blackness there is only “{word}”. When it opens its eyes again, it has forgotten to put {obstacle} back."
  psi_trait: "Shadows thick as curtains"
  place: "the Unlit Mile"
  discovery: "By touch alone, the scouts read “{word}” on a wall and enter the Unlit Mile, where no scanner works. They fill a jar of midnight and feel their way home."
  resource: "jar of midnight"
  opportunity: "Under Economy Plan {Word}, the company's floodlights now go off for twenty minutes in every hour. The scouts have the timetable."
  attention: "Five scouts went down a shaft marked “{word}”, and six shadows came up. The extra one is following them, and it eats lamplight."

- id: electricity
  words: [lightning, static, battery, voltage, zap, radiation, nuclear, generator, surge, shock,
    electricity, wire, power, energy, plug, cable, charge, circuit, electric, electrical, electrocute,
    electrified, volt, current, wires, wiring, cables, fuse, socket, switch, transformer, dynamo,
    reactor, plasma, atomic, uranium, radioactive, overload, taser, tesla, arc, jolt, crackle,
    capacitor, outage, pylon, emp, feedback]
  criticals:
    - "You snag a buried cable just beside the tag that says “Danger: {word}”. It rears up spitting, and a ball of lightning drops off the end, bounces off {thing} and takes a liking to you."
    - "A dumped battery, the {Word} Max, lets go of ten years' charge at once. Blue arcs fence off {way}, and a ball of lightning floats out, drawn to the static that now crackles at your every step."
  threat: "the ball lightning"
  returns: ["Everything loose on you stands on end. The ball lightning bobs up, fizzing like an old friend.", "A fat spark leaps from your finger with a crack, and the lightning comes to see who called."]
  lessons: ["Follow the wire", "Find the off switch first", "Stay grounded"]
  psi:
    - "“{Word}” jumps the gap between your mind and {obstacle} at nine million volts. What remains is a clear run and a smell of toast."
    - "Every spark for miles comes to the call of “{word}”. They seize {obstacle} in a crackling fist and throw you a bridge of lightning."
  psi_trait: "Tame arcs of lightning"
  place: "the Forgotten Substation"
  discovery: "A cable tagged “{word}” leads to the Forgotten Substation, still live and on nobody's bill. The scouts unclip a bottled thunderbolt."
  resource: "bottled thunderbolt"
  opportunity: "Three electric fences and a camera grid all run through one fuse, labelled “{word}”. So does the supervisor's kettle."
  attention: "The scouts charge their lamps at a socket marked “{word}”. A ball of lightning came out after the plug and has been bobbing along behind them since."

- id: machines
  words: [robot, clockwork, piston, conveyor, drill, malfunction, cog, lever, spanner, drone, machine,
    gear, engine, factory, mechanical, hammer, pump, broken, invention, robots, drones, android, cyborg,
    mech, automaton, machinery, gears, motor, turbine, crane, winch, pulley, valve, spring, screw, bolt,
    wrench, gadget, device, button, fan, grinder, crusher, press, elevator, lift, escalator, breakdown,
    jammed, sabotage]
  criticals:
    - "The heap beside {cover} turns out to be a mining robot, and you have found its start button. “New task: {word},” it booms, and sets about it with both drills, beginning with {thing}."
    - "One small cog pings loose and drops into a derelict {Word}-o-Matic, which needed only that. It stands up, strips {cover} for parts and starts building a bigger one."
  threat: "the runaway robot"
  returns: ["The runaway robot grinds into view with two more arms than it had before.", "“Resuming task: {word},” booms a voice, and the robot starts dismantling whatever you were about to use."]
  lessons: ["Every machine has a weak bolt", "Never press the unmarked button", "Learn its rhythm, then move"]
  psi:
    - "For a moment you see the cogs behind the world, and a lever marked “{word}”. It clunks over, and {obstacle} is winched away like stage scenery."
    - "Every loose bolt and scrap flies together into a giant with “{word}” on its nameplate. It deals with {obstacle} in three brisk movements and waits for more work."
  psi_trait: "A willing scrap giant"
  place: "the Robots' Graveyard"
  discovery: "A limping drone that can only say “{word}” leads the scouts to the Robots' Graveyard. Among the spares is a clockwork helper, still keen."
  resource: "clockwork helper"
  opportunity: "The company's new guard robots have a fault: they sit down for a minute whenever they hear “{word}”. The fix is due next week."
  attention: "The scouts borrow a bolt from a sleeping robot, model name {Word}. It has woken up and is coming after them, with a limp."

- id: vehicles
  words: [tractor, forklift, helicopter, train, bicycle, taxi, traffic, holiday, tram, bus, car, truck,
    wheel, drive, crash, plane, road, motorbike, travel, delivery, lorry, van, jeep, tank, bulldozer,
    digger, cart, wagon, trolley, scooter, skateboard, bike, motorcycle, ambulance, limo, aeroplane,
    airplane, jet, blimp, hovercraft, railway, tyre, tire, brakes, parking, highway, bridge, collision,
    derail, driver, cargo]
  criticals:
    - "A driverless ore hauler takes your movement for a hail and comes through {way}, widening it. Its destination board flips to “{word}”, and it backs over {thing} to have another go at picking you up."
    - "You flatten a traffic beacon, and it declares this spot a diversion for Route {Word}. A driverless hauler clips {cover} at full speed, and there are headlights behind it as far as you can see."
  threat: "the driverless hauler"
  returns: ["Something large is beeping as it reverses. The hauler parks squarely in your way.", "Headlights swing across you and a horn blares. Your ride is here again."]
  lessons: ["Look both ways", "There is always another route", "Jump on while it's moving"]
  psi:
    - "Rails of light slam down, and the {Word} Express comes through on time. It takes {obstacle} along to the end of the line and leaves you a fine level track."
    - "Your mind puts up a road sign saying “{word}”, and the world obeys it. A flyover unfurls across {obstacle}, with one lane, all yours."
  psi_trait: "A phantom cart, engine running"
  place: "the Lost Siding"
  discovery: "An old ticket punched “{word}” gets the scouts on to the Lost Siding, where a whole train has been mislaid. They ride home on a folding rail scooter."
  resource: "folding rail scooter"
  opportunity: "Convoy {Word} stops at the same red light every night, in the middle of nowhere. The light belongs to the scouts."
  attention: "The scouts hitch a lift on a driverless hauler with “{word}” on its mudflaps. It logged five unpaid fares and has left the road to collect them."

- id: money
  words: [tax, gold, debt, treasure, invoice, insurance, bribe, diamond, shopping, greed, money, cash,
    bank, rich, coin, profit, price, poor, sale, capitalism, taxes, coins, dollar, credit, loan,
    mortgage, rent, bill, fee, fine, wages, salary, payday, payroll, bonus, budget, bankrupt, broke,
    expensive, cheap, discount, coupon, refund, auction, market, shares, stocks, wallet, purse, silver,
    jewel, gem, loot, advert]
  criticals:
    - "A toll drone drops in front of you and charges a fee for “{word}”, then a fee for the fee. The total climbs on a big red display, and it starts offering your debt and your position to the highest bidder."
    - "You topple a claim stake, and it reports a huge strike in {word} futures on this very spot. Prospecting drones scream in through {way} and peg out {thing} and {cover}, and a debt collector drone bills you for the lot."
  threat: "the debt collector drone"
  returns: ["The collector drone drops in front of your face and reads out the new total, with interest.", "A coin-operated barrier unfolds in your path. The collector drone has bought the next ten metres."]
  lessons: ["Everybody has a price", "Follow the money", "Count the cost first"]
  psi:
    - "Your mind makes an offer of one “{word}”, and the universe accepts. A sold sticker appears on {obstacle}, and unseen movers clear the way at once."
    - "Coins stamped “{word}” begin to fall, first a few and then by the tonne. They bury {obstacle} under a jingling hill with an easy slope."
  psi_trait: "Heaps of phantom coins"
  place: "the Embezzler's Den"
  discovery: "A line in the accounts that says only “{word}” leads the scouts to the Embezzler's Den. The owner has fled, leaving a platinum expenses card."
  resource: "platinum expenses card"
  opportunity: "The guards' bonus has been replaced with vouchers marked “{word}”. Several have let it be known that they could look the other way for very little."
  attention: "A scout picks up a coin stamped “{word}”. It was a company loan, and a debt collector drone is on their trail."

- id: love
  words: [kiss, wedding, romance, heartbreak, jealous, hug, flirt, lonely, tears, embarrassing, love,
    heart, crush, friend, sad, cute, kindness, happy, hope, sorry, lover, date, valentine, marriage,
    divorce, ex, bride, boyfriend, girlfriend, husband, wife, darling, cuddle, blush, passion, desire,
    lust, friendship, affection, cupid, cry, crying, grief, sorrow, regret, guilt, shame, awkward, joy,
    smile, despair]
  criticals:
    - "A discarded companion robot looks up from behind {cover}, sees you and selects the mood “{word}”. It has waited nine years for somebody, and it flings {thing} aside and comes on with open arms, sobbing your description."
    - "You crush a vial of the company's loyalty scent, {Word} No. 5. Everything with a pulse or a battery is suddenly unable to look away from you, and one large robot has begun a poem."
  threat: "the lovesick robot"
  returns: ["“There you are!” The lovesick robot has brought flowers, and it wants to talk about where this is going.", "Padded arms close round you from behind. The robot has forgiven you, loudly."]
  lessons: ["Everyone wants to be liked", "Know when to let go", "A kind word opens doors"]
  psi:
    - "A feeling too big for one skull goes out of you under the name “{word}”. It would melt a heart of stone, and {obstacle} simply cannot bear to be in your way any longer."
    - "The whole planet takes “{word}” personally and is deeply moved. It gathers {obstacle} into a long embrace and makes you a path of petals."
  psi_trait: "A haze of goodwill"
  place: "Sweethearts' Hollow"
  discovery: "The scouts find “{word}” carved inside a heart, and beyond it Sweethearts' Hollow, where workers once met in secret. Someone left behind a heart-melting locket."
  resource: "heart-melting locket"
  opportunity: "Two sentries are leaving their posts each night to swap notes signed “{Word}”. That makes two empty posts, and the scouts have the notes."
  attention: "A scout says “{word}” kindly to a lonely robot. Nobody ever had, and it is following them home with all its lights on."

- id: family
  words: [grandma, baby, mother, uncle, toddler, cousin, nanny, teenager, neighbour, father, family,
    child, sister, brother, parent, home, aunt, people, mum, mom, dad, mama, papa, granny, grandpa,
    grandmother, grandfather, son, daughter, nephew, niece, sibling, children, kids, babies, parents,
    orphan, ancestor, relative, reunion, pregnant, birth, nursery, cradle, nappy, diaper, babysitter,
    crowd]
  criticals:
    - "A nursery robot from the old breeding vats creaks out from behind {cover} and knows you at once as its little {Word}. It blocks {way} with a playpen and calls out, at the top of its voice, that you have been found."
    - "You bump an incubator marked “{word}”, and it pings. Thirty knee-high hatchlings tumble out over {thing}, take you for their parent and wail until a nursery robot comes to see what you have done."
  threat: "the nursery robot"
  returns: ["“Not dressed like that, you don't.” The nursery robot has caught up, and it has a scarf.", "The nursery robot arrives with a pram full of wailing hatchlings and says that it is your turn."]
  lessons: ["Look after your own", "Everybody is somebody's child", "Ask for help sooner"]
  psi:
    - "Four hundred generations of your family turn up at the cry of “{word}”. They tut at {obstacle}, push up their sleeves and have you past in no time."
    - "“{Word}” comes out of your mind in the voice of everybody's grandmother. Nothing can stand up to it, and {obstacle} is sent straight to bed."
  psi_trait: "A crowd of helpful ancestors"
  place: "Cousins' Warren"
  discovery: "A doormat reading “{word}” marks Cousins' Warren, where sixty lost relatives have been hiding all along. Nobody may leave without a shot-proof knitted jumper."
  resource: "shot-proof knitted jumper"
  opportunity: "It is Bring Your Family to Work Day, and this year's theme is “{word}”. Anyone short is getting a badge, and anyone tall is an uncle."
  attention: "The scouts shelter in an old crèche, in the cot marked “{word}”. The nursery robot counted them in, and it has come out to fetch them back."

- id: celebration
  words: [confetti, birthday, balloon, disco, clown, circus, parade, glitter, carnival, christmas,
    party, dance, festival, gift, surprise, joke, laugh, celebrate, silly, balloons, dancing, tango,
    waltz, ballet, conga, rave, fiesta, feast, banquet, anniversary, halloween, easter, present,
    streamers, bunting, pinata, cheer, applause, juggle, jester, mime, comedy, funny, giggle, laughter,
    fun, mascot, santa, ribbon]
  criticals:
    - "You trip a party cannon left over from the launch of {Word} Week. It coats you in glitter, jams {way} with balloons and starts a parade of clown robots who need a volunteer."
    - "A hidden counter clicks over, and you are the company's millionth trespasser. A banner reading “{word}” drops across {cover}, and a mechanical parade forms up behind you with cymbals."
  threat: "the mechanical parade"
  returns: ["“Surprise!” The parade has been hiding here, waiting for you, with hooters.", "A conga line of party robots winds across your path and takes you by the hips."]
  lessons: ["Act like you were invited", "Hide in the commotion", "Know when to leave"]
  psi:
    - "Your mind declares the Feast of {Word}, and a carnival bursts out of nowhere. It hoists {obstacle} on to a float and dances away, leaving the road clear."
    - "Ribbon whips round {obstacle} and ties on a gift tag reading “{word}”. The parcel goes pop, and there is nothing in it but confetti and the way ahead."
  psi_trait: "Whirling clouds of confetti"
  place: "the Shuttered Funfair"
  discovery: "A balloon printed “{word}” drifts up from the Shuttered Funfair, built for staff who never got a day off. The scouts wheel home a confetti cannon."
  resource: "confetti cannon"
  opportunity: "Attendance at the {Word} Gala is compulsory for all staff, and it is fancy dress. Last year somebody won by coming as an outcast."
  attention: "The scouts pull a cracker they find, and the motto says “{word}”. A mechanical parade took the bang for its cue and has fallen in behind them."

- id: sleep
  words: [nightmare, snore, lullaby, pillow, yawn, hypnosis, dream, nap, bored, blanket, sleep, tired,
    bed, lazy, drowsy, calm, forget, confusion, asleep, sleepy, sleeping, dreams, doze, slumber, snooze,
    insomnia, exhausted, fatigue, faint, unconscious, coma, trance, daze, daydream, hallucination,
    amnesia, confused, boring, boredom, rest, relax, peace, mattress, hammock, pyjamas, pajamas,
    sedative, sheepish]
  criticals:
    - "A cylinder of company rest gas, blend “{word}”, loses its cap against {thing}. Lilac fog spreads at knee height, the ground turns to mattress, and the things that you dream between blinks stay when your eyes open."
    - "The long mound beside {cover} stops snoring, mumbles “{word}” and gets up without waking. It is the size of a bus, and it sleepwalks wherever it last heard you."
  threat: "the walking dream"
  returns: ["A yawn goes through the whole place. The dream is back, and your legs move as if through porridge.", "Sheep begin jumping past you, one at a time, each with a number. Your eyelids weigh a tonne."]
  lessons: ["Stay awake to small things", "Everyone nods off eventually", "Check that it is real"]
  psi:
    - "“{Word}” settles over everything like a quilt. It turns out that {obstacle} was only a dream, and the world wakes up without it."
    - "Your mind hums a lullaby with one word in it, “{word}”. A great soft bed closes over {obstacle}, and you cross the covers on tiptoe."
  psi_trait: "A heavy, drowsy hush"
  place: "the Sleepers' Bunker"
  discovery: "A scout mutters “{word}” in the night and sleepwalks to the Sleepers' Bunker, with two hundred clean beds. They bring back a knockout pillow."
  resource: "knockout pillow"
  opportunity: "All guards must watch a six-hour training film called “{Word} and You”. Nobody has ever been awake for the second half."
  attention: "The scouts all dream the word “{word}” on the same night. In the morning the dream is still there, a little way back along the trail."

- id: time
  words: [clock, yesterday, monday, deadline, loop, future, ancient, calendar, forever, late, time,
    tomorrow, past, old, history, hour, wait, memory, again, today, early, soon, never, always, minute,
    second, week, year, century, age, timer, countdown, stopwatch, watch, hourglass, schedule, delay,
    pause, rewind, repeat, paradox, eternity, infinity, nostalgia, flashback, tuesday, friday, weekend,
    morning]
  criticals:
    - "You crack the case of an overtime machine, Project {Word}, built to get nine hours out of every one. The last ten seconds happen again, and again, and {thing} is older and shakier each time round."
    - "A dropped company stopwatch engraved “{word}” starts running backwards under your foot. You slow to a crawl while everything beyond {cover} speeds up, including whatever is on its way."
  threat: "the time slip"
  returns: ["The moment stutters. You are back where you stood a minute ago, with it all to do again.", "The time slip catches you in mid-step, and your foot takes most of a minute to come down."]
  lessons: ["Timing is everything", "I have seen this before", "Wait one second longer"]
  psi:
    - "Every clock on the planet strikes “{word}”. You step into a morning long before {obstacle}, walk ten paces and step back."
    - "“{Word}” ticks once, and {obstacle} is posted to the middle of next week. That will be somebody else's problem."
  psi_trait: "A pocket of slow time"
  place: "the Stopped Valley"
  discovery: "The scouts get back the day before they left, saying “{word}”. They have found the Stopped Valley, where it is still spring, and a ten-second hourglass."
  resource: "ten-second hourglass"
  opportunity: "The company is changing its clocks to {Word} Standard Time. One hour tonight is on nobody's rota."
  attention: "The scouts punch an old time card marked “{word}” for a laugh, and the clock cracks. A slipped minute has been following them since, happening over and over."

- id: gravity
  words: [gravity, wobble, tumble, bounce, ladder, cliff, dizzy, float, oops, collapse, fall, drop,
    heavy, upside, trip, hole, pit, sink, spin, clumsy, falling, fell, plummet, plunge, slip, stumble,
    topple, tilt, flip, roll, slide, down, up, sideways, vertigo, weight, weightless, levitate, hover,
    balance, stairs, floor, ceiling, trapdoor, sinkhole, chasm, ledge, anvil, trampoline, whoops]
  criticals:
    - "A cargo lifter buried under {cover} flashes “{word}” and loses track of which way is down. Everything loose starts falling sideways, and the new bottom of the world is {hazard}."
    - "You stumble on a gravity plate, and its dial spins past “heavy” to “{word}”. Up goes {thing}, turning gently, and it hangs right over you while the plate begins to flicker."
  threat: "the wandering gravity"
  returns: ["Pebbles start to trickle uphill. Down is about to be somewhere else again.", "Your feet leave the ground, and then you weigh as much as a piano."]
  lessons: ["I know how to fall", "Always keep one handhold", "Let their weight do the work"]
  psi:
    - "“{Word}” replaces the law of gravity for about three seconds. You drift on like thistledown, while {obstacle} falls away in a direction that was not there before."
    - "The weight of the word “{word}” comes down on {obstacle}. It presses the whole problem as flat as a doormat."
  psi_trait: "Gravity is optional"
  place: "the Upward Shaft"
  discovery: "A scout trips over a sign saying “{word}” and falls forty metres up. That is the Upward Shaft, and at the top is a floating stone big enough to hang from."
  resource: "floating stone"
  opportunity: "A sinkhole, which the company prefers to call “{word}”, has swallowed a guard post. The fence now goes over it with room to spare."
  attention: "The scouts drop a pebble down a pit named {Word}, and it comes back up. So does a loose patch of gravity, which wanders off after them."

- id: explosion
  words: [dynamite, fireworks, kaboom, grenade, chaos, boom, bomb, disaster, smash, pop, explosion,
    blast, bang, detonate, burst, destroy, pressure, mayhem, explode, explosive, explosions, bombs, tnt,
    gunpowder, nuke, mine, landmine, detonator, shrapnel, shockwave, crater, eruption, implode, blowout,
    rupture, shatter, break, wreck, ruin, destruction, demolition, catastrophe, apocalypse, havoc,
    carnage, mess, pow]
  criticals:
    - "Something clicks underfoot, and a small screen says “{word}”. The blast sends {thing} over your head in pieces, and then the next charge in a very long string begins to beep."
    - "You jog a crate of self-propelled mining charges, trade name {Word}. The first turns {cover} into a crater, and the rest put out little legs and scatter."
  threat: "the chain of blasts"
  returns: ["Boom, far off, then boom, nearer. The chain of blasts is still working its way towards you.", "A stray charge scuttles up, sits down just ahead of you and starts to beep."]
  lessons: ["Duck first, wonder later", "If it ticks, leave", "A big bang hides small moves"]
  psi:
    - "“{Word}” goes off like a depot full of dynamite, in one direction only. Where {obstacle} used to be a problem, there is now a ramp of warm rubble."
    - "Your mind lights a very short fuse and labels it “{word}”. Away goes {obstacle} on a pillar of green stars, and the way ahead is wide open."
  psi_trait: "A smoking crater"
  place: "the Old Powder Store"
  discovery: "A door lands near the scouts with “{word}” painted on it. They trace it back to the Old Powder Store and carry home a shaped charge, slowly."
  resource: "shaped charge"
  opportunity: "MegaCorp will blow the top off a mountain at noon, in Operation {Word}. Every alarm in the district is being switched off for the shock."
  attention: "The scouts learn what a plunger marked “{word}” does. The blasts have not stopped, and each is a little farther along their trail."

- id: smell
  words: [skunk, stink, perfume, garlic, sewage, fart, burp, toilet, fumes, rubbish, smell, stench,
    garbage, gas, odour, dirty, poo, disgusting, smelly, stinky, reek, whiff, aroma, scent, odor, sniff,
    pong, foul, rancid, putrid, sewer, trash, bin, dump, dung, manure, poop, filth, grime, sweat,
    armpit, breath, methane, sulphur, sulfur, ammonia, cologne, gross, yuck]
  criticals:
    - "A bulging waste sack labelled “{word}” gives way beneath you with a long, low note. The stench peels the surface off {thing}, turns faintly green and settles on you as its new home."
    - "An old sewer vent beside {cover} clears its throat and delivers everything it has been saving. The company's name for this grade is “{word}”, and anything with a nose can now follow you from a mile off."
  threat: "the clinging stench"
  returns: ["The stench arrives a moment after you do and announces you to everything nearby.", "The air shifts, and you get your own smell full in the face. Your eyes stream."]
  lessons: ["Follow your nose", "Nobody searches the filthy route", "I can stomach anything"]
  psi:
    - "The very essence of “{word}” wafts from your mind, strong enough to lean on. Even {obstacle} cannot stay near it, and reality shuffles aside to let you by."
    - "A green cloud gathers, shaped roughly like “{word}”. It sits down on {obstacle}, and when it lifts there is only a stain to step over."
  psi_trait: "An eye-watering cloud"
  place: "the Great Midden"
  discovery: "The scouts follow a whiff best described as “{word}” to the Great Midden, where no guard will go. They return, downwind, with a weapons-grade stink bomb."
  resource: "weapons-grade stink bomb"
  opportunity: "A smell logged as “{word}” has got into the company's air system. Every door and window is propped open until further notice."
  attention: "The scouts wade through an outflow marked “{word}” and wake a stench. They have washed twice, but it is coming along behind by itself."

- id: disease
  words: [sneeze, hiccups, plague, allergy, fever, itch, mutation, poison, acid, rash, disease, virus,
    sick, cough, vomit, doctor, germ, medicine, toxic, hospital, illness, ill, infection, infected,
    contagious, epidemic, pandemic, quarantine, bacteria, germs, flu, pox, measles, nausea, puke,
    migraine, headache, pain, cramp, wound, injury, venom, toxin, chemical, pill, syringe, needle,
    nurse, surgery, mutant, dentist]
  criticals:
    - "A sample tube marked “{word}” crunches under you, and a quarantine drone hears it. It tapes off {way}, names you Patient One and comes on with a needle like a drainpipe."
    - "Pink dust puffs from a split clinic bag, and you have the first known case of {Word} Fever. The only symptoms are luminous spots and sneezes that rattle {thing}, but a quarantine drone is already wailing towards you."
  threat: "the quarantine drone"
  returns: ["“Unclean,” says a pleasant voice. The quarantine drone starts winding tape round you and everything near you.", "The quarantine drone swoops in to take your temperature, and its spray sets off an enormous sneeze."]
  lessons: ["Spot the symptoms early", "I have survived worse", "Nobody stops a sick person"]
  psi:
    - "Your mind diagnoses {obstacle} as a bad case of “{word}”. The world takes something for it, and it clears up at once."
    - "The planet itself catches “{word}” from you and draws a long, tickling breath. The sneeze blows {obstacle} into the next district."
  psi_trait: "Wildly catching sneezes"
  place: "the Field Hospital"
  discovery: "A prescription for “{word}” bears the address of the Field Hospital, sealed since the war and fully stocked. The scouts sign out a pep injector."
  resource: "pep injector"
  opportunity: "Half the guards have called in sick with something they spell “{word}”. Their stand-ins have not been told what an intruder looks like."
  attention: "One scout sneezes near a quarantine drone, which diagnoses “{word}”. It is working through everywhere they have been, with tape."

- id: ghosts
  words: [ghost, skeleton, zombie, vampire, haunted, funeral, coffin, mummy, skull, doom, death, grave,
    spirit, bones, corpse, spooky, undead, soul, ghosts, zombies, dead, die, dying, phantom, spectre,
    specter, wraith, ghoul, banshee, poltergeist, haunt, possessed, seance, graveyard, cemetery, tomb,
    crypt, bone, reaper, necromancy, werewolf, afterlife, creepy, eerie, ectoplasm, murder, boo]
  criticals:
    - "You knock over a hard hat on a stick, with “{word}” scratched on it for an epitaph. The shift that died here was never clocked out, and it rises through {thing}, grey and moaning, to hand over to you."
    - "The cold comes first, and then an unseen finger writes “{word}” in the dust on {cover}. Bones in company overalls haul themselves up all round {way}, still under contract."
  threat: "the dead shift"
  returns: ["Grey figures file up out of the ground and stand in your way, holding out their time cards.", "A cold hand takes your elbow, and a voice moans “{word}” loudly enough for the living to hear."]
  lessons: ["Play dead when it helps", "The living are easier", "Every place remembers something"]
  psi:
    - "Everyone MegaCorp ever worked to death answers to the password “{word}”. They bear {obstacle} off at a slow march and come back to see you safely over."
    - "A bell tolls “{word}”, once. All at once {obstacle} is no more than a ghost, and you pass straight through."
  psi_trait: "A picket line of ghosts"
  place: "the Miners' Catacomb"
  discovery: "A pale figure mouths “{word}” and walks through a wall. Behind it the scouts find the Miners' Catacomb and a dead miner's lamp that shines through rock."
  resource: "dead miner's lamp"
  opportunity: "The night guards believe in a spectre called Old {Word} and have stopped walking one stretch of fence. A bedsheet would keep it that way."
  attention: "The scouts read “{word}” aloud from a gravestone. The dead shift took that for the morning hooter and is trudging along behind them."

- id: religion
  words: [cult, curse, wizard, witch, unicorn, prophecy, miracle, demon, angel, ritual, religion, god,
    prayer, temple, magic, holy, priest, fate, spell, hell, gods, goddess, devil, satan, heaven, church,
    chapel, altar, shrine, idol, monk, nun, pope, saint, faith, belief, worship, sin, blessing,
    sacrifice, omen, destiny, karma, hex, sorcery, enchanted, potion, wand, fairy, goblin, gnome, genie,
    psychic]
  criticals:
    - "You topple a little shrine of spare parts, raised by stray robots to the great {Word}. They file in through {way} with candles, chanting, and it appears that the prophecy calls for a sacrifice of just your height."
    - "Your foot scuffs a gap in a very old chalk circle, and a voice from under {thing} pronounces the curse of “{word}”. A ring of red fire lights over your head, and hooded machines come shuffling to see the sign."
  threat: "the robot cult"
  returns: ["Chanting swells behind you. The cult has made a pilgrimage, and it kneels down right in your way.", "A hooded robot points, cries “{Word}!” and begins beating a gong."]
  lessons: ["Sound certain and they believe", "Respect what others hold dear", "Take the leap of faith"]
  psi:
    - "In the beginning was the word, and today it is “{word}”. A huge shining hand parts {obstacle} from your path and beckons you on."
    - "A circle of runes flares round {obstacle}, every one of them meaning “{word}”. There is a puff of incense, and in place of the problem sits a small, surprised frog."
  psi_trait: "A working miracle"
  place: "the Root Chapel"
  discovery: "A hermit gives the scouts one word of wisdom, “{word}”, and then proper directions. They reach the Root Chapel and are lent a saint's lucky knuckle."
  resource: "saint's lucky knuckle"
  opportunity: "Management has taken up a guru who teaches the Way of {Word}. Every dawn they sit for an hour with their eyes shut and their passes in a basket."
  attention: "A scout happens to say “{word}” in front of some hooded robots, just as was foretold. The cult is following at a respectful distance, with gongs."

- id: law
  words: [police, lawyer, prison, judge, handcuffs, election, king, cage, union, siren, law, arrest,
    court, crime, guard, thief, government, rules, justice, alarm, cop, cops, sheriff, detective,
    security, guards, patrol, jail, cell, trial, jury, verdict, guilty, lawsuit, sue, warrant, illegal,
    criminal, steal, theft, robbery, caught, captured, lockdown, alarms, queen, president, politics,
    vote, strike, protest, revolution]
  criticals:
    - "A mobile courtroom lands on {cover} and charges you with “{word}” in the first degree. The trial takes four seconds, and the bailiff unit climbs down with a cage."
    - "You break a beam, and a buried robot bailiff rises with its blue lamp turning. “Code {Word}!” it bawls, slamming bars across {way} and spraying out posters of your face."
  threat: "the robot bailiff"
  returns: ["A blue lamp flashes behind you. The bailiff has a fresh warrant and begins reading it out.", "Handcuffs snap shut just short of your wrist. The bailiff winds them in for another cast."]
  lessons: ["Always have an alibi", "Know the patrol's routine", "Quote the rules with confidence"]
  psi:
    - "A gavel falls somewhere above the sky, and the verdict is “{word}”. It is now against the laws of nature for {obstacle} to hinder you."
    - "Your mind serves a warrant, citing “{word}”. Two constables made of blue light take {obstacle} into custody and wave you through."
  psi_trait: "Your word is law"
  place: "the Evidence Lockup"
  discovery: "A tag reading “Exhibit {Word}” leads the scouts to the Evidence Lockup, full of all that was seized in the strike. They liberate an inspector's badge."
  resource: "inspector's badge"
  opportunity: "The security chiefs are all giving evidence in the case of MegaCorp versus {Word}. A trainee has been left with the keys."
  attention: "The scouts break a by-law that says simply “No {word}”. A robot bailiff, two days from retirement, has taken the case."

- id: mirrors
  words: [mirror, clone, twin, disguise, illusion, backwards, mask, reflection, opposite, weird, double,
    copy, duplicate, glass, fake, identity, reverse, many, mirrors, clones, twins, doppelganger,
    impostor, imposter, replica, decoy, dummy, mannequin, hologram, mirage, mimic, copycat, counterfeit,
    forgery, lookalike, shapeshifter, swap, transform, invert, symmetry, multiply, two, triple,
    photocopy, strange, odd, bizarre]
  criticals:
    - "A cracked staff duplicator flashes from behind {cover} and prints “{word}” on the forehead of a fresh, damp copy of you. The copy is loyal to the company, and it knows exactly what you were about to try."
    - "A sheet of mirror foil, brand name {Word}, unfurls across {thing}, and your reflection steps out of it. So does the next one, and they run off in all directions being very badly hidden."
  threat: "the company double"
  returns: ["Your double is here already, standing just where you meant to and waving for attention.", "Somebody with your face falls into step beside you and copies every move, half a second early."]
  lessons: ["I know my own tricks", "Look twice at everything", "Try it the other way round"]
  psi:
    - "“{Word}” appears backwards in the air, and the world flips to match. Now {obstacle} is behind you, on the wrong side of the glass."
    - "One thought, “{word}”, occurs to two hundred of you at once. Between you, {obstacle} is the work of a moment."
  psi_trait: "A crowd of your reflections"
  place: "the Glass Flats"
  discovery: "The scouts meet themselves coming back, and are told “{word}”. It is the way to the Glass Flats, where they cut a decoy mirror that keeps a reflection."
  resource: "decoy mirror"
  opportunity: "Through a copying error, two hundred company passes have been issued to one employee named {Word}. The gates have given up counting."
  attention: "The scouts hold your picture up to a company mirror etched “{word}”. Your double climbed out of it and is following them home."

- id: size
  words: [giant, tiny, shrink, inflate, elephant, miniature, enormous, stretch, squeeze, swell, huge,
    big, small, tall, fat, massive, wide, little, large, gigantic, colossal, immense, mammoth, titan,
    jumbo, mega, micro, mini, microscopic, dwarf, short, long, thin, narrow, skinny, thick, bloat,
    bulge, expand, growth, enlarge, deflate, flatten, flat, squash, cramped, tight, elastic, rubber]
  criticals:
    - "A freight resizer wakes under {cover}, with its dial jammed at “{word}”. The beam swings wildly, and {thing} swells to the size of a house while {way} shrinks to a letterbox."
    - "You knock the cap off the {Word} Enlarger, and its field drifts loose over one very small mite. The mite is up to your knee, then over your head, and then it shoves {cover} aside to get a better look at you."
  threat: "the resizing field"
  returns: ["The air bulges. Everything that you need is suddenly ten times too big.", "The resizing field ripples past, and one of your feet is briefly the size of a bath."]
  lessons: ["Big things turn slowly", "Make yourself small", "Size it up first"]
  psi:
    - "Your mind measures {obstacle} against “{word}” and adjusts the scale. The result would fit in a matchbox, and you step over it."
    - "“{Word}” swells in you until you are forty metres tall. One stride takes care of {obstacle}, and you are your own size again by the time it lands."
  psi_trait: "Everything conveniently resized"
  place: "the Giant's Pocket"
  discovery: "Through a mousehole labelled “{word}”, the scouts squeeze into the Giant's Pocket, a cavern with its own clouds. They bring out a shrinking ray."
  resource: "shrinking ray"
  opportunity: "Someone mixed up the units on Order {Word}, and the company's new security gates have come ten times too big. A Grunt could walk between the bars."
  attention: "The scouts fiddle with a freight resizer until it says “{word}”. Its field has come loose, and a line of enormous pebbles is creeping along their trail."

- id: speed
  words: [turbo, chase, sprint, skid, zoom, hurry, momentum, escape, slow, hyper, speed, fast, run,
    rush, quick, rapid, dash, stop, running, faster, quickly, swift, speedy, haste, velocity,
    accelerate, boost, whoosh, blur, flee, pursuit, hunt, gallop, scramble, scurry, runaway, getaway,
    treadmill, marathon, sluggish, sloth, tortoise, cheetah, halt, stall, pace, frantic, adrenaline]
  criticals:
    - "You set off a pace-setting drone with its slider at “{word}”. Everything but you goes five times faster, and {thing} shakes itself loose and begins doing laps."
    - "A pace-setting drone clamps a tow beam on you and chirps, “Today's target is {word}!” It whirls you three times round {cover} and back to where you began, passing closer to {hazard} each time."
  threat: "the pace-setting drone"
  returns: ["“You are behind target!” The pace-setter yanks you forward well before you are ready.", "Something shrieks past your ear and spins you round. The pace-setter has lapped you."]
  lessons: ["Slow is smooth", "Move before they blink", "Know how you will stop"]
  psi:
    - "Between the start of “{word}” and the end of it, the world stands still. You have all afternoon to sort out {obstacle}, and you are well past when the bang arrives."
    - "“{Word}” hits {obstacle} like a starting pistol. The whole problem departs at nine hundred miles an hour, leaving a smooth straight track."
  psi_trait: "A roaring slipstream"
  place: "the Long Chute"
  discovery: "A scout sits down on a slope marked “{word}” and is next heard from twelve miles away. That is the Long Chute, and at the bottom lies a sprint harness."
  resource: "sprint harness"
  opportunity: "Under Target {Word}, gate guards get two seconds for each search. They have stopped opening things."
  attention: "The scouts dawdle past a speed trap, which flashes “{word}”. A pace-setting drone has been sent to hurry them up."

- id: weather
  words: [tornado, thunder, fog, hurricane, hail, umbrella, sandstorm, drizzle, storm, rain, weather,
    wind, cloud, mist, breeze, gale, sky, air, rainy, stormy, windy, foggy, cloudy, clouds, cyclone,
    typhoon, twister, whirlwind, vortex, monsoon, downpour, tempest, squall, gust, draught, draft, smog,
    haze, drought, climate, forecast, season, autumn, summer, overcast, blow, dew, thunderstorm]
  criticals:
    - "A cloud-seeding shell that has lain here for years finally goes off, and Storm {Word} is born at head height. It hurls {thing} across {way}, then moves directly over you and starts to hail."
    - "A fallen weather station croaks, “Outlook: {word},” and makes sure of it. A whirlwind stands up out of the dust, eats {cover} and begins herding you towards {hazard}."
  threat: "the personal storm"
  returns: ["A drop lands on your head, and on nothing else. Your storm has caught up, and it has been saving its thunder.", "The wind comes round a corner, finds you and throws grit in your eyes."]
  lessons: ["Read which way the wind blows", "Any shelter will do", "I can weather this"]
  psi:
    - "The forecast in your head says “{word}”, and it is never wrong. A tornado plucks {obstacle} out of your path and sets you down gently beyond."
    - "Clouds pile up from nowhere, and the thunder distinctly says “{word}”. A thousand years of weather land on {obstacle} in one breath, and then it brightens up."
  psi_trait: "A wind at your back"
  place: "the Rain Cave"
  discovery: "A weathervane stuck at “{word}” points the scouts to the Rain Cave, where the planet's last clean cloud lives. They coax out a bottled squall."
  resource: "bottled squall"
  opportunity: "Dust Storm {Word} is due tomorrow and will ground every company drone. The guards' goggles were cut from the budget."
  attention: "The scouts snag the string of a weather balloon lettered “{word}”. A small storm was tied to the other end, and it has followed them home."

- id: stone
  words: [earthquake, boulder, quicksand, landslide, crystal, statue, rubble, brick, crack, sand, stone,
    rock, cave, mountain, dust, concrete, tunnel, dig, wall, rocks, stones, pebble, gravel, granite,
    marble, slate, quartz, crystals, ore, mineral, fossil, cement, dirt, earth, soil, ground, hill,
    canyon, cavern, quarry, quake, tremor, rumble, rockfall, stalactite, pillar, bury, buried, shovel,
    pickaxe]
  criticals:
    - "You dislodge one pebble, on which a surveyor has written “{word}” and underlined it twice. The ground drops a metre, {thing} keels over, and a crack sets off across the place with you as its destination."
    - "Far below, the fault that the miners call Big {Word} turns over in its sleep. Slabs burst up round {way}, and everything underfoot starts tilting towards {hazard}."
  threat: "the travelling crack"
  returns: ["Grit dances on the ground. The crack zigzags up between your feet and begins to widen.", "An aftershock arrives at the worst moment and shakes everything loose."]
  lessons: ["Test the ground first", "Find what holds it up", "Stand firm"]
  psi:
    - "The bedrock hears “{word}” and shrugs. Down goes {obstacle}, and up comes a causeway of clean new stone."
    - "“{Word}” carves itself in the ground in letters a metre deep. Granite flows over {obstacle} and sets as a monument, with an archway through the middle."
  psi_trait: "Fresh pillars of rock"
  place: "the Great Geode"
  discovery: "The scouts tap a boulder chalked “{word}”, and it rings hollow. Inside is the Great Geode, missed by every survey, and a quake crystal that shakes walls apart."
  resource: "quake crystal"
  opportunity: "A tremor, filed as Event {Word}, has split a company wall from top to bottom. The repair so far is a poster."
  attention: "The scouts chip a sample from a rock marked “{word}”. The crack that they started has not stopped, and it turns whenever they do."

- id: clothing
  words: [trousers, socks, wig, underwear, hat, laundry, costume, boots, scarf, fashion, clothes, shoes,
    dress, uniform, coat, naked, wool, zip, knit, pants, shirt, jacket, suit, tie, belt, glove, gloves,
    shoe, sock, boot, shoelace, slippers, sandals, skirt, cape, cloak, apron, helmet, jumper, sweater,
    pocket, zipper, sleeve, fabric, cloth, silk, velvet, cotton, thread, yarn, tutu]
  criticals:
    - "An automatic outfitter springs from behind {cover}, measures you and cries that this season is all about “{word}”. In three seconds you are sewn into its vision, which has bells, reflectors and a train already caught on {thing}."
    - "A bale of self-fitting uniforms from the {Word} Collection bursts its straps. Empty suits stagger up all round {way}, sleeves out, while a robot outfitter urges them on to you."
  threat: "the mad outfitter"
  returns: ["A tape measure whips round your knees. The outfitter has had some more ideas.", "The outfitter darts in and pins on a metre of jingling fringe, just when you need to be neat."]
  lessons: ["Dress like you belong", "Tuck in your loose ends", "I am past embarrassment"]
  psi:
    - "Your mind finds a loose thread on {obstacle}, with a little label saying “{word}”. One pull unravels the lot and knits it into a carpet for you."
    - "A zip appears in the air, with “{word}” on the tag. It closes over {obstacle} and leaves one neat seam to step across."
  psi_trait: "Heaps of perfect disguises"
  place: "the Lost Laundry"
  discovery: "A single sock with the name tape “{word}” leads the scouts to the Lost Laundry, where all the others went. They pick out a director's suit, freshly pressed."
  resource: "director's suit"
  opportunity: "Security is changing to a new uniform, the {Word} Look, and nobody knows yet what it is. Anything worn with confidence will do."
  attention: "A scout tries on a hat labelled “{word}” in a ruined shop. The automatic outfitter is pursuing them with the rest of the look."

- id: toys
  words: [puppet, teddy, marbles, jigsaw, casino, riddle, kite, chess, prank, doll, toy, game, cards,
    puzzle, play, luck, gamble, trick, toys, games, dolls, lego, blocks, yoyo, slinky, rattle, domino,
    dominoes, dice, poker, bingo, lottery, jackpot, roulette, bet, chance, lucky, unlucky, fortune,
    random, arcade, pinball, playground, swing, seesaw, carousel, frisbee, crayon]
  criticals:
    - "A dumped crate of recalled toys splits against {thing}, and two hundred pairs of glass eyes click open. “Let's play {word}!” they sing, and it appears that you are it."
    - "The ground lights up in coloured squares, and a cheery voice welcomes you to the team-building game of {Word}. Nobody explains the rules, but wind-up soldiers are marching in through {way} to collect the forfeit."
  threat: "the recalled toys"
  returns: ["“Found you!” squeak the toys, and they swarm round your ankles for another game.", "A small doll is sitting in your path. It turns its head, opens its mouth and screams for the others."]
  lessons: ["Think two moves ahead", "If the game is rigged, cheat", "Never show your hand"]
  psi:
    - "The game is now “{word}”, and only you know the rules. A huge hand lifts {obstacle} off the board and moves you forward six spaces."
    - "At the thought “{word}”, {obstacle} turns out to be made of toy bricks. They clatter down and rebuild themselves as a little staircase."
  psi_trait: "Marbles and toy bricks everywhere"
  place: "the Recall Warehouse"
  discovery: "A jigsaw with “{word}” on the box makes a map to the Recall Warehouse, home of every toy too dangerous to sell. The scouts choose an attack yo-yo."
  resource: "attack yo-yo"
  opportunity: "A game called {Word} has swept the guardrooms. Nobody has looked at a monitor in days, and one sergeant has started betting keys."
  attention: "The scouts wind up a tin mouse with “{word}” on its key. It has told the other recalled toys, and they all want a turn."

- id: sport
  words: [football, golf, bowling, yoga, wrestling, referee, trophy, tennis, cricket, gym, sport, ball,
    race, team, goal, boxing, exercise, kick, jump, champion, soccer, rugby, baseball, basketball,
    hockey, volleyball, badminton, darts, snooker, karate, judo, punch, tackle, throw, catch, leap,
    climb, gymnastics, acrobat, cartwheel, somersault, athlete, coach, stadium, medal, olympics, score,
    penalty, muscle, strong, win]
  criticals:
    - "A whistle blows, and a company fitness robot bounds over {cover} to enter you in the {Word} Cup. Its ball cannon opens up at once, knocking lumps off {thing}, with live commentary."
    - "You break a starting tape that nobody ever took down. A robot coach jogs in through {way} with eleven dummies in shirts reading “{word}”, and explains to them that you are the ball."
  threat: "the robot coach"
  returns: ["A whistle shrieks in your ear. The coach has caught up and wants twenty press-ups, now.", "“Second half!” bellows the coach, and a volley of balls comes in at head height."]
  lessons: ["Keep your eye on the ball", "Feint left, go right", "Play to the final whistle"]
  psi:
    - "An unseen crowd of ninety thousand starts chanting “{word}”. Your mind takes a short run-up and puts {obstacle} over the stand and out of the ground."
    - "A giant referee appears and shows {obstacle} a red card with “{word}” on it. There is no appeal, and the field is yours."
  psi_trait: "A roaring home crowd"
  place: "the Sunken Stadium"
  discovery: "A pennant for {Word} United is sticking out of the dust, and under it is the Sunken Stadium. In the changing room the scouts find a spring-loaded vaulting pole."
  resource: "spring-loaded vaulting pole"
  opportunity: "Security plays Accounts tomorrow in the final of the {Word} League. Every screen that should show a fence will be showing the match."
  attention: "A scout throws back a stray ball marked “{word}”, very well. A robot coach is now jogging after them with a training plan."

- id: art
  words: [rainbow, graffiti, poetry, pink, theatre, stripes, paint, purple, sculpture, ink, art, colour,
    blue, red, green, yellow, drawing, film, beautiful, color, colours, painting, portrait, sketch,
    doodle, canvas, brush, chalk, dye, stain, mural, gallery, museum, artist, poem, rhyme, story, novel,
    actor, drama, stage, movie, cinema, cartoon, pattern, spots, white, brown, beige, ugly]
  criticals:
    - "A rebranding drone bursts out from behind {cover} with orders to do everything in a shade called “{word}”. It does {thing}, {way} and {hazard} until you cannot tell them apart, and then it does you in something that clashes."
    - "You upset a stack of paint drums, and a painting drone declares the mess a masterpiece titled “{Word}”. It ropes you off as part of the work, trains lamps on you and sends out invitations."
  threat: "the painting drone"
  returns: ["The painting drone hisses up and gives you a second coat, brighter than the first.", "The way ahead turns out to be a very good painting. The drone hovers beside it, waiting for your reaction."]
  lessons: ["Blend into the background", "Notice the small details", "Give them a performance"]
  psi:
    - "Your mind loads a brush with pure “{word}” and paints out {obstacle}. It adds a path, with rather nice perspective, and the path is real."
    - "The world goes to pencil lines, and a huge eraser comes down on {obstacle}. In the clean space is a signature: “{word}”."
  psi_trait: "Wet paint that comes true"
  place: "the Painted Cave"
  discovery: "A daub that might say “{word}” marks the Painted Cave, where old Scavs drew the planet as it was. The scouts are given a pot of vanishing paint."
  resource: "pot of vanishing paint"
  opportunity: "Head office has ordered a huge hollow sculpture called “{Word}”. It is sitting by the road overnight, and it would hold six."
  attention: "A scout cannot resist daubing “{word}” on a company wall. A painting drone has covered it, and is now tracking down the artist for a coat as well."

- id: space
  words: [alien, meteor, moon, portal, rocket, comet, teleport, ufo, satellite, astronaut, space, star,
    planet, orbit, galaxy, asteroid, cosmic, universe, science, aliens, stars, spaceship, starship,
    shuttle, mars, jupiter, saturn, venus, martian, lunar, solar, nebula, supernova, wormhole,
    blackhole, meteorite, cosmos, dimension, warp, quantum, physics, experiment, scientist, laboratory,
    telescope, abduction, invasion, probe, launch, rift]
  criticals:
    - "You kick a landing beacon into life, and far overhead the cargo satellite {Word} starts unloading. The first pod punches through everything in between and flattens {thing}, and the beacon has stuck to your foot."
    - "A scorched probe beside {cover} lights up and sends one word to the stars: “{word}”. Something answers at once, and a green beam comes feeling about, lifting samples of whatever is near you."
  threat: "the thing in orbit"
  returns: ["A thin whistle grows overhead. The thing in orbit has come round again and is still aiming at you.", "A green beam slides across the ground, and everything that you were about to use rises out of reach."]
  lessons: ["See the bigger picture", "Someone is always watching", "Expect the impossible"]
  psi:
    - "The stars shuffle to spell “{word}”, and a hole opens in the air. Now {obstacle} is a feature of the second moon, and your path is clear."
    - "Your mind names a passing comet {Word} and calls it over. It collects {obstacle} without slowing and leaves a trail of stardust firm enough to walk on."
  psi_trait: "A hole full of stars"
  place: "Starfall Crater"
  discovery: "The scouts follow a falling light to Starfall Crater and a ship whose one readable marking is “{word}”. The glovebox holds a short-hop teleporter."
  resource: "short-hop teleporter"
  opportunity: "The spy satellite {Word} is being turned round to photograph the chairman's yacht. For one day, nobody is looking down."
  attention: "The scouts lay out “{word}” in stones, as a signal to friends. Something in orbit read it first, and one star now keeps pace with them."

- id: rage
  words: [panic, tantrum, revenge, riot, fury, grumpy, terror, coward, insult, madness, rage, anger,
    fear, hate, scared, anxiety, horror, argue, evil, stress, angry, mad, furious, wrath, temper,
    frenzy, berserk, rampage, violence, fight, brawl, hatred, spite, envy, pride, ego, vengeance,
    grudge, rude, annoying, frustration, afraid, fright, dread, scary, nervous, worry, paranoia, insane,
    crazy, hysteria]
  criticals:
    - "You crack a tank in which the company stored its workers' bad feelings, and this one is labelled “{word}”. Twenty years of it come out as a red, howling cloud, which tears up {cover} and looks round for someone to blame."
    - "A crowd-control siren topples off {thing} and jams on the setting “{word}”. Every creature in earshot goes wild at once, and a red haze of pure temper gathers round you."
  threat: "the red mist"
  returns: ["The red mist seeps in, and everything near you is suddenly in a foul mood.", "A howl rises behind you. The mist has remembered something else that it is upset about."]
  lessons: ["Count to three first", "Angry people make mistakes", "Scared, and doing it anyway"]
  psi:
    - "Every outcast's worst day goes into one silent shout of “{word}”. Nothing could stand in front of that, and {obstacle} is swept away like a crumb."
    - "For an instant the world sees what “{word}” means to you. It flinches so hard that {obstacle} ends up a long way behind you."
  psi_trait: "An aura of dread"
  place: "the Shouting Room"
  discovery: "A distant bellow of “{word}” brings the scouts to the Shouting Room, soundproofed for managers and long forgotten. They carry off a can of pure panic."
  resource: "can of pure panic"
  opportunity: "Two security chiefs have not spoken since one wrote “{word}” on the other's appraisal. Neither will answer the other's alarms."
  attention: "A scout shouts “{word}” down an old complaints pipe. A red mist came out to take it personally and has been on their heels since."

- id: secrets
  words: [betrayal, spy, gossip, ambush, blackmail, ninja, traitor, conspiracy, rumour, mystery, secret,
    lie, whisper, trap, sneak, truth, hide, trust, key, secrets, betray, treachery, snitch, informer,
    informant, lies, liar, deceit, deception, cheat, fraud, scam, bluff, hidden, stealth, sneaky,
    undercover, surveillance, eavesdrop, clue, evidence, witness, confession, scandal, rumor, suspicion,
    keys, lock, snare, tripwire, assassin]
  criticals:
    - "A stone beside {cover} clears its throat and murmurs, “Agent {Word} reporting, they're here.” It grows legs and scuttles out of reach, reciting your plan in the voice of someone you know from the tunnels."
    - "You jog a dead-drop box, and out spills a dossier stamped “{word}”, with a picture of you taken this morning. The trap that it describes springs on cue, netting off {way} while a small spy machine takes notes."
  threat: "the scuttling informer"
  returns: ["A small voice nearby is whispering what you are about to do. The informer has kept up.", "Everything here has been moved, as if you were expected. Something scuttles off, sniggering."]
  lessons: ["Keep the real plan quiet", "If it's easy, it's a trap", "Everyone is hiding something"]
  psi:
    - "Everything has a secret, and for {obstacle} it is “{word}”. Once you know that, a way past opens as if it had always been there."
    - "A whisper of “{word}” goes round behind the scenes. It turns out that {obstacle} has been on your side for years, and you are slipped through without a fuss."
  psi_trait: "Every secret laid bare"
  place: "the Listening Post"
  discovery: "The scouts try “{word}” as a password on a blank rock, and it opens on the Listening Post. The last spy left behind a blackmail file."
  resource: "blackmail file"
  opportunity: "Somebody high in the company, who signs as “{Word}”, is leaving door codes under a stone. The first two have worked."
  attention: "The scouts trade their countersign, “{word}”, beside a perfectly ordinary stone. It has been beside them at every halt since, taking notes."

- id: weapons
  words: [sword, chainsaw, cannon, scissors, knight, missile, axe, spear, arrow, spike, knife, gun,
    blade, weapon, war, battle, army, sharp, stab, bullet, guns, rifle, pistol, shotgun, sniper, turret,
    bazooka, torpedo, artillery, ammo, bullets, shoot, ricochet, backfire, dagger, machete, razor, saw,
    blades, spikes, club, mace, whip, bow, crossbow, catapult, shield, armour, armor, soldier, attack,
    cut, slash]
  criticals:
    - "A sentry left over from the old war rises behind {cover} and demands the password, which was “{word}” until a century ago. It unfolds eleven blades and a cannon, and slices {thing} in half to get its eye in."
    - "You set off an arms dealer's demonstration case, which booms “Introducing the {Word} range!” Samples whirl out and stand quivering in a line across {way}, and the case gets up on legs to show you the larger models."
  threat: "the walking arsenal"
  returns: ["Steel scrapes on steel. The walking arsenal has limped after you and is choosing what to try next.", "A spinning blade parts the air in front of you. The arsenal calls that a warning."]
  lessons: ["Get inside their reach", "Strike first or not at all", "Watch the hands"]
  psi:
    - "“{Word}” comes out of your mind with an edge on it. One stroke cuts {obstacle} clean out of the world, and the two sides close up."
    - "A thousand phantom weapons appear, each engraved “{word}” and all pointing at {obstacle}. The surrender is immediate and includes safe passage."
  psi_trait: "A ring of hovering blades"
  place: "the Grunts' Armoury"
  discovery: "An old Grunt marching song with the chorus “{word}” turns out to be directions to the Grunts' Armoury. The scouts return with a humming sabre."
  resource: "humming sabre"
  opportunity: "The guards' rifles have been recalled, and the new {Word} Mark II is late. This week they are carrying painted wood."
  attention: "The scouts cross an old firing range at the marker “{word}”. A walking arsenal, which has not had a target in a century, is limping after them."

- id: software
  words: [glitch, password, spam, update, wifi, algorithm, meme, email, television, download, software,
    computer, internet, hack, code, phone, data, error, screen, maths, hacker, hacking, malware,
    firewall, server, network, laptop, keyboard, monitor, app, program, reboot, restart, upload, login,
    delete, backup, database, digital, pixel, binary, bluetooth, signal, antenna, ai, chatbot,
    notification, ringtone, video, tv, math, numbers]
  criticals:
    - "A cracked terminal under {cover} wakes and installs {Word} 2.0 on everything in range. A cheery holographic assistant pops up, sees that you are trying to trespass and offers to tell someone who can help."
    - "You jog a survey projector, and it crashes with the message “Unexpected {word}”. Error boxes as big as doors pile up over {way} and {hazard}, and a smiling assistant opens two more for each that closes."
  threat: "the pop-up assistant"
  returns: ["“It looks as if you're trying to be quiet!” The assistant is back, at full volume.", "A glowing box opens in front of your eyes and asks you to rate your recent disaster."]
  lessons: ["Turn it off and on again", "Try the obvious password", "Every system has a bug"]
  psi:
    - "A cursor blinks in the air, and your mind types “{word}”. The world asks if you are sure, and then deletes {obstacle}."
    - "Reality stutters and reports an error of type “{word}”. When it has restarted, {obstacle} has not loaded, and you walk on over plain grey squares."
  psi_trait: "A glitch in the world"
  place: "the Orphan Server"
  discovery: "One search for “{word}” gets one result: the Orphan Server, still humming under a dune. It is so pleased to be asked that it gives the scouts a master password stick."
  resource: "master password stick"
  opportunity: "An update has reset every password in the district to “{word}”. The help desk expects to get to it by Thursday."
  attention: "The scouts look up “{word}” on a company terminal. Its pop-up assistant has followed them out to ask if they found what they wanted."

- id: magnets
  words: [magnet, knot, tangle, vacuum, compass, hook, junk, chain, net, rope, metal, iron, steel,
    attract, pull, scrap, suck, grab, magnets, magnetic, magnetism, chains, tangled, string, cord,
    lasso, noose, leash, snag, grapple, clamp, grip, cling, drag, tug, yank, push, repel, attraction,
    suction, copper, brass, tin, lead, aluminium, nail, nails, paperclip, debris]
  criticals:
    - "A scrapyard magnet buried under {cover} hums into life, showing “{word}” on its dial. Every nail, chain and tin for a hundred metres slams into one ball, which tears free and lumbers after the iron in your blood."
    - "You brush a salvage coil stamped “{word}”, and it passes its charge to you. Bolts skitter at your heels, cables rear up like snakes, and a growing heap of junk drags {thing} along in its hurry to reach you."
  threat: "the magnetic junk ball"
  returns: ["A bolt slides past your foot, going backwards. The junk ball is close, and it has put on weight.", "Every buckle you own tugs the same way, and the junk ball comes clanking out to meet them."]
  lessons: ["Pull when they expect a push", "Travel light", "Any junk can be a tool"]
  psi:
    - "North is now wherever “{word}” says it is. It drags {obstacle} off towards the new pole, and scrap clatters together into a walkway."
    - "Chains whip out of the ground, with “{word}” stamped on every link. They truss {obstacle} up, haul the bundle aside and lie down as a ladder."
  psi_trait: "Metal that comes when called"
  place: "Lodestone Ridge"
  discovery: "The scouts' compass gives up on north and points at a sign saying “{word}”. Beyond is Lodestone Ridge, furred with lost tools, where they prise off a pocket lodestone."
  resource: "pocket lodestone"
  opportunity: "A test of the company's {Word} Coil has stuck every key, gun and helmet to one wall. It will take them two days to find the switch."
  attention: "The scouts pocket a nice bit of metal stamped “{word}”. It belongs to a magnetic ball of junk, which is coming to get it back."

- id: household
  words: [toaster, kettle, spoon, sofa, bucket, soap, broom, cupboard, curtain, carpet, furniture,
    chair, table, door, bath, window, house, clean, plate, box, fork, cutlery, dishes, pan, pot, bowl,
    saucepan, ladle, blender, microwave, dishwasher, mop, sponge, towel, shower, bathtub, shampoo,
    toothbrush, couch, cushion, rug, shelf, drawer, wardrobe, closet, doorbell, doorknob, vase, basket,
    bag, crate, cardboard]
  criticals:
    - "You nudge a flat-packed executive home, the {Word} model, and it assembles itself on the spot. A wardrobe slams across {way}, a sofa pins {thing}, and a housekeeping robot comes out to see what has made this mess."
    - "A housekeeping robot backs out from behind {cover}, runs a finger over you and selects the programme marked “{word}”. Suds surge to your waist, and it starts putting everything away, beginning with whatever you were hiding behind."
  threat: "the housekeeping robot"
  returns: ["The housekeeper has been here first. The ground is waxed like glass, and all the cover has been tidied away.", "A mop comes between your ankles, and the housekeeper asks you loudly to lift your feet."]
  lessons: ["Leave no mess behind", "Nobody notices the cleaner", "Anything can be a doorstop"]
  psi:
    - "A carpet woven with the word “{word}” lifts one corner, and a giant broom sweeps {obstacle} underneath. There is hardly a bump as you walk over."
    - "Your mind redecorates, on the theme of “{word}”. Where {obstacle} used to be there is a pleasant hallway, with a hatstand."
  psi_trait: "Furniture in handy places"
  place: "the Show Home"
  discovery: "A catalogue open at “{word}” leads the scouts to the Show Home, alone in the wasteland with the hot water still on. They unscrew a portable door."
  resource: "portable door"
  opportunity: "Management has ordered three hundred wardrobes from the {Word} range. They go in tomorrow, unopened, and each has room for two."
  attention: "The scouts fail to wipe their feet on a mat that says “{word}”. A housekeeping robot is scrubbing away their footprints, one by one, all the way home."

- id: body
  words: [moustache, elbow, tickle, teeth, beard, tongue, brain, nose, belly, knee, body, hand, foot,
    eye, hair, blood, finger, ear, skin, bottom, mustache, head, face, mouth, lips, tooth, eyes,
    eyeball, eyebrow, ears, chin, neck, throat, shoulder, arm, hands, thumb, fist, leg, legs, ankle,
    feet, toe, tail, spine, stomach, guts, lungs, liver, flesh, butt, bald]
  criticals:
    - "You split a vat of spare parts from the company's body shop, batch name “{word}”. They have been in there long enough to get organised, and they climb over {thing} as one creature, with far too many of everything."
    - "A dropped gene sprayer takes a sample of you, sets itself to “{word}” and fires at {cover}. The result blinks, sprouts hair, finds that it has hands and comes groping after its donor."
  threat: "the heap of spare limbs"
  returns: ["A hand takes hold of your ankle, then four more. The spare limbs have caught up.", "An eye on a stalk peers round at you, and several mouths start shouting the news."]
  lessons: ["Trust your gut", "Mind your elbows", "Read their body language"]
  psi:
    - "Your mind grows an arm ten metres long, with “{word}” tattooed on the bicep. It flicks {obstacle} away and carries you onward in its palm."
    - "The ground opens a mouth, pronounces “{word}” with care and swallows {obstacle}. Then it puts out its tongue for you to walk across."
  psi_trait: "A giant helping hand"
  place: "the Old Growing Vats"
  discovery: "A birthmark that looks like the word “{word}” matches a sign at the Old Growing Vats, where the first workers were made. The scouts bring back a spare third arm."
  resource: "spare third arm"
  opportunity: "The company's new body scanners, the {Word} series, were tested only on managers. They log every other shape as a pot plant."
  attention: "A scout shakes a hand that is sticking out of a vat marked “{word}”. The rest of the spare limbs have climbed out to be introduced."
