format: 1
ruleset: helldorado
map:
  territories:
    Ashfall: {adjacent: [Brine], edge: true}
    Brine: {adjacent: [Ashfall, Cinder], site: shrine}
    Cinder: {adjacent: [Brine, Dis]}
    Dis: {adjacent: [Cinder, Ember], site: city}
    Ember: {adjacent: [Dis, Fume]}
    Fume: {adjacent: [Ember], edge: true}
  rivers: []
seed: brimstone
round: 1
phase: battles
players:
  Blue:
    capital: Fume
    controls: [Ember, Fume]
    officer_out_through: 0
    late: false
    eliminated: false
  Red:
    capital: Ashfall
    controls: [Ashfall, Brine, Cinder]
    officer_out_through: 0
    late: false
    eliminated: false
cities: [Ashfall, Fume]
reinforcements: {Ashfall: 1, Fume: 1}
engine:
  applied_rulings: ["29a7c3d51786bf01"]
  battles: {Dis: {sides: [{side: Blue}, {side: natives}]}}
