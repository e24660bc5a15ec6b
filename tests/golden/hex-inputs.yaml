missing: hold
orders: {E1: 4 4 6 6, E2: 4, E3: 6 0, E5: 12 12 8, N2: 8 8, N3: hold}
results:
  - {winner: E1, casualties: {E1: 18, N1: 47}}
  - {draw: true, casualties: {E1: 10, N3: 12}}
  - {winner: E2, casualties: {E2: 20, N2: 30}}
advances: {E1: [5, 1], E4: [1, 1]}
words: {administration: thistle}
rulings:
  - {before: battles, adjust_force: {army: N1, by: 50}, reason: "Allies from <the coast>"}
