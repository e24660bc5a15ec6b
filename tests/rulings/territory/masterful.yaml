name: With forfeit_capital exempt, a plain City can be forfeited, and keeps its level
rules: [R4, T2]
# Brine borders the City Cinder and the Capital Dolor. Only Cinder can go, so no choice is needed.
given:
  ruleset: {extends: helldorado, options: {forfeit_capital: exempt}}
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder, Dolor]}, Cinder: {site: city}, Dolor: {}}
  reinforcements: {Cinder: 1}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Dolor, controls: [Dolor, Brine, Cinder]}}
input: {missing: hold, actions: {Red: [pin Brine]}, results: [{at: Brine, winner: Red, masterful: true}]}
expect:
  state: {players: {Red: {controls: [Ashfall, Brine]}, Blue: {controls: [Dolor]}}, reinforcements: {Cinder: 1}}
---
name: Land won in the same round cannot be forfeited
rules: [R4]
# Cinder borders Brine, but was not Blue's before the transfers.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {adjacent: [Dolor]}, Dolor: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Dolor, controls: [Dolor, Brine]}}
input:
  missing: hold
  dice: {natives/Cinder: 6}
  actions: {Red: [pin Brine], Blue: [pin Cinder]}
  results: [{at: Brine, winner: Red, masterful: true}, {at: Cinder, winner: Blue}]
expect: {state: {players: {Blue: {controls: [Cinder, Dolor]}}}}
---
name: Land that natives yielded before the battles can be forfeited
rules: [R4, T6]
# Cinder was Blue's from the end of the actions.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {adjacent: [Dolor]}, Dolor: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Dolor, controls: [Dolor, Brine]}}
input:
  missing: hold
  dice: {natives/Cinder: 1}
  actions: {Red: [pin Brine], Blue: [pin Cinder]}
  results: [{at: Brine, winner: Red, masterful: true}]
expect: {state: {players: {Blue: {controls: [Dolor]}}}}
---
name: Land lost in the same round cannot be forfeited
rules: [R4]
# Green takes Cinder, so Dolor is the only one left beside Brine.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder, Dolor]}
      Cinder: {adjacent: [Fume]}
      Dolor: {adjacent: [Ember]}
      Ember: {}
      Fume: {}
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Ember, controls: [Ember, Brine, Cinder, Dolor]}
    Green: {capital: Fume, controls: [Fume]}
input:
  missing: hold
  actions: {Red: [pin Brine], Green: [pin Cinder]}
  results: [{at: Brine, winner: Red, masterful: true}, {at: Cinder, winner: Green}]
expect: {state: {players: {Blue: {controls: [Ember]}, Green: {controls: [Cinder, Fume]}}}}
---
name: The site of a battle being carried cannot be forfeited
rules: [R4, R7]
# Cinder is Blue's only land beside Brine.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor, Ember]}
      Dolor: {}
      Ember: {}
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Dolor, controls: [Dolor, Brine, Cinder]}
    Green: {capital: Ember, controls: [Ember]}
input:
  missing: hold
  actions: {Red: [pin Brine], Green: [pin Cinder]}
  results: [{at: Brine, winner: Red, masterful: true}, {at: Cinder, delayed_by: []}]
expect: {state: {players: {Blue: {controls: [Cinder, Dolor]}}}}
---
name: Land that was defended that round can be forfeited
rules: [R4]
# The battle at Cinder is over.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor, Ember]}
      Dolor: {}
      Ember: {}
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Dolor, controls: [Dolor, Brine, Cinder]}
    Green: {capital: Ember, controls: [Ember]}
input:
  missing: hold
  actions: {Red: [pin Brine], Green: [pin Cinder]}
  results: [{at: Brine, winner: Red, masterful: true}, {at: Cinder, winner: Blue}]
expect: {state: {players: {Blue: {controls: [Dolor]}}}}
---
name: The loser of a contest for free land forfeits too
rules: [R4, T6]
# Cinder is Blue's only land beside Brine.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {adjacent: [Dolor]}, Dolor: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Dolor, controls: [Dolor, Cinder]}}
input:
  missing: hold
  actions: {Red: [pin Brine], Blue: [pin Brine]}
  results: [{at: Brine, winner: Red, masterful: true}]
