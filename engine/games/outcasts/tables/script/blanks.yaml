# What a GM may invent in place of the tables. `what` names it, and `name` and `text` say what goes in each part.
scene:
  what: "The new scene, following from the story"
  name: "the place, in two to four words"
  text: "what it is like, in a sentence"
scene_trait:
  what: "The scene’s Trait"
  name: "one detail here that a player could use in several ways, in two to five words"
obstacle:
  what: "The next thing in their way, with more than one way past"
  guide: "Best is someone or something that the story has shown, or a person with a stake of their own"
  name: "as it stands in a sentence, such as “the turnstile”. For a person, their own name alone, as the notebook has it"
  text: "how it is in the way, in a sentence"
  kinds:
    barrier: "something shut or blocked"
    sensor: "a machine that watches"
    listener: "someone harmless who would hear them out"
    guard: "someone on guard, with no reason to listen"
danger:
  what: "The next thing in their way"
  guide: "It can injure them, and has more than one way past. Best is someone with a reason, or something that they set going"
  name: "as it stands in a sentence, such as “the loose crane”. For a person, their own name alone, as the notebook has it"
  text: "how it is in the way, in a sentence"
  kinds:
    hazard: "a thing or a place that can hurt"
    guard: "someone armed"
    heavy: "someone or something very hard to put down"
foe:
  what: "Who arrives, ready to fight"
  name: "their own name alone, or what they are, as it stands in a sentence"
intruder:
  what: "Who arrives"
  guide: "They are no fighter, but are in the way"
  name: "their own name alone, or what they are, as it stands in a sentence"
hindrance:
  what: "What now makes things harder"
  name: "two to six words for the sheet"
wreck:
  what: "What else is destroyed"
  name: "two to six words for the sheet"
trouble:
  what: "The trouble that is stored up"
  name: "two to six words for the sheet"
  text: "how it will come back in a later scene, in a sentence"
threat:
  what: "The threat that the Prompt leaves"
  name: "as it stands in a sentence, in two to six words"
  text: "how it will come back in a later scene, in a sentence"
lesson:
  what: "Two lessons that the character might draw, which could help on later rolls"
  name: "one, in up to eight words"
  text: "another, in up to eight words"
favour:
  what: "The chore that they ask for, from what they want or what the player offered"
  name: "as it stands in “see to …”, such as “the jammed locker”"
promise:
  what: "The promise or confidence that they ask for"
  guide: "If the player offered something, it is that, and a little more"
  name: "two to six words for the sheet"
  text: "what would be owed, and to whom, in a sentence"
answer:
  what: "The true answer to “{question}”"
  guide: "Where it can, it bears on what they were looking for"
  text: "a sentence that gives them something to use"
psi_trait:
  what: "What the psi leaves behind, as a scene Trait"
  name: "two to five words"
mercenary:
  what: "A mercenary whom MegaCorp has hired because of what this party has done"
  name: "their name"
  text: "their trade, their look and why it is personal, in a sentence"
stunt:
  what: "One of the mercenary’s three stunts, unlike the others"
  guide: "They do not use it yet"
  name: "two or three words"
  text: "the tell that gives it away, in a short sentence"
  kinds:
    harm: "it injures"
    ally: "it hurts an ally"
    foe: "it brings help"
    alarm: "it raises the Alarm"
    lose_item: "it takes gear"
    lose_shiny: "it takes Shiny"
    turn_scene: "it makes the next roll hard"
    debt: "it tells later"
job:
  what: "A job"
  guide: "{source}"
  name: "the objective, as an order of up to eight words, which one act could complete"
  text: "who asks, where it is and what is at stake, in two sentences"
plan:
  what: "The leaders’ Plan to be rid of MegaCorp, grown from what has happened so far"
  name: "its name"
  text: "how it is meant to work, in two sentences"
hero:
  what: "The player’s character, as the premise has them or to suit it. The kind is their Perk"
  name: "their name"
  text: "their past, in a sentence"
  kinds:
    psi: "strange powers of the mind; take this one if no other plainly fits"
    breaker: "smashes things"
    slippery: "gets away"
    curious: "notices things"
    hoarder: "has just the thing"
    tough: "hard to kill"
    distraction: "draws every eye"
    grovel: "begs a hearing from anyone"
    mayhem: "thrives on disaster"
    reckless: "goes first, with no plan"
hero_species:
  what: "What the player’s character is, and what drives them"
  name: "their species, in a word or two"
  text: "their Motivation, in two to eight words"
hero_skills:
  what: "The player’s character’s other Traits, each broad enough to help often"
  name: "their Talent, in two to eight words"
  text: "their Tool, in two to eight words"
companion:
  what: "The companion, {about}"
  name: "their name"
  text: "one thing in their past, in a sentence"
companion_trait:
  what: "The companion’s Trait, which they can lend to a roll"
  name: "what they are good at, in two to six words"
companion_ways:
  what: "What the companion is like"
  name: "their manner, in a few words"
  text: "what they want, in a few words"
summary:
  what: "This mission, for the notebook"
  text: "what the party chose and did, who was involved and what is still open, in three sentences in the past tense"
raid_lead:
  what: "Something that the raid turned up, which could become a job"
  name: "as it stands in a sentence"
  text: "what is known of it, in a sentence"
part:
  what: "The odd part"
  name: "as it stands in a sentence, with its article"
place:
  what: "The place that the scouts find"
  name: "as it stands in a sentence"
  text: "what it is, in a sentence or two"
resource:
  what: "The useful item that they bring back"
  name: "two to four words, with no article"
opportunity:
  what: "The opportunity"
  name: "as it stands in a sentence, in two to six words"
  text: "what and where it is, in a sentence or two"
attention:
  what: "What has noticed the scouts"
  name: "as it stands in a sentence, in two to six words"
  text: "what it is, and how it may catch up with the party, in a sentence or two"
epilogue:
  what: "How it ends"
  text: "what comes of it"
own_goal:
  what: "The objective of the job that the player wrote"
  guide: "They wrote: {typed}"
  name: "what they mean to get done, as a short command, without where it is or who comes"
own_where:
  what: "Where the job that the player wrote is done"
  name: "the notebook's exact name for the place, or a new place if none suits"
own_people:
  what: "Whom they will find there, of those that the job is about"
  name: "exact names with commas between, or the word nobody"
staying:
  what: "Whom the player told to stay at home, in that line"
  name: "exact names with commas between, or the word nobody"
coming:
  what: "Whom the player asked to come along, in that line"
  name: "exact names with commas between, or the word nobody"
