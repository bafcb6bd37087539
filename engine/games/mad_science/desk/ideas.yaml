# The GM desk's moves, costs and rows. See `engine/desk/ideas.py`, and `cards.yaml` for the cards.
# A row must be true of any scene in which its move is made, so it names nobody and nothing that may not be there.
# Its effect is the id of one of the move's choices, or a sort of effect. Its slots are filled only from what is known:
# {who}, {against} and {stake} from the reading, {item} and {other} from the sheet, and the rest from the notebook
# (see `yesbut/desk/nouns.py`).
# A row that takes anything else for granted is a `guess`. What only the GM can invent goes in `brief`, and not in `text`.
example: "Vesper rewires the robot on the roof, in a storm"
moves:
  "":
    name: Any move
    aliases: &aliases
      complication: ["79", "7", "8", "9", "45", cost, partial, mixed, yesbut, weakhit]
      failure: [fail, failed, miss, "6-", "6minus", "13", "3", "2", backfire]
      success: ["10", "11", "12", hit]
    results:
      complication: &cost
        label: "7–9: a cost"
        says: It still succeeds
        guide: "A 7–9. The scientist really gets what they were after: show that first, and never take it back. Then comes the cost. If the GM's line shows which move was rolled, keep to the costs that its rule lists."
        leads: ["It works", "You pull it off"]
        catch: true
      failure: &miss
        label: "6−: a miss"
        says: It fails
        also: The miss marks a Feeling, unless they are Mad
        guide: "A miss. The scientist does not get what they were after, and things get worse in a way that the players must answer. If the GM's line has a danger or a risk in it, that comes true."
        leads: ["It goes wrong", "It does not work"]
  none:
    name: Something happens
    results:
      "":
        label: No roll
        guide: "Nobody rolled, so nobody fails, and no scientist is hurt or robbed. Something comes into the scene from outside, now, and demands an answer: someone acts on what they want, an open thread comes due, an old experiment turns up, or a Mania and a Grounding pull opposite ways. If the players are stalled or arguing, make it force the choice without making it for them."
        extra: [story]
        without: [feeling, injury, lose_asset]
  analyze:
    name: Analyze / Research
    aliases: *aliases
    results:
      complication:
        <<: *cost
        says: "It still succeeds, with two rewards"
        guide: "A 7–9. They earn two rewards at a small cost. Each idea gives a true, surprising fact that they can act on, and then the small cost."
        leads: ["You find out what you wanted"]
      failure:
        <<: *miss
        says: They still get one reward
        guide: "A miss. They still learn one true thing, at a terrible cost: the danger comes true. Each idea gives the fact and the cost."
        leads: ["You learn one thing, and pay for it"]
      success:
        label: "10+: no cost"
        says: It succeeds, and the player picks the rewards
        guide: "A 10+. There is no cost. Each idea is a different true, surprising fact that they can act on, and it answers what they were studying."
        particular: true
        extra: [story]
  invent:
    name: Invent / Repair
    aliases: *aliases
    results:
      complication:
        <<: *cost
        guide: "A 7–9. The invention works, at one cost from the rule's list. Each idea is for a different one, and grows from how this very invention works."
        leads: ["It works", "The thing runs"]
      failure:
        <<: *miss
        also: "The rule asks for two disasters. The miss marks a Feeling, unless they are Mad"
        guide: "A miss. What could go wrong does. The rule asks for two disasters from its list, so each idea is for a different one, and any two of yours should be able to happen together."
        leads: ["It is a disaster"]
  dominate:
    name: Dominate the Room
    aliases: *aliases
    spoken: true
    results:
      complication:
        <<: *cost
        says: "It still succeeds, with one pick and not two"
        guide: "A 7–9. The room is swayed, with one pick from the list and no further cost. Each idea shows how this room takes a different pick, and who is not carried along."
        leads: ["The room is yours"]
        catch: false
        particular: true
      failure:
        <<: *miss
        guide: "A miss. The room does the very opposite of the scientist's goal. Work out the goal, and give different ways in which its exact reverse comes about, each with someone to deal with next."
        leads: ["You get the very opposite"]
        particular: true
  befriend:
    name: Befriend the Strange
    aliases: *aliases
    against: the stranger
    spoken: true
    results:
      complication:
        <<: *cost
        guide: "A 7–9. They make a good impression, on a condition. Each idea is a different condition, shown in the being's own way, that comes from its nature and will be awkward to keep."
        leads: ["You make a good impression"]
        particular: true
      failure:
        <<: *miss
        guide: "A miss. It becomes their enemy, or there is an awkward moment, whichever is worse. Give at least one of each, growing from what they thought they had in common."
        leads: ["It goes badly"]
        particular: true
  stunt:
    name: Stunt
    aliases: *aliases
    results:
      complication: {<<: *cost, guide: "A 7–9. They pull it off, with a minor injury. Each idea is a different injury that will be a nuisance in what comes next, and leaves them somewhere interesting.", leads: ["You pull it off"]}
      failure: {<<: *miss, guide: "A miss. The stunt fails, and the player picks a punishment from the rule's list. Each idea is for a different one.", leads: ["It looked better in your head"]}
  sabotage:
    name: Sabotage
    aliases: *aliases
    results:
      complication: {<<: *cost, guide: "A 7–9. The sabotage works, at one cost from the rule's list. Each idea is for a different one.", leads: ["The damage is done"]}
      failure: {<<: *miss, guide: "A miss. The sabotage fails, what they risked comes true, and the enemy takes one of the rule's bonuses against them. Each idea is for a different bonus.", leads: ["You have miscalculated"]}

