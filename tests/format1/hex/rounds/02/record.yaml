# The round as it was run. Do not edit: correct the inbox, then use `campaign mend`.
format: 1
round: 2
from:
  state:
    file: rounds/01/state.yaml
    digest: b6f2361a3aac58d28f7585f5249079642600d00175419c3e047d0c7093da88dc
  rules: {file: rules.yaml, digest: "7b68c6209ef60d0000c90c710066a48dff3bebd794fe0433049aca96a88c7a94"}
  map: {file: map.yaml, digest: ce6101f267e4b929c94b017a176f91329ebe353798f5b625653467d29e8411d8}
  fingerprint: "11ea7791b219461bae6a97d65b4a21fee6ae4823ff9025ffd98b53e88d835929"
key_hash: "42fbad2000f03981fafe350de4edb9d3c4d8b99e5ce98ba3398943a2d23cf1d1"
steps:
  - run: 1
    phase: orders
    input:
      orders: {W2: "12"}
      held: {orders: [E1, E2, W1]}
      rulings:
        - {rules: {options: {round_limit: 3}}, reason: A short campaign, before: orders}
        - {replace_player: {army: W2, to: Owain}, reason: Urien has gone abroad, before: orders}
    fingerprint: "7dd60d4e994005cb120cd12336ee25264c488b9f26b99ed210c7ab8c43d49562"
  - run: 1
    phase: movement
    fingerprint: "7352939ade078e627f15a93ba12ecce7c49c1e034647178f37896472f70fb0a9"
  - run: 1
    phase: battles
    fingerprint: d1c0f4326bf15fac8c6c606b61b91d78b52407f50f920a614d51106a3d376a5d
  - run: 1
    phase: administration
    input: {dice: {season: [9]}}
    rolls: [{phase: administration, die: season, number: 1, sides: 10, value: 9, word: "", real: true}]
    fingerprint: "51c1751c61101b0e142f69d275d00c740bf40e64a8d6631de2ad7ca854e7f184"
shown: [{phase: administration, die: season, number: 1, sides: 10, value: 9, word: "", real: true}]
replaced:
  - run: 1
    phase: orders
    input:
      orders: {W2: "12"}
      held: {orders: [E1, E2, W1]}
      rulings:
        - {rules: {options: {round_limit: 3}}, reason: A short campaign, before: orders}
        - {replace_player: {army: W2, to: Owain}, reason: Urien has gone abroad, before: orders}
    fingerprint: "2762fc44255d0047364f086a3b057329f5374016374942e894d30b4f6ec4831b"
  - run: 1
    phase: movement
    fingerprint: f902c8f0a43828144da95ec22518143a4e818fbcc66678d9e4c3b49369c6710e
  - run: 1
    phase: battles
    fingerprint: "15753165fa13277ee272deab3ae1ae504e866c57257b4566c93f6b24f6510b96"
  - run: 1
    phase: administration
    input: {dice: {season: [9]}}
    rolls: [{phase: administration, die: season, number: 1, sides: 10, value: 9, word: "", real: true}]
    fingerprint: "790f5ebab3b95a67efee115772c91c4e6354a6408c65b2df4f7165d89a2a4d8d"
key: "7fb4f9fdf761f714d72a32ebd8a3e530f6d8e660d73e05105aa6c9364719d827"
state: cd897b4e6266eeaa9b81e589d8f57b4b887517bffb3a562fa5ba40d152513e20
