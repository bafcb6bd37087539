# The house GM’s sentences, by deck. None of them reaches a model that is GM.

# Analyze / Research
analyze.success:
  - "A few minutes with the callipers and {target} has no secrets left."
  - "You take one long look at {target}, and it all lines up."
  - "The readings from {target} come in clean on the first try."
  - "Three pages of notes later, {target} makes perfect sense."
  - "You sniff, tap and measure until {target} gives the game away."
  - "Every test that you run on {target} gives a clear answer."
analyze.complication:
  - "You get most of the way to understanding {target}."
  - "It takes some prodding, but {target} starts to add up."
  - "Between the smudges, your readings say plenty about {target}."
  - "You lean closer to {target} than is wise, and get some answers."
  - "Your first test on {target} fizzles, and the second gets results."
  - "Your pencil snaps twice before {target} yields anything."
analyze.failure:
  - "Your study of {target} goes badly, and only one thing comes of it."
  - "You rescue a single finding about {target} from the mess."
  - "Nearly every reading you take from {target} is rubbish, but one holds."
  - "You learn one thing about {target}, the hard way."
  - "The experiment on {target} collapses with one result to its name."
analyze.besides:
  - "The same work turns up something that you were not looking for."
  - "A stray reading puts you on to a quite different secret."
  - "While you have the instruments out, you make one more discovery."
  - "One loose thread leads further afield."
  - "You also stumble on something that has nothing to do with the experiment."
analyze.assets:
  - "Into the notebook goes all you need on {subjects}."
  - "You come away with a firm grip on {subjects}."
  - "Your cuff is now covered in notes on {subjects}."
  - "From here on, you are the authority on {subjects}."
  - "You fill a page with {subjects}."

# Invent / Repair
invent.success:
  - "One last tap, and life surges through {item}."
  - "The lights dip for a mile around as you start up {item}."
  - "It works first time, and {crowd} stare at {item}."
  - "You wipe your hands, step back, and there stands {item}, in perfect working order."
  - "You finish {item} without one screw left over, and it works."
  - "Out of a heap of odds and ends rises {item}, purring."
  - "A spark jumps, and {item} leaps into life."
invent.complication:
  - "After a kick in the right place, you get a result out of {item}."
  - "Tape and stubbornness hold {item} together, and it works."
  - "There is a smell of hot dust, but you have {item} going."
  - "On the third attempt you coax {item} into life."
  - "It leans to the left, but {item} works."
  - "With a cough and a rattle, {item} comes good."
  - "You finish {item} with two parts to spare, and it runs anyway."
invent.failure:
  - "The thing you are making goes wrong in your hands."
  - "For one second your contraption works, and then it very much does not."
  - "Your contraption makes a noise that you did not design, and fails."
  - "The last piece goes in backwards, and the whole job is ruined."
  - "What you have built is not what you drew, and it does not work."
invent.betrayal:
  - "Nothing at all seems to be wrong with {item}."
  - "A small rattle stops by itself, and you get perfect service from {item}."
  - "Against all sense, {item} works, and works a little too eagerly."
  - "One bolt is missing from {item}, which runs beautifully for now."
invent.doubly_well:
  - "It does the job twice as well as you planned."
  - "It works so well that the needle on its dial goes round twice."
  - "At half power it already beats your best hopes."
invent.forward:
  - "Your hands are already itching with the next design."
  - "Halfway through, you see how to build something even better."
  - "The tools are warm now, and the next job will come easier."
invent.teach_ally:
  - "Just from holding the torch, {other} picks up {subject}."
  - "{Other} watches over your shoulder and finally grasps {subject}."
invent.extra:
  - "Meanwhile your other hand has made {thing}, which {does}."
  - "The scraps somehow add up to {thing} that {does}."
betrayal.now:
  - "You did wonder about this when you built it: {said}."
  - "Your worry when you built it was the least of it: {said}."
  - "A note in your own margin comes back to you: {said}."
betrayal.flaw:
  - "runs backwards at full power and shakes itself to bits"
  - "shrieks out your exact position until it melts"
  - "does its job on you instead, and then bursts"
  - "tears loose and goes over to the other side"

# Dominate the Room
dominate.success:
  - "You raise your voice, and every head turns."
  - "By your second sentence nobody would dream of interrupting."
  - "You speak as if it had all been decided long ago, and it works."
  - "You climb on a chair, and {crowd} forget whatever they were doing."
  - "Your voice fills the place, and {crowd} hang on every word."
  - "One raised finger brings {crowd} to total silence."
  - "By your second sentence {crowd} are yours."
  - "The light catches your goggles, and {crowd} cannot look away."
  - "You give the performance of your life, and {crowd} know it."
dominate.complication:
  - "It takes some shouting, but you are heard."
  - "You lose your thread in the middle and find a better one at the end."
  - "Sheer volume carries you through."
  - "It takes some shouting, but enough of {crowd} listen."
  - "You lose {crowd} in the middle and win them back at the end."
  - "A heckler has a go, but {crowd} come down on your side."
  - "You hold {crowd} just long enough."
  - "There is some coughing, and then {crowd} give way."
  - "Sheer volume carries you with {crowd}."
dominate.failure:
  - "Your voice cracks on the important word."
  - "Every word that you say makes it worse."
  - "Your speech lands like a dropped tray."
  - "You have the full attention of {crowd}, and every word turns them against you."
  - "Your voice cracks on the important word, and you lose {crowd} there and then."
  - "Somewhere in your opening remarks you lose {crowd} for good."
  - "Your speech lands among {crowd} like a dropped tray."
  - "You misjudge {crowd} completely, and it backfires."
