# The GM desk's moves, costs and rows. See `engine/desk/ideas.py`, and `cards.yaml` for the cards.
# A row must be true of any scene in which its move is made, so it names nobody and nothing that may not be there.
# Its slots are filled only from what is known: {against} and {stake} from the reading, {item} and {ally} from the
# sheet, {thread}, {person} and {want} from the notebook, and {word} from the Prompt.
example: "Pip sneaks past a guard in a flooded tunnel"
moves:
  "":
    name: Any move
    aliases: &aliases
      complication: ["45", "4", "5", "79", "25", cost, partial, mixed, yesbut, weakhit]
      failure: [fail, failed, miss, "13", "23", "3", "2", "6-", "6minus", backfire]
      critical: [crit, criticalfailure, fumble]
      success: ["6", "10", hit]
    results:
      complication: &cost
        label: "4–5: a cost"
        says: It still succeeds
        guide: "A 4–5. The character really gets what they were after: show that first, and never take it back. Then comes the cost. If the GM's line shows which move was rolled, keep to the costs that its rule lists."
        leads: ["It works", "You manage it", "You pull it off"]
        catch: true
      failure: &miss
        label: Failure
        says: It fails
        guide: "A miss. The character does not get what they were after, and the GM makes a move: things get worse in a way that the players must answer. It is never only that nothing happens, and the character is unlucky or outplayed, not a fool."
        leads: ["It does not work", "It goes wrong"]
      critical: &critical
        label: Critical
        says: It fails
        also: The player writes an Experience
        guide: "A critical failure. The character fails spectacularly, and things get dramatically worse by way of the player's Prompt. Each idea takes the Prompt in a different sense (the thing itself, a name or codeword, what it is like), makes it belong in this very scene, and uses the word. In `later`, suggest the Experience that the player might write."
        rules: [critical, experience]
        prompted: true
        threatens: true
        particular: true
        without: [debt, call_debt]
  none:
    name: Something happens
    results:
      "":
        label: No roll
        guide: "Nobody rolled, so nobody fails, and no character is hurt or robbed. Something comes into the scene from outside, now, and demands an answer: someone acts on what they want, an open thread comes due, the place itself changes, or a chance opens that will not last. If the players are stalled or arguing, make it force the choice without making it for them."
        extra: [story]
        without: [harm, ally, lose_item, lose_shiny]
  avoid_danger:
    name: Avoid Danger
    aliases: *aliases
    results:
      complication:
        <<: *cost
        says: It still succeeds, if they accept the price
        guide: "A 4–5. The GM names a price first, and the player chooses whether to pay it or back off. Write each as that offer, in the fiction: the character can see how to do it, and what it will cost. Stop before they choose. Make it a hard choice."
        leads: ["You can do it, if you will pay for it"]
        catch: false
      failure: {<<: *miss, leads: ["You do not make it", "It is too much for you"]}
      critical: *critical
  cunning_ploy:
    name: Cunning Ploy
    aliases: *aliases
    results:
      complication:
        <<: *cost
        guide: "A 4–5. The ploy works and makes its Trait, but that can be used only once and only at once. That is the whole cost: each idea gives a different reason why it is now or never, and shows the opening that someone could take."
        leads: ["It is ready", "It works"]
        particular: true
        extra: [fleeting]
      failure: {<<: *miss, leads: ["The ploy falls apart", "It comes to nothing"]}
      critical: *critical
  get_violent:
    name: Get Violent
    aliases: *aliases
    against: your opponent
    results:
      complication:
        <<: *cost
        guide: "A 4–5. The attack connects, and the player gets one option from the rule. Unless that is taking no Harm, the foe or the place hurts them in the exchange. If the GM has said which option they picked, show it in every idea. If not, write each idea for a different one (dealing Harm, getting the foe out of the way, taking something) and open its title with that, as in “If they take something: …”, so that the GM can read the one that is picked. Each leaves the fight in a new position."
        leads: ["Your attack connects", "You get your blow in"]
        when: {"": "unless their one option is to take no Harm"}
      failure: {<<: *miss, leads: ["Your attack fails", "You get the worst of it"]}
      critical: *critical
  look_around:
    name: Look Around
    aliases: *aliases
    results:
      complication:
        <<: *cost
        says: It still succeeds, and you pick the question
        guide: "A 4–5. The GM picks the question, and answers it truthfully and helpfully. There is no other cost. Each idea answers a different question, with what the character notices and something that they can act on. This is the one result that may bring a piece of a secret into view."
        leads: ["Something else catches your eye"]
        catch: false
        particular: true
        extra: [dangerous, valuable, recent, hidden]
      success:
        label: "6: they ask"
        says: The player picks the question
        guide: "A 6. The player picks the question, and the GM answers it truthfully and helpfully, at no cost. If the GM's line says which was asked, each idea is a different true answer to that one. Otherwise each answers a different question. Give what the character notices, and something that they can act on. This may bring a secret to light."
        particular: true
        like: complication
        extra: [dangerous, valuable, recent, hidden]
      failure: {<<: *miss, leads: ["You learn nothing", "You are looking the wrong way"]}
      critical: *critical
  dont_get_caught:
    name: Don't Get Caught
    aliases: *aliases
    results:
      complication:
        <<: *cost
        guide: "A 4–5. It works, and the character is not caught, seen through or named now. The player chooses whether the deception will not last or they are exposed to danger, so give at least one idea for each choice."
        leads: ["You get away with it", "You pull it off"]
        when: {debt: "if they choose that it will not last", "": "if they choose to be exposed to danger"}
      failure: {<<: *miss, leads: ["You do not get away with it"]}
      critical: *critical
  talk_it_over:
    name: Talk It Over
    aliases: *aliases
    against: the other side
    spoken: true
    results:
      complication: &demand
        <<: *cost
        says: It still succeeds, once a demand is met
        guide: "A 4–5. They will help, but they want something first. Each idea is a different demand, in their own voice, that comes from what they want or fear and that the character will hate to meet. Stop before the character answers."
        leads: ["The answer is yes, on one condition"]
        catch: false
        particular: true
      failure: &refusal {<<: *miss, leads: ["The answer is no"]}
      critical: *critical
  grovel:
    name: Grovel
    aliases: *aliases
    against: the other side
    spoken: true
    like: talk_it_over
    results: {complication: *demand, failure: *refusal, critical: *critical}
  breaker:
    name: Breaker
    aliases: *aliases
    results:
      complication:
        <<: *cost
        guide: "A 4–5. The thing is destroyed. The GM picks one cost from the rule's three: unwanted attention, something else important destroyed, or someone Harmed by accident. Give one idea for each."
        leads: ["It breaks", "It comes apart"]
      failure: {<<: *miss, leads: ["It holds", "It will not break"]}
      critical: *critical
  slippery:
    name: Slippery
    aliases: *aliases
    results:
      complication:
        <<: *cost
        guide: "A 4–5. The character escapes, and the player picks one of: unnoticed, unharmed, or bringing someone or something along. Each idea shows what comes of an option that they did not pick. Cover different picks."
        leads: ["You get away", "You slip free"]
        extra: [left_behind]
        when: {harm: "unless they pick escaping unharmed", left_behind: "unless they pick bringing it along", "": "unless they pick escaping unnoticed"}
      failure: {<<: *miss, leads: ["You cannot get clear"]}
      critical: *critical
  distraction:
    name: Distraction
    aliases: *aliases
    against: your audience
    results:
      complication:
        <<: *cost
        guide: "A 4–5. They are distracted for a short time, which is long enough to matter. Each idea shows that, and then a different way in which they retaliate when the time is up."
        leads: ["It holds them just long enough"]
      failure: {<<: *miss, leads: ["Nobody is distracted"]}
      critical: *critical
  protective:
    name: Protective
    aliases: *aliases
    results:
      complication:
        <<: *cost
        says: It still succeeds, and the ally is spared
        guide: "A 4–5. The ally is spared, and the protector takes the Harm in their place. Each idea shows a different way, and what it changes between them or in the scene."
        leads: ["You get there in time"]
        particular: true
      failure: {<<: *miss, leads: ["You are too late"]}
      critical: *critical
  psi:
    name: Psi
    aliases: *aliases
    results:
      success:
        label: Its effect
        says: "It costs 1 Zeal, and succeeds with no roll"
        guide: "Psi, with no roll and no catch. The target is dealt with, far beyond an ordinary success, by way of the player's Prompt. Each idea takes the Prompt in a different sense, and leaves something changed that the party can use."
        prompted: true
        particular: true
        extra: [psi]
  scouting_party:
    name: Scouting Party
    aliases: *aliases
    results:
      "": &scouted
        label: Any result
        guide: "The scouts report back on the player's Prompt. Give one idea for each result of the die. Each takes the Prompt in a different sense, and could be the next job."
        prompted: true
        particular: true
        extra: [place, opportunity, attention]
      success: {<<: *scouted, label: "6: a place", extra: [place], guide: "The scouts find a new place, with something useful in it. Each idea takes the Prompt in a different sense."}
      complication: {<<: *scouted, label: "2–5: a chance", extra: [opportunity], guide: "The scouts find an opportunity nearby that will not last. Each idea takes the Prompt in a different sense."}
      failure: {<<: *scouted, label: "1: noticed", extra: [attention], guide: "The Prompt backfires, and something or someone notices the scouts. Each idea takes the Prompt in a different sense."}
  meddle:
    name: Meddle With Tech
    aliases: *aliases
    results:
      failure: {label: Backfire, says: It backfires, particular: true, guide: "The tech backfires, at home in the tunnels. Each idea grows from what the device was meant to do."}
      complication:
        label: "4–5: a part"
        says: It still succeeds, once they have a part
        guide: "It will work, but it needs an odd part first. Each idea names a different part, why the device needs it, and who has it and will not want to give it up."
        particular: true
        extra: [part]
  raid:
    name: Raid
    aliases: *aliases
    results:
      complication: &raided
        label: A mercenary
        says: "It still succeeds: 1 Shiny each, and Notoriety resets"
        guide: "The raid pays, and MegaCorp hires a mercenary to answer it. Each idea is a different mercenary, and the first sign of them that reaches the tunnels."
        particular: true
        extra: [hire]
      failure: {<<: *raided, label: Followed home}

