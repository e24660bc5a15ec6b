/// Rule P2's look-ahead, on 500 territories with eight players: every legal site for the first Capital, which is the
/// longest search of a setup. Each shape is timed at the usual distance, and from where room grows tight up to the
/// first that leaves none.

#include <benchmark/benchmark.h>

#include "large_maps.hpp"

namespace campaign::bench {
namespace {

void look_ahead(benchmark::State& timer, LargeMap (*shape)()) {
    const Round round{shape().start(static_cast<int>(timer.range()))};
    std::size_t sites = 0;
    for ([[maybe_unused]] auto turn : timer) {
        sites = placement_due(round).choices.size();
    }
    timer.counters["sites"] = static_cast<double>(sites);
}
BENCHMARK_CAPTURE(look_ahead, island, LargeMap::island)->Arg(4)->Arg(10)->Arg(11)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(look_ahead, honeycomb, LargeMap::honeycomb)->Arg(4)->DenseRange(9, 13)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(look_ahead, line, LargeMap::line)->Arg(4)->Arg(71)->Arg(72)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(look_ahead, ring, LargeMap::ring)->Arg(4)->Arg(62)->Arg(63)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(look_ahead, tangle, LargeMap::tangle)->Arg(4)->DenseRange(12, 16)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace campaign::bench
