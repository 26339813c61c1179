# A rule set. Change anything, and watch it with `printgen preview rules.yaml`.
format: 1
title: House crits
subtitle: Critical hits and fumbles

# Numbered steps, printed on the screen, in the booklet and on the rules cards.
procedure:
  - {title: Critical hit, text: "On a natural 20, roll on the weapon’s table or draw a card."}
  - {title: Fumble, text: "On a natural 1, roll on Fumbles."}

# Injuries that rows can name with `heals`.
healing:
  - {id: cut, title: cut, time: 1d6 days}
  - {id: fracture, title: fracture, time: 1d4+2 weeks}

tables:
  - id: blades
    title: Blades
    dice: d20 # or 2d6, d100, d66, 4d6kh3 ...
    icon: sword
    rows: # every roll needs exactly one row
      - {roll: 1-10, title: Nicked, text: Lose 1d4 HP.}
      - {roll: 11-16, title: Deep cut, text: Lose 1d6 HP. Attack -1., heals: cut}
      - {roll: 17-19, title: Hamstrung, text: "Lose 1d8 HP, and move at half speed.", heals: cut} # quote text with a comma
      - {roll: 20, title: Run through, text: Dead in 1d4 rounds unless healed., fatal: yes}

  - id: clubs
    title: Clubs
    dice: d20
    icon: hammer
    rows:
      - {roll: 1-12, title: Winded, text: Lose the next action.}
      - {roll: 13-18, title: Cracked ribs, text: Lose 1d6 HP. Defence -2., heals: fracture}
      - roll: 19-20 # a long row reads better on several lines
        title: Knocked out
        text: Lose 2d6 HP. Fall **unconscious** for 1d10 minutes.

  - id: fumbles
    title: Fumbles
    dice: 2d6
    icon: broken-sword
    rows:
      - roll: 2-4
        title: Butterfingers
        text: The weapon lands 1d6 feet away.
        icon: spinning-sword # the card’s picture; `printgen list --icons` names them all
        flavour: It was here a moment ago. # a line of colour for the card
      - {roll: 5-9, title: Stumble, choose: [Fall prone, Lose the next attack], icon: falling}
      - {roll: 10-11, title: Wild swing, text: Hit the nearest friend for half damage., icon: axe-swing}
      - {roll: 12, title: Disaster, then: {times: 2, reroll: 12}} # two more rolls

# Drawing a card is the same as rolling. Tables that share a deck each get a band on every card.
decks:
  - {id: hits, title: Critical hit, text: Draw on a natural 20., bands: [blades, clubs]}
  - {id: fumbles, title: Fumble, text: Draw on a natural 1., bands: fumbles}
