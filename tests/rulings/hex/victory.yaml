name: Another's Court without one's own is no claim
rules: [A8, A4]
# The two Courts change hands in the same round.
given:
  ruleset: excob3
  map:
    terrain: ". . . . . ."
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [5, 0]}}
  season: spring
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {N1: {kingdom: North, at: [1, 0]}, E1: {kingdom: East, at: [4, 0]}}
input: {missing: hold}
expect: {status: done, state: {kingdoms: {East: {controls: [Lindum]}, North: {controls: [Venta]}}}}
---
name: Two Courts win nothing before spring
rules: [A8, A9]
# East takes Lindum in winter, and the 1 only brings spring for the next round.
given:
  ruleset: excob3
  map:
    terrain: ". . ."
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [2, 0]}}
  season: winter
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 0]}}
input: {missing: hold, dice: {season: 1}}
expect: {status: done, state: {round: 2, season: spring, season_round: 1}}
---
name: Nineteen VP are no claim
rules: [A8, A9]
# Spring never ends, whatever the die, and its rounds count on.
given:
  ruleset: excob3
  map: maps/plain.yaml
  season: spring
  season_round: 11
  kingdoms: {East: {court: Venta, controls: [Venta], vp: 19}, North: {court: Lindum, controls: [Lindum]}}
input: {missing: hold, dice: {season: 1}}
expect: {status: done, state: {season: spring, season_round: 12}}
---
name: VP gained this round count towards the claim
rules: [A5, A8]
# 17 + 3 = 20.
given:
  ruleset: excob3
  map:
    terrain: ". ~ . ."
    structures:
      Londinium: {type: city, at: [0, 0]}
      Venta: {type: villa, at: [2, 0]}
      Lindum: {type: villa, at: [3, 0]}
  season: spring
  kingdoms: {East: {court: Venta, controls: [Venta], vp: 17}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
input: {missing: hold}
expect: {status: finished, state: {winners: [East]}}
---
name: A claim by VP beats a claim by Courts with fewer
rules: [A8]
# East holds two Courts and has 5 VP. North has lost its Court and has 20.
given:
  ruleset: excob3
  map:
    terrain: ". ."
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [1, 0]}}
  season: spring
  kingdoms: {East: {court: Venta, controls: [Venta, Lindum], vp: 5}, North: {court: Lindum, controls: [], vp: 20}}
input: {missing: hold}
expect: {state: {winners: [North]}}
---
name: A claim by Courts beats more VP that are no claim
rules: [A8]
# North's 19 do not make it a claimant.
given:
  ruleset: excob3
  map:
    terrain: ". ."
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [1, 0]}}
  season: spring
  kingdoms: {East: {court: Venta, controls: [Venta, Lindum]}, North: {court: Lindum, controls: [], vp: 19}}
input: {missing: hold}
expect: {state: {winners: [East]}}
---
name: A tie between lesser claimants does not stop the leader
rules: [A8]
# 20, 20 and 21.
given:
  ruleset: excob3
  map:
    terrain: ". . ."
    structures:
      Venta: {type: villa, at: [0, 0]}
      Lindum: {type: villa, at: [1, 0]}
      Calleva: {type: villa, at: [2, 0]}
  season: spring
  kingdoms:
    East: {court: Venta, controls: [Venta], vp: 20}
    North: {court: Lindum, controls: [Lindum], vp: 20}
    South: {court: Calleva, controls: [Calleva], vp: 21}
input: {missing: hold}
expect: {state: {winners: [South]}}
---
name: A claim comes before the round limit
rules: [A8]
# East's two Courts win, although North would lead at the limit with 19.
given:
  ruleset: {extends: excob3, options: {round_limit: 7}}
  map:
    terrain: ". ."
    structures: {Venta: {type: villa, at: [0, 0]}, Lindum: {type: villa, at: [1, 0]}}
  season: spring
  round: 7
  kingdoms: {East: {court: Venta, controls: [Venta, Lindum]}, North: {court: Lindum, controls: [], vp: 19}}
input: {missing: hold}
expect: {state: {winners: [East]}}
---
name: Claimants that tie at the round limit share the win
rules: [A8]
# 22 each.
given:
  ruleset: {extends: excob3, options: {round_limit: 7}}
  map: maps/plain.yaml
  season: spring
  round: 7
  kingdoms: {East: {court: Venta, controls: [Venta], vp: 22}, North: {court: Lindum, controls: [Lindum], vp: 22}}
input: {missing: hold}
expect: {state: {winners: [East, North]}}
---
name: The season does not move on after the last round
rules: [A8, A9]
# The 1 would have ended autumn.
given:
  ruleset: {extends: excob3, options: {round_limit: 4}}
  map: maps/plain.yaml
  round: 4
  season_round: 4
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum], vp: 1}}
input: {missing: hold, dice: {season: 1}}
expect: {state: {winners: [North], round: 4, season: autumn, season_round: 4}}
---
name: A kingdom with no armies left can still win
rules: [A7, A8]
# E1 falls to 1200 - 2 x 20, and East has 20 VP.
given:
  ruleset: excob3
  map: maps/corridor.yaml
  season: spring
  kingdoms: {East: {court: Venta, controls: [Venta], vp: 20}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [1, 8], strength: 1200}, N1: {kingdom: North, at: [1, 9]}}
input: {missing: hold, results: [{winner: N1, casualties: {N1: 10, E1: 20}}]}
expect: {state: {armies: {E1: null}, winners: [East]}}
---
name: The season die counts the season's rounds, not the campaign's
rules: [A9]
# Round 9 is winter's second: ceil(2 / 2) = 1, so a 2 keeps it. In its third, a 2 is enough.
given:
  ruleset: excob3
  map: maps/plain.yaml
  season: winter
  round: 9
  season_round: 2
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
steps:
  - input: {missing: hold, dice: {season: 2}}
    expect: {state: {season: winter, season_round: 3}}
  - input: {missing: hold, dice: {season: 2}}
    expect: {state: {season: spring, season_round: 1}}
---
name: A new season's costs and budget start with the next round
rules: [A9, G2, M1]
# Autumn: 5 + 5, and a third marsh would make 15. Winter: 5 x 2 = 10.
given:
  ruleset: excob3
  map:
    terrain: ". s s s s s s s s ~ . ."
    structures: {Venta: {type: villa, at: [10, 0]}, Lindum: {type: villa, at: [11, 0]}}
  kingdoms: {East: {court: Venta, controls: [Venta]}, North: {court: Lindum, controls: [Lindum]}}
  armies: {E1: {kingdom: East, at: [0, 0]}}
steps:
  - input: {orders: {E1: 4 2 4}, dice: {season: 1}}
    expect: {moves: {E1: {at: [2, 0], mp: 10, halt: out-of-mp}}, state: {season: winter}}
  - input: {orders: {E1: 4 2 4 2 4 2}}
    phase: movement
    expect: {moves: {E1: {at: [7, 0], mp: 10, halt: out-of-mp}}}
---
name: Two other Courts do not make up for a kingdom's own
rules: [A8]
# East holds Lindum and Calleva, and North holds Venta.
given:
  ruleset: excob3
  map: maps/plain.yaml
  season: spring
  kingdoms:
    East: {court: Venta, controls: [Calleva, Lindum]}
    North: {court: Lindum, controls: [Venta]}
    South: {court: Calleva}
input: {missing: hold}
expect: {status: done, state: {round: 2, winners: null}}
