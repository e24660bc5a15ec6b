# As far as this round has got. Do not edit: give a ruling in the inbox.
format: 1
ruleset: "../../rounds/02/rules.yaml"
map: "../../map.yaml"
round: 2
phase: actions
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
reinforcements: {Fume: 1}
engine: {applied_rulings: ["54db4cdac1826db0", "29a7c3d51786bf01"]}
