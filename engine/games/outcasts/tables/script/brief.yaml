# The state, as a narrator and a GM are told it.
hero: "{name}, {species} outcast: {traits}."
home: "Home, in the tunnels under the wasteland."
debt: "Still to come back: {label}."
mercenary: "{name}, a mercenary, is here: {manner}."
job: "The job: {goal}."
lesson: "{name} has learnt: {Text}."
companion: "{name}, {species}, is your companion."
hurt_companion: "{name}, {species}, is your wounded companion."
