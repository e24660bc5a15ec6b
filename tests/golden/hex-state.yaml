# A small position in which one round shows most kinds of ruling.
ruleset: excob3
seed: golden
season_round: 3
round: 3
map:
  terrain: |
    . . . . . . . . .
    . . w . . . . . .
    . . w . . . h . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . m ~
    . . . . . . . . ~
  roads:
    - [[0, 3], [1, 3], [2, 3], [3, 3], [4, 3], [5, 3], [6, 3], [7, 3], [8, 3]]
  rivers:
    - [[4, 0], [4, 1], [4, 2], [4, 3], [4, 4], [4, 5], [4, 6]]
  structures:
    Caer Sŵs: {type: capital, at: [0, 3]}
    Lindum: {type: capital, at: [8, 3]}
    Old Mine: {type: mine, at: [1, 3]}
    Ford Town: {type: town, at: [3, 0]}
    Black Walls: {type: fort-ruins, at: [5, 2]}
    High Tower: {type: tower, at: [5, 1]}
kingdoms:
  East: {court: Caer Sŵs, controls: [Caer Sŵs, Old Mine], vp: 2}
  North: {court: Lindum, controls: [Lindum, High Tower]}
armies:
  E1: {kingdom: East, at: [2, 0], strength: 1552, player: Aelle}
  E2: {kingdom: East, at: [3, 5], player: "[b]Cissa*_"}
  E3: {kingdom: East, at: [0, 2], strength: 1500}
  E4: {kingdom: East, at: [0, 5]}
  E5: {kingdom: East, at: [0, 6]}
  N1: {kingdom: North, at: [5, 1], player: Coel}
  N2: {kingdom: North, at: [5, 5], strength: 1230}
  N3: {kingdom: North, at: [5, 0]}
