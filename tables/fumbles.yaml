format: 1
title: Fumbles
subtitle: Melee and missile mishaps for d20 games
credit: Results and figures follow a fan-made house rule, reworded.
look: {colour: "#4a2c14", icon: broken-sword}
panels: 2
labels: {healing: Recovery}

procedure:
  - title: Fumble
    text: Your game or GM decides when an attack is a fumble.
  - title: Roll
    text: Use Melee or Missile, to suit the attack. The result befalls whoever fumbled.

notes:
  - title: Random picks
    text: Give each hand, arm, direction or victim an even chance. Characters are right-handed unless noted.
  - title: No effect
    text: If a shield or missing gear cancels a result, nothing happens. Do not take another.

tables:
  - id: melee
    title: Melee
    assumed: yes
    colour: "#4a2c14"
    icon: broken-sword
    erratum:
      status: likely
      text: The original has a blank where a 29th result probably stood. Nothing is invented to fill it.
    rows:
      - title: Loose footing
        text: AC -2 next round. Your foe may disengage.
      - title: Tripped
        text: Lose your next attack. Your foe may disengage.
      - title: Slick ground
        text: Lose your next attack; AC -2 next round. Your foe may disengage.
      - title: Stinging eyes
        text: Lose your next 1d3 attacks. Your foe may disengage.
      - title: Shield strap snaps
        text: Your shield adds nothing to AC until mended. No effect without a shield.
        see: shield-strap
      - title: Eye off the fight
        text: Your next attack is at -4. Your foe may disengage.
      - title: Weapon dropped
        text: >-
          It lands at your feet; picking it up is a move-equivalent action. Your foe may disengage. With a shield,
          none of this happens.
      - title: Weapon sent flying
        text: It lands 1d3 squares off, in a random direction. No effect if you carry a shield.
      - title: Winded
        text: >-
          For 2 rounds, no Dex bonus to AC or to attack rolls. Your foe may disengage. With a shield, none of this
          happens.
        erratum:
          status: guess
          text: The original could mean that the attacks themselves are lost. Here only the Dex bonus to them is.
      - title: Arm disabled
        text: A cut and a dislocated shoulder leave a random arm useless.
        heals: wound
      - title: Bloodied face
        text: No attack next round. Your foe may disengage.
      - title: Blindsided
        text: Make a DC 15 Balance check or fall prone. Only if you fall may your foe disengage.
      - title: Head ringing
        text: Attack -4 next round. No HP lost.
        erratum:
          status: guess
          text: The original gives this blow no effect in play. The penalty is borrowed from the blow that takes off a helm.
      - title: Helm struck off
        text: >-
          Attack -4 next round. In medium or heavier armour, also AC -4 until you get the helm back; refitting it is
          a move-equivalent action.
        see: helm
        erratum:
          status: guess
          text: The original spares lighter armour the helm’s part of this result, which is read as the AC penalty alone.
      - title: Weapon broken
        text: Draw or pick up another. Your foe may disengage.
      - title: Shield split
        text: >-
          Your shield is destroyed: no shield bonus to AC until you get another. Without a shield, your parrying
          weapon breaks; with neither, no effect.
        see: shield
        erratum: {status: guess, text: The original does not cover having neither a shield nor a parrying weapon.}
      - title: Nose ruined
        text: It bleeds for 1d6+4 rounds, with attack -1 meanwhile. Cha -1 for good.
        see: [nosebleed, maimed]
      - title: Finger lost
        text: A random hand loses its little finger. Melee and ranged attacks with that hand are at -1 for good.
        see: maimed
      - title: Weapon stuck
        text: It lodges in your foe’s armour or shield. Freeing it takes a DC 13 Str check.
        erratum: {status: certain, text: The original has SC 13 for DC 13.}
      - title: Leg gashed
        text: No Dex bonus to AC.
        heals: wound
      - title: Boot lost
        text: >-
          Speed -10 ft until you get it back; you will miss it in great heat or cold, or on loose ground. Putting it
          on is a full-round action that provokes attacks of opportunity.
        see: boot
        erratum:
          status: guess
          text: The original may have meant that putting the boot on does not provoke attacks. It is kept as written.
      - title: Knee wrecked
        text: >-
          -4 to AC, Reflex saves, and Ride and Swim checks. Half speed; no Dodge feat. No effect if you use a large
          shield.
        erratum:
          status: likely
          text: >-
            The original lists the saves and checks with no number, so the -4 is read as covering them. It gives no
            duration.
      - title: Half blinded
        text: "A cut bleeds into one eye: attack -2, AC -2."
        heals: wound
      - title: Armour strap cut
        text: AC -2 until mended with a DC 10 Craft (armoursmith) check. No effect without armour.
        see: armour-strap
        erratum: {status: guess, text: The original does not cover wearing no armour.}
      - title: Armour piece lost
        text: AC -4 until mended with a DC 15 Craft (armoursmith) check. No effect without armour.
        see: armour-piece
        erratum: {status: guess, text: The original does not cover wearing no armour.}
      - title: Wrong target
        text: Roll an attack on yourself or an ally, picked at random and flat-footed. A hit is a critical.
        erratum:
          status: guess
          text: The original calls for an attack roll and also declares a critical. Here it is a critical only if it hits.
      - title: Double fumble
        then: {times: 2, reroll: [27, 28], text: Take two more Melee results. Replace any 27 or 28 with a new result.}
        erratum:
          status: guess
          text: The original has this result ignored if it comes up again. Here both 27 and 28 are rolled again.
      - title: Triple fumble
        then: {times: 3, reroll: [27, 28], text: Take three more Melee results. Replace any 27 or 28 with a new result.}
        erratum:
          status: guess
          text: The original has this result ignored if it comes up again. Here both 27 and 28 are rolled again.

  - id: missile
    title: Missile
    assumed: yes
    colour: "#1d4044"
    icon: arrow
    erratum:
      status: likely
      text: The original’s headings are lost. Its last six results all concern missiles, so they form a table of their own.
    rows:
      - title: Foot slips
        text: No shot this round.
      - title: Tumble
        text: You fall; your arrow or spear snaps, or your stones scatter. No shot this round.
      - title: Missile dropped
        text: It lands at your feet.
      - title: Stray shot
        text: Roll an attack on a random ally, who is flat-footed. With no ally to hit, you just miss.
        erratum: {status: guess, text: The original does not cover having no ally to hit. Here the shot misses.}
      - title: Weapon fails
        text: >-
          Your bowstring or sling snaps, or your spear loses its head. No attacks until mended, which takes 1d4
          full-round actions.
        see: missile-weapon
      - title: Last shot
        text: This is your last attack until you dig the other ammunition out of your pack.