dominate.aid:
  - "{Some} roll up their sleeves to help you."
  - "{Some} queue up to volunteer, in order of height."
  - "{Some} pick up your bags and await orders."
  - "{Some} run to fetch you a ladder without being asked."
dominate.fear:
  - "{Some} back away from you in terror."
  - "{Some} are too frightened to meet your eye, and hide under a table."
  - "{Some} shake so hard with fright that their teacups rattle."
dominate.rage:
  - "{Some} fly into a rage on your behalf, and one has found a pitchfork."
  - "{Some} start an angry chant against your enemies, and it even scans."
  - "{Some} boil over with years of small grievances, all aimed where you point."
dominate.nausea:
  - "{Some} see your diagram and run for a bucket."
  - "{Some} turn green as you go into detail, and hurry outside."
  - "{Some} look into the jar that you pass round, and have to leave."
dominate.joy:
  - "{Some} throw their hats in the air for joy."
  - "{Some} are so delighted that they start a conga."
  - "{Some} laugh for the first time in years, and it does you good to see it."
dominate.opinions:
  - "{Some} came to jeer, and are now quoting you."
  - "{Some} change their minds, and claim to have admired you from the start."
  - "{Some} decide that they have misjudged you, and say so loudly."
dominate.deceive:
  - "{Some} swallow a story with no true word in it, and hurry off to spread it."
  - "{Some} now believe that you are only here about the drains."
  - "{Some} go away convinced that the real trouble is somewhere else."
dominate.opposite:
  - "Whoever had no opinion is now firmly against you."
  - "You are listened to closely, so that the reverse can be done."
  - "You are now being hindered on purpose, at a leisurely pace."
  - "You could not have got less of what you wanted by asking for it."
  - "The laughter goes on for much longer than the speech did."
# Where there may be only one listener.
dominate.aid.anyone: ["Sleeves are rolled up on your behalf.", "You have help, and it is awaiting orders."]
dominate.fear.anyone: ["Nobody can meet your eye for fright.", "You are given a great deal of room."]
dominate.rage.anyone: ["Years of small grievances boil over, all aimed where you point."]
dominate.nausea.anyone: ["You go into detail, and there is a rush for fresh air."]
dominate.joy.anyone: ["There is real laughter, and it does you good to hear it."]
dominate.opinions.anyone: ["You have been misjudged, and that is now admitted out loud."]
dominate.deceive.anyone: ["A story with no true word in it is swallowed whole."]

# Befriend the Strange
befriend.success:
  - "{Other} goes very still, then leans against you like an old friend."
  - "Something passes between you and {other} that needs no translating, and you are friends."
  - "Nobody has ever bothered to understand {other} before, and you have a friend for life."
  - "{Other} looks you over, sees a fellow oddity, and takes you for a friend at once."
  - "Within a minute you and {other} are firm friends, with a private joke."
  - "{Other} sees that you mean it, and is on your side from that moment."
befriend.complication:
  - "{Other} warms to you, up to a point."
  - "You make a good impression on {other}, with strings attached."
  - "{Other} agrees to be your friend for a trial period."
  - "After a long stare, {other} is willing to be friends on terms."
  - "{Other} likes you, and knows what that is worth."
  - "{Other} thaws enough to offer friendship, at a price."
befriend.rival:
  - "You get through to {other}, who softens but will not give up {prize} yet."
  - "{Other} is touched, and for a moment forgets to fight, though only for a moment."
  - "It is the first kindness that {other} has had in years, and it weakens the will to win."
  - "{Other} wavers, half won over and still standing between you and {prize}."
  - "You find the soft spot in {other}, who fights on with much less heart."
befriend.failure:
  - "You reach out to {other}, and get it exactly wrong."
  - "Your friendly gesture turns out to be a deadly insult to {other}."
  - "You point out what the two of you have in common, and {other} is offended."
  - "You touch the one subject that {other} cannot bear."
  - "Your warmest smile makes {other} back away."
befriend.enemy:
  - "{Other} takes careful note of your face, and is your enemy from now on."
  - "You have made a lasting enemy."
  - "From now on, spoiling your day will be a hobby for {other}."
befriend.problem.opening:
  - "Before long you are trusted with your new friend’s great trouble."
  - "Your new friend has a sorrow, and shares it."
  - "It does not take long to learn what keeps your new friend awake at night."
  - "You are the first to be told what is really the matter."
  - "Then the trouble in your new friend’s life comes pouring out."
befriend.condition.opening:
  - "There is one condition."
  - "The terms are not open to discussion."
  - "The condition is spelt out for you twice."
  - "Only one thing is asked in return."
  - "Here is the catch."
befriend.problem:
  - "It comes out that {other} owes a frightening sum to a dentist."
  - "It comes out that {other} has had nowhere to sleep since spring."
  - "{Other} confides in you about a twin who gets the credit for everything."
  - "{Other} admits to having signed something dreadful without reading it."
  - "{Other} confesses to nine years away from home, and dreads the welcome."
  - "{Other} tells you, in a whisper, about being hunted by a very patient bailiff."
  - "{Other} has been blamed for a flood, and cannot prove otherwise."
  - "{Other} is to be evicted on Friday, to make room for a car park."
  - "{Other} lent a life’s savings to a hypnotist, and cannot remember which."
  - "{Other} has an old friend in a collector’s cabinet, and no way to get them out."
  - "{Other} has been declared dead by mistake, and the paperwork is winning."
