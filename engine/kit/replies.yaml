# What the house GM says to a line that needs no roll, in any game. A row must be true of every line of its kind.

unchanged: ["No roll, so nothing on the sheet changes"]
could_try: ["You could try {ideas}, or anything else that you can think of."]
in_the_way: ["{Obstacles} are still in your way."]
in_the_way.one: ["{Obstacles} is still in your way."]

safe.done:
  - "{What}. Nobody objects."
  - "{What}, and no harm comes of it."
  - "{What}. There is no need to roll for that."
safe.plain:
  - "You do, and nobody objects."
  - "You do just that, and no harm comes of it."
safe.unsure:
  - "That seems to need no roll, so things stay as they were. If you meant it to change something, roll for it."
safe.quiet:
  - "There is no roll for that here, so tell it as you like. To gain something by it on the sheet, use one of the moves on offer."
safe.given: ["{Who} takes the {what}, and understands what you mean by it."]
safe.near: ["You go over to {what}, and nothing else changes."]

boast:
  - "It would be nice, but saying so does not make it so. Say how you go about it, and the dice will decide."
  - "The world hears the claim, and carries on exactly as it was. Say what you try, and roll for it."
  - "That will take more than announcing it. Say how you go about it."
decline:
  - "Then you don’t. Nothing is done and nothing is spent. What do you do instead?"
  - "Nobody makes you. Nothing is done and nothing is spent, and the next move is yours."
correction:
  - "Understood. Type “yes” or “undo” to take back the last turn and play it as you meant it. If only the sheet is wrong, type “Correct the sheet”."
chatter: ["That is outside the story, so nothing in it changes."]
chatter.answer: ["No question is waiting for a yes or a no."]
unclear: ["The house GM did not understand that. Say what you do, speak to someone by name, or ask about a person, a place or a rule."]
unclear.roll: ["That may be a roll of {what}, but the house GM is not sure. Type “yes” for its card, where you can change the move and what it is for, or say the one thing that you try."]
unclear.give: ["The house GM could not tell what you give, or to whom. Name both, as in “I give the rope to Sam”."]
unclear.take: ["The house GM could not tell what you pick up. Name it, as in “I pick up the bucket”."]
unclear.drop: ["The house GM could not tell what you put down. Name it, as in “I drop the rope”."]
unclear.go: ["The house GM could not tell where you go. Name the place, as in “I go to the kitchens”."]
unclear.objective: ["If you mean to change what you are here for, say so outright, as in “New objective: free the prisoners”."]
lacking: ["You have nothing called “{what}”, so nothing changes hands yet. Go to them first."]
lacking.held: ["You have that already."]
early: ["That is what you came for ({what}), but it is not within reach yet, so nothing is rolled."]
offer: ["That sounds like {what}. Nothing has happened yet: type “yes” to go ahead with it."]
offer.amend: ["That is yours to put right. Nothing has changed yet: type “yes” to open {what}."]
offer.objective: ["Do you mean to give up the present job for {what}? Type “yes” to make that the objective. If it is only something on the side, say what you try first."]
offer.refusal: ["Do you mean to give up the present job? Type “yes” to drop it, or carry on and it stands."]
offer.job: ["You can make {what} the next job. Type “yes” to set out on it."]
offer.first: ["You can, and {what}. Type “yes” to do that first."]
closed: ["“{What}” is not open to you right now."]
absent.give: ["{Who} is not here, so nothing changes hands."]
absent: ["{Who} is not here, so there is no answer."]
seen: ["Yes. {What} is in plain sight."]
advice: ["That is yours to choose, and the dice do not answer it. Say which you do, and you will see the odds before you roll."]
unknown:
  - "The story has not settled that, and the house GM cannot make it up. You can investigate, ask it as a yes or no question, or decide it yourself and write it in the notebook."
unknown.about:
  - "Nothing is known of “{what}” yet. You can investigate, ask a yes or no question, or decide it yourself and write it in the notebook."
unknown.rule: ["The house GM cannot tell which rule you mean. Ask for it by name, or look on the Rules page."]
unknown.aside: ["As for {what}, the story has not said. Ask it by itself as a yes or no question, or decide it yourself."]
unknown.sheet: ["The sheet has nothing by that name, so it counts only in the story. If it should be there, type “Correct the sheet”."]
known.sheet: ["This is all that the sheet has on that."]
known.ruling: ["Here is how it was ruled, and Undo takes it back."]
known.partly: ["The story has not settled that. This is what you know."]
known.lore: ["You know this much about it."]
known.recap: ["Lately:"]

