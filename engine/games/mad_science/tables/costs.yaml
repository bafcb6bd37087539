# Costs and disasters, by typed effect. See `Cost` in content.py.
- {effect: danger, tone: mild, text: "It all takes far longer than it should."}
- {effect: danger, tone: mild, text: "{Bystander} writes something down and hurries off."}
- {effect: danger, tone: mild, text: "A small red light comes on that was not on before."}
- {effect: danger, tone: mild, text: "The smell carries, and heads turn all over {place}."}
- {effect: danger, tone: mild, text: "You leave a trail of oily footprints that anyone could follow."}
- {effect: danger, tone: nasty, text: "A crack runs up the wall and keeps going."}
- {effect: danger, tone: nasty, text: "The noise tells {rival} exactly how far you have got."}
- {effect: danger, tone: nasty, text: "Somewhere below, a pump stops that ought not to."}
- {effect: danger, tone: nasty, text: "Sparks get into {prop}, which starts to smoulder."}
- {effect: danger, tone: nasty, text: "Shutters begin to come down across {place}."}
- {effect: danger, tone: nasty, text: "While you are busy, {rival} finds a short cut."}
- {effect: danger, tone: weird, text: "Every compass in {place} swings round to point at you."}
- {effect: danger, tone: weird, text: "The shadows all move a foot to the left, and people notice."}
- {effect: danger, tone: weird, text: "It starts to snow indoors, only over you."}
- {effect: danger, tone: weird, text: "Your voice comes out of every tap in {place}."}
- {effect: danger, tone: weird, text: "The last ten minutes happen twice, and the second time you are not there to use them."}

- {effect: danger, option: haywire, moves: [invent], tone: mild, text: "It shoots off along the floor, sounding a horn."}
- {effect: danger, option: haywire, moves: [invent], tone: nasty, text: "It starts taking {place} apart for spares."}
- {effect: danger, option: haywire, moves: [invent], tone: nasty, text: "It fires in all directions, and hits everything but the problem."}
- {effect: danger, option: haywire, moves: [invent], tone: weird, text: "It builds a smaller copy of itself, which builds another."}
- {effect: danger, option: haywire, moves: [invent], tone: weird, text: "It climbs {prop} and declares independence."}

- {effect: danger, option: exposed, moves: [sabotage], tone: mild, text: "{Bystander} sees the whole thing, and can spell your name."}
- {effect: danger, option: exposed, moves: [sabotage], tone: mild, text: "You straighten up to find {crowd} watching in silence."}
- {effect: danger, option: exposed, moves: [sabotage], tone: nasty, text: "A flashbulb catches you at the guiltiest possible moment."}
- {effect: danger, option: exposed, moves: [sabotage], tone: nasty, text: "Within a minute {rival} has been told who did it."}
- {effect: danger, option: exposed, moves: [sabotage], tone: weird, text: "The blast leaves your exact outline on the wall."}

- {effect: danger, option: upstaged, moves: [stunt], tone: mild, text: "One of the other side does the same thing easily, holding a cup of tea."}
- {effect: danger, option: upstaged, moves: [stunt], tone: nasty, text: "From the floor you see {rival} do it in the distance, with a twirl."}
- {effect: danger, option: upstaged, moves: [stunt], tone: nasty, text: "A henchman steps over you and makes it look simple."}
- {effect: danger, option: upstaged, moves: [stunt], tone: weird, text: "The opposition’s dog manages it first go, and runs on ahead."}

- {effect: injury, tone: mild, label: "Twisted ankle", text: "Your ankle turns over with a noise like celery."}
- {effect: injury, tone: mild, label: "Skinned knees", text: "You leave the skin of both knees behind."}
- {effect: injury, tone: mild, label: "Sprained thumb", text: "Your thumb bends a way that it has never tried before."}
- {effect: injury, tone: mild, label: "Bitten tongue", text: "You bite your tongue, hard."}
- {effect: injury, tone: mild, label: "Lump on the head", text: "A lump comes up on your forehead like a hen’s egg."}
- {effect: injury, tone: mild, label: "Bad back", text: "Something twangs in the small of your back."}
- {effect: injury, tone: mild, label: "Dead arm", text: "Your elbow finds the only sharp corner in {place}."}
- {effect: injury, tone: mild, label: "Nosebleed", text: "Your nose takes the worst of it, and starts to drip."}
- {effect: injury, tone: mild, label: "Cricked neck", text: "Your neck sticks, looking slightly to the left."}
- {effect: injury, tone: mild, label: "Stubbed toe", text: "One toe is going to be black by evening."}
- {effect: injury, tone: nasty, label: "Cracked ribs", text: "Two ribs go, and you hear both."}
- {effect: injury, tone: nasty, label: "Dislocated shoulder", text: "Your shoulder comes out and stays out."}
- {effect: injury, tone: nasty, label: "Double vision", text: "You hit your head, and now there are two of everything."}
- {effect: injury, tone: nasty, label: "Broken wrist", text: "Your wrist swells up like a bun."}
- {effect: injury, tone: nasty, label: "Crushed foot", text: "{Prop} comes down on your foot."}
- {effect: injury, tone: nasty, label: "Wrecked knee", text: "Your knee folds the wrong way."}
- {effect: injury, tone: weird, label: "Invisible hand", text: "Your left hand turns transparent, and is hard to aim."}
- {effect: injury, tone: weird, label: "Feathers", text: "You break out in small, itchy feathers."}
- {effect: injury, tone: weird, label: "Bendy bones", text: "Your bones go soft, like liquorice."}
- {effect: injury, tone: weird, label: "Electric hiccups", text: "You get hiccups, and each one gives off a spark."}
- {effect: injury, tone: weird, label: "Late ears", text: "Your hearing starts to arrive two seconds late."}
- {effect: injury, tone: weird, label: "Odd legs", text: "One leg is now three inches longer than the other."}
- {effect: injury, tone: weird, label: "A spare eye", text: "An extra eye opens on your neck, and it is short-sighted."}

