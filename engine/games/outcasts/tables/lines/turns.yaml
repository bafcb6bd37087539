# Nothing is left in the way of {goal}, which is in quotes.
objective:
  - {text: "Nothing more is in the way, and that leaves the job itself: {goal}."}
  - {text: "Here it is, within reach, and the rest is up to you: {goal}."}
  - {text: "The way is clear at last for what you came to do: {goal}."}
  - {text: "All that is left is the part that was on the briefing: {goal}."}

# The same, once it has been said.
objective_waits:
  - {text: "The job is still to do: {goal}."}
  - {text: "It is still within reach, and still not done: {goal}."}
  - {text: "That leaves the job where it was: {goal}."}
  - {text: "Nobody else is going to do it: {goal}."}
  - {text: "There is still time, just, for {goal}."}
  - {text: "The briefing has not changed: {goal}."}

# A scene with nothing in the way.
quiet:
  - {text: "Nothing is in your way here, and nobody is hurrying you."}
  - {text: "For once there is nothing to climb, fool or run from."}
  - {text: "It is quiet, and there is time to talk."}

# The party reaches {place}, of which the tables know nothing.
arrival:
  - {text: "You make your way to {place}."}
  - {text: "It takes some finding, but you get to {place}."}
  - {text: "A few wrong turns later, you reach {place}."}

# Back from a visit.
back_home:
  - {text: "You are home in the tunnels, and the stove is still lit."}
  - {text: "The tunnels are where you left them, and somebody has kept you some supper."}

# Psi that is not aimed at getting past something.
psi_open:
  - {text: "You think “{word}”, and the world hurries to agree. It is done, and far more thoroughly than you asked."}
  - {text: "The thought “{word}” goes out of you like a tide, and when it draws back the thing is done."}
  - {text: "Everything nearby leans in to hear “{word}”, and then arranges itself as you wished."}

# A critical's threat, where a human GM has named it.
own_disaster:
  - {text: "It goes as wrong as it can, and now there is {threat} to reckon with."}

# A price that the tables did not name.
own_setback:
  - {text: "But there is a price, and it is the one that you were warned of."}

# Force works on something that no other line fits.
forced:
  - {text: "Whatever was in your way is now somewhere else."}

# What Breaker destroys besides.
wrecked_item:
  - {text: "But {item} goes under the wreckage, and is smashed."}

# The same, where it is part of the scene.
wrecked_scene:
  - {text: "But half of {cover} comes down too, and it is the half you needed."}
  - {text: "But the way that you meant to take next comes down with it."}

# Breaker hurts somebody who was only standing there.
caught_bystander:
  - {text: "But a flying piece catches {ally}, who limps off and will not help you now."}

# Protective fails.
unshielded:
  - {text: "{Ally} takes the full force of it."}

# Protective's 4–5.
shielded_badly:
  - {text: "What was meant for them lands on you."}

# A fatal die for someone other than the one who acted.
mortal:
  - {text: "{Ally}, that one was yours, and it is a bad one."}

# Two failures in a lockdown.
trapped:
  - {text: "You get out with your life and nothing else: the rest stays behind the shutters."}

# An abort with the job done.
prize_abandoned:
  - {text: "The only quick way out means giving up what you came for."}

# A promise, in quotes, comes due.
promise_returns:
  - {text: "Word reaches you, at the worst moment, that {promise} has not been forgotten."}

# A thread, in quotes, whose deadline was ignored.
overdue:
  - {text: "Time has run out on {thread}. Somebody was counting on you, and has stopped."}
  - {text: "The news about {thread} comes with the morning water, and it is that you are too late."}

# How that comes back.
overdue_returns:
  - {text: "Someone whom you let down has been talking, and MegaCorp is ready for you."}

# MegaCorp answers a noisy job at {site}.
reaction:
  - {text: "MegaCorp doubles the watch at {site}, and takes the cost out of the watch’s pay."}
  - {text: "A drawing of {hero} goes up all over {site}, with a reward that is mostly vouchers."}
  - {text: "MegaCorp announces that nothing happened at {site}, and sacks nine people for it."}
  - {text: "An inquiry into events at {site} finds that {hero} exists, and recommends otherwise."}
  - {text: "The staff at {site} are made to watch a training film about {hero}."}

# A mercenary whom the tables did not write.
merc_arrives:
  - {text: "{Npc} has found you, and is in no hurry now."}

# Who a new mercenary is.
merc_grudge:
  - {text: "This is MegaCorp’s hired {trade}, and it is personal. {grudge}"}

# Which job, in quotes, they were hired over.
merc_hired_for:
  - {text: "The contract was signed the morning after {job}."}
  - {text: "MegaCorp has not forgiven {job}, and this is its reply."}
  - {text: "Your part in {job} is on the first page of their brief."}

