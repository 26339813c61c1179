format: 1
title: Dragon Warriors
subtitle: Critical hits
credit: >-
  Ranges and figures follow a fan-made house rule, reworded. AF, Looks, the two healing spells and the
  character statistics belong to the base game, which you need for play.
look: {colour: "#5a1420", icon: d20}

procedure:
  - title: Critical hit
    text: An attack roll of 1 on the d20 is critical, and bypasses armour.
  - title: Confirm
    text: Roll the d20 again.
    columns: [d20, Further effect]
    rows:
      - [1-8, Yes. Find the injury.]
      - [9-20, None.]
  - title: Find the injury
    text: >-
      Roll d100 on the weapon’s table, or on Bashes if the attacker prefers.
      The GM decides when a fall calls for Falling.
  - title: Heal
    text: Penalties last until the injury heals, unless the result says otherwise.

panels: 4

notes:
  - title: Getting up after a bash
    tables: bashes
    text: Defence is **0** in any round spent recovering, rising to the knees or standing up.
  - title: Stopping bleeding
    tables: [thrusting, slashing]
    text: >-
      The helper must roll under Reflexes + Intelligence twice running: on 2d20 with a first aid kit,
      on 3d20 with makeshift gear or none. If only one roll succeeds, the loss per round is halved.

healing:
  - {id: sprain, title: sprain, time: 1d10 days}
  - {id: tear, title: muscle tear, time: 1d10 days}
  - {id: puncture, title: puncture, time: 1d6 days}
  - {id: concussion, title: concussion, time: 1d6 days}
  - {id: dislocation, title: dislocation, time: 1d12 weeks}
  - {id: tendons, title: cut tendons, time: 1d12 weeks}
  - {id: fracture, title: fracture, time: 1d3+3 weeks}
  - {id: joint, title: damaged joint, time: 1d10 weeks}
  - {id: mangled, title: mangled joint, time: never}

errata:
  - title: Either injury
    text: >-
      The source splits a result with two injury types evenly, without saying how. Toss a coin for the
      type: only the healing time depends on it.
  - title: Healing times
    text: >-
      Broken bones heal as fractures. A mangled joint is permanent, though its results speak of healing.
      Injuries with no time in the source, such as the eye or the windpipe, have none here.
  - title: Stopping bleeding
    text: Partial success is taken to mean one of the two rolls. The rule serves Slashing as well as Thrusting.
  - title: Getting up
    text: Defence 0 applies in the rounds spent recovering or rising, and the result’s own penalty in any other.
  - title: Falling
    status: guess
    text: The source does not say when a fall calls for this table, so the GM does.

decks:
  - {id: weapons, title: Critical Hit, bands: [crushing, thrusting, slashing, missile]}
  - {id: falls-and-bashes, title: Falls & Bashes, bands: [falling, bashes], colour: "#22364f", icon: shield}

