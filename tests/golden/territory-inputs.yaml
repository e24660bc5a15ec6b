dice:
  rolloff/actions/Red: [4, 6]
  rolloff/actions/Blue: [4, 1]
  natives/Omen: 2
  natives/Yoke: 5
  event: 1
  event-table: 1
  rolloff/declarations/Red: 2
  rolloff/declarations/Blue: 5
  officer/Blue: 2
actions:
  Red: [pin Woe else pin Mire, pin Cinder]
  Blue: [reinforce Cinder, pin Yoke]
  Green: [pin Omen]
declarations:
  Red: {lemures: 1, command: 1, cities: [Cinder]}
  Blue: {cities: [Cinder, Yoke]}
held: {declarations: [Green]}
results:
  - {at: Cinder, winner: Red, masterful: true, officers_killed: [Blue]}
  - {at: Mire, winner: Red}
  - {at: Yoke, delayed_by: [Blue]}
forfeits: {Cinder: Gall}
capitals: {Blue: Ichor}
rulings:
  - {reason: Lent half a warband, adjust_force: {battle: Mire, side: Green, by: 15}, before: declarations}
