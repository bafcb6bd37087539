# Why an effect cannot happen.

# rules/costs.py
no_candidate: "There is nothing and nobody here that it could happen to."

# rules/effects/bases.py
needs_scene: "That needs an open scene, and the party is in the tunnels."
needs_tunnels: "That happens in the tunnels, and a scene is open."
absent: "{who} is not here."

# rules/effects/campaign.py
debt_gone: "That debt is no longer owed."
too_many_mercenaries: "{most} mercenaries are at large already. Finish one off first."
no_alarm: "Free play has no Alarm."
no_extraction: "Free play has no Extraction clock."

# rules/effects/characters.py
no_ally: "There is no such ally here to be hurt."
not_carried: "{who} is carrying no {name}."
hands_full: "{who} is carrying {most} items already, and has no room."
no_shiny: "{who} has no Shiny."
not_free: "{Name} is not free to come along."
not_won_over: "{Name} has not been won over yet. Talk It Over first."
too_many_along: "{most} people are coming along already, and more would be a procession."

# rules/effects/scene.py
alarm_stopped: "The Alarm cannot rise: it runs only on a job, and stops at lockdown."
scene_full: "The scene is full. Clear something first."
hard_already: "The next {most} rolls are hard already."
