name: A retreat passes a friend and stops beyond it
rules: [A1]
# E2 stands 2 steps back, so E1 goes 3. N1 goes 2.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . . . . ."
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [9, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [5, 0]}, E2: {kingdom: East, at: [3, 0]}, N1: {kingdom: North, at: [6, 0]}}
input: {missing: hold, results: [{draw: true, casualties: {E1: 10, N1: 10}}]}
expect: {state: {armies: {E1: {at: [2, 0]}, N1: {at: [8, 0]}}}}
---
name: A draw goes at most four hexes
rules: [A1]
# Friends stand 2 and 3 steps behind E1, which goes 4. They stand 2, 3 and 4 steps behind N1, which falls short at
# 1.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . . . . . . ."
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [11, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [5, 0]}
    E2: {kingdom: East, at: [3, 0]}
    E3: {kingdom: East, at: [2, 0]}
    N1: {kingdom: North, at: [6, 0]}
    N2: {kingdom: North, at: [8, 0]}
    N3: {kingdom: North, at: [9, 0]}
    N4: {kingdom: North, at: [10, 0]}
input: {missing: hold, results: [{draw: true, casualties: {E1: 10, N1: 10}}]}
expect: {state: {armies: {E1: {at: [1, 0]}, N1: {at: [7, 0]}}}}
---
name: A loser goes eight hexes if it must
rules: [A1]
# Friends stand 6 and 7 steps back.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . . . . . ."
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [10, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [9, 0]}
    E2: {kingdom: East, at: [3, 0]}
    E3: {kingdom: East, at: [2, 0]}
    N1: {kingdom: North, at: [10, 0]}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}]}
expect: {state: {armies: {E1: {at: [1, 0]}}}}
---
name: A loser falls short rather than go nine hexes
rules: [A1]
# Friends stand 6, 7 and 8 steps back, so E1 goes 5.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . . . . . ."
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [10, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [9, 0]}
    E2: {kingdom: East, at: [3, 0]}
    E3: {kingdom: East, at: [2, 0]}
    E4: {kingdom: East, at: [1, 0]}
    N1: {kingdom: North, at: [10, 0]}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}]}
expect: {state: {armies: {E1: {at: [4, 0]}}}}
---
name: Any enemy's hex stops a retreat, but its zone does not
rules: [A1]
# S1 stands 4 steps back and is no foe of E1's, which ends beside it after 3.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . . . . . ."
    structures:
      Venta: {type: villa, at: [0, 0]}
      Calleva: {type: villa, at: [1, 0]}
      Lindum: {type: villa, at: [10, 0]}
  kingdoms:
    East: {court: Venta, controls: [Venta]}
    North: {court: Lindum, controls: [Lindum]}
    South: {court: Calleva, controls: [Calleva]}
  armies: {E1: {kingdom: East, at: [9, 0]}, S1: {kingdom: South, at: [5, 0]}, N1: {kingdom: North, at: [10, 0]}}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}]}
expect: {state: {armies: {E1: {at: [6, 0]}}}}
---
name: A loser goes round its foe towards the Court, and clear of it
rules: [A1]
# [1, 2] is 6 from the start but 5 from N1. [1, 1] is 6 from N1, and the way round takes 3 + 5 = 8 steps.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 8]}, N1: {kingdom: North, at: [1, 7]}}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}]}
expect: {state: {armies: {E1: {at: [1, 1]}}}}
---
name: Armies that draw with their Courts behind each other change places
rules: [A1]
# Two hexes towards its Court would leave each beside its foe's old hex, so each goes 3, in 4 steps.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 8]}, N1: {kingdom: North, at: [1, 7]}}
input: {missing: hold, results: [{draw: true, casualties: {E1: 10, N1: 10}}]}
expect: {state: {armies: {E1: {at: [1, 5]}, N1: {at: [1, 10]}}}}
---
name: A retreat follows the land, even away from the Court
rules: [A1]
# The way home is 9 steps round the inlet. After 6 E1 is 4 from N1, and further hexes are nearer to it.
given:
  ruleset: excob3
  map:
    terrain: |
      . ~ .
      . ~ .
      . ~ .
      . ~ .
      . . .
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [2, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [2, 1]}, N1: {kingdom: North, at: [2, 0]}}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}]}
expect: {state: {armies: {E1: {at: [0, 3]}}}}
---
name: A Court over the sea draws a retreat by plain distance
rules: [A1]
# Of the hexes 2 steps away, only [1, 2] keeps dS + dC at 4, the distance to Venta.
given:
  ruleset: excob3
  map:
    terrain: |
      . . .
      ~ ~ ~
      . . .
      . . .
      . . .
      . . .
      . . .
    structures: {Venta: {type: villa, at: [1, 0]}, Lindum: {type: villa, at: [1, 6]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 4]}, N1: {kingdom: North, at: [2, 5]}}
