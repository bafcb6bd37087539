# What the GM desk needs to fit a GM's own line. A spot's words run from the most telling to the least.
# Its nouns: the place, a prop, the crowd and a bystander. Its rows, and a deed's, are costs as in costs.yaml.
anywhere:
  words: ""
  nouns: ["the building", "a rack of glassware", "the onlookers", "a passer-by"]
spots:
  lab:
    words: "laboratory lab experiment chemical serum specimen formula clone microscope potion virus mutant brew"
    nouns: ["the lab", "the fume cupboard", "the lab assistants", "the cleaner"]
    rows:
      - {effect: danger, tone: mild, text: "Something in the lab sink starts to climb back out."}
      - {effect: injury, tone: nasty, label: "Acid burns", text: "A flask boils over, and goes through your lab coat and keeps going."}
      - {effect: feeling, tone: weird, text: "The specimen in the end jar gives you a look of real disappointment."}
  workshop:
    words: "robot machine workshop reactor engine factory generator laser ray wire computer garage device bomb"
    nouns: ["the workshop", "the lathe", "the mechanics", "the apprentice"]
    rows:
      - {effect: danger, tone: mild, text: "The machine goes back together with three screws left over."}
      - {effect: injury, tone: nasty, label: "Badly shocked", text: "The wire that you were sure was dead throws you across the workshop."}
      - {effect: lose_asset, tone: weird, text: "The machinery takes a fancy to {item}, and builds it into itself."}
  lecture:
    words: "lecture conference meeting board committee university faculty grant professor speech court council audience boardroom office"
    nouns: ["the hall", "the lectern", "the committee members", "the secretary"]
    rows:
      - {effect: feeling, tone: mild, text: "Your old tutor is in the second row, slowly shaking her head."}
      - {effect: reputation, tone: nasty, label: "Censured", text: "A motion of censure is proposed, seconded and carried before you can sit down."}
      - {effect: danger, tone: weird, text: "The committee forms a smaller committee, with powers of arrest."}
  water:
    words: "flooded submarine sea underwater sewer river lake boat ship swim dive ocean flood water tunnel swamp"
    nouns: ["the flooded depths", "the bilge pump", "the divers", "the lock keeper"]
    rows:
      - {effect: danger, tone: mild, text: "The water was at your knees when you started, and is now at your belt."}
      - {effect: injury, tone: nasty, label: "Half drowned", text: "A surge holds you under the water for much longer than is good for you."}
      - {effect: lose_asset, tone: weird, text: "An octopus takes {item}, and seems to know how it works."}
  graveyard:
    words: "graveyard corpse crypt castle cemetery tomb dead monster morgue ghost reanimate cave dungeon"
    nouns: ["the crypt", "the stone angel", "the villagers", "the gravedigger"]
    rows:
      - {effect: danger, tone: mild, text: "Down in the village, somebody starts handing out torches."}
      - {effect: injury, tone: nasty, label: "Crushed fingers", text: "A coffin lid comes down on your fingers, pulled from inside."}
      - {effect: feeling, tone: weird, text: "The nearest headstone has your name on it, and it is misspelt."}
  heights:
    words: "roof lightning airship storm tower cliff bridge balloon climb fly mountain rooftop"
    nouns: ["the rooftops", "the lightning rod", "the people below", "the window cleaner"]
    rows:
      - {effect: danger, tone: mild, text: "A slate slides off, and the crash from below takes a long time coming."}
      - {effect: injury, tone: nasty, label: "Struck by lightning", text: "You are the highest thing for miles, and the storm notices."}
      - {effect: hurt_other, tone: weird, text: "A gust fills the coat worn by {other}, who lands two streets away."}
  party:
    words: "party dinner gala ball wedding banquet hotel restaurant kitchen bar theatre casino"
    nouns: ["the ballroom", "the tower of glasses", "the guests", "the wine waiter"]
    rows:
      - {effect: feeling, tone: mild, text: "You find your place card, and it is at the children’s table."}
      - {effect: enemy, tone: nasty, label: "the hostess", text: "The hostess has spent a year on this evening, and will spend the next on you."}
      - {effect: danger, tone: weird, text: "The trifle gets a dose, and starts to mingle."}
  zoo:
    words: "zoo animal creature jungle farm beast greenhouse plant cage forest dinosaur insect garden"
    nouns: ["the menagerie", "the feeding trough", "the keepers", "the vet"]
    rows:
      - {effect: danger, tone: mild, text: "One cage has more bars than animal in it, and it did not a minute ago."}
      - {effect: injury, tone: nasty, label: "Mauled", text: "Something labelled as a herbivore takes a piece out of you."}
      - {effect: reputation, tone: weird, label: "Quoted by parrots", text: "The parrots learn your worst remark, and are due to go on tour."}
  space:
    words: "space moon rocket orbit alien planet spaceship satellite portal dimension time observatory"
    nouns: ["the station", "the oxygen tank", "the crew", "the navigator"]
    rows:
      - {effect: danger, tone: mild, text: "There is a thin hiss from somewhere, and the air gauge has noticed it too."}
      - {effect: injury, tone: nasty, label: "Vacuum burns", text: "You get a few seconds of outer space with no helmet on."}
      - {effect: feeling, tone: weird, text: "Home goes past the window, small enough to hide behind a thumb."}
  street:
    words: "street town city mob police market train chase traffic bank museum car crowd village"
    nouns: ["the high street", "the shop window", "the shoppers", "the constable"]
    rows:
      - {effect: danger, tone: mild, text: "A police whistle goes, two streets off, and another answers."}
      - {effect: hurt_other, tone: nasty, text: "A bus swerves to miss your work, and does not miss {other}."}
      - {effect: reputation, tone: weird, label: "A stop on the tour", text: "A guide adds you to the walking tour, under local hazards."}
