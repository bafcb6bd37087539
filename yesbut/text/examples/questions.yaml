# Questions to the GM, by what they ask. {rule} stands for each of a game's rules in turn.

rule: |
  How does {rule} work?
  how do {rule} work
  How does {rule} work again?
  What does {rule} do?
  what does my {rule} do
  What does {rule} mean?
  What is {rule} for?
  Explain {rule}
  explain the {rule} rule please
  Can you explain {rule} to me?
  What are the rules for {rule}?
  rules for {rule}
  Remind me how {rule} works
  I don't understand {rule}
  How do I use {rule}?
  When can I use {rule}?
  How do I get more {rule}?
  How do I get my {rule} back?
  How do I get rid of {rule}?
  How much {rule} do I have?
  how much {rule} have i got left
  How many {rule} do I have?
  What's my {rule}?
  What is the {rule} at?
  How high is the {rule} now?
  What happens when {rule} runs out?
  What happens if the {rule} fills up?
  What happens if I {rule}?
  What does it cost to use {rule}?
  Does {rule} cost anything?
  Can I use {rule} twice?
  Can I spend {rule} on a failed roll?
  Do I lose {rule} if I fail?
  Does {rule} come back between missions?
  Is {rule} once per mission?
  Is there a limit to {rule}?
  OOC: what is {rule}?
  ooc how does {rule} work
  Rules question: does {rule} stack?
  Quick question about the rules, when does {rule} apply?
  (out of game) what's the point of {rule}?
  What's the difference between {rule} and {rule}?
  How do the dice work?
  How many dice do I roll?
  What do I need to roll to succeed?
  What happens on a 4?
  What happens if I roll a 1?
  What does a 7 to 9 mean?
  What counts as a success?
  What happens if I fail?
  Can I reroll?
  Can I try the same thing again?
  Can my character die?
  How do I heal?
  How do I level up?
  How do I win?
  How do you play this game?
  What are my stats?
  What's my perk?
  Which stat do I add?
  you never told me what {rule} does
  you didnt explain {rule}
  you still haven't said how {rule} works
  i asked what {rule} is for
  wait what does {rule} actually do
  hang on how do i get {rule} back
  am i allowed to swap my {rule} now
  you never explained what {rule} does
  you haven't told me how {rule} works
  and what happens when {rule} is full

about: |
  Who is [Pip]?
  who's [Pip]
  Who is [Pip] again?
  Who is [Old Mother Flint]?
  Who is [the guard]?
  Who's [this Captain Harrow]?
  Who was [the man with the dog]?
  Who are [the Grey Sisters]?
  Who is [Doctor Vane], and what does he want with us?
  Who exactly is [the Baron] and why should I care?
  who the hell is [Uncle Sprocket]
  Remind me who [Pip] is
  Remind me about [the ferryman]
  What is [the Glass Tower]?
  What's [a sump crawler]?
  What is [this machine]?
  What's [the company]?
  what is [the thing in my bag] for
  What are [the salt mines]?
  What is [Pip] like?
  What does [Pip] look like?
  What does [the guard] want?
  What is [Pip] good at?
  What can [Pip] do?
  What does [the silver whistle] do?
  What do I know about [Professor Quill]?
  What do we know about [the depot]?
  what do i know of [my rival]
  Have I heard of [the Night Market]?
  Tell me about [Pip]
  Tell me more about [the factory]
  tell me about [my companion]
  Describe [the guard]
  look at [the gate]
  Look at [Pip]
  describe [the statue] for me
  Any background on [Madame Zed]?
  What's the deal with [the inspector]?
  What's the story behind [the old bell]?
  How do I know [Pip]?
  Why does [Sister Agnes] want it so badly?
  Where is [Pip]?
  What happened to [the courier]?
  What did we promise [the widow]?
  What is [{rule}]?
  what's [a {rule}]
  What are [{rule}]?
  you haven't explained what [the Guild] is
  nobody told me who [Pip] is
  and what's [the Ministry]
  the [what]? never heard of it

self: |
  Who am I?
  who am i again
  What's my name?
  Tell me about my character
  Describe me
  What am I good at?
  What species am I?
  What are my abilities?
  Show my character sheet
  Who am I playing?
  What do I look like?

gear: |
  inventory
  inv
  i
  What do I have?
  What have I got on me?
  What am I carrying?
  What's in my bag?
  what's in my pockets
  Show me my gear
  List my items
  What equipment do we have?
  I check my inventory
  I look in my pack to see what I have
  Do I have any weapons?
  Do I still have the rope?
  Have I got a torch?
  What tools did I bring?
  How much money do I have?
  Who has the lamp?
  What is Pip carrying?

health: |
  status
  How am I doing?
  How are we doing?
  How hurt am I?
  Am I hurt?
  Am I injured?
  am i ok
  How badly am I wounded?
  What's my health?
  How many hit points do I have left?
  What shape are we in?
  Is anyone hurt?
  Is Pip hurt?
  How do I feel?
  How am I feeling?
  how do i feel right now
  Am I close to dying?
  how bad is the wound?
  is my leg still broken
  how badly hurt is my shoulder
  and how serious is that cut on my hand

goal: |
  What is the job?
  What's the mission again?
  what's my goal
  What is our objective?
  Why are we here?
  Why am I doing this?
  What am I supposed to do?
  What are we trying to do?
  What are we looking for?
  What did we come here for?
  Remind me of the plan
  What's the plan?
  remind me what we're after
  What's the quest?
  Who sent us, and what for?
  What's left to do?
  How far along are we?
  did we win?
  is the job done now?
  are we finished here or is there more
  have we done it?
  is that the mission over?
  so am I the winner?
  is it won yet, or lost?

