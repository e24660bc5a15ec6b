name: Two separate ties are each settled among their own
rules: [P1]
# Red and Blue tie on 5, Green and Gold on 2. Gold's second roll of 6 lifts it only above Green.
given:
  ruleset: {extends: helldorado, options: {starting_pins: 1, capital_distance: 1}}
  map:
    territories:
      Ashfall: {adjacent: [Brine], edge: true}
      Brine: {adjacent: [Cinder], edge: true}
      Cinder: {adjacent: [Dolor], edge: true}
      Dolor: {edge: true}
  players: {Red: {}, Blue: {}, Green: {}, Gold: {}}
input:
  dice:
    rolloff/setup/Red: [5, 2]
    rolloff/setup/Blue: [5, 1]
    rolloff/setup/Green: [2, 3]
    rolloff/setup/Gold: [2, 6]
expect: {order: {setup: [Red, Blue, Gold, Green]}}
---
name: A tie is rolled for as long as it lasts
rules: [P1]
# 3 and 3, 6 and 6, then 2 against 1.
given:
  ruleset: {extends: helldorado, options: {starting_pins: 1, capital_distance: 1}}
  map:
    territories: {Ashfall: {adjacent: [Brine], edge: true}, Brine: {edge: true}}
  players: {Red: {}, Blue: {}}
input: {dice: {rolloff/setup/Red: [3, 6, 2], rolloff/setup/Blue: [3, 6, 1]}}
expect: {order: {setup: [Red, Blue]}}
---
name: Capitals are measured by the shortest way
rules: [P2]
# Ember is 4 borders from Ashfall one way round the ring, but 3 the other. Hollow is 4 by the shortest way.
given:
  ruleset: {extends: helldorado, options: {starting_pins: 1, capital_distance: 4}}
  map:
    territories:
      Ashfall: {adjacent: [Brine, Gall], edge: true}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Ember, Hollow]}
      Ember: {adjacent: [Fume], edge: true}
      Fume: {adjacent: [Gall]}
      Gall: {}
      Hollow: {edge: true}
  players: {Red: {}, Blue: {}}
steps:
  - input: {dice: {rolloff/setup/Red: 6, rolloff/setup/Blue: 1}, placements: {Red: [Ashfall], Blue: [Ember]}}
    expect: {error: Ember}
  - input: {dice: {rolloff/setup/Red: 6, rolloff/setup/Blue: 1}, placements: {Red: [Ashfall], Blue: [Hollow]}}
    expect: {state: {players: {Blue: {capital: Hollow}}}}
---
name: With capital_distance 5, four borders are too few
rules: [P2]
# Ember is 4 from Ashfall, and Fume is 5.
given:
  ruleset: {extends: helldorado, options: {starting_pins: 1, capital_distance: 5}}
  map:
    territories:
      Ashfall: {adjacent: [Brine], edge: true}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Ember]}
      Ember: {adjacent: [Fume], edge: true}
      Fume: {edge: true}
  players: {Red: {}, Blue: {}}
steps:
  - input: {dice: {rolloff/setup/Red: 6, rolloff/setup/Blue: 1}, placements: {Red: [Ashfall], Blue: [Ember]}}
    expect: {error: Ember}
  - input: {dice: {rolloff/setup/Red: 6, rolloff/setup/Blue: 1}, placements: {Red: [Ashfall], Blue: [Fume]}}
    expect: {state: {players: {Blue: {capital: Fume}}}}
---
name: Capitals with no way between them are far enough apart
rules: [P2, P3]
# Each island has room for one more pin.
given:
  ruleset: {extends: helldorado, options: {starting_pins: 2}}
  map:
    territories:
      Ashfall: {adjacent: [Brine], edge: true}
      Brine: {}
      Cinder: {adjacent: [Dolor], edge: true}
      Dolor: {}
  players: {Red: {}, Blue: {}}
input: {placements: {Red: [Ashfall, Brine], Blue: [Cinder, Dolor]}}
expect: {state: {players: {Red: {controls: [Ashfall, Brine]}, Blue: {controls: [Cinder, Dolor]}}}}
---
name: The players still to come must have sites apart from each other
rules: [P2]
# After Brine, both Dolor and Ember are 2 or more away, but they are 1 apart. After Ashfall there are Cinder and
# Ember.
given:
  ruleset: {extends: helldorado, options: {starting_pins: 1, capital_distance: 2}}
  map:
    territories:
      Ashfall: {adjacent: [Brine], edge: true}
      Brine: {adjacent: [Cinder], edge: true}
      Cinder: {adjacent: [Dolor], edge: true}
      Dolor: {adjacent: [Ember], edge: true}
      Ember: {edge: true}
  players: {Red: {}, Blue: {}, Green: {}}