expect: {state: {players: {Red: {controls: [Ashfall, Brine]}, Blue: {controls: [Dolor]}}}}
---
name: Forfeits are paid in name order of the battles, from what is left
rules: [R4]
# Brine comes first and can only cost Dolor. That leaves Ember alone beside Cinder, so nothing is asked.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Dolor]}
      Cinder: {adjacent: [Dolor, Ember, Gall]}
      Dolor: {}
      Ember: {adjacent: [Fume]}
      Fume: {}
      Gall: {}
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Fume, controls: [Fume, Brine, Cinder, Dolor, Ember]}
    Green: {capital: Gall, controls: [Gall]}
input:
  missing: hold
  actions: {Red: [pin Brine], Green: [pin Cinder]}
  results: [{at: Cinder, winner: Green, masterful: true}, {at: Brine, winner: Red, masterful: true}]
expect: {status: done, state: {players: {Blue: {controls: [Fume]}}}}
---
name: The first forfeit can leave nothing for the second
rules: [R4]
# Blue gives Dolor for Brine, and has no other land beside Cinder.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Dolor, Ember]}
      Cinder: {adjacent: [Dolor, Gall]}
      Dolor: {}
      Ember: {adjacent: [Fume]}
      Fume: {}
      Gall: {}
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Fume, controls: [Fume, Brine, Cinder, Dolor, Ember]}
    Green: {capital: Gall, controls: [Gall]}
input:
  missing: hold
  actions: {Red: [pin Brine], Green: [pin Cinder]}
  forfeits: {Brine: Dolor}
  results: [{at: Brine, winner: Red, masterful: true}, {at: Cinder, winner: Green, masterful: true}]
expect: {state: {players: {Blue: {controls: [Ember, Fume]}}}}
---
name: A first forfeit can make another City the last
rules: [R4, R5]
# Blue loses its Capital Brine and gives the City Dolor. Ember is then its last City, so Cinder costs nothing.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Dolor]}
      Cinder: {adjacent: [Ember, Gall]}
      Dolor: {site: city}
      Ember: {site: city}
      Gall: {}
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Brine, controls: [Brine, Cinder, Dolor, Ember]}
    Green: {capital: Gall, controls: [Gall]}
input:
  missing: hold
  actions: {Red: [pin Brine], Green: [pin Cinder]}
  results: [{at: Brine, winner: Red, masterful: true}, {at: Cinder, winner: Green, masterful: true}]
expect: {state: {players: {Blue: {controls: [Ember], capital: Ember}}}}
---
name: A City won that round frees the old last City to be forfeited
rules: [R4, R5]
# Blue loses its Capital but has Cinder and Dolor after the transfers, so Cinder is not its last.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor], site: city}
      Dolor: {site: city}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine, Cinder]}}
input:
  missing: hold
  dice: {natives/Dolor: 6}
  actions: {Red: [pin Brine], Blue: [pin Dolor]}
  results: [{at: Brine, winner: Red, masterful: true}, {at: Dolor, winner: Blue}]
expect: {state: {players: {Blue: {controls: [Dolor], capital: Dolor}}}}
---
name: A loser with no City left is not asked for a forfeit
rules: [R4, R6]
# Cinder and Dolor both border Brine, and both are freed anyway.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine, Ember]}
      Brine: {adjacent: [Cinder, Dolor]}
      Cinder: {}
      Dolor: {}
      Ember: {}
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Brine, controls: [Brine, Cinder, Dolor]}
    Green: {capital: Ember, controls: [Ember]}
