# You hurt the foe, who fights on.
blow:
  - {text: "Your attack lands hard, and {npc} staggers but stays in the fight."}
  - {text: "{Npc} reels back into {thing}, hurt, and comes off it angrier."}
  - {text: "Your blow gets through and hurts, and {npc} starts taking you seriously."}
  - {text: "You catch {npc} square on, and they are slower when they come at you again.", they: true}
  - {text: "You knock {npc} down, but not for long enough to end the fight."}
  - {text: "Your blow cracks something, but {npc} fights on."}
  - {text: "You drive {npc} back as far as {cover}, where they steady themselves, damaged and dangerous.", they: true}
  - {text: "{Npc} takes the worst of that exchange and circles round, favouring one side."}
  - {text: "You land a solid hit, and {npc} is hurt but still fighting."}
  - {text: "Your hit sends {npc} lurching towards {hazard}, hurt but still in the fight."}
  - {text: "You wound {npc}, who seems keen to return the favour."}
  - {text: "{Npc} is a moment late to dodge and pays for it, but holds their ground.", they: true}
  - {text: "Your hit spins {npc} right round, hurt, and still facing you at the end of it."}
  - {text: "You do {npc} some damage that the company plan will not cover, and they keep coming.", they: true, staffed: true}
  - {text: "{Npc} goes over with a splash and comes up streaming, hurt and far from finished.", places: [water]}
  - {text: "Your hit sends {npc} skidding through the grit, and they drag themselves back for more.", they: true, places: [cave, waste]}

# The foe is out of the fight.
felled:
  - {text: "{Npc} goes down beside {thing} and takes no further part."}
  - {text: "That is more than {npc} can take, and the fight is over."}
  - {text: "{Npc} sways, tries one last lunge, and folds up halfway through it."}
  - {text: "You finish it, and {npc} ends in a heap at the foot of {cover}."}
  - {text: "{Npc} hits the ground, and stays there."}
  - {text: "Badly hurt, {npc} drags themselves off through {way} and does not come back.", they: true}
  - {text: "Your attack lands clean, and all at once {npc} is no threat to anyone."}
  - {text: "Your attack sends {npc} crashing into {thing}, and out of the fight."}
  - {text: "It ends quickly, with you upright and {npc} flat on the ground."}
  - {text: "{Npc} topples by stages, like a badly stacked load, and lies there."}
  - {text: "The last hit drops {npc} just short of {hazard}, beaten and lucky."}
  - {text: "You knock {npc} down, and there is no getting up from it."}
  - {text: "{Npc} goes down, and somewhere a payroll system stops their wages to the second.", they: true, staffed: true}
  - {text: "{Npc} slumps under a sign that counts the days since the last accident.", places: [works, lab, transit], staffed: true}
  - {text: "{Npc} goes down in a sheet of spray and washes up against {cover}, finished.", places: [water]}
  - {text: "{Npc} drops, and a small cloud of dust marks the end of the fight.", places: [cave, waste]}

# The foe is knocked out.
knockout:
  - {text: "You find just the right spot, and {npc} goes out like a lamp."}
  - {text: "{Npc} stays upright for a moment out of habit, then keels over senseless."}
  - {text: "One clean hit, and {npc} is lying behind {cover}, dead to the world."}
  - {text: "{Npc} meets {thing} with a hollow bonk, and is out cold."}
  - {text: "{Npc} is halfway through a move when everything stops, and down they go.", they: true}
  - {text: "You put {npc} out cold, and they settle quite peacefully where they fall.", they: true}
  - {text: "{Npc} turns one slow circle and drops, out for the next hour at least."}
  - {text: "You knock {npc} senseless before there is time for a shout."}
  - {text: "{Npc} sags against {cover} and slides down it, senseless, with a long squeak."}
  - {text: "You knock {npc} out so neatly that it hardly makes a sound."}
  - {text: "{Npc} goes limp a safe step from {hazard}, and will come round with questions."}
  - {text: "The lights go out for {npc}, who ends up sprawled across {thing}."}
  - {text: "You knock {npc} out, into the first proper rest since joining the company.", staffed: true}
  - {text: "{Npc} is out cold, which will go down as an unapproved break.", staffed: true}
  - {text: "{Npc} flops senseless into a puddle, luckily the right way up.", places: [water]}
  - {text: "{Npc} drops among the stones and lies as still as any of them.", they: true, places: [cave, waste]}

