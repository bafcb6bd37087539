# Things said to somebody in the story, by what they do. Pip is any friend, and the guard any stranger.

greet: |
  hello
  hi
  Hello there!
  Hi, Pip
  hey Pip
  "Good morning."
  Good evening, madam
  Morning! Lovely day.
  I say hello to the guard
  I greet Pip
  I wave at the guard and say hi
  I introduce myself
  Nice to meet you. I'm new here.
  I talk to Pip
  talk to the guard
  I chat with the guard for a bit
  I make small talk with her
  I strike up a conversation with Pip

farewell: |
  Goodbye, Pip
  bye
  Good night, everyone
  See you later
  "Take care of yourself."
  I say goodbye to the guard
  I wish her a good evening and wave goodbye
  Farewell, old friend

thanks: |
  Thanks, Pip
  thank you
  "Thank you, that's very kind."
  I thank Pip
  I thank the guard for her help
  Cheers, I owe you one
  Pip, I couldn't have done it without you
  Thanks for having my back
  I tell Pip how grateful I am
  You saved my life back there

sorry: |
  Sorry, Pip
  I'm sorry I dragged you into this
  "Forgive me. That was my fault."
  I apologise to Pip
  I say sorry to the guard
  Pip, I shouldn't have shouted at you
  I was wrong, and I'm sorry
  I owe you an apology
  I tell Pip I never meant to leave her there, and that I'm ashamed of it
  I tell the guard that I didn't mean to frighten him
  I go to Pip and own up: it was me who left the gate open. I'm so sorry.
  I sit down by Pip and explain why I couldn't go through with it, and that I know what it cost her
  "I should have come back for you, and I didn't. I've no excuse."

praise: |
  Nice work, Pip
  You did well back there
  Pip, you're a genius
  "That's a lovely hat."
  I compliment the guard on his moustache
  I tell Pip I'm proud of her
  You're the best friend I've got
  I'm glad you're here
  I love you, Pip
  I missed you, you old fool
  This tea is wonderful, madam
  I tell Pip that I trust him
  I tell Pip that I'm proud of him, and that he's the best thing I ever made
  I raise my mug. "To Pip, who never once let go of the rope."
  Pip, I'm proud of you whatever you do. You've nothing to prove.

insult: |
  You smell terrible
  Pip, you're an idiot
  Shut up, Pip
  "You useless lump."
  I insult the guard
  I call him a coward
  This is all your fault
  You were supposed to be watching!
  I tell the guard that his uniform looks ridiculous
  I hate you
  I swear at Pip

comfort: |
  Don't worry, Pip, we'll be fine
  It's going to be all right
  "It wasn't your fault."
  I comfort Pip
  I reassure her that everything is okay
  I'm sorry about your brother
  Chin up. We've been through worse.
  You can do this, Pip
  They don't pay you enough for this, do they? You deserve better.
  I tell Pip not to be afraid
  I put a hand on Pip's shoulder. "You did all that anyone could."
  I sit with Pip and tell her that nobody blames her

confide: |
  Pip, I'm scared
  I've got a bad feeling about this
  "I don't think I can do this any more."
  I tell Pip that I miss home
  I admit to Pip that I have no idea what I'm doing
  Honestly, Pip, I haven't slept in days
  I never told anyone this, but I had a brother once
  I tell her about my childhood
  I grew up by the sea, you know. My mother mended nets.
  Sometimes I wonder whether any of this is worth it
  I confess that I'm nervous
  Mum, it's me. I know I haven't called. Things have got a bit out of hand.

promise: |
  Promise me you'll be careful
  Pip, promise you won't tell anyone
  Swear to me that you'll look after her
  If I don't make it, tell my family what happened
  If I get caught, leave me and save yourself
  If anything happens to me, get out of here. Swear it.
  Whatever happens in there, don't come back for me
  Give me your word, Pip
  I make Pip promise to stay out of trouble
  Can you keep a secret?
  When the shooting starts, you keep your head down, understood?

vow: |
  I promise I'll get you out of here
  I'll come back for you, I swear
  "You have my word."
  I promise Pip that we'll find her son
  I won't let anything happen to you
  When this is over I'll buy you a drink
  I swear to the guard that I will pay him back
  Pip, I'll never leave you behind
  One day we'll make them pay for this, I promise you
  I tell Pip yes, I meant it, every word, and I'll be there on Friday
  I promise Pip that we'll go back for the others as soon as this is over
  I give Pip my word that nobody will be left behind this time
  "You'll have your boat back by spring, Pip, if I have to build it myself."
  I swear to Pip that I'll make it right
  Yes, of course I'll come again. Put me down for next week.
  Pip, I meant what I said. I'll be there.
  I tell Pip I'll bring them home if it's the last thing I do
  It's a deal. You have my word.
  I promise I'll teach you to swim
  i swear to Pip i'll bring her brother back
  then I give her my word that she'll have a garden
  you'll get it back by friday, cross my heart

