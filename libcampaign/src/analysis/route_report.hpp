#pragma once

/// What `campaign route` prints. Names are as the user typed them, and unknown ones are refused.

#include <string>

#include <campaign/campaign.hpp>

#include "io/node.hpp"
#include "report/document.hpp"

namespace campaign::analysis {

struct RouteReport {
    /// The move string alone; empty for a reach.
    std::string moves;
    Document document;
    Node json;
};

/// The goal is a structure or `COLUMN,ROW`. Refuses one that there is no way to.
[[nodiscard]] RouteReport route_report(const State& whole, const std::string& army_name, const std::string& goal_name);

/// Every hex that the army can end this round's march in, cheapest first.
[[nodiscard]] RouteReport reach_report(const State& whole, const std::string& army_name);

}  // namespace campaign::analysis
