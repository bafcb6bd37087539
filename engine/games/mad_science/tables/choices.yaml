# What each result of each move can bring: the rule text's lists, with the effect of every entry.
# success is a 10+, complication a 7–9 and failure a 6−. "any" is for no move in particular, or no roll.
# An effect's kind is one of those in rules/effects. Saved games hold each id, so never change one.
#   house   the rule text leaves it to the story, and the effect is our house rule
#   rows    the rows of costs.yaml that tell it, if it has its own
#   detail  for its button, where the effect's receipt would not do

any:
  complication:
    - {id: feeling, label: "Take a Feeling", effect: {kind: feeling}}
    - {id: danger, label: "A danger gets worse", effect: {kind: danger}, house: true}
    - {id: lose_asset, label: "Lose an Asset", effect: {kind: lose_asset}}
    - {id: hurt_other, label: "Someone gets hurt", effect: {kind: hurt_other}, house: true}
    - {id: injury, label: "Get injured", effect: {kind: burden, sort: injury}}
    - {id: enemy, label: "Make an enemy", effect: {kind: enemy}}
  failure:
    - {id: feeling, label: "Take a Feeling", effect: {kind: feeling}}
    - {id: danger, label: "A danger gets worse", effect: {kind: danger}, house: true}
    - {id: lose_asset, label: "Lose an Asset", effect: {kind: lose_asset}}
    - {id: hurt_other, label: "Someone gets hurt", effect: {kind: hurt_other}, house: true}
    - {id: injury, label: "Get injured", effect: {kind: burden, sort: injury}}
    - {id: enemy, label: "Make an enemy", effect: {kind: enemy}}
    - {id: reputation, label: "It hurts your reputation", effect: {kind: burden, sort: reputation}, house: true}

analyze:
  complication:
    - {id: danger, label: "A small cost in time or safety", effect: {kind: danger, why: "the small cost"}, house: true}
    - {id: feeling, label: "A small cost in peace of mind", effect: {kind: feeling, why: "the small cost"}, house: true}
  failure:
    - {id: terrible, label: "A terrible cost", effect: {kind: burden, sort: injury}, house: true}

invent:
  success:
    - {id: doubly_well, label: "It works doubly well", effect: {kind: told, name: "The Asset gives +2"}}
    - {id: teach_ally, label: "An ally gains a knowledge Asset", effect: {kind: teach}}
    - {id: forward, label: "+1 forward to Invent / Repair again", effect: {kind: boost, name: "On a streak", moves: [invent]}}
    - {id: extra, label: "Your other hand builds something from the scraps", effect: {kind: asset, sort: invention}}
  complication:
    - {id: worsens, label: "It worsens a danger", effect: {kind: danger, why: "the invention’s cost"}, house: true}
    - {id: hurts, label: "Someone gets hurt", effect: {kind: hurt_other}, house: true}
    - {id: depletes, label: "It uses up a resource", effect: {kind: lose_asset}, rows: depletes, costly: true}
    - {id: feeling, label: "Take a Feeling", effect: {kind: feeling, why: "the invention’s cost"}}
  failure:
    - {id: explodes, label: "It explodes", effect: {kind: burden, sort: injury}, house: true, rows: explodes}
    - {id: hurts_rep, label: "It hurts your reputation", effect: {kind: burden, sort: reputation}, house: true}
    - {id: haywire, label: "It goes haywire", effect: {kind: danger, why: "it goes haywire"}, house: true, rows: haywire}
    - {id: drives_mad, label: "It drives someone mad", effect: {kind: madness, way: disaster}, costly: true}

dominate:
  success: &commands
    - {id: aid, label: "Command aid", effect: {kind: boost, name: "Willing hands"}, house: true}
    - {id: fear, label: "Command fear", effect: {kind: boost, name: "They fear you", moves: [dominate, stunt]}, house: true}
    - {id: rage, label: "Command rage", effect: {kind: boost, name: "Anger on your side", moves: [sabotage]}, house: true}
    - {id: nausea, label: "Command nausea", effect: {kind: boost, name: "Room to work", moves: [analyze, invent]}, house: true}
    - {id: joy, label: "Inspire joy", effect: {kind: cure, why: "joy"}, house: true}
    - {id: opinions, label: "Change opinions", effect: {kind: asset, sort: reputation}, house: true}
    - {id: deceive, label: "Deceive", effect: {kind: danger, by: -1, why: "a false trail"}, house: true}
  complication: *commands
  failure:
    - {id: opposite, label: "Get the very opposite", effect: {kind: told, name: "The opposite of their goal comes about"}}

