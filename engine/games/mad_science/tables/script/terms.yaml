# What the engine tells a GM. Third person, plain and exact: say what is fixed, never what it looks like.
# {who} is the scientist who acts.

fixed:
  # What the roll was for
  aim.past: "It works: they get past {target}."
  aim.past.said: "It works: they get past {target}. What the player was after, now true: {said}."
  aim.past.missed: "It does NOT get them past {target}."
  aim.rival: "It works, and {target} gives ground, but is NOT beaten yet. One more blow would do it, so what you suggest next has aim \"past\"."
  aim.rival.beaten: "It works, and {target} is out of the fight for good. The goal itself is NOT done: stop with it in reach and nothing in the way, as the player may yet choose otherwise. A suggestion to do the goal has aim \"job\"."
  aim.job: "It works, and the goal is achieved: {goal}."
  aim.job.missed: "The goal is NOT achieved by this."
  aim.way: "It works: they get away to somewhere else. Nothing that was in the way is beaten by it."
  aim.way.missed: "They do NOT get to where they were going, and are still where they were."
  aim.other: "What they tried works."
  aim.other.said: "It works, and this is now true: {said}."
  aim.other.missed: "What they tried does NOT work."
  aim.study.missed: "The study goes badly wrong, though one result is saved."
  aim.only: "It gives nothing more: {target} is still in the way."
  aim.not_the_goal: "The episode's goal is NOT achieved by it."
  aim.forced_on: "They never do beat {target}, but it is their second miss, so events carry them on by a worse route."
  target: "It is aimed at {target}."
  chosen: "The player chose: {said}."
  cost: "The price, which must be seen to happen: {said}."
  cost.own: "The trouble comes from the player's own table, so build on it: {said}."
  stake: "What the player said could go wrong now does: {said}."
  stake.unsaid: "The plain risk in what they did comes true."

  # The moves
  invent.named: "What they made is called {name}."
  invent.disaster: "Nothing usable comes of it."
  invent.betrayal: "The invention seems to work. It will betray its maker another day: give one small sign, and no more."
  betrayal: "Now {name}, which only ever seemed to work, betrays {who} and is lost."
  betrayal.worry: "What {who} feared on building it was: {said}."
  dominate.missed: "They bring about the very opposite of what they wanted."
  befriend.bond: "{Other} forms a true bond with {who}, confides the biggest problem in their life, and comes along from now on."
  befriend.terms: "{Other} warms to {who} and comes along, on one condition, which they state."
  befriend.still_bars: "Friend or not, {other} still has a reason not to let them by."
  befriend.rival: "{Other} is moved, but does not change sides yet."
  befriend.ally: "{Other} is a friend already, and the friendship deepens."
  befriend.enemy: "{Other} becomes their enemy."
  befriend.awkward: "It makes no enemy, only a horribly awkward moment."
  stunt.success: "Everyone who sees it applauds."
  stunt.complication: "They very nearly come to grief."
  stunt.failure: "They take a spectacular tumble."
  sabotage.kill: "Whoever or whatever it was aimed at is finished for good."
  sabotage.rival_minion: "{Other}, beaten, changes sides and is their minion from now on."
  sabotage.other_minion: "The minion is NOT {other}, who does not change sides here."
  sabotage.against: "The other side ({other}) turns it to their advantage: {said}."
  sabotage.at_mercy: "{Other} has {who} at their mercy and means to kill. Stop just before the blow, as the player decides what comes of it."
  death.spared: "{who} is left for dead, and lives."
  death: "{Other} dies here, as the player has chosen. Give it weight."
  together.bond: "{who} and {other} work eerily in step, and a bond forms."
  together.loathing: "{who} and {other} prove to be opposites, and come to loathe each other."
  together.condition: "{Other} first holds {who} to their condition, which takes time: {said}"

  # Madness
  mad.enter: "{Other} enters the Madness Place ({why}). Show the change in their looks and in how the world looks to them, with their Mania at the centre: {said}. What they do about it is the player's to say."
  mad.bargain: "The attempt was about to fail, and the Madness is what turns it into a triumph."
  mad.hurt: "In their Madness they hurt something that matters less to them. The player named it: {said}."
  mad.drastic: "Whatever came of it, this was a drastic act for their Mania ({mania}), and it marks them for good."
  mad.grounding: "Something from their Grounding reaches them here: {grounding}. It is a quiet moment, and gets them past nothing."

  # Scenes
  scene.next: "Then the story moves on to a new scene, which follows from what has just happened."
  scene.first: "Open on the first scene, already under way."
  scene.at: "The scene is now: {spot}. Describe it, and who is there."
  scene.left: "After this one, {count} between them and the rival; do not say what."
  scene.last: "After this one, only the rival stands between them and the goal."
  scene.quiet: "It is a quiet scene, with nothing in the way. Let the people there have wants of their own."
  scene.as_said: "Set it as the player describes it, and put nothing in their way that they did not."
  scene.waiting: "It brings the goal no nearer. Whatever they left behind is still waiting."
  scene.other_way: "It is another way towards the goal, with as much in the way as the one that they left."
  scene.followed: "{Target} follows them there, and still stands between them and the goal."
  scene.same: "This card is only for when {spot} is another name for the place that they left."
  scene.back: "They are back at {spot}, where things stand as they left them."
  scene.home: "They are at home, in the lab, with nothing in the way. Here to talk to: {other}."
  scene.company: "Also here: {other}."
  obstacle: "One thing is in the way, and they do not get past it yet. It answers the question: {said}"
  stroll.wanted: "What the player wants to get done: {said}"
  obstacle.given: "Now in the way, and not got past yet: {name}. {said}"
  obstacle.rocks: "A catastrophe falls on them out of nowhere. Nobody dies of it, but it is now in the way."
  obstacle.owed: "What is in the way is {other}, come back over this: {said}"
  meddles: "The rival, {rival}, now interferes from a distance, in answer to what the party has done. It is felt, but hurts nobody and takes nothing."
  meddles.here: "The rival, {rival}, now presses their advantage in person, in answer to what the party has done. It is felt, but hurts nobody and takes nothing."
  finale: "It is the finale. The goal is near, and {rival} bars the way in person, prepared for what the party has done so far. Nothing is settled yet. A suggestion to beat them has aim \"past\"."
  finale.early: "The miss gives them away, and brings {other} to this very place. Whatever else was in the way no longer is."
  finale.grudge: "{Other} turns an old grudge against them here: {said}"
  boils: "All the trouble that has been building boils over in public."

  # Episodes
  start.premise: "The campaign grows from the player's premise, which outranks everything else: {said}"
  start.party: "It is the start of the campaign. Bring in {other} in a line or two, by what they are doing."
  start.scientist: "{Other} is a player's scientist. {said} Mania: {mania}. Grounding: {grounding}. Carries: {item}."
  start.ally: "{Other} is their ally. {said}"
  start.free: "It is the start of the campaign, with no goal and no rival. Bring in {other} at home in the lab."
  offers: "Some days have passed. Bring each possible episode to the lab as news, a caller or a letter, in a sentence or two. The player has not chosen, so start none."
  episode.goal: "A new episode begins. Its goal: {goal}."
  episode.own: "The player wrote this episode. It happens exactly where they say, with whom they name."
  episode.thread: "It grows from this thread, and is about its people and places: {said}"
  episode.where: "It happens here: {spot}."
  episode.rival: "The rival is {rival}, who is heard of now but not met until the finale."
  episode.foiled: "{Rival} was foiled by them last time but got away, and wants another go."
  episode.rematch: "{Rival} beat them last time, and has not let anyone forget it."
  thread.ignored: "They have left this too long, and it now goes wrong for good. Let the news reach them: {said}"
  ending.won: "The episode ends, and is won."
  ending.lost: "Danger is full, so the episode ends here, and is lost. The goal is NOT achieved: {goal}."
  ending.abandoned: "The episode ends here with the goal NOT achieved: {goal}."
  ending.rival_won: "{Other} has won, and will be back."
  ending.at_large: "{Other} was never beaten, is still at large, and will be back."
  ending.beaten: "{Other} is beaten, and lives."
  ending.dead: "{Other} is dead."
  ending.friend: "{Other} is now a friend."
  ending.refused: "The player refused the earlier goal, so it was NOT done, and must not be told as done: {said}."
  ending.hurt: "These are not put right: {said}."
  ending.epilogue: "Tell a short epilogue about what this party did and the people it touched, then bring them home."

