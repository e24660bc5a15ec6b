name: A changed terrain keeps the rest of its row
rules: [G2, B4]
# Woods cost 4 now, and are still Wooded. N1 spent 1 + 4 = 5 and E1 4.
given:
  ruleset: {extends: excob3, terrains: {woods: {mp: 4}}}
  map:
    terrain: ". w w . ~ . ."
    structures: {Venta: {type: villa, at: [5, 0]}, Lindum: {type: villa, at: [6, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [3, 0]}}
input: {orders: {E1: 4, N1: 0 10}}
phase: movement
expect:
  moves: {E1: {at: [1, 0], mp: 4, halt: done}, N1: {at: [2, 0], mp: 5, halt: zoc}}
  engagements: {E1 v N1: {force: {E1: 1540, N1: 1540}, host: E1, battlefield: North European Wooded}}
---
name: A terrain's cost can change for one season
rules: [G2]
# Marsh is 3 in winter, and still 6 in spring.
given:
  ruleset: {extends: excob3, terrains: {marsh: {mp: {winter: 3}}}}
  map:
    terrain: ". s s ~ . ."
    structures: {Venta: {type: villa, at: [4, 0]}, Lindum: {type: villa, at: [5, 0]}}
  season: winter
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
steps:
  - input: {orders: {E1: 4}, dice: {season: 1}}
    expect: {moves: {E1: {at: [1, 0], mp: 3, halt: done}}, state: {season: spring}}
  - input: {orders: {E1: 2}}
    phase: movement
    expect: {moves: {E1: {at: [2, 0], mp: 6, halt: done}}}
---
name: An added terrain has its cost, and hosts last
rules: [G2, B4]
# Heath costs 2.5. E2 and N2 both spent 0, and evergreen mountain is higher in the table.
given:
  ruleset: {extends: excob3, terrains: {heath: {symbol: e, mp: 2.5, battlefield: Heathland}}}
  map:
    terrain: ". e ~ ~ e E ~ . ."
    structures: {Venta: {type: villa, at: [7, 0]}, Lindum: {type: villa, at: [8, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [4, 0]}, N2: {kingdom: North, at: [5, 0]}}
input: {missing: hold, orders: {E1: 4}}
phase: movement
expect:
  moves: {E1: {at: [1, 0], mp: 2.5, halt: done}}
  engagements: {E2 v N2: {force: {E2: 1540, N2: 1540}, host: N2, battlefield: North European Mountains}}
---
name: An added terrain can be given its place in the table
rules: [G2, B4]
# Heath comes before woods.
given:
  ruleset: {extends: excob3, terrains: {heath: {symbol: e, mp: 3, battlefield: Heathland, before: woods}}}
  map:
    terrain: "w e ~ . ."
    structures: {Venta: {type: villa, at: [3, 0]}, Lindum: {type: villa, at: [4, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [1, 0]}}
input: {missing: hold}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1540, N1: 1540}, host: N1, battlefield: North European Heathland}}}
---
name: A step never costs more than 12
rules: [G4]
# 11 + 2 is held at 12.
given:
  ruleset: {extends: excob3, terrains: {mountain: {mp: 11}}}
  map:
    terrain: ". M ~ . ."
    rivers: [[[1, 0]]]
    structures: {Venta: {type: villa, at: [3, 0]}, Lindum: {type: villa, at: [4, 0]}}
  season: spring
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 4}}
phase: movement
expect: {moves: {E1: {at: [1, 0], mp: 12, halt: done}}}
---
name: A step never costs less than 1
rules: [G4]
# Grassland's 0.5 is raised to 1.
given:
  ruleset: {extends: excob3, terrains: {grassland: {mp: 0.5}}}
  map:
    terrain: ". g ~ . ."
    structures: {Venta: {type: villa, at: [3, 0]}, Lindum: {type: villa, at: [4, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 4}}
phase: movement
expect: {moves: {E1: {at: [1, 0], mp: 1, halt: done}}}
---
name: A sea that is made passable can be marched and retreated over
rules: [G2, A1]
# E1 pays 6 to enter it, and after the draw goes 2 back over it.
given:
  ruleset: {extends: excob3, terrains: {sea: {mp: 6, battlefield: Coast}}}
  map:
    terrain: ". ~ ~ . ~ . . ."
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [7, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [3, 0]}, N1: {kingdom: North, at: [5, 0]}}
input: {missing: hold, orders: {E1: 2}, results: [{draw: true, casualties: {E1: 10, N1: 10}}]}
expect: {moves: {E1: {at: [4, 0], mp: 6, halt: zoc}}, state: {armies: {E1: {at: [2, 0]}}}}
---
name: An added structure type scores, and then gives its recovery and MP
rules: [G5, A5, A6, M1]
# E1 claims Rock for 7. Next round it has 12 + 2 MP, for 8 waits + 3 x 2, and recovers 2 at distance 3.
given:
  ruleset:
    extends: excob3
    structures: {citadel: {zone: 3, support: [100, 50], recovery: [5, 4, 3, 2], vp: 7, extra_mp: 2}}
  map:
    terrain: ". . . . ~ . ."
    structures:
      Rock: {type: citadel, at: [0, 0]}
      Venta: {type: villa, at: [5, 0]}
      Lindum: {type: villa, at: [6, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0], strength: 1300}}
