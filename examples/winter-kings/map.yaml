# Southeast Britannia in six-mile hexes: this project's own map, not the original ExCoB III campaign's.
# The coast, roads, larger rivers and sites follow open data from Pleiades, Itiner-e, GeoNames and Natural Earth,
# fitted to hexes. Woods, marsh, moor and each structure's type are design choices. CREDITS.md has the details.
#
# . farmland   g grassland   m moor       w woods                h hills   f forest
# H wooded-hills   s marsh   M mountain   E evergreen-mountain   ^ peak    ~ sea
format: 1
origin: [0, 0]
lower: odd
terrain: |
  h m m m m M m h . . . . . s s . h . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  h h m m M M m h . . . . s s s . . ~ ~ ~ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . h m M E m h w w . . s s s . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . . m m M m h . . . . . s . . g . h h . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . . h M ^ M m h . . . . . . . g . h h . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . . h m M m h . w . w . . . . g . . h g . s ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . . . m m m m h . w f w . . . . . w . h g . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . . h m m m h h . f f w . . . . . w . h . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . H h m h h h . . w f w . . g g . s . s s . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  w w . . h . h . . . w . . . . g g . s s s s ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . w . . . w . . . . . . . . . . g . s s s ~ ~ ~ ~ . g g g . . . ~ ~ ~ ~
  w . . w . w w . . . . g . g . w w w s s s s ~ s . . g . . . . . . . ~ ~
  . . . w H . . . . H H . . h h w . . s s s s s s . . . . . w . . . s ~ ~
  . w . . m . . . . . . . . h h . . . s s s s s s . . . . w w . . . s s ~
  h . . . . . w w . . . . . . . f w . s s s . s s . . g . . . . . . . . ~
  h f w H w f f f w . . . g g f f w . s s s s s s s g g g . . . . . . . ~
  H f w . w w f w . . . g g w w . w . . . s s . s . g g g . . . . . . . ~
  h . . w w . f . . . g . . . . . . w . . . . s . g . g . w . . w . g ~ ~
  . . . . . . w . . g g . . . . . . w . . . . . g g . . . w . w . g . ~ ~
  w h . . . . . . . . h . . w . . . . . . . . g . . w . . . . . . g . ~ ~
  w h . . . . h h g g . w w . . . . . . g g g . . w . . . . . . . g ~ ~ ~
  H w . . . h h h . . . . . . . . . g g . . . . w . . . . . . . . ~ ~ ~ ~
  H . . . h h . . w w . w w . . H h . . w . . . w . . . . . . ~ ~ ~ ~ ~ ~
  H . . h h . g g w . . . . H H . . . . . . f w . . . . . ~ ~ . ~ ~ ~ ~ ~
  ~ . h h . . . . . . . . H H H w w . . w w f w . . w . . . ~ ~ ~ ~ ~ ~ ~
  . . h . w . . h . . . . H H . w w . . . . . w . . . w s ~ ~ ~ ~ ~ ~ ~ ~
  . h . w . h h h g g . . . . w . . . . . . . . . . ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . . . . h . w . . . . . w w . . . . . . . . . . s ~ s ~ ~ ~ ~ ~ ~ ~ ~
  . . . w g g . h h . . . . . . m . . . h . h . . . . . . ~ . . . ~ ~ ~ ~
  h h w g g g g . g g . w w m m m . h h . h . H . . H h h w . . g ~ ~ ~ ~
  h . f g g g g g . . g . . . . H H f w w w f w f w w w w h h g . ~ ~ ~ ~
  . w f g g . g g g . g . . w H f f f f f f H H H f f w s . . h ~ ~ ~ ~ ~
  . h h g . . w w . . g g h . w w f w f f H f H H f f w s s ~ ~ ~ ~ ~ ~ ~
  h g . . g w f f w . . w h h h . h . g . w w f w w . . ~ s ~ ~ ~ ~ ~ ~ ~
  h g g . . m f f w ~ . . . . . . . h h ~ g g h . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . . m m m m m ~ ~ g ~ ~ ~ ~ . ~ ~ ~ ~ ~ ~ ~ h ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  . ~ h h . ~ ~ ~ ~ g g ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~

