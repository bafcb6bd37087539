# What a player might state before a roll. The text is how it comes true on a miss.
analyze:
  - {label: "I have to get much too close", text: "You have got much too close, and cannot back off in time."}
  - {label: "The test gives off fumes", text: "The fumes roll out thick and yellow."}
  - {label: "I will lose track of time", text: "When you look up, most of an hour has gone."}
  - {label: "My instruments may overload", text: "Your instruments overload one after another, like popcorn."}
  - {label: "Somebody will notice me prying", text: "{Bystander} has watched you pry, and runs off to tell."}
  - {label: "The only real test is to taste it", text: "Tasting the sample proves to be a mistake."}
  - {label: "The sample might be catching", text: "The sample is catching, and you have caught it."}
invent:
  - {label: "It could overheat", text: "It glows red, then white."}
  - {label: "It might not have an off switch", text: "There is, you now see, no way to turn it off."}
  - {label: "It could draw far too much power", text: "It drinks every drop of power in {place}."}
  - {label: "It may get ideas of its own", text: "It has ideas of its own, and none are good."}
  - {label: "The parts are not rated for this", text: "The parts give way in order of price."}
  - {label: "It could be very, very loud", text: "The din brings dust down all over {place}."}
  - {label: "It might leak", text: "It leaks, and the leak eats the floor."}
befriend:
  - {label: "Neither of us gets invited to things"}
  - {label: "We are both misunderstood"}
  - {label: "We both work nights"}
  - {label: "We have both been called a mistake"}
  - {label: "We would both rather be elsewhere"}
stunt:
  - {label: "Slow motion, coat flying"}
  - {label: "One long take, from below"}
  - {label: "In silhouette, against a flash of lightning"}
  - {label: "A close-up of my shoes, then a blur"}
  - {label: "Seen from far away, very small"}
sabotage:
  - {label: "I could be caught in the act", text: "You are caught in the act, up to the elbows."}
  - {label: "It could backfire on me", text: "The whole scheme swings round and lands on you."}
  - {label: "I might raise the alarm", text: "Bells start ringing all over {place}."}
  - {label: "I could lose my way out", text: "Behind you, your way out slams and locks."}
  - {label: "I might wreck the wrong thing", text: "You wreck {prop} instead, very thoroughly."}
  - {label: "It can be traced to me", text: "You have left a monogrammed spanner at the scene."}
