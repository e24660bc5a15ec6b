name: A trip runs upstream as well as down
rules: [T4]
# Red starts at the river's last territory.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Ember]}
      Ember: {}
    rivers: [[Ashfall, Brine, Cinder, Dolor]]
  players: {Red: {capital: Dolor, controls: [Dolor]}, Blue: {capital: Ember, controls: [Ember]}}
input: {missing: hold, dice: {natives/Ashfall: 1}, actions: {Red: [pin Ashfall]}}
phase: actions
expect: {state: {players: {Red: {controls: [Ashfall, Dolor]}}}}
---
name: A trip changes rivers where they share a territory
rules: [T4]
# The rivers meet in Cinder.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor, Ember]}
      Dolor: {adjacent: [Gall]}
      Ember: {adjacent: [Fume]}
      Fume: {}
      Gall: {}
    rivers: [[Ashfall, Brine, Cinder, Dolor], [Cinder, Ember, Fume]]
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Gall, controls: [Gall]}}
input: {missing: hold, dice: {natives/Fume: 1}, actions: {Red: [pin Fume]}}
phase: actions
expect: {state: {players: {Red: {controls: [Ashfall, Fume]}}}}
---
name: Rivers that only run side by side are not joined
rules: [T4]
# Brine borders Cinder, but no river holds both.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Ember]}
      Ember: {}
    rivers: [[Ashfall, Brine], [Cinder, Dolor]]
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Ember, controls: [Ember]}}
input: {missing: hold, actions: {Red: [pin Dolor]}}
expect: {error: Dolor}
---
name: A rival at the meeting of two rivers closes both
rules: [T4]
# Every way to Dolor passes Blue's Cinder.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {adjacent: [Dolor]}, Dolor: {}}
    rivers: [[Ashfall, Brine, Cinder], [Cinder, Dolor]]
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Cinder, controls: [Cinder]}}
input: {missing: hold, actions: {Red: [pin Dolor]}}
expect: {error: Dolor}
---
name: A trip ends on the river, not beside it
rules: [T4, T3]
# Dolor borders Cinder, which Red can reach but does not control.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Ember]}
      Ember: {}
    rivers: [[Ashfall, Brine, Cinder]]
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Ember, controls: [Ember]}}
input: {missing: hold, actions: {Red: [pin Dolor]}}
expect: {error: Dolor}
---
name: A trip takes no short cut between two bends
rules: [T4]
# Brine borders Dolor, but the river runs through Blue's Cinder. Red's Ashfall borders only Brine.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder, Dolor]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {}
    rivers: [[Ashfall, Brine, Cinder, Dolor]]
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Cinder, controls: [Cinder]}}
input: {missing: hold, actions: {Red: [pin Dolor]}}
expect: {error: Dolor}
---
name: A pin on the river starts no trip
rules: [T3, T4]
# Red controls nothing on the river.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Ember]}
      Ember: {adjacent: [Fume]}
      Fume: {adjacent: [Gall]}
      Gall: {adjacent: [Hollow]}
      Hollow: {adjacent: [Ire]}
      Ire: {}
    rivers: [[Fume, Gall, Hollow]]
  players:
    Red: {capital: Ashfall, controls: [Ashfall, Brine, Cinder, Dolor, Ember]}
    Blue: {capital: Ire, controls: [Ire]}
input: {missing: hold, actions: {Red: [pin Fume, pin Hollow]}}
expect: {error: Hollow}
---
name: With immediate natives, a rival's new land closes the river at once
rules: [T4, T6, T7]
# Blue acts first and takes Cinder, so Red falls back.
given:
  ruleset: {extends: helldorado, options: {natives_roll: immediate}}
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor, Ember]}
      Dolor: {}
      Ember: {adjacent: [Fume]}
      Fume: {}
    rivers: [[Ashfall, Brine, Cinder, Dolor]]
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Ember, controls: [Ember, Fume]}}
input:
  missing: hold
  dice: {natives/Cinder: 1}
  actions: {Blue: [pin Cinder], Red: [pin Dolor else reinforce Ashfall]}
phase: actions
expect: {state: {reinforcements: {Ashfall: 1}}}
---
name: With immediate natives, new land on a river starts a trip
rules: [T4, T6]
# Fume is Red's before its second action.
given:
  ruleset: {extends: helldorado, options: {natives_roll: immediate}}
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Ember]}
      Ember: {adjacent: [Fume]}
      Fume: {adjacent: [Gall]}
      Gall: {adjacent: [Hollow]}
      Hollow: {adjacent: [Ire]}
      Ire: {}
    rivers: [[Fume, Gall, Hollow]]
  players:
    Red: {capital: Ashfall, controls: [Ashfall, Brine, Cinder, Dolor, Ember]}
    Blue: {capital: Ire, controls: [Ire]}
input: {missing: hold, dice: {natives/Fume: 1, natives/Hollow: 2}, actions: {Red: [pin Fume, pin Hollow]}}
phase: actions
expect: {state: {players: {Red: {controls: [Ashfall, Brine, Cinder, Dolor, Ember, Fume, Hollow]}}}}
---
name: A trip passes free land whose battle is carried
rules: [T4, R7]
# Nobody may pin Brine, but nobody controls it either.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {adjacent: [Dolor]}, Dolor: {}}
    rivers: [[Ashfall, Brine, Cinder]]
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Dolor, controls: [Dolor]}}
steps:
  - input:
      missing: hold
      dice: {natives/Brine: 6, event: 6}
      actions: {Red: [pin Brine]}
      results: [{at: Brine, delayed_by: []}]
    expect: {status: done}
  - input: {missing: hold, dice: {natives/Cinder: 1}, actions: {Red: [pin Cinder]}}
    phase: actions
    expect: {state: {players: {Red: {controls: [Ashfall, Cinder]}}}}
---
name: A pin goes by river only where no border would do
rules: [T1, T3, T4]
# The river takes Red past Brine. Blue is on it too, but borders Cinder. Neither has an action left to pass on.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine, Ember]}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {}
      Ember: {}
    rivers: [[Ashfall, Brine, Cinder, Dolor]]
  players: {Red: {capital: Ashfall, controls: [Ashfall, Ember]}, Blue: {capital: Dolor, controls: [Dolor]}}
input: {actions: {Red: [pin Cinder], Blue: [pin Cinder]}}
phase: actions
expect:
  events:
    - {type: play-order}
    - {type: action, player: Red, rule: T4, by_river: true}
    - {type: action, player: Blue, rule: T3, by_river: false}
