#include "model/edit/objects/ready_made.h"

#include "model/edit/naming.h"
#include "model/edit/objects/objects.h"
#include "model/edit/objects/playable.h"
#include "model/edit/objects/presets.h"
#include "model/edit/objects/thing_art.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <optional>
#include <string>
#include <utility>

namespace diorama {

namespace {

/// Calls `visit(Health&)` for the health of each player, in the shared settings and in every level.
template <class Visitor>
void forEachPlayerHealth(Project& project, Visitor visit) {
    const auto visitBody = [&]<class Kind>(Kind& body) {
        if constexpr (HasRole<Kind, ObjectRole::Player>)
            visit(body.health);
    };
    for (std::size_t index = 0; index < project.players.size(); ++index)
        std::visit(visitBody, project.players.editAt(index).body);
    for (std::size_t index = 0; index < project.levels.size(); ++index)
        editObjects(
            project.levels.editAt(index),
            [](const Object& object) { return isPlayer(object) && object.player.empty(); },
            [&](Object& object) { std::visit(visitBody, object.body); });
}

class ThingMaker {
public:
    /// The level is copied, because it may belong to the project that is about to change.
    ThingMaker(Project& project, const Level* level)
        : project_(project),
          level_(level ? *level : Level()),
          tile_(toVec2(level_.tileSize)),
          unit_(std::min(tile_.x, tile_.y) / 32) {
        std::optional<Object> player = playerOf(project, level_);
        // Before any player is placed, the shared settings say what kind of game this is.
        if (!player && !project.players.empty())
            std::visit([&](const auto& body) { player.emplace().body = body; }, project.players[0].body);
        isSideView_ = !player || player->as<Platformer>();
        jumpSpeed_ = player && isSideView_ ? player->as<Platformer>()->jumpSpeed : Platformer().jumpSpeed * unit_;
    }

    EntityType make(ReadyMade thing) && {
        type_.id = EntityTypeId(freeTypeId(std::string(choiceOf(thing).key)));
        switch (thing) {
        case ReadyMade::Key:
            key();
            break;
        case ReadyMade::LockedDoor:
            lockedDoor();
            break;
        case ReadyMade::Switch:
            lever();
            break;
        case ReadyMade::Gate:
            gate();
            break;
        case ReadyMade::Spring:
            spring();
            break;
        case ReadyMade::CrumblingBlock:
            crumblingBlock();
            break;
        case ReadyMade::PushableBlock:
            pushableBlock();
            break;
        case ReadyMade::Heart:
            heart();
            break;
        case ReadyMade::Sign:
            sign();
            break;
        case ReadyMade::Turret:
            turret();
            break;
        case ReadyMade::Teleporter:
            teleporter();
            break;
        case ReadyMade::Conveyor:
            conveyor();
            break;
        }
        return type_;
    }

private:
    /// Rules name entity types and agent types with the same keys, so a new id must be free among both.
    std::string freeTypeId(const std::string& wanted) const {
        const auto isTaken = [&](const EntityTypeId& id) {
            return project_.entityTypes.find(id) || project_.agentTypes.find(AgentTypeId(id.text()));
        };
        return freeId<EntityType>(wanted, isTaken).text();
    }

    void setLook(ThingArt art, Color color, Vec2 tiles = {1, 1}) {
        type_.icon = addThingArt(project_, art);
        type_.color = color;
        type_.size = scaled(tile_, tiles);
    }

    void addField(const char* name, PropertyValue value, bool isList = false) {
        type_.properties.append({PropertyId(name), std::move(value), isList, {}});
    }
    void addNumber(const char* name, double value) { addField(name, TypedValue<double>{value, {}}); }
    void addFlag(const char* name, bool isOn) { addField(name, TypedValue<Flag>{{isOn}, {}}); }

    void addRule(Rule rule, std::initializer_list<RuleAction> actions) {
        for (const RuleAction& action : actions)
            rule.actions.append(action);
        type_.rules.append(std::move(rule));
    }

    RuleAction show(ThingArt art, bool flipX = false, bool flipY = false) {
        Picture picture = addThingArt(project_, art);
        picture.flipX = flipX;
        picture.flipY = flipY;
        return {.kind = ActionKind::SetPicture, .picture = picture};
    }
    static RuleAction showOwnPicture() { return {.kind = ActionKind::SetPicture}; }
    static RuleAction remove() { return {.kind = ActionKind::Remove}; }
    static RuleAction wait(const char* ticks) { return {.kind = ActionKind::Wait, .ticks = {ticks}}; }
    static RuleAction turn(ActionKind kind, bool isOn) { return {.kind = kind, .to = {isOn ? "true" : "false"}}; }
    static RuleAction setField(const char* name, const char* to, const char* link = "") {
        return {.field = PropertyId(name), .link = PropertyId(link), .to = {to}};
    }

