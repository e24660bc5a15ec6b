name: Towns and capitals pay half one hex away, and villages nothing
rules: [A6, G5]
# E1: 1300 + 4. E2: 1300 + 8. E3 is beside the village.
given:
  ruleset: {extends: excob3, options: {recovery: within}}
  map:
    terrain: ". . . . . . . . ~ . ."
    structures:
      Burgh: {type: town, at: [0, 0]}
      Corinium: {type: capital, at: [4, 0]}
      Hamlet: {type: village, at: [7, 0]}
      Venta: {type: villa, at: [9, 0]}
      Lindum: {type: villa, at: [10, 0]}
  kingdoms:
    East: {court: Venta, controls: [Burgh, Corinium, Hamlet, Venta]}
    North: {court: Lindum, controls: [Lindum]}
  armies:
    E1: {kingdom: East, at: [1, 0], strength: 1300}
    E2: {kingdom: East, at: [3, 0], strength: 1300}
    E3: {kingdom: East, at: [6, 0], strength: 1300}
input: {missing: hold}
expect: {state: {armies: {E1: {strength: 1304}, E2: {strength: 1308}, E3: {strength: 1300}}}}
---
name: A Court pays double with no road at all
rules: [A6, L2]
# It is always on the lines: 1300 + 2 x 8, one hex away.
given:
  ruleset: excob3
  map:
    terrain: ". . ~ ."
    structures: {Venta: {type: capital, at: [0, 0]}, Lindum: {type: villa, at: [3, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 0], strength: 1300}}
