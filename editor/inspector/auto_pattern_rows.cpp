#include "editor/inspector/auto_pattern_rows.h"

#include "editor/autotile/pattern_grid.h"
#include "editor/document/auto_rule_editing.h"
#include "editor/inspector/cards.h"
#include "editor/panels/tile_sheet.h"
#include "editor/widgets/picker_box.h"

#include <QTreeWidget>

namespace diorama {
namespace {

const Tileset* tilesetReadBy(const Workspace& workspace, const AutoPattern& pattern) {
    const TileLayer* layer = workspace.autoRules().tiles();
    return layer ? sourceTilesetOf(workspace.project(), *workspace.tabs().level(), *layer, pattern.sourceIndex)
                 : nullptr;
}

RulePictures picturesForPattern(Workspace& workspace, const AutoPattern& pattern) {
    return {workspace.rendering().renderer().images(), tilesetReadBy(workspace, pattern)};
}

std::vector<LayerId> sourcesOfEditedLayer(const Workspace& workspace) {
    const TileLayer* layer = workspace.autoRules().tiles();
    return layer ? layer->tiling.sources : std::vector<LayerId>();
}

/// The list of values, groups and tiles with which the user paints a pattern.
class PatternBrushList : public QTreeWidget {
public:
    explicit PatternBrushList(PatternGrid& grid) : grid_(grid) {
        setAccessibleName(Form::tr("Pattern value"));
        setHeaderHidden(true);
        setRootIsDecorated(false);
        setIconSize({16, 16});
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(grid.height());
        connect(this, &QTreeWidget::currentItemChanged, this, [this] {
            if (const auto row = static_cast<std::size_t>(currentIndex().row()); row < brushes_.size())
                choose(brushes_[row]);
        });
    }

    const CellTest& brush() const { return brush_; }

    void choose(const CellTest& brush) {
        brush_ = brush;
        grid_.setBrush(brush);
    }

    void showFor(Workspace& workspace, const AutoPattern& pattern) {
        const Tileset* tileset = tilesetReadBy(workspace, pattern);
        const Tileset now = tileset ? *tileset : Tileset();
        // The brush stays from rule to rule, because a run of rules is usually about the same value.
        if (brushes_.empty() || now.id != tileset_.id)
            choose(firstBrushFor(now, pattern));
        const std::vector<CellTest> brushes = brushesFor(now, pattern);
        const QSignalBlocker quiet(this);
        if (brushes != brushes_ || now != tileset_) {
            clear();
            const RulePictures pictures = picturesForPattern(workspace, pattern);
            for (const CellTest& brush : brushes) {
                auto* item = new QTreeWidgetItem(this, {pictures.subjectOf(brush)});
                item->setIcon(0, pictures.iconOf(brush));
                item->setToolTip(0, plainTooltip(item->text(0)));
            }
        }
        brushes_ = brushes;
        tileset_ = now;
        const auto row = static_cast<int>(std::ranges::find(brushes_, brush_) - brushes_.begin());
        if (currentIndex().row() != row)
            setCurrentItem(topLevelItem(row));
    }

private:
    static CellTest firstBrushFor(const Tileset& tileset, const AutoPattern& pattern) {
        if (const CellTest centre = pattern.cells.at({}); centre.kind != CellTest::Kind::Ignore)
            return {centre.kind, false, centre.number};
        return tileset.holdsValues && !tileset.tiles.empty()
                   ? CellTest{CellTest::Kind::Value, false, tileset.tiles[0].id}
                   : CellTest{CellTest::Kind::AnyValue, false, 0};
    }

    /// An atlas has too many tiles to list, so only those in the pattern and in the brush are listed.
    std::vector<CellTest> brushesFor(const Tileset& tileset, const AutoPattern& pattern) const {
        std::vector<CellTest> brushes{{CellTest::Kind::AnyValue, false, 0}};
        const auto add = [&](CellTest::Kind kind, int number) {
            if (const CellTest brush{kind, false, number};
                kind != CellTest::Kind::Ignore && std::ranges::count(brushes, brush) == 0)
                brushes.push_back(brush);
        };
        for (const Tile& value : tileset.holdsValues ? tileset.tiles : SharedList<Tile>())
            add(CellTest::Kind::Value, value.id);
        for (const TileGroup& group : tileset.groups)
            add(CellTest::Kind::Group, group.id);
        const auto listed = std::ssize(brushes);
        for (const CellTest& test : pattern.cells.tests)
            add(test.kind, test.number);
        add(brush_.kind, brush_.number);
        std::sort(brushes.begin() + listed, brushes.end());
        return brushes;
    }

