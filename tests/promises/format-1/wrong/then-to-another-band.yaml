format: 1
title: Another band
tables:
  - id: slips
    title: Slips
    dice: d2
    rows:
      - {roll: 1, title: Stumble}
      - {roll: 2, title: Tumble, then: {table: falls}}
  - id: falls
    title: Falls
    dice: d2
    rows:
      - {roll: 1, title: Winded}
      - {roll: 2, title: Broken neck, fatal: yes}
