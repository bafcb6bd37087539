- id: grand_hotel_abyss
  name: "the Grand Hotel Abyss"
  text: "The Grand Hotel Abyss stands on the sea bed, and the carpets have never been dry."
  crowd: "the hotel guests"
  prop: "the luggage trolley"
  bystander: "the lift boy"
  spots: ["the airlock lobby", "the flooded ballroom", "the kitchens", "the honeymoon suite"]
  goals:
    - {id: room_service, title: "Room Service", aim: "Recover the last egg of the singing squid", prize: "the squid’s egg", hook: "The last egg of the singing squid is on tonight’s menu, and you have come to take it off.", won: "The egg hatches in your bath, a little flat on the high notes.", lost: "The sea is quieter from then on."}
    - {id: under_pressure, title: "Under Pressure", aim: "Get back your prototype gill", prize: "the prototype gill", hook: "You left your prototype gill in a hotel drawer, and the patent office shuts at five.", won: "The patent is stamped at one minute to five, slightly damp.", lost: "Your gill is in all the shops by summer, under another name."}
- id: st_bunsens_college
  name: "St Bunsen’s College"
  text: "St Bunsen’s College has been rebuilt eleven times, and the lawn still ticks."
  crowd: "the undergraduates"
  prop: "the founder’s statue"
  bystander: "the junior porter"
  spots: ["the porters’ lodge", "the chained library", "the senior common room", "the clock tower"]
  goals:
    - {id: peer_review, title: "Peer Review", aim: "Rescue your old tutor’s brain", prize: "your tutor’s brain", hook: "Your old tutor’s brain has telephoned from its jar to say that it is being sold.", won: "The brain comes home with you, and starts correcting your shopping lists.", lost: "Your tutor now does someone else’s accounts."}
    - {id: publish_or_perish, title: "Publish or Perish", aim: "Get your thesis back before anyone reads chapter nine", prize: "the thesis", hook: "Chapter nine of your thesis turns readers inside out, and somebody has just requested it.", won: "The thesis goes under the short leg of your bench, where it can do some good.", lost: "Chapter nine is published, and the reviews are hard to look at."}
- id: midnight_express
  name: "the Midnight Express"
  text: "The Midnight Express has not stopped since 1931, so you board from a bridge."
  crowd: "the passengers"
  prop: "the tea trolley"
  bystander: "the ticket collector"
  spots: ["the guard’s van", "the sleeping car", "the dining car", "the engine"]
  goals:
    - {id: perpetual_motion, title: "Perpetual Motion", aim: "Secure the flywheel that never slows", prize: "the everlasting flywheel", hook: "There is one flywheel in the world that never slows, and you know which train it drives.", won: "The train rolls into a station at last, and everyone asks for a refund.", lost: "The flywheel ends up running a very large trouser press."}
    - {id: lost_property, title: "Lost Property", aim: "Claim the trunk that holds next Thursday", prize: "the trunk", hook: "Somebody has packed next Thursday in a trunk and sent it by rail.", won: "Thursday arrives on time, only slightly creased.", lost: "The week goes from Wednesday to Friday, and you miss the dentist."}
- id: nether_wallop_showground
  name: "the Nether Wallop showground"
  text: "It is judging day at the Nether Wallop Show, and some of the vegetables are on leads."
  crowd: "the farmers"
  prop: "the cake stand"
  bystander: "the vicar"
  spots: ["the turnstiles", "the poultry tent", "the tractor ring", "the judges’ marquee"]
  goals:
    - {id: best_in_show, title: "Best in Show", aim: "Get the thinking marrow away before it is cut", prize: "the thinking marrow", hook: "A marrow has written to you, in good Latin, asking not to be sliced.", won: "The marrow retires to your greenhouse to write its memoirs.", lost: "The chutney is said to be unusually thought-provoking."}
    - {id: queens_speech, title: "The Queen’s Speech", aim: "Recover the queen bee who commands all bees", prize: "the queen bee", hook: "The queen you bred can give orders to every bee alive, and she has been raffled.", won: "The queen comes home in a matchbox, and the nation’s bees stand down.", lost: "The price of honey triples, and the bees wear little armbands."}
- id: moonbase_doreen
  name: "Moonbase Doreen"
  text: "Moonbase Doreen was built on the cheap, and it whistles at the seams."
  crowd: "the moon miners"
  prop: "the oxygen dispenser"
  bystander: "the canteen cook"
  spots: ["the docking tube", "the cress farm", "the low-gravity laundry", "the far-side dome"]
  goals:
    - {id: time_and_tide, title: "Time and Tide", aim: "Take charge of the lever that works the tides", prize: "the tide lever", hook: "The tides are worked by a lever, and its keeper has just retired.", won: "You set the tides back to normal, with ten more minutes of beach on Sundays.", lost: "The sea now comes in only for subscribers."}
    - {id: long_distance, title: "Long Distance", aim: "Be first to answer the call from the stars", prize: "the ringing telephone", hook: "A telephone has been dug out of the moon, and it is ringing.", won: "You answer for all mankind; it is a wrong number, but they stay for a chat.", lost: "The stars form their first impression of us, and do not ring again."}
