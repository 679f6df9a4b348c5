#include "model/rig/rule_rigs.h"

#include "model/project/objects/plays_as.h"
#include "model/project/rules/rule_names.h"
#include "model/rig/placement.h"

#include <set>

namespace diorama {

namespace {

/// Collects the rigs of the things that a rule's target can stand for.
class TargetRigs {
public:
    TargetRigs(const Project& project, const Place& owner) : project_(project), owner_(owner) {}

    std::set<RigId> of(const Rule& rule, const RuleTarget& target) && {
        if (!target.object.empty())
            addNamed(target.object);
        else if (!target.all.empty())
            addType(target.all.text());
        else if (target.who == Who::Other && usesBy(rule) && !rule.by.empty())
            addType(rule.by.text());
        else if (target.who == Who::Player || (target.who == Who::Other && worksOnTiles(rule)))
            addPlayers();
        else if (target.who == Who::Other || !target.link.empty())
            addEverything();
        else
            addOwner();
        return std::move(rigs_);
    }

private:
    void add(const std::optional<RigSettings>& rigSettings) {
        if (rigSettings)
            rigs_.insert(rigSettings->rig);
    }

    void add(const Object& object) { add(rigSettingsOf(project_, asPlayed(project_, object))); }

    void addObjectsIf(const std::function<bool(const Object&)>& isMeant) {
        for (const Level& level : project_.levels)
            level.forEachObject([&](const Object& object) {
                if (isMeant(object))
                    add(object);
            });
    }

    void addNamed(const ObjectId& id) {
        const LevelId own = levelOfOwner(owner_);
        for (const Level& level : project_.levels)
            if (const Object* object = own.empty() || own == level.id ? level.findObject(id) : nullptr)
                add(*object);
    }

    /// A type's rules also run for the entity types that play as it.
    void addType(const std::string& name) {
        const AgentTypeId agentType(name);
        if (const AgentType* type = project_.agentTypes.find(agentType))
            add(rigSettingsOf(project_, *type));
        std::set<EntityTypeId> heirs;
        for (const EntityType& type : project_.entityTypes)
            for (const EntityType* link : entityTypeChain(project_, type.id))
                if (link->id.text() == name || (link->playsAs == PlaysAs::Agent && link->agentType == agentType))
                    heirs.insert(type.id);
        for (const EntityTypeId& heir : heirs) {
            Object spawned;
            spawned.body = RectangleShape();
            spawned.entity = heir;
            add(spawned);
        }
        addObjectsIf([&](const Object& object) {
            return heirs.contains(object.entity) ||
                   (object.picture && object.as<Agent>() && object.as<Agent>()->type == agentType);
        });
    }

    void addPlayers() {
        addObjectsIf([&](const Object& object) {
            return isPlayer(object) || (!object.entity.empty() && isPlayer(asPlayed(project_, object)));
        });
    }

    void addEverything() {
        for (const Rig& rig : project_.rigs)
            rigs_.insert(rig.id);
    }

    void addOwner() {
        if (const auto* objects = std::get_if<ObjectsPlace>(&owner_); objects && !objects->objects.empty())
            addNamed(objects->objects.front());
        else if (const auto* entityType = std::get_if<EntityTypeId>(&owner_))
            addType(entityType->text());
        else if (const auto* agentType = std::get_if<AgentTypeId>(&owner_))
            addType(agentType->text());
    }

    const Project& project_;
    const Place& owner_;
    std::set<RigId> rigs_;
};

} // namespace

std::vector<RigNameUse> rigNamesIn(const Rule& rule) {
    std::vector<RigNameUse> uses;
    if (rule.when == When::ClipEvent)
        uses.push_back({RigName::Event, rule.event});
    if (rule.when == When::ClipEnded)
        uses.push_back({RigName::Clip, rule.clip.text()});
    for (std::size_t index = 0; index < rule.actions.size(); ++index) {
        const RuleAction& action = rule.actions[index];
        if (action.kind == ActionKind::PlayClip)
            uses.push_back({RigName::Clip, action.clip.text(), index, action.target()});
        if (isAction<ActionKind::Spawn, ActionKind::Shoot>(action))
            uses.push_back({RigName::Point, action.point.text(), index, action.target()});
    }
    std::erase_if(uses, [](const RigNameUse& use) { return use.text.empty(); });
    return uses;
}

std::vector<std::string> namesIn(const Rig& rig, RigName kind) {
    std::vector<std::string> names;
    for (const Attachment& attachment : rig.attachments)
        if (kind == RigName::Point && isPoint(attachment))
            names.push_back(attachment.id.text());
    for (const Clip& clip : rig.clips) {
        if (kind == RigName::Clip)
            names.push_back(clip.id.text());
        for (const Track& track : clip.tracks)
            if (kind == RigName::Event && track.property == AnimatedProperty::Event)
                for (const Key& key : track.keys)
                    if (const std::string& name = std::get<ClipEvent>(key.value).name;
                        !name.empty() && std::ranges::count(names, name) == 0)
                        names.push_back(name);
    }
    return names;
}

bool hasName(const Rig& rig, RigName kind, const std::string& name) {
    return std::ranges::count(namesIn(rig, kind), name) > 0;
}

std::vector<const Rig*> rigsOfTarget(const Project& project, const Place& owner, const Rule& rule,
                                     const RuleTarget& target) {
    const std::set<RigId> ids =
        project.rigs.empty() ? std::set<RigId>() : TargetRigs(project, owner).of(rule, target);
    std::vector<const Rig*> rigs;
    for (const Rig& rig : project.rigs)
        if (ids.contains(rig.id))
            rigs.push_back(&rig);
    return rigs;
}

} // namespace diorama
