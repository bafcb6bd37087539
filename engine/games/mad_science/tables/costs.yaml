# Costs and disasters, by typed effect. A row that names a Burden or an enemy has an id. See `Cost` in content.py.
- {effect: danger, tone: mild, text: "It all takes far longer than it should."}
- {effect: danger, tone: mild, text: "{Bystander} writes something down and hurries off."}
- {effect: danger, tone: mild, text: "A small red warning light comes on, and you have less time than you thought."}
- {effect: danger, tone: mild, text: "The smell carries, and heads turn all over {place}."}
- {effect: danger, tone: mild, text: "You leave a trail of oily footprints that anyone could follow."}
- {effect: danger, tone: nasty, text: "A crack runs up the wall, and the ceiling will not hold for long."}
- {effect: danger, tone: nasty, text: "The noise tells {rival} exactly how far you have got."}
- {effect: danger, tone: nasty, text: "Somewhere below, a pump stops that {place} cannot do without for long."}
- {effect: danger, tone: nasty, text: "Sparks get into {prop}, which starts to smoulder."}
- {effect: danger, tone: nasty, text: "Shutters begin to come down across {place}."}
- {effect: danger, tone: nasty, text: "While you are busy, {rival} finds a short cut."}
- {effect: danger, tone: weird, text: "Every compass in {place} swings round to point at you."}
- {effect: danger, tone: weird, text: "The shadows all move a foot to the left, and people notice."}
- {effect: danger, tone: weird, text: "It starts to snow, only over you, and that draws a crowd."}
- {effect: danger, tone: weird, text: "Your voice comes out of every tap in {place}."}
- {effect: danger, tone: weird, text: "The last ten minutes happen twice, and the second time you are not there to use them."}
- {effect: danger, tone: mild, text: "You drop a spanner down a stairwell, and it rings on every step."}
- {effect: danger, tone: mild, text: "A dog starts barking, and sets off all the others."}
- {effect: danger, tone: mild, text: "{Crowd} have begun to follow you about, to see what happens next."}
- {effect: danger, tone: nasty, text: "A pipe bursts, and the water starts to climb."}
- {effect: danger, tone: nasty, text: "Your spare plan blows out of your pocket, towards {rival}."}
- {effect: danger, tone: nasty, text: "A calm recorded voice begins to count down."}
- {effect: danger, tone: weird, text: "All the doors in {place} swap places."}
- {effect: danger, tone: weird, text: "Your footsteps carry on without you, loudly, in the direction you meant to go."}

- {effect: danger, option: haywire, moves: [invent], tone: mild, text: "It shoots off along the floor, sounding a horn."}
- {effect: danger, option: haywire, moves: [invent], tone: nasty, text: "It starts taking {place} apart for spares."}
- {effect: danger, option: haywire, moves: [invent], tone: nasty, text: "It fires in all directions, and hits everything but the problem."}
- {effect: danger, option: haywire, moves: [invent], tone: weird, text: "It builds a smaller copy of itself, which builds another."}
- {effect: danger, option: haywire, moves: [invent], tone: weird, text: "It climbs {prop} and declares independence."}
- {effect: danger, option: haywire, moves: [invent], tone: mild, text: "It sets about polishing {crowd}, who do not like it."}
- {effect: danger, option: haywire, moves: [invent], tone: weird, text: "It rings the police and reports you."}

- {effect: danger, option: exposed, moves: [sabotage], tone: mild, text: "{Bystander} sees the whole thing, and can spell your name."}
- {effect: danger, option: exposed, moves: [sabotage], tone: mild, text: "You straighten up to find {crowd} watching in silence."}
- {effect: danger, option: exposed, moves: [sabotage], tone: nasty, text: "A flashbulb catches you at the guiltiest possible moment."}
- {effect: danger, option: exposed, moves: [sabotage], tone: nasty, text: "Within a minute {rival} has been told who did it."}
- {effect: danger, option: exposed, moves: [sabotage], tone: weird, text: "The blast leaves your exact outline on the wall."}

