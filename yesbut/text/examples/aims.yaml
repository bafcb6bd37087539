# What a roll is for. Whatever is in the way is written as the obstacle, and what the job is about as the prize.

past: |
  I sneak past the obstacle
  I sneak past
  I slip by while nobody is looking
  I creep round behind him and carry on
  I get past
  I run for it
  I make a dash for it
  I charge straight through
  I push my way in
  I sneak in
  we go in
  I walk in as though I own the place
  I stroll through with a clipboard, looking busy
  I climb over
  I climb over the obstacle
  I jump across
  I crawl under the obstacle
  I squeeze through the gap
  I dive through before it shuts
  I swim across
  I swing over on my rope
  I dodge round the obstacle
  I time it and run
  I go through the obstacle
  I hide in a cart and let them wheel me inside
  I lie low until the obstacle has gone by
  I hide until it is safe to move on
  I blend in with the workers going in
  I disguise myself as a cleaner to get in
  I pretend to be an inspector
  I bluff my way through
  I tell the obstacle that we are expected
  I tell him he is wanted in the office
  I show the obstacle a forged pass
  I ask the obstacle to let us through
  I ask Pip to help us through
  I ask someone to help us get past
  I ask the worker to get us in
  I persuade her to look the other way
  I convince the obstacle to stand aside
  I talk the obstacle into joining the strike
  I bribe the obstacle
  I offer him money to let us by
  I threaten the obstacle
  I order the obstacle to get out of my way
  Let us in, please
  "Stand aside, or else."
  I give a speech to win the obstacle over
  I make friends with the obstacle
  I speak softly to it and offer it a biscuit
  I calm the obstacle down
  I scare it off
  I lure the obstacle away
  I distract the obstacle and slip by
  I throw a stone to draw him off
  I attack
  I attack the obstacle
  I hit the obstacle with my hammer
  I punch him
  I knock her out
  I tackle the obstacle
  I shoot it
  I tie the obstacle up
  I shove him out of the way
  I blast the obstacle with my mind
  I smash the obstacle
  I kick it down
  I force the obstacle open
  I wedge the obstacle open with a plank
  I pick the lock
  I hack the obstacle
  I rewire the obstacle
  I cut the power to the obstacle
  I switch it off
  I disable the obstacle
  I jam the mechanism
  I sabotage the obstacle
  I blow a hole in it
  I repair the obstacle
  I build a machine to get us past the obstacle
  I invent a spray that dissolves the obstacle
  I build a bridge to get across
  I brew something to put it to sleep
  I rig up a device to neutralise it
  I build a drill and bore my way through
  I build a heat ray and fire it
  I invent a gadget to get us through
  I invent an invisibility tonic so that we can slip by
  I mix some chemicals to melt a hole
  I mix up an explosive and blow a way in
  I rig a pulley to hoist us over
  I knock up a glider to carry us across
  I put together a decoy and walk on past
  I make spring boots and bound over
  I assemble a battering ram to break through
  I whip up a potion that lets us pass
  I study the obstacle to find its weak point
  I work out how the obstacle works
  I spread a rumour to discredit the obstacle
  I get past the obstacle to reach the prize
  I sneak inside to find the prize
  I fight my way out
  I escape
  we get out of here
  I take off my boot and throw it into the works, as that stopped it before
  I jam a spoon in the gears
  I keep still under the cart and wait until he has gone back to his newspaper
  I slide across the floor and duck under his arm
  I tip the barrels into the canal so that they all run off to fish them out
  I set off the sprinklers to empty the room
  I get Pip to send her rats to chew through the cable
  I ask Pip to drag the bench out of the way while I keep him busy
  I have Pip hold the lever down while I run across
  I open the bottle of smoke and we all creep through behind it
  I tie my rope to the rail and lower myself down the far side
  I light the boosters and go straight over the wall
  I stand in its path and let it run into me, so that it stops
  I lure it into the machine and slam the lid
  I feed the whole heap into the hopper and switch on
  I throw a sheet over it and sit on it
  I play the flute until it nods off
  I ride the trolley down the ramp and through the doors
  I climb into a laundry basket and have Pip wheel me by
  I turn the hose on it, full blast
  I swap the labels so that it goes after the wrong crate
  I cobble together a giant magnet out of the bedsprings and pull it off its hinges
  I hug it
  I put my arms round her and don't let go
  I read it a bedtime story and tell it that all is well
  I smash his control box with a saucepan
  I lay a trail of pepper to drive it back from the door
  I leave Pip on watch and climb down the outside of the tower alone
  I build a replacement from the scrap and hand that over as payment
  I make her a better one, so that she has no more to complain of
  sound the whistle, post coming through, and Pip does the official voice
  i dress Pip as an invalid so that it lets us by
  Pip drops the crates on him
  Pip heaves, I crank, all together
  wedge the spoon in the works and haul us clear
  i tie the kite to it and cut it loose
  psi on the crowd: RIOT. they turn on her
  i put a coin in it and turn it to look the other way
  i follow the smell of fresh air and lead everyone out
  I invent a machine that makes his whole argument pointless
  i lull it to sleep with a song
  i cover its eye with jam
  Pip keeps it busy while i get behind and pull its plug
  Pip draws him off and i duck under the barrier
  i rip out its wiring
  i climb on top and stuff a sock in its vent
  I turn the mangle into a catapult and fire it at him
  i rig the lights so that everyone sees what she has done
  I offer him a job on better terms if he gives this up
  tip the bucket over it and wait for the bang
  I skate over the frozen moat on two dinner plates
  I take a run-up and leap the gap with Pip on my back
  I snatch up a tray and surf down the stairs
  I fire my cannon at the engine
  I aim the catapult at the generator and let go
  I hurl the anvil at the control panel
  I suck the obstacle into a jar and cork it
  I swing from the chandelier, over their heads
  I drive the cart flat out at the barrier
  I dive off the bridge and swim under
  I bring the scaffolding down on the whole contraption

