#include "editor/autotile/learn_dialog.h"

#include "editor/autotile/learn_preview.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/latest_job_runner.h"
#include "model/edit/autotile/value_edits.h"
#include "model/edit/layers.h"
#include "model/edit/tiles/tilesets.h"
#include "model/project/autotile/values.h"
#include "model/project/resolve.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHash>
#include <QLineEdit>
#include <QPainter>
#include <QScrollArea>

#include <unordered_set>

namespace diorama {
namespace {

bool isOpenToLearning(const Project& project, const Level& level, const Layer& layer) {
    return canLearnFrom(project, layer) && !resolved(level, layer).locked;
}

std::size_t filledCellsIn(const Layer& layer, const CellSet& cells) {
    std::size_t count = 0;
    layer.as<TileLayer>()->cells.forEachFilled([&](Vec2i cell, Cell) { count += cells.contains(cell) ? 1 : 0; });
    return count;
}

/// Takes the selected layers, or else the fullest one. A value layer is taken if it has values in the example.
Example exampleIn(const Workspace& workspace) {
    const Level& level = *workspace.tabs().level();
    const CellSet& cells = workspace.selection().cells();
    Example example{level.id, {}, cells.empty() ? CellSet(level.cells()) : cells};
    const std::vector<LayerId> selected = workspace.tabs().selectedLayers();
    const bool isTooLarge = level.size.x * level.size.y > learntLevelCellLimit;
    LayerId fullest;
    std::size_t most = 0;
    for (const Layer& layer : level.layers) {
        const bool isSelected =
            std::ranges::any_of(selected, [&](const LayerId& top) { return isWithin(level, layer, top); });
        const std::size_t filled = holdsTiles(layer) && !isTooLarge ? filledCellsIn(layer, example.cells) : 0;
        if (valueSetOf(workspace.project(), layer) && filled > 0 && (isSelected || example.valueLayer.empty()))
            example.valueLayer = layer.id;
        if (!isOpenToLearning(workspace.project(), level, layer) || filled == 0)
            continue;
        // A selected group stands only for its members that can be seen.
        if (isSelected && (layer.visible || std::ranges::count(selected, layer.id) > 0))
            example.layers.push_back(layer.id);
        if (filled > most)
            std::tie(fullest, most) = std::pair(layer.id, filled);
    }
    if (example.layers.empty() && !fullest.empty())
        example.layers = {fullest};
    return example;
}

bool isWispy(const QImage& tile) {
    int visible = 0;
    const CellRange pixels{{}, fromQt(tile.size())};
    pixels.forEach([&](Vec2i pixel) { visible += qAlpha(tile.pixel(pixel.x, pixel.y)) > 0 ? 1 : 0; });
    return visible < 0.4 * tile.width() * tile.height();
}

/// Looks only at the tiles that the level uses, and only in tilesets that have one image.
std::map<TilesetId, std::set<int>> wispyTilesOf(ImageStore& images, const Project& project, const Level& level) {
    std::map<TilesetId, std::set<int>> tiles;
    for (const Layer& layer : level.layers) {
        if (!canLearnFrom(project, layer) || level.size.x * level.size.y > learntLevelCellLimit)
            continue;
        const TileLayer& content = *layer.as<TileLayer>();
        std::unordered_set<std::uint32_t> seen;
        content.cells.forEachFilled([&](Vec2i, Cell cell) {
            if (!seen.insert(cell.bits()).second || cell.slot() >= content.tilesets.size())
                return;
            const Tileset* tileset = project.tilesets.find(content.tilesets[cell.slot()]);
            if (!tileset || !hasImage(*tileset))
                return;
            const CellRange region =
                atlasRegion(*tileset, fromQt(images.image(tileset->image).size()), cell.tile());
            if (!region.empty() && isWispy(images.cutOut(tileset->image, region, tileset->transparent)))
                tiles[tileset->id].insert(cell.tile());
        });
    }
    return tiles;
}

QScrollArea* makeScrollingList() {
    auto* list = new QScrollArea;
    list->setWidgetResizable(true);
    list->setFrameShape(QFrame::NoFrame);
    list->setFocusPolicy(Qt::NoFocus);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

class LearnDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(LearnDialog)

public:
    LearnDialog(Workspace& workspace, QWidget* parent)
        : QDialog(parent),
          project_(workspace.project()),
          renderer_(workspace.rendering().previewRenderer()),
          example_(exampleIn(workspace)),
          preview_(new LearnPreview(renderer_, level(), example_.cells.bounds())) {
        example_.wispyTiles = wispyTilesOf(renderer_.images(), project_, level());
        setWindowTitle(tr("Learn from example"));
        auto* side = new QWidget;
        side->setFixedWidth(340);
        auto* column = new QVBoxLayout(side);
        column->setContentsMargins({});
        column->addWidget(makeLabel(tr("Layers to learn"), TextStyle::Heading));
        column->addWidget(makeLayerList());
        column->addSpacing(8);
        column->addWidget(makeLabel(tr("Values"), TextStyle::Heading));
        column->addWidget(sources_);
        column->addWidget(values_, 1);
        if (hasBlobTerrain())
            column->addWidget(makeTerrainOption());
        column->addSpacing(8);
        column->addWidget(headline_);
        column->addWidget(summary_);
        column->addSpacing(8);
        summary_->setWordWrap(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        accept_ = buttons->addButton(tr("Create Rules"), QDialogButtonBox::AcceptRole);
        accept_->setDefault(true);
        column->addWidget(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* row = new QHBoxLayout(this);
        row->setSpacing(16);
        row->addWidget(preview_, 1);
        row->addWidget(side);
        resize(1120, 640);
        learn();
    }

    const Lesson& lesson() const { return *lesson_; }

    std::vector<std::string> valueNames() const {
        std::vector<std::string> names;
        for (const QLineEdit* field : names_)
            names.push_back(field->text().simplified().toStdString());
        return names;
    }

private:
    const Level& level() const { return *project_.levels.find(example_.level); }

    bool hasBlobTerrain() const {
        return std::ranges::any_of(project_.tilesets, [](const Tileset& tileset) {
            return std::ranges::count(tileset.terrainSets, TerrainKind::Blob, &TerrainSet::kind) > 0;
        });
    }

    QWidget* makeTerrainOption() {
        auto* box = new QCheckBox(tr("Take missing shapes from the terrain"));
        box->setToolTip(tr("If the example lacks a shape, use the tileset’s terrain tile for it. If this is off, "
                           "the nearest match in the example is used, which takes fewer rules."));
        box->setChecked(example_.usesTerrainTiles);
        connect(box, &QCheckBox::toggled, this, [this](bool isOn) {
            example_.usesTerrainTiles = isOn;
            learn();
        });
        return box;
    }

    QWidget* makeLayerList() {
        auto* rows = new QWidget;
        auto* column = new QVBoxLayout(rows);
        column->setContentsMargins({});
        for (const Layer& layer : level().layers) {
            if (!isOpenToLearning(project_, level(), layer))
                continue;
            auto* box = new QCheckBox(withoutMnemonics(QString::fromStdString(layer.id.text())));
            box->setChecked(std::ranges::count(example_.layers, layer.id) > 0);
            column->insertWidget(0, box);
            connect(box, &QCheckBox::toggled, this, [this, id = layer.id](bool isOn) {
                std::erase(example_.layers, id);
                if (isOn)
                    example_.layers.push_back(id);
                learn();
            });
        }
        if (column->isEmpty())
            column->addWidget(makeLabel(tr("This level has no unlocked tile layer."), TextStyle::Muted));
        QScrollArea* list = makeScrollingList();
        list->setWidget(rows);
        list->setFixedHeight(std::min(rows->sizeHint().height() + 2, 130));
        return list;
    }

    void showSources() {
        std::vector<ChoiceBox::Entry> entries;
        const auto add = [&](const QString& text, const LayerId& id) {
            entries.push_back({text, example_.valueLayer == id, [this, id] {
                                   example_.valueLayer = id;
                                   learn();
                               }});
        };
        add(tr("A new value layer, made from the tiles"), {});
        for (const Layer& layer : level().layers)
            if (valueSetOf(project_, layer))
                add(tr("The value layer “%1”").arg(QString::fromStdString(layer.id.text())), layer.id);
        sources_->showEntries(entries);
    }

    void learn() {
        lesson_.reset();
        accept_->setEnabled(false);
        for (const QLineEdit* field : std::exchange(names_, {}))
            if (field->isModified())
                typedNames_[field->placeholderText()] = field->text();
        values_->setWidget(new QWidget);
        headline_->setText(tr("Learning…"));
        summary_->clear();
        showSources();
        preview_->showExample(project_, example_);
        runner_.cancel();
        runner_.start([this, project = project_, example = example_](const std::stop_token& stop) {
            const std::variant<Lesson, LearnError> result = learnFromExample(project, example, stop);
            if (const LearnError* error = std::get_if<LearnError>(&result))
                return std::function<void()>([this, error = *error] { showError(error); });
            const auto& lesson = std::get<Lesson>(result);
            return std::function<void()>([this, lesson, redrawn = drawnByRulesAlone(lesson, example.level)] {
                showLesson(lesson, redrawn);
            });
        });
    }

    static QString textOf(LearnError error) {
        switch (error) {
        case LearnError::NoTiles:
            return tr(
                "The example has no tiles on the chosen layers. Paint a piece of level on a tile layer first. "
                "An auto-layer must be baked before it can be an example.");
        case LearnError::NoRules:
            return tr(
                "The tiles do not follow the values. Choose other values or layers, or select a larger example.");
        case LearnError::ExampleTooLarge:
            return tr("An example can have at most %L1 cells. Select a smaller part of the level.")
                .arg(exampleCellLimit);
        case LearnError::LevelTooLarge:
            return tr("The level can have at most %L1 cells. Copy the example into a smaller level.")
                .arg(learntLevelCellLimit);
        case LearnError::TooManyValues:
            return tr("The value layer holds too many different values. Choose another one, or a new one.");
        case LearnError::Cancelled:
            break;
        }
        return {};
    }

    void showError(LearnError error) {
        headline_->setText(tr("Nothing was learnt"));
        summary_->setText(textOf(error));
    }

    void showLesson(const Lesson& lesson, const Level& redrawn) {
        lesson_ = lesson;
        preview_->showResult(lesson, redrawn);
        showValues();
        headline_->setText(lesson.ruleCount == 1 ? tr("1 rule") : tr("%L1 rules").arg(lesson.ruleCount));
        summary_->setText(summaryOf(lesson).join("\n\n"));
        accept_->setEnabled(true);
    }

    QStringList summaryOf(const Lesson& lesson) const {
        QStringList lines;
        if (lesson.guessCount > 0)
            lines << (lesson.guessCount == 1
                          ? tr("One more rule guesses at shapes that the example lacks, and marks those cells.")
                          : tr("%L1 more rules guess at shapes that the example lacks, and mark those cells.")
                                .arg(lesson.guessCount));
        QStringList art{tr("The level keeps its look and its collision.")};
        if (lesson.keptTiles > 0)
            art << (lesson.keptTiles == 1 ? tr("One tile that the rules would not draw stays painted by hand.")
                                          : tr("%L1 tiles that the rules would not draw stay painted by hand.")
                                                .arg(lesson.keptTiles));
        if (lesson.keptGaps > 0)
            art << (lesson.keptGaps == 1
                        ? tr("One cell that the rules would fill stays empty until an edit touches it.")
                        : tr("%L1 cells that the rules would fill stay empty until an edit touches them.")
                              .arg(lesson.keptGaps));
        if (!lesson.unexplained.empty())
            art << tr("The preview outlines such cells.");
        if (const Layer* values = level().layers.find(lesson.valueLayer); values && values->visible)
            art << tr("Only the value layer’s colours are hidden.");
        lines << art.join(' ');
        QStringList skipped;
        for (const LayerId& layer : example_.layers)
            if (std::ranges::count(lesson.layers, layer) == 0)
                skipped << QString::fromStdString(layer.text());
        if (!skipped.empty())
            lines << tr("No rules were found for these layers, so they stay as they are: %1.")
                         .arg(skipped.join(", "));
        return lines;
    }

    /// Shows the value's commonest tile, with a stripe of the value's colour.
    QPixmap iconOf(const LearntValue& value, Color color) const {
        constexpr int side = 24;
        constexpr int stripe = 6;
        QImage icon = blankPicture(Vec2{side + stripe, side} * devicePixelRatioF());
        icon.setDevicePixelRatio(devicePixelRatioF());
        QPainter painter(&icon);
        TileLayer tile;
        tile.tilesets = {value.tileset};
        tile.cells.set({}, value.tile);
        const Vec2i size = level().tileSize;
        const View view{static_cast<double>(side) / std::max(size.x, size.y), {stripe, 0}, {side + stripe, side}};
        renderer_.paintTiles(painter, view, project_, size, tile);
        painter.fillRect(0, 0, stripe - 2, side, toQt(color));
        painter.end();
        return QPixmap::fromImage(icon);
    }

    void showValues() {
        const Tileset& set = *lesson_->project.tilesets.find(lesson_->valueSet);
        auto* rows = new QWidget;
        auto* grid = new QGridLayout(rows);
        grid->setContentsMargins(0, 0, 4, 0);
        grid->setVerticalSpacing(4);
        int row = 0;
        for (const LearntValue& value : lesson_->values) {
            const Tile entry = tileEntry(set, value.number);
            QLabel* icon = makeLabel({});
            icon->setPixmap(iconOf(value, entry.color));
            auto* name = new QLineEdit(QString::fromStdString(entry.name));
            name->setPlaceholderText(QString::fromStdString(valueName(set, value.number)));
            name->setText(typedNames_.value(name->placeholderText(), name->text()));
            name->setAccessibleName(tr("Name of value %1").arg(value.number));
            name->setCursorPosition(0);
            names_.push_back(name);
            const QString collision = entry.collision == Collision::None
                                          ? tr("No collision")
                                          : translated(choiceOf(entry.collision).label);
            grid->addWidget(icon, row, 0);
            grid->addWidget(name, row, 1);
            grid->addWidget(
                makeLabel(value.cellCount > 0 ? collision : tr("Not in the example"), TextStyle::Muted), row++, 2);
        }
        grid->setColumnStretch(1, 1);
        grid->setRowStretch(row, 1);
        values_->setWidget(rows);
        QWidget* previous = sources_;
        for (QLineEdit* name : names_)
            setTabOrder(std::exchange(previous, name), name);
    }

    Project project_;
    Renderer& renderer_;
    Example example_;
    std::optional<Lesson> lesson_;
    LearnPreview* preview_;
    ChoiceBox* sources_ = new ChoiceBox(tr("Values"));
    QScrollArea* values_ = makeScrollingList();
    std::vector<QLineEdit*> names_;
    /// What the user typed instead of each suggested name, so that it outlasts a change of the options.
    QHash<QString, QString> typedNames_;
    QLabel* headline_ = makeLabel({}, TextStyle::Heading);
    QLabel* summary_ = makeLabel({});
    QPushButton* accept_ = nullptr;
    LatestJobRunner runner_;
};

} // namespace

void askAndLearnFromExample(Workspace& workspace, QWidget* window) {
    if (!workspace.tabs().level())
        return;
    const Revision revision = workspace.document().revision();
    const LevelId level = workspace.tabs().level()->id;
    LearnDialog dialog(workspace, window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    // The file, or an Aseprite file that a rig follows, can change while the dialog is open.
    if (workspace.document().revision() != revision) {
        showFailure(window, LearnDialog::tr("The rules were not created."),
                    LearnDialog::tr("The project changed while the dialog was open. Please try again."));
        return;
    }
    workspace.document().apply(LearnDialog::tr("Learn from example"), [&](Project& project) {
        project = withValueNames(dialog.lesson(), dialog.valueNames());
    });
    // Selected cells would keep the brush inside the example.
    workspace.selection().selectCells({});
    workspace.select(LayerPlace{level, dialog.lesson().valueLayer});
    workspace.notices().show(LearnDialog::tr("Paint values on “%1”, and the rules draw the tiles.")
                                 .arg(QString::fromStdString(dialog.lesson().valueLayer.text())));
}

} // namespace diorama
