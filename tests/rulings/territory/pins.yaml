name: The larger realm acts first, whatever the dice say
rules: [T1, P1, T5, T7]
# Red has 2 territories. Blue and Green have 1 and roll off, so Green takes the last place in Cinder and Blue falls
# back.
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
    Red: {capital: Ashfall, controls: [Ashfall, Brine]}
    Blue: {capital: Dolor, controls: [Dolor]}
    Green: {capital: Ember, controls: [Ember]}
input:
  missing: hold
  dice: {rolloff/actions/Red: 1, rolloff/actions/Blue: 2, rolloff/actions/Green: 6}
  actions: {Red: [pin Cinder], Blue: [pin Cinder else reinforce Dolor], Green: [pin Cinder]}
phase: declarations
expect:
  sheets: {Cinder: {Red: {points: 200}, Green: {points: 200}, Blue: null}}
  order: {actions: [Red, Green, Blue]}
  state: {reinforcements: {Dolor: 1}}
---
name: A player finishes all their actions before the next starts
rules: [T1, T5]
# Red has 5 / 5 + 1 = 2, and its second fills Green's Fume before Blue's first.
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
      Gall: {}
  players:
    Red: {capital: Ashfall, controls: [Ashfall, Brine, Cinder, Dolor, Ember]}
    Green: {capital: Fume, controls: [Fume]}
    Blue: {capital: Gall, controls: [Gall]}
input: {missing: hold, actions: {Red: [reinforce Ashfall, pin Fume], Blue: [pin Fume]}}
expect: {error: Fume}
---
name: Actions that are passed on are not saved
rules: [T1]
# Red has 1 action in each round.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Cinder, controls: [Cinder]}}
steps:
  - input: {missing: hold, dice: {event: 6}, actions: {Red: []}}
    expect: {allowance: {Red: 1}}
  - input: {missing: hold, actions: {Red: [reinforce Ashfall, reinforce Ashfall]}}
    expect: {error: Red}
---
name: A fifth territory won at once gives no second action that round
rules: [T1, T6]
# The allowance is fixed at 4 / 5 + 1 = 1.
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
      Gall: {}
  players:
    Red: {capital: Ashfall, controls: [Ashfall, Brine, Cinder, Dolor]}
    Blue: {capital: Gall, controls: [Gall]}
input: {missing: hold, dice: {natives/Ember: 1}, actions: {Red: [pin Ember, pin Fume]}}
expect: {error: Red}
---
name: A Capital takes no third level
rules: [T2, T7]
# Ashfall has 1 of 2, so the first action fits and the second falls back.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder], site: city}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Ember]}
      Ember: {adjacent: [Fume]}
      Fume: {}
  reinforcements: {Ashfall: 1}
  players:
    Red: {capital: Ashfall, controls: [Ashfall, Brine, Cinder, Dolor, Ember]}
    Blue: {capital: Fume, controls: [Fume]}
input: {missing: hold, actions: {Red: [reinforce Ashfall, reinforce Ashfall else reinforce Brine]}}
expect: {state: {reinforcements: {Ashfall: 2, Brine: 1}}}
---
name: Only one's own City can be reinforced
rules: [T2, T7]
# Brine is a Shrine, Cinder a free City and Dolor Blue's, so the last fallback is taken.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder], site: shrine}
      Cinder: {adjacent: [Dolor], site: city}
      Dolor: {}
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Dolor, controls: [Dolor]}}
input:
  missing: hold
  actions: {Red: [reinforce Brine else reinforce Cinder else reinforce Dolor else reinforce Ashfall]}
