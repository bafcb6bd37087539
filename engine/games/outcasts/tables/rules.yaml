- id: dice
  section: Rolling
  title: The dice
  text: "Say what you do. If it is risky, it triggers a move: roll a die for each Trait that helps, and read the highest. A 6 succeeds. A 4 or 5 succeeds at a price. On 3 or less you fail, and the GM moves against you. An easy task adds a die and a hard one takes one away, but you always roll 1, 2 or 3."
  tip: "Only the highest die counts: 6 succeeds, 4–5 succeeds at a price, and less fails."
  rulings:
    - "Traits, scene Traits, items, Experiences, perks and difficulty are added up first, and then held to 1–3 dice."
    - "You confirm which Traits apply."
- id: aims
  section: Rolling
  origin: house
  title: Aims
  text: "A roll is for one thing, and a success gives only that: getting past an obstacle, doing the job, reaching another place, or anything else that you name. Another way in has as much in the way as the one that you left. Anything else becomes a fact in the notebook, and obstacles stay."
  tip: "A success gives what the card says, and nothing else. Open the card to change what it is for."
- id: no_trait
  section: Rolling
  title: Rolling with no Trait
  text: "With nothing to help you, you still roll one die, but a 6 counts only as 5."
  tip: "With no Trait picked, a 6 counts as 5. Pick whatever helps on the roll card."
  rulings:
    - "Extra dice from difficulty or perks do not lift that ceiling. A scene Trait, an item or an Experience does."
- id: critical
  section: Rolling
  title: Critical failures and Prompts
  text: "A failure with a 1 on any die is critical. You give the GM one word, the Prompt, and things get much worse by way of it. Then you write down what you learnt."
  tip: "A failure with a 1 in it is critical: your one word shapes the disaster, and you learn from it."
  rulings:
    - "Only basic and perk moves can be critical. The Harm die and Tunnel Actions have results of their own."
    - "The Prompt names a threat, which comes back in a later scene."
- id: experience
  section: Rolling
  title: Experiences
  text: "An Experience is the lesson of a critical failure, and you can use it as a Trait. If that roll is a 6 you keep it. On 4–5 it is benched until the mission ends. On 3 or less it is gone."
  tip: "Use an Experience like a Trait: it is kept on 6, benched on 4–5 and lost on less."
  rulings: ["It reads the roll's final result, after Zeal or a perk.", "You keep your latest twenty between missions."]
- id: zeal
  section: Rolling
  title: Zeal
  text: "You start with 5 Zeal. Spend one to turn any roll into a success, or to live through a fatal wound."
  tip: "Zeal turns any roll into a 6, or saves your life. Little of it comes back, so keep some."
  rulings:
    - "It is spent after the dice and before any consequence. It buys a full 6, and a critical vanishes along with its lesson."
    - "On the Raid die it means that no mercenary comes."
    - "You never hold more than 5."
- id: retry
  section: Rolling
  title: No trying again
  text: "A move that has failed cannot be repeated for the same aim until the situation changes."
  rulings: ["A Ploy, a new fact, a new threat or an exchange of blows is a change."]
- id: avoid_danger
  section: Moves
  title: Avoid Danger
  text: "For anything risky, and for when no other move fits. On a 6 you do it. On 4–5 the GM names a price, and you decide whether to pay."
  rulings: ["Refusing the price means no progress and no cost."]
- id: cunning_ploy
  section: Moves
  title: Cunning Ploy
  text: "For preparing, helping, or turning the scene to your advantage. On a 6 you make a new scene Trait. On 4–5 it serves the very next move, or is lost."
  tip: "A Ploy clears nothing, but its Trait gives a die to what comes next."
  rulings:
    - "On a 6 the Trait lasts the scene, or for one use if you mark it as a trap."
    - "A scene holds eight Traits. Past that, the oldest that you made fades."
