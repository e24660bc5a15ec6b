name: Of equally hurt winners, the one that inflicted more advances
rules: [A2]
# Both suffered 10. N2 inflicted 30 and N1 20.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 8]}, N1: {kingdom: North, at: [0, 9]}, N2: {kingdom: North, at: [2, 9]}}
input:
  missing: hold
  results: [{winner: N1, casualties: {N1: 10, E1: 20}}, {winner: N2, casualties: {N2: 10, E1: 30}}]
  advances: {N1: [1, 8], N2: [1, 8]}
expect: {state: {armies: {N1: {at: [0, 9]}, N2: {at: [1, 8]}}}}
---
name: Winners that are level in everything both stay
rules: [A2]
# Both suffered 10 and inflicted 20, for different kingdoms.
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
  results: [{winner: N1, casualties: {N1: 10, E1: 20}}, {winner: S1, casualties: {S1: 10, E1: 20}}]
  advances: {N1: [1, 8], S1: [1, 8]}
expect: {state: {armies: {N1: {at: [0, 9]}, S1: {at: [2, 9]}}}}
---
name: A tie between worse claims does not stop the best
rules: [A2]
# N1 and N2 are level on 10 and 20, but N3 suffered 5.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [1, 8]}
    N1: {kingdom: North, at: [0, 9]}
    N2: {kingdom: North, at: [2, 9]}
    N3: {kingdom: North, at: [1, 9]}
input:
  missing: hold
  results:
    - {winner: N1, casualties: {N1: 10, E1: 20}}
    - {winner: N2, casualties: {N2: 10, E1: 20}}
    - {winner: N3, casualties: {N3: 5, E1: 6}}
  advances: {N1: [1, 8], N2: [1, 8], N3: [1, 8]}
expect: {state: {armies: {N1: {at: [0, 9]}, N2: {at: [2, 9]}, N3: {at: [1, 8]}}}}
---
name: Casualties are summed over the round for a contested advance
rules: [A2]
# N1 suffered 8 + 8 and N2 12.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [1, 8]}
    E2: {kingdom: East, at: [0, 10]}
    N1: {kingdom: North, at: [0, 9]}
    N2: {kingdom: North, at: [2, 9]}
input:
  missing: hold
  results:
    - {winner: N1, casualties: {N1: 8, E1: 20}}
    - {winner: N1, casualties: {N1: 8, E2: 20}}
    - {winner: N2, casualties: {N2: 12, E1: 20}}
  advances: {N1: [1, 8], N2: [1, 8]}
expect: {state: {armies: {N1: {at: [0, 9]}, N2: {at: [1, 8]}}}}
---
name: A winner cannot advance across the structure that it fought over
rules: [A2, B1]
# E1 stood 2 hexes from N1.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . . . . ."
    structures:
      Venta: {type: villa, at: [0, 0]}
      Rubble: {type: fort-ruins, at: [8, 0]}
      Lindum: {type: villa, at: [9, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [7, 0]}, N1: {kingdom: North, at: [9, 0]}}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}], advances: {N1: [7, 0]}}
expect: {state: {armies: {E1: {at: [1, 0]}, N1: {at: [9, 0]}}}}
---
name: A winner cannot advance into a hex where no loser stood
rules: [A2]
# [0, 9] is adjacent and empty, and always was.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 8]}, N1: {kingdom: North, at: [1, 9]}}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}], advances: {N1: [0, 9]}}
expect: {state: {armies: {N1: {at: [1, 9]}}}}
---
name: A winner cannot advance into the hex of a friend that lost another battle
rules: [A2, B2]
# E2 was no loser of E1's battle.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    N1: {kingdom: North, at: [1, 6]}
    E1: {kingdom: East, at: [1, 7]}
    E2: {kingdom: East, at: [1, 8]}
    N2: {kingdom: North, at: [1, 9]}
input:
  missing: hold
  results: [{winner: E1, casualties: {E1: 10, N1: 20}}, {winner: N2, casualties: {N2: 10, E2: 20}}]
  retreats: {N1: [0, 0], E2: [2, 4]}
  advances: {E1: [1, 8]}
