# The round as it was run. Do not edit: correct the inbox, then use `campaign mend`.
format: 1
round: 1
from:
  state: {file: start.yaml, digest: "2ca574e711fb3f888f9949e530081ad7b8b20b3560264e96447077c7c2e41e66"}
  rules: {file: rules.yaml, digest: "428892fa22bd216ad5369d26b5c7faaade327f872bd5a1811f21c0ce9e69dcf9"}
  map: {file: map.yaml, digest: "77afd14cd7df99cf67814b0ef020363b4df75f42bf8270427a13c1842be20514"}
key_hash: "113a698ec362833e5a61edcce1392cb5aad357a4ba22e0788d343b83e9dc1b39"
seals: [{side: Red, hash: b5c88e45af43ce24e38fcdf7339d5fe7befdc152b2c61668d5e36bd2617ef2c3}]
steps:
  - run: 2
    phase: setup
    input:
      placements: {Blue: [Fume, Ember], Red: [Ashfall, Brine]}
      dice: {rolloff/setup/Blue: [1], rolloff/setup/Red: [6]}
    rolls:
      - {phase: setup, die: rolloff/setup/Blue, number: 1, sides: 6, value: 1, word: "", real: true}
      - {phase: setup, die: rolloff/setup/Red, number: 1, sides: 6, value: 6, word: "", real: true}
    fingerprint: "9166347492137eafea47d3ec316b5f01cbc11fdb6f5131efc4b683b90583279a"
  - run: 3
    phase: actions
    input:
      actions: {Blue: [pin Dis], Red: [pin Cinder]}
      dice: {rolloff/actions/Blue: [1], rolloff/actions/Red: [6], natives/Cinder: [1], natives/Dis: [6]}
    rolls:
      - {phase: actions, die: rolloff/actions/Blue, number: 1, sides: 6, value: 1, word: "", real: true}
      - {phase: actions, die: rolloff/actions/Red, number: 1, sides: 6, value: 6, word: "", real: true}
      - {phase: actions, die: natives/Cinder, number: 1, sides: 6, value: 1, word: "", real: true}
      - {phase: actions, die: natives/Dis, number: 1, sides: 6, value: 6, word: "", real: true}
    seals:
      - side: Red
        hash: b5c88e45af43ce24e38fcdf7339d5fe7befdc152b2c61668d5e36bd2617ef2c3
        salt: "932276dc0b959989f2079ad56ce9036b88cc5d3226d54362390faea35a0010a8"
        kept: true
    fingerprint: ee128d0635abcaa6b0439b9fd4ce295ac1f637cd87d83fca9fc67100781a7862
  - run: 3
    phase: events
    input: {dice: {event: [6]}}
    rolls: [{phase: events, die: event, number: 1, sides: 6, value: 6, word: "", real: true}]
    fingerprint: "3bbcb115db10fefc6801d55d0dc338df3b7b314146e8717f2484b1548541dbe1"
  - run: 4
    phase: declarations
    input: {declarations: {Blue: {lemures: 0, command: 0, cities: []}}}
    fingerprint: "1af258db168f9a4efd75c961d4ad378b1ff5d105c85e8e2c2b6f460c4bb5132c"
  - run: 4
    phase: battles
    input: {results: [{at: Dis, winner: natives}]}
    fingerprint: "24aebac26c6b8c2db777945447be956cd6a4c244d7cd9805615e8000168b6380"
shown:
  - {phase: setup, die: rolloff/setup/Blue, number: 1, sides: 6, value: 1, word: "", real: true}
  - {phase: setup, die: rolloff/setup/Red, number: 1, sides: 6, value: 6, word: "", real: true}
  - {phase: actions, die: rolloff/actions/Blue, number: 1, sides: 6, value: 1, word: "", real: true}
  - {phase: actions, die: rolloff/actions/Red, number: 1, sides: 6, value: 6, word: "", real: true}
  - {phase: actions, die: natives/Cinder, number: 1, sides: 6, value: 1, word: "", real: true}
  - {phase: actions, die: natives/Dis, number: 1, sides: 6, value: 6, word: "", real: true}
  - {phase: events, die: event, number: 1, sides: 6, value: 6, word: "", real: true}
replaced:
  - run: 3
    phase: actions
    input:
      actions: {Red: [pin Cinder]}
      held: {actions: [Blue]}
      dice: {rolloff/actions/Blue: [1], rolloff/actions/Red: [6], natives/Cinder: [1]}
    rolls:
      - {phase: actions, die: rolloff/actions/Blue, number: 1, sides: 6, value: 1, word: "", real: true}
      - {phase: actions, die: rolloff/actions/Red, number: 1, sides: 6, value: 6, word: "", real: true}
      - {phase: actions, die: natives/Cinder, number: 1, sides: 6, value: 1, word: "", real: true}
    seals:
      - side: Red
        hash: b5c88e45af43ce24e38fcdf7339d5fe7befdc152b2c61668d5e36bd2617ef2c3
        salt: "932276dc0b959989f2079ad56ce9036b88cc5d3226d54362390faea35a0010a8"
        kept: true
    fingerprint: "7acb95333bf744dff81afb715d0c6414c2646ecd12a5336ad02aeb55a69600eb"
key: "7195556a0b0f17fe2c0b969b9d075a3f47136694b084f5f9d24561f7022255c0"
state: d44b54ff26387406fd14a8cbb285467fc4c720b5bd02f0c37b53d2ca67953e43
