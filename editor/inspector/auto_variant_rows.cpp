#include "editor/inspector/auto_variant_rows.h"

#include "editor/autotile/rule_pictures.h"
#include "editor/document/auto_rule_editing.h"
#include "editor/inspector/cards.h"
#include "editor/panels/tile_sheet.h"
#include "model/project/autotile/values.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QScrollBar>

namespace diorama {
namespace {

using AutoVariants = SharedList<AutoVariant>;

const Tileset* tilesetOfEditedRules(const Workspace& workspace) {
    const TileLayer* layer = workspace.autoRules().tiles();
    return layer ? patternTilesetOf(workspace.project(), *layer) : nullptr;
}

std::vector<int> tilesOfVariants(const AutoVariants& variants) {
    std::vector<int> tiles;
    for (const AutoVariant& variant : variants)
        for (const Cell cell : variant.tiles.cells)
            if (!cell.empty())
                tiles.push_back(cell.tile());
    return tiles;
}

/// The tileset from which a rule's tiles are picked. A click or a drag replaces the variants, and with Ctrl or
/// Shift it adds to them. The arrow keys only move a frame, and Enter picks it.
class VariantSheet : public TileSheet {
public:
    VariantSheet(Workspace& workspace, const Lens<AutoVariants>& variants)
        : TileSheet(workspace.rendering().renderer().images()), workspace_(workspace), variants_(variants) {
        setAccessibleName(Form::tr("Rule tiles"));
        setFixedHeight(140);
        connect(this, &TileSheet::chosen, this, [this](const Stamp& stamp) {
            if (drag_) {
                pick(*drag_, stamp);
                return;
            }
            framed_ = stamp;
            refresh();
        });
    }

    void setPicksStamps(bool picksStamps) { picksStamps_ = picksStamps; }
    bool picksStamps() const { return picksStamps_; }

    void refresh() {
        const Tileset* tileset = tilesetOfEditedRules(workspace_);
        showTiles(
            tileset ? *tileset : Tileset(),
            tilesOfVariants(framed_ ? variantsOf(*framed_, false) : variants_.common().value_or(AutoVariants())));
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() != Qt::LeftButton)
            return;
        finishTyping();
        framed_.reset();
        adds_ = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
        drag_.emplace(workspace_.document(), Form::tr("Change rule tiles"));
        // The sheet must see a plain press, or it would not start a drag.
        QMouseEvent plain(event->type(), event->position(), event->globalPosition(), event->button(),
                          event->buttons(), Qt::NoModifier);
        TileSheet::mousePressEvent(&plain);
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        TileSheet::mouseReleaseEvent(event);
        if (drag_)
            drag_->commit();
        drag_.reset();
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
            TileSheet::keyPressEvent(event);
        } else if (const std::optional<Stamp> stamp = framed_) {
            adds_ = event->modifiers().testFlag(Qt::ShiftModifier);
            Gesture step(workspace_.document(), Form::tr("Change rule tiles"));
            pick(step, *stamp);
            step.commit();
        }
    }

    void focusOutEvent(QFocusEvent* event) override {
        if (std::exchange(framed_, {}))
            refresh();
        TileSheet::focusOutEvent(event);
    }

private:
    void pick(Gesture& gesture, const Stamp& stamp) {
        if (std::max(stamp.size.x, stamp.size.y) > limits::ruleStampSide) {
            workspace_.notices().show(
                Form::tr("A rule can take at most %1 × %1 tiles at once.").arg(limits::ruleStampSide));
            return;
        }
        const AutoVariants picked = variantsOf(stamp, picksStamps_);
        if (picked.empty() || !workspace_.autoRules().ruleSet())
            return;
        const AutoRuleSetId set = workspace_.autoRules().ruleSet()->id;
        gesture.update([&](Project& project) {
            const bool drewBefore = drawsTiles(*project.autoRules.find(set));
            variants_.change(project,
                             [&](AutoVariants& old) { old = adds_ ? withVariantsToggled(old, picked) : picked; });
            if (!drewBefore)
                hideValuesDrawnBy(project, set);
        });
    }

    Workspace& workspace_;
    Lens<AutoVariants> variants_;
    std::optional<Gesture> drag_;
    std::optional<Stamp> framed_;
    bool adds_ = false;
    bool picksStamps_ = false;
};

/// Shows a rule's variants side by side, each with its share of the cells.
class VariantStrip : public QListWidget {
public:
    explicit VariantStrip(std::function<void()> remove) : remove_(std::move(remove)) {
        setObjectName("variants");
        setAccessibleName(Form::tr("Variants"));
        setViewMode(IconMode);
        setMovement(Static);
        setWrapping(false);
        setIconSize({32, 32});
        setHorizontalScrollMode(ScrollPerPixel);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(64);
    }

