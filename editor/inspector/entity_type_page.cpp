#include "editor/inspector/entity_type_page.h"

#include "editor/inspector/cards.h"
#include "editor/inspector/entity_layout_rows.h"
#include "editor/inspector/option_groups.h"
#include "editor/inspector/picture_editor.h"
#include "editor/inspector/property_rows.h"
#include "editor/inspector/rule_cards.h"
#include "editor/inspector/rule_pickers.h"
#include "editor/widgets/picker_box.h"
#include "model/edit/naming.h"
#include "model/edit/objects/objects.h"
#include "model/edit/objects/playable.h"
#include "model/edit/objects/presets.h"
#include "model/edit/objects/ready_made.h"
#include "model/project/objects/plays_as.h"

#include <QToolButton>

namespace diorama {

namespace {

std::vector<PropertyId> pointListsOf(const EntityType& type) {
    std::vector<PropertyId> fields;
    for (const Property& field : type.properties)
        if (field.isList && field.as<TypedValue<Vec2>>())
            fields.push_back(field.id);
    return fields;
}

/// Returns the record that an entity type plays as, if it plays as one that exists.
std::optional<Place> playedRecordOf(const Project& project, const EntityType& type) {
    if (type.playsAs == PlaysAs::Player && project.players.find(type.player))
        return type.player;
    if (type.playsAs == PlaysAs::Agent && project.agentTypes.find(type.agentType))
        return type.agentType;
    if (type.playsAs == PlaysAs::EntityType && project.entityTypes.find(type.like))
        return type.like;
    return std::nullopt;
}

/// Builds the entries of the list "Plays as". Choosing one is a single undo step, with all that it creates.
class PlaysAsEntries {
public:
    PlaysAsEntries(Workspace& workspace, const EntityType& type) : workspace_(workspace), type_(type) {}

    std::vector<ChoiceBox::Entry> build() && {
        addPlain(PlaysAs::Nothing);
        addPlayer(Form::tr("Player"), Platformer());
        addPlayer(Form::tr("Top-down player"), TopDown());
        for (const PlaysAs kind : {PlaysAs::Goal, PlaysAs::Checkpoint, PlaysAs::Collectable})
            addPlain(kind);
        addAgents();
        addEntityTypes();
        if (std::ranges::none_of(entries_, &ChoiceBox::Entry::isCurrent)) {
            const QString name = type_.playsAs == PlaysAs::Agent ? toQt(type_.agentType) : toQt(type_.like);
            entries_.push_back({Form::tr("%1 (not available)").arg(name), true, {}});
        }
        return std::move(entries_);
    }

private:
    /// Sets the members of the type that a choice needs, and may add records to the project. The type is a copy.
    using Prepare = std::function<void(Project&, const Level*, EntityType&)>;

    void add(const QString& text, PlaysAs kind, bool isChosen, const Prepare& prepare) {
        const bool isCurrent = type_.playsAs == kind && isChosen;
        const auto choose = [&workspace = workspace_, id = type_.id, kind, prepare] {
            const Level* level =
                workspace.tabs().level() ? workspace.tabs().level() : defaultLevel(workspace.project());
            workspace.document().apply(Form::tr("Change plays as"), [&](Project& project) {
                EntityType type = *project.entityTypes.find(id);
                const std::vector<PropertyId> patrols = pointListsOf(type);
                if (kind != PlaysAs::Agent)
                    type.patrol = {};
                else if (type.playsAs != PlaysAs::Agent && patrols.size() == 1)
                    type.patrol = patrols[0];
                type.playsAs = kind;
                type.player = {};
                type.agentType = {};
                type.like = {};
                prepare(project, level, type);
                *project.entityTypes.edit(id) = type;
            });
        };
        entries_.push_back({text, isCurrent, isCurrent ? std::function<void()>() : choose});
    }

    void addPlain(PlaysAs kind) {
        add(translated(choiceOf(kind).label), kind, true, [](Project&, const Level*, EntityType&) {});
    }

    template <class Kind>
    void addPlayer(const QString& text, const Kind& standard) {
        const Player* shared = workspace_.project().players.find(type_.player);
        const bool isTopDown = shared && std::holds_alternative<TopDown>(shared->body);
        add(text, PlaysAs::Player, isTopDown == std::is_same_v<Kind, TopDown>,
            [standard](Project& project, const Level* level, EntityType& type) {
                playAsPlayer(project, level, type, standard);
            });
    }

