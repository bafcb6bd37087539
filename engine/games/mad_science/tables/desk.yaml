# What the GM desk needs to fit a GM's own line. A spot's words run from the most telling to the least.
# Its nouns: the place, a prop, the crowd and a bystander. Its rows are costs, as in costs.yaml.
anywhere:
  words: ""
  nouns: ["the place", "the nearest breakable thing", "the onlookers", "a passer-by"]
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
lexicon:
  target: "guard dean professor mayor judge scientist doctor assistant henchman monster creature robot beast alien ghost machine reactor engine door lock safe computer bomb specimen ray portal chairman inspector"
  prop: "statue table desk cabinet chandelier window telescope generator tank boiler piano cake ladder cage"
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