befriend.condition:
  - "The catch is that {other} must be named first on anything you publish."
  - "In return you are to lay on dinner, with pudding."
  - "The condition is that you never contradict {other} in public."
  - "The price is first go on the next thing you build."
  - "In return you will have to write a glowing reference, in ink."
  - "The terms are half of whatever you find."
  - "You are to apologise, in person, to someone whom {other} will name."
  - "In return, {other} wants a key to the lab."
  - "The price is that you explain, slowly, what really happened at your last job."

# Stunt
stunt.success:
  - "You pull it off, coat-tails flying, and land without a sound."
  - "It is perfect from take-off to landing, and {crowd} burst into applause."
  - "You bounce off {prop} and come down exactly where you meant to."
  - "For three seconds you are a world-class athlete, and three seconds is all it takes."
  - "Your body does it perfectly before your head can object."
  - "You pull it off with a test tube in one hand, and spill nothing."
stunt.complication:
  - "You make it, and land mostly on your face."
  - "One foot skids, both arms windmill, and somehow you get there."
  - "You clip {prop} on the way, and still manage it."
  - "Your coat snags at the worst moment, then tears and lets you finish."
  - "You manage it by the width of a fingernail."
  - "You pull it off and arrive upside down, which still counts."
stunt.failure:
  - "You set off beautifully, fall short, and land in a heap."
  - "You trip over your own coat, and go end over end."
  - "You miss your mark and hit {prop} at full speed."
  - "You lose your footing at the start, and go down hard."
  - "You get a third of the way, run out of speed, and fall flat."
stunt.flat_footed:
  - "Your enemies are left staring at where you used to be, which buys you time."
  - "Everyone against you is now facing the wrong way."
  - "It is over before anyone can think of stopping you."
stunt.awed:
  - "{Crowd} are so impressed that they will be telling their grandchildren."
  - "One of {crowd} asks you to sign a sleeve."
  - "{Crowd} hold up marks out of ten, and they are all tens."
  - "The onlookers will be talking about you for years."
  - "An awed spectator asks to be allowed to touch your coat."
  - "Everyone who saw it is now an admirer of yours."
stunt.inspired:
  - "Everyone on your side stands an inch taller."
  - "Your friends cheer, and look ready to try anything."
  - "After that, nobody on your side thinks anything is impossible."
stunt.satisfaction:
  - "Your old games teacher was wrong about you, and the proof is deeply satisfying."
  - "It is so satisfying that a knot between your shoulders comes undone after eleven years."
  - "The satisfaction of it will keep you warm all winter."

# Sabotage
sabotage.success:
  - "You find the weak spot in {target} and lean on it until something gives."
  - "What you do to {target} is quick, deeply unfair, and a complete success."
  - "Your scheme against {target} runs like a well-oiled drawer."
  - "Your dirty trick catches {target} quite unready, and works perfectly."
  - "One small nudge from you, and everything goes wrong for {target} at once."
  - "You undo {target} in three moves, the last just for show."
sabotage.complication:
  - "You get the better of {target}, though not tidily."
  - "It takes two goes, but your dirty trick works on {target}."
  - "Your plan for {target} works, with more noise than you allowed for."
  - "{Target} comes off worse, but only just."
  - "You make a fine mess of {target}, and some of it splashes."
  - "It is an ugly job that you do on {target}, but it is done."
sabotage.failure:
  - "You have badly underrated {target}, and your scheme fails."
  - "Your plan for {target} has one flaw, and it brings the whole thing down."
  - "The trick you meant for {target} goes off early, and misses."
  - "You strike at {target}, and hit the one part that is ready for you."
  - "A misplaced decimal point ruins your plan for {target}."
sabotage.disadvantage.someone:
  - "{Target} will squeak with every step from now on."
  - "{Target} will never again be able to tell left from right."
  - "For the rest of time, {target} glows in the dark."
sabotage.disadvantage.thing:
  - "No repair will ever make {target} quite what it was."
  - "From today, {target} gives way to anyone who whistles."
sabotage.steal:
  - "In the confusion you pocket {thing}, which {does}."
  - "You come away with somebody else’s property: {thing} that {does}."
sabotage.rep:
  - "Word of it gets about, and does your name no harm at all."
  - "{Crowd} have wanted to see that for years, and they know who to thank."
  - "Your name goes round {crowd} in a respectful whisper."
sabotage.juicy:
  - "In the confusion, a secret comes to light."
  - "The mess also shakes loose something that you were not meant to know."
  - "You come away with a juicy piece of information, too."
  - "Better still, you learn something."
sabotage.minion:
  - "A bystander named {other} knows a winner on sight, and picks up your bag."
  - "Someone called {other} steps out of the dust and asks if you are hiring."
sabotage.rival_minion:
  - "{Other} takes a long look at the wreckage, and asks what the hours are."
  - "{Other} would rather work for you than go through that again."
rival.presses:
  - "{Other} sees how little time you have left, and starts wasting it on purpose."
  - "{Other} checks a watch, smiles, and sets something else running."
sabotage.kill.someone:
  - "{Target} is dead, and there is a short silence."
  - "That is the end of {target}, and no science will undo it."
sabotage.kill.thing:
  - "What is left of {target} would fit in an envelope."
  - "Where {target} used to be, there is a clean patch."
against.steal:
  - "By the time you recover, {other} has made off with {item}."
  - "Thanks to {other}, there is a gap where you kept {item}."
against.rep:
  - "{Other} comes out of it looking wonderful, at your expense."
  - "The story going round by teatime has {other} as its hero."