way: |
  I sneak off to [the canteen]
  I slip away to [the records office] without being seen
  I creep round to [the back entrance] instead
  I run to [the infirmary]
  I make a dash for [the lifts]
  I climb up to [the roof] to find another way in
  I crawl through [the air ducts] instead
  I avoid the obstacle altogether and try [the sewers]
  Forget the obstacle, I swim round to [the jetty]
  I leave the obstacle and climb in by [the skylight]
  I look for [another way in]
  I search for [a different route]
  I hunt for [a side door] to get in by
  I double back and break in through [the cellar]
  I dig my way into [the basement] instead
  I bluff my way into [the staff lounge]
  I break into [the manager's office]
  I flee to [the woods]
  I hitch a ride on a truck to [the depot]
  I follow the pipe down to [the pump room]
  I head for [the cells] to free the prisoners
  I fight my way to [the kitchens]
  Blow the bridge. I wade downstream to [the weir], there must be a ladder
  Stuff the front door. I shin up the drainpipe to [the attic] and get in that way
  I give the obstacle a miss and crawl along the ditch to [the coal hole], since nobody watches it

job: |
  I do it
  I get it done
  I grab the prize
  I take the prize
  I steal the prize
  I snatch the prize and run
  I pick up the prize
  I lift the prize off its stand
  I stuff the prize in my bag
  I swap the prize for a fake
  I carry the prize out
  I free the prize
  I rescue the prize
  I get the prize back
  I copy the prize
  I plant the prize
  I set the prize in place and start the timer
  I deliver the prize
  I paint the prize
  I climb up and get to work on the prize
  I go for the prize
  I do the job
  I finish the job
  I complete the mission
  I do what we came for
  I grab what we came here for
  I start the machine and run it for the whole village
  I throw the switch and finish what we came to do
  I pour in the last of it and let the prize do its work
  cut her loose while the others hold the door
  hook it on and haul away
  undo the bolts, push off and away we go
  Pip pulls, I steer, we're off with it
  snip the straps and get him out
  load it up and go
  now I finish what we came for

wreck: |
  I destroy the prize
  I smash the prize to bits
  I burn the prize
  I blow up the prize
  I wreck the prize
  I sabotage the prize
  I break the prize
  I disarm the prize
  I defuse the prize
  I disable the prize
  I shut down the prize
  I rip the wiring out of the prize
  I take the prize apart
  I throw the prize in the river

other: |
  I steal the obstacle's wallet
  I pick the obstacle's pocket
  I pinch his sandwich
  I swipe her hat
  I steal a pie from the stall
  I steal some money from the till
  I break into the vending machine
  I raid the fridge
  I nick a bottle of the good wine
  I ask the obstacle what he knows about the director
  I get the obstacle to tell me about the night shift
  I persuade the obstacle to lend me a pen
  I talk her into giving me a free lunch
  I ask the obstacle out to dinner
  I convince him to call his mother
  I challenge the obstacle to a game of cards
  I draw a moustache on the obstacle
  I stick a rude note on the obstacle's back
  I take a photograph of the obstacle
  I carve my initials into the obstacle
  I paint a slogan on the wall
  I scrawl graffiti over the poster
  I tear down the company flag
  I puncture the giant balloon
  I set fire to the bins
  I smash the statue
  I knock over the display
  I slash the tyres of the boss's car
  I put salt in the sugar bowl
  I climb the flagpole for the view
  I climb a tree to fetch the cat
  I do a backflip to show off
  I juggle knives to impress Pip
  I dance on the table
  I sing to cheer everyone up
  I rescue Pip
  I pull my sister out of the wreckage
  I save the kitten from the drain
  I free the animals from their cages
  I bandage Pip's wound
  I carry the old man to safety
  I punch Pip
  I trip up Pip
  I persuade Pip to forgive me
  I convince Pip to quit and join the union
  I lie to Pip about where I was
  I hide the letter where nobody will find it
  I bury the evidence
  I send a message to headquarters
  I forge a love letter
  I hack the payroll to give everyone a raise
  I fix the coffee machine
  I repair Pip's radio
  I build a robot butler
  I invent a self-stirring teacup
  I build a toy for my niece
  I brew a potion to cure my cold
  I make myself a pair of wings for later
  I breed a glowing hamster
  I analyse my own blood
  I study the moss on the wall
  I befriend a passing pigeon
  I tame a rat
  I eat the strange mushroom
  I catch a fish
  I win the raffle by cheating
  I turn the old boiler into a machine that makes soup out of fog
  I convert the pram into a submarine, for later
  I scrape off a sample and test it, to see where it came from
  I splint Pip's arm with a ruler
  I go back for the cat, because I promised
  I pocket the ledger while nobody is looking, as evidence
  I chalk our slogan on the tank, so that the morning shift will see it
  I build Pip a new leg out of the umbrella stand
  I pull the bunting down and wear it as a scarf
  I snap a piece off the prize as a souvenir
  I watch for a while to learn the routine
  I tell the onlookers to calm down and go home
  I unscrew the brass plate and keep it
  I measure the scratches to work out what made them
  I get out my lens and study the stain
  I tie a balloon to the obstacle, for a laugh
  I teach the parrot a rude word
  I sign the obstacle up for a magazine
