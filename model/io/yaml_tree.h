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

/// A parsed YAML document, stored as one flat list and built from yaml-cpp's events. The node tree of yaml-cpp
/// would take many times more memory.
class YamlTree {
public:
    enum class Kind : std::uint8_t { Null, Plain, Quoted, Block, List, Map, Alias };

    /// How `rows` blocks are read. Both options give the same tree, but `Extracted` is faster.
    enum class Rows { Extracted, ParsedInPlace };

    /// Parses UTF-8 text that has no byte-order mark. Throws ParseError for invalid YAML, and for nesting or
    /// aliases that exceed the limits.
    explicit YamlTree(std::string_view source, Rows rows = Rows::Extracted);

    YamlNode root() const;

    /// Returns how often a character occurs in all the keys and values.
    std::ptrdiff_t countOf(char letter) const { return std::ranges::count(text_, letter); }

private:
    friend class YamlNode;
    class Builder;

    struct Slot {
        Kind kind = Kind::Null;
        int line = 0;
        /// The index of the slot that follows this slot's last descendant.
        std::uint32_t end = 0;
        /// For a scalar, the offset of its text in `text_`. For an alias, the index of the slot that it refers to.
        std::uint32_t start = 0;
        std::uint32_t length = 0;
        bool isFolded = false;
        bool hasLocalTag = false;
    };

    std::deque<Slot> slots_;
    std::string text_;
};

/// A view of one node in a `YamlTree`. Aliases are resolved automatically.
class YamlNode {
public:
    YamlNode(const YamlTree& tree, std::uint32_t index);

    YamlTree::Kind kind() const { return slot().kind; }
    bool isScalar() const { return kind() != YamlTree::Kind::List && kind() != YamlTree::Kind::Map; }
    int line() const { return slot().line; }

    /// Returns a scalar's text. The word `null` is returned as it was written, because it may be a name.
    std::string_view text() const { return std::string_view(tree_->text_).substr(slot().start, slot().length); }

    /// Returns whether YAML has joined this scalar's lines into one.
    bool isFolded() const { return slot().isFolded; }

    /// Returns whether the scalar was written with one `!` in front. YAML takes that word for a tag, and leaves it
    /// out of the text.
    bool hasLocalTag() const { return slot().hasLocalTag; }

    /// Returns the line number in the file at which the scalar's text begins.
    int textLine() const { return line() + (kind() == YamlTree::Kind::Block ? 1 : 0); }

    std::vector<YamlNode> items() const;

    /// Returns a map's entries, including those merged in with `<<`. Throws ParseError for a duplicate key.
    std::vector<YamlEntry> entries() const;

    /// Calls `visit` with the value of every entry that has this key, at any depth.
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

/// Returns whether the YAML text contains comments. Throws ParseError.
bool hasComments(std::string_view yaml);

} // namespace diorama