costs:
  story: {line: "Nothing changes on the sheet", guide: "Only the story moves."}
  debt: {weight: 1, line: "Trouble for you to bring back in a later scene", guide: "Trouble is stored up for a later scene. Show what has been set going, and put how it returns in `later`.", labelled: "the trouble, in two to five words"}
  lose_shiny: {weight: 1.5, line: "{Who} loses 1 Shiny", guide: "Some of their crystals are lost, spent or handed over."}
  favour: {weight: 2, line: "A favour comes first", guide: "A task must be done before the help comes.", labelled: "the task, as a noun with its article"}
  turn_scene: {weight: 2, line: "The next roll is hard", guide: "The scene turns against them: position, footing, mood or time.", labelled: "what makes it hard, in two to five words"}
  call_debt: {weight: 2.5, line: "A debt comes due", guide: "Old trouble returns now."}
  wreck: {weight: 2.5, line: "Something else that mattered is destroyed, and the next roll is hard", guide: "Something important is destroyed as well.", labelled: "what is destroyed, in two to five words"}
  left_behind: {weight: 2.5, line: "What they meant to bring is left behind", guide: "Someone or something that they wanted to bring stays behind."}
  alarm: {weight: 3, line: "Alarm +1", guide: "MegaCorp comes a step closer to knowing. Nobody arrives yet."}
  lose_item: {weight: 3.5, line: "{Who} loses an item", guide: "A piece of gear is lost, broken or handed over. It is never a Tool Trait.", labelled: "the item", slot: item, named: "your {label}", unnamed: "a piece of your gear"}
  foe: {weight: 4, line: "A new foe", guide: "Someone arrives or turns on them, and is now in the way.", labelled: "who, by name or as a noun with its article"}
  ally: {weight: 5, line: "Someone else is hurt", guide: "A friend or a bystander who is in the scene is injured.", labelled: "who", open: true, slot: ally, unnamed: "whoever is nearest to you"}
  harm: {weight: 6, line: "{Who} takes 1 Harm", guide: "A real injury, which may kill: the Harm die follows, so do not say how bad it is."}
  next_alarm: {weight: 2, line: "The next job starts at Alarm 1", guide: "MegaCorp is put on its guard."}
  notoriety: {weight: 3, line: "Notoriety +1", guide: "The party becomes better known to MegaCorp."}
  wound: {weight: 5, line: "{Who} starts the next job with 1 Harm", guide: "An injury that is not fatal."}
  extraction: {weight: 6, line: "Extraction +1", guide: "MegaCorp's stripping of the planet is helped along."}
  fleeting: {line: "The new Trait serves the very next move, or is lost", guide: "It is now or never.", labelled: "the Trait, in two to five words"}
  valuable: {weight: 0, line: "It answers: What is valuable here?", guide: "Something worth having."}
  hidden: {weight: 1, line: "It answers: What is hidden here?", guide: "Something that was not meant to be found."}
  recent: {weight: 2, line: "It answers: What has recently happened here?", guide: "Traces that tell a story."}
  dangerous: {weight: 3, line: "It answers: What is dangerous here?", guide: "A danger, in time to avoid it or use it."}
  psi: {line: "It leaves a scene Trait", written: "It goes far beyond an ordinary success", guide: "The target is dealt with.", labelled: "the Trait, in two to five words"}
  place: {weight: 0, line: "On a 6, a new place", guide: "An undiscovered place, with a useful item or resource.", labelled: "its name"}
  opportunity: {weight: 1, line: "On 2–5, an opportunity", guide: "A chance nearby.", labelled: "the chance, in two to five words"}
  attention: {weight: 2, line: "On a 1, unwanted attention", guide: "Something or someone has noticed.", labelled: "who or what"}
  part: {line: "The part", guide: "An odd part is needed.", labelled: "the part, with its article"}
  hire: {line: "A mercenary is hired", guide: "A mercenary takes up the trail.", labelled: "their name"}

