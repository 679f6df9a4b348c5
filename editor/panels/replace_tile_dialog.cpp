#include "editor/panels/replace_tile_dialog.h"

#include "editor/panels/tile_palette.h"
#include "editor/panels/tile_sheet.h"
#include "editor/panels/use_text.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/latest_job_runner.h"
#include "editor/widgets/row_list.h"
#include "editor/widgets/swatch.h"
#include "editor/widgets/theme.h"
#include "model/edit/autotile/value_edits.h"
#include "render/qt_types.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>

namespace diorama {

namespace {

/// One half of the dialog: a choice of tileset, its sheet, and the tile that is chosen there.
class ReplacedTilePicker : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ReplacedTilePicker)

public:
    ReplacedTilePicker(Workspace& workspace, const QString& title, std::function<void()> changed)
        : workspace_(workspace),
          changed_(std::move(changed)),
          picture_(makeLabel({})),
          name_(makeLabel({})),
          tilesets_(new ChoiceBox(tr("%1: tileset").arg(title))),
          sheet_(new TileSheet(workspace.rendering().renderer().images())),
          values_(new RowList(title, tr("This set has no values."))) {
        values_->setMinimumSize(300, 220);
        sheet_->setAccessibleName(title);
        sheet_->setFocusPolicy(Qt::StrongFocus);
        sheet_->setMinimumSize(300, 220);
        picture_->setFixedSize(32, 32);
        name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(makeLabel(title, TextStyle::Heading));
        layout->addWidget(tilesets_);
        layout->addWidget(sheet_, 1);
        layout->addWidget(values_, 1);
        QWidget* chosen = sideBySide({picture_, name_});
        chosen->layout()->setSpacing(8);
        layout->addWidget(chosen);
        connect(sheet_, &TileSheet::chosen, this, [this](const Stamp& stamp) {
            if (const Cell first = stamp.cells.at({}); !first.empty())
                choose(tileset_, first.tile());
        });
        connect(values_, &RowList::chosen, this,
                [this](const Place& value) { choose(tileset_, std::get<TilePlace>(value).tile); });
    }

    const TilesetId& tileset() const { return tileset_; }
    std::optional<TilePlace> tile() const {
        return tile_ ? std::optional(TilePlace{tileset_, *tile_}) : std::nullopt;
    }
    void focusSheet() { sheet_->isHidden() ? values_->setFocus() : sheet_->setFocus(); }

    void choose(const TilesetId& tileset, std::optional<int> tile) {
        tileset_ = tileset;
        tile_ = tile;
        changed_();
    }

    void refresh(const SharedList<Tileset>& offered) {
        if (!offered.find(tileset_)) {
            tileset_ = offered[0].id;
            tile_.reset();
        }
        std::vector<ChoiceBox::Entry> entries;
        for (const Tileset& tileset : offered)
            entries.push_back(
                {toQt(tileset.id), tileset.id == tileset_, [this, id = tileset.id] { choose(id, {}); }});
        tilesets_->showEntries(entries);
        const Tileset* shown = offered.find(tileset_);
        sheet_->showTiles(*shown, tile_ ? std::vector{*tile_} : std::vector<int>());
        sheet_->setVisible(!shown->holdsValues);
        values_->setVisible(shown->holdsValues);
        if (shown->holdsValues)
            showValues(*shown);
        picture_->setVisible(tile_.has_value());
        if (tile_)
            picture_->setPixmap(tileIcon(workspace_.rendering().renderer().images(), shown, *tile_)
                                    .pixmap(picture_->size(), devicePixelRatioF()));
        name_->setMinimumHeight(picture_->height());
        name_->setText(tile_ ? UseText::of(workspace_.project(), *tile()) : tr("Click one above."));
    }

private:
    void showValues(const Tileset& values) {
        std::vector<RowList::Row> rows;
        for (const Tile& value : values.tiles)
            rows.push_back({.text = toQt(valueName(values, value.id)),
                            .icon = {},
                            .place = TilePlace{values.id, value.id},
                            .picture = swatchImage(toQt(value.color))});
        values_->showRows(rows, tile());
    }

    Workspace& workspace_;
    std::function<void()> changed_;
    TilesetId tileset_;
    std::optional<int> tile_;
    QLabel* picture_;
    QLabel* name_;
    ChoiceBox* tilesets_;
    TileSheet* sheet_;
    RowList* values_;
};

std::size_t keptCountOf(const TileReplacement& replacement) {
    std::size_t count = 0;
    for (const KeptUse& kept : replacement.kept)
        count += kept.use.count;
    return count;
}

class ReplaceTileDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ReplaceTileDialog)

