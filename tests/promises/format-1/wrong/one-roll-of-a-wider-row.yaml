format: 1
title: A wider row
tables:
  - id: slips
    title: Slips
    dice: d6
    rows:
      - {roll: 1-2, title: Stumble}
      - {roll: 3-4, title: Tumble, then: {ignore: 1}}
      - {roll: 5-6, title: Twice over, then: {times: 2, reroll: 6}}
