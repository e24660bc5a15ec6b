# This campaign's own copy. Do not edit: give a 'map' ruling in the inbox.
territories:
  Ashfall: {adjacent: [Brine], edge: true}
  Brine: {adjacent: [Ashfall, Cinder]}
  Cinder: {adjacent: [Brine, Dis]}
  Dis: {adjacent: [Cinder, Ember]}
  Ember: {adjacent: [Dis, Fume]}
  Fume: {adjacent: [Ember], edge: true}
rivers: []