# A Raid is answered.
merc_hired:
  - {text: "MegaCorp answers by hiring {npc}."}

# Before the leaders tell the Plan.
plan_ready:
  - {text: "The leaders think that you are ready to hear the Plan."}

# The ending of a Plan, in quotes, that the tables did not write.
own_victory:
  - {text: "Against every forecast, {plan} works. The last company ship lifts off without paying its bill, and the tunnels empty into the daylight."}

# The same, when it fails.
own_defeat:
  - {text: "There is no more time for {plan}. The drills finish, the ships leave full, and the tunnels are all the planet that is left."}

# Before a character is made.
recruiting:
  - {text: "MegaCorp is digging up the planet, and has sacked everyone who asked it to stop. They live in the tunnels underneath now, and a new face has just come down the ladder. Somebody finds a pencil."}

# A successor arrives.
succeeded:
  - {text: "{Hero} takes over {fallen}’s bunk, and with it the unfinished business."}

# Someone comes along.
joined:
  - {text: "{Hero} falls in beside you."}

# Someone stays behind.
parted:
  - {text: "{Hero} stays, and watches you go."}

# An item changes hands.
gave:
  - {text: "{Hero} takes the {item}."}

# An item is picked up.
took:
  - {text: "You have the {item} now."}

# An item is put down.
dropped:
  - {text: "You leave the {item} where it can be found again."}

# The party takes an objective of its own.
new_objective:
  - {text: "So the job is now {goal}, and the old one can look after itself."}

# The party refuses the job.
refused_objective:
  - {text: "So the job stays undone, and all that is left is to get out."}

# An objective with no job under way.
ambition:
  - {text: "It goes on the long list by the stove: {goal}."}

# A wound with nobody and nothing named to deal it.
hurt:
  - {text: "It takes a piece out of you on the way."}

# Who is there at the end.
roll_call_victory:
  - {text: "The song that gets made about it has a verse for {names}, and is wrong in every detail."}
roll_call_defeat:
  - {text: "Somebody scratches {names} on the deepest wall, under the words “We were here”."}

# {npc} helped on a noisy job at {site}, and was left there.
blamed:
  - {text: "MegaCorp needs a culprit for {site}, and has settled on {npc}, who helped you. The hearing is two jobs away."}
  - {text: "Word comes that {npc} is locked in a stockroom at {site} for helping you, and has two jobs’ grace before the paperwork clears."}
  - {text: "Somebody at {site} saw {npc} help you, and has been given a mug for saying so. The tribunal sits after two more jobs."}

# The thread that it opens.
blamed_thread:
  - {text: "The case against {npc}"}

# The patron, {npc}, whose job was given up.
let_down:
  - {text: "{Npc} had asked for one thing, {job}, and is noticeably short with you."}
  - {text: "{Npc} was counting on {job}, and passes the salt without looking at you."}

# What the companion, {hero}, thinks of a clean job.
opinion_clean:
  - {text: "“That’s how I like them,” says {hero}. “Nobody will even know to be cross until Thursday.”"}
  - {text: "{Hero} thinks that it went too well, and checks the tunnel behind you twice."}
  - {text: "“I’d follow you anywhere,” says {hero}, “provided it’s like that.”"}
  - {text: "{Hero} is already telling it in the queue for soup, with a larger part for {hero}."}
  - {text: "“Not a scratch and not a siren,” says {hero}. “My mother would think I’d got an office job.”"}
  - {text: "{Hero} says nothing, but gives you the dry end of the bench."}

# Of a noisy one.
opinion_costly:
  - {text: "“We got it,” says {hero}. “I only wish fewer people had watched.”"}
  - {text: "{Hero} calls it a win, and asks whether the next could have less running in it."}
  - {text: "“They’ll take that out on somebody,” says {hero}, and does not finish supper."}
  - {text: "{Hero} can still hear the alarm, and has started humming it."}
  - {text: "“Let them know it was us,” says {hero}. “I’m sick of being a rumour.”"}
  - {text: "{Hero} has a list of what went wrong, and is kind enough to lose it."}

# Of a failure.
opinion_failed:
  - {text: "“We’re both still here,” says {hero}. “I’m counting that, and you can’t stop me.”"}
  - {text: "{Hero} blames the map, loyally, although there was no map."}
  - {text: "“Next time we go in my way,” says {hero}, who does not have a way yet."}
  - {text: "{Hero} sits up late, going through it again with pebbles."}
  - {text: "“I’ve been sacked by better than them,” says {hero}, and puts the kettle on."}

# Of a job that the party refused or replaced.
opinion_own:
  - {text: "“That wasn’t what we were sent for,” says {hero}. “I didn’t say I minded.”"}
  - {text: "{Hero} tells anyone who asks that it was a joint decision, and tells you to give some warning next time."}
  - {text: "“If we wanted to do as we were told,” says {hero}, “we could have stayed employed.”"}
