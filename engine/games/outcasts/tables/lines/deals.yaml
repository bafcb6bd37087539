# What comes of a demand. The question has given it already, so these never quote it.
deal_shiny:
  - {text: "The price is crystals, and {npc} bites one before putting them away.", they: true}
  - {text: "{Npc} has to be paid first, and counts your crystals twice."}
  - {text: "Your pouch is lighter by the time that {npc} starts to look helpful."}
  - {text: "It takes a crystal, which goes up a sleeve faster than {npc} has moved all day."}
  - {text: "{Npc} holds out for crystals, gets them, and tries each one against the light.", they: true}
  - {text: "Talk gets you halfway with {npc}, and crystals do the rest."}
deal_item:
  - {text: "The price is {item}, and {npc} has it out of sight in a moment."}
  - {text: "{Npc} will not stir without {item}, and is far too pleased to get it."}
  - {text: "It costs you {item}, which {npc} at once holds the wrong way up."}
  - {text: "{Npc} takes {item} as payment, and offers no receipt."}
deal_secret:
  - {text: "The price is a secret, and {npc} repeats it silently to get it by heart."}
  - {text: "{Npc} wants to know something first, gets an answer, and writes it on one hand."}
  - {text: "It costs you something that was safer untold, and {npc} listens very well."}
  - {text: "{Npc} is paid in secrets, and swears to tell nobody, a little too quickly."}
  - {text: "Now {npc} knows a thing that only the tunnels knew, and looks the richer for it."}
  - {text: "{Npc} asks, you pay in truth, and there is no getting it back."}
deal_favour:
  - {text: "{Npc} points you at {task}, and settles down to wait."}
  - {text: "So it is {task} first, with {npc} watching."}
  - {text: "There will be no help from {npc} until {task} is seen to."}
  - {text: "{Npc} leads you over to {task}, and stands well back."}
  - {text: "The deal is struck, and {npc} leaves you alone with {task}."}
  - {text: "{Npc} will do their half once you have done yours, and yours is {task}.", they: true}
deal_refused:
  - {text: "With no deal, {npc} leaves you to it."}
  - {text: "“Suit yourself,” says {npc}, and goes back to minding {thing}."}
  - {text: "The price stays unpaid, and {npc} stays exactly as helpful as before."}
  - {text: "{Npc} shrugs, having been turned down by better."}

# The target is a favour: a chore to be done, not something to get past.
favour_success:
  - {text: "It is fiddlier than it looks, but you see to {obstacle}."}
  - {text: "{Obstacle} puts up a short fight, and loses."}
  - {text: "It is nobody’s idea of a revolution, but {obstacle} is dealt with."}
  - {text: "Two minutes and one bad moment later, {obstacle} is sorted out."}
  - {text: "You make a neat job of {obstacle}, and keep your half of the bargain."}
  - {text: "MegaCorp would have sent three people and a form, but you manage {obstacle} alone."}
  - {text: "The first try nearly does it, and the second settles {obstacle} for good."}
favour_miss:
  - {text: "It looked like a small job, but {obstacle} has other ideas."}
  - {text: "You leave {obstacle} slightly worse than you found it."}
  - {text: "There turns out to be a reason why nobody has dealt with {obstacle}."}
  - {text: "You wrestle with {obstacle} for some time, and come second."}
favour_press:
  - {text: "{Asker} is still waiting, and so is {obstacle}."}
  - {text: "{Asker} coughs, and looks hard at {obstacle}."}
  - {text: "There is still {obstacle} to see to, and {asker} has started offering advice."}
  - {text: "{Asker} is not going anywhere until {obstacle} is dealt with."}
favour_bad_way:
  - {text: "In the end {obstacle} more or less sorts itself out, and you get the credit."}
  - {text: "What you have done to {obstacle} is not what was asked for, but it will have to count."}

# Meddle With Tech stalls. {aim} is in quotes.
part_needed:
  - {text: "The work on {aim} gets as far as a promising hum, and stops for want of {part}."}
  - {text: "The tinkerers have {aim} all but done, with a hole in the middle the shape of {part}."}
  - {text: "A Canik crawls out from under {aim} and says that it is hopeless without {part}."}
  - {text: "Three substitutes are tried in {aim}, one of them a spoon, but it has to be {part}."}
  - {text: "The plans for {aim} turn out to have a second page, and it calls for {part}."}

# A promise that the tables did not write.
deal_promise:
  - {text: "The price is your word, and {npc} means to hold you to it."}
