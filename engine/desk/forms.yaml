# Cards that the GM writes for the notebook. A field's key is the part of the entry that it becomes.
person:
  label: Person
  aliases: [people, character]
  guide: "Someone whom the GM can play at once: a want that crosses the party's path, and a voice."
  fields:
    - {key: name, label: Name, guide: "a name that could belong to nobody else"}
    - {key: text, label: Who they are, optional: true, guide: "one sentence that the players may know"}
    - {key: want, label: Wants, optional: true, guide: "what they want now, in a few words"}
    - {key: manner, label: Manner, optional: true, guide: "how to play them, in a few words"}
    - {key: secret, label: Secret, optional: true, secret: true, guide: "one sentence that would change how the party treats them"}
    - key: attitude
      label: Towards the party
      text: neutral
      guide: "their attitude"
      options: {friendly: Friendly, neutral: Neutral, wary: Wary, hostile: Hostile}
    - {key: here, label: Where, text: away, options: {away: Elsewhere, here: In this scene}}
location:
  label: Location
  guide: "Somewhere for the notebook, with one thing to do there and one thing hidden."
  fields:
    - {key: name, label: Name, guide: "two to four words"}
    - {key: text, label: What it is like, optional: true, guide: "two sentences that the players may know"}
    - {key: secret, label: Secret, optional: true, secret: true, guide: "one sentence on what is hidden there"}
secret:
  label: Secret
  guide: "Something true that the players do not know, and could find out in play."
  fields:
    - {key: name, label: What it is about, guide: "a few words that do not give it away"}
    - {key: secret, label: Secret, secret: true, guide: "the truth, and who could let it slip, in two sentences"}
thread:
  label: Thread
  guide: "A promise, a debt or an open question that will not wait for ever."
  fields:
    - {key: name, label: Name, guide: "a few words"}
    - {key: text, label: What the players know, optional: true, guide: "one or two sentences"}
    - {key: secret, label: Secret, optional: true, secret: true, guide: "what is really going on, in a sentence"}
    - {key: status, label: Status, text: open, options: {open: Open, done: Done, failed: Failed}}
clock:
  label: Clock
  tally: Clock
  guide: "Trouble that comes closer a tick at a time."
  fields:
    - {key: name, label: Name, guide: "what is coming, in a few words that the players may see"}
    - {key: size, label: Segments, text: "4", guide: "how many ticks it takes, usually 4, 6 or 8"}
    - {key: secret, label: When it fills, optional: true, secret: true, guide: "what ticks it and what happens when it is full, in two sentences"}
note:
  label: Note
  fields:
    - {key: text, label: Text}