steps:
  - input: {missing: hold, dice: {season: 10}}
    expect: {state: {kingdoms: {East: {vp: 7}}}}
  - input: {orders: {E1: 0 0 0 0 0 0 0 0 4 2 4}}
    expect: {moves: {E1: {at: [3, 0], mp: 14, halt: done}}, state: {armies: {E1: {strength: 1302}}}}
---
name: An added structure type has its zone and its support
rules: [G5, G6, B3]
# Rock halts E2 3 hexes away. N1 is 1 from it: 1300 + 50 - 60.
given:
  ruleset:
    extends: excob3
    structures: {citadel: {zone: 3, support: [100, 50], recovery: [5, 4, 3, 2], vp: 7, extra_mp: 2}}
  map:
    terrain: ". . . . . . . . ~ . ."
    structures:
      Rock: {type: citadel, at: [2, 0]}
      Venta: {type: villa, at: [9, 0]}
      Lindum: {type: villa, at: [10, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Rock, Lindum]}}
  armies:
    E1: {kingdom: East, at: [0, 0]}
    N1: {kingdom: North, at: [1, 0], strength: 1300}
    E2: {kingdom: East, at: [7, 0]}
input: {missing: hold, orders: {E2: 10 8 10}}
phase: movement
expect: {moves: {E2: {at: [5, 0], mp: 4, halt: zoc}}, engagements: {E1 v N1: {force: {E1: 1540, N1: 1290}}}}
---
name: An added sanctuary shelters within its own radius
rules: [G5, G7, B1]
# N1 is 2 from the grove.
given:
  ruleset: {extends: excob3, structures: {grove: {controllable: false, sanctuary: true, zone: 2}}}
  map:
    terrain: ". . . . ~ . ."
    structures:
      Oaks: {type: grove, at: [0, 0]}
      Venta: {type: villa, at: [5, 0]}
      Lindum: {type: villa, at: [6, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {N1: {kingdom: North, at: [2, 0]}, E1: {kingdom: East, at: [3, 0]}}
input: {missing: hold}
phase: movement
expect: {engagements: {}}
---
name: An added season has its own budget, rivers and battlefields
rules: [M1, G4, B3, B4, A9]
# Summer follows autumn. E1 pays 3 for the moor as in autumn, 2 + 3 for the river and 8 for the mountain: 16. N1
# stands in a river, so E1 has 1600 - 10 - 60.
given:
  ruleset:
    extends: excob3
    seasons:
      autumn: {next: summer}
      summer: {like: autumn, mp: 16, river_mp: 3, river_force: -10, supply_force: 0, climate: Dry, next: winter}
  map:
    terrain: ". m . M . ~ . ."
    rivers: [[[2, 0]], [[4, 0]]]
    structures: {Venta: {type: villa, at: [6, 0]}, Lindum: {type: villa, at: [7, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [4, 0]}}
steps:
  - input: {missing: hold, dice: {season: 1}}
    expect: {state: {season: summer}}
  - input: {missing: hold, orders: {E1: 4 2 4}}
    phase: movement
    expect:
      moves: {E1: {at: [3, 0], mp: 16, halt: zoc}}
      engagements: {E1 v N1: {force: {E1: 1530, N1: 1540}, host: N1, battlefield: Dry Agricultural}}
---
name: Victory can be opened in another season, at another score
rules: [A8]
# 5 VP are enough, in autumn.
given:
  ruleset: {extends: excob3, seasons: {autumn: {victory: true}}, victory: {vp: 5}}
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta], vp: 5}, North: {court: Lindum, controls: [Lindum], vp: 4}}
input: {missing: hold}
expect: {state: {winners: [East]}}
---
name: With no round limit, play goes on
rules: [A8]
# Nobody has a claim in round 500.
given:
  ruleset: {extends: excob3, options: {round_limit: none}}
  map: maps/plain.yaml
  season: spring
  round: 500
  kingdoms: {East: {court: Venta, controls: [Venta], vp: 1}, North: {court: Lindum, controls: [Lindum]}}