input: {missing: hold, results: [{draw: true, casualties: {E1: 10, N1: 10}}]}
expect: {state: {armies: {E1: {at: [1, 2]}}}}
---
name: Of equal hexes, a retreat takes the nearest to the straight line
rules: [A1]
# [0, 2], [1, 2] and [2, 3] are all on a shortest way and 3 from N1. Their cross products are 8, 2 and 4.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . . .
      . . . . .
      . . . . .
      . . . . .
      . . . . .
      . . . . .
    structures: {Venta: {type: villa, at: [4, 0]}, Lindum: {type: villa, at: [4, 5]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 4]}, N1: {kingdom: North, at: [0, 5]}}
input: {missing: hold, results: [{draw: true, casualties: {E1: 10, N1: 10}}]}
expect: {state: {armies: {E1: {at: [1, 2]}}}}
---
name: Distance from the foe comes before the straight line
rules: [A1]
# [0, 2], [1, 2] and [2, 3] are all on a shortest way. They are 3, 2 and 2 from N1.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . . .
      . . . . .
      . . . . .
      . . . . .
      . . . . .
      . . . . .
    structures: {Venta: {type: villa, at: [4, 0]}, Lindum: {type: villa, at: [4, 5]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 4]}, N1: {kingdom: North, at: [1, 4]}}
input: {missing: hold, results: [{draw: true, casualties: {E1: 10, N1: 10}}]}
expect: {state: {armies: {E1: {at: [0, 2]}}}}
---
name: Of hexes that are equal in everything, a retreat takes the northern
rules: [A1]
# E2 fills the straight line. [4, 1] and [4, 3] are both 3 from N1, with cross products of 4.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
    structures: {Venta: {type: villa, at: [6, 2]}, Lindum: {type: villa, at: [0, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [2, 2]}, E2: {kingdom: East, at: [4, 2]}, N1: {kingdom: North, at: [1, 1]}}
input: {missing: hold, results: [{draw: true, casualties: {E1: 10, N1: 10}}]}
expect: {state: {armies: {E1: {at: [4, 1]}}}}
---
name: A hex that another army retreats from is no candidate
rules: [A1]
# E2 stood 2 steps behind E1 before any retreat, so E1 goes 3. E2 goes as far as it can.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . . . . . . .
      ~ ~ ~ . ~ ~ ~ ~ ~
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [8, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [5, 0]}
    E2: {kingdom: East, at: [3, 0]}
    N1: {kingdom: North, at: [6, 0]}
    N2: {kingdom: North, at: [3, 1]}
input:
  missing: hold
  results: [{draw: true, casualties: {E1: 10, N1: 10}}, {winner: N2, casualties: {N2: 10, E2: 20}}]
expect: {state: {armies: {E1: {at: [2, 0]}, E2: {at: [0, 0]}}}}
---
name: An opponent that was beaten is no foe
rules: [A1, B6]
# E1 goes 2 for its draw with S1. [1, 6] is beside N1's hex, which does not count.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms:
    East: {court: Venta, controls: [Venta]}
    North: {court: Lindum, controls: [Lindum]}
    South: {court: Calleva, controls: [Calleva]}
  armies: {E1: {kingdom: East, at: [1, 8]}, N1: {kingdom: North, at: [1, 7]}, S1: {kingdom: South, at: [1, 9]}}
input:
  missing: hold
  results: [{winner: E1, casualties: {E1: 10, N1: 20}}, {draw: true, casualties: {E1: 10, S1: 10}}]
  retreats: {N1: [0, 0]}
expect: {state: {armies: {E1: {at: [1, 6]}}}}
---
name: A loss and a draw make a full retreat
rules: [A1, B6, A7]
# E1 takes the worse outcome and goes 6. It pays 2 x 20 + 2 x 10.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms:
    East: {court: Venta, controls: [Venta]}
    North: {court: Lindum, controls: [Lindum]}
    South: {court: Calleva, controls: [Calleva]}
  armies: {E1: {kingdom: East, at: [1, 8]}, N1: {kingdom: North, at: [0, 9]}, S1: {kingdom: South, at: [2, 9]}}
input:
  missing: hold
  results: [{winner: N1, casualties: {N1: 10, E1: 20}}, {draw: true, casualties: {E1: 10, S1: 10}}]
expect: {state: {armies: {E1: {at: [1, 2], strength: 1540}, N1: {at: [0, 9]}}}}
---
name: An army that won its engagement in a drawn battle retreats, but pays single
rules: [A1, A7, B6]
# E1: 1600 - 10. N1 is hemmed in: 1600 - 2 x 20 - 5. E2 can only go east: 1600 - 2 x 30.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . . . . ."
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [9, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [4, 0]}, N1: {kingdom: North, at: [5, 0]}, E2: {kingdom: East, at: [6, 0]}}
input:
  missing: hold
  results: [{winner: E1, casualties: {E1: 10, N1: 20}}, {winner: N1, casualties: {N1: 5, E2: 30}}]
