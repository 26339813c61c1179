# Every key of format 1, in every place that takes it. The tests make the three fonts.
format: 1
title: Menagerie
subtitle: Bestiary
credit: Zookeeper
language: en-GB
panels: 1
look:
  colour: "#23402f"
  icon: diamond.svg
  back: diamond.svg
  cover: diamond.svg
  font: [text.ttf]
  title_font: title.ttf
  extra_fonts: [extra.ttf]
labels: {heals: Convalesce, subroll: "Tumble {dice}:"}
parameters:
  - {id: edge, title: Vantage, default: 1, min: 0, max: 1, limit: 2}
effects:
  - {id: hits, label: "{} bruises", one: solitary welt, title: Thumps, text: Subtract stamina.}
  - {id: prone, label: sprawled}
healing:
  - {id: cut, title: gash, time: 1d4+1 fortnights, text: Bandage tightly.}
  - {id: scar, title: blemish, time: nevermore}
  - {id: salve, title: ointment, text: Apply comfrey., mark: ¹}
procedure:
  - {title: Approach, text: Tiptoe *softly*., columns: [Gait], rows: [[Canter]], tables: claws, print: [screen, booklet, cards]}
  - {title: Reckoning, statistics: {table: claws, over: edge, ranges: 6+}, print: booklet}
notes:
  - {title: Feeding, text: Offer **turnips**., columns: [Fodder], rows: [[Barley]], tables: [claws, hooves]}
  - {title: Tallies, statistics: {table: claws, over: edge, ranges: [2-3]}, print: screen}
  - Whistle beforehand.
lookups:
  - {title: Habitats, text: Consult sparingly., columns: [Creature, Lair], rows: [[Badger, Burrow], [Heron, Marsh]], tables: hooves}
  - {title: Likelihoods, statistics: {table: claws, over: edge, ranges: [4, 5+]}, print: [screen, booklet]}
errata:
  - {title: Misprint, text: Smudged folio., status: certain}
  - Torn parchment.
tables:
  - id: claws
    title: Talons
    dice: d6 + edge
    text: Raptors included.
    clamp: 2-6
    group: Predators
    location: [Flank, Muzzle]
    columns: [hits]
    colour: "#96202f"
    icon: diamond.svg
    erratum: {title: Renumbered, text: Shuffled manuscript., status: guess}
    rows:
      - {roll: 2 or less, id: graze, title: Grazed, text: Stings¹ 剣 弓., effects: {hits: 1}, heals: cut}
      - {roll: 3, title: Cornered, effects: {hits: 3, prone: yes}, choose: [Cower, Scamper], fatal: maybe}
      - roll: 4
        title: Mauled
        subroll:
          dice: d4
          rows:
            - {roll: 1-3, title: Thumb, text: Throbs.}
            - {roll: 4, title: Jugular, text: Gushes., fatal: yes}
        erratum: {title: Restored, text: Illegible scrawl., status: likely}
      - {roll: 5, title: Pounced, then: {table: claws, times: 2, add: {edge: 1}, ignore: 3, reroll: [5]}}
      - {roll: 6+, title: Savaged, see: [graze, salve], heals: [cut, scar], fatal: 20%}
  - id: hooves
    title: Hoofbeats
    assumed: yes
    icon: hammer
    rows:
      - {weight: 3, use: graze, title: Nudged}
      - {weight: 2, title: Trampled, subroll: {rows: [{weight: 2, text: Muddied.}, {text: Flattened.}]}}
      - {title: Stampede, then: {table: claws, set: {edge: 0}, optional: yes, text: Provoke another.}}
  - id: fangs
    title: Incisors
    dice: d4
    gaps: reroll
    rows:
      - {roll: 1-2, title: Nibbled, erratum: Inkblot.}
      - {roll: 4, title: Devoured, fatal: yes}
decks:
  - id: wild
    title: Wilderness
    bands: [{table: claws, set: {edge: 0}}, fangs]
    set: {edge: 1}
    size: 6
    colour: "#1c4f7c"
    icon: skull
    back: diamond.svg
  - {id: tame, title: Paddock, bands: hooves}