- {effect: danger, option: upstaged, moves: [stunt], tone: mild, text: "One of the other side does the same thing easily, holding a cup of tea."}
- {effect: danger, option: upstaged, moves: [stunt], tone: nasty, text: "From the floor you see {rival} do it in the distance, with a twirl."}
- {effect: danger, option: upstaged, moves: [stunt], tone: nasty, text: "A henchman steps over you and makes it look simple."}
- {effect: danger, option: upstaged, moves: [stunt], tone: weird, text: "The opposition’s dog manages it first go, and runs on ahead."}

- {id: twisted_ankle, effect: injury, tone: mild, label: "Twisted ankle", text: "Your ankle turns over with a noise like celery."}
- {id: skinned_knees, effect: injury, tone: mild, label: "Skinned knees", text: "You leave the skin of both knees behind."}
- {id: sprained_thumb, effect: injury, tone: mild, label: "Sprained thumb", text: "Your thumb bends a way that it has never tried before."}
- {id: bitten_tongue, effect: injury, tone: mild, label: "Bitten tongue", text: "You bite your tongue, hard."}
- {id: lump_on_the_head, effect: injury, tone: mild, label: "Lump on the head", text: "A lump comes up on your forehead like a hen’s egg."}
- {id: bad_back, effect: injury, tone: mild, label: "Bad back", text: "Something twangs in the small of your back."}
- {id: dead_arm, effect: injury, tone: mild, label: "Dead arm", text: "You crack your elbow on the only sharp corner in {place}, and the arm goes dead."}
- {id: nosebleed, effect: injury, tone: mild, label: "Nosebleed", text: "Your nose takes the worst of it, and starts to bleed."}
- {id: cricked_neck, effect: injury, tone: mild, label: "Cricked neck", text: "You crick your neck, and are left looking slightly to the left."}
- {id: stubbed_toe, effect: injury, tone: mild, label: "Stubbed toe", text: "You stub a toe so hard that it will be black by evening."}
- {id: cracked_ribs, effect: injury, tone: nasty, label: "Cracked ribs", text: "Two ribs crack, and you hear both."}
- {id: dislocated_shoulder, effect: injury, tone: nasty, label: "Dislocated shoulder", text: "Your shoulder comes out and stays out."}
- {id: double_vision, effect: injury, tone: nasty, label: "Double vision", text: "You hit your head, and now there are two of everything."}
- {id: broken_wrist, effect: injury, tone: nasty, label: "Broken wrist", text: "Your wrist snaps, and swells up like a bun."}
- {id: crushed_foot, effect: injury, tone: nasty, label: "Crushed foot", text: "{Prop} comes down on your foot."}
- {id: wrecked_knee, effect: injury, tone: nasty, label: "Wrecked knee", text: "Your knee folds the wrong way."}
- {id: invisible_hand, effect: injury, tone: weird, label: "Invisible hand", text: "Your left hand turns transparent, and is hard to aim."}
- {id: feathers, effect: injury, tone: weird, label: "Feathers", text: "You break out in small, itchy feathers."}
- {id: bendy_bones, effect: injury, tone: weird, label: "Bendy bones", text: "Your bones go soft, like liquorice."}
- {id: electric_hiccups, effect: injury, tone: weird, label: "Electric hiccups", text: "You get hiccups, and each one gives off a spark."}
- {id: late_ears, effect: injury, tone: weird, label: "Late ears", text: "Your hearing starts to arrive two seconds late."}
- {id: odd_legs, effect: injury, tone: weird, label: "Odd legs", text: "One leg is now three inches longer than the other."}
- {id: spare_eye, effect: injury, tone: weird, label: "A spare eye", text: "An extra eye opens on your neck, and it is short-sighted."}
- {id: splinter, effect: injury, tone: mild, label: "Splinter", text: "You get a splinter the size of a pencil."}
- {id: black_eye, effect: injury, tone: mild, label: "Black eye", text: "Your own goggles snap back into your eye."}
- {id: broken_tooth, effect: injury, tone: nasty, label: "Broken tooth", text: "A tooth goes skittering away across the floor."}
- {id: burnt_hand, effect: injury, tone: nasty, label: "Burnt hand", text: "Something hot lays your palm open."}
- {id: restless_knees, effect: injury, tone: weird, label: "Restless knees", text: "Your knees start to bend in turn, whether you are walking or not."}
- {id: too_light, effect: injury, tone: weird, label: "Too light", text: "You now weigh about as much as a cat, and draughts are a problem."}

