format: 1
title: Skylis
subtitle: Critical hits for third-edition d20 games
credit: Ranges and figures follow a fan-made house rule, reworded.
look: {colour: "#1f3557", icon: d20}
panels: 2
labels: {healing: Recovery}

procedure:
  - title: Opt in
    text: On a critical hit, the attacker picks these tables or the standard rule (Player’s Handbook, page 123).
  - title: Roll
    text: Roll 1d20 on Critical hit. The result replaces the weapon’s multiplier. Only a 20 leads to Severe.
  - title: Choose
    text: The attacker makes any choice, unless the result says otherwise.

notes:
  - title: Several results
    text: Apply them all. Multipliers add as usual, so two doubles make a triple.
  - title: Body parts
    text: The GM picks the joint or organ, and how to draw a random limb. Treat other appendages as arms or legs, whichever is closer.

tables:
  - id: critical
    title: Critical hit
    group: Critical hit
    dice: d20
    colour: "#1f3557"
    icon: d20
    rows:
      - roll: 1
        title: Overreach
        text: Double damage, but the attacker provokes attacks of opportunity from the target.
      - roll: 2
        title: Full force
        text: Maximum damage, +1 per damage die.
      - roll: 3-6
        title: Solid hit
        text: Double damage.
      - roll: 7
        title: Two results
        then:
          times: 2
          ignore: 7
          text: Take two more results. A further 7 counts as nothing and is not replaced; if both are 7s, deal normal damage.
        erratum:
          status: guess
          text: >-
            The original has no rule for combining results, and leaves two further 7s with no effect at all. Here both
            results apply, multipliers add as usual, and two 7s deal normal damage.
      - roll: 8
        title: Heavy hit
        text: Double damage, +1 per die rolled.
      - roll: 9
        title: Mighty hit
        text: Double damage, +2 per die rolled.
      - roll: 10
        title: Hobbling hit
        text: Double damage, and 1d4 Dex damage.
        heals: ability
        erratum: {status: guess, text: The Heal check has no DC in the original; 15 is used.}
      - roll: 11
        title: Guard broken
        text: Double damage, and the target provokes attacks of opportunity from the attacker.
      - roll: 12
        title: Sapping hit
        text: Double damage, and 1d4 Str damage.
        heals: ability
        erratum: {status: guess, text: The Heal check has no DC in the original; 15 is used.}
      - roll: 13
        title: Ordinary hit
        text: Normal damage, with no critical.
      - roll: 14
        title: Knockdown
        choose: [double damage, knock the target prone.]
      - roll: 15
        title: Disarm
        choose: [double damage, disarm the target of 1 item it holds.]
      - roll: 16
        title: Armour dented
        choose: [double damage, "dent the armour, worn or natural, for AC -1."]
      - roll: 17
        title: Armour split
        choose: [double damage, "split the armour, worn or natural, for AC -2."]
      - roll: 18
        title: Limb hurt
        choose:
          - double damage
          - "make a random limb useless in combat. Arm: 1d6 Str damage. Leg: 1d6 Dex damage, land speed -5 ft."
        heals: limb
        erratum:
          status: guess
          text: The original gives no unit for the lost speed and no DC for the Heal check; feet and 15 are used.
      - roll: 19
        title: Limb mangled
        choose:
          - triple damage
          - "make a random limb useless in combat. Arm: 2d4 Str damage. Leg: 2d4 Dex damage, half land speed."
        heals: limb
        erratum: {status: guess, text: The Heal check has no DC in the original; 15 is used.}
      - roll: 20
        title: Perfect opening
        choose:
          - knock the target unconscious (a DC 20 Fort save negates)
          - strike a weak spot (the GM sets the effect)
          - inflict a Severe result.
        then: {table: severe, optional: yes, text: "For the last choice, roll 1d20 on Severe or draw from its deck."}
        erratum:
          status: likely
          text: >-
            The original can be read as four choices. Falling unconscious is taken to be the cost of failing the save,
            which leaves three. It states no damage and does not define the weak spot, so the GM rules on both.

  - id: severe
    title: Severe
    group: Severe
    dice: d20
    text: Reached only from a 20 on Critical hit.
    colour: "#5a1420"
    icon: drop
    rows:
      - roll: 1
        title: Wild swing
        text: Double damage, but the attacker fumbles at once, by your game’s fumble rules.
      - roll: 2-6
        title: Savage hit
        text: Triple damage.
        erratum: {status: guess, text: "The original has no result for a 2. It joins 3-6 here, as an editorial repair."}
      - roll: 7
        title: Two results
        then: {times: 2, text: Take two more Severe results and apply both. Each further 7 brings two more.}
        erratum:
          status: guess
          text: The original has no rule for combining results. Here all of them apply, and multipliers add as usual.
      - roll: 8
        title: Forced fumble
        text: Triple damage, and the target fumbles at once, by your game’s fumble rules.
      - roll: 9
        title: Armour rent
        text: "Triple damage. Worn or natural armour is torn open: AC -3."
      - roll: 10
        title: Armour destroyed
        text: Triple damage. Worn or natural armour is ruined, and its bonus to AC becomes +0.
        erratum: {status: likely, text: "The lost AC bonus is read as the armour’s alone, not every bonus to AC."}
      - roll: 11
        title: Joint wrecked
        text: "Triple damage. 1 joint (the GM picks) is useless in combat: 2d4 Dex damage, half land speed."
        heals: joint
        erratum:
          status: guess
          text: The original names no joint and no DC for the Heal check. The GM picks the joint, and 15 is used.
      - roll: 12
        title: Wide open
        text: Triple damage, and the target provokes attacks of opportunity from every foe.
      - roll: 13
        title: Blow for blow
        text: Triple damage, but the target scores a free critical hit on the attacker, rolled afresh on Critical hit.
        erratum:
          status: guess
          text: The original does not say how to resolve the free critical. Here it is a new roll with the roles swapped.
      - roll: 14
        title: Sense harmed
        text: >-
          Triple damage. Ref save (DC = damage dealt), or a sense organ is badly hurt; the GM picks it and the effect.
        heals: sense
        erratum:
          status: guess
          text: The original gives no organ, effect or DC for the Heal check. The GM picks the first two, and 15 is used.
      - roll: 15
        title: Limb lost
        text: >-
          Triple damage. Ref save (DC = damage dealt), or a random limb is lost until restored and bleeds 1d4 HP a
          round. Arm: 2d4 Str damage. Leg: 2d4 Dex damage, half land speed. A DC 15 Heal check ends the bleeding and
          the ability damage.
        see: lost-limb
        erratum:
          status: likely
          text: >-
            The Heal check is read as leaving the limb lost. Its DC of 15 is a guess, as the original gives none; nor
            does it say what restores a limb.
      - roll: 16
        title: Organ wounded
        text: >-
          Triple damage. Fort save (DC = damage dealt), or a vital organ is hurt: death in 5d6 days, barring a DC 20
          Heal check or a healing spell of level 3 or higher.
        fatal: maybe
        see: organ-wounded
      - roll: 17
        title: Organ ruptured
        text: >-
          Triple damage. Fort save (DC = damage dealt), or a vital organ is badly hurt: death in 2d6 days, barring a
          DC 25 Heal check or a healing spell of level 4 or higher.
        fatal: maybe
        see: organ-ruptured
      - roll: 18
        title: Organ destroyed
        text: >-
          Triple damage. Fort save (DC = damage dealt), or a vital organ is lost: death in 1d4 days, unless it is
          restored or a DC 30 Heal check succeeds.
        fatal: maybe
        see: organ-destroyed
      - roll: 19
        title: Pick your mark
        text: The attacker picks any Severe result except 7, 19 or 20.
      - roll: 20
        title: Killing blow
        text: Triple damage. The target dies unless it makes a Fort or Ref save, whichever it prefers (DC = damage dealt).
        fatal: maybe