    void showVariants(Workspace& workspace, const AutoVariants& variants) {
        const Tileset* tileset = tilesetOfEditedRules(workspace);
        const Tileset now = tileset ? *tileset : Tileset();
        if (variants == variants_ && now == tileset_)
            return;
        const bool hasGrown = variants.size() == variants_.size() + 1;
        const int current = hasGrown ? static_cast<int>(variants_.size()) : currentRow();
        variants_ = variants;
        tileset_ = now;
        double total = 0;
        for (const AutoVariant& variant : variants)
            total += variant.weight;
        const QSignalBlocker quiet(this);
        clear();
        const RulePictures pictures(workspace.rendering().renderer().images(), tileset);
        for (const AutoVariant& variant : variants) {
            const double share = 100 * variant.weight / total;
            auto* item =
                new QListWidgetItem(pictures.iconOf(variant.tiles),
                                    share < 1 ? Form::tr("<1%") : Form::tr("%1%").arg(qRound(share)), this);
            item->setSizeHint({42, 54});
        }
        setCurrentRow(std::min(std::max(current, 0), count() - 1));
    }

protected:
    bool event(QEvent* event) override {
        const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
        if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete)
            return QListWidget::event(event);
        if (event->type() == QEvent::KeyPress)
            remove_();
        event->accept();
        return true;
    }

private:
    std::function<void()> remove_;
    AutoVariants variants_;
    Tileset tileset_;
};

/// Adds the strip of variants, and the row that changes the one that is chosen in it.
void addVariantStrip(Form& form, const Lens<AutoVariants>& variants) {
    Workspace& workspace = form.workspace();
    Document& document = workspace.document();
    const auto chosen = std::make_shared<std::size_t>(0);
    const auto remove = [&document, variants, chosen] {
        changeThrough(document, Form::tr("Remove variant"), variants, [&](AutoVariants& edited) {
            if (*chosen < edited.size())
                edited.removeAt(*chosen);
        });
    };
    auto* strip = new VariantStrip(remove);
    QObject::connect(strip, &QListWidget::currentRowChanged, &form, &Form::refresh);
    form.onRefresh([&workspace, strip, variants, chosen] {
        strip->showVariants(workspace, variants.common().value_or(AutoVariants()));
        *chosen = static_cast<std::size_t>(std::max(0, strip->currentRow()));
    });
    const Form::Condition hasVariants = [variants] { return lengthOf(variants) > 0; };
    form.addFullWidth(strip, hasVariants);
    const Lens<AutoVariant> variant = variants.part<AutoVariant>(
        [chosen](AutoVariants& all) { return *chosen < all.size() ? &all.editAt(*chosen) : nullptr; });
    const auto turnButton = [&](const QString& iconName, const QString& name, StampTransform turn) {
        return makeIconButton(iconName, name, [&document, variant, name, turn] {
            changeThrough(document, name, variant,
                          [&](AutoVariant& edited) { edited.tiles = transformedBlock(edited.tiles, turn); });
        });
    };
    const FieldInfo weight = fieldOf(&AutoVariant::weight).info;
    QWidget* number = makeEditor(form, weight, memberOf(variant, &AutoVariant::weight));
    number->setToolTip(translated(weight.help));
    form.addFullWidth(
        sideBySide({makeLabel(labelOf(weight), TextStyle::Muted), number,
                    turnButton("flip-x", Form::tr("Flip variant horizontally"), StampTransform::FlipHorizontal),
                    turnButton("flip-y", Form::tr("Flip variant vertically"), StampTransform::FlipVertical),
                    turnButton("turn", Form::tr("Rotate variant"), StampTransform::Clockwise),
                    makeIconButton("remove", Form::tr("Remove variant"), remove)}),
        hasVariants);
}

} // namespace

void addAutoVariantRows(Form& form, const Lens<AutoVariants>& variants) {
    Workspace& workspace = form.workspace();
    auto* sheet = new VariantSheet(workspace, variants);
    auto* mode = new ChoiceBox(Form::tr("Dragging picks"));
    mode->setToolTip(Form::tr("Whether a rectangle of tiles becomes several random variants, or one stamp."));
    QWidget* blank = makeTextButton({}, Form::tr("Add Empty"), [&workspace, variants] {
        changeThrough(workspace.document(), Form::tr("Add variant"), variants,
                      [](AutoVariants& edited) { edited.append({}); });
    });
    blank->setObjectName("typeLink");
    blank->setToolTip(Form::tr("Adds a variant that draws nothing."));
    QWidget* header = sideBySide({makeLabel(Form::tr("Tiles"), TextStyle::Heading), mode, blank});
    header->setContentsMargins(0, 6, 0, 0);
    form.addFullWidth(header);
    form.addFullWidth(sheet);
    form.onRefresh([&workspace, sheet, mode, shownRule = std::optional<int>()]() mutable {
        if (const AutoRule* rule = workspace.autoRules().rule();
            rule && std::exchange(shownRule, rule->id) != rule->id && !rule->variants.empty())
            sheet->setPicksStamps(rule->variants[0].tiles.size != Vec2i{1, 1});
        mode->showEntries(
            {{Form::tr("Drag for variants"), !sheet->picksStamps(), [sheet] { sheet->setPicksStamps(false); }},
             {Form::tr("Drag for a stamp"), sheet->picksStamps(), [sheet] { sheet->setPicksStamps(true); }}});
        sheet->refresh();
    });
    form.addNote([&workspace, variants] {
        return !tilesetOfEditedRules(workspace) ? Form::tr("Choose a tileset in the rule set's settings first.")
               : lengthOf(variants) == 0        ? Form::tr("Click the tile that the rule should draw.")
                                                : Form::tr("Ctrl-click adds or removes a variant");
    });
    addVariantStrip(form, variants);
}

} // namespace diorama
