#include "io/hex/io.hpp"
#include "paste.hpp"

void campaign::fuzz::try_bytes(const std::string& bytes) { try_paste<hex::Game>("hex-state.yaml", bytes); }