entry: ["{Name}: {text}"]
entry.loose: ["{text}"]
entry.told: ["It comes to what you have seen and heard already. {text}"]
entry.want: ["What {name} wants: {want}."]
entry.manner: ["Manner: {manner}."]
entry.friendly: ["{Name} is friendly towards you."]
entry.wary: ["{Name} is wary of you."]
entry.hostile: ["{Name} is against you."]

# Speech goes by its topic and the listener's tone: warm, cool or cold. A `.known` deck comes first where it can be
# filled, and a `.then` follows its deck, to give the player something to go on.
speech.alone: ["Nobody is here to answer, and your words hang about uncollected."]
speech.mute: ["{Who} gives no answer. If you want to get somewhere by words, say what you are after, and roll for it."]
speech.said: ["{What}."]
speech.any.cold:
  - "{Who} hears you, and is in no mood to answer. “I have nothing to say to you.”"
  - "{Who} lets you finish, and is exactly as hostile as before. “Save your breath.”"
speech.greet.warm:
  - "“Hello yourself,” says {who}, pleased to be noticed. “What’s on your mind?”"
  - "{Who} turns to you at once. “Right here. What is it?”"
speech.greet:
  - "{Who} looks you up and down, and returns the greeting. “Was there something you wanted?”"
  - "“Hello,” says {who}, in the voice of someone waiting to hear what this is about."
speech.greet.cold: ["{Who} does not return the greeting. “You have no business here.”"]
speech.farewell:
  - "“Mind how you go,” says {who}."
  - "{Who} nods goodbye. “Until next time, if there is one.”"
speech.thanks.warm:
  - "“Don’t mention it,” says {who}, who is plainly glad that you did."
  - "{Who} waves the thanks away. “You’d do the same for me.”"
speech.thanks: ["“You’re welcome, I suppose,” says {who}, who is not thanked often."]
speech.sorry.warm:
  - "{Who} lets you get to the end of the apology. “I know. We’re all right, you and I.”"
  - "“Thank you for saying it,” says {who}, after a moment. “I won’t hold it against you.”"
speech.sorry: ["{Who} weighs the apology, and accepts it with a short nod."]
speech.sorry.cold: ["“It’s a bit late for sorry,” says {who}."]
speech.praise.warm:
  - "{Who} tries not to look pleased, and fails. “That means a lot, coming from you.”"
  - "“Oh, stop,” says {who}, and then, after a moment, “no, go on.”"
speech.praise: ["{Who} checks the kind words for a catch, and finds none. “Well. Thank you.”"]
speech.praise.cold: ["“Flattery,” says {who}, “will get you nowhere at all.”"]
speech.insult.warm:
  - "That stings, and {who} lets you see it. “I’ll put that down to nerves.”"
  - "“Charming,” says {who}, hurt. “And yet here I still am.”"
speech.insult: ["{Who} stiffens. “There’s no call for that,” comes the answer, very coldly."]
speech.insult.cold: ["“I’ll remember that you said that,” says {who}."]
speech.comfort.warm:
  - "{Who} lets out a long breath. “Thanks. I needed somebody to say that.”"
  - "“I’ll try to believe it,” says {who}, and does look a little steadier."
speech.comfort: ["{Who} was not expecting sympathy, and softens a little. “That’s decent of you.”"]
speech.confide.warm:
  - "{Who} listens to all of it without interrupting. “I’m glad you told me. You’re not on your own with it.”"
  - "{Who} hears you out, and moves a little closer. “I know. Whatever comes, I’m here.”"
speech.confide: ["{Who} did not ask to hear this, but listens all the same. “That’s a lot to be carrying about.”"]
speech.promise.warm:
  - "{Who} holds your eye for a long moment. “All right. I promise. Don’t make me keep it.”"
  - "“I don’t like it,” says {who}, “but you have my word.”"
speech.promise: ["“I hardly know you,” says {who}. “I’m promising nothing yet.”"]
speech.vow.warm:
  - "“I’ll hold you to that,” says {who}, and believes you."
  - "{Who} nods slowly. “You’ve said it now. I won’t forget.”"
speech.vow: ["“I’ve had promises before,” says {who}. “I’ll believe that one when I see it.”"]
speech.vow.cold: ["“Promises are cheap,” says {who}. “Do it, and then we’ll talk.”"]
speech.order.warm:
  - "“Understood,” says {who}. “You can count on me.”"
  - "{Who} nods. “If that’s how you want it, that’s how we’ll do it.”"
speech.order: ["“I don’t take orders from you,” says {who}. It would take some persuading, and that is a roll."]
speech.favour.warm:
  - "“If I can, of course,” says {who}. “You only ever have to ask.”"