roads:
  # Ermine Street
  - [[19, 26], [20, 26], [20, 25], [20, 24], [20, 23], [20, 22], [20, 21], [20, 20], [20, 19], [20, 18],
     [19, 17], [19, 16], [18, 16], [18, 15], [17, 14], [16, 14], [16, 13], [16, 12], [16, 11], [16, 10],
     [16, 9], [16, 8], [16, 7], [16, 6], [16, 5], [16, 4], [16, 3], [16, 2], [16, 1], [16, 0]]
  # The Fosse Way
  - [[16, 7], [15, 7], [14, 8], [13, 8], [12, 9], [12, 10], [12, 11], [11, 11], [11, 12], [11, 13],
     [10, 14], [10, 15], [9, 15], [9, 16], [9, 17], [8, 18], [7, 18], [7, 19], [6, 20], [6, 21],
     [6, 22], [5, 22], [5, 23], [4, 24], [3, 24], [3, 25], [2, 26], [2, 27], [1, 27], [0, 28],
     [0, 29]]
  # Watling Street
  - [[31, 30], [30, 30], [29, 29], [28, 29], [27, 28], [26, 29], [25, 28], [24, 28], [23, 27], [22, 27],
     [21, 27], [20, 27], [19, 26], [18, 26], [18, 25], [17, 24], [17, 23], [16, 23], [15, 22], [15, 21],
     [14, 21], [13, 20], [13, 19], [12, 19], [11, 18], [11, 17], [10, 17], [9, 16], [9, 15], [8, 15],
     [7, 14], [6, 14], [5, 13], [4, 13], [3, 13], [2, 13], [1, 12], [0, 13]]
  # The Great Road and the Pye Road
  - [[20, 25], [21, 25], [22, 25], [23, 24], [24, 24], [25, 23], [26, 23], [27, 22], [28, 22], [28, 21],
     [29, 20], [29, 19], [29, 18], [30, 18], [30, 17], [30, 16], [31, 15], [31, 14], [31, 13], [31, 12],
     [31, 11]]
  # Londinium to Durnovaria
  - [[19, 26], [18, 26], [17, 26], [16, 27], [15, 27], [14, 28], [13, 27], [12, 28], [11, 28], [10, 29],
     [9, 29], [8, 30], [7, 30], [6, 31], [5, 31], [4, 32], [4, 33], [3, 33], [3, 34], [2, 35],
     [1, 34], [0, 35]]
  # Venta Belgarum to the coast
  - [[8, 30], [9, 30], [9, 31], [9, 32], [9, 33], [10, 34], [11, 34], [12, 34], [13, 34], [14, 34]]
  # Venta Belgarum to Neatham
  - [[9, 31], [10, 31], [11, 31], [12, 31]]
  # Calleva to Noviomagus
  - [[11, 28], [11, 29], [12, 30], [12, 31], [13, 31], [13, 32], [14, 33], [14, 34]]
  # Stane Street
  - [[14, 34], [15, 33], [16, 33], [16, 32], [17, 31], [17, 30], [18, 30], [18, 29], [19, 28], [19, 27],
     [19, 26]]
  # Ermin Way
  - [[11, 28], [10, 28], [9, 27], [8, 27], [7, 26], [6, 26], [5, 25], [5, 24], [4, 24], [3, 23],
     [3, 22], [2, 22], [1, 21], [0, 22]]
  # Spinis to Aquae Sulis
  - [[7, 26], [6, 27], [5, 27], [4, 27], [3, 27], [2, 27], [1, 27]]
  # Akeman Street
  - [[4, 24], [5, 23], [6, 24], [7, 23], [8, 23], [9, 22], [10, 22], [11, 22], [12, 22], [13, 22],
     [14, 23], [15, 22], [16, 23], [17, 23]]
  # Calleva to Lactodurum
  - [[11, 28], [10, 28], [10, 27], [10, 26], [10, 25], [10, 24], [10, 23], [10, 22], [10, 21], [11, 20],
     [11, 19], [12, 19]]
  # Via Devana
  - [[28, 22], [28, 21], [27, 20], [26, 20], [25, 19], [24, 19], [23, 18], [22, 18], [21, 18], [20, 18],
     [19, 17], [19, 16], [18, 16], [17, 16], [16, 16], [15, 15], [14, 15], [13, 14], [12, 14], [11, 13]]
  # The Fen Causeway
  - [[17, 14], [18, 15], [19, 14], [20, 14], [21, 14], [22, 14], [23, 14], [24, 14], [25, 13], [25, 12],
     [26, 12], [27, 12], [28, 12], [29, 11], [30, 11], [31, 11]]
  # Gayton to Branodunum
  - [[25, 12], [25, 11], [25, 10]]
  # The Icknield Way
  - [[31, 14], [30, 14], [29, 14], [28, 15], [27, 15], [26, 15], [26, 16], [25, 16], [25, 17], [24, 18],
     [23, 18]]
  # Venta Iceni to Gariannonum
  - [[31, 14], [32, 14], [33, 14], [34, 14]]
  # Stane Street, east
  - [[20, 22], [21, 21], [22, 22], [23, 21], [24, 22], [25, 21], [26, 22], [27, 22]]
  # Lindum to Eboracum
  - [[16, 6], [15, 5], [14, 5], [13, 4], [12, 4], [11, 3], [10, 3], [10, 2], [9, 1], [9, 0]]
  # Lindum to the coast
  - [[16, 7], [17, 6], [18, 7], [19, 6], [20, 7], [21, 6], [22, 7], [23, 7]]
  # High Street
  - [[19, 6], [19, 5], [18, 5], [18, 4], [18, 3]]
  # Ryknild Street
  - [[6, 21], [6, 20], [5, 19], [5, 18], [5, 17], [5, 16], [5, 15], [5, 14], [5, 13], [6, 13],
     [6, 12], [7, 11], [7, 10], [8, 10], [8, 9], [9, 8], [9, 7], [9, 6], [9, 5], [9, 4],
     [10, 4], [11, 3]]
  # Derventio to Ratae
  - [[8, 10], [9, 10], [10, 11], [11, 11]]
  # The Street
  - [[8, 10], [8, 9], [7, 8], [6, 8], [5, 7], [5, 6], [4, 6], [3, 5], [3, 4], [2, 4],
     [1, 4], [1, 5], [0, 6], [0, 7], [0, 8], [0, 9], [0, 10], [0, 11], [1, 11], [1, 12],
     [2, 13]]
  # Glevum to Alauna
  - [[2, 22], [3, 21], [3, 20], [3, 19], [3, 18], [3, 17], [4, 17], [5, 17]]
  # Durovernum to Rutupiae
  - [[29, 29], [30, 29], [31, 28]]
  # The Weald road
  - [[24, 28], [24, 29], [23, 29], [23, 30], [23, 31], [23, 32], [23, 33], [23, 34]]

