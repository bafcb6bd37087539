# The forms that the GM desk's cards are written on. See `Form` in `engine/desk/cards.py`.
mercenary:
  label: Mercenary
  aliases: [mercenaries, merc]
  implied: [bounty, hunter, hired]
  tally: Harm
  mixin: name
  rules: [mercenaries]
  guide: "A recurring enemy whom MegaCorp has hired, and whom the players will love to beat. Trade, look, entrance and all three stunts come from one idea. The stunts have three different effects, and each is a thing that a player could break, take or discredit for good. Someone who would never use violence gets no stunt that does."
  fields:
    - {key: name, label: Name, guide: "their name"}
    - {key: trade, label: Trade, ties: [style], short: true, guide: "what they are, in one to four words with no article"}
    - {key: look, label: Look, ties: [style], guide: "how they look, as a short phrase"}
    - {key: manner, label: Manner, ties: [style], guide: "how to play them, as a short phrase, with something that they say"}
    - {key: grudge, label: Grudge, ties: [style], guide: "one sentence on why this hunt is personal"}
    - {key: want, label: Wants, ties: [style], optional: true, guide: "what they want besides the pay, in a few words that the party could bargain with"}
    - {key: entrance, label: Entrance, ties: [style], guide: "two sentences to read aloud as they arrive, which name them and suit any place"}
    - &stunt {key: stunt1, label: Stunt, among: stunts, ties: [style], guide: "the stunt's name, in one to four words"}
    - &tell {key: stunt1_tell, label: Tell, under: stunt1, ties: [style], guide: "one sentence on what the players see just before it"}
    - &text {key: stunt1_text, label: Text, under: stunt1, ties: [style], guide: "one sentence to read aloud as it lands, which shows its effect"}
    - &effect
      key: stunt1_effect
      label: Effect
      under: stunt1
      ties: [style]
      text: turn_scene
      guide: "what it does"
      house: [alarm]
      options:
        alarm: "Alarm +1"
        harm: "1 Harm"
        foe: "A new foe"
        lose_item: "An item is lost"
        lose_shiny: "1 Shiny is lost"
        turn_scene: "The next roll is hard"
        ally: "An ally is hurt"
        debt: "It comes back in a later scene"
    - {<<: *stunt, key: stunt2}
    - {<<: *tell, key: stunt2_tell, under: stunt2}
    - {<<: *text, key: stunt2_text, under: stunt2}
    - {<<: *effect, key: stunt2_effect, under: stunt2}
    - {<<: *stunt, key: stunt3}
    - {<<: *tell, key: stunt3_tell, under: stunt3}
    - {<<: *text, key: stunt3_text, under: stunt3}
    - {<<: *effect, key: stunt3_effect, under: stunt3}
    - {key: weakness, label: Weakness, ties: [style], optional: true, secret: true, guide: "one or two sentences on how a clever party could beat or turn them with no fight, with the move that it would be"}
    - {key: exit, label: When beaten, ties: [style], optional: true, guide: "one sentence to read aloud when their last stunt is broken"}
scene_trait:
  label: Scene Trait
  aliases: [trait]
  mixin: trait
  beside_mixin: {hint: "From your own tables. It gives a die to anyone who can say how it helps."}
  rules: [traits]
  guide: "One detail of a scene that any player can use for a die. It could only be in this place, and it helps with at least two different moves."
  fields:
    - {key: name, label: Name, ties: [trait], guide: "the detail, in two to six words"}
    - {key: sight, label: Read aloud, ties: [trait], optional: true, guide: "two sentences that show it at work, so that the players see its use"}
    - {key: hint, label: How to use it, ties: [trait], optional: true, guide: "one short sentence on how it gives a die"}
    - {key: examples, label: For example, ties: [trait], optional: true, secret: true, guide: "three short uses, each as a sentence that starts with a different move's name and a colon, and fits this party if there is one"}
    - {key: turns, label: On a cost or a miss, ties: [trait], optional: true, secret: true, guide: "one sentence on how it turns against them"}
