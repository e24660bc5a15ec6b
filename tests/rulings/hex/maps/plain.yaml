# Open farmland, with the Courts out of the way on the east edge.
terrain: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
structures:
  Venta: {type: villa, at: [6, 0]}
  Calleva: {type: villa, at: [6, 3]}
  Lindum: {type: villa, at: [6, 6]}