against.juicy:
  - "Your diary falls open, and soon {other} knows all about {grounding}."
  - "A dropped photograph tells {other} just where you are soft: {grounding}."
against.minion:
  - "{Bystander} sees it all, and goes to work for {other}."
  - "{Other} gains an eager recruit in {bystander}."
against.kill:
  - "{Other} stands over you with something heavy and humming."

# What the player stated, in their own words
stake.typed:
  - "It goes just as you feared: {said}."
  - "You did see this coming: {said}."
  - "The risk was real, and here it is: {said}."
stake.reversed:
  - "You were after {said}, and you get the exact opposite."
  - "The aim was {said}, and the very reverse comes about."

# Work Together
together.bond_asset:
  - "You and {other} move like one animal with four hands, and that will last."
  - "Each tool arrives from {other} before you ask, and you both notice."
together.trade_knowledge:
  - "Working elbow to elbow, you and {other} each pick up the other’s speciality."
  - "You and {other} swap notebooks without a word, and both learn something."
together.ongoing:
  - "You and {other} have found a rhythm, and it should hold for the day."
  - "By the end, you and {other} are breathing in time."
together.loathing_burden:
  - "{Other} hums the whole time, and neither of you will ever get over it."
  - "You and {other} reach for the same tool, and a feud is born."
together.break_assets:
  - "You and {other} fall out, and each goes for the other’s things."
  - "It ends with you and {other} throwing each other’s belongings."
together.threats:
  - "In the row that follows, you and {other} each find the other’s sorest spot."
  - "You and {other} now know each other far too well to be safe."

# The Madness Place
mad.feelings:
  - "It has been one thing too many, and your mind gives way."
  - "That is the last straw, and you snap."
  - "All of it arrives at once, everything you have been putting off."
mad.bargain:
  - "It is all about to go wrong, and something in you will not have it."
  - "A sane person would fail here, so you stop being one."
  - "Disaster is an inch away when the world slows down."
  - "There is a way to make this work, on the far side of reason."
  - "You see the mistake coming, and step clean out of your mind to dodge it."
  - "It cannot be done in your right mind, and you have another."
  - "Failure clears its throat, and something in you starts to laugh."
mad.shock:
  - "The shock goes through you like a dropped piano."
  - "The shock is more than your mind can hold."
mad.loathing:
  - "The quarrel tips you over the edge."
  - "Nobody could work like this and stay sane."
mad.enter:
  - "Your hair lifts, your pupils widen, and only one thing is left in the world: {mania}."
  - "Faces blur into furniture, and one thought burns white: {mania}."
  - "Far off there is thunder, and it spells out {mania}."
  - "A laugh is coming from somewhere near your collar, and every road now leads to {mania}."
  - "Equations crawl over every surface, all with the same answer: {mania}."
  - "Hunger, manners and the time of day drop away, leaving {mania}."
  - "Your goggles fog from the inside, and through them you see only {mania}."
mad.other:
  - "{Other} has started to giggle, with a wild light in both eyes."
  - "{Other} snaps, and begins writing on the walls."
  - "{Other} goes quite mad, and will speak only in formulas."
mad.grounding:
  - "Something small and ordinary gets through the noise: {grounding}."
  - "In your pocket your fingers find a reminder of {grounding}."
  - "A smell on the draught carries you straight back to {grounding}."
  - "Between one wild thought and the next, there it is: {grounding}."
mad.time_lost:
  - "By then {rival} has had a quarter of an hour for free."
  - "The clock has moved on a long way while you sat there."
  - "It has cost time that you could not spare."
mad.leave:
  - "The fever drains away, and people have faces again."
  - "Your hair settles, and you are yourself, with a headache."
  - "The world shrinks back to its usual size, and you are sane again."
  - "You come to your senses, and notice that you have lost a shoe."
  - "Your pulse slows, and the madness passes."
  - "Sanity comes back like blood into a foot."
  - "The ringing stops, and you can hear how quiet everyone has become."
  - "Colours go back inside their outlines."
  - "All at once you are tired, sane and very hungry."
  - "The equations fade from the walls, apart from the ones that you wrote there."

# Episodes
clear.analyze.thing:
  - "Once you understand that, the way on is obvious, and you take it."
  - "That is the key to it, and it holds you up no longer."
  - "Armed with that, you solve the whole puzzle and go on."
  - "It makes a horrible sort of sense now, and you can get by."
  - "With that worked out, {target} is no obstacle at all."
  - "Knowing this, you have no more trouble with {target}."
clear.invent.thing:
  - "It proves to be just the thing for {target}, and you can go on."
  - "You turn it on {target}, which troubles you no more."
  - "Used in a way that you never intended, it gets you clear of {target}."
  - "It makes short work of {target}, and the way is open."
  - "One go with it, and {target} is no longer holding you up."
  - "That, it turns out, is all that was needed to deal with {target}."
clear.invent.someone:
  - "One demonstration is enough to make {target} stand aside."
  - "It keeps {target} busy for as long as you need to get by."
  - "You point it at {target}, who decides to let you through."
  - "{Target} is so taken with it that you walk straight past."
  - "It gives {target} such a start that the way is left open."
  - "{Target} backs off to a safe distance from it, and you go by."
clear.dominate.thing:
  - "Between them they deal with {target} for you, and the way is open."
  - "In the stir, somebody shows you how to get clear of {target}."
  - "Enough of them do as they are told to rid you of {target}."
  - "One of them knows just what to do about {target}, and does it."
  - "The upshot is that {target} is seen to, and you can go on."
