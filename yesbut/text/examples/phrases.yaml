# Parts of a line. [Brackets] mark who is spoken to, and where a reason or a condition starts.

listener: |
  I tell [the cook] that we are leaving
  I tell [Pip] about the miller
  I tell [my friend] to wait
  I ask [the thin boy] what he meant
  I ask [the old woman] about the mayor
  I ask [Pip] whether the captain knows
  I ask [my companion] for her opinion
  I say hello to [the driver]
  I say to [the girl], "Mind the step."
  I turn to [the porter]. "Who sent you?"
  I whisper to [my ally] that the doctor is lying
  I shout to [the crew] to stop the engine
  I thank [the nurse] for the soup
  I apologise to [the gardener] for the roses
  I promise [the child] a kite
  I beg [the clerk] to look again
  I offer [the foreman] a deal
  I sit down and ask [the fisherman] about his boat
  I put down the box and tell [the twins] a story
  I go to the baker and tell [her] the truth
  I explain the plan to [the others]
  I give [my companion] the lamp
  I hand [my friend] the rope and tell her to keep it
  I give the map to [my companion]
  I pass the flask to [the old man]
  I lend my coat to [the boy], since he is cold
  [Pip], where is the key?
  [Doctor], why did you do it?
  [Sergeant], let us in
  "[Madam], I can explain."
  What do you think, [Pip]?
  Are you all right, [lad]?
  I tell [him] that the mayor is coming
  I ask [her] about the bridge
  I tell [it] to sit
  I say that the cook was right
  I ask about the weather
  I ask what happened to the miller
  I give it back
  Well, that went badly
  No, the boat is mine
  Look, we only want the key
  Sorry, I can't stay
  Yes, I meant it
  Right, who is next?
  Where did the captain go?
  "We're here about the drains."
  I shout through the door, "Open up!"
  I climb the wall and wave
  I offer to carry the bags
  I promise to come back
  I sit down by the fire
  I tell [her] she was wrong to blame Pip
  I ask [him] where Pip is
  I sit down and tell [them] about Pip
  I promise [her] that Pip is safe
  I offer [him] a place beside Pip
  I tell [Pip] yes, and to hurry

reason: |
  I climb the tree [so] that I can see the road
  I block the door [so] nobody can follow us
  I hide the cake, [so] the twins don't find it
  I go back for the cat, [because] I promised
  I smash the clock [because] it is getting on my nerves
  I throw a boot at it, [since] that worked before
  I take the left rope, [since] it looks newer
  I mend his roof, [if] he will let me
  I free the geese [if] there is time
  I test the soup [to see] whether it is poisoned
  I open the drain, [to see] what comes out
  I grab a lamp [in case] it gets dark
  I cut the cable, [even though] Pip says not to
  I ring the bell, [hoping] that somebody comes
  I pull the plug, [unless] it is bolted down
  I climb the tree and look at the road
  I block the door with a wardrobe
  I build a machine that turns fog into soup
  I carry the old man to the cart, and go back for his dog
  I try to mend the pump
  I paint the wall so thickly that it drips
  I check if the door is locked
  I ask her to see the doctor
  I pull the lever, grab the rope and jump
  I climb the wall [while] Pip keeps watch
  I run for the shed, [while] the dog is asleep
  I swim to the boat [before] anyone notices
