# What stands in for the games at the table in `campaign simulate`. Every figure is a guess, fitted to no real games.
# To try others, write the ones to change in a file like this, and give it to --model.
#
# A game is drawn `draw` times in 100. Otherwise equal forces have even odds, and each 100 points of difference add
# `edge_per_100` to the larger one's chance in 100, up to `most`.
format: 1

hex:
  draw: 12
  edge_per_100: 10
  most: 90
  winner_casualties: [10, 35]   # per cent: any figure from the first to the second is as likely
  loser_casualties: [40, 65]
  draw_casualties: [20, 40]

territory:
  draw: 10
  edge_per_100: 40
  most: 90
  command: 10          # a side's force is its points, plus this for each point of command,
  lemure: 10           # this for each lemure,
  officer: 30          # and this if its Officer is there
  masterful: 20        # wins in 100 that are masterful
  officer_killed: 20   # losses in 100 in which the loser's Officer is killed
  delayed: 3           # games in 100 that one of their players delays
