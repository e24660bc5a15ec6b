name: Each mine adds 1 MP, to its owner alone
rules: [M1, G5]
# E1 has 12 + 2: 10 waits + 2 x 2. N1 has 12, so its second step is too dear.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . . . ~ .
      . . . . . ~ .
      . . . . . ~ .
    structures:
      Pit: {type: mine, at: [2, 0]}
      Shaft: {type: mine, at: [2, 2]}
      Venta: {type: villa, at: [6, 0]}
      Lindum: {type: villa, at: [6, 1]}
  kingdoms: {East: {court: Venta, controls: [Pit, Shaft, Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [4, 0]}}
input: {orders: {E1: 0 0 0 0 0 0 0 0 0 0 6 6, N1: 0 0 0 0 0 0 0 0 0 0 6 6}}
phase: movement
expect: {moves: {E1: {at: [0, 2], mp: 14, halt: done}, N1: {at: [4, 1], mp: 12, halt: out-of-mp}}}
---
name: A mine pays from the round after it is claimed
rules: [M1, A3]
# Round 1: 2 + 8 = 10, and the woods would make 13. Round 2: 3 + 10 = 13.
given:
  ruleset: excob3
  map:
    terrain: ". . M w E ~ . ."
    structures: {Pit: {type: mine, at: [1, 0]}, Venta: {type: villa, at: [6, 0]}, Lindum: {type: villa, at: [7, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
steps:
  - input: {orders: {E1: 4 2 4}, dice: {season: 10}}
    expect:
      moves: {E1: {at: [2, 0], mp: 10, halt: out-of-mp}}
      state: {kingdoms: {East: {controls: [Pit, Venta]}}}
  - input: {orders: {E1: 4 2}}
    phase: movement
    expect: {moves: {E1: {at: [4, 0], mp: 13, halt: done}}}
---
name: Half an MP too many is too many
rules: [M2, M3, G3]
# E1: 8 + 3 = 11, and the road would make 12.5.
given:
  ruleset: excob3
  map:
    terrain: ". M w . ~ . ."
    roads: [[[3, 0]]]
    structures: {Venta: {type: villa, at: [5, 0]}, Lindum: {type: villa, at: [6, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 4 2 4}}
phase: movement
expect: {moves: {E1: {at: [2, 0], mp: 11, halt: out-of-mp}}}
---
name: Halves add up to the whole budget
rules: [M2, G3]
# 8 x 1.5 = 12.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . . . . ~ . ."
    roads: [[[1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0], [7, 0], [8, 0]]]
    structures: {Venta: {type: villa, at: [10, 0]}, Lindum: {type: villa, at: [11, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 4 2 4 2 4 2 4 2}}
phase: movement
expect: {moves: {E1: {at: [8, 0], mp: 12, halt: done}}}
---
name: An impassable step is named before an empty budget
rules: [M3]
# 10 + 2 = 12, and the next step is a peak.
given:
  ruleset: excob3
  map:
    terrain: ". E . ^ ~ . ."
    structures: {Venta: {type: villa, at: [5, 0]}, Lindum: {type: villa, at: [6, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 4 2 4}}
phase: movement
expect: {moves: {E1: {at: [2, 0], mp: 12, halt: impassable}}}
---
name: A wait must be paid for like any order
rules: [M2, M3, M8]
# Both reach their hex at 10. Two waits make 12, and E2's third would make 13.
given:
  ruleset: excob3
  map:
    terrain: |
      . . ~ .
      E E ~ .
    structures: {Venta: {type: villa, at: [3, 0]}, Lindum: {type: villa, at: [3, 1]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [1, 0]}}
input: {orders: {E1: 6 0 0, E2: 6 0 0 0}}
phase: movement
expect: {moves: {E1: {at: [0, 1], mp: 10, halt: done}, E2: {at: [1, 1], mp: 10, halt: out-of-mp}}}
---
name: A flooded evergreen mountain takes all of a spring round
rules: [G2, G4, M1]
# 10 + 2 = 12.
given:
  ruleset: excob3
  map:
    terrain: ". E . ~ . ."
    rivers: [[[1, 0]]]
    structures: {Venta: {type: villa, at: [4, 0]}, Lindum: {type: villa, at: [5, 0]}}
  season: spring
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 4 2}}
phase: movement
expect: {moves: {E1: {at: [1, 0], mp: 12, halt: out-of-mp}}}
---
name: A structure with no road costs its terrain
rules: [G3, G4]
# The Court is on the lines, but is no road hex. Mountain 8, and nothing for the river.
given:
  ruleset: excob3
  map:
    terrain: ". M ~ ."
    roads: [[[0, 0]]]
    rivers: [[[1, 0]]]
    structures: {Venta: {type: villa, at: [1, 0]}, Lindum: {type: villa, at: [3, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 4}}
phase: movement
expect: {moves: {E1: {at: [1, 0], mp: 8, halt: done}}}
---
name: Leaving a road costs the terrain, and joining one costs the road
rules: [G3]
# Forest 4, then 1.5 for the road over the mountain.
given:
  ruleset: excob3
  map:
    terrain: ". f M ~ . ."
    roads: [[[0, 0]], [[2, 0]]]
    structures: {Venta: {type: villa, at: [4, 0]}, Lindum: {type: villa, at: [5, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 4 2}}
phase: movement
expect: {moves: {E1: {at: [2, 0], mp: 5.5, halt: done}}}
---
name: Half an MP decides who reaches a hex first
rules: [M2, M4, G3]
# E1 is due into [2, 0] at 1.5 + 2 = 3.5 and N1 at 1 + 1 + 2 = 4.
given:
  ruleset: excob3
  map:
    terrain: ". . . . ~ . ."
    roads: [[[1, 0]]]
    structures: {Venta: {type: villa, at: [5, 0]}, Lindum: {type: villa, at: [6, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [3, 0]}}
input: {orders: {E1: 4 2, N1: 0 0 10}}
phase: movement
expect: {moves: {E1: {at: [2, 0], mp: 3.5, halt: zoc}, N1: {at: [3, 0], mp: 0, halt: blocked}}}
