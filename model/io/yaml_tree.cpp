#include "model/io/yaml_tree.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/io/extracted_rows.h"
#include "model/project/limits.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <locale>
#include <map>
#include <optional>
#include <sstream>

namespace diorama {
namespace {

bool isUtf8(std::string_view text) {
    const auto& utf8 = std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
    const auto* bytes = reinterpret_cast<const char8_t*>(text.data());
    std::mbstate_t state{};
    return static_cast<std::size_t>(utf8.length(state, bytes, bytes + text.size(), text.size())) == text.size();
}

/// Returns whether YAML has joined a scalar's lines into one. `written` is the source text from the start of the
/// scalar onwards.
bool isFolded(std::string_view written, std::string_view value) {
    if (written.starts_with('>'))
        return true;
    return written.substr(0, 1).find_first_of("|\"'&!") == std::string_view::npos && !written.starts_with(value);
}

/// Throws ParseError for mistakes that yaml-cpp would misread, or would report far from their cause.
void rejectBrokenLines(std::string_view source) {
    const bool isJson = source.starts_with('{');
    for (int number = 1; !source.empty(); ++number) {
        const std::string_view line = takeLine(source);
        if (line.starts_with("<<<<<<<") || line.starts_with(">>>>>>>"))
            throw ParseError(number, "this line is a git conflict marker; finish the merge first");
        if (line.starts_with("```"))
            throw ParseError(number, "this line is a Markdown code fence; delete it");
        const std::size_t start = line.find_first_not_of(" \t");
        if (!isJson && start != std::string_view::npos && line[start] != '#' && line.find('\t') < start)
            throw ParseError(number, "this line is indented with a tab; YAML needs spaces");
    }
}

class NestingError : public ParseError {
public:
    explicit NestingError(int line)
        : ParseError(line, "nested deeper than the limit of " + std::to_string(limits::nesting)) {}
};

/// Returns the text up to the point where its brackets seem to be nested far too deeply. Returns an empty string
/// if they never are.
std::string_view overNestedPrefix(std::string_view source) {
    std::size_t depth = 0;
    char quote = 0;
    for (std::size_t at = 0; at < source.size(); ++at) {
        const char letter = source[at];
        if (letter == '[' || letter == '{')
            ++depth;
        else if ((letter == ']' || letter == '}') && quote == 0 && depth > 0)
            --depth;
        else if (letter == quote || letter == '\n')
            quote = 0;
        else if (quote == 0 && (letter == '"' || letter == '\'' || letter == '#'))
            quote = letter;
        if (depth > 100 * limits::nesting)
            return source.substr(0, at);
    }
    return {};
}

/// Converts a yaml-cpp exception to a ParseError. The previous line is checked too, because yaml-cpp often notices
/// an error one line late.
ParseError syntaxError(std::string_view source, const YAML::Exception& error) {
    const int reported = std::max(1, error.mark.line + 1);
    for (int number = 1; number <= reported; ++number) {
        const std::string_view line = takeLine(source);
        if (number + 1 >= reported && line.find("\xC2\xA0") < line.find_first_of("\"'#"))
            return {number,
                    "this line has a no-break space, which YAML does not treat as a space; type a normal space"};
    }
    return {reported, "not valid YAML: " + error.msg};
}

} // namespace

class YamlTree::Builder : public YAML::EventHandler {
public:
    Builder(YamlTree& tree, std::string_view source, std::map<std::size_t, ExtractedRows::Block> extracted = {})
        : tree_(tree), source_(source), extracted_(std::move(extracted)) {}

    /// Builds the tree. Returns false if some extracted text turns out not to have been a complete YAML block.
    bool build() {
        std::istringstream stream{std::string(source_)};
        try {
            YAML::Parser parser(stream);
            if (!parser.HandleNextDocument(*this))
                throw ParseError(1, "the file is empty");
            parser.HandleNextDocument(*this);
        } catch (const YAML::Exception& error) {
            throw syntaxError(source_, error);
        }
        return extracted_.empty();
    }

