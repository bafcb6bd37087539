- id: rolling
  section: "Basics"
  title: "Rolling"
  text: "Throw two dice and add a stat. A 10 or more is the best result, 7 to 9 works with less or at a price, and 6 or less is a miss."
  rulings: ["The stats are Biology, Engineering, Sociology and Athletics. Each move says which it takes."]
- id: feelings
  section: "Basics"
  title: "Feelings"
  text: "You have five Feelings. Every 6− marks one and every 10+ cures one, on top of what the move does. With all five marked you Go Mad."
  tip: "A 6− marks a Feeling and a 10+ cures one. Mark all five and you Go Mad."
  rulings: ["Stroll Right In neither marks nor cures.", "The fifth Feeling takes effect once the move is over.", "You can rename your Feelings with Correct the sheet."]
- id: stakes
  section: "Basics"
  title: "Say it first"
  text: "Before most rolls you state something: the danger, what could go wrong, your goal, your common ground, the shot or your risk. On a miss, a danger or risk comes true and a goal is turned on its head."
  tip: "What you state on the roll card is kept, and a miss holds you to it."
  rulings: ["If you state nothing, the GM finds the risk in what you did. The exact goal of Dominate the Room is the roll’s aim."]
- id: aims
  section: "Basics"
  title: "What a roll is for"
  origin: house
  text: "A roll has one aim: to get past an obstacle, to do the job, to go somewhere else, or anything else in your own words. A 7+ gives that and no more. Another way in has as much in the way. You can refuse or replace the goal at any time, and the episode is judged on the new one."
  tip: "A success gives what the roll was for, and nothing else."
- id: own_goal
  section: "Basics"
  title: "A goal of your own"
  origin: house
  text: "A goal that you chose, in place of the episode’s or by writing the episode, can be tried at once, wherever it makes sense. While anything is still in the way the roll is at −2, and a miss brings your rival to you for the finale."
  tip: "You can try a goal of your own at any time: −2 while the way is not clear, and a miss brings your rival."
  rulings: ["A win with your rival unbeaten is no triumph, and they come back.", "Going back to the goal that you were given, or refusing it and naming none, opens no short cut."]
- id: assets
  section: "Basics"
  title: "Assets"
  text: "An Asset is a thing, a piece of knowledge, a good name or a bond that can help you."
  tip: "Pick one relevant Asset on a roll card for +1."
  rulings: ["One relevant Asset adds 1 to a roll, or 2 if it works doubly well.", "Inventions are Assets."]
- id: things
  section: "Basics"
  title: "Ordinary things"
  origin: house
  text: "With no roll you can pick up six ordinary things, which add nothing to a roll, and hand over or put down anything solid except a treacherous invention. An Asset is still an Asset when you get it back."
- id: burdens
  section: "Basics"
  title: "Burdens"
  text: "A Burden is an injury, a bad name, a loathing or some other lasting trouble."
  tip: "A relevant Burden costs 1 on a roll. Injuries heal between episodes."
  rulings: ["One relevant Burden takes 1 from a roll. The card preselects an injury for a Stunt and a bad name for Dominate the Room.", "A loathing counts by itself, on top of that, when you Work Together with its object."]
- id: forward
  section: "Basics"
  title: "Forward and ongoing"
  text: "Some results give a bonus to later rolls."
  tip: "A forward bonus adds itself to your next fitting roll."
  rulings: ["Forward is spent on the next roll that it fits. Ongoing lasts until the episode ends, or until you rest."]
- id: analyze
  section: "Moves"
  title: "Analyze / Research"
  text: "To learn about something, state the danger and roll with Biology or Engineering. A 10+ earns three rewards, a 7–9 earns two at a small cost, and a miss still earns one, at a terrible cost. Each reward is a fact or a knowledge Asset."
  tip: "Study always pays something, but it only clears an obstacle that is a puzzle."
  rulings: ["You choose how many rewards are facts and how many are Assets.", "The small cost is a Feeling or a tick of Danger. The terrible one is the danger you stated, and a Burden.", "House rule: in an episode, taking any facts gives +1 forward to another move."]
- id: invent
  section: "Moves"
  title: "Invent / Repair"
  text: "To make or mend something, state what could go wrong and roll with Biology or Engineering. On a 10+ it lives, with one flourish: it is twice as good, an ally learns from it, you take +1 forward to invent again, or the scraps become a second invention. On a 7–9 it works at one cost: a resource, a worse danger, someone hurt, or a Feeling. On a miss pick two disasters (an explosion, running haywire, a damaged reputation, someone driven mad), or let it seem to work and betray you later."
  rulings: ["Name it in your action or on the card, or the GM will.", "The one driven mad is an ally if you have one, and otherwise you.", "With several allies, you say which one learns, is hurt or is driven mad."]