- id: get_violent
  section: Moves
  title: Get Violent
  text: "For using force on someone. Choose two on a 6, or one on 4–5: take no Harm, deal Harm, get them out of the way, take something, or knock them out. In a dangerous fight you are Harmed unless you choose not to be, even on a 6."
  rulings:
    - "Danger is announced on the roll card. It deals 1 Harm, on a failure too."
    - "The two options must differ. What you take is worth 1 Shiny, once for each foe."
    - "With any aim but getting past, getting what you are after takes the place of getting them out of the way."
    - "Anyone but a bystander is dangerous once you have come to blows."
- id: look_around
  section: Moves
  title: Look Around
  text: "For searching and studying. On a 6 you ask one question, and on 4–5 the GM picks it: what is dangerous, what is valuable, what happened lately, or what is hidden. The answer is true and useful."
  tip: "Look Around's answers are always true, and acting on one makes your next roll easy."
  rulings:
    - "Each question is answered once in a scene, and the answer stays true."
    - "The valuable thing is worth 1 Shiny. Any other answer makes the next roll easy."
- id: dont_get_caught
  section: Moves
  title: Don't Get Caught
  text: "For sneaking, stealing and lying. On a 6 nobody is any the wiser. On 4–5 it works, but choose: it will not last, or it exposes you to danger."
  rulings: ["A deception that will not last becomes a debt, and someone comes looking in a later scene."]
- id: talk_it_over
  section: Moves
  title: Talk It Over
  text: "For asking something of a person who has a reason to listen. On a 6 they help. On 4–5 they want something, and it comes before the help does."
  rulings:
    - "Talking to the unwilling is hard, unless you choose to bribe them with 1 Shiny. The hostile hear only those who Grovel."
    - "Whoever has asked a favour hears nothing more until it is done. Attack them and the deal is off."
    - "A bystander can help you past any obstacle, but asking twice is hard. Whoever helps is won over."
- id: harm
  section: Harm and foes
  title: Harm and death
  text: "When you are injured, add 1 Harm and roll a die. If it is higher than your Harm, you live. If not, you die, unless you spend Zeal."
  tip: "After each wound, roll higher than your Harm to live. Zeal can save you."
  rulings: ["Zeal is offered after the die, and the Harm stays. Harm heals only between missions."]
- id: foes
  section: Harm and foes
  title: Bystanders, guards and heavies
  text: "One Harm takes a bystander out of a fight, and two a fighter. A guard can be knocked out at once, a heavy after 1 Harm, and a mercenary after 2."
  tip: "One Harm stops a bystander, and two stop a fighter."
  rulings:
    - "Who can be knocked out is settled before this roll's options apply."
    - "Nobody but the players ever rolls."
- id: mercenaries
  section: Harm and foes
  title: Mercenaries and stunts
  text: "A mercenary has stunts to use on you. Each Harm that you deal disables one of your choice, and with none left they are finished."
  tip: "Each Harm you deal a mercenary breaks a stunt for good. Break all three to be rid of them."
  rulings:
    - "They have three stunts. Each is a GM move with a tell and one effect."
    - "Two Harm in one fight, or a knock-out, ends that fight. They return later, with those stunts still disabled."
    - "Running or sneaking past one is hard. At most five hunt you at once."
    - "The knock-out counts all the Harm that they have ever taken."
- id: traits
  section: Characters
  title: Species and Traits
  text: "You are a Grunt, an Aqua, a Canik, a Scav, or anything else that MegaCorp would hate to find on its property. Species carries no numbers. You have three Traits: a Talent, a Tool and a Motivation. Each scene has a Trait too, which anyone can use."
  tip: "Type what you do, or pick a suggestion. Each Trait that helps gives you a die."
  rulings: ["You may swap Traits freely in the first mission, and then one in each downtime."]
- id: shiny
  section: Characters
  title: Shiny
  text: "Shiny is crystals and other valuables. You start with 3 to spend on gear, earn 1 a mission, and may find more."
  tip: "Shiny buys gear in the tunnels, and a hearing from a guard."
  rulings: ["Unspent Shiny carries over."]
