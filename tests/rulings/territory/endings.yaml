name: The seventeenth territory wins in the round that it is taken
rules: [V2, T6]
# 16 + 1 against 1.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players:
    Red:
      capital: Ashfall
      controls:
        - Ashfall
        - Brine
        - Cinder
        - Dolor
        - Ember
        - Fume
        - Gall
        - Hollow
        - Ire
        - Jaws
        - Kiln
        - Lye
        - Mire
        - Night
        - Ooze
        - Pyre
    Blue: {capital: Zeal, controls: [Zeal]}
input: {missing: hold, dice: {natives/Quag: 1}, actions: {Red: [pin Quag]}}
expect: {status: finished, state: {round: 1, winners: [Red]}}
---
name: A forfeit can cost the seventeenth territory
rules: [V2, R4]
# Red starts with 17 and is beaten masterfully: 17 - 1.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players:
    Red:
      capital: Ashfall
      controls:
        - Ashfall
        - Brine
        - Cinder
        - Dolor
        - Ember
        - Fume
        - Gall
        - Hollow
        - Ire
        - Jaws
        - Kiln
        - Lye
        - Mire
        - Night
        - Ooze
        - Pyre
        - Quag
    Blue: {capital: Rust, controls: [Rust]}
input: {missing: hold, actions: {Red: [pin Rust]}, results: [{at: Rust, winner: Blue, masterful: true}]}
expect: {status: done, state: {round: 2}}
---
name: Land under a carried attack still counts for its owner
rules: [V2, R7]
# Red keeps 17.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players:
    Red:
      capital: Ashfall
      controls:
        - Ashfall
        - Brine
        - Cinder
        - Dolor
        - Ember
        - Fume
        - Gall
        - Hollow
        - Ire
        - Jaws
        - Kiln
        - Lye
        - Mire
        - Night
        - Ooze
        - Pyre
        - Quag
    Blue: {capital: Rust, controls: [Rust]}
input: {missing: hold, actions: {Blue: [pin Quag]}, results: [{at: Quag, delayed_by: [Red]}]}
expect: {state: {winners: [Red]}}
---
name: The last Capital wins against the most land
rules: [V1, V2, R6]
# Red has 18 - 1 = 17 territories after the battle, but no City.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players:
    Red:
      capital: Rust
      controls:
        - Rust
        - Ashfall
        - Brine
        - Cinder
        - Dolor
        - Ember
        - Fume
        - Gall
        - Hollow
        - Ire
        - Jaws
        - Kiln
        - Lye
        - Mire
        - Night
        - Ooze
        - Pyre
        - Quag
    Blue: {capital: Slag, controls: [Slag]}
input: {missing: hold, actions: {Blue: [pin Rust]}, results: [{at: Rust, winner: Blue}]}
expect: {state: {winners: [Blue]}}
---
name: Round 19 is not the last
rules: [V3]
# Red leads 2 to 1, and play goes on.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {}}
  round: 19
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Cinder, controls: [Cinder]}}
input: {missing: hold}
expect: {status: done, state: {round: 20, phase: actions}}
---
name: The last round's battles count
rules: [V3, R1]
# Red goes from 1 against 2 to 2 against 1.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {}}
  round: 20
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Cinder, controls: [Cinder, Brine]}}
input: {missing: hold, actions: {Red: [pin Brine]}, results: [{at: Brine, winner: Red}]}
expect: {state: {winners: [Red]}}
---
name: Each tie-break is among those still tied
rules: [V3]
# Red, Blue and Green have 3 territories. Red and Blue have 2 Cities, and Red has the Shrine. Green's 3 Shrines do
# not count.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder], site: city}
      Cinder: {adjacent: [Dolor], site: shrine}
      Dolor: {adjacent: [Ember]}
      Ember: {adjacent: [Fume], site: city}
      Fume: {adjacent: [Gall]}
      Gall: {adjacent: [Hollow], site: shrine}
      Hollow: {adjacent: [Ire], site: shrine}
      Ire: {site: shrine}
  round: 20
  players:
    Red: {capital: Ashfall, controls: [Ashfall, Brine, Cinder]}
    Blue: {capital: Dolor, controls: [Dolor, Ember, Fume]}
    Green: {capital: Gall, controls: [Gall, Hollow, Ire]}
input: {missing: hold}
expect: {state: {winners: [Red]}}
---
name: A captured Capital counts as a City in the tie-break
rules: [V3, P4]
# 2 territories each. Red has 2 Cities, and Blue 1 and a Shrine.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {site: shrine}
  round: 20
  cities: [Brine]
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Cinder, controls: [Cinder, Dolor]}}
input: {missing: hold}
expect: {state: {winners: [Red]}}
---
name: The final can be won only by one of the tied
rules: [V3]
# Red and Blue have 2 territories and Green 1.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Ember]}
      Ember: {}
  round: 20
  players:
    Red: {capital: Ashfall, controls: [Ashfall, Brine]}
    Blue: {capital: Cinder, controls: [Cinder, Dolor]}
    Green: {capital: Ember, controls: [Ember]}
steps:
  - input: {missing: hold}
    expect: {state: {phase: final}}
  - input: {final: Green}
    expect: {error: Green}
  - input: {final: Red}
    expect: {state: {round: 20, winners: [Red]}}
---
name: A player is eliminated only once
rules: [R6]
# Green went out in an earlier round, so a round without battles has nothing to report of them.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  phase: battles
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Ember, controls: [Ember]}
    Green: {eliminated: true}
input: {}
expect: {events: [], state: {round: 2}}
---
name: The lead must be over the best of the others
rules: [V2]
# The house rule asks for 3 territories and a lead of 2. Red has 3, which is 2 more than Green but 1 more than Blue.
given:
  ruleset: {extends: helldorado, victory: {territories: 3, lead: 2}}
  map: maps/chain.yaml
  players:
    Red: {capital: Ashfall, controls: [Ashfall, Brine, Cinder]}
    Blue: {capital: Ember, controls: [Ember, Fume]}
    Green: {capital: Hollow, controls: [Hollow]}
input: {missing: hold}
expect: {status: done, state: {round: 2}}
---
name: A missing Officer neither breaks a tie nor bars a player from the final
rules: [V3, R2]
# Both have 1 territory, 1 City and no Shrine.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  round: 20
  players:
    Red: {capital: Ashfall, controls: [Ashfall], officer_out_through: 20}
    Blue: {capital: Ember, controls: [Ember]}
steps:
  - input: {missing: hold}
    expect: {state: {phase: final}}
  - input: {}
    expect: {waiting: [{for: final, from: Blue}, {for: final, from: Red}]}