clear.dominate.someone:
  - "With the whole room swayed, {target} has to stand aside."
  - "{Target} sees how things are going, and lets you pass."
  - "It is too much for {target}, who gets out of your way."
  - "Outnumbered and out-talked, {target} gives way."
  - "In the uproar, {target} can do nothing to stop you leaving."
  - "After that, {target} does not dare to hold you up."
clear.befriend.thing:
  - "Your new friend knows just what to do about {target}, and you can go on."
  - "With your new friend’s help, {target} holds you up no longer."
  - "As a first favour, you are shown the trick of dealing with {target}."
  - "Between the two of you, {target} is soon dealt with."
clear.befriend.someone:
  - "With that said, you are let through."
  - "After that, the way is yours."
  - "Friends do not block each other’s way, so on you go."
  - "You are waved through, and have company from here on."
  - "The two of you go on together."
  - "There is no more question of keeping you out."
clear.stunt.thing:
  - "That gets you clear of {target}."
  - "It is enough to leave {target} behind you."
  - "By the time you come to a stop, {target} is no longer a problem."
  - "That takes care of {target}, with no science at all."
  - "You straighten your coat, with {target} behind you."
  - "{Target} is beaten, and the way on is open."
clear.stunt.someone:
  - "That puts you on the far side of {target}."
  - "{Target} is left clutching at the air behind you."
  - "You are past {target} before there is time to object."
  - "By the time {target} turns round, you are well past."
  - "{Target} cannot match that, and you are through."
  - "It carries you clean past {target}."
clear.sabotage.thing:
  - "That puts a stop to it, and the way is clear."
  - "You step over the wreckage and carry on."
  - "It will not be holding anybody up again."
  - "The damage is enough to let you go on."
  - "When the smoke thins, nothing is stopping you."
  - "That puts {target} out of action, and you can go on."
clear.sabotage.someone:
  - "Your victim is in no state to stop you, and you walk on."
  - "That leaves the way unguarded, and you take it."
  - "You are round the corner before your victim recovers."
  - "Your victim has other things to worry about now, and you slip by."
  - "After that, nobody is standing in your way."
  - "You stroll through while your victim is still sorting it out."
clear.rival:
  - "That finishes your rival, whose last gadget gives a small cough and dies."
  - "Your rival is beaten, and the gloating stops in the middle of a word."
  - "That ends the fight, and {prize} is there for the taking."
  - "Your rival has had enough, and raises a white handkerchief on the end of a ruler."
  - "That is one blow more than {target} can take."
  - "With that, the fight goes out of {target}."
  - "It leaves {target} beaten, with nothing more to try."
  - "That beats your rival, and nothing now stands between you and {prize}."
clear.badly:
  - "The only way round is the laundry chute, and it is wash day."
  - "You retreat, and lose ten minutes getting round by a window."
  - "You get round in the end, on all fours, by way of the kennels."
  - "That leaves the long way round {target}, through the bins."
  - "In the end you leave {target} unsolved and crawl out by a drain."
  - "There is no beating {target}, so you squeeze through a hatch meant for parcels."
arrive:
  - "You get as far as {spot}."
  - "All goes well until {spot}."
  - "The trouble starts at {spot}."
  - "Your way in is by {spot}."
  - "You stroll in as far as {spot}."
onward:
  - "You press on to {spot}."
  - "Next comes {spot}."
  - "The trail leads to {spot}."
  - "A wrong turn and a right one bring you to {spot}."
  - "You reach {spot} a little out of breath."
  - "A draught and a smell of burning lead you to {spot}."
  - "Beyond that lies {spot}."
  - "You follow the warning signs to {spot}."
being.3:
  - "{Other} has been following you since breakfast, and has now got in front."
  - "Those noises behind you were {other}, who has now cut you off."
being.7:
  - "There is no way on except past {other}."
  - "{Other} shows no sign of moving for you."
  - "It is clear that {other} does not allow visitors past."
  - "At your next step, {other} moves to block the way."
being.9:
  - "Nobody warned you that {other} would be in the way."
  - "Your map says nothing about having to get past {other}."
owed.enemy:
  - "{Other} steps out ahead of you, with an old score to settle."
  - "You have been followed, and {other} has forgotten nothing."
owed.condition:
  - "{Other} stops dead, and will go no further until the deal is honoured."
owed.problem:
  - "{Other} blocks your path in a panic, because the old trouble has come to a head."
owed.leverage:
  - "{Other} is waiting for you, and knows just what to threaten."
rival.rematch:
  - "{Rival} is after it too, and still smug about last time."
rival.foiled:
  - "{Rival} is after it too, and still sore about last time."
rival.named:
  - "{Rival} means to stop you, and has a head start."
  - "Against you is {rival}, who has been looking forward to this."
rival.meddles:
  - "A note from {rival} is pinned up ahead: “Late again.”"
  - "Somebody has been here before you, undoing things, and it has the style of {rival}."
  - "A message arrives from {rival}, advising you to give up while it is still dignified."
# {deed} finishes "you ...".
rival.reacts:
  - "Word has reached {rival} that you {deed}."
  - "{Rival} has heard that you {deed}, and has stopped underrating you."
  - "It has not escaped {rival} that you {deed}."
rival.medal:
  - "{Rival} is waiting, wearing a medal for beating you."
rival.finale:
  - "{Rival} is waiting, with a speech prepared and something humming behind a curtain."
  - "{Rival} has got here first, and turns round slowly in a chair brought for the purpose."
  - "{Rival} steps into your path, rolling up both sleeves."