- id: items
  section: Characters
  title: Items
  text: "A mundane item (1 Shiny) gives no die, but lets you try more things. A minor item (2) is a Trait for one move. A major item (4) is a Trait until a roll that uses it fails, or the mission ends."
  rulings: ["An item that you never used carries over, a major one too. You can carry twenty.", "Giving, taking and putting down need no roll. What you pick up so is mundane."]
- id: custom_perks
  section: Perks
  title: Choosing a perk
  text: "Each character has one perk. You may reword one to suit your character."
  rulings:
    - "All thirteen are open to everyone. A custom perk has its own name and wording, and keeps the mechanics."
    - "Breaker, Slippery, Distraction and Protective are full moves, with pools, failures and criticals."
- id: mayhem
  section: Perks
  title: Mayhem
  text: "You can use the Prompts of critical failures as scene Traits. Once a mission, you may tell how a critical failure was really a triumph."
  tip: "Prompts become Traits for you, and once a mission a critical is a triumph."
  rulings: ["A Prompt is a Trait for that scene. The triumph counts as a 6, and you keep the lesson."]
- id: breaker
  section: Perks
  title: Breaker
  text: "Roll to destroy an object or a structure. On a 6 it is past mending. On 4–5 the GM picks one: you draw attention, you wreck something that mattered, or someone is Harmed."
  tip: "A move of your own, for smashing objects and structures."
  rulings:
    - "On 4–5 the thing still breaks."
    - "The Harm falls on your companion or a bystander, and on a character only where danger was announced."
- id: slippery
  section: Perks
  title: Slippery
  text: "Roll to get out of a bad spot. Choose two on a 6, or one on 4–5: you are not noticed, you are not Harmed, you bring someone or something along."
  tip: "A move of your own, for escaping unseen, unhurt or with the goods."
  rulings: ["The options that you do not pick go against you."]
- id: curious
  section: Perks
  title: Curious
  text: "When you Look Around, you ask two questions on a 6 and one on a 5. On a 4 the GM picks."
  tip: "Look Around gives you two questions on a 6, and your own on a 5."
- id: hoarder
  section: Perks
  title: Hoarder
  text: "You start with 3 more Shiny, and can pay for an item at any moment as though you had always had it."
  tip: "Start with 6 Shiny, and buy items on the spot from the menu."
- id: psi
  section: Perks
  title: Psi
  text: "Pick a target, spend 1 Zeal and give a one-word Prompt. There is no roll, and the result is far beyond an ordinary success."
  tip: "Spend 1 Zeal and one word to get what you are after, with no roll."
  rulings: ["It gives its aim and leaves a scene Trait. A mercenary takes 2 Harm."]
- id: leader
  section: Perks
  title: Leader
  text: "Once you have told everyone the plan, the others can each take an extra die for following it."
  tip: "Tell everyone the plan, and each ally gets an extra die once a mission."
  rulings: ["It is once for each ally in each mission. A companion never rolls, so their die goes to you."]
- id: distraction
  section: Perks
  title: Distraction
  text: "Roll to distract or to stall. On a 6 you have everyone's attention. On 4–5 you have it briefly, and then they strike back."
  tip: "A move of your own, for drawing every eye and stalling for time."
  rulings: ["Either result gives its aim."]
- id: reckless
  section: Perks
  title: Reckless
  text: "Take an extra die when you are the first to react to something new, with no plan."
  tip: "An extra die for going first at something new, with no plan."
  rulings: ["It applies to the first move against an obstacle, with no Look Around or Ploy before it."]
- id: skilled
  section: Perks
  title: Skilled
  text: "Pick one of your Traits and one move. When you use them together, you may count the roll as a 4–5, whatever it was."
  tip: "With one chosen Trait on one chosen move, you never do worse than 5."
  rulings: ["It is offered after the dice, counts as 5, and cancels a critical."]
