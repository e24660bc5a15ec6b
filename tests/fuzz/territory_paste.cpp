#include "io/territory/io.hpp"
#include "paste.hpp"

void campaign::fuzz::try_bytes(const std::string& bytes) { try_paste<territory::Game>("territory-state.yaml", bytes); }
