# What a player might type or click next.

# story/corrections.py
lesson: "Always check the ceiling"
scene_trait: "Bad lighting"

# story/gm/setbacks.py
shield: "I throw myself in front of {name}"
drag: "I drag {name} behind {cover}"

# story/jobs.py
job_1: "Steal the foreman's chair"
job_2: "Get an old friend out of the night shift"

# views/suggestions.py
scouting_party: "Send a Scouting Party"
look: "I take a good look around"
do_job: "I get on with it"
do_job_quietly: "I do it on the quiet"
chore: "I deal with {name} in a hurry"
chore_quietly: "I see to {name} on the quiet"
talk: "I ask {name} to let us by"
tackle: "I tackle {name}"
slip: "I give {name} the slip"
run: "I run for it"
risk: "I go for it, whatever it costs"
sneak: "I find a way by, unseen"
rig: "I rig {thing} to help us"
force: "I use brute force"
psi: "I unleash my Psi"
elsewhere: "Go somewhere else"
go_home: "Go home"
rest: "Go home and rest"
successor: "Choose a successor"
new_plan: "Begin a new Plan"
play_on: "Play on freely"
head_out: "Head out"
take_job: "Hear the job offers"
shop: "Go shopping"
visit: "Go visiting"

# views/talk.py
oracle_1: "Is anyone watching?"
oracle_2: "Is there another way round?"
