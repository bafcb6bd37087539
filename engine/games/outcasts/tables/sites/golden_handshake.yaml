id: golden_handshake
name: "the Golden Handshake"
blurb: "The directors’ private resort, under a dome with its own sky. It has the planet’s only lawn."
place: leisure
scenes:
  - stage: in
    id: hole
    name: "The Eighteenth Hole"
    text: "Inside the dome it is always a fine afternoon, and a golf course rolls up to the clubhouse steps. A caddie leans on a drinks cart, dropping a director’s ball a little nearer the hole."
    place: leisure
    staffed: true
    local: "the caddie"
    nouns:
      thing: "the drinks cart"
      cover: "the clipped hedge"
      way: "the tradesmen’s gate"
      hazard: "the water hazard"
    traits:
      - {name: "Pop-up lawn sprinklers", hint: "Nobody here will risk wet trousers."}
      - {name: "Unattended golf buggy", hint: "Quiet, quick and above suspicion."}
      - {name: "Dreadful borrowed knitwear", hint: "Wear it and you must be a member."}
      - {name: "Deep sand bunkers", hint: "A line of trenches, nicely raked."}
    answers:
      dangerous: "The water hazard has a real alligator, which keeps to the sunny end."
      valuable: "Someone has marked their ball with a crystal and wandered off."
      recent: "The sky broke down at noon, and most of the guards are off holding ladders."
      hidden: "The greenkeepers have a sunken path, so that guests need never see them."
    obstacles:
      - id: secretary
        name: "the club secretary"
        kind: person
        gendered: true
        text: "The club secretary stands on the steps with the members’ book. He is less worried by your species than by your lack of a tie."
        rank: guard
        easy: {dont_get_caught: "he dare not question anyone rude enough"}
        ideas:
          - {move: dont_get_caught, text: "I pose as a furious member"}
          - {move: get_violent, text: "I shove him into the hedge"}
          - {move: cunning_ploy, text: "I make a tie from a flag"}
      - id: range
        name: "the driving range"
        kind: hazard
        text: "The path crosses the driving range, where thirty directors are working off their feelings."
        dangerous: true
        easy: {avoid_danger: "they are all terrible shots"}
        ideas:
          - {move: avoid_danger, text: "I sprint across the range"}
          - {move: talk_it_over, text: "I ask the caddie to call lunch"}
          - {move: dont_get_caught, text: "I hide in the ball collector"}
      - id: peacock
        name: "the robot peacock"
        kind: sensor
        text: "A peacock struts along the terrace, with a camera in every eye of its tail."
        easy: {cunning_ploy: "it cannot pass a mirror"}
        hard: {dont_get_caught: "it sees in a hundred directions"}
        ideas:
          - {move: dont_get_caught, text: "I sneak by while its tail’s down"}
          - {move: talk_it_over, text: "I ask the caddie to shoo it"}
          - {move: cunning_ploy, text: "I set up a shiny tray"}
      - id: valet
        name: "the parking valet"
        kind: person
        gendered: true
        text: "A valet at the side door holds out his hand for your keys, then sees what you are. He has not had a tip all year."
        rank: bystander
        willing: true
        easy: {talk_it_over: "he hates every single member"}
        ideas:
          - {move: talk_it_over, text: "I offer him a share"}
          - {move: dont_get_caught, text: "I pretend to be the entertainment"}
          - {move: get_violent, text: "I bundle him into a buggy"}
  - stage: job
    id: spa
    name: "The Grand Spa"
    text: "Directors lie about in mud and cucumber, between you and what you came for. A towel attendant beside the ice swan silently hands you a robe."
    place: leisure
    staffed: true
    local: "the towel attendant"
    nouns:
      thing: "the ice swan"
      cover: "the potted palm"
      way: "the sauna door"
      hazard: "the boiling mud bath"
    traits:
      - {name: "Cucumber on every eye", hint: "Hardly anyone in here can see."}
      - {name: "Fluffy hooded robes", hint: "They cover fur, scales and luggage."}
      - {name: "Thick scented steam", hint: "Turn it up and the room disappears."}
      - {name: "Jugs of massage oil", hint: "One spill makes the marble a skating rink."}
    answers:
      dangerous: "The end mud bath is piped straight from a volcano, and the tiles round it are loose."
      valuable: "A crystal earring has been left in a soap dish."
      recent: "The guards were made to leave their boots and radios at the door."
      hidden: "A staff passage runs behind the towel shelves to every room."
    obstacles:
      - id: masseur
        name: "the masseur"
        kind: person
        gendered: true
        text: "A masseur with forearms like hams cracks his knuckles and says that you look tense. He is between you and the door."
        rank: heavy
        dangerous: true
        hard: {get_violent: "he is oiled to the shoulder"}
        ideas:
          - {move: avoid_danger, text: "I slide under his table"}
          - {move: dont_get_caught, text: "I pretend to be his relief"}
          - {move: get_violent, text: "I clout him with a hot stone"}
      - id: walk
        name: "the hot coal walk"
        kind: hazard
        text: "The only way on is the Leadership Path, ten strides of glowing coals. Directors are usually carried."
        dangerous: true
        easy: {cunning_ploy: "there is ice everywhere"}
        ideas:
          - {move: avoid_danger, text: "I run across the coals"}
          - {move: talk_it_over, text: "I ask the attendant for wet towels"}
          - {move: cunning_ploy, text: "I prepare slippers of ice"}
      - id: detector
        name: "the stress detector"
        kind: sensor
        text: "A crystal gong hangs in the archway, and rings if anyone passes who has a care in the world."
        hard: {avoid_danger: "it can hear a racing pulse"}
        ideas:
          - {move: dont_get_caught, text: "I fake perfect calm"}
          - {move: talk_it_over, text: "I ask the attendant to muffle it"}
          - {move: look_around, text: "I look for a way round"}
      - id: mother
        name: "the director’s mother"
        kind: person
        gendered: true
        text: "A director’s mother has parked her lounger across the doorway and lifted one slice of cucumber. She is very disappointed in her son."
        rank: bystander
        willing: true
        easy: {talk_it_over: "she would enjoy seeing him taught a lesson"}
        ideas:
          - {move: talk_it_over, text: "I ask her to help ruin him"}
          - {move: dont_get_caught, text: "I pose as the manicurist"}
          - {move: avoid_danger, text: "I hurdle the lounger"}
  - stage: out
    id: alp
    name: "The Indoor Alp"
    text: "The back of the resort is a mountain of real snow, with the dome’s goods door at the bottom. A ski instructor waits by the snow cannon, tired of telling rich people that they are naturals."
    place: leisure
    staffed: true
    local: "the ski instructor"
    nouns:
      thing: "the snow cannon"
      cover: "the plastic pine"
      way: "the chalet door"
      hazard: "the crevasse"
    traits:
      - {name: "Stack of silver trays", hint: "Faster than any sledge."}
      - {name: "Blizzard on a switch", hint: "The weather here has a dial."}
      - {name: "Circling chair lift", hint: "It passes over everything, empty."}
      - {name: "Deep soft powder", hint: "Land in it, hide in it or throw it."}
    answers:
      dangerous: "The run marked “Executive” is flat and safe, and the one marked “Staff” has the crevasse."
      valuable: "The slalom cup has a crystal on its lid, held on with gum."
      recent: "The slope was polished this morning, and nothing in boots can stand on it."
      hidden: "The mountain is hollow, and there is a door behind the third pine."
    obstacles:
      - id: jump
        name: "the ski jump"
        kind: hazard
        text: "The run narrows to a ski jump, aimed over a grove of real icicles. Nobody has ever actually used it."
        dangerous: true
        easy: {avoid_danger: "the slope gives you all the speed you need"}
        ideas:
          - {move: avoid_danger, text: "I take the jump on a tray"}
          - {move: talk_it_over, text: "I ask the instructor to take me"}
          - {move: cunning_ploy, text: "I prepare a landing with the cannon"}
      - id: patroller
        name: "the ski patroller"
        kind: person
        text: "A patroller swishes to a stop below you, levels a sharpened pole and asks for your lift pass."
        rank: guard
        dangerous: true
        easy: {get_violent: "her skis point downhill"}
        ideas:
          - {move: get_violent, text: "I shove her down the slope"}
          - {move: avoid_danger, text: "I slalom round her"}
          - {move: dont_get_caught, text: "I hide in a snowdrift"}
      - id: dog
        name: "the rescue dog"
        kind: sensor
        text: "A robot rescue dog is plodding your way with a barrel of brandy. When it finds someone, it howls for the guards."
        easy: {dont_get_caught: "it has been told to ignore snowmen"}
        ideas:
          - {move: dont_get_caught, text: "I disguise myself as a snowman"}
          - {move: avoid_danger, text: "I sledge straight past it"}
          - {move: cunning_ploy, text: "I bury a robe as a decoy"}
      - id: gate
        name: "the avalanche gate"
        kind: barrier
        text: "A steel gate across the slope has frozen half shut. It is there to stop the staff getting any snow."
        easy: {avoid_danger: "it is a straight slide to the gap"}
        ideas:
          - {move: avoid_danger, text: "I slide under the gate"}
          - {move: talk_it_over, text: "I ask the instructor to thaw it"}
          - {move: cunning_ploy, text: "I rig the fondue burner beneath it"}
