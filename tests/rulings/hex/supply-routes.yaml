name: A Court in an enemy zone is all of the lines, and still costs 1
rules: [L2, G3]
# N1 covers the Court. E1 pays 1.5 for [2, 0] and 1 for the Court.
given:
  ruleset: excob3
  map:
    terrain: ". . . . ~ ."
    roads: [[[1, 0], [2, 0], [3, 0]]]
    structures:
      Venta: {type: villa, at: [1, 0]}
      Barn: {type: villa, at: [3, 0]}
      Lindum: {type: villa, at: [5, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Barn]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {N1: {kingdom: North, at: [0, 0]}, E1: {kingdom: East, at: [3, 0]}}
input: {missing: hold, orders: {E1: 10 8}}
phase: movement
expect: {moves: {E1: {at: [1, 0], mp: 2.5, halt: zoc}}}
---
name: A Court beside the road starts no line
rules: [L2, G3]
# The road joins two of East's villas, but not the Court: 2 x 1.5.
given:
  ruleset: excob3
  map:
    terrain: ". . . . ~ ."
    roads: [[[1, 0], [2, 0], [3, 0]]]
    structures:
      Venta: {type: villa, at: [0, 0]}
      Mill: {type: villa, at: [1, 0]}
      Barn: {type: villa, at: [3, 0]}
      Lindum: {type: villa, at: [5, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Mill, Barn]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 0]}}
input: {orders: {E1: 2 4}}
phase: movement
expect: {moves: {E1: {at: [3, 0], mp: 3, halt: done}}}
---
name: A structure beside the road ends no line
rules: [L3, G3]
# Barn is no road hex, so the road is a dead end: 2 x 1.5.
given:
  ruleset: excob3
  map:
    terrain: ". . . . ~ ."
    roads: [[[0, 0], [1, 0], [2, 0]]]
    structures:
      Venta: {type: villa, at: [0, 0]}
      Barn: {type: villa, at: [3, 0]}
      Lindum: {type: villa, at: [5, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Barn]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 4 2}}
phase: movement
expect: {moves: {E1: {at: [2, 0], mp: 3, halt: done}}}
---
name: Lines run through one structure to the next, and both ways from the Court
rules: [L3]
# From Barn through the Court and Mill to Farm: 5 x 1.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . ~ ."
    roads: [[[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0]]]
    structures:
      Venta: {type: villa, at: [2, 0]}
      Barn: {type: villa, at: [0, 0]}
      Mill: {type: villa, at: [3, 0]}
      Farm: {type: villa, at: [5, 0]}
      Lindum: {type: villa, at: [7, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Barn, Mill, Farm]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 4 2 4 2 4}}
phase: movement
expect: {moves: {E1: {at: [5, 0], mp: 5, halt: done}}}
---
name: Roads that only touch are joined
rules: [L3]
# [1, 0] and [2, 0] are adjacent road hexes, although of different roads: 3 x 1.
given:
  ruleset: excob3
  map:
    terrain: ". . . . ~ ."
    roads: [[[0, 0], [1, 0]], [[2, 0], [3, 0]]]
    structures:
      Venta: {type: villa, at: [0, 0]}
      Barn: {type: villa, at: [3, 0]}
      Lindum: {type: villa, at: [5, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Barn]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 4 2 4}}
phase: movement
expect: {moves: {E1: {at: [3, 0], mp: 3, halt: done}}}
---
name: A loop that hangs from one hex of the line is a dead end
rules: [L3]
# A path into the triangle beyond Barn would have to come back through Barn: 1 + 1.5 + 1.5.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . ~ .
      . . . ~ .
    roads: [[[0, 0], [1, 0], [2, 0], [2, 1], [1, 0]]]
    structures:
      Venta: {type: villa, at: [0, 0]}
      Barn: {type: villa, at: [1, 0]}
      Lindum: {type: villa, at: [4, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Barn]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 4 2 6}}
