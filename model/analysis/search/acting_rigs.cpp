#include "model/analysis/search/acting_rigs.h"

#include "model/project/objects/object_parts.h"
#include "model/project/objects/plays_as.h"
#include "model/project/schema/walk.h"
#include "model/rig/placement.h"

namespace diorama {

ActingRigs::ActingRigs(const Project& project, const std::vector<Level>& levels,
                       const std::set<std::string>& types)
    : all_(project.rigs) {
    if (all_.empty())
        return;
    const auto addUsesIn = [&](const auto& record, bool isPlayer) {
        forEachValue<RigId>(record, [&](const RigId& rig) { addUse(rig, isPlayer); });
    };
    addUsesIn(project.players, true);
    for (const Level& level : levels)
        level.forEachObject([&](const Object& object) {
            if (const std::optional<RigSettings> settings = rigSettingsOf(project, object))
                addUse(settings->rig, isPlayer(object));
        });
    for (const AgentType& type : project.agentTypes)
        if (types.contains(type.id.text())) {
            addUsesIn(type, false);
            agentsHaveHealth_ = agentsHaveHealth_ || hasHealthPoints(type.health);
        }
    for (const EntityType& own : project.entityTypes) {
        if (!types.contains(own.id.text()))
            continue;
        const std::vector<const EntityType*> chain = entityTypeChain(project, own.id);
        const bool isPlayer = std::ranges::count(chain, PlaysAs::Player, &EntityType::playsAs) > 0;
        for (const EntityType* type : chain) {
            addUsesIn(*type, isPlayer);
            entitiesHaveHealth_ = entitiesHaveHealth_ || (!isPlayer && hasHealthPoints(type->health));
            entitiesDoDamage_ = entitiesDoDamage_ || type->damage > 0;
        }
    }
}

void ActingRigs::addUse(const RigId& rig, bool isPlayer) {
    if (all_.find(rig))
        (isPlayer ? uses_[rig].byPlayer : uses_[rig].byOther) = true;
}

void ActingRigs::update(const Needs& needs) {
    const bool hasVictims = entitiesHaveHealth_ || (needs.hasAgents && agentsHaveHealth_);
    for (const auto& [id, use] : uses_)
        if (std::ranges::any_of(all_.find(id)->attachments, isHitBox)) {
            playersStrike_ = playersStrike_ || (use.byPlayer && hasVictims);
            othersStrike_ = othersStrike_ || use.byOther;
        }
    const bool canBeHit = playersStrike_ || othersStrike_ || entitiesDoDamage_ || needs.hasAgents;
    for (const auto& [id, use] : uses_) {
        const bool strikes = use.byOther || hasVictims;
        Rig rig = *all_.find(id);
        rig.attachments = rig.attachments.filtered([&](const Attachment& attachment) {
            return (isHitBox(attachment) && strikes) || (isHurtBox(attachment) && canBeHit) ||
                   needs.points.contains(attachment.id);
        });
        if (needs.hearsClips || !rig.attachments.empty())
            acting_.insert_or_assign(id, std::move(rig));
    }
}

bool ActingRigs::hasClip(const ClipId& clip) const {
    return std::ranges::any_of(acting_,
                               [&](const auto& entry) { return entry.second.clips.find(clip) != nullptr; });
}

SharedList<Rig> ActingRigs::reduced() const {
    SharedList<Rig> rigs = all_;
    for (std::size_t index = 0; index < rigs.size(); ++index)
        if (const auto found = acting_.find(rigs[index].id); found != acting_.end())
            rigs.editAt(index) = found->second;
        else if (!rigs[index].attachments.empty())
            rigs.editAt(index).attachments = {};
    return rigs;
}

bool showsHitBoxes(const Project& project, const std::optional<RigSettings>& settings) {
    const Rig* rig = settings ? project.rigs.find(settings->rig) : nullptr;
    return rig && std::ranges::any_of(rig->attachments, isHitBox);
}

} // namespace diorama