tables:
  - id: crushing
    title: Crushing
    dice: d100
    colour: "#80490c"
    icon: hammer
    rows:
      - roll: 01-20
        id: shoulder
        title: Shoulder jarred
        text: 1d4 HP. Attack -2, damage -1.
        heals: [sprain, dislocation]
      - roll: 21-45
        id: wrenched-arm
        title: Arm wrenched
        text: 1d3 HP. Attack -2, defence -2.
        heals: [sprain, dislocation]
      - roll: 46-70
        id: wrenched-leg
        title: Leg wrenched
        text: 1d3 HP. Attack and defence -1. Half evasion and movement. No running.
        heals: [sprain, dislocation]
      - roll: 71-80
        id: broken-arm
        title: Arm broken
        text: 1d4 HP. Attack and defence -2. No bows or other two-handed weapons.
        heals: fracture
      - roll: 81-90
        id: broken-leg
        title: Leg broken
        text: 1d4 HP. Attack and defence -2. Half evasion and movement. No running.
        heals: fracture
      - roll: 91-92
        title: Concussed
        text: >-
          1d6 HP, knocked out. On waking, -1 to attack, defence, evasion, magic defence and perception.
          No magic.
        heals: concussion
      - roll: 93-94
        title: Ribs broken
        text: >-
          1d4 HP. Attack and defence -2. No running or crawling.
          20%: lung pierced, dies without Greater Healing in 2 minutes.
        heals: fracture
        fatal: 20%
      - roll: 95-96
        title: Jaw broken
        text: "1d3 HP. No speech, so no spells for Sorcerers or Warlocks. 25%: loses 1d3 Looks for good."
        heals: fracture
      - roll: 97-98
        id: neck
        title: Neck snapped
        text: >-
          Dies without Greater Healing in 1 minute; if saved, no fighting for 1d3 days.
          20%: paralysed without Miracle Cure.
        fatal: yes
        erratum: {status: certain, text: The range is printed as 97.98 in the source.}
      - roll: 99-00
        title: Skull crushed
        text: >-
          Dies without Greater Healing in 1 minute; if saved, no fighting for 1d3 days.
          70%: loses 1d3 Intelligence for good without Miracle Cure.
        fatal: yes

  - id: thrusting
    title: Thrusting
    dice: d100
    colour: "#1c4f7c"
    icon: spear
    rows:
      - roll: 01-20
        title: Chest stabbed
        text: 1d3 HP. Attack -2, damage -1. No crawling.
        heals: [puncture, tear]
      - roll: 21-45
        title: Arm stabbed
        text: 1d3 HP. Attack -2, defence -2.
        heals: [puncture, tear]
      - roll: 46-65
        title: Leg stabbed
        text: 1d3 HP. Attack and defence -1. Half evasion and movement. No running.
        heals: [puncture, tear]
      - roll: 66-80
        title: Arm joint hit
        text: 1d4 HP. Defence -4. No two-handed weapons.
        heals: [joint, mangled]
      - roll: 81-92
        title: Leg joint hit
        text: 1d4 HP. Attack -2. Half evasion and movement. No running.
        heals: [joint, mangled]
      - roll: 93-94
        title: Jugular cut
        text: Bleeds 1d6 HP a round until stopped.
        erratum: The source gives no interval for the loss. Its other bleeding is by the round.
      - roll: 95-96
        id: heart
        title: Heart pierced
        text: Dies without Greater Healing in 1 minute; if saved, no fighting for 1d3 days.
        fatal: yes
        erratum: &heart The source has death come at once, yet allows a minute for the spell. The minute stands.
      - roll: 97-98
        id: lung
        title: Lung pierced
        text: >-
          Dies without Greater Healing in 2 minutes; if saved, can never run for over 1 minute,
          unless given Miracle Cure within a year.
        fatal: yes
      - roll: 99-00
        title: Spine struck
        text: >-
          1d6 HP if hit from the front. Paralysed for good, from the neck (30%) or waist (70%) down,
          unless given Miracle Cure within a month.
        erratum: {status: guess, text: The source covers only a blow from the front. The paralysis is taken to apply from any side.}

  - id: slashing
    title: Slashing
    dice: d100
    colour: "#96202f"
    icon: sword
    rows:
      - roll: 01-30
        title: Arm gashed
        text: 1d4 HP. Attack -2, defence -2.
        heals: tear
      - roll: 31-60
        title: Leg gashed
        text: 1d4 HP. Attack and defence -1. Half evasion and movement. No running.
        heals: tear
      - roll: 61-75
        title: Arm tendons cut
        text: 1d6 HP. Attack and defence -2. No two-handed weapons.
        heals: tendons
      - roll: 76-90
        title: Leg tendons cut
        text: 1d6 HP. Attack -1. Half evasion and movement. No running.
        heals: tendons
      - roll: 91-92
        title: Nose split
        text: 1d3 HP. Loses 1d4 Looks for good.
      - roll: 93-94
        title: Arm lost
        text: >-
          Bleeds 1d3 HP a round until stopped. Two 50% rolls, for good: weapon arm, attack and defence -2;
          Sorcerer’s power hand (Warlock: either), no magic.
        erratum: {status: guess, text: The source does not say whether its two chances share one roll. Roll for each.}
      - roll: 95-96
        title: Leg lost
        text: >-
          Bleeds 1d3 HP a round until stopped. For good: crutch, no running or two-handed weapons;
          attack and defence -1; half evasion and movement.
      - roll: 97-98
        title: Gutted
        text: Dies without Greater Healing in 1 minute; if saved, no fighting for 1d3 days.
        fatal: yes
      - roll: 99-00
        title: Beheaded
        text: Dead at once.
        fatal: yes

  - id: missile
    title: Missile
    dice: d100
    colour: "#35611f"
    icon: arrow
    erratum: This table has no name in the source. Its wounds are punctures, and bows have no other table.
    rows:
      - roll: 01-20
        title: Neck shot
        text: 1d3 HP. Attack -2. Cannot wear a steel helm.
        heals: puncture
      - roll: 21-45
        title: Arm shot
        text: 1d3 HP. Attack -2, defence -2.
        heals: puncture
      - roll: 46-65
        title: Leg shot
        text: 1d3 HP. Attack and defence -1. Half evasion and movement. No running.
        heals: puncture
      - roll: 66-80
        title: Arm joint shot
        text: 1d4 HP. Attack -4.
        heals: joint
        erratum:
          status: guess
          text: Kept as in the source, though the same injury in Thrusting lowers defence and bars two-handed weapons.
      - roll: 81-92
        title: Leg joint shot
        text: 1d4 HP. Attack -2. Half evasion, movement and running speed.
        heals: joint
        erratum: >-
          The source has 91–92, which leaves 81–90 empty; 81–92 matches Thrusting. It gives no duration,
          so the penalties last until healed.
      - roll: 93-94
        title: Eye lost
        text: 1d6 HP. Attack -1, defence -2.
        erratum:
          status: guess
          text: The source breaks off after the -2. Defence is the likeliest; it may be perception, and a duration may be lost.
      - {roll: 95-96, use: heart, erratum: *heart}
      - {roll: 97-98, use: lung}
      - roll: 99-00
        title: Windpipe shut
        text: >-
          1d4 HP. Dies in Strength rounds unless cleared (1d4 HP more). Then speech takes a free hand;
          Sorcerers and Warlocks: magic attack or spell speed -4.
        fatal: yes
        erratum: {status: guess, text: "The source says neither how to clear the airway nor when spell speed suffers, so the GM decides."}

  - id: falling
    title: Falling
    dice: d100
    colour: "#553a80"
    icon: fall
    rows:
      - {roll: 01-20, use: shoulder}
      - {roll: 21-45, use: wrenched-arm}
      - {roll: 46-75, use: wrenched-leg}
      - {roll: 76-85, use: broken-arm}
      - {roll: 86-97, use: broken-leg}
      - {roll: 98-00, use: neck}

  - id: bashes
    title: Bashes
    dice: d100
    colour: "#155c5e"
    icon: shield
    rows:
      - roll: 01-25
        title: Off balance
        text: No attack this round. Next round goes on recovering, at defence 0.
      - roll: 26-45
        title: On the knees
        text: >-
          No attack this round. Takes 1 round to recover and 1 to stand, at defence 0.
          Otherwise defence -4 while kneeling.
      - roll: 46-65
        id: on-back
        title: Laid flat
        text: >-
          No attack this round. Takes 1 round to recover, 1 to kneel and 1 to stand, at defence 0.
          Otherwise defence -8 while down.
      - roll: 66-80
        title: Disarmed
        text: >-
          Weapon or shield (attacker picks) flies 1d6 m; a spell being cast misfires.
          With none of these, the helm comes off.
        see: helm
      - roll: 81-87
        id: helm
        title: Helm off
        text: "It flies 1d6 m. In plate or chain, AF -1. In other armour or none, or with no helm: dazed."
        see: dazed
      - roll: 88-93
        id: dazed
        title: Dazed
        text: >-
          For 2d4 rounds, no magic and half attack, defence, evasion, stealth and perception.
          Drops weapon unless 1d20 is under Reflexes.
      - roll: 94-98
        title: Flat and dazed
        text: Both results apply.
        see: [on-back, dazed]
        erratum: {status: certain, text: The source points to two entries without naming them. They are 46–65 and 88–93.}
      - roll: 99-00
        title: Out cold
        text: HP drop to 0. Once awake, regains 2 HP a minute, up to the usual level.
        erratum: {status: guess, text: The source gives no time to wake. Use the base rules.}
