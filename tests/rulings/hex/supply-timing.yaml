name: A village claimed this round opens the line for recovery
rules: [L4, A3, A6]
# E2 pays 1.5 into the free village. Once it is East's, Burgh is on the lines: 1300 + 2 x 8.
given:
  ruleset: excob3
  map:
    terrain: ". . . . ~ ."
    roads: [[[0, 0], [1, 0], [2, 0], [3, 0]]]
    structures:
      Venta: {type: villa, at: [0, 0]}
      Hamlet: {type: village, at: [1, 0]}
      Burgh: {type: town, at: [3, 0]}
      Lindum: {type: villa, at: [5, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Burgh]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [3, 0], strength: 1300}, E2: {kingdom: East, at: [0, 0]}}
input: {missing: hold, orders: {E2: 4}}
expect: {moves: {E2: {at: [1, 0], mp: 1.5, halt: done}}, state: {armies: {E1: {strength: 1316}}}}
---
name: A line cut during movement pays single recovery
rules: [L4, A6]
# N1 lands beside [2, 0] of the road: 1300 + 8.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . . . ~ .
      . . . . . ~ .
      . . . . . ~ .
    roads: [[[0, 0], [1, 0], [2, 0], [3, 0], [4, 0]]]
    structures:
      Venta: {type: villa, at: [0, 0]}
      Burgh: {type: town, at: [4, 0]}
      Lindum: {type: villa, at: [6, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Burgh]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [4, 0], strength: 1300}, N1: {kingdom: North, at: [2, 2]}}
input: {missing: hold, orders: {N1: 12}}
expect: {state: {armies: {E1: {strength: 1308}, N1: {at: [2, 1]}}}}
---
name: An army about to be removed still cuts the line
rules: [L4, A6, A7]
# N1 wins but falls to 1200 - 10. Lines are taken before it goes, so E1 gets 1300 + 8.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . . . . . ~ .
      . . . . . . . ~ .
      . . . . . . . ~ .
      . . . . . . . ~ .
    roads: [[[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0]]]
    structures:
      Venta: {type: villa, at: [0, 0]}
      Burgh: {type: town, at: [6, 0]}
      Lindum: {type: villa, at: [8, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Burgh]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [6, 0], strength: 1300}
    N1: {kingdom: North, at: [3, 1], strength: 1200}
    E2: {kingdom: East, at: [3, 2]}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E2: 20}}], retreats: {E2: [3, 3]}}
expect: {state: {armies: {E1: {strength: 1308}, N1: null}}}
---
name: A line reopened by a retreat pays double recovery
rules: [L4, A1, A6]
# N1 covered [3, 0] until it was beaten: 1300 + 2 x 8.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . . . . . ~ .
      . . . . . . . ~ .
      . . . . . . . ~ .
      . . . . . . . ~ .
    roads: [[[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0]]]
    structures:
      Venta: {type: villa, at: [0, 0]}
      Burgh: {type: town, at: [6, 0]}
      Lindum: {type: villa, at: [8, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Burgh]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [6, 0], strength: 1300}
    N1: {kingdom: North, at: [3, 1]}
    E2: {kingdom: East, at: [3, 2]}
input: {missing: hold, results: [{winner: E2, casualties: {E2: 10, N1: 20}}], retreats: {N1: [0, 3]}}
expect: {state: {armies: {E1: {strength: 1316}}}}
---
name: An army that is about to be removed still cuts the enemy's lines for recovery
rules: [L4, A6, A7]
# E1 is left on North's road with 1200 - 2 x 10. So Burgh's 8 is not doubled: 1500 + 8.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . . . ."
    roads: [[[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0]]]
    structures:
      Lindum: {type: villa, at: [0, 0]}
      Burgh: {type: town, at: [6, 0]}
      Venta: {type: villa, at: [8, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Burgh, Lindum]}}
  armies:
    E1: {kingdom: East, at: [3, 0], strength: 1200}
    N1: {kingdom: North, at: [2, 0]}
    N2: {kingdom: North, at: [6, 0], strength: 1500}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 5, E1: 10}}], retreats: {E1: [3, 0]}}
expect: {state: {armies: {E1: null, N2: {strength: 1508}}}}
