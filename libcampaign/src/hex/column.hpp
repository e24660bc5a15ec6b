#pragma once

#include <optional>
#include <span>

#include "hex/events.hpp"

namespace campaign::hex {

/// One army on the march: its record so far, and what the clock holds for it.
struct Column {
    /// `record.at` is the hex that it really stands in. The last `record.stranded` steps are its trail: the friends'
    /// hexes that it has paid for but is only passing (M6).
    Marched record;
    /// When its next order will have been paid for; none once it has halted.
    std::optional<Mp> due{};
    /// Where that order leads; none for a wait.
    HexId target{};

    /// What has befallen it on the current tick.
    std::optional<Stop> mark{};
    bool claims = false;
    bool landed = false;
    bool passed = false;

    [[nodiscard]] ArmyId army() const { return record.army; }
    [[nodiscard]] bool is_passing() const { return record.stranded > 0; }
    [[nodiscard]] std::span<Step> trail() { return std::span{record.path}.last(record.stranded); }
    /// The hex that its next order starts from.
    [[nodiscard]] HexId cursor() const { return is_passing() ? record.path.back().hex : record.at; }

    /// It stays where it really stands.
    void halt(const Stop& stop);
};

}  // namespace campaign::hex
