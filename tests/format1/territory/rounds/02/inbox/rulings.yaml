rulings:
  - {rules: {options: {round_limit: 2}}, reason: The club is closing}
  - {set_level: {territory: Fume, to: 1}, reason: A prize for painting}