# What is left to invent. `ask` is for a model. A human GM gets `question`, and their words are told as `told`.
blanks:
  discovery:
    ask: "name: a heading for it in the notebook, in two to four words. text: one surprising, useful and true thing that they find out about what they studied. One sentence"
    question: "What do they find out?"
  juicy:
    ask: "name: a heading for it in the notebook, in two to four words. text: a juicy secret that they learn about the other side. One sentence"
    question: "What secret do they learn?"
  leverage:
    ask: "name: a title for this thread, in a few words. text: the juicy thing that {other} learns about {who}, and could use against them. One sentence that names both"
    question: "What does {other} learn?"
  knowledge:
    ask: "name: a piece of technical knowledge that {other} gains from this, useful later. A few words that can follow “notes on”"
    question: "What does {other} now have notes on?"
  invention:
    ask: "name: what they have built, from what the player described, in two to four words with no article. text: what it does, in one sentence"
    question: "What have they built?"
  scraps:
    ask: "name: a second, smaller invention made from the scraps, with no article. text: what it does, in one sentence"
    question: "What do the scraps become?"
    told: "The scraps become something too: {name}. {text}"
  loot:
    ask: "name: a useful thing that they steal from the other side, with no article. Not the episode's prize"
    question: "What do they steal?"
    told: "You come away with something: {name}."
  good_name:
    ask: "name: the reputation that this wins them, and with whom, in a few words"
    question: "What good name does it win them?"
  injury:
    ask: "name: the injury to {who}, in two or three words. It hampers, and heals in time"
    question: "What is the injury?"
    told: "You are hurt: {name}."
  reputation:
    ask: "name: the bad name that this gives {who}, in a few words"
    question: "What bad name do they get?"
    told: "It gets you a bad name: {name}."
  lasting:
    ask: "name: the permanent trouble that this leaves {who} with, in a few words"
    question: "What lasting trouble does it leave?"
    told: "It leaves its mark for good: {name}."
  enemy:
    ask: "name: who becomes their enemy over this. Someone already in the story if one fits, but no ally"
    question: "Who becomes their enemy?"
    told: "You have made an enemy of {name}."
  victim:
    ask: "name: the bystander who is hurt, and will not forgive it. Someone already here if one fits"
    question: "Who is hurt?"
    told: "It is {name} who gets hurt."
  minion:
    ask: "name: who is so impressed as to become their minion, and is not an ally already. text: who they are, with a past, in one sentence"
    question: "Who becomes their minion?"
    told: "You have a minion now: {name}. {text}"
  stranger:
    ask: "name: whoever or whatever the player reached out to. text: who they are, in one sentence"
    question: "Whom do they reach out to?"
    told: "You have company: {name}. {text}"
  problem:
    ask: "name: a title for this thread, in a few words. text: the biggest problem in the life of {other}, which an episode could be about. One sentence that names them"
    question: "What is the biggest problem in the life of {other}?"
  condition:
    ask: "name: a title for this thread, in a few words. text: what {other} demands in return for friendship. One sentence that names them"
    question: "What is the condition that {other} sets?"
  only_person:
    ask: "text: how {other} would finish “{who} is the only person in the world who…”, in a few words, without that opening"
    question: "{Other}: “{who} is the only person in the world who…”"
  scene:
    ask: "name: where the new scene is, in a few words that can follow “at”"
    question: "Where is the next scene?"
  obstacle:
    ask: "name: what is in the way, a short singular noun with its article, or a name. text: what they can see of it, in one sentence. It should be open to several approaches."
    question: "What is in the way?"
    told: "In your way: {name}. {text}"
  offer:
    ask: "name: the title of a possible episode, unlike the others, that touches a scientist's Mania, Grounding or past. text: its goal, as an order of a few words"
  thread_offer:
    ask: "name: the title of an episode that grows from this thread: {said} text: its goal, as an order of a few words that names who it is for or against"
  episode:
    ask: "name: the episode's title. text: its goal, concrete and urgent, as an order of a few words. Grow it from the premise if there is one, and otherwise from the Mania or the Grounding"
  title:
    ask: "name: a title for the episode. text: just the goal in what the player wrote, as an order of a few words"
  place:
    ask: "name: where the episode happens, in a few words. text: that place, in one sentence"
    question: "Where does it happen?"
    told: "It takes you to {name}. {text}"
  rival:
    ask: "name: the rival, who wants the same thing or wants them stopped. Someone from the story so far if one fits, but no ally. text: who they are and why they care, in one sentence"
    question: "Who is the rival?"
    told: "Against you is {name}. {text}"
  housemate:
    ask: "name: someone who is to be found at the lab, from the story so far if one fits, but none of the party. text: who they are, in one sentence"
  summary:
    ask: "text: the episode in two or three past-tense sentences, with names: what the party chose, how it came out, and what is left open"
  scientist:
    ask: "name: the player's scientist, as the premise has them or to suit it. text: who they are, in one sentence. kind: what they are best at."
  mania:
    ask: "name: the scientist's Mania, an obsession in a few words. text: their Grounding, a person, place or habit that brings them back, in a few words"
  asset:
    ask: "name: the one thing that the scientist always carries, with no article"
  partner:
    ask: "name: the scientist's companion, as the premise has them or to suit it. text: who they are, with a past, in one sentence"

kinds:
  obstacle:
    thing: "a barrier or a hazard"
    mystery: "a puzzle, which study alone can solve"
    person: "a person"
    being: "a strange creature"
  scientist:
    biology: "living things"
    engineering: "machines"
    sociology: "people"
    athletics: "physical feats"

