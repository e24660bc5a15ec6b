# The round as it was run. Do not edit: correct the inbox, then use `campaign mend`.
format: 1
round: 1
from:
  state: {file: start.yaml, digest: "0eeaf29fbb2aca034054637bce3c4234071b9eb66c4aa0c45dcb5bcfc13fa604"}
  rules: {file: rules.yaml, digest: "7b68c6209ef60d0000c90c710066a48dff3bebd794fe0433049aca96a88c7a94"}
  map: {file: map.yaml, digest: ce6101f267e4b929c94b017a176f91329ebe353798f5b625653467d29e8411d8}
key_hash: "1f36824dd6f97dfa518c0ff25f3fbbdc5cbc322dac2e3662d47b46cf42970d35"
seals: [{side: East, hash: "11912a70a13f00871f778e4539db026f8340d66c4f1abf2d084a08ec4f58b86e"}]
steps:
  - run: 1
    phase: orders
    input: {orders: {E1: "6 6 6", E2: "6 6", W1: "12 12 12"}, held: {orders: [W2]}}
    seals:
      - side: East
        hash: "11912a70a13f00871f778e4539db026f8340d66c4f1abf2d084a08ec4f58b86e"
        salt: "97f3e0f6e270213dccbff7bc1022eda4b3a7032d3b3e1852a4027a3a0a931408"
        kept: true
    fingerprint: "797a762ad7bcaffffd7057323b21644879a48fc07e7b968a9df4cd1b96b011e2"
  - run: 1
    phase: movement
    fingerprint: e6f0b1087df024c85318ee88f2101124bef0239b1ace054127b8d7d3b2e980dd
  - run: 2
    phase: battles
    input: {results: [{winner: E1, casualties: {E1: 18, W1: 47}}]}
    fingerprint: "057f5c0d744acdc3dd190ed43a79f4f8cafa16d097d9d5e71167b2d0e46bdbe5"
  - run: 2
    phase: administration
    input: {advances: {E1: [0, 4]}, words: {administration: thistle}}
    rolls:
      - phase: administration
        die: season
        number: 1
        sides: 10
        value: 4
        word: thistle
        real: false
    fingerprint: "11ea7791b219461bae6a97d65b4a21fee6ae4823ff9025ffd98b53e88d835929"
shown:
  - phase: administration
    die: season
    number: 1
    sides: 10
    value: 4
    word: thistle
    real: false
replaced:
  - run: 2
    phase: battles
    input: {results: [{winner: E1, casualties: {E1: 13, W1: 47}}]}
    fingerprint: d4a22c7dfaf940356a7959d9bea1a27b88fd242aff6429edcd8b86835e18eac1
  - run: 2
    phase: administration
    input: {advances: {E1: [0, 4]}, words: {administration: thistle}}
    rolls:
      - phase: administration
        die: season
        number: 1
        sides: 10
        value: 4
        word: thistle
        real: false
    fingerprint: "427560c4a114371d111aa32c0cd1c8bc06fca6e48fea28bf4dcc4424f6cecbe8"
key: "10b7e0f197497173abc58531d572d4e8a9622872dcb1d9237b8e43bba08eebf9"
state: b6f2361a3aac58d28f7585f5249079642600d00175419c3e047d0c7093da88dc
