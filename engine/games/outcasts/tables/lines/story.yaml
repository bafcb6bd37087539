# The listener answers small talk, promising and revealing nothing.
reply_friendly:
  - {text: "“Could be,” says {npc}. “I try not to have opinions before supper.”"}
  - {text: "{Npc} thinks about that for a while. “Well, it’s a funny old planet.”"}
  - {text: "“You’re the first to say a word to me all day,” says {npc}."}
  - {text: "“I’ve heard stranger,” says {npc}, with one eye on {way}. “Not lately, mind.”"}
  - {text: "{Npc} settles against {cover}. “Go on, then. I’m not going anywhere.”"}
  - {text: "“Keep your voice down,” says {npc}, though not at all unkindly."}
  - {text: "“My mother used to say something like that,” says {npc}. “Then she’d go and lie down.”"}
  - {text: "{Npc} makes a noise that might be a laugh. “You’re not what I expected.”"}
  - {text: "“I couldn’t tell you,” says {npc}. “I mostly just keep clear of {hazard}.”"}
  - {text: "“That’s as may be,” says {npc}, and leaves room for you to go on."}
  - {text: "“Talk’s free,” says {npc}. “Don’t let MegaCorp hear that, or it won’t be.”"}
  - {text: "{Npc} looks you up and down. “You’ve come a long way for a chat.”"}
  - {text: "“Some days it’s just me and {thing},” says {npc}. “You’re an improvement.”"}
  - {text: "“Hm,” says {npc}, and then, after more thought, “hm,” in a warmer tone."}
  - {text: "“If there’s something you want, you’d best come out with it,” says {npc}."}
  - {text: "“I’ll not argue,” says {npc}. “I haven’t the energy, for one thing.”"}
  - {text: "{Npc} lets a moment go by. “It used to be quieter round here, you know.”"}
  - {text: "“We all have our troubles,” says {npc}. “Yours look livelier than mine.”"}
  - {text: "“I’m allowed four minutes of chat a shift,” says {npc}, “so make it good.”", staffed: true}
  - {text: "“That’s above my grade,” says {npc} cheerfully. “So is nearly everything.”", staffed: true}
  - {text: "“If anyone asks, you’re a customer,” says {npc}, “and I’m delighting you.”", staffed: true}
  - {text: "“You get used to the damp,” says {npc}. “That’s a lie, but we all say it.”", places: [water]}
  - {text: "“Say that again,” says {npc}. “The echo likes to have a go as well.”", places: [cave]}
  - {text: "{Npc} watches the dust blow by. “Not much company out here. You’ll do.”", places: [waste]}

# The listener is having none of it.
reply_hostile:
  - {text: "{Npc} is not here for conversation, and moves to cut you off from {way}."}
  - {text: "Your words bounce off {npc} like gravel off a truck."}
  - {text: "{Npc} lets you finish, and is exactly as hostile as before."}
  - {text: "The only answer from {npc} is to come one step closer."}
  - {text: "{Npc} watches you the way a boot might watch a beetle."}
  - {text: "{Npc} ignores what you say and watches only for what you do."}
  - {text: "Talk gets you nowhere, and the gap between you and {cover} starts to look long."}
  - {text: "The silence that comes back has nothing friendly in it at all."}
  - {text: "{Npc} makes a low, flat sound that needs no translating."}
  - {text: "{Npc} edges round {thing} while you talk, looking for a better angle."}
  - {text: "You might as well try to make friends with {hazard}."}
  - {text: "“Save it for the exit interview,” says {npc}, not giving an inch.", staffed: true}
  - {text: "“Your feedback is important to us,” says {npc}, squaring up to you.", staffed: true}
  - {text: "“I don’t get paid to listen,” says {npc}. “I barely get paid for this.”", staffed: true}
  - {text: "“You are not on the list,” says {npc}, “and I like the list.”", staffed: true}
  - {text: "“Stay where you are and stop being here,” snaps {npc}, who has two sets of orders.", staffed: true}

# The player speaks, and there is nobody to answer.
reply_alone:
  - {text: "Your words hang about for a moment, and nobody comes to collect them."}
  - {text: "{Thing} takes it well, but has nothing to add for now."}
  - {text: "No answer comes, only a small shift of air from {way}."}
  - {text: "Nobody replies, which makes this one of your smoother talks with the world."}
  - {text: "You get a faint noise from the direction of {hazard}, and it is not a reply."}
  - {text: "If anyone is listening from behind {cover}, they are very good at it."}
  - {text: "The cave hands your last word back to you, slightly used.", places: [cave]}
  - {text: "The wind takes your words off across the waste, and brings none back.", places: [waste]}

