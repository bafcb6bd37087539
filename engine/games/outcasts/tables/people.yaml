# Species, ready characters, and the makings of everyone else.
species:
  - name: Grunt
    text: "Bred to win a war that nobody remembers, then hired to carry MegaCorp's crates. Grunts are huge and hard to dent. They asked for a union and were shown the wasteland."
    names: [Brog, Dunk, Gorda, Hod, Murg, Thud, Borga, Drub, Grond, Ulma, Bolg, Krunn, Dorga, Mott, Rukk, Gudge, Ogda, Bront, Humm, Torba, Lugg, Grum, Broma, Dolg, Orm, Tunk, Mulda, Gorm]
    talents: ["Strong as a forklift", "Hide like boiler plate", "Old soldier's instincts", "Looms very well", "Throws anything, accurately", "Knows what holds things up", "Parade-ground voice", "Surprisingly light on the feet", "Never gets tired", "Passes for a boulder"]
    tools: ["A sledgehammer called Grievance", "A vault door shield", "Ten metres of anchor chain", "A docker's cargo hook", "Grandmother's war helmet", "A steel picket sign", "A hydraulic jack", "An armoured lunchbox", "A wheezy rock drill", "A loyal old pack beetle"]
    motivations: ["Nobody gets left behind", "Owed eleven years' back pay", "Protects anyone smaller", "Done with taking orders", "Never crosses a picket line", "Wants a quiet garden", "Finishes every job", "Cannot stand a bully", "Tired of being called stupid", "One last good fight"]
  - name: Aqua
    text: "Part frog and part fish, designed to work MegaCorp's kelp farms and seabed mines. Psychic gifts run in the family. None of them foresaw being sacked for holding a union meeting."
    names: [Ploo, Oolu, Lullo, Wello, Bloop, Moolie, Ullabu, Sloosh, Polloo, Gloam, Loomi, Ooble, Shoal, Wallo, Plim, Eelo, Bubbo, Nooli, Swill, Lollop, Oosha, Mullo, Flume, Ploosha, Woolu, Ibble, Sploe, Glooma]
    talents: ["Leaps like a bullfrog", "Slippery as wet soap", "Senses moods and lies", "A long, fast tongue", "At home in any liquid", "Skin that changes colour", "Eyes that see all round", "A deep, soothing croak", "Feels the faintest tremor", "Sticky fingers and toes"]
    tools: ["A kelp farmer's billhook", "A weighted fishing net", "A harpoon on a reel", "A pet electric eel", "A backpack water cannon", "A dented sonar set", "A pouch of squid ink", "An underwater cutting torch", "A telescopic boat hook", "A lantern fish in a jar"]
    motivations: ["Wants the sea back", "Three hundred siblings to feed", "Calm in any current", "Sees the good in everyone", "Remembers every poisoned reef", "Follows a recurring dream", "Will not be bottled again", "Must know what lies beneath", "Cold, patient revenge", "Believes in the union"]
  - name: Canik
    text: "Small, quick lizard folk, built to squeeze inside MegaCorp's machines and mend them. When they organised, the company bought robots. The Caniks still know where all the wires go."
    names: [Tikka, Zix, Kip, Skrit, Nix, Tizzik, Klik, Vixit, Pikrit, Zeek, Sprik, Kitz, Izzik, Trik, Jink, Skiz, Fitzik, Rikki, Chikka, Dixit, Tsik, Kezzi, Snik, Zikka, Pritz, Ekkit, Quix, Wikket]
    talents: ["Runs up walls", "Fits through any gap", "Speaks fluent machine", "Rewires anything in seconds", "Tastes trouble on the air", "A tail like a whip", "Talks faster than you think", "Knows every service duct", "Builds traps from rubbish", "Too quick to swat"]
    tools: ["A forty-bladed multitool", "An enormous spanner", "A homemade pocket drone", "A stolen service tablet", "Goggles with nine lenses", "An overcharged soldering gun", "A belt of small explosives", "A motorised cable reel", "A robot's severed arm", "A technician's master key"]
    motivations: ["Better than any robot", "Must know how it works", "Cannot resist a dare", "Hates shoddy workmanship", "Small, and furious about it", "Wants credit for once", "Scared of nearly everything", "Built it, can break it", "Keeps the tunnel lights on", "Loves a good bang"]
  - name: Scav
    text: "The people who were here first. Scavs are slight, dark-furred and very hard to spot, and they remember when the wasteland had trees. MegaCorp's survey lists the planet as uninhabited."
    names: [Hush, Sefa, Rhee, Fenn, Sorrel, Ashet, Hathe, Shirra, Yarrow, Soffa, Thessen, Whin, Heth, Rusha, Sheaf, Farrow, Issa, Hessa, Vesh, Sath, Ruffa, Shey, Wisp, Ferrin, Sough, Nesh, Harrah, Seffy]
    talents: ["Melts into any shadow", "Hears a heartbeat through walls", "Knows the old paths", "Quick, light fingers", "Mimics any voice", "Sees in the dark", "Claws made for digging", "Friend to wild things", "Haggles like a grandmother", "Pounces from above"]
    tools: ["A cloak of grey rags", "A sling and river stones", "A crystal-edged knife", "A sack of useful junk", "A trained tunnel bat", "A staff from the last tree", "A blowpipe and sleepy darts", "A rope of braided roots", "A ring of stolen keys", "The family's old map"]
    motivations: ["We were here first", "Will see the forest again", "Takes back what was taken", "Trusts nobody in a tie", "The ancestors are watching", "Drawn to anything that glitters", "Searching for a lost sister", "Always pays a debt", "Lives to tell the tale", "For the cubs back home"]

