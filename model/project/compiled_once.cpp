#include "model/project/place.h"
#include "model/project/project.h"

// The code that copies and compares large records is here, so that it is compiled once and not in every file.
namespace diorama {

Source::Source(const Source& other) = default;
Source::Source(Source&& other) noexcept = default;
Source& Source::operator=(const Source& other) = default;
Source& Source::operator=(Source&& other) noexcept = default;
Source::~Source() = default;

template struct LargeVariant<ObjectKinds>;
template struct LargeVariant<PlaceKinds>;

template struct SharedItem<Level>;
template struct SharedItem<Layer>;
template struct SharedItem<Object>;
template struct SharedItem<Property>;
template struct SharedItem<Player>;
template struct SharedItem<EntityType>;
template struct SharedItem<AgentType>;
template struct SharedItem<Behavior>;
template struct SharedItem<SpawnWave>;
template struct SharedItem<Rule>;
template struct SharedItem<RuleAction>;
template struct SharedItem<Tileset>;
template struct SharedItem<Tile>;
template struct SharedItem<TerrainSet>;
template struct SharedItem<AutoRuleSet>;
template struct SharedItem<AutoGroup>;
template struct SharedItem<AutoRule>;
template struct SharedItem<Stamp>;
template struct SharedItem<Prefab>;
template struct SharedItem<PrefabCopy>;
template struct SharedItem<Rig>;
template struct SharedItem<Bone>;
template struct SharedItem<Part>;
template struct SharedItem<Skin>;
template struct SharedItem<Constraint>;
template struct SharedItem<Attachment>;
template struct SharedItem<RigState>;
template struct SharedItem<Transition>;
template struct SharedItem<Clip>;
template struct SharedItem<Track>;
template struct SharedItem<Conflict>;
template struct SharedItem<LiveEdit>;

bool Project::operator==(const Project&) const = default;
bool Layer::operator==(const Layer&) const = default;
bool Prefab::operator==(const Prefab&) const = default;
bool Level::operator==(const Level&) const = default;
bool Conflict::operator==(const Conflict&) const = default;
bool LiveEdit::operator==(const LiveEdit&) const = default;
bool Replay::operator==(const Replay&) const = default;
bool Property::operator==(const Property&) const = default;
bool Object::operator==(const Object&) const = default;
bool Player::operator==(const Player&) const = default;
bool Area::operator==(const Area&) const = default;
bool EntityType::operator==(const EntityType&) const = default;
bool AgentType::operator==(const AgentType&) const = default;
bool Rule::operator==(const Rule&) const = default;
bool RuleAction::operator==(const RuleAction&) const = default;
bool Tile::operator==(const Tile&) const = default;
bool Tileset::operator==(const Tileset&) const = default;
bool AutoRuleSet::operator==(const AutoRuleSet&) const = default;
bool AutoGroup::operator==(const AutoGroup&) const = default;
bool AutoRule::operator==(const AutoRule&) const = default;
bool Rig::operator==(const Rig&) const = default;
bool Part::operator==(const Part&) const = default;
bool Attachment::operator==(const Attachment&) const = default;
bool RigState::operator==(const RigState&) const = default;
bool Transition::operator==(const Transition&) const = default;
bool Track::operator==(const Track&) const = default;
bool Clip::operator==(const Clip&) const = default;
bool Constraint::operator==(const Constraint&) const = default;

} // namespace diorama
