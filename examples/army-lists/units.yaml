# An invented unit table for winter-kings. A real campaign's comes from its battle game: see docs/army-lists.md.
format: 1
units:
  Archers: {cost: 30}
  Hearth Guard: {cost: 78}
  Levy Spearmen: {cost: 24}
  Light Horse: {cost: 40}
  Shieldwall: {cost: 42}
  Slingers: {cost: 24}
  Noble Riders: {cost: 64, main: [North, South], auxiliary: [East]}
  Sea Raiders: {cost: 54, main: [East], auxiliary: [South]}
  Hired Axemen: {cost: 60, auxiliary: true}
