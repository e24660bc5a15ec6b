name: An army that the admin moves marches from its new hex
rules: [M2]
# 2 from [3, 3].
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 6}, rulings: [{move_army: {army: E1, to: [3, 3]}, reason: It was misplaced}]}
phase: movement
expect: {moves: {E1: {at: [3, 4], mp: 2, halt: done}}}
---
name: The admin cannot put an army on another, or in the sea
rules: [G2, M4]
# Armies stand on different, passable hexes.
given:
  ruleset: excob3
  map:
    terrain: ". ~ . ~ . ."
    structures: {Venta: {type: villa, at: [4, 0]}, Lindum: {type: villa, at: [5, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [2, 0]}}
steps:
  - input: {missing: hold, rulings: [{move_army: {army: E1, to: [2, 0]}, reason: A test}]}
    expect: {error: E2}
  - input: {missing: hold, rulings: [{move_army: {army: E1, to: [1, 0]}, reason: A test}]}
    expect: {error: sea}
---
name: An army moved after the march fights, and claims, where it now stands
rules: [B1, A3]
# The ruling puts E1 in Burgh, beside N1. Nobody stands there after it.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . . ."
    structures:
      Venta: {type: villa, at: [0, 0]}
      Burgh: {type: town, at: [4, 0]}
      Lindum: {type: villa, at: [7, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [5, 0]}}
steps:
  - input: {missing: hold, orders: {E1: 4}}
    phase: movement
    expect: {moves: {E1: {at: [1, 0], mp: 2, halt: done}}}
  - input: {rulings: [{move_army: {army: E1, to: [4, 0]}, reason: Its order was misread}]}
    expect: {waiting: [{for: results, from: E1 v N1}]}
  - input: {missing: hold, results: [{draw: true, casualties: {E1: 10, N1: 10}}]}
    expect: {state: {kingdoms: {East: {controls: [Burgh, Venta], vp: 1}}}}
---
name: An added army needs an order, and has a zone
rules: [M3, M7]
# N1 lands beside it at 2.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {N1: {kingdom: North, at: [0, 0]}}
steps:
  - input:
      orders: {N1: 6 6}
      rulings: [{add_army: {army: E1, kingdom: East, at: [0, 2], strength: 1400}, reason: A late entry}]
    expect: {waiting: [{for: orders, from: E1}]}
  - input: {orders: {N1: 6 6, E1: hold}}
    phase: movement
    expect: {moves: {N1: {at: [0, 1], mp: 2, halt: zoc}}, engagements: {E1 v N1: {force: {E1: 1340, N1: 1540}}}}
---
name: An army that is on the map cannot be added again
rules: []
# Its name is taken.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {missing: hold, rulings: [{add_army: {army: E1, kingdom: East, at: [0, 2]}, reason: A test}]}
expect: {error: E1}
---
name: A removed army blocks nothing, and takes no order or ruling
rules: [M4, A7]
# E1 walks through its hex: 2 x 2.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [0, 1]}}
steps:
  - input: {missing: hold, orders: {E1: 6 6}, rulings: [{remove_army: N1, reason: Its player left}]}
    expect: {moves: {E1: {at: [0, 2], mp: 4, halt: done}}, state: {armies: {N1: null}}}
  - input: {missing: hold, orders: {N1: 6}}
    expect: {error: N1}
  - input: {missing: hold, rulings: [{set_strength: {army: N1, to: 1300}, reason: A test}]}
    expect: {error: N1}
---
name: An army removed after the results does not retreat, and its opponent still pays
rules: [A1, A7]
# N1: 1600 - 10.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 8]}, N1: {kingdom: North, at: [1, 9]}}
input:
  missing: hold
  results: [{winner: N1, casualties: {N1: 10, E1: 20}}]
  rulings: [{remove_army: E1, before: administration, reason: It surrendered}]
expect: {state: {armies: {E1: null, N1: {at: [1, 9], strength: 1590}}}}
---
name: A strength that the admin sets counts in that round's force
rules: [B3]
# 1250 - 60.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [0, 1]}}
input: {missing: hold, rulings: [{set_strength: {army: E1, to: 1250}, reason: Plague}]}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1190, N1: 1540}}}}
---
name: A structure that the admin hands over scores nothing, and works at once
rules: [A5, A6]
# E1 recovers 1300 + 8 from Burgh. Camp is nobody's.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . ~ . ."
    structures:
      Burgh: {type: town, at: [0, 0]}
      Camp: {type: fort, at: [3, 0]}
      Venta: {type: villa, at: [6, 0]}
      Lindum: {type: villa, at: [7, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Burgh, Camp, Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0], strength: 1300}}
input:
  missing: hold
  rulings:
    - {set_owner: {structure: Burgh, to: East}, reason: A treaty}
    - {set_owner: {structure: Camp, to: null}, reason: A treaty}
