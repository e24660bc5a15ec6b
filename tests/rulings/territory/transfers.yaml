name: A defender who wins takes nothing
rules: [R1]
# Blue holds Brine as before.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine]}}
input: {missing: hold, actions: {Red: [pin Brine]}, results: [{at: Brine, winner: Blue}]}
expect: {state: {players: {Red: {controls: [Ashfall]}, Blue: {controls: [Brine]}}}}
---
name: Two players can take each other's only City and both survive
rules: [R1, R5, T5]
# Transfers are applied together, and each then has one City.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine]}}
input:
  missing: hold
  actions: {Red: [pin Brine], Blue: [pin Ashfall]}
  results: [{at: Ashfall, winner: Blue}, {at: Brine, winner: Red}]
expect:
  status: done
  state: {players: {Red: {controls: [Brine], capital: Brine}, Blue: {controls: [Ashfall], capital: Ashfall}}}
---
name: A winner must be a side of the battle
rules: [R1]
# Green is not at Brine.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {}}
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Brine, controls: [Brine]}
    Green: {capital: Cinder, controls: [Cinder]}
input: {missing: hold, actions: {Red: [pin Brine]}, results: [{at: Brine, winner: Green}]}
expect: {error: Green}
---
name: Natives cannot win a battle between players
rules: [R1, T6]
# Two contenders put the natives out of it.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Cinder, controls: [Cinder]}}
input: {missing: hold, actions: {Red: [pin Brine], Blue: [pin Brine]}, results: [{at: Brine, winner: natives}]}
expect: {error: natives}
---
name: Only a side of the battle can delay it
rules: [R1, R7]
# Green is not at Brine.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {}}
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Brine, controls: [Brine]}
    Green: {capital: Cinder, controls: [Cinder]}
input: {missing: hold, actions: {Red: [pin Brine]}, results: [{at: Brine, delayed_by: [Green]}]}
expect: {error: Green}
---
name: A pin that natives beat leaves no trace
rules: [R1, T6]
# Next round Blue is alone in Brine, and rolls for it.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Cinder, controls: [Cinder]}}
steps:
  - input:
      missing: hold
      dice: {natives/Brine: 6}
      actions: {Red: [pin Brine]}
      results: [{at: Brine, winner: natives}]
    expect: {state: {players: {Red: {controls: [Ashfall]}}}}
  - input: {missing: hold, dice: {natives/Brine: 3}, actions: {Blue: [pin Brine]}}
    expect: {state: {players: {Blue: {controls: [Brine, Cinder]}}}}
---
name: Holding does not stand in for a result
rules: [R1]
# One of two is given, and nothing changes hands meanwhile.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {adjacent: [Dolor]}, Dolor: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Dolor, controls: [Dolor, Cinder]}}
input: {missing: hold, actions: {Red: [pin Cinder], Blue: [pin Brine]}, results: [{at: Cinder, winner: Red}]}
expect:
  status: waiting
  waiting: [{for: results, from: Brine}]
  state: {players: {Red: {controls: [Ashfall, Brine]}}}
---
name: A new Capital may take a second level
rules: [R5, T2]
# Cinder had its 1 as a plain City.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {site: city}}
  reinforcements: {Cinder: 1}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine, Cinder]}}
steps:
  - input: {missing: hold, actions: {Red: [pin Brine]}, results: [{at: Brine, winner: Red}]}
    expect: {state: {players: {Red: {capital: Ashfall}, Blue: {capital: Cinder}}}}
  - input: {missing: hold, actions: {Blue: [reinforce Cinder]}}
    expect: {state: {reinforcements: {Cinder: 2}}}
---
name: A new Capital must be a City that the player still holds
rules: [R5]
# Blue is left with the Cities Cinder and Dolor, and plain Ember.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor], site: city}
      Dolor: {adjacent: [Ember], site: city}
      Ember: {}
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Brine, controls: [Brine, Cinder, Dolor, Ember]}
steps:
  - input:
      missing: hold
      actions: {Red: [pin Brine]}
      capitals: {Blue: Ember}
      results: [{at: Brine, winner: Red}]
    expect: {error: Ember}
  - input:
      missing: hold
      actions: {Red: [pin Brine]}
      capitals: {Blue: Brine}
      results: [{at: Brine, winner: Red}]
    expect: {error: Brine}
---
name: A Capital that still stands cannot be moved
rules: [R5]
# No choice arises.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {site: city}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine, Cinder]}}
input: {missing: hold, capitals: {Blue: Cinder}}
expect: {error: Blue}
---
name: Naming the only possible Capital is fine
rules: [R5]
# Cinder is Blue's one City.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {site: city}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine, Cinder]}}
input: {missing: hold, actions: {Red: [pin Brine]}, capitals: {Blue: Cinder}, results: [{at: Brine, winner: Red}]}
expect: {state: {players: {Blue: {capital: Cinder}}}}
---
name: What an eliminated player won that round is freed, not given back
rules: [R6, R1]
# Blue takes Green's Cinder and loses its only City.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {adjacent: [Dolor]}, Dolor: {}}
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Brine, controls: [Brine]}
    Green: {capital: Dolor, controls: [Dolor, Cinder]}
input:
  missing: hold
  actions: {Red: [pin Brine], Blue: [pin Cinder]}
  results: [{at: Brine, winner: Red}, {at: Cinder, winner: Blue}]
expect:
  state:
    players: {Red: {controls: [Ashfall, Brine]}, Blue: {controls: [], eliminated: true}, Green: {controls: [Dolor]}}
