name: Marching past an enemy village captures nothing
rules: [A4]
# E1 is next to it at 2 and at 4, and two hexes away at the end.
given:
  ruleset: excob3
  map:
    terrain: |
      . . ~ .
      . . ~ .
      . . ~ .
      . . ~ .
    structures:
      Hamlet: {type: village, at: [1, 1]}
      Venta: {type: villa, at: [3, 0]}
      Lindum: {type: villa, at: [3, 1]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Hamlet, Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 6 6 6}}
expect: {state: {armies: {E1: {at: [0, 3]}}, kingdoms: {North: {controls: [Hamlet, Lindum]}}}}
---
name: Having stood in an enemy structure is no claim on it
rules: [A3, A4]
# E2 starts in Hamlet and ends 2 away. E1 starts in Burgh, whose zone halts it 1 away, so it captures after all.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . . ~ . ."
    structures:
      Burgh: {type: town, at: [0, 0]}
      Hamlet: {type: village, at: [4, 0]}
      Venta: {type: villa, at: [8, 0]}
      Lindum: {type: villa, at: [9, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Burgh, Hamlet, Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [4, 0]}}
input: {orders: {E1: 4 2, E2: 4 2}}
expect: {state: {kingdoms: {East: {controls: [Burgh, Venta], vp: 1}, North: {controls: [Hamlet, Lindum]}}}}
---
name: Two armies of one kingdom capture as one
rules: [A4, A5]
# The capital scores 2, once.
given:
  ruleset: excob3
  map:
    terrain: ". . . ~ . ."
    structures:
      Corinium: {type: capital, at: [1, 0]}
      Venta: {type: villa, at: [4, 0]}
      Lindum: {type: villa, at: [5, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Corinium, Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [2, 0]}}
input: {missing: hold}
expect: {state: {kingdoms: {East: {controls: [Corinium, Venta], vp: 2}}}}
---
name: One army captures from two kingdoms at once
rules: [A4, A5]
# 4 + 1 + 3.
given:
  ruleset: excob3
  map:
    terrain: ". . . ~ . . ."
    structures:
      Burgh: {type: town, at: [0, 0]}
      Londinium: {type: city, at: [2, 0]}
      Venta: {type: villa, at: [4, 0]}
      Lindum: {type: villa, at: [5, 0]}
      Calleva: {type: villa, at: [6, 0]}
  kingdoms:
    East: {court: Venta, controls: [Venta], vp: 4}
    North: {court: Lindum, controls: [Burgh, Lindum]}
    South: {court: Calleva, controls: [Londinium, Calleva]}
  armies: {E1: {kingdom: East, at: [1, 0]}}
input: {missing: hold}
expect:
  state:
    kingdoms:
      East: {controls: [Burgh, Londinium, Venta], vp: 8}
      North: {controls: [Lindum]}
      South: {controls: [Calleva]}
