#pragma once

#include <string>
#include <vector>

#include <campaign/campaign.hpp>

#include "io/node.hpp"

namespace campaign::journal {

/// One structured input of a game that has been played already.
struct PlayedInput {
    int round = 1;
    Node input;
};

/// Writes a whole game out as a new campaign folder, with the seed of `start`. Each input goes into its round's inbox,
/// and is run before the next is added, so a round may have several. Whoever is silent in a phase that an input has
/// reached holds, passes or stays.
void write_played_folder(const std::string& path, const State& start, const std::vector<PlayedInput>& inputs);

}  // namespace campaign::journal
