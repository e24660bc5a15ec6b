name: Land that the admin hands over counts for that round's order and reach
rules: [T1, T3]
# Blue has 3 to Red's 1, and Brine borders Ashfall. Fume was free, and is given and taken back.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Dolor, controls: [Cinder, Dolor]}}
input:
  actions: {Blue: [pin Ashfall], Red: []}
  rulings:
    - {set_owner: {territory: Brine, to: Blue}, reason: A treaty}
    - {set_owner: {territory: Fume, to: Red}, reason: A grant}
    - {set_owner: {territory: Fume, to: null}, reason: The grant is withdrawn}
phase: actions
expect:
  order: {actions: [Blue, Red]}
  state: {players: {Red: {controls: [Ashfall]}, Blue: {controls: [Brine, Cinder, Dolor]}}}
---
name: A Capital can be handed over only once the admin has moved it
rules: [P4, R5]
# Brine becomes a City, and Ashfall stays one. Giving Red what is already Red's changes nothing.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Dolor, controls: [Cinder, Dolor]}}
steps:
  - input: {rulings: [{set_owner: {territory: Ashfall, to: Blue}, reason: A treaty}]}
    expect: {error: set_capital}
  - input: {rulings: [{set_capital: {player: Red, to: Cinder}, reason: A treaty}]}
    expect: {error: does not control}
  - input:
      rulings:
        - {set_owner: {territory: Ashfall, to: Red}, reason: As it was}
        - {set_capital: {player: Red, to: Brine}, reason: A treaty}
        - {set_owner: {territory: Ashfall, to: Blue}, reason: A treaty}
    expect:
      state:
        players: {Red: {capital: Brine, controls: [Brine]}, Blue: {capital: Dolor, controls: [Ashfall, Cinder, Dolor]}}
        cities: [Ashfall, Brine, Dolor]
---
name: Land that is fought over can be handed over only once its battle is cancelled
rules: [T5, R1]
# With the battle gone, no result is awaited.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Dolor, controls: [Cinder, Dolor]}}
steps:
  - input: {missing: hold, actions: {Red: [pin Cinder]}}
    expect: {waiting: [{for: results, from: Cinder}]}
  - input: {rulings: [{set_owner: {territory: Cinder, to: Red}, reason: Conceded}]}
    expect: {error: cancel_battle}
  - input: {rulings: [{cancel_battle: Brine, reason: Conceded}]}
    expect: {error: no battle at 'Brine'}
  - input:
      rulings: [{cancel_battle: Cinder, reason: Conceded}, {set_owner: {territory: Cinder, to: Red}, reason: Conceded}]
    expect: {status: done, state: {round: 2, players: {Red: {controls: [Ashfall, Brine, Cinder]}}}}
---
name: The admin gives no land or Capital before the pins are placed
rules: [P2, P3]
# Setup starts from an empty map.
given:
  ruleset: {extends: helldorado, options: {starting_pins: 1}}
  map: maps/chain.yaml
  players: {Red: {}, Blue: {}}
steps:
  - input: {rulings: [{set_owner: {territory: Brine, to: Red}, reason: A head start}]}
    expect: {error: before the pins}
  - input: {rulings: [{set_capital: {player: Red, to: Brine}, reason: A head start}]}
    expect: {error: before the pins}
---
name: A level that the admin sets defends at once, and only a City has one
rules: [T2, D4]
# Blue: 200 + 2 x 20.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Cinder, controls: [Cinder]}}
steps:
  - input: {rulings: [{set_level: {territory: Brine, to: 1}, reason: Old walls}]}
    expect: {error: not a City}
  - input:
      missing: hold
      dice: {event: 6}
      actions: {Red: [pin Cinder]}
      rulings: [{set_level: {territory: Cinder, to: 2}, before: battles, reason: Old walls}]
    expect: {sheets: {Cinder: {Blue: {points: 240}, Red: {points: 200}}}, state: {reinforcements: {Cinder: 2}}}
---
name: The admin can put an Officer out, or bring one back
rules: [R2, D5]
# It is round 1.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players:
    Red: {capital: Ashfall, controls: [Ashfall], officer_out_through: 2}
    Blue: {capital: Brine, controls: [Brine]}