phase: movement
expect: {moves: {E1: {at: [2, 1], mp: 4, halt: done}}}
---
name: A loop through the Court with no other structure is a dead end
rules: [L3]
# No path ends anywhere: 1.5 + 1.5, and then 1 for the Court.
given:
  ruleset: excob3
  map:
    terrain: |
      . . ~ .
      . . ~ .
    roads: [[[0, 0], [1, 0], [0, 1], [0, 0]]]
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [3, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 4 8 12}}
phase: movement
expect: {moves: {E1: {at: [0, 0], mp: 4, halt: done}}}
---
name: A road hex that touches two hexes of the line is a way round
rules: [L3]
# Venta, [1, 0], [0, 1], Barn repeats no hex: 1 + 1.
given:
  ruleset: excob3
  map:
    terrain: |
      . . ~ .
      . . ~ .
      . . ~ .
    roads: [[[0, 0], [0, 1], [0, 2]], [[1, 0]]]
    structures:
      Venta: {type: villa, at: [0, 0]}
      Barn: {type: villa, at: [0, 2]}
      Lindum: {type: villa, at: [3, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Barn]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 4 8}}
phase: movement
expect: {moves: {E1: {at: [0, 1], mp: 2, halt: done}}}
---
name: Cutting one arm of a ring leaves the other, and a dead end
rules: [L1, L3]
# North's tower closes [2, 2]. E1 pays 2 x 1 on the west arm, and E2 pays 1.5 on what is left of the east one.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . ~ .
      . . . ~ .
      . . . ~ .
    roads: [[[1, 0], [2, 1], [2, 2], [1, 2], [0, 2], [0, 1], [1, 0]]]
    structures:
      Venta: {type: villa, at: [1, 0]}
      Barn: {type: villa, at: [1, 2]}
      Beacon: {type: tower, at: [2, 2]}
      Lindum: {type: villa, at: [4, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Barn]}, North: {court: Lindum, controls: [Beacon, Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 0]}, E2: {kingdom: East, at: [2, 0]}}
input: {orders: {E1: 8 6, E2: 6}}
phase: movement
expect: {moves: {E1: {at: [0, 2], mp: 2, halt: done}, E2: {at: [2, 1], mp: 1.5, halt: done}}}
---
name: A structure in an enemy zone ends no line
rules: [L1, L3]
# N1 covers Barn, so the line stops at Mill: 1 + 1.5.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . ~ ."
    roads: [[[0, 0], [1, 0], [2, 0], [3, 0]]]
    structures:
      Venta: {type: villa, at: [0, 0]}
      Mill: {type: villa, at: [1, 0]}
      Barn: {type: villa, at: [3, 0]}
      Lindum: {type: villa, at: [6, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Mill, Barn]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [4, 0]}}
input: {missing: hold, orders: {E1: 4 2}}
phase: movement
expect: {moves: {E1: {at: [2, 0], mp: 2.5, halt: done}}}
---
name: A friendly army does not reopen a road in an enemy zone
rules: [L1, G6]
# E2 stands on Barn, 1 from North's fort. No line reaches it: 1.5.
given:
  ruleset: excob3
  map:
    terrain: ". . . . ~ ."
    roads: [[[0, 0], [1, 0], [2, 0]]]
    structures:
      Venta: {type: villa, at: [0, 0]}
      Barn: {type: villa, at: [2, 0]}
      Camp: {type: fort, at: [3, 0]}
      Lindum: {type: villa, at: [5, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Barn]}, North: {court: Lindum, controls: [Camp, Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [2, 0]}}
input: {missing: hold, orders: {E1: 4}}
phase: movement
expect: {moves: {E1: {at: [1, 0], mp: 1.5, halt: done}}}
---
name: An enemy in a sanctuary cuts no line, even on the road
rules: [L1, G7]
# The line runs under N1 to Barn: 2 x 1.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . ~ ."
    roads: [[[0, 0], [1, 0], [2, 0], [3, 0], [4, 0]]]
    structures:
      Venta: {type: villa, at: [0, 0]}
      Dun: {type: hillfort, at: [3, 0]}
      Barn: {type: villa, at: [4, 0]}
      Lindum: {type: villa, at: [6, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Barn]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [3, 0]}}
