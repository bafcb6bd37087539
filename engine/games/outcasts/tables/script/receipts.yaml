# What the referee reports, whole or as the end of a receipt.

# rules/characters.py
trait_swapped: "Trait swapped: {old} becomes {new}"

# rules/demands.py
favour_price: "See to {task} first"
no_deal: "No deal, and no help"
paid_to: "paid to {npc}"
handed_over: "Handed over"

# rules/effects/campaign.py
debt: "This will come back: {label}"
debt_blown_over: "Blown over: {label}"
debt_due: "A debt comes due: {label}"
debt_back: "Back again: {label}"
lead_cold: "An old lead goes cold: {name}"
hired: "{name} is on your trail"
let_go: "{name} has been let go to make room"
next_alarm: "The next job starts at Alarm 1"
notoriety_price: "Notoriety +1"
notoriety: "Notoriety {notoriety}"
extraction_price: "Extraction +{by}"
extraction: "Extraction {now} of {most}: MegaCorp has stripped more of the planet. At {most} the finale is forced"
twist: "Alarm {at}: they know something is up, and new trouble is in your way. At {most} the site locks down"
lead: "A lead: {name}"
lead_offered: "A lead, among your job offers: {name}"

# rules/effects/characters.py
harm_price: "1 Harm"
ally_price: "{Name} is hurt"
companion_hurt: "{name} is hurt, and can lend no help until you are home"
bystander_hurt: "{Name} is hurt, and will not help you now"
wound: "1 Harm, to start the next job with"
item_price: "Lose the {name}"
new_item: "New item"
shiny_gift: "Gain 1 Shiny"
shiny_price: "Lose 1 Shiny"
comes_along: "{Name} comes along"
shiny_gained: "+1 Shiny, now {now}"
shiny_lost: "−1 Shiny, now {now}"
lost: "Lost"

# rules/effects/scene.py
alarm_price: "Alarm +{by}"
alarm: "Alarm {now} of {most}"
foe: "A new foe: {name}"
favour: "The favour comes first: {label}"
trait_fades: "An old scene Trait fades: {name}"
hard: "The next roll is hard: {label}"
hard_again: "One more roll is hard: {label}"
trait_scene: "New scene Trait: {name}"
trait_once: "New scene Trait, for one use: {name}"
trait_next_move: "New scene Trait, for the next move only: {name}"

# rules/foes.py
cleared: "Cleared: {name}"
favour_moot: "No longer needed: {name}"
foe_harm: "{Name}: Harm {harm} (out of the fight at {most})"
stunt_disabled: "Stunt disabled: {name}"
mercenary_finished: "{name} is finished for good"
helper_lost: "{Name} will not help you now"

# rules/gear.py
no_room: "No room for more than {most} items"
bought: "Bought: {name} ({kind}), {shiny} Shiny left"

# rules/harm.py
harm_die: "{face}, and it takes {least} or more to live"
tough: "equalling your Harm is enough"
zeal_lives: "it is not fatal, and the Harm stays"
captured: "{name} is captured, until the mission ends"
dead: "{name} is dead"
harm_survived: "Harm {harm}: rolled {face}, it is not fatal"
harm_fatal: "Harm {harm}: rolled {face}, it is fatal"

# rules/moves.py
backed_off: "No progress, and no cost"
taken_from: "taken from {name}"
curious_two: "two questions"
curious_one: "the question is yours"
edge: "Knowing this makes the next roll easy"
valuable: "it fits in a pocket"

# rules/perks.py
breaker_attention: "It draws unwanted attention"
breaker_wreck: "Something else important is destroyed"
breaker_harm: "Someone is Harmed by accident"
broken_badly: "it is broken"
broken: "it is broken beyond repair"
escaped: "you escape"
laden: "grabbed on the way out"
distracted_briefly: "it buys a moment"
distracted: "all eyes are on you"
psi: "no roll needed"
leader: "each ally gets one extra die this mission for following the plan"
hoarder: "it was in the bag all along"