- id: protective
  section: Perks
  title: Protective
  text: "When an ally is about to take Harm, say how you shield them, and roll. On a 6 nobody is Harmed. On 4–5 you are, in their place."
  tip: "When an ally would be Harmed, roll to spare them or take it yourself."
- id: tough
  section: Perks
  title: Tough
  text: "You also live when the Harm die equals your Harm. After you spend Zeal to avoid death, your next move has an extra die."
  tip: "You survive on a die equal to your Harm, and cheating death gives you a die."
- id: grovel
  section: Perks
  title: Grovel
  text: "You can Talk It Over with the hostile and the unwilling, though a success counts as a complication. The GM cannot answer it with Harm."
  tip: "Talk to the hostile. They always want something, but never Harm you for it."
  rulings: ["It applies only to the hostile and the unwilling. With anyone else, a bribed guard included, you talk as usual.", "No result brings Harm, to you or to an ally."]
- id: rewards
  section: Between missions
  title: Coming home
  text: "After a mission everyone earns 1 Shiny, heals all Harm and regains 1 Zeal, or 2 if it went particularly well. Then the group picks a Tunnel Action, never the same one twice running."
  rulings: ["There is one Tunnel Action in each downtime. The order is pay, Zeal, healing, Experiences, worn-out items, the action, shopping."]
- id: raid
  section: Between missions
  title: Raid
  text: "Everyone gains 1 Shiny, and Notoriety rises by 1. Roll a die: if it is no higher than your Notoriety, a mercenary comes after you and Notoriety resets."
  tip: "Each Raid pays, and makes a mercenary likelier."
  rulings: ["Notoriety is shared. It starts at 0 and resets to 0."]
- id: meddle
  section: Between missions
  title: Meddle With Tech
  text: "Say what you are trying to make, and roll. On a 6 it works. On 4–5 you need an odd part first, and each part that you fetch adds a die. On 3 or less it backfires."
  tip: "Each part that you fetch on a job adds a die to that project."
  rulings:
    - "It rolls at most 3 dice, and parts belong to one project."
    - "A success gives a major item or a fact of the world."
    - "A project waits on one part at a time, and the bench holds five projects."
    - "A backfire's wound is never fatal, so it rolls no Harm die."
- id: scouting_party
  section: Between missions
  title: Scouting Party
  text: "Give a one-word Prompt and roll a die. On a 6 the scouts find a new place with something useful in it. On 2–5 they find an opportunity. On a 1 something notices them."
  tip: "Whatever the scouts find becomes a job offer."
  rulings: ["Each result becomes a job offer. A new place's useful thing is a major item, which the scouts bring back."]
- id: missions
  section: Solo play
  origin: house
  title: Jobs and missions
  text: "Job offers come from open threads and leads first, then the Plan and odd jobs, or you can write your own. A mission is three scenes: get in, do the job, get out. Winning at Alarm 1 or less is clean, any other win is costly, and leaving without the objective is a failure. Until a lockdown you may abort, or go somewhere else, where as much is in the way and a hard roll stays hard."
- id: objectives
  section: Solo play
  origin: house
  title: The objective
  text: "Doing the job is a roll of its own, once the way to it is clear. It is never done for you. You may replace the objective with your own, which you can try wherever it makes sense, or refuse it and leave, which is costly at best. The mission is judged on the objective that you end with, but only the one that you were given advances the Plan or settles its thread."
  tip: "The objective is yours to change. The mission is judged on the one that you end with."
- id: obstacles
  section: Solo play
  origin: house
  title: Obstacles
  text: "The way in and the way out each have two obstacles, and one more stands before the objective. Any approach can work on any of them. Look Around and Cunning Ploy prepare the way but do not clear it. A second failure to get past one moves you on, the bad way."
  tip: "Clear a scene's obstacles to move on. Any approach that you can describe may work."