# A harmless action goes unopposed, and a moment passes.
safe:
  - {text: "Nothing stops you, and for a moment the place is almost peaceful."}
  - {text: "A minute goes by on that, while a little dust settles on {thing}."}
  - {text: "You spend a moment on it, and nothing comes of it for good or ill."}
  - {text: "You spend a little while on that, and nobody objects."}
  - {text: "It passes a minute, well clear of {hazard}."}
  - {text: "It is soon done, and a faint draught comes and goes through {way}."}
  - {text: "MegaCorp has not yet found a way to charge for that, so you go ahead."}
  - {text: "No trouble comes of it, and {cover} is still handy if you need it."}
  - {text: "You take a moment over it, and things stay much as they were."}
  - {text: "Nothing much comes of it, which on this planet counts as a good result."}
  - {text: "Somewhere far off a drill starts and stops, and by then you have finished."}
  - {text: "That passes a moment, and makes no difference to the job."}
  - {text: "While you are at it, nothing stirs between here and {way}."}
  - {text: "A small beetle on {thing} watches you do it, and raises no objection."}
  - {text: "You get on with it while the tannoy reminds everyone that smiling is part of the uniform.", staffed: true}
  - {text: "Footsteps pass somewhere close by, on other business, and you finish in peace.", staffed: true}
  - {text: "Water drips, counts off a few seconds, and you are done.", places: [water, cave]}
  - {text: "You do it undisturbed, with the wind pushing grit about behind you.", places: [waste]}
  - {text: "The machinery thumps along, taking no interest, until you have finished.", places: [works, transit]}
  - {text: "A light buzzes overhead while you do it, and that is all the comment you get.", places: [office, lab, leisure]}

# A plain yes, to any question.
oracle_yes:
  - {text: "Yes. There is no doubt about it, and no small print."}
  - {text: "Yes. It is just as you put it, from top to bottom."}
  - {text: "Yes. For once on this planet, the answer is a simple one."}
  - {text: "Yes. All the signs point that way, and the signs are right."}
  - {text: "Yes. You could stake a week’s rations on it and still eat."}
  - {text: "Yes. That is how things stand, for better or for worse."}

# A yes with a catch, to any question.
oracle_yes_but:
  - {text: "Yes, but there is more to it than first appears."}
  - {text: "Yes, but only just, and it would take little to change that."}
  - {text: "Yes, but not in quite the way that you might expect."}
  - {text: "Yes, but like everything on this planet, it comes with terms and conditions."}
  - {text: "Yes, but that is half of the story, and the other half pulls against it."}
  - {text: "Yes, but do not lean your whole weight on that answer."}

# A softened no, to any question.
oracle_no_but:
  - {text: "No, but the truth is not very far off from it."}
  - {text: "No, but it is a near thing, and it could yet tip."}
  - {text: "No, but something else, a little like it, is the case."}
  - {text: "No, but you are asking the right sort of question."}
  - {text: "No, but there is a grain of truth in the idea."}
  - {text: "No, but it is the kind of no that has a loose corner."}

# A plain no, to any question.
oracle_no:
  - {text: "No. That is simply not how things stand, here or now."}
  - {text: "No. Not even MegaCorp’s lawyers could make that one true."}
  - {text: "No. Turn it over as you like, it comes out the same."}
  - {text: "No. There is nothing in it, not so much as a crumb."}
  - {text: "No. The signs all point the other way, and they are right."}
  - {text: "No. You can cross that one off and use the space for something else."}

# The whole site closes in.
lockdown:
  - {text: "Sirens rise on every side, one after another, until there is no direction left without one."}
  - {text: "Red light washes over {cover}, and all across the site the ways out begin to close."}
  - {text: "MegaCorp knows just where you are now, and everything it owns is turning this way."}
  - {text: "Drones lift off in a ring around the site, and the ring starts to shrink."}
  - {text: "Searchlights find {thing}, then {way}, then you, and the whole site locks down."}
  - {text: "“This site is now closed for your convenience,” says the tannoy, over the sound of boots.", staffed: true}
  - {text: "Shutters slam down in order, far ones first, each louder than the last.", places: [works, office, lab, transit, leisure]}
  - {text: "Every survey beacon for miles turns red, and engines start up all around you.", places: [cave, waste]}