rivers:
  # Thames
  - [[5, 24], [6, 25], [7, 24], [8, 24], [9, 23], [10, 24], [11, 24], [11, 25], [12, 26], [12, 27],
     [13, 26], [14, 26], [15, 26], [16, 27], [17, 27], [18, 27], [19, 26], [20, 27], [21, 26], [22, 26],
     [23, 26], [24, 27]]
  # Trent
  - [[2, 9], [2, 10], [3, 10], [4, 11], [5, 11], [6, 11], [7, 11], [8, 11], [9, 10], [10, 10],
     [10, 9], [11, 8], [12, 8], [13, 7], [14, 7], [14, 6], [14, 5], [14, 4], [14, 3], [14, 2],
     [15, 1]]
  # Humber
  - [[12, 0], [13, 0], [14, 1], [15, 1], [16, 1]]
  # Severn
  - [[0, 14], [0, 15], [1, 15], [1, 16], [1, 17], [2, 18], [2, 19], [2, 20], [2, 21], [2, 22],
     [1, 22], [1, 23]]
  # Great Ouse
  - [[11, 21], [12, 21], [13, 20], [14, 20], [15, 19], [16, 19], [17, 18], [18, 18], [18, 17], [19, 16],
     [20, 17], [21, 16], [22, 16], [22, 15], [23, 14], [23, 13], [23, 12], [23, 11]]
  # Nene
  - [[12, 18], [13, 17], [14, 18], [15, 17], [15, 16], [16, 16], [16, 15], [17, 14], [18, 14], [19, 13],
     [20, 13], [21, 12], [21, 11]]
  # Witham
  - [[14, 11], [14, 10], [15, 9], [15, 8], [15, 7], [16, 7], [17, 7], [18, 8], [18, 9], [19, 9],
     [20, 10]]
  # Avon
  - [[10, 16], [9, 16], [8, 17], [7, 17], [6, 18], [5, 18], [4, 19], [3, 19], [2, 20]]
  # Waveney
  - [[29, 16], [30, 16], [31, 16], [32, 16], [33, 15], [34, 15]]
  # Stour
  - [[25, 18], [26, 19], [27, 19], [28, 20], [29, 20], [30, 21]]
  # Medway
  - [[22, 31], [23, 30], [24, 30], [24, 29], [24, 28], [25, 27]]
  # Hampshire Avon
  - [[5, 29], [5, 30], [5, 31], [6, 32], [6, 33], [6, 34], [6, 35]]