- {id: scorched_face, effect: injury, option: explodes, moves: [invent], tone: mild, label: "Scorched face", text: "It goes off with a pop and takes your eyebrows."}
- {id: bruised_all_over, effect: injury, option: explodes, moves: [invent], tone: nasty, label: "Bruised all over", text: "The explosion puts you through {prop}."}
- {id: ringing_ears, effect: injury, option: explodes, moves: [invent], tone: nasty, label: "Ringing ears", text: "It blows up, and the world becomes one long whistle."}
- {id: full_of_cogs, effect: injury, option: explodes, moves: [invent], tone: nasty, label: "Full of cogs", text: "It bursts, and you will be finding cogs in your arm for days."}
- {id: numb_fingers, effect: injury, option: explodes, moves: [invent], tone: weird, label: "Numb fingers", text: "It explodes inwards, and takes your fingertips along for a moment."}
- {id: slowly_singed, effect: injury, option: explodes, moves: [invent], tone: weird, label: "Slowly singed", text: "It explodes very slowly, and you still fail to get out of the way."}

- {id: concussion, effect: injury, option: rocks, tone: nasty, label: "Concussion", text: "You come round under a good deal of it, with your head ringing."}
- {id: mangled_leg, effect: injury, option: rocks, tone: nasty, label: "Mangled leg", text: "You live, with one leg much the worse for it."}

- {effect: lose_asset, tone: mild, text: "There is a crunch, and that is the end of {item}."}
- {effect: lose_asset, tone: mild, text: "You sit down hard on {item}, and it is ruined."}
- {effect: lose_asset, tone: nasty, text: "A stray spark finds {item}, and leaves only a stain."}
- {effect: lose_asset, tone: nasty, text: "You hear {item} go down a grating, bouncing for a long time."}
- {effect: lose_asset, tone: nasty, text: "{Prop} topples onto {item} and flattens it."}
- {effect: lose_asset, tone: weird, text: "Something happens to {item}, and now it is mostly jam."}
- {effect: lose_asset, tone: weird, text: "You watch {item} age a thousand years and blow away."}
- {effect: lose_asset, tone: mild, text: "{Bystander} tidies away {item}, into a furnace."}
- {effect: lose_asset, tone: weird, text: "A small hole opens in the air, takes {item} and closes with a burp."}

- {effect: lose_asset, option: depletes, moves: [invent], tone: mild, text: "You have to strip {item} for parts."}
- {effect: lose_asset, option: depletes, moves: [invent], tone: mild, text: "The job uses up {item}, down to the last scrap."}
- {effect: lose_asset, option: depletes, moves: [invent], tone: nasty, text: "The only fuel to hand is {item}, so in it goes."}
- {effect: lose_asset, option: depletes, moves: [invent], tone: weird, text: "It eats {item} while your back is turned."}
- {effect: lose_asset, option: depletes, moves: [invent], tone: mild, text: "You have to build {item} into the works, and it will not come out again."}

- {effect: lose_asset, option: notes, tone: mild, text: "You need kindling, and there go {item}."}
- {effect: lose_asset, option: notes, tone: mild, text: "A spilt flask turns {item} to porridge."}
- {effect: lose_asset, option: notes, tone: nasty, text: "The fire is small, but it gets {item}."}
- {effect: lose_asset, option: notes, tone: weird, text: "The ink gets up and walks off {item}."}