- id: alarm
  section: Solo play
  origin: house
  title: The Alarm
  text: "The Alarm runs from 0 to 4. Below 2, a critical raises it by 1, as do half of all failures and some complications. At 2 comes a twist, or the mercenary on your trail, and they are looking for you: now every failure raises it by 1, a critical by 2, and about half of all complications by 1. At 4 it is lockdown: one hard and dangerous escape, with the prize only if you already have it and do not fail twice."
  tip: "At Alarm 2 comes a twist, and at 4 a lockdown."
- id: gm_moves
  section: Solo play
  origin: house
  title: GM moves
  text: "After a failure the GM makes a move, never the same one twice running: deal Harm (only where danger was announced, once a scene and once more in a lockdown), bring a foe, take gear or Shiny, turn the scene against you, hurt an ally, store up trouble, use a stunt, or call in a debt. A complication is a lighter one. A model as GM picks from up to three, none much milder than the tables' own choice."
  tip: "Every failure changes something: the GM makes a move."
- id: debts
  section: Solo play
  origin: house
  title: Debts
  text: "A lie that will not last, a Prompt's threat, a promise and trouble put off all wait their turn. The oldest comes back in a later scene, at least two rolls on: as that scene opens, or as a GM move. A promise waits for a later mission. A lie brings whoever found out. Each of the others makes one roll hard."
  tip: "What you put off comes back in a later scene."
- id: plan
  section: Solo play
  origin: house
  title: The Plan and Extraction
  text: "The leaders' Plan is three jobs and a finale. MegaCorp's Extraction clock gains 1 after a costly job and 2 after a failed one. At 8 the finale comes whether you are ready or not, and failing it then loses the planet. A mercenary finds you by the second mission, and one hired after a Raid finds you on the next."
  tip: "Finish the Plan before Extraction reaches 8. Extraction rises only after a costly or failed job."
- id: companion
  section: Solo play
  origin: house
  title: The companion
  text: "A lone character has a companion, who lends a Trait once a scene and never rolls. A companion who is hurt lends nothing until you are home."
- id: people
  section: Solo play
  origin: house
  title: People
  text: "Anyone in a scene can be a target. Up to two who are friendly can come along, and lend the once-a-scene die in a companion's place. Those who come home with you stay there."
- id: visits
  section: Solo play
  origin: house
  title: Home and visits
  text: "Between jobs you can talk to people at home, or go visiting. A visit has nothing in the way, and no Shiny to find."
- id: deadlines
  section: Solo play
  origin: house
  title: Deadlines
  text: "A thread with a deadline waits for so many missions. If it is still open when you next hear the job offers, it fails, it leaves a debt, and Extraction gains 1. One that ran out before you had heard any offers gets a last chance. A promise waits four missions, counting the one in which you made it. With no model, someone who helped on a noisy job and was left behind takes the blame, and can wait two."
- id: successor
  section: Solo play
  origin: house
  title: Successors and capture
  text: "After a death the world goes on, and a successor inherits one Experience. With the gentle option you are captured instead, and bought back after the mission for all your Shiny."
- id: oracle
  section: Solo play
  origin: house
  title: The oracle
  text: "Ask a yes or no question and one die answers: 1–2 no, 3 no but, 4 yes but, 5–6 yes. It changes nothing on the sheet."
  tip: "A yes or no question goes to the oracle. Its answer changes nothing on the sheet."
- id: table_options
  section: Solo play
  origin: house
  title: Table options and free play
  text: "You can roll physical dice, give the GM's choices to a human, or turn death into capture. A human GM can write their own in place of anything from the tables, and says when each twist, mercenary and debt arrives. Free play switches off missions, the Alarm and the Plan, and leaves the rules, scenes on request and the oracle."
- id: corrections
  section: Solo play
  origin: house
  title: Correcting the sheet
  text: "You can change anything on a sheet. The correction is logged in the story, and can be undone."