    /// Returns an action that sets the variable `keys`, and adds that variable and its counter to the project.
    RuleAction setKeys(const char* to) {
        const VariableId keys("keys");
        if (!project_.variables.find(keys))
            project_.variables.append({keys});
        if (std::ranges::count(project_.hud, keys, &HudItem::variable) == 0)
            project_.hud.append(
                {.kind = HudKind::Counter, .variable = keys, .icon = addThingArt(project_, ThingArt::Key)});
        return {.variable = keys, .to = {to}};
    }

    void key() {
        setLook(ThingArt::Key, {0xf5b50a});
        addRule({}, {setKeys("keys + 1"), remove()});
    }

    void lockedDoor() {
        setLook(isSideView_ ? ThingArt::TallDoor : ThingArt::Door, {0xc98a4b}, {1, isSideView_ ? 2.0 : 1.0});
        type_.solid = true;
        // The message comes first, or else it would also show just after the last key was spent.
        addRule({.condition = {"keys < 1"}},
                {{.kind = ActionKind::Message, .text = "This door needs a key.", .ticks = {"90"}}});
        addRule({.condition = {"keys > 0"}}, {setKeys("keys - 1"), remove()});
    }

    void lever() {
        setLook(ThingArt::SwitchOff, {0xf0912d});
        addField("targets", TypedValue<ObjectId>(), true);
        addNumber("duration", 0);
        addFlag("on", false);
        const auto send = [](std::string_view name) {
            return RuleAction{
                .kind = ActionKind::Signal, .signal = SignalId(std::string(name)), .link = PropertyId("targets")};
        };
        addRule({.condition = {"not self.on"}},
                {setField("on", "true"), show(ThingArt::SwitchOn), send(openSignal)});
        addRule({.condition = {"self.duration > 0"}},
                {wait("self.duration"), setField("on", "false"), showOwnPicture(), send("close")});
    }

    void gate() {
        setLook(isSideView_ ? ThingArt::TallGate : ThingArt::Gate, {0x8b96b0}, {1, isSideView_ ? 2.0 : 1.0});
        type_.solid = true;
        addRule(
            {.when = When::Signal, .signal = SignalId(std::string(openSignal))},
            {turn(ActionKind::SetSolid, false), show(isSideView_ ? ThingArt::OpenTallGate : ThingArt::OpenGate)});
        addRule({.when = When::Signal, .signal = SignalId("close")},
                {turn(ActionKind::SetSolid, true), showOwnPicture()});
    }

    void spring() {
        if (!isSideView_) {
            setLook(ThingArt::Bumper, {0xe5484d});
            addNumber("speed", 8 * unit_);
            addRule({}, {{.kind = ActionKind::Push,
                          .who = Who::Other,
                          .aim = Aim::Away,
                          .speed = {"self.speed"},
                          .ticks = {"12"}}});
            return;
        }
        setLook(ThingArt::Spring, {0xe5484d}, {1, 0.5});
        // Height grows with the square of the speed, so this is about twice as high as a jump.
        addNumber("speed", std::ceil(1.4 * std::max(jumpSpeed_, 8 * unit_)));
        addRule({}, {{.kind = ActionKind::Bounce, .who = Who::Other, .speed = {"self.speed"}},
                     show(ThingArt::StretchedSpring),
                     wait("8"),
                     showOwnPicture()});
    }

    void crumblingBlock() {
        setLook(ThingArt::CrumblingBlock, {0xd9b382});
        type_.solid = true;
        addNumber("delay", 30);
        addNumber("return_time", isSideView_ ? 150 : 0);
        const When when = isSideView_ ? When::LandedOn : When::Touched;
        addRule({.when = when, .condition = {"self.return_time > 0"}},
                {show(ThingArt::CrackedBlock), wait("self.delay"), turn(ActionKind::SetActive, false),
                 wait("self.return_time"), turn(ActionKind::SetActive, true), showOwnPicture()});
        addRule({.when = when, .condition = {"self.return_time <= 0"}},
                {show(ThingArt::CrackedBlock), wait("self.delay"), remove()});
    }

    void pushableBlock() {
        setLook(ThingArt::PushableBlock, {0x6f9bd1});
        type_.solid = true;
        type_.falls = isSideView_;
        // Each push moves the block by its own width, so that it stays on the grid. Seen from the side, only a
        // player who stands beside the block pushes it.
        addRule({.repeats = true,
                 .condition = {isSideView_ ? "abs(other.x - self.x) > (self.width + other.width) / 2 - 1" : ""}},
                {{.kind = ActionKind::Push, .aim = Aim::Away, .speed = {"self.width / 16"}, .ticks = {"16"}}});
    }