- {id: known_as_doctor_whoops, effect: reputation, tone: mild, label: "Known as Doctor Whoops", text: "{Crowd} have a nickname for you already, and it will stick."}
- {id: that_song, effect: reputation, tone: mild, label: "That song", text: "Somebody makes up a song about it, with actions."}
- {id: uninsurable, effect: reputation, tone: mild, label: "Uninsurable", text: "Your insurer hears of it within the hour."}
- {id: front_page_disgrace, effect: reputation, tone: nasty, label: "Front-page disgrace", text: "The pictures will be on every front page tomorrow."}
- {id: disowned_by_the_university, effect: reputation, tone: nasty, label: "Disowned by the university", text: "Your old university rings to ask for its degree back."}
- {id: petitioned_against, effect: reputation, tone: nasty, label: "Petitioned against", text: "{Bystander} starts a petition, and there is a queue to sign."}
- {id: unit_of_disaster, effect: reputation, tone: weird, label: "A unit of disaster", text: "A new unit of disaster is named after you."}
- {id: local_bogeyman, effect: reputation, tone: weird, label: "A local bogeyman", text: "Parents begin using your name to get children to bed."}
- {id: no_credit, effect: reputation, tone: mild, label: "No credit", text: "Your supplier hears, and it will be cash only from now on."}
- {id: shunned_by_the_society, effect: reputation, tone: nasty, label: "Shunned by the Society", text: "The Royal Society turns your portrait to the wall."}
- {id: an_unwanted_cult, effect: reputation, tone: weird, label: "An unwanted cult", text: "A small cult forms around your mistake, and follows you with bells."}

- {effect: feeling, tone: mild, text: "Nobody says well done, and it stings more than it should."}
- {effect: feeling, tone: mild, text: "You catch your reflection in something shiny, and it looks very tired."}
- {effect: feeling, tone: mild, text: "It is just how your old tutor said you would end up."}
- {effect: feeling, tone: mild, text: "There is nobody here who would understand how clever that was."}
- {effect: feeling, tone: mild, text: "Your hands take a long time to stop trembling."}
- {effect: feeling, tone: nasty, text: "{Bystander} gives you a look that you will be seeing at three in the morning."}
- {effect: feeling, tone: nasty, text: "It comes to you that you have missed somebody’s birthday for this."}
- {effect: feeling, tone: nasty, text: "For a moment you can see just how this would look beside {grounding}."}
- {effect: feeling, tone: nasty, text: "An old mistake comes back to you in full colour."}
- {effect: feeling, tone: nasty, text: "A voice very like your father’s asks if this is a proper job."}
- {effect: feeling, tone: weird, text: "You are hit by a wave of somebody else’s homesickness."}
- {effect: feeling, tone: weird, text: "For one second you grasp the true size of the universe."}
- {effect: feeling, tone: weird, text: "Something in the fumes smells exactly like your first day at school."}
- {effect: feeling, tone: mild, text: "You turn to share the moment with someone who left years ago."}
- {effect: feeling, tone: mild, text: "A child points at you, and is told that it is rude to stare at the unfortunate."}
- {effect: feeling, tone: nasty, text: "It occurs to you that {rival} would have done it better."}
- {effect: feeling, tone: weird, text: "You get a clear flash of tomorrow morning, and you do not look well in it."}

- {effect: feeling, option: awkward, moves: [befriend], tone: mild, text: "You go for a handshake, {other} goes for a hug, and it lasts for ever."}
- {effect: feeling, option: awkward, moves: [befriend], tone: mild, text: "You say goodbye, and then you both set off the same way."}
- {effect: feeling, option: awkward, moves: [befriend], tone: nasty, text: "You have called {other} “Mum”, and everyone heard."}
- {effect: feeling, option: awkward, moves: [befriend], tone: weird, text: "It dawns on you that you have been addressing the wrong end."}

- {effect: feeling, option: nice, moves: [stunt], tone: mild, text: "{Crowd} say that it was a really good try."}
- {effect: feeling, option: nice, moves: [stunt], tone: mild, text: "{Bystander} brings you a blanket and asks if there is someone to ring."}
- {effect: feeling, option: nice, moves: [stunt], tone: nasty, text: "Somebody starts a slow, kind clap, and everyone joins in."}
- {effect: feeling, option: nice, moves: [stunt], tone: weird, text: "A card is already going round for people to sign."}

