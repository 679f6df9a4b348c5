#pragma once

#include "editor/inspector/editors.h"

namespace diorama {

/// What a target may be, and how each choice is worded. An empty text leaves that choice out.
struct TargetChoices {
    enum class Objects { None, Areas, All };

    QString none{};
    QString player{};
    /// With `%1` for the id.
    QString type{};
    QString object = "%1";
    Objects objects = Objects::All;

    QString describe(const Target& target) const;
};

/// A list to choose from, and a button to pick an object on the canvas.
QWidget* makeTargetEditor(Form& form, const QString& name, const Lens<Target>& lens, const TargetChoices& choices);

/// A target that its owner keeps in other members.
template <class Owner>
Lens<Target> targetIn(const Lens<Owner>& owner, Target (*get)(const Owner&), void (*set)(Owner&, const Target&)) {
    return {[owner, get] {
                std::vector<Target> targets;
                std::ranges::transform(owner.read(), std::back_inserter(targets), get);
                return targets;
            },
            [owner, get, set](Project& project, const Lens<Target>::Change& change) {
                owner.change(project, [&](Owner& value) {
                    Target target = get(value);
                    change(target);
                    set(value, target);
                });
            }};
}

/// For a member that names an area.
QWidget* makeAreaEditor(Form& form, const FieldInfo& info, const Lens<ObjectId>& lens, const QString& none,
                        const QString& object = "%1");

} // namespace diorama