expect:
  state:
    armies: {E1: {strength: 1308}}
    kingdoms: {East: {controls: [Burgh, Venta], vp: 0}, North: {controls: [Lindum]}}
---
name: The admin cannot give away a ruin
rules: [G5]
# It is never controlled.
given:
  ruleset: excob3
  map:
    terrain: ". ~ . ."
    structures:
      Rubble: {type: fort-ruins, at: [0, 0]}
      Venta: {type: villa, at: [2, 0]}
      Lindum: {type: villa, at: [3, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
input: {missing: hold, rulings: [{set_owner: {structure: Rubble, to: East}, reason: A test}]}
expect: {error: Rubble}
---
name: VP and a season that the admin sets count towards victory
rules: [A8]
# 20 VP, in spring.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
input:
  missing: hold
  rulings:
    - {set_vp: {kingdom: North, to: 20}, reason: Tribute}
    - {set_season: {to: spring, season_round: 3}, reason: Time is short}
expect: {state: {winners: [North], season: spring, season_round: 3}}
---
name: A force adjustment comes before the cap, and can be for one engagement
rules: [B3]
# E1: 1600 - 120 + 200, capped, against N1 only. N2: 1600 - 60 - 40.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {N1: {kingdom: North, at: [0, 0]}, E1: {kingdom: East, at: [0, 1]}, N2: {kingdom: North, at: [0, 2]}}
input:
  missing: hold
  rulings:
    - {adjust_force: {army: E1, against: N1, by: 200}, reason: Allies}
    - {adjust_force: {army: N2, by: -40}, reason: Desertion}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1600, N1: 1540}}, E1 v N2: {force: {E1: 1480, N2: 1500}}}}
---
name: A force adjustment lasts one round, and leaves the strength alone
rules: [B3, A7]
# Hemmed in, both stay after the draw. E1: 1600 - 60 - 100, and then 1600 - 60.
given:
  ruleset: excob3
  map:
    terrain: ". . ~ . ."
    structures: {Venta: {type: villa, at: [3, 0]}, Lindum: {type: villa, at: [4, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [1, 0]}}
steps:
  - input:
      missing: hold
      results: [{draw: true, casualties: {E1: 0, N1: 0}}]
      dice: {season: 10}
      rulings: [{adjust_force: {army: E1, by: -100}, reason: An ambush}]
    expect: {engagements: {E1 v N1: {force: {E1: 1440, N1: 1540}}}}
  - input: {missing: hold}
    phase: movement
    expect: {engagements: {E1 v N1: {force: {E1: 1540, N1: 1540}}}}
---
name: A force cannot be adjusted against a friend, for no fight, or after the result
rules: [B3, B1]
# Only E1 and N1 fight.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [0, 1]}, E2: {kingdom: East, at: [4, 0]}}
steps:
  - input: {missing: hold, rulings: [{adjust_force: {army: E1, against: E2, by: 10}, reason: A test}]}
    expect: {error: E2}
  - input: {missing: hold, rulings: [{adjust_force: {army: E2, by: 10}, before: battles, reason: A test}]}
    expect: {error: E2}
  - input:
      missing: hold
      results: [{draw: true, casualties: {E1: 10, N1: 10}}]
      rulings: [{adjust_force: {army: E1, by: 10}, before: administration, reason: A test}]
    expect: {error: too late}
---
name: A force adjusted while the result is awaited is published again
rules: [B3]
# Only E1 v N1 changes: 1600 - 60 + 30.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [0, 0]}
    N1: {kingdom: North, at: [0, 1]}
    E2: {kingdom: East, at: [3, 0]}
    N2: {kingdom: North, at: [3, 1]}
steps:
  - input: {missing: hold}
    phase: movement
    expect: {engagements: {E1 v N1: {force: {E1: 1540, N1: 1540}}}}
  - input: {rulings: [{adjust_force: {army: E1, by: 30}, reason: Allies}]}
    expect:
      events: [{type: ruling, reason: Allies}, {type: engagement, armies: [E1, N1], forces: {E1: {size: 1570}}}]
---
name: A new player takes over an army as it is
rules: []
# Nothing else changes.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0], strength: 1400}}
input: {missing: hold, rulings: [{replace_player: {army: E1, to: Cerdic}, reason: A stand-in}]}
expect: {state: {armies: {E1: {player: Cerdic, at: [0, 0], strength: 1400}}}}
---
name: A kingdom that resigns leaves the map, loses its claims and cannot win
rules: [A3, A8]
# N1 stood in Burgh before North resigned. East's 1 VP is the most among those still playing.
given:
  ruleset: {extends: excob3, options: {round_limit: 1}}
  map:
    terrain: ". . . ~ . ."
    structures:
      Burgh: {type: town, at: [1, 0]}
      Venta: {type: villa, at: [4, 0]}
      Lindum: {type: villa, at: [5, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta], vp: 1}, North: {court: Lindum, controls: [Lindum], vp: 9}}
  armies: {N1: {kingdom: North, at: [0, 0]}}
