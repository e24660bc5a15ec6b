name: A Shrine and a City won from the natives count that round
rules: [D1, D2, D3, T6]
# Red holds Fume and Gall by the declarations, so it has 1 Shrine and 2 Cities. Blue's attack gives it a battle.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine, Hollow]}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Ember]}
      Ember: {adjacent: [Fume, Gall]}
      Fume: {site: shrine}
      Gall: {site: city}
      Hollow: {}
  players:
    Red: {capital: Ashfall, controls: [Ashfall, Brine, Cinder, Dolor, Ember]}
    Blue: {capital: Hollow, controls: [Hollow]}
input:
  missing: hold
  dice: {natives/Fume: 1, natives/Gall: 1, event: 6}
  actions: {Red: [pin Fume, pin Gall], Blue: [pin Ashfall]}
  declarations: {Red: {lemures: 1, cities: [Ashfall]}}
phase: declarations
expect:
  sheets: {Ashfall: {Red: {points: 220, command: 0, lemures: 1}, Blue: {points: 200, command: 0, lemures: 0}}}
---
name: A Shrine that is only pinned gives nothing
rules: [D2]
# Red must still beat the natives for it.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder], site: shrine}, Cinder: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Cinder, controls: [Cinder]}}
input:
  missing: hold
  dice: {natives/Brine: 6, event: 6}
  actions: {Red: [pin Brine]}
  declarations: {Red: {command: 1}}
expect: {error: Red}
---
name: A player may use fewer Shrines than they have
rules: [D2]
# 1 of 2.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine], site: shrine}, Brine: {adjacent: [Cinder], site: shrine}, Cinder: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Cinder, controls: [Cinder]}}
input: {missing: hold, dice: {event: 6}, actions: {Red: [pin Cinder]}, declarations: {Red: {command: 1}}}
phase: declarations
expect: {sheets: {Cinder: {Red: {points: 200, command: 1, lemures: 0}}}}
---
name: A City cannot go to other players' battle
rules: [D3]
# Green is no side at Brine.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {}}
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Brine, controls: [Brine]}
    Green: {capital: Cinder, controls: [Cinder]}
input: {missing: hold, dice: {event: 6}, actions: {Red: [pin Brine]}, declarations: {Green: {cities: [Brine]}}}
expect: {error: Brine}
---
name: A City cannot go to a territory that was taken without a fight
rules: [D3, T6]
# The 1 leaves no battle at Brine.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine, Cinder]}, Brine: {}, Cinder: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Cinder, controls: [Cinder]}}
input:
  missing: hold
  dice: {natives/Brine: 1, event: 6}
  actions: {Red: [pin Brine], Blue: [pin Ashfall]}
  declarations: {Red: {cities: [Brine]}}
expect: {error: Brine}
---
name: The declarations have a roll-off of their own
rules: [D1, P1]
# Both have 1 territory throughout.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine]}}
input:
  missing: hold
  dice: {rolloff/actions/Red: 6, rolloff/actions/Blue: 1, rolloff/declarations/Red: 2, rolloff/declarations/Blue: 3}
  actions: {Red: [pin Brine]}
phase: declarations
expect: {order: {actions: [Red, Blue], declarations: [Blue, Red]}}
---
name: A City's levels do not help its owner elsewhere
rules: [D4]
# Red attacks from a Capital with 2 levels.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {}}
  reinforcements: {Ashfall: 2}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine]}}
input: {missing: hold, dice: {event: 6}, actions: {Red: [pin Brine]}}
phase: declarations
expect: {sheets: {Brine: {Red: {points: 200}, Blue: {points: 200}}}}
---
name: Rising natives do not get a free City's levels, nor a player their bonus
rules: [E1, D4, D5]
# Natives: 200 + 20 and +1 command. Red: 200 + 20 for its City. Blue and Green fight each other and get nothing.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder], site: city}
      Cinder: {adjacent: [Dolor]}
      Dolor: {}
  reinforcements: {Brine: 1}
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Cinder, controls: [Cinder]}
    Green: {capital: Dolor, controls: [Dolor]}
input:
  missing: hold
  dice: {natives/Brine: 5, event: 1, event-table: 2}
  actions: {Red: [pin Brine], Blue: [pin Dolor]}
  declarations: {Red: {cities: [Brine]}}
phase: declarations
expect:
  sheets:
    Brine:
      natives: {points: 220, command: 1, lemures: 0, officer: true}
      Red: {points: 220, command: 0, lemures: 0}
    Dolor: {Blue: {points: 200, command: 0, lemures: 0}, Green: {points: 200, command: 0, lemures: 0}}
---
name: A 2 on the event die brings no event
rules: [E1]
# The table is not rolled.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine]}}
input: {missing: hold, dice: {event: 2, event-table: 1}, actions: {Red: [pin Brine]}}
phase: declarations
expect: {sheets: {Brine: {Red: {points: 200, command: 0, lemures: 0}}}, event: none}
---
name: Declarations last one round
rules: [D1, D2, D3]
# 200 + 20 and a lemure, then the plain 200.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine], site: shrine}, Brine: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine]}}
steps:
  - input:
      missing: hold
      dice: {event: 6}
      actions: {Red: [pin Brine]}
      declarations: {Red: {lemures: 1, cities: [Brine]}}
      results: [{at: Brine, draw: true}]
    expect: {sheets: {Brine: {Red: {points: 220, command: 0, lemures: 1}}}}
  - input: {missing: hold, dice: {event: 6}, actions: {Red: [pin Brine]}}
    phase: declarations
    expect: {sheets: {Brine: {Red: {points: 200, command: 0, lemures: 0}}}}
