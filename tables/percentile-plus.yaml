format: 1
title: Percentile Plus
subtitle: Critical hits
credit: Ranges and figures follow a fan-made house rule, reworded.
panels: 8
labels: {healing: Recovery}
look: {colour: "#1f3a4d", icon: burst}

parameters:
  - {id: modifier, title: Modifier, default: 0}

effects:
  - {id: hits, label: "+{} hits", one: "+1 hit", title: Hits, text: Extra damage.}
  - {id: bleed, label: "bleed {}", title: Bleed, text: "Hits each round, from wounds or fire."}
  - {id: stun, label: "stun {}", title: Stun, text: Rounds stunned.}
  - {id: no-parry, label: "no parry {}", title: No parry, text: Rounds unable to parry.}
  - {id: must-parry, label: "must parry {}", title: Must parry, text: Rounds forced to parry.}
  - {id: prone, label: prone, title: Prone, text: Knocked down.}
  - {id: down, label: "down {}", title: Down, text: Rounds on the ground.}
  - {id: out, label: "out {}", title: Out, text: Rounds out of action.}
  - {id: penalty, label: "at {}", title: Penalty, text: Penalty to the foe’s actions.}
  - {id: dies, label: "dies in {}", title: Dies, text: Rounds until death.}
  - {id: dead, label: dead, title: Dead, text: Killed at once.}
  - {id: bonus, label: "you {}", title: Bonus, text: Bonus to your next attack.}
  - {id: roll-bonus, label: "your roll {}", title: Roll bonus, text: Bonus to your next roll.}

procedure:
  - title: Trigger
    text: An attack that hits with a 10 on its die is a critical.
  - title: Modifier
    text: Add Stat, Skill and the bonus for your margin over the defence roll.
    columns: [Margin, Bonus, Margin, Bonus]
    rows:
      - [1-5, A +0, 21-25, E +20]
      - [6-10, B +5, 26-30, F +25]
      - [11-15, C +10, 31-35, G +30]
      - [16-20, D +15, 36+, H +35]
  - title: Table
    columns: [Table, Attack]
    rows:
      - [Slashing, Edged weapons]
      - [Brawling, "Hand to hand, thrown rocks"]
      - [Vehicular, Any attack on a vehicle]
      - [Puncture, "Firearms, missiles, points"]
      - [Impact, "Blunt weapons, shotguns"]
      - [Shrapnel, "Automatic fire, explosives"]
      - [Heat, "Flame, lasers"]
      - [Electrical, "Tasers, lightning, plasma"]
      - [Internal injury, "Rammed, slammed, long falls"]
  - title: Location
    text: >-
      Slashing, Brawling and Vehicular need none. Otherwise use your game’s hit location, which takes the extra
      hits. For a limb roll d10: 1–5 upper, 6–10 lower.
  - title: Roll
    text: Roll d100 + modifier; over 140 counts as 140. With explosives, ignore jams and spent ammo.
  - title: Convert
    text: >-
      4 hits are 1 wound box. Quarter a result’s bonuses and penalties, dropping fractions (+25 is +6), for Prime or
      CUF rolls. A round here is one turn: 3 make a game round of 9 seconds.

lookups:
  - title: Terms from other games
    text: The tables use these terms without defining them. Your own game’s rules decide.
    print: booklet
    columns: [Term, Use here]
    rows:
      - ["D:HT", The game that the conversions are for.]
      - ["Stat, Skill", "The attacker’s scores, added to the d100."]
      - ["Prime, CUF", That game’s rolls. Converted bonuses and penalties change their totals.]
      - [Wound box, One damage box on that game’s Wound Table.]
      - ["Stun, must parry, down", States that last the given number of rounds.]
      - [Out, Out of action; perhaps unconscious.]
      - [Activity, What the foe can do. A penalty to it prints as "at -10" or the like.]
      - [Appearance, The foe’s score for looks.]
      - [Sheer Folly, "The difficulty of a manoeuvre roll, also called Nearly Impossible."]
      - [Shield malfunction, A random fault. No table of faults is given.]
      - [Vehicle hits, Damage to a vehicle. No separate scale is given.]

healing:
  - {id: out-3-hours, title: Out for hours, time: 3 hours}
  - {id: out-6-hours, title: Unconscious for hours, time: 6 hours}
  - {id: out-1-day, title: Unconscious for a day, time: 1 day}
  - {id: coma-2-days, title: Coma for days, time: 2 days}
  - {id: coma-1-week, title: Coma for a week, time: 1 week}
  - {id: coma-2-weeks, title: Coma for weeks, time: 2 weeks}
  - {id: coma-1-month, title: Coma for a month, time: 1 month}
  - {id: coma-2-months, title: Coma for months, time: 2 months}
  - {id: coma-until-revived, title: Coma until revived, text: The rules do not say what revives the foe.}
  - {id: lasting-coma, title: Coma for life, time: never}
  - {id: immobile, title: Immobile until aided, text: The rules do not say what aid is needed.}
  - {id: paralysis, title: Paralysis, text: The rules give no duration or cure.}
  - {id: lasting-paralysis, title: Paralysis for life, time: never}
  - {id: scar, title: Scarred nose, time: never}
  - {id: sterility, title: Sterility, time: never}

errata:
  - title: Totals off the table
    status: likely
    text: The original has no result below 1 or above 140. Such a total counts as the nearer end.
  - title: Ties, Stat and Skill
    status: guess
    text: >-
      Margins start at 1, so a tie gives no critical. Stat and Skill are added as the original says, although they
      may already have raised the margin.
  - title: Hit location
    status: likely
    text: >-
      The original gives no roll for head, torso, arm or leg, so use your game’s. It splits a limb 1-5 and 6-10
      without naming a die; d10 is assumed.
  - title: Scaling
    status: guess
    text: >-
      The original shows rounding only for a bonus. Round penalties towards zero too, and scale only modifiers to
      rolls, never percentages.
  - title: Spare hits
    status: guess
    text: >-
      No rule covers bleeding or hits that do not fill a wound box. The tables print unconverted figures, and the
      remainder is the game master’s call.
  - title: Guns and explosives
    status: likely
    text: >-
      Firearms use Puncture, but the narrower rules win for shotguns (Impact) and automatic fire (Shrapnel). Some
      Shrapnel results jam or empty a gun; ignore that for explosives.
  - title: Implied deaths
    status: guess
    text: >-
      Many original results describe a wound that nobody could survive without saying that it kills. They are
      printed as deaths.
  - title: The meaning of "out"
    status: guess
    text: >-
      The original uses it both for unconscious and for out of action, and does not always say which. Where it is
      unclear, the game master decides.
  - title: Oddities left alone
    status: guess
    text: >-
      A higher roll is not always worse: Impact lower leg, for one, kills on 121-130 but not on 131-139, which may
      be a swap. Some results repeat within a table, as Shrapnel upper arm 66-71 and 101-110 do, or differ slightly
      between tables. Some stray from their location: Heat torso 120 tests arm armour, and many Shrapnel results
      wound other parts. All stand as in the original.

decks:
  - id: locations
    title: Puncture
    text: For shots and stabs, when you add nothing to the d100.
    size: 100
    bands:
      - puncture-head
      - puncture-torso
      - puncture-upper-arm
      - puncture-lower-arm
      - puncture-upper-leg
      - puncture-lower-leg
  - id: puncture-20
    title: Skilled shots
    text: For everyday shots and stabs, when Stat, Skill and the margin’s bonus come to +20.
    set: {modifier: 20}
    size: 100
    colour: "#1e5c4a"
    bands:
      - puncture-head
      - puncture-torso
      - puncture-upper-arm
      - puncture-lower-arm
      - puncture-upper-leg
      - puncture-lower-leg
  - id: puncture-40
    title: Deadly shots
    text: For an expert’s best shots and stabs, when Stat, Skill and the margin’s bonus come to +40.
    set: {modifier: 40}
    size: 100
    colour: "#4a1420"
    bands:
      - puncture-head
      - puncture-torso
      - puncture-upper-arm
      - puncture-lower-arm
      - puncture-upper-leg
      - puncture-lower-leg
  - id: modifiers
    title: Slashing
    text: For edged weapons, when Stat, Skill and the margin’s bonus come to +0, +10, +20 or +35.
    size: 100
    bands:
      - {table: slashing, set: {modifier: 0}}
      - {table: slashing, set: {modifier: 10}}
      - {table: slashing, set: {modifier: 20}}
      - {table: slashing, set: {modifier: 35}}
  - id: slashing-40
    title: Deadly cuts
    text: For an expert’s best cuts, when Stat, Skill and the margin’s bonus come to +40.
    set: {modifier: 40}
    size: 100
    bands: slashing