# The foe injures you.
hit_back:
  - {text: "{Npc} catches you hard in the side, and something there gives."}
  - {text: "You are open for half a second, and {npc} uses it to hurt you badly."}
  - {text: "{Npc} slams you into {thing}, and the pain arrives a moment later."}
  - {text: "A blow from {npc} comes out of nowhere and turns the world white."}
  - {text: "{Npc} gets one in, low and nasty, and it is going to slow you down."}
  - {text: "You see the first strike from {npc} coming, but it is the second that hurts."}
  - {text: "{Npc} drives you back against {cover} and leaves you with a deep, hot gash."}
  - {text: "{Npc} knocks you flat, and not all of you wants to get up again."}
  - {text: "Dodging {hazard} takes you straight into {npc}, who makes it hurt."}
  - {text: "{Npc} hits a great deal harder than they look, and you have the wound to prove it.", they: true}
  - {text: "In the tangle, {npc} wrenches part of you in a way it does not go."}
  - {text: "{Npc} applies what the handbook calls reasonable force, and you hear it crack.", staffed: true}
  - {text: "{Npc} hammers you down into the wet, and you come up hurt and coughing.", places: [water]}
  - {text: "{Npc} sends you sprawling over sharp stones, and you find every one.", places: [cave, waste]}

# The foe turns on you after being distracted.
retaliate:
  - {text: "The spell breaks, and {npc} comes for you with time to make up."}
  - {text: "Then the joke wears off, and {npc} turns on you."}
  - {text: "Everyone now knows exactly where you are, and {npc} comes for you."}
  - {text: "{Npc} works out what the show was for, and turns on the performer."}
  - {text: "{Npc} is giving you their full attention now, and closing fast.", they: true}
  - {text: "{Npc} looks at {way}, looks back at you, and charges."}
  - {text: "Your time runs out, and {npc} rounds {cover} to make you pay for it."}
  - {text: "{Npc} does not care to be made a fool of, and goes straight for you."}

# The obstacle is forced out of your way.
shoved:
  - {text: "You force {obstacle} aside, and the way on is clear."}
  - {text: "Brute force settles it, and {obstacle} is no longer between you and anything."}
  - {text: "One great heave makes a gap, and you are through it at once."}
  - {text: "You heave {obstacle} out of your way, on bad temper alone."}
  - {text: "You go through like a runaway ore cart, and do not slow down until {cover}."}
  - {text: "There is a crunch, a scrape, and a clear path where {obstacle} used to be a problem."}
  - {text: "You make room the hard way, and {way} lies open ahead."}
  - {text: "You keep up the pressure until {obstacle} gives, and then you are past."}
  - {text: "It is not polite, but it gets {obstacle} out of your road."}
  - {text: "{Obstacle} goes staggering into {thing}, and you are past before they untangle themselves.", they: true, obstacles: [person]}
  - {text: "You send {obstacle} tumbling behind {cover}, well out of your way.", obstacles: [person]}
  - {text: "You shove {obstacle} towards {hazard}, and get by during the scramble to keep clear of it.", obstacles: [person]}
  - {text: "You spin {obstacle} round to guard the wrong direction, and go by.", obstacles: [person]}
  - {text: "{Obstacle} shifts with a long groan, just far enough to let you by.", obstacles: [barrier]}
  - {text: "You batter at {obstacle} until there is a gap in roughly your shape.", obstacles: [barrier]}
  - {text: "You knock {obstacle} askew, and it keeps careful watch on nothing as you pass.", obstacles: [sensor]}
  - {text: "{Obstacle} ends up dangling from its own wires, and you go by underneath.", obstacles: [sensor]}
  - {text: "You smash a path through the worst of {obstacle} and take it before it closes.", obstacles: [hazard]}