# By sort of effect. A choice whose sort is not here is worded by its effect's own receipt.
costs:
  story: {line: "Nothing changes on the sheet", guide: ""}
  feeling: {weight: 1, line: "{Who} marks a Feeling", guide: "Show what stings, without saying what they feel."}
  condition: {weight: 1.5, line: "An ally, on a condition", guide: "", labelled: "who the new ally is"}
  danger: {weight: 2, line: "Danger +1", guide: "Show trouble coming closer."}
  leverage: {weight: 2.5, line: "Someone has a hold over them", guide: "", labelled: "who"}
  lose_asset: {weight: 3, line: "{Who} loses an Asset", guide: "", labelled: "the Asset", slot: item, named: "your “{label}”", unnamed: "one of your best pieces of equipment"}
  hurt_other: {weight: 4, line: "Someone is hurt", guide: "It is someone in the scene who is not a player's scientist.", labelled: "who", open: true, slot: other, unnamed: "someone who had nothing to do with it"}
  injury: {weight: 5, line: "{Who} takes an injury, as a Burden", guide: "", labelled: "the injury, in two to four words"}
  enemy: {weight: 6, line: "A new enemy", guide: "", labelled: "who, by name or as a noun with its article"}
  reputation: {weight: 7, line: "{Who} gets a bad name, as a Burden that stays", guide: "", labelled: "what they are known as, in two to five words"}
  lasting: {weight: 7, line: "{Who} takes a Burden that stays", guide: "", labelled: "the Burden, in two to five words"}
  asset: {line: "{Who} gains a reputation Asset", guide: "", labelled: "what they are known as, in two to five words"}
  drive_mad: {weight: 8, line: "An ally goes Mad, and is no help for a scene", guide: "", labelled: "who", slot: other}
  madness: {weight: 8, line: "{Who} goes Mad", guide: "Show what tips them over, and stop there."}
  betrayal: {weight: 6, line: "An invention betrays its maker: it is lost, and Danger +1", guide: "The treacherous invention turns on them now."}