finale.early:
  - "The noise carries, and brings {other} straight to you."
  - "A failure that size cannot be kept quiet, and {other} comes to see it in person."
  - "You have shown your hand, and {other} wastes no time."
finale.open:
  - "At last you reach {spot}, where it will all be settled."
  - "It all ends at {spot}."
  - "One more door opens on {spot}, and there are no more after it."
  - "At last you reach {spot}, and there is {prize}."
  - "One more door opens on {spot}, and on {prize}."
  - "It all ends at {spot}, a few yards from {prize}."
  - "There is nowhere further to go than {spot}."
  - "The noise has been coming from {spot} all along."
  - "You come out at {spot}, and you are expected."
finale.hit:
  - "Your rival had not planned for that, and loses ground."
  - "It shakes your rival, who quietly puts away a victory speech and fights on."
  - "It drives your rival back a step, though not away from {prize}."
  - "That leaves {target} shaken, and still in the way."
  - "It makes {target} falter, though the fight is not over."
  - "It tells on {target}, who looks worried for the first time."
  - "That leaves your rival with one last trick, and a shaking hand."
  - "It costs your rival dearly, and one more blow should end this."
  - "Your rival reels, and one more push should do it."
  - "That has your rival all but beaten, and the threats are getting higher in pitch."
  - "It brings your rival to the very edge of defeat."
  - "It forces {target} back, reaching for one last trick."
  - "That leaves {target} nearly beaten, and it shows."
  - "It shakes {target}, who has started glancing at the exits."
  - "One more like that and {target} will have to give up {prize}."
finale.grudge:
  - "Worse, {other} has turned up to see you lose, and means to help it along."
  - "An old grudge has brought {other} here too, just behind your elbow."
epilogue.at_large:
  - "{Other} hears of it too late to stop you, and starts a new file."
  - "You never did settle with {other}, who is already planning to mention it."
  - "{Other} is still at large, and takes it personally."
epilogue.beaten:
  - "{Other} leaves by a window, promising a stiff letter to the journals."
  - "{Other} sits down on the floor, beaten, and asks to see your working."
  - "It is over, and {other} is led away still explaining."
  - "{Other} concedes with the worst grace you have ever seen."
epilogue.dead:
  - "The obituary for {other} is short, and has a misprint."
  - "Six people come to the funeral of {other}, mostly to make sure."
epilogue.friend:
  - "{Other} watches you go, and seems surprised to be on your side."
  - "{Other} sees you off, and shakes your hand for too long."
epilogue.failed:
  - "Time runs out, and {other} has won."
  - "A distant cheer tells you that {other} has finished the job."
  - "It is too late: {other} has {prize}."
epilogue.damage:
  - "Not everything is put right afterwards."
  - "The damage that you did along the way takes longer to fade."
  - "Then there is what it cost other people, and you."
  - "You have left some wreckage behind you."
  - "Some of what you broke stays broken."
  - "There is a bill for all this, and not all of it is in money."
  - "A few things do not go back as they were."
  - "It has not been free."
epilogue.injured:
  - "{Other} is in bandages for a fortnight."
  - "{Other} still limps, and tells people why."
  - "The doctor’s bill for {other} comes to your address."
epilogue.only_person:
  - "What was said stays said: {said}."
  - "Long afterwards, this much is still true: {said}."
danger.boils:
  - "All the trouble that has been building arrives together, with sirens."
  - "The whole mess finally boils over into the street."
epilogue.too_late:
  - "Your rival is out of it, but the time has run out all the same."
  - "Nobody is left to stop you, and still you are too late."
epilogue.abandoned:
  - "You walk away, and leave it undone."
epilogue.nobody:
  - "Nobody is left to see it through."
epilogue.won:
  - "You have done what you set out to do: {goal}."
  - "The last line of your notes has a tick beside it: {goal}."
  - "It is done, and done your way: {goal}."
epilogue.lost:
  - "One line of your notes is never ticked: {goal}."
  - "It stays undone: {goal}."
epilogue.refused:
  - "You never did what you first came for, and that was your choice."
  - "The errand that brought you here is left to somebody with fewer scruples."
epilogue.deeds:
  - "It is remembered as the time that you {deed}."
  - "When the story is told, people ask for the part where you {deed}."
  - "The newspapers get everything wrong, except that you {deed}."
epilogue.hurt:
  - "One thing is not put right: {said}."
death.killed: ["The enemy does not miss twice, and your work ends here."]
death.rocks: ["The rest of it comes down, and nobody walks out."]
death.spared: ["You are left for dead, which is sloppy work."]
death.successor: ["Somebody will find the notebooks. Who is it?"]

# Aims, scenes and threads
clear.job:
  - "That does it, and {prize} is safely yours."
  - "Your hands close on {prize} at last."
  - "With that, you have {prize}, and nobody can say otherwise."
  - "That is the last step, and the job is done."
  - "There is nothing left to go wrong: you have done it."
  - "With that, the thing that you came for is done."
  - "It is done, and it stays done when you look again."
  - "The last piece goes home with a click, and that is the job."
  - "So the job is finished, a little before you expected."
  - "That settles it: what you set out to do has been done."
  - "And that, against all advice, is the job done."
clear.other:
  - "It is as you meant it: {said}."
  - "This much is now true: {said}."
  - "You get what you were after: {said}."
scene.quiet:
  - "You make your way to {spot}, and nothing is in your way there."
  - "You reach {spot}, and for once nothing is on fire."
  - "Nobody stops you on the way to {spot}."
scene.own: ["The scene changes: {spot}."]
scene.back:
  - "That leaves {target}, just where you left off."
  - "You go back, and {target} has not gone anywhere."