steps:
  - input: {dice: {rolloff/setup/Red: 6, rolloff/setup/Blue: 4, rolloff/setup/Green: 1}, placements: {Red: [Brine]}}
    expect: {error: Brine}
  - input:
      dice: {rolloff/setup/Red: 6, rolloff/setup/Blue: 4, rolloff/setup/Green: 1}
      placements: {Red: [Ashfall]}
    expect: {waiting: [{for: placements, from: Blue}]}
---
name: A Capital in the middle is fine if it leaves a site on each side
rules: [P2]
# Ashfall and Ember are 2 from Cinder and 4 from each other.
given:
  ruleset: {extends: helldorado, options: {starting_pins: 1, capital_distance: 2}}
  map:
    territories:
      Ashfall: {adjacent: [Brine], edge: true}
      Brine: {adjacent: [Cinder], edge: true}
      Cinder: {adjacent: [Dolor], edge: true}
      Dolor: {adjacent: [Ember], edge: true}
      Ember: {edge: true}
  players: {Red: {}, Blue: {}, Green: {}}
input:
  dice: {rolloff/setup/Red: 6, rolloff/setup/Blue: 4, rolloff/setup/Green: 1}
  placements: {Red: [Cinder], Blue: [Ember], Green: [Ashfall]}
expect: {state: {players: {Red: {capital: Cinder}, Blue: {capital: Ember}, Green: {capital: Ashfall}}}}
---
name: The second Capital must leave room for the third
rules: [P2]
# With Ashfall and Dolor taken, every other site is 1 from one of them.
given:
  ruleset: {extends: helldorado, options: {starting_pins: 1, capital_distance: 2}}
  map:
    territories:
      Ashfall: {adjacent: [Brine], edge: true}
      Brine: {adjacent: [Cinder], edge: true}
      Cinder: {adjacent: [Dolor], edge: true}
      Dolor: {adjacent: [Ember], edge: true}
      Ember: {edge: true}
  players: {Red: {}, Blue: {}, Green: {}}
input:
  dice: {rolloff/setup/Red: 6, rolloff/setup/Blue: 4, rolloff/setup/Green: 1}
  placements: {Red: [Ashfall], Blue: [Dolor]}
expect: {error: Dolor}
---
name: Pins go one at a time, so a rival's second comes before one's third
rules: [P3]
# Blue's second pin takes Cinder before Red's third can.
given:
  ruleset: {extends: helldorado, options: {starting_pins: 3, capital_distance: 3}}
  map:
    territories:
      Ashfall: {adjacent: [Brine], edge: true}
      Brine: {adjacent: [Cinder, Fume]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Ember], edge: true}
      Ember: {}
      Fume: {}
  players: {Red: {}, Blue: {}}
steps:
  - input:
      dice: {rolloff/setup/Red: 6, rolloff/setup/Blue: 1}
      placements: {Red: [Ashfall, Brine, Cinder], Blue: [Dolor, Cinder, Ember]}
    expect: {error: Cinder}
  - input:
      dice: {rolloff/setup/Red: 6, rolloff/setup/Blue: 1}
      placements: {Red: [Ashfall, Brine, Fume], Blue: [Dolor, Cinder, Ember]}
    expect: {state: {players: {Red: {controls: [Ashfall, Brine, Fume]}, Blue: {controls: [Cinder, Dolor, Ember]}}}}
---
name: A player who is boxed in may not go beyond the nearest free land
rules: [P3]
# Blue's Capital shuts Red in. Cinder and Dolor are 2 from Ashfall, and Ember is 3.
given:
  ruleset: {extends: helldorado, options: {starting_pins: 2, capital_distance: 1}}
  map:
    territories:
      Ashfall: {adjacent: [Brine], edge: true}
      Brine: {adjacent: [Cinder, Dolor], edge: true}
      Cinder: {adjacent: [Ember]}
      Dolor: {}
      Ember: {}
  players: {Red: {}, Blue: {}}
steps:
  - input:
      dice: {rolloff/setup/Red: 6, rolloff/setup/Blue: 1}
      placements: {Red: [Ashfall, Ember], Blue: [Brine, Cinder]}
    expect: {error: Ember}
  - input:
      dice: {rolloff/setup/Red: 6, rolloff/setup/Blue: 1}
      placements: {Red: [Ashfall, Dolor], Blue: [Brine, Cinder]}
    expect: {state: {players: {Red: {controls: [Ashfall, Dolor]}, Blue: {controls: [Brine, Cinder]}}}}
