name: Equally hurt armies that want one hex go by name
rules: [A1]
# [1, 1] is 2 steps from both, and both suffered 10. E2 goes a third.
given:
  ruleset: excob3
  map:
    terrain: |
      ~ . ~
      ~ . ~
      ~ . ~
      . . .
      . . .
      . . .
    structures: {Venta: {type: villa, at: [1, 0]}, Lindum: {type: villa, at: [1, 5]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E2: {kingdom: East, at: [0, 3]}, E1: {kingdom: East, at: [2, 3]}, N1: {kingdom: North, at: [1, 3]}}
input:
  missing: hold
  results: [{draw: true, casualties: {E1: 10, N1: 10}}, {draw: true, casualties: {E2: 10, N1: 10}}]
expect: {state: {armies: {E1: {at: [1, 1]}, E2: {at: [1, 0]}}}}
---
name: Casualties are summed over the round for a contested retreat
rules: [A1]
# Both want [1, 1]. E1 suffered 10 + 10 and E2 15.
given:
  ruleset: excob3
  map:
    terrain: |
      ~ . ~
      ~ . ~
      ~ . ~
      . . .
      . . .
      . . .
    structures: {Venta: {type: villa, at: [1, 0]}, Lindum: {type: villa, at: [1, 5]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [0, 3]}
    E2: {kingdom: East, at: [2, 3]}
    N1: {kingdom: North, at: [1, 3]}
    N2: {kingdom: North, at: [0, 4]}
input:
  missing: hold
  results:
    - {draw: true, casualties: {E1: 10, N1: 10}}
    - {draw: true, casualties: {E1: 10, N2: 10}}
    - {draw: true, casualties: {E2: 15, N1: 10}}
expect: {state: {armies: {E1: {at: [1, 0]}, E2: {at: [1, 1]}}}}
---
name: A named retreat is placed before the others
rules: [A1]
# E1 is the less hurt and would have had [1, 1].
given:
  ruleset: excob3
  map:
    terrain: |
      ~ . ~
      ~ . ~
      ~ . ~
      . . .
      . . .
      . . .
    structures: {Venta: {type: villa, at: [1, 0]}, Lindum: {type: villa, at: [1, 5]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 3]}, E2: {kingdom: East, at: [2, 3]}, N1: {kingdom: North, at: [1, 3]}}
input:
  missing: hold
  results: [{draw: true, casualties: {E1: 10, N1: 10}}, {draw: true, casualties: {E2: 30, N1: 10}}]
  retreats: {E2: [1, 1]}
expect: {state: {armies: {E1: {at: [1, 0]}, E2: {at: [1, 1]}}}}
---
name: One hex cannot be named for two retreats
rules: [A1]
# It is a candidate of both.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 8]}, E2: {kingdom: East, at: [2, 8]}, N1: {kingdom: North, at: [1, 8]}}
input:
  missing: hold
  results: [{winner: N1, casualties: {N1: 10, E1: 20}}, {winner: N1, casualties: {N1: 10, E2: 20}}]
  retreats: {E1: [1, 2], E2: [1, 2]}
expect: {error: cannot both retreat}
---
name: A retreat cannot be named for a winner
rules: [A1]
# N1 does not retreat.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 8]}, N1: {kingdom: North, at: [1, 9]}}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}], retreats: {N1: [1, 10]}}
expect: {error: N1}
---
name: A named retreat may be eight steps away, but not nine
rules: [A1]
# From [1, 9], row 0 is 9 steps and row 1 is 8.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 9]}, N1: {kingdom: North, at: [1, 10]}}
steps:
  - input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}], retreats: {E1: [1, 0]}}
    expect: {error: E1}
  - input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}], retreats: {E1: [1, 1]}}
    expect: {state: {armies: {E1: {at: [1, 1]}}}}
---
name: A named retreat counts the steps round an enemy
rules: [A1]
# [1, 4] is 4 hexes from E1, but 5 steps round N1. A draw allows 4.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 8]}, N1: {kingdom: North, at: [1, 7]}}
input: {missing: hold, results: [{draw: true, casualties: {E1: 10, N1: 10}}], retreats: {E1: [1, 4]}}
expect: {error: E1}
---
name: A retreat cannot be named onto a friend
rules: [A1]
# E2 stands there.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 8]}, E2: {kingdom: East, at: [1, 2]}, N1: {kingdom: North, at: [1, 9]}}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}], retreats: {E1: [1, 2]}}
expect: {error: E1}
---
name: An army's first choice is safe from another's second
rules: [A1]
# E1 and E2 ask for [1, 2], and E3, the most hurt, for [1, 1]. E2 loses, and finds both taken when it asks again.
given:
  ruleset: excob3
  map:
    terrain: |
      ~ . ~
      ~ . ~
      ~ . ~
      ~ . ~
      . . .
      . . .
    structures: {Venta: {type: villa, at: [1, 0]}, Lindum: {type: villa, at: [1, 5]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [0, 4]}
    E2: {kingdom: East, at: [2, 4]}
    E3: {kingdom: East, at: [1, 3]}
    N1: {kingdom: North, at: [1, 4]}
input:
  missing: hold
  results:
    - {draw: true, casualties: {E1: 5, N1: 10}}
    - {draw: true, casualties: {E2: 10, N1: 10}}
    - {draw: true, casualties: {E3: 20, N1: 10}}
expect: {state: {armies: {E1: {at: [1, 2]}, E2: {at: [1, 0]}, E3: {at: [1, 1]}}}}