expect:
  state:
    armies: {E1: {at: [2, 0], strength: 1590}, N1: {at: [5, 0], strength: 1555}, E2: {at: [8, 0], strength: 1540}}
---
name: An army that drew its engagement in a lost battle goes the full way
rules: [A1, A2, A7, B6]
# North won one and lost none. E1 goes 6, and N1 may take its hex. N1 pays 2 x 10 + 5.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . . . . . . ."
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [11, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [7, 0]}, N1: {kingdom: North, at: [8, 0]}, E2: {kingdom: East, at: [9, 0]}}
input:
  missing: hold
  results: [{draw: true, casualties: {E1: 10, N1: 10}}, {winner: N1, casualties: {N1: 5, E2: 30}}]
  advances: {N1: [7, 0]}
expect: {state: {armies: {E1: {at: [1, 0], strength: 1580}, N1: {at: [7, 0], strength: 1575}}}}
---
name: Breaking contact comes before the shortest way
rules: [A1]
# E2 fills [1, 5]. [1, 6] has dS + dC = 8 but is next to N1. [0, 6] and [2, 6] have 3 + 6, and west breaks the tie.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 8]}, E2: {kingdom: East, at: [1, 5]}, N1: {kingdom: North, at: [1, 7]}}
input: {missing: hold, results: [{draw: true, casualties: {E1: 10, N1: 10}}]}
expect: {state: {armies: {E1: {at: [0, 6]}}}}
---
name: A loser may flee sideways, as far from its foe as from its start
rules: [A1]
# Every hex leads away from the Court, but none is nearer to N1 than to [0, 0]. So E1 goes the full 6.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . . . . . .
      . ~ ~ ~ ~ ~ ~ ~
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [0, 1]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [0, 1]}}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}]}
expect: {state: {armies: {E1: {at: [6, 0]}}}}
---
name: A retreat flees past neither of two foes
rules: [A1, B6]
# The only hex 2 steps away is [1, 2]. It is 2 from the Court against the start's 1, and 1 from N1 against 2 from the
# start. Of the hexes 1 step away, the Court has 1 + 0 and [1, 1] has 1 + 1.
given:
  ruleset: excob3
  map:
    terrain: |
      . .
      . .
      . .
    structures: {Venta: {type: villa, at: [1, 0]}, Lindum: {type: villa, at: [0, 2]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 1]}, N1: {kingdom: North, at: [0, 2]}, N2: {kingdom: North, at: [0, 0]}}
input:
  missing: hold
  results: [{winner: N1, casualties: {N1: 20, E1: 5}}, {winner: E1, casualties: {E1: 5, N2: 20}}]
