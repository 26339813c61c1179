"""Small rule sets for the tests."""

SMALLEST = """\
format: 1
title: House crits
tables:
  - id: blades
    title: Blades
    dice: d100
    rows:
      - {roll: 01-85, title: Nicked, text: 1d4 HP.}
      - {roll: 86-00, title: Hamstrung, text: Half speed.}
"""

TWO_BANDS = """\
format: 1
title: Tavern brawl
procedure: [{title: Swing, text: Roll when a punch lands.}]
healing:
  - {id: bruise, title: bruise, time: 1d4 days}
  - {id: break, title: break, time: 2d6+1 weeks}
tables:
  - id: fists
    title: Fists
    dice: d10
    rows:
      - {roll: 1-6, title: Black eye, text: Sight -1., heals: bruise}
      - {roll: 7-9, title: Bent nose, text: Charm -2., heals: [bruise, break]}
      - {roll: 10, title: Lights out, text: Dead on the floor., fatal: yes}
  - id: stools
    title: Stools
    dice: d10
    rows:
      - {roll: 1-5, title: Splinters, text: 1d2 HP.}
      - {roll: 6-10, title: Cracked rib, text: 1d6 HP., heals: break, erratum: The rib is a guess.}
"""


def one_table(*rows, dice="d6", table="", top=""):
    """Rows are the insides of flow mappings. With no `top`, the first is on line 6."""
    head = f"format: 1\ntitle: Test\n{top}tables:\n  - {{id: t, title: T, {table}dice: '{dice}',\n     rows: [\n"
    return head + "".join(f"      {{{row}}},\n" for row in rows) + "    ]}\n"


LOCATIONS = """
format: 1
title: Wounds
parameters: [{id: wounds, title: Earlier wounds, default: 0, min: 0, max: 2}]
healing: [{id: cut, time: 1d10 days}]
tables:
  - id: where
    title: Where
    dice: d2
    rows: [{roll: 1, title: Head, then: {table: head}}, {roll: 2, title: Graze, text: No harm.}]
  - id: head
    title: Head
    dice: d4 + 1*wounds
    rows:
      - {roll: 1-2, title: Dazed}
      - {roll: 3-4, title: Brow split, heals: cut}
      - {roll: 5+, title: Dead, fatal: yes}
"""