scene:
  label: Scene
  aliases: [scene card]
  rules: [look_around, traits]
  guide: "A place to play in, with something already going on. Its two obstacles are of different kinds, and each has more than one way past. If the theme is a job, the scenes are its route in order: getting in, doing the job, getting out."
  fields:
    - {key: name, label: Name, ties: [scene], guide: "the place, in two to four words"}
    - {key: text, label: Read aloud, ties: [scene], guide: "two or three sentences that show it"}
    - {key: trait, label: Trait, ties: [scene], short: true, optional: true, guide: "one detail that a player could use, in two to six words"}
    - {key: hint, label: How to use it, under: trait, ties: [scene], optional: true, guide: "one short sentence"}
    - &obstacle {key: obstacle1, label: In the way, ties: [scene], optional: true, guide: "one sentence to read aloud that brings in an obstacle"}
    - &called {key: obstacle1_name, label: Called, under: obstacle1, ties: [scene], short: true, optional: true, guide: "that obstacle, by name or as a noun with its article"}
    - &sort
      key: obstacle1_kind
      label: Sort
      under: obstacle1
      ties: [scene]
      text: barrier
      guide: "what sort of obstacle it is"
      options: {barrier: Barrier, sensor: Sensor, hazard: Hazard, listener: Someone who will listen, guard: Guard, heavy: Heavy}
    - {<<: *obstacle, key: obstacle2}
    - {<<: *called, key: obstacle2_name, under: obstacle2}
    - {<<: *sort, key: obstacle2_kind, under: obstacle2}
    - &answer {key: dangerous, label: "What is dangerous here?", secret: true, optional: true, ties: [scene], guide: "one sentence, true and useful, that answers the question"}
    - {<<: *answer, key: valuable, label: "What is valuable here?"}
    - {<<: *answer, key: recent, label: "What has recently happened here?"}
    - {<<: *answer, key: hidden, label: "What is hidden here?"}
npc:
  label: NPC
  aliases: [demand]
  mixin: name
  rules: [talk_it_over]
  guide: "Someone who will listen to an outcast, and whom the GM can play at once."
  fields:
    - {key: name, label: Name, guide: "their name"}
    - {key: role, label: Role, guide: "their job or place, in two to five words"}
    - {key: quirk, label: Quirk, guide: "how to play them, as a short phrase"}
    - {key: demand, label: Demand, ties: [demand], guide: "what they ask in return for help, in their own voice"}
    - {key: price, label: Price, under: demand, ties: [demand], guide: "that demand in a few words: 1 Shiny, an item, a favour or a secret"}
    - {key: secret, label: Secret, secret: true, optional: true, guide: "one sentence that would change how the party treats them"}
item:
  label: Item
  aliases: [high-tech item]
  rules: [items]
  guide: "A piece of gear with one clear use and one drawback or oddity. It gives what its price says and no more."
  fields:
    - {key: name, label: Name, ties: [item], guide: "two or three words, with no article"}
    - {key: text, label: What it does, ties: [item], guide: "one or two sentences"}
    - key: price
      label: Price
      ties: [price]
      text: minor
      guide: "its kind"
part:
  label: Odd part
  rules: [meddle]
  guide: "A part that the tinkerers need, and that is a small adventure to fetch."
  fields:
    - {key: name, label: Name, guide: "the part, with its article"}
    - {key: where, label: Where, guide: "one sentence on where it is and who has it"}
place:
  label: Place
  rules: [scouting_party]
  guide: "A place that scouts might find, and that is worth a job."
  fields:
    - {key: name, label: Name, ties: [motif], guide: "two to four words"}
    - {key: text, label: How it is found, ties: [motif], guide: "two sentences"}
    - {key: resource, label: Resource, ties: [motif], short: true, guide: "the useful thing there, in two to five words"}
    - {key: threat, label: Threat, ties: [motif], secret: true, guide: "what haunts it, in a few words"}
name:
  label: Name
  mixin: name
  beside_mixin: {species: "From your own tables"}
  guide: "A name that is easy to say and to remember."
  fields:
    - {key: name, label: Name, ties: [people], guide: "the name"}
    - {key: species, label: Species, ties: [people], short: true, guide: "Human, Grunt, Aqua, Canik or Scav"}
job:
  label: Job
  aliases: [mission]
  guide: "An evening's mission. Somebody needs it done for a reason of their own, and the twist makes the party choose."
  fields:
    - {key: name, label: Name, ties: [job], guide: "its title, in two to five words"}
    - {key: pitch, label: Pitch, ties: [job, site, patron], guide: "two or three sentences to read aloud, in which someone asks for it"}
    - {key: goal, label: Goal, ties: [job, site, patron], guide: "the aim, in a few words that start with a verb"}
    - {key: site, label: Site, ties: [site], short: true, guide: "where it is, in two to four words"}
    - {key: route, label: Route, under: site, ties: [site], optional: true, guide: "three places in a line: Get in: … Do the job: … Get out: …"}
    - {key: twist, label: Twist, ties: [site], secret: true, optional: true, guide: "one or two sentences on what is not as they were told"}
    - {key: done, label: Prize in hand, ties: [job, site, patron], secret: true, guide: "one sentence to read aloud when the aim is achieved"}
    - {key: won, label: If they win, ties: [job, site, patron], secret: true, guide: "one sentence on what changes at home"}
    - {key: lost, label: If they lose, ties: [job, site, patron], secret: true, guide: "one sentence on what it costs"}
