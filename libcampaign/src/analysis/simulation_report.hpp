#pragma once

#include "analysis/simulation.hpp"
#include "io/node.hpp"
#include "report/document.hpp"

namespace campaign::analysis {

/// Shares of 1.
struct Interval {
    double low = 0;
    double high = 0;
};

/// Wilson's 95% interval, which stays sound for few games and for rates near 0 or 1.
[[nodiscard]] Interval win_rate_interval(std::int64_t wins, std::int64_t games);

/// Neither shows the number of threads or the time taken, so the same plan always gives the same bytes.
[[nodiscard]] Document simulation_report(const SimulationPlan& plan, const Totals& totals);
[[nodiscard]] Node simulation_json(const SimulationPlan& plan, const Totals& totals);

}  // namespace campaign::analysis