- {effect: hurt_other, tone: mild, text: "A flying bolt catches {other} on the ear."}
- {effect: hurt_other, tone: mild, text: "{Other} is standing just where you said not to, and gets scalded."}
- {effect: hurt_other, tone: mild, text: "Something heavy rolls over the foot of {other}."}
- {effect: hurt_other, tone: nasty, text: "The recoil throws {other} into {prop}."}
- {effect: hurt_other, tone: nasty, text: "{Other} gets a lungful of the smoke and folds up."}
- {effect: hurt_other, tone: nasty, text: "A loose cable whips round and lays {other} flat."}
- {effect: hurt_other, tone: weird, text: "A stray beam leaves {other} eight inches tall and in some pain."}
- {effect: hurt_other, tone: weird, text: "{Other} is splashed, and comes out in painful stripes."}
- {effect: hurt_other, tone: nasty, text: "{Other} steps in to help at just the wrong moment, and is carried off groaning."}
- {effect: hurt_other, tone: weird, text: "{Other} is flung up to the ceiling and takes some scraping down."}

- {id: caretaker, effect: enemy, tone: mild, label: "the caretaker", text: "The caretaker, who will have to clear this up, swears to make you pay."}
- {id: magistrate, effect: enemy, tone: mild, label: "the magistrate", text: "You have ruined the hat of a passing magistrate, who never forgets a hat."}
- {id: retired_wrestler, effect: enemy, tone: nasty, label: "the retired wrestler", text: "A retired wrestler had money on the other side, and asks for your name."}
- {id: loss_adjuster, effect: enemy, tone: nasty, label: "the loss adjuster", text: "A loss adjuster looks at the damage and takes it personally."}
- {id: arms_dealer, effect: enemy, tone: nasty, label: "the arms dealer", text: "An arms dealer’s lunch is under the wreckage, and she wants blood."}
- {id: crow, effect: enemy, tone: weird, label: "the crow", text: "A crow has seen what you did, and will devote its life to revenge."}
- {id: thing_in_the_pipes, effect: enemy, tone: weird, label: "the thing in the pipes", text: "You have woken something in the pipes, and it knows whose fault that is."}
- {id: beekeeper, effect: enemy, tone: mild, label: "the beekeeper", text: "A beekeeper is covered in the fallout, and so are her bees."}
- {id: landlord, effect: enemy, tone: nasty, label: "the landlord", text: "The landlord of {place} sees the damage, and goes to load something."}

- {effect: madness, moves: [invent], tone: nasty, text: "You look into the works, and the works look back."}
- {effect: madness, moves: [invent], tone: weird, text: "It whispers a number to you that ought not to exist."}
- {effect: madness, moves: [invent], tone: weird, text: "The noise it makes goes in at your ear and starts moving the furniture."}
- {effect: madness, moves: [invent], tone: weird, text: "It shows you the back of your own head, from the inside."}

- {id: wanted_by_the_fire_brigade, effect: lasting, option: drastic, tone: nasty, label: "Wanted by the fire brigade", text: "You go all the way for it, and the blaze is seen from three counties."}
- {id: struck_off, effect: lasting, option: drastic, tone: nasty, label: "Struck off", text: "You break the one law that your profession cares about, in front of witnesses."}
- {id: one_cold_hand, effect: lasting, option: drastic, tone: nasty, label: "One cold hand", text: "It needs a living part, so you give it the warmth of your left hand, for good."}
- {id: ruinous_debts, effect: lasting, option: drastic, tone: nasty, label: "Ruinous debts", text: "You sign away everything you own to push it one step further."}
- {id: missing_year, effect: lasting, option: drastic, tone: nasty, label: "A missing year", text: "To make room for the idea, you burn a year out of your memory."}
- {id: no_reflection, effect: lasting, option: drastic, tone: nasty, label: "No reflection", text: "You use yourself as the final component, and mirrors will not have you back."}
- {id: blamed_for_the_blackout, effect: lasting, option: drastic, tone: nasty, label: "Blamed for the blackout", text: "You take every watt in the district for it, and the district knows."}

- {id: deaf_left_ear, effect: lasting, option: disadvantage, tone: nasty, label: "A deaf left ear", text: "{Other} has a surprise ready, and your left ear will never work again."}
- {id: magnetised, effect: lasting, option: disadvantage, tone: nasty, label: "Magnetised", text: "{Other} arranges matters so that cutlery will follow you for life."}
- {id: permanent_twitch, effect: lasting, option: disadvantage, tone: nasty, label: "A permanent twitch", text: "A jolt, courtesy of {other}, leaves you with a wink that you cannot stop."}
