# Names, hints, reasons, suggestions and notebook entries.

# rules/characters.py
outcast: "{Species} outcast. {past}"
take_ready: "Take a ready character"
custom_perk: "A custom perk…"
perk_name_idea: "Oddly {perk}"

# rules/demands.py
pay_shiny: "Pay 1 Shiny"
pay_item: "Hand over your {item}"
pay_promise: "Agree: {task}"
pay_secret: "Agree, and it will come back"
listener: "your listener"
own_favour: "A chore, done first"
own_promise: "A promise, which comes back"

# rules/effects/scene.py
only_a_chore: "it is only a chore"

# rules/foes.py
stunt_broken: "{by} broke their {stunt}."
mercenary_finished: "Finished for good."
mercenary: "A mercenary: {look}."
mercenary_of_trade: "A mercenary {trade}: {look}."

# rules/gear.py
mundane: "no die, but it opens options"
minor: "a die for one move"
major: "a die until it fails you or the mission ends"

# rules/harm.py
harm_roll: "Harm {harm}"
harm_die: "Harm die"
died_in: "Died in {name}."

# rules/moves.py
ploy_hint: "Your ploy"
edge: "you know what to look for"
trick_on: "Your trick on {name}"
trick_at: "Your trick at {name}"

# rules/perks.py
psi_hint: "Left by your psi"
plan_idea_1: "In quietly, out quickly"
plan_idea_2: "I go first, and you all look confident"

# rules/pool.py
scene_trait: "Scene Trait"
helps: "{Name} helps"
once_a_scene: "Once a scene"
experience: "Experience: kept on 6, benched on 4–5, lost on less"
reckless: "Reckless: first in, no plan"
leader: "Following the plan"
once_a_mission: "Once a mission"
unwilling: "they have no reason to listen"
lockdown: "the whole site is after you"
easy_but_hard: "{easy}, but {hard}"

# rules/rolls.py
learnt: "{name} learnt this the hard way."
zeal_five: "make it a 5"
zeal_six: "make it a 6"
triumph_idea_1: "It all falls over in exactly the right order"
triumph_idea_2: "That was the plan all along"
mayhem_lesson_1: "Never admit it was an accident"
mayhem_lesson_2: "A big enough mess is a plan"
mayhem_lesson_3: "Fall towards the exit"

# rules/tunnels.py
the_raid: "the raid"
trade_called: "{trade} called "
form_item: "A Major item"
form_fact: "A fact of the world"
we_build: "We build: {aim}"
made_at_home: "Made in the tunnels."
tech_made: "The tinkerers made it, and it works."
part_for: "The tinkerers need it for {aim}."
found_at: "From {name}."

# rules/zeal.py
spend_zeal: "Spend 1 Zeal: {buys}"
zeal_left: "{zeal} left"