company: |
  Who is here?
  who's around
  Who else is in the room?
  Who is with me?
  Who's in my party?
  Who can I talk to?
  Is anyone with me?
  Am I alone?
  Who is nearby?
  Who are my allies?
  Which people can I see?

options: |
  help
  hint
  What now?
  now what
  What next?
  What can I do?
  What can I do here?
  wat do i do
  What should I do?
  What are my options?
  What moves do I have?
  Any ideas?
  Any suggestions?
  Give me a hint
  I'm stuck
  I'm lost
  I don't know what to do
  How do I get past this?
  How can we get in?
  What would be the best approach?
  continue
  What happens next?

scene: |
  Where am I?
  Where are we?
  where r we
  look
  What do I see?
  What can I see from here?
  What's here?
  What's in front of me?
  What's in my way?
  What's stopping us?
  What is this place?
  What does this place look like?
  Describe the room
  Describe the scene again
  Can you describe that again?
  What are my surroundings?
  What's going on?
  What's the situation?

recap: |
  recap
  recap please
  What just happened?
  What has happened so far?
  Where were we?
  Catch me up
  Summarise the story so far
  What did I do last time?
  Remind me what happened
  Sorry, what did you say?
  Say that again?

oracle: |
  Is [it] locked?
  is [the door] open
  Is [it] raining?
  Is [it] dark in here?
  Is [the guard] armed?
  Is [the guard] asleep?
  Is [the water] deep?
  Is [the floor] wet?
  Is [anyone] watching?
  Is [Pip] telling the truth?
  Are [the lights] on?
  Are [they] following us?
  Does [the guard] have a radio?
  Does [the lift] work?
  Does [she] recognise me?
  Does [it] look dangerous?
  Do [the windows] open?
  Do I know [anyone] who works here?
  Do I hear [anything]?
  Did [anyone] see us?
  Did [the alarm] go off?
  Has [the shift] changed yet?
  Have [they] noticed us?
  Was [the gate] left open?
  Will [the rope] hold my weight?
  Would [I] fit through the gap?
  Can I see [the exit] from here?
  Can [it] be reached from the ground?
  Could [the roof] take our weight?
  Isn't [it] a holiday today?
  [The safe] is empty, isn't it?
  I wonder whether [the cook] is still awake

there: |
  Is there [a window]?
  Is there [a guard] here?
  is there [a ladder] nearby
  Is there [anything to eat]?
  Is there [another way in]?
  Is there [a fire escape] on this side?
  Are there [any cameras]?
  Are there [dogs] about?
  Any [guards]?
  any [vents] around here?
  Is [the guard] here?
  Is [Pip] still with me?
  Can I see [a drain] anywhere?

either: |
  Should I go up or down?
  Should we fight or run?
  Left or right?
  The stairs or the lift?
  Do I take the bridge or the tunnel?
  Is it better to sneak or to talk?
  Shall we wait or go now?
  Which way should I go?
  Which is safer, the roof or the cellar?
  Which one should I pick?
  Would it be smarter to bribe him or to hit him?
  Should I trust her?
  Should we attack?
  Should I open it?
  Do you think I should go in?
  Is it a good idea to split up?

open: |
  What time is it?
  What's the weather like?
  What colour is [the door]?
  How many [guards] are there?
  How high is [the wall]?
  How far is it to [the other side]?
  How old is [this building]?
  How big is [the creature]?
  How long until [the next patrol]?
  How heavy is [the crate]?
  Where is [the key]?
  Where does [that pipe] lead?
  Where do they keep [the records]?
  Why is [the floor] sticky?
  Why did [they] build it here?
  When does [the shop] close?
  What's behind [the curtain]?
  What's inside [the crates]?
  What is written on [the sign]?
  What does [it] smell like?
  What's [that noise]?
  Who left [the gate] open?
  Who owns [this place]?
  Is [the liquid] hot or cold?
  Is [it] day or night?
  Is [the guard] a man or a robot?

ruling: |
  why did that fail?
  why was that only a partial success
  how is a 9 not a success??
  how did two sixes end up as a complication
  Why did I only get one die?
  why did that need a roll?
  surely that was too easy to need dice?
  how come I had to roll to open a cupboard
  was my bonus added to that roll?
  did my rope count on that one?
  did you include the +2 from Pip?
  shouldn't that have been +1?
  where did the minus one come from
  what did I just roll?
  how did you get 7 out of that?
  why was that a {rule}?
  why did {rule} go up when I succeeded
  what made that one a fumble
  that roll looks wrong, can you show the maths
  did Pip helping do anything for the roll
  why did it use that stat?
  why did i get hurt on a success

sheet: |
  is [the medal] on my sheet?
  has [Pip] been listed among my allies?
  do I still have [my rope]?
  do i have [the key] or not
  did I get [the reward]?
  did we ever get paid [the fifty crowns]?
  have [the deeds] been made over to me
  where has [my rope] gone?
  where's [my bonus] gone
  what happened to [my rope]? it was on the sheet
  why is [my rope] missing from my sheet
  why has [my friendship with Pip] disappeared
  why do I have [a limp] on my sheet?
  when did I get [my rope]?
  how long have i had [a curse]
  where did [my rope] come from?
  what is this [debt] on my sheet
  does [Pip] count as one of my followers now?
  am I still carrying [the lamp]?
  was [the scar] written down?
  have i still got [the blessing]