# You tear a small valuable from the obstacle.
snatched:
  - {text: "You tear something small and bright from {obstacle}, and it looks worth keeping."}
  - {text: "In the struggle a bit of crystal comes loose, and it leaves with you."}
  - {text: "You come away from {obstacle} with a scrap of good metal that will sell in the tunnels."}
  - {text: "Something glints, you snatch it, and {obstacle} is a little poorer."}
  - {text: "A small valuable goes skittering towards {thing}, and you get to it first."}
  - {text: "You rip a trinket off {obstacle}, which is a start on your back pay."}
  - {text: "You snatch a sliver of crystal from {obstacle}.", obstacles: [person]}
  - {text: "You tear a small charm from {obstacle}, who will miss it later.", obstacles: [person]}
  - {text: "You wrench the focusing crystal out of {obstacle}, still warm from use.", obstacles: [sensor]}
  - {text: "A chip of something precious breaks off {obstacle}, and you pocket it.", obstacles: [barrier, hazard]}

# You come through the scuffle untouched.
unhurt:
  - {text: "You come out of it without a mark, which is more than {thing} can say."}
  - {text: "Everything that comes your way misses, some of it by very little."}
  - {text: "You keep {cover} between yourself and the worst of it."}
  - {text: "When it is over you check, and all of you is still there."}
  - {text: "You are in and out again before anything can touch you."}
  - {text: "Something whistles past, near enough to feel, and that is the nearest it gets."}
  - {text: "{Npc} strikes back at where you were, and you are not there."}
  - {text: "You stay clear of the blows, and of {hazard} too, and end up untouched."}
  - {text: "The only thing that lands on you is a little dust."}
  - {text: "{Npc} tries hard to hurt you, and has nothing to show for it."}
  - {text: "You get through it unhurt, which saves everybody a form.", staffed: true}
  - {text: "You come out of it soaked through, but without so much as a bruise.", places: [water]}

# You are hurt, and alive.
survived:
  - {text: "It hurts badly, but it is the kind of hurt that you live through."}
  - {text: "The world goes grey at the edges, and then the colour comes back."}
  - {text: "You haul yourself up against {cover}, damaged but still in business."}
  - {text: "An inch to one side and that would have been the end of you."}
  - {text: "Everything still works, though some of it now works under protest."}
  - {text: "You take one breath, then another, and they keep on coming."}
  - {text: "That will leave a scar, and you will be around to show it."}
  - {text: "For a moment you see double, and then it clears: you will live."}
  - {text: "You are down, then halfway up, then somehow moving again."}
  - {text: "MegaCorp has been trying to wear you out for years, and has not managed it today."}
  - {text: "The pain settles in for a long stay, but you are alive to host it."}
  - {text: "You steady yourself, find {way} again, and stay on the right side of dead."}
  - {text: "You are hurt but upright, which by company standards is fit for work.", staffed: true}
  - {text: "Cold water slaps you back to your senses, sore and alive.", places: [water]}

# You should be dead, and sheer will says otherwise.
cheated_death:
  - {text: "That should have killed you, and for a second it does, but it does not stick."}
  - {text: "Everything goes dark and quiet, and then you drag in one furious breath."}
  - {text: "You lie beside {thing} like a dropped sack, and then, against all sense, you get up."}
  - {text: "Death has the papers ready, but you have walked out on worse contracts."}
  - {text: "Something in you that MegaCorp never managed to break holds on, and you live."}
  - {text: "Your heart misses three beats, then comes back and does them all at once."}
  - {text: "Far off, you seem to hear the tunnels banging on their pipes, and the noise hauls you back."}
  - {text: "By rights it ends here, next to {cover}, but there is still work to do and you rise."}