input: {missing: hold}
expect: {state: {armies: {E1: {strength: 1316}}}}
---
name: Without its Court a kingdom recovers at the single rate
rules: [A6, L2, L4]
# N1 takes Venta this round, so Burgh is on no line: 1300 + 8.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . ~ ."
    roads: [[[1, 0], [2, 0], [3, 0], [4, 0]]]
    structures:
      Venta: {type: villa, at: [1, 0]}
      Burgh: {type: town, at: [4, 0]}
      Lindum: {type: villa, at: [6, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Burgh]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {N1: {kingdom: North, at: [0, 0]}, E1: {kingdom: East, at: [4, 0], strength: 1300}}
input: {missing: hold}
expect: {state: {armies: {E1: {strength: 1308}}}}
---
name: With stacking best, structures are compared after doubling
rules: [A6]
# The city pays 8 at distance 2, the town 8, and the Court 2 x 8. 1300 + 16.
given:
  ruleset: {extends: excob3, options: {stacking: best}}
  map:
    terrain: ". . . . ~ ."
    structures:
      Londinium: {type: city, at: [0, 0]}
      Burgh: {type: town, at: [2, 0]}
      Venta: {type: capital, at: [3, 0]}
      Lindum: {type: villa, at: [5, 0]}
  kingdoms: {East: {court: Venta, controls: [Londinium, Burgh, Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [2, 0], strength: 1300}}
input: {missing: hold}
expect: {state: {armies: {E1: {strength: 1316}}}}
---
name: A city lost this round pays nothing
rules: [A4, A6]
# N1 takes Londinium. E1 is 2 from it, and had 8 to come.
given:
  ruleset: excob3
  map:
    terrain: ". . . . ~ . ."
    structures:
      Londinium: {type: city, at: [1, 0]}
      Venta: {type: villa, at: [5, 0]}
      Lindum: {type: villa, at: [6, 0]}
  kingdoms: {East: {court: Venta, controls: [Londinium, Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {N1: {kingdom: North, at: [0, 0]}, E1: {kingdom: East, at: [3, 0], strength: 1300}}
input: {missing: hold}
expect: {state: {armies: {E1: {strength: 1300}}, kingdoms: {North: {controls: [Lindum, Londinium]}}}}
---
name: A city captured this round pays from the next
rules: [A4, A6]
# Nothing in round 1, then 1300 + 16.
given:
  ruleset: excob3
  map:
    terrain: ". . ~ . ."
    structures:
      Londinium: {type: city, at: [0, 0]}
      Venta: {type: villa, at: [3, 0]}
      Lindum: {type: villa, at: [4, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Londinium, Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 0], strength: 1300}}
steps:
  - input: {missing: hold, dice: {season: 10}}
    expect: {state: {armies: {E1: {strength: 1300}}}}
  - input: {missing: hold}
    expect: {state: {armies: {E1: {strength: 1316}}}}
---
name: Each structure judges the march by its own zone
rules: [A6]
# E1 goes from Burgh to 1 from it, which is from 1 to 2 from the city: 1300 + 4 + 8. It started outside Barn's zone.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . ~ .
      . . . ~ .
    structures:
      Londinium: {type: city, at: [0, 0]}
      Burgh: {type: town, at: [1, 0]}
      Barn: {type: villa, at: [2, 0]}
      Venta: {type: villa, at: [4, 0]}
      Lindum: {type: villa, at: [4, 1]}
  kingdoms:
    East: {court: Venta, controls: [Londinium, Burgh, Barn, Venta]}
    North: {court: Lindum, controls: [Lindum]}
  armies: {E1: {kingdom: East, at: [1, 0], strength: 1300}}
input: {orders: {E1: 2}}
expect: {state: {armies: {E1: {strength: 1312}}}}
---
name: One step through a sanctuary spoils the round's recovery
rules: [A6, G7]
# E1 stays within 1 of the city, but stands in the hillfort on the way.
given:
  ruleset: excob3
  map:
    terrain: ". . ~ . ."
    structures:
      Londinium: {type: city, at: [0, 0]}
      Dun: {type: hillfort, at: [1, 0]}
      Venta: {type: villa, at: [3, 0]}
      Lindum: {type: villa, at: [4, 0]}
  kingdoms: {East: {court: Venta, controls: [Londinium, Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0], strength: 1300}}
input: {orders: {E1: 4 10}}
expect: {state: {armies: {E1: {at: [0, 0], strength: 1300}}}}
---
name: A hex that is only passed does not count against recovery
rules: [A6, M6]
# E1 passes E2, outside the village's zone, and lands where it began: 1300 + 4.
given:
  ruleset: excob3
  map:
    terrain: ". . ~ . ."
    structures:
      Hamlet: {type: village, at: [0, 0]}
      Venta: {type: villa, at: [3, 0]}
      Lindum: {type: villa, at: [4, 0]}
  kingdoms: {East: {court: Venta, controls: [Hamlet, Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0], strength: 1300}, E2: {kingdom: East, at: [1, 0]}}
input: {missing: hold, orders: {E1: 4 10}}
expect: {state: {armies: {E1: {strength: 1304}}}}
---
name: With recovery stationary, passing a friend and stepping back is not leaving
rules: [A6, M6, M8]
# E1 spent 4 MP, but its real hex never changed: 1300 + 32.
given:
  ruleset: {extends: excob3, options: {recovery: stationary}}
  map:
    terrain: ". . ~ . ."
    structures:
      Londinium: {type: city, at: [0, 0]}
      Venta: {type: villa, at: [3, 0]}
      Lindum: {type: villa, at: [4, 0]}
  kingdoms: {East: {court: Venta, controls: [Londinium, Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0], strength: 1300}, E2: {kingdom: East, at: [1, 0]}}
input: {missing: hold, orders: {E1: 4 10}}
expect: {moves: {E1: {at: [0, 0], mp: 4, halt: done}}, state: {armies: {E1: {strength: 1332}}}}
---
name: With recovery stationary, a march out and back is leaving
rules: [A6]
# E1 really stood on [1, 0].
given:
  ruleset: {extends: excob3, options: {recovery: stationary}}
  map:
    terrain: ". . ~ . ."
    structures:
      Londinium: {type: city, at: [0, 0]}
      Venta: {type: villa, at: [3, 0]}
      Lindum: {type: villa, at: [4, 0]}
  kingdoms: {East: {court: Venta, controls: [Londinium, Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0], strength: 1300}}
input: {orders: {E1: 4 10}}
expect: {state: {armies: {E1: {at: [0, 0], strength: 1300}}}}
---
name: With recovery stationary, an advance is leaving
rules: [A2, A6]
# E1: 1300 - 10, and nothing from the city.
given:
  ruleset: {extends: excob3, options: {recovery: stationary}}
  map:
    terrain: ". . . . . . . ."
    structures: {Venta: {type: city, at: [0, 0]}, Lindum: {type: villa, at: [7, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0], strength: 1300}, N1: {kingdom: North, at: [1, 0]}}
input: {missing: hold, results: [{winner: E1, casualties: {E1: 10, N1: 20}}], advances: {E1: [1, 0]}}
expect: {state: {armies: {E1: {at: [1, 0], strength: 1290}}}}
---
name: An advance lowers the rate
rules: [A2, A6, A7]
# E1 ends 1 from its Court: 1300 - 10 + 2 x 16.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . . ."
    structures: {Venta: {type: city, at: [0, 0]}, Lindum: {type: villa, at: [7, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0], strength: 1300}, N1: {kingdom: North, at: [1, 0]}}
input: {missing: hold, results: [{winner: E1, casualties: {E1: 10, N1: 20}}], advances: {E1: [1, 0]}}
expect: {state: {armies: {E1: {at: [1, 0], strength: 1322}}}}
---
name: A retreat within a city's zone still recovers
rules: [A1, A6, A7]
# E1 goes from 2 away to the city itself: 1300 - 2 x 10 + 8.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . ."
    structures:
      Venta: {type: villa, at: [0, 0]}
      Londinium: {type: city, at: [1, 0]}
      Lindum: {type: villa, at: [6, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Londinium]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [3, 0], strength: 1300}, N1: {kingdom: North, at: [4, 0]}}
input: {missing: hold, results: [{draw: true, casualties: {E1: 10, N1: 10}}]}
expect: {state: {armies: {E1: {at: [1, 0], strength: 1288}}}}
---
name: A retreat out of the zone recovers nothing
rules: [A1, A6, A7]
# E1 starts 2 from the city and ends 4 away: 1300 - 2 x 20.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . . . . . ."
    structures:
      Venta: {type: villa, at: [0, 0]}
      Londinium: {type: city, at: [5, 0]}
      Lindum: {type: villa, at: [10, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Londinium]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [7, 0], strength: 1300}, N1: {kingdom: North, at: [8, 0]}}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}]}
