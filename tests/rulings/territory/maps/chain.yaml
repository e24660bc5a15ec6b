# Twenty-six territories in a row, in the order of the alphabet, with no Cities or Shrines.
territories:
  Ashfall: {adjacent: [Brine]}
  Brine: {adjacent: [Cinder]}
  Cinder: {adjacent: [Dolor]}
  Dolor: {adjacent: [Ember]}
  Ember: {adjacent: [Fume]}
  Fume: {adjacent: [Gall]}
  Gall: {adjacent: [Hollow]}
  Hollow: {adjacent: [Ire]}
  Ire: {adjacent: [Jaws]}
  Jaws: {adjacent: [Kiln]}
  Kiln: {adjacent: [Lye]}
  Lye: {adjacent: [Mire]}
  Mire: {adjacent: [Night]}
  Night: {adjacent: [Ooze]}
  Ooze: {adjacent: [Pyre]}
  Pyre: {adjacent: [Quag]}
  Quag: {adjacent: [Rust]}
  Rust: {adjacent: [Slag]}
  Slag: {adjacent: [Tar]}
  Tar: {adjacent: [Umbra]}
  Umbra: {adjacent: [Vex]}
  Vex: {adjacent: [Woe]}
  Woe: {adjacent: [Xeric]}
  Xeric: {adjacent: [Yoke]}
  Yoke: {adjacent: [Zeal]}
  Zeal: {}
