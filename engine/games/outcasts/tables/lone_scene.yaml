# The scene of a roll outside any campaign. Its action may be set anywhere, so it has only what any MegaCorp site has.
id: 0
name: "MegaCorp property"
text: "Somewhere that an outcast is not meant to be."
place: works
staffed: true
nouns: {thing: "the supply locker", cover: "the stack of crates", way: "the side door", hazard: "the live cable"}
traits: []
answers:
  dangerous: "A patrol comes through every few minutes, and the next is nearly due."
  valuable: "Somebody has dropped a crystal and not dared to report it."
  recent: "The place was searched this morning, in a hurry, by people who found nothing."
  hidden: "A loose panel hides a crawlway that is on none of the plans."
