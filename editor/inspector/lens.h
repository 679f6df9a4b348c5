#pragma once

#include "model/project/project.h"

#include <functional>

namespace diorama {

/// A way to the same value in each selected thing. It holds no reference into the project.
template <class Value>
struct Lens {
    using Change = std::function<void(Value&)>;

    /// Empty if the things are gone.
    std::function<std::vector<Value>()> read;
    std::function<void(Project&, const Change&)> change;

    /// Empty unless all have the same value.
    std::optional<Value> common() const {
        const std::vector<Value> values = read();
        if (values.empty() || !std::equal(values.begin() + 1, values.end(), values.begin()))
            return std::nullopt;
        return values.front();
    }

    /// `find(Value&)` gives a pointer to the part, or null where there is none.
    template <class Part, class Find>
    Lens<Part> part(Find find) const {
        return {[read = read, find] {
                    std::vector<Part> parts;
                    for (Value& value : read())
                        if (const Part* found = find(value))
                            parts.push_back(*found);
                    return parts;
                },
                [change = change, find](Project& project, const typename Lens<Part>::Change& changePart) {
                    change(project, [&](Value& value) {
                        if (Part* found = find(value))
                            changePart(*found);
                    });
                }};
    }
};

template <class Owner, class Value>
Lens<Value> memberOf(const Lens<Owner>& owner, Value Owner::*member) {
    return owner.template part<Value>([member](Owner& value) { return &(value.*member); });
}

/// The body of an object, or the content of a layer.
template <class Kind, class Owner>
Lens<Kind> kindOf(const Lens<Owner>& owner) {
    return owner.template part<Kind>([](Owner& value) { return value.template as<Kind>(); });
}

} // namespace diorama
