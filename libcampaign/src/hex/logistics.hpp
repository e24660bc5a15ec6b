#pragma once

#include <cstdint>
#include <optional>

#include "hex/zones.hpp"

namespace campaign::hex {

/// One kingdom's lines of logistics.
class Lines {
public:
    /// L1 to L3, as the armies and the holdings stand now.
    Lines(const State& state, const Zones& zones, KingdomId kingdom);

    [[nodiscard]] bool contains(HexId hex) const {
        const RoadId road = board_->cell(hex).road;
        return road ? on_lines_[road] != 0 : hex == court_;
    }
    /// L2: false if the kingdom has lost its Court.
    [[nodiscard]] bool exist() const { return static_cast<bool>(court_); }

private:
    const Board* board_;
    HexId court_;
    Table<RoadId, std::uint8_t> on_lines_;
};

/// L4: every kingdom's lines at one moment. Each is traced when first asked for, since most are never needed; so the
/// armies and the holdings must not change until then.
class Logistics {
public:
    /// Give the whole zones of control if they are at hand.
    explicit Logistics(const State& state, Zones zones = {})
        : state_{state}, zones_{std::move(zones)}, lines_(state.vp.size()) {}

    [[nodiscard]] const Lines& of(KingdomId kingdom);

private:
    const State& state_;
    Zones zones_;
    Table<KingdomId, std::optional<Lines>> lines_;
};

}  // namespace campaign::hex
