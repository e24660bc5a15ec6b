#include "io/digest.hpp"

#include "io/crypto.hpp"

namespace campaign {
namespace {

void spell_out(const Node& node, std::string& text) {
    if (node.is_null()) {
        text += '~';
    } else if (node.is_scalar()) {
        text.append(std::to_string(node.text().size())).append(":").append(node.text());
    } else {
        text += node.is_list() ? '[' : '{';
        for (const Node& item : node.items()) {
            spell_out(item, text);
        }
        for (const auto& [key, value] : node.entries()) {
            spell_out(key, text);
            spell_out(value, text);
        }
        text += node.is_list() ? ']' : '}';
    }
}

}  // namespace

std::string digest_of(const Node& node) {
    std::string text;
    spell_out(node, text);
    return sha256_hex(text);
}

}  // namespace campaign
