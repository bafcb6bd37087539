# The GM desk's moves, costs and rows. See `engine/desk/ideas.py`, and `cards.yaml` for the cards.
# A row must be true of any scene in which its move is made, so it names nobody and nothing that may not be there.
# Its slots are filled only from what is known: {who}, {against}, {where} and {stake} from the reading, {item} and {ally}
# from the sheet, {word} from the Prompt, and the rest from the notebook (see `yesbut/desk/nouns.py`).
# A row that takes anything else for granted is a `guess`. What only the GM can invent goes in `brief`, and not in `text`.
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
    dangerous: true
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
    dangerous: true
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
        guide: "A 4–5. The thing is destroyed. The GM picks one cost from the rule's three: unwanted attention, something else important destroyed, or a companion or bystander Harmed by accident. Give one idea for each."
        leads: ["It breaks", "It comes apart"]
        warned: [ally]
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
        warned: [harm]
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
    dangerous: true
    aliases: *aliases
    results:
      complication:
        <<: *cost
        says: It still succeeds, and the ally is spared
        guide: "A 4–5. The ally is spared, and the protector takes the Harm in their place. Each idea shows a different way, and what it changes between them or in the scene."
        leads: ["You get there in time"]
        particular: true
      failure:
        <<: *miss
        leads: ["You are too late"]
        particular: true
        extra: [ally]
        lines: {ally: "The Harm falls on the one whom they tried to protect"}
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
  ally: {weight: 5, announced: true, line: "Someone else is hurt", guide: "A friend or a bystander who is in the scene is injured.", labelled: "who", open: true, slot: ally, unnamed: "whoever is nearest to you"}
  harm: {weight: 6, announced: true, line: "{Who} takes 1 Harm", guide: "A real injury, which may kill: the Harm die follows, so do not say how bad it is."}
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
    - {effect: turn_scene, tone: weird, label: "One or the other", text: "It takes far longer than it should, and now two things need you at once.", brief: "Name them: what {who} came to do, and someone or something that they care about. Which do they see to first?", ways: "The other gets worse, unless a friend takes it on."}
    - {effect: alarm, tone: mild, text: "It leaves a trace that somebody at MegaCorp is paid to notice, and a query starts up the line.", ways: "They can stop to cover it, or hurry on ahead of the query."}
    - {effect: debt, tone: mild, guess: true, label: "A witness", later: "The witness has found out what their story is worth, and who will pay for it.", text: "You have been watched, from too far off to do anything about it. Whoever it was slips away.", ways: "Someone can go after the watcher now, but only by leaving the others."}
    - {effect: lose_shiny, tone: mild, guess: true, text: "Your pouch splits at the seam, and crystals go where there is no time to follow them.", ways: "Going back for them means another roll, in a worse spot."}
    - {effect: foe, tone: nasty, label: "the security patrol", text: "MegaCorp security was closer than anyone knew, and you can hear them coming.", ways: "There is time for one thing: hide, run, or get a story straight."}
    - {effect: lose_item, tone: nasty, text: "Something cracks at the worst moment, and that is the end of {item}."}
    - {effect: turn_scene, tone: nasty, label: "No way back", text: "The way that you were counting on to leave is no longer open.", ways: "Say what has closed it. They can force it, loudly, or go further in to find another."}
    - {effect: debt, tone: weird, comic: true, label: "Invoiced", later: "A collector from Accounts arrives with the invoice, interest and two large colleagues.", text: "MegaCorp’s loss software puts a price on all this, and opens an account in your name."}
    - {effect: alarm, tone: weird, comic: true, text: "A company survey drone records the whole thing, and files it as a training film."}
    - {effect: turn_scene, tone: mild, label: "Out in the open", text: "You are left out in the open and apart from the others, with attention starting to turn your way.", ways: "{Who} can freeze and hope, or someone else can draw the attention off."}
    - {effect: debt, tone: weird, guess: true, label: "An unasked favour", later: "They name what they want in return.", text: "Somebody steps in and covers for you, unasked, and makes sure that you see who it was.", ways: "Pick someone with no reason to be kind. {Who} can ask the price now, or find it out later."}
    - {effect: debt, tone: mild, label: "A rival for {stake}", later: "The rival makes their move.", text: "Somebody else now knows how much {stake} matters to you, and means to get between you and it.", ways: "Say who. The party can hurry, or strike a bargain with them."}
  none:
    - {effect: story, tone: mild, text: "{Named} has made up their mind about something, and it will not wait.", brief: "Have {named} put one direct question to whoever has most to hide from them, or send it if they are elsewhere. What do they do if the answer is a lie?", ways: "The party can tell the truth, lie, or buy time with a promise."}
    - {effect: story, tone: weird, text: "It turns out that {named} knows more about what you are doing than you thought, and has kept it quiet so far.", brief: "Your note says that they want {need}. What do they ask for, towards that, to go on keeping quiet?", ways: "The party can agree, refuse, or find out first how much is known."}
    - {effect: debt, tone: nasty, fit: 0.3, label: "Time lost", text: "Things have not stood still while you have been here, and now you get the first sign of it.", brief: "Move {thread} one step, for the worse. Show it by something that can be seen, heard or remembered from where they are, and say what is lost if they wait any longer.", ways: "Ask who acts on it now, and what they drop to do so.", later: "The next step comes without a warning."}
    - {effect: debt, tone: nasty, label: "Time lost", text: "You have less time than you thought. Something that you were counting on is about to stop being true.", brief: "Take what their plan most depends on: a way in, someone’s goodwill, or not being missed. Show one sign that it is running out.", ways: "Ask each player for the one thing that they do before it does.", later: "It runs out, just as they need it."}
    - {effect: story, tone: mild, text: "The moment stretches, and it becomes plain that everyone is waiting for one of you.", brief: "Turn to the player whom the last thing said or done touches most. Ask: what do you stand to lose by this, and what do you do about it right now?", ways: "Whatever they answer happens. Then ask who backs them, and who does not."}
    - {effect: story, tone: weird, text: "One of you notices a small thing that has been in plain sight all along, and it does not fit with what you have been told.", brief: "Pick a secret or a thread of yours, and give whoever has had least to do one true detail of it, in something that is already here.", ways: "Ask: do you tell the others now, or keep it to yourself?"}
    - {effect: story, tone: weird, text: "One of you sees a way to get what you all want, right now. It would be paid for by somebody who trusts you.", brief: "Ask the quietest player who that somebody is. Then offer the short cut, and say that it is gone once this scene ends.", ways: "They can take it, or turn it down in front of the others."}
    - {effect: story, tone: mild, guess: true, text: "{Person} has found you, and comes straight to the point. They want {want}, and will do you one real favour if you help with it today.", ways: "Offer the thing that the party needs most just now. Helping means dropping what they are doing, and a no will be remembered."}
    - {effect: debt, tone: nasty, guess: true, label: "{Another} makes a deal", later: "The deal has been struck, and the party was the price.", text: "Word comes that {another} is done with waiting, and is about to give you away to get what they want: {wish}.", ways: "There is just time for one of the party to get there first, with a better offer or a threat. Ask who goes."}
    - {effect: story, tone: mild, guess: true, text: "Someone whom one of you knows from home turns up, frightened, and asks to be hidden. They will not yet say from whom.", ways: "Ask a player who it is. Whoever is looking for them is a few minutes behind, and will ask politely first."}
    - {effect: story, tone: mild, guess: true, text: "A note is passed to one of you, unsigned: “I can get you what you need. Come alone, and come now.”", ways: "Give it to whoever has had least to do. The offer is real, and the price is one name. They can go, be followed there, or tear it up."}
    - {effect: debt, tone: nasty, guess: true, label: "Overheard", later: "What was said here is quoted back, word for word, by the wrong person.", text: "There is a small sound, very close. Somebody has been listening to all of this, and is starting to move away.", ways: "They have one move in which to catch, buy or talk round the listener. Make it someone that they would hate to hurt."}
    - {effect: turn_scene, tone: nasty, guess: true, label: "Names being checked", text: "Someone from the company is coming this way with a list, checking names. There is no alarm yet, and about a minute.", ways: "Ask what here must not be seen. They can hide it, move it, or send someone out to stall."}
    - {effect: story, tone: weird, guess: true, text: "Someone from the company comes up to you, alone and badly scared. They know who you are, and they want to change sides.", ways: "They have brought one thing that the party badly needs, and will be missed within the hour. Take them in, send them back as a spy, or refuse."}
    - {effect: story, tone: weird, guess: true, text: "A company handset is ringing, somewhere within reach. Whoever is calling takes you for their own people, and wants to know if it is done.", ways: "Whoever answers can bluff to learn what “it” is: something about to be done to a friend of theirs."}
    - {effect: foe, tone: nasty, guess: true, fit: -0.45, label: "the security patrol", text: "Boots, radios, and a bored voice counting off a search. They are a minute away at most.", ways: "Ask each player for the one thing that they do first."}
    - {effect: alarm, tone: nasty, guess: true, fit: -0.45, text: "A company siren starts up in the distance, and a nearer one answers it.", ways: "It is for somebody else, so far. They can use the confusion, or find out who needs help."}
    - {effect: story, tone: weird, comic: true, fit: -0.2, text: "A courier drone finds you, which it should not be able to do. It has a parcel for one of you, by name, and needs a signature.", ways: "Inside is something that they lost, and a place to meet. To sign is to say where they are."}
  avoid_danger:
    - {effect: turn_scene, tone: weird, fit: 0.1, label: "Stranded", text: "It leaves you somewhere that you cannot get out of by yourself, and in plain view.", brief: "Say where: clinging on, wedged in, or on the wrong side of the danger.", ways: "Ask who comes for {who}, and what they leave to do it."}
    - {effect: turn_scene, only: critical, tone: mild, fit: 0.3, label: "Stuck half-way", threat: "The “{word}” hazard", text: "You commit yourself, and are stopped at the worst point, with no way on and no way back. You cannot stay like this for long.", brief: "The Prompt is what stops them. Put “{word}” in their path, as the real thing or the nearest that this place would have, and far more of it than anyone expected.", ways: "Ask {who}: what do you let go of to get free? Or a friend can come out after them.", later: "It is still there on the way back, and has got worse."}
    - {effect: harm, only: critical, tone: nasty, fit: 0.3, label: "", threat: "The injury from “{word}”", text: "It all goes at once. You are hit hard, and fetch up a long way from where you meant to be, with the danger still coming.", brief: "The Prompt is what hits them. What here could look, move or sound like “{word}”? That is the thing that they never thought to watch.", ways: "Ask who goes to help {who}, and what they leave undone to do it.", later: "The hurt tells on them at the next bad moment."}
    - {effect: turn_scene, only: critical, tone: weird, fit: 0.3, label: "The danger spreads", threat: "The spreading “{word}”", text: "You save yourself by grabbing at the wrong thing, and it gives. You are no further on, and the danger that was yours alone is now everybody’s.", brief: "Ask the player: what have you just set loose, and what has it to do with “{word}”? Take their answer, and send it towards whatever the party most needs.", ways: "They can stop it and lose their chance, or press on and let it run.", later: "It has kept spreading, and now lies across the party’s way."}
    - {effect: turn_scene, tone: mild, label: "Spent", text: "It takes everything you have, and whatever comes next finds you shaking and short of breath.", ways: "Someone else can take the next risk in their place."}
    - {effect: lose_item, tone: mild, text: "You need every limb that you own, and that means letting go of {item}."}
    - {effect: alarm, tone: mild, text: "There is no doing it quietly, and the noise carries to someone who writes things down."}
    - {effect: harm, tone: nasty, text: "The danger that you were watching for catches you, hard, at the last moment."}
    - {effect: harm, tone: nasty, text: "You have to wrench yourself further than you bend, and something tears."}
    - {effect: turn_scene, tone: nasty, label: "Cut off", text: "You end up well away from where you meant to be, and out of reach of any help.", ways: "Say what now lies between {who} and the rest, and ask who crosses it."}
    - {effect: debt, tone: weird, comic: true, label: "A legend in the making", later: "Some youngsters from the tunnels try to copy it, and need rescuing.", text: "Word of this gets home, much improved, and the young ones take it as instructions."}
    - {effect: debt, tone: weird, comic: true, label: "Tagged", later: "A recovery crew turns up to collect its missing asset.", text: "A stray company asset tag sticks to you where you cannot reach it, and starts to blink."}
    - {effect: turn_scene, tone: weird, guess: true, fit: -0.3, label: "Hanging on", text: "You end up hanging on to the one thing that somebody else needs you to let go of.", ways: "Say what it is. {Who} can let go and take the next risk, or hold on and leave a friend stuck."}
    - {effect: turn_scene, tone: weird, guess: true, label: "The wrong side", text: "You come out of it somewhere that you were never meant to see, and the way back is worse than the way in.", ways: "Show one thing there that is worth having. {Who} can grab it, or get back to the others."}
  cunning_ploy:
    - {effect: turn_scene, only: failure, tone: weird, label: "Half of it works", text: "Only half of it works: the half that shows that somebody has been meddling.", brief: "Who will come across it first, and whom will they blame?", ways: "{Who} can go back and undo it, at a risk, or let the blame fall."}
    - {effect: turn_scene, only: critical, tone: mild, fit: 0.3, label: "Caught in your own ploy", threat: "The remains of “{word}”", text: "It goes off early and all at once, on your own side, and what you meant for them is now your problem.", brief: "The Prompt is the flaw. Put “{word}” into the works, as the real thing or the nearest that this place would have. It is the one thing that {who} did not allow for.", ways: "Ask who is caught worst, and whether the rest free them or get clear.", later: "What is left of it is found, and traced."}
    - {effect: turn_scene, only: critical, tone: nasty, fit: 0.3, label: "Turned against you", threat: "The other side’s “{word}”", text: "The other side finds it before it is ready, understands it perfectly, and turns it round on you.", brief: "The Prompt is what they add. How does “{word}”, or something like it, make the trick worse than the party ever meant it to be?", ways: "They can abandon the plan, or walk in knowing.", later: "The party’s own trick is tried on them again, done properly."}
    - {effect: turn_scene, only: critical, tone: weird, fit: 0.3, label: "Out of hand", threat: "The runaway “{word}”", text: "It does nothing that you wanted, and a great deal that you did not, and it will not stop.", brief: "Ask the player: what is it doing now, and what has that to do with “{word}”? Take their answer, and aim it at someone whom they meant to spare.", ways: "{Who} can stay to stop it and be found there, or leave it running.", later: "It is still going, and has spread."}
    - {effect: fleeting, only: complication, tone: mild, text: "One part of it is already working loose. It is good for one use, in the next few seconds.", ways: "Ask who uses it, right now. If nobody is placed to, it is gone."}
    - {effect: fleeting, only: complication, tone: mild, text: "It depends on everything staying just as it is this instant, and things are starting to move.", ways: "Ask who is nearest, and whether they drop what they are doing to use it."}
    - {effect: fleeting, only: complication, tone: mild, text: "It only holds while you do, and your strength is going. Somebody has to use it now.", ways: "{Who} cannot be the one to use it. Ask who does."}
    - {effect: fleeting, only: complication, tone: nasty, text: "It has started early. Whoever is going to use it must go now, ready or not.", ways: "Say who is not in position yet. They go without them, or lose it."}
    - {effect: fleeting, only: complication, tone: nasty, text: "It will not survive a second glance, and the first is coming.", ways: "Say who is about to look. They can use it before then, or lose it."}
    - {effect: fleeting, only: complication, tone: weird, comic: true, text: "A company maintenance drone has logged it as a fault, and is on its way to put it right."}
    - {effect: turn_scene, only: failure, tone: mild, label: "Your own ploy", text: "What you set up is now in your own side’s way, and nobody else’s.", ways: "They can stop to undo it, or go round the long way."}
    - {effect: lose_item, only: failure, tone: mild, text: "You had put {item} into it, and will not be getting that back."}
    - {effect: harm, only: failure, tone: nasty, guess: true, text: "It goes off early, with you still in the middle of it."}
    - {effect: debt, only: failure, tone: weird, comic: true, label: "Patented", later: "MegaCorp uses the party’s own trick on them, with the flaw mended.", text: "The remains will be found, admired, and sent to MegaCorp’s product team."}
    - {effect: fleeting, only: complication, tone: weird, text: "It will catch whoever comes to it next, friend or enemy, and someone is coming now.", ways: "Say who. The party can spring it this instant, or spoil it to be safe."}
    - {effect: turn_scene, only: failure, tone: nasty, label: "Turned against you", text: "The other side has seen what you were setting up, and is quietly turning it round on you.", ways: "Show one sign of it. They can abandon the plan, or walk in knowing."}
    - {effect: debt, only: failure, tone: weird, guess: true, label: "The wrong victim", later: "The one who was caught pays it back.", text: "It catches the wrong person: someone who might have helped you, and who saw who set it.", ways: "They can stop to make amends, or press on and leave an enemy behind."}
  get_violent:
    - {effect: turn_scene, tone: weird, label: "Held fast", text: "{Against} gets a hold on you, could hurt you badly, and for the moment does not.", brief: "Have them say what they want, in one sentence: give up, get out, or answer a question.", ways: "{Who} can give it to them, or fight on from underneath."}
    - {effect: turn_scene, tone: weird, label: "They get past", text: "{Against} slips the blow, and is now one step from the very thing that you were trying to prevent.", brief: "Say what that is, and that it happens next unless someone stops it.", ways: "{Who} is off balance. Ask who else is near enough."}
    - {effect: turn_scene, only: critical, tone: mild, fit: 0.3, label: "On the floor", threat: "The mess of “{word}”", text: "You put everything into it, and hit the wrong thing. It comes down on you, and {against} is standing over you before you can get up.", brief: "The Prompt is what they hit. Put “{word}” just behind {against}, as the real thing or the nearest that this place would have, and plenty of it.", ways: "{Who} can give up, stall, or shout for help. Ask who is near enough to answer.", later: "The traces are still on them, and are recognised."}
    - {effect: harm, only: critical, tone: nasty, fit: 0.3, label: "", threat: "{Against}, and “{word}”", text: "{Against} turns your own attack back on you, with all the force that you gave it, and you go down hard.", brief: "The Prompt is how. Give {against} a trick, a weapon or a temper that “{word}” suggests, and that nobody knew of until now.", ways: "Ask who steps in before the second blow, and what they leave to do it.", later: "It worked once, and they come ready to do it again."}
    - {effect: turn_scene, only: critical, tone: weird, fit: 0.3, label: "Split up by the fight", threat: "The spreading “{word}”", text: "Your attack goes wide, and wrecks something that was holding this place together. {Against} has the only good footing left, and you are cut off from any help.", brief: "Ask the player: what did you just break, and what has it to do with “{word}”? Take their answer, and let it spread.", ways: "{Who} can face {against} alone, or turn their back to get across.", later: "The damage has spread, and the party is blamed for all of it."}
    - {effect: harm, tone: mild, text: "{Against} gets one in under your guard, and you feel a rib go."}
    - {effect: harm, tone: mild, text: "You hit something much harder than you expected, and your own bones take the shock."}
    - {effect: harm, tone: nasty, text: "{Against} takes the chance to get hold of you, and slams you into the hardest thing in reach."}
    - {effect: harm, tone: nasty, text: "{Against} was waiting for you to commit, and strikes just where you have left yourself open."}
    - {effect: harm, tone: weird, text: "You and {against} go down together, and you land underneath, on all your own gear."}
    - {effect: harm, tone: weird, comic: true, text: "{Against} answers with a move from the company self-defence course. It looks absurd, and it works."}
    - {effect: turn_scene, tone: mild, label: "Cornered", text: "{Against} turns you round, and now has the room to move while you have none."}
    - {effect: lose_item, tone: nasty, text: "{Against} tears {item} away from you, and flings it out of reach."}
    - {effect: foe, tone: nasty, label: "the reinforcements", text: "{Against} gets a call for help out, and it is answered.", ways: "There is one move left before they arrive: finish it, or run."}
    - {effect: debt, tone: weird, guess: true, label: "A personal grudge", later: "They are back, off duty, and have been training.", text: "{Against} takes a long look at your face. This has just become personal."}
  look_around:
    - {effect: turn_scene, only: critical, tone: mild, fit: 0.3, label: "Signs of a search", threat: "The disturbed “{word}”", text: "You pull at the wrong thing, and it all comes out at once, too loudly and too much to put back. You have learned nothing, and anyone can see that you looked.", brief: "The Prompt is what comes out: “{word}”, as the real thing or the nearest that this place would hold.", ways: "Ask {who}: do you stay to hide it, or get out and leave it to be found?", later: "Its owner has seen the mess, and is asking who was here."}
    - {effect: turn_scene, only: critical, tone: nasty, fit: 0.3, label: "Shut in", threat: "The “{word}” trap", text: "Somebody expected a search, and left something for whoever made it. It goes off, and the way that you came is shut.", brief: "The Prompt is the bait or the trap. What would look, sound or work like “{word}”, and who set it?", ways: "{Who} can force a way out, loudly, or hide and see who comes.", later: "Whoever set it knows that it was sprung, and by what sort of person."}
    - {effect: turn_scene, only: critical, tone: weird, fit: 0.3, label: "A false trail", threat: "The truth about “{word}”", text: "You find just what you hoped for, and have acted on it before you see that you had it backwards. You are now in the worst place to be.", brief: "Ask the player: what did you see that said “{word}” to you, and what did you do about it? Then say what it really was.", ways: "{Who} can own up and call for help, or try to get back alone.", later: "What they overlooked catches up with them."}
    - {effect: valuable, only: complication, tone: mild, text: "Somebody has tucked their savings out of sight here, in crystals, and not quite far enough."}
    - {effect: valuable, only: complication, tone: mild, text: "A company pass has been dropped here, and it has not expired."}
    - {effect: hidden, only: complication, tone: mild, text: "There is another way out of here. It has been disguised with care, and used lately."}
    - {effect: dangerous, only: complication, tone: nasty, text: "The obvious way on has been rigged. You can see where the trigger is, and that it could be moved."}
    - {effect: dangerous, only: complication, tone: nasty, text: "This place is being watched through a small lens. You can see what it covers, and what it misses."}
    - {effect: recent, only: complication, tone: nasty, text: "Someone has searched here before you, within the hour, and left in a hurry. You can tell which way."}
    - {effect: recent, only: complication, tone: weird, text: "Two people met here not long ago. One wore company boots, and the other came from the tunnels."}
    - {effect: hidden, only: complication, tone: weird, text: "A listening device has been planted here, and it is not one of MegaCorp’s."}
    - {effect: turn_scene, only: failure, tone: mild, label: "Signs of a search", text: "Something that you moved will not go back as it was, and somebody is on their way in.", ways: "{Who} can hide, bluff, or take it along so that it is missing and not disturbed."}
    - {effect: debt, only: failure, tone: mild, label: "One step behind", later: "Whoever took it uses it against the party.", text: "The very thing that would have told you has been taken away, and lately. Somebody knew that you would look.", ways: "Ask who knew that they were coming. They can chase it now, or confront that person."}
    - {effect: foe, only: failure, tone: nasty, label: "the watcher", text: "When you look up, someone is standing between you and the way out, and asks what you have lost.", ways: "They have not called anyone yet. {Who} can lie, tell the truth, or rush them."}
    - {effect: debt, only: failure, tone: weird, label: "A friend under suspicion", later: "The friend learns that they are suspected.", text: "All that you turn up is something belonging to one of your own people, which has no business being here.", ways: "Name a friend of the party. {Who} can pocket it, show the others, or go and ask."}
  dont_get_caught:
    - {effect: turn_scene, only: failure, tone: mild, label: "Prove it", text: "One detail is wrong, and it has been noticed. You are asked to account for it, now.", brief: "Pick the weakest part of what {who} said or did, and ask the one question that they cannot answer.", ways: "They can own up to something smaller, run, or have a friend break in."}
    - {effect: turn_scene, only: complication, tone: weird, label: "No stopping now", text: "It holds only for as long as you keep it up, and that is taking you further in than you meant to go.", brief: "Say where {who} must go, or what they must do next, so as not to be found out.", ways: "They can go through with it alone, or break off and risk it all."}
    - {effect: turn_scene, only: critical, tone: mild, fit: 0.3, label: "Caught in the act", threat: "Word of the “{word}” affair", text: "At the very last step something gives you away, so plainly that no story will cover it. The one whom you most needed to fool knows.", brief: "The Prompt is what gives them away. Put “{word}” right there, as the real thing or the nearest that this place would have, and let it be knocked, lit, dropped or set off.", ways: "No alarm has been raised yet. Ask {who}: do you talk, grab or run?", later: "The story has gone round, with a good description."}
    - {effect: turn_scene, only: critical, tone: nasty, fit: 0.3, label: "The way out is shut", threat: "The search after “{word}”", text: "You are found out, and so is what you came for. It is being put out of your reach, and the way out is being shut.", brief: "The Prompt is what they did not know about. What habit, occasion or precaution here could have to do with “{word}”? It is why this was the worst possible moment.", ways: "There is time to go for the prize or for the way out. Ask which.", later: "They know what the party wants, and use it as bait."}
    - {effect: turn_scene, only: critical, tone: weird, fit: 0.3, label: "A friend exposed", threat: "The blame for “{word}”", text: "You are found out, and your scramble to cover it makes things worse: it points straight at somebody who has helped you.", brief: "Ask the player: what did you blurt out or leave behind, and what has it to do with “{word}”? Then say whom it points to.", ways: "{Who} can take all the blame now, or get clear and let it fall on them.", later: "The friend has been questioned, and wants to know why."}
    - {effect: debt, only: complication, tone: mild, label: "It will not last", later: "The check has been made, and someone comes looking.", text: "It will hold only until the next routine check, and that is within the hour.", ways: "Say who makes the check. The party can be gone by then, or get to them first."}
    - {effect: debt, only: complication, tone: nasty, label: "Someone else is blamed", later: "The one who took the blame has worked out whom to thank.", text: "When this comes out, somebody harmless will be blamed first, and they will know that it was not them.", ways: "Name someone whom the players like. They can clear them only by owning up."}
    - {effect: debt, only: complication, tone: weird, comic: true, label: "A helpful admirer", later: "The admirer turns up to ask for a favour, loudly, at the worst time.", text: "One person noticed and said nothing. They were impressed, and will be in touch."}
    - {effect: debt, tone: mild, guess: true, label: "Something left behind", later: "What was dropped has been found, and traced.", text: "You leave behind a scrap of something that could only have come from the tunnels.", ways: "Let {who} see it lying there. Fetching it is another roll."}
    - {effect: turn_scene, only: complication, tone: nasty, label: "On their guard", text: "Nobody knows what is wrong, only that something is. From here on, everything is checked twice.", ways: "They can lie low and lose their moment, or give the suspicion something else to find."}
    - {effect: alarm, only: complication, tone: weird, comic: true, text: "MegaCorp’s systems flag the last minute as suspiciously normal."}
    - {effect: foe, only: failure, tone: nasty, label: "the security patrol", text: "You were noticed some time ago. They have only been waiting for security to get into place."}
    - {effect: turn_scene, only: failure, tone: mild, label: "Caught in the act", text: "You are noticed half-way through, in the one position that cannot be explained."}
    - {effect: debt, only: failure, tone: weird, label: "Blackmail", later: "The price of their silence is named, and it is somebody else’s secret.", text: "The one who catches you raises no alarm. They would rather have you owe them."}
    - {effect: turn_scene, only: complication, tone: mild, label: "Company", text: "Someone settles down just where you need to go next, with every sign of staying.", ways: "They suspect nothing. {Who} must get past at arm’s length, or a friend must draw them off."}
    - {effect: debt, only: complication, tone: weird, label: "A silent witness", later: "The witness names the price of their silence.", text: "One person here has seen through it, and is keeping quiet for reasons of their own.", ways: "Let {who} catch their eye. They can find out the price now, or be told it later."}
    - {effect: harm, only: complication, tone: nasty, guess: true, fit: -1, text: "The only place where you will not be noticed is up against something that cuts, and you have to stay there in silence.", ways: "Only if {who} is hiding, and not talking."}
  talk_it_over:
    - {effect: favour, only: complication, tone: mild, fit: 0.2, label: "the help that {against} wants", text: "{Against} needs something from you first, and will not take a promise.", brief: "Your note says that they want {motive}. Have them ask for one step towards that, which {who} could take today.", ways: "Make it a step that sets the party back. {Who} can take it, or do without."}
    - {effect: favour, only: complication, tone: weird, label: "the whole truth", text: "{Against} wants the real reason that you are asking, all of it, and will know if you leave anything out.", brief: "Ask the player to say it aloud. Which part will {against} find hardest to keep quiet about?", ways: "{Who} can tell it all, or hold something back and risk Don’t Get Caught."}
    - {effect: turn_scene, only: critical, tone: mild, fit: 0.3, label: "An old wound", threat: "{Against}, and “{word}”", text: "You press too hard, and touch the one thing that {against} cannot bear to have touched. The talk is over, and they mean to see you regret it.", brief: "The Prompt is the sore spot. What did {against} once lose, or do, that has to do with “{word}”? Let it show in one line of theirs.", ways: "{Who} can ask and listen, or get out before it gets worse.", later: "They have told others what was said, and doors are closing."}
    - {effect: turn_scene, only: critical, tone: nasty, fit: 0.3, label: "You said too much", threat: "What slipped out about “{word}”", text: "In trying to win them over you say far too much. {Against} refuses, and now knows enough to ruin you.", brief: "Ask the player: what did you let slip, and what has it to do with “{word}”? Then say who would pay most to hear it.", ways: "{Who} can buy their silence, threaten them, or run to warn the others.", later: "It has been passed on."}
    - {effect: turn_scene, only: critical, tone: weird, fit: 0.3, label: "Badly misunderstood", threat: "The “{word}” misunderstanding", text: "{Against} takes you to mean something quite different, and much worse, and is already acting on it.", brief: "The Prompt is what they think this is about. What threat, bribe or insult could they have heard in it that has to do with “{word}”?", ways: "{Who} can explain, which means telling the whole truth, or let them go on believing it.", later: "What they did about it cannot be undone."}
    - {effect: debt, only: complication, tone: mild, label: "A favour owed to {against}", later: "The favour is called in, and it cuts across the party’s own plans.", text: "{Against} wants your word, now, on one favour to be named later, with no questions."}
    - {effect: lose_item, only: complication, tone: nasty, text: "{Against} wants something that you will miss, to be sure that you mean it: {item}."}
    - {effect: debt, only: complication, tone: nasty, label: "Answerable to {against}", later: "It has gone wrong, and the promise is remembered.", text: "{Against} wants it sworn that if this goes wrong, you alone will take the blame."}
    - {effect: debt, only: complication, tone: weird, label: "A secret given up", later: "The secret has been traded on, to the last person who should have it.", text: "{Against} wants to hold a secret of yours as surety: one that your own friends do not know."}
    - {effect: favour, only: complication, tone: weird, guess: true, label: "the apology", text: "{Against} has not forgotten an old slight from your people, and wants an apology for it, out loud."}
    - {effect: turn_scene, only: failure, tone: mild, label: "Minds made up", text: "Something that you said has touched an old wound, and {against} is now harder to move than before you spoke.", ways: "Say which word did it. Someone else can try, with something new to offer."}
    - {effect: debt, only: failure, tone: mild, label: "Your words, repeated", later: "The words come back, twisted, from someone whose trust the party needs.", text: "What you asked for is going to be repeated, and not in the way that you put it."}
    - {effect: turn_scene, only: failure, tone: nasty, label: "Under suspicion", text: "{Against} wants to know why you care so much, and now it is your own loyalty that is in question.", ways: "{Who} can tell the true reason, or lie and risk Don’t Get Caught."}
    - {effect: debt, only: failure, tone: weird, label: "Someone got there first", later: "The party learns who it was, and what they paid.", text: "{Against} lets slip that someone came before you, knew just what you would ask, and made sure of the answer.", ways: "They can ask who it was, or try to outbid them."}
    - {effect: debt, only: failure, tone: weird, guess: true, label: "An unwelcome supporter", later: "The supporter has taken matters into their own hands, in the party’s name.", text: "Your case does win over one person: the last whom you would want on your side."}
    - {effect: favour, only: complication, tone: mild, label: "the cover story", text: "{Against} will be blamed for this, and wants you first to make it look as though you left them no choice.", ways: "Ask how {who} stages it. Whatever they do will be held against the party."}
    - {effect: lose_shiny, only: complication, tone: mild, guess: true, fit: -0.3, text: "{Against} will have to buy somebody’s silence over this, and you are paying, in advance.", ways: "{Who} can pay, or ask whose silence it is and deal with them in person."}
    - {effect: debt, only: complication, tone: nasty, guess: true, label: "The truth about {thread}", later: "What they were told has been passed on.", text: "{Against} wants to be told everything that you know about {thread}.", ways: "{Who} can tell it all, or hold something back and risk Don’t Get Caught."}
    - {effect: debt, only: complication, tone: weird, guess: true, label: "{Against} comes along", later: "They have seen too much, and must decide whom to tell.", text: "{Against} wants to come with you, and see for themselves what you are up to.", ways: "They will be in the way, and will learn things. {Who} can agree, or do without."}
    - {effect: debt, only: failure, tone: nasty, label: "{Against} names a deadline", later: "The time is up, and they come to collect.", text: "{Against} now knows what you cannot do without, and gives you until tomorrow to hand over something far dearer.", ways: "Name it: a person, a secret or the way into the tunnels. The party can pay, hide it, or strike first."}
  breaker:
    - {effect: wreck, tone: weird, label: "What it was holding", text: "It was holding something up, or holding something back, and your blow has ended that.", brief: "Say what: a weight, a flow or a supply. Which thing that the party needs is ruined by it?", ways: "There is time to save one piece. Ask which."}
    - {effect: foe, tone: nasty, label: "whoever guards it", text: "Whoever answers for it has heard, and is coming at a run.", ways: "There is time for one thing: hide, run, or be ready for them."}
    - {effect: alarm, tone: mild, text: "The noise goes on for much longer than the blow did, and MegaCorp’s sensors get all of it."}
    - {effect: wreck, tone: mild, label: "The way out", text: "The wreckage comes down just where you were planning to leave.", ways: "They can dig through, loudly, or look for another way."}
    - {effect: ally, tone: nasty, text: "A piece flies much further than you thought it could, and hits {ally}."}
    - {effect: harm, tone: nasty, text: "It had more strain stored in it than it showed, and a piece comes straight back at you."}
    - {effect: foe, tone: weird, comic: true, label: "the warranty enforcers", text: "It was under warranty, and MegaCorp’s warranty team is armed and very prompt."}
    - {effect: foe, tone: mild, label: "the security patrol", text: "Everyone for half a mile hears it, and some of them are paid to come and look."}
    - {effect: wreck, only: complication, tone: nasty, label: "What stood next to it", text: "The crack runs on into the thing close by that you most wanted to spare, and that goes too.", ways: "Name the most precious thing in reach, and who will grieve for it. There is time to save one piece."}
    - {effect: foe, tone: weird, guess: true, label: "the one on the other side", text: "There was someone on the other side of it, and they have been listening to you work.", ways: "They are as startled as the party. Whoever speaks or moves first sets the terms."}
  slippery:
    - {effect: foe, tone: mild, label: "the tracker", text: "You are seen going, and one of them is coming after you, steadily and not far behind.", ways: "Ask {who}: do you lead them towards your friends, or away and on your own?"}
    - {effect: harm, tone: weird, text: "The way out ends sooner than you expected, in a drop, and you land badly somewhere that you do not know.", brief: "Say where it comes out, and one thing there that {who} was not meant to see.", ways: "They can stop to look, or limp back to the others."}
    - {effect: alarm, tone: weird, text: "You have shown them a way out that they did not know of, and they are already passing the word.", ways: "Nobody can use it again. Ask who was going to."}
    - {effect: turn_scene, only: failure, tone: nasty, label: "Stuck half-way", text: "You are stuck half-way out, with no room to turn or to fight, and they are in no hurry now.", ways: "{Who} can talk, or hold on until a friend comes. Ask who knows where they are."}
    - {effect: alarm, tone: mild, text: "You are seen going, and the direction is called in."}
    - {effect: left_behind, tone: mild, guess: true, text: "There is only room and time for you. Whatever you meant to bring stays where it is."}
    - {effect: harm, tone: nasty, text: "The only way out is too tight and too fast, and it takes a strip off you."}
    - {effect: foe, tone: nasty, label: "the pursuer", text: "One of the other side has guessed where you will come out, and is running to meet you.", ways: "{Who} can double back, or meet them head on."}
    - {effect: harm, tone: weird, comic: true, text: "You are some way off, and feeling pleased, before you notice that the trail of blood is yours."}
    - {effect: foe, tone: weird, comic: true, label: "the keen recruit", text: "One very keen recruit has come after you by exactly the same route, and is as surprised as you are."}
    - {effect: foe, tone: weird, guess: true, label: "the other fugitive", text: "The way out is already in use, by someone with their own reasons for not being seen.", ways: "They will sell {who} to save themselves, unless they get a better offer at once."}
  distraction:
    - {effect: turn_scene, only: failure, tone: weird, label: "Kept talking", text: "{Against} sees what you are doing, and plays along to keep you where you are.", brief: "What are they getting done meanwhile? Let {who} notice it a moment too late.", ways: "{Who} can drop the act and shout a warning, or keep it up and signal."}
    - {effect: alarm, tone: mild, text: "It dawns on {against} that this is a diversion, and the next question is what from."}
    - {effect: foe, tone: mild, label: "the backup", text: "{Against} sends for somebody whose job it is to deal with people like you."}
    - {effect: harm, tone: nasty, text: "{Against} runs out of patience all at once, and you are the one within reach."}
    - {effect: foe, tone: nasty, label: "the one behind you", text: "While you were holding their eyes, somebody was working round behind you."}
    - {effect: alarm, tone: weird, comic: true, text: "Your act has been filmed, and is going round the company network already."}
    - {effect: foe, only: complication, tone: weird, label: "the escort", text: "{Against} is so taken with you that you are not allowed to leave, and someone is told to see that you stay.", ways: "The others are clear. {Who} can keep it up, bolt, or wait to be fetched."}
    - {effect: turn_scene, only: failure, tone: nasty, label: "Seen through", text: "{Against} looks past you, straight at what you were trying to hide.", ways: "Whoever was being covered for has one move. {Who} can only make it louder."}
    - {effect: debt, only: failure, tone: weird, guess: true, label: "Recognised", later: "They have decided whom to tell.", text: "The only one who pays you any heed is someone who knows you from before.", ways: "They can be begged, bought or avoided."}
  protective:
    - {effect: harm, only: complication, tone: mild, text: "You turn most of it aside, and the rest goes into your arm."}
    - {effect: harm, only: complication, tone: nasty, text: "There is no time to brace. You take all of it, and go down on top of your friend."}
    - {effect: harm, only: complication, tone: weird, comic: true, text: "Your friend never sees what you stopped, and is cross about being shoved until they see the blood."}
    - {effect: harm, only: complication, tone: weird, text: "You take it in their place, and they see just what it costs you. They will not leave you now, whatever you tell them.", ways: "{Who} can send them on, or accept the help and slow them both."}
    - {effect: ally, only: failure, tone: mild, text: "You get a hand to them, and no more. It catches them, and they are down and calling for you.", ways: "{Who} can get them clear or deal with what did it, and someone else must do the other."}
    - {effect: ally, only: failure, tone: nasty, text: "It hits the one you were trying to shield, full on, and leaves them where it is about to happen again.", ways: "There is one move in which to drag them out, and whoever does it must Avoid Danger."}
    - {effect: ally, only: failure, tone: weird, text: "They see you coming, and push you clear. It hits them, and you have not a scratch.", ways: "They cannot go on unaided. Ask what they say to {who}, and who carries them."}
    - {effect: ally, only: failure, tone: nasty, text: "It strikes them, and comes between you. You can hear them, but you cannot reach them.", ways: "{Who} can force a way through now, at a risk, or go round and leave them alone meanwhile."}
  meddle:
    - {effect: lose_shiny, only: failure, tone: mild, comic: true, text: "The device turns out to run on crystals, and gets through yours in one gulp."}
    - {effect: next_alarm, only: failure, tone: mild, text: "The device wakes for just long enough to register itself with MegaCorp."}
    - {effect: notoriety, only: failure, tone: weird, comic: true, text: "The device broadcasts your name and a list of its faults on every company channel."}
    - {effect: lose_item, only: failure, tone: weird, comic: true, text: "The device becomes very magnetic, takes {item}, and folds up small."}
    - {effect: wound, only: failure, tone: nasty, comic: true, text: "The device goes off while you are looking into it to see why it has not."}
    - {effect: extraction, only: failure, tone: nasty, text: "The device lets out one great pulse, which maps a rich seam for the company’s surveyors."}
    - {effect: next_alarm, only: failure, tone: weird, text: "The device answers a signal that nobody knew it was listening for, and something answers back.", ways: "They can smash it now, or leave it on and listen."}
    - {effect: wound, only: failure, tone: nasty, text: "The device overloads, and you are burnt getting it away from the others."}
    - {effect: part, only: complication, tone: mild, fit: -0.5, label: "a guard post’s power cell", text: "It will work, once it has a power cell of the kind that only company guard posts hold.", ways: "They can steal one, or find a guard who will sell."}
    - {effect: part, only: complication, tone: nasty, fit: -0.5, label: "a regulator", text: "It will work, with a regulator. The only one in the tunnels is keeping somebody’s air clean.", ways: "They can ask that family to go without, or take one from MegaCorp."}
    - {effect: part, only: complication, tone: weird, fit: -0.5, label: "the maker’s key", text: "It will work, with its maker’s key. Its maker is alive, and still on the company’s books.", ways: "The maker can be robbed, or asked."}
    - {effect: lose_shiny, only: failure, tone: mild, text: "The device burns out its crystal, and the only ones to replace it with are yours."}
    - {effect: notoriety, only: failure, tone: mild, text: "The device works for a moment, and is felt all over the district. People are asking who built it."}
    - {effect: notoriety, only: failure, tone: weird, text: "The device speaks, once, on the company’s own channel, and in your voice.", ways: "Ask what they had just been saying."}
  psi:
    - {effect: psi, only: success, tone: mild, label: "Laid open", text: "You reach out, and it is easy. You get all that you were reaching for, whole, and more besides.", brief: "Give {who} what they were after, and let “{word}” be the form that it takes: what they see, feel or follow. Then add one thing that they did not think to ask for.", ways: "Ask what {who} does with it first."}
    - {effect: psi, only: success, tone: nasty, label: "Marked by “{word}”", text: "It goes deeper than you have ever gone. You get what you reached for, and your target will not be the same again.", brief: "Take one quality of “{word}”, such as what it does or how it feels, and leave that in the target for good, in a way that serves what {who} wanted.", ways: "Ask {who} what they take care to leave untouched."}
    - {effect: psi, only: success, tone: weird, label: "An open link", text: "You get what you reached for, and the link does not close. While this scene lasts, your friends can feel it and draw on it too.", brief: "Ask the player: what does “{word}” mean to {who}? That is what everyone feels through the link, and what it lets them know or do.", ways: "Ask who uses it first, and for what."}
  raid:
    - {effect: hire, only: complication, tone: mild, text: "Someone has been asking after you at the edge of the wasteland, and paying well for small answers."}
    - {effect: hire, only: complication, tone: nasty, text: "One of the raiders comes home late, with a message from whoever let them go: you are next."}
    - {effect: hire, only: complication, tone: weird, text: "Something that you left behind on the raid is returned to the tunnel mouth, cleaned, with a contract number on it."}
    - {effect: hire, only: failure, tone: mild, text: "Someone has been asking after you at the edge of the wasteland, and paying well for small answers."}
    - {effect: hire, only: failure, tone: nasty, text: "One of the raiders comes home late, with a message from whoever let them go: you are next."}
    - {effect: hire, only: failure, tone: weird, text: "Something that you left behind on the raid is returned to the tunnel mouth, cleaned, with a contract number on it."}
  scouting_party:
    - &found {effect: place, only: success, tone: mild, label: "The “{word}” cache", text: "The scouts find a store that MegaCorp has forgotten, dry and still stocked.", brief: "What has it to do with “{word}”: what it holds, what it was for, or what hides the door?", ways: "Stock the place with what the tunnels lack most. Getting it home is the job."}
    - {effect: place, only: success, tone: nasty, label: "Site “{Word}”", text: "The scouts find a site that the company left in a hurry. The power is still on, and so is whatever they ran from.", brief: "Let “{word}” suggest what went wrong there, and show one sign of it.", ways: "The generator is there for the taking."}
    - {effect: place, only: success, tone: weird, label: "The “{word}” camp", text: "The scouts find a hidden camp of outcasts whom nobody knew of. They have medicine to trade.", brief: "How does “{word}”, or something like it, keep them safe?", ways: "They will want visitors to respect it."}
    - {effect: opportunity, only: complication, tone: mild, label: "The “{word}” delivery", text: "The scouts overhear that a cargo is being moved tomorrow, with half the usual guard.", brief: "Make the cargo “{word}”, or the nearest thing to it that can be crated. Why do the tunnels need it?", ways: "They can take it on the road, or ride in with it."}
    - {effect: opportunity, only: complication, tone: nasty, label: "The “{word}” trouble", text: "A company post has had trouble, and has pulled its guards out until morning. They left the stores, and a prisoner.", brief: "Let “{word}” suggest the trouble. It is still there.", ways: "There is time for the stores or the prisoner."}
    - &chance {effect: opportunity, only: complication, tone: weird, label: "An insider’s price", text: "Someone inside the company will leave a door open for one night, and wants only one thing in return.", brief: "What do they want that has to do with “{word}”, and why can they not get it for themselves?", ways: "The party can find it, or fake it."}
    - {effect: attention, only: failure, tone: mild, label: "Whoever keeps “{word}”", text: "The scouts went too close to something, and whoever looks after it saw them. There have been fresh tracks behind theirs ever since.", brief: "Let “{word}” suggest what they disturbed, and who would guard it.", ways: "The party can meet the follower, lay a false trail, or take back what a scout pocketed."}
    - &noticed {effect: attention, only: failure, tone: nasty, label: "The “{word}” patrol", text: "What the scouts went after was bait. MegaCorp put it there to see who would come, and one scout has not come back.", brief: "Make the bait “{word}”, or a promise of it. Who knew that it would tempt them?", ways: "The party can go after the scout, or move everyone whom the scout could name."}
    - {effect: attention, only: failure, tone: weird, label: "The “{word}” strangers", text: "The scouts come home with nothing. That night a sign is left just outside the tunnels, and the next night it is inside.", brief: "Let “{word}” suggest the sign, and who leaves it.", ways: "Someone wants back what the scouts trespassed on: they can keep watch, answer it, or seal that way in."}
    - {<<: *found, only: ""}
    - {<<: *chance, only: ""}
    - {<<: *noticed, only: ""}
  critical:
    - {effect: turn_scene, only: critical, tone: mild, fit: -0.6, label: "In the wreckage", threat: "The mess of “{word}”", text: "You try too hard, and it goes as wrong as it could. You are left in the middle of the wreckage, further from what you wanted than when you began.", brief: "The Prompt is the cause. Put “{word}” in the way at the last moment, as the real thing or the nearest that this place would have, and far too much of it.", ways: "Ask {who}: what do you save, and what do you leave?", later: "The traces are followed all the way to the party."}
    - {effect: foe, only: critical, tone: nasty, fit: -0.6, label: "whoever heard it", threat: "The hunt after “{word}”", text: "It fails so loudly that the last people you wanted know just where you are, and they are coming.", brief: "The Prompt is what they bring. Give them a tool, a method or a purpose that “{word}” suggests, and that suits them to catching {who}.", ways: "There is time for one thing: hide, run, or get a story straight.", later: "They are back, in greater numbers."}
    - {effect: turn_scene, only: critical, tone: weird, fit: -0.6, label: "Cut off", threat: "The spreading “{word}”", text: "Your mistake sets something going that you cannot stop. It comes between you and the way out, and it is growing.", brief: "Ask the player: what have you set off, and what has it to do with “{word}”? Take their answer, and make it bigger.", ways: "They can go through it now, or stay to stop it.", later: "It has kept spreading, and now lies across the party’s way."}