---
name: A structure's zone neither captures nor defends
rules: [A4, G6]
# Burgh is in the zones of North's fortress and of E1. Barn is in the fortress's zone too, and stays East's.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . ~ . ."
    structures:
      Burgh: {type: town, at: [1, 0]}
      Keep: {type: fortress, at: [2, 0]}
      Barn: {type: villa, at: [3, 0]}
      Venta: {type: villa, at: [6, 0]}
      Lindum: {type: villa, at: [7, 0]}
  kingdoms: {East: {court: Venta, controls: [Barn, Venta]}, North: {court: Lindum, controls: [Burgh, Keep, Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {missing: hold}
expect: {state: {kingdoms: {East: {controls: [Barn, Burgh, Venta]}, North: {controls: [Keep, Lindum]}}}}
---
name: An army in a sanctuary does not defend the town beside it
rules: [A4, G7]
# Only E1 has a zone, and there is no engagement.
given:
  ruleset: excob3
  map:
    terrain: ". . . ~ . ."
    structures:
      Burgh: {type: town, at: [1, 0]}
      Dun: {type: hillfort, at: [2, 0]}
      Venta: {type: villa, at: [4, 0]}
      Lindum: {type: villa, at: [5, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Burgh, Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [2, 0]}}
input: {missing: hold}
expect: {state: {kingdoms: {East: {controls: [Burgh, Venta], vp: 1}}}}
---
name: A cornered loser still defends its town
rules: [A1, A4]
# N1 cannot leave, so Burgh is in the zones of two kingdoms.
given:
  ruleset: excob3
  map:
    terrain: ". . ~ . ."
    structures:
      Burgh: {type: town, at: [0, 0]}
      Venta: {type: villa, at: [3, 0]}
      Lindum: {type: villa, at: [4, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Burgh, Lindum]}}
  armies: {N1: {kingdom: North, at: [0, 0]}, E1: {kingdom: East, at: [1, 0]}}
input: {missing: hold, results: [{winner: E1, casualties: {E1: 10, N1: 20}}]}
expect: {state: {kingdoms: {East: {controls: [Venta], vp: 0}, North: {controls: [Burgh, Lindum], vp: 0}}}}
---
name: A town claimed this round cannot be captured until the next
rules: [A3, A4, A5]
# Burgh was free as round 1 started, so E1's visit counts and N1's arrival beside it does not. Each gain scores 1.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . ~ . ."
    structures:
      Burgh: {type: town, at: [2, 0]}
      Venta: {type: villa, at: [7, 0]}
      Lindum: {type: villa, at: [8, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [2, 0]}, N1: {kingdom: North, at: [4, 0]}}
steps:
  - input: {orders: {E1: 8 10, N1: 8}, dice: {season: 10}}
    expect: {state: {kingdoms: {East: {controls: [Burgh, Venta], vp: 1}, North: {controls: [Lindum], vp: 0}}}}
  - input: {missing: hold}
    expect: {state: {kingdoms: {East: {controls: [Venta], vp: 1}, North: {controls: [Burgh, Lindum], vp: 1}}}}
---
name: The later visitor claims, whichever is first by name
rules: [A3]
# N1 leaves Burgh at 2. E1 stands there at 4 + 2 and leaves again.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . ~ . ."
    structures:
      Burgh: {type: town, at: [3, 0]}
      Venta: {type: villa, at: [7, 0]}
      Lindum: {type: villa, at: [8, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {N1: {kingdom: North, at: [3, 0]}, E1: {kingdom: East, at: [4, 0]}}
input: {orders: {N1: 10 8 10, E1: 0 0 0 0 8 2}}
expect: {state: {kingdoms: {East: {controls: [Burgh, Venta], vp: 1}, North: {controls: [Lindum], vp: 0}}}}
---
name: A retreat claims where it ends, and nothing on the way
rules: [A1, A3, A5]
# E1 crosses Corinium and ends in Burgh, 6 back.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . . . . ."
    structures:
      Venta: {type: villa, at: [0, 0]}
      Burgh: {type: town, at: [2, 0]}
      Corinium: {type: capital, at: [5, 0]}
      Lindum: {type: villa, at: [9, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [8, 0]}, N1: {kingdom: North, at: [9, 0]}}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}]}
expect: {state: {kingdoms: {East: {controls: [Burgh, Venta], vp: 1}}}}
---
name: A retreat's end comes after any march
rules: [A1, A3]
# N2 stands in Burgh at 4 + 2 and leaves at 8. E1 ends its retreat there.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . . . . . . . .
      ~ ~ . ~ ~ ~ ~ ~ ~ ~
      ~ ~ . ~ ~ ~ ~ ~ ~ ~
    structures:
      Venta: {type: villa, at: [0, 0]}
      Burgh: {type: town, at: [2, 0]}
      Lindum: {type: villa, at: [9, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [8, 0]}, N1: {kingdom: North, at: [9, 0]}, N2: {kingdom: North, at: [2, 1]}}
input: {missing: hold, orders: {N2: 0 0 0 0 12 6}, results: [{winner: N1, casualties: {N1: 10, E1: 20}}]}
expect: {state: {kingdoms: {East: {controls: [Burgh, Venta], vp: 1}, North: {controls: [Lindum], vp: 0}}}}
---
name: A loser retreats to its lost Court and takes it back
rules: [A1, A4]
# E1 goes 6 and ends beside Venta.
given:
  ruleset: {extends: excob3, options: {beaten_armies: capture}}
  map:
    terrain: ". . . . . . . . ."
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [8, 0]}}
  kingdoms: {East: {court: Venta, controls: []}, North: {court: Lindum, controls: [Venta, Lindum]}}
  armies: {E1: {kingdom: East, at: [7, 0]}, N1: {kingdom: North, at: [8, 0]}}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}]}
