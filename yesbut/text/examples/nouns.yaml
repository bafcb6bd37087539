# What a name is of: somewhere to go, someone to speak to, or neither.

place: |
  the canteen
  the library
  the east wing
  the boiler room
  the roof
  the river
  the pub
  the manager's office
  the old mill
  the railway station
  my aunt's house
  the salt flats
  the harbour
  the cells
  the sewers
  the side entrance
  a back door
  another way in
  another way round
  a different route
  somewhere else
  outside
  upstairs
  north
  home
  the lab
  the hospital
  the barracks
  Acacia Road
  Block Nine
  the market
  the caves
  the lake
  the woods
  the ventilation shaft
  the outflow pipe
  the coal chute
  the tower
  the town hall
  the fair
  the bakery
  the long way round
  the left-hand passage
  the ship
  the depot
  the moon
  the skylight
  the air ducts

thing: |
  a sandwich
  some cheese
  a goat
  a spanner
  the key
  some help
  a drink
  the truth
  my coat
  the ledger
  a present
  the door
  the kettle
  the letter
  the machine
  the engine
  the lever
  the blades
  the barrel
  the rope
  a chair
  the table
  the bed
  the switch
  sleep
  work
  trouble
  the money
  the eggs
  his throat
  the prize
  a bucket of water
  the contract
  a word
  the tap
  the box
  it
  him
  them
  the rest
  the plan

person: |
  a doctor
  the patient
  the crowd
  the whole crew
  the children
  the thin boy
  the old woman
  the foreman
  the cook
  the clerk
  the twins
  the mayor
  the driver
  the girl
  the man in the hat
  the sergeant
  the workers
  the porter
  my sister
  the stranger
  the robot
  the dog
  the parrot
  the creature
  the vicar
  the scout
  the prisoner
  the others
