name: A halt names its rule, what stopped the army, and the unused moves
rules: [M3, M4, M7]
# N1 blocks E1 at 2. Camp's zone halts E2 at 2.
given:
  ruleset: excob3
  map:
    terrain: |
      . . ~ .
      . . ~ .
      . . ~ .
      . . ~ .
      . . ~ .
    structures:
      Camp: {type: fort, at: [1, 4]}
      Venta: {type: villa, at: [3, 0]}
      Lindum: {type: villa, at: [3, 1]}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Camp, Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [1, 2]}, N1: {kingdom: North, at: [0, 1]}}
steps:
  - input: {missing: hold, orders: {E1: 6 6, E2: 6 12 12}}
    phase: orders
    expect: {status: done}
  - input: {}
    phase: movement
    expect:
      events:
        - {army: E1, rule: M4, blocker: N1, unused: [6, 6]}
        - {army: E2, rule: M7, blocker: Camp, unused: [12, 12]}
        - {army: N1, rule: M3, blocker: null}
        - {type: engagement}
---
name: A path shows a passed hex as landed once the army has taken it
rules: [M2, M6]
# E1 waits until 1, pays for [0, 1] at 3, gets it at 4, and is still passing E3 when its orders end at 5.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}, E2: {kingdom: East, at: [0, 1]}, E3: {kingdom: East, at: [0, 2]}}
steps:
  - input: {missing: hold, orders: {E1: 0 6 6, E2: 0 0 4}}
    phase: orders
    expect: {status: done}
  - input: {}
    phase: movement
    expect:
      events:
        - {rule: M6, path: [{step: waited, mp: 1}, {step: landed, mp: 3}, {step: passed, mp: 5}]}
        - {army: E2}
        - {army: E3}