scene.back_to_goal: ["You go back to {spot}, where the job is still waiting to be done."]
scene.other_way:
  - "There is another way on from {spot}, and it is no easier."
  - "You can get on from {spot} too, though not for nothing."
scene.followed: ["You reach {spot}, and {target} has got there too."]
scene.bystander:
  - "{Bystander} is hanging about, pretending not to watch."
  - "Only {bystander} has noticed you so far."
  - "{Bystander} looks at your coat, and takes a step back."
  - "You are being watched with great interest by {bystander}."
  - "{Bystander} has seen your sort before, and is moving the breakables."
scene.company: ["{Other} is here too."]
scene.home:
  - "You let yourself into the lab, and {other} is there."
  - "At the lab, {other} has been keeping an eye on things."
  - "{Other} is at the lab when you get in, and wants to hear everything."
  - "The lab door opens before you touch it: {other} has been listening for you."
  - "Back at the lab, {other} has saved you some supper, under a bell jar."
  - "You get home to find {other} asleep against the warm side of the centrifuge."
  - "A light is on at the lab, and {other} is pretending not to have waited up."
  - "At the lab, {other} meets you with the post and a list of what has leaked."
scene.home_alone: ["You let yourself into the lab."]
thread.hook:
  - "It has waited long enough. {Said}"
  - "There is unfinished business, and today you see to it. {Said}"
  - "You have put it off as long as you can. {Said}"
thread.ignored:
  - "While you look the other way, time runs out for something else. {Said}"
  - "Something else could not wait, and now it is too late. {Said}"
thread.let_down: ["{Other} had been counting on you, and does not forgive it."]
thread.fallout: ["The trouble from it follows you here."]
episode.where: ["It takes you to {spot}."]
episode.out: ["You get your coat, and set out."]
goal.own: ["You have made up your mind: {goal}."]
goal.premise: ["Your story begins: {said}."]
goal.changed: ["The plan has changed. From here on it is {goal}."]
goal.noted: ["That is one for the next outing: {goal}."]
start.create: ["The university has taken your name off the door, and the insurers have stopped writing. None of them understood the work. It is time that the world heard who you are."]
start.free: ["The lab is warm, the kettle is on, and nothing has exploded since Tuesday."]
start.arrives: ["{Other} arrives, and hangs up a coat."]
rest: ["A few quiet days go by. The bruises fade and the glassware gets washed."]
deed.take: ["You pick up {item}.", "You find room for {item}."]
deed.drop: ["You put down {item}, and leave it there."]
deed.give: ["You hand {item} to {other}.", "{Other} takes {item} from you."]
deed.join: ["{Other} falls in beside you.", "{Other} needs no second asking, and comes along."]
deed.part: ["{Other} stays behind, and will see you back at the lab."]
cost.own: ["Then comes fresh trouble: {said}."]
invent.does: ["It {does}."]
betrayal.turns: ["Just then {item} turns on you: it {does}."]
befriend.lurker: ["You have company. {Said}"]
together.condition: ["{Other} holds you to the bargain first, and it takes a while."]
mad.hurt: ["Something pays for it: {said}."]
mad.shakes: ["There is no time to come down gently, and your hands will not stop shaking."]

# Whose go it is
next.reach:
  - "Nothing stands between you and {prize} now: how do you take it?"
  - "There sits {prize}, unguarded, and it will not carry itself: what do you do?"
  - "All that is left is {prize} itself: how do you get it home?"
  - "The way is clear and the job is not yet done: how do you finish it?"
  - "It is there to be done, if you still want to: do you?"
  - "One step is left, and nobody can take it for you: what is it?"
  - "Nobody is left to stop you, which feels odd: how do you finish?"
  - "It has gone very quiet, and the job is still there: what do you do?"
  - "You have perhaps a minute before anyone else arrives: how do you use it?"
  - "This is what you came for, unless you have thought better of it: is it?"
  - "All that trouble, and now only the fiddly part remains: how do you go about it?"
next.quiet:
  - "Nothing is in your way here: what do you do?"
  - "The job will keep for a minute: what now?"
  - "You have a moment to yourself: how do you spend it?"
next.thing:
  - "You cannot go on until you have dealt with {target}: how do you do it?"
  - "Nobody has ever beaten {target}, but nobody was you: what is the idea?"
  - "Brains, brawn or something from your pockets: what will shift {target}?"
  - "A sensible person would turn back at {target}: what do you do?"
  - "You have a lab coat, {prop} and about a minute: what do you do?"
  - "Nothing in the safety leaflet covers this: what do you try?"
  - "Somewhere {rival} is not standing still: how do you get on?"
  - "Is this a job for science, or for a run-up?"
  - "Everything has a weak point: where do you look for this one?"
  - "Behind you {crowd} have gone quiet to watch: what do you do?"
  - "Staring at the problem will not solve it: what is your method?"
  - "What would your old professor forbid you to do here?"
  - "It was not designed with you in mind: how do you take advantage?"
  - "There is a right way to do this, and there is your way: what is yours?"
  - "The textbook says that it cannot be done: where is the textbook wrong?"