input: {missing: hold, orders: {E1: 4 2}}
phase: movement
expect: {moves: {E1: {at: [2, 0], mp: 2, halt: done}}}
---
name: One kingdom's line is an ordinary road to another
rules: [G3, L1]
# N1 leaves the hillfort for East's line and pays 1.5.
given:
  ruleset: excob3
  map:
    terrain: |
      . . ~ .
      . . ~ .
      . . ~ .
    roads: [[[0, 0], [0, 1], [0, 2]]]
    structures:
      Venta: {type: villa, at: [0, 0]}
      Barn: {type: villa, at: [0, 2]}
      Dun: {type: hillfort, at: [1, 1]}
      Lindum: {type: villa, at: [3, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Barn]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {N1: {kingdom: North, at: [1, 1]}}
input: {orders: {N1: 10}}
phase: movement
expect: {moves: {N1: {at: [0, 1], mp: 1.5, halt: done}}}
---
name: With neutral_blocks hex, a free town beside the road cuts nothing
rules: [L1]
# Only the town's own hex is closed: 2 x 1.
given:
  ruleset: {extends: excob3, options: {neutral_blocks: hex}}
  map:
    terrain: |
      . . ~ .
      . . ~ .
      . . ~ .
    roads: [[[0, 0], [0, 1], [0, 2]]]
    structures:
      Venta: {type: villa, at: [0, 0]}
      Barn: {type: villa, at: [0, 2]}
      Burgh: {type: town, at: [1, 1]}
      Lindum: {type: villa, at: [3, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Barn]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 6 6}}
phase: movement
expect: {moves: {E1: {at: [0, 2], mp: 2, halt: done}}}
---
name: With neutral_blocks zone, a free village or a monastery beside the road cuts nothing
rules: [L1, G5, G7]
# The village's radius is 0, and nobody can control the monastery: 2 x 1.
given:
  ruleset: {extends: excob3, options: {neutral_blocks: zone}}
  map:
    terrain: |
      . . ~ .
      . . ~ .
      . . ~ .
    roads: [[[0, 0], [0, 1], [0, 2]]]
    structures:
      Venta: {type: villa, at: [0, 0]}
      Barn: {type: villa, at: [0, 2]}
      Hamlet: {type: village, at: [1, 0]}
      Abbey: {type: monastery, at: [1, 1]}
      Lindum: {type: villa, at: [3, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Barn]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 6 6}}
phase: movement
expect: {moves: {E1: {at: [0, 2], mp: 2, halt: done}}}
---
name: With neutral_blocks none, an enemy villa still cuts the line
rules: [L1]
# Its own hex is an enemy zone: 1.5.
given:
  ruleset: {extends: excob3, options: {neutral_blocks: none}}
  map:
    terrain: ". . . ."
    roads: [[[0, 0], [1, 0], [2, 0], [3, 0]]]
    structures:
      Venta: {type: villa, at: [0, 0]}
      Lindum: {type: villa, at: [2, 0]}
      Barn: {type: villa, at: [3, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Barn]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 4}}
phase: movement
expect: {moves: {E1: {at: [1, 0], mp: 1.5, halt: done}}}
---
name: Both arms of a ring are on the lines
rules: [L3]
# Barn is across the ring from the Court. E1 goes down the west arm and E2 up the east one: 2 x 1 each.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . ~ .
      . . . ~ .
      . . . ~ .
    roads: [[[1, 0], [2, 1], [2, 2], [1, 2], [0, 2], [0, 1], [1, 0]]]
    structures:
      Venta: {type: villa, at: [1, 0]}
      Barn: {type: villa, at: [1, 2]}
      Lindum: {type: villa, at: [4, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Barn]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 0]}, E2: {kingdom: East, at: [1, 2]}}
input: {orders: {E1: 8 6, E2: 2 12}}
phase: movement
expect: {moves: {E1: {at: [0, 2], mp: 2, halt: done}, E2: {at: [2, 1], mp: 2, halt: done}}}
---
name: The last step of a way to the lines is priced as on them
rules: [B3, G3, L2]
# 3 + 3 + 3 for the woods and 1 for the Court's road make just 10. So 1600 - 60.
given:
  ruleset: excob3
  season: winter
  map:
    terrain: ". w w w . . ."
    roads: [[[0, 0]]]
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [6, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [4, 0]}, N1: {kingdom: North, at: [5, 0]}}
input: {missing: hold}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1540}}}}
