name: An army may pass two friends in a row
rules: [M6, M8]
# 3 x 2.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [0, 1]}, E3: {kingdom: East, at: [0, 2]}}
input: {missing: hold, orders: {E1: 6 6 6}}
phase: movement
expect: {moves: {E1: {at: [0, 3], mp: 6, halt: done}}}
---
name: Passing a friend and stepping back is a landing
rules: [M6, M8]
# E1 lands on its own hex at 2 + 2.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [0, 1]}}
input: {missing: hold, orders: {E1: 6 12}}
phase: movement
expect: {moves: {E1: {at: [0, 0], mp: 4, halt: done}}}
---
name: A passer that runs out of MP is blocked
rules: [M3, M6, M8]
# 9 waits + 2 = 11 on E2's hex, and the next step would make 13. E1 never moved, so it spent 0.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [0, 1]}}
input: {missing: hold, orders: {E1: 0 0 0 0 0 0 0 0 0 6 6}}
phase: movement
expect: {moves: {E1: {at: [0, 0], mp: 0, halt: blocked}}}
---
name: A passer that meets the map's edge is blocked
rules: [M3, M6]
# The step after E2's hex leaves the map.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 1]}, E2: {kingdom: East, at: [0, 0]}}
input: {missing: hold, orders: {E1: 12 12}}
phase: movement
expect: {moves: {E1: {at: [0, 1], mp: 0, halt: blocked}}}
---
name: A passer that meets an enemy stays on its last real hex
rules: [M4, M6, G7]
# N1 has no zone in the hillfort, so E1 may pass E2 at 2. At 4 it finds N1's hex filled.
given:
  ruleset: excob3
  map:
    terrain: ". . . ~ . ."
    structures:
      Dun: {type: hillfort, at: [2, 0]}
      Venta: {type: villa, at: [4, 0]}
      Lindum: {type: villa, at: [5, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [1, 0]}, N1: {kingdom: North, at: [2, 0]}}
input: {missing: hold, orders: {E1: 4 2}}
phase: movement
expect: {moves: {E1: {at: [0, 0], mp: 0, halt: blocked}}}
---
name: A passer still fills the hex that it came from
rules: [M2, M6]
# E1 passes E2 at 2 and lands on the mountain at 10. E3 is due into [1, 0] at 3, and its orders end there.
given:
  ruleset: excob3
  map:
    terrain: ". . . M ~ . ."
    structures: {Venta: {type: villa, at: [5, 0]}, Lindum: {type: villa, at: [6, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 0]}, E2: {kingdom: East, at: [2, 0]}, E3: {kingdom: East, at: [0, 0]}}