# rules/rolls.py
success: "a success"
complication: "yes, but…"
failure: "a failure"
critical: "a critical failure"
new_experience: "New Experience: {text}"
extra_die: "an extra die"
grovel: "they hear you out, for now"
skilled: "it counts as 5"
mayhem_prompt: "the Prompt is yours to use"
zeal_buys: "it counts as {face}"
mayhem_triumph: "{triumph}, so it counts as {face}"
used_up: "Used up: {name}"
six_grovelling: "a 6 counts as 5 when you grovel"
six_with_no_trait: "a 6 counts as 5 with no Trait"
experience_kept: "Experience kept: {text}"
experience_benched: "Experience benched for this mission: {text}"
experience_lost: "Experience lost: {text}"

# rules/tunnels.py
zeal_succeeds: "it counts as a success"
raid_share: "your share"
raid_followed: "Notoriety is {notoriety}, so MegaCorp hires a mercenary"
raid_clean: "over Notoriety {notoriety}, so nobody follows"
notoriety_reset: "Notoriety is 0 again"
tech_works: "it works"
tech_needs_part: "it needs an odd part first"
tech_backfires: "it backfires"
now_true: "Now true of the world: {aim}"
shelved: "Shelved, for want of bench room: {aim}"
part_needed: "Part needed: {part}"
backfire: "It backfires"
scouts_place: "they find a new place"
scouts_opportunity: "they find an opportunity"
scouts_attention: "something notices them"
new_place: "New place: {name}"

# rules/zeal.py
zeal_spent: "Zeal spent, {zeal} left: {bought}"

# desk/accepted_cards.py
stunt_restored: "Stunt restored: {text}"
will_listen: "Will listen: {name}"
revealed: "Revealed: {name}"
in_the_cast: "In the cast: {name}"
a_job: "A job: {name}"

# story/attempts.py
bribe: "a bribe for {name}"
bad_way: "A second failure moves you on, the bad way"
objective_done: "Objective done: now get out"
aim_true: "Now true: {aim}"

# story/corrections.py
changed: "{what} from {old} to {now}"
corrected: "Corrected: {change}"
name_taken: "nothing, as the name {new} is taken"
name_changed: "the name from {old} to {new}"
species_changed: "the species from {old} to {new}"
added: "added {name}"
removed: "removed {name}"
added_trait: "added the scene Trait {name}"

# story/deeds.py
gift_to: "given to {name}"
given_to: "Given to {name}"
put_down: "Put down"
still_to_do: "Still to do: {what}"
new_objective: "New objective: {goal}"
stays_behind: "{Name} stays behind"

# story/gm/mercenaries.py
mercenary: "Mercenary: {name}"

# story/gm/setbacks.py
stunt: "Stunt: {name}"

# story/home.py
trail_cold: "The trail is cold: Extraction {extraction} of {most}"
windfall: "A windfall: +1 Shiny each"
bought_back: "{name} is bought back, for all their Shiny"
worn_out: "Worn out: {name}"
experience_forgotten: "Experience forgotten: {text}"
rewards: "Home: +1 Shiny, +{zeal} Zeal (up to {most}), and all Harm healed"
home: "Home in the tunnels"

# story/jobs.py
too_late: "Too late: {name}"

# story/missions.py
no_job: "No job taken, for now"
expected: "They are expecting trouble: Alarm {alarm}"
plan_step: "The Plan: step {plan_step} of {steps} is done"

# story/openings.py
inherited: "Inherited Experience: {lesson}"
premise_noted: "Your premise is in the notebook. Only a model as GM can build the scenes on it"
companion: "{name}, {kind}, comes with you"

# story/plan.py
plan: "The Plan: {name}"
spared: "{name} is spared"
not_spared: "{name} is not spared"
part_in_hand: "Part in hand, and a die with it: {name}"
spare_part: "Part in hand, though it adds no further die: {name}"
lockdown: "Lockdown! One hard escape: the job is lost, so get out alive"
lockdown_with_prize: "Lockdown! One hard escape: get out with the prize"
