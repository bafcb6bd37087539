# What the rules ask of a player, or of a human GM.
price: "You can do it, but {price}. Is it worth it?"
fleeting_ploy: "It works, but only for your very next move. Will that do?"
one_blow: "You get one good moment{against}. What do you do with it?"
two_blows: "You have the upper hand{against}. Choose two."
curious_question: "Something catches your eye. What do you ask?"
gms_question: "You learn something true, but the GM picks the question. Will that do?"
one_question: "The place gives up its secrets. Ask one question."
two_questions: "The place gives up its secrets. Ask two questions."
gm_answers: "GM: which question do you answer?"
catch: "You get away with it, but not cleanly. What is the catch?"
breakage: "It breaks, but so does something else, and the GM picks what. Will that do?"
one_escape: "You get away, but can manage only one of these. Which?"
two_escapes: "You get away in style. Choose two."
retaliation: "It holds them for a moment, and then they will retaliate. Will that do?"
psi_prompt: "Give one word, and your mind does the rest."
who_leads: "Who has a plan?"
leaders_plan: "What is the plan?"
who_hoards: "Who had it all along?"
hoarded: "What did you have with you all along?"
lesson_detail: "It becomes an Experience, which you can use like a Trait."
lesson: "What did {actor} learn?"
critical_prompt: "A critical failure! Give the GM one word, and the disaster grows from it."
failure: "That is a failure, and the GM gets a move. Do you let it stand?"
triumph: "How was that actually an incredible success?"
deal: "{Npc} will help, at a price. Is it a deal?"
gm_demand: "GM: what do they want in return?"
gm_own_demand: "GM: what do they ask for?"
gm_demand_cost: "GM: what does it cost?"
death: "That wound will be the end of {actor}, unless Zeal says otherwise."
tunnel_result: "{Result}. Will that do, or is it worth some Zeal?"
project: "What are the tinkerers trying to make?"
project_form: "What does it become?"
part_found: "Which part have you found?"
gm_backfire: "GM: how does it backfire?"
gm_own_backfire: "GM: what happens?"
gm_backfire_effect: "GM: what does it do?"
scouts_prompt: "Give the scouts one word to go on."
item: "What is it?"
item_kind: "What kind of item?"
who_shops: "Who goes shopping?"
market: "The tunnel market has these today."
one_stunt: "Which of {npc}'s stunts do you break for good?"
two_stunts: "Which two of {npc}'s stunts do you break for good?"

# rules/characters.py
talent: "Talent: what are you good at?"
tool: "Tool: what do you always carry?"
motivation: "Motivation: what drives you?"
who_swaps: "Whose Trait?"
trait_swapped: "Which Trait goes?"
pick_or_type: "Pick one, or type your own."
species: "What are you? Pick a species, or type your own."
ready: "Who will you be?"
name: "What is your name?"
name_taken: "There is a {name} already. What is your name?"
starting_gear: "Starting gear: what do you carry?"
perk: "Choose a perk."
perk_base: "Which perk does it work like?"
perk_name: "What is it called?"
perk_text: "How would you word it?"
skilled_trait: "Skilled with which Trait?"
skilled_move: "On which move?"

# rules/gear.py
purse: "{name} has {shiny} Shiny."

# rules/moves.py
against: " against {name}"

# rules/pool.py
helps: "What helps? A die for each"
extra_dice: "Extra dice"
difficulty: "Difficulty"

# desk/accepted_ideas.py
who_suffers: "Who does it happen to?"
which_effect: "Which is it?"

# desk/accepted_cards.py
who_broke: "Who broke {text}?"
who_gets: "Who gets the {name}?"

# story/corrections.py
whose_sheet: "Whose sheet?"
correct_what: "What needs correcting?"
correct_number: "What should {what} be? It is {now} now, and can be 0 to {most}."
correct_name: "The name should be…"
correct_species: "The species should be…"
which_item: "Which item?"
correct_lesson: "The Experience is…"
which_lesson: "Which Experience?"
which_debt: "Which one should go?"
correct_scene_trait: "The scene Trait is…"
correct_trait: "The {what} should be…"

# story/gm/blanks.py
gm_name: "Name it: {name}."
gm_text: "Write {text}."
gm_kind: "GM: which is it?"
gm_due: "GM: {what} is due. Does it come now?"

# story/gm/hand.py
gm_move: "GM: what goes wrong?"
gm_story: "GM: what happens?"
gm_effect: "GM: what does it do?"

# story/gm/setbacks.py
shield_badly: "You can reach {name} in time, but the Harm will be yours. Do you take it?"
protect: "{Name} is about to be hurt. How does {protector} protect them?"

# story/home.py
how_did_it_go: "How did it go?"

# story/jobs.py
finale_now: "Extraction is all but complete. It is the finale, ready or not."
job: "Which job do you take?"
own_job: "What is the job?"
whom: "Who will you find there? Give their names, with commas between."

# story/missions.py
where_to: "Where do you go?"

# story/openings.py
start: "{name} is ready. What now?"
legacy: "What did {name} pass on?"

# views/roll_card.py
psi_word: "Psi’s one word, if they give it"
hearing: "Get a hearing"
danger: "Could it injure you?"
ploy_trait: "Name the Trait"
ploy_lasts: "On a 6 it lasts"

# views/talk.py
oracle: "Ask the oracle a yes or no question."
gm_blank: "GM: {what}"

# What Look Around may ask.
scene_dangerous: "What is dangerous here?"
scene_valuable: "What is valuable here?"
scene_recent: "What has recently happened here?"
scene_hidden: "What is hidden here?"

# A job of the player's own.
own_where: "Where?"
