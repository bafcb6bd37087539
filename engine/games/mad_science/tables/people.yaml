# People who take your side. Each has a past, a want and a manner.
minions:
  - {id: gudgeon, name: "Gudgeon", about: "Once a lighthouse keeper, until the sea was moved.", want: "A job with stairs", manner: "Turns slowly right round while thinking"}
  - {id: mrs_tapp, name: "Mrs Tapp", about: "She has cleaned for three mad scientists and outlived them all.", want: "To be left something in a will", manner: "Unshockable; dusts whatever is nearest"}
  - {id: little_osgood, name: "Little Osgood", about: "Seven feet tall, after a vitamin trial.", want: "Trousers that fit", manner: "Apologises to door frames"}
  - {id: bunty, name: "Bunty", about: "Expelled from finishing school for finishing it.", want: "To press a really big button", manner: "Hearty; calls everything ripping"}
  - {id: perpetua, name: "Perpetua", about: "A former nun who asked one question too many.", want: "Proof, either way", manner: "Calm; answers a question with a harder one"}
  - {id: norris, name: "Norris", about: "He has been a henchman to nine employers, and has a reference from none.", want: "A pension", manner: "Gloomy; knows where the exits are"}
  - {id: winch, name: "Winch", about: "Raised by stagehands, above the stage.", want: "To be seen by an audience, once", manner: "Whispers, and arrives from overhead"}
  - {id: dilys, name: "Dilys", about: "She ran a telephone exchange, and heard everything.", want: "To get her sister out of a bad marriage", manner: "Chatty; finishes other people’s secrets"}
  - {id: crouch, name: "Crouch", about: "Lived for six years inside a cathedral organ.", want: "A room with a window", manner: "Shouts, and does not know it"}
  - {id: young_ptolemy, name: "Young Ptolemy", about: "A child prodigy, now forty.", want: "A second idea", manner: "Eager; corrects your Latin"}
  - {id: maud, name: "Maud", about: "She drove the getaway car for a robbery that was called off, and nobody told her.", want: "To be told when plans change", manner: "Terse; leaves the engine running"}
  - {id: fidget, name: "Fidget", about: "A pickpocket who keeps putting things in.", want: "To give back a medal, without being caught", manner: "Never still; agrees too quickly"}
# Whoever is at the lab when you come home.
housemates:
  - {id: mrs_grewel, name: "Mrs Grewel", about: "Your landlady, who was once sawn in half for a living.", want: "The rent, or failing that the gossip", manner: "Speaks through the door, whether or not it is open"}
  - {id: cousin_aldous, name: "Cousin Aldous", about: "He came for a weekend four years ago.", want: "Not to be asked about his plans", manner: "Amiable; always eating something labelled"}
  - {id: prototype_one, name: "Prototype One", about: "The first thing that you ever brought to life, now retired to the airing cupboard.", want: "To hear that it was not a mistake", manner: "Wheezy; compares itself to the new ones"}
  - {id: miss_achterberg, name: "Miss Achterberg", about: "A safety inspector who has not yet reached the end of her first visit.", want: "To finish the report and go home", manner: "Precise; sighs in numbered paragraphs"}
  - {id: wilf, name: "Wilf", about: "The boy who delivers the chemicals, and has started reading the labels.", want: "To be taken on as an apprentice", manner: "Breathless; touches everything"}
