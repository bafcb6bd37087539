# Whether someone who is named in an action takes part in it.

together: |
  Pip and I build a ladder
  I and Pip force the door
  me and Pip rush him
  we work together with Pip to fix it
  I work with Pip on the engine
  I team up with Pip to study it
  Together with Pip I brew an antidote
  With Pip's help I climb the wall
  I rewire it with Pip
  I get Pip to help me lift it
  I ask Pip to give me a hand with the wiring
  I build it while Pip holds the torch
  I mix the acid and Pip assists
  Pip helps me take it apart
  Pip, help me with this
  Pip, hold it steady while I weld
  I help Pip calm the creature
  I join forces with Pip
  I address the crowd, with Pip backing me up
  Pip and I do it together

alone: |
  I rescue Pip
  I pull Pip out of the way
  I protect Pip from the blast
  I build a new arm for Pip
  I fix Pip's radio
  I examine Pip
  I test the serum on Pip
  I throw it at Pip
  I trip Pip up
  I persuade Pip to leave
  I tell Pip to stand back and I jump
  I leave Pip outside and climb in alone
  I do it without Pip
  I climb the tower to impress Pip
  I jump the gap while Pip watches
  I sabotage Pip's experiment
  I hide from Pip
  I shout at Pip
  I weld the hatch shut with my torch, and Pip will just have to manage
  I stoke the furnace with the bellows, never mind Pip
  I mix the tonic with a spoon, Pip can stay out of it
