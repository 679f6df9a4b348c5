#include "editor/play/rule_marks.h"

#include "render/qt_types.h"

#include <QCoreApplication>

#include <algorithm>
#include <cstdlib>

namespace diorama {

QString ruleOwnerLabel(const Place& owner) {
    if (const auto* level = std::get_if<LevelId>(&owner))
        return toQt(*level);
    if (const auto* type = std::get_if<EntityTypeId>(&owner))
        return toQt(*type);
    if (const auto* type = std::get_if<AgentTypeId>(&owner))
        return toQt(*type);
    if (const auto* tile = std::get_if<TilePlace>(&owner))
        return QCoreApplication::translate("RuleMarks", "Tile %1 of %2").arg(tile->tile).arg(toQt(tile->tileset));
    if (const auto* objects = std::get_if<ObjectsPlace>(&owner); objects && !objects->objects.empty())
        return toQt(objects->objects.front());
    return QCoreApplication::translate("RuleMarks", "Project");
}

QString ruleOwnerIcon(const Place& owner) {
    return std::get_if<LevelId>(&owner)        ? "level"
           : std::get_if<EntityTypeId>(&owner) ? "entity"
           : std::get_if<AgentTypeId>(&owner)  ? "agent"
           : std::get_if<TilePlace>(&owner)    ? "tileset"
           : std::get_if<ObjectsPlace>(&owner) ? "shape-rectangle"
                                               : "settings";
}

RuleMarks ruleMarksOf(const RuleLog& log, int spacing) {
    RuleMarks marks;
    for (const RuleHistory& history : log.histories()) {
        std::vector<RuleMark>& group = history.isFrequent() ? marks.frequent : marks.rare;
        for (std::optional<int> tick = history.firstFrom(0); tick;
             tick = history.firstFrom(*tick + std::max(1, spacing)))
            group.push_back({*tick, &history});
    }
    return marks;
}

std::optional<RuleMark> ruleMarkNear(const RuleLog& log, int tick, int reach) {
    std::optional<RuleMark> best;
    std::pair<bool, int> bestRank;
    for (const RuleHistory& history : log.histories())
        for (const std::optional<int> run : {history.lastUpTo(tick), history.firstFrom(tick)}) {
            if (!run || std::abs(*run - tick) > reach)
                continue;
            if (const std::pair rank(history.isFrequent(), std::abs(*run - tick)); !best || rank < bestRank) {
                best = {*run, &history};
                bestRank = rank;
            }
        }
    return best;
}

} // namespace diorama