befriend:
  success:
    - {id: problem, label: "A true bond, and its biggest problem", effect: {kind: owe, sort: problem}}
  complication:
    - {id: condition, label: "A good impression, on a condition", effect: {kind: owe, sort: condition}}
  failure:
    - {id: enemy, label: "It becomes your enemy", effect: {kind: enemy}}
    - {id: awkward, label: "An awkward moment", effect: {kind: feeling, why: "an awkward moment"}, house: true, rows: awkward}

stunt:
  success:
    - {id: flat_footed, label: "Flat-footed foes", effect: {kind: danger, by: -1, why: "flat-footed foes"}, house: true}
    - {id: awed, label: "Awed onlookers", effect: {kind: asset, sort: reputation}, house: true}
    - {id: inspired, label: "Inspired allies", effect: {kind: boost, name: "Inspired allies"}}
    - {id: satisfaction, label: "Deep personal satisfaction", effect: {kind: cure, why: "satisfaction"}, house: true}
  complication:
    - {id: minor_injury, label: "A minor injury", effect: {kind: burden, sort: injury}, house: true}
  failure:
    - {id: injury, label: "Get injured", effect: {kind: burden, sort: injury}}
    - {id: enemy_succeeds, label: "The enemy pulls off the same thing", effect: {kind: danger, why: "the enemy manages it"}, house: true, rows: upstaged}
    - {id: nice_about_it, label: "Everyone is nice about it", effect: {kind: feeling, why: "everyone is nice about it"}, house: true, rows: nice}
    - {id: go_mad, label: "Go Mad, and still miss", name: Go Mad, effect: {kind: madness, way: punishment}, costly: true}

sabotage:
  success:
    - {id: disadvantage, label: "Inflict a permanent disadvantage", effect: {kind: boost, name: "The other side is weakened", moves: [sabotage], ongoing: true}, house: true}
    - {id: steal, label: "Steal something", effect: {kind: asset}}
    - {id: rep, label: "Boost your reputation", effect: {kind: asset, sort: reputation}, house: true}
    - {id: juicy, label: "Learn something juicy", effect: {kind: learn}, detail: "A fact, and +1 forward"}
    - {id: minion, label: "Gain a minion", effect: {kind: ally}}
    - {id: kill, label: "Finish them for good", effect: {kind: kill}, costly: true}
  complication:
    - {id: exposed, label: "Be exposed", effect: {kind: danger, why: "exposed"}, house: true, rows: exposed}
    - {id: injured, label: "Get injured", effect: {kind: burden, sort: injury}}
    - {id: hurt_other, label: "Hurt someone else", effect: {kind: hurt_other}, house: true}
    - {id: enemy, label: "Make an enemy", effect: {kind: enemy}}
    - {id: break_asset, label: "Break an Asset", effect: {kind: lose_asset}, costly: true}
    - {id: feels_bad, label: "It doesn’t feel good", effect: {kind: feeling, why: "it doesn’t feel good"}, house: true}
  # The enemy's bonus against you.
  failure:
    - {id: disadvantage, label: "Inflict a permanent disadvantage", effect: {kind: burden}, rows: disadvantage}
    - {id: steal, label: "Steal something", effect: {kind: lose_asset}}
    - {id: rep, label: "Boost their reputation", effect: {kind: burden, sort: reputation}, house: true}
    - {id: juicy, label: "Learn something juicy", effect: {kind: owe, sort: leverage}, house: true}
    - {id: minion, label: "Gain a minion", effect: {kind: enemy}, house: true}
    - {id: kill, label: "Go for the kill", effect: {kind: told, name: "The enemy goes for the kill"}}