    void heart() {
        setLook(ThingArt::Heart, {0xee5365});
        addNumber("amount", 1);
        addRule({}, {{.kind = ActionKind::Heal, .who = Who::Other, .amount = {"self.amount"}}, remove()});
        // A heart does nothing for a player who dies of any hit.
        forEachPlayerHealth(project_, [&](Health& health) {
            if (!hasHealthPoints(health))
                health = {.points = 3, .safeTime = 60, .knockback = 4 * unit_, .deathPause = health.deathPause};
        });
        if (std::ranges::count(project_.hud, HudKind::Hearts, &HudItem::kind) == 0)
            project_.hud.insert(0, {.kind = HudKind::Hearts, .icon = type_.icon});
    }

    void sign() {
        setLook(ThingArt::Sign, {0xc98a4b});
        addField("text", TypedValue<std::string>{"Hello!", {}});
        addRule({}, {{.kind = ActionKind::Message, .text = "{text}"}});
    }

    void turret() {
        setLook(ThingArt::Turret, {0xe5604d});
        type_.solid = true;
        addNumber("angle", 180);
        addFlag("aims", !isSideView_);
        addNumber("range", 8 * tile_.x);
        const AgentTypeId added = addAgentType(project_, &level_, Preset::Shot);
        const TypeId shot(freeTypeId("turret_shot"));
        const Picture picture = addThingArt(project_, ThingArt::Shot);
        AgentType& type = *project_.agentTypes.edit(added);
        type.id = AgentTypeId(shot.text());
        type.maxSpeed = 4 * unit_;
        type.picture = picture;
        addRule({.when = When::Every, .ticks = 90, .condition = {"not self.aims"}},
                {{.kind = ActionKind::Shoot, .type = shot, .angle = {"self.angle"}}});
        addRule({.when = When::Every,
                 .ticks = 90,
                 .condition = {"self.aims and distance(self, player) <= self.range"}},
                {{.kind = ActionKind::Shoot, .type = shot, .aim = Aim::Toward}});
    }

    void teleporter() {
        setLook(ThingArt::Teleporter, {0x9b6bea});
        addField("destination", TypedValue<ObjectId>());
        // A player who arrives on a teleporter must step off it before it can send the player back.
        addFlag("occupied", false);
        addRule({.condition = {"not self.occupied"}},
                {setField("occupied", "true", "destination"),
                 {.kind = ActionKind::Teleport, .who = Who::Other, .place = {.link = PropertyId("destination")}}});
        addRule({.when = When::Left}, {setField("occupied", "false")});
    }

    void conveyor() {
        setLook(ThingArt::Conveyor, {0x22a7c9});
        type_.solid = isSideView_;
        addNumber("speed", 2 * unit_);
        addNumber("angle", 0);
        // Only the conveyor under the player's centre acts, so that two in a row do not double the speed. The
        // wait lets every conveyor test the same position before one of them moves the player.
        std::string isOver = "floor((other.x - self.x) / self.width + 0.5) == 0";
        if (!isSideView_)
            isOver += " and floor((other.y - self.y) / self.height + 0.5) == 0";
        addRule(
            {.when = isSideView_ ? When::LandedOn : When::Touched, .repeats = true, .condition = {isOver}},
            {wait("1"),
             {.kind = ActionKind::Move, .who = Who::Other, .amount = {"self.speed"}, .angle = {"self.angle"}}});
        const auto showAt = [&](const std::string& angle, const RuleAction& action) {
            addRule({.when = When::Start, .condition = {"self.angle % 360 == " + angle}}, {action});
        };
        showAt("180", show(ThingArt::Conveyor, true));
        if (!isSideView_) {
            showAt("90", show(ThingArt::DownConveyor));
            showAt("270", show(ThingArt::DownConveyor, false, true));
        }
    }

    Project& project_;
    Level level_;
    Vec2 tile_;
    /// This is 1/32 of the tile size.
    double unit_;
    bool isSideView_ = true;
    double jumpSpeed_ = 0;
    EntityType type_;
};

} // namespace

const EntityType* findReadyMade(const Project& project, ReadyMade thing) {
    for (const EntityType& type : project.entityTypes) {
        const std::string& id = type.id.text();
        if (id.substr(0, id.find_last_not_of("0123456789") + 1) == choiceOf(thing).key && !type.rules.empty() &&
            type.playsAs == PlaysAs::Nothing)
            return &type;
    }
    return nullptr;
}

EntityTypeId addReadyMade(Project& project, const Level* level, ReadyMade thing) {
    if (const EntityType* existing = findReadyMade(project, thing))
        return existing->id;
    const EntityType type = ThingMaker(project, level).make(thing);
    project.entityTypes.append(type);
    return type.id;
}

} // namespace diorama
