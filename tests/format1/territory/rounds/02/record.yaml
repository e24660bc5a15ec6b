# The round as it was run. Do not edit: correct the inbox, then use `campaign mend`.
format: 1
round: 2
from:
  state:
    file: rounds/01/state.yaml
    digest: be319678feab18b788467eeb14d8f2a0fc5afa510e4885facc3304e4f1dea555
  rules: {file: rules.yaml, digest: "428892fa22bd216ad5369d26b5c7faaade327f872bd5a1811f21c0ce9e69dcf9"}
  map: {file: map.yaml, digest: "77afd14cd7df99cf67814b0ef020363b4df75f42bf8270427a13c1842be20514"}
  fingerprint: "1669cd80e61e4f484d98339b476481c83197e64b9d28a3e143f7fc7bfdd82977"
key_hash: d2327190fe1b2a96857af29a5eaa01ba883e097331b88bd2fb4962774afab7d9
steps:
  - run: 1
    phase: actions
    input:
      actions: {Blue: [pass], Red: [pass]}
      rulings:
        - {rules: {options: {round_limit: 2}}, reason: The club is closing, before: actions}
        - {set_level: {territory: Fume, to: 1}, reason: A prize for painting, before: actions}
      words: {actions: cinders}
    rolls:
      - phase: actions
        die: rolloff/actions/Blue
        number: 1
        sides: 6
        value: 3
        word: cinders
        real: false
      - phase: actions
        die: rolloff/actions/Red
        number: 1
        sides: 6
        value: 2
        word: cinders
        real: false
    fingerprint: "1a0d3aa273e9167f7fd04ff9d44489ec1ff002fa314d982a7372943d9d9a7acc"
  - run: 1
    phase: events
    rolls: [{phase: events, die: event, number: 1, sides: 6, value: 4, word: "", real: false}]
    fingerprint: "33a941dbe9767b43b93d8662f437009353c5da5ea2402bc77dfe3688f1292e3b"
  - run: 1
    phase: declarations
    rolls:
      - phase: declarations
        die: rolloff/declarations/Blue
        number: 1
        sides: 6
        value: 2
        word: ""
        real: false
      - phase: declarations
        die: rolloff/declarations/Red
        number: 1
        sides: 6
        value: 5
        word: ""
        real: false
    fingerprint: a284104f3a3ea0a647cb883dc173a7c1f1730449d6a292e26edf601153d687a7
  - run: 1
    phase: battles
    fingerprint: f2a48aed9b690ea1c23699b6c32ffcfc2863239a87b5a5f5328577dda7df4ce8
  - run: 2
    phase: final
    input: {final: Blue}
    fingerprint: "4b49ba8e2fca4c955fb9db64d71d010f23ba1f09a8e97e8fc51330a116286262"
shown:
  - phase: actions
    die: rolloff/actions/Blue
    number: 1
    sides: 6
    value: 3
    word: cinders
    real: false
  - phase: actions
    die: rolloff/actions/Red
    number: 1
    sides: 6
    value: 2
    word: cinders
    real: false
  - {phase: events, die: event, number: 1, sides: 6, value: 4, word: "", real: false}
  - phase: declarations
    die: rolloff/declarations/Blue
    number: 1
    sides: 6
    value: 2
    word: ""
    real: false
  - phase: declarations
    die: rolloff/declarations/Red
    number: 1
    sides: 6
    value: 5
    word: ""
    real: false
key: e3bc69b49885c9a07d68673008dd8d396eb6b2fc9ed55699bf91f0edcef0444a
state: b8f4a38fc1e0300c6017bec49e18a0400d2ab5e567074c70aabba207f27f8e1a
