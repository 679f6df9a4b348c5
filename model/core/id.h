#pragma once

#include <compare>
#include <functional>
#include <string>
#include <utility>

namespace diorama {

/// The readable name that the user gives to something of type `Kind`, such as a level or a bone. An empty id
/// refers to nothing.
template <class Kind>
class Id {
public:
    Id() = default;
    explicit Id(std::string text) : text_(std::move(text)) {}

    const std::string& text() const { return text_; }
    bool empty() const { return text_.empty(); }

    bool operator==(const Id&) const = default;
    std::strong_ordering operator<=>(const Id& other) const { return text_.compare(other.text_) <=> 0; }

private:
    std::string text_;
};

} // namespace diorama

template <class Kind>
struct std::hash<diorama::Id<Kind>> {
    /// This is not `noexcept`, so that GCC's hash containers store each id's hash. Otherwise a lookup would hash
    /// and compare the text of every id in its bucket.
    std::size_t operator()(const diorama::Id<Kind>& id) const { return std::hash<std::string>()(id.text()); }
};