expect: {state: {armies: {E1: {at: [1, 0]}}, kingdoms: {East: {controls: [Venta]}, North: {controls: [Lindum]}}}}
---
name: An army about to be removed still captures
rules: [A4, A5, A7]
# E1 ends beside Burgh and then falls to 1200 - 2 x 20.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . . . . ."
    structures:
      Venta: {type: villa, at: [0, 0]}
      Burgh: {type: town, at: [1, 0]}
      Lindum: {type: villa, at: [9, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Burgh, Lindum]}}
  armies: {E1: {kingdom: East, at: [8, 0], strength: 1200}, N1: {kingdom: North, at: [9, 0]}}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}]}
expect: {state: {armies: {E1: null}, kingdoms: {East: {controls: [Burgh, Venta], vp: 1}}}}
---
name: With take-nothing, a loser does not capture where it ends
rules: [A4]
# E1 goes 6 and ends beside Burgh.
given:
  ruleset: {extends: excob3, options: {beaten_armies: take-nothing}}
  map:
    terrain: ". . . . . . . . . ."
    structures:
      Venta: {type: villa, at: [0, 0]}
      Burgh: {type: town, at: [1, 0]}
      Lindum: {type: villa, at: [9, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Burgh, Lindum]}}
  armies: {E1: {kingdom: East, at: [8, 0]}, N1: {kingdom: North, at: [9, 0]}}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}]}
expect: {state: {kingdoms: {East: {controls: [Venta], vp: 0}, North: {controls: [Burgh, Lindum]}}}}
---
name: With take-nothing, an army that drew still captures and claims
rules: [A3, A4]
# E1 started in Hamlet, goes 2 and ends beside Burgh.
given:
  ruleset: {extends: excob3, options: {beaten_armies: take-nothing}}
  map:
    terrain: ". . . . . . . ."
    structures:
      Venta: {type: villa, at: [0, 0]}
      Burgh: {type: town, at: [1, 0]}
      Hamlet: {type: village, at: [4, 0]}
      Lindum: {type: villa, at: [7, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Burgh, Lindum]}}
  armies: {E1: {kingdom: East, at: [4, 0]}, N1: {kingdom: North, at: [5, 0]}}
input: {missing: hold, results: [{draw: true, casualties: {E1: 10, N1: 10}}]}
expect: {state: {kingdoms: {East: {controls: [Burgh, Hamlet, Venta], vp: 1}}}}
---
name: With take-nothing, a loser still disputes a capture
rules: [A4]
# E1 goes 6 and ends beside North's town, where S1 stands.
given:
  ruleset: {extends: excob3, options: {beaten_armies: take-nothing}}
  map:
    terrain: ". . . . . . . . . . . ~ ."
    structures:
      Venta: {type: villa, at: [0, 0]}
      Burgh: {type: town, at: [2, 0]}
      Lindum: {type: villa, at: [10, 0]}
      Calleva: {type: villa, at: [12, 0]}
  kingdoms:
    East: {court: Venta, controls: [Venta]}
    North: {court: Lindum, controls: [Burgh, Lindum]}
    South: {court: Calleva, controls: [Calleva]}
  armies: {E1: {kingdom: East, at: [9, 0]}, N1: {kingdom: North, at: [10, 0]}, S1: {kingdom: South, at: [2, 0]}}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}]}
expect:
  state:
    armies: {E1: {at: [3, 0]}}
    kingdoms: {North: {controls: [Burgh, Lindum]}, South: {controls: [Calleva], vp: 0}}
---
name: With take-nothing, a loser does not spoil its friend's capture
rules: [A4]
# E1 ends beside Burgh. E2 stands in it and did not fight.
given:
  ruleset: {extends: excob3, options: {beaten_armies: take-nothing}}
  map:
    terrain: ". . . . . . . . . . ."
    structures:
      Venta: {type: villa, at: [0, 0]}
      Burgh: {type: town, at: [2, 0]}
      Lindum: {type: villa, at: [10, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Burgh, Lindum]}}
  armies: {E1: {kingdom: East, at: [9, 0]}, E2: {kingdom: East, at: [2, 0]}, N1: {kingdom: North, at: [10, 0]}}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}]}
