#pragma once

/// The seam, with every game's readers and writers.

#include "game/seam.hpp"
#include "io/hex/io.hpp"
#include "io/territory/io.hpp"