input: {missing: hold}
expect: {status: done, state: {round: 501}}
---
name: Spring can be made to end
rules: [A9]
# A d6 ends any season on 1 to 3.
given:
  ruleset: {extends: excob3, seasons: {spring: {next: autumn}}, calendar: {die: 6, change_on: [3]}}
  map: maps/plain.yaml
  season: spring
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
steps:
  - input: {missing: hold, dice: {season: 4}}
    expect: {state: {season: spring}}
  - input: {missing: hold, dice: {season: 3}}
    expect: {state: {season: autumn, season_round: 1}}
---
name: Roads and waits can be repriced
rules: [G3, M2]
# A wait 0.5, Barn on the lines 2, and the dead end 3.
given:
  ruleset: {extends: excob3, movement: {road_on_lines: 2, road_off_lines: 3, wait: 0.5}}
  map:
    terrain: ". . . ~ ."
    roads: [[[0, 0], [1, 0], [2, 0]]]
    structures:
      Venta: {type: villa, at: [0, 0]}
      Barn: {type: villa, at: [1, 0]}
      Lindum: {type: villa, at: [4, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta, Barn]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {orders: {E1: 0 4 2}}
phase: movement
expect: {moves: {E1: {at: [2, 0], mp: 5.5, halt: done}}}
---
name: A wider army zone halts and captures further out
rules: [G6, M7, A4]
# E1 halts 2 from N1, and Barn is 2 from where it stands.
given:
  ruleset: {extends: excob3, movement: {army_zone: 2}}
  map:
    terrain: ". . . . . . . ~ . ."
    structures:
      Barn: {type: villa, at: [0, 0]}
      Venta: {type: villa, at: [8, 0]}
      Lindum: {type: villa, at: [9, 0]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Barn, Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 0]}, N1: {kingdom: North, at: [4, 0]}}
input: {missing: hold, orders: {E1: 2 4}}
expect: {moves: {E1: {at: [2, 0], mp: 2, halt: zoc}}, state: {kingdoms: {East: {controls: [Barn, Venta]}}}}
---
name: A longer reach brings fights at a distance
rules: [B1, B3]
# 2 hexes apart. E1: 1600 - 25, capped at 1500. N1: 1400 - 25.
given:
  ruleset: {extends: excob3, battles: {reach: 2, per_engagement: -25, max_force: 1500}}
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, N1: {kingdom: North, at: [0, 2], strength: 1400}}
input: {missing: hold}
phase: movement
expect: {engagements: {E1 v N1: {force: {E1: 1500, N1: 1375}}}}
---
name: Retreats and losses can be made lighter or heavier
rules: [A1, A7]
# E1 goes 3 and has 1600 - 5 x 20, just enough. N1: 1600 - 3 x 10.
given:
  ruleset: {extends: excob3, retreats: {lost: [3, 4]}, strength: {winner_loss: 3, other_loss: 5, least: 1500}}
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 8]}, N1: {kingdom: North, at: [1, 9]}}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}]}
expect: {state: {armies: {E1: {at: [1, 5], strength: 1500}, N1: {strength: 1570}}}}
---
name: Recovery can go higher and faster
rules: [A6, A7]
# E1: 1590 + 3 x 16 = 1638. E2: 1640 + 3 x 8, capped at 1650.
given:
  ruleset: {extends: excob3, strength: {most: 1650, lines_factor: 3}}
  map:
    terrain: ". . ~ ."
    structures: {Venta: {type: capital, at: [0, 0]}, Lindum: {type: villa, at: [3, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0], strength: 1590}, E2: {kingdom: East, at: [1, 0], strength: 1640}}
input: {missing: hold}
expect: {state: {armies: {E1: {strength: 1638}, E2: {strength: 1650}}}}
---
name: A structure pays no recovery outside its zone, whatever rates it lists
rules: [A6, G5]
# The town still lists 4 FP at distance 1, where E1 started, but its zone is now its own hex.
given:
  ruleset: {extends: excob3, structures: {town: {zone: 0}}}
  map:
    terrain: ". . . . ."
    structures:
      Burgh: {type: town, at: [1, 0]}
      Venta: {type: villa, at: [3, 0]}
      Lindum: {type: villa, at: [4, 0]}
  kingdoms: {East: {court: Venta, controls: [Burgh, Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0], strength: 1500}}
input: {orders: {E1: 4}}
expect: {state: {armies: {E1: {at: [1, 0], strength: 1500}}}}
