name: With officer_three recover, a 3 recovers and a 1 does not
rules: [R2]
# Blue is out through round 4 + 1.
given:
  ruleset: {extends: helldorado, options: {officer_three: recover}}
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {}}
  round: 4
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine]}}
input:
  missing: hold
  dice: {officer/Red: 3, officer/Blue: 1}
  actions: {Red: [pin Brine]}
  results: [{at: Brine, draw: true, officers_killed: [Red, Blue]}]
expect: {state: {players: {Red: {officer_out_through: 0}, Blue: {officer_out_through: 5}}}}
---
name: An Officer who recovers rolls again for a second death
rules: [R2]
# A 4 and then a 2: out through round 2.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine]}}
input:
  missing: hold
  dice: {officer/Red: [4, 2], event: 6}
  actions: {Red: [pin Brine], Blue: [pin Ashfall]}
  results: [{at: Ashfall, draw: true, officers_killed: [Red]}, {at: Brine, draw: true, officers_killed: [Red]}]
expect:
  sheets: {Ashfall: {Red: {officer: true}}, Brine: {Red: {officer: true}}}
  state: {players: {Red: {officer_out_through: 2}}}
---
name: An Officer is still out in the last round of the injury, and back after it
rules: [R2, D5]
# Red is out through round 3, and Blue through round 2.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {}}
  round: 3
  players:
    Red: {capital: Ashfall, controls: [Ashfall], officer_out_through: 3}
    Blue: {capital: Brine, controls: [Brine], officer_out_through: 2}
input: {missing: hold, actions: {Red: [pin Brine]}}
phase: declarations
expect: {sheets: {Brine: {Red: {officer: false}, Blue: {officer: true}}}}
---
name: Natives can kill an Officer
rules: [R2, R1]
# A 1: out through round 2.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Cinder, controls: [Cinder]}}
input:
  missing: hold
  dice: {natives/Brine: 6, officer/Red: 1}
  actions: {Red: [pin Brine]}
  results: [{at: Brine, winner: natives, officers_killed: [Red]}]
expect: {state: {players: {Red: {controls: [Ashfall], officer_out_through: 2}}}}
---
name: An Officer cannot die in a battle of other players
rules: [R1, R2]
# Green is no side at Brine.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {}}
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Brine, controls: [Brine]}
    Green: {capital: Cinder, controls: [Cinder]}
input: {missing: hold, actions: {Red: [pin Brine]}, results: [{at: Brine, draw: true, officers_killed: [Green]}]}
expect: {error: Green}
---
name: A delay kills no Officer
rules: [R1, R7]
# Nothing was played.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine]}}
input:
  missing: hold
  actions: {Red: [pin Brine]}
  results: [{at: Brine, delayed_by: [Blue], officers_killed: [Red]}]
expect: {error: ""}
---
name: An Officer hurt in one battle misses a carried one
rules: [R2, R7, D5]
# Red is out through round 2, when Brine is due again.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine]}}
steps:
  - input:
      missing: hold
      dice: {officer/Red: 2, event: 6}
      actions: {Red: [pin Brine], Blue: [pin Ashfall]}
      results: [{at: Ashfall, draw: true, officers_killed: [Red]}, {at: Brine, delayed_by: []}]
    expect: {state: {players: {Red: {officer_out_through: 2}}}}
  - input: {missing: hold}
    phase: declarations
    expect: {sheets: {Brine: {Red: {officer: false}, Blue: {officer: true}}}}
---
name: The death of an Officer who is out does not lengthen the absence
rules: [R2]
# The 1 goes unused. Had it been rolled, Blue's Officer would miss round 2 as well.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Brine, controls: [Brine], officer_out_through: 1}
input:
  missing: hold
  dice: {officer/Blue: 1}
  actions: {Red: [pin Brine]}
  results: [{at: Brine, draw: true, officers_killed: [Blue]}]
expect: {state: {players: {Blue: {officer_out_through: 1}}}}
---
name: An injury bears on a battle that has been delayed
rules: [R2, R7]
# The 2 keeps Blue's Officer out through round 2, when Cinder is due.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Dolor, controls: [Cinder, Dolor]}}
steps:
  - input: {missing: hold, actions: {Red: [pin Cinder], Blue: [pin Brine]}}
    phase: declarations
    expect: {status: done}
  - input:
      dice: {officer/Blue: 2}
      results: [{at: Cinder, delayed_by: []}, {at: Brine, draw: true, officers_killed: [Blue]}]
    expect:
      events:
        - {type: sheet}
        - {type: sheet}
        - {type: result, at: Cinder}
        - {type: result, at: Brine}
        - {type: officer, fate: injured, out_through: 2, still_to_play: [Cinder]}
---
name: The natives' Officer is replaced without a roll
rules: [R2, D5]
# Natives always have an Officer.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Cinder, controls: [Cinder]}}
steps:
  - input: {missing: hold, dice: {natives/Brine: 6}, actions: {Red: [pin Brine]}}
    phase: declarations
    expect: {status: done}
  - input: {results: [{at: Brine, winner: Red, officers_killed: [natives]}]}
    expect: {events: [{type: sheet}, {type: result}, {type: officer, fate: replaced}, {type: transfer}]}