deeds:
  study:
    cues: "study*, analyze*, analyse*, examine*, dissect*, scan*, decode*, decipher*, investigate*, research*, probe*, translate*, read*, autopsy"
    moves: [analyze]
    usual: analyze
    role: target
    subject: "the specimen"
    rows:
      - {effect: feeling, tone: mild, text: "Somebody has looked into {subject} before you, and their notes are better."}
      - {effect: danger, tone: mild, text: "{Subject} is a little warmer each time that you measure it."}
      - {effect: injury, tone: mild, label: "Eye strain", text: "You peer at {subject} for so long that you can no longer focus on anything else."}
      - {effect: danger, tone: nasty, text: "Your prodding wakes something in {subject} that was better left asleep."}
      - {effect: injury, tone: nasty, label: "Scalded face", text: "You lean in for a closer look at {subject}, and it spits."}
      - {effect: feeling, tone: weird, text: "{Subject} has been studying you too, and seems let down."}
      - {effect: injury, tone: weird, label: "A glass finger", text: "You touch {subject} with a bare finger, and the finger turns to glass."}
  build:
    cues: "build*, invent*, repair*, fix*, rewire*, assemble*, upgrade*, construct*, reanimate*, clone*, brew*, bake*, calibrate*, tinker with*, prototype, test run"
    moves: [invent]
    usual: invent
    role: target
    subject: "your creation"
    rows:
      - {effect: danger, tone: mild, text: "{Subject} gives off a smell of hot pennies, and it is getting stronger."}
      - {effect: feeling, tone: mild, text: "{Subject} comes out looking just like your first attempt, the one they laughed at."}
      - {effect: hurt_other, tone: nasty, text: "A piece of {subject} leaves at speed, and {other} is where it was going."}
      - {effect: injury, tone: nasty, label: "Wrenched arm", text: "{Subject} kicks like a mule while your arm is still inside."}
      - {effect: danger, tone: weird, text: "{Subject} starts quietly making a smaller one."}
      - {effect: reputation, tone: weird, label: "Named by your own creation", text: "{Subject} escapes into town, and tells everyone who made it."}
      - {effect: lose_asset, tone: weird, text: "{Subject} absorbs {item}, and will not say where it went."}
  sway:
    cues: "convince*, persuade*, threaten*, intimidate*, bribe*, command*, argue with*, negotiate with*, pitch to*, speech, monologue, rant, debate, demand, mob"
    moves: [dominate]
    usual: dominate
    role: target
    spoken: true
    rows:
      - {effect: feeling, tone: mild, text: "{Subject} gets your name wrong, twice, in two different ways."}
      - {effect: danger, tone: mild, text: "Somebody at the back leaves early, in the direction of a telephone."}
      - {effect: enemy, tone: nasty, label: "{subject}", text: "{Subject} has been made to look small in public, and will not forget it."}
      - {effect: reputation, tone: nasty, label: "Quoted in the press", text: "Your worst sentence is taken down word for word, and will be in all the papers."}
      - {effect: danger, tone: weird, text: "Part of your audience agrees with you far too much, and goes off to fetch torches."}
      - {effect: feeling, tone: weird, text: "Your evil laugh comes out as a squeak."}
  befriend:
    cues: "befriend*, friends with*, tame*, calm*, soothe*, comfort*, talk to*, communicate with*, adopt*, first contact"
    moves: [befriend]
    usual: befriend
    role: target
    subject: "the stranger"
    spoken: true
    rows:
      - {effect: feeling, tone: mild, text: "{Subject} reminds you of someone you treated badly."}
      - {effect: feeling, tone: nasty, text: "{Subject} flinches from you, just as people do."}
      - {effect: injury, tone: nasty, label: "Cracked ribs", text: "{Subject} shows its feelings by squeezing, and does not know about ribs."}
      - {effect: feeling, tone: weird, text: "{Subject} does an impression of you, and it is very good."}
      - {effect: danger, tone: weird, text: "{Subject} calls the rest of the family over to have a look at you."}
  leap:
    cues: "jump, leap, climb, swing, dodge, chase, flee, escape, outrun, fight, wrestle, punch, stunt, parachute"
    moves: [stunt]
    usual: stunt
    rows:
      - {effect: injury, tone: mild, label: "Wrenched shoulder", text: "Your coat catches on something, and the rest of you goes on without your shoulder."}
      - {effect: feeling, tone: mild, text: "Everyone was watching, and you made a noise like a goose."}
      - {effect: injury, tone: nasty, label: "Broken ankle", text: "Your ankle arrives first, and everything else arrives on top of it."}
      - {effect: danger, tone: nasty, text: "What you pushed off from was holding something else up."}
      - {effect: injury, tone: weird, label: "Rearranged insides", text: "Your outsides stop, and your insides carry on for a bit."}
      - {effect: danger, tone: weird, text: "Your pockets empty in mid-air, and two of the things in them should never meet."}
  wreck:
    cues: "sabotage*, destroy*, disable*, smash*, wreck*, blow up*, jam*, hack*, hack into*, defuse*, overload*, tamper with*, cut wires on*, cut wires of*, cut wires, shut down*"
    moves: [sabotage]
    usual: sabotage
    role: target
    subject: "the machinery"
    rows:
      - {effect: danger, tone: mild, text: "{Subject} has a backup, which starts up somewhere below you."}
      - {effect: injury, tone: mild, label: "Pinched fingers", text: "{Subject} snaps shut on your fingers on the way out."}
      - {effect: injury, tone: nasty, label: "Scorched", text: "{Subject} empties everything that it had stored up into you."}
      - {effect: enemy, tone: nasty, label: "the furious inventor", text: "{Subject} was somebody’s life’s work, and your screwdriver has your name on it."}
      - {effect: feeling, tone: weird, text: "{Subject} asks, in a small voice, what it did wrong."}
      - {effect: lose_asset, tone: weird, text: "{Subject} seizes {item}, and tries to mend itself with it."}
