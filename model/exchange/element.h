#pragma once

#include "model/core/color.h"
#include "model/core/vec2.h"
#include "model/project/ids.h"
#include "model/project/limits.h"

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace diorama {

// Another tool's file as a tree, whether it is XML or JSON. It knows where each value stands, and which were read.

struct Attribute {
    /// `Numbers` is a JSON list of them, with commas between.
    enum class Kind { Text, Number, Flag, Numbers };

    std::string name;
    std::string text;
    Kind kind = Kind::Text;
    int line = 0;
    mutable bool isRead = false;
};

struct Bounds {
    double min = -limits::coordinate;
    double max = limits::coordinate;
};

/// From JSON, an object is an element with its key for a tag, and so is each item of a list. An item that is no
/// object has the attribute `value`, or none if it is null.
struct Element {
    using List = std::vector<std::reference_wrapper<const Element>>;

    std::string tag{};
    bool isListItem = false;
    std::vector<Attribute> attributes{};
    std::vector<Element> children{};
    /// The text inside an XML element.
    std::string body{};
    std::shared_ptr<const std::string> file{};
    int line = 0;
    mutable bool isRead = false;

    // These mark what they look at as read, and throw FileError for a value of the wrong kind.
    const Attribute* find(std::string_view name) const;
    bool has(std::string_view name) const { return find(name) != nullptr; }
    /// Throws unless it has all of them.
    void need(std::initializer_list<std::string_view> names) const;
    std::string text(std::string_view name, std::string_view fallback = {}) const;
    double number(std::string_view name, double fallback = 0, Bounds bounds = {}) const;
    int whole(std::string_view name, int fallback = 0, Bounds bounds = {}) const;
    Vec2 pair(std::string_view x, std::string_view y, Vec2 fallback = {}, Bounds bounds = {}) const;
    /// 1, 0, true or false, in quotes or not.
    bool flag(std::string_view name, bool fallback = false) const;
    /// With commas or spaces between.
    std::vector<double> numbers(std::string_view name) const;
    /// `#RRGGBB` or `#AARRGGBB`; the `#` may be missing.
    std::optional<Color> color(std::string_view name) const;
    /// Measured from the element's own file.
    ImagePath path(std::string_view name) const;
    /// Null if there is none.
    const Element* child(std::string_view childTag) const;
    /// A blank element if there is none.
    const Element& part(std::string_view childTag) const;
    List all(std::string_view childTag) const;
    /// Counts all in it as read.
    void skip() const;

    [[noreturn]] void fail(const std::string& cause) const;
    [[noreturn]] void refuse(std::string_view name, const std::string& expected) const;

    // For building one. A reference to a child lasts until the next is added.
    Element& set(std::string name, std::string value, Attribute::Kind kind = Attribute::Kind::Text);
    Element& setNumber(std::string name, double value);
    /// Leaves it out if it has the default.
    Element& setNumber(std::string name, double value, double fallback);
    Element& setFlag(std::string name, bool value);
    Element& setNumbers(std::string name, const std::vector<double>& values);
    Element& add(std::string childTag);
    Element& addItem(std::string childTag);
    /// Removes the attribute.
    std::optional<Attribute> take(std::string_view name);
};

/// Exact, and never with an exponent if it is whole.
std::string plainNumber(double value);
/// The inverse of `Element::color`.
std::string argbText(Color color);

} // namespace diorama
