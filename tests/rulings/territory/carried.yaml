name: A carried battle is due again, with no new die for the natives
rules: [R7, T6]
# The 1 in round 2 goes unused.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Cinder, controls: [Cinder]}}
steps:
  - input:
      missing: hold
      dice: {natives/Brine: 6, event: 6}
      actions: {Red: [pin Brine]}
      results: [{at: Brine, delayed_by: []}]
    expect: {status: done}
  - input: {missing: hold, dice: {natives/Brine: 1}}
    expect: {waiting: [{for: results, from: Brine}], state: {players: {Red: {controls: [Ashfall]}}}}
---
name: A carried battle keeps its event and takes no new one
rules: [R7, E1]
# The natives keep 200 + 20 and +1 command, and the shortage passes them by.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Cinder, controls: [Cinder]}}
steps:
  - input:
      missing: hold
      dice: {natives/Brine: 6, event: 1, event-table: 2}
      actions: {Red: [pin Brine]}
      results: [{at: Brine, delayed_by: []}]
    expect: {status: done}
  - input: {missing: hold, dice: {event: 1, event-table: 1}}
    phase: declarations
    expect:
      sheets: {Brine: {natives: {points: 220, command: 1, lemures: 0}, Red: {points: 200, command: 0, lemures: 0}}}
---
name: A carried battle gains no level and no Shrine
rules: [R7, D2, D4]
# Blue's second level and new lemure come after the delay. It keeps 200 + 20 and its command at Brine.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {site: shrine}}
  reinforcements: {Brine: 1}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine]}}
steps:
  - input:
      missing: hold
      dice: {event: 6}
      actions: {Red: [pin Brine]}
      declarations: {Blue: {command: 1}}
      results: [{at: Brine, delayed_by: []}]
    expect: {status: done}
  - input: {missing: hold, dice: {event: 6}, actions: {Blue: [reinforce Brine]}, declarations: {Blue: {lemures: 1}}}
    phase: declarations
    expect: {sheets: {Brine: {Blue: {points: 220, command: 1, lemures: 0}}}, state: {reinforcements: {Brine: 2}}}
---
name: A City cannot be declared for a carried battle
rules: [R7, D3]
# Only new battles can be named.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine]}}
steps:
  - input: {missing: hold, actions: {Red: [pin Brine]}, results: [{at: Brine, delayed_by: []}]}
    expect: {status: done}
  - input: {missing: hold, actions: {Blue: [pin Ashfall]}, declarations: {Red: {cities: [Brine]}}}
    expect: {error: Brine}
---
name: Nobody is waited for to declare for a carried battle
rules: [R7, D1]
# Neither has a new battle, so the round goes on to the result.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine]}}
steps:
  - input: {missing: hold, actions: {Red: [pin Brine]}, results: [{at: Brine, delayed_by: []}]}
    expect: {status: done}
  - input: {actions: {Red: [], Blue: []}}
    expect: {waiting: [{for: results, from: Brine}]}
---
name: A side that once delayed a battle never gets its bonuses back
rules: [R7]
# Blue had 200 + 20 + 20. In round 3 it is no longer late, and still has 200. Red keeps its 220 throughout.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {}}
  reinforcements: {Brine: 1}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine]}}
steps:
  - input:
      missing: hold
      dice: {event: 6}
      actions: {Red: [pin Brine]}
      declarations: {Red: {cities: [Brine]}, Blue: {cities: [Brine]}}
      results: [{at: Brine, delayed_by: [Blue]}]
    expect: {sheets: {Brine: {Blue: {points: 240}}}}
  - input: {missing: hold, results: [{at: Brine, delayed_by: []}]}
    expect: {state: {players: {Blue: {late: false}}}}
  - input: {missing: hold}
    phase: declarations
    expect: {sheets: {Brine: {Blue: {points: 200}, Red: {points: 220}}}}
---
name: Bonuses rest while their side is late for another battle, and then return
rules: [R7]
# Red delays Ashfall only. Its City and Shrine at Brine give 220 and a command, then nothing, then the same again.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine], site: shrine}, Brine: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine]}}
steps:
  - input:
      missing: hold
      dice: {event: 6}
      actions: {Red: [pin Brine], Blue: [pin Ashfall]}
      declarations: {Red: {command: 1, cities: [Brine]}}
      results: [{at: Ashfall, delayed_by: [Red]}, {at: Brine, delayed_by: []}]
    expect: {sheets: {Brine: {Red: {points: 220, command: 1}}}}
  - input: {missing: hold, results: [{at: Ashfall, draw: true}, {at: Brine, delayed_by: []}]}
    expect: {sheets: {Brine: {Red: {points: 200, command: 0}}}}
  - input: {missing: hold}
    phase: declarations
    expect: {sheets: {Brine: {Red: {points: 220, command: 1}}}}
---
name: Both sides can be late for one battle
rules: [R7, T1, D1]
# Only Green plays round 2.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {}}
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Brine, controls: [Brine]}
    Green: {capital: Cinder, controls: [Cinder]}
steps:
  - input: {missing: hold, actions: {Red: [pin Brine]}, results: [{at: Brine, delayed_by: [Red, Blue]}]}
    expect: {state: {players: {Red: {late: true}, Blue: {late: true}}}}
  - input: {missing: hold}
    phase: declarations
    expect: {order: {actions: [Green], declarations: [Green]}}
