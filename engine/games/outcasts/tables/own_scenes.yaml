# The bones of a scene that the player calls for: one for each kind of place, vague enough to be anywhere.
- stage: job
  id: shop
  name: "A Machine Shop"
  text: "Something heavy thumps away out of sight, and the spare mechanic is eating lunch on a toolbox."
  place: works
  staffed: true
  nouns: {thing: "the tool rack", cover: "the oil tank", way: "the side door", hazard: "the flywheel"}
  local: "the spare mechanic"
  traits:
    - {name: "Constant racket", hint: "Nobody hears a thing over it."}
    - {name: "Tools on every surface", hint: "The right one is always in reach."}
    - {name: "Dangling chains", hint: "Climb them, swing on them or drop them."}
  answers:
    dangerous: "The flywheel has lost its guard, and throws a bolt every minute on the minute."
    valuable: "A diamond drill bit has rolled under the tool rack."
    recent: "The last shift walked out early, and left the side door on the latch."
    hidden: "A crawlspace runs under the floor plates from one end to the other."
  obstacles:
    - &patrol
      id: guard
      name: "the passing guard"
      kind: person
      rank: guard
      text: "A guard who should be somewhere else strolls in and stops, right where you need to go."
      ideas:
        - {move: dont_get_caught, text: "I sneak round behind the guard"}
        - {move: get_violent, text: "I jump the guard"}
    - &camera
      id: camera
      name: "the swivelling camera"
      kind: sensor
      text: "A camera on a stalk sweeps the way ahead, pausing at each end like a bad dancer."
      ideas:
        - {move: dont_get_caught, text: "I creep along its blind spot"}
        - {move: avoid_danger, text: "I sprint across between sweeps"}
    - &shutter
      id: shutter
      name: "the sinking shutter"
      kind: barrier
      dangerous: true
      text: "A steel shutter starts to grind down across the way on, with no regard for fingers."
      ideas:
        - {move: avoid_danger, text: "I dive under the shutter"}
        - {move: cunning_ploy, text: "I wedge something under it"}
- stage: job
  id: office
  name: "A Back Office"
  text: "It smells of warm paper and cold tea, and the temp has been told nothing, least of all about you."
  place: office
  staffed: true
  nouns: {thing: "the filing cabinet", cover: "the partition", way: "the fire door", hazard: "the shredder"}
  local: "the temp"
  traits:
    - {name: "Unattended lanyards", hint: "Wear one and you work here."}
    - {name: "Chairs on castors", hint: "Transport, or ammunition."}
    - {name: "Drifts of paperwork", hint: "Carry some and look busy."}
  answers:
    dangerous: "The shredder starts by itself when anything brushes it, sleeves included."
    valuable: "The petty cash is in a tin marked “Decaf”."
    recent: "Everyone senior has just been called to a meeting about meetings."
    hidden: "This week's door code is taped under the filing cabinet."
  obstacles: [*patrol, *camera, *shutter]
- stage: job
  id: laboratory
  name: "A Quiet Laboratory"
  text: "Everything hums and nothing is labelled, and the junior technician is trying not to touch any of it."
  place: lab
  staffed: true
  nouns: {thing: "the sample trolley", cover: "the freezer", way: "the airlock", hazard: "the open vat"}
  local: "the junior technician"
  traits:
    - {name: "Spare white coats", hint: "Nobody questions a white coat."}
    - {name: "Things that fizz", hint: "Mix any two for smoke."}
    - {name: "Rolling cold fog", hint: "Stay low and vanish."}
  answers:
    dangerous: "The open vat is one degree from boiling over, and the dial is stuck."
    valuable: "A thimble of pure platinum is being used as an egg cup."
    recent: "Something was let out of the freezer an hour ago, and the senior staff went after it."
    hidden: "The waste chute behind the freezer bypasses the airlock."
  obstacles: [*patrol, *camera, *shutter]