rows:
  "":
    - {effect: feeling, tone: mild, text: "For one moment it is exactly like the day they all laughed at you.", ways: "Ask the player who laughed, and who here looks like them."}
    - {effect: lose_asset, tone: mild, text: "You ask too much of {item}, and that is the last anyone will get from it."}
    - {effect: injury, tone: nasty, comic: true, label: "Wrenched back", text: "You throw your whole self into it, and something in your back goes with a twang."}
    - {effect: hurt_other, tone: nasty, text: "There is one side effect that you did not allow for, and it lands on {other}."}
    - {effect: enemy, tone: nasty, label: "the injured party", text: "Somebody has lost a great deal by this, and is writing your name down very carefully.", ways: "Say what they lost. It can be made good now, at a price, or never."}
    - {effect: danger, tone: weird, text: "It registers on instruments all over town, and other scientists start to triangulate.", ways: "They can shut it down and hide, or finish before the first one arrives."}
    - {effect: enemy, tone: weird, comic: true, label: "the prior inventor", text: "Somebody thought of this first, holds the patent, and has been waiting years for an infringer."}
    - {effect: reputation, tone: weird, comic: true, label: "A cautionary tale", text: "By the weekend this will be in a safety leaflet, with your name and a drawing."}
    - {effect: danger, tone: mild, text: "It is heard a long way off, and the last person that you would want here is coming to see.", ways: "Say who. There is time to hide the evidence or to finish, and not both."}
  none:
    - {effect: story, tone: mild, text: "{Named} has made up their mind about something, and it will not wait.", brief: "Have {named} put one direct question to whoever has most to hide from them, or send it if they are elsewhere. What do they do if the answer is a lie?", ways: "The party can tell the truth, lie, or buy time with a promise."}
    - {effect: story, tone: weird, text: "It turns out that {named} knows more about what you are doing than you thought, and has kept it quiet so far.", brief: "Your note says that they want {need}. What do they ask for, towards that, to go on keeping quiet?", ways: "The party can agree, refuse, or find out first how much is known."}
    - {effect: danger, tone: nasty, fit: 0.3, text: "Things have not stood still while you have been here, and now you get the first sign of it.", brief: "Move {thread} one step, for the worse. Show it by something that can be seen, heard or remembered from where they are, and say what is lost if they wait any longer.", ways: "Ask who acts on it now, and what they drop to do so.", later: "The next step comes without a warning."}
    - {effect: danger, tone: nasty, text: "You have less time than you thought. Something that you were counting on is about to stop being true.", brief: "Take what their plan most depends on: a way in, someone’s goodwill, or not being missed. Show one sign that it is running out.", ways: "Ask each player for the one thing that they do before it does.", later: "It runs out, just as they need it."}
    - {effect: story, tone: mild, text: "The moment stretches, and it becomes plain that everyone is waiting for one of you.", brief: "Turn to the player whom the last thing said or done touches most. Ask: what do you stand to lose by this, and what do you do about it right now?", ways: "Whatever they answer happens. Then ask who backs them, and who does not."}
    - {effect: story, tone: weird, text: "One of you notices a small thing that has been in plain sight all along, and it does not fit with what you have been told.", brief: "Pick a secret or a thread of yours, and give whoever has had least to do one true detail of it, in something that is already here.", ways: "Ask: do you tell the others now, or keep it to yourself?"}
    - {effect: story, tone: weird, text: "One of you sees a way to get what you all want, right now. It would be paid for by somebody who trusts you.", brief: "Ask the quietest player who that somebody is. Then offer the short cut, and say that it is gone once this scene ends.", ways: "They can take it, or turn it down in front of the others."}
    - {effect: story, tone: mild, guess: true, text: "{Person} has found you, and comes straight to the point. They want {want}, and will do you one real favour if you help with it today.", ways: "Offer the thing that the party needs most just now. Helping means dropping what they are doing, and a no will be remembered."}
    - {effect: danger, tone: nasty, guess: true, text: "Word comes that {another} is done with waiting, and is about to tell all about your work to get what they want: {wish}.", ways: "There is just time for one scientist to get there first, with a better offer or a threat. Ask who goes."}
    - {effect: story, tone: mild, guess: true, text: "Someone from home has come to find you. You promised to be somewhere an hour ago, and they would like to hear why you are not.", ways: "Pick the scientist who has had least to do, and use their Grounding. They can go, lie, or show what they have been working on."}
    - {effect: danger, tone: mild, guess: true, text: "One of your instruments starts to tick, slowly. It only does that when something of your own making is getting closer.", ways: "Ask a player what it was built to detect. They can go to meet it, or get ready here."}
    - {effect: enemy, tone: nasty, guess: true, label: "the inspector", text: "An inspector arrives with a list of your past experiments, and one question about the latest.", ways: "The inspector will leave with an answer, a sample or a scientist. Ask which."}
    - {effect: danger, tone: nasty, guess: true, text: "Someone comes to you for help, with symptoms that you recognise from your own notes.", ways: "Ask whose notes. They can treat it now, in front of everyone, or find out first who else has it."}
    - {effect: story, tone: weird, guess: true, text: "An experiment that you gave up on years ago has found you. It has grown, and it has a question.", ways: "Ask a player what it was. It wants to know why, and whether it can stay."}
    - {effect: danger, tone: weird, comic: true, text: "A scorched note drops out of the air, in your own handwriting and dated tomorrow. It says only “Not the first idea”.", ways: "Ask what their first idea was, and whether they do it anyway."}
  analyze:
    - {effect: feeling, only: complication, tone: weird, text: "It is bad news for somebody that you know, and you are the only one who has seen it.", brief: "Give the answer, and say whom it touches.", ways: "Ask {who}: do you tell them, or keep studying it?"}
    - {effect: story, only: success, tone: mild, text: "The readings repeat. Whatever this is, it keeps to a timetable, and you now know when it will next be at its weakest."}
    - {effect: story, only: success, tone: mild, text: "It all depends on one small, ordinary thing being kept just so, and that thing is not guarded.", ways: "Name the most ordinary thing in the scene."}
    - {effect: story, only: success, tone: nasty, text: "This is no accident. Somebody has been tending it, on purpose, and has left a habit of theirs all over the evidence."}
    - {effect: story, only: success, tone: weird, text: "Everyone has had cause and effect the wrong way round. Undo the supposed result, and the supposed cause will go with it."}
    - {effect: feeling, only: complication, tone: mild, text: "The answer is one that a rival published years ago, and that you called nonsense in print."}
    - {effect: danger, only: complication, tone: nasty, text: "You could not study it without disturbing it, and it has not settled down again.", ways: "Say what it does differently now. They can calm it, or keep measuring."}
    - {effect: feeling, only: complication, tone: nasty, text: "Part of the answer points back to some old work of your own.", ways: "Ask the player which work, and whether they tell the others."}
    - {effect: danger, only: complication, tone: weird, text: "There is a second signal under your readings. Somebody else is taking measurements too, of you."}
    - {effect: feeling, only: complication, tone: weird, guess: true, text: "The results are beautiful, and there is nobody alive who would understand why."}
    - {effect: danger, only: complication, tone: mild, text: "To get a clear reading you have to leave something switched on, and it is drawing attention.", ways: "They can pull the plug now, or stay for more and be found here."}
    - {effect: terrible, only: failure, tone: mild, label: "Dazzled", text: "The risk that you named comes true, and you are still staring into it when it does. The afterimage will not go away.", ways: "Give the one fact first: what it is going to do next. {Who} needs someone to lead them out."}
    - {effect: terrible, only: failure, tone: nasty, label: "Burnt hands", text: "What you are studying pushes back, just as you feared, and your apparatus bursts in your hands.", ways: "Give the one fact first: what it cannot stand. Someone else must save the readings, or {who}, before it pushes again."}
    - {effect: terrible, only: failure, tone: weird, label: "Part of the experiment", text: "The study goes both ways. You come away with one of your subject’s properties, and it has one of yours.", ways: "Give the one fact first: what it wants. Then name its oddest feature, and ask the player what it took in return."}
  invent:
    - {effect: worsens, tone: weird, text: "It also does a second thing, which follows from the first and which you never thought about. That is already making your troubles worse.", brief: "Take what it was built to do one step too far. Which of their problems does that feed?", ways: "They can switch it off and lose the use of it, or let it run."}
    - {effect: depletes, tone: mild, text: "It is one part short, and the only place to get that is {item}."}
    - {effect: hurts, tone: nasty, text: "On its first run it throws off a piece at speed, and that finds {other}."}
    - {effect: feeling, tone: weird, guess: true, text: "It comes out with a strong look of someone you have lost."}
    - {effect: worsens, tone: weird, comic: true, text: "It has no off switch. You are sure that you put one in."}
    - {effect: haywire, tone: mild, text: "It does just what you built it for, to everything except what you meant."}
    - {effect: explodes, tone: nasty, comic: true, label: "Scorched", text: "It runs perfectly for three seconds, long enough for you to lean in. Then it explodes."}
    - {effect: hurts_rep, tone: mild, label: "A public laughing stock", text: "It fails in a way that is very easy to describe, and everyone who hears of it does."}
    - {effect: haywire, tone: weird, comic: true, text: "It builds a smaller copy of itself, which builds another, and they leave in different directions."}
    - {effect: madness, tone: nasty, text: "It makes a sound that no mind was meant to hear, and you are the closest."}
    - {effect: drive_mad, tone: nasty, text: "It makes a sound that no mind was meant to hear, and {other} is the closest."}
    - {effect: worsens, tone: mild, text: "It draws its power from whatever was keeping your worst problem in check, and you hear that stop.", ways: "Name the problem. They can switch off and lose their moment, or run it and race."}
    - {effect: haywire, only: failure, tone: weird, text: "It takes its purpose further than you ever meant to, and starts with the person that you care for most.", ways: "They can wreck it, or try to talk it round."}
    - {effect: feeling, only: complication, tone: nasty, text: "You see at once what it could do in the wrong hands, and that you would have built it anyway.", ways: "Ask whose hands, and whether {who} tells the others."}
  dominate:
    - {effect: opposite, only: failure, tone: weird, text: "They take your strongest point, agree with every word, and draw from it just the conclusion that you came to prevent. They thank you for it.", brief: "Say the goal backwards, and have them start on it now, in {who}’s name.", ways: "{Who} can take it all back in public, or go along and try to steer."}
    - {effect: aid, only: complication, tone: mild, text: "They will help, this once, and they want it understood that it is only this once.", ways: "Ask for the one thing that {who} has them do."}
    - {effect: opinions, only: complication, tone: mild, label: "Surprisingly reasonable", text: "Heads start to nod, one at a time. The last to hold out says that they had you all wrong."}
    - {effect: fear, only: complication, tone: nasty, text: "Nobody argues. Nobody moves, either, or takes their eyes off your hands."}
    - {effect: rage, only: complication, tone: nasty, text: "They are furious, just as you wanted, and looking to you to say at whom."}
    - {effect: deceive, only: complication, tone: weird, text: "They believe every word, and start adding details of their own that you will have to remember."}
    - {effect: joy, only: complication, tone: weird, text: "Somebody starts to clap, and means it. It has been a long time since that happened."}
    - {effect: opposite, only: failure, tone: nasty, text: "The quietest person there stands up and answers you. It is the speech of their life, and the other side now has a leader.", ways: "Name them. They can be debated, discredited or won over in private."}
    - {effect: opposite, only: failure, tone: nasty, text: "People who have never agreed on anything agree about you. They mean to see that you never get what you came for.", ways: "Say the first thing that they do about it. {Who} can back down, or split them."}
    - {effect: opposite, only: failure, tone: mild, text: "You put the very idea into their heads that you came to keep out. Someone proposes acting on it at once, and they are already getting to their feet.", ways: "Say the goal backwards, and have the most important person here lead it. The party can get there first, or go along and steer."}
    - {effect: opposite, only: failure, tone: mild, text: "One of them asks a single, simple question, and your answer turns the whole room. They want it looked into, today, and they want you there.", ways: "Ask the player what they let slip. {Who} can stall, confess, or send a friend ahead."}
    - {effect: opposite, only: failure, tone: weird, guess: true, text: "The one person whom you had on your side stands up to help, and tells them exactly what you were hoping that they would not think of.", ways: "Say who. The room acts on it now: {who} can disown their friend, or stand by them."}
  befriend:
    - {effect: condition, only: complication, tone: mild, fit: 0.2, label: "{against}", text: "{Against} wants one thing above all, and is your friend for as long as you are seen to be working on it.", brief: "Your note says that it is {motive}. Show that in their own way.", ways: "Ask what {who} promises to do first, and who will hate that."}
    - {effect: condition, only: complication, tone: mild, label: "{against}", text: "{Against} has been left before, and wants your promise to come back, every day."}
    - {effect: condition, only: complication, tone: mild, label: "{against}", text: "{Against} will be your friend for just as long as you tell nobody."}
    - {effect: condition, only: complication, tone: nasty, label: "{against}", text: "{Against} will not be studied. One measurement, one note, and it is over."}
    - {effect: condition, only: complication, tone: nasty, label: "{against}", text: "{Against} does not share, and expects you to choose whenever your other friends call."}
    - {effect: condition, only: complication, tone: weird, comic: true, label: "{against}", text: "{Against} wants to be taken home and introduced, properly, as family."}
    - {effect: awkward, only: failure, tone: mild, text: "You lay bare the thing that you thought you shared, and {against} plainly has no idea what you mean."}
    - {effect: enemy, only: failure, tone: nasty, label: "{against}", text: "Somebody was kind to {against} in just this way once before, and it ended in a cage."}
    - {effect: enemy, only: failure, tone: weird, comic: true, label: "{against}", text: "To {against}, your friendliest gesture is a formal challenge, and it is accepted."}
    - {effect: awkward, only: failure, tone: weird, text: "{Against} understands you perfectly, and feels sorry for you."}
    - {effect: condition, only: complication, tone: weird, label: "{against}", text: "{Against} wants to be told the truth whenever they ask for it, and has a first question ready.", ways: "Ask the one that {who} would least like to answer."}
  stunt:
    - {effect: injury, tone: mild, comic: true, label: "Twisted ankle", text: "Your ankle turns over at the very end, with a noise like celery."}
    - {effect: injury, tone: mild, label: "Skinned palms", text: "You leave the skin of both palms behind, and fine work is going to be difficult."}
    - {effect: injury, tone: nasty, label: "Wrenched shoulder", text: "One arm takes the whole strain, and your shoulder is wrenched half out of its socket.", ways: "Ask what {who} now needs someone else to do for them."}
    - {effect: injury, tone: weird, comic: true, label: "Bitten tongue", text: "You bite your tongue half-way through your cry of triumph, and will not be making speeches."}
    - {effect: nice_about_it, tone: mild, comic: true, text: "Everyone who saw is very kind. Somebody says that it was brave, at your age."}
    - {effect: enemy_succeeds, tone: weird, comic: true, text: "One of the other side then does the very same thing, easily, without putting down their tea."}
    - {effect: go_mad, tone: nasty, text: "Lying there, you see quite clearly that it is physics that is wrong, and that it must be made to pay."}
    - {effect: injury, tone: weird, label: "Numb arm", text: "You feel nothing at all, until somebody points at your arm.", ways: "It will hold nothing for now. Ask what {who} has to put down."}
  sabotage:
    - {effect: disadvantage, only: failure, tone: weird, label: "They are proof against you", text: "What you risked comes true, and your meddling shows them the one weak point that they had. They mend it for good.", brief: "Tell the risk first, just as the player named it.", ways: "Ask what {who} tries to get back before leaving."}
    - {effect: exposed, only: complication, tone: weird, text: "It works in a way that only you would have thought of, and one person has understood that. They have told nobody yet.", brief: "Pick someone who knows {who}’s work. What do they want for their silence?", ways: "{Who} can pay it, or own up first."}
    - {effect: exposed, tone: mild, text: "The work is so plainly yours that you might as well have signed it.", ways: "Say who recognises it. They can be got to before they tell."}
    - {effect: feels_bad, tone: mild, text: "It goes just as you pictured it, and you get a good look at what it means to the one on the other end."}
    - {effect: hurt_other, tone: nasty, text: "The harm spreads further than you drew it, as far as {other}."}
    - {effect: break_asset, tone: mild, text: "You have to leave {item} behind in the works."}
    - {effect: exposed, tone: weird, comic: true, text: "An admirer saw the whole thing, and is telling everyone how clever you were."}
    - {effect: juicy, only: failure, tone: mild, label: "the intended victim", text: "They were expecting you, and let you get far enough to leave proof. They are keeping it for later."}
    - {effect: steal, only: failure, tone: nasty, text: "While you were busy with their affairs, they were busy with yours, and {item} is gone."}
    - {effect: disadvantage, only: failure, tone: nasty, label: "They know your methods", text: "They have watched the whole attempt and taken notes. That trick, and all like it, will never surprise them again."}
    - {effect: rep, only: failure, tone: weird, comic: true, label: "A jealous bungler", text: "Your meddling improves things for them enormously, and they thank you for it in public."}
    - {effect: enemy, only: complication, tone: nasty, label: "the one who lost by it", text: "Somebody else had staked everything on what you have just spoiled, and they know whose work this is.", ways: "Pick someone who has been decent to the party. {Who} can own up and make it good, or get ready for them."}
    - {effect: feels_bad, only: complication, tone: weird, guess: true, text: "Among their things you find proof that they have been speaking up for you.", ways: "Ask whether {who} lets it stand."}
    - {effect: juicy, only: failure, tone: weird, label: "the intended victim", text: "They catch you at it, and offer to say nothing. They would like you to do the same to somebody else.", ways: "Name a friend of the party as the target."}
