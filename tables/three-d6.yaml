format: 1
title: Three d6
subtitle: Critical hits by weapon and target size
credit: Ranges and figures follow a fan-made house rule, reworded.
look: {colour: "#23402f", icon: d6}
labels: {healing: Recovery}

parameters:
  - {id: dice, title: Dice, default: 3, min: 1, max: 7, limit: 12}

procedure:
  - title: Confirm
    text: After a natural 20, attack again. A second hit makes it a critical.
  - title: Count dice
    text: Start with 3d6. Add a die for each size the weapon is above the target; drop one for each size below (minimum 1 die).
  - title: Roll
    text: Total the highest three dice.
  - title: Save
    text: An unmodified save vs death avoids the injury described, but not extra damage, bleeding, ignored armour or the penalty.

effects:
  - id: extra
    title: Extra
    label: extra damage {}
    text: Added to the blow’s damage.
  - id: bleed
    title: Bleed
    label: bleed {}
    text: HP lost as each round ends, this one included; roll a die only once. CON means a CON roll each round, losing 1 HP on a failure.
  - id: armour
    title: Armour
    label: ignores armour {}
    one: ignores armour
    text: 1 means that the blow ignores armour.
  - id: penalty
    title: Penalty
    label: penalty {}
    text: To the victim’s rolls, until the fight ends and for at least 5 minutes. Only the worst counts. ! means out of the fight.

notes:
  - title: Stunned
    text: The victim staggers and cannot fight, except to parry at -2.
  - title: Stopping bleeding
    text: Up to 2 a round needs a bandage; 3, a tourniquet and constant care. At 4 or more only spells help, one C1W for each point above 3.
  - title: Cures
    text: A raised number names the spell that mends an injury. A spell spent on that restores no HP.

lookups:
  - title: Dice by size
    columns: [Weapon, Target T, Target S, Target M, Target L]
    rows:
      - [T, 3, 2, 1, 1]
      - [S, 4, 3, 2, 1]
      - [M, 5, 4, 3, 2]
      - [L, 6, 5, 4, 3]
  - title: Sizes
    columns: [Size, Weapons, Creatures]
    rows:
      - [T, Fist (never scores a critical), Kobold]
      - [S, "d4 and d6 weapons: dagger, martial arts, short sword", "Dwarf, gnome, goblin, halfling"]
      - [M, "d8 weapons: bastard sword, light crossbow, long sword", "Elf, half-elf, hobgoblin, human, orc"]
      - [L, "d10 and STR weapons: heavy crossbow, polearm, two-handed sword", "Bugbear, gnoll, ogre"]
    print: [screen, booklet]
  - title: Odds by number of dice
    text: Each 8 adds another die, and can come up again.
    statistics: {table: critical, over: dice, ranges: [15+, 18]}
    print: [screen, booklet]

tables:
  - id: critical
    title: Critical hit
    dice: (dice)d6kh3
    columns: [extra, bleed, armour, penalty]
    erratum:
      status: guess
      text: >-
        The original never explains its Extra and Ignore Armour columns, or what its penalty applies to. They are
        read as extra damage, a blow that ignores armour, and a penalty to the victim’s rolls. The values are unchanged.
    rows:
      - roll: 1
        title: Second chance
        then: {set: {dice: 2}, text: Roll again on 2d6.}
      - roll: 2
        title: Off balance
        effects: {extra: 1}
        text: No DEX defence next round.
      - roll: 3
        title: Slowed
        effects: {extra: 1, penalty: -1}
        text: Strikes last in the next round.
      - roll: 4
        title: Reeling
        effects: {extra: 0, armour: 1, penalty: -1}
        text: No attack next round.
      - roll: 5
        title: Leg bruised
        effects: {extra: 0, armour: 1, penalty: -2}
        text: For 1d6 hours, DEX -1d4 and half speed.
        see: leg
      - roll: 6
        title: Leg laid open
        effects: {extra: 0, bleed: CON, armour: 1, penalty: -2}
        text: For 1d6 hours, half speed.
        see: [leg, bleeding]
      - roll: 7
        title: Stomach cut
        effects: {extra: 1, armour: 1, penalty: -1}
        text: No attack next round.
      - roll: 8
        title: One more die
        then:
          add: {dice: 1}
          text: Roll again with one more die (4d6 after 3d6) and total the highest three. Each new 8 adds another.
        erratum:
          status: likely
          text: >-
            The extra die could also be read as added to the total. Here the whole pool is rolled again, one die
            larger, just as a 1 is rolled again on two dice; and this can recur.
      - roll: 9
        title: Chest and hand
        effects: {extra: 2, penalty: -2}
        text: >-
          No attack next round. Broken rib²: CON -2 and STR -1 for 1d4 days. Drops weapon or shield, and rolls on
          your game’s fumble table.
        see: rib
        erratum:
          status: guess
          text: >-
            The hand injury may have strayed in from a neighbouring result; both injuries are kept. The fumble table
            is not part of these rules.
      - roll: 10
        title: Arm gashed
        effects: {extra: 0, bleed: 1, armour: 1, penalty: -3}
        text: Drops weapon or shield.
        see: bleeding
      - roll: 11
        title: Head struck
        effects: {extra: 0, bleed: CON, armour: 1, penalty: -4}
        text: Stunned¹ 3 rounds (can only parry, at -2). No DEX defence until the fight ends.
        see: bleeding
      - roll: 12
        title: Floored
        effects: {extra: 2, penalty: -4}
        text: Lands on the back and loses the next attack. The attacker strikes again, free, at +4.
      - roll: 13
        title: Gaping wound
        effects: {extra: 1, bleed: CON, penalty: -4}
        text: Faints for 2d4 rounds unless a CON roll succeeds.
        see: [c1w, bleeding]
      - roll: 14
        title: Limb disabled
        effects: {extra: 2, bleed: 1, armour: 1, penalty: -4}
        text: >-
          Stunned¹ 2 rounds (can only parry, at -2). A random limb is useless for 1d6 days. Leg: DEX -1, half speed.
          Arm: STR -1, DEX -1, drops weapon or shield.
        see: [limb, bleeding]
        erratum: {status: guess, text: The original does not say which limb is hit. Pick one at random.}
      - roll: 15
        title: Knocked out
        effects: {extra: 1d4, bleed: 1, armour: 1, penalty: "!"}
        text: "Out of the fight: a head blow leaves the victim unconscious² for 1d6 hours."
        see: [knockout, bleeding]
      - roll: 16
        title: Limb broken
        effects: {extra: 1d6, bleed: 1d2, armour: 1, penalty: "!"}
        text: Out of the fight with a broken bone³. Faints for 3d6 rounds unless a CON roll succeeds.
        subroll:
          dice: 1d4
          rows:
            - {roll: 1, text: Right leg.}
            - {roll: 2, text: Left leg.}
            - {roll: 3, text: Right arm.}
            - {roll: 4, text: Left arm.}
        see: [c1w, bleeding]
      - roll: 17
        title: Face smashed
        effects: {extra: 1d8, bleed: 1d3, armour: 1, penalty: "!"}
        text: Out of the fight, unconscious² for 1d8 hours.
        subroll:
          dice: 1d4
          rows:
            - {roll: 1, text: "An eye blinded⁶, DEX -2."}
            - {roll: 2, text: "Scarred³ for good, APP -1."}
            - {roll: 3, text: Loses 1d8 teeth³.}
            - {roll: 4, text: Jaw broken³.}
        see: [face, bleeding]
      - roll: 18
        title: Maimed or slain
        effects: {extra: 2d4, bleed: 1d6, armour: 1, penalty: "!"}
        text: Out of the fight.
        subroll:
          dice: 1d6
          rows:
            - {roll: 1, text: "Spine shattered⁵: paralysed."}
            - {roll: 2, text: A random leg cut off⁵.}
            - {roll: 3, text: A random arm cut off⁵.}
            - {roll: 4, text: "Pelvis shattered⁵: crippled."}
            - {roll: 5, text: "Torso crushed⁵: grave organ damage."}
            - {roll: 6, text: "Skull crushed: dies at once.", fatal: maybe}
        see: bleeding
        erratum: {status: guess, text: The original gives no side for a lost leg or arm. Pick one at random.}

