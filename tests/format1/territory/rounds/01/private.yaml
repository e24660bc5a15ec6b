# The engine's notes on the inbox. They may hold secret orders. Do not edit.
format: 1
read: {setup: {placements: {Blue: [Ember, Fume], Red: [Brine, Ashfall]}}}
frame:
  dice:
    rolloff/setup/Red: [6]
    rolloff/setup/Blue: [1]
    rolloff/actions/Red: [6]
    rolloff/actions/Blue: [1]
    natives/Cinder: [1]
    natives/Dis: [6]
    event: [6]
pairings: [{result: {at: Dis, winner: Blue}, for: Blue v natives}]