expect: {state: {reinforcements: {Ashfall: 1, Brine: null, Cinder: null, Dolor: null}}}
---
name: A City that is already under attack can be reinforced
rules: [T2, D4]
# Red acts first. Blue's new level counts at once: 200 + 20.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Cinder, controls: [Cinder]}}
input: {missing: hold, dice: {event: 6}, actions: {Red: [pin Cinder], Blue: [reinforce Cinder]}}
phase: declarations
expect: {sheets: {Cinder: {Red: {points: 200}, Blue: {points: 220}}}}
---
name: Levels are not used up, and serve the conqueror
rules: [T2, D4, R1]
# Blue defends Brine with 200 + 20 and loses it. Red defends it with the same.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder], site: city}, Cinder: {}}
  reinforcements: {Brine: 1}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Cinder, controls: [Cinder, Brine]}}
steps:
  - input: {missing: hold, dice: {event: 6}, actions: {Red: [pin Brine]}, results: [{at: Brine, winner: Red}]}
    expect: {sheets: {Brine: {Blue: {points: 220}, Red: {points: 200}}}}
  - input: {missing: hold, dice: {event: 6}, actions: {Blue: [pin Brine]}}
    phase: declarations
    expect: {sheets: {Brine: {Blue: {points: 200}, Red: {points: 220}}}}
---
name: A captured Capital defends with both its levels, but takes no more
rules: [T2, D4, P4, R5]
# Brine is a plain City now, above its limit of 1: 200 + 2 x 20.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {}}
  cities: [Brine]
  reinforcements: {Brine: 2}
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Cinder, controls: [Cinder]}}
input:
  missing: hold
  dice: {event: 6}
  actions: {Red: [reinforce Brine else reinforce Ashfall], Blue: [pin Brine]}
phase: declarations
expect: {sheets: {Brine: {Red: {points: 240}}}, state: {reinforcements: {Ashfall: 1, Brine: 2}}}
---
name: A player cannot pin their own land
rules: [T3]
# Red controls Brine.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Cinder, controls: [Cinder]}}
input: {missing: hold, actions: {Red: [pin Brine]}}
expect: {error: Brine}
---
name: A player cannot pin one territory twice
rules: [T3, T7]
# The second action falls back, although Fume has room for two.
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
      Gall: {}
  players:
    Red: {capital: Ashfall, controls: [Ashfall, Brine, Cinder, Dolor, Ember]}
    Blue: {capital: Gall, controls: [Gall]}
input: {missing: hold, dice: {natives/Fume: 1}, actions: {Red: [pin Fume, pin Fume else reinforce Ashfall]}}
phase: actions
expect:
  state: {players: {Red: {controls: [Ashfall, Brine, Cinder, Dolor, Ember, Fume]}}, reinforcements: {Ashfall: 1}}
---
name: A fallback is not taken if the first choice is legal
rules: [T7]
# The pin stands even though it then meets natives.
given:
  ruleset: {extends: helldorado, options: {natives_roll: deferred}}
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Cinder, controls: [Cinder]}}
input: {missing: hold, dice: {natives/Brine: 4}, actions: {Red: [pin Brine else reinforce Ashfall]}}
phase: actions
expect: {state: {players: {Red: {controls: [Ashfall]}}, reinforcements: {}}}
---
name: Contenders fight even where the natives would have yielded
rules: [T6, R1]
# No die is rolled, so the 1 goes unused. Their draw leaves Brine free.
given:
  ruleset: helldorado
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Cinder, controls: [Cinder]}}
input:
  missing: hold
  dice: {natives/Brine: 1, event: 6}
  actions: {Red: [pin Brine], Blue: [pin Brine]}
  results: [{at: Brine, draw: true}]
expect:
  sheets: {Brine: {Red: {points: 200}, Blue: {points: 200}, natives: null}}
  state: {players: {Red: {controls: [Ashfall]}, Blue: {controls: [Cinder]}}}
---
name: A City taken from the natives cannot be reinforced that round
rules: [T2, T6]
# The die is rolled only when all have acted.
given:
  ruleset: helldorado
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Ember]}
      Ember: {adjacent: [Fume]}
      Fume: {adjacent: [Gall], site: city}
      Gall: {}
  players:
    Red: {capital: Ashfall, controls: [Ashfall, Brine, Cinder, Dolor, Ember]}
    Blue: {capital: Gall, controls: [Gall]}
