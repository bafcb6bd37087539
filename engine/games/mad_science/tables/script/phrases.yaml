# Parts of sentences, names, and things that a player might type.

# Knowledge Assets. Each follows "your notes on".
knowledge.thing:
  - "the weak points of {target}"
  - "the workings of {target}"
  - "the service history of {target}"
  - "the natural frequency of {target}"
  - "the chemistry of {target}"
knowledge.someone:
  - "the habits of {target}"
  - "the body language of {target}"
  - "the blind spots of {target}"
  - "the diet of {target}"
  - "the family tree of {target}"
knowledge.general:
  - "the back stairs of {place}"
  - "the wiring of {place}"
  - "the pecking order among {crowd}"
  - "the slang of {crowd}"
  - "the handwriting of {rival}"
  - "the published errors of {rival}"
  - "the care and feeding of {prize}"
  - "the moods of lightning"
  - "emergency glassblowing"
  - "the grammar of mould"
  - "safe ways to fall over"
  - "the uses of eel grease"
  - "loopholes in the fire code"
  - "field surgery with cutlery"
  - "the melting point of most things"
  - "the psychology of mobs"
  - "lock design since 1840"
  - "antidotes found in a pantry"
  - "practical hypnotism"
  - "the load limits of ceilings"
  - "knots that undo themselves"
  - "the manners of the recently revived"
  - "magnets, large and very large"
  - "the art of the grant application"

# Each follows "X is the only person in the world who".
only.bond:
  - "can read my handwriting"
  - "has never told me to be careful"
  - "knows when to duck without being told"
  - "asks the second question"
  - "laughs at the right part"
  - "may touch the red lever"
  - "remembers how I take my tea"
  - "came back for me"
  - "checks my sums and says nothing"
  - "makes the lab feel crowded in a good way"
only.loathing:
  - "can breathe incorrectly"
  - "makes me wish I had studied law"
  - "is wrong even when agreeing with me"
  - "knows what I did to the swan"
  - "puts the scalpels back wet"
  - "could ruin a thunderstorm"
  - "I would not bring back to life"
  - "says “well, actually” in their sleep"
  - "has seen me cry and taken notes"
  - "can make me lose count"

# Each leads into what a Mad scientist hurts.
mad.heedless: ["In your frenzy,", "Madness has its price:", "You are too far gone to care that", "As the madness carries you on,"]

names.scientist: ["Dr Philippa Crake", "Professor Anselm Obi", "Dr Noor Haddock", "Dr Tobias Fenugreek", "Professor Ines Malarkey", "Dr Kenji Blewitt", "Dame Agatha Sprue", "Dr Femi Thrupp"]
manias: ["Teach the dead to knit", "Abolish sleep", "Prove the moon is hollow", "Breed a bee the size of a pony", "Be right about the thing from 1987", "Build a second, better sun", "Talk to bacteria", "Make a machine that misses me", "Weigh a soul"]
groundings: ["My sister’s allotment", "The Thursday pub quiz", "A three-legged dog called Tripod", "Ironing", "The last bus home", "My old headmistress", "Feeding the ducks", "Dad’s shed", "The cryptic crossword"]

idea.analyze.thing: ["I take readings from {target}", "I study {target} for a weak point", "I scrape a sample off {target} and test it"]
idea.analyze.someone: ["I observe {target} and take notes", "I work out what makes {target} tick", "I run a quick test on {target}"]
idea.analyze.idle: ["I put last night’s sample under the microscope", "I study the thing in the jar"]
idea.invent.thing: ["I build a gadget to deal with {target}", "I rig something up from {prop}", "I improvise a tool for {target}"]
idea.invent.someone: ["I build a gadget to keep {target} busy", "I rig something up from {prop}", "I turn out my pockets and invent something for {target}"]
idea.invent.idle: ["I tinker until something works", "I invent something from the scrap bin"]
idea.dominate.thing: ["I order {crowd} to deal with {target}", "I rally {crowd} against {target}", "I shout until somebody deals with {target}"]
idea.dominate.someone: ["I draw myself up and lecture {target}", "I turn {crowd} against {target}", "I announce that I am in charge here"]
idea.dominate.idle: ["I address {crowd} from the roof"]
idea.befriend.thing: ["I coax out whatever lives near {target}", "I make friendly noises into the dark"]
idea.befriend.someone: ["I offer {target} half my sandwich", "I tell {target} that I never fitted in either", "I sit down and try to get to know {target}"]
idea.befriend.idle: ["I say hello to whatever is under the sink"]
idea.stunt.thing: ["I take a running jump at {target}", "I scramble up {prop} to get at {target}"]
idea.stunt.someone: ["I vault clean over {target}", "I dive past {target} and roll", "I swing from {prop} straight at {target}"]
idea.stunt.idle: ["I climb the lightning rod"]
idea.sabotage.thing: ["I wreck {target} from the inside", "I pour something corrosive on {target}"]
idea.sabotage.someone: ["I set a trap for {target}", "I topple {prop} onto {target}", "I start a vile rumour about {target}"]
idea.sabotage.idle: ["I spike a colleague’s experiment"]
# In a quiet scene away from the lab.
idea.analyze.away: ["I study this place closely", "I take a few readings while I am here"]
idea.invent.away: ["I make something useful out of what is lying about"]
idea.dominate.away: ["I call for everyone’s attention"]
idea.befriend.away: ["I make friendly noises into the corners"]
idea.stunt.away: ["I climb up for a better view"]
idea.sabotage.away: ["I leave a surprise for whoever comes after me"]
# With nothing left between you and the goal.
idea.analyze.job: ["I work out the safe way to move {prize}", "I work out the last step, and take it"]
idea.invent.job: ["I build a cradle to carry off {prize}", "I build the one thing that will finish the job"]
idea.dominate.job: ["I order {crowd} to carry out {prize} for me", "I give the order that finishes the job"]
idea.befriend.job: ["I ask very nicely for a hand with the last step"]
idea.stunt.job: ["I snatch up {prize} and run", "I finish the job at a dead run"]
idea.sabotage.job: ["I wreck whatever is holding {prize} down", "I break the last thing that keeps the job undone"]

# Where an episode goes, when the tables do not know the place. One for each obstacle, then the finale's.
spots.anywhere: ["the threshold", "the halfway point", "the last stretch", "the far end"]
# An episode that grows from a thread: its title, and its goal.
thread.title: ["The Matter of {other}", "Concerning {other}", "What to Do About {other}"]
thread.aim: ["See to this at last: {said}"]
thread.aim.problem: ["Solve the problem that {other} confided in you"]
thread.aim.condition: ["Keep your side of the bargain with {other}"]
thread.aim.enemy: ["Settle things with {other} for good"]
thread.aim.leverage: ["Break the hold that {other} has over you"]
goal.premise_aim: ["See it through: {said}"]
names.home: ["back to the lab", "the laboratory", "back home"]
hints.goal: ["Get my funding back", "Find out who has been reading my notes", "Catch the thing that got out"]
hints.place: ["the old observatory", "the town hall", "the sewers"]
hints.scene: ["The roof, in a thunderstorm", "A faculty dinner", "The pet shop after closing time"]
