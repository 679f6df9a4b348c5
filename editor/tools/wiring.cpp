#include "editor/tools/wiring.h"

#include "editor/canvas/object_marks.h"
#include "editor/document/rule_text.h"
#include "editor/widgets/theme.h"
#include "model/geometry/outline.h"
#include "model/project/resolve.h"
#include "render/qt_types.h"

#include <algorithm>
#include <utility>

namespace diorama {

std::optional<Object> Wiring::shownObject(const ObjectId& id) const {
    const Level& level = *workspace_.tabs().level();
    const Object* stored = level.findObject(id);
    if (!stored)
        return std::nullopt;
    Object object = resolved(workspace_.project(), *stored);
    object.at = object.at + resolved(level, *level.layerOf(id)).offset;
    return object;
}

std::optional<Object> Wiring::objectUnder(const Pointer& pointer) const {
    const std::optional<ObjectId> id =
        picker_.of(workspace_.project(), workspace_.tabs()).at(pointer.at, pointer.reach() * 0.7);
    return id ? shownObject(*id) : std::nullopt;
}

std::optional<std::pair<Vec2, Vec2>> Wiring::handle(double pixel) const {
    const SharedList<Object> selected = workspace_.selection().shownObjects();
    if (handles_ == Handles::None || selected.size() != 1)
        return std::nullopt;
    const Object& object = selected[0];
    if (!hasLinkField(workspace_.project(), object) && (handles_ != Handles::Entities || object.entity.empty()))
        return std::nullopt;
    constexpr double stemPixels = 26;
    const Box bounds = boundsOfObject(workspace_.project(), object);
    const Vec2 base{bounds.max.x, bounds.centre().y};
    return std::pair(base, base + Vec2{stemPixels * pixel, 0});
}

bool Wiring::isActive(const std::optional<Pointer>& pointer) const {
    const std::optional<std::pair<Vec2, Vec2>> stem = pointer ? handle(pointer->pixel) : std::nullopt;
    return !source_.empty() || (stem && pointer->isNear(stem->second));
}

bool Wiring::startAtHandle(const Pointer& pointer) {
    cancel();
    if (isActive(pointer))
        source_ = workspace_.selection().objects().front();
    return !source_.empty();
}

bool Wiring::startAtObject(const Pointer& pointer) {
    const std::optional<Object> object = objectUnder(pointer);
    source_ = object ? object->id : ObjectId();
    return object.has_value();
}

bool Wiring::mayEdit(const ObjectId& source) const {
    const Level& level = *workspace_.tabs().level();
    const bool isLocked = resolved(level, *level.layerOf(source)).locked;
    if (isLocked)
        workspace_.notices().show(tr("“%1” is on a locked layer.").arg(toQt(source)));
    return !isLocked;
}

void Wiring::finish(const Pointer& pointer) {
    const ObjectId source = std::exchange(source_, {});
    if (source.empty() || !shownObject(source) || !mayEdit(source))
        return;
    const std::optional<Object> target = objectUnder(pointer);
    if (!target || target->id == source) {
        workspace_.notices().show(
            tr("To make a wire, drag from “%1” and release on another object.").arg(toQt(source)));
        return;
    }
    const LevelId level = workspace_.tabs().level()->id;
    std::optional<Rule> rule;
    workspace_.document().apply(tr("Add wire"),
                                [&](Project& project) { rule = addWire(project, level, source, target->id); });
    workspace_.select(ObjectsPlace{level, {source}});
    workspace_.notices().show(rule ? tr("“%1” has a new rule: %2").arg(toQt(source), ruleSummary(*rule))
                                   : tr("“%1” is now wired to “%2”.").arg(toQt(source), toQt(target->id)));
}

std::optional<Wire> Wiring::wireUnder(const Pointer& pointer) const {
    if (linesRevision_ != workspace_.tabs().levelRevision()) {
        linesRevision_ = workspace_.tabs().levelRevision();
        lines_ = wireLinesOf(workspace_.project(), resolved(workspace_.project(), *workspace_.tabs().level()));
    }
    const auto gap = [&](const WireLine& line) {
        return distance(pointer.at, nearestOnSegment(pointer.at, line.from, line.to));
    };
    const auto nearest = std::ranges::min_element(lines_, {}, gap);
    return nearest != lines_.end() && gap(*nearest) <= pointer.reach() ? std::optional(nearest->wire)
                                                                       : std::nullopt;
}

bool Wiring::removeAt(const Pointer& pointer) {
    const std::optional<Wire> wire = wireUnder(pointer);
    if (wire && wire->belongsToType)
        workspace_.notices().show(tr("This wire comes from a rule of the entity type “%1”. Change it there.")
                                      .arg(toQt(shownObject(wire->from)->entity)));
    else if (wire && mayEdit(wire->from))
        workspace_.document().apply(tr("Remove wire"),
                                    [&, level = workspace_.tabs().level()->id](Project& project) {
                                        removeWire(project, level, wire->from, wire->to);
                                    });
    return wire.has_value();
}

void Wiring::paint(Overlay& overlay, const std::optional<Pointer>& pointer) const {
    const std::optional<Object> source = source_.empty() ? std::nullopt : shownObject(source_);
    if (source && pointer) {
        const std::optional<Object> target = objectUnder(*pointer);
        const bool snapsOn = target && target->id != source_;
        if (snapsOn) {
            paintObjectOutline(overlay, workspace_.project(), *target, theme().warning);
            overlay.tag(pointer->at, toQt(target->id), theme().warning);
        }
        if (const Vec2 end = snapsOn ? aimPoint(*target) : pointer->at; end != aimPoint(*source))
            paintWire(overlay, aimPoint(*source), end, theme().warning);
    } else if (const std::optional<std::pair<Vec2, Vec2>> stem = handle(1 / overlay.view().scale)) {
        const double radius = isActive(pointer) ? 8 : 6.5;
        overlay.line(stem->first, stem->second, theme().warning, 2);
        overlay.dot(stem->second, radius, QColor(0x15171c));
        overlay.dot(stem->second, radius - 1, theme().warning);
        overlay.dot(stem->second, 2, QColor(0x15171c));
        if (isActive(pointer))
            overlay.tag(stem->second, tr("Drag to wire"), theme().warning);
    }
}

QString Wiring::hint(const std::optional<Pointer>& pointer) const {
    if (!source_.empty())
        return tr("Release on the object that “%1” should act on · Esc cancels").arg(toQt(source_));
    if (isActive(pointer))
        return tr("Drag to another object to wire them, such as from a switch to a gate");
    const std::optional<Wire> wire = pointer ? wireUnder(*pointer) : std::nullopt;
    return wire ? tr("Wire from “%1” to “%2” · right-click removes it").arg(toQt(wire->from), toQt(wire->to))
                : QString();
}

} // namespace diorama
