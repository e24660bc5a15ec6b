# Where the campaign began. Do not edit: give a ruling in the inbox.
format: 1
ruleset: rules.yaml
map: map.yaml
round: 1
phase: setup
players:
  Blue: {capital: null, controls: [], officer_out_through: 0, late: false, eliminated: false}
  Red: {capital: null, controls: [], officer_out_through: 0, late: false, eliminated: false}
cities: []
reinforcements: {}