order: |
  Pip, keep watch
  Wait here a second, Pip
  Stay close
  Stay behind me and keep quiet
  Pip, keep your voice down
  "Watch my back."
  Be ready to run
  I tell Pip to keep an eye on the door
  I ask Pip to wait
  I whisper to Pip to stay low
  Don't touch anything, Pip
  Follow my lead
  Pip, put the kettle on
  Have a seat
  Let me do the talking
  Pip, get down!
  Pip, stay close to me and keep your head low
  Pip, look after the little ones until I'm back
  I tell Pip to hang up before somebody hears him
  I ask Pip to keep an eye on the door and whistle if anyone comes
  I tell Pip to get some sleep
  Pip, call off your dogs. I won't have them hurt on my account.
  Pip, put that down and act natural
  I tell the guard to go back to work and forget that he saw us
  Pip, take her temperature for me, would you

favour: |
  Could I have a cup of tea?
  Can you help me?
  Will you help us, Pip?
  Can you spare a biscuit?
  Would you do me a favour?
  May I sit here?
  Pip, can I borrow a pencil?
  I ask the guard for a glass of water
  Any chance of a cuppa?
  Mind if I join you?
  I ask Pip if she would mind my borrowing the cart

feeling: |
  How are you?
  How are you holding up, Pip?
  Pip, are you all right?
  you ok?
  Are you scared?
  Are you hurt, Pip?
  "How's your day going?"
  How have you been?
  I ask Pip how she is feeling
  I ask the guard how his shift is going
  You look tired. Long day?
  What's wrong, Pip?
  Is something bothering you?
  Are you nervous about this?
  How do you feel about all this?
  you ok, old thing?
  Pip, you alright there mate?
  you good?

want: |
  What do you want?
  Pip, what do you want out of all this?
  What do you need?
  Why are you doing this?
  Why did you come with me?
  What are you hoping for?
  What will you do when this is over?
  I ask Pip what she dreams of
  I ask the guard what he wants
  Is there anything I can do for you?
  What's in it for you?
  Why do you stick with me, Pip?
  What would make you happy?
  I ask Pip what she needs from me
  What can I do to make it right, Pip?
  Tell me what it would take, Pip
  I ask Pip what she would need before she agreed
  if you could have anything at all, what would it be
  so what is it you're really after, deep down
  what do you dream of, mate

self: |
  Who are you?
  What's your name?
  "And you are?"
  What do you do here?
  What are you doing here?
  Tell me about yourself, Pip
  I ask the guard her name
  I ask Pip about himself
  What are you good at, Pip?
  What's your job?
  What are you, exactly?
  I ask the guard his name
  I ask the boy who he is

past: |
  Where are you from, Pip?
  Where did you grow up?
  How long have you worked here?
  Do you have any family?
  Pip, tell me about your mother
  How did you get that scar?
  What did you do before all this?
  What was it like in the old days?
  How did you end up here?
  I ask Pip about her past
  I ask the guard about his children
  Do you ever think about home?
  Do you miss it, Pip?
  You lost someone too, didn't you? How did you cope?
  Have you ever killed anyone?
  Do you regret any of it?
  Do you remember how we met?
  Pip, what really happened to your village?
  Pip, how did you end up working here?
  I ask Pip how long she has been doing this, and whether she ever wanted anything else
  I pull up a stool, and ask the guard about his bad leg
  I sit down next to Pip and ask her to tell me about her brother
  I bring Pip a drink and ask what he's in for
  Why do you hate them so much, Pip?
  Pip, is there something that you haven't told me about that night?
  I pour Pip a drop from my bottle and ask her what brought her here
  I ask the guard about his family
  I ask Pip what she did before all this
  Pip what do you remember of that night
  what was it like for you, back then
  how long have you been doing this job

advice: |
  Pip, what do you think?
  What should we do, Pip?
  Any ideas, Pip?
  What would you do?
  Pip, how do we get past this?
  What do you make of that guard?
  Got a plan?
  I ask Pip for advice
  I ask Pip what he thinks we should do
  Pip, which way do you reckon?
  Do you think this will work?
  Pip, should we sneak or fight?
  What's your opinion of the job?

trust: |
  Do you trust me?
  Are you with me, Pip?
  Can I count on you?
  Can I trust you?
  Are we friends?
  Ready, Pip?
  Are you ready?
  Whose side are you on?
  You've got my back, right?
  Do you like me?
  I ask Pip if she is still with me
  are we friends again?
  Pip, is that the end of our quarrel?
  no hard feelings?
  are we okay, you and me?

