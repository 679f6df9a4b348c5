#pragma once

#include "editor/inspector/any_lens.h"

namespace diorama {

/// Reads and changes one value, such as the position, in every selected thing (for example in several objects). A
/// lens holds no reference into the project, so it stays valid across edits.
template <class Value>
class Lens {
public:
    using Change = std::function<void(Value&)>;

    /// The two functions do the work of `read` and `change`.
    Lens(const std::function<std::vector<Value>()>& readAll,
         const std::function<void(Project&, const Change&)>& changeAll)
        : any_(
              [readAll](const AnyLens::Visit& visit) {
                  for (auto&& item : readAll()) {
                      Value value = std::move(item);
                      visit(&value);
                  }
              },
              [changeAll](Project& project, const AnyLens::Visit& visit) {
                  changeAll(project, [&](Value& value) { visit(&value); });
              }) {}

    /// Returns the value of each selected thing. The list is empty if the things no longer exist.
    std::vector<Value> read() const {
        std::vector<Value> values;
        any_.read([&](void* value) { values.push_back(std::move(*static_cast<Value*>(value))); });
        return values;
    }

    /// Calls `changeOne` with the value of each selected thing in `project`.
    void change(Project& project, const Change& changeOne) const {
        any_.edit(project, [&](void* value) { changeOne(*static_cast<Value*>(value)); });
    }

    /// Returns whether `condition` is true for the value of every selected thing.
    bool allSatisfy(bool (*condition)(const Value&)) const {
        bool holds = true;
        any_.read([&](void* value) { holds = holds && condition(*static_cast<const Value*>(value)); });
        return holds;
    }

    /// Returns the value that all selected things share, or nothing if their values differ.
    std::optional<Value> common() const {
        const std::vector<Value> values = read();
        if (values.empty() || !std::equal(values.begin() + 1, values.end(), values.begin()))
            return std::nullopt;
        return values.front();
    }

    /// Returns a lens on a part of the value. `find(Value&)` returns a pointer to the part, or null if the value
    /// has no such part.
    template <class Part, class Find>
    Lens<Part> part(Find find) const {
        return Lens<Part>(any_.part([find](void* value) -> void* {
            Part* found = find(*static_cast<Value*>(value));
            return found;
        }));
    }

private:
    template <class Other>
    friend class Lens;

    explicit Lens(const AnyLens& any) : any_(any) {}

    AnyLens any_;
};

template <class Owner, class Value>
Lens<Value> memberOf(const Lens<Owner>& owner, Value Owner::*member) {
    return owner.template part<Value>([member](Owner& value) { return &(value.*member); });
}

/// Returns a lens that calls `adjust` with each value that it has changed.
template <class Value>
Lens<Value> followedBy(const Lens<Value>& lens, void (*adjust)(Value&)) {
    return {[lens] { return lens.read(); },
            [lens, adjust](Project& project, const typename Lens<Value>::Change& change) {
                lens.change(project, [&](Value& value) {
                    change(value);
                    adjust(value);
                });
            }};
}

/// Returns a lens on the alternative `Kind` of a variant, such as the body of an object or the content of a layer.
/// Selected things that hold another alternative are skipped.
template <class Kind, class Owner>
Lens<Kind> kindOf(const Lens<Owner>& owner) {
    return owner.template part<Kind>([](Owner& value) { return value.template as<Kind>(); });
}

} // namespace diorama
