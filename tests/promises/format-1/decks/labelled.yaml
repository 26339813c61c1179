format: 1
title: Hausregeln
language: de
labels: {heals: Heilt, choose: "Wähle:", or: oder, rules: Regeln, then_again: Noch einmal würfeln.}
parameters: [{id: bonus, title: Bonus, min: 0, max: 1}]
healing: [{id: bruch, title: Bruch, time: 1d4 Wochen}]
tables:
  - id: klingen
    title: Klingen
    dice: d4 + bonus
    rows:
      - {roll: 2 or less, title: Kratzer, choose: [Fluchen, Fliehen]}
      - {roll: 3, title: Finte, then: {times: 1}}
      - {roll: 4+, title: Armbruch, heals: bruch}
