# The round as it was run. Do not edit: correct the inbox, then use `campaign mend`.
format: 1
round: 3
from:
  state:
    file: rounds/02/state.yaml
    digest: cd897b4e6266eeaa9b81e589d8f57b4b887517bffb3a562fa5ba40d152513e20
  rules:
    file: rounds/02/rules.yaml
    digest: bcb1d44618aa00023f8cce51a10609ed47c863e52bc41085eb7e84fd0f5a7706
  map: {file: map.yaml, digest: ce6101f267e4b929c94b017a176f91329ebe353798f5b625653467d29e8411d8}
  fingerprint: "51c1751c61101b0e142f69d275d00c740bf40e64a8d6631de2ad7ca854e7f184"
key_hash: "9ecc52f9c86ff99a0be776e541442d12eec2de921726e00bdca74ffdb5ef1b1c"
steps:
  - run: 1
    phase: orders
    input: {orders: {E1: hold, E2: "6", W1: hold, W2: "12 12"}}
    fingerprint: "1f744fb7812db14f65c82def9977093b0e03da4043f8282f55dbf6f81621ab3c"
  - run: 1
    phase: movement
    fingerprint: "3a8e7e013443644959f1a1deb683eaae3a2854509c88c4268d26b5a0a7517b5a"
state: "15666c39ba2509a33218889c374e453278a08364242d9b086dfbd32879e5d3a0"
state_is_ahead: true
