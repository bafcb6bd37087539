# The state, as a narrator and a GM are told it.

# views/brief.py
scientist: "{name}, a scientist. {about}"
goal: "The goal: {aim}. The rival is {name}."
obstacle: "In the way: {name}. {text}"
also_here: "Also here: {others}."
scene: "The scene is {name}."
setting: "The setting is {place}, at {scene}."
mind: "{name} is obsessed with {mania} and steadied by {grounding}."
mad: "{name} is in the Madness Place now: brilliant, fevered and careless of all else."
assets: "{name} has: {has}."
burdens: "{name} is troubled by: {names}."
ally: "{Name} is an ally. {about}"
ally.away: "{Name} is an ally, now elsewhere. {about}"