tables:
  - id: slashing
    title: Slashing
    group: Slashing
    icon: sword
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-25, id: no-effect, title: No effect}
      - {roll: 26-40, title: Calf nicked, effects: {bleed: 1}}
      - {roll: 41-55, title: Thigh struck, effects: {hits: 5}, text: "No armour: bleed 2."}
      - {roll: 56-70, title: Chest nicked, effects: {hits: 3, bleed: 1, penalty: -5}}
      - {roll: 71-85, title: Forearm nicked, effects: {hits: 4, bleed: 2, stun: 1}}
      - {roll: 86-99, title: Thigh cut, effects: {hits: 6, bleed: 1}}
      - {roll: 100, title: Neck broken, effects: {dies: 1}, text: Carotid cut., fatal: yes}
      - {roll: 101-106, title: Weapon arm slashed, effects: {hits: 10, bleed: 1}, text: Arm useless.}
      - {roll: 107-109, title: Eye destroyed, effects: {hits: 10, stun: 30}}
      - {roll: 110, title: Gutted, effects: {dead: yes}, text: "25%: your weapon sticks 2 rounds.", fatal: yes}
      - roll: 111-116
        title: Side of head hit
        effects: {hits: 15}
        text: "No armour: dies. Else unconscious 6 hours."
        fatal: maybe
        see: out-6-hours
      - {roll: 117-119, title: Lower leg severed, effects: {bleed: 20, prone: yes}, text: Unconscious.}
      - {roll: 120, title: Side laid open, effects: {prone: yes, dies: 3}, text: Unconscious., fatal: yes}
      - {roll: 121-126, title: Belly slashed, effects: {hits: 10, bleed: 8, stun: 4, penalty: -10}}
      - {roll: 127-129, title: Weapon arm severed, effects: {bleed: 15, prone: yes}, text: Unconscious.}
      - {roll: 130, title: Heart impaled, effects: {dead: yes}, text: "25%: your weapon sticks 3 rounds.", fatal: yes}
      - {roll: 131-136, title: Hand severed, effects: {bleed: 12, stun: 6, prone: yes}}
      - roll: 137-139
        title: Spine severed
        effects: {hits: 20, prone: yes}
        text: Paralysed below neck for life.
        see: lasting-paralysis
      - {roll: 140, id: brain-destroyed, title: Brain destroyed, effects: {dead: yes}, fatal: yes}

  - id: brawling
    title: Brawling
    group: Brawling
    icon: fist
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-25, use: no-effect}
      - {roll: 26-40, title: Arm struck, effects: {hits: 2}, text: At -5 for 2 rounds.}
      - roll: 41-55
        title: Leg struck
        text: "Armour: +4 hits. Else +7 hits."
        erratum:
          status: guess
          text: The hits for an unarmoured foe are read as replacing the first figure. The original could mean both.
      - {roll: 56-70, title: Chest struck, effects: {hits: 5}, text: Thrown back 1 m. At -10 for 2 rounds.}
      - roll: 71-85
        title: Off arm struck
        text: "Armour: +5 hits. Else +8 hits, stun 2."
        erratum:
          status: guess
          text: The hits for an unarmoured foe are read as replacing the first figure. The original could mean both.
      - {roll: 86-99, title: Forearm numbed, effects: {hits: 8}, text: Drops weapon. At -10 for 10 rounds.}
      - {roll: 100, title: Hip crushed, effects: {prone: yes, penalty: -80}, text: Leg useless.}
      - {roll: 101-106, title: Side struck, effects: {stun: 3}, text: Thrown 2 m aside; drops held items.}
      - {roll: 107-109, title: Felled by side hit, effects: {stun: 6, prone: yes}}
      - {roll: 110, title: Back struck, effects: {prone: yes}, text: Thrown 3 m. Paralysed below waist., see: paralysis}
      - roll: 111-116
        title: Head hammered
        effects: {stun: 6}
        text: "Thrown back 3 m. No armour: unconscious 24 hours."
        see: out-1-day
      - {roll: 117-119, title: Beaten to knees, effects: {stun: 15}, text: Weapon flies 3 m back.}
      - roll: 120
        title: Chest slammed
        effects: {prone: yes}
        text: Thrown 3 m aside. Both arms broken. Coma 2 months.
        see: coma-2-months
      - {roll: 121-126, title: Leg broken, effects: {hits: 12, stun: 1, penalty: -50}}
      - {roll: 127-129, title: Head struck, effects: {hits: 9, stun: 6}, text: Thrown back 3 m.}
      - {roll: 130, title: Head vein burst, effects: {prone: yes, dies: 12}, fatal: yes}
      - roll: 131-136
        title: Side slammed
        effects: {stun: 7, prone: yes, penalty: -40}
        text: Thrown 2 m aside. Lower leg broken.
      - roll: 137-139
        title: Off shoulder hit
        effects: {stun: 9, penalty: -20}
        text: "No armour: unconscious, upper arm shattered."
      - {roll: 140, title: Temple smashed, effects: {dead: yes}, text: Thrown back 6 m., fatal: yes}

  - id: vehicular
    title: Vehicular
    group: Vehicular
    icon: wheel
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-25, title: Ricochet, text: No effect.}
      - {roll: 26-40, title: Dynamics damaged, text: Top speed cut by 50%.}
      - {roll: 41-55, title: Sensors destroyed}
      - {roll: 56-70, title: Frame weakened, effects: {hits: 20}}
      - {roll: 71-85, title: Comms destroyed, effects: {hits: 5}, text: Sensors destroyed too.}
      - {roll: 86-99, title: Weapon mount lost}
      - {roll: 100, title: All controls out, effects: {hits: 25}}
      - {roll: 101-106, title: 1-2 weapons jam, effects: {hits: 50}}
      - {roll: 107-109, title: Engine stops, effects: {hits: 30}}
      - {roll: 110, title: Fuel or power hit, text: Explodes in 1-5 rounds.}
      - {roll: 111-116, title: Cockpit hit, text: Command crew eject; vehicle useless.}
      - {roll: 117-119, title: Weapons destroyed, effects: {hits: 100}, text: 1-3 mounts lost.}
      - {roll: 120, title: Engine falls out, text: Coasts to a halt at a random spot.}
      - roll: 121-126
        title: Control area hit
        text: Each occupant takes an Impact crit at E (+20).
        erratum:
          status: likely
          text: The original gives only the letter E, read here as its bonus of +20. It names no hit location.
      - {roll: 127-129, title: Computer destroyed, effects: {hits: 50}}
      - {roll: 130, title: Cut apart, text: Vehicle explodes.}
      - {roll: 131-136, title: Spinning, text: Driver may roll each round for control (Sheer Folly).}
      - roll: 137-139
        title: Cockpit ablaze
        text: "Vehicle: 5 hits a round. Driver: Heat crit at A (+0)."
        erratum:
          status: likely
          text: The original gives only the letter A, read here as its bonus of +0. It names no hit location.
      - {roll: 140, title: Wrecked, text: Vehicle destroyed.}

  - id: puncture-head
    title: Puncture head/neck
    group: Puncture
    location: Head/neck
    icon: head
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, id: scratch, title: Scratch, effects: {hits: 1}}
      - {roll: 21-30, id: nick, title: Nick, effects: {hits: 2}}
      - {roll: 31-40, id: puncture-graze, title: Graze, effects: {hits: 3}}
      - {roll: 41-50, id: puncture-jab, title: Jab, effects: {hits: 4, must-parry: 1}}
      - {roll: 51-60, title: Neck grazed, effects: {hits: 5, stun: 3}}
      - {roll: 61-70, title: Ear torn off, effects: {hits: 3, bleed: 2, stun: 2, no-parry: 2}, text: Hearing -50.}
      - {roll: 71-80, title: Neck wound, effects: {bleed: 3, stun: 2, penalty: -5}}
      - {roll: 81-90, title: Nose struck, effects: {bleed: 3, stun: 3, no-parry: 3}, text: Scarred for life., see: scar}
      - {roll: 91-95, title: Neck furrowed, effects: {stun: 4, no-parry: 2, bonus: +15}}
      - {roll: 96-100, title: Neck pierced, effects: {dead: yes}, fatal: yes}
      - {roll: 101-109, title: Back of head hit, text: "No helmet: dies. Else +6 hits, down 6.", fatal: maybe}
      - roll: 110
        title: Eye pierced
        effects: {dead: yes}
        text: Allies within 30 ft attack at +10 next round.
        fatal: yes
      - {roll: 111-119, title: Cheek pierced, effects: {prone: yes, out: 9, bonus: +20, dies: 9}, fatal: yes}
      - {roll: 120, title: Both ears pierced, effects: {bonus: +20, dead: yes}, text: Bonus lasts 6 rounds., fatal: yes}
      - {roll: 121-129, title: Spine severed, text: Paralysed below neck for life., see: lasting-paralysis}
      - roll: 130
        title: Brain pierced
        effects: {bonus: +20, dead: yes}
        text: Half your round remains.
        fatal: yes
      - roll: 131-135
        title: Side of head hit
        effects: {hits: 10}
        text: "No helmet: dies. Else unconscious 6 hours."
        fatal: maybe
        see: out-6-hours
      - {roll: 136-139, title: Back of head holed, effects: {dead: yes}, fatal: yes}
      - {roll: 140, title: Eye pierced, effects: {bonus: +25, dead: yes}, fatal: yes}

  - id: puncture-torso
    title: Puncture torso
    group: Puncture
    location: Torso
    icon: torso
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: scratch}
      - {roll: 21-30, use: nick}
      - {roll: 31-40, use: puncture-graze}
      - {roll: 41-50, use: puncture-jab}
      - {roll: 51-55, title: Side grazed, effects: {hits: 3, must-parry: 1}, text: Parries at -20.}
      - {roll: 56-60, title: Back grazed, effects: {hits: 4, must-parry: 1}, text: Parries at -30.}
      - {roll: 61-65, title: Back furrowed, effects: {bleed: 1, stun: 1}}
      - {roll: 66-70, title: Side nicked, effects: {penalty: -10}}
      - {roll: 71-75, title: Side cut, effects: {hits: 2, bleed: 2, penalty: -10}}
      - {roll: 76-80, title: Lower back hit, effects: {hits: 5, bleed: 3, stun: 1, no-parry: 1}}
      - {roll: 81-85, title: Chest hit, effects: {hits: 5, bleed: 3, must-parry: 1, penalty: -15}}
      - {roll: 86-90, title: Chest wound, effects: {hits: 5, bleed: 4, stun: 1, no-parry: 1, penalty: -10}}
      - {roll: 91-95, title: Side wound, effects: {bleed: 5, stun: 6, bonus: +20}}
      - {roll: 96-100, title: Side run through, effects: {dies: 6}, text: Fights on till then., fatal: yes}
      - {roll: 101-103, title: Back wound, effects: {bleed: 3, stun: 2, no-parry: 2, penalty: -20}}
      - {roll: 104-110, title: Back vein cut, effects: {stun: 12, no-parry: 12, dies: 12}, fatal: yes}
      - {roll: 111-115, title: Chest vein cut, effects: {prone: yes, dies: 9}, fatal: yes}
      - {roll: 116-120, title: Lower back holed, effects: {prone: yes, out: 6, dies: 6}, fatal: yes}
      - {roll: 121-130, title: Kidneys pierced, effects: {hits: 9, prone: yes, dies: 6}, fatal: yes}
      - {roll: 131-135, title: Belly wound, effects: {hits: 10, bleed: 6, stun: 6, penalty: -30}}
      - {roll: 136-139, title: Heart pierced, effects: {dead: yes}, text: Thrown back 10 ft., fatal: yes}
      - roll: 140
        title: Both lungs pierced
        effects: {prone: yes, bonus: +10, dies: 6}
        text: Foe unconscious.
        fatal: yes

  - id: puncture-upper-arm
    title: Puncture upper arm
    group: Puncture
    location: Upper arm
    icon: arm
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: scratch}
      - {roll: 21-30, use: nick}
      - {roll: 31-40, use: puncture-graze}
      - {roll: 41-50, use: puncture-jab}
      - {roll: 51-60, title: Arm stung, effects: {stun: 1, bonus: +10}}
      - {roll: 61-70, title: Upper arm hit, effects: {hits: 3, bleed: 3, stun: 2, penalty: -25}}
      - {roll: 71-80, id: left-arm-torn, title: Left arm torn, effects: {bleed: 3, stun: 6, penalty: -25}}
      - {roll: 81-90, id: right-arm-pierced, title: Right arm pierced, effects: {bleed: 3, stun: 3, penalty: -30}}
      - {roll: 91-99, title: Shoulder hit, effects: {hits: 3, stun: 2, no-parry: 2, penalty: -20}}
      - {roll: 100, title: Shoulder pierced, effects: {stun: 3, bonus: +10}, text: Right arm useless.}
      - {roll: 101-110, title: Shoulder torn, effects: {bleed: 3, stun: 6}, text: Arm useless.}
      - roll: 111-120
        id: puncture-right-arm-broken
        title: Right arm broken
        effects: {hits: 10, stun: 3, no-parry: 3}
      - {roll: 121-130, id: left-arm-useless, title: Left arm useless, effects: {hits: 12, bleed: 3, stun: 6}}
      - {roll: 131-140, id: arm-artery-cut, title: Arm artery cut, effects: {stun: 12, dies: 12}, fatal: yes}

  - id: puncture-lower-arm
    title: Puncture lower arm
    group: Puncture
    location: Lower arm
    icon: arm
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: scratch}
      - {roll: 21-30, use: nick}
      - {roll: 31-40, use: puncture-graze}
      - {roll: 41-50, use: puncture-jab}
      - {roll: 51-60, title: Forearm nicked, effects: {hits: 2, bleed: 2, penalty: -10}}
      - {roll: 61-70, title: Forearm cut, effects: {hits: 2, bleed: 2, stun: 1, penalty: -10}}
      - {roll: 71-80, title: Forearm wound, effects: {hits: 3, bleed: 3, stun: 2, penalty: -10}}
      - {roll: 81-90, title: Forearm gashed, effects: {hits: 5, bleed: 3, stun: 2, penalty: -15}}
      - {roll: 91-99, use: right-arm-pierced}
      - {roll: 100, title: Elbow shattered, effects: {hits: 3, stun: 4, no-parry: 2}, text: Right arm useless.}
      - {roll: 101-110, use: left-arm-torn}
      - {roll: 111-120, use: puncture-right-arm-broken}
      - {roll: 121-130, use: left-arm-useless}
      - {roll: 131-140, use: arm-artery-cut}

  - id: puncture-upper-leg
    title: Puncture upper leg
    group: Puncture
    location: Upper leg
    icon: leg
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: scratch}
      - {roll: 21-30, use: nick}
      - {roll: 31-40, use: puncture-graze}
      - {roll: 41-50, use: puncture-jab}
      - {roll: 51-60, title: Thigh nicked, effects: {bleed: 3}}
      - {roll: 61-70, title: Thigh hit, text: "Leg armour: +3 hits. Else +2 hits, bleed 3."}
      - {roll: 71-80, title: Thigh jabbed, effects: {hits: 2, bleed: 2, stun: 1}}
      - {roll: 81-90, title: Thigh cut, effects: {hits: 3, bleed: 2, must-parry: 2}}
      - {roll: 91-100, title: Thigh wound, effects: {hits: 5, bleed: 3, stun: 2, penalty: -10}}
      - {roll: 101-110, title: Thigh gashed, effects: {hits: 5, bleed: 4, stun: 1, no-parry: 1, penalty: -10}}
      - {roll: 111-120, title: Deep thigh wound, effects: {hits: 6, bleed: 5, stun: 2, no-parry: 2, penalty: -15}}
      - {roll: 121-130, title: Hip pierced, effects: {hits: 5, bleed: 3, stun: 3, penalty: -25}}
      - roll: 131-140
        id: leg-artery-cut
        title: Leg artery cut
        effects: {prone: yes, dies: 12}
        text: Unconscious.
        fatal: yes

  - id: puncture-lower-leg
    title: Puncture lower leg
    group: Puncture
    location: Lower leg
    icon: leg
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: scratch}
      - {roll: 21-30, use: nick}
      - {roll: 31-40, use: puncture-graze}
      - {roll: 41-50, use: puncture-jab}
      - {roll: 51-65, title: Foot hit, effects: {hits: 2, bleed: 1}}
      - {roll: 66-80, title: Calf nicked, effects: {bleed: 2}}
      - {roll: 81-90, title: Leg tendons torn, effects: {hits: 3, stun: 1, penalty: -25}}
      - {roll: 91-100, title: Calf muscle cut, effects: {hits: 3, stun: 1, no-parry: 1, penalty: -40}}
      - {roll: 101-110, title: Leg sinews cut, effects: {hits: 5, stun: 2, no-parry: 2, penalty: -50}}
      - {roll: 111-120, title: Leg cartilage cut, effects: {hits: 6, stun: 2, no-parry: 2, penalty: -50}}
      - {roll: 121-129, title: Leg muscle severed, effects: {stun: 3, no-parry: 3, penalty: -75}}
      - {roll: 130, title: Knee shattered, effects: {no-parry: 2, down: 3, penalty: -90}}
      - {roll: 131-140, use: leg-artery-cut}

  - id: impact-head
    title: Impact head/neck
    group: Impact
    location: Head/neck
    icon: head
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, id: bruise, title: Bruise, effects: {hits: 2}}
      - {roll: 21-30, id: spun-round, title: Spun round, effects: {hits: 3}}
      - {roll: 31-40, id: impact-off-balance, title: Off balance, effects: {hits: 4, must-parry: 1}}
      - {roll: 41-50, id: jolted, title: Jolted, effects: {hits: 6, stun: 1}}
      - {roll: 51-60, id: sent-reeling, title: Sent reeling, effects: {hits: 15, stun: 2}, text: Thrown back 10 ft.}
      - {roll: 61-70, id: flattened, title: Flattened, effects: {hits: 20, prone: yes, out: 3}}
      - roll: 71-80
        title: Head struck
        effects: {hits: 20}
        text: "Helmet: unconscious 1 day. Else coma 1 month."
        see: [out-1-day, coma-1-month]
      - {roll: 81-90, title: Throat crushed, effects: {hits: 20, dies: 12}, fatal: yes}
      - roll: 91-99
        title: Crown struck
        effects: {hits: 25}
        text: "No helmet: dies. Else coma 2 weeks."
        fatal: maybe
        see: coma-2-weeks
      - {roll: 100, title: Head hammered, text: "No helmet: dies. Else out 3 hours.", fatal: maybe, see: out-3-hours}
      - {roll: 101-109, title: Skull caved in, effects: {hits: 25, prone: yes, dies: 3}, fatal: yes}
      - roll: 110
        title: Head smashed
        effects: {hits: 25}
        text: "Helmet: broken, prone, out 1 day. Else dies in 3."
        fatal: maybe
        see: out-1-day
      - {roll: 111-119, title: Windpipe severed, effects: {hits: 25, out: 12, dies: 12}, fatal: yes}
      - {roll: 120, title: Skull shattered, effects: {dead: yes}, fatal: yes}
      - {roll: 121-129, title: Jaw shattered, effects: {hits: 50, out: 3, dies: 3}, fatal: yes}
      - {roll: 130, title: Skull crushed, effects: {dead: yes}, text: Your next action +10., fatal: yes}
      - {roll: 131-132, title: Nape struck, effects: {hits: 30}, text: Paralysed below shoulders., see: paralysis}
      - {roll: 133-139, title: Skull crushed, effects: {dead: yes}, text: Your next action +20., fatal: yes}
      - {roll: 140, id: every-bone-smashed, title: Every bone smashed, effects: {dead: yes}, fatal: yes}

  - id: impact-torso
    title: Impact torso
    group: Impact
    location: Torso
    icon: torso
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: bruise}
      - {roll: 21-30, use: spun-round}
      - {roll: 31-40, use: impact-off-balance}
      - {roll: 41-50, use: jolted}
      - {roll: 51-60, title: Belly struck, effects: {hits: 8, stun: 1, no-parry: 1}}
      - {roll: 61-70, title: Back struck, effects: {hits: 12, stun: 1, no-parry: 1}}
      - {roll: 71-75, title: Ribs broken, effects: {hits: 10, penalty: -25}}
      - {roll: 76-80, title: Bowled over, effects: {hits: 20, prone: yes, out: 2}}
      - {roll: 81-85, title: Back ribs broken, effects: {hits: 10, stun: 2, penalty: -25}}
      - {roll: 86-90, use: flattened}
      - {roll: 91-99, title: Ribs smashed, effects: {hits: 20, stun: 6, penalty: -25}}
      - {roll: 100, title: Chest knock-out, effects: {hits: 25, out: 3}}
      - roll: 101-105
        title: Belly slammed
        effects: {hits: 20}
        text: "No belly armour: dies in 6. Else stun 12."
        fatal: maybe
      - {roll: 106-109, title: Knocked flat, effects: {hits: 15, prone: yes, out: 2, bonus: +5}}
      - {roll: 110, title: Spine struck, text: Paralysed until aided., see: immobile}
      - {roll: 111-115, title: Side crushed, effects: {hits: 30, out: 6, dies: 6}, fatal: yes}
      - {roll: 116-119, title: Chest smashed, effects: {dead: yes}, fatal: yes}
      - {roll: 120, title: Belly ruptured, effects: {dies: 6}, fatal: yes}
      - {roll: 121-125, title: Lower body crushed, effects: {hits: 50, dies: 3}, fatal: yes}
      - {roll: 126-129, title: Bone in kidneys, effects: {hits: 25, dies: 1}, fatal: yes}
      - roll: 130
        title: Heart, lungs burst
        effects: {dead: yes}
        text: Your next action +25.
        fatal: yes
      - {roll: 131-139, title: Bone in lungs, effects: {hits: 30, prone: yes, dies: 6}, fatal: yes}
      - {roll: 140, use: every-bone-smashed}

  - id: impact-upper-arm
    title: Impact upper arm
    group: Impact
    location: Upper arm
    icon: arm
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: bruise}
      - {roll: 21-30, use: spun-round}
      - {roll: 31-40, use: impact-off-balance}
      - {roll: 41-50, use: jolted}
      - {roll: 51-70, id: impact-staggered, title: Staggered, effects: {hits: 12, must-parry: 2}}
      - {roll: 71-90, use: sent-reeling}
      - {roll: 91-100, title: Shoulder shattered, effects: {stun: 3}, text: Left arm.}
      - roll: 101-109
        id: impact-left-arm-broken
        title: Left arm broken
        effects: {hits: 10, stun: 1}
        text: Arm useless.
      - roll: 110
        title: Shoulder broken
        effects: {hits: 20, must-parry: 1}
        text: Left arm useless. Also +7 hits.
        erratum:
          status: guess
          text: The original lists both +20 and +7 hits, and both are kept. The +20 alone would fit the rows around it.
      - roll: 111-119
        id: impact-right-arm-broken
        title: Right arm broken
        effects: {hits: 15, stun: 1}
        text: Arm useless.
      - {roll: 120, title: Shoulder shattered, effects: {hits: 15, stun: 1}, text: Right arm useless.}
      - roll: 121-129
        id: impact-arms-useless
        title: Both arms broken
        effects: {hits: 20, down: 3}
        text: Arms useless.
      - {roll: 130, id: impact-arms-broken, title: Both arms broken, effects: {stun: 3, prone: yes, penalty: -90}}
      - roll: 131-139
        id: arm-crushed
        title: Arm crushed
        effects: {hits: 35, stun: 12, no-parry: 12, dies: 12}
        fatal: yes
      - {roll: 140, use: every-bone-smashed}

  - id: impact-lower-arm
    title: Impact lower arm
    group: Impact
    location: Lower arm
    icon: arm
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: bruise}
      - {roll: 21-30, use: spun-round}
      - {roll: 31-40, use: impact-off-balance}
      - {roll: 41-50, use: jolted}
      - {roll: 51-70, use: impact-staggered}
      - {roll: 71-90, use: sent-reeling}
      - {roll: 91-100, title: Forearm broken, effects: {hits: 15, stun: 3, no-parry: 3, penalty: -25}}
      - {roll: 101-109, use: impact-left-arm-broken}
      - roll: 110
        title: Elbow broken
        effects: {hits: 20, must-parry: 1}
        text: Left arm useless. Also +7 hits.
        erratum:
          status: guess
          text: The original lists both +20 and +7 hits, and both are kept. The +20 alone would fit the rows around it.
      - {roll: 111-119, use: impact-right-arm-broken}
      - {roll: 120, title: Elbow shattered, effects: {hits: 15, stun: 1}, text: Right arm useless.}
      - {roll: 121-129, use: impact-arms-useless}
      - {roll: 130, use: impact-arms-broken}
      - {roll: 131-139, use: arm-crushed}
      - {roll: 140, use: every-bone-smashed}

  - id: impact-upper-leg
    title: Impact upper leg
    group: Impact
    location: Upper leg
    icon: leg
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: bruise}
      - {roll: 21-30, use: spun-round}
      - {roll: 31-40, use: impact-off-balance}
      - {roll: 41-50, use: jolted}
      - {roll: 51-60, use: impact-staggered}
      - {roll: 61-70, use: sent-reeling}
      - {roll: 71-80, id: impact-knocked-down, title: Knocked down, effects: {hits: 15, prone: yes, out: 2}}
      - {roll: 81-90, title: Floored, effects: {hits: 20, down: 3}}
      - {roll: 91-100, use: flattened}
      - {roll: 101-110, title: Hip broken, effects: {hits: 20, stun: 3, no-parry: 3, penalty: -50}}
      - {roll: 111-120, title: Thigh broken, effects: {hits: 15, stun: 3, penalty: -40}}
      - {roll: 121-130, title: Hip smashed, effects: {hits: 20, stun: 4, no-parry: 4, penalty: -60}}
      - roll: 131-139
        id: leg-crushed
        title: Leg crushed
        effects: {hits: 35, stun: 12, no-parry: 12, dies: 12}
        fatal: yes
      - {roll: 140, use: every-bone-smashed}

  - id: impact-lower-leg
    title: Impact lower leg
    group: Impact
    location: Lower leg
    icon: leg
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: bruise}
      - {roll: 21-30, use: spun-round}
      - {roll: 31-40, use: impact-off-balance}
      - {roll: 41-50, use: jolted}
      - {roll: 51-60, use: impact-staggered}
      - {roll: 61-70, use: sent-reeling}
      - {roll: 71-90, use: impact-knocked-down}
      - {roll: 91-100, use: flattened}
      - {roll: 101-110, title: Foot broken, effects: {stun: 2, penalty: -25}}
      - {roll: 111-120, title: Lower leg broken, effects: {hits: 20, stun: 3, penalty: -50}}
      - {roll: 121-130, use: leg-crushed}
      - {roll: 131-139, title: Knee shattered, effects: {hits: 20, stun: 9, no-parry: 9, penalty: -75}}
      - {roll: 140, use: every-bone-smashed}

  - id: shrapnel-head
    title: Shrapnel head/neck
    group: Shrapnel
    location: Head/neck
    icon: head
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, id: gun-jams, title: Graze, text: Your gun jams.}
      - {roll: 11-20, use: scratch}
      - {roll: 21-25, use: nick}
      - {roll: 26-30, id: pinned-down, title: Pinned down, effects: {hits: 3, must-parry: 1}}
      - {roll: 31-35, id: shrapnel-staggered, title: Staggered, effects: {hits: 6, stun: 1}}
      - {roll: 36-40, id: terrified, title: Terrified, effects: {hits: 7}}
      - {roll: 41-45, id: under-fire, title: Under fire, effects: {hits: 9, stun: 2}}
      - {roll: 46-50, id: weapon-fumbled, title: Weapon fumbled, effects: {hits: 12, stun: 2, no-parry: 2}}
      - {roll: 51-55, title: Head grazed, effects: {hits: 13, bleed: 2, stun: 3, bonus: +25}}
      - roll: 56-60
        id: neck-to-arm-raked
        title: Neck to arm raked
        effects: {hits: 17, bleed: 4, stun: 4, prone: yes}
      - {roll: 61-65, title: Collar riddled, effects: {hits: 55, bleed: 4, stun: 5, penalty: -30}, text: Arm useless.}
      - {roll: 66-70, title: "Ear lost, hip hit", effects: {hits: 27, bleed: 8, stun: 6, no-parry: 2, penalty: -30}}
      - roll: 71-80
        title: Ear lost, nose cut
        effects: {hits: 23, bleed: 5}
        text: "Hearing -50. Armour: stun 10. Else out 3 hours."
        see: out-3-hours
      - roll: 81-90
        title: Head hit
        effects: {hits: 30}
        text: "No helmet: dies. Else coma 1 month."
        fatal: maybe
        see: coma-1-month
      - roll: 91-95
        id: arm-off-neck-torn
        title: Arm off, neck torn
        effects: {hits: 35, dies: 8}
        text: Thrown back 15 ft; paralysed.
        fatal: yes
      - {roll: 96-99, id: shrapnel-spine-severed, title: Spine severed, effects: {dead: yes}, fatal: yes}
      - {roll: 100, title: Beheaded, effects: {dead: yes}, fatal: yes}
      - roll: 101-105
        title: Face torn away
        effects: {hits: 25, bleed: 4}
        text: Coma until revived.
        see: coma-until-revived
      - {roll: 106-109, title: Face and lungs hit, effects: {dies: 3}, fatal: yes}
      - {roll: 110, title: Neck and brain hit, effects: {hits: 35, prone: yes, bonus: +10, dies: 2}, fatal: yes}
      - roll: 111-119
        id: back-and-head-hit
        title: Back and head hit
        effects: {hits: 25}
        text: "No armour: dies. Else bleed 8, stun 10."
        fatal: maybe
      - {roll: 120, title: Eye shot out, effects: {dead: yes}, fatal: yes}
      - {roll: 121-129, title: Head riddled, effects: {dead: yes}, fatal: yes}
      - {roll: 130, title: Brain hit, effects: {bonus: +20, dead: yes}, fatal: yes}
      - {roll: 131-135, title: 3 holes in head, effects: {dead: yes}, fatal: yes}
      - roll: 136-139
        id: vitals-riddled
        title: Vitals riddled
        effects: {dead: yes}
        text: "Allies within 50 ft: +10 next attack. Your ammo is spent."
        fatal: yes
      - {roll: 140, id: blown-apart, title: Blown apart, effects: {dead: yes}, fatal: yes}

  - id: shrapnel-torso
    title: Shrapnel torso
    group: Shrapnel
    location: Torso
    icon: torso
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: gun-jams}
      - {roll: 11-20, use: scratch}
      - {roll: 21-25, use: nick}
      - {roll: 26-30, use: pinned-down}
      - {roll: 31-35, use: shrapnel-staggered}
      - {roll: 36-40, use: terrified}
      - {roll: 41-45, use: under-fire}
      - {roll: 46-50, use: weapon-fumbled}
      - {roll: 51-53, id: side-and-arm-hit, title: Side and arm hit, effects: {hits: 10, bleed: 5, stun: 3}}
      - roll: 54-56
        title: 3 side wounds
        effects: {hits: 11, bleed: 4, stun: 6}
        text: Your next action +10.
      - {roll: 57-59, title: "Chest, groin cut", effects: {hits: 15, bleed: 3, must-parry: 3}}
      - {roll: 60-62, title: Chest torn, effects: {hits: 17, bleed: 5, stun: 3, no-parry: 3}}
      - {roll: 63-65, title: Neck to arm raked, effects: {hits: 19, bleed: 4, stun: 4, prone: yes}}
      - {roll: 66-69, title: Chest raked, effects: {hits: 20, bleed: 2, stun: 8, no-parry: 4}}
      - roll: 70-73
        id: hip-and-sides-hit
        title: Hip and sides hit
        effects: {hits: 13, bleed: 2, stun: 4, no-parry: 4, penalty: -45}
      - roll: 74-77
        id: left-side-arm-hit
        title: Left side, arm hit
        effects: {hits: 18, bleed: 3, stun: 6, no-parry: 6, penalty: -40}
      - roll: 78-81
        title: Lower back hit
        effects: {bleed: 4, prone: yes, penalty: -80}
        text: Legs paralysed.
        see: paralysis
      - roll: 82-84
        id: side-and-leg-hit
        title: Side and leg hit
        effects: {hits: 21, bleed: 9, stun: 5, no-parry: 5}
        text: Then unconscious.
        erratum:
          status: certain
          text: >-
            The original runs on into the end of the next result. That part is removed, so this row now matches its
            copies in the Shrapnel leg tables.
      - roll: 85-87
        use: back-and-head-hit
        erratum:
          status: likely
          text: >-
            The original skips 85-87; only its last effects survive, joined to 82-84. They match Shrapnel head/neck
            111-119, which is used here.
      - {roll: 88-90, title: Side and back torn, effects: {hits: 28, bleed: 9, stun: 13, must-parry: 13}}
      - {roll: 91-95, title: Belly torn, effects: {hits: 32, bleed: 10, stun: 5, no-parry: 5, penalty: -95}}
      - roll: 96-99
        title: Mown down
        effects: {hits: 30, prone: yes}
        text: "No armour: dies. Else bleed 9, stun 12."
        fatal: maybe
      - roll: 100
        id: cut-in-half
        title: Cut in half
        effects: {hits: 45, bleed: 20}
        text: Out; may be dead.
        fatal: maybe
        erratum:
          status: guess
          text: >-
            The original gives hits and bleeding as if the foe lived, yet hints at a quick death. The game master
            decides.
      - roll: 101-105
        id: spine-kidneys-hit
        title: Spine, kidneys hit
        effects: {hits: 33, dies: 1}
        text: Hand lost.
        fatal: yes
      - roll: 106-109
        title: Guts shredded
        effects: {hits: 34}
        text: Fights 1 round, then drops; may be dead.
        fatal: maybe
        erratum:
          status: guess
          text: >-
            The original destroys several organs but says only that the foe drops. The game master decides whether that
            is death.
      - {roll: 110, title: Side and neck torn, effects: {hits: 35, prone: yes, bonus: +10, dies: 2}, fatal: yes}
      - {roll: 111-114, id: leg-to-chest-holed, title: Leg to chest holed, effects: {hits: 32, dies: 1}, fatal: yes}
      - roll: 115-119
        title: Aorta, lungs torn
        effects: {hits: 21, bleed: 2, prone: yes, dies: 4}
        text: Thrown back.
        fatal: yes
      - {roll: 120, title: Lungs flooded, effects: {dies: 3}, fatal: yes}
      - {roll: 121-123, title: Organs torn out, effects: {out: 3, dies: 3}, fatal: yes}
      - roll: 124-126
        title: Chest laid open
        effects: {dead: yes}
        text: Your next action +15.
        fatal: yes
      - roll: 127-129
        id: spine-shot-through
        title: Spine shot through
        effects: {dies: 3}
        text: Paralysed.
        fatal: yes
      - {roll: 130, title: Heart hit, effects: {bonus: +20, dead: yes}, fatal: yes}
      - {roll: 131-133, use: shrapnel-spine-severed}
      - roll: 134-136
        id: disembowelled
        title: Disembowelled
        effects: {hits: 35, dies: 4}
        text: Unconscious.
        fatal: yes
      - {roll: 137-139, use: vitals-riddled}
      - {roll: 140, use: blown-apart}

  - id: shrapnel-upper-arm
    title: Shrapnel upper arm
    group: Shrapnel
    location: Upper arm
    icon: arm
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: gun-jams}
      - {roll: 11-20, use: scratch}
      - {roll: 21-25, use: nick}
      - {roll: 26-30, use: pinned-down}
      - {roll: 31-35, use: shrapnel-staggered}
      - {roll: 36-40, use: terrified}
      - {roll: 41-45, use: under-fire}
      - {roll: 46-50, use: weapon-fumbled}
      - {roll: 51-53, title: Back and arm hit, effects: {hits: 13, bleed: 2, stun: 2, no-parry: 2}}
      - {roll: 54-56, use: side-and-arm-hit}
      - roll: 57-59
        id: neck-and-arm-hit
        title: Neck and arm hit
        effects: {hits: 14, bleed: 6, stun: 6, penalty: -20}
      - roll: 60-65
        id: arm-and-leg-hit
        title: Arm and leg hit
        text: "Armour: +12 hits. Else +17 hits, bleed 4, stun 10, at -40."
      - {roll: 66-71, id: both-arms-raked, title: Both arms raked, effects: {hits: 12, bleed: 4}, text: Arms useless.}
      - roll: 72-74
        title: Arms, chest broken
        effects: {hits: 27, bleed: 8, stun: 12, no-parry: 12}
        erratum: The original gives no time for the lost parry. The stun’s 12 rounds are used.
      - {roll: 75-77, use: neck-to-arm-raked}
      - {roll: 78-81, use: left-side-arm-hit}
      - roll: 82-87
        id: left-arm-lacerated
        title: Left arm lacerated
        effects: {hits: 18, bleed: 3, stun: 1, no-parry: 1, penalty: -40}
      - roll: 88-93
        id: arms-torn
        title: Arms torn
        effects: {hits: 25, stun: 5, no-parry: 5, penalty: -60}
        text: Both useless.
      - roll: 94-100
        id: hand-lost
        title: Hand lost
        effects: {hits: 24, bleed: 6, stun: 20, no-parry: 5}
        text: Arm mangled.
        erratum:
          status: likely
          text: The original omits what the foe cannot do for 5 rounds. Parrying is assumed, as in similar results.
      - {roll: 101-110, use: both-arms-raked}
      - {roll: 111-115, id: arm-leg-shredded, title: "Arm, leg shredded", effects: {hits: 28, bleed: 12, down: 20}}
      - roll: 116-120
        title: Arm severed
        effects: {hits: 30, bleed: 8, prone: yes}
        text: In shock; weapon destroyed.
      - roll: 121-125
        id: mown-down
        title: Mown down
        effects: {hits: 30, prone: yes}
        text: "No armour: dies. Else bleed 9, stun 12, no parry 12."
        fatal: maybe
      - {roll: 126-130, use: arm-off-neck-torn}
      - roll: 131-136
        id: shoulders-smashed
        title: Shoulders smashed
        effects: {bleed: 14, prone: yes}
        text: Thigh hit; gear destroyed.
      - {roll: 137-139, use: spine-shot-through}
      - {roll: 140, use: blown-apart}

  - id: shrapnel-lower-arm
    title: Shrapnel lower arm
    group: Shrapnel
    location: Lower arm
    icon: arm
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: gun-jams}
      - {roll: 11-20, use: scratch}
      - {roll: 21-25, title: Finger broken, text: Weapon damaged.}
      - {roll: 26-30, use: pinned-down}
      - {roll: 31-35, use: shrapnel-staggered}
      - {roll: 36-40, use: terrified}
      - {roll: 41-45, use: under-fire}
      - {roll: 46-50, use: weapon-fumbled}
      - {roll: 51-55, title: Wrist raked, effects: {hits: 10, bleed: 2, stun: 1}}
      - {roll: 56-60, title: Hand hit, effects: {hits: 7, penalty: -10}}
      - {roll: 61-70, use: arm-and-leg-hit}
      - roll: 71-77
        id: thigh-forearm-hit
        title: Thigh, forearm hit
        effects: {hits: 11, bleed: 4, stun: 3, no-parry: 3, penalty: -50}
      - {roll: 78-85, use: left-side-arm-hit}
      - {roll: 86-91, use: neck-and-arm-hit}
      - {roll: 92-99, use: left-arm-lacerated}
      - {roll: 100, title: Elbow shattered, effects: {hits: 20, bleed: 6}, text: Unconscious.}
      - {roll: 101-104, use: both-arms-raked}
      - {roll: 105-109, title: Arms hit, effects: {hits: 17, bleed: 6, stun: 5, penalty: -25}, text: Drops held items.}
      - roll: 110-119
        use: hand-lost
        erratum:
          status: likely
          text: The original omits what the foe cannot do for 5 rounds. Parrying is assumed, as in similar results.
      - {roll: 120-125, use: arms-torn}
      - {roll: 126-129, use: arm-leg-shredded}
      - {roll: 130, use: spine-kidneys-hit}
      - {roll: 131-135, use: shrapnel-spine-severed}
      - {roll: 136-139, use: spine-shot-through}
      - {roll: 140, use: blown-apart}

  - id: shrapnel-upper-leg
    title: Shrapnel upper leg
    group: Shrapnel
    location: Upper leg
    icon: leg
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: gun-jams}
      - {roll: 11-20, use: scratch}
      - {roll: 21-25, use: nick}
      - {roll: 26-30, use: pinned-down}
      - {roll: 31-35, use: shrapnel-staggered}
      - {roll: 36-40, use: terrified}
      - {roll: 41-45, use: under-fire}
      - {roll: 46-50, use: weapon-fumbled}
      - roll: 51-55
        id: leg-hit-twice
        title: Leg hit twice
        effects: {stun: 3}
        text: "Armour: +4 hits. Else +10 hits."
        erratum:
          status: guess
          text: The stun is printed for every foe, but the original may mean it only for one without armour.
      - {roll: 56-60, title: Back and thigh hit, effects: {hits: 18, bleed: 6, no-parry: 5}, text: Thrown 10 ft.}
      - {roll: 61-65, use: arm-and-leg-hit}
      - {roll: 66-70, use: hip-and-sides-hit}
      - {roll: 71-74, use: thigh-forearm-hit}
      - roll: 75-77
        id: leg-and-groin-hit
        title: Leg and groin hit
        effects: {hits: 15, bleed: 5, down: 4}
        text: Sterile for life.
        see: sterility
      - roll: 78-80
        id: both-legs-hit
        title: Both legs hit
        effects: {hits: 16, bleed: 5, stun: 5, prone: yes, penalty: -50}
      - {roll: 81-85, id: leg-riddled, title: Leg riddled, effects: {hits: 17, bleed: 4, stun: 5, penalty: -50}}
      - roll: 86-90
        id: both-legs-slashed
        title: Both legs slashed
        effects: {bleed: 4, out: 2, penalty: -50}
        text: Then stun 5.
      - roll: 91-94
        id: leg-sinews-slashed
        title: Leg sinews slashed
        effects: {hits: 25, bleed: 5, stun: 8, no-parry: 8, penalty: -75}
      - roll: 95-99
        title: Side and hip hit
        effects: {hits: 20, bleed: 6}
        text: Immobile until aided.
        see: immobile
      - roll: 100
        id: shin-to-side-raked
        title: Shin to side raked
        effects: {hits: 27, bleed: 8, down: 24, penalty: -90}
      - {roll: 101-104, use: side-and-leg-hit}
      - {roll: 105-109, title: Thigh and hip torn, effects: {hits: 22, bleed: 5}, text: Coma 1 week., see: coma-1-week}
      - {roll: 110, title: Hip destroyed, effects: {dies: 9}, fatal: yes}
      - {roll: 111-116, title: "Thighs, groin torn", effects: {hits: 23, bleed: 10, stun: 20, down: 20}}
      - {roll: 117-119, use: arm-leg-shredded}
      - roll: 120
        use: cut-in-half
        erratum:
          status: guess
          text: >-
            The original gives hits and bleeding as if the foe lived, yet hints at a quick death. The game master
            decides.
      - {roll: 121-126, use: mown-down}
      - {roll: 127-129, use: shoulders-smashed}
      - {roll: 130, use: leg-to-chest-holed}
      - roll: 131-136
        id: both-legs-lost
        title: Both legs lost
        effects: {hits: 30, bleed: 14, dies: 6}
        text: In shock.
        fatal: yes
      - {roll: 137-139, use: disembowelled}
      - {roll: 140, use: blown-apart}

  - id: shrapnel-lower-leg
    title: Shrapnel lower leg
    group: Shrapnel
    location: Lower leg
    icon: leg
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: gun-jams}
      - {roll: 11-20, use: scratch}
      - {roll: 21-25, use: nick}
      - {roll: 26-30, use: pinned-down}
      - {roll: 31-35, use: shrapnel-staggered}
      - {roll: 36-40, use: terrified}
      - {roll: 41-45, use: under-fire}
      - {roll: 46-50, use: weapon-fumbled}
      - {roll: 51-55, title: Near miss, effects: {hits: 6, must-parry: 1}, text: Parries at -40.}
      - roll: 56-60
        use: leg-hit-twice
        erratum:
          status: guess
          text: The stun is printed for every foe, but the original may mean it only for one without armour.
      - {roll: 61-65, title: Calf hit, effects: {hits: 7, penalty: -10}}
      - {roll: 66-75, title: Knee and calf hit, effects: {hits: 12, bleed: 4, penalty: -40}}
      - {roll: 76-85, use: arm-and-leg-hit}
      - {roll: 86-91, use: both-legs-hit}
      - {roll: 92-99, use: leg-riddled}
      - {roll: 100, use: leg-and-groin-hit}
      - {roll: 101-105, use: both-legs-slashed}
      - {roll: 106-109, use: leg-sinews-slashed}
      - {roll: 110, title: Cut down at knees, effects: {bleed: 10, stun: 12, penalty: -120}, text: Immobile.}
      - {roll: 111-114, use: side-and-leg-hit}
      - {roll: 115-119, use: shin-to-side-raked}
      - {roll: 120, use: arm-leg-shredded}
      - {roll: 121-129, use: mown-down}
      - {roll: 130, use: leg-to-chest-holed}
      - {roll: 131-136, use: both-legs-lost}
      - {roll: 137-139, use: disembowelled}
      - {roll: 140, use: blown-apart}

  - id: heat-head
    title: Heat head/neck
    group: Heat
    location: Head/neck
    icon: head
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, id: singed, title: Singed, effects: {hits: 1}}
      - {roll: 21-30, id: seared, title: Seared, effects: {hits: 3}}
      - {roll: 31-40, id: heat-off-balance, title: Off balance, effects: {hits: 4}}
      - {roll: 41-50, id: light-burns, title: Light burns, effects: {hits: 5, must-parry: 1}}
      - {roll: 51-60, title: Minor burns, effects: {hits: 8, bleed: 1, must-parry: 2}}
      - {roll: 61-70, title: Blinded by smoke, effects: {hits: 12, stun: 1, no-parry: 1}}
      - roll: 71-80
        title: Head scorched
        effects: {stun: 2}
        text: "Helmet: +8 hits, bleed 2. Else +11 hits, bleed 4."
      - {roll: 81-90, title: Neck scorched, text: "Neck armour: stun 3, no parry 3. Else bleed 8, prone."}
      - roll: 91-99
        title: Face burnt
        text: "Blind and at -95 for 6 rounds. No helmet: dies in 6. Else bleed 8, 50% of hair lost."
        fatal: maybe
      - {roll: 100, title: Neck burnt, text: "Neck armour: bleed 3, at -10. Else bleed 10, unconscious."}
      - roll: 101-109
        title: Head engulfed
        effects: {hits: 20}
        text: "Full helmet: eyes lost, coma 2 days. Else dies in 6."
        fatal: maybe
        see: coma-2-days
      - roll: 110
        title: Head seared
        effects: {hits: 15}
        text: "Helmet: bleed 7, unconscious. Else coma 1 month, Appearance -50%."
        see: coma-1-month
      - roll: 111-119
        title: Throat destroyed
        effects: {hits: 20, bleed: 12, out: 9, roll-bonus: +10, dies: 9}
        fatal: yes
      - {roll: 120, title: Head blasted, text: "No helmet: dies. Else bleed 5, unconscious.", fatal: maybe}
      - {roll: 121-129, title: Flame inhaled, effects: {dies: 12}, fatal: yes}
      - {roll: 130, title: Head burnt away, effects: {roll-bonus: +10, dead: yes}, fatal: yes}
      - {roll: 131-135, title: Neck fused, effects: {hits: 25}, text: Paralysed for life., see: lasting-paralysis}
      - {roll: 136-139, id: burnt-to-dust, title: Burnt to dust, effects: {roll-bonus: +10, dead: yes}, fatal: yes}
      - {roll: 140, id: cremated, title: Cremated, effects: {roll-bonus: +20, dead: yes}, fatal: yes}

  - id: heat-torso
    title: Heat torso
    group: Heat
    location: Torso
    icon: torso
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: singed}
      - {roll: 21-30, use: seared}
      - {roll: 31-40, use: heat-off-balance}
      - {roll: 41-50, use: light-burns}
      - roll: 51-55
        title: Clothes alight
        effects: {hits: 12, bleed: 9, stun: 1, no-parry: 1}
        text: Bleed ends once doused (takes 2 rounds).
      - {roll: 56-60, title: Scorched, effects: {hits: 10, bleed: 2, stun: 2}}
      - {roll: 61-65, title: Back scorched, effects: {hits: 8, bleed: 2, stun: 2, penalty: -5}}
      - {roll: 66-70, title: Chest scorched, effects: {hits: 7, bleed: 2, stun: 2, no-parry: 2, penalty: -10}}
      - {roll: 71-75, title: Back blasted, effects: {bleed: 2, stun: 1, prone: yes}}
      - {roll: 76-80, title: Back burnt, effects: {hits: 8, bleed: 2, stun: 2, penalty: -20}}
      - {roll: 81-85, title: Back seared, effects: {bleed: 2, stun: 2, no-parry: 1, penalty: -15}}
      - {roll: 86-90, title: Chest seared, effects: {hits: 15, stun: 3}, text: "No chest armour: bleed 6, at -25."}
      - roll: 91-95
        title: Chest blasted
        text: "Chest armour: destroyed, +12 hits, stun 3. Else bleed 6, prone, at -60."
        erratum:
          status: guess
          text: The hits and stun are printed for an armoured foe only, but the original may mean them for every foe.
      - roll: 96-99
        title: Back charred
        effects: {hits: 15, bleed: 3, prone: yes, out: 1}
        text: Organic matter on back destroyed.
      - {roll: 100, title: Grip lost, effects: {hits: 9, stun: 2, no-parry: 2, penalty: -15}, text: Drops held items.}
      - roll: 101-105
        title: Arms, chest burnt
        effects: {hits: 15, stun: 9}
        text: "Arms useless. No chest armour: dies in 12."
        fatal: maybe
      - roll: 106-109
        title: Belly organs burnt
        effects: {hits: 20}
        text: "Belly armour: destroyed, bleed 2, unconscious. Else dies in 6."
        fatal: maybe
        erratum:
          status: likely
          text: >-
            The original blames this death on brain damage, apparently copied from the head table. Read it as organ
            damage, as in 111-115.
      - {roll: 110, title: Chest burnt, effects: {hits: 10, bleed: 4, stun: 2}, text: Organic armour ruined.}
      - roll: 111-115
        title: Belly burnt
        text: "Belly armour: destroyed, bleed 2, unconscious. Else out 12, dies in 12."
        fatal: maybe
      - {roll: 116-119, title: Chest burnt out, text: "Chest armour: destroyed, dies in 9. Else dead.", fatal: yes}
      - roll: 120
        title: Chest struck
        effects: {hits: 12, prone: yes}
        text: "Arm armour: bleed 2. Else bleed 4, right arm useless."
      - {roll: 121-125, title: Lower body ablaze, effects: {hits: 20, dies: 9}, fatal: yes}
      - {roll: 126-129, title: Side ablaze, effects: {hits: 20, dies: 6}, fatal: yes}
      - {roll: 130, title: Burnt in two, effects: {roll-bonus: +15, dead: yes}, text: All gear destroyed., fatal: yes}
      - roll: 131-135
        title: Chest engulfed
        effects: {hits: 25, dies: 6}
        text: Organic matter on body destroyed.
        fatal: yes
      - {roll: 136-139, use: burnt-to-dust}
      - {roll: 140, use: cremated}

  - id: heat-arm
    title: Heat arm
    group: Heat
    location: [Upper arm, Lower arm]
    icon: arm
    dice: d100 + modifier
    clamp: 1-140
    erratum:
      status: certain
      text: The original splits arms into upper and lower but has one Heat table for them. Use it for both.
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: singed}
      - {roll: 21-30, use: seared}
      - {roll: 31-40, use: heat-off-balance}
      - {roll: 41-50, use: light-burns}
      - roll: 51-60
        title: Right arm scorched
        effects: {bleed: 2, stun: 2}
        text: Sleeve burnt off; drops held items.
      - {roll: 61-70, title: Right arm burnt, text: "Arm armour: bleed 4, at -15. Else bleed 5, arm useless."}
      - roll: 71-80
        title: Left arm useless
        effects: {stun: 6, penalty: -50}
        text: Organic matter in or on arms destroyed.
      - roll: 81-90
        title: Weapon hand lost
        effects: {bleed: 5, stun: 3, no-parry: 3}
        text: Held item may be damaged.
      - roll: 91-105
        title: Left arm useless
        effects: {stun: 6, penalty: -50}
        text: Organic matter in or on hands destroyed.
      - roll: 106-120
        title: Left arm charred
        effects: {hits: 20}
        text: "Arm armour: destroyed, hand lost, stun 6. Else arm lost, unconscious."
      - {roll: 121-135, title: "Arms, chest burnt", effects: {hits: 15, stun: 9}, text: Arms useless.}
      - {roll: 136-139, use: burnt-to-dust}
      - {roll: 140, use: cremated}

  - id: heat-upper-leg
    title: Heat upper leg
    group: Heat
    location: Upper leg
    icon: leg
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: singed}
      - {roll: 21-30, use: seared}
      - {roll: 31-40, use: heat-off-balance}
      - {roll: 41-50, use: light-burns}
      - roll: 51-60
        id: leg-singed
        title: Leg singed
        effects: {stun: 2}
        text: "Leg armour: +7 hits, bleed 1. Else +10 hits, bleed 3."
      - roll: 61-70
        id: leg-scorched
        title: Leg scorched
        effects: {hits: 9, bleed: 2, stun: 1, no-parry: 1, penalty: -5}
      - roll: 71-80
        id: leg-burnt
        title: Leg burnt
        effects: {stun: 1, no-parry: 1}
        text: "Leg armour: +10 hits, bleed 4. Else +13 hits, bleed 6."
      - {roll: 81-85, title: Thigh burnt, effects: {hits: 10, bleed: 3, stun: 1, no-parry: 1, penalty: -10}}
      - roll: 86-95
        id: legs-seared
        title: Legs seared
        effects: {hits: 15, bleed: 4, stun: 2, no-parry: 2, penalty: -10}
      - roll: 96-105
        id: leg-alight
        title: Leg alight
        effects: {hits: 10, bleed: 6, stun: 3}
        text: Bleed ends once doused (takes 1 round).
      - {roll: 106-115, title: Hip burnt, effects: {hits: 12, stun: 2, no-parry: 2, penalty: -30}}
      - roll: 116-120
        id: leg-blasted
        title: Leg blasted
        text: "Leg armour: bleed 2, at -20. Else leg useless, at -80."
      - {roll: 121-125, id: legs-ablaze, title: Legs ablaze, effects: {hits: 20, dies: 12}, fatal: yes}
      - roll: 126-135
        title: Thigh charred
        effects: {hits: 15, bleed: 3, stun: 6, no-parry: 6, penalty: -85}
        text: Leg useless.
      - {roll: 136-139, use: burnt-to-dust}
      - {roll: 140, use: cremated}

  - id: heat-lower-leg
    title: Heat lower leg
    group: Heat
    location: Lower leg
    icon: leg
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: singed}
      - {roll: 21-30, use: seared}
      - {roll: 31-40, use: heat-off-balance}
      - {roll: 41-50, use: light-burns}
      - {roll: 51-60, use: leg-singed}
      - {roll: 61-70, use: leg-scorched}
      - {roll: 71-80, use: leg-burnt}
      - {roll: 81-90, use: legs-seared}
      - roll: 91-105
        title: Felled by flame
        effects: {hits: 10, prone: yes}
        text: Organic foot and calf wear destroyed.
      - {roll: 106-115, use: leg-alight}
      - {roll: 116-120, use: leg-blasted}
      - {roll: 121-125, use: legs-ablaze}
      - roll: 126-135
        title: Foot burnt off
        effects: {hits: 15, bleed: 3, stun: 6, no-parry: 6, penalty: -85}
        text: Stump cauterised.
      - {roll: 136-139, use: burnt-to-dust}
      - {roll: 140, use: cremated}

  - id: electrical-head
    title: Electrical head/neck
    group: Electrical
    location: Head/neck
    icon: head
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, id: tingle, title: Tingle, effects: {hits: 2}}
      - {roll: 21-30, id: electrical-off-balance, title: Off balance, effects: {hits: 5, must-parry: 1}}
      - roll: 31-40
        id: electrical-minor-burns
        title: Minor burns
        effects: {hits: 8, must-parry: 1}
        text: Parries at -10.
      - {roll: 41-50, id: shocked, title: Shocked, effects: {hits: 10, stun: 1}}
      - {roll: 51-65, title: Spun round, effects: {hits: 25, bleed: 2, stun: 1}}
      - roll: 66-75
        id: bleeding-inside
        title: Bleeding inside
        effects: {hits: 15, prone: yes, out: 2, penalty: -15}
      - roll: 76-80
        id: floored-and-out
        title: Floored
        effects: {hits: 25, bleed: 2, prone: yes, out: 2, penalty: -10}
      - {roll: 81-90, title: Eardrums burst, text: "No helmet: dies. Else out 3 hours.", fatal: maybe, see: out-3-hours}
      - roll: 91-99
        title: Head and neck hit
        effects: {hits: 25}
        text: "No helmet: dies in 3. Else unconscious."
        fatal: maybe
      - {roll: 100, title: Head hit, effects: {hits: 30}, text: "No helmet: dies in 3. Else unconscious.", fatal: maybe}
      - {roll: 101-105, title: Plasma inhaled, effects: {hits: 25, dies: 1}, fatal: yes}
      - {roll: 106-109, title: Neck blasted, effects: {hits: 20, dies: 6}, fatal: yes}
      - roll: 110
        title: Body withered
        effects: {hits: 40, roll-bonus: +10}
        text: Paralysed below neck for life.
        see: lasting-paralysis
      - roll: 111-115
        title: Temple hit
        effects: {hits: 30}
        text: "No helmet: dies. Else coma for life."
        fatal: maybe
        see: lasting-coma
      - {roll: 116-119, title: Windpipe severed, effects: {hits: 30, dies: 12}, fatal: yes}
      - {roll: 120, title: "Eyes, brain burnt", effects: {dead: yes}, fatal: yes}
      - {roll: 121-129, title: Jaw in brain, effects: {hits: 55, dies: 3}, fatal: yes}
      - {roll: 130, title: Head blown apart, effects: {dead: yes}, fatal: yes}
      - {roll: 131-135, id: nerves-overloaded, title: Nerves overloaded, effects: {dies: 6}, fatal: yes}
      - {roll: 136-139, id: body-pulped, title: Body pulped, effects: {roll-bonus: +20, dead: yes}, fatal: yes}
      - {roll: 140, id: melted, title: Melted, effects: {dead: yes}, fatal: yes}

  - id: electrical-torso
    title: Electrical torso
    group: Electrical
    location: Torso
    icon: torso
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: tingle}
      - {roll: 21-30, use: electrical-off-balance}
      - {roll: 31-40, use: electrical-minor-burns}
      - {roll: 41-50, use: shocked}
      - {roll: 51-55, title: Back blasted, effects: {hits: 15, bleed: 2}, text: Small metal items on back melt.}
      - {roll: 56-60, title: Back burnt, effects: {hits: 10, stun: 1, no-parry: 1, penalty: -5}}
      - {roll: 61-65, title: Side hit, effects: {hits: 25, bleed: 3, stun: 2, no-parry: 1}}
      - {roll: 66-70, use: floored-and-out}
      - {roll: 71-75, title: Back nerves hurt, effects: {stun: 3, no-parry: 1, penalty: -10}}
      - {roll: 76-80, title: Skin seared, effects: {hits: 15, bleed: 3, stun: 2, penalty: -25}}
      - {roll: 81-85, use: bleeding-inside}
      - {roll: 86-90, title: Back ribs broken, effects: {hits: 15, stun: 1, no-parry: 1, penalty: -25}}
      - roll: 91-100
        title: Belly hit
        effects: {hits: 25}
        text: "Armour: stun 6. Else fights on, dies in 6."
        fatal: maybe
      - {roll: 101-110, title: "Chest, belly burnt", effects: {hits: 30, dies: 6}, fatal: yes}
      - {roll: 111-114, title: Felled, effects: {hits: 20, prone: yes, out: 2, roll-bonus: +5}}
      - {roll: 115-119, title: Belly crushed, effects: {hits: 25, dies: 4}, fatal: yes}
      - roll: 120
        title: Chest hit
        effects: {stun: 3, down: 3, penalty: -25}
        text: Both arms broken.
        erratum:
          status: guess
          text: "The -25 is kept, but may be a slip: the nearly identical Electrical upper arm 120 gives -90."
      - {roll: 121-124, use: nerves-overloaded}
      - {roll: 125-129, title: Organs torn, effects: {hits: 35, out: 6, dies: 6}, fatal: yes}
      - {roll: 130, title: "Heart, lungs burnt", effects: {hits: 30, roll-bonus: +25, dead: yes}, fatal: yes}
      - {roll: 131-135, title: Spine melted, effects: {hits: 35, dies: 3}, fatal: yes}
      - {roll: 136-139, use: body-pulped}
      - {roll: 140, use: melted}

  - id: electrical-upper-arm
    title: Electrical upper arm
    group: Electrical
    location: Upper arm
    icon: arm
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: tingle}
      - {roll: 21-30, use: electrical-off-balance}
      - {roll: 31-40, use: electrical-minor-burns}
      - {roll: 41-50, use: shocked}
      - {roll: 51-55, title: Distracted, effects: {hits: 12, must-parry: 2}}
      - {roll: 56-60, title: Stung, effects: {hits: 14, stun: 1, bonus: +5}}
      - {roll: 61-65, id: dazed, title: Dazed, effects: {hits: 15, stun: 2}}
      - {roll: 66-70, id: burnt, title: Burnt, effects: {hits: 15, bleed: 2, stun: 1, no-parry: 1, penalty: -5}}
      - {roll: 71-75, id: electrical-thrown-back, title: Thrown back 5 ft, effects: {hits: 20, must-parry: 2}}
      - {roll: 76-80, id: scorched, title: Scorched, effects: {hits: 15, stun: 1, no-parry: 1, penalty: -10}}
      - {roll: 81-90, id: electrical-left-arm-broken, title: Left arm broken, effects: {hits: 15, stun: 2}}
      - roll: 91-99
        id: electrical-right-arm-broken
        title: Right arm broken
        effects: {hits: 15, stun: 2, penalty: -20}
      - {roll: 100, id: left-arm-shattered, title: Left arm shattered, effects: {hits: 25, stun: 3, no-parry: 3}}
      - roll: 101-109
        title: Left arm hit
        effects: {stun: 1}
        text: "Shield: random malfunction. Else shoulder broken."
      - {roll: 110, title: Shoulder shattered, effects: {hits: 20, stun: 3}, text: "Right arm. Metal armour: bleed 5."}
      - {roll: 111-119, id: arms-numb-useless, title: "Arms numb, useless", effects: {penalty: -25}}
      - {roll: 120, title: Chest hit, effects: {down: 3, penalty: -90}, text: Both arms broken.}
      - {roll: 121-130, id: electrical-arms-broken, title: Both arms broken, effects: {down: 3, penalty: -90}}
      - {roll: 131-135, use: nerves-overloaded}
      - {roll: 136-139, use: body-pulped}
      - {roll: 140, use: melted}

  - id: electrical-lower-arm
    title: Electrical lower arm
    group: Electrical
    location: Lower arm
    icon: arm
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: tingle}
      - {roll: 21-30, use: electrical-off-balance}
      - {roll: 31-40, use: electrical-minor-burns}
      - {roll: 41-50, use: shocked}
      - {roll: 51-60, title: Grip lost, effects: {hits: 25, stun: 1, no-parry: 1}, text: Drops held items.}
      - {roll: 61-70, title: Knocked down, effects: {prone: yes, penalty: -20}, text: Drops held items.}
      - roll: 71-80
        title: Left arm hit
        text: "Shield: +20 hits. Else +15 hits, stun 2, no parry 2, arms useless."
        erratum:
          status: guess
          text: The original strikes the left arm but disables both. This is kept; only the left may be meant.
      - {roll: 81-90, use: electrical-left-arm-broken}
      - {roll: 91-99, use: electrical-right-arm-broken}
      - {roll: 100, use: left-arm-shattered}
      - {roll: 101-110, use: electrical-arms-broken}
      - {roll: 111-120, use: arms-numb-useless}
      - {roll: 121-130, title: Hands blasted, effects: {hits: 25, bleed: 3, down: 3}}
      - {roll: 131-135, use: nerves-overloaded}
      - {roll: 136-139, use: body-pulped}
      - {roll: 140, use: melted}

  - id: electrical-upper-leg
    title: Electrical upper leg
    group: Electrical
    location: Upper leg
    icon: leg
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: tingle}
      - {roll: 21-30, use: electrical-off-balance}
      - {roll: 31-40, use: electrical-minor-burns}
      - {roll: 41-50, use: shocked}
      - roll: 51-60
        id: greaves-destroyed
        title: Leg hit
        effects: {hits: 15, stun: 2}
        text: Metal greaves destroyed.
      - {roll: 61-65, use: dazed}
      - {roll: 66-70, use: burnt}
      - {roll: 71-75, use: electrical-thrown-back}
      - {roll: 76-80, use: scorched}
      - {roll: 81-85, id: floored-and-down, title: Floored, effects: {hits: 25, bleed: 2, down: 2, penalty: -10}}
      - {roll: 86-90, id: felled, title: Felled, effects: {hits: 20, down: 2, bonus: +5}}
      - {roll: 91-95, id: skin-seared, title: Skin seared, effects: {hits: 20, bleed: 3, stun: 2, penalty: -25}}
      - {roll: 96-100, id: hurled-down, title: Hurled down, effects: {hits: 15, stun: 2, prone: yes, penalty: -50}}
      - {roll: 101-110, title: Thigh broken, effects: {hits: 20, stun: 3, penalty: -40}}
      - {roll: 111-120, title: Hip broken, effects: {hits: 25, stun: 3, penalty: -50}}
      - {roll: 121-130, title: Hip twisted apart, effects: {hits: 25, bleed: 5, penalty: -60}}
      - {roll: 131-135, use: nerves-overloaded}
      - {roll: 136-139, use: body-pulped}
      - {roll: 140, use: melted}

  - id: electrical-lower-leg
    title: Electrical lower leg
    group: Electrical
    location: Lower leg
    icon: leg
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: tingle}
      - {roll: 21-30, use: electrical-off-balance}
      - {roll: 31-40, use: electrical-minor-burns}
      - {roll: 41-50, use: shocked}
      - {roll: 51-60, use: greaves-destroyed}
      - {roll: 61-65, use: dazed}
      - {roll: 66-70, use: burnt}
      - {roll: 71-75, use: electrical-thrown-back}
      - {roll: 76-80, use: scorched}
      - {roll: 81-85, use: floored-and-down}
      - {roll: 86-90, use: felled}
      - {roll: 91-95, use: skin-seared}
      - {roll: 96-105, title: Feet hit, effects: {hits: 15, bleed: 3, prone: yes, out: 2}}
      - {roll: 106-110, use: hurled-down}
      - {roll: 111-120, title: Calf burnt, effects: {hits: 25, stun: 3, penalty: -50}}
      - {roll: 121-130, title: Feet engulfed, effects: {hits: 25, bleed: 6, stun: 9, no-parry: 9, penalty: -75}}
      - {roll: 131-135, use: nerves-overloaded}
      - {roll: 136-139, use: body-pulped}
      - {roll: 140, use: melted}

  - id: internal-head
    title: Internal injury head/neck
    group: Internal injury
    location: Head/neck
    icon: head
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: bruise}
      - {roll: 21-30, id: winded, title: Winded, effects: {hits: 4, stun: 1}}
      - {roll: 31-40, id: shaken, title: Shaken, effects: {hits: 6, must-parry: 2}}
      - {roll: 41-50, id: battered, title: Battered, effects: {hits: 5, bleed: 1, stun: 3}}
      - {roll: 51-60, title: Neck struck, effects: {hits: 10, stun: 6, no-parry: 3, penalty: -30}}
      - {roll: 61-70, title: Ear torn off, effects: {hits: 9, bleed: 5, stun: 10}, text: Hearing -50.}
      - {roll: 71-80, title: Face smashed, effects: {bleed: 5, stun: 12, no-parry: 12, bonus: +5}}
      - roll: 81-90
        title: Side of head hit
        effects: {hits: 15}
        text: "No helmet: dies in 1. Else coma 1 week."
        fatal: maybe
        see: coma-1-week
      - {roll: 91-99, title: Collar crushed, effects: {hits: 13, stun: 12, penalty: -80, dies: 12}, fatal: yes}
      - {roll: 100, title: Neck smashed, effects: {hits: 25}, text: Paralysed below shoulders., see: paralysis}
      - {roll: 101-109, title: Back of head hit, effects: {hits: 15, dead: yes}, fatal: yes}
      - {roll: 110, title: Beheaded, effects: {hits: 20, dead: yes}, fatal: yes}
      - {roll: 111-119, title: Brain pulped, effects: {hits: 25, bonus: +15, dead: yes}, fatal: yes}
      - {roll: 120, use: brain-destroyed}
      - {roll: 121-129, title: Skull blown open, effects: {bleed: 5, prone: yes, dies: 3}, fatal: yes}
      - {roll: 130, title: Head bursts, effects: {dead: yes}, fatal: yes}
      - {roll: 131-135, title: Face destroyed, effects: {dies: 4}, fatal: yes}
      - {roll: 136-139, title: Head destroyed, effects: {dead: yes}, text: Thrown back 3 m., fatal: yes}
      - {roll: 140, id: torn-apart, title: Torn apart, effects: {dead: yes}, fatal: yes}

  - id: internal-torso
    title: Internal injury torso
    group: Internal injury
    location: Torso
    icon: torso
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: bruise}
      - {roll: 21-30, use: winded}
      - {roll: 31-40, use: shaken}
      - {roll: 41-50, use: battered}
      - {roll: 51-55, title: Chest jarred, effects: {bleed: 3, stun: 3, no-parry: 3}}
      - {roll: 56-60, title: Upper chest hit, effects: {hits: 10, bleed: 3, down: 3}}
      - {roll: 61-65, title: Back battered, effects: {hits: 8, bleed: 4, stun: 5}}
      - {roll: 66-70, title: Side ruptured, effects: {bleed: 7, stun: 8, bonus: +10}}
      - roll: 71-75
        title: Lower back smashed
        effects: {hits: 10, out: 20}
        text: Paralysed below waist.
        see: paralysis
      - {roll: 76-80, title: Groin destroyed, effects: {bleed: 4, stun: 14}}
      - {roll: 81-85, title: Side battered, effects: {hits: 12, bleed: 8, stun: 12, penalty: -40}}
      - roll: 86-90
        title: Lungs collapse
        effects: {hits: 12, penalty: -50}
        text: Coma after 4 rounds; dies 6 later.
        fatal: yes
      - roll: 91-95
        title: Lower belly hit
        effects: {hits: 15, bleed: 6, dies: 24}
        text: Fights on till then.
        fatal: yes
      - {roll: 96-100, title: Belly organs burst, effects: {hits: 30, bleed: 8, penalty: -80, dies: 4}, fatal: yes}
      - {roll: 101-105, title: Chest ruptured, effects: {bleed: 6, dies: 6}, text: Drops after 3 rounds., fatal: yes}
      - {roll: 106-110, title: "Kidneys, spine hit", effects: {hits: 40, prone: yes, dies: 1}, fatal: yes}
      - {roll: 111-115, title: Heart destroyed, effects: {hits: 35, prone: yes, dies: 1}, fatal: yes}
      - {roll: 116-119, title: "Spine, chest burst", effects: {hits: 45, dead: yes}, fatal: yes}
      - {roll: 120, title: "Heart, lungs burst", effects: {hits: 20, prone: yes, out: 3, dies: 3}, fatal: yes}
      - {roll: 121-125, title: Gutted, effects: {dead: yes}, text: Your next action +20., fatal: yes}
      - {roll: 126-129, title: Back snapped, effects: {prone: yes, dies: 1}, fatal: yes}
      - roll: 130
        id: arm-side-wrecked
        title: Arm, side wrecked
        effects: {hits: 35, stun: 8, no-parry: 8, dies: 8}
        fatal: yes
      - {roll: 131-135, title: Spine shattered, effects: {hits: 40, prone: yes, dies: 6}, fatal: yes}
      - roll: 136-139
        title: Ribcage bursts
        effects: {dead: yes}
        text: Your actions +20 for 2 rounds.
        fatal: yes
      - {roll: 140, use: torn-apart}

  - id: internal-upper-arm
    title: Internal injury upper arm
    group: Internal injury
    location: Upper arm
    icon: arm
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: bruise}
      - {roll: 21-30, use: winded}
      - {roll: 31-40, use: shaken}
      - {roll: 41-50, use: battered}
      - {roll: 51-70, title: Arm jarred, effects: {bleed: 1, must-parry: 3}}
      - {roll: 71-80, title: Biceps ruptured, effects: {hits: 7, bleed: 3, stun: 4, penalty: -30}}
      - {roll: 81-90, title: Upper arm severed, effects: {bleed: 5, stun: 8, penalty: -50}}
      - roll: 91-100
        id: right-arm-useless
        title: Right arm useless
        effects: {bleed: 6, stun: 7, no-parry: 7, penalty: -40}
      - roll: 101-109
        id: internal-left-arm-broken
        title: Left arm broken
        effects: {hits: 14, bleed: 4, stun: 10}
        text: Arm useless.
      - roll: 110
        title: Shoulder bursts
        effects: {hits: 10, bleed: 5, stun: 6, no-parry: 6}
        text: Left arm useless; falls off above 25% activity.
      - {roll: 111-120, title: Arm blown off, effects: {hits: 22, bleed: 6, stun: 12, no-parry: 12, bonus: +10}}
      - roll: 121-130
        id: right-arm-burst
        title: Right arm burst
        effects: {hits: 30, bleed: 6, stun: 36}
        text: Arm destroyed.
      - {roll: 131-139, use: arm-side-wrecked}
      - {roll: 140, use: torn-apart}

  - id: internal-lower-arm
    title: Internal injury lower arm
    group: Internal injury
    location: Lower arm
    icon: arm
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: bruise}
      - {roll: 21-30, use: winded}
      - {roll: 31-40, use: shaken}
      - {roll: 41-50, use: battered}
      - {roll: 51-60, title: Arm flesh wound, effects: {hits: 8, must-parry: 2}}
      - {roll: 61-70, title: Forearm battered, effects: {hits: 5, bleed: 3, penalty: -25}}
      - {roll: 71-80, title: Forearm smashed, effects: {hits: 9, bleed: 5}, text: Hand useless.}
      - {roll: 81-90, title: Forearm ripped, effects: {hits: 12, bleed: 4, penalty: -40}, text: Arm useless.}
      - {roll: 91-100, title: Forearm destroyed, effects: {bleed: 7, stun: 5, penalty: -40}}
      - {roll: 101-110, use: right-arm-useless}
      - {roll: 111-119, use: internal-left-arm-broken}
      - {roll: 120, title: Elbow destroyed, effects: {hits: 10, stun: 10, no-parry: 10}, text: Right arm useless.}
      - {roll: 121-130, use: right-arm-burst}
      - {roll: 131-139, use: arm-side-wrecked}
      - {roll: 140, use: torn-apart}

  - id: internal-upper-leg
    title: Internal injury upper leg
    group: Internal injury
    location: Upper leg
    icon: leg
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: bruise}
      - {roll: 21-30, use: winded}
      - {roll: 31-40, use: shaken}
      - {roll: 41-50, use: battered}
      - {roll: 51-60, title: Thigh jarred, effects: {hits: 5, bleed: 3, stun: 2, prone: yes}}
      - {roll: 61-70, title: Thigh shredded, effects: {hits: 9, bleed: 4}, text: Moves at -50.}
      - {roll: 71-80, title: Thigh pulped, effects: {hits: 10, bleed: 5, stun: 5, prone: yes}, text: Moves at -75.}
      - {roll: 81-90, title: Thigh blasted, effects: {hits: 10, bleed: 6, prone: yes, penalty: -90}}
      - {roll: 91-110, id: leg-shattered, title: Leg shattered, effects: {bleed: 4, penalty: -70, bonus: +10}}
      - {roll: 111-120, id: leg-destroyed, title: Leg destroyed, effects: {hits: 24, bleed: 6, stun: 6, prone: yes}}
      - {roll: 121-130, title: Hip destroyed, effects: {hits: 15, stun: 10, bonus: +20}, text: Foe then faints.}
      - {roll: 131-139, title: Leg lost at hip, effects: {hits: 30, dies: 6}, text: Unconscious., fatal: yes}
      - {roll: 140, use: torn-apart}

  - id: internal-lower-leg
    title: Internal injury lower leg
    group: Internal injury
    location: Lower leg
    icon: leg
    dice: d100 + modifier
    clamp: 1-140
    rows:
      - {roll: 01-10, use: no-effect}
      - {roll: 11-20, use: bruise}
      - {roll: 21-30, use: winded}
      - {roll: 31-40, use: shaken}
      - {roll: 41-50, use: battered}
      - {roll: 51-60, title: Lower leg torn, effects: {bleed: 5, stun: 4}, text: Falls to one knee.}
      - {roll: 61-70, title: Leg tendons torn, effects: {bleed: 2, stun: 3, penalty: -30}, text: Falls to one knee.}
      - {roll: 71-80, title: Calf burst, effects: {hits: 11, bleed: 5, penalty: -40}}
      - {roll: 81-90, title: "Calf, shin wrecked", effects: {bleed: 6, penalty: -50, bonus: +10}}
      - {roll: 91-109, use: leg-shattered}
      - {roll: 110, title: Leg lost at knee, effects: {hits: 25, bleed: 5, prone: yes, out: 10}, text: Then at -70.}
      - {roll: 111-125, title: Foot destroyed, effects: {bleed: 5}, text: "At -50 for 5 rounds, then unconscious."}
      - {roll: 126-139, use: leg-destroyed}
      - {roll: 140, use: torn-apart}