# A kind of place that the GM's line may name. Its rows assume no more than any one of its words does.
spots:
  water:
    words: "flooded sewer underwater culvert cistern river lake reservoir canal swamp harbour aqueduct"
    rows:
      - {effect: debt, tone: mild, label: "A wet trail", later: "Someone has followed the wet trail to its dry end.", text: "You are soaked through, and will leave a wet trail for the next mile."}
      - {effect: harm, tone: nasty, guess: true, text: "The water surges without warning, and throws you against something that does not give."}
      - {effect: lose_item, tone: weird, comic: true, text: "Something with a company barcode rises from the water, swallows {item}, and dives."}
  office:
    words: "office archive archives boardroom lobby headquarters library"
    rows:
      - {effect: debt, tone: mild, comic: true, label: "In the visitors’ log", later: "The log has been checked against the staff list.", text: "The building counts one more person in it than have signed in, and starts a form."}
      - {effect: turn_scene, tone: nasty, guess: true, label: "Doors locking", text: "The building goes over to its after-hours setting, and the doors start locking one by one."}
      - {effect: turn_scene, tone: weird, comic: true, label: "A fire drill", text: "A fire drill begins, and a warden with a clipboard starts checking every room."}
  lab:
    words: "laboratory lab hospital clinic infirmary morgue"
    rows:
      - {effect: alarm, tone: mild, guess: true, text: "An air sampler sniffs, finds tunnel mud, and flags the room as unclean."}
      - {effect: harm, tone: nasty, guess: true, text: "A tray of instruments goes over, and something very sharp and not at all clean goes into you."}
      - {effect: debt, tone: weird, comic: true, label: "A sample taken", later: "The results are back, and Research wants the rest of the specimen.", text: "A machine takes a small sample of you in passing, and seems excited by it."}
  works:
    words: "factory refinery foundry smelter reactor workshop warehouse depot hangar quarry"
    rows:
      - {effect: turn_scene, tone: mild, guess: true, label: "Change of shift", text: "The hooter goes for the change of shift, and the place is about to be full of people."}
      - {effect: harm, tone: nasty, guess: true, text: "A machine starts up on its timer, with part of you in its way."}
      - {effect: debt, tone: weird, comic: true, label: "Labelled for export", later: "A freight drone has read the label, and means to deliver.", text: "A stock drone slaps an export label on your back."}
  underground:
    words: "cave caves cavern tunnel tunnels crypt catacombs mineshaft"
    rows:
      - {effect: turn_scene, tone: mild, label: "Echoes", text: "The echo runs off down every passage, and now you cannot tell where any sound is coming from."}
      - {effect: turn_scene, tone: nasty, guess: true, label: "Cave-in", text: "Part of the roof comes down behind you, and there is no going back that way."}
  wasteland:
    words: "wasteland desert dunes crater junkyard scrapyard"
    rows:
      - {effect: debt, tone: mild, label: "A clear trail", later: "The trail has been followed all the way here.", text: "The wind drops, and leaves your tracks lying there for anyone to read."}
      - {effect: turn_scene, tone: nasty, comic: true, label: "Grit storm", text: "The horizon turns brown and arrives, with gravel in it."}
  heights:
    words: "roof rooftop cliff ledge tower crane scaffold catwalk gantry balcony"
    rows:
      - {effect: lose_item, tone: mild, text: "You feel {item} slide free, and it is a long time before you hear it land."}
      - {effect: harm, tone: nasty, guess: true, text: "Your footing goes, and you drop a long way before something stops you."}
  vehicle:
    words: "train convoy truck lorry shuttle tram monorail"
    rows:
      - {effect: turn_scene, tone: mild, guess: true, label: "Picking up speed", text: "The whole vehicle lurches, and then it is going somewhere a good deal faster than you would like."}
      - {effect: lose_shiny, tone: weird, comic: true, text: "A ticket robot works its way along to you through all this, and charges the full fare."}
  crowd:
    words: "market bazaar casino gala banquet tavern cantina canteen cafeteria"
    rows:
      - {effect: debt, tone: mild, guess: true, label: "A face from the old days", later: "They have placed the face, and are deciding whom to tell.", text: "Someone who once worked beside you is frowning across the room, trying to place you."}
      - {effect: turn_scene, tone: nasty, label: "A crush", text: "A crowd comes in all at once, and fills the space between you and the way out."}
  ducts:
    words: "vent vents duct ducts crawlspace chute"
    rows:
      - {effect: alarm, tone: mild, text: "The sheet metal booms under your weight, and carries the news to every room."}
      - {effect: harm, tone: nasty, guess: true, text: "A torn seam in the metal opens you up from wrist to elbow."}
