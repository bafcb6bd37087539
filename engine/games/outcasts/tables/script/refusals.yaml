# Why an effect cannot happen.

# rules/costs.py
no_candidate: "There is nothing and nobody here that it could happen to."

# rules/effects/base.py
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

# desk/accepted_ideas.py
unknown_effect: "That card has no effect that the rules know."

# desk/accepted_cards.py
name_in_use: "This campaign already has someone called {name}. Change the name first."
stunts_alike: "Give each stunt a name of its own."
no_stunts_left: "{name} has no stunts left, and is finished. Untick one first."
not_at_large: "{name} is no longer at large. Undo brings them back."
stunt_unchanged: "That stunt is as the card has it already."
lockdown_no_scene: "In a lockdown there is no way to another scene."
scene_left: "The party has left that scene."
no_project: "No project needs a part yet. Meddle With Tech first."
plan_over: "Begin a new Plan first."
job_under_way: "Finish or abort this job first."

# story/deeds.py
is_tool: "That is {name}’s Tool, and stays on the sheet."
not_carrying: "{name} is not carrying {what}."
nobody_to_take: "There is nobody here called {whom} to give it to."
whom_for: "Say whom it is for."
can_carry_no_more: "{name} can carry no more."
take_what: "Say what you take."
shiny_not_lying_about: "Shiny does not lie about for the taking. Look Around for it."
has_it: "{actor} has the {name} already."
will_not_give: "{Holder} will not just hand it over. That takes a roll."
lockdown_no_going: "In a lockdown there is only one way out."
go_where: "Say where you go."
at_home: "You are at home already."
no_job: "There is no job to refuse."
lockdown_objective: "In a lockdown the only objective is to get out."
same_objective: "That is the objective already."
not_along: "Nobody called {whom} is coming along."

# story/lone_roll.py
lone_bonus: "Outcasts has no bonus to add: give more or fewer dice instead."
campaign_only: "That move is only made inside a campaign."
psi_dice: "Psi takes no dice."
dice_count: "Outcasts rolls 1, 2 or 3 dice, and you gave {count}."
one_die: "This roll takes 1 die, and you gave {count}."
lone_traits: "That move uses no Traits in any case."

# views/roll_card.py
psi_needs_zeal: "Psi costs 1 Zeal, and you have none left."
try_another_move: "Pick another move, or change things first with a Cunning Ploy."
try_another_ploy: "Try a different one."
tried: "{move} has been tried for that, and nothing has changed since. {way}"
all_seen: "You have seen all there is to see here."
favour_owed: "{Asked_by} will do nothing until you have seen to {name}."
other_listener: ", or make {listeners} the target"
go_home_by_abort: "To go home now, choose “Abort the job”."
go_home_by_rest: "To go home now, choose “Go home and rest”."
past_reasoning: "{Name} is past reasoning with. Pick another move{other}."
no_listener: "{Name} cannot be talked round. Pick another move{other}."
