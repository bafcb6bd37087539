- id: dr_hester_quill
  name: "Dr Hester Quill"
  about: "A surgeon who regards death as a clerical error."
  stats: [biology, sociology, engineering, athletics]
  mania: "Nothing need ever stay dead"
  grounding: "Sunday lunch at Mum’s"
  asset: "bag of spare organs"
  partner:
    name: "Mr Dunnock"
    about: "A gravedigger with beautiful manners. He buried your first patient twice, and sent only one bill."
    want: "To bury someone who stays buried"
    manner: "Soft-spoken; takes his hat off to bad news"
- id: professor_bayo_tench
  name: "Professor Bayo Tench"
  about: "An engineer who has been struck by lightning nine times, twice by accident."
  stats: [engineering, athletics, biology, sociology]
  mania: "Bring the weather to heel"
  grounding: "My racing pigeons"
  asset: "folding lightning rod"
  partner:
    name: "Sprocket"
    about: "A tea urn that you gave legs, and later opinions. It served thirty years in a railway buffet, and remembers every rude customer."
    want: "To be asked for something other than tea"
    manner: "Blunt; whistles when about to disagree"
- id: dr_marisol_peake
  name: "Dr Marisol Peake"
  about: "A psychologist, barred from three universities and one village fete."
  stats: [sociology, engineering, athletics, biology]
  mania: "Make everyone agree with me"
  grounding: "Choir practice on Tuesdays"
  asset: "hypnotic pocket watch"
  partner:
    name: "Subject Twelve"
    about: "A volunteer who never went home. Subjects One to Eleven went home, and none of them writes."
    want: "To find out what the experiment was for"
    manner: "Agreeable, with long unsettling pauses"
- id: captain_ivo_bhandari
  name: "Captain Ivo Bhandari"
  about: "A test pilot and his own favourite laboratory animal."
  stats: [athletics, biology, sociology, engineering]
  mania: "Outrun the speed of light on foot"
  grounding: "Reading to my niece"
  asset: "pair of rocket galoshes"
  partner:
    name: "Nurse Oakum"
    about: "She has set every bone you own. She was a human cannonball until the night that the net was late."
    want: "One whole week with nothing broken"
    manner: "Brisk; counts your fingers while you talk"
