rulings:
  - {rules: {options: {round_limit: 3}}, reason: A short campaign}
  - {replace_player: {army: W2, to: Owain}, reason: Urien has gone abroad}
dice: {season: 9}