---
name: A contest says what decided it
rules: [M5]
# E2 steps from cheaper ground than E1. E3 and E4 are level. N1 is level with E5, and west of it.
given:
  ruleset: excob3
  map:
    terrain: "w . . ~ . . . ~ . . . ~ . ."
    structures: {Venta: {type: villa, at: [12, 0]}, Lindum: {type: villa, at: [13, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [0, 0]}
    E2: {kingdom: East, at: [2, 0]}
    E3: {kingdom: East, at: [4, 0]}
    E4: {kingdom: East, at: [6, 0]}
    N1: {kingdom: North, at: [8, 0]}
    E5: {kingdom: East, at: [10, 0]}
steps:
  - input: {orders: {E1: 4, E2: 8, E3: 4, E4: 8, N1: 4, E5: 8}}
    phase: orders
    expect: {status: done}
  - input: {}
    phase: movement
    expect:
      events:
        - {type: contest, armies: [E2, E1], decided_by: cost-from}
        - {type: contest, armies: [E3, E4], decided_by: name}
        - {type: contest, armies: [N1, E5], decided_by: northwest}
        - {army: E1}
        - {army: E2}
        - {army: E3}
        - {army: E4}
        - {army: E5, rule: M5, blocker: N1}
        - {army: N1}
        - {type: engagement}
---
name: A force lists the terms that apply, and no others
rules: [B1, B3]
# E1: 1400 + 20 from Camp - 60. They fight across Camp.
given:
  ruleset: excob3
  map:
    terrain: ". . . ~ . ."
    structures:
      Camp: {type: fort, at: [1, 0]}
      Venta: {type: villa, at: [4, 0]}
      Lindum: {type: villa, at: [5, 0]}
  kingdoms: {East: {court: Venta, controls: [Camp, Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0], strength: 1400}, N1: {kingdom: North, at: [2, 0]}}
steps:
  - input: {missing: hold}
    phase: orders
    expect: {status: done}
  - input: {}
    phase: movement
    expect:
      events:
        - {type: march}
        - {type: march}
        - {structure: Camp, forces: {E1: {terms: [{for: structure, structure: Camp, amount: 20}, {for: engagements, amount: -60}], size: 1360}}}
---
name: A win is decisive from a margin of 25
rules: [B5]
# 35 - 10 = 25, 34 - 10 = 24, 40 - 15 = 25. A draw never is.
given:
  ruleset: excob3
  map: maps/plain.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [0, 0]}
    N1: {kingdom: North, at: [0, 1]}
    E2: {kingdom: East, at: [3, 0]}
    N2: {kingdom: North, at: [3, 1]}
    E3: {kingdom: East, at: [0, 4]}
    N3: {kingdom: North, at: [0, 5]}
    E4: {kingdom: East, at: [3, 4]}
    N4: {kingdom: North, at: [3, 5]}
steps:
  - input: {missing: hold}
    phase: movement
    expect: {status: done}
  - input:
      results:
        - {winner: E1, casualties: {E1: 10, N1: 35}}
        - {winner: N2, casualties: {N2: 10, E2: 34}}
        - {winner: N3, casualties: {N3: 15, E3: 40}}
        - {draw: true, casualties: {E4: 60, N4: 0}}
    phase: battles
    expect:
      events:
        - {decisive: true}
        - {decisive: false}
        - {decisive: true}
        - {decisive: false}
        - {type: battle}
        - {type: battle}
        - {type: battle}
        - {type: battle}
---
name: A winner is told where it may advance
rules: [A2]
# N1 beat E1 to its south and E2 to its north. Hexes are listed from the north.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E2: {kingdom: East, at: [1, 7]}, N1: {kingdom: North, at: [1, 8]}, E1: {kingdom: East, at: [1, 9]}}
steps:
  - input:
      missing: hold
      results: [{winner: N1, casualties: {N1: 10, E1: 20}}, {winner: N1, casualties: {N1: 10, E2: 20}}]
    phase: battles
    expect: {status: done}
  - input: {dice: {season: 10}}
    expect:
      events:
        - {type: retreat}
        - {type: retreat}
        - {type: advance-awaited, army: N1, into: [[1, 7], [1, 9]]}
        - {type: strength}
        - {type: strength}
        - {type: strength}
        - {type: season}
---
name: An advance that is not made says why
rules: [A2]
# E1 lost. N1 suffered less than N2. No loser stood where N3 is sent.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies:
    E1: {kingdom: East, at: [1, 8]}
    N1: {kingdom: North, at: [0, 9]}
    N2: {kingdom: North, at: [2, 9]}
    N3: {kingdom: North, at: [1, 9]}
steps:
  - input:
      missing: hold
      results:
        - {winner: N1, casualties: {N1: 0, E1: 1}}
        - {winner: N2, casualties: {N2: 1, E1: 2}}
        - {winner: N3, casualties: {N3: 0, E1: 1}}
    phase: battles
    expect: {status: done}
  - input: {advances: {E1: [1, 9], N1: [1, 8], N2: [1, 8], N3: [1, 10]}, dice: {season: 10}}
    expect:
      events:
        - {type: retreat}
        - {army: E1, is: no-winner}
        - {army: N1, is: made}
        - {army: N2, is: outranked}
        - {army: N3, is: not-open}
        - {army: E1, after: 1592}
        - {army: N1}
        - {army: N2}
        - {army: N3}
        - {type: season}
---
name: A victory says whether Courts or VP won it
rules: [A8, A4]
# East has 0 VP, and takes Lindum.
given:
  ruleset: excob3
  map:
    terrain: ". . ."
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [2, 0]}}
  season: spring
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 0]}}
steps:
  - input: {missing: hold}
    phase: battles
    expect: {status: done}
  - input: {}
    expect:
      events:
        - {type: capture, rule: A4, structure: Lindum, from: North, to: East}
        - {type: victory, by: courts, kingdoms: [East]}
---
name: Tied claims are announced, and a lone claim by VP wins
rules: [A8]
# 20 each, and then 21 against 20.
given:
  ruleset: excob3
  map: maps/plain.yaml
  season: spring
  kingdoms: {East: {court: Venta, controls: [Venta], vp: 20}, North: {court: Lindum, controls: [Lindum], vp: 20}}
steps:
  - input: {missing: hold}
    expect: {events: [{type: victory, by: tied-claims, kingdoms: [East, North], vp: 20}]}
  - input: {missing: hold, rulings: [{set_vp: {kingdom: East, to: 21}, reason: Tribute}]}
    expect: {events: [{type: ruling}, {type: victory, by: vp, kingdoms: [East], vp: 21}]}
