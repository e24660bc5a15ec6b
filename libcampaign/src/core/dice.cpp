#include "core/dice.hpp"

#include <algorithm>
#include <utility>

#include "core/problems.hpp"
#include "core/table.hpp"

namespace campaign {

std::string to_hex(const Digest& digest) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    text.reserve(2 * digest.size());
    for (const auto byte : digest) {
        text += digits[byte / 16U];
        text += digits[byte % 16U];
    }
    return text;
}

std::string round_key(HashFunction hash, std::string_view seed, int round) {
    return to_hex(hash(fmt::format("{}|{}", seed, round)));
}

Dice::Dice(const DiceSource& source, const DiceInputs& inputs, int round, Phase phase,
           const std::vector<std::string>& spent_words, std::vector<Roll>& rolls)
    : source_{source}, inputs_{inputs}, round_{round}, phase_{phase}, spent_words_{spent_words}, rolls_{rolls} {}

int Dice::roll(std::string die, int sides) {
    if (!word_) {
        word_ = choose_word();
    }
    const auto earlier = std::count_if(rolls_.begin(), rolls_.end(), [&](const Roll& roll) { return roll.die == die; });
    Roll roll{phase_, std::move(die), static_cast<int>(earlier) + 1, sides, 0, *word_, false};
    if (source_.only) {
        const auto shown = std::find_if(source_.only->begin(), source_.only->end(), [&](const Roll& other) {
            return other.die == roll.die && other.number == roll.number;
        });
        if (shown == source_.only->end()) {
            throw UnrolledDie{};
        }
        roll = *shown;
    } else {
        const auto real = real_roll(roll);
        roll.real = real.has_value();
        roll.value = real ? *real : keyed_roll(roll);
    }
    return rolls_.emplace_back(std::move(roll)).value;
}

std::string Dice::choose_word() {
    for (const auto& [phase, word] : inputs_.words) {
        if (phase == phase_) {
            return word.value;
        }
    }
    const Stated<std::string>* chosen = nullptr;
    for (const auto& word : inputs_.loose_words) {
        const auto names_it = [&](const PhaseWord& named) { return named.word.value == word.value; };
        if (contains(spent_words_, word.value) || std::any_of(inputs_.words.begin(), inputs_.words.end(), names_it)) {
            continue;
        }
        if (chosen != nullptr && chosen->value != word.value) {
            refuse(word.where, "the word '{}' differs from '{}' at {}, and both are for the {} phase; keep one",
                   word.value, chosen->value, chosen->where.file_and_line(), name_of(phase_));
        }
        chosen = &word;
    }
    if (chosen != nullptr) {
        loose_word_ = chosen->value;
    }
    return loose_word_.value_or("");
}

std::optional<int> Dice::real_roll(const Roll& roll) const {
    const auto index = static_cast<std::size_t>(roll.number - 1);
    for (const auto& [die, rolls] : inputs_.real) {
        if (die == roll.die && index < rolls.value.size()) {
            return rolls.value[index];
        }
    }
    return std::nullopt;
}

int Dice::keyed_roll(const Roll& roll) {
    if (key_.empty()) {
        key_ = source_.key ? *source_.key : round_key(source_.hash, source_.seed, round_);
    }
    const Digest digest = source_.hash(fmt::format("{}|{}|{}|{}", key_, roll.word, roll.die, roll.number));
    std::uint64_t first_twelve_digits = 0;
    for (std::size_t byte = 0; byte < 6; ++byte) {
        first_twelve_digits = first_twelve_digits * 256 + digest[byte];
    }
    return 1 + static_cast<int>(first_twelve_digits % static_cast<std::uint64_t>(roll.sides));
}

}  // namespace campaign
