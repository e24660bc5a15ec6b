# Two legal army lists, from the table in units.yaml.
format: 1
lists:
  E1:
    Shieldwall: 12
    Sea Raiders: 10
    Hearth Guard: 6
    Levy Spearmen: 12
    Archers: 8
    Noble Riders: 4
    Hired Axemen: 2
  N1:
    Noble Riders: 12
    Shieldwall: 10
    Light Horse: 8
    Slingers: 6
    Hired Axemen: 4