input: {missing: hold, dice: {natives/Fume: 1}, actions: {Red: [pin Fume, reinforce Fume]}}
expect: {error: Fume}
---
name: With immediate natives, a City can be taken and reinforced in one round
rules: [T2, T6]
# A 3 gives control at once.
given:
  ruleset: {extends: helldorado, options: {natives_roll: immediate}}
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {adjacent: [Ember]}
      Ember: {adjacent: [Fume]}
      Fume: {adjacent: [Gall], site: city}
      Gall: {}
  players:
    Red: {capital: Ashfall, controls: [Ashfall, Brine, Cinder, Dolor, Ember]}
    Blue: {capital: Gall, controls: [Gall]}
input: {missing: hold, dice: {natives/Fume: 3}, actions: {Red: [pin Fume, reinforce Fume]}}
phase: actions
expect: {state: {reinforcements: {Fume: 1}}}
---
name: With immediate natives, the second player attacks the new owner
rules: [T5, T6, D4]
# Red takes Cinder and its level, 200 + 20, and keeps it on a draw.
given:
  ruleset: {extends: helldorado, options: {natives_roll: immediate}}
  map:
    territories:
      Ashfall: {adjacent: [Brine]}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor], site: city}
      Dolor: {}
  reinforcements: {Cinder: 1}
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Dolor, controls: [Dolor]}}
input:
  missing: hold
  dice: {natives/Cinder: 1, event: 6}
  actions: {Red: [pin Cinder], Blue: [pin Cinder]}
  results: [{at: Cinder, draw: true}]
expect:
  sheets: {Cinder: {Red: {points: 220}, Blue: {points: 200}}}
  state: {players: {Red: {controls: [Ashfall, Brine, Cinder]}}}
---
name: With immediate natives, a second player takes the natives' place
rules: [T6]
# Red rolls a 4. Blue rolls nothing, so the 1 goes unused, and the draw leaves Cinder free.
given:
  ruleset: {extends: helldorado, options: {natives_roll: immediate}}
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {adjacent: [Dolor]}, Dolor: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Dolor, controls: [Dolor]}}
input:
  missing: hold
  dice: {natives/Cinder: [4, 1], event: 6}
  actions: {Red: [pin Cinder], Blue: [pin Cinder]}
  results: [{at: Cinder, draw: true}]
expect:
  sheets: {Cinder: {Red: {points: 200}, Blue: {points: 200}, natives: null}}
  state: {players: {Red: {controls: [Ashfall, Brine]}, Blue: {controls: [Dolor]}}}
---
name: With immediate natives, a lone pin that fails is not rolled again
rules: [T6]
# The 6 stands, and the 1 goes unused.
given:
  ruleset: {extends: helldorado, options: {natives_roll: immediate}}
  map:
    territories: {Ashfall: {adjacent: [Brine]}, Brine: {adjacent: [Cinder]}, Cinder: {}}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Cinder, controls: [Cinder]}}
input: {missing: hold, dice: {natives/Brine: [6, 1], event: 6}, actions: {Red: [pin Brine]}}
phase: declarations
expect: {sheets: {Brine: {natives: {points: 200}}}, state: {players: {Red: {controls: [Ashfall]}}}}
---
name: A second pin in one territory is refused
rules: [T3]
# 5 territories give Red 2 actions.
given:
  ruleset: helldorado
  map: maps/chain.yaml
  players:
    Red: {capital: Ashfall, controls: [Ashfall, Brine, Cinder, Dolor, Ember]}
    Blue: {capital: Zeal, controls: [Zeal]}
input: {missing: hold, actions: {Red: [pin Fume, pin Fume]}}
expect: {error: has a pin there already}