input:
  missing: hold
  actions: {Red: [pin Brine]}
  rulings:
    - {set_officer: {player: Red, out_through: 0}, reason: The death was misreported}
    - {set_officer: {player: Blue, out_through: 1}, reason: The death was misreported}
expect: {sheets: {Brine: {Red: {officer: true}, Blue: {officer: false}}}}
---
name: The admin can make a player late, or excuse one
rules: [R7, T1]
# Only Red takes part, and nobody is late a round later.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall], late: true}, Blue: {capital: Cinder, controls: [Cinder]}}
input:
  actions: {Red: [reinforce Ashfall]}
  rulings:
    - {set_late: {player: Red, to: false}, reason: Blue caused the delay}
    - {set_late: {player: Blue, to: true}, reason: Blue caused the delay}
expect: {order: {actions: [Red]}, state: {round: 2, reinforcements: {Ashfall: 1}, players: {Blue: {late: false}}}}
---
name: Adjustments to a force add up, serve natives too, and are carried with the battle
rules: [D5, R7]
# Red: 200 + 50 - 15. Natives: 200 - 30. Red's lateness takes bonuses, but no adjustment.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Cinder, controls: [Cinder]}}
steps:
  - input:
      missing: hold
      dice: {natives/Brine: 6, event: 6}
      actions: {Red: [pin Brine]}
      results: [{at: Brine, delayed_by: [Red]}]
      rulings:
        - {adjust_force: {battle: Brine, side: Red, by: 50}, before: declarations, reason: Mercenaries}
        - {adjust_force: {battle: Brine, side: Red, by: -15}, before: battles, reason: Desertion}
        - {adjust_force: {battle: Brine, side: natives, by: -30}, before: battles, reason: A feud}
    expect: {sheets: {Brine: {Red: {points: 235}, natives: {points: 170}}}}
  - input: {missing: hold, dice: {event: 6}}
    expect: {sheets: {Brine: {Red: {points: 235}, natives: {points: 170}}}}
---
name: A merged battle has the adjustments of all its parts
rules: [R3, D5]
# Red: 200 + 10 + 25.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Dolor, controls: [Cinder, Dolor]}}
input:
  missing: hold
  dice: {event: 6}
  actions: {Red: [pin Cinder], Blue: [pin Brine]}
  merges: [[Brine, Cinder]]
  rulings:
    - {adjust_force: {battle: Brine, side: Red, by: 10}, before: battles, reason: A militia}
    - {adjust_force: {battle: Cinder, side: Red, by: 25}, before: battles, reason: Mercenaries}
expect: {sheets: {Brine+Cinder: {Red: {points: 235}, Blue: {points: 200}}}}
---
name: A force cannot be adjusted before its battle, for an outsider, or down to nothing
rules: [D5]
# 200 - 200 is nothing, and 200 - 199 is 1.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players:
    Red: {capital: Ashfall, controls: [Ashfall, Brine]}
    Blue: {capital: Dolor, controls: [Cinder, Dolor]}
    Green: {capital: Zeal, controls: [Zeal]}
steps:
  - input: {rulings: [{adjust_force: {battle: Cinder, side: Red, by: 10}, reason: Allies}]}
    expect: {error: "before: declarations"}
  - input: {missing: hold, dice: {event: 6}, actions: {Red: [pin Cinder]}}
    expect: {waiting: [{for: results, from: Cinder}]}
  - input: {rulings: [{adjust_force: {battle: Cinder, side: Green, by: 10}, reason: Allies}]}
    expect: {error: Green}
  - input: {rulings: [{adjust_force: {battle: Cinder, side: Red, by: -200}, reason: Desertion}]}
    expect: {error: no points}
  - input: {rulings: [{adjust_force: {battle: Cinder, side: Red, by: -199}, reason: Desertion}]}
    expect: {sheets: {Cinder: {Red: {points: 1}}}}
