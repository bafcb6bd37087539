# What a listener wants before helping. Each row states the demand and no more.

- {kind: shiny, text: "“Kind words don’t buy supper,” says {npc}. “Crystals do, and I’ll have them first.”"}
- {kind: shiny, text: "{Npc} names a price in crystals, and does not look like haggling."}
- {kind: shiny, text: "“I can hear that pouch clinking from here,” says {npc}. “Make it quieter.”"}
- {kind: shiny, text: "{Npc} wants crystals, enough to get a long way from here if this goes wrong."}
- {kind: shiny, text: "“Call it a toll,” says {npc}. “Crystals, please, and no chipped ones.”"}
- {kind: shiny, text: "“They’ll fine me for this,” says {npc}, “so you can pay the fine now, in crystals.”", staffed: true}
- {kind: shiny, text: "{Npc} is three months behind on the rent for their own uniform, and wants crystals towards it.", staffed: true}
- {kind: shiny, text: "“There’s a handling fee,” says {npc}. “It’s crystals, and I handle them.”", staffed: true}

- {kind: item, text: "{Npc} has been eyeing {item} since you arrived, and will take nothing else."}
- {kind: item, text: "“Hand over {item},” says {npc}, “and no, it isn’t a loan.”"}
- {kind: item, text: "{Npc} wants {item}, and would rather not say what for."}
- {kind: item, text: "“My niece has a birthday coming,” says {npc}, with a long look at {item}."}
- {kind: item, text: "“I’ll need to have confiscated something,” says {npc}, and points to {item}.", staffed: true}
- {kind: item, text: "{Npc} has waited two years for Stores to send any kit, and wants {item} instead.", staffed: true}

- {kind: favour, text: "“My bag’s wedged behind {cover},” says {npc}. “Get it out, and then we’ll see.”", task: "the trapped bag"}
- {kind: favour, text: "{Npc} dropped a keepsake right beside {hazard}, and wants it back before anything else happens.", task: "the awkwardly placed keepsake"}
- {kind: favour, text: "“Something’s nesting behind {cover}, and it hisses,” says {npc}. “Move it along first.”", task: "the hissing nest"}
- {kind: favour, text: "{Npc} wants the tracking tag taken off them first, without setting it off.", task: "the tracking tag"}
- {kind: favour, text: "“That beacon has beeped for six weeks,” says {npc}. “Make it stop and I’m yours.”", task: "the beeping beacon"}
- {kind: favour, text: "{Npc} has a tin box that has rusted shut, and will do nothing until it is open.", task: "the rusted tin box"}
- {kind: favour, text: "“There’s a spy lens over {way},” says {npc}. “I’m not stirring while it works.”", task: "the spy lens"}
- {kind: favour, text: "{Npc} wants their pet lizard fetched down from {cover}, and warns that it is in a mood.", task: "the sulking lizard"}
- {kind: favour, text: "“Get my radio working first,” says {npc}. “I’ve a sister who thinks I’m dead.”", task: "the dead radio"}
- {kind: favour, text: "{Npc} needs a snarl of old wire cleared from {way} first, having a getaway of their own to think of.", task: "the snarl of wire"}
- {kind: favour, text: "“My locker’s been jammed since spring, with my lunch in it,” says {npc}. “You first.”", task: "the jammed locker", staffed: true}
- {kind: favour, text: "{Npc} wants three late marks wiped from the time clock before they lift a finger.", task: "the time clock", staffed: true}
- {kind: favour, text: "“The vending machine owes me a bun,” says {npc}. “I want justice, or the bun.”", task: "the vending machine", staffed: true}
- {kind: favour, text: "{Npc} put something honest in the suggestion box, and needs it back before it is read.", task: "the locked suggestion box", staffed: true}
- {kind: favour, text: "“See that mood scanner?” says {npc}. “Fix it so that I’m always delighted.”", task: "the mood scanner", staffed: true}
- {kind: favour, text: "{Npc} wants their boots back from the confiscation cage, and will wait right here.", task: "the confiscation cage", staffed: true}

- {kind: secret, text: "“Tell me where you got in,” says {npc}. “I like to know these things.”", task: "Your way in", later: "Word of your way in has got round, and MegaCorp’s drones have traced you from there."}
- {kind: secret, text: "{Npc} wants your real name, and waits to hear it said properly.", task: "Your real name", later: "Your real name has been sold on, and a drone is calling it out as it searches."}
- {kind: secret, text: "“Who sent you?” says {npc}. “A name, or we’re done here.”", task: "Who sent you", later: "MegaCorp knows who sent you, and has guessed enough to put sensors across your path."}
- {kind: secret, text: "{Npc} wants to know the knock that opens doors in the tunnels, just in case.", task: "The tunnel knock", later: "The tunnel knock sounds from close by, and it is a MegaCorp decoy that has drawn you into the open."}
- {kind: secret, text: "“Tell me how you mean to get out,” says {npc}, “so I can be somewhere else.”", task: "Your way out", later: "Your route has been passed on, and there is a fresh tripwire every few steps of it."}
- {kind: secret, text: "{Npc} wants to be told what you are really here for, with nothing left out.", task: "What you came for", later: "What you came for is no secret now, and MegaCorp has sent drones to watch every step of the way."}
- {kind: secret, text: "“Give me the channel your lot talk on,” says {npc}. “It gets lonely at night.”", task: "The tunnels’ channel", later: "MegaCorp has the tunnels’ channel, and is using it to get a fix on you."}
- {kind: secret, text: "“I need something for my weekly report,” says {npc}. “One hiding place. A small one will do.”", task: "A hiding place", later: "That hiding place has been searched, and what was found there has led a tracker drone to you.", staffed: true}
- {kind: secret, text: "{Npc} wants the name of someone on the inside who helps the union.", task: "A friend on the inside", later: "Your friend on the inside has been questioned, and MegaCorp now knows just where to look for you.", staffed: true}
- {kind: secret, text: "“Tell me one trick you people use on our scanners,” says {npc}. “There’s a bonus in it.”", task: "A trick of the trade", later: "The trick that you gave away is in a memo now, and every sensor has been retuned to catch it.", staffed: true}
