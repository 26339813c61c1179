format: 1
title: Tavern brawl
procedure:
  - {title: Swing, text: Roll when a punch lands.}
notes:
  - {title: Landlord, text: Breakages must be paid for.}
lookups:
  - {title: Prices, columns: [Item, Cost], rows: [[Stool, 3 pence], [Tankard, 1 penny]]}
effects:
  - {id: hits, label: "{} hits", one: a single hit, text: Take them from stamina.}
  - {id: prone, label: floored}
healing:
  - {id: bruise, title: bruise, time: 1d4 days}
  - {id: break, title: fracture, time: 2d6+1 weeks}
  - {id: steak, title: raw steak, text: Hold it there for an hour., mark: ¹}
tables:
  - id: fists
    title: Fists
    dice: d6
    rows:
      - {roll: 1-3, id: eye, title: Black eye, text: Sight -1.¹, effects: {hits: 1}, heals: bruise}
      - {roll: 4-5, title: Bent nose, effects: {hits: 4, prone: yes}, heals: [bruise, break], erratum: The nose is a guess.}
      - {roll: 6, title: Lights out, text: Dead on the *floor*., fatal: yes}
  - id: stools
    title: Stools
    dice: d8
    rows:
      - {roll: 1-3, title: Splinters, choose: [Duck away, Drop your drink]}
      - {roll: 4-5, title: Cracked rib, subroll: {dice: d4, rows: [{roll: 1-3, text: Winded.}, {roll: 4, text: Pierced lung., fatal: yes}]}}
      - {roll: 6-8, title: Both eyes, text: Twice as bad., see: eye}
decks:
  - {id: brawl, title: Brawl, bands: [fists, stools], size: 5}