---
name: A player on a full island is skipped while the others go on
rules: [P3]
# Red can reach nothing free, so it ends with 1 pin of 3.
given:
  ruleset: {extends: helldorado, options: {starting_pins: 3}}
  map:
    territories:
      Ashfall: {edge: true}
      Brine: {adjacent: [Cinder], edge: true}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Ember]}
      Ember: {}
  players: {Red: {}, Blue: {}}
input: {placements: {Red: [Ashfall], Blue: [Brine, Cinder, Dolor]}}
expect: {status: done, state: {players: {Red: {controls: [Ashfall]}, Blue: {controls: [Brine, Cinder, Dolor]}}}}
---
name: More placements than starting pins are refused
rules: [P3]
# The Capital is one of Red's 2.
given:
  ruleset: {extends: helldorado, options: {starting_pins: 2}}
  map:
    territories:
      Ashfall: {adjacent: [Brine], edge: true}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Ember]}
      Ember: {edge: true}
  players: {Red: {}, Blue: {}}
input: {placements: {Red: [Ashfall, Brine, Cinder], Blue: [Ember, Dolor]}}
expect: {error: Red}
---
name: Two players need starting_pins to be given
rules: [P3]
# There is a default only for four and for five.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine], edge: true}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Ember]}
      Ember: {edge: true}
  players: {Red: {}, Blue: {}}
input: {placements: {Red: [Ashfall], Blue: [Ember]}}
expect: {error: starting_pins}
---
name: Holding does not stand in for a placement
rules: [P3]
# Red has placed its Capital, and Blue's is next.
given:
  ruleset: {extends: helldorado, options: {starting_pins: 2}}
  map:
    territories:
      Ashfall: {adjacent: [Brine], edge: true}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Ember]}
      Ember: {edge: true}
  players: {Red: {}, Blue: {}}
input: {missing: hold, dice: {rolloff/setup/Red: 6, rolloff/setup/Blue: 1}, placements: {Red: [Ashfall, Brine]}}
expect: {status: waiting, waiting: [{for: placements, from: Blue}]}
---
name: A shut-in player's nearest land is measured from all that they hold
rules: [P3]
# Blue and Green shut Red in. Gall is 2 borders from Cinder and Fume 2 from Dolor, but Ashfall is 3 from Cinder.
given:
  ruleset: {extends: helldorado, options: {starting_pins: 3, capital_distance: 1}}
  map:
    territories:
      Ashfall: {adjacent: [Gall]}
      Gall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder, Hollow], edge: true}
      Cinder: {adjacent: [Dolor], edge: true}
      Dolor: {adjacent: [Ember]}
      Ember: {adjacent: [Fume, Ire], edge: true}
      Fume: {}
      Hollow: {}
      Ire: {}
  players: {Red: {}, Blue: {}, Green: {}}
steps:
  - input:
      dice: {rolloff/setup/Red: 6, rolloff/setup/Blue: 4, rolloff/setup/Green: 2}
      placements: {Red: [Cinder, Dolor, Ashfall], Blue: [Brine, Hollow], Green: [Ember, Ire]}
    expect: {error: choose Fume or Gall}
  - input:
      dice: {rolloff/setup/Red: 6, rolloff/setup/Blue: 4, rolloff/setup/Green: 2}
      placements: {Red: [Cinder, Dolor, Fume], Blue: [Brine, Hollow, Gall], Green: [Ember, Ire, Ashfall]}
    expect: {state: {players: {Red: {controls: [Cinder, Dolor, Fume]}}}}
---
name: A tie for a lower place is rolled off for that place
rules: [P1]
# Red's 6 stands. Blue and Green tie on 3, and then Green's 5 beats Blue's 2.
given:
  ruleset: {extends: helldorado, options: {starting_pins: 1, capital_distance: 1}}
  map:
    territories:
      Ashfall: {adjacent: [Brine], edge: true}
      Brine: {adjacent: [Cinder], edge: true}
      Cinder: {edge: true}
  players: {Red: {}, Blue: {}, Green: {}}
input: {dice: {rolloff/setup/Red: 6, rolloff/setup/Blue: [3, 2], rolloff/setup/Green: [3, 5]}}
expect: {order: {setup: [Red, Green, Blue]}}
---
name: The sites on offer leave out one that would shut the next player out
rules: [P2]
# Cinder is 2 borders from each of the other edge territories, which are 4 apart.
given:
  ruleset: {extends: helldorado, options: {starting_pins: 1}}
  map:
    territories:
      Ashfall: {adjacent: [Brine], edge: true}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor], edge: true}
      Dolor: {adjacent: [Ember]}
      Ember: {edge: true}
  players: {Red: {}, Blue: {}}