- id: betrayal
  section: "Moves"
  title: "Treacherous inventions"
  text: "An invention that only seems to work is an Asset like any other, until it turns on you."
  tip: "This invention helps for now. It will turn on you when it matters."
  rulings: ["It turns after its second use, after any use with Danger at 2 or more or outside an episode, or during a finale even if you leave it in your pocket. You lose it, and Danger ticks.", "It cannot be spent to pay a cost."]
- id: dominate
  section: "Moves"
  title: "Dominate the Room"
  text: "To sway people by sheer personality, state your goal and roll with Sociology. Pick two on a 10+ and one on a 7–9: aid, fear, rage, nausea, joy, changed opinions or deception. A miss brings about the reverse of your goal."
  rulings: ["Both results pick from one list.", "House rule: each pick has an effect on the sheet, shown on its button."]
- id: befriend
  section: "Moves"
  title: "Befriend the Strange"
  text: "To connect with an oddity, state what you share and roll with Sociology. A 10+ makes a true bond, and you learn its greatest problem. A 7–9 makes a good impression, on a condition. A miss makes an enemy or an awkward moment, whichever is worse."
  rulings: ["Either hit gives you an ally, and the problem or condition is kept.", "An awkward moment marks a second Feeling. The house GM thinks it worse when you are close to Madness or already enemies.", "If you name nobody who is there, the GM says who it is, or the house GM asks you. A rival changes sides only when beaten."]
- id: stunt
  section: "Moves"
  title: "Stunt"
  text: "For a physical feat, describe the shot and roll with Athletics. On a 10+ pick a bonus: foes caught flat-footed, onlookers awed, allies inspired (+1 forward) or deep satisfaction. On a 7–9 you manage it with a minor injury. On a miss pick a punishment: Go Mad, an injury, the enemy doing it instead, or everyone being kind."
  rulings: ["With no second scientist, your inspired allies pass the +1 back to you."]
- id: sabotage
  section: "Moves"
  title: "Sabotage"
  text: "To obstruct, trap, break, smear or take someone down, state your risk and roll with any stat. On a 10+ pick a bonus: a permanent disadvantage, a theft, a better reputation, a juicy secret, a minion, or a kill. On a 7–9 it works at one cost: exposure, injury, a broken Asset, someone else hurt, an enemy, or feeling bad. On a miss your risk comes true and the enemy picks one of those bonuses against you."
  rulings: ["The enemy goes for the kill only in a finale, and you die only if you agree.", "Your rival can be the minion, on the roll that beats them."]
- id: work_together
  section: "Moves"
  title: "Work Together"
  text: "Any move can be made with a partner: add their stat to yours, or +1 for an NPC. On 9+ you bond, and pick one: the bond is an Asset, you trade knowledge Assets, or you take +1 ongoing to help each other. On 8− you loathe each other and both Go Mad, and the louder player picks one: the loathing is a Burden, you break each other’s Assets, or you learn how to threaten each other. Either way, each of you says what the other is the only person in the world to do."
  tip: "One roll is read twice: a 7 or 8 makes the move, and still drives you both Mad."
  rulings: ["The move reads the roll at 10, 7 and 6, and the relationship reads it at 9 and 8.", "A second scientist adds the same stat that you roll. Only the one who acts marks or cures a Feeling.", "Beside an NPC, you are the louder player.", "A miss turned into a 10+ counts as 10 for the relationship too."]
- id: stroll_right_in
  section: "Moves"
  title: "Stroll Right In"
  text: "When you know what you want but not why it is hard, choose a prompt or roll for one: 2, something lethal; 3, a follower; 4, an old problem; 5, your history here; 6, a risk to your Grounding; 7, someone in the way; 8, why nobody has managed it; 9, something unknown; 10, a past mistake; 11, a temptation to betray; 12, rocks fall."
  rulings: ["Roll two dice and add nothing.", "When the GM rolls for a scene, it throws again rather than ask the last question twice running.", "A 12 is a catastrophe: an injury and a tick of Danger, though never the last tick. Everyone dies only if you choose that from the menu."]
- id: go_mad
  section: "Madness"
  title: "Go Mad"
  text: "You enter the Madness Place when your fifth Feeling is marked, when you suffer a shock or trauma, or when you choose to in order to turn a 6− into a 10+. Your Feelings clear, and you must act on your Mania at once."
  tip: "While Mad you mark no Feelings and get +2 for your Mania, but each 10+ hurts something."
  rulings: ["The bargain is offered before any consequence, and never while you are Mad.", "Your next roll has to serve your Mania.", "You can declare a shock from the menu. An invention’s betrayal is one if you have three Feelings marked, or if a human GM says so."]
- id: madness
  section: "Madness"
  title: "In the Madness Place"
  text: "You mark no Feelings. Rolls that serve your Mania get +2. On each 10+, say how you hurt someone or something that matters less to you."
  tip: "What you hurt is remembered, and comes back in the epilogue."
  rulings: ["The 10+ that you buy by going Mad hurts something too."]