---
name: A new person takes over a side as it is
rules: []
# Nothing else changes.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Dolor, controls: [Cinder, Dolor]}}
input: {rulings: [{replace_player: {player: Red, to: Virgil}, reason: A stand-in}]}
expect: {state: {players: {Red: {player: Virgil, capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {player: null}}}}
---
name: A player who resigns frees their land, drops their battles and is given nothing
rules: [R6, V1]
# Red and Green both keep a Capital, so play goes on.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players:
    Red: {capital: Ashfall, controls: [Ashfall, Brine]}
    Blue: {capital: Dolor, controls: [Cinder, Dolor]}
    Green: {capital: Zeal, controls: [Zeal]}
steps:
  - input: {missing: hold, actions: {Red: [pin Cinder]}, rulings: [{resign: Blue, before: battles, reason: Moved away}]}
    expect:
      status: done
      state: {players: {Blue: {eliminated: true, capital: null, controls: []}, Red: {controls: [Ashfall, Brine]}}}
  - input: {rulings: [{set_owner: {territory: Cinder, to: Blue}, reason: A return}]}
    expect: {error: eliminated}
  - input: {rulings: [{end: {winners: [Blue]}, reason: A return}]}
    expect: {error: eliminated}
  - input: {missing: hold, rulings: [{resign: Green, reason: Moved away}]}
    expect: {status: finished, state: {winners: [Red]}}
---
name: A player who resigns before setup needs no site and no pins
rules: [P1, P2]
# There are sites for only two Capitals.
given:
  ruleset: {extends: helldorado, options: {starting_pins: 1, capital_distance: 1}}
  map: {territories: {Ashfall: {adjacent: [Brine], edge: true}, Brine: {edge: true}}}
  players: {Red: {}, Blue: {}, Green: {}}
input:
  dice: {rolloff/setup/Red: 5, rolloff/setup/Blue: 2}
  placements: {Red: [Ashfall], Blue: [Brine]}
  rulings: [{resign: Green, reason: Moved away}]
expect: {order: {setup: [Red, Blue]}, state: {phase: actions}}
---
name: A ruling that breaks the tie makes the final needless
rules: [V3]
# Red then has 3 territories to Blue's 2.
given:
  ruleset: helldorado
  round: 20
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Dolor, controls: [Cinder, Dolor]}}
steps:
  - input: {missing: hold}
    expect: {state: {phase: final}}
  - input: {rulings: [{set_owner: {territory: Fume, to: Red}, reason: A win was overlooked}]}
    expect: {status: finished, state: {winners: [Red]}}
---
name: The admin can end the campaign with a battle unfought, and no ruling can follow
rules: [V1]
# The round and the land stay as they were.
given:
  ruleset: helldorado
  round: 3
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Dolor, controls: [Cinder, Dolor]}}
steps:
  - input: {rulings: [{end: {winners: []}, reason: Abandoned}, {resign: Red, reason: Moved away}]}
    expect: {error: ended}
  - input:
      missing: hold
      actions: {Red: [pin Cinder]}
      rulings: [{end: {winners: [Red, Blue]}, before: battles, reason: Agreed by all}]
    expect: {status: finished, state: {round: 3, winners: [Blue, Red], players: {Blue: {controls: [Cinder, Dolor]}}}}
---
name: The rules change as a round opens, and stay changed
rules: [D5]
# 250 points in both rounds.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Dolor, controls: [Cinder, Dolor]}}
steps:
  - input:
      missing: hold
      dice: {event: 6}
      actions: {Red: [pin Cinder]}
      results: [{at: Cinder, draw: true}]
      rulings: [{rules: {battles: {points: 250}}, reason: Larger games}]
    expect: {sheets: {Cinder: {Red: {points: 250}}}}
  - input: {missing: hold, dice: {event: 6}, actions: {Red: [pin Cinder]}}
    expect: {sheets: {Cinder: {Red: {points: 250}}}}
  - input: {rulings: [{rules: {battles: {points: 300}}, reason: Larger still}]}
    expect: {error: as a round opens}
---
name: A corrected map opens a new border
rules: [T3]
# The two Capitals had none.
given:
  ruleset: helldorado
  map: {territories: {Ashfall: {}, Brine: {}}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine]}}
steps:
  - input: {missing: hold, actions: {Red: [pin Brine]}}
    expect: {error: Brine}
  - input:
      missing: hold
      actions: {Red: [pin Brine]}
      rulings: [{map: {territories: {Ashfall: {adjacent: [Brine]}, Brine: {}}}, reason: A border was left out}]
    expect: {waiting: [{for: results, from: Brine}]}
