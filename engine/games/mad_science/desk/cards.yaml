# The forms that the GM desk's cards are written on. See `Form` in `engine/desk/cards.py`.
discovery:
  label: Discovery
  aliases: [discoveries]
  rules: [analyze]
  guide: "A true fact that study turns up. It is surprising, follows the thing's own logic, and suggests something to try."
  fields:
    - {key: text, label: Read aloud, ties: [discovery], guide: "one or two sentences"}
    - key: about
      label: About
      ties: [about]
      text: thing
      guide: "what it is about"
      options: {thing: A thing, someone: Someone, rival: The rival, place: The place}
invention:
  label: Invention
  rules: [invent, betrayal]
  guide: "A mad invention that does one thing too well. Its flaw is the same thing, taken further."
  fields:
    - {key: name, label: Name, ties: [invention], guide: "two or three words, with no article"}
    - {key: does, label: What it does, ties: [invention], guide: "one sentence that starts with It"}
    - {key: flaw, label: Flaw, ties: [invention], secret: true, optional: true, guide: "one sentence that starts with It, on how it betrays its maker"}
    - {key: flawed, label: In play, text: flawed, options: {sound: It works as described, flawed: It will betray its maker}}
strange_being:
  label: Strange being
  aliases: [being]
  rules: [befriend]
  guide: "A creature that looks like a threat and has feelings. Its problem could be an episode."
  fields:
    - {key: name, label: Name, ties: [being], guide: "a name, or a short noun that starts with The"}
    - {key: text, label: Read aloud, ties: [being], guide: "one or two sentences that show it doing something"}
    - {key: common, label: Common ground, ties: [being], guide: "a few words on what a scientist might share with it"}
    - {key: problem, label: Its problem, ties: [being], secret: true, guide: "one sentence on the biggest problem in its life"}
    - {key: condition, label: Its condition, ties: [being], secret: true, guide: "one sentence on its price for friendship"}
rival:
  label: Rival
  guide: "A rival who has a point, and wants the same thing as the party for a different reason."
  fields:
    - {key: name, label: Name, ties: [rival], guide: "their name, with a title"}
    - {key: about, label: Who, ties: [rival], guide: "one or two sentences that name them and say what they want"}
    - {key: meddles, label: From afar, ties: [rival], guide: "one sentence to read aloud, in which they interfere from a distance"}
    - {key: finale, label: In the finale, ties: [rival], secret: true, guide: "one or two sentences to read aloud, in which they confront the party"}
obstacle:
  label: Obstacle
  rules: [stroll_right_in]
  guide: "The reason why it is not that easy. It has more than one way past."
  fields:
    - {key: name, label: Name, ties: [obstacle], guide: "a name, or a short noun that starts with The"}
    - {key: text, label: Read aloud, ties: [obstacle], guide: "one or two sentences that bring it in"}
    - key: kind
      label: Sort
      ties: [obstacle]
      text: thing
      guide: "what sort of obstacle it is"
      options: {thing: A thing, mystery: A puzzle, person: A person}
    - {key: prompt, label: Stroll Right In, ties: [prompt], text: "9", guide: "the prompt that it answers"}
