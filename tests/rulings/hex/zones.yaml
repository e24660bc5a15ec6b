name: Enemies that land side by side on one tick both halt
rules: [M7, G6]
# Both land at 2.
given:
  ruleset: {extends: excob3, options: {contact: mover}}
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [0, 3]}}
input: {orders: {E1: 6 4, N1: 12 4}}
phase: movement
expect: {moves: {E1: {at: [0, 1], mp: 2, halt: zoc}, N1: {at: [0, 2], mp: 2, halt: zoc}}}
---
name: A zone that moves away on the same tick halts nobody
rules: [M7]
# At 2 E1 lands on [0, 1] and N1 on [0, 3]. E1 goes on to [1, 1]: 2 + 2.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [0, 2]}}
input: {orders: {E1: 6 4, N1: 6}}
phase: movement
expect: {moves: {E1: {at: [1, 1], mp: 4, halt: done}}}
---
name: With contact both, an army that has already halted keeps its reason
rules: [M3, M7]
# N1 halted at 0, at the map's edge. E1 comes beside it at 2.
given:
  ruleset: {extends: excob3, options: {contact: both}}
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 2]}, N1: {kingdom: North, at: [0, 0]}}
input: {orders: {E1: 12, N1: 12}}
phase: movement
expect: {moves: {E1: {at: [0, 1], mp: 2, halt: zoc}, N1: {at: [0, 0], mp: 0, halt: impassable}}}
---
name: With contact both, an enemy that stands still halts nobody
rules: [M7]
# Only E2 lands at 2, far away. N1 waits twice beside E1 and then steps out: 1 + 1 + 2.
given:
  ruleset: {extends: excob3, options: {contact: both}}
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [4, 0]}, N1: {kingdom: North, at: [0, 1]}}
input: {missing: hold, orders: {E2: 6, N1: 0 0 6}}
phase: movement
expect: {moves: {N1: {at: [0, 2], mp: 4, halt: done}}}
---
name: With contact both, a friend that lands alongside halts nobody
rules: [M7]
# E1 lands beside E2 at 2, and E2 steps on at 3.
given:
  ruleset: {extends: excob3, options: {contact: both}}
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [0, 2]}}
input: {orders: {E1: 6, E2: 0 6}}
phase: movement
expect: {moves: {E1: {at: [0, 1], mp: 2, halt: done}, E2: {at: [0, 3], mp: 3, halt: done}}}
---
name: With contact both, an enemy that lands in a sanctuary halts only itself
rules: [M7, G7]
# E1 has no zone in the hillfort, so N1 steps away at 3.
given:
  ruleset: {extends: excob3, options: {contact: both}}
  map:
    terrain: ". . . . ~ . ."
    structures:
      Dun: {type: hillfort, at: [1, 0]}
      Venta: {type: villa, at: [5, 0]}
      Lindum: {type: villa, at: [6, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [2, 0]}}
input: {orders: {E1: 4, N1: 0 4}}
phase: movement
expect: {moves: {E1: {at: [1, 0], mp: 2, halt: zoc}, N1: {at: [3, 0], mp: 3, halt: done}}}
---
name: With contact both, an army in a sanctuary is halted by one that walks on
rules: [M7, G7]
# E1 lands beside N1 at 2 and meets no zone, so it walks back: 2 + 2. N1 stands in E1's zone at 2.
given:
  ruleset: {extends: excob3, options: {contact: both}}
  map:
    terrain: ". . . . ~ . ."
    structures:
      Dun: {type: hillfort, at: [2, 0]}
      Venta: {type: villa, at: [5, 0]}
      Lindum: {type: villa, at: [6, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [2, 0]}}
