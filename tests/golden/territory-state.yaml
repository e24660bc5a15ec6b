# A small campaign whose round has most kinds of event in it. One name has every format's markup.
ruleset: helldorado
map:
  territories:
    Ashfall: {adjacent: [Brine, Cinder, Dis, Gall]}
    Brine: {adjacent: [Ember], site: shrine}
    Cinder: {adjacent: [Gall, Hollow]}
    Dis: {adjacent: [Gall, Knell]}
    Ember: {adjacent: [Fume], site: shrine}
    Fume: {adjacent: [Slag]}
    Gall: {adjacent: [Ichor, Woe]}
    Hollow: {adjacent: [Woe], site: city}
    Ichor: {adjacent: [Woe], site: city}
    Knell: {adjacent: [Mire]}
    Mire: {adjacent: [Omen]}
    Omen: {}
    Slag: {}
    Woe: {adjacent: [Yoke]}
    Yoke: {site: shrine}
  rivers:
    - [Ashfall, Dis, Knell, Mire]
round: 3
players:
  Red: {capital: Ashfall, controls: [Ashfall, Brine, Ember, Fume, Slag], player: Faustina}
  Blue: {capital: Cinder, controls: [Cinder, Gall, Hollow, Ichor, Woe], player: "[b]Mal*a|chi_"}
  Green: {capital: Mire, controls: [Mire], officer_out_through: 3}
reinforcements: {Cinder: 1}