input: {missing: hold, actions: {Red: [pin Brine]}, results: [{at: Brine, winner: Red, masterful: true}]}
expect: {status: done, state: {players: {Blue: {controls: [], eliminated: true}}}}
---
name: A forfeit after a plain win is refused
rules: [R4]
# No choice arises.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {adjacent: [Dolor]}, Dolor: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Dolor, controls: [Dolor, Brine, Cinder]}}
input: {missing: hold, actions: {Red: [pin Brine]}, forfeits: {Brine: Cinder}, results: [{at: Brine, winner: Red}]}
expect: {error: Brine}
---
name: Naming the only possible forfeit is fine
rules: [R4]
# Cinder is Blue's only land beside Brine.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {adjacent: [Dolor]}, Dolor: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Dolor, controls: [Dolor, Brine, Cinder]}}
input:
  missing: hold
  actions: {Red: [pin Brine]}
  forfeits: {Brine: Cinder}
  results: [{at: Brine, winner: Red, masterful: true}]
expect: {state: {players: {Blue: {controls: [Dolor]}}}}
---
name: With forfeit_capital forced, a forfeit can take the last City
rules: [R4, R6, V1]
# Blue attacks from its Capital, its only land beside Ashfall.
given:
  ruleset: {extends: helldorado, options: {forfeit_capital: forced}}
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine, Cinder]}}
input: {missing: hold, actions: {Blue: [pin Ashfall]}, results: [{at: Ashfall, winner: Red, masterful: true}]}
expect: {state: {players: {Blue: {controls: [], eliminated: true}}, winners: [Red]}}
---
name: The forfeit for a merged battle goes by its whole name
rules: [R3, R4]
# Brine is only a part of Brine+Cinder. Dolor borders both parts but is one choice, so it is taken unasked.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder, Dolor]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Ember]}
      Ember: {}
  players:
    Red: {capital: Ashfall, controls: [Ashfall, Brine]}
    Blue: {capital: Ember, controls: [Cinder, Dolor, Ember]}
steps:
  - input: {missing: hold, actions: {Red: [pin Cinder], Blue: [pin Brine]}}
    phase: declarations
    expect: {status: done}
  - input:
      merges: [[Brine, Cinder]]
      results: [{at: Brine+Cinder, winner: Red, masterful: true}]
      forfeits: {Brine: Dolor}
    expect: {error: no battle is named 'Brine'}
  - input: {merges: [[Brine, Cinder]], results: [{at: Brine+Cinder, winner: Red, masterful: true}]}
    expect: {status: done, state: {players: {Blue: {controls: [Ember]}}}}
---
name: The winner cannot choose the loser's forfeit
rules: [R4]
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Dolor, controls: [Brine, Cinder, Dolor]}}
input: {missing: hold, actions: {Red: [pin Brine]}, results: [{at: Brine, winner: Red, masterful: true}]}
paste: "Brine: Red abandons Cinder"
expect: {error: did not lose}
---
name: A forfeit is refused where nothing can be forfeited
rules: [R4]
# Blue's only land beside Brine is its Capital.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Cinder, controls: [Brine, Cinder, Dolor]}}
input:
  missing: hold
  actions: {Red: [pin Brine]}
  results: [{at: Brine, winner: Red, masterful: true}]
  forfeits: {Brine: Dolor}
expect: {error: cannot abandon 'Dolor'}
---
name: Forfeits go in the order of the battles' whole names, merged or not
rules: [R3, R4]
# A space sorts before a plus, so Cinder Pit comes before Cinder+Dolor. Each borders Fume and Gall, so only the first
# has a choice.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Cinder, Dolor]}
      Brine: {adjacent: [Cinder Pit]}
      Cinder: {adjacent: [Dolor, Fume, Gall]}
      Cinder Pit: {adjacent: [Fume, Gall]}
      Dolor: {}
      Fume: {}
      Gall: {adjacent: [Hollow]}
      Hollow: {}
  players:
    Red: {capital: Ashfall, controls: [Ashfall, Dolor]}
    Green: {capital: Brine, controls: [Brine]}
    Blue: {capital: Hollow, controls: [Cinder, Cinder Pit, Fume, Gall, Hollow]}
input:
  missing: hold
  actions: {Blue: [pin Dolor], Red: [pin Cinder], Green: [pin Cinder Pit]}
  merges: [[Cinder, Dolor]]
  results: [{at: Cinder+Dolor, winner: Red, masterful: true}, {at: Cinder Pit, winner: Green, masterful: true}]
expect: {waiting: [{for: forfeits, from: Cinder Pit}]}