closed: |
  Do you like it here?
  Do you like your job?
  Do they pay you well?
  Have you seen the manager today?
  Have you been here before, Pip?
  Pip, can you hear anything?
  Did you see that?
  Did you know about this?
  Is it always this busy?, I ask her
  Pip, is this normal?
  Are you hungry?
  Do you play cards?
  Do you believe in ghosts, Pip?
  Pip, did you bring any food?
  I ask the guard whether it has been a busy night
  I ask Pip if he has ever seen the sea
  Pip, can the council really do that?
  Pip, do you think the dogs would remember you?
  Does your arm still hurt, Pip?
  I ask Pip whether anyone has been here since Tuesday
  Pip, did she ever say sorry?
  Could the tunnel take a cart, Pip?
  Pip. were the flowers for the miller??
  was that letter meant for me, Pip?
  have you been covering for me all this time
  was one of those yours?
  did you know him, before?
  is it true you used to sail?
  were you there that night
  has anybody been looking after you?
  did he come through here? short, red hat?
  Pip did you do this on purpose
  are they still alive?
  do you miss it?

open: |
  Pip, where are we?
  Pip, what do you know about this place?
  What do you know about the director?
  Who's in charge here?, I ask the guard
  Excuse me, where are the toilets?
  What time does your shift end?
  What's that you're reading?
  What's your favourite food, Pip?
  Pip, what was that noise?
  Why do they need so many crates, Pip?
  Heard any gossip lately?
  What's the news?
  I ask Pip about the rival
  I ask the guard what is in the boxes
  I ask her about the weather
  Pip, who is that man?
  How does that thing work, Pip?
  Pip, what exactly did the director promise you?
  Who was that man at the gate, Pip?
  Pip, how many of them are there on the night shift?
  Pip, how did you get out of there without being seen?
  Pip, what happens to the sheep when the dam is finished?
  I ask Pip who else knows about the tunnel, and whether they can be trusted
  I ask the guard who gave the order and when they are coming back
  I turn to Pip. "What did she mean, the second key?"
  Pip, why did you thank him?
  "Where do they take the ones who fail?" I ask quietly.
  who put you up to it, Pip?
  what's your daughter's name?
  how many of these have you sent back?
  which one do you want, Pip

joke: |
  I tell Pip a joke
  I crack a joke to lighten the mood
  Knock knock
  I tease Pip about her hair
  Pip, why did the robot cross the road?
  I make a terrible pun
  I tell the guard a funny story

remark: |
  "Well, that could have gone better."
  Nice weather for it
  This place gives me the creeps, Pip
  Pip, look at the size of that thing
  "I never liked this town."
  I say that it's quieter than I expected
  I tell Pip the plan
  I tell Pip what I saw
  I mutter "here we go again"
  "We're going to need a bigger bag," I whisper
  You know, this reminds me of last winter
  I think they're hiding something, Pip
  That's the biggest chicken I have ever seen
  I don't trust him, Pip, but we have no choice
  We should get moving soon
  I shout "Down with the bosses!"
  It's a long story. I'll tell you some other time.
  One day all this will be ours again, Pip

rebuke: |
  I tell Pip that she had no business doing that behind my back
  You lied to me, Pip. For years.
  Pip, how could you? I trusted you.
  I give Pip a piece of my mind
  I tell Pip that I'm furious, and that this isn't over
  "That was a rotten thing to do, and you know it."
  Don't you ever do that again, Pip
  I round on Pip and say that he nearly got us all killed
  We are going to talk about this later, Pip
  I tell the guard that he ought to be ashamed of himself

refuse: |
  No, Pip. I won't do it, and that's final.
  I tell Pip no, not this time
  I thank Pip for the offer and turn it down
  "Find somebody else. I'm not your errand boy."
  I tell the guard that he can keep his money
  Sorry, Pip, but the answer is no
  I shake my head. "I can't promise that."
  I tell Pip that I disagree, and that I'm doing it my way
  I turn the offer down. I've already given my word elsewhere.

news: |
  I tell Pip everything that happened at the mill
  I explain the plan to Pip
  I tell everyone what we found down there
  Pip, they're going to close the mine on Friday. I saw the order.
  I report back to Pip, and leave nothing out
  I tell Pip the truth about her father
  I show Pip the letter and let her read it for herself
  I break it to Pip that the boat is gone
  Here's what I think we should do, Pip: first the kitchens, then the roof
  I introduce Pip to the others and tell them what she did for us
  i whisper back: they're alive, they're hidden, all is well
  signal to her: the boat's ready, not long now
