# The round as it was run. Do not edit: correct the inbox, then use `campaign mend`.
format: 1
round: 2
from:
  state:
    file: rounds/01/state.yaml
    digest: d44b54ff26387406fd14a8cbb285467fc4c720b5bd02f0c37b53d2ca67953e43
  rules: {file: rules.yaml, digest: "428892fa22bd216ad5369d26b5c7faaade327f872bd5a1811f21c0ce9e69dcf9"}
  map: {file: map.yaml, digest: "77afd14cd7df99cf67814b0ef020363b4df75f42bf8270427a13c1842be20514"}
  fingerprint: "24aebac26c6b8c2db777945447be956cd6a4c244d7cd9805615e8000168b6380"
key_hash: d2327190fe1b2a96857af29a5eaa01ba883e097331b88bd2fb4962774afab7d9
state: "50fe13ec8252d9cae88592fefef4d8c95fa26d31b875522e138fab552f7c1362"
state_is_ahead: true
