name: A merged battle has one City bonus and the best levels
rules: [R3, D3, D4]
# Red named both parts: 200 + 20. Blue has 1 level at Fume and 2 at Gall, and named one: 200 + 20 + 40.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder], site: city}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Ember]}
      Ember: {adjacent: [Fume, Gall]}
      Fume: {site: city}
      Gall: {}
  reinforcements: {Fume: 1, Gall: 2}
  players:
    Red: {capital: Ashfall, controls: [Ashfall, Brine, Cinder, Dolor, Ember]}
    Blue: {capital: Gall, controls: [Gall, Fume]}
input:
  missing: hold
  dice: {event: 6}
  actions: {Red: [pin Fume, pin Gall]}
  declarations: {Red: {cities: [Fume, Gall]}, Blue: {cities: [Gall]}}
  merges: [[Gall, Fume]]
expect: {sheets: {Fume+Gall: {Red: {points: 220}, Blue: {points: 260}}}, waiting: [{for: results, from: Fume+Gall}]}
---
name: Three battles merge, free land included
rules: [R3, T6]
# Blue wins, so it keeps Gall and takes Ember and the free Fume.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Ember]}
      Ember: {adjacent: [Fume, Gall]}
      Fume: {adjacent: [Gall]}
      Gall: {adjacent: [Hollow]}
      Hollow: {adjacent: [Ire]}
      Ire: {adjacent: [Jaws]}
      Jaws: {adjacent: [Kiln]}
      Kiln: {}
  players:
    Red: {capital: Ashfall, controls: [Ashfall, Brine, Cinder, Dolor, Ember]}
    Blue: {capital: Kiln, controls: [Kiln, Jaws, Ire, Hollow, Gall]}
input:
  missing: hold
  actions: {Red: [pin Fume, pin Gall], Blue: [pin Ember, pin Fume]}
  merges: [[Ember, Fume, Gall]]
  results: [{at: Ember+Fume+Gall, winner: Blue}]
expect:
  state:
    players:
      Red: {controls: [Ashfall, Brine, Cinder, Dolor]}
      Blue: {controls: [Ember, Fume, Gall, Hollow, Ire, Jaws, Kiln]}
---
name: A drawn merged battle changes nothing
rules: [R3, R1]
# Each keeps its part.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {adjacent: [Dolor]}, Dolor: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Dolor, controls: [Dolor, Cinder]}}
input:
  missing: hold
  actions: {Red: [pin Cinder], Blue: [pin Brine]}
  merges: [[Brine, Cinder]]
  results: [{at: Brine+Cinder, draw: true}]
expect: {state: {players: {Red: {controls: [Ashfall, Brine]}, Blue: {controls: [Cinder, Dolor]}}}}
---
name: Shrines and the event count once in a merged battle
rules: [R3, D2, E1]
# Red: 1 lemure - 1, and 1 command. Blue: -1 lemure.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine], site: shrine}
      Brine: {adjacent: [Cinder], site: shrine}
      Cinder: {adjacent: [Dolor]}
      Dolor: {}
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Dolor, controls: [Dolor, Cinder]}}
input:
  missing: hold
  dice: {event: 1, event-table: 1}
  actions: {Red: [pin Cinder], Blue: [pin Brine]}
  declarations: {Red: {lemures: 1, command: 1}}
  merges: [[Brine, Cinder]]
expect:
  sheets: {Brine+Cinder: {Red: {points: 200, command: 1, lemures: 0}, Blue: {points: 200, command: 0, lemures: -1}}}
---
name: Battles against different players cannot be merged
rules: [R3]
# Red fights Blue at Brine and Green at Ashfall.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine, Cinder]}, Brine: {}, Cinder: {}}
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Brine, controls: [Brine]}
    Green: {capital: Cinder, controls: [Cinder]}
input: {missing: hold, actions: {Red: [pin Brine], Green: [pin Ashfall]}, merges: [[Ashfall, Brine]]}
expect: {error: Brine}
---
name: Battles with the natives cannot be merged
rules: [R3]
# It takes two players.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Ember]}
      Ember: {adjacent: [Fume, Gall]}
      Fume: {}
      Gall: {adjacent: [Hollow]}
      Hollow: {}
  players:
    Red: {capital: Ashfall, controls: [Ashfall, Brine, Cinder, Dolor, Ember]}
    Blue: {capital: Hollow, controls: [Hollow]}
