#include "editor/panels/uses_panel.h"

#include "editor/document/remap.h"
#include "editor/document/reveal_auto_rule.h"
#include "editor/panels/replace_tile_dialog.h"
#include "editor/panels/tile_palette.h"
#include "editor/panels/use_text.h"
#include "editor/widgets/controls.h"
#include "model/core/overloaded.h"
#include "render/qt_types.h"

#include <QBoxLayout>
#include <QTreeWidgetItemIterator>

namespace diorama {

UsesPanel::UsesPanel(Workspace& workspace)
    : workspace_(workspace),
      picture_(makeLabel({})),
      subjects_(new ChoiceBox(tr("Find uses of"))),
      total_(makeLabel({}, TextStyle::Muted)),
      replace_(makeTextButton("replace", tr("Replace…"),
                              [this] { emit workspace_.replacementRequested(std::get<TilePlace>(*subject_)); })),
      list_(new RowList(tr("Uses"), {})) {
    subjects_->setPlaceholderText(tr("Choose what to find"));
    subjects_->setFixedWidth(240);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 0, 8, 4);
    bar->setSpacing(8);
    bar->addWidget(picture_);
    bar->addWidget(subjects_);
    bar->addWidget(total_, 1);
    bar->addWidget(replace_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(list_, 1);

    connect(&workspace.document(), &Document::replaced, this, [this] { showUsesOf(std::nullopt); });
    connect(&workspace.document(), &Document::changed, this, &UsesPanel::followRename);
    connect(&workspace.document(), &Document::statusChanged, this, &UsesPanel::search);
    connect(&workspace.palette(), &Palette::paintSettingsChanged, this, &UsesPanel::showSubjects);
    connect(list_, &RowList::chosen, this, [this] {
        std::size_t row = 0;
        for (QTreeWidgetItemIterator item(list_); *item && *item != list_->currentItem(); ++item)
            ++row;
        if (uses_ && row < useOfRow_.size())
            goTo(Use(uses_->at(useOfRow_[row])));
    });
}

void UsesPanel::showUsesOf(const std::optional<UseSubject>& subject) {
    work_.cancel();
    subject_ = subject;
    uses_.reset();
    showUses();
    search();
}

void UsesPanel::followRename(const Project& before, const Project& after) {
    // A subject that was deleted stays, because what still uses it is worth finding.
    const auto follow = [&]<class Kind>(Id<Kind>& id, SharedList<Kind> Project::*list) {
        if (const Id<Kind> now = remapped(before.*list, after.*list, id); !now.empty())
            id = now;
    };
    if (subject_)
        std::visit(Overloaded{[&](TilePlace& tile) { follow(tile.tileset, &Project::tilesets); },
                              [&](EntityTypeId& id) { follow(id, &Project::entityTypes); },
                              [&](AgentTypeId& id) { follow(id, &Project::agentTypes); },
                              [&](VariableId& id) { follow(id, &Project::variables); }},
                   *subject_);
}

void UsesPanel::showSubjects() {
    if (!isVisible())
        return;
    const Project& project = workspace_.project();
    std::vector<UseSubject> offered;
    if (const TilePlace& tile = workspace_.palette().paintSettings().tile(); !tile.tileset.empty())
        offered.emplace_back(tile);
    for (const Variable& variable : project.variables)
        offered.emplace_back(variable.id);
    for (const EntityType& type : project.entityTypes)
        offered.emplace_back(type.id);
    for (const AgentType& type : project.agentTypes)
        offered.emplace_back(type.id);
    if (subject_ && std::ranges::count(offered, *subject_) == 0)
        offered.insert(offered.begin(), *subject_);
    std::vector<ChoiceBox::Entry> entries;
    entries.reserve(offered.size());
    for (const UseSubject& subject : offered)
        entries.push_back(
            {UseText::of(project, subject), subject == subject_, [this, subject] { showUsesOf(subject); }});
    subjects_->showEntries(entries);

    const TilePlace* tile = subject_ ? std::get_if<TilePlace>(&*subject_) : nullptr;
    const Tileset* tileset = tile ? project.tilesets.find(tile->tileset) : nullptr;
    picture_->setVisible(tileset != nullptr);
    replace_->setVisible(tileset != nullptr);
    if (tileset)
        picture_->setPixmap(tileIcon(workspace_.rendering().renderer().images(), tileset, tile->tile)
                                .pixmap({24, 24}, devicePixelRatioF()));
}

void UsesPanel::search() {
    showSubjects();
    if (!isVisible() || !subject_)
        return showUses();
    const TilePlace* tile = std::get_if<TilePlace>(&*subject_);
    work_.start([this, project = workspace_.project(), subject = *subject_,
                 columns = tile ? sheetColumnsOf(workspace_, tile->tileset) : 0](const std::stop_token&) {
        return [this, uses = findUses(project, subject, columns)] {
            if (uses_ == uses)
                return;
            uses_ = uses;
            showUses();
        };
    });
}

void UsesPanel::showUses() {
    constexpr std::size_t maxListed = 2000;
    const std::span<const Use> uses = uses_ ? std::span<const Use>(*uses_) : std::span<const Use>();
    std::vector<RowList::Row> rows;
    useOfRow_.clear();
    for (std::size_t index = 0; index < std::min(uses.size(), maxListed); ++index) {
        const Use& use = uses[index];
        if (index == 0 || uses[index - 1].owner != use.owner) {
            std::size_t count = 0;
            for (std::size_t next = index; next < uses.size() && uses[next].owner == use.owner; ++next)
                count += uses[next].count;
            const Tileset* set = use.owner.kind == UseOwner::Kind::Tileset
                                     ? workspace_.project().tilesets.find(TilesetId(use.owner.name))
                                     : nullptr;
            const QString owner =
                set && set->holdsValues ? tr("Value set “%1”").arg(toQt(set->id)) : UseText::of(use.owner);
            rows.push_back({tr("%1 (%2)").arg(owner, QString::number(count)), UseText::iconOf(use.owner), {}});
        }
        rows.push_back({UseText::of(use), UseText::iconOf(use), use.place, 1});
        useOfRow_.resize(rows.size(), index);
    }
    if (uses.size() > maxListed)
        rows.push_back({tr("And %1 more").arg(uses.size() - maxListed), {}, {}});
    list_->showRows(rows, std::nullopt);
    list_->setEmptyText(!subject_ ? tr("Right-click a tile, a value, a type or a variable, and choose Find Uses.")
                        : uses_   ? tr("Nothing in the project uses it.")
                                  : tr("Searching…"));
    total_->setText(uses.empty() ? QString() : UseText::ofCount(totalCountOf(*uses_)));
}

void UsesPanel::goTo(const Use& use) {
    const Project project = workspace_.project();
    // The list may be a moment older than the project.
    const std::optional<Place> place = remapped(project, project, use.place);
    if (!place)
        return;
    if (use.owner.kind == UseOwner::Kind::Tileset && use.kind != Use::Kind::TileGroup)
        workspace_.select(TilesetId(use.owner.name));
    switch (use.kind) {
    case Use::Kind::Cells:
    case Use::Kind::DrawnTiles:
        workspace_.select(*place);
        workspace_.setTool(ToolId::Marquee);
        workspace_.selection().selectCells(cellsOfUse(project, use, std::get<TilePlace>(*subject_)));
        emit workspace_.selection().revealRequested();
        return;
    case Use::Kind::Variant:
    case Use::Kind::Pattern:
        return revealAutoRule(workspace_, AutoRuleSetId(use.owner.name), use.number);
    case Use::Kind::Stamp:
        if (const Stamp* stamp = project.stamps.find(use.number))
            workspace_.paintWith(*stamp);
        return;
    case Use::Kind::Prefab:
        if (std::holds_alternative<ProjectPlace>(*place))
            return workspace_.notices().show(tr("No level has a copy of this prefab. Place one to edit it."));
        return workspace_.reveal(*place);
    case Use::Kind::Terrain:
        workspace_.select(*place);
        return workspace_.setTool(ToolId::MarkTerrain);
    case Use::Kind::Rule:
        return workspace_.revealRule(*place, static_cast<std::size_t>(use.number));
    case Use::Kind::Hud:
        emit sectionRequested(ProjectSection::Hud);
        return;
    default:
        workspace_.reveal(*place);
    }
}

} // namespace diorama
