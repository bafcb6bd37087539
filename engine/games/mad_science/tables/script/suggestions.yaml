# What a player might type or click next.

# story/corrections.py
asset: "Spare goggles"
burden: "In debt"

# views/sheet.py
play_now: "Play Mad Science"
create: "Make a scientist"

# views/suggestions.py
press_on: "Go back to {back}"
other_way: "Find a way on from here"
stroll: "Stroll right into trouble"
own_scene: "Set a scene of my own"
next_episode: "Start the next episode"
go_home: "Go back to the lab"
go_for_it: "I go straight for it: {aim}"
mania: "I build something to serve my Mania"
grounding.free: "Come back down: {about}"
grounding.danger: "Come back down (Danger +1): {about}"
grounding.injury: "Come back down (an injury): {about}"

# views/talk.py
oracle.1: "Is anyone watching?"
oracle.2: "Is it still alive?"
oracle.3: "Is there another way in?"
