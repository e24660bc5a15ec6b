name: Support falls off with distance, and ends at the zone's edge
rules: [B3, G5]
# E1 is 2 from Keep, 2 from Camp and 1 from Beacon: 1400 + 20 - 60.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . . ~ . ."
    structures:
      Keep: {type: fortress, at: [0, 0]}
      Beacon: {type: tower, at: [1, 0]}
      Camp: {type: fort, at: [4, 0]}
      Venta: {type: villa, at: [7, 0]}
      Lindum: {type: villa, at: [8, 0]}
  kingdoms:
    East: {court: Venta, controls: [Keep, Beacon, Camp, Venta]}
    North: {court: Lindum, controls: [Lindum]}
  armies: {E1: {kingdom: East, at: [2, 0], strength: 1400}, N1: {kingdom: North, at: [3, 0]}}
input: {missing: hold}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1360, N1: 1540}}}}
---
name: A fortress gives 80 on its hex, and a fort 40
rules: [B3, G5]
# E1: 1400 + 80 - 60. N1: 1400 + 40 - 60.
given:
  ruleset: excob3
  map:
    terrain: ". . ~ . ."
    structures:
      Keep: {type: fortress, at: [0, 0]}
      Camp: {type: fort, at: [1, 0]}
      Venta: {type: villa, at: [3, 0]}
      Lindum: {type: villa, at: [4, 0]}
  kingdoms: {East: {court: Venta, controls: [Keep, Venta]}, North: {court: Lindum, controls: [Camp, Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0], strength: 1400}, N1: {kingdom: North, at: [1, 0], strength: 1400}}
input: {missing: hold}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1420, N1: 1380}}}}
---
name: A fort that nobody controls gives no support, even to the army in it
rules: [B3, A3]
# It is claimed only after the battle: 1400 - 60.
given:
  ruleset: excob3
  map:
    terrain: ". . ~ . ."
    structures:
      Camp: {type: fort, at: [0, 0]}
      Venta: {type: villa, at: [3, 0]}
      Lindum: {type: villa, at: [4, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0], strength: 1400}, N1: {kingdom: North, at: [1, 0]}}
input: {missing: hold}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1340, N1: 1540}}}}
---
name: Town ruins weigh 40 on their hex and 20 beside it
rules: [B3, G5]
# E1: 1600 - 40 - 20 - 60. N1 is 1 from Waste and 2 from Husk: 1600 - 20 - 60.
given:
  ruleset: {extends: excob3, options: {stacking: sum}}
  map:
    terrain: ". . . ~ . ."
    structures:
      Husk: {type: city-ruins, at: [0, 0]}
      Waste: {type: town-ruins, at: [1, 0]}
      Venta: {type: villa, at: [4, 0]}
      Lindum: {type: villa, at: [5, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 0]}, N1: {kingdom: North, at: [2, 0]}}
input: {missing: hold}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1480, N1: 1520}}}}
---
name: With stacking best, the worst of unequal ruins counts
rules: [B3]
# E1 has ruins of -20 and -40, and support of 20 and 40: 1400 + 40 - 40 - 60. N1: 1600 - 20 - 60.
given:
  ruleset: {extends: excob3, options: {stacking: best}}
  map:
    terrain: |
      . . . . ~ .
      . . . . ~ .
    structures:
      Husk: {type: city-ruins, at: [0, 0]}
      Waste: {type: town-ruins, at: [1, 0]}
      Camp: {type: fort, at: [0, 1]}
      Keep: {type: fortress, at: [1, 1]}
      Venta: {type: villa, at: [5, 0]}
      Lindum: {type: villa, at: [5, 1]}
  kingdoms: {East: {court: Venta, controls: [Camp, Keep, Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 0], strength: 1400}, N1: {kingdom: North, at: [2, 0]}}
input: {missing: hold}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1340, N1: 1520}}}}
---
name: An army in a river pays only against the opponent that spent less
rules: [B3, M8]
# E1 spent 2 + 1 = 3, N1 0 and N2 1 + 1 + 2 = 4. E1: 1600 - 120, and - 30 against N1. N2: 1600 - 60 - 30.
given:
  ruleset: excob3
  map:
    terrain: |
      . . . ~ .
      . . . ~ .
      . . . ~ .
    rivers: [[[1, 1]]]
    structures: {Venta: {type: villa, at: [4, 0]}, Lindum: {type: villa, at: [4, 1]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 1]}, N1: {kingdom: North, at: [1, 0]}, N2: {kingdom: North, at: [2, 1]}}
