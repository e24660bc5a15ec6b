# The engine's notes on the inbox. They may hold secret orders. Do not edit.
format: 1
frame:
  rulings:
    - {rules: {options: {round_limit: 2}}, reason: The club is closing}
    - {set_level: {territory: Fume, to: 1}, reason: A prize for painting}
  loose_words: [cinders]
