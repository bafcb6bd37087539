# The kinds of mercenary, and their stunts. Entrances and stunts must be true in any place.
styles:
  - id: trapper
    trade: trapper
    themes: "hunter tracker snare trap net wilderness forest swamp fur ambush cave"
    looks: ["a coat stitched from things that nearly got away", "seven fingers and a belt of steel jaws", "mud to the eyebrows, carefully applied", "snare wire wound up both arms", "a fur hat that is still breathing"]
    manners: ["tastes the dirt before speaking", "never takes a step without testing it", "talks to you as if calming a rabbit", "whittles pegs all the time", "guesses your weight aloud, correctly"]
    grudges: ["They spent a month on the perfect pit, and an outcast used it as a short cut.", "They have one of every species on the wall but yours.", "They lost three fingers to their own trap after somebody from the tunnels moved it.", "They were promised the hunting rights to the tunnels, once the tunnels are empty."]
    entrances: ["A wire twangs by your foot and a little bell rings. {npc} strolls up to see what has been caught.", "What you took for a heap of rags stands up. {npc} has been lying there since yesterday.", "{npc} comes along your trail on hands and knees, reaches your feet and looks up."]
  - id: sniper
    trade: sniper
    themes: "marksman rifle gun shooter assassin distance patient rooftop desert cold"
    looks: ["a rifle longer than its owner", "one eye replaced with a brass telescope", "a shaggy cape the colour of dust", "worn elbow pads and a permanent squint", "earmuffs, mittens and a tartan flask"]
    manners: ["speaks only between heartbeats", "gives every distance to the centimetre", "blinks about once a minute", "is shy at anything under a hundred metres", "keeps wetting a finger to test the wind"]
    grudges: ["They have missed once in their life, and an outcast saw it.", "They lay nine days on a roof for a strike leader who had taken the tunnel.", "They bought the rifle on company credit, and you are the last payment.", "They were on the gate when the union marched, and still hear the song at night."]
    entrances: ["A red dot climbs your leg and settles on your chest. At the other end of it, {npc} waves.", "Three shots draw a neat line in front of your toes. {npc} steps out, reloading.", "A lens glints. {npc} unfolds a small mat, lies down on it and asks you to move a little to the left."]
  - id: auditor
    trade: combat auditor
    themes: "accountant lawyer office paperwork money tax bureaucrat debt corporate bank"
    looks: ["pinstriped body armour", "a steel briefcase chained to each wrist", "half-moon glasses with cross hairs", "a bandolier of rubber stamps", "red ink to the elbows, or so one hopes"]
    manners: ["reads out the cost of everything you break", "issues a receipt after each blow", "calls you “the discrepancy”", "never hurries and never rounds up", "sighs through the nose"]
    grudges: ["They have books that are out by one Shiny, and have traced it to you.", "They wrote off the outcasts as a loss, and every sighting makes the accounts a lie.", "They lost nine years of filing to one night of sabotage.", "They hold that you still owe MegaCorp for the cost of sacking everybody."]
    entrances: ["Someone coughs politely. {npc} finds your name on a list and uncaps a red pen.", "A ribbon of till roll curls past your feet. It is your bill, and {npc} is walking behind it, still adding.", "{npc} sets down a briefcase, opens both catches and says that this should not take long."]
  - id: handler
    trade: beast handler
    themes: "animal dog hound monster creature pack beast tamer wolf bird"
    looks: ["a padded suit, much chewed", "six leashes in one fist", "a necklace of whistles and baby teeth", "claw scars from ear to collar", "pockets dripping with raw liver"]
    manners: ["speaks baby talk to monsters", "tells people to sit", "insists that they are only being friendly", "growls without noticing", "rewards any good answer with a biscuit"]
    grudges: ["They had a prize hound who ran off to the tunnels and is happier there.", "They blame the outcasts for Princess, who ate one and was poorly.", "They came second at the company show after a raid let out all the kennels.", "They have forty mouths to feed, and the contract lets them keep what they catch."]
    entrances: ["Claws skitter, chains snap tight, and {npc} arrives at a lean behind three slag hounds.", "Something wet sniffs the back of your neck. “Good girl,” says {npc}.", "A whistle sounds, almost too high to hear. Yellow eyes open all round {npc}, at several different heights."]
  - id: jockey
    trade: drone jockey
    themes: "robot drone hacker pilot machine computer tech cyborg flying electric"
    looks: ["a visor showing twelve feeds at once", "a halo of small angry rotors", "a flying armchair covered in crumbs", "a racing suit thick with sponsors", "enormous thumbs and a backpack that buzzes"]
    manners: ["commentates for an unseen audience", "looks at you through a drone even when face to face", "blames every setback on lag", "drinks something blue through a long straw", "names each drone and mourns it briefly"]
    grudges: ["They were top of the bounty league until an outcast threw a rock.", "They saw their favourite drone again last week, being used as a tunnel fan.", "They were outwitted by an outcast on a live feed, and the clip has been set to music.", "They have promised their subscribers your capture by the end of the season."]
    entrances: ["One drone stops in front of your face. Then there are thirty, and they part to let {npc} through.", "Theme music starts up from a dozen tiny speakers. {npc} glides in and asks the viewers to say hello to you.", "A swarm of lights forms an arrow pointing at your head. {npc} follows it, yawning."]
  - id: blaster
    trade: demolition expert
    themes: "bomb explosive fire flame dynamite arson mine loud grenade pyromaniac"
    looks: ["no eyebrows and a wide smile", "a waistcoat of ticking pockets", "a bomb suit with the sleeves torn off", "hair that is still smoking slightly", "fuse wire for bootlaces"]
    manners: ["shouts everything and hears nothing", "counts down to ordinary things", "tosses a grenade from hand to hand like an apple", "pats walls fondly, looking for the weak spot", "giggles in silences"]
    grudges: ["They had a whole mountain wired when an outcast pulled out the plug.", "They take the tunnels personally, as the only holes on the planet that they did not make.", "They were blamed for an outcast's explosion, and it was shoddy work.", "They are paid by the crater, and you keep moving."]
    entrances: ["There was a perfectly good way in, but {npc} has made another and steps through the smoke.", "A lit fuse fizzes past your feet. {npc} jogs after it, notices you and beams.", "The ground jumps. When the grit stops falling, {npc} is standing in a new crater with a finger in each ear."]
  - id: duellist
    trade: duellist
    themes: "sword blade fencer knife honour noble vain elegant ninja knight"
    looks: ["a short cape with its own wind machine", "a humming sword and spotless gloves", "a duelling scar, redrawn each morning", "mirror-bright boots up to the thigh", "a plume that needs its own seat on shuttles"]
    manners: ["bows before and after everything", "corrects your footwork", "takes offence in three languages", "always stands side-on", "names each attack while making it"]
    grudges: ["They challenged an outcast at dawn and were hit with a shovel the night before.", "They lost the family estate when the strike sank the share price.", "They have beaten everyone worth beating on six planets, and someone said you were better.", "They were splashed by a getaway cart in front of people who matter."]
    entrances: ["A white glove lands at your feet. {npc} follows, already wearing a spare.", "Slow applause comes from behind you. {npc} finishes clapping, draws a sword and salutes.", "{npc} somersaults into your path, frowns, goes back and does it better."]
  - id: mimic
    trade: face thief
    themes: "spy disguise shapeshifter impostor actor mask stealth infiltrator liar psychic"
    looks: ["a face that has not quite set", "a suitcase full of noses", "a grey suit that nobody can describe afterwards", "a zip just visible under the chin", "one blue eye and one still loading"]
    manners: ["slips into your accent", "copies your gestures half a second early", "answers to any name", "smiles from a list", "asks after your friends by their nicknames"]
    grudges: ["They lived a year in the tunnels in disguise, and nobody came to their birthday.", "They left their original face in a depot that outcasts burned down.", "They were once seen through by a Scav cub, in under a minute.", "They have already sold your identity and now need you to stop using it."]
    entrances: ["Someone with your face walks up and nods. The face peels off, and underneath is {npc}.", "A friend from the tunnels calls your name, but the voice slides halfway through. It is {npc}.", "A harmless old pedlar shuffles into view, straightens up by half a metre and becomes {npc}."]
  - id: strikebreaker
    trade: strikebreaker
    themes: "thug brute riot police armour club union soldier huge bully"
    looks: ["a loader suit plated with union badges", "a neck wider than the helmet", "a riot shield with an advert on it", "knuckles tattooed with WORK and MORE", "a baton worn smooth as a banister"]
    manners: ["uses a loudhailer at any range", "orders you to disperse, even when you are alone", "calls everybody “sunshine”", "cracks one knuckle per word", "stops for tea at the exact minute"]
    grudges: ["They have broken thirty strikes, and yours is the only one still going.", "They used to be a shop steward, and cannot bear to see anyone still trying.", "They have a dent in their skull that exactly fits an outcast's placard.", "They get no pension until the last union card is handed in."]
    entrances: ["A baton beats on a shield, slow and getting nearer. {npc} takes up all the room there is.", "A loudhailer squeals. {npc} declares you an unlawful gathering and lowers the visor.", "You feel the footsteps in your teeth. {npc} stamps to a halt and vents steam from both shoulders."]
  - id: exterminator
    trade: exterminator
    themes: "poison gas pest vermin sewer chemical toxic tunnel plague insect"
    looks: ["a beaked gas mask with misted eyes", "twin tanks that slosh and glow", "a yellow rubber suit, patched with plasters", "a cheery cartoon rat on the breast pocket", "a long brass nozzle that drips and smokes"]
    manners: ["wheezes between words", "sucks their teeth and says it will be a big job", "wipes everything before touching it", "refers to you by a Latin name", "leaves a business card on whatever has died"]
    grudges: ["They guaranteed the planet pest-free, and you are costing them the refund.", "They have not smelled anything since an outcast reversed their pump.", "They named a poison after their mother, and the tunnels use it as a salad dressing.", "They cannot sleep for thinking of you all down there, scurrying."]
    entrances: ["Green vapour creeps round your ankles. {npc} wades out of it, working a pump.", "Every beetle in the place leaves at once. A moment later, {npc} arrives.", "Rubber squeaks and a mask wheezes. {npc} shines a torch on you and says that where there's one there's hundreds."]