input: {missing: hold, orders: {E1: 4, N2: 0 0 6}}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1450, N1: 1540}}, E1 v N2: {force: {E1: 1480, N2: 1510}}}}
---
name: Two river hexes cost the same as one
rules: [B3]
# E1: 1600 - 30 - 60.
given:
  ruleset: excob3
  map:
    terrain: ". . . ~ . ."
    rivers: [[[1, 0], [2, 0]]]
    structures: {Venta: {type: villa, at: [4, 0]}, Lindum: {type: villa, at: [5, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [2, 0]}}
input: {missing: hold, orders: {E1: 4}}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1510, N1: 1540}}}}
---
name: A bridge saves MP but not force
rules: [B3, G4]
# The road makes the step 1.5. Only a structure lifts the penalty: 1600 - 30 - 60.
given:
  ruleset: excob3
  map:
    terrain: ". . . ~ . ."
    roads: [[[1, 0]]]
    rivers: [[[1, 0]]]
    structures: {Venta: {type: villa, at: [4, 0]}, Lindum: {type: villa, at: [5, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [2, 0]}}
input: {missing: hold, orders: {E1: 4}}
phase: movement
expect: {moves: {E1: {at: [1, 0], mp: 1.5, halt: zoc}}, engagements: {E1 v N1: {force: {E1: 1510, N1: 1540}}}}
---
name: A structure in one river hex does not cover the other
rules: [B3]
# N1's river hex has ruins, but E1's is bare. E1: 1600 - 30 - 60. N1: 1600 - 20 - 60.
given:
  ruleset: excob3
  map:
    terrain: ". . . ~ . ."
    rivers: [[[1, 0], [2, 0]]]
    structures:
      Rubble: {type: fort-ruins, at: [2, 0]}
      Venta: {type: villa, at: [4, 0]}
      Lindum: {type: villa, at: [5, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [2, 0]}}
input: {missing: hold, orders: {E1: 4}}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1510, N1: 1520}}}}
---
name: A frozen river costs no force
rules: [B3, B4]
# Both are within 10 MP of their Courts: 1600 - 60.
given:
  ruleset: excob3
  map:
    terrain: ". . . ."
    rivers: [[[1, 0]]]
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [3, 0]}}
  season: winter
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [2, 0]}}
input: {missing: hold, orders: {E1: 4}}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1540, N1: 1540}, host: N1, battlefield: Frozen Agricultural}}}
---
name: A force may fall below the strength at which an army is removed
rules: [B3, A7]
# 1200 - 60. The adjustment is for the engagement only, so E1 survives a bloodless win.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 2], strength: 1200}, N1: {kingdom: North, at: [1, 3]}}
input: {missing: hold, results: [{winner: E1, casualties: {E1: 0, N1: 10}}]}
expect: {engagements: {E1 v N1: {force: {E1: 1140, N1: 1540}}}, state: {armies: {E1: {strength: 1200}}}}
---
name: Winter supply counts the hexes entered, not the one left
rules: [B3]
# E1 leaves a mountain and pays 8 + 2 = 10. N1 pays 8 + 3 = 11: 1600 - 60 - 100.
given:
  ruleset: excob3
  map:
    terrain: ". M M . M w"
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [5, 0]}}
  season: winter
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [2, 0]}, N1: {kingdom: North, at: [3, 0]}}
input: {missing: hold}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1540, N1: 1440}}}}
---
name: Winter supply prices roads off the lines at 1.5
rules: [B3, G3]
# E1 pays 8 + 1.5 + 1 for the Court = 10.5: 1600 - 60 - 100. N1 pays 8 + 1 = 9.
given:
  ruleset: excob3
  map:
    terrain: ". . M . . M ."
    roads: [[[0, 0], [1, 0]], [[6, 0]]]
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [6, 0]}}
  season: winter
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [3, 0]}, N1: {kingdom: North, at: [4, 0]}}
input: {missing: hold}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1440, N1: 1540}}}}
---
name: Winter supply ignores armies and zones, but not the sea
rules: [B3]
# E1 pays 2 + 2 through N1's hex. N1 has no way to Lindum: 1600 - 60 - 100.
given:
  ruleset: excob3
  map:
    terrain: ". . . ~ ."
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [4, 0]}}
  season: winter
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [2, 0]}, N1: {kingdom: North, at: [1, 0]}}
input: {missing: hold}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1540, N1: 1440}}}}
---
name: Without its Court an army is out of supply even on its own villa
rules: [B3, L2]
# East has no lines: 1600 - 60 - 100. N1 stands on its Court.
given:
  ruleset: excob3
  map:
    terrain: ". . ."
    structures:
      Venta: {type: villa, at: [0, 0]}
      Barn: {type: villa, at: [1, 0]}
      Lindum: {type: villa, at: [2, 0]}
  season: winter
  kingdoms: {East: {court: Venta, controls: [Barn]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 0]}, N1: {kingdom: North, at: [2, 0]}}