- {effect: injury, option: explodes, moves: [invent], tone: mild, label: "Scorched face", text: "It goes off with a pop and takes your eyebrows."}
- {effect: injury, option: explodes, moves: [invent], tone: nasty, label: "Bruised all over", text: "The explosion puts you through {prop}."}
- {effect: injury, option: explodes, moves: [invent], tone: nasty, label: "Ringing ears", text: "It blows up, and the world becomes one long whistle."}
- {effect: injury, option: explodes, moves: [invent], tone: nasty, label: "Full of cogs", text: "It bursts, and you will be finding cogs in your arm for days."}
- {effect: injury, option: explodes, moves: [invent], tone: weird, label: "Numb fingers", text: "It explodes inwards, and takes your fingertips along for a moment."}

- {effect: injury, option: rocks, tone: nasty, label: "Concussion", text: "You come round under a good deal of it, with your head ringing."}
- {effect: injury, option: rocks, tone: nasty, label: "Mangled leg", text: "You live, with one leg much the worse for it."}

- {effect: lose_asset, tone: mild, text: "There is a crunch, and that was {item}."}
- {effect: lose_asset, tone: mild, text: "You sit down hard on {item}."}
- {effect: lose_asset, tone: nasty, text: "A stray spark finds {item}, and leaves a stain."}
- {effect: lose_asset, tone: nasty, text: "You hear {item} go down a grating, bouncing for a long time."}
- {effect: lose_asset, tone: nasty, text: "{Prop} topples squarely onto {item}."}
- {effect: lose_asset, tone: weird, text: "Something happens to {item}, and now it is mostly jam."}
- {effect: lose_asset, tone: weird, text: "You watch {item} age a thousand years and blow away."}

- {effect: lose_asset, option: depletes, moves: [invent], tone: mild, text: "You have to strip {item} for parts."}
- {effect: lose_asset, option: depletes, moves: [invent], tone: mild, text: "The job uses up {item}, down to the last scrap."}
- {effect: lose_asset, option: depletes, moves: [invent], tone: nasty, text: "The only fuel to hand is {item}, so in it goes."}
- {effect: lose_asset, option: depletes, moves: [invent], tone: weird, text: "It eats {item} while your back is turned."}

- {effect: lose_asset, option: notes, tone: mild, text: "You need kindling, and there go {item}."}
- {effect: lose_asset, option: notes, tone: mild, text: "A spilt flask turns {item} to porridge."}
- {effect: lose_asset, option: notes, tone: nasty, text: "The fire is small, but it gets {item}."}
- {effect: lose_asset, option: notes, tone: weird, text: "The ink gets up and walks off {item}."}

- {effect: reputation, tone: mild, label: "Known as Doctor Whoops", text: "{Crowd} have a nickname for you already, and it will stick."}
- {effect: reputation, tone: mild, label: "That song", text: "Somebody makes up a song about it, with actions."}
- {effect: reputation, tone: mild, label: "Uninsurable", text: "Your insurer hears of it within the hour."}
- {effect: reputation, tone: nasty, label: "Front-page disgrace", text: "The pictures will be on every front page tomorrow."}
- {effect: reputation, tone: nasty, label: "Disowned by the university", text: "Your old university rings to ask for its degree back."}
- {effect: reputation, tone: nasty, label: "Petitioned against", text: "{Bystander} starts a petition, and there is a queue to sign."}
- {effect: reputation, tone: weird, label: "A unit of disaster", text: "A new unit of disaster is named after you."}
- {effect: reputation, tone: weird, label: "A local bogeyman", text: "Parents begin using your name to get children to bed."}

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

- {effect: enemy, tone: mild, label: "the caretaker", text: "The caretaker, who will have to clear this up, swears to make you pay."}
- {effect: enemy, tone: mild, label: "the magistrate", text: "You have ruined the hat of a passing magistrate, who never forgets a hat."}
- {effect: enemy, tone: nasty, label: "the retired wrestler", text: "A retired wrestler had money on the other side, and asks for your name."}
- {effect: enemy, tone: nasty, label: "the loss adjuster", text: "A loss adjuster looks at the damage and takes it personally."}
- {effect: enemy, tone: nasty, label: "the arms dealer", text: "An arms dealer’s lunch is under the wreckage, and she wants blood."}
- {effect: enemy, tone: weird, label: "the crow", text: "A crow has seen what you did, and will devote its life to revenge."}
- {effect: enemy, tone: weird, label: "the thing in the pipes", text: "You have woken something in the pipes, and it knows whose fault that is."}

- {effect: madness, moves: [invent], tone: nasty, text: "You look into the works, and the works look back."}
- {effect: madness, moves: [invent], tone: weird, text: "It whispers a number to you that ought not to exist."}
- {effect: madness, moves: [invent], tone: weird, text: "The noise it makes goes in at your ear and starts moving the furniture."}
