format: 1
title: Mishaps
tables:
  - id: slips
    title: Slips
    dice: d4
    rows:
      - {roll: 1-2, title: Stumble, text: Lose your footing.}
      - {roll: 3, title: Tumble, then: {table: falls}}
      - {roll: 4, title: Twice over, then: {times: 2, reroll: 4}}
  - id: falls
    title: Falls
    dice: d6
    rows:
      - {roll: 1-5, title: Winded}
      - {roll: 6, title: Broken neck, fatal: yes}
decks:
  - {id: slips, bands: slips}