input: {missing: hold}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1440, N1: 1540}}}}
---
name: Winter supply may end at any hex of the lines
rules: [B3, L3]
# E1 pays 8 + 1 = 9 to Barn. The Court would be 11.
given:
  ruleset: excob3
  map:
    terrain: ". . . M . ."
    roads: [[[0, 0], [1, 0], [2, 0]]]
    structures:
      Venta: {type: villa, at: [0, 0]}
      Barn: {type: villa, at: [2, 0]}
      Lindum: {type: villa, at: [5, 0]}
  season: winter
  kingdoms: {East: {court: Venta, controls: [Venta, Barn]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [4, 0]}, N1: {kingdom: North, at: [5, 0]}}
input: {missing: hold}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1540, N1: 1540}}}}
---
name: Winter supply goes by the lines as they are after movement
rules: [B3, L4]
# N2 lands beside the Court, which is then all of the lines. E1 pays 8 + 1.5 + 1.5 + 1 = 12: 1600 - 60 - 100.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . M . ."
    roads: [[[2, 0], [3, 0], [4, 0]]]
    structures:
      Venta: {type: villa, at: [2, 0]}
      Barn: {type: villa, at: [4, 0]}
      Lindum: {type: villa, at: [7, 0]}
  season: winter
  kingdoms: {East: {court: Venta, controls: [Venta, Barn]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [6, 0]}, N1: {kingdom: North, at: [7, 0]}, N2: {kingdom: North, at: [0, 0]}}
input: {missing: hold, orders: {N2: 4}}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1440, N1: 1540}}}}
---
name: A mine does not stretch winter supply
rules: [B3, M1]
# E1 could march 11 MP, but supply stops at 10: 8 + 3 = 11, so 1600 - 60 - 100.
given:
  ruleset: excob3
  map:
    terrain: "w M . ."
    structures: {Venta: {type: villa, at: [0, 0]}, Pit: {type: mine, at: [1, 0]}, Lindum: {type: villa, at: [3, 0]}}
  season: winter
  kingdoms: {East: {court: Venta, controls: [Venta, Pit]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [2, 0]}, N1: {kingdom: North, at: [3, 0]}}
input: {missing: hold}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1440, N1: 1540}}}}
---
name: With stacking best, the largest terms count wherever their names come
rules: [B3, G5]
# Arx gives 40 and Burgh 20; Cair takes 40 and Din 20. 1500 + 40 - 40 - 60.
given:
  ruleset: {extends: excob3, options: {stacking: best}}
  map:
    terrain: ". . . . . . ."
    structures:
      Burgh: {type: fortress, at: [0, 0]}
      Arx: {type: fortress, at: [1, 0]}
      Cair: {type: town-ruins, at: [2, 0]}
      Din: {type: town-ruins, at: [3, 0]}
      Venta: {type: villa, at: [5, 0]}
      Lindum: {type: villa, at: [6, 0]}
  kingdoms: {East: {court: Venta, controls: [Arx, Burgh, Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [2, 0], strength: 1500}, N1: {kingdom: North, at: [3, 0]}}
input: {missing: hold}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1440}}}}
