# What the roll card says before the dice are thrown.

# views/roll_card.py
grovel: "Grovel: a 6 still brings a demand, but no result can bring Harm."
slippery: "Dangerous: you take Harm unless you choose to escape unhurt."
attack: "This is an attack on {attack}, who will not help you afterwards."
breaker: "On 4–5 someone else may be Harmed."
violent: "Dangerous: you take Harm unless you choose to avoid it, and on a failure too."
dangerous: "Dangerous: this can end in Harm."
bribe: "The bribe costs 1 Shiny, whatever you roll."
lesson: "This risks the Experience “{text}”."
ally_help: "This takes your ally’s help for the scene."
leaders_die: "This takes the Leader’s die for the mission."
new_objective: "Your objective becomes: {goal}."
giving_up: "You give up the job."
another_way: "There will be as much in the way there as here."
uses_minor: "This uses up the {name}."
uses_major: "This uses up the {name} if it fails."
