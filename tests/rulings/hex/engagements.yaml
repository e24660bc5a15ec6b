name: Enemies two hexes apart with nothing between them do not fight
rules: [B1]
# Only adjacency or a shared structure makes an engagement.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [0, 2]}}
input: {missing: hold}
phase: movement
expect: {engagements: {}}
---
name: An army two hexes from the structure does not fight, whatever its zone
rules: [B1, G5]
# E1 is 1 from the fortress and N1 is 2.
given:
  ruleset: excob3
  map:
    terrain: ". . . . ~ . ."
    structures:
      Keep: {type: fortress, at: [1, 0]}
      Venta: {type: villa, at: [5, 0]}
      Lindum: {type: villa, at: [6, 0]}
  kingdoms: {East: {court: Venta, controls: [Keep, Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [3, 0]}}
input: {missing: hold}
phase: movement
expect: {engagements: {}}
---
name: Enemies on either side of a hillfort fight
rules: [B1, G7]
# Its sanctuary is its own hex, where neither stands. 1600 - 60 each.
given:
  ruleset: {extends: excob3, options: {shared_structure: any}}
  map:
    terrain: ". . . ~ . ."
    structures:
      Dun: {type: hillfort, at: [1, 0]}
      Venta: {type: villa, at: [4, 0]}
      Lindum: {type: villa, at: [5, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [2, 0]}}
input: {missing: hold}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1540, N1: 1540}}}}
---
name: With shared_structure controllable, a hillfort brings no fight
rules: [B1]
# Nobody can control it.
given:
  ruleset: {extends: excob3, options: {shared_structure: controllable}}
  map:
    terrain: ". . . ~ . ."
    structures:
      Dun: {type: hillfort, at: [1, 0]}
      Venta: {type: villa, at: [4, 0]}
      Lindum: {type: villa, at: [5, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [2, 0]}}
input: {missing: hold}
phase: movement
expect: {engagements: {}}
---
name: A pair that is adjacent and shares two structures fights once
rules: [B1, B3]
# 1600 - 60 each.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . ~ .
      . . . ~ .
      . . . ~ .
    structures:
      Barn: {type: villa, at: [0, 1]}
      Mill: {type: villa, at: [2, 1]}
      Venta: {type: villa, at: [4, 0]}
      Lindum: {type: villa, at: [4, 1]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 0]}, N1: {kingdom: North, at: [1, 1]}}
input: {missing: hold}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1540, N1: 1540}}}}
---
name: One army in a sanctuary is enough to stop a fight over a structure
rules: [B1, G7]
# Both are 1 from the village, and N1 is 1 from the monastery.
given:
  ruleset: excob3
  map:
    terrain: ". . . . ~ . ."
    structures:
      Hamlet: {type: village, at: [1, 0]}
      Abbey: {type: monastery, at: [3, 0]}
      Venta: {type: villa, at: [5, 0]}
      Lindum: {type: villa, at: [6, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [2, 0]}}
input: {missing: hold}
phase: movement
expect: {engagements: {}}
---
name: Three kingdoms in a triangle fight three battles
rules: [B1, B2, B3, B6]
# Each fights twice: 1600 - 120. Each kingdom wins one battle and loses another.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms:
    East: {court: Venta, controls: [Venta]}
    North: {court: Lindum, controls: [Lindum]}
    South: {court: Calleva, controls: [Calleva]}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [0, 1]}, S1: {kingdom: South, at: [1, 0]}}
input:
  missing: hold
  results:
    - {winner: E1, casualties: {E1: 10, N1: 20}}
    - {winner: N1, casualties: {N1: 10, S1: 20}}
    - {winner: S1, casualties: {S1: 10, E1: 20}}
phase: battles
expect:
  engagements:
    E1 v N1: {force: {E1: 1480, N1: 1480}}
    E1 v S1: {force: {E1: 1480, S1: 1480}}
    N1 v S1: {force: {N1: 1480, S1: 1480}}
  battles: [{armies: [E1, N1], winner: East}, {armies: [E1, S1], winner: South}, {armies: [N1, S1], winner: North}]
---
name: Friends side by side do not join their battles
rules: [B2, B6]
# E1 and E2 touch, but share no opponent.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    N1: {kingdom: North, at: [0, 0]}
    E1: {kingdom: East, at: [0, 1]}
    E2: {kingdom: East, at: [0, 2]}
    N2: {kingdom: North, at: [0, 3]}
input:
  missing: hold
  results: [{winner: E1, casualties: {E1: 10, N1: 20}}, {winner: N2, casualties: {N2: 10, E2: 20}}]
phase: battles
expect: {battles: [{armies: [E1, N1], winner: East}, {armies: [E2, N2], winner: North}]}
---
name: A third kingdom's army does not join two battles
rules: [B2]
# The chain is N1, E1, S1, E2, N2. Only the two engagements with S1 share an army within one pair of kingdoms.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms:
    East: {court: Venta, controls: [Venta]}
    North: {court: Lindum, controls: [Lindum]}
    South: {court: Calleva, controls: [Calleva]}
  armies:
    N1: {kingdom: North, at: [0, 0]}
    E1: {kingdom: East, at: [0, 1]}
    S1: {kingdom: South, at: [0, 2]}
    E2: {kingdom: East, at: [0, 3]}
    N2: {kingdom: North, at: [0, 4]}
input:
  missing: hold
  results:
    - {winner: E1, casualties: {E1: 10, N1: 20}}
    - {winner: N2, casualties: {N2: 10, E2: 20}}
    - {draw: true, casualties: {E1: 10, S1: 10}}
    - {winner: S1, casualties: {S1: 10, E2: 20}}