- stage: job
  id: flooded
  name: "Somewhere Flooded"
  text: "Black water slaps at everything, and the eel fisher watches you from an upturned bath."
  place: water
  staffed: false
  nouns: {thing: "the mooring post", cover: "the beached hull", way: "the culvert", hazard: "the whirlpool"}
  local: "the eel fisher"
  traits:
    - {name: "Deep, dark water", hint: "Go under and stay there."}
    - {name: "Floating wreckage", hint: "A raft, a shield or a stepping stone."}
    - {name: "Thick weed", hint: "Rope, if you are not fussy."}
  answers:
    dangerous: "The whirlpool widens each time the far-off pumps start."
    valuable: "A drowned wristwatch glints at the foot of the mooring post, still going."
    recent: "A survey boat came through this morning and left in a hurry."
    hidden: "A ledge runs just under the surface, all the way to the culvert."
  obstacles:
    - &drone
      id: drone
      name: "the survey drone"
      kind: sensor
      text: "A MegaCorp survey drone noses into view, photographing everything that might be worth money."
      ideas:
        - {move: dont_get_caught, text: "I keep still and pass for a rock"}
        - {move: avoid_danger, text: "I bolt before it turns"}
    - &gap
      id: crossing
      name: "the broken crossing"
      kind: hazard
      dangerous: true
      text: "The way on is a crossing with its middle missing, and a long drop where the middle was."
      ideas:
        - {move: avoid_danger, text: "I take a run and jump"}
        - {move: cunning_ploy, text: "I rig a line across"}
    - &jumper
      id: jumper
      name: "the claim-jumper"
      kind: person
      rank: guard
      willing: true
      text: "A claim-jumper steps out with a shovel and announces that all of this is theirs, including the path."
      ideas:
        - {move: talk_it_over, text: "I offer the claim-jumper a deal"}
        - {move: get_violent, text: "I wrestle the shovel away"}
- stage: job
  id: cavern
  name: "A Deep Cavern"
  text: "Every drip has three echoes, and the mushroom picker has stopped picking to listen."
  place: cave
  staffed: false
  nouns: {thing: "the stalagmite", cover: "the fallen slab", way: "the crawlway", hazard: "the pit"}
  local: "the mushroom picker"
  traits:
    - {name: "Misleading echoes", hint: "Be heard where you are not."}
    - {name: "Glowing fungus", hint: "Light to carry, or to throw."}
    - {name: "Pitch-black corners", hint: "Step into one and be gone."}
  answers:
    dangerous: "The lip of the pit is only crust for the last yard."
    valuable: "A thumb of raw crystal sticks out of the stalagmite."
    recent: "Someone has drilled test holes here, and the dust has not yet settled."
    hidden: "A draught gives away a second passage behind the fallen slab."
  obstacles: [*drone, *gap, *jumper]
- stage: job
  id: wasteland
  name: "The Open Wasteland"
  text: "The wind is full of grit and old receipts, and the scrap pedlar has parked a handcart out of it."
  place: waste
  staffed: false
  nouns: {thing: "the dead pylon", cover: "the spoil heap", way: "the gully", hazard: "the sinkhole"}
  local: "the scrap pedlar"
  traits:
    - {name: "Blowing dust", hint: "It hides you and your tracks."}
    - {name: "Half-buried scrap", hint: "Dig up whatever you need."}
    - {name: "Low, blinding sun", hint: "Keep it at your back."}
  answers:
    dangerous: "The ground rings hollow for ten paces round the sinkhole."
    valuable: "The dead pylon still has its silver fuse."
    recent: "Fresh tyre tracks circle the spoil heap twice and head for the horizon."
    hidden: "An old pipeline, big enough to walk in, opens off the gully."
  obstacles: [*drone, *gap, *jumper]
- stage: job
  id: stop
  name: "A Freight Stop"
  text: "Everything here is on its way to somewhere else, except the porter, who has given up."
  place: transit
  staffed: true
  nouns: {thing: "the luggage cart", cover: "the freight container", way: "the loading hatch", hazard: "the live rail"}
  local: "the porter"
  traits:
    - {name: "Garbled announcements", hint: "Any order might be official."}
    - {name: "Unclaimed baggage", hint: "Hide in it, or dress from it."}
    - {name: "Passing freight", hint: "Moving cover, on a timetable."}
  answers:
    dangerous: "The live rail is the one painted to look like the safe one."
    valuable: "A first-class ticket, refundable, is stuck to the luggage cart."
    recent: "A delay has just been announced, and every guard has gone to complain."
    hidden: "The freight container has a false back and air holes."
  obstacles: [*patrol, *camera, *shutter]
- stage: job
  id: bar
  name: "A Staff Bar"
  text: "The music is cheerful by order, and the glass collector has seen worse than you tonight."
  place: leisure
  staffed: true
  nouns: {thing: "the jukebox", cover: "the plastic palm", way: "the kitchen door", hazard: "the deep fryer"}
  local: "the glass collector"
  traits:
    - {name: "A crowd off duty", hint: "Nobody wants to notice anything."}
    - {name: "Mood lighting", hint: "Everyone looks human in it."}
    - {name: "A very sticky floor", hint: "No one gives chase quickly."}
  answers:
    dangerous: "The deep fryer stands on three legs and a menu."
    valuable: "Somebody's winnings are tucked into the plastic palm."
    recent: "A supervisor has just been sacked, and left their pass on the jukebox."
    hidden: "The kitchen door leads to a cellar that nobody guards."
  obstacles: [*patrol, *camera, *shutter]