    void addAgents() {
        for (const AgentType& agent : workspace_.project().agentTypes)
            add(Form::tr("Agent: %1").arg(toQt(agent.id)), PlaysAs::Agent, type_.agentType == agent.id,
                [id = agent.id](Project&, const Level*, EntityType& type) { type.agentType = id; });
        for (const Choice<Preset>& choice : Choices<Preset>::all)
            add(Form::tr("New agent: %1").arg(translated(choice.label)), PlaysAs::Agent, false,
                [preset = choice.value](Project& project, const Level* level, EntityType& type) {
                    type.agentType = addAgentType(project, level, preset);
                    AgentType& agent = *project.agentTypes.edit(type.agentType);
                    agent.radius = std::min(type.size.x, type.size.y) / 2;
                    agent.color = type.color;
                    agent.picture = type.icon;
                });
    }

    void addEntityTypes() {
        const Project& all = workspace_.project();
        for (const EntityType& other : all.entityTypes)
            // A type that already plays as this one is left out, because the two would form a cycle.
            if (std::ranges::count(entityTypeChain(all, other.id), type_.id, &EntityType::id) == 0)
                add(Form::tr("Entity: %1").arg(toQt(other.id)), PlaysAs::EntityType, type_.like == other.id,
                    [id = other.id](Project&, const Level*, EntityType& type) { type.like = id; });
        for (const Choice<ReadyMade>& choice : Choices<ReadyMade>::all)
            add(Form::tr("Ready-made: %1").arg(translated(choice.label)), PlaysAs::EntityType, false,
                [thing = choice.value](Project& project, const Level* level, EntityType& type) {
                    type.like = addReadyMade(project, level, thing);
                    // The project's copy of the ready-made thing may be this very type.
                    if (type.like == type.id) {
                        type.playsAs = PlaysAs::Nothing;
                        type.like = {};
                    }
                });
    }

    Workspace& workspace_;
    const EntityType& type_;
    std::vector<ChoiceBox::Entry> entries_;
};

/// Warns if a level would get two players, as it does when an import has already put a player at the entity.
QString describeSecondPlayer(const Project& project, const EntityType& type) {
    if (type.playsAs != PlaysAs::Player)
        return {};
    for (const Level& level : project.levels) {
        bool hasEntity = false;
        ObjectId player;
        level.forEachObject([&](const Object& object) {
            hasEntity = hasEntity || (object.entity == type.id && !isPlayer(object));
            player = isPlayer(object) ? object.id : player;
        });
        if (hasEntity && !player.empty())
            return Form::tr("Level %1 also has the player “%2”. Delete that one if you want a single player.")
                .arg(toQt(level.id), toQt(player));
    }
    return {};
}

void addPlaysAsRows(Form& form, const Lens<EntityType>& type) {
    Workspace& workspace = form.workspace();
    const auto shown = [type] { return type.common().value_or(EntityType()); };
    const FieldInfo info = fieldOf(&EntityType::playsAs).info;
    auto* box = new PickerBox(labelOf(info));
    QToolButton* open = makeIconButton("edit", Form::tr("Edit what it plays as"), [&workspace, shown] {
        if (const std::optional<Place> record = playedRecordOf(workspace.project(), shown()))
            workspace.select(*record);
    });
    addFieldRow(form, info, sideBySide({box, open}), {});
    form.onRefresh([&workspace, box, open, shown] {
        const EntityType current = shown();
        box->showEntries(PlaysAsEntries(workspace, current).build());
        open->setVisible(playedRecordOf(workspace.project(), current).has_value());
    });
    addField(form, type, fieldOf(&EntityType::player));
    const FieldInfo patrol = fieldOf(&EntityType::patrol).info;
    addFieldRow(form, patrol,
                makeIdPicker<Property>(form, labelOf(patrol), memberOf(type, &EntityType::patrol),
                                       Form::tr("None"), [shown] { return pointListsOf(shown()); }),
                whileAll(type, isPlayedAs<PlaysAs::Agent>));
    form.addNote([&workspace, shown] { return describeSecondPlayer(workspace.project(), shown()); });
}

} // namespace

void addEntityTypePage(Form& form) {
    const Lens<EntityType> type = entityTypeLens(form.workspace());
    addPlaysAsRows(form, type);
    addPictureRows(form, fieldOf(&EntityType::icon).info);
    addRenderModeRows(form, type);
    addField(form, type, fieldOf(&EntityType::size));
    addPivotRows(form, type);
    addField(form, type, fieldOf(&EntityType::color));
    addTagsRow(form, type);
    addField(form, type, fieldOf(&EntityType::solid));
    addField(form, type, fieldOf(&EntityType::falls));
    addHealthGroup(form, type);
    addRuleCards(form, memberOf(type, &EntityType::rules));
    addPropertyRows(form, memberOf(type, &EntityType::properties), PropertyRole::Fields);
}

} // namespace diorama