# You die, spectacularly.
death:
  - {text: "You meet your end at {hazard} and take {thing} with you, and the flash is seen from orbit."}
  - {text: "You die on your way forward, and half the place comes down to mark the spot."}
  - {text: "You die sending {thing} clean through {cover}, and MegaCorp is still finding pieces of both a year later."}
  - {text: "The blow that kills you sets off something buried, and the fireball has your outline for a full second."}
  - {text: "You die in a blast so large that it gets its own line in MegaCorp’s annual report."}
  - {text: "You fall, the ground cracks from {cover} to {hazard}, and the planet itself takes you back."}
  - {text: "You stay upright long after you are dead, and nothing dares come near until sunset."}
  - {text: "You die as every machine in the place tears itself apart, the longest stoppage the union ever won.", places: [works, transit, lab]}
  - {text: "You die in a column of water a hundred feet high, and it rains on the wasteland for the first time in years.", places: [water]}
  - {text: "You die with a crash that trips every breaker, and the whole workforce gets its first minute of silence.", staffed: true}

# You are taken alive.
captured:
  - {text: "Everything goes dark, and you wake in a MegaCorp crate with air holes and a barcode."}
  - {text: "You get as far as {way} before the net comes down, and MegaCorp has you alive."}
  - {text: "A recovery drone finds you slumped by {cover}, tags you as lost property, and carries you off."}
  - {text: "You come round in a cell, alive, with a bill for the cell already pushed under the door."}
  - {text: "Guards close in from all sides and drag you off, arguing over who gets the bonus.", staffed: true}

# The mercenary withdraws, meaning to return.
merc_retreat:
  - {text: "{Npc} backs out through {way}, taking a long look at you to keep for later."}
  - {text: "Smoke bursts from behind {cover}, and when it thins {npc} is gone, for now."}
  - {text: "{Npc} weighs the fee against the damage, and leaves to ask for a bigger fee."}
  - {text: "{Npc} breaks off and limps away, in the manner of someone who knows where to find you."}
  - {text: "A recovery line drops from nowhere and whisks {npc} off to be patched up for next time."}
  - {text: "{Npc} scratches a tally mark on {thing}, leaves room for another, and withdraws."}
  - {text: "This round is yours, and {npc} slips away to start planning the next."}
  - {text: "The fight is over, but the contract is not, and {npc} retreats with it still open."}
  - {text: "Somehow {hazard} ends up between you, and {npc} is gone before you can get round, until next time."}
  - {text: "A hired drone hauls {npc} out of reach, leaving a card that says “Back soon”."}

# The mercenary is done for good.
merc_finished:
  - {text: "{Npc} has no tricks left, and goes down beside {thing} for the last time."}
  - {text: "What is left of the contract blows away towards {hazard}, and {npc} will never collect on it."}
  - {text: "{Npc} reaches for one more trick, finds the bag empty, and is finished for good."}
  - {text: "That is the end of {npc}, and of a long and horrible career."}
  - {text: "Somewhere a MegaCorp computer marks {npc} as a loss and closes the account."}
  - {text: "{Npc} lies among the wreckage of all that expensive kit, and will hunt nobody again."}
  - {text: "{Npc} is done for good, and tonight the tunnels can post one lookout fewer."}
  - {text: "{Npc} is beaten past mending, and no fee will ever bring them after you again.", they: true}

# You are injured by something that is not a person.
scraped:
  - {text: "{Obstacle} takes a piece out of you on the way."}
  - {text: "You tear yourself open on {thing}."}
  - {text: "The recoil is far worse than you bargained for, and one of your bones cracks."}
  - {text: "You pass much too near {hazard}, and it leaves its mark."}
  - {text: "Something with an edge catches you as you go, and it bites deep."}
  - {text: "You land against {cover} with a crunch that is partly you."}

# A mercenary whom the party has met before.
merc_returns:
  - {text: "You know that tread. {Npc} comes through {way}, still on the clock."}
  - {text: "{Npc} is sitting on {thing}, and has been expecting you for some time."}
  - {text: "A shadow comes loose from {cover}, and it is {npc} again."}
  - {text: "“Did you think I’d been paid off?” says {npc}, from much too close."}
  - {text: "{Npc} steps round {hazard} without looking at it, and picks up where the two of you left off."}
  - {text: "There is a tally mark on {cover}, fresh, and beside it stands {npc}."}
  - {text: "“Same faces,” says {npc}, blocking {way}. “Higher fee.”"}
  - {text: "The contract is still open, and {npc} has come to close it."}
  - {text: "Somebody has guessed your route exactly, and that somebody is {npc}."}