expect: {state: {armies: {E1: {at: [1, 0]}}}}
---
name: An army that it beat is still a foe if the battle is drawn
rules: [A1, B6]
# [0, 0] and the Court are both 2 steps away, but the Court is next to N2.
given:
  ruleset: excob3
  map:
    terrain: |
      . .
      . .
      . .
    structures: {Venta: {type: villa, at: [1, 0]}, Lindum: {type: villa, at: [1, 2]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 2]}, N1: {kingdom: North, at: [1, 2]}, N2: {kingdom: North, at: [1, 1]}}
input:
  missing: hold
  results: [{winner: N1, casualties: {N1: 20, E1: 5}}, {winner: E1, casualties: {E1: 5, N2: 20}}]
expect: {state: {armies: {E1: {at: [0, 0]}}}}
---
name: Passing the foe is no flight if the Court is no further
rules: [A1]
# [0, 0] is nearer to N1 than to the start, but 1 step from the Court, as the start is. It is the full 2 steps away, and
# the Court only 1.
given:
  ruleset: excob3
  map:
    terrain: |
      . .
      . .
    structures: {Venta: {type: villa, at: [1, 0]}, Lindum: {type: villa, at: [0, 1]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 1]}, N1: {kingdom: North, at: [0, 1]}}
input: {missing: hold, results: [{draw: true, casualties: {E1: 10, N1: 20}}]}
expect: {state: {armies: {E1: {at: [0, 0]}}}}
---
name: Fleeing past the foe is judged by distance from the start, not by steps
rules: [A1]
# [1, 2] is 2 from N1 and 3 from the start, so it is past the foe. [0, 3] is 3 from both, though 4 steps away, so it is
# not. [1, 1] is next to N1.
given:
  ruleset: excob3
  map:
    terrain: |
      . .
      . .
      ~ .
      . ~
    structures: {Venta: {type: villa, at: [0, 1]}, Lindum: {type: villa, at: [1, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [1, 0]}}
input: {missing: hold, results: [{draw: true, casualties: {E1: 10, N1: 20}}]}
expect: {state: {armies: {E1: {at: [0, 3]}}}}
---
name: Between retreats that are level in all else, north comes before west
rules: [A1]
# N1 bars the way. [2, 0] and [1, 1] are both 1 step from the start, 2 from the Court, next to N1, and equally far off
# the line.
given:
  ruleset: excob3
  map:
    terrain: |
      . . .
      ~ . .
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [1, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [2, 1]}, N1: {kingdom: North, at: [1, 0]}}
input: {missing: hold, results: [{draw: true, casualties: {E1: 10, N1: 20}}]}
expect: {state: {armies: {E1: {at: [2, 0]}}}}
---
name: The way to the Court is counted over land
rules: [A1]
# N1 bars the way. [0, 2] is 2 from the Court across the sea, but 3 steps, as [1, 2] is. Both are 1 step from the start
# and 2 from N1, and [1, 2] is nearer the line: 1 against 2.
given:
  ruleset: excob3
  map:
    terrain: |
      . .
      ~ .
      . .
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [1, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 1]}, N1: {kingdom: North, at: [1, 0]}}
input: {missing: hold, results: [{draw: true, casualties: {E1: 10, N1: 20}}]}
expect: {state: {armies: {E1: {at: [1, 2]}}}}
---
name: A Court across the sea is measured by distance
rules: [A1]
# [4, 0] is the only hex 2 steps away. It is 3 from the Court against the start's 2, and 1 from N1 against 2 from the
# start. So E1 goes 1 step.
given:
  ruleset: excob3
  map:
    terrain: |
      . . ~ . .
      . . ~ . .
    structures: {Venta: {type: villa, at: [1, 1]}, Lindum: {type: villa, at: [3, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [3, 1]}, N1: {kingdom: North, at: [3, 0]}}
input: {missing: hold, results: [{draw: true, casualties: {E1: 10, N1: 20}}]}
expect: {state: {armies: {E1: {at: [4, 1]}}}}
---
name: A Court on impassable terrain is measured by distance
rules: [A1, G2]
# 2 steps west make 2 + 1 to the peak.
given:
  ruleset: excob3
  map:
    terrain: "^ . . . . . ."
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [6, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [3, 0]}, N1: {kingdom: North, at: [4, 0]}}
input: {missing: hold, results: [{draw: true, casualties: {E1: 10, N1: 10}}]}
expect: {state: {armies: {E1: {at: [1, 0]}}}}