input:
  missing: hold
  dice: {natives/Fume: 6, natives/Gall: 6}
  actions: {Red: [pin Fume, pin Gall]}
  merges: [[Fume, Gall]]
expect: {error: Fume}
---
name: A battle cannot be in two merges
rules: [R3]
# Fume is in both.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Ember]}
      Ember: {adjacent: [Fume, Gall]}
      Fume: {adjacent: [Gall]}
      Gall: {adjacent: [Hollow]}
      Hollow: {adjacent: [Ire]}
      Ire: {adjacent: [Jaws]}
      Jaws: {adjacent: [Kiln]}
      Kiln: {}
  players:
    Red: {capital: Ashfall, controls: [Ashfall, Brine, Cinder, Dolor, Ember]}
    Blue: {capital: Kiln, controls: [Kiln, Jaws, Ire, Hollow, Gall]}
input:
  missing: hold
  actions: {Red: [pin Fume, pin Gall], Blue: [pin Ember, pin Fume]}
  merges: [[Ember, Fume], [Fume, Gall]]
expect: {error: Fume}
---
name: A part of a merged battle takes no result of its own
rules: [R3, R1]
# Only Brine+Cinder is being fought.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {adjacent: [Dolor]}, Dolor: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Dolor, controls: [Dolor, Cinder]}}
input:
  missing: hold
  actions: {Red: [pin Cinder], Blue: [pin Brine]}
  merges: [[Brine, Cinder]]
  results: [{at: Brine, winner: Red}]
expect: {error: Brine}
---
name: A merged battle costs one forfeit, beside any of its parts
rules: [R3, R4]
# Blue's Ember borders only the part Brine, and Dolor only the part Cinder. Blue picks Ember.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder, Ember]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Fume]}
      Ember: {}
      Fume: {}
  players:
    Red: {capital: Ashfall, controls: [Ashfall, Brine]}
    Blue: {capital: Fume, controls: [Fume, Cinder, Dolor, Ember]}
steps:
  - input:
      missing: hold
      actions: {Red: [pin Cinder], Blue: [pin Brine]}
      merges: [[Brine, Cinder]]
      results: [{at: Brine+Cinder, winner: Red, masterful: true}]
    expect: {waiting: [{for: forfeits, from: Brine+Cinder}]}
  - input:
      missing: hold
      merges: [[Brine, Cinder]]
      forfeits: {Brine+Cinder: Ember}
      results: [{at: Brine+Cinder, winner: Red, masterful: true}]
    expect: {state: {players: {Red: {controls: [Ashfall, Brine, Cinder]}, Blue: {controls: [Dolor, Fume]}}}}
---
name: Two attackers cannot merge their battles against one defender
rules: [R3]
# Brine is Red against Blue, and Cinder is Green against Blue. There is no battle at Ashfall.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Brine, controls: [Brine, Cinder]}
    Green: {capital: Dolor, controls: [Dolor]}
steps:
  - input: {missing: hold, actions: {Red: [pin Brine], Green: [pin Cinder]}, merges: [[Brine, Cinder]]}
    expect: {error: not between the same two players}
  - input: {missing: hold, actions: {Red: [pin Brine], Green: [pin Cinder]}, merges: [[Ashfall, Brine]]}
    expect: {error: no battle at 'Ashfall'}
---
name: A City's bonus in either part counts for the merged battle
rules: [R3, D3]
# Red named the first part and Blue the second: 200 + 20 each.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Dolor, controls: [Cinder, Dolor]}}
input:
  dice: {event: 6}
  actions: {Red: [pin Cinder], Blue: [pin Brine]}
  declarations: {Red: {cities: [Brine]}, Blue: {cities: [Cinder]}}
  merges: [[Brine, Cinder]]
expect: {sheets: {Brine+Cinder: {Red: {points: 220}, Blue: {points: 220}}}}
