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
