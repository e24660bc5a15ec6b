#include <algorithm>
#include <array>

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/emittermanip.h>
#include <yaml-cpp/null.h>

#include "io/text.hpp"
#include "io/yaml.hpp"

namespace campaign {
namespace {

constexpr std::size_t widest_flow = 96;

bool is_letter(char byte) { return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte & 0x80) != 0; }

/// Whether every YAML reader takes this as the same text without quotes.
bool reads_as_text(std::string_view text) {
    constexpr auto special =
        std::to_array<std::string_view>({"y", "n", "yes", "no", "on", "off", "true", "false", "null"});
    const auto harmless = [](char byte) {
        return is_letter(byte) || std::string_view{"0123456789 -_./'+()"}.find(byte) != std::string_view::npos;
    };
    constexpr auto blanks = std::to_array<std::string_view>({"\u0085", "\u00A0", "\u2028", "\u2029", "\uFEFF"});
    const auto occurs = [&](std::string_view blank) { return text.find(blank) != std::string_view::npos; };
    return !text.empty() && is_letter(text.front()) && std::none_of(blanks.begin(), blanks.end(), occurs) &&
           text.back() != ' ' && std::all_of(text.begin(), text.end(), harmless) &&
           std::none_of(special.begin(), special.end(), [&](std::string_view word) { return same_word(word, text); });
}

/// Whether it is rows of text, such as a map's terrain, that a block keeps exactly.
bool is_block(std::string_view text) {
    return text.size() > 1 && text.back() == '\n' && text.front() > ' ' && !text.ends_with("\n\n") &&
           std::all_of(text.begin(), text.end(),
                       [](char byte) { return byte == '\n' || byte >= ' ' || is_letter(byte); });
}

/// About how wide it is on one line, counted no further than `widest_flow`.
std::size_t flow_width(const Node& node) {
    std::size_t width = is_block(node.text()) ? widest_flow : node.text().size() + 2;
    for (std::size_t i = 0; i < node.items().size() && width <= widest_flow; ++i) {
        width += flow_width(node.items()[i]);
    }
    for (std::size_t i = 0; i < node.entries().size() && width <= widest_flow; ++i) {
        width += flow_width(node.entries()[i].key) + flow_width(node.entries()[i].value);
    }
    return width;
}

/// A list of names or of hexes stays on one line however long it is.
bool is_flat_list(const Node& node) {
    const auto flat = [](const Node& item) {
        return item.is_scalar() || (item.items().size() == 2 && item.items()[0].is_scalar());
    };
    return node.is_list() && std::all_of(node.items().begin(), node.items().end(), flat);
}

enum class Layout : std::uint8_t { block, any, flow };

void emit(YAML::Emitter& out, const Node& node, Layout layout) {
    if (node.is_null()) {
        out << YAML::Null;
    } else if (node.kind() == Node::Kind::literal || reads_as_text(node.text())) {
        out << node.text();
    } else if (is_block(node.text()) && layout != Layout::flow) {
        // The block's own last line break stands for the text's.
        out << YAML::Literal << node.text().substr(0, node.text().size() - 1);
    } else if (node.is_scalar()) {
        out << YAML::DoubleQuoted << node.text();
    } else {
        const bool flow = layout == Layout::flow || (node.items().empty() && node.entries().empty()) ||
                          (layout == Layout::any && (is_flat_list(node) || flow_width(node) <= widest_flow));
        out << (flow ? YAML::Flow : YAML::Block) << (node.is_list() ? YAML::BeginSeq : YAML::BeginMap);
        for (const Node& item : node.items()) {
            emit(out, item, flow ? Layout::flow : Layout::any);
        }
        for (const auto& [key, value] : node.entries()) {
            emit(out, key, Layout::flow);
            emit(out, value, flow ? Layout::flow : Layout::any);
        }
        out << (node.is_list() ? YAML::EndSeq : YAML::EndMap);
    }
}

std::string emitted(const Node& node, Layout layout) {
    YAML::Emitter out;
    out.SetNullFormat(YAML::LowerNull);
    emit(out, node, layout);
    return {out.c_str(), out.size()};
}

}  // namespace

std::string to_yaml(const Node& node) { return emitted(node, Layout::block) + '\n'; }

std::string to_yaml_line(const Node& node) { return emitted(node, Layout::flow); }

}  // namespace campaign