    PatternGrid& grid_;
    Tileset tileset_;
    std::vector<CellTest> brushes_;
    CellTest brush_;
};

/// Creates a button that repeats one of the rule's flips beside its pattern, where it is needed most.
QWidget* makePatternFlipButton(Form& form, const Lens<AutoRule>& rule, bool AutoRule::*member,
                               const QString& iconName, const QString& name) {
    const FieldInfo info = fieldOf(member).info;
    const Lens<bool> flips = memberOf(rule, member);
    QToolButton* button = makeIconButton(
        iconName, name, [&form, info, flips] { setThrough(form, info, flips, !flips.common().value_or(false)); });
    button->setCheckable(true);
    button->setToolTip(translated(info.help));
    form.onRefresh([button, flips] { button->setChecked(flips.common().value_or(false)); });
    return button;
}

/// Adds the rows with a pattern's size and source.
void addPatternHeader(Form& form, const Lens<AutoRule>& rule, std::size_t index) {
    const Lens<SharedList<AutoPattern>> patterns = memberOf(rule, &AutoRule::patterns);
    const Lens<AutoPattern> pattern = itemOf(patterns, index);
    Document& document = form.workspace().document();
    QLabel* title = makeLabel(Form::tr("Pattern"), TextStyle::Heading);
    auto* source = new ChoiceBox(Form::tr("Pattern source"));
    auto* size = new ChoiceBox(Form::tr("Pattern size"));
    size->setFixedWidth(68);
    QWidget* remove = makeRemoveButton(document, Form::tr("Remove pattern"), patterns, index);
    form.addFullWidth(index > 0 ? sideBySide({title, size, remove})
                                : sideBySide({title,
                                              makePatternFlipButton(form, rule, &AutoRule::flipsX, "flip-x",
                                                                    Form::tr("Also match flipped horizontally")),
                                              makePatternFlipButton(form, rule, &AutoRule::flipsY, "flip-y",
                                                                    Form::tr("Also match flipped vertically")),
                                              size, remove}));
    form.onRefresh([&form, &document, patterns, pattern, source, size, remove] {
        const AutoPattern now = pattern.common().value_or(AutoPattern());
        const std::vector<LayerId> layers = sourcesOfEditedLayer(form.workspace());
        std::vector<ChoiceBox::Entry> sources;
        for (const LayerId& layer : layers) {
            const auto number = static_cast<int>(sources.size());
            sources.push_back({toQt(layer), number == now.sourceIndex, [&document, pattern, number] {
                                   changeThrough(document, Form::tr("Change pattern source"), pattern,
                                                 [&](AutoPattern& edited) { edited.sourceIndex = number; });
                               }});
        }
        if (now.sourceIndex >= std::ssize(layers))
            sources.push_back({Form::tr("Source %1 (missing)").arg(now.sourceIndex + 1), true, {}});
        source->showEntries(sources);
        std::vector<ChoiceBox::Entry> sizes;
        for (int side = 1; side <= limits::patternSide; side += 2)
            sizes.push_back(
                {Form::tr("%1 × %1").arg(side), side == now.cells.side, [&document, pattern, side] {
                     changeThrough(document, Form::tr("Change pattern size"), pattern,
                                   [&](AutoPattern& edited) { edited.cells = resizedTests(edited.cells, side); });
                 }});
        size->showEntries(sizes);
        remove->setVisible(lengthOf(patterns) > 1);
    });
    form.addRow(Form::tr("Source"), Form::tr("The layer that this pattern reads."), source,
                [source] { return source->count() > 1; });
}

/// Adds the sheet from which the user takes a brush when the source holds tiles and not values.
void addBrushSheet(Form& form, const Lens<AutoPattern>& pattern, PatternBrushList* brushes) {
    const auto tileset = [&form, pattern] {
        const Tileset* found = tilesetReadBy(form.workspace(), pattern.common().value_or(AutoPattern()));
        return found && !found->holdsValues ? found : nullptr;
    };
    auto* sheet = new TileSheet(form.workspace().rendering().renderer().images());
    sheet->setAccessibleName(Form::tr("Pattern tiles"));
    sheet->setFixedHeight(110);
    QObject::connect(sheet, &TileSheet::chosen, sheet, [&form, brushes](const Stamp& stamp) {
        if (const Cell cell = stamp.cells.at(stamp.size - Vec2i{1, 1}); !cell.empty())
            brushes->choose({CellTest::Kind::Value, false, cell.tile()});
        form.refresh();
    });
    QObject::connect(brushes, &QTreeWidget::currentItemChanged, &form, &Form::refresh, Qt::QueuedConnection);
    form.addFullWidth(sheet, [tileset] { return tileset() != nullptr; });
    form.onRefresh([sheet, tileset, brushes] {
        const CellTest brush = brushes->brush();
        if (tileset())
            sheet->showTiles(*tileset(),
                             brush.kind == CellTest::Kind::Value ? std::vector{brush.number} : std::vector<int>());
    });
}

void addPatternGrid(Form& form, const Lens<AutoPattern>& pattern) {
    Workspace& workspace = form.workspace();
    auto* grid = new PatternGrid(workspace.rendering().renderer().images());
    auto* brushes = new PatternBrushList(*grid);
    form.addFullWidth(sideBySide({grid, brushes}));
    form.onRefresh([&workspace, pattern, grid, brushes] {
        const AutoPattern now = pattern.common().value_or(AutoPattern());
        grid->showTests(now.cells, tilesetReadBy(workspace, now));
        brushes->showFor(workspace, now);
    });
    const auto stroke = std::make_shared<std::optional<Gesture>>();
    QObject::connect(grid, &PatternGrid::painted, grid,
                     [&workspace, pattern, stroke](Vec2i at, const CellTest& test) {
                         if (!*stroke)
                             stroke->emplace(workspace.document(), Form::tr("Change pattern"));
                         (*stroke)->extend([&](Project& project) {
                             pattern.change(project, [&](AutoPattern& edited) {
                                 if (std::max(std::abs(at.x), std::abs(at.y)) <= edited.cells.radius())
                                     edited.cells.at(at) = test;
                             });
                         });
                     });
    QObject::connect(grid, &PatternGrid::strokeEnded, grid, [stroke](bool keep) {
        if (*stroke && keep)
            (*stroke)->commit();
        stroke->reset();
    });
    addBrushSheet(form, pattern, brushes);
}

/// Adds one list for what a pattern finds beyond the level. It names each value, and so sets two fields.
void addOutsideRow(Form& form, const Lens<AutoPattern>& pattern) {
    const FieldInfo info = fieldOf(&AutoPattern::outside).info;
    auto* box = new ChoiceBox(labelOf(info));
    addFieldRow(form, info, box, {});
    const auto readsValues = [&form, pattern] {
        const Tileset* tileset = tilesetReadBy(form.workspace(), pattern.common().value_or(AutoPattern()));
        return tileset && tileset->holdsValues;
    };
    form.onRefresh([&form, box, info, pattern, readsValues] {
        const AutoPattern now = pattern.common().value_or(AutoPattern());
        std::vector<ChoiceBox::Entry> entries;
        const auto add = [&](const QString& text, Outside outside, int value) {
            entries.push_back({text, now.outside == outside && now.outsideValue == value,
                               [&form, info, pattern, outside, value] {
                                   changeThrough(form.workspace().document(), changeLabel(info), pattern,
                                                 [&](AutoPattern& edited) {
                                                     edited.outside = outside;
                                                     edited.outsideValue = value;
                                                 });
                               }});
        };
        for (const Choice<Outside>& choice : Choices<Outside>::all)
            if (choice.value != Outside::Value || !readsValues())
                add(translated(choice.label), choice.value, now.outsideValue);
        std::set<int> values;
        for (const Tile& value : readsValues() ? tilesetReadBy(form.workspace(), now)->tiles : SharedList<Tile>())
            values.insert(value.id);
        if (readsValues() && hasOutsideValue(now))
            values.insert(now.outsideValue);
        for (const int value : values)
            add(picturesForPattern(form.workspace(), now).subjectOf({CellTest::Kind::Value, false, value}),
                Outside::Value, value);
        box->showEntries(entries);
    });
    const FieldInfo number = fieldOf(&AutoPattern::outsideValue).info;
    addFieldRow(form, number, makeEditor(form, number, memberOf(pattern, &AutoPattern::outsideValue)),
                [pattern, readsValues] { return !readsValues() && pattern.allSatisfy(hasOutsideValue); });
}

void addPatternPicker(Form& form, const Lens<SharedList<AutoPattern>>& patterns) {
    auto* picker = new PickerBox(Form::tr("Add pattern"));
    picker->setPlaceholderText(Form::tr("Add a pattern for another source"));
    picker->setToolTip(Form::tr("The rule matches only where all its patterns do."));
    form.onRefresh([&workspace = form.workspace(), picker, patterns] {
        const SharedList<AutoPattern> present = patterns.common().value_or(SharedList<AutoPattern>());
        const std::vector<LayerId> sources = sourcesOfEditedLayer(workspace);
        std::vector<ChoiceBox::Entry> entries;
        for (int source = 0; source < std::ssize(sources); ++source)
            if (std::ranges::count(present, source, &AutoPattern::sourceIndex) == 0)
                entries.push_back(
                    {toQt(sources[static_cast<std::size_t>(source)]), false, [&workspace, patterns, source] {
                         changeThrough(workspace.document(), Form::tr("Add pattern"), patterns,
                                       [&](SharedList<AutoPattern>& edited) {
                                           edited.append({.sourceIndex = source, .cells = CellTests::blank(3)});
                                       });
                     }});
        picker->showEntries(entries);
    });
    form.addFullWidth(picker, [picker] { return picker->count() > 0; });
}

} // namespace

void addAutoPatternRows(Form& form, const Lens<AutoRule>& rule) {
    const Lens<SharedList<AutoPattern>> patterns = memberOf(rule, &AutoRule::patterns);
    form.addList([patterns] { return lengthOf(patterns); },
                 [rule, patterns](Form& item, std::size_t index) {
                     addPatternHeader(item, rule, index);
                     addPatternGrid(item, itemOf(patterns, index));
                     if (index == 0)
                         item.addNote([] { return Form::tr("Click requires · right-click forbids"); });
                     addOutsideRow(item, itemOf(patterns, index));
                 });
    form.addNote([patterns] {
        return lengthOf(patterns) == 0 ? Form::tr("The rule has no pattern, so it matches every cell.")
                                       : QString();
    });
    addPatternPicker(form, patterns);
}

} // namespace diorama
