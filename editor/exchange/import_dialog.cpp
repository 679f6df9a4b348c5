#include "editor/exchange/import_dialog.h"

#include "editor/exchange/warning_list.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "model/edit/autotile/value_edits.h"
#include "model/edit/objects/playable.h"
#include "model/edit/tiles/tilesets.h"
#include "model/project/objects/plays_as.h"
#include "render/qt_types.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>

namespace diorama {

namespace {

std::vector<std::pair<LevelId, ObjectId>> startsIn(const Project& project) {
    std::vector<LevelId> levels;
    for (const Level& level : project.levels)
        levels.push_back(level.id);
    return likelyStarts(project, levels);
}

class ImportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ImportDialog)

public:
    ImportDialog(QWidget* parent, const QString& fileName, const Import& imported)
        : QDialog(parent), imported_(imported), starts_(startsIn(imported.project)) {
        setWindowTitle(tr("Import %1").arg(fileName));
        auto* column = new QVBoxLayout(this);
        column->setSpacing(12);
        column->addWidget(makeLabel(summary()));
        if (!starts_.empty() || !imported.intGridTilesets.empty()) {
            column->addWidget(makeLabel(tr("Make it playable"), TextStyle::Heading));
            column->addWidget(makeChoices());
            const bool hasCollision = std::ranges::any_of(imported.project.tilesets, [](const Tileset& tileset) {
                return std::ranges::any_of(tileset.tiles,
                                           [](const Tile& tile) { return tile.collision != Collision::None; });
            });
            QLabel* note =
                makeLabel(hasCollision || !imported.intGridTilesets.empty()
                              ? tr("Other objects are only markers at first. To bring them to life, select their "
                                   "entity type in the Project panel, and choose what it “Plays as”.")
                              : tr("No tile is solid yet. A player can stand only on tiles that have collision."),
                          TextStyle::Muted);
            note->setWordWrap(true);
            column->addWidget(note);
        }
        if (!imported.losses.all().empty()) {
            column->addWidget(makeLabel(tr("Import warnings"), TextStyle::Heading));
            column->addWidget(makeWarningList(imported.losses), 1);
        }
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton* accept = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
        column->addWidget(buttons);
        accept->setDefault(true);
        accept->setFocus();
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    Project projectWithChoices() const {
        Project project = imported_.project;
        for (const auto& [place, box] : collisions_)
            setCollision(*project.tilesets.edit(place.tileset), place.tile,
                         Choices<Collision>::all.at(static_cast<std::size_t>(box->currentIndex())).value);
        if (player_ && player_->currentIndex() > 0) {
            const auto& start = starts_.at(static_cast<std::size_t>(start_->currentIndex()));
            const ObjectBody kind =
                player_->currentIndex() == 1 ? ObjectBody(Platformer()) : ObjectBody(TopDown());
            if (const EntityType* type = playerTypeOf(start))
                playAsPlayer(project, project.levels.find(start.first), *project.entityTypes.edit(type->id), kind);
            else
                addPlayerAt(*project.levels.edit(start.first), start.second, kind);
        }
        return project;
    }

private:
    /// Returns the entity type of a start position if it is LDtk's, and is named like a player. Such an entity
    /// becomes the player itself. Returns null otherwise.
    const EntityType* playerTypeOf(const std::pair<LevelId, ObjectId>& start) const {
        const Project& project = imported_.project;
        const EntityTypeId& type = project.levels.find(start.first)->findObject(start.second)->entity;
        const bool isPlayer =
            QRegularExpression("^(player|hero)_?(start|spawn)?$").match(toQt(type).toLower()).hasMatch();
        return imported_.isFromLdtk && isPlayer ? project.entityTypes.find(type) : nullptr;
    }

    QString summary() const {
        const Project& project = imported_.project;
        std::size_t objects = 0;
        for (const Level& level : project.levels)
            level.forEachObject([&](const Object&) { ++objects; });
        std::size_t clips = 0;
        for (const Rig& rig : project.rigs)
            clips += rig.clips.size();
        QStringList counts;
        for (const auto& [count, one, many] :
             {std::tuple(project.levels.size(), tr("1 level"), tr("%1 levels")),
              {project.tilesets.size(), tr("1 tileset"), tr("%1 tilesets")},
              {project.autoRules.size(), tr("1 rule set"), tr("%1 rule sets")},
              {objects, tr("1 object"), tr("%1 objects")},
              {project.entityTypes.size(), tr("1 entity type"), tr("%1 entity types")},
              {project.rigs.size(), tr("1 rig"), tr("%1 rigs")},
              {clips, tr("1 clip"), tr("%1 clips")}})
            if (count > 0)
                counts << (count == 1 ? one : many.arg(count));
        return tr("The import contains %1. The original file is not changed.")
            .arg(counts.isEmpty() ? tr("nothing") : counts.join(", "));
    }

    static QComboBox* addBox(QFormLayout& form, const QString& name, const QStringList& entries) {
        auto* box = new QComboBox;
        box->setAccessibleName(name);
        box->addItems(entries);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(24);
        form.addRow(makeLabel(name), box);
        return box;
    }

    void addValue(QFormLayout& form, const Tileset& values, const Tile& tile) {
        QComboBox* box = addBox(form, tr("“%2” in %1").arg(toQt(values.id), toQt(valueName(values, tile.id))), {});
        for (const Choice<Collision>& choice : Choices<Collision>::all)
            box->addItem(icon("collision-" + toQt(choice.key)), translated(choice.label));
        box->setCurrentIndex(static_cast<int>(&choiceOf(tile.collision) - Choices<Collision>::all.data()));
        collisions_.emplace_back(TilePlace{values.id, tile.id}, box);
    }

    QWidget* makeChoices() {
        auto* content = new QWidget;
        auto* form = new QFormLayout(content);
        form->setContentsMargins(0, 0, 8, 0);
        for (const TilesetId& id : imported_.intGridTilesets)
            for (const Tile& tile : imported_.project.tilesets.find(id)->tiles)
                addValue(*form, *imported_.project.tilesets.find(id), tile);
        if (!starts_.empty()) {
            player_ = addBox(*form, tr("Add a player"), {tr("None"), tr("Platformer"), tr("Top-down player")});
            QStringList startLabels;
            for (const auto& [level, marker] : starts_)
                startLabels << tr("%1, in %2").arg(toQt(marker), toQt(level));
            start_ = addBox(*form, tr("Start position"), startLabels);
            start_->setEnabled(false);
            connect(player_, &QComboBox::currentIndexChanged, start_,
                    [this](int index) { start_->setEnabled(index > 0); });
            const auto entity = std::ranges::find_if(
                starts_, [this](const auto& start) { return playerTypeOf(start) != nullptr; });
            if (entity != starts_.end()) {
                start_->setCurrentIndex(static_cast<int>(entity - starts_.begin()));
                player_->setCurrentIndex(1);
            }
        }
        auto* area = new QScrollArea;
        area->setFrameShape(QFrame::NoFrame);
        area->setFocusPolicy(Qt::NoFocus);
        area->setWidgetResizable(true);
        area->setWidget(content);
        content->ensurePolished();
        area->setMinimumWidth(460);
        area->setFixedHeight(std::min(230, content->sizeHint().height()));
        return area;
    }

    const Import& imported_;
    std::vector<std::pair<LevelId, ObjectId>> starts_;
    std::vector<std::pair<TilePlace, QComboBox*>> collisions_;
    QComboBox* player_ = nullptr;
    QComboBox* start_ = nullptr;
};

} // namespace

std::optional<Project> reviewImport(QWidget* window, const QString& fileName, const Import& imported) {
    if (imported.losses.all().empty() && imported.intGridTilesets.empty() && startsIn(imported.project).empty())
        return imported.project;
    ImportDialog dialog(window, fileName, imported);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.projectWithChoices()) : std::nullopt;
}

std::optional<Place> placeToOpen(const Project& project, const ImportedIds& added) {
    const auto hasPlayer = [&](const LevelId& id) {
        bool found = false;
        project.levels.find(id)->forEachObject(
            [&](const Object& object) { found = found || isPlayer(asPlayed(project, object)); });
        return found;
    };
    if (!added.levels.empty())
        return std::ranges::max(added.levels, {}, hasPlayer);
    if (!added.rigs.empty()) {
        const Rig& rig = *project.rigs.find(std::ranges::max(
            added.rigs, {}, [&](const RigId& id) { return project.rigs.find(id)->bones.size(); }));
        return rig.clips.empty() ? Place(rig.id) : ClipPlace{rig.id, rig.clips[0].id};
    }
    return added.tilesets.empty() ? std::nullopt : std::optional<Place>(added.tilesets.front());
}

} // namespace diorama