newcomers:
  - {id: guard, name: "resort guard", rank: guard}
  - {id: waiter, name: "cocktail waiter", rank: bystander}
  - {id: trainer, name: "personal trainer", rank: heavy}
twists:
  - id: detective
    name: "the hotel detective"
    kind: person
    gendered: true
    text: "The hotel detective lowers a newspaper just ahead of you. He has been following your footprints, which are the only dirty thing here."
    rank: guard
    hard: {dont_get_caught: "he has been waiting years for a real case"}
    ideas:
      - {move: get_violent, text: "I tackle him through his newspaper"}
      - {move: avoid_danger, text: "I bolt past him"}
      - {move: dont_get_caught, text: "I lie and blame a guest"}
  - id: line
    name: "the conga line"
    kind: barrier
    text: "A team-building conga swings across your path, two hundred managers long and grabbing at everyone."
    easy: {dont_get_caught: "nobody looks at who is behind them"}
    ideas:
      - {move: dont_get_caught, text: "I blend into the conga"}
      - {move: avoid_danger, text: "I dive through their legs"}
      - {move: look_around, text: "I look for the tail end"}
lockdown:
  id: sky
  name: "the falling sky"
  kind: hazard
  text: "The sky turns red and shows your picture. Then it starts to come down, panel by panel, with one gap left above the bins."
  dangerous: true
  ideas:
    - {move: avoid_danger, text: "I dive for the gap"}
    - {move: dont_get_caught, text: "I sneak out among fleeing guests"}
    - {move: cunning_ploy, text: "I rig a parasol as a prop"}