- id: castle_grimsby
  name: "Castle Grimsby"
  text: "Castle Grimsby has its own thunderstorm and, these days, a gift shop."
  crowd: "the tourists"
  prop: "the suit of armour"
  bystander: "the tour guide"
  spots: ["the drawbridge", "the portrait gallery", "the dungeon tea room", "the lightning turret"]
  goals:
    - {id: family_silver, title: "Family Silver", aim: "Claim your great-aunt’s unfinished monster", prize: "the unfinished monster", hook: "Your great-aunt has left her unfinished monster to whoever gets to it first.", won: "The monster sits up, and has your great-aunt’s nose.", lost: "The monster wakes, and calls somebody else Mother."}
    - {id: bottled_at_source, title: "Bottled at Source", aim: "Catch the hundred-year lightning", prize: "the great lightning jar", hook: "The best lightning of the century is due tonight, and there is only one jar that can hold it.", won: "The bolt sits on your mantelpiece, turning over in its sleep.", lost: "The finest bolt in a hundred years goes to heat somebody’s swimming pool."}
- id: ministry_of_normal_affairs
  name: "the Ministry of Normal Affairs"
  text: "The Ministry of Normal Affairs is nine floors of beige, all of it denying something."
  crowd: "the clerks"
  prop: "the filing cabinet"
  bystander: "the tea lady"
  spots: ["the enquiries desk", "the typing pool", "the room of confiscated things", "the Minister’s office"]
  goals:
    - {id: red_tape, title: "Red Tape", aim: "Get hold of the stamp that makes things true", prize: "the official stamp", hook: "Whatever a certain rubber stamp approves becomes true, and it has been left out on a desk.", won: "You stamp one form, declaring the stamp ordinary, and one other that you keep quiet about.", lost: "It is now officially true that you were never any good at maths."}
    - {id: second_opinion, title: "Second Opinion", aim: "Free your clone from the evidence store", prize: "your clone", hook: "Your clone has been impounded for having no paperwork, and goes to auction at noon.", won: "Your clone thanks you, borrows your best coat and moves to Leeds.", lost: "Your clone now works for the competition, and is doing rather well."}
- id: pargeters_sanatorium
  name: "Pargeter’s Sanatorium"
  text: "Pargeter’s Sanatorium takes in retired scientists, and has bars on the chemistry cupboard."
  crowd: "the residents"
  prop: "the medicine trolley"
  bystander: "the night nurse"
  spots: ["the visitors’ entrance", "the sun lounge", "the mud baths", "the top-floor ward"]
  goals:
    - {id: on_the_tip_of_his_tongue, title: "On the Tip of His Tongue", aim: "Fetch the formula that old Mr Pargeter has mislaid", prize: "the lost formula", hook: "Old Mr Pargeter once cured the common cold, and has been using the formula as a bookmark.", won: "The formula works, and the whole country breathes through its nose.", lost: "The cure is bought up by a maker of handkerchiefs."}
    - {id: foreign_body, title: "Foreign Body", aim: "Retrieve the tiny reactor that you mislaid", prize: "the tiny reactor", hook: "You left a very small reactor on a saucer while visiting your aunt, and it has gone out with the evening pills.", won: "The reactor comes home in a pillbox, and your aunt gets an ordinary vitamin.", lost: "The reactor is sold as a tonic, and its buyer can be seen from ships."}
- id: station_zero
  name: "Station Zero"
  text: "Station Zero sits on two miles of ice, and something under it keeps knocking."
  crowd: "the wintering crew"
  prop: "the paraffin stove"
  bystander: "the radio operator"
  spots: ["the boot room", "the core store", "the drilling shed", "the bottom of the shaft"]
  goals:
    - {id: best_before, title: "Best Before", aim: "Reach the frozen mammoth while it is still asleep", prize: "the sleeping mammoth", hook: "A mammoth has been found in the ice, and it is snoring.", won: "The mammoth wakes in your garden and makes a start on the hedge.", lost: "The mammoth now gives rides at a garden centre."}
    - {id: true_north, title: "True North", aim: "Stop the South Pole being stolen", prize: "the South Pole", hook: "The South Pole turns out to unscrew, and word has got about.", won: "You do the Pole up tight, and every compass in the world relaxes.", lost: "South is now privately owned, and the swallows have to pay."}
- id: airship_indefensible
  name: "the Airship Indefensible"
  text: "The Airship Indefensible is hosting the inventors’ ball, under a million cubic feet of hydrogen."
  crowd: "the party guests"
  prop: "the ice sculpture"
  bystander: "the wine waiter"
  spots: ["the mooring mast", "the dance floor", "the catwalk", "the top of the gasbag"]
  goals:
    - {id: silver_lining, title: "Silver Lining", aim: "Free the last wild thundercloud", prize: "the caged cloud", hook: "The last wild thundercloud has been caged, and is to be given away as a door prize.", won: "The cloud rains on you once, gently, and heads for the hills.", lost: "The cloud is taught to spell out adverts."}
    - {id: matter_of_gravity, title: "A Matter of Gravity", aim: "Secure the only lump of upward metal", prize: "the upward ingot", hook: "The world’s only lump of metal that falls upwards is on show for one night.", won: "The ingot rests safely on your ceiling.", lost: "The ingot is made into a crown, and you hear that its wearer needs a tether."}
