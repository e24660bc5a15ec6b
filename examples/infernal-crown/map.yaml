# The Infernal Crown: this project's own map, for four or five players. Five Capitals fit at a distance of 4 or 5.
# Each border is named from both sides. `at` places a territory in the picture: across, then down.
format: 1
territories:
  Anvil: {at: [4.3, 1.1], site: city, adjacent: [Dross, Gall, Kiln, Nettle, Pyre, Sulphur]}
  Ashfall: {at: [1.9, 2.2], edge: true, adjacent: [Clinker, Dirge, Dis, Fume, Slag]}
  Bellows: {at: [2.6, 6.1], adjacent: [Ember, Flint, Ironwail, Nadir, Tallow, Tinder, Yoke]}
  Blight: {at: [7.4, 2.6], edge: true, adjacent: [Grief, Urn, Vitriol]}
  Brine: {at: [3.1, 0.2], edge: true, adjacent: [Dross, Nettle, Vigil]}
  Char: {at: [4.8, 3.9], adjacent: [Jawbone, Lament, The Crown, Woe, Wormwood]}
  Cinder: {at: [3.9, 2.5], adjacent: [Fume, Kiln, Lament, Pyre, Woe]}
  Clinker: {at: [0.6, 2.4], edge: true, adjacent: [Ashfall, Dirge, Rancour]}
  Dirge: {at: [1.3, 3.1], site: city, adjacent: [Ashfall, Clinker, Dis, Ossuary, Rancour, Wrack]}
  Dis: {at: [2.2, 3.6], adjacent: [Ashfall, Dirge, Fume, Knell, Wrack]}
  Dross: {at: [3.6, 0.7], site: shrine, adjacent: [Anvil, Brine, Nettle, Pyre, Vigil]}
  Effigy: {at: [7.2, 6.7], edge: true, adjacent: [Gibbet, Harrow, Hollow, Thorn]}
  Ember: {at: [2.5, 7.2], edge: true, adjacent: [Bellows, Flint, Furnace, Ironwail]}
  Flint: {at: [3.3, 6.8], edge: true, adjacent: [Bellows, Ember, Husk, Tallow]}
  Fume: {at: [3.1, 2.9], adjacent: [Ashfall, Cinder, Dis, Knell, Lament, Pyre, Slag]}
  Furnace: {at: [1.7, 7.5], edge: true, site: shrine, adjacent: [Ember, Ironwail, Soot]}
  Gall: {at: [4.7, 0.3], edge: true, adjacent: [Anvil, Nettle, Sulphur]}
  Gibbet: {at: [6.6, 6.1], adjacent: [Effigy, Hollow, Malice, Mire, Thorn]}
  Grief: {at: [6.2, 2.8], edge: true, adjacent: [Blight, Jawbone, Rust, Urn, Woe]}
  Harrow: {at: [6.6, 7.4], edge: true, site: shrine, adjacent: [Effigy, Hollow, Quench]}
  Hollow: {at: [6.1, 6.7], site: city, adjacent: [Effigy, Gibbet, Harrow, Leech, Malice, Quench, Scald]}
  Husk: {at: [4.2, 6.8], edge: true, adjacent: [Flint, Leech, Omen, Scald, Tallow]}
  Ichor: {at: [7.3, 4.4], edge: true, adjacent: [Mire, Pitch, Urn, Vitriol]}
  Ironwail: {at: [1.8, 6.6], site: city, adjacent: [Bellows, Ember, Furnace, Nadir, Soot]}
  Jawbone: {at: [5.8, 4.0], adjacent: [Char, Grief, Pitch, Urn, Woe, Wormwood]}
  Kiln: {at: [4.5, 1.9], site: shrine, adjacent: [Anvil, Cinder, Pyre, Rust, Sulphur, Woe]}
  Knell: {at: [3.1, 4.1], adjacent: [Dis, Fume, Lament, The Crown, Tinder, Wrack, Yoke]}
  Lament: {at: [4.1, 3.4], adjacent: [Char, Cinder, Fume, Knell, The Crown, Woe]}
  Leech: {at: [5.3, 6.1], adjacent: [Hollow, Husk, Malice, Omen, Scald, Wormwood]}
  Malice: {at: [6.0, 5.7], adjacent: [Gibbet, Hollow, Leech, Mire, Pitch, Wormwood]}
  Mire: {at: [7.0, 5.3], edge: true, adjacent: [Gibbet, Ichor, Malice, Pitch, Thorn]}
  Nadir: {at: [1.3, 5.9], edge: true, adjacent: [Bellows, Ironwail, Soot, Tinder, Umbra]}
  Nettle: {at: [4.0, 0.0], edge: true, adjacent: [Anvil, Brine, Dross, Gall]}
  Omen: {at: [4.5, 5.5], site: shrine, adjacent: [Husk, Leech, Tallow, The Crown, Wormwood]}
  Ossuary: {at: [0.8, 4.1], edge: true, adjacent: [Dirge, Rancour, Umbra, Wrack]}
  Pitch: {at: [6.3, 4.9], adjacent: [Ichor, Jawbone, Malice, Mire, Urn, Wormwood]}
  Pyre: {at: [3.4, 1.7], adjacent: [Anvil, Cinder, Dross, Fume, Kiln, Slag, Vigil]}
  Quench: {at: [5.7, 7.4], edge: true, adjacent: [Harrow, Hollow, Scald]}
  Rancour: {at: [0.0, 3.4], edge: true, site: shrine, adjacent: [Clinker, Dirge, Ossuary]}
  Rust: {at: [5.7, 2.0], edge: true, adjacent: [Grief, Kiln, Sulphur, Woe]}
  Scald: {at: [4.9, 7.0], edge: true, adjacent: [Hollow, Husk, Leech, Quench]}
  Slag: {at: [2.6, 1.9], edge: true, adjacent: [Ashfall, Fume, Pyre, Vigil]}
  Soot: {at: [1.0, 7.0], edge: true, adjacent: [Furnace, Ironwail, Nadir]}
  Sulphur: {at: [5.2, 1.2], edge: true, adjacent: [Anvil, Gall, Kiln, Rust]}
  Tallow: {at: [3.6, 5.9], adjacent: [Bellows, Flint, Husk, Omen, The Crown, Yoke]}
  The Crown: {at: [4.0, 4.6], site: city, adjacent: [Char, Knell, Lament, Omen, Tallow, Wormwood, Yoke]}
  Thorn: {at: [7.3, 5.8], edge: true, adjacent: [Effigy, Gibbet, Mire]}
  Tinder: {at: [2.1, 5.1], adjacent: [Bellows, Knell, Nadir, Umbra, Wrack, Yoke]}
  Umbra: {at: [1.0, 4.9], edge: true, adjacent: [Nadir, Ossuary, Tinder, Wrack]}
  Urn: {at: [6.5, 3.7], site: city, adjacent: [Blight, Grief, Ichor, Jawbone, Pitch, Vitriol]}
  Vigil: {at: [2.7, 1.0], edge: true, adjacent: [Brine, Dross, Pyre, Slag]}
  Vitriol: {at: [7.9, 3.4], edge: true, site: shrine, adjacent: [Blight, Ichor, Urn]}
  Woe: {at: [5.1, 2.8], adjacent: [Char, Cinder, Grief, Jawbone, Kiln, Lament, Rust]}
  Wormwood: {at: [5.3, 5.0], adjacent: [Char, Jawbone, Leech, Malice, Omen, Pitch, The Crown]}
  Wrack: {at: [1.7, 4.4], adjacent: [Dirge, Dis, Knell, Ossuary, Tinder, Umbra]}
  Yoke: {at: [3.0, 5.0], adjacent: [Bellows, Knell, Tallow, The Crown, Tinder]}
rivers:
  - [Lament, Woe, Grief]
  - [Wormwood, Omen, Tallow, Flint]
  - [Yoke, Knell, Dis, Ashfall]