rows:
  "":
    - {effect: turn_scene, tone: mild, label: "Short of time", text: "It eats up far more time than you had, and whatever you do next will have to be rushed."}
    - {effect: alarm, tone: mild, text: "It leaves a trace that somebody at MegaCorp is paid to notice, and a query starts up the line."}
    - {effect: debt, tone: mild, label: "A witness", later: "The witness has found out what their story is worth, and who will pay for it.", text: "You have been watched, from too far off to do anything about it. Whoever it was slips away."}
    - {effect: lose_shiny, tone: mild, text: "Your pouch splits at the seam, and crystals go where there is no time to follow them."}
    - {effect: foe, tone: nasty, label: "the security patrol", text: "MegaCorp security was closer than anyone knew, and you can hear them coming."}
    - {effect: lose_item, tone: nasty, text: "Something cracks at the worst moment, and that is the end of {item}."}
    - {effect: turn_scene, tone: nasty, label: "No way back", text: "The way that you were counting on to leave is no longer open."}
    - {effect: debt, tone: weird, label: "Invoiced", later: "A collector from Accounts arrives with the invoice, interest and two large colleagues.", text: "MegaCorp’s loss software puts a price on all this, and opens an account in your name."}
    - {effect: alarm, tone: weird, text: "A company survey drone records the whole thing, and files it as a training film."}
    - {effect: debt, tone: nasty, only: failure, label: "Time runs short for {thread}", later: "It comes to a head, with the party unready.", text: "The time that you have lost was time that you needed for {thread}."}
    - {effect: debt, tone: mild, label: "Word gets out about {stake}", later: "Someone who should never have heard of it comes asking.", text: "Your interest in {stake} has stopped being private."}
  none:
    - {effect: story, tone: mild, text: "A message reaches you about {thread}. There is much less time than anyone thought, and an answer is wanted now."}
    - {effect: story, tone: mild, text: "{Person} gets word to you, and is done with waiting. What they want is {want}, and they mean to act today, with you or without."}
    - {effect: debt, tone: nasty, label: "MegaCorp knows about {thread}", later: "The company gets there first.", text: "A burst of company radio comes through, meant for somebody else. They are talking about {thread}."}
    - {effect: turn_scene, tone: mild, label: "The ground is shaking", text: "MegaCorp starts blasting somewhere near. Everything shakes, stops, and shakes again, closer."}
    - {effect: story, tone: mild, text: "A runner’s signal comes from home, the one that means “answer at once”. It breaks off half-way."}
    - {effect: debt, tone: mild, label: "Overheard", later: "What was said here is quoted back, word for word, by the wrong person.", text: "There is a small click, very close. Something has been recording, and has just run out of room."}
    - {effect: foe, tone: nasty, label: "the security patrol", text: "Boots, radios, and a bored voice counting off a search. They are a minute away at most."}
    - {effect: turn_scene, tone: nasty, label: "Smoke", text: "There is a smell of burning, and then the first of the smoke. Staying here has stopped being an option."}
    - {effect: alarm, tone: nasty, text: "A company siren starts up in the distance, and a nearer one answers it."}
    - {effect: story, tone: weird, text: "A courier drone finds you, which it should not be able to do. It has a parcel for one of you, by name, and needs a signature."}
    - {effect: turn_scene, tone: weird, label: "Scheduled for demolition", text: "A cheerful recording announces that this area has been sold, and will be cleared in five minutes. It thanks you for your custom."}
    - {effect: story, tone: weird, text: "A company handset is ringing, somewhere within reach. Whoever is calling takes you for their own people, and wants to know if it is done."}
  avoid_danger:
    - {effect: turn_scene, tone: mild, label: "Spent", text: "It takes everything you have, and whatever comes next finds you shaking and short of breath."}
    - {effect: lose_item, tone: mild, text: "You need every limb that you own, and {item} is what you let go of."}
    - {effect: alarm, tone: mild, text: "There is no doing it quietly, and the noise carries to someone who writes things down."}
    - {effect: harm, tone: nasty, text: "The danger that you were watching for catches you, hard, at the last moment."}
    - {effect: harm, tone: nasty, text: "You have to wrench yourself further than you bend, and something tears."}
    - {effect: turn_scene, tone: nasty, label: "Cut off", text: "You end up well away from where you meant to be, and out of reach of any help."}
    - {effect: debt, tone: weird, label: "A legend in the making", later: "Some youngsters from the tunnels try to copy it, and need rescuing.", text: "Word of this gets home, much improved, and the young ones take it as instructions."}
    - {effect: debt, tone: weird, label: "Tagged", later: "A recovery crew turns up to collect its missing asset.", text: "A stray company asset tag sticks to you where you cannot reach it, and starts to blink."}
  cunning_ploy:
    - {effect: fleeting, only: complication, tone: mild, text: "One part of it is already working loose. It is good for one use, in the next few seconds."}
    - {effect: fleeting, only: complication, tone: mild, text: "It depends on everything staying just as it is this instant, and things are starting to move."}
    - {effect: fleeting, only: complication, tone: mild, text: "It only holds while you do, and your strength is going. Somebody has to use it now."}
    - {effect: fleeting, only: complication, tone: nasty, text: "It has started early. Whoever is going to use it must go now, ready or not."}
    - {effect: fleeting, only: complication, tone: nasty, text: "It will not survive a second glance, and the first is coming."}
    - {effect: fleeting, only: complication, tone: weird, text: "It works far too well, and is using itself up at a tremendous rate."}
    - {effect: fleeting, only: complication, tone: weird, text: "A company maintenance drone has logged it as a fault, and is on its way to put it right."}
    - {effect: turn_scene, only: failure, tone: mild, label: "Your own ploy", text: "What you set up is now in your own side’s way, and nobody else’s."}
    - {effect: lose_item, only: failure, tone: mild, text: "You had put {item} into it, and will not be getting that back."}
    - {effect: harm, only: failure, tone: nasty, text: "It goes off early, with you still in the middle of it."}
    - {effect: debt, only: failure, tone: weird, label: "Patented", later: "MegaCorp uses the party’s own trick on them, with the flaw mended.", text: "The remains will be found, admired, and sent to MegaCorp’s product team."}
  get_violent:
    - {effect: harm, tone: mild, text: "{Against} gets one in under your guard, and you feel a rib go."}
    - {effect: harm, tone: mild, text: "You hit something much harder than you expected, and your own bones take the shock."}
    - {effect: harm, tone: nasty, text: "{Against} takes the chance to get hold of you, and slams you into the hardest thing in reach."}
    - {effect: harm, tone: nasty, text: "{Against} was waiting for you to commit, and strikes just where you have left yourself open."}
    - {effect: harm, tone: weird, text: "You and {against} go down together, and you land underneath, on all your own gear."}
    - {effect: harm, tone: weird, text: "{Against} answers with a move from the company self-defence course. It looks absurd, and it works."}
    - {effect: turn_scene, tone: mild, label: "Cornered", text: "{Against} turns you round, and now has the room to move while you have none."}
    - {effect: lose_item, tone: nasty, text: "{Against} tears {item} away from you, and flings it out of reach."}
    - {effect: foe, tone: nasty, label: "the reinforcements", text: "{Against} gets a call for help out, and it is answered."}
    - {effect: debt, tone: weird, label: "A personal grudge", later: "They are back, off duty, and have been training.", text: "{Against} takes a long look at your face. This has just become personal."}
  look_around:
    - {effect: valuable, only: complication, tone: mild, text: "Somebody has tucked their savings out of sight here, in crystals, and not quite far enough."}
    - {effect: valuable, only: complication, tone: mild, text: "A company pass has been dropped here, and it has not expired."}
    - {effect: hidden, only: complication, tone: mild, text: "There is another way out of here. It has been disguised with care, and used lately."}
    - {effect: dangerous, only: complication, tone: nasty, text: "The obvious way on has been rigged. You can see where the trigger is, and that it could be moved."}
    - {effect: dangerous, only: complication, tone: nasty, text: "This place is being watched through a small lens. You can see what it covers, and what it misses."}
    - {effect: recent, only: complication, tone: nasty, text: "Someone has searched here before you, within the hour, and left in a hurry. You can tell which way."}
    - {effect: recent, only: complication, tone: weird, text: "Two people met here not long ago. One wore company boots, and the other came from the tunnels."}
    - {effect: hidden, only: complication, tone: weird, text: "A listening device has been planted here, and it is not one of MegaCorp’s."}
    - {effect: turn_scene, only: failure, tone: mild, label: "A false lead", text: "You spend precious minutes on something that turns out to mean nothing."}
    - {effect: harm, only: failure, tone: nasty, text: "You find what is dangerous here, by touching it."}
  dont_get_caught:
    - {effect: debt, only: complication, tone: mild, label: "It will not last", later: "The check has been made, and someone comes looking.", text: "It will hold only until the next routine check, and that is within the hour."}
    - {effect: debt, only: complication, tone: nasty, label: "Someone else is blamed", later: "The one who took the blame has worked out whom to thank.", text: "When this comes out, somebody harmless will be blamed first, and they will know that it was not them."}
    - {effect: debt, only: complication, tone: weird, label: "A helpful admirer", later: "The admirer turns up to ask for a favour, loudly, at the worst time.", text: "One person noticed and said nothing. They were impressed, and will be in touch."}
    - {effect: debt, tone: mild, label: "Something left behind", later: "What was dropped has been found, and traced.", text: "You leave behind a scrap of something that could only have come from the tunnels."}
    - {effect: turn_scene, only: complication, tone: mild, label: "No room for error", text: "To keep it up you have had to put yourself just where there is no quick way out."}
    - {effect: turn_scene, only: complication, tone: nasty, label: "On their guard", text: "Nobody knows what is wrong, only that something is. From here on, everything is checked twice."}
    - {effect: harm, only: complication, tone: nasty, text: "In your hurry you hurt yourself badly, and have to carry on as if you had not."}
    - {effect: alarm, only: complication, tone: weird, text: "MegaCorp’s systems flag the last minute as suspiciously normal."}
    - {effect: foe, only: failure, tone: nasty, label: "the security patrol", text: "You were noticed some time ago. They have only been waiting for security to get into place."}
    - {effect: turn_scene, only: failure, tone: mild, label: "Caught in the act", text: "You are noticed half-way through, in the one position that cannot be explained."}
    - {effect: debt, only: failure, tone: weird, label: "Blackmail", later: "The price of their silence is named, and it is somebody else’s secret.", text: "The one who catches you raises no alarm. They would rather have you owe them."}
  talk_it_over:
    - {effect: lose_shiny, only: complication, tone: mild, text: "{Against} is taking a risk for you, and wants it paid for in crystals, in advance."}
    - {effect: debt, only: complication, tone: mild, label: "A favour owed to {against}", later: "The favour is called in, and it cuts across the party’s own plans.", text: "{Against} wants your word, now, on one favour to be named later, with no questions."}
    - {effect: favour, only: complication, tone: mild, label: "the proof", text: "{Against} has been lied to before. Bring proof of what you say, and then it is a deal."}
    - {effect: lose_item, only: complication, tone: nasty, text: "{Against} wants something that you will miss, to be sure that you mean it: {item}."}
    - {effect: debt, only: complication, tone: nasty, label: "Answerable to {against}", later: "It has gone wrong, and the promise is remembered.", text: "{Against} wants it sworn that if this goes wrong, you alone will take the blame."}
    - {effect: debt, only: complication, tone: nasty, label: "The truth about {thread}", later: "What they were told has been passed on.", text: "{Against} wants to be told everything that you know about {thread}."}
    - {effect: debt, only: complication, tone: weird, label: "A secret given up", later: "The secret has been traded on, to the last person who should have it.", text: "{Against} wants to hold a secret of yours as surety: one that your own friends do not know."}
    - {effect: favour, only: complication, tone: weird, label: "the apology", text: "{Against} has not forgotten an old slight from your people, and wants an apology for it, out loud."}
    - {effect: turn_scene, only: failure, tone: mild, label: "Minds made up", text: "Something that you said has touched an old wound, and {against} is now harder to move than before you spoke."}
    - {effect: debt, only: failure, tone: mild, label: "Your words, repeated", later: "The words come back, twisted, from someone whose trust the party needs.", text: "What you asked for is going to be repeated, and not in the way that you put it."}
    - {effect: turn_scene, only: failure, tone: nasty, label: "Under suspicion", text: "{Against} wants to know why you care so much, and now it is your own loyalty that is in question."}
    - {effect: debt, only: failure, tone: nasty, label: "{Against} acts first", later: "They have done the very thing that the party asked them not to.", text: "By asking, you have shown {against} what matters to you, and they mean to act on it before you can."}
    - {effect: debt, only: failure, tone: weird, label: "Someone got there first", later: "The party learns who it was, and what they paid.", text: "{Against} lets slip that someone came before you, knew just what you would ask, and made sure of the answer."}
    - {effect: debt, only: failure, tone: weird, label: "An unwelcome supporter", later: "The supporter has taken matters into their own hands, in the party’s name.", text: "Your case does win over one person: the last whom you would want on your side."}
  breaker:
    - {effect: alarm, tone: mild, text: "The noise goes on for much longer than the blow did, and MegaCorp’s sensors get all of it."}
    - {effect: wreck, tone: mild, label: "The way out", text: "The wreckage comes down just where you were planning to leave."}
    - {effect: wreck, tone: nasty, label: "What it was holding up", text: "More depended on it than you knew, and something that you meant to spare goes with it."}
    - {effect: ally, tone: nasty, text: "A piece flies much further than you thought it could, and hits {ally}."}
    - {effect: harm, tone: nasty, text: "It had more strain stored in it than it showed, and a piece comes straight back at you."}
    - {effect: foe, tone: weird, label: "the warranty enforcers", text: "It was under warranty, and MegaCorp’s warranty team is armed and very prompt."}
    - {effect: foe, tone: mild, label: "the security patrol", text: "Everyone for half a mile hears it, and some of them are paid to come and look."}
  slippery:
    - {effect: alarm, tone: mild, text: "You are seen going, and the direction is called in."}
    - {effect: left_behind, tone: mild, text: "There is only room and time for you. Whatever you meant to bring stays where it is."}
    - {effect: harm, tone: nasty, text: "The only way out is too tight and too fast, and it takes a strip off you."}
    - {effect: foe, tone: nasty, label: "the pursuer", text: "One of the other side has guessed where you will come out, and is running to meet you."}
    - {effect: harm, tone: weird, text: "You are some way off, and feeling pleased, before you notice that the trail of blood is yours."}
    - {effect: foe, tone: weird, label: "the keen recruit", text: "One very keen recruit has come after you by exactly the same route, and is as surprised as you are."}
  distraction:
    - {effect: alarm, tone: mild, text: "It dawns on {against} that this is a diversion, and the next question is what from."}
    - {effect: foe, tone: mild, label: "the backup", text: "{Against} sends for somebody whose job it is to deal with people like you."}
    - {effect: harm, tone: nasty, text: "{Against} runs out of patience all at once, and you are the one within reach."}
    - {effect: foe, tone: nasty, label: "the one behind you", text: "While you were holding their eyes, somebody was working round behind you."}
    - {effect: alarm, tone: weird, text: "Your act has been filmed, and is going round the company network already."}
  protective:
    - {effect: harm, only: complication, tone: mild, text: "You turn most of it aside, and the rest goes into your arm."}
    - {effect: harm, only: complication, tone: nasty, text: "There is no time to brace. You take all of it, and go down on top of your friend."}
    - {effect: harm, only: complication, tone: weird, text: "Your friend never sees what you stopped, and is cross about being shoved until they see the blood."}
    - {effect: ally, only: failure, tone: nasty, text: "You get close enough to see exactly what it does to {ally}."}
  meddle:
    - {effect: lose_shiny, only: failure, tone: mild, text: "The device turns out to run on crystals, and gets through yours in one gulp."}
    - {effect: next_alarm, only: failure, tone: mild, text: "The device wakes for just long enough to register itself with MegaCorp."}
    - {effect: notoriety, only: failure, tone: weird, text: "The device broadcasts your name and a list of its faults on every company channel."}
    - {effect: lose_item, only: failure, tone: weird, text: "The device becomes very magnetic, takes {item}, and folds up small."}
    - {effect: wound, only: failure, tone: nasty, text: "The device goes off while you are looking into it to see why it has not."}
    - {effect: extraction, only: failure, tone: nasty, text: "The device lets out one great pulse, which maps a rich seam for the company’s surveyors."}
  psi:
    - {effect: psi, only: success, tone: mild, label: "Echoes of “{word}”", text: "You let the thought “{word}” out gently. It settles on your target, which takes on its nature and troubles you no more."}
    - {effect: psi, only: success, tone: nasty, label: "Wreckage, in the shape of “{word}”", text: "“{Word}” leaves your skull like a train leaving a tunnel, and happens to your target from the inside out."}
    - {effect: psi, only: success, tone: weird, label: "Everyone remembers “{word}”", text: "It turns out that your target has always been a kind of “{word}”, and everyone now remembers it so."}
  critical:
    - {effect: turn_scene, only: critical, tone: mild, label: "“{Word}” everywhere", threat: "The “{word}” shipment", later: "Its owners have traced the missing shipment, and want it back.", text: "At the worst moment, a passing cargo drone sheds a crate stencilled “{word}”. It bursts over you, and proves to be accurately labelled."}
    - {effect: foe, only: critical, tone: nasty, label: "Project “{Word}”", threat: "Project “{Word}”", later: "The project has learnt from its first trial, and wants a second.", text: "You overreach, and trip something that MegaCorp has been testing here. Project “{Word}” wakes up, lives up to its name, and picks you for the trial."}
    - {effect: harm, only: critical, tone: nasty, threat: "Protocol “{Word}”", later: "The protocol is still running, and has found the party again.", text: "A company voice says “Protocol {Word} engaged”. You find out why it is called that when it hits you."}
    - {effect: turn_scene, only: critical, tone: weird, label: "Sponsored by “{Word}”", threat: "The “{Word}” campaign", later: "The advertisement is everywhere now, and so is the face in it.", text: "Your failure sets off an advertising drone. It circles you with a spotlight and free samples, announcing that this disaster is brought to you by “{Word}”."}

