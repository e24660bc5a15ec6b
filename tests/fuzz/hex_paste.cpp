#include "fuzz.hpp"

void campaign::fuzz::try_bytes(const std::string& bytes) { play_paste(hex_state(), bytes); }
