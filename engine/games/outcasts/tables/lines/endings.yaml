# What epilogues and the ending say of this campaign’s own people and threads.

# {names}, one or more, came home with the party.
came_home:
  - {text: "There is a bunk to be found for {names}, and an argument about whose."}
  - {text: "The lookout counts you in, counts again, and chalks up {names}."}
  - {text: "Nobody asks {names} for papers, which takes some getting used to."}
  - {text: "Room is made on the bench for {names}, and somebody goes for more soup."}

# The mercenary {npc} was on a job that the party won.
outran:
  - {text: "Somewhere above, {npc} is explaining all this to Accounts."}
  - {text: "{Npc} is left with a cold trail and a large bill for expenses."}
  - {text: "{Npc} goes over the ground again that night, slowly, learning your feet."}
  - {text: "MegaCorp docks {npc} a week’s fee, and that goes on your account too."}
  - {text: "{Npc} files a report of one line, and it is your description."}
  - {text: "For {npc} it has stopped being about the money."}

# And on one that they lost.
outdone:
  - {text: "{Npc} collects a bonus for tonight, and spends it on being ready for next time."}
  - {text: "{Npc} keeps something that you dropped, and labels it."}
  - {text: "Word comes down that {npc} is telling it as a funny story."}
  - {text: "{Npc} is named Contractor of the Week, and does not go to the lunch."}

# {npc} helped on a quiet job, and stayed behind.
unsuspected:
  - {text: "Nobody thinks to ask {npc} anything, and {npc} does not bring it up."}
  - {text: "Back there, {npc} is remembering nothing, with great care."}
  - {text: "You drink to {npc}, who will never hear of it."}
  - {text: "{Npc} has a secret now, and is seen to walk a little taller."}
  - {text: "It would not have come off without {npc}, and the tunnels are told so."}
  - {text: "Somebody chalks {npc} on the short list, the one of people who are all right."}

# A thread, in quotes, that this job did nothing for.
still_open:
  - {text: "That still leaves {thread}, which has not got any smaller."}
  - {text: "Last thing at night, somebody brings up {thread}."}
  - {text: "On the long list by the stove, {thread} has been underlined."}
  - {text: "Nobody has done anything about {thread} while you were out."}
  - {text: "You are asked, in passing and for the second time, about {thread}."}

# The ending, for friends who are elsewhere, a mercenary still at large, and threads still open.
friends_victory:
  - {text: "Word is sent to {names}, who helped when it was not safe to."}
friends_defeat:
  - {text: "A lamp is kept at the tunnel mouth for {names}, just in case."}
hunter_victory:
  - {text: "Nobody has told {npc}, who is still out there with a contract that no one will pay."}
hunter_defeat:
  - {text: "{Npc} leaves on the last ship, paid in full and looking cheated."}
unfinished_victory:
  - {text: "There is still {names} to see to, and for once there is time."}
unfinished_defeat:
  - {text: "The list by the stove still says {names}, and nobody will rub it out."}