healing:
  - {id: wound, title: "Arm, leg or eye wound", text: with a DC 15 Heal check or a cure spell}
  - {id: nosebleed, title: Bleeding nose, time: 1d6+4 rounds}
  - {id: maimed, title: Misshapen nose or lost finger, time: never}
  - {id: shield-strap, title: Snapped shield strap, text: when mended}
  - {id: shield, title: Split shield, text: only by getting another}
  - {id: armour-strap, title: Cut armour strap, text: with a DC 10 Craft (armoursmith) check}
  - {id: armour-piece, title: Lost armour piece, text: with a DC 15 Craft (armoursmith) check}
  - {id: helm, title: Lost helm, text: "with a move-equivalent action, once recovered"}
  - {id: boot, title: Lost boot, text: "with a full-round action, once recovered"}
  - {id: missile-weapon, title: "Failed bow, sling or spear", text: with 1d4 full-round actions}

errata:
  - title: Odds and numbering
    status: certain
    text: >-
      The original’s dice, ranges and headings are lost, as is its rule for when a fumble happens. The equal odds, the
      numbers and the titles are this edition’s.
  - title: Shields
    status: guess
    text: >-
      A shield cancels Melee 7, 8 and 9, and a large one 22, though none saves a weapon from breaking. A cancelled
      result is read as having no effect, rather than as being rolled again.
  - title: Random picks
    status: guess
    text: The original names no dice for a random hand, arm, direction or victim. Each is given an even chance.
  - title: Disengaging and actions
    status: guess
    text: >-
      The original never defines disengaging, nor says what action it takes to free a stuck weapon, replace a broken
      one or unpack ammunition. Use your game’s rules.

decks:
  - {id: melee, title: Melee fumble, bands: melee, colour: "#4a2c14", icon: broken-sword}
  - {id: missile, title: Missile fumble, bands: missile, colour: "#1d4044", icon: arrow}