expect: {state: {armies: {E1: {at: [1, 7]}, E2: {at: [2, 4]}}}}
---
name: Nobody advances after a draw
rules: [A2]
# N1 goes its 2 hexes back instead.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 5]}, N1: {kingdom: North, at: [1, 6]}}
input: {missing: hold, results: [{draw: true, casualties: {E1: 10, N1: 10}}], advances: {N1: [1, 5]}}
expect: {state: {armies: {N1: {at: [1, 8]}}}}
---
name: An army that did not fight cannot advance
rules: [A2, G7]
# N2 is beside the loser's hex, but in a hillfort.
given:
  ruleset: excob3
  map:
    terrain: |
      . .
      . .
      . .
      . .
      . .
      . .
      . .
      . .
    structures:
      Venta: {type: villa, at: [0, 0]}
      Dun: {type: hillfort, at: [1, 6]}
      Lindum: {type: villa, at: [1, 7]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 6]}, N1: {kingdom: North, at: [0, 7]}, N2: {kingdom: North, at: [1, 6]}}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}], advances: {N2: [0, 6]}}
expect: {state: {armies: {E1: {at: [0, 0]}, N2: {at: [1, 6]}}}}
---
name: An army that only drew may advance if its kingdom won the battle
rules: [A2, A7, B6]
# N1's win takes the battle. N2 pays 2 x 10 for its own draw.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 8]}, N1: {kingdom: North, at: [0, 9]}, N2: {kingdom: North, at: [2, 9]}}
input:
  missing: hold
  results: [{winner: N1, casualties: {N1: 10, E1: 20}}, {draw: true, casualties: {N2: 10, E1: 10}}]
  advances: {N2: [1, 8]}
expect: {state: {armies: {N2: {at: [1, 8], strength: 1580}}}}
---
name: An advance claims the free City from the beaten army
rules: [A2, A3, A5]
# N1 stood there last, and scores 3.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . . . . ."
    structures:
      Venta: {type: villa, at: [0, 0]}
      Londinium: {type: city, at: [7, 0]}
      Lindum: {type: villa, at: [9, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [7, 0]}, N1: {kingdom: North, at: [8, 0]}}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}], advances: {N1: [7, 0]}}
expect: {state: {kingdoms: {East: {controls: [Venta], vp: 0}, North: {controls: [Lindum, Londinium], vp: 3}}}}
---
name: An advance captures the town behind the loser
rules: [A2, A4, A5]
# From [7, 0] N1 is next to Burgh, worth 1.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . . . . ."
    structures:
      Venta: {type: villa, at: [0, 0]}
      Burgh: {type: town, at: [6, 0]}
      Lindum: {type: villa, at: [9, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Burgh]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [7, 0]}, N1: {kingdom: North, at: [8, 0]}}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}], advances: {N1: [7, 0]}}
expect: {state: {kingdoms: {East: {controls: [Venta]}, North: {controls: [Burgh, Lindum], vp: 1}}}}
---
name: Winners that advance into different hexes are no rivals
rules: [A2]
# N2 suffered more than N1, but wants another hex.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [0, 8]}
    E2: {kingdom: East, at: [2, 6]}
    N1: {kingdom: North, at: [0, 9]}
    N2: {kingdom: North, at: [2, 7]}
input:
  missing: hold
  results: [{winner: N1, casualties: {N1: 10, E1: 30}}, {winner: N2, casualties: {N2: 20, E2: 30}}]
  advances: {N1: [0, 8], N2: [2, 6]}
expect: {state: {armies: {N1: {at: [0, 8]}, N2: {at: [2, 6]}}}}
---
name: A bystander cannot take the advance that the winner declines
rules: [A2]
# N1 fought nobody.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 8]}, N1: {kingdom: North, at: [1, 10]}, N2: {kingdom: North, at: [1, 9]}}
input:
  missing: hold
  results: [{winner: N2, casualties: {N2: 10, E1: 30}}]
  advances: {N1: [1, 8], N2: stay}
expect: {state: {armies: {N1: {at: [1, 10]}, N2: {at: [1, 9]}}}}
---
name: Casualties inflicted add up over the round
rules: [A2]
# Both suffered 10. N1 inflicted 20 + 20, and N2 30.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [1, 8]}
    E2: {kingdom: East, at: [0, 10]}
    N1: {kingdom: North, at: [0, 9]}
    N2: {kingdom: North, at: [2, 9]}
input:
  missing: hold
  results:
    - {winner: N1, casualties: {N1: 5, E1: 20}}
    - {winner: N1, casualties: {N1: 5, E2: 20}}
    - {winner: N2, casualties: {N2: 10, E1: 30}}
  advances: {N1: [1, 8], N2: [1, 8]}
expect: {state: {armies: {N1: {at: [1, 8]}, N2: {at: [2, 9]}}}}
