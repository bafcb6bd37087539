# Words that are meant to get something out of somebody, by how they go about it.

plea: |
  I ask the guard to let us through
  I ask him nicely whether he would mind standing aside for five minutes
  I beg her to open the gate, because my brother is in there
  "Please, just look the other way for one minute"
  I apologise to the guard for what I did to his greenhouse and ask for another chance
  I tell the guard that I'm sorry, that I should have written, and ask if we can come in
  I admit everything, and ask him to help me put it right
  I come clean about who we are and throw myself on her mercy
  I tell her the truth about why we came, and ask her to trust me
  I promise the guard a place at our table if he'll only unlock the door
  I swear to come back every Sunday, and ask her to lend us the key
  I give him my word that nobody will be hurt, if he lets us by
  I take off my hat, sit down beside it, and ask it gently to move
  I crouch down to its level and say, "You must be so tired. Let me take over for a bit."
  I hold out my hand. "You don't have to do this any more. Come down and let us past."
  "I know what it is to be left behind. Help us, and I won't leave you."
  "The guard, you've been treated shabbily, and I'm sorry. Will you let us in?"
  "Madam, there are children on the other side of that door. I'm begging you."
  The guard, old friend, it's me. Open up, for old times' sake.
  I tell it that it has done a wonderful job and can have a rest now
  I tell the creature I never wanted to hurt it, and ask it to let go of the bridge
  I say that I didn't mean to insult her, call her by her proper title, and ask for a hearing
  I listen to his whole life story and then ask, as a friend, for the combination
  I compliment her on her roses and wonder aloud if we might use the garden gate
  I offer to adopt it, and to give it a warm shed, if it stops eating the fence
  I tell him he'll always have a home with me, and ask him to put down the lever
  I offer her my scarf and ask if she could see her way to forgetting us
  I return his spectacles with a bow, and ask for one small favour in return
  I invite him to the wedding as guest of honour, so long as he lifts the barrier
  I speak to it softly, tell it that it isn't a monster, and coax it off the track
  I appeal to her better nature
  I try to win him over by talking about his daughter
  Would you let us by, just this once? Nobody need ever know.
  Will you open the door for me? I'd be ever so grateful.
  Let us through, please. We only want to take her home.
  I sing it the lullaby that its mother used to sing, and ask it to lie down
  I write out an IOU, sign it, and ask her to hand over the crate
  I comfort the guard, and suggest that he takes the night off
  I tell Pip how much the village needs her, and beg her to change her mind
  I ask Pip to forgive me and to give me until morning
  "The guard, those people need the boat more than your museum does. Please."
  The guard, think of the children. It's only a key.
  I offer to carry every parcel to its owner myself, so that nothing is wasted
  I offer to stay and keep him company, so he needn't guard it any more
  "Every week, and I'll bring cake. Now, may I please have the key?"
  Could we possibly borrow your ladder?
  I read it the letters that it never got, and tell it that everyone is safe now

bargain: |
  I offer the guard a deal: he opens the gate, and we take his complaint to the top
  I offer her a job with us, at twice the pay, if she switches it off
  I propose a trade, my map for his key
  I suggest a truce. She keeps the prize money and I get the credit.
  I offer to mend his roof for nothing in return for ten minutes in the cellar
  I offer to do the rest of her shift so that she can go home early
  "Here's my offer. You walk away now, and your name stays out of it."
  "They'll replace you with a machine by spring. Why take a beating for them? Join us."
  "Think, the guard! If that boiler goes, your house is the first to go with it. Let me through."
  I point out that his orders say nothing about the side door
  I explain, with diagrams, why her plan will flood her own street, and urge her to stop
  I argue that under its own rules it has to let us in
  I quote the regulations at him until he gives way
  I remind her that she owes me for last winter, and call in the favour
  I climb on a crate and tell the whole shift what the company has planned for them. Walk out now!
  I shout across the yard: "Brothers! Sisters! They need you more than you need them! Stop the line!"
  I make a speech about dignity and tea breaks, and call for a vote
  I talk him into joining the union
  I try to convince the guard that we're on the same side
  I persuade her that she would be happier working with me than against me
  I reason with it: if it eats us, who will wind it up?
  I put it to him that the gentlemen upstairs have never once learnt his name, and he owes them nothing
  I challenge her to settle it by debate, and the loser goes home
  I bet him that I can guess his weight, and if I win we go through
  I haggle, and offer half now and half afterwards
  I tell them that if they stop work today, we will feed every family until it's over
  What would it take for you to let us in? Name your price.
  If I get you your pension back, will you hand over the keys?
  I show her the letter that proves they lied to her, and ask whose side she is on
  I offer the guard some money to look the other way
  I ask Pip to talk the others round, since they listen to her
  I convince Pip that the strike is the only way to keep his crew in work
  I call through the fence: "Pip! Once the seam runs out they'll drop every one of you. Put down your picks while it still counts!"
  "Listen to me, all of you. They can't run this place without you. Stop work tonight."
  "They forgot you again, didn't they?" I say. "I can do something about that."

threat: |
  "Stand aside, or you'll regret it."
  "Open that door this instant, young man, or I shall write to your mother."
  I order the guard to get out of my way
  I draw myself up to my full height and demand to be let in
  I pull rank, and tell him to stand down
  I threaten to report her to head office unless she signs
  I tell him that I know about the missing stock, and that I'd hate for it to come out
  I warn it that I have a screwdriver and I'm not afraid to use it
  I bang the table and tell them all to sit down and be quiet
  I give her until the count of three to drop it
  In my sternest voice I tell the beast to go to its basket
  "Sit! Bad machine! Put the vicar down."
  I lean in and whisper what happened to the last man who stopped me
  Get out of my way. I won't ask twice.

lie: |
  I tell the guard that I'm the new inspector
  "Morning! Pest control. We've had a call about your ceiling, so I'll need to get in."
  "We're from head office, and you're keeping us waiting."
  "Delivery for the manager. No, I can't leave it here, it has to be signed for."
  I tell him his car is on fire
  I tell her, with a straight face, that she's wanted on the telephone downstairs
  I lie and say that we have never seen the thing before, and send him off the wrong way
  "Us? No, no. They went that way." I point down the road and look innocent.
  I claim to be the owner's nephew and ask why nobody has taken my coat
  I pretend that I'm dying, and that the only medicine is behind that door
  I tell it that there is a much tastier scientist in the next valley
  I make up a story about a surprise party, so that he'll leave his post
  I assure her that it's only a drill and she can switch the alarm off
  I bluff that the building is surrounded
  I flash my library card and announce a snap audit
  I spin him a yarn about a gas leak and tell him to clear the floor
  I deny everything and suggest that she tries next door
  I trick it into thinking that its shift is over
  "Good evening! Board of Weights and Measures. There's been a complaint, and I need to look round."