structures:
  Camulodunum: {type: city, at: [28, 22]}
  Glevum: {type: city, at: [2, 22]}
  Londinium: {type: city, at: [19, 26]}
  Calleva: {type: capital, at: [11, 28]}
  Corinium: {type: capital, at: [4, 24]}
  Durnovaria: {type: capital, at: [0, 35]}
  Durovernum: {type: capital, at: [29, 29]}
  Lindum: {type: capital, at: [16, 7]}
  Noviomagus: {type: capital, at: [14, 34]}
  Petuaria: {type: capital, at: [16, 0]}
  Ratae: {type: capital, at: [11, 13]}
  Venta Belgarum: {type: capital, at: [9, 31]}
  Venta Iceni: {type: capital, at: [31, 14]}
  Verulamium: {type: capital, at: [17, 23]}
  Alauna: {type: town, at: [5, 17]}
  Alchester: {type: town, at: [10, 22]}
  Bannovallum: {type: town, at: [19, 6]}
  Brampton: {type: town, at: [31, 11]}
  Braughing: {type: town, at: [20, 22]}
  Caesaromagus: {type: town, at: [24, 24]}
  Camboritum: {type: town, at: [25, 17]}
  Combretovium: {type: town, at: [29, 19]}
  Condate: {type: town, at: [0, 6]}
  Cunetio: {type: town, at: [6, 27]}
  Danum: {type: town, at: [11, 3]}
  Derventio: {type: town, at: [8, 10]}
  Durobrivae: {type: town, at: [17, 14]}
  Durobrivis: {type: town, at: [24, 28]}
  Duroliponte: {type: town, at: [21, 18]}
  Durovigutum: {type: town, at: [19, 16]}
  Lactodurum: {type: town, at: [12, 19]}
  Letocetum: {type: town, at: [5, 13]}
  Margidunum: {type: town, at: [12, 10]}
  Sorviodunum: {type: town, at: [5, 31]}
  Alfoldean: {type: village, at: [17, 31]}
  Ancaster: {type: village, at: [16, 9]}
  Baldock: {type: village, at: [18, 21]}
  Bannaventa: {type: village, at: [11, 17]}
  Dorcic: {type: village, at: [10, 25]}
  Dorn: {type: village, at: [6, 21]}
  Hassocks: {type: village, at: [19, 33]}
  Leucomagus: {type: village, at: [8, 30]}
  Magiovinium: {type: village, at: [14, 21]}
  Melford: {type: village, at: [26, 20]}
  Neatham: {type: village, at: [12, 31]}
  Pontes: {type: village, at: [16, 27]}
  Salinae: {type: village, at: [3, 17]}
  Scole: {type: village, at: [30, 17]}
  Segelocum: {type: village, at: [14, 5]}
  Stonea: {type: village, at: [21, 14]}
  Toftrees: {type: village, at: [27, 12]}
  Vindocladia: {type: village, at: [3, 34]}
  Bignor: {type: villa, at: [15, 33]}
  Chedworth: {type: villa, at: [5, 22]}
  Gayton: {type: villa, at: [25, 12]}
  Latimer: {type: villa, at: [15, 24]}
  Lullingstone: {type: villa, at: [22, 28]}
  Rockbourne: {type: villa, at: [5, 33]}
  Winterton: {type: villa, at: [16, 2]}
  Anderitum: {type: fortress, at: [23, 34]}
  Caistor: {type: fortress, at: [18, 3]}
  Gariannonum: {type: fortress, at: [34, 14]}
  Portus Adurni: {type: fortress, at: [11, 34]}
  Rutupiae: {type: fortress, at: [31, 28]}
  Branodunum: {type: fort, at: [25, 10]}
  Casterton: {type: fort, at: [16, 13]}
  Chesterford: {type: fort, at: [22, 21]}
  Dubris: {type: fort, at: [31, 30]}
  Lemanis: {type: fort, at: [28, 31]}
  Mamucium: {type: fort, at: [2, 4]}
  Othona: {type: fort, at: [28, 24]}
  Spinis: {type: fort, at: [9, 27]}
  Venonis: {type: fort, at: [9, 15]}
  Walton: {type: fort, at: [31, 21]}
  Ad Pontem: {type: tower, at: [13, 8]}
  Clausentum: {type: tower, at: [9, 33]}
  Pennocrucium: {type: tower, at: [2, 13]}
  Regulbium: {type: tower, at: [30, 28]}
  Skegness: {type: tower, at: [23, 7]}
  Thetford: {type: tower, at: [26, 15]}
  Ariconium: {type: mine, at: [0, 22]}
  Ashwicken: {type: mine, at: [25, 13]}
  Bardown: {type: mine, at: [23, 31]}
  Claxby: {type: mine, at: [17, 4]}
  Laxton: {type: mine, at: [15, 14]}
  Lutudarum: {type: mine, at: [7, 8]}
  Mendip: {type: mine, at: [0, 29]}
  Aquae Sulis: {type: town-ruins, at: [1, 27]}
  Arnemetiae: {type: town-ruins, at: [4, 6]}
  Irchester: {type: town-ruins, at: [15, 17]}
  Hod Hill: {type: fort-ruins, at: [2, 33]}
  Lunt: {type: fort-ruins, at: [8, 17]}
  Navio: {type: fort-ruins, at: [6, 5]}
  Saham: {type: fort-ruins, at: [27, 14]}
  Templeborough: {type: fort-ruins, at: [9, 4]}
  Ambresbury: {type: hillfort, at: [21, 24]}
  Breedon: {type: hillfort, at: [9, 11]}
  Cadbury: {type: hillfort, at: [0, 32]}
  Cissbury: {type: hillfort, at: [17, 34]}
  Oldbury: {type: hillfort, at: [22, 29]}
  Uffington: {type: hillfort, at: [7, 25]}
  Bardney: {type: monastery, at: [19, 8]}
  Elge: {type: monastery, at: [22, 16]}
  Icanho: {type: monastery, at: [33, 19]}