healing:
  - {id: ability, title: Str or Dex damage, text: with a DC 15 Heal check}
  - {id: limb, title: Useless limb, text: with a DC 15 Heal check}
  - {id: joint, title: Wrecked joint, text: with a DC 15 Heal check}
  - {id: sense, title: Harmed sense, text: with a DC 15 Heal check}
  - id: lost-limb
    title: Lost limb
    text: only when restored; a DC 15 Heal check ends the bleeding and the ability damage
  - id: organ-wounded
    title: Wounded organ
    text: with a DC 20 Heal check or a healing spell of level 3 or higher, within 5d6 days
  - id: organ-ruptured
    title: Ruptured organ
    text: with a DC 25 Heal check or a healing spell of level 4 or higher, within 2d6 days
  - id: organ-destroyed
    title: Destroyed organ
    text: with a DC 30 Heal check or when restored, within 1d4 days

errata:
  - title: Multipliers and Severe
    status: likely
    text: >-
      The original does not mention a weapon’s own multiplier, or say which table to start on. Here a result replaces
      the multiplier, and Severe is reached only from a 20.
  - title: Who chooses
    status: likely
    text: The original does not say who makes the choices in Critical hit 14-20. Here the attacker does.
  - title: Bonus per die
    status: guess
    text: >-
      In Critical hit 2, 8 and 9, the original does not say whether the bonus comes before or after any doubling. Here
      it counts once for each die rolled.
  - title: Limbs and organs
    status: guess
    text: The original has no roll for a limb or an organ, so the GM decides.
  - title: Fumbles and restoring
    status: guess
    text: >-
      Severe 1 and 8 call for a fumble, and Severe 15 and 18 for a body part to be restored. The original defines
      neither, so use your game’s rules.

decks:
  - {id: critical, title: Critical hit, bands: critical, colour: "#1f3557", icon: d20}
  - {id: severe, title: Severe, bands: severe, colour: "#5a1420", icon: drop}