lexicon:
  target: "guard dean professor mayor judge scientist doctor assistant henchman monster creature robot beast alien ghost machine reactor engine door lock safe computer bomb specimen ray portal chairman inspector mob committee"
  prop: "statue table desk cabinet chandelier window telescope generator tank boiler piano cake ladder cage"
people: "man woman boy girl child stranger guard dean professor mayor judge scientist doctor assistant henchman butler student monster creature robot beast alien ghost vampire clone chairman inspector detective spy priest general king queen"
places: "lab laboratory workshop castle crypt graveyard cave tunnel sewer tower house mansion hotel museum library university hospital factory station island village town city forest jungle swamp zoo moon planet room hall"
# By move: how a 7–9 begins, with no full stop, and how a miss does.
works:
  "": ["It works", "You pull it off"]
  analyze: ["You find out what you wanted", "The results come in"]
  invent: ["It works", "The thing runs"]
  dominate: ["The room is yours", "You get your way"]
  befriend: ["You make a friend", "The two of you hit it off"]
  stunt: ["You pull it off", "You stick the landing"]
  sabotage: ["The damage is done", "It works"]
misses:
  "": ["It goes wrong", "It does not work"]
  analyze: ["You learn one thing, and pay for it"]
  invent: ["It is a disaster"]
  dominate: ["The room turns", "You get the very opposite"]
  befriend: ["It goes badly"]
  stunt: ["You do not make it", "It looked better in your head"]
  sabotage: ["You have horribly miscalculated"]
# Dominate the Room's 7–9 has no cost. It gives one command in place of two.
half_swayed:
  mild: ["Only the front half of the room could hear you.", "{Crowd} will do one thing for you, and then it is lunch.", "{Bystander} is yawning already, so keep it short."]
  nasty: ["{Target} is only waiting for you to ask for one thing more.", "{Crowd} are obeying with their arms folded.", "Somebody at the back is taking down names, starting with yours."]
  weird: ["{Crowd} seem to think that you are somebody else.", "It is {prop} that they are really listening to.", "{Crowd} have made your first order into a chant, and cannot hear a second."]