phase: battles
expect:
  battles:
    - {armies: [E1, E2, S1], winner: South}
    - {armies: [E1, N1], winner: East}
    - {armies: [E2, N2], winner: North}
---
name: A battle of draws alone is a draw
rules: [B6]
# Nobody won an engagement, however uneven the casualties.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {N1: {kingdom: North, at: [0, 0]}, E1: {kingdom: East, at: [0, 1]}, N2: {kingdom: North, at: [0, 2]}}
input:
  missing: hold
  results: [{draw: true, casualties: {E1: 0, N1: 90}}, {draw: true, casualties: {E1: 0, N2: 90}}]
phase: battles
expect: {battles: [{armies: [E1, N1, N2], winner: draw}]}
---
name: The winner may be the more hurt
rules: [B5, A7]
# E1: 1600 - 100. N1: 1600 - 2 x 0.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 2]}, N1: {kingdom: North, at: [1, 3]}}
input: {missing: hold, results: [{winner: E1, casualties: {E1: 100, N1: 0}}]}
expect: {state: {armies: {E1: {at: [1, 2], strength: 1500}, N1: {at: [1, 9], strength: 1600}}}}
---
name: A decisive win costs and moves no more than another
rules: [B5, A1, A7]
# 35 - 10 = 25 is decisive. N1 still goes 6 hexes and pays 2 x 35.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 2]}, N1: {kingdom: North, at: [1, 3]}}
input: {missing: hold, results: [{winner: E1, casualties: {E1: 10, N1: 35}}]}
expect: {state: {armies: {E1: {strength: 1590}, N1: {at: [1, 9], strength: 1530}}}}
---
name: Negative casualties are refused
rules: [B5]
# They run from 0 to 100.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [0, 1]}}
input: {missing: hold, results: [{winner: E1, casualties: {E1: -1, N1: 20}}]}
expect: {error: "-1"}
---
name: A result for an army in a sanctuary is refused
rules: [B1, B5, G7]
# N1 is in the hillfort, so there is no engagement.
given:
  ruleset: excob3
  map:
    terrain: ". . ~ . ."
    structures:
      Dun: {type: hillfort, at: [1, 0]}
      Venta: {type: villa, at: [3, 0]}
      Lindum: {type: villa, at: [4, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [1, 0]}}
input: {missing: hold, results: [{winner: E1, casualties: {E1: 10, N1: 20}}]}
expect: {error: N1}
---
name: A failed step does not count towards hosting
rules: [B4, M4, M8]
# E1 paid 2 for a step that N1 blocked, and so spent 0 like N1. Its farmland is higher in the table than hills.
given:
  ruleset: excob3
  map:
    terrain: ". h ~ . ."
    structures: {Venta: {type: villa, at: [3, 0]}, Lindum: {type: villa, at: [4, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [1, 0]}}
input: {missing: hold, orders: {E1: 4}}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1540, N1: 1540}, host: E1, battlefield: North European Agricultural}}}
---
name: Waiting before a march gives up hosting
rules: [B4, M8]
# E1 spent 1 + 1 + 2 = 4 and N1 3.
given:
  ruleset: excob3
  map:
    terrain: ". . m . ~ . ."
    structures: {Venta: {type: villa, at: [5, 0]}, Lindum: {type: villa, at: [6, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [3, 0]}}
input: {orders: {E1: 0 0 4, N1: 10}}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1540, N1: 1540}, host: N1, battlefield: North European Hilly}}}
---
name: Hosts follow the table's order, not its costs
rules: [B4, G2]
# All spent 0. Farmland is above grassland, wooded hills above marsh, and mountain above evergreen mountain.
given:
  ruleset: excob3
  map:
    terrain: "g . ~ s H ~ E M ~ . ."
    structures: {Venta: {type: villa, at: [9, 0]}, Lindum: {type: villa, at: [10, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [0, 0]}
    N1: {kingdom: North, at: [1, 0]}
    E2: {kingdom: East, at: [3, 0]}
    N2: {kingdom: North, at: [4, 0]}
    E3: {kingdom: East, at: [6, 0]}
    N3: {kingdom: North, at: [7, 0]}
input: {missing: hold}
phase: movement
expect:
  engagements:
    E1 v N1: {force: {E1: 1540, N1: 1540}, host: N1, battlefield: North European Agricultural}
    E2 v N2: {force: {E2: 1540, N2: 1540}, host: N2, battlefield: North European Wooded}
    E3 v N3: {force: {E3: 1540, N3: 1540}, host: N3, battlefield: North European Mountains}
---
name: Moor, hills and forest host in that order
rules: [B4, G2]
# All spent 0. Moor is above woods, hills above forest, and forest above wooded hills.
given:
  ruleset: excob3
  map:
    terrain: "w m ~ f h ~ H f ~ . ."
    structures: {Venta: {type: villa, at: [9, 0]}, Lindum: {type: villa, at: [10, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [0, 0]}
    N1: {kingdom: North, at: [1, 0]}
    E2: {kingdom: East, at: [3, 0]}
    N2: {kingdom: North, at: [4, 0]}
    E3: {kingdom: East, at: [6, 0]}
    N3: {kingdom: North, at: [7, 0]}
input: {missing: hold}
phase: movement
expect:
  engagements:
    E1 v N1: {force: {E1: 1540, N1: 1540}, host: N1, battlefield: North European Hilly}
    E2 v N2: {force: {E2: 1540, N2: 1540}, host: N2, battlefield: North European Hilly}
    E3 v N3: {force: {E3: 1540, N3: 1540}, host: N3, battlefield: North European Wooded}
