# The six rolled moves. What each result brings is in choices.yaml.
#   stats       it is rolled with one of these
#   key, stake  what the rule has the player state first. Each has its own key, so none follows a change of move
#   colour      one of the move's colour questions
#   nobody      what the house GM calls a target that has no name
analyze:
  name: "Analyze / Research"
  stats: [biology, engineering]
  key: danger
  stake: "What makes it dangerous?"
  colour: "With what tools?"
  nobody: "the specimen"
invent:
  name: "Invent / Repair"
  stats: [biology, engineering]
  key: worry
  stake: "What could go wrong?"
  colour: "Out of what?"
  nobody: "the problem"
# Its exact goal is the roll's aim.
dominate:
  name: "Dominate the Room"
  stats: [sociology]
  colour: "Wild, or calculated?"
  nobody: "the problem"
befriend:
  name: "Befriend the Strange"
  stats: [sociology]
  key: common
  stake: "What do you have in common?"
  colour: "What do you let show?"
  nobody: "the stranger"
stunt:
  name: "Stunt"
  stats: [athletics]
  key: shot
  stake: "How does the shot look?"
  colour: "Any flourish?"
  nobody: "the problem"
sabotage:
  name: "Sabotage"
  stats: [biology, engineering, sociology, athletics]
  key: risk
  stake: "What do you risk?"
  colour: "Cruel, or gentle?"
  nobody: "your target"