next.someone:
  - "There is one way through, and {target} is standing in it: what do you do?"
  - "This could still be settled pleasantly: how do you approach {target}?"
  - "Off to one side, {bystander} has stopped to see how you will get past: what do you try?"
  - "Nobody is going to step aside unasked: how do you ask?"
  - "You have not been thrown out of {place} yet: how do you use the time?"
  - "Your credentials will be no help here: what will?"
  - "Charm, terror or a gadget: which will work on {target}?"
  - "You have the full attention of {target}: what do you do with it?"
  - "Everybody wants something, even {target}: what is your opening?"
  - "There is no room to pass unless {target} moves: how do you manage it?"
  - "Time is short, and {target} is in no hurry: what do you do?"
  - "Friend, audience or test subject: what will you make of {target}?"
  - "Every minute here is a gift to {rival}: how do you get by?"
  - "You could talk, and you could also reach {prop}: what do you do?"
  - "Nobody has raised a voice yet: how do you get past?"
  - "A few of {crowd} are taking bets: how do you get past?"
  - "First impressions count: what sort do you make on {target}?"
  - "{Target} is waiting for you to do something: what is it?"
  - "You are being sized up, and not kindly: what do you do about it?"
  - "It would be rude to go straight through: what is the next best thing?"
  - "There must be something that would change this mind: what do you try?"
  - "An awkward silence has set in: how do you break it?"
  - "You have talked your way past worse, once: how will you manage this time?"
  - "Neither of you has been introduced: how do you begin?"
next.again:
  - "That still leaves {target}, so what now?"
  - "What else might work on {target}?"
  - "You are no nearer to getting past {target}: what next?"
  - "So that is one hypothesis ruled out: what is the next?"
  - "The way is as shut as ever: what do you change?"
  - "There is time for one more try: what is it?"
  - "Call that the pilot study: what is the real experiment?"
  - "You are where you started, only sootier: what now?"
  - "It would be unscientific to do the same again: what else have you got?"
next.finale:
  - "A dial behind your rival is creeping into the red: what now?"
  - "Your rival has started packing {prize} for travel: how do you object?"
  - "There are ten feet of floor between you and {prize}: how do you cross them?"
  - "Your rival asks if that is the best you can do: what is your answer?"
  - "Some of {crowd} are edging towards whoever looks like winning: how do you persuade them?"
  - "Your rival’s goggles have misted up for a second: what do you do with it?"
  - "The next move could settle who gets {prize}: what is yours?"
  - "Your rival is shouting for an assistant who has not come yet: what do you try meanwhile?"
  - "Something large is warming up under a dust sheet: do you wait to see what?"
  - "The lights dip, and for a moment nobody is watching {prize}: what do you do?"
  - "Your rival has planned for everything sensible: what does that leave?"
  - "By the sound of it, {place} will not take much more of this: how do you finish it?"
  - "Your rival is patting one pocket after another: how do you press the point?"
  - "You can see {bystander} signalling wildly towards {prop}: do you take the hint?"
  - "It is you or {target}: what do you do?"
  - "How do you get {prize} away from {target}?"
  - "What have you saved for {target}?"
  - "What does {target} not see coming?"
  - "{Target} has one hand on {prize}: what now?"
  - "You could almost touch {prize} from here: how do you close the gap?"
  - "Your rival is reaching for a lever: what do you do first?"
  - "Every eye among {crowd} is on you: what do you give them?"
  - "Your rival draws breath for a speech: how do you use the time?"
  - "Only one of you is leaving with {prize}: what is your move?"
  - "There is still {prop}, and nobody is guarding it: any ideas?"
  - "This is the part that the newspapers will get wrong: what do you really do?"
  - "If you have been holding something back, now is the time: what is it?"
  - "Your rival has stopped smiling: how do you keep it that way?"
  - "Somewhere a countdown has started: what do you do with the seconds?"
  - "Neither of you can afford to blink: what do you try?"
  - "Your rival has brought a bigger one: what have you brought?"
next.mania:
  - "The idea is too big to keep indoors: where do you point it?"
  - "Caution has left the building: what do you do in its absence?"
  - "You can see exactly how it all fits together: which piece do you seize?"
  - "The fools have left you alone with {prop}: what do you make of it?"
  - "How can {target} be made to serve {mania}?"
  - "Only {target} stands between you and {mania}: what do you do?"
  - "Everything in sight is raw material now: what do you use first?"
  - "The great work will not wait another second: how does it begin?"
  - "They said that it could not be done: how do you show them?"
  - "Your hands have started without you: what are they making?"
  - "Nothing is too much for an idea like this: how far do you go?"
next.mania_idle:
  - "It cannot wait: what do you do for {mania}?"
  - "What is the first step towards {mania}?"
  - "There is nobody here to stop you: where does the great work begin?"
  - "The bench is bare and the idea is enormous: what comes first?"
  - "Sleep is for other people: what do you start on?"
next.home:
  - "The kettle is on: tinker a while, or set out again?"
  - "There is post on the mat, and one envelope is ticking: ready for more?"
  - "All is as you left it, only dustier: what next?"
  - "You sleep for two days, then wake to the telephone: will you answer it?"
  - "The bench is clear and the night is young: what now?"
  - "A quiet week goes by, which is plenty: where to next?"
next.between:
  - "Is there more to do in the lab, or do you set out again?"
  - "The bench is still warm: what next?"
  - "Will you tinker on, or go looking for trouble?"
next.free:
  - "What do you do?"
  - "The day is yours: what now?"
  - "What next?"

# The oracle
oracle.1: ["No, and it is worse than that.", "No, not remotely, and that will cause trouble."]
oracle.2: ["No.", "The evidence says no."]
oracle.3: ["No, but it is not far off.", "No, though something nearly as good is true."]
oracle.4: ["Yes, but there is a catch.", "Yes, though not for long."]
oracle.5: ["Yes.", "The evidence says yes."]
oracle.6: ["Yes, and it is better than you hoped.", "Yes, and then some."]