input: {orders: {N1: 4 2}, rulings: [{resign: North, before: battles, reason: Its players left}]}
expect:
  state: {armies: {N1: null}, kingdoms: {East: {controls: [Venta]}, North: {controls: [], vp: 9}}, winners: [East]}
---
name: Nothing can be given to a kingdom that has resigned
rules: []
# It takes no further part.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
input:
  missing: hold
  rulings: [{resign: North, reason: Its players left}, {set_owner: {structure: Lindum, to: North}, reason: A test}]
expect: {error: North}
---
name: The admin can end the campaign before anyone moves
rules: [A8]
# The round and the armies stay as they were.
given:
  ruleset: excob3
  map: maps/plain.yaml
  round: 3
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 6}, rulings: [{end: {winners: [North, East]}, reason: Agreed by all}]}
expect: {status: finished, state: {armies: {E1: {at: [0, 0]}}, round: 3, winners: [East, North]}}
---
name: No ruling can follow the end
rules: [A8]
# The first has finished the campaign.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
input:
  missing: hold
  rulings: [{end: {winners: []}, reason: Abandoned}, {set_vp: {kingdom: East, to: 1}, reason: A test}]
expect: {error: ended}
---
name: A change of rules holds from that round on
rules: [G2]
# Farmland costs 3 in both rounds.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
steps:
  - input: {orders: {E1: 6}, dice: {season: 10}, rulings: [{rules: {terrains: {farmland: {mp: 3}}}, reason: Mud}]}
    expect: {moves: {E1: {at: [0, 1], mp: 3, halt: done}}, state: {round: 2}}
  - input: {orders: {E1: 6}}
    phase: movement
    expect: {moves: {E1: {at: [0, 2], mp: 3, halt: done}}}
---
name: A ruling needs a reason
rules: []
# It is published with the change.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
input: {missing: hold, rulings: [{set_vp: {kingdom: East, to: 1}}]}
expect: {error: reason}
---
name: A corrected map holds from that round on, and cannot drown an army
rules: [G2]
# The farmland ahead of E1 turns out to be woods: 3.
given:
  ruleset: excob3
  map:
    terrain: ". . ~ . ."
    structures: {Venta: {type: villa, at: [3, 0]}, Lindum: {type: villa, at: [4, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
steps:
  - input:
      missing: hold
      rulings:
        - reason: A flood
          map: {terrain: "~ . ~ . .", structures: {Venta: {type: villa, at: [3, 0]}, Lindum: {type: villa, at: [4, 0]}}}
    expect: {error: E1}
  - input:
      orders: {E1: 4}
      rulings:
        - reason: A misprint
          map: {terrain: ". w ~ . .", structures: {Venta: {type: villa, at: [3, 0]}, Lindum: {type: villa, at: [4, 0]}}}
    expect: {moves: {E1: {at: [1, 0], mp: 3, halt: done}}}
---
name: The admin may put an army where it stands already
rules: [M2]
# The hex is filled by nobody else. E1 then marches 2.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 6}, rulings: [{move_army: {army: E1, to: [0, 0]}, reason: It was rightly placed}]}
phase: movement
expect: {moves: {E1: {at: [0, 1], mp: 2}}}
---
name: A force cannot be adjusted against an enemy that it does not meet
rules: [B1, B3]
# E1 fights N1 only.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [0, 1]}, N2: {kingdom: North, at: [0, 5]}}
steps:
  - input: {missing: hold}
    phase: movement
    expect: {status: done}
  - input: {rulings: [{adjust_force: {army: E1, against: N2, by: 50}, reason: Allies}]}
    expect: {error: no such engagement}
---
name: An engagement is shown again if a ruling changes only its host, or only one force
rules: [B3, B4]
# E1 hosts by name. On grassland it yields to N1's farmland, and the field is still Agricultural. Then 1500 - 60.
given:
  ruleset: excob3
  map:
    terrain: ". . . g . ."
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [5, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 0]}, N1: {kingdom: North, at: [2, 0]}}
steps:
  - input: {missing: hold}
    phase: movement
    expect: {engagements: {E1 v N1: {host: E1, battlefield: North European Agricultural}}}
  - input: {rulings: [{move_army: {army: E1, to: [3, 0]}, reason: It was misplaced}]}
    expect: {events: [{type: ruling}, {type: engagement, host: N1, battlefield: North European Agricultural}]}
  - input: {rulings: [{set_strength: {army: N1, to: 1500}, reason: A loss was missed}]}
    expect: {events: [{type: ruling}, {type: engagement, forces: {E1: {size: 1540}, N1: {size: 1440}}}]}