speech.favour: ["“If it’s no trouble to me, I don’t mind,” says {who}. Anything more would take persuading, and that is a roll."]
speech.feeling.warm:
  - "“I’ve been better and I’ve been worse,” says {who}. “Thanks for asking. I’ll hold up if you do.”"
  - "{Who} takes stock before answering. “On edge, if I’m honest. But I’m all right.”"
speech.feeling:
  - "“Mustn’t grumble,” says {who}, who clearly could. “Nobody usually asks.”"
speech.feeling.cold: ["“I was fine,” says {who}, “until you turned up.”"]
speech.want.known: ["{Who} thinks it over, and gives you a straight answer. It comes down to this: {want}."]
speech.want.cold.known: ["{Who} makes no secret of it: {want}."]
speech.want.warm.known: ["{Who} does not need long to answer that. It comes down to this: {want}."]
speech.want.warm: ["“What I want is for both of us to come out of this in one piece,” says {who}. “After that, ask me again.”"]
speech.want: ["“All I’m after is getting to the end of the day with no trouble,” says {who}."]
speech.want.cold: ["“I want you gone,” says {who}."]
speech.self.known: ["{Who} tells you, and it fits with what you know. {About}"]
speech.self: ["“Me? Nobody special,” says {who}. “What you see is about all there is.”"]
speech.past.known: ["{Who} is quiet for a moment, and then tells you how it has been. {About}"]
speech.past.known.then: &wanting
  - "Under all of it, you can hear what {who} wants: {want}."
  - "It all comes back to what {who} wants: {want}."
speech.past.warm:
  - "{Who} is quiet for a while, somewhere a long way back. “That’s not a short answer. Get us through today and I’ll tell you properly.”"
  - "The question lands, and {who} takes a moment over it. “I think about that more than I let on. Ask me again when it’s quiet.”"
speech.past: ["“That’s a personal sort of question,” says {who}, not unkindly. “Maybe when I know you better.”"]
speech.rebuke.warm: ["{Who} takes it without looking away. “You’ve a right to say that. I’ll answer for it.”"]
speech.rebuke: ["{Who} bristles at the telling-off. “I had my reasons, and you weren’t there.”"]
speech.refuse.warm: ["{Who} takes the no quietly. “All right. I had to ask.”"]
speech.refuse: ["“So that’s your answer,” says {who}. “I’ll remember it.”"]
speech.news.warm: ["{Who} listens to the end, and thinks it through. “I’m glad I had it from you. So what do we do about it?”"]
speech.news: ["{Who} hears the whole of it, frowning. “If that’s so, it changes things. What do you mean to do?”"]
speech.advice.warm:
  - "{Who} sizes things up. “If it were me, I’d say: {idea}. But it’s your call, and I’m with you.”"
speech.advice:
  - "“It’s none of my business,” says {who}, “but in your place I’d be thinking: {idea}.”"
speech.trust.warm:
  - "“Yes,” says {who}, without having to think. “I’m with you.”"
  - "“You have to ask?” says {who}. “All the way.”"
speech.trust: ["“Too soon to say,” says {who}. “I’m not against you, and that’s as far as it goes.”"]
speech.trust.cold: ["“No,” says {who}, “and I never will be on your side.”"]
speech.closed: ["So {who} tells you, after some thought."]
speech.open.cold.known: ["{Who} will not be drawn far, and you get no more than you knew. {Fact}"]
speech.open.known:
  - "{Who} thinks before answering, and tells you this much. {Fact} The story has not said more, so the rest is yours to decide."
speech.open.known.then: *wanting
speech.open.warm:
  - "{Who} turns the question over. “I couldn’t swear to that, and I won’t guess at you. Let’s find out, and I’ll help.”"
speech.open: ["“I couldn’t tell you that,” says {who}. “You’d have to find out for yourself, or make it worth my while.”"]
speech.open.warm.then: &minding ["You can tell what {who} wants most: {want}."]
speech.open.then: *minding
speech.joke.warm: ["{Who} groans, and then laughs anyway. “That’s dreadful. Tell me another later.”"]
speech.joke: ["{Who} tries not to smile at the joke, and very nearly manages it."]
speech.joke.cold: ["{Who} does not laugh."]
speech.remark.warm:
  - "{Who} takes that in, and nods slowly. “All right. If you mean it, I’m with you.”"
  - "{Who} listens to every word, and turns it over. “Then that’s how it is. I won’t forget you said so.”"
speech.remark:
  - "{Who} hears you out, and looks at you for a long moment. “I’ll remember you said that. We’ll see what comes of it.”"
  - "{Who} weighs your words. “That’s as may be. It’s what you do next that I’ll go by.”"

# For a model as GM, not for the player.
oracle.term:
  - "The oracle's answer is {answer}. It is fixed: open with it, and invent what shows it to be so."