# You slip home with the job undone.
aborted:
  - {text: "You slip away, and the tunnels take you back without a word about the job."}
  - {text: "It is a long walk home with nothing to carry, and somehow that makes it longer."}
  - {text: "You drop down the nearest hatch and pull it shut. MegaCorp keeps this one."}
  - {text: "The lookout at the tunnel mouth sees how you are walking, and does not ask."}
  - {text: "You leave the job where it lies and get home alive, which some jobs do not allow."}
  - {text: "Back in the tunnels, somebody quietly takes down the bunting and saves it for next time."}

# A moment of rest in the tunnels.
home:
  - {text: "Supper is mushroom stew again, but someone has found a pepper, and the queue goes round two corners."}
  - {text: "You sleep for eleven hours against a warm pipe, and nobody docks you for it."}
  - {text: "The Aquas have flooded another side tunnel, and the children of all four peoples are being told to get out of it."}
  - {text: "An old Grunt patches you up with huge, careful fingers, complaining throughout about your posture."}
  - {text: "The union meeting runs for three hours and settles the matter of the missing ladle."}
  - {text: "A Scav elder chalks the old rivers on the wall, and makes the young ones say their names."}
  - {text: "Two Caniks have got a stolen vending machine to give things away, and people visit just to watch."}
  - {text: "The drills stop overhead for one whole night, and everyone lies awake listening to nothing."}
  - {text: "Somebody has left a blanket on your bunk, cut from a banner that still says “VALUED”."}
  - {text: "It is wash day, and the main tunnel is all steam, wet overalls and gossip."}
  - {text: "The glow-moss has come into flower, and people carry their bowls down to eat beside it."}
  - {text: "You lose four buttons at cards to a Scav who is six years old."}
  - {text: "The choir practises the company song with the new words, and has to keep stopping to laugh."}
  - {text: "Names are read out at lamp-lighting, the lost ones first and then the newly born."}
  - {text: "A MegaCorp training film is shown on a bedsheet, and the whole tunnel shouts along."}
  - {text: "You wake to the smell of flatbread on a stolen engine cover, and there is a piece saved for you."}

# Your allies raid MegaCorp and share out the takings.
raid:
  - {text: "Your allies stop an ore train with a forged signal, and everyone gets a share of the last wagon."}
  - {text: "Six Grunts in hard hats carry a safe out through a front door, unchallenged. Your cut arrives in a sock."}
  - {text: "The Aquas come up through an executive fountain and leave with its crystals, which are shared out still wet."}
  - {text: "A Canik crew spends the night inside a payroll machine, and in the morning there is back pay for all."}
  - {text: "Scavs strip a survey camp while it sleeps, right down to the tent pegs, and divide the lot at breakfast."}
  - {text: "The raiders dig up under a bonus vault and let gravity do the rest. You get your share."}
  - {text: "Your friends set up a toll booth on MegaCorp’s own road, and split three days’ takings."}
  - {text: "A supply drone is talked into landing in the wrong place, and its cargo goes round the tunnels by nightfall."}
  - {text: "The raiding party comes home singed and singing, and tips a sack out on the table for everyone."}
  - {text: "Someone sends MegaCorp an invoice for a raid, then raids the van that brings the payment. Everybody gets a cut."}
  - {text: "Your allies empty the company shop by the back wall, and the takings are counted into equal heaps."}
  - {text: "The trophy for Manager of the Year goes missing in a raid, and breaks into enough crystals to go round."}

# The tunnels' tinkerers get it working.
tech_works:
  - {text: "There is a bang, a long pause and a steady hum, and the tinkerers come out from behind the sandbags."}
  - {text: "It works on the ninth try, after a Canik climbs inside and bites something."}
  - {text: "Every lamp in the tunnels dims, then steadies, and the thing on the bench is running."}
  - {text: "The tinkerers have eleven screws left over, but it works, and nobody is going to open it again."}
  - {text: "After three nights without sleep, somebody turns one part the other way up, and it works perfectly."}
  - {text: "A Grunt gives it one measured thump, and it starts up as if it had never been any trouble."}
  - {text: "It is mostly tape and stolen cutlery, and it does exactly what you asked for."}
  - {text: "A cheer comes rolling down from the workshop, followed by a smell of solder: they have done it."}