stunts:
  - {id: jaws, style: trapper, name: Steel Jaws, effect: harm, tell: "They glance at the ground just in front of you.", text: "{npc} backs off one inviting step. Steel teeth spring up and close on your shin."}
  - {id: deadfall, style: trapper, name: Deadfall, effect: harm, tell: "They have a cord wrapped round one fist, and it is taut.", text: "{npc} tugs a cord, and {thing} comes over on top of you exactly as planned."}
  - {id: web, style: trapper, name: Wire Web, effect: turn_scene, label: "Tripwires everywhere", tell: "A spool ticks round on their hip.", text: "{npc} flicks a spool, and fine wire zips back and forth between you and {way}."}
  - {id: mark, style: trapper, name: Scent Mark, effect: debt, label: "Marked with musk", later: "The trapper's musk has ripened. Everything with a nose now knows exactly where you are.", tell: "They thumb the cork from a small brown bottle.", text: "{npc} flicks three drops of something rank on your back and seems content with that."}
  - {id: snare, style: trapper, name: Spring Snare, effect: lose_item, tell: "They are studying your gear and tying a loop.", text: "A noose whips shut, and {npc} watches it fling {item} far out of anyone's reach."}
  - {id: bait, style: trapper, name: Live Bait, effect: ally, tell: "They toss something shiny near your companion.", text: "{npc} waits for {ally} to take one more step. The barbed net snaps shut with a crunch."}

  - {id: breath, style: sniper, name: Held Breath, effect: harm, tell: "They breathe out and go perfectly still.", text: "{npc} fires once. The shot has gone through your side before you hear it."}
  - {id: shot, style: sniper, name: Bank Shot, effect: harm, tell: "They are aiming carefully at something that isn't you.", text: "{npc} shoots {thing}. The bullet whines off it and finds your shoulder."}
  - {id: fire, style: sniper, name: Pinning Fire, effect: turn_scene, label: "Pinned down", tell: "They lay out a row of spare clips.", text: "{npc} drives you behind {cover} and clips anything that pokes out."}
  - {id: round, style: sniper, name: Tracer Round, effect: alarm, tell: "They load a cartridge with a red tip.", text: "{npc} plants a shrieking red flare at your feet and sends its position to company security."}
  - {id: spotter, style: sniper, name: The Spotter, effect: foe, tell: "They murmur numbers to somebody else.", text: "{npc} lifts two fingers, and {newcomer} closes in to flush you into the open."}
  - {id: trick_shot, style: sniper, name: Trick Shot, effect: lose_item, tell: "The red dot wanders off you and on to your kit.", text: "{npc} shoots {item} into the air, then hits the pieces twice on the way down."}

  - {id: cuts, style: auditor, name: Deep Cuts, effect: harm, tell: "They slide a steel-edged ledger from its sleeve.", text: "{npc} swings the ledger edge first and makes a reduction in your forearm."}
  - {id: escalation, style: auditor, name: Escalation, effect: alarm, tell: "Their thumb hovers over a button marked Send.", text: "{npc} reports your position to head office and copies in everybody."}
  - {id: assets, style: auditor, name: Frozen Assets, effect: turn_scene, label: "Everything impounded", tell: "They ink a very large stamp.", text: "{npc} stamps {thing}, then {cover}. Whatever bears the stamp locks solid in a blue field."}
  - {id: interest, style: auditor, name: Compound Interest, effect: debt, label: "An unpaid invoice", later: "The auditor's invoice falls due. It unfolds from your collar and starts shouting the total.", tell: "They tear something off a pad and fold it very small.", text: "{npc} tucks an invoice somewhere about your person and says there is no rush."}
  - {id: taxes, style: auditor, name: Back Taxes, effect: lose_shiny, tell: "Their briefcase starts to breathe in.", text: "{npc} opens the briefcase. Crystals fly out of your pockets, and a receipt flies back."}
  - {id: write_off, style: auditor, name: Write-Off, effect: lose_item, tell: "They ask whether you have proof of purchase.", text: "{npc} values {item} at nothing, then uses a pocket shredder to make the figure correct."}

  - {id: time, style: handler, name: Dinner Time, effect: harm, tell: "They let the thickest leash slip to its last loop.", text: "{npc} clicks their tongue. Sixty kilos of slag hound hits you teeth first."}
  - {id: viper, style: handler, name: Sleeve Viper, effect: harm, tell: "Something is moving inside their sleeve.", text: "{npc} points at you, and a striped snake continues the gesture into your neck."}
  - {id: cry, style: handler, name: Full Cry, effect: alarm, tell: "The pack lifts its muzzles together.", text: "{npc} gives the note, and the pack howls it loudly enough for every guard post in the district."}
  - {id: pack, style: handler, name: Circling Pack, effect: turn_scene, label: "Ringed by hounds", tell: "They draw a slow circle with one finger.", text: "At a word from {npc}, hounds fan out on every side. One lies down across {way}."}
  - {id: fetch, style: handler, name: Fetch, effect: lose_item, tell: "One hound is staring at your gear and wagging.", text: "“Fetch,” says {npc}. A hound makes off with {item}, and has never been taught “drop”."}
  - {id: herd, style: handler, name: Cut the Herd, effect: ally, tell: "The animals have all turned to look at your companion.", text: "{npc} whistles twice. The pack splits {ally} off from you and drags them down."}

  - {id: bomb, style: jockey, name: Dive Bomb, effect: harm, tell: "One drone climbs above the rest and tips forward.", text: "{npc} jabs both thumbs, and a drone flies into your ribs at top speed."}
  - {id: live, style: jockey, name: Going Live, effect: alarm, tell: "Red lights blink on across the swarm.", text: "{npc} puts you on every company screen, with a map in the corner."}
  - {id: swarm, style: jockey, name: Strobe Swarm, effect: turn_scene, label: "Blinding strobes", tell: "They flip down a pair of dark lenses.", text: "{npc} sets the whole swarm flashing. You can see {hazard} only in glimpses, never in the same place."}
  - {id: two, style: jockey, name: Player Two, effect: foe, tell: "They send out an invitation and check who is near.", text: "{npc} offers a share of the bounty on an open channel, and {newcomer} comes racing in."}
  - {id: hitchhiker, style: jockey, name: Hitchhiker, effect: debt, label: "A drone on your back", later: "The tiny drone that has been riding on your back takes off, circles your head and starts its siren.", tell: "The smallest drone has dropped out of formation.", text: "{npc} counts the swarm, comes up one short and grins. Something very light lands on your back."}
  - {id: machine, style: jockey, name: Claw Machine, effect: lose_shiny, tell: "A drone lowers a three-fingered grab.", text: "{npc} steers a little claw into your pocket and wins some crystals on the first go."}

  - {id: fuse, style: blaster, name: Short Fuse, effect: harm, tell: "They bite a fuse down to a stub.", text: "{npc} lobs a charge and shouts that you have five seconds. You have two."}
  - {id: shrapnel, style: blaster, name: Shrapnel, effect: harm, tell: "They slap something sticky on the scenery and stroll off.", text: "{npc} squeezes a trigger, and a good part of {thing} arrives in your leg."}
  - {id: one, style: blaster, name: The Big One, effect: alarm, tell: "They put in a second pair of earplugs.", text: "{npc} sets off something that misses you completely and registers on every company seismograph."}
  - {id: landscaping, style: blaster, name: Landscaping, effect: turn_scene, label: "Craters and smoke", tell: "They pull up the handle of a plunger.", text: "{npc} leans on the plunger. The ground round {cover} goes up and comes down in a different order."}
  - {id: gift, style: blaster, name: Parting Gift, effect: debt, label: "Something is ticking", later: "The ticking stops. The blaster's firecracker goes off in your kit, with a bang and a great deal of orange smoke.", tell: "They wind a very small clock.", text: "{npc} bumps into you and apologises. From then on, you tick."}
  - {id: potato, style: blaster, name: Hot Potato, effect: ally, tell: "They are weighing up an underarm throw.", text: "“Catch!” shouts {npc}, and {ally}, who was well brought up, does. The bang knocks them flat."}

  - {id: lunge, style: duellist, name: Perfect Lunge, effect: harm, tell: "Their back foot slides out and their free hand rises.", text: "{npc} crosses four metres in one step and puts a very tidy hole in you."}
  - {id: signature, style: duellist, name: Signature, effect: harm, tell: "Their sword tip sketches letters in the air.", text: "The blade flickers, and {npc} has initialled your chest. The full stop hurts most."}
  - {id: ground, style: duellist, name: Give Ground, effect: turn_scene, label: "Backed into a corner", tell: "They look past you, measuring the distance.", text: "{npc} advances in a blur of small cuts until {hazard} is right at your heels."}
  - {id: second, style: duellist, name: My Second, effect: foe, tell: "They complain that this is all most irregular.", text: "{npc} insists on a proper witness. At a snap of the fingers, {newcomer} arrives and takes sides."}
  - {id: disarm, style: duellist, name: Disarm, effect: lose_item, tell: "Their wrist begins a lazy circle.", text: "{npc} flips {item} into the air and slices it like a loaf."}
  - {id: cutpurse, style: duellist, name: Cutpurse, effect: lose_shiny, tell: "Their point drops to the level of your pocket.", text: "{npc} opens your pocket with one stroke and catches the crystals in a hat."}

  - {id: face, style: mimic, name: Friendly Face, effect: harm, tell: "Their features begin to run like wax.", text: "For one second {npc} is somebody you grew up with. One second is enough for the knife."}
  - {id: voice, style: mimic, name: Director's Voice, effect: alarm, tell: "They clear their throat and grow a second chin.", text: "{npc} radios security in the chairman's own voice and asks why you are still at large."}
  - {id: help, style: mimic, name: Cry for Help, effect: foe, tell: "Their lower lip starts to tremble.", text: "{npc} becomes a lost shareholder and screams. In rushes {newcomer}, straight at you."}
  - {id: scene, style: mimic, name: Crowd Scene, effect: turn_scene, label: "Decoys on every side", tell: "They shake out a handful of flat rubber shapes.", text: "{npc} scatters a dozen self-inflating doubles. They all move, and they are all in the way."}
  - {id: borrowed_face, style: mimic, name: Borrowed Face, effect: debt, label: "Your face is out there", later: "Someone wearing your face has been this way already, and security has been told just what to look for.", tell: "They frame your head with their fingers.", text: "{npc} presses a cold pad to your cheek, peels off a perfect copy and pockets it for later."}
  - {id: which, style: mimic, name: Which Is Which, effect: ally, tell: "They are practising your walk.", text: "{npc} turns into you and holds out a hand. {ally} takes it, and is thrown hard against {thing}."}

  - {id: charge, style: strikebreaker, name: Baton Charge, effect: harm, tell: "They scrape one boot back like a bull.", text: "{npc} comes on behind the shield and brings the baton down on your collarbone."}
  - {id: offer, style: strikebreaker, name: Final Offer, effect: harm, tell: "Pistons hiss as one arm draws back.", text: "{npc} opens talks with a hydraulic fist. You land against {cover}."}
  - {id: lockout, style: strikebreaker, name: Lockout, effect: turn_scene, label: "Penned in by barriers", tell: "They unhook a bundle of striped poles.", text: "{npc} hurls down folding barriers, which spring up between you and {way}."}
  - {id: staff, style: strikebreaker, name: Agency Staff, effect: foe, tell: "They bang the shield three times and listen.", text: "{npc} bellows that there is double pay going, and {newcomer} turns up at once."}
  - {id: act, style: strikebreaker, name: Riot Act, effect: alarm, tell: "They turn the loudhailer all the way up.", text: "{npc} reads out your description and whereabouts at a volume that shakes grit from {thing}."}
  - {id: example, style: strikebreaker, name: Make an Example, effect: ally, tell: "They ask which of you is the ringleader.", text: "{npc} picks up {ally} by the collar and puts them down again much harder."}

  - {id: treatment, style: exterminator, name: Spot Treatment, effect: harm, tell: "They screw the nozzle down to a needle point.", text: "{npc} gives you one short squirt. It eats through your sleeve and keeps going."}
  - {id: fumigate, style: exterminator, name: Fumigate, effect: turn_scene, label: "Stinging green gas", tell: "They check the seal on their mask.", text: "{npc} opens both tanks. Green fog swallows {cover}, and your eyes stream."}
  - {id: notice, style: exterminator, name: Infestation Notice, effect: alarm, tell: "They unclip a beacon with a rat on it.", text: "{npc} plants a hooting beacon that lists this spot with security as a major nest."}
  - {id: release, style: exterminator, name: Slow Release, effect: debt, label: "Dusted with something", later: "The exterminator's powder takes hold at last. You cough like a dying engine, just when you need quiet.", tell: "They shake a tin like a sugar sifter.", text: "{npc} puffs white powder in your face, checks a watch and notes the time."}
  - {id: solvent, style: exterminator, name: Solvent, effect: lose_item, tell: "They switch to the tank with the skull on it.", text: "{npc} hoses down {item}, leaving a puddle and a smell of lemons."}
  - {id: dose, style: exterminator, name: Double Dose, effect: ally, tell: "They look up your companion's species on a chart.", text: "{npc} picks out just the right canister. {ally} gets a lungful and folds up, wheezing."}

  - {id: knife, name: Boot Knife, effect: harm, tell: "They click one heel against the other.", text: "{npc} kicks out, and there is suddenly a blade on the end of the boot and a gash in your thigh."}
  - {id: glove, name: Shock Glove, effect: harm, tell: "One of their gloves begins to whine.", text: "{npc} gets a hand on your shoulder. Your teeth light up, and you smell yourself cooking."}
  - {id: headbutt, name: Headbutt, effect: harm, tell: "They tighten their chin strap.", text: "{npc} leans in as if to share a secret and breaks your nose."}
  - {id: button, name: Panic Button, effect: alarm, tell: "One hand creeps towards a red tag on their belt.", text: "{npc} pulls the tag, and a company channel starts repeating where you are."}
  - {id: report, name: Progress Report, effect: alarm, tell: "They touch an earpiece and wait to be put through.", text: "{npc} takes a quick picture of you for the client. The client forwards it to security."}
  - {id: subcontractor, name: Subcontractor, effect: foe, tell: "They keep checking the time and looking behind you.", text: "{npc} has farmed out part of the job. Through {way} comes {newcomer}."}
  - {id: pot, name: Smoke Pot, effect: turn_scene, label: "Thick black smoke", tell: "They hook a finger through a ring pull.", text: "{npc} rolls a can towards you. Black smoke boils out, and somewhere in it is {hazard}."}
  - {id: caltrops, name: Caltrops, effect: turn_scene, label: "Spikes underfoot", tell: "They loosen a bag that clinks.", text: "{npc} sows the ground with spikes like someone feeding hens."}
  - {id: burr, name: Homing Burr, effect: debt, label: "A tracker you cannot reach", later: "The burr between your shoulders finds a signal and starts beeping your position to anyone who cares.", tell: "They raise a thin tube to their lips.", text: "{npc} blows a hooked metal burr on to the one part of your back that you cannot reach."}
  - {id: line, name: Magnet Line, effect: lose_item, tell: "They whirl a weight on a cord.", text: "{npc} snags {item} on a flying line, reels it in and stamps it flat."}
  - {id: expenses, name: Expenses, effect: lose_shiny, tell: "They are listening to your pockets jingle.", text: "{npc} barges past you and comes away with a fistful of your crystals, for travel and meals."}
  - {id: cheap_shot, name: Cheap Shot, effect: ally, tell: "They are looking at you, but their feet point at your companion.", text: "{npc} feints at you, spins and drops {ally} with an elbow."}