# {culprit} broke their stunts, which are {lost}.
merc_remembers:
  - {text: "{Npc} has had to do without {lost}, and has not forgotten {culprit}."}
  - {text: "“You cost me {lost}, {culprit},” says {npc}. “I kept the receipt.”"}
  - {text: "There is a gap in their kit where {lost} used to be, and they have eyes only for {culprit}."}
  - {text: "They have come without {lost}, and with a grudge that has {culprit} written on it."}

# A stunt that the party has seen before. What it does is told by the next line.
stunt_again:
  - {text: "{Npc} falls back on “{stunt}”, and knowing it is no help."}
  - {text: "You spot the tell for “{stunt}” a moment too late."}
  - {text: "It is “{stunt}” again, and {npc} has been practising."}
  - {text: "{Npc} sees no reason to retire “{stunt}” while it keeps working."}
  - {text: "{Npc} comes at “{stunt}” from a new angle."}

# You hurt the foe and get them out of the way, both at once.
battered_aside:
  - {text: "Your blow lands, and {npc} travels with it as far as {cover}."}
  - {text: "{Npc} goes into {thing}, hurt, and is in no hurry to come back out."}
  - {text: "You barge straight through {npc}, who is left hurt and out of your way."}
  - {text: "One hit doubles {npc} up, and a shove does the rest."}
  - {text: "{Npc} ends up well off to one side, winded and counting ribs."}
  - {text: "You leave {npc} nursing a bad knock, a long way from anything worth guarding."}
  - {text: "It hurts {npc} a good deal, and it clears the path to {way}."}
  - {text: "{Npc} skids to a stop just short of {hazard}, dented, and by then you are past."}

# The foe is dealt with, and injures you all the same.
parting_blow:
  - {text: "Even so, {npc} got one blow in first, and you are only now feeling it."}
  - {text: "Somewhere in that, {npc} opened a long gash in your side."}
  - {text: "A last wild swing from {npc} catches you as you go by."}
  - {text: "You are three steps on before you find out how hard you were hit."}
  - {text: "The scuffle took you into {thing} on the way, and something has cracked."}
  - {text: "You come off best, but you are bleeding."}
  - {text: "On the way, {npc} lands a blow that cracks a rib."}

# A hostile foe is still in the way.
standoff:
  - {text: "{Npc} circles, keeping between you and {way}."}
  - {text: "{Npc} is getting ready to come at you, with {hazard} only a step behind."}
  - {text: "{Npc} is still after you, with only {thing} in between."}
  - {text: "{Npc} waits for your next move, breathing hard."}
  - {text: "It is two long strides to {cover}, and {npc} has counted too."}
  - {text: "{Npc} feints once, to see which way you jump."}
  - {text: "{Npc} is still in your way, but off balance for a second."}
  - {text: "{Npc} closes in, and the room to move is shrinking."}
  - {text: "Nothing is settled, and {npc} is edging you towards {hazard}."}
  - {text: "{Npc} risks a glance at {way}, perhaps hoping for help."}
  - {text: "{Npc} has stopped underrating you, which is a pity."}
  - {text: "{Npc} still faces you, and a loose bit of {thing} has rolled within your reach."}
  - {text: "{Npc} has not finished with you, and says so without a word."}
  - {text: "You could still reach {way}, if {npc} were looking anywhere else."}

# All that an attack achieves is that you are not hurt.
inconclusive:
  - {text: "Your attack does no damage, but you get back out of reach unhurt."}
  - {text: "You go in, think better of it, and break off without a scratch on either side."}
  - {text: "It is all you can do to keep from being hurt, and the attack comes to nothing more."}
  - {text: "You trade swings with {npc}, and not one of them lands.", they: true}
  - {text: "{Npc} blocks your attack, you duck the reply, and nobody is hurt."}
  - {text: "The scuffle takes you and {npc} twice round {thing}, and leaves you both unhurt."}
  - {text: "{Npc} fends you off, and you dodge behind {cover} before the answer can land."}
  - {text: "You and {npc} grapple, break apart, and are both as whole as before."}