# The first is every newcomer's character.
ready:
  - name: Ploo
    species: Aqua
    text: "Farmed kelp for nine years, then thought hard about a foreman and sank his boat. Has been told this is a gift."
    talent: "Sneaks, climbs and leaps"
    tool: "A hard-hitting boat hook"
    motivation: "Will talk anyone into the union"
    perk: psi
    gear: [bottled fog bank, coil of cable]
  - name: Gorda
    species: Grunt
    text: "Carried in the girders for half of MegaCorp's buildings, and remembers which ones matter."
    talent: "Strong as a forklift"
    tool: "A sledgehammer called Grievance"
    motivation: "Owed eleven years' back pay"
    perk: breaker
    gear: [thermite crayon, dust mask]
  - name: Hush
    species: Scav
    text: "Has been arrested six times and has yet to arrive at a cell."
    talent: "Melts into any shadow"
    tool: "A ring of stolen keys"
    motivation: "Takes back what was taken"
    perk: slippery
    gear: [clockwork footstep, tin of axle grease]
  - name: Tikka
    species: Canik
    text: "Was replaced by a robot, and has since taken eleven of them apart to see what the fuss was about."
    talent: "Speaks fluent machine"
    tool: "Goggles with nine lenses"
    motivation: "Must know how it works"
    perk: curious
    gear: [blackout pip, pair of wire snips]
  - name: Yarrow
    species: Scav
    text: "Ran a stall until MegaCorp dug up the market. Now wears the stock, and clanks a little."
    talent: "Haggles like a grandmother"
    tool: "A sack of useful junk"
    motivation: "Drawn to anything that glitters"
    perk: hoarder
    gear: [inflatable manager, magnet on a string]
  - name: Hod
    species: Grunt
    text: "Stood at the front of the picket line when the trucks came. Two of the trucks were written off."
    talent: "Hide like boiler plate"
    tool: "A vault door shield"
    motivation: "Nobody gets left behind"
    perk: tough
    gear: [overtime patch, flask of moss tea]
  - name: Lollop
    species: Aqua
    text: "Once kept a whole security shift busy for an hour with a complaint about a sandwich."
    talent: "A born show-off"
    tool: "A backpack water cannon"
    motivation: "Will not be ignored"
    perk: distraction
    gear: [flash beetle, clipboard]
  - name: Zix
    species: Canik
    text: "Spent twelve years inside the company's air ducts and was not told about the sacking for three of them."
    talent: "Knows every service duct"
    tool: "A forty-bladed multitool"
    motivation: "Better than any robot"
    perk: skilled
    skilled_move: dont_get_caught
    gear: [can of silence, mirror on a stick]
  - name: Sorry Murk
    species: Scav
    text: "Has been caught eleven times, and was given a lift home on nine of them."
    talent: "Looks utterly harmless"
    tool: "A hat, for wringing"
    motivation: "Would very much like to live"
    perk: grovel
    gear: [can of silence, flask of moss tea]
  - name: Big Tuesday
    species: Grunt
    text: "Was shop steward of the night shift, and still calls the register before a raid."
    talent: "A voice that stops forklifts"
    tool: "A dented megaphone"
    motivation: "One out, all out"
    perk: leader
    gear: [flash beetle, clipboard]
  - name: Fizzit
    species: Canik
    text: "The tunnels have a word for a small unexplained fire, and it is this one."
    talent: "Improves machines to death"
    tool: "A pocketful of live wires"
    motivation: "Has to know what the button does"
    perk: mayhem
    gear: [flash beetle, magnet on a string]
  - name: Plunge
    species: Aqua
    text: "Tested diving boards for the executive pool, and never once asked whether it had been filled."
    talent: "Jumps first, and far"
    tool: "A pair of spring-loaded flippers"
    motivation: "Waiting is worse than falling"
    perk: reckless
    gear: [overtime patch, mirror on a stick]
  - name: Nan Girder
    species: Grunt
    text: "Held up a mine roof for two days while the shift got out, and was docked for standing about."
    talent: "Broad as a blast door"
    tool: "A pit prop, well worn"
    motivation: "Not one more of my lot"
    perk: protective
    gear: [overtime patch, flask of moss tea]

