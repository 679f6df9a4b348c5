#include "editor/prefabs/prefab_dialog.h"

#include "editor/document/room_selection.h"
#include "editor/document/target_layer.h"
#include "editor/prefabs/prefab_thumbnail.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/question.h"
#include "model/edit/naming.h"
#include "model/edit/objects/objects.h"
#include "model/edit/prefabs/copy_orientation.h"
#include "model/edit/prefabs/prefabs.h"
#include "model/geometry/outline.h"
#include "model/project/resolve.h"
#include "render/qt_types.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>

#include <set>

namespace diorama {
namespace {

/// Returns the selected cells, or else the cells under the selected objects.
CellSet cellsForPrefab(const Workspace& workspace) {
    if (!workspace.selection().as<ObjectsPlace>())
        return workspace.selection().cells();
    const Level& level = *workspace.tabs().level();
    CellRange cells;
    for (const Object& object : workspace.selection().shownObjects()) {
        const Box bounds = boundsOf(objectShapes(workspace.project(), object));
        const Vec2i first = cellAt(bounds.min, level.tileSize);
        cells = cells.joinedWith(cellsUnder(bounds, level.tileSize)).joinedWith(CellRange::between(first, first));
    }
    return CellSet(cells.clippedTo(level.cells()));
}

class SavePrefabDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SavePrefabDialog)

public:
    SavePrefabDialog(Workspace& workspace, CellSet cells, QWidget* window)
        : QDialog(window),
          workspace_(workspace),
          level_(*workspace.tabs().level()),
          cells_(std::move(cells)),
          name_(new QLineEdit(toQt(freeId(workspace.project().prefabs, "prefab")))),
          picture_(new QLabel),
          summary_(makeLabel({}, TextStyle::Muted)),
          buttons_(new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel)) {
        setWindowTitle(tr("Save as Prefab"));
        name_->setAccessibleName(tr("Name"));
        picture_->setFixedSize(260, 220);
        summary_->setWordWrap(true);
        summary_->setAlignment(Qt::AlignTop);
        summary_->setMinimumSize(280, 5 * fontMetrics().height());
        auto* form = new QFormLayout;
        form->addRow(tr("Name"), name_);
        form->addRow(tr("Layers"), makeLayerList());
        form->addRow(summary_);
        auto* grid = new QGridLayout(this);
        grid->setSpacing(14);
        grid->addWidget(picture_, 0, 0, Qt::AlignTop);
        grid->addLayout(form, 0, 1);
        grid->addWidget(buttons_, 1, 0, 1, 2);
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(name_, &QLineEdit::textChanged, this, [this] { showSummary(); });
        tryOut();
        name_->setFocus();
        name_->selectAll();
    }

    PrefabId id() const { return PrefabId(name_->text().trimmed().toStdString()); }

    PrefabCopyPlace save(Project& project, const PrefabId& id) const {
        Region region{{}, cells_};
        for (const auto& [layer, box] : boxes_)
            if (box->isChecked())
                region.layers.push_back(layer);
        // The auto-layers that draw these layers come along, so that a level without them can get them too.
        for (std::size_t index = 0; index < region.layers.size(); ++index)
            for (const Layer& layer : level_.layers)
                if (isAutoLayer(layer) && !boxes_.contains(layer.id) &&
                    std::ranges::count(region.layers, layer.id) == 0 &&
                    std::ranges::count(layer.as<TileLayer>()->tiling.sources, region.layers[index]) > 0)
                    region.layers.push_back(layer.id);
        return savePrefab(project, level_.id, id, region, objectsOn(region.layers));
    }