---
name: A late player cannot declare
rules: [R7, D1]
# Blue has a City and a new battle, but takes no part.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {}}
  round: 2
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine], late: true}}
input: {missing: hold, actions: {Red: [pin Brine]}, declarations: {Blue: {cities: [Brine]}}}
expect: {error: Blue}
---
name: A late player suffers the event like anyone else
rules: [R7, E1]
# 0 - 1 lemure.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {}}
  round: 2
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine], late: true}}
input: {missing: hold, dice: {event: 1, event-table: 1}, actions: {Red: [pin Brine]}}
phase: declarations
expect: {sheets: {Brine: {Blue: {points: 200, command: 0, lemures: -1}}}}
---
name: A late player can win the carried battle, and acts again a round later
rules: [R7, R1, T1]
# Red delays its own attack.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Cinder, controls: [Cinder, Brine]}}
steps:
  - input: {missing: hold, actions: {Red: [pin Brine]}, results: [{at: Brine, delayed_by: [Red]}]}
    expect: {state: {players: {Red: {controls: [Ashfall], late: true}}}}
  - input: {missing: hold, results: [{at: Brine, winner: Red}]}
    expect: {state: {players: {Red: {controls: [Ashfall, Brine], late: false}}}}
  - input: {missing: hold}
    expect: {allowance: {Red: 1}}
---
name: Elimination drops a carried battle, but not the lateness
rules: [R6, R7]
# Blue attacks Cinder and falls. Green delayed that battle, so it misses round 2, in which no result is due.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {}}
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Brine, controls: [Brine]}
    Green: {capital: Cinder, controls: [Cinder]}
steps:
  - input:
      missing: hold
      actions: {Red: [pin Brine], Blue: [pin Cinder]}
      results: [{at: Brine, winner: Red}, {at: Cinder, delayed_by: [Green]}]
    expect: {state: {players: {Blue: {eliminated: true}, Green: {late: true}}}}
  - input: {missing: hold}
    expect: {status: done, order: {actions: [Red]}, state: {players: {Green: {controls: [Cinder], late: false}}}}
---
name: A dropped battle's pins go with it
rules: [R6, R7, T6]
# Green was attacking Blue's Cinder. It is free now, and Red is alone there.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {adjacent: [Dolor]}, Dolor: {}}
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Brine, controls: [Brine, Cinder]}
    Green: {capital: Dolor, controls: [Dolor]}
steps:
  - input:
      missing: hold
      actions: {Red: [pin Brine], Green: [pin Cinder]}
      results: [{at: Brine, winner: Red}, {at: Cinder, delayed_by: []}]
    expect: {state: {players: {Blue: {controls: [], eliminated: true}}}}
  - input: {missing: hold, dice: {natives/Cinder: 1}, actions: {Red: [pin Cinder]}}
    expect:
      status: done
      state: {players: {Red: {controls: [Ashfall, Brine, Cinder]}, Green: {controls: [Dolor]}}}
---
name: Elimination leaves other players' carried battles alone
rules: [R6, R7]
# Blue is no side at Dolor.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine, Cinder]}, Brine: {}, Cinder: {adjacent: [Dolor]}, Dolor: {}}
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Brine, controls: [Brine]}
    Green: {capital: Cinder, controls: [Cinder]}
steps:
  - input:
      missing: hold
      dice: {natives/Dolor: 6}
      actions: {Red: [pin Brine], Green: [pin Dolor]}
      results: [{at: Brine, winner: Red}, {at: Dolor, delayed_by: []}]
    expect: {state: {players: {Blue: {eliminated: true}}}}
  - input: {missing: hold}
    expect: {waiting: [{for: results, from: Dolor}]}
---
name: A battle can be delayed into the last round, but not out of it
rules: [R7, V3]
# The limit is round 5.
given:
  ruleset: {extends: helldorado, options: {round_limit: 5}}
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {}}
  round: 4
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine]}}
steps:
  - input: {missing: hold, actions: {Red: [pin Brine]}, results: [{at: Brine, delayed_by: []}]}
    expect: {state: {round: 5}}
  - input: {missing: hold, results: [{at: Brine, delayed_by: []}]}
    expect: {error: Brine}
---
name: A battle carried from a round with no event stays without one
rules: [R7, E1]
# Round 2's shortage would make it -1 lemure.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine]}}
steps:
  - input: {missing: hold, dice: {event: 6}, actions: {Red: [pin Brine]}, results: [{at: Brine, delayed_by: []}]}
    expect: {status: done}
  - input: {missing: hold, dice: {event: 1, event-table: 1}}
    phase: declarations
    expect: {event: lemure-shortage, sheets: {Brine: {Red: {lemures: 0}, Blue: {lemures: 0}}}}
---
name: A defender who was late when the battle arose gains no level once it is carried
rules: [R7, D4]
# Blue had no bonus at Brine to keep, so it has 200 in round 2, not 200 + 20.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  reinforcements: {Brine: 1}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine], late: true}}
steps:
  - input: {missing: hold, dice: {event: 6}, actions: {Red: [pin Brine]}, results: [{at: Brine, delayed_by: [Red]}]}
    expect: {state: {players: {Blue: {late: false}}}}
  - input: {missing: hold, dice: {event: 6}}
    phase: declarations
    expect: {sheets: {Brine: {Blue: {points: 200}}}}
