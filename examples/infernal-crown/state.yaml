# The Infernal Crown: four warbands, before the first pin is placed.
# For five, copy this file and add a player.
format: 1
ruleset: helldorado
map: infernal-crown
round: 1
phase: setup
players:
  Blue: {}
  Green: {}
  Red: {}
  White: {}