private:
    /// A player is left out unless it is selected, because every copy would bring another one.
    std::vector<ObjectId> objectsOn(const std::vector<LayerId>& layers) const {
        const bool takesSelected = workspace_.selection().as<ObjectsPlace>() != nullptr;
        const std::vector<ObjectId> candidates = takesSelected
                                                     ? workspace_.selection().objects()
                                                     : objectsIn(workspace_.project(), level_, {layers, cells_});
        const std::set<ObjectId> wanted(candidates.begin(), candidates.end());
        std::vector<ObjectId> objects;
        for (const Layer* layer : layersOf(level_, {layers, {}}))
            if (const ObjectLayer* content = layer->as<ObjectLayer>())
                for (const Object& object : content->objects)
                    if (wanted.contains(object.id) && (takesSelected || !isPlayer(object)))
                        objects.push_back(object.id);
        return objects;
    }

    bool isTakenAtFirst(const Layer& layer) const {
        if (workspace_.selection().as<ObjectsPlace>())
            return !holdsTiles(layer);
        if (const Layer* current = workspace_.tabs().layer();
            workspace_.tabs().selectedLayers().size() > 1 || (current && current->as<GroupLayer>()))
            return std::ranges::count(roomSelectionOf(workspace_).region.layers, layer.id) > 0;
        const Layer shown = resolved(level_, layer);
        return isShownForEditing(workspace_.project(), level_, layer) && !shown.locked &&
               shown.parallax == Vec2{1, 1};
    }

    QWidget* makeLayerList() {
        auto* list = new QWidget;
        auto* column = new QVBoxLayout(list);
        column->setContentsMargins(0, 4, 0, 0);
        for (std::size_t index = level_.layers.size(); index-- > 0;) {
            const Layer& layer = level_.layers[index];
            if (holdsTiles(layer) ? captureStamp(*layer.as<TileLayer>(), cells_).tilesets.empty()
                                  : objectsOn({layer.id}).empty())
                continue;
            auto* box = new QCheckBox(withoutMnemonics(toQt(layer.id)));
            box->setChecked(isTakenAtFirst(layer));
            connect(box, &QCheckBox::toggled, this, [this] { tryOut(); });
            column->addWidget(box);
            boxes_.emplace(layer.id, box);
        }
        column->addStretch();
        auto* scroll = new QScrollArea;
        scroll->setWidget(list);
        scroll->setWidgetResizable(true);
        scroll->setFrameShape(QFrame::NoFrame);
        scroll->setFocusPolicy(Qt::NoFocus);
        scroll->setFixedHeight(std::min(list->sizeHint().height() + 4, 180));
        return scroll;
    }

    void tryOut() {
        Project trial = workspace_.project();
        save(trial, freeId(trial.prefabs, "prefab"));
        prefab_ = trial.prefabs[trial.prefabs.size() - 1];
        unlinks_ = trial.levels.find(level_.id)->prefabCopies.size() <= level_.prefabCopies.size();
        QImage image = thumbnailOf(workspace_.rendering(), trial, prefab_, picture_->size() * devicePixelRatio());
        image.setDevicePixelRatio(devicePixelRatio());
        picture_->setPixmap(QPixmap::fromImage(image));
        showSummary();
    }

    void showSummary() {
        const QString error = isBlank(pieceOf(prefab_)) ? tr("There are no tiles or objects to save.")
                              : id().empty()            ? tr("A name cannot be empty.")
                              : workspace_.project().prefabs.find(id())
                                  ? tr("The name “%1” is already in use.").arg(toQt(id()))
                                  : QString();
        const std::size_t objects = allObjects(levelOf(pieceOf(prefab_))).size();
        const QString contents = tr("%1 × %2 tiles, with %3.")
                                     .arg(prefab_.size.x)
                                     .arg(prefab_.size.y)
                                     .arg(objects == 0   ? tr("no objects")
                                          : objects == 1 ? tr("1 object")
                                                         : tr("%1 objects").arg(objects));
        summary_->setText(
            !error.isEmpty()
                ? error
                : contents + ' ' + tr("The selection becomes the original: edits there change every copy.") +
                      (unlinks_ ? ' ' + tr("The prefab copies inside it will be unlinked.") : QString()));
        setTextStyle(*summary_, error.isEmpty() ? TextStyle::Muted : TextStyle::Error);
        buttons_->button(QDialogButtonBox::Save)->setEnabled(error.isEmpty());
    }

    Workspace& workspace_;
    Level level_;
    CellSet cells_;
    QLineEdit* name_;
    QLabel* picture_;
    QLabel* summary_;
    QDialogButtonBox* buttons_;
    std::map<LayerId, QCheckBox*> boxes_;
    Prefab prefab_;
    bool unlinks_ = false;
};

} // namespace

void askAndSavePrefab(Workspace& workspace, QWidget* window) {
    const CellSet cells = cellsForPrefab(workspace);
    if (cells.empty()) {
        if (ask(window, SavePrefabDialog::tr("Save as Prefab"),
                SavePrefabDialog::tr("First drag a box round the tiles and objects that belong to the prefab."),
                {SavePrefabDialog::tr("Select Tiles")}))
            workspace.setTool(ToolId::Marquee);
        return;
    }
    const Revision revision = workspace.document().revision();
    SavePrefabDialog dialog(workspace, cells, window);
    // The file may have been reloaded while the dialog was open.
    if (dialog.exec() != QDialog::Accepted || workspace.document().revision() != revision)
        return;
    PrefabCopyPlace original;
    workspace.document().apply(SavePrefabDialog::tr("Save as prefab"),
                               [&](Project& project) { original = dialog.save(project, dialog.id()); });
    workspace.select(original);
    workspace.palette().choosePrefab(dialog.id());
    workspace.setTool(ToolId::Prefab);
}

} // namespace diorama