expect: {state: {armies: {E1: {at: [1, 0], strength: 1260}}}}
---
name: Recovery can save an army from removal
rules: [A6, A7]
# 1200 - 32 + 32.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . . . ."
    structures:
      Londinium: {type: city, at: [0, 0]}
      Venta: {type: villa, at: [3, 0]}
      Lindum: {type: villa, at: [8, 0]}
  kingdoms: {East: {court: Venta, controls: [Londinium, Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0], strength: 1200}, N1: {kingdom: North, at: [1, 0]}}
input: {missing: hold, results: [{winner: E1, casualties: {E1: 32, N1: 40}}]}
expect: {state: {armies: {E1: {strength: 1200}}}}
---
name: Losses come off before the cap
rules: [A6, A7]
# 1600 - 10 + 32 is capped at 1600. Capping first would leave 1590.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . . . ."
    structures:
      Londinium: {type: city, at: [0, 0]}
      Venta: {type: villa, at: [3, 0]}
      Lindum: {type: villa, at: [8, 0]}
  kingdoms: {East: {court: Venta, controls: [Londinium, Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [1, 0]}}
input: {missing: hold, results: [{winner: E1, casualties: {E1: 10, N1: 40}}]}
expect: {state: {armies: {E1: {strength: 1600}}}}
---
name: An army may cross a city's whole zone and still recover
rules: [A6]
# It is never more than 2 from Urbs, which is off the lines: 1500 + 8.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . . ."
    structures:
      Urbs: {type: city, at: [2, 0]}
      Venta: {type: villa, at: [6, 0]}
      Lindum: {type: villa, at: [7, 0]}
  kingdoms: {East: {court: Venta, controls: [Urbs, Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0], strength: 1500}}
input: {orders: {E1: 4 2 4 2}}
expect: {state: {armies: {E1: {at: [4, 0], strength: 1508}}}}
