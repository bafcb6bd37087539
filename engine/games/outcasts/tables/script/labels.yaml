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

# desk/cards.py
demand_shiny: "1 Shiny"
demand_item: "An item"
demand_favour: "A favour"
demand_secret: "A secret"
any_item: "a piece of your gear"
any_ally: "one of your friends"
any_newcomer: "a hired hand"
part_where: "At {name}, behind {cover}. {Local} knows where."

# desk/accepted_ideas.py
tinkerers_project: "The tinkerers’ project"
a_lead: "A lead"
reinforcements: "the reinforcements"
fresh_trouble: "Fresh trouble"
default_lesson: "Expect the worst"

# desk/accepted_cards.py
price_tag: "{kind}, {price} Shiny: {use}"
its_scenes: "Its scenes"
stunt_returns: "{card}’s trick, {name}, catches up with you."
mercenary_hired: "MegaCorp has hired {name}, {trade}. {grudge}"
trait_offered: "Something here could be of use: {name}."
trouble_ahead: "the trouble ahead"
from_the_desk: "From the GM desk"
ready_to_listen: "{name} is here, and looks ready to listen. {about}"
price_for_help: "{secret} Their price for help: {price}."
item_yours: "The {name} is yours. {text}"
part_needed: "The tinkerers need {name}. {where}"
the_twist: "{name}: the twist"

# desk/ideas.py
stunt_guide: "{name} uses this stunt. Its tell: {tell}"
idea_part: "It will work, but not without {part}."
idea_hire: "The raid pays, but MegaCorp answers by hiring its best {trade}. {grudge}"
your_target: "your target"

# moment.py
no_target: "whoever or whatever it is"

# story/aftermath.py
due_answer: "MegaCorp’s answer"

# story/aims.py
aim_prepare: "To prepare the way"
aim_past: "To get past what is in the way"
aim_job: "To do the job, here and now: {goal}"
aim_other: "Something else, which leaves any obstacle where it is"
aim_way: "To reach another place, or go another way"
helped_already: "they have stuck their neck out once already"
gives_upper_hand: "you have the better of {name}"
gives_truth: "you learn something true about this place"
gives_trait: "{text} is a scene Trait"
gives_job: "the job is done ({goal})"
gives_chore: "{name} is seen to"
gives_past: "you are past {name}"
gives_deed: "you manage it ({text})"
gives_anything: "you manage it"
gives_place: "you reach {text}"
gives_way: "you find another way"

# story/attempts.py
made_true: "{actor}, in {here}: {deed}. It worked."

# story/corrections.py
add_item: "Add an item"
add_lesson: "Add an Experience"
drop_item: "Remove an item"
drop_lesson: "Remove an Experience"
drop_debt: "Remove something owed"
add_trait: "Add a scene Trait"

# story/deeds.py
gave_it: "{who} gave it to {name}."
where_they_are: "where {whom} is"

# story/gm/blanks.py
use_this: "Use this"
something_new: "Something new"

# story/gm/hand.py
own_price: "there is a price ({story})"
wreckage: "Wreckage everywhere"
on_top: "On top of that,"
new_foe: "A new foe"

# story/gm/mercenaries.py
hunter: "they hunt for a living"

# story/home.py
went_well: "Particularly well"
got_by: "We got by"

# story/jobs.py
own_job: "Write my own job"
not_now: "Not now"
fallout: "Fallout from {name}"

# story/lone_roll.py
opponent: "your opponent"
audience: "your audience"
lone_ally: "your ally"
lone_ally_trait: "Needs protecting"
checkpoint: "the checkpoint"

# story/missions.py
patron: "Of the tunnels. Asked for this: {pitch}"
scouts_tip: "The scouts' tip"
scouts_tip_hint: "They have been this way"
scene_number: "Scene {stage} of {count}: {purpose}"
due_lockdown: "a lockdown"
due_mercenary: "a mercenary"
due_twist: "a twist"
verdict_refused: "You walked away"
verdict_hurt: "Job done, but not unhurt"
gave_up: "The party gave up the job: {goal}."
job_number: "Job {missions}: {title}"

# story/openings.py
the_tunnels: "The tunnels"
start: "Start the campaign"
more_characters: "Add another character"
free_play: "Free play, with no missions"
default_legacy: "Do not end up like {name}"
premise: "The premise"
companion: "Your companion, {kind}: {trait}. {past}"
skilled_on: "Skilled: {move}"
minor_item: "Minor item ({minor} Shiny)"

# story/plan.py
victory: "The planet is yours"
defeat: "Extraction is complete"

# story/scenes.py
due_debt: "the return of {label}"
another_way: "another way"
a_visit: "A visit"
own_scene: "A scene of your own"

# views/panels.py
home: "Home in the tunnels"
skilled_with: " Yours: {trait}, on {move}."
used_this_mission: "Used this mission"
broken_by: "Broken by {broken}"
stunts_broken: "Stunts broken"
will_listen: "will listen"
in_the_way: "In the way"
next_easy: "Next roll is easy"
then_hard: "Then a hard roll"
next_hard: "Next roll is hard"
comes_along: "Comes along"
stayed_behind: "stayed behind"
has_helped: "has helped"
can_help: "{name} can help"
carries: "{name} carries"
given_up: "Given up"
project: "Project, {count} parts"
the_plan: "The Plan"
demand_for: "{Name}, for {asked_by}"
owed: "Still to come back"

# views/roll_card.py
card_opening: "{move}, {count}. If it works"
psi_opening: "Psi, for 1 Zeal and one word. With no roll"
psi_summary: "No roll. It costs 1 Zeal and one word, and goes far beyond a success."
unlisted_target: "Someone or something else"
no_trait: "no Trait, so a 6 counts as 5"
most_dice: "3 is the most"
words_alone: "Words alone, which is hard"
can_harm: "Yes: it can end in Harm"
either_way: "Either way"
sneak: "By going unseen"
bluff: "By a lie or a disguise"
lasts_scene: "The scene"
lasts_once: "One use, as a trap"
a_ploy: "A cunning ploy"

# views/sheet.py
nobody_standing: "Nobody is left standing"
focus_faced: "In your way: {names}"
focus_job: "Within reach: {goal}"
focus_clear: "Nothing is in your way"
focus_fallen: "The fight goes on"
focus_ended: "The end"
focus_allies: "Home in the tunnels. What have your allies been up to?"
verdict_clean: "A clean job"
verdict_costly: "Job done, at a cost"
verdict_failed: "The job has failed"
offer_lead: "A lead: {title}"
offer_thread: "Unfinished business: {title}"
offer_plan: "The Plan: {title}"
offer_finale: "The finale: {title}"
offer_fresh: "Odd job: {title}"
trait_scene: "Trait"
trait_once: "Trait, one use"
trait_next_move: "Trait, next move only"

# rules/pool.py, story/scenes.py and story/lone_roll.py
band_success: "Success"
band_complication: "Yes, but"
band_failure: "Failure"
band_critical: "Critical failure"
stage_in: "Get in"
stage_job: "Do the job"
stage_out: "Get out"
some_part: "a part"

# game.py
pitch: "MegaCorp is strip-mining your planet. You live underneath it, and your leaders have a plan."