    void OnDocumentStart(const YAML::Mark& mark) override {
        if (!tree_.slots_.empty())
            throw ParseError(mark.line + 1, "a second YAML document starts here; a project is one document");
    }

    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        // An empty value has the position of whatever follows it, which may be a key such as `nullable`.
        const std::string_view rest = sourceAt(mark);
        const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n,]}"));
        addScalar(Kind::Null, mark, anchor, word == "null" || word == "Null" || word == "NULL" ? word : "");
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        if (!isUtf8(value))
            throw ParseError(mark.line + 1, "this text is not UTF-8; save the file as UTF-8");
        // If a block has an anchor or a tag, its text does not start with `|`. It can then be recognised only by
        // its line endings.
        const std::string_view written = sourceAt(mark);
        const bool isBlock =
            written.starts_with('|') || (value.find('\n') != std::string::npos && !written.starts_with('"'));
        addScalar(tag == "?" ? Kind::Plain : isBlock ? Kind::Block : Kind::Quoted, mark, anchor, value);
        tree_.slots_.back().isFolded = isFolded(written, value);
        tree_.slots_.back().hasLocalTag = written.starts_with('!') && !written.starts_with("!!");
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end())
            throw ParseError(mark.line + 1, "this alias is inside the value that it refers to");
        const ExpandedSize expandedSize = found->second.expandedSize;
        aliased_.add(expandedSize);
        if (aliased_.values > limits::aliasedValues || aliased_.bytes > limits::aliasedBytes)
            throw ParseError(mark.line + 1, "aliases expand to more than the limit of " +
                                                std::to_string(limits::aliasedValues) + " values or " +
                                                std::to_string(limits::aliasedBytes) + " bytes");
        checkDepth(mark, expandedSize.depth);
        finish({addSlot({Kind::Alias, mark.line + 1, 0, found->second.slot, 0}), YAML::NullAnchor, expandedSize});
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(Kind::List, mark, anchor);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(Kind::Map, mark, anchor);
    }

    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    /// The size of a value after its aliases are expanded.
    struct ExpandedSize {
        std::size_t values = 1;
        std::size_t bytes = 0;
        std::size_t depth = 0;

        void add(const ExpandedSize& child) {
            values += child.values;
            bytes += child.bytes;
            depth = std::max(depth, child.depth + 1);
        }
    };

    struct Value {
        std::uint32_t slot = 0;
        YAML::anchor_t anchor = YAML::NullAnchor;
        ExpandedSize expandedSize;
    };

    std::string_view sourceAt(const YAML::Mark& mark) const {
        return source_.substr(std::min(static_cast<std::size_t>(mark.pos), source_.size()));
    }

    void checkDepth(const YAML::Mark& mark, std::size_t added) const {
        if (open_.size() + added > limits::nesting)
            throw NestingError(mark.line + 1);
    }

    std::uint32_t addSlot(const Slot& slot) {
        tree_.slots_.push_back(slot);
        return static_cast<std::uint32_t>(tree_.slots_.size() - 1);
    }

    void addScalar(Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor, std::string_view text) {
        const auto start = static_cast<std::uint32_t>(tree_.text_.size());
        if (const auto block = extracted_.find(static_cast<std::size_t>(mark.pos));
            block != extracted_.end() && text == ExtractedRows::placeholder)
            extracted_.extract(block).mapped().appendTo(tree_.text_);
        else
            tree_.text_ += text;
        const std::size_t length = tree_.text_.size() - start;
        finish({addSlot({kind, mark.line + 1, 0, start, static_cast<std::uint32_t>(length)}),
                anchor,
                {1, length, 0}});
    }

    void open(Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
        checkDepth(mark, 1);
        open_.push_back({addSlot({kind, mark.line + 1}), anchor, {}});
    }

    void close() {
        const Value value = open_.back();
        open_.pop_back();
        finish(value);
    }

    void finish(const Value& value) {
        tree_.slots_[value.slot].end = static_cast<std::uint32_t>(tree_.slots_.size());
        if (value.anchor != YAML::NullAnchor)
            anchors_[value.anchor] = value;
        if (!open_.empty())
            open_.back().expandedSize.add(value.expandedSize);
    }

    YamlTree& tree_;
    std::string_view source_;
    std::map<std::size_t, ExtractedRows::Block> extracted_;
    std::vector<Value> open_;
    std::map<YAML::anchor_t, Value> anchors_;
    ExpandedSize aliased_;
};

