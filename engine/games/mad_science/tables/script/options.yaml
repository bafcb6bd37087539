# Answers to the questions. Saved games hold each id, so never change one.
whichever_is_worse: {id: whichever_is_worse, label: "Take the worst"}
betrayal: {id: betrayal, label: "It seems to work, but will betray you", detail: "An Asset for now. When it turns you lose it, and Danger ticks", costly: true}
shock.no: {id: "no", label: "They can bear it"}
shock.yes: {id: "yes", label: "It is a shock: Go Mad"}
go_mad_for_it: {id: go_mad_for_it, label: "Go Mad: make it a 10+", name: Go Mad, detail: "Your Feelings clear, something gets hurt (so no triumph), and your Mania takes over", costly: true}
miscalculate: {id: miscalculate, label: "Take the risk you named", detail: "And the enemy picks a bonus"}
minion.other: {id: other, label: "Someone else"}
live: {id: live, label: "Left for dead", detail: "An injury Burden, until you rest"}
die: {id: die, label: "This is how I die", costly: true}
roll: {id: roll, label: "Roll for it"}
bond_asset: {id: bond_asset, label: "The bond is an Asset for each of you"}
trade_knowledge: {id: trade_knowledge, label: "Each learns a knowledge Asset from the other"}
ongoing: {id: ongoing, label: "+1 ongoing when you help each other"}
loathing_burden: {id: loathing_burden, label: "The loathing is a Burden for each of you", detail: "It stays: −1 whenever you Work Together"}
break_assets: {id: break_assets, label: "Each breaks one of the other’s Assets", costly: true}
threats: {id: threats, label: "Each learns just how to threaten the other"}
company.npc: {id: npc, label: "An NPC partner", detail: "+1 when you Work Together"}
company.second: {id: second, label: "A second scientist", detail: "For a friend, or for you"}
company.alone: {id: alone, label: "Nobody"}
mode.episodes: {id: episodes, label: "Episodes", detail: "A goal, a rival and a Danger clock"}
mode.free: {id: free, label: "Free play", detail: "Just the rules, with scenes when you ask"}
joins.scientist: {id: scientist, label: "A scientist"}
joins.npc: {id: npc, label: "An NPC partner"}
own_scientist: {id: own, label: "Make my own", detail: "Seven quick questions"}
nothing: {id: nothing, label: "Leave it as it is"}
free_play: {id: free_play, label: "Free play", detail: "No episodes. One under way is set aside"}
not_now: {id: not_now, label: "Not now"}
late.fails: {id: fails, label: "It goes wrong"}
late.waits: {id: waits, label: "It can wait"}
meddling.no: {id: "no", label: "Not at all"}
arrival.quiet: {id: quiet, label: "A quiet scene, with nothing in the way"}
arrival.trouble: {id: trouble, label: "Something is in the way here too"}
arrival.back: {id: back, label: "It is where they left off"}
arrival.home: {id: home, label: "It is the lab"}
grudge.no: {id: "no", label: "Not this time"}

# story/detours.py
no_goal: {id: no_goal, label: "Get clear, and leave it undone"}

# views/roll_card.py
as_aimed: {id: as_aimed, label: "Whatever the roll is for, or someone not listed"}
alone: {id: alone, label: "Alone", detail: "Unless they say that they do it together"}
drastic: {id: drastic, label: "Drastically +2", detail: "Ends the Madness, for a lasting Burden", costly: true}
not_mania: {id: "no", label: "It does not"}
