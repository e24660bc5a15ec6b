#include "hex/column.hpp"

#include <tuple>

namespace campaign::hex {
namespace {

std::pair<Halt, RuleId> ruling_on(Stop::Cause cause) {
    switch (cause) {
        case Stop::Cause::orders_done: return {Halt::done, {"M3"}};
        case Stop::Cause::edge_of_map:
        case Stop::Cause::impassable: return {Halt::impassable, {"M3"}};
        case Stop::Cause::out_of_mp: return {Halt::out_of_mp, {"M3"}};
        case Stop::Cause::enemy_in_hex: return {Halt::blocked, {"M4"}};
        case Stop::Cause::lost_contest:
        case Stop::Cause::tied_contest: return {Halt::blocked, {"M5"}};
        case Stop::Cause::zone:
        case Stop::Cause::overtaken_by_zone: return {Halt::zoc, {"M7"}};
        case Stop::Cause::passing_wait:
        case Stop::Cause::passing_zone: break;
    }
    return {Halt::blocked, {"M6"}};
}

}  // namespace

void Column::halt(const Stop& stop) {
    std::tie(record.halt, record.rule) = ruling_on(stop.cause);
    if (is_passing() && record.halt != Halt::zoc) {
        record.halt = Halt::blocked;
        record.rule = {"M6"};
    }
    record.stop = stop;
    due.reset();
}

}  // namespace campaign::hex
