#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace campaign::analysis {

/// The bots' and the result model's luck: SplitMix64, spelt out because the standard's distributions differ from one
/// library to the next. Draw once per statement, since the order of a call's arguments differs between compilers.
class Chance {
public:
    explicit Chance(std::uint64_t seed) : state_{seed} {}

    /// From 0 to `count - 1`. `count` is at least 1 and fits 32 bits.
    [[nodiscard]] std::size_t below(std::size_t count) {
        return static_cast<std::size_t>(((next() >> 32U) * count) >> 32U);
    }
    /// Both ends included.
    [[nodiscard]] int between(int least, int most) {
        return least + static_cast<int>(below(static_cast<std::size_t>(most - least) + 1));
    }
    [[nodiscard]] bool per_cent(int chance) { return between(1, 100) <= chance; }

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t count = items.size(); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

private:
    std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }

    std::uint64_t state_;
};

}  // namespace campaign::analysis
