// yaml-cpp's own loader takes repeated keys, builds cycles and has no limits, so this listens to its event parser.

#include <map>
#include <sstream>
#include <utility>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "core/problems.hpp"
#include "io/limits.hpp"
#include "io/text.hpp"
#include "io/yaml.hpp"

namespace campaign {
namespace {

/// Whether JSON would write the value just so: a truth value, or a number with no needless digit or sign.
bool is_literal(std::string_view text) {
    const auto point = text.find('.');
    const auto whole = parse_int(text.substr(0, point));
    const bool fraction =
        point == std::string_view::npos ||
        (point + 1 < text.size() && text.find_first_not_of("0123456789", point + 1) == std::string_view::npos);
    return text == "true" || text == "false" || (whole && fraction && std::to_string(*whole) == text.substr(0, point));
}

Where where_of(const SourcePtr& source, const YAML::Mark& mark, std::size_t length = 0) {
    return Where::in(source, static_cast<std::size_t>(std::max(mark.pos, 0)), length);
}

class TreeBuilder final : public YAML::EventHandler {
public:
    TreeBuilder(SourcePtr source, Problems& problems) : source_{std::move(source)}, problems_{problems} {}

    std::vector<Node> take_documents() { return std::move(documents_); }

    void OnDocumentStart(const YAML::Mark& mark) override {
        anchors_.clear();
        if (documents_.size() == limits::yaml_documents) {
            refuse(where_of(source_, mark), "the file has more than {} documents, or a stray ',' here",
                   limits::yaml_documents);
        }
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        place({Node::Kind::null, {}, where_of(source_, mark)}, anchor, count(mark, 1), 0);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        const bool plain = tag == "?";
        const auto kind = plain && is_literal(value) ? Node::Kind::literal : Node::Kind::text;
        const std::size_t weight = count(mark, 1 + value.size() / bytes_per_node);
        place({kind, value, where_of(source_, mark, value.size() + (plain ? 0 : 2))}, anchor, weight, 0);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end()) {
            refuse(where_of(source_, mark), "this alias stands inside the value that it names; write the value out");
        }
        const Anchored& target = found->second;
        check_depth(mark, target.height);
        const std::size_t weight = count(mark, target.weight);
        place(target.node, YAML::NullAnchor, weight, target.height);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(Node::Kind::list, mark, anchor);
    }
    void OnSequenceEnd() override { close(); }

    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(Node::Kind::map, mark, anchor);
    }
    void OnMapEnd() override { close(); }

private:
    /// A long text counts as several nodes, so that aliases cannot multiply it without limit.
    static constexpr std::size_t bytes_per_node = 64;

    struct Open {
        Node node;
        YAML::anchor_t anchor = YAML::NullAnchor;
        std::size_t weight = 0;
        std::size_t height = 1;
        std::optional<Node> key{};
        std::map<std::string, Where> keys{};
    };

    struct Anchored {
        Node node;
        std::size_t weight = 0;
        std::size_t height = 0;
    };

    std::size_t count(const YAML::Mark& mark, std::size_t weight) { return count(where_of(source_, mark), weight); }

    std::size_t count(const Where& where, std::size_t weight) {
        nodes_ += weight;
        if (nodes_ > limits::yaml_nodes) {
            refuse(where, "the file holds more than {} values, aliases expanded; split it", limits::yaml_nodes);
        }
        return weight;
    }

    void check_depth(const YAML::Mark& mark, std::size_t height) const {
        if (open_.size() + height > limits::yaml_depth) {
            refuse(where_of(source_, mark), "values are nested more than {} deep; look for unclosed brackets",
                   limits::yaml_depth);
        }
    }

    void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
        check_depth(mark, 1);
        open_.push_back({{kind, {}, where_of(source_, mark)}, anchor, count(mark, 1)});
    }

    void close() {
        Open done = std::move(open_.back());
        open_.pop_back();
        place(std::move(done.node), done.anchor, done.weight, done.height);
    }

    void place(Node node, YAML::anchor_t anchor, std::size_t weight, std::size_t height) {
        if (anchor != YAML::NullAnchor) {
            anchors_[anchor] = {node, count(node.where(), weight), height};
        }
        if (open_.empty()) {
            documents_.push_back(std::move(node));
            return;
        }
        Open& parent = open_.back();
        parent.weight += weight;
        parent.height = std::max(parent.height, height + 1);
        if (parent.node.is_list()) {
            parent.node.push(std::move(node));
        } else if (!parent.key) {
            check_key(parent, node);
            parent.key = std::move(node);
        } else {
            // An empty value has no place of its own, so messages about it point at its key.
            Node value = node.is_null() ? Node{Node::Kind::null, {}, parent.key->where()} : std::move(node);
            parent.node.add(*std::exchange(parent.key, std::nullopt), std::move(value));
        }
    }

    void check_key(Open& map, const Node& key) {
        if (!key.is_scalar()) {
            problems_.add(key.where(), "a key must be a word or a name; put it in quotes");
        } else if (const auto [first, is_new] = map.keys.emplace(key.text(), key.where()); !is_new) {
            problems_.add(key.where(), "the key {} is repeated from {}; keep one", in_quotes(key.text()),
                          first->second.file_and_line());
        }
    }

    SourcePtr source_;
    Problems& problems_;
    std::vector<Open> open_;
    std::map<YAML::anchor_t, Anchored> anchors_;
    std::vector<Node> documents_;
    std::size_t nodes_ = 0;
};

}  // namespace

std::vector<Node> parse_yaml_documents(const SourcePtr& source) {
    Problems problems;
    TreeBuilder builder{source, problems};
    problems.attempt([&] {
        try {
            std::istringstream stream{source->text};
            YAML::Parser parser{stream};
            while (parser.HandleNextDocument(builder)) {
            }
        } catch (const YAML::Exception& error) {
            refuse(where_of(source, error.mark), "this is not valid YAML: {}", error.msg);
        }
    });
    problems.raise();
    return builder.take_documents();
}

Node parse_yaml(const SourcePtr& source) {
    auto documents = parse_yaml_documents(source);
    std::erase_if(documents, [](const Node& document) { return document.is_null(); });
    if (documents.size() > 1) {
        refuse(documents[1].where(), "a second YAML document starts here; remove the '---', or use two files");
    }
    return documents.empty() ? Node{Node::Kind::null, {}, Where::in(source, 0)} : std::move(documents.front());
}

}  // namespace campaign