# A sign that MegaCorp's strip-mining has advanced.
extraction:
  - {text: "The hill that the lookouts used to steer by is gone, and there is a numbered hole in its place."}
  - {text: "Dust sifts from the tunnel roof all night now, because the drills are a mile nearer."}
  - {text: "The east well comes up grey, then comes up slowly, then does not come up."}
  - {text: "Ore ships used to lift off once a day, and now you can count three before breakfast."}
  - {text: "Another Scav family arrives with everything they own, and the name of a valley that is not there any more."}
  - {text: "A new billboard stands over the waste, thanking the planet for its contribution."}
  - {text: "The sunset has turned a colour that nobody has a word for, and it tastes of metal."}
  - {text: "A drill bit the size of a bunk comes through the school wall, looks round, and withdraws."}
  - {text: "The last stand of thorn trees has survey tape round it in the morning, and is gone by night."}
  - {text: "Someone redraws the map on the meeting wall, mostly with the damp cloth."}

# A scene that the party was in a job or two ago, in place of its description.
revisit:
  - {text: "This is {scene} again, and {thing} still has your marks on it. {Local} knows you at once, and says nothing."}
  - {text: "You could find your way round {scene} blind by now. {Local} is where you left them, near {cover}."}
  - {text: "Somebody has put up a poster of you beside {way}, and it is a poor likeness. {Local} looks from it to you, and lets it go."}
  - {text: "Little has changed in {scene}, except that {hazard} has a new warning sign. “You again,” says {local}."}
  - {text: "You are back in {scene}, where your own old tracks lead up to {cover}. {Local} does not seem surprised."}
  - {text: "They have tidied up since last time, though not well, and {thing} is a little crooked. {Local} has saved you a nod."}

# A Leader tells everyone the plan, which is in quotes.
plan_told:
  - {text: "Heads lean in, and the plan goes round: {plan}."}
  - {text: "The plan is {plan}, and nobody has a better one."}
  - {text: "It fits on the back of a pay slip: {plan}."}
  - {text: "There is a show of hands, and {plan} is carried."}
  - {text: "Scratched in the dirt, it looks almost easy: {plan}."}
  - {text: "So that is settled, with one abstention: {plan}."}

# A Hoarder had it all along.
rummaged:
  - {text: "Some rummaging turns up {item}."}
  - {text: "Under the string, the spare string and half a sandwich, you find {item}."}
  - {text: "It was bound to come in useful one day, and out comes {item}."}
  - {text: "The third pocket that you try has {item} in it."}

# An obstacle that the party met here on a recent job.
met_again:
  - {text: "{Obstacle} is in the way again, a little to the left of last time."}
  - {text: "Next comes {obstacle}, which you have had time to think about.", obstacles: [barrier, hazard, sensor]}
  - {text: "Nobody has found the budget to move {obstacle} since your last visit."}
  - {text: "Past {cover}, right on cue, is {obstacle}."}
  - {text: "You have met {obstacle} before, and are about to again."}
  - {text: "A few steps on, {obstacle} is waiting like an unpaid bill."}
  - {text: "Your own old footprints lead straight to {obstacle}."}
  - {text: "Between you and {way} there is, once more, {obstacle}."}
  - {text: "{Obstacle} is on duty again, and looks no better for the overtime.", obstacles: [person]}
  - {text: "{Obstacle} glances your way and frowns, trying to place the face.", obstacles: [person]}
  - {text: "{Obstacle} has been inspected since you were here, and has a sticker to prove it.", obstacles: [barrier, hazard, sensor], staffed: true}
  - {text: "Time has not improved {obstacle}, which is just where it was.", obstacles: [barrier, hazard, sensor]}

# Somebody in the tunnels answers small talk.
reply_home:
  - {text: "“Tell me over supper,” says {npc}. “It’s mushrooms.”"}
  - {text: "{Npc} hears you out. “Bring it up at the meeting. Everyone else does.”"}
  - {text: "“You’re home and you’re breathing,” says {npc}. “The rest can wait.”"}
  - {text: "{Npc} shifts along the bench to make room. “Go on. I’ve got until the drills start.”"}
  - {text: "“I couldn’t say,” says {npc}. “Ask the scouts, they love being asked.”"}
  - {text: "{Npc} pours you something hot, and listens."}

# A harmless action in the tunnels.
safe_home:
  - {text: "There is time for that here, and nobody is holding a stopwatch."}
  - {text: "You spend an hour on it, with the drills grumbling far overhead."}
  - {text: "Nobody in the tunnels minds, and two children stay to watch."}
  - {text: "It passes the time until the supper bell."}
  - {text: "You get on with it by the light of the glow-moss."}