- id: leaving
  section: "Madness"
  title: "Leaving the Madness Place"
  text: "You come back after a drastic act for your Mania, or when your Grounding reaches you."
  rulings: ["A drastic act is a roll that you mark as drastic on its card. Whatever the dice say, it leaves a lasting Burden.", "A Grounding scene is open once you have acted on your Mania. In an episode it ticks Danger, or gives an injury if that tick would be the last."]
- id: death
  section: "Madness"
  title: "Death"
  origin: house
  text: "A scientist dies only when the player agrees. The world goes on, and a new scientist can take over."
- id: scientists
  section: "Solo play"
  title: "Making a scientist"
  origin: house
  text: "Share +2, +1, 0 and −1 among the stats. Write a Mania, which is an obsession, and a Grounding, which is a person, place or habit. Start with one Asset. A lone player starts with two Feelings marked."
- id: episodes
  section: "Solo play"
  title: "Episodes"
  origin: house
  text: "An episode has a goal, a rival, three obstacles and a finale. The next grows from an open thread, from something new or from your own words. Winning with the rival dealt with, Danger at 1 or less and nothing hurt is a triumph. A rival who beats you comes back for one rematch."
- id: obstacles
  section: "Solo play"
  title: "Obstacles"
  origin: house
  text: "Stroll Right In opens each obstacle. A 7+ aimed at getting past clears it, except that Analyze / Research clears only puzzles. A second miss at it moves you on the bad way."
- id: finale
  section: "Solo play"
  title: "The finale"
  origin: house
  text: "Your rival takes two hits of 7+, or one kill. Then the goal takes a roll of its own: it is never done for you. An enemy whom you have not dealt with turns up, for −1 forward."
  tip: "Two hits beat your rival, and then the goal takes a roll of its own."
- id: danger
  section: "Solo play"
  title: "Danger"
  origin: house
  text: "Danger runs from 0 to 4. In an episode each miss ticks it, bar an invention that seems to work, and so do some costs. At 2 your rival, if unbeaten, interferes once, and at 4 the episode is lost, unless that same roll does the job. Outside an episode, a full clock costs you a bad name and resets."
  tip: "Misses and some costs tick Danger. At 4, the episode is lost."
- id: costs
  section: "Solo play"
  title: "No cost is free"
  origin: house
  text: "A resource is an Asset. Danger and exposure tick the clock. An injury is a Burden, and a reputation is an Asset or a Burden. Feeling bad marks a Feeling. A hurt ally cannot help until rested, and a hurt bystander becomes an enemy. A cost that you cannot pay is not offered."
- id: allies
  section: "Solo play"
  title: "Allies"
  origin: house
  text: "Anyone friendly can come along as an ally. An ally adds 1 when you Work Together, and 1 more, once, for something they have learned. One who goes Mad is no help for a scene. One who parts as a friend waits at the lab."
- id: owed
  section: "Solo play"
  title: "What is owed"
  origin: house
  text: "Enemies, leverage, and your allies’ problems and conditions are kept, and come back as answers to Stroll Right In. Working with an ally meets their condition, for a tick of Danger."
- id: threads
  section: "Solo play"
  title: "Deadlines"
  origin: house
  text: "A thread can have a deadline, in episodes: a friend’s condition waits two, and a problem three. Pass it over at its last chance and it fails. The friend leaves, or else the episode starts with Danger at 1."
- id: rest
  section: "Solo play"
  title: "Rest"
  origin: house
  text: "When an episode ends, or when you rest outside one, injuries heal, allies recover and ongoing bonuses end. Feelings and Madness stay."
- id: attic
  section: "Solo play"
  title: "The attic"
  origin: house
  text: "You carry eight Assets. A ninth sends one to the attic, old notes first. The notebook says so, and you can fetch it at the lab or with Correct the sheet. You keep your latest five Burdens, six bonuses, four allies and eight things owed."
- id: detours
  section: "At the table"
  title: "A scene of your own"
  origin: house
  text: "Go elsewhere, call for a scene, or Stroll Right In whenever you like. A quiet scene has nothing in the way. In an episode it is a detour, and what you left waits for you."
- id: oracle
  section: "At the table"
  title: "The oracle"
  origin: house
  text: "Ask a yes or no question and throw one die: 1, no and; 2, no; 3, no but; 4, yes but; 5, yes; 6, yes and."
- id: free_play
  section: "At the table"
  title: "Free play"
  origin: house
  text: "Free play drops goals, rivals and finales. The moves, the oracle and scenes on request remain."
- id: table_options
  section: "At the table"
  title: "Table options"
  origin: house
  text: "A human GM can make the GM’s choices, or write their own, and is asked before anything arrives. You can throw real dice and type them in."
- id: corrections
  section: "At the table"
  title: "Correcting the sheet"
  origin: house
  text: "You can correct a sheet between moves. Each correction is logged."
