name: North is judged on the drawn map, where odd columns sit lower
rules: [M5, G1]
# Both step from row 1 with the key (2, 2), but column 2 is drawn half a hex higher than column 1.
given:
  ruleset: {extends: excob3, options: {hex_tie: northwest}}
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 1]}, N1: {kingdom: North, at: [2, 1]}}
input: {orders: {E1: 4, N1: 6}}
phase: movement
expect: {moves: {E1: {at: [1, 1], mp: 0, halt: blocked}, N1: {at: [2, 2], mp: 2, halt: zoc}}}
---
name: Where even columns sit lower, an odd column is further north
rules: [M5, G1]
# Both step from row 2 into [2, 1] with the key (2, 2).
given:
  ruleset: excob3
  map:
    lower: even
    terrain: |
      . . . . ~ .
      . . . . ~ .
      . . . . ~ .
    structures: {Venta: {type: villa, at: [5, 0]}, Lindum: {type: villa, at: [5, 1]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [2, 2]}, N1: {kingdom: North, at: [3, 2]}}
input: {orders: {E1: 12, N1: 10}}
phase: movement
expect: {moves: {E1: {at: [2, 2], mp: 0, halt: blocked}, N1: {at: [2, 1], mp: 2, halt: zoc}}}
---
name: Of enemies equally far north, the one from the west wins
rules: [M5]
# Both keys are (2, 2).
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [3, 1]}, N1: {kingdom: North, at: [1, 1]}}
input: {orders: {E1: 8, N1: 4}}
phase: movement
expect: {moves: {E1: {at: [3, 1], mp: 0, halt: blocked}, N1: {at: [2, 2], mp: 2, halt: zoc}}}
---
name: Only armies with the best key enter the tie
rules: [M5]
# N1 is furthest north, but its key is (2, 3). E1 and S1 have (2, 2), and S1 is half a hex further north.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . ~ .
      . . w ~ .
      . . . ~ .
      . . . ~ .
    structures:
      Venta: {type: villa, at: [4, 0]}
      Lindum: {type: villa, at: [4, 1]}
      Calleva: {type: villa, at: [4, 2]}
  kingdoms:
    East: {court: Venta, controls: [Venta]}
    North: {court: Lindum, controls: [Lindum]}
    South: {court: Calleva, controls: [Calleva]}
  armies: {N1: {kingdom: North, at: [2, 1]}, E1: {kingdom: East, at: [2, 3]}, S1: {kingdom: South, at: [1, 2]}}
input: {orders: {E1: 12, N1: 6, S1: 2}}
phase: movement
expect:
  moves:
    E1: {at: [2, 3], mp: 0, halt: blocked}
    N1: {at: [2, 1], mp: 0, halt: blocked}
    S1: {at: [2, 2], mp: 2, halt: zoc}
---
name: Once an enemy shares the tie, friends go by the compass too
rules: [M5]
# All three keys are (2, 2). E2 is furthest north, although E1 is first by name.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [2, 3]}, E2: {kingdom: East, at: [2, 1]}, N1: {kingdom: North, at: [3, 2]}}
input: {orders: {E1: 12, E2: 6, N1: 10}}
phase: movement
expect:
  moves:
    E1: {at: [2, 3], mp: 0, halt: blocked}
    E2: {at: [2, 2], mp: 2, halt: zoc}
    N1: {at: [3, 2], mp: 0, halt: blocked}
---
name: With hex_tie nobody, a tie halts even the army with a worse key
rules: [M5]
# E1 and N1 have (2, 2). S1 has (2, 3) and does not inherit the hex.
given:
  ruleset: {extends: excob3, options: {hex_tie: nobody}}
  map:
    terrain: |
      . . . ~ .
      . w . ~ .
      . . . ~ .
      . . . ~ .
    structures:
      Venta: {type: villa, at: [4, 0]}
      Lindum: {type: villa, at: [4, 1]}
      Calleva: {type: villa, at: [4, 2]}
  kingdoms:
    East: {court: Venta, controls: [Venta]}
    North: {court: Lindum, controls: [Lindum]}
    South: {court: Calleva, controls: [Calleva]}
  armies: {E1: {kingdom: East, at: [2, 1]}, N1: {kingdom: North, at: [2, 3]}, S1: {kingdom: South, at: [1, 1]}}
