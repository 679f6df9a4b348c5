#pragma once

#include "model/project/change.h"

#include <string>

namespace diorama {

/// One thing as it was, and as two people left it. Ours is the current side, and theirs the incoming one.
template <class Value>
struct Versions {
    Value base;
    Value ours;
    Value theirs;

    Value& of(Side side) { return side == Side::Current ? ours : theirs; }
    const Value& of(Side side) const { return side == Side::Current ? ours : theirs; }
    std::array<Value*, 3> all() { return {&base, &ours, &theirs}; }
};

inline constexpr std::array bothSides{Side::Current, Side::Incoming};

/// "the current side" or "the incoming side", for messages.
inline std::string nameOf(Side side) {
    return "the " + std::string(choiceOf(side).key) + " side";
}

/// The change leads from the current version to the incoming one.
inline Conflict conflictOf(std::string message, ProjectChange change) {
    return {.message = std::move(message),
            .current = Shared<Project>(std::move(change.from)),
            .incoming = Shared<Project>(std::move(change.to))};
}

/// A project that holds nothing but the level.
inline Project projectOf(Level level) {
    Project project;
    project.levels.append(std::move(level));
    return project;
}

} // namespace diorama
