name: Allowances can start higher, grow faster and stop sooner
rules: [T1]
# Red: 2 + 1 / 2 = 2. Blue: 2 + 2 / 2 = 3. Green: 2 + 6 / 2, held at 4.
given:
  ruleset: {extends: helldorado, actions: {base: 2, territories_per_extra: 2, most: 4}}
  map: maps/chain.yaml
  players:
    Red: {capital: Ashfall, controls: [Ashfall]}
    Blue: {capital: Brine, controls: [Brine, Cinder]}
    Green: {capital: Dolor, controls: [Dolor, Ember, Fume, Gall, Hollow, Ire]}
input: {}
expect: {allowance: {Red: 2, Blue: 3, Green: 4}}
---
name: Cities can take more levels
rules: [T2]
# A plain City goes to 2 and a Capital to 3, and no further.
given:
  ruleset: {extends: helldorado, levels: {city: 2, capital: 3}, actions: {base: 3}}
  cities: [Brine]
  reinforcements: {Ashfall: 2, Brine: 1}
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Dolor, controls: [Cinder, Dolor]}}
steps:
  - input: {missing: hold, actions: {Red: [reinforce Brine, reinforce Brine]}}
    expect: {error: level 2}
  - input: {missing: hold, actions: {Red: [reinforce Brine, reinforce Ashfall]}}
    expect: {state: {reinforcements: {Ashfall: 3, Brine: 2}}}
---
name: Natives can roll another die
rules: [T6]
# On a d10, 7 gives control and 8 does not.
given:
  ruleset: {extends: helldorado, natives: {die: 10, control_up_to: 7}}
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Cinder, controls: [Cinder]}}
input: {missing: hold, dice: {natives/Brine: 7, natives/Dolor: 8}, actions: {Red: [pin Brine], Blue: [pin Dolor]}}
expect: {waiting: [{for: results, from: Dolor}], state: {players: {Red: {controls: [Ashfall, Brine]}}}}
---
name: Each bonus can be given its own size
rules: [D2, D3, D4, D5]
# Red: 300 + 15, with 2 lemures. Blue: 300 + 2 x 35, with 3 command.
given:
  ruleset:
    extends: helldorado
    battles: {points: 300, city_points: 15, level_points: 35, shrine_lemures: 2, shrine_command: 3}
  map: {territories: {Ashfall: {adjacent: [Brine], site: shrine}, Brine: {site: shrine}}}
  reinforcements: {Brine: 2}
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Brine, controls: [Brine]}}
input:
  dice: {event: 6}
  actions: {Red: [pin Brine], Blue: []}
  declarations: {Red: {lemures: 1, cities: [Brine]}, Blue: {command: 1}}
expect:
  sheets: {Brine: {Red: {points: 315, lemures: 2, command: 0}, Blue: {points: 370, lemures: 0, command: 3}}}
---
name: An added event has its own roll and its own effects
rules: [E1, D5]
# Events come on 1 or 2, and a d6 picks them. Red: 200 - 50, with -1 command. Natives: 2 more lemures.
given:
  ruleset:
    extends: helldorado
    events:
      happens_up_to: 2
      table_die: 6
      table: {famine: {roll: 5, players: {points: -50, command: -1}, natives: {lemures: 2}}}
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Cinder, controls: [Cinder]}}
input: {missing: hold, dice: {natives/Brine: 6, event: 2, event-table: 5}, actions: {Red: [pin Brine]}}
expect:
  event: famine
  sheets: {Brine: {Red: {points: 150, command: -1, lemures: 0}, natives: {points: 200, command: 0, lemures: 2}}}
---
name: A roll that has no row in the table brings no event
rules: [E1]
# The table has rows 1 to 4.
given:
  ruleset: {extends: helldorado, events: {table_die: 6}}
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall]}, Blue: {capital: Cinder, controls: [Cinder]}}
input: {missing: hold, dice: {event: 1, event-table: 6}}
expect: {event: none}
---
name: Officers can be hurt more easily, and for longer
rules: [R2]
# On a d10, 5 is out through round 1 + 3. Blue rolls 6 and 7 again, and recovers on 8.
given:
  ruleset:
    extends: helldorado
    options: {officer_three: reroll}
    officers: {die: 10, injured_up_to: 5, recovers_from: 8, rounds_out: 3}
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Dolor, controls: [Cinder, Dolor]}}
input:
  missing: hold
  dice: {officer/Red: 5, officer/Blue: [6, 7, 8, 1]}
  actions: {Red: [pin Cinder]}
  results: [{at: Cinder, draw: true, officers_killed: [Red, Blue]}]
expect: {state: {players: {Red: {officer_out_through: 4}, Blue: {officer_out_through: 0}}}}
---
name: Victory can come with less land and a smaller lead
rules: [V2]
# 2 to 1 is too few. 3 to 1 is enough.
given:
  ruleset: {extends: helldorado, victory: {territories: 3, lead: 2}}
  map: maps/chain.yaml
  players: {Red: {capital: Ashfall, controls: [Ashfall, Brine]}, Blue: {capital: Zeal, controls: [Zeal]}}
steps:
  - input: {missing: hold}
    expect: {status: done}
  - input: {missing: hold, dice: {natives/Cinder: 1}, actions: {Red: [pin Cinder]}}
    expect: {status: finished, state: {winners: [Red]}}
---
name: Setup can have a row for two players, and another die
rules: [P1, P3]
# Red's 20 beats 19, and each has 2 pins.
given:
  ruleset: {extends: helldorado, options: {capital_distance: 3}, placing: {roll_off_die: 20, pins_by_players: {2: 2}}}
  map:
    territories:
      Ashfall: {adjacent: [Brine], edge: true}
      Brine: {adjacent: [Cinder]}
      Cinder: {adjacent: [Dolor]}
      Dolor: {edge: true}
  players: {Red: {}, Blue: {}}
steps:
  - input: {dice: {rolloff/setup/Red: 20, rolloff/setup/Blue: 19}, placements: {Red: [Ashfall], Blue: [Dolor]}}
    expect: {order: {setup: [Red, Blue]}, waiting: [{for: placements, from: Red}]}
  - input: {placements: {Red: [Ashfall, Brine], Blue: [Dolor, Cinder]}}
    expect: {status: done, state: {phase: actions}}
