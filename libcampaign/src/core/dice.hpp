#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <campaign/phase.hpp>

#include "core/source.hpp"

namespace campaign {

using Digest = std::array<std::uint8_t, 32>;
/// SHA-256. The rules are handed it, so that they link no library for it.
using HashFunction = Digest (*)(std::string_view text);

[[nodiscard]] std::string to_hex(const Digest& digest);

/// The key behind every roll of a round: `H("SEED|ROUND")`.
[[nodiscard]] std::string round_key(HashFunction hash, std::string_view seed, int round);

struct Roll {
    Phase phase{};
    std::string die;
    /// Which roll of this die it was in the round, from 1.
    int number = 1;
    int sides = 0;
    int value = 0;
    /// The word that went into the hash.
    std::string word;
    /// Whether a real die gave it.
    bool real = false;

    bool operator==(const Roll&) const = default;
};

/// A real die's successive rolls.
struct RealDie {
    std::string die;
    Stated<std::vector<int>> rolls;
};

struct PhaseWord {
    Phase phase{};
    Stated<std::string> word;
};

/// What the inputs say about the dice.
struct DiceInputs {
    std::vector<RealDie> real;
    std::vector<PhaseWord> words;
    /// Words that name no phase. Each is for the next phase that rolls a die and has no word of its own.
    std::vector<Stated<std::string>> loose_words;
};

/// Where the rolls come from when no real die gives them.
struct DiceSource {
    HashFunction hash = nullptr;
    std::string_view seed;
    /// Stands in for the seed, for a round whose key has been published.
    std::optional<std::string> key{};
    /// If set, nothing new is rolled: these rolls are repeated, and any other die, real or not, stops the run.
    std::optional<std::vector<Roll>> only{};
};

/// Thrown by a die that `DiceSource::only` does not allow. The phase runner catches it.
struct UnrolledDie {};

/// One phase's dice. Each has a name, so that a correction elsewhere rerolls nothing.
class Dice {
public:
    /// Appends each roll to `rolls`. `spent_words` are the loose words that earlier phases of the round have taken.
    Dice(const DiceSource& source, const DiceInputs& inputs, int round, Phase phase,
         const std::vector<std::string>& spent_words, std::vector<Roll>& rolls);

    /// A number from 1 to `sides`.
    int roll(std::string die, int sides);

    /// The loose word that this phase's dice took, if any.
    [[nodiscard]] const std::optional<std::string>& loose_word() const { return loose_word_; }

private:
    [[nodiscard]] std::string choose_word();
    [[nodiscard]] std::optional<int> real_roll(const Roll& roll) const;
    [[nodiscard]] int keyed_roll(const Roll& roll);

    const DiceSource& source_;
    const DiceInputs& inputs_;
    int round_;
    Phase phase_;
    const std::vector<std::string>& spent_words_;
    std::vector<Roll>& rolls_;
    std::string key_;
    std::optional<std::string> word_;
    std::optional<std::string> loose_word_;
};

}  // namespace campaign