input: {missing: hold, orders: {E1: 2 4, E3: 0 4}}
phase: movement
expect: {moves: {E1: {at: [3, 0], mp: 10, halt: done}, E3: {at: [0, 0], mp: 0, halt: blocked}}}
---
name: A passer's zone stays around the hex that it came from
rules: [M2, M6, M7]
# E1 is really on [2, 0] until 2 + 8 = 10. N1 lands beside that hex at 1 + 2 = 3.
given:
  ruleset: excob3
  map:
    terrain: ". . . . M ~ . ."
    structures: {Venta: {type: villa, at: [6, 0]}, Lindum: {type: villa, at: [7, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {N1: {kingdom: North, at: [0, 0]}, E1: {kingdom: East, at: [2, 0]}, E2: {kingdom: East, at: [3, 0]}}
input: {missing: hold, orders: {E1: 4 2, N1: 0 4 10}}
phase: movement
expect: {moves: {E1: {at: [4, 0], mp: 10, halt: done}, N1: {at: [1, 0], mp: 3, halt: zoc}}}
---
name: A passer that has halted does not take the hex later
rules: [M6]
# E1's orders end on E2's hex at 2. E2 leaves at 3, too late.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [0, 1]}}
input: {orders: {E1: 6, E2: 0 6}}
phase: movement
expect: {moves: {E1: {at: [0, 0], mp: 0, halt: blocked}, E2: {at: [0, 2], mp: 3, halt: done}}}
---
name: A passer that is blocked takes a hex that is freed on the same tick
rules: [M4, M6, M8]
# At 4 E1 meets N1 and E2 leaves [0, 1], which E1 paid for at 2.
given:
  ruleset: excob3
  map:
    terrain: |
      . . ~ .
      . . ~ .
      . . ~ .
    structures:
      Dun: {type: hillfort, at: [0, 2]}
      Venta: {type: villa, at: [3, 0]}
      Lindum: {type: villa, at: [3, 1]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [0, 1]}, N1: {kingdom: North, at: [0, 2]}}
input: {missing: hold, orders: {E1: 6 6, E2: 0 0 4}}
phase: movement
expect: {moves: {E1: {at: [0, 1], mp: 2, halt: blocked}, E2: {at: [1, 1], mp: 4, halt: done}}}
---
name: A passer takes the furthest of the hexes that are freed
rules: [M6, M8]
# E1 paid for [0, 1] at 2 and [0, 2] at 4. Both empty at 5. Its orders end on E4 at 6.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [0, 0]}
    E2: {kingdom: East, at: [0, 1]}
    E3: {kingdom: East, at: [0, 2]}
    E4: {kingdom: East, at: [0, 3]}
input: {missing: hold, orders: {E1: 6 6 6, E2: 0 0 0 4, E3: 0 0 0 4}}
phase: movement
expect: {moves: {E1: {at: [0, 2], mp: 4, halt: blocked}}}
---
name: A passer that takes a nearer hex keeps the rest of its trail
rules: [M6, M8]
# E1 paid for [0, 1] at 2 and [0, 2] at 4. It gets the first at 5 and the second at 6. Its orders end on E4 at 4 +
# 8.
given:
  ruleset: excob3
  map:
    terrain: |
      . . ~ .
      . . ~ .
      . . ~ .
      M . ~ .
    structures: {Venta: {type: villa, at: [3, 0]}, Lindum: {type: villa, at: [3, 1]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [0, 0]}
    E2: {kingdom: East, at: [0, 1]}
    E3: {kingdom: East, at: [0, 2]}
    E4: {kingdom: East, at: [0, 3]}
input: {missing: hold, orders: {E1: 6 6 6, E2: 0 0 0 4, E3: 0 0 0 0 4}}
phase: movement
expect: {moves: {E1: {at: [0, 2], mp: 4, halt: blocked}}}
---
name: Of two passers, the one that paid first takes the freed hex
rules: [M6, M8]
# E2 paid for [1, 1] at 2 and E1 at 3. E3 leaves it at 4. At 5 the orders of both end on a friend.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . ~ .
      . . . ~ .
      . w . ~ .
    structures: {Venta: {type: villa, at: [4, 0]}, Lindum: {type: villa, at: [4, 1]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [0, 1]}
    E2: {kingdom: East, at: [1, 0]}
    E3: {kingdom: East, at: [1, 1]}
    E4: {kingdom: East, at: [1, 2]}
    E5: {kingdom: East, at: [2, 2]}
input: {missing: hold, orders: {E1: 0 4 4, E2: 6 6, E3: 0 0 2}}
phase: movement
expect: {moves: {E1: {at: [0, 1], mp: 0, halt: blocked}, E2: {at: [1, 1], mp: 2, halt: blocked}}}
---
name: Of two passers that paid together, the first by name takes the freed hex
rules: [M6]
# Both paid for [1, 1] at 2, and E3 leaves it at 3. At 4 the orders of both end on a friend.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E2: {kingdom: East, at: [1, 0]}
    E1: {kingdom: East, at: [0, 1]}
    E3: {kingdom: East, at: [1, 1]}
    E4: {kingdom: East, at: [1, 2]}
    E5: {kingdom: East, at: [2, 2]}
input: {missing: hold, orders: {E1: 4 4, E2: 6 6, E3: 0 2}}
phase: movement
expect: {moves: {E1: {at: [1, 1], mp: 2, halt: blocked}, E2: {at: [1, 0], mp: 0, halt: blocked}}}
---
name: A passer that takes a freed hex in an enemy zone halts there
rules: [M6, M7, M8]
# E1 paid for [0, 1] at 2. N1 comes next to it at 4, and E2 leaves it at 5. E1 never pays for the mountain.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . ~ .
      . . . ~ .
      M . . ~ .
    structures: {Venta: {type: villa, at: [4, 0]}, Lindum: {type: villa, at: [4, 1]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [0, 1]}, N1: {kingdom: North, at: [2, 2]}}
input: {orders: {E1: 6 6, E2: 0 0 0 2, N1: 0 0 10}}
phase: movement
expect:
  moves:
    E1: {at: [0, 1], mp: 2, halt: zoc}
    E2: {at: [1, 0], mp: 5, halt: zoc}
    N1: {at: [1, 1], mp: 4, halt: zoc}
---
name: A hex freed by one passer goes to the passer behind it
rules: [M6]
# E3 leaves at 3, so E2 takes [0, 2] and then E1 takes [0, 1]. E1's orders end on E2 at 4. E2 goes on: 2 + 8.
given:
  ruleset: excob3
  map:
    terrain: |
      . . ~ .
      . . ~ .
      . . ~ .
      M . ~ .
    structures: {Venta: {type: villa, at: [3, 0]}, Lindum: {type: villa, at: [3, 1]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [0, 1]}, E3: {kingdom: East, at: [0, 2]}}
input: {orders: {E1: 6 6, E2: 6 6, E3: 0 4}}
phase: movement
expect: {moves: {E1: {at: [0, 1], mp: 2, halt: blocked}, E2: {at: [0, 3], mp: 10, halt: done}}}
---
name: A passer that steps back has first claim on its own hex
rules: [M5, M6]
# Both are due into [1, 0] at 5: E2 after 3 + 2, from the woods, and E1 after 3 waits + 2, from cheaper ground.
given:
  ruleset: excob3
  map:
    terrain: ". . w ~ . ."
    structures: {Venta: {type: villa, at: [4, 0]}, Lindum: {type: villa, at: [5, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [1, 0]}, E3: {kingdom: East, at: [2, 0]}}
input: {missing: hold, orders: {E1: 0 0 0 4, E2: 2 8}}
phase: movement
expect: {moves: {E1: {at: [0, 0], mp: 0, halt: blocked}, E2: {at: [1, 0], mp: 5, halt: done}}}
---
name: A column stops when its head is blocked
rules: [M4, M6, G7]
# N1 blocks E3 at 2, so E2 cannot land, and so neither can E1.
given:
  ruleset: excob3
  map:
    terrain: ". . . . ~ . ."
    structures:
      Dun: {type: hillfort, at: [3, 0]}
      Venta: {type: villa, at: [5, 0]}
      Lindum: {type: villa, at: [6, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [0, 0]}
    E2: {kingdom: East, at: [1, 0]}
    E3: {kingdom: East, at: [2, 0]}
    N1: {kingdom: North, at: [3, 0]}
input: {missing: hold, orders: {E1: 4, E2: 2, E3: 4}}
phase: movement
expect:
  moves:
    E1: {at: [0, 0], mp: 0, halt: blocked}
    E2: {at: [1, 0], mp: 0, halt: blocked}
    E3: {at: [2, 0], mp: 0, halt: blocked}
---
name: A friend in an enemy fort's zone cannot be passed
rules: [M6, G6]
# [0, 1] is 1 from Camp; [0, 0] is 2.
given:
  ruleset: excob3
  map:
    terrain: |
      . . ~ .
      . . ~ .
      . . ~ .
      . . ~ .
    structures:
      Camp: {type: fort, at: [1, 1]}
      Venta: {type: villa, at: [3, 0]}
      Lindum: {type: villa, at: [3, 1]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Camp, Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [0, 1]}}
input: {missing: hold, orders: {E1: 6 6}}
phase: movement
expect: {moves: {E1: {at: [0, 0], mp: 0, halt: blocked}}}
---
name: A friend can be passed if the enemy beside it leaves on that tick
rules: [M6, M7]
# At 2 N1 lands on [2, 2], two hexes from both [0, 1] and [0, 2].
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [0, 1]}, N1: {kingdom: North, at: [1, 1]}}
input: {missing: hold, orders: {E1: 6 6, N1: 4}}
phase: movement
expect: {moves: {E1: {at: [0, 2], mp: 4, halt: done}, N1: {at: [2, 2], mp: 2, halt: done}}}
---
name: A wait while passing ends the march, though the next step is clear
rules: [M6, M8]
# E1 has paid 2 for E2's hex when the wait comes, so its 4 is never tried.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [0, 1]}}
input: {missing: hold, orders: {E1: 6 0 4}}
phase: movement
expect: {moves: {E1: {at: [0, 0], mp: 0, halt: blocked}}}
---
name: A passer takes the hex that another passer leaves, on the same tick
rules: [M6]
# At 2, E1 is passing E2 and E2 is passing E3. E3 leaves at 1 + 2, and both close up at once. So at 1 + 1 + 2 E4 finds
# E1 in [0, 1], which it leaves for the woods only at 2 + 3.
given:
  ruleset: excob3
  map:
    terrain: |
      . w . .
      . . . .
      . . . .
      . . . .
    structures: {Venta: {type: villa, at: [3, 0]}, Lindum: {type: villa, at: [3, 3]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [0, 0]}
    E2: {kingdom: East, at: [0, 1]}
    E3: {kingdom: East, at: [0, 2]}
    E4: {kingdom: East, at: [1, 1]}
input: {orders: {E1: 6 2, E2: 6 6, E3: 0 4, E4: 0 0 10}}
phase: movement
expect: {moves: {E1: {at: [1, 0], mp: 5}, E2: {at: [0, 3], mp: 4}, E4: {at: [1, 1], mp: 0, halt: blocked}}}
---
name: A passer takes the furthest emptied hex, and never stands in a nearer one
rules: [M6, A6, G7]
# E2 and E3 both leave at 3 + 2, and E1 goes straight to [0, 2]. It never stood in the hillfort, and never more than 2
# from Urbs: 1500 + 8.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . . .
      . . . . .
      . . . . .
      . . . . .
    structures:
      Dun: {type: hillfort, at: [0, 1]}
      Urbs: {type: city, at: [1, 1]}
      Venta: {type: villa, at: [4, 0]}
      Lindum: {type: villa, at: [4, 3]}
  kingdoms: {East: {court: Venta, controls: [Urbs, Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [0, 0], strength: 1500}
    E2: {kingdom: East, at: [0, 1]}
    E3: {kingdom: East, at: [0, 2]}
input: {orders: {E1: 6 6 6, E2: 0 0 0 2, E3: 0 0 0 4}}
expect: {state: {armies: {E1: {at: [0, 3], strength: 1508}}}}