input: {orders: {E1: 4 10, N1: 0 4}}
phase: movement
expect: {moves: {E1: {at: [0, 0], mp: 4, halt: done}, N1: {at: [2, 0], mp: 0, halt: zoc}}}
---
name: With contact both, a passer is caught on its real hex
rules: [M6, M7]
# E1 is passing E2 from 2, and really stands on [2, 0] when N1 lands on [1, 0] at 3.
given:
  ruleset: {extends: excob3, options: {contact: both}}
  map:
    terrain: ". . . . M ~ . ."
    structures: {Venta: {type: villa, at: [6, 0]}, Lindum: {type: villa, at: [7, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {N1: {kingdom: North, at: [0, 0]}, E1: {kingdom: East, at: [2, 0]}, E2: {kingdom: East, at: [3, 0]}}
input: {missing: hold, orders: {E1: 4 2, N1: 0 4}}
phase: movement
expect: {moves: {E1: {at: [2, 0], mp: 0, halt: zoc}, N1: {at: [1, 0], mp: 3, halt: zoc}}}
---
name: With contact both, an army that is blocked and contacted at once halts by the zone
rules: [M4, M7]
# At 2 N1 blocks E1, and N2 lands beside it.
given:
  ruleset: {extends: excob3, options: {contact: both}}
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [0, 1]}, N2: {kingdom: North, at: [2, 0]}}
input: {missing: hold, orders: {E1: 6, N2: 8}}
phase: movement
expect: {moves: {E1: {at: [0, 0], mp: 0, halt: zoc}, N2: {at: [1, 0], mp: 2, halt: zoc}}}
---
name: With contact both, an army whose last wait ends on that tick is caught
rules: [M2, M7]
# Zones are judged at 2 before N1's orders are found to have ended.
given:
  ruleset: {extends: excob3, options: {contact: both}}
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [0, 2]}}
input: {orders: {E1: 6, N1: 0 0}}
phase: movement
expect: {moves: {N1: {at: [0, 2], mp: 0, halt: zoc}}}
---
name: A zone reaches over the sea
rules: [G6, M7]
# [2, 0] is 2 from the fortress.
given:
  ruleset: excob3
  map:
    terrain: ". ~ . . . ~ . ."
    structures:
      Keep: {type: fortress, at: [0, 0]}
      Venta: {type: villa, at: [6, 0]}
      Lindum: {type: villa, at: [7, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Keep, Lindum]}}
  armies: {E1: {kingdom: East, at: [4, 0]}}
input: {orders: {E1: 8 10 4}}
phase: movement
expect: {moves: {E1: {at: [2, 0], mp: 4, halt: zoc}}}
---
name: Towns and capitals halt at one hex, and cities at two
rules: [G5, G6]
# Each army marches north from 4 hexes away, at 2 a hex.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . . . . . ~ .
      . . . . . . . ~ .
      . . . . . . . ~ .
      . . . . . . . ~ .
      . . . . . . . ~ .
    structures:
      Burgh: {type: town, at: [0, 0]}
      Corinium: {type: capital, at: [3, 0]}
      Londinium: {type: city, at: [6, 0]}
      Venta: {type: villa, at: [8, 0]}
      Lindum: {type: villa, at: [8, 1]}
  kingdoms:
    East: {court: Venta, controls: [Venta]}
    North: {court: Lindum, controls: [Burgh, Corinium, Londinium, Lindum]}
  armies: {E1: {kingdom: East, at: [0, 4]}, E2: {kingdom: East, at: [3, 4]}, E3: {kingdom: East, at: [6, 4]}}
input: {orders: {E1: 12 12 12 12, E2: 12 12 12 12, E3: 12 12 12 12}}
phase: movement
expect:
  moves:
    E1: {at: [0, 1], mp: 6, halt: zoc}
    E2: {at: [3, 1], mp: 6, halt: zoc}
    E3: {at: [6, 2], mp: 4, halt: zoc}
