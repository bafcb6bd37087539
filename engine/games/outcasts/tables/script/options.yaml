# The answers that the rules offer. Saved games hold the ids, so keep them.
press_on: {id: pay, label: "Press on", detail: "{price}"}
back_off: {id: refuse, label: "Back off", detail: "No progress, and no cost"}
shove_them: {id: shove, label: "Get them out of the way"}
shove_it: {id: shove, label: "Force it out of the way"}
your_aim: {id: aim, label: "Get what you are after", detail: "{Aim}"}
knock_out: {id: knock_out, label: "Knock them out"}
deal_harm: {id: harm, label: "Deal Harm"}
take_something: {id: take, label: "Take something", detail: "Worth 1 Shiny"}
take_no_harm: {id: unhurt, label: "Take no Harm", detail: "Otherwise you take 1 Harm. {risk}"}
take_no_harm_anyway: {id: unhurt, label: "Take no Harm", detail: "There is no danger here anyway"}
short_lived: {id: short, label: "It will not last", detail: "Someone comes looking, in a later scene"}
exposed: {id: exposed, label: "You are exposed to danger", detail: "Something goes wrong now"}
unnoticed: {id: unnoticed, label: "Unnoticed", detail: "Otherwise you draw attention"}
unhurt: {id: unhurt, label: "Unhurt", detail: "Otherwise you take 1 Harm. {risk}"}
laden: {id: laden, label: "With something", detail: "Worth 1 Shiny. Otherwise you leave empty-handed"}
skilled: {id: skilled, label: "Skilled: count it as 5"}
mayhem: {id: mayhem, label: "Mayhem: it was a triumph", name: Mayhem, detail: "Once a mission", costly: true}
keep: {id: keep, label: "Take it"}
keep_harm: {id: keep, label: "Take it", detail: "1 Harm. {risk}"}
keep_risk: {id: keep, label: "Take it", detail: "It may be 1 Harm. {risk}"}
take_failure: {id: take, label: "Take the failure"}
refuse: {id: refuse, label: "Refuse"}
be_taken: {id: fall, label: "Be taken alive", costly: true}
die: {id: fall, label: "Die spectacularly", costly: true}
own_item: {id: own, label: "Something else…"}
nothing_more: {id: done, label: "Nothing more"}

# story/corrections.py
gentle: {id: gentle, label: "Gentle", detail: "Death becomes capture"}
free_play: {id: free_play, label: "Free play", detail: "No missions, Alarm or Plan. A job under way is set aside"}

# story/gm/blanks.py
bring_in: {id: now, label: "Bring it in"}
not_now: {id: later, label: "Not now"}

# story/scenes.py, to a human GM
no_obstacle: {id: none, label: "Nothing"}
bare_scene: {id: none, label: "Only the name", detail: "No description, Trait or person from the tables."}

# story/gm/hand.py
no_effect: {id: none, label: "Nothing on the sheet"}

# story/gm/setbacks.py
let_it_happen: {id: let, label: "Let it happen", detail: "{risk}"}

# story/jobs.py
nobody: {id: nobody, label: "Nobody in particular"}

# views/roll_card.py
bribe: {id: bribe, label: "Bribe: 1 Shiny", name: Bribe, detail: "Only if you offer to pay", costly: true}