input: {orders: {E1: 6, N1: 12, S1: 4}}
phase: movement
expect:
  moves:
    E1: {at: [2, 1], mp: 0, halt: blocked}
    N1: {at: [2, 3], mp: 0, halt: blocked}
    S1: {at: [1, 1], mp: 0, halt: blocked}
---
name: With hex_tie nobody, friends who share the best key still go by name
rules: [M5]
# E1 and E2 have (2, 2), and N1 has (2, 3).
given:
  ruleset: {extends: excob3, options: {hex_tie: nobody}}
  map:
    terrain: |
      . . . . ~ .
      . . . . ~ .
      . . . w ~ .
      . . . . ~ .
    structures: {Venta: {type: villa, at: [5, 0]}, Lindum: {type: villa, at: [5, 1]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [2, 3]}, E2: {kingdom: East, at: [2, 1]}, N1: {kingdom: North, at: [3, 2]}}
input: {orders: {E1: 12, E2: 6, N1: 10}}
phase: movement
expect:
  moves:
    E1: {at: [2, 2], mp: 2, halt: zoc}
    E2: {at: [2, 1], mp: 0, halt: blocked}
    N1: {at: [3, 2], mp: 0, halt: blocked}
---
name: A friend that loses a hex passes through the winner
rules: [M5, M6]
# E2's (2, 2) beats E1's (2, 3) at 2. E1 lands beyond at 4.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . ~ .
      . . w ~ .
      . . . ~ .
      . . . ~ .
    structures: {Venta: {type: villa, at: [4, 0]}, Lindum: {type: villa, at: [4, 1]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [2, 1]}, E2: {kingdom: East, at: [1, 1]}}
input: {orders: {E1: 6 6, E2: 4}}
phase: movement
expect: {moves: {E1: {at: [2, 3], mp: 4, halt: done}, E2: {at: [2, 2], mp: 2, halt: done}}}
---
name: Enemies cannot swap hexes
rules: [M4]
# Each finds the other there at 2.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [0, 1]}}
input: {orders: {E1: 6, N1: 12}}
phase: movement
expect: {moves: {E1: {at: [0, 0], mp: 0, halt: blocked}, N1: {at: [0, 1], mp: 0, halt: blocked}}}
---
name: An enemy that left on an earlier tick blocks nothing
rules: [M2, M4, M7]
# N1 leaves [0, 1] at 2. E1 lands there at 3, beside it. N1 steps out of that zone at 4.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [0, 1]}}
input: {orders: {E1: 0 6, N1: 6 6}}
phase: movement
expect: {moves: {E1: {at: [0, 1], mp: 3, halt: zoc}, N1: {at: [0, 3], mp: 4, halt: done}}}
---
name: An army that is blocked takes no part in the contest
rules: [M4, M5, M6]
# E2 holds [2, 2] as the tick starts, which stops N1. So there is no tie, and E1 follows E2.
given:
  ruleset: {extends: excob3, options: {hex_tie: nobody}}
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 1]}, E2: {kingdom: East, at: [2, 2]}, N1: {kingdom: North, at: [2, 1]}}
input: {orders: {E1: 4, E2: 6, N1: 6}}
phase: movement
expect:
  moves:
    E1: {at: [2, 2], mp: 2, halt: zoc}
    E2: {at: [2, 3], mp: 2, halt: done}
    N1: {at: [2, 1], mp: 0, halt: blocked}