# A kind of place that the GM's line may name. Its rows assume no more than any one of its words does.
spots:
  water:
    words: "flooded sewer underwater culvert cistern river lake reservoir canal swamp harbour aqueduct"
    rows:
      - {effect: debt, tone: mild, label: "A wet trail", later: "Someone has followed the wet trail to its dry end.", text: "You are soaked through, and will leave a wet trail for the next mile."}
      - {effect: harm, tone: nasty, text: "The water surges without warning, and throws you against something that does not give."}
      - {effect: lose_item, tone: weird, text: "Something with a company barcode rises from the water, swallows {item}, and dives."}
  office:
    words: "office archive archives boardroom lobby headquarters library"
    rows:
      - {effect: debt, tone: mild, label: "In the visitors’ log", later: "The log has been checked against the staff list.", text: "The building counts one more person in it than have signed in, and starts a form."}
      - {effect: turn_scene, tone: nasty, label: "Doors locking", text: "The building goes over to its after-hours setting, and the doors start locking one by one."}
      - {effect: turn_scene, tone: weird, label: "A fire drill", text: "A fire drill begins, and a warden with a clipboard starts checking every room."}
  lab:
    words: "laboratory lab hospital clinic infirmary morgue"
    rows:
      - {effect: alarm, tone: mild, text: "An air sampler sniffs, finds tunnel mud, and flags the room as unclean."}
      - {effect: harm, tone: nasty, text: "A tray of instruments goes over, and something very sharp and not at all clean goes into you."}
      - {effect: debt, tone: weird, label: "A sample taken", later: "The results are back, and Research wants the rest of the specimen.", text: "A machine takes a small sample of you in passing, and seems excited by it."}
  works:
    words: "factory refinery foundry smelter reactor workshop warehouse depot hangar quarry"
    rows:
      - {effect: turn_scene, tone: mild, label: "Change of shift", text: "The hooter goes for the change of shift, and the place is about to be full of people."}
      - {effect: harm, tone: nasty, text: "A machine starts up on its timer, with part of you in its way."}
      - {effect: debt, tone: weird, label: "Labelled for export", later: "A freight drone has read the label, and means to deliver.", text: "A stock drone slaps an export label on your back."}
  underground:
    words: "cave caves cavern tunnel tunnels crypt catacombs mineshaft"
    rows:
      - {effect: turn_scene, tone: mild, label: "Echoes", text: "The echo runs off down every passage, and now you cannot tell where any sound is coming from."}
      - {effect: turn_scene, tone: nasty, label: "Cave-in", text: "Part of the roof comes down behind you, and there is no going back that way."}
  wasteland:
    words: "wasteland desert dunes crater junkyard scrapyard"
    rows:
      - {effect: debt, tone: mild, label: "A clear trail", later: "The trail has been followed all the way here.", text: "The wind drops, and leaves your tracks lying there for anyone to read."}
      - {effect: turn_scene, tone: nasty, label: "Grit storm", text: "The horizon turns brown and arrives, with gravel in it."}
  heights:
    words: "roof rooftop cliff ledge tower crane scaffold catwalk gantry balcony"
    rows:
      - {effect: lose_item, tone: mild, text: "You feel {item} slide free, and it is a long time before you hear it land."}
      - {effect: harm, tone: nasty, text: "Your footing goes, and you drop a long way before something stops you."}
  vehicle:
    words: "train convoy truck lorry shuttle tram monorail"
    rows:
      - {effect: turn_scene, tone: mild, label: "Picking up speed", text: "The whole vehicle lurches, and then it is going somewhere a good deal faster than you would like."}
      - {effect: lose_shiny, tone: weird, text: "A ticket robot works its way along to you through all this, and charges the full fare."}
  crowd:
    words: "market bazaar casino gala banquet tavern cantina canteen cafeteria"
    rows:
      - {effect: debt, tone: mild, label: "A face from the old days", later: "They have placed the face, and are deciding whom to tell.", text: "Someone who once worked beside you is frowning across the room, trying to place you."}
      - {effect: turn_scene, tone: nasty, label: "A crush", text: "A crowd comes in all at once, and fills the space between you and the way out."}
  ducts:
    words: "vent vents duct ducts crawlspace chute"
    rows:
      - {effect: alarm, tone: mild, text: "The sheet metal booms under your weight, and carries the news to every room."}
      - {effect: harm, tone: nasty, text: "A torn seam in the metal opens you up from wrist to elbow."}
