# The GM desk's moves, costs and rows. See `engine/desk/ideas.py`, and `cards.yaml` for the cards.
# A row must be true of any scene in which its move is made, so it names nobody and nothing that may not be there.
# Its effect is the id of one of the move's choices, or a sort of effect. Its slots are filled only from what is known:
# {against} and {stake} from the reading, {item} and {other} from the sheet, {thread}, {person} and {want} from the notebook.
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
    - {effect: danger, tone: mild, text: "It takes far longer than it should, and the trouble that was on its way uses the time well."}
    - {effect: feeling, tone: mild, text: "For one moment it is exactly like the day they all laughed at you."}
    - {effect: lose_asset, tone: mild, text: "You ask too much of {item}, and that is the last anyone will get from it."}
    - {effect: injury, tone: nasty, label: "Wrenched back", text: "You throw your whole self into it, and something in your back goes with a twang."}
    - {effect: hurt_other, tone: nasty, text: "There is one side effect that you did not allow for, and it lands on {other}."}
    - {effect: enemy, tone: nasty, label: "the injured party", text: "Somebody has lost a great deal by this, and is writing your name down very carefully."}
    - {effect: danger, tone: weird, text: "It registers on instruments all over town, and other scientists start to triangulate."}
    - {effect: enemy, tone: weird, label: "the prior inventor", text: "Somebody thought of this first, holds the patent, and has been waiting years for an infringer."}
    - {effect: reputation, tone: weird, label: "A cautionary tale", text: "By the weekend this will be in a safety leaflet, with your name and a drawing."}
    - {effect: danger, tone: nasty, text: "It costs you time that you needed for {thread}, which is not going to wait."}
  none:
    - {effect: story, tone: mild, text: "A telegram arrives about {thread}. There is much less time than anyone thought, and the boy is waiting for a reply."}
    - {effect: story, tone: mild, text: "{Person} gets word to you, and is done with waiting. What they want is {want}, and they mean to act today, with you or without."}
    - {effect: danger, tone: nasty, text: "The late edition is out, and the front page is about {thread}. It has most of the facts."}
    - {effect: story, tone: mild, text: "Someone from home has come to find you. You promised to be somewhere an hour ago, and they would like to hear why you are not."}
    - {effect: danger, tone: mild, text: "One of your instruments starts to tick, slowly. It only does that when something large is getting closer."}
    - {effect: enemy, tone: nasty, label: "the inspector", text: "An inspector arrives with a warrant, a list of your past experiments, and a van. You have until the list has been read out."}
    - {effect: danger, tone: nasty, text: "There is a flash from the direction of your laboratory, and a moment later, the bang."}
    - {effect: story, tone: weird, text: "An experiment that you gave up on years ago has found you. It has grown, and it has a question."}
    - {effect: danger, tone: weird, text: "A scorched note drops out of the air, in your own handwriting and dated tomorrow. It says only “Not the first idea”."}
  analyze:
    - {effect: story, only: success, tone: mild, text: "The readings repeat. Whatever this is, it keeps to a timetable, and you now know when it will next be at its weakest."}
    - {effect: story, only: success, tone: mild, text: "It all depends on one small, ordinary thing being kept just so, and that thing is not guarded."}
    - {effect: story, only: success, tone: nasty, text: "This is no accident. Somebody has been tending it, on purpose, and has left a habit of theirs all over the evidence."}
    - {effect: story, only: success, tone: weird, text: "Everyone has had cause and effect the wrong way round. Undo the supposed result, and the supposed cause will go with it."}
    - {effect: danger, only: complication, tone: mild, text: "The answer is slow in coming, and when you look up, much more time has gone than you could spare."}
    - {effect: feeling, only: complication, tone: mild, text: "The answer is one that a rival published years ago, and that you called nonsense in print."}
    - {effect: danger, only: complication, tone: nasty, text: "You could not study it without disturbing it, and it has not settled down again."}
    - {effect: feeling, only: complication, tone: nasty, text: "Part of the answer points back to some old work of your own."}
    - {effect: danger, only: complication, tone: weird, text: "There is a second signal under your readings. Somebody else is taking measurements too, of you."}
    - {effect: feeling, only: complication, tone: weird, text: "The results are beautiful, and there is nobody alive who would understand why."}
    - {effect: terrible, only: failure, tone: mild, label: "Splitting headache", text: "You look too long and too closely, and the afterimage will not go away."}
    - {effect: terrible, only: failure, tone: nasty, label: "Burnt hands", text: "Your apparatus takes far more than it was built for, and bursts while you are holding it."}
    - {effect: terrible, only: failure, tone: weird, label: "Part of the experiment", text: "You get so close to your subject that you come away with one of its properties."}
  invent:
    - {effect: worsens, tone: mild, text: "It draws far more power than you planned, and takes it from something that needed it."}
    - {effect: depletes, tone: mild, text: "It is one part short, and the only place to get that is {item}."}
    - {effect: hurts, tone: nasty, text: "On its first run it throws off a piece at speed, and that finds {other}."}
    - {effect: feeling, tone: weird, text: "It comes out with a strong look of someone you have lost."}
    - {effect: worsens, tone: weird, text: "It has no off switch. You are sure that you put one in."}
    - {effect: haywire, tone: mild, text: "It does just what you built it for, to everything except what you meant."}
    - {effect: explodes, tone: nasty, label: "Scorched", text: "It runs perfectly for three seconds, long enough for you to lean in. Then it explodes."}
    - {effect: hurts_rep, tone: mild, label: "A public laughing stock", text: "It fails in a way that is very easy to describe, and everyone who hears of it does."}
    - {effect: haywire, tone: weird, text: "It builds a smaller copy of itself, which builds another, and they leave in different directions."}
    - {effect: madness, tone: nasty, text: "It makes a sound that no mind was meant to hear, and you are the closest."}
    - {effect: drive_mad, tone: nasty, text: "It makes a sound that no mind was meant to hear, and {other} is the closest."}
  dominate:
    - {effect: aid, only: complication, tone: mild, text: "They will help, this once, and they want it understood that it is only this once."}
    - {effect: opinions, only: complication, tone: mild, label: "Surprisingly reasonable", text: "Heads start to nod, one at a time. The last to hold out says that they had you all wrong."}
    - {effect: fear, only: complication, tone: nasty, text: "Nobody argues. Nobody moves, either, or takes their eyes off your hands."}
    - {effect: rage, only: complication, tone: nasty, text: "They are furious, just as you wanted, and looking to you to say at whom."}
    - {effect: deceive, only: complication, tone: weird, text: "They believe every word, and start adding details of their own that you will have to remember."}
    - {effect: joy, only: complication, tone: weird, text: "Somebody starts to clap, and means it. It has been a long time since that happened."}
    - {effect: opposite, only: failure, tone: mild, text: "They had no strong view until you spoke. Now they have, and they are taking steps to do the reverse of what you asked."}
    - {effect: opposite, only: failure, tone: mild, text: "Your best argument is repeated back to you, slowly, as the reason to do the reverse."}
    - {effect: opposite, only: failure, tone: nasty, text: "The quietest person there stands up and answers you. It is the speech of their life, and the other side now has a leader."}
    - {effect: opposite, only: failure, tone: nasty, text: "People who have never agreed on anything agree about you. They mean to see that you never get what you came for."}
    - {effect: opposite, only: failure, tone: weird, text: "They take it for a brilliant warning against people like you, thank you warmly, and resolve to do the reverse."}
  befriend:
    - {effect: condition, only: complication, tone: mild, label: "{against}", text: "{Against} has been left before, and wants your promise to come back, every day."}
    - {effect: condition, only: complication, tone: mild, label: "{against}", text: "{Against} will be your friend for just as long as you tell nobody."}
    - {effect: condition, only: complication, tone: nasty, label: "{against}", text: "{Against} will not be studied. One measurement, one note, and it is over."}
    - {effect: condition, only: complication, tone: nasty, label: "{against}", text: "{Against} does not share, and expects you to choose whenever your other friends call."}
    - {effect: condition, only: complication, tone: weird, label: "{against}", text: "{Against} wants to be taken home and introduced, properly, as family."}
    - {effect: awkward, only: failure, tone: mild, text: "You lay bare the thing that you thought you shared, and {against} plainly has no idea what you mean."}
    - {effect: enemy, only: failure, tone: nasty, label: "{against}", text: "Somebody was kind to {against} in just this way once before, and it ended in a cage."}
    - {effect: enemy, only: failure, tone: weird, label: "{against}", text: "To {against}, your friendliest gesture is a formal challenge, and it is accepted."}
    - {effect: awkward, only: failure, tone: weird, text: "{Against} understands you perfectly, and feels sorry for you."}
  stunt:
    - {effect: injury, tone: mild, label: "Twisted ankle", text: "Your ankle turns over at the very end, with a noise like celery."}
    - {effect: injury, tone: mild, label: "Skinned palms", text: "You leave the skin of both palms behind, and fine work is going to be difficult."}
    - {effect: injury, tone: nasty, label: "Wrenched shoulder", text: "Your coat catches, and the rest of you goes on without your shoulder."}
    - {effect: injury, tone: weird, label: "Bitten tongue", text: "You bite your tongue half-way through your cry of triumph, and will not be making speeches."}
    - {effect: nice_about_it, tone: mild, text: "Everyone who saw is very kind. Somebody says that it was brave, at your age."}
    - {effect: enemy_succeeds, tone: weird, text: "One of the other side then does the very same thing, easily, without putting down their tea."}
    - {effect: go_mad, tone: nasty, text: "Lying there, you see quite clearly that it is physics that is wrong, and that it must be made to pay."}
  sabotage:
    - {effect: exposed, tone: mild, text: "The work is so plainly yours that you might as well have signed it."}
    - {effect: feels_bad, tone: mild, text: "It goes just as you pictured it, and you get a good look at what it means to the one on the other end."}
    - {effect: hurt_other, tone: nasty, text: "The harm spreads further than you drew it, as far as {other}."}
    - {effect: enemy, only: complication, tone: nasty, label: "the victim’s protector", text: "Your target mattered very much to somebody with money, patience and nothing else to do."}
    - {effect: break_asset, tone: mild, text: "You have to leave {item} behind in the works."}
    - {effect: exposed, tone: weird, text: "An admirer saw the whole thing, and is telling everyone how clever you were."}
    - {effect: juicy, only: failure, tone: mild, label: "the intended victim", text: "They were expecting you, and let you get far enough to leave proof. They are keeping it for later."}
    - {effect: steal, only: failure, tone: nasty, text: "While you were busy with their affairs, they were busy with yours, and {item} is gone."}
    - {effect: disadvantage, only: failure, tone: nasty, label: "They know your methods", text: "They have watched the whole attempt and taken notes. That trick, and all like it, will never surprise them again."}
    - {effect: rep, only: failure, tone: weird, label: "A jealous bungler", text: "Your meddling improves things for them enormously, and they thank you for it in public."}