expect: {state: {kingdoms: {East: {controls: [Burgh, Venta], vp: 1}}}}
---
name: With take-nothing, a free town goes to the visitor before the loser
rules: [A3]
# N2 started in Burgh. E1 ends its retreat there, and does not count.
given:
  ruleset: {extends: excob3, options: {beaten_armies: take-nothing}}
  map:
    terrain: |
      . . . . . . . . . .
      ~ ~ . ~ ~ ~ ~ ~ ~ ~
      ~ ~ . ~ ~ ~ ~ ~ ~ ~
    structures:
      Venta: {type: villa, at: [0, 0]}
      Burgh: {type: town, at: [2, 0]}
      Lindum: {type: villa, at: [9, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [8, 0]}, N1: {kingdom: North, at: [9, 0]}, N2: {kingdom: North, at: [2, 0]}}
input: {missing: hold, orders: {N2: 6 6}, results: [{winner: N1, casualties: {N1: 10, E1: 20}}]}
expect:
  state:
    armies: {E1: {at: [2, 0]}}
    kingdoms: {East: {controls: [Venta], vp: 0}, North: {controls: [Burgh, Lindum], vp: 1}}
---
name: With vp_recapture always, a town scores each time it is gained
rules: [A4, A5]
# East takes Burgh, North takes it back, and East takes it again: 1 + 1 against 1.
given:
  ruleset: {extends: excob3, options: {vp_recapture: always}}
  map:
    terrain: ". . . . . ~ . ."
    structures:
      Burgh: {type: town, at: [2, 0]}
      Venta: {type: villa, at: [6, 0]}
      Lindum: {type: villa, at: [7, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Burgh, Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 0]}, N1: {kingdom: North, at: [4, 0]}}
steps:
  - input: {missing: hold, dice: {season: 10}}
    expect: {state: {kingdoms: {East: {vp: 1}, North: {vp: 0}}}}
  - input: {orders: {E1: 10, N1: 8}, dice: {season: 10}}
    expect: {state: {kingdoms: {East: {vp: 1}, North: {vp: 1}}}}
  - input: {orders: {E1: 4, N1: 2}}
    expect: {state: {kingdoms: {East: {controls: [Burgh, Venta], vp: 2}, North: {vp: 1}}}}
---
name: With vp_recapture once, only a kingdom's first gain scores
rules: [A4, A5]
# East takes Burgh for 1. North held it at the start, and East in round 2, so neither scores again.
given:
  ruleset: {extends: excob3, options: {vp_recapture: once}}
  map:
    terrain: ". . . . . ~ . ."
    structures:
      Burgh: {type: town, at: [2, 0]}
      Venta: {type: villa, at: [6, 0]}
      Lindum: {type: villa, at: [7, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Burgh, Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 0]}, N1: {kingdom: North, at: [4, 0]}}
steps:
  - input: {missing: hold, dice: {season: 10}}
    expect: {state: {kingdoms: {East: {vp: 1}, North: {vp: 0}}}}
  - input: {orders: {E1: 10, N1: 8}, dice: {season: 10}}
    expect: {state: {kingdoms: {East: {vp: 1}, North: {controls: [Burgh, Lindum], vp: 0}}}}
  - input: {orders: {E1: 4, N1: 2}}
    expect: {state: {kingdoms: {East: {controls: [Burgh, Venta], vp: 1}, North: {vp: 0}}}}
---
name: With vp_recapture once, a former holding scores nothing when it is claimed as free
rules: [A3, A5]
# East held Burgh until the ruling, so its 1 VP is withheld.
given:
  ruleset: {extends: excob3, options: {vp_recapture: once}}
  map:
    terrain: ". . . . ."
    structures:
      Venta: {type: villa, at: [0, 0]}
      Burgh: {type: town, at: [2, 0]}
      Lindum: {type: villa, at: [4, 0]}
  kingdoms: {East: {court: Venta, controls: [Burgh, Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [2, 0]}}
input: {missing: hold, rulings: [{set_owner: {structure: Burgh, to: null}, reason: It revolted}]}
expect: {state: {kingdoms: {East: {controls: [Burgh, Venta], vp: 0}}}}
