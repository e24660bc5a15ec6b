# Room for a full retreat: East's Court is at the north end, the others at the south end.
terrain: |
  . . .
  . . .
  . . .
  . . .
  . . .
  . . .
  . . .
  . . .
  . . .
  . . .
  . . .
  . . .
structures:
  Venta: {type: villa, at: [1, 0]}
  Lindum: {type: villa, at: [1, 11]}
  Calleva: {type: villa, at: [2, 11]}
