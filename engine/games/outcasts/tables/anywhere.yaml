# The bones of a site that the tables did not write: a player's, a model's or a lead's.
# Nothing here says what kind of place it is. Two obstacles in five are dangerous, as at the other sites.
id: anywhere
name: "somewhere new"
blurb: "The tables know nothing of it."
place: null
scenes:
  - &bare
    id: way_in
    stage: in
    name: "The Way In"
    text: "You find somewhere to stop and look it over before anyone has looked at you."
    place: null
    staffed: false
    local: ""
    nouns: {thing: "the clutter", cover: "the nearest cover", way: "the nearest opening", hazard: "the bad footing"}
    traits:
      - {name: "Deep shadows", hint: "Plenty of room in them for an outcast."}
      - {name: "Odds and ends underfoot", hint: "Throw them, wedge them or trip someone with them."}
      - {name: "Sound carries strangely", hint: "Nobody can tell where a noise came from."}
      - {name: "Handholds everywhere", hint: "Up is a direction too."}
      - {name: "Dust in the air", hint: "Kick up more, and you are only a shape."}
      - {name: "Blind corners", hint: "Lose someone, or surprise them."}
    answers:
      dangerous: "The footing is worst just where it looks best, and you now know where not to step."
      valuable: "A chip of crystal has been trodden into a crack and forgotten."
      recent: "Somebody from MegaCorp came through not long ago, in a hurry, and checked nothing."
      hidden: "There is a second way through, too narrow for anyone in uniform."
    obstacles: &obstacles
      - id: lookout
        name: "the lookout"
        kind: person
        rank: guard
        text: "MegaCorp has posted a lookout here, with a flask and a folding stool."
        easy: {dont_get_caught: "the flask is getting most of the attention"}
        ideas: [{move: dont_get_caught, text: "I slip by behind the stool"}, {move: get_violent, text: "I jump the lookout"}]
      - id: surveyor
        name: "the lost surveyor"
        kind: person
        rank: bystander
        willing: true
        text: "A company surveyor stands squarely in your path, turning a map round and round."
        ideas: [{move: talk_it_over, text: "I offer directions in return for silence"}, {move: dont_get_caught, text: "I pass behind the map"}]
      - id: contractor
        name: "the unpaid contractor"
        kind: person
        rank: guard
        willing: true
        text: "A contractor has been hired to stop people like you, and mentions that the invoice is overdue."
        ideas: [{move: talk_it_over, text: "I explain that MegaCorp never pays"}, {move: avoid_danger, text: "I bolt past in mid-grumble"}]
      - id: drone
        name: "the hovering drone"
        kind: sensor
        text: "A company drone hangs over the way ahead, turning slowly, with its one eye open."
        ideas: [{move: dont_get_caught, text: "I keep behind it as it turns"}, {move: cunning_ploy, text: "I give it something else to look at"}]
      - id: wire
        name: "the alarm wire"
        kind: sensor
        text: "A hair-thin alarm wire zigzags across the way, with the price tag still on it."
        easy: {dont_get_caught: "the price tag shows where it runs"}
        ideas: [{move: dont_get_caught, text: "I pick my way through the wire"}, {move: avoid_danger, text: "I clear it in one jump"}]
      - id: ear
        name: "the listening post"
        kind: sensor
        text: "A tin ear on a tripod has been left here to listen for unrest."
        ideas: [{move: dont_get_caught, text: "I tiptoe past the ear"}, {move: get_violent, text: "I kick the tripod over"}]
      - id: fence
        name: "the pop-up fence"
        kind: barrier
        text: "A pop-up fence has claimed everything beyond it for MegaCorp, and is taller than it needs to be."
        ideas: [{move: avoid_danger, text: "I climb the fence"}, {move: look_around, text: "I look for where it folds"}]
      - id: foam
        name: "the plug of sealing foam"
        kind: barrier
        text: "Somebody has closed the way on with a great deal of company sealing foam."
        ideas: [{move: avoid_danger, text: "I burrow through the foam"}, {move: get_violent, text: "I hack a way through"}]
      - id: crates
        name: "the abandoned delivery"
        kind: barrier
        text: "A delivery meant for somewhere else has been stacked across the only way through."
        ideas: [{move: avoid_danger, text: "I scramble over the top"}, {move: dont_get_caught, text: "I ease one crate out and crawl through"}]
      - id: bailiff
        name: "the company bailiff"
        kind: person
        rank: heavy
        dangerous: true
        text: "A very large bailiff is going about putting stickers on things, and has one left."
        ideas: [{move: dont_get_caught, text: "I hold still and pass for property"}, {move: get_violent, text: "I go for the bailiff's knees"}]
      - id: patrol
        name: "the jumpy patroller"
        kind: person
        rank: guard
        dangerous: true
        text: "A patroller comes this way with a shock baton, swinging it at every small noise."
        ideas: [{move: dont_get_caught, text: "I make no noise at all"}, {move: get_violent, text: "I grab the baton"}]
      - id: cable
        name: "the live cable"
        kind: hazard
        dangerous: true
        text: "A company cable has been run through here on the cheap, and one end of it is thrashing."
        ideas: [{move: avoid_danger, text: "I dash by between sparks"}, {move: cunning_ploy, text: "I pin the cable down"}]
      - id: charges
        name: "the string of blasting charges"
        kind: hazard
        dangerous: true
        text: "Blasting charges have been laid across the way, by someone who then went to lunch."
        ideas: [{move: avoid_danger, text: "I step between the charges"}, {move: look_around, text: "I trace the fuse"}]
      - id: turret
        name: "the rented turret"
        kind: sensor
        dangerous: true
        text: "A rented turret covers the way ahead, and plays an advertisement before it fires."
        easy: {avoid_danger: "the advertisement is quite long"}
        ideas: [{move: avoid_danger, text: "I run for it during the advertisement"}, {move: dont_get_caught, text: "I crawl under its line of sight"}]
      - id: fumes
        name: "the leaking drum"
        kind: hazard
        dangerous: true
        text: "A dumped company drum is breathing something green across the way on."
        ideas: [{move: avoid_danger, text: "I hold my breath and run"}, {move: cunning_ploy, text: "I make a mask"}]
  - <<: *bare
    id: heart
    stage: job
    name: "The Heart of It"
    text: "You are well inside now, and what you came for is not far off."
  - <<: *bare
    id: way_out
    stage: out
    name: "The Way Out"
    text: "The way back looks longer than it did coming."
newcomers:
  - {id: drone, name: "patrol drone", rank: guard}
  - {id: jumper, name: "claim-jumper", rank: guard}
twists:
  - id: investigator
    name: "the loss adjuster"
    kind: person
    rank: guard
    text: "Word has got out, and MegaCorp’s loss adjuster arrives to see who is causing the loss."
    ideas: [{move: dont_get_caught, text: "I keep out of the adjuster's sight"}, {move: get_violent, text: "I rush the adjuster"}]
  - id: hound
    name: "the sniffer machine"
    kind: sensor
    dangerous: true
    text: "Somebody has let a sniffer machine off its lead, and it is mostly teeth."
    ideas: [{move: avoid_danger, text: "I outrun it"}, {move: cunning_ploy, text: "I lay a false scent"}]
lockdown:
  id: cordon
  name: "the closing cordon"
  kind: hazard
  dangerous: true
  text: "A cordon of lamps and batons is drawing in from all sides, with one gap left in it."
  ideas: [{move: avoid_danger, text: "I run for the gap"}, {move: dont_get_caught, text: "I lie low and let it pass over me"}]