first_names: [Agnes, Bartholomew, Bolaji, Brenda, Casimir, Clive, Consuelo, Dagmar, Deepak, Denise, Dmitri, Dolores, Eamon, Efua, Enid, Farouk, Fenella, Gaspard, Gertrude, Giacomo, Gwyneth, Hamish, Haruko, Hortense, Ignatius, Ingeborg, Jacinta, Jolyon, Keith, Kwabena, Lakshmi, Leopold, Lupe, Mabel, Mehmet, Mirembe, Morag, Nigel, Nkechi, Norbert, Olaf, Ottoline, Parveen, Prudence, Quentin, Ramona, Rangi, Rustam, Sanjit, Shirin, Sunniva, Tadeusz, Thandi, Trevor, Ursula, Vusi, Wanda, Xiulan, Yevgenia, Zoltan]
last_names: [Abara, Ampleforth, Babatunde, Bellwether, Blenkinsop, Bogdanov, Bunce, Cabbagestalk, Chaudhry, Crumb, Dalgleish, Dimmock, Dubrovnik, Eggleston, Esposito, Fairweather, Fazakerley, Fujino-Platt, Gallimore, Gonzaga, Grubb, Haddad, Higginbottom, Huang-Potts, Ibarra, Inchbald, Jellicoe, Kowalczyk, Krumholz, Lindqvist, Lumb, Moyo-Jones, McSwiggan, Mukherjee, Nakagawa, Nettle, Obuya, Oddie, Ozturk, Papadakis, Pellegrino, Pocock, Quibell, Quispe, Rahimi, Ramsbottom, Scroggins, Sithebe, Snell, Szabo, Thistlewood, Tuiasau, Umeh, Underhay, Vanderplank, Villalobos, Wojcik, Wimbush, Yardley, Zabaleta]

patrons: [Old Mother Sump, Steward Bulgo, Auntie Gasket, Brother Lichen, Captain Puddle, Grandfather Soot, Sergeant Marrow, Little Ratchet, Madam Undertow, Doctor Wick, Treasurer Snikkit, One-Ear Hethra, Comrade Barnacle, Widow Shale]

roles:
  - vending machine chaplain
  - night janitor
  - junior blame officer
  - canteen cook
  - drone mechanic
  - unpaid intern of nine years
  - slurry taster
  - morale inspector
  - ore train driver
  - company mascot
  - lost surveyor
  - payroll clerk
  - crystal grader
  - lift attendant
  - executive dog walker
  - scrap dealer
  - mushroom farmer
  - tunnel midwife
  - pirate radio host
  - water smuggler
  - retired strike leader
  - badge forger
  - safety officer with no budget
  - slogan writer
  - shuttle pilot
  - plastic plant waterer
  - redundancy counsellor
  - blasting apprentice
  - worm herder
  - company doctor
  - travelling boot mender
  - complaints shredder
  - visiting shareholder
  - robot polisher
  - pump minder
  - keeper of lost property
  - fence painter
  - seed collector
  - map seller
  - deputy head of queues

quirks:
  - "counts everything under their breath"
  - "eats the same sandwich all day"
  - "apologises to machines"
  - "whispers whenever it matters"
  - "wears four lanyards"
  - "hums the company anthem, flat"
  - "asks for everything in writing"
  - "keeps a beetle in a top pocket"
  - "laughs a moment too late"
  - "gets every proverb slightly wrong"
  - "knits without looking"
  - "checks the exits between sentences"
  - "calls everyone “chief”"
  - "is always just about to sneeze"
  - "shows off pictures of a very plain baby"
  - "quotes the handbook by page number"
  - "clicks a pen that ran out years ago"
  - "sniffs things before trusting them"
  - "stands much too close"
  - "finishes other people's sentences, wrongly"
  - "knows the days to retirement exactly"
  - "offers round one dusty toffee"
  - "blames it all on the moons"
  - "winks at the wrong moments"
  - "carries a mug with nothing in it"
  - "takes notes on one forearm"
  - "falls asleep in any pause"
  - "bets on everything"
  - "straightens whatever is crooked"
  - "has a cousin who did it better"
  - "shouts, after years beside the drills"
  - "polishes a medal for attendance"
  - "never steps on a crack"
  - "gives the bad news first, with relish"
  - "collects other people's spoons"
  - "consults a glove puppet"
  - "wears slippers on duty"
  - "says goodbye several times and stays"
  - "marks each conversation out of ten"
  - "waters a twig in a tin"

# A companion's wants and pasts. Their manner is one of the quirks.
wants:
  - "to see one tree"
  - "to find a brother who was transferred"
  - "to be asked for an opinion, once"
  - "to get everyone home every time"
  - "to hear a manager apologise"
  - "to open a soup stall when this is over"
  - "to be braver than last time"
  - "to pay back someone who took the blame"
pasts:
  - "Signed the company's loyalty pledge once, and has told nobody."
  - "Was the only one of a shift of forty to walk out of a cave-in."
  - "Carried the banner on the first march, and still has the pole."
  - "Was Employee of the Month on the day of the sackings."
  - "Grew up in a village that is now the bottom of a pit."
  - "Ran from a picket line once, and has been running towards things ever since."
  - "Raised two orphans in a ventilation duct. One of them writes."
  - "Spent a year as a director's pet, and listened to everything."
