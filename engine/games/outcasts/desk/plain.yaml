# For a theme that the tables have nothing near. Each row is true of anyone or anywhere, in any tone:
# no weapon, no body, no violence and no scenery.
style:
  id: plain
  trade: mercenary
  themes: ""
  looks:
    - "just what the trade suggests, with a MegaCorp contract on show"
    - "every mark of the trade, well worn and well looked after"
    - "unmistakable for anything else, even a long way off"
    - "not at all what you expected MegaCorp to send"
  manners:
    - "cannot be hurried, and never drops the habits of the trade"
    - "treats the hunt as one more job in their own line, and talks of it in those terms"
    - "keeps to their own way of working, even when it costs them the catch"
    - "explains how this is going to go, and expects you to see the sense in it"
  grudges:
    - "The party left something of theirs unsettled, and they do not leave things unsettled."
    - "MegaCorp holds the one thing that they care about, and the party is its price."
    - "Nobody thought that someone like them could bring the party in."
  entrances:
    - "Somebody has been waiting for you. It is {npc}, and one look tells you their line of work."
    - "You hear of {npc} before you see them. Then there they are, in no hurry, asking for you by name."
    - "{Npc} has found you, in their own way and their own time, and would like to get started."
stunts:
  - {name: "Tricks of the Trade", effect: turn_scene, tell: "They start on something that looks like their ordinary work.", text: "{Npc} does what they do best, and when it is done your easy way out is gone."}
  - {name: "Old Contacts", effect: foe, tell: "They seem to be waiting for someone.", text: "{Npc} has called in a favour from their own line of work, and here it comes."}
  - {name: "Done Their Homework", effect: debt, tell: "They ask one harmless question too many.", text: "{Npc} lets you know that they have learnt where you are going next."}
  - {name: "I Will Look After That", effect: lose_item, tell: "Their attention keeps going back to your gear.", text: "{Npc} has arranged matters so that you can get past only by leaving {item} behind."}
  - {name: "Keeping the Client Informed", effect: alarm, tell: "They take careful note of the time and the place.", text: "{Npc} lets MegaCorp know just where you are."}
hints:
  - "Take a die when you say how this covers for you, or hampers them more than you. On a cost or a miss, it does the same for them."
  - "Name one detail of it that suits what you are best at, and take a die. That detail is then true for everyone."
  - "Take a die by going along with it, or by being the one who breaks it. Once it is broken, it helps nobody."