---
name: A river makes the hex stepped from dearer
rules: [M5, G4]
# E1's key is (2, 2 + 1) and N1's (2, 2). On a tie E1 would have won from the west.
given:
  ruleset: excob3
  map:
    terrain: ". . . ~ . ."
    rivers: [[[0, 0]]]
    structures: {Venta: {type: villa, at: [4, 0]}, Lindum: {type: villa, at: [5, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [2, 0]}}
input: {orders: {E1: 4, N1: 8}}
phase: movement
expect: {moves: {E1: {at: [0, 0], mp: 0, halt: blocked}, N1: {at: [1, 0], mp: 2, halt: zoc}}}
---
name: A road makes the hex stepped from cheaper
rules: [M5, G3]
# E1's key is (2, 2) and N1's (2, 1.5), mountain or not.
given:
  ruleset: excob3
  map:
    terrain: ". . M ~ . ."
    roads: [[[2, 0]]]
    structures: {Venta: {type: villa, at: [4, 0]}, Lindum: {type: villa, at: [5, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [2, 0]}}
input: {orders: {E1: 4, N1: 8}}
phase: movement
expect: {moves: {E1: {at: [0, 0], mp: 0, halt: blocked}, N1: {at: [1, 0], mp: 2, halt: zoc}}}
---
name: A frozen marsh is cheaper ground than woods
rules: [M5, G2]
# In winter E1's key is (2, 3) and N1's (2, 2).
given:
  ruleset: excob3
  map:
    terrain: "w . s ~ . ."
    structures: {Venta: {type: villa, at: [4, 0]}, Lindum: {type: villa, at: [5, 0]}}
  season: winter
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [2, 0]}}
input: {orders: {E1: 4, N1: 8}}
phase: movement
expect: {moves: {E1: {at: [0, 0], mp: 0, halt: blocked}, N1: {at: [1, 0], mp: 2, halt: zoc}}}
---
name: A passer contests from its friend's ground
rules: [M5, M6]
# Both are due into [2, 0] at 5. E1 steps from E2's woods, (2, 3), and N1 from farmland, (2, 2).
given:
  ruleset: excob3
  map:
    terrain: ". w . . ~ . ."
    structures: {Venta: {type: villa, at: [5, 0]}, Lindum: {type: villa, at: [6, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [1, 0]}, N1: {kingdom: North, at: [3, 0]}}
input: {missing: hold, orders: {E1: 4 2, N1: 0 0 0 10}}
phase: movement
expect: {moves: {E1: {at: [0, 0], mp: 0, halt: blocked}, N1: {at: [2, 0], mp: 5, halt: zoc}}}
---
name: A passer breaks a tie from its friend's hex
rules: [M5, M6]
# Both are due into [2, 2] at 4. E1 is really south of N1, but steps from [1, 1], level with N1 and west of it.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 2]}, E2: {kingdom: East, at: [1, 1]}, N1: {kingdom: North, at: [3, 1]}}
input: {missing: hold, orders: {E1: 2 4, N1: 0 0 8}}
phase: movement
expect: {moves: {E1: {at: [2, 2], mp: 4, halt: zoc}, N1: {at: [3, 1], mp: 0, halt: blocked}}}
---
name: Friends that step from one hex into a tie with an enemy go by name
rules: [M5, M6]
# All are due into [2, 2] at 4 with the key (2, 2). E1 is passing E2, so both step from [2, 1], north of N1.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [2, 0]}, E2: {kingdom: East, at: [2, 1]}, N1: {kingdom: North, at: [2, 3]}}
input: {orders: {E1: 6 6, E2: 0 0 6, N1: 0 0 12}}
phase: movement
expect:
  moves:
    E1: {at: [2, 2], mp: 4, halt: zoc}
    E2: {at: [2, 1], mp: 0, halt: blocked}
    N1: {at: [2, 3], mp: 0, halt: blocked}
---
name: An army has no first claim on the hex that it started in
rules: [M5, M6]
# E2 really stands in [0, 2] from 2. At 4 both are due into [0, 1] with equal keys, and E1 is first by name.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [0, 1]}}
input: {orders: {E1: 0 0 6, E2: 6 12}}
phase: movement
expect: {moves: {E1: {at: [0, 1], mp: 4, halt: done}, E2: {at: [0, 2], mp: 2, halt: blocked}}}
---
name: A passer has first claim on a hex that it marched to
rules: [M5, M6, M8]
# E2 lands in [0, 1] at 2, passes E3 at 4 and steps back at 6, when E1 is due there too.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 0]}, E2: {kingdom: East, at: [0, 0]}, E3: {kingdom: East, at: [0, 2]}}
input: {orders: {E1: 0 0 0 0 8, E2: 6 6 12, E3: hold}}
phase: movement
expect: {moves: {E1: {at: [1, 0], mp: 0, halt: blocked}, E2: {at: [0, 1], mp: 6, halt: done}}}
