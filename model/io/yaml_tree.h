#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

class YamlNode;
struct YamlEntry;

/// A parsed document as one flat list, filled from yaml-cpp's events. Its own node tree takes many times the
/// memory.
class YamlTree {
public:
    enum class Kind : std::uint8_t { Null, Plain, Quoted, Block, List, Map, Alias };

    /// Both give the same tree, and the first is faster.
    enum class Rows { Lifted, LeftIn };

    /// Takes UTF-8 with no byte-order mark. Throws ParseError, also for nesting and aliases past the limits.
    explicit YamlTree(std::string_view source, Rows rows = Rows::Lifted);

    YamlNode root() const;

    /// In all its keys and values.
    std::ptrdiff_t countOf(char letter) const { return std::ranges::count(text_, letter); }

private:
    friend class YamlNode;
    class Builder;

    struct Slot {
        Kind kind = Kind::Null;
        int line = 0;
        /// The slot after this one's last descendant.
        std::uint32_t end = 0;
        /// Where a scalar's text begins, or the slot that an alias stands for.
        std::uint32_t start = 0;
        std::uint32_t length = 0;
        bool isFolded = false;
    };

    std::deque<Slot> slots_;
    std::string text_;
};

/// A view into a YamlTree, with aliases followed.
class YamlNode {
public:
    YamlNode(const YamlTree& tree, std::uint32_t index);

    YamlTree::Kind kind() const { return slot().kind; }
    bool isScalar() const { return kind() != YamlTree::Kind::List && kind() != YamlTree::Kind::Map; }
    int line() const { return slot().line; }

    /// A scalar's text. The word `null` keeps its spelling, since it may be a name.
    std::string_view text() const { return std::string_view(tree_->text_).substr(slot().start, slot().length); }

    /// Whether YAML joins this scalar's lines into one.
    bool isFolded() const { return slot().isFolded; }

    /// The line in the file of the text's first line.
    int textLine() const { return line() + (kind() == YamlTree::Kind::Block ? 1 : 0); }

    std::vector<YamlNode> items() const;

    /// A map's entries, with `<<` merged in. Throws ParseError for a repeated key.
    std::vector<YamlEntry> entries() const;

    /// Visits the value of each such key, at any depth.
    void forEachUnder(std::string_view key, const std::function<void(const YamlNode&)>& visit) const;

private:
    const YamlTree::Slot& slot() const { return tree_->slots_[index_]; }

    const YamlTree* tree_;
    std::uint32_t index_;
};

struct YamlEntry {
    YamlNode key;
    YamlNode value;
};

/// Throws ParseError.
bool hasComments(std::string_view yaml);

} // namespace diorama