YamlTree::YamlTree(std::string_view source, Rows rows) {
    rejectBrokenLines(source);
    const ExtractedRows extracted(rows == Rows::Extracted ? source : "");
    // yaml-cpp holds all nested brackets in memory before it reports the first one. So text that seems too deeply
    // nested is first parsed only up to that point.
    if (const std::string_view start = overNestedPrefix(extracted.rest); !start.empty()) {
        try {
            Builder(*this, start).build();
        } catch (const NestingError&) {
            throw;
        } catch (const ParseError&) {
            // Other errors are expected here, because the text was cut off.
        }
        slots_.clear();
        text_.clear();
    }
    text_.reserve(source.size());
    if (!extracted.blocks.empty()) {
        try {
            if (Builder(*this, extracted.rest, extracted.blocks).build())
                return;
        } catch (const ParseError&) {
            // The original text is parsed below, and the error is reported from there.
        }
        slots_.clear();
        text_.clear();
    }
    Builder(*this, source).build();
}

YamlNode YamlTree::root() const {
    return {*this, 0};
}

YamlNode::YamlNode(const YamlTree& tree, std::uint32_t index) : tree_(&tree), index_(index) {
    if (kind() == YamlTree::Kind::Alias)
        index_ = slot().start;
}

std::vector<YamlNode> YamlNode::items() const {
    std::vector<YamlNode> children;
    for (std::uint32_t child = index_ + 1; child < slot().end; child = tree_->slots_[child].end)
        children.emplace_back(*tree_, child);
    return children;
}

std::vector<YamlEntry> YamlNode::entries() const {
    std::vector<YamlEntry> found;
    std::map<std::string_view, int> lines;
    std::vector<YamlNode> merged;
    const std::vector<YamlNode> children = items();
    for (std::size_t index = 0; index + 1 < children.size(); index += 2) {
        const YamlNode& key = children[index];
        const YamlNode& value = children[index + 1];
        if (!key.isScalar())
            throw ParseError(key.line(), "a key must be a word, not a list or map");
        if (const auto [first, isNew] = lines.emplace(key.text(), key.line()); !isNew)
            throw ParseError(key.line(), "duplicate key " + inQuotes(key.text()) + "; it is also on line " +
                                             std::to_string(first->second));
        if (key.kind() == YamlTree::Kind::Plain && key.text() == "<<")
            merged = value.kind() == YamlTree::Kind::List ? value.items() : std::vector{value};
        else
            found.push_back({key, value});
    }
    for (const YamlNode& map : merged) {
        if (map.kind() != YamlTree::Kind::Map)
            throw ParseError(map.line(), "`<<` can merge only maps");
        for (const YamlEntry& entry : map.entries())
            if (lines.emplace(entry.key.text(), entry.key.line()).second)
                found.push_back(entry);
    }
    return found;
}

void YamlNode::forEachUnder(std::string_view key, const std::function<void(const YamlNode&)>& visit) const {
    bool isKey = kind() == YamlTree::Kind::Map;
    bool isWanted = false;
    for (std::uint32_t index = index_ + 1; index < slot().end; index = tree_->slots_[index].end) {
        const YamlNode child(*tree_, index);
        if (isWanted)
            visit(child);
        else if (!child.isScalar())
            child.forEachUnder(key, visit);
        isWanted = isKey && child.text() == key;
        isKey = kind() == YamlTree::Kind::Map && !isKey;
    }
}

bool hasComments(std::string_view yaml) {
    // In most files, every # starts a quoted colour. Such a file does not need to be parsed.
    const auto beginsColor = [&](std::size_t at) {
        const std::size_t end = yaml.find_first_not_of("0123456789abcdef", at + 1);
        return yaml.substr(0, at).ends_with(" \"") && end != std::string_view::npos && yaml[end] == '"';
    };
    std::size_t mark = yaml.find('#');
    while (mark != std::string_view::npos && beginsColor(mark))
        mark = yaml.find('#', mark + 1);
    if (mark == std::string_view::npos)
        return false;
    const YamlTree tree(yaml);
    bool inputsHaveComments = false;
    tree.root().forEachUnder("inputs", [&](const YamlNode& lines) {
        inputsHaveComments = inputsHaveComments || lines.text().find('#') != std::string_view::npos;
    });
    // Any # that is not part of a key or value starts a comment.
    return inputsHaveComments || std::ranges::count(yaml, '#') > tree.countOf('#');
}

} // namespace diorama
