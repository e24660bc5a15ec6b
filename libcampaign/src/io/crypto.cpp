#include "io/crypto.hpp"

#include <stdexcept>

#include <sodium.h>

namespace campaign {

Digest sha256(std::string_view text) {
    Digest digest{};
    crypto_hash_sha256(digest.data(), reinterpret_cast<const unsigned char*>(text.data()), text.size());
    return digest;
}

std::string random_secret() {
    if (sodium_init() < 0) {
        throw std::runtime_error{"the system gives no random numbers"};
    }
    Digest bytes{};
    randombytes_buf(bytes.data(), bytes.size());
    return to_hex(bytes);
}

}  // namespace campaign