---
name: Towers, villages and mines halt only on their own hex
rules: [G5, G6]
# Each army is ordered through the structure: 2 x 2.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . ~ .
      . . . ~ .
      . . . ~ .
      . . . ~ .
    structures:
      Beacon: {type: signal-station, at: [0, 1]}
      Hamlet: {type: village, at: [1, 1]}
      Pit: {type: mine, at: [2, 1]}
      Venta: {type: villa, at: [4, 0]}
      Lindum: {type: villa, at: [4, 1]}
  kingdoms:
    East: {court: Venta, controls: [Venta]}
    North: {court: Lindum, controls: [Beacon, Hamlet, Pit, Lindum]}
  armies: {E1: {kingdom: East, at: [0, 3]}, E2: {kingdom: East, at: [1, 3]}, E3: {kingdom: East, at: [2, 3]}}
input: {orders: {E1: 12 12 12, E2: 12 12 12, E3: 12 12 12}}
phase: movement
expect:
  moves:
    E1: {at: [0, 1], mp: 4, halt: zoc}
    E2: {at: [1, 1], mp: 4, halt: zoc}
    E3: {at: [2, 1], mp: 4, halt: zoc}
---
name: An army has its zone again once it leaves the sanctuary
rules: [G7, M7]
# N1 steps from 1 to 2 hexes from the monastery at 2. E1 lands beside it at 4.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . ~ . ."
    structures:
      Abbey: {type: monastery, at: [0, 0]}
      Venta: {type: villa, at: [7, 0]}
      Lindum: {type: villa, at: [8, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {N1: {kingdom: North, at: [1, 0]}, E1: {kingdom: East, at: [5, 0]}}
input: {orders: {N1: 2, E1: 10 8 4}}
phase: movement
expect: {moves: {N1: {at: [2, 0], mp: 2, halt: done}, E1: {at: [3, 0], mp: 4, halt: zoc}}}
---
name: A sanctuary does not cancel a structure's zone
rules: [G6, G7]
# The hillfort is 1 from North's fort.
given:
  ruleset: excob3
  map:
    terrain: ". . . ~ . ."
    structures:
      Dun: {type: hillfort, at: [1, 0]}
      Camp: {type: fort, at: [2, 0]}
      Venta: {type: villa, at: [4, 0]}
      Lindum: {type: villa, at: [5, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Camp, Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 4 10}}
phase: movement
expect: {moves: {E1: {at: [1, 0], mp: 2, halt: zoc}}}
---
name: A fort claimed on the march has no zone until the round is over
rules: [G6, A3]
# E1 stands in Camp at the start and leaves. N1 walks up to it and back, 2 + 2, but is halted there a round later.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . ~ . ."
    structures:
      Camp: {type: fort, at: [2, 0]}
      Venta: {type: villa, at: [7, 0]}
      Lindum: {type: villa, at: [8, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [2, 0]}, N1: {kingdom: North, at: [4, 0]}}
steps:
  - input: {orders: {E1: 8 10, N1: 8 2}, dice: {season: 10}}
    expect: {moves: {N1: {at: [4, 0], mp: 4, halt: done}}, state: {kingdoms: {East: {controls: [Camp, Venta]}}}}
  - input: {missing: hold, orders: {N1: 8 2}}
    phase: movement
    expect: {moves: {N1: {at: [3, 0], mp: 2, halt: zoc}}}
---
name: With contact both, a passer that takes an emptied hex halts the enemy beside it
rules: [M6, M7]
# N3 leaves at 1 + 2. N1, which was passing it, takes its hex, and N2 takes N1's. That is next to E1, which is still
# waiting.
given:
  ruleset: {extends: excob3, options: {contact: both}}
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [1, 0]}
    N1: {kingdom: North, at: [0, 1]}
    N2: {kingdom: North, at: [0, 0]}
    N3: {kingdom: North, at: [0, 2]}
input: {orders: {E1: 0 0 0 0 4, N1: 6 6, N2: 0 6, N3: 0 4}}
phase: movement
expect: {moves: {E1: {at: [1, 0], mp: 0, halt: zoc}, N2: {at: [0, 1], mp: 3, halt: zoc}}}