input: {dice: {rolloff/setup/Red: 6, rolloff/setup/Blue: 1}}
expect: {events: [{type: roll-off}, {type: play-order}, {type: placement-awaited, choices: [Ashfall, Ember]}]}
---
name: The room for the later Capitals is added up over separate coasts
rules: [P2]
# No two Capitals may be neighbours. The ring of five holds 2 and Ire holds 1, so Fume to Hollow must hold 2: a Capital
# in Gall, between them, would leave room for only 4 in all.
given:
  ruleset: {extends: helldorado, options: {starting_pins: 1, capital_distance: 2}}
  map:
    territories:
      Ashfall: {adjacent: [Brine], edge: true}
      Brine: {adjacent: [Cinder], edge: true}
      Cinder: {adjacent: [Dolor], edge: true}
      Dolor: {adjacent: [Ember], edge: true}
      Ember: {adjacent: [Ashfall], edge: true}
      Fume: {adjacent: [Gall], edge: true}
      Gall: {adjacent: [Hollow], edge: true}
      Hollow: {edge: true}
      Ire: {edge: true}
      Jaws: {adjacent: [Ashfall, Gall, Ire]}
  players: {Red: {}, Blue: {}, Green: {}, Grey: {}, White: {}}
input:
  dice:
    rolloff/setup/Red: 6
    rolloff/setup/Blue: 5
    rolloff/setup/Green: 4
    rolloff/setup/Grey: 3
    rolloff/setup/White: 2
  placements: {Red: [Gall]}
expect: {error: no legal set of sites}
---
name: A player who can reach no free land is reported as skipped once
rules: [P3]
# Ashfall is an island, so Red misses pins 2 and 3.
given:
  ruleset: {extends: helldorado, options: {starting_pins: 3}}
  map:
    territories:
      Ashfall: {edge: true}
      Brine: {adjacent: [Cinder], edge: true}
      Cinder: {adjacent: [Dolor]}
      Dolor: {}
  players: {Red: {}, Blue: {}}
input: {dice: {rolloff/setup/Red: 6, rolloff/setup/Blue: 1}, placements: {Red: [Ashfall], Blue: [Brine, Cinder, Dolor]}}
expect:
  events:
    - {type: roll-off}
    - {type: play-order}
    - {player: Red, at: Ashfall}
    - {player: Blue, at: Brine}
    - {player: Red, pin: 2, at: null}
    - {player: Blue, at: Cinder}
    - {player: Blue, at: Dolor}
---
name: A Capital cannot stand on another
rules: [P2]
given:
  ruleset: {extends: helldorado, options: {starting_pins: 1, capital_distance: 1}}
  map:
    territories: {Ashfall: {adjacent: [Brine], edge: true}, Brine: {edge: true}}
  players: {Red: {}, Blue: {}}
input: {dice: {rolloff/setup/Red: 6, rolloff/setup/Blue: 1}, placements: {Red: [Ashfall], Blue: [Ashfall]}}
expect: {error: it is the Capital of Red}
---
name: On a map without room for every Capital, the first is refused
rules: [P2]
# The only two sites are 1 border apart, not 4.
given:
  ruleset: {extends: helldorado, options: {starting_pins: 1}}
  map:
    territories: {Ashfall: {adjacent: [Brine], edge: true}, Brine: {edge: true}}
  players: {Red: {}, Blue: {}}
input: {dice: {rolloff/setup/Red: 6, rolloff/setup/Blue: 1}, placements: {Red: [Ashfall]}}
expect: {error: no room for all the Capitals}
---
name: A ring of nine sites has no room for five Capitals that may not be neighbours
rules: [P2]
# Five Capitals with a territory after each need 10.
given:
  ruleset: {extends: helldorado, options: {starting_pins: 1, capital_distance: 2}}
  map:
    territories:
      Ashfall: {adjacent: [Brine], edge: true}
      Brine: {adjacent: [Cinder], edge: true}
      Cinder: {adjacent: [Dolor], edge: true}
      Dolor: {adjacent: [Ember], edge: true}
      Ember: {adjacent: [Fume], edge: true}
      Fume: {adjacent: [Gall], edge: true}
      Gall: {adjacent: [Hollow], edge: true}
      Hollow: {adjacent: [Ire], edge: true}
      Ire: {adjacent: [Ashfall], edge: true}
  players: {Red: {}, Blue: {}, Green: {}, Grey: {}, White: {}}
input:
  dice:
    rolloff/setup/Red: 6
    rolloff/setup/Blue: 5
    rolloff/setup/Green: 4
    rolloff/setup/Grey: 3
    rolloff/setup/White: 2
  placements: {Red: [Ashfall]}
expect: {error: no room for all the Capitals}