healing:
  - {id: c1w, mark: ¹, title: C1W, text: Ends a stun or a faint.}
  - {id: c2w, mark: ², title: C2W, text: "Mends a fracture, or wakes the unconscious."}
  - {id: c3w, mark: ³, title: C3W, text: "Mends a broken bone, scars or lost teeth."}
  - {id: c4w, mark: ⁴, title: C4W, text: Mends injuries worse than a break.}
  - {id: c5w, mark: ⁵, title: C5W, text: "Mends the gravest injuries, and rejoins a severed limb."}
  - {id: cure-blindness, mark: ⁶, title: Cure Blindness, text: Restores a blinded eye.}
  - id: bleeding
    title: Bleeding
    text: "Up to 2 a round: a bandage. 3: a tourniquet and constant care. 4 or more: one C1W for each point above 3."
  - {id: leg, title: Hurt leg, time: 1d6 hours}
  - {id: rib, title: Broken rib, time: 1d4 days}
  - {id: limb, title: Disabled limb, time: 1d6 days}
  - {id: knockout, title: Unconscious (head), time: 1d6 hours}
  - {id: face, title: Unconscious (face), time: 1d8 hours}

errata:
  - title: Statistics
    status: certain
    text: >-
      Four of the original’s figures are wrong, so all are computed afresh. Four dice reach 15+ in 23.15% of rolls,
      not 24%, and 18 once in 61.7, not 54. Five dice reach 18 once in 28.2, not 29. Six dice average 14.27, not 14.2.
  - title: Re-rolls in the statistics
    status: certain
    text: The original’s figures count only the first roll. With re-rolls, even one or two dice can reach 18.
  - title: Sizes
    status: likely
    text: >-
      The original does not say which way the difference in size runs. Here the larger weapon gains dice. The sizes
      listed give at most six dice; a seventh comes from rolling an 8, or from a size not listed.
  - title: The sign !
    status: likely
    text: It stands as the penalty of results 15-18 and is never defined. All four disable, so it is read as out of the fight.
  - title: The save
    status: likely
    text: >-
      The save vs death is read as covering only the injury described, with any CON roll against fainting. It cancels
      none of the four values, not even !.
  - title: Bleeding
    status: guess
    text: >-
      A rate given as a die is rolled once, not every round. Each C1W lowers a rate of 4 or more by one, down to 3,
      which still needs the tourniquet. The original settles neither point.
  - title: Stunned
    status: likely
    text: The original forbids a stunned victim to fight, yet gives a penalty to parry. Parrying is read as the one exception.
  - title: Cure spells
    status: likely
    text: >-
      The spells are known only by their short names; the first, typed with a letter l, is read as C1W. The marks are
      kept as found: the broken rib takes C2W though other breaks need C3W, fainting has no mark though C1W ends it,
      and no result calls for C4W.

decks:
  - {id: exact, title: Critical hit, bands: critical}
  - {id: small, title: Critical hit, bands: critical, size: 54}
