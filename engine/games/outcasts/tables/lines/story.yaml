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