public:
    ReplaceTileDialog(Workspace& workspace, QWidget* window, const TilePlace& from)
        : QDialog(window),
          workspace_(workspace),
          from_(new ReplacedTilePicker(workspace, tr("Replace"), [this] { refresh(); })),
          to_(new ReplacedTilePicker(workspace, tr("With"), [this] { refresh(); })),
          outcome_(makeLabel({})),
          kept_(new RowList(tr("Uses that stay"), tr("Any use that cannot change is listed here."))),
          buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
        setWindowTitle(tr("Replace everywhere"));
        buttons_->button(QDialogButtonBox::Ok)->setText(tr("Replace All"));
        kept_->setFixedHeight(104);
        auto* pickers = new QHBoxLayout;
        pickers->setSpacing(16);
        pickers->addWidget(from_, 1);
        pickers->addWidget(to_, 1);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(pickers, 1);
        layout->addWidget(outcome_);
        layout->addWidget(kept_);
        layout->addWidget(buttons_);
        resize(760, 600);
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        to_->choose(from.tileset, {});
        from_->choose(from.tileset, from.tile);
        to_->focusSheet();
    }

    /// Makes the edit that the dialog shows. Returns the old tile if it is still used.
    std::optional<TilePlace> replace() {
        const TilePlace from = *from_->tile();
        const int columns = sheetColumnsOf(workspace_, from.tileset);
        TileReplacement result;
        workspace_.document().apply(tr("Replace tile"), [&](Project& project) {
            result = replaceTile(project, from, *to_->tile(), columns);
        });
        const QString changed = tr("Replaced %1.").arg(UseText::ofCount(result.changed));
        workspace_.notices().show(result.kept.empty() ? changed
                                                      : tr("%1 The Uses panel lists the %2 that could not change.")
                                                            .arg(changed, QString::number(keptCountOf(result))));
        return result.kept.empty() ? std::nullopt : std::optional(from);
    }

private:
    void refresh() {
        const Project& project = workspace_.project();
        from_->refresh(project.tilesets);
        to_->refresh(project.tilesets.filtered([&](const Tileset& tileset) {
            return canReplaceTile(project, {from_->tileset(), 0}, {tileset.id, 1});
        }));
        const std::optional<TilePlace> from = from_->tile();
        const std::optional<TilePlace> to = to_->tile();
        const bool isComplete = from && to && from != to;
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(isComplete);
        work_.cancel();
        kept_->showRows({}, std::nullopt);
        outcome_->setText(isComplete ? tr("Counting…")
                          : project.tilesets.find(from_->tileset())->holdsValues
                              ? tr("Choose two different values.")
                              : tr("Choose two different tiles. Flips and turns are kept."));
        if (!isComplete)
            return;
        work_.start([this, project, from, to,
                     columns = sheetColumnsOf(workspace_, from->tileset)](const std::stop_token&) {
            Project trial = project;
            return [this, result = replaceTile(trial, *from, *to, columns)] { showOutcome(result); };
        });
    }

    void showOutcome(const TileReplacement& result) {
        constexpr std::size_t maxListed = 200;
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(result.changed > 0);
        const QString changed = tr("%1 will change.").arg(UseText::ofCount(result.changed));
        outcome_->setText(!result.kept.empty()
                              ? tr("%1 %2 cannot:").arg(changed, QString::number(keptCountOf(result)))
                          : result.changed > 0 ? changed
                                               : tr("Nothing in the project uses this tile."));
        std::vector<RowList::Row> rows;
        for (const KeptUse& kept : std::span(result.kept).first(std::min(result.kept.size(), maxListed)))
            rows.push_back({tr("%1 · %2: %3")
                                .arg(UseText::of(kept.use.owner), UseText::of(kept.use), UseText::of(kept.reason)),
                            "warning", kept.use.place, 0, theme().warning});
        kept_->showRows(rows, std::nullopt);
    }

    Workspace& workspace_;
    ReplacedTilePicker* from_;
    ReplacedTilePicker* to_;
    QLabel* outcome_;
    RowList* kept_;
    QDialogButtonBox* buttons_;
    LatestJobRunner work_;
};

} // namespace

std::optional<TilePlace> askAndReplaceTile(Workspace& workspace, QWidget* window, const TilePlace& from) {
    if (!workspace.project().tilesets.find(from.tileset))
        return std::nullopt;
    ReplaceTileDialog dialog(workspace, window, from);
    return dialog.exec() == QDialog::Accepted ? dialog.replace() : std::nullopt;
}

int sheetColumnsOf(Workspace& workspace, const TilesetId& tileset) {
    const Tileset* found = workspace.project().tilesets.find(tileset);
    return found && hasImage(*found) ? SheetLayout(workspace.rendering().renderer().images(), *found).grid().x : 0;
}

} // namespace diorama
