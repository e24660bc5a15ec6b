# The Winter Kings: three kingdoms contend for southeast Britannia. The players are fictional.
format: 1
ruleset: excob3
map: winter-kings
round: 1
phase: orders
season: autumn
season_round: 1
kingdoms:
  East:
    court: Venta Iceni
    controls: [Venta Iceni, Ashwicken, Branodunum, Gariannonum, Gayton, Scole, Thetford, Toftrees]
  North:
    court: Lindum
    controls: [Lindum, Ad Pontem, Danum, Bannovallum, Caistor, Casterton, Petuaria, Segelocum]
  South:
    court: Venta Belgarum
    controls: [Venta Belgarum, Calleva, Clausentum, Leucomagus, Neatham, Noviomagus, Portus Adurni, Sorviodunum]
armies:
  E1: {kingdom: East, at: [26, 15], player: Aelfwyn the Tardy}  # Thetford
  E2: {kingdom: East, at: [30, 17], player: Wuffa Eelcatcher}  # Scole
  E3: {kingdom: East, at: [25, 12], player: Sigeric Wetboots}  # Gayton
  E4: {kingdom: East, at: [31, 14], player: Hild of the Reeds}  # Venta Iceni
  N1: {kingdom: North, at: [16, 13], player: Cadoc Coldhands}  # Casterton
  N2: {kingdom: North, at: [13, 8], player: Brenna the Loud}  # Ad Pontem
  N3: {kingdom: North, at: [14, 5], player: Madoc Halfmap}  # Segelocum
  N4: {kingdom: North, at: [16, 7], player: Tegan Longstride}  # Lindum
  S1: {kingdom: South, at: [12, 31], player: Livia the Unready}  # Neatham
  S2: {kingdom: South, at: [8, 30], player: Quintus Mudlark}  # Leucomagus
  S3: {kingdom: South, at: [11, 34], player: Marcus Lostagain}  # Portus Adurni
  S4: {kingdom: South, at: [9, 31], player: Flavia Threehats}  # Venta Belgarum
