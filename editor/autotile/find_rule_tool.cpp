#include "editor/autotile/find_rule_tool.h"

#include "editor/autotile/rule_cell_grid.h"
#include "editor/document/auto_rule_editing.h"
#include "editor/widgets/controls.h"
#include "model/autotile/auto_layout.h"
#include "model/project/resolve.h"
#include "render/qt_types.h"

#include <QApplication>

#include <set>

namespace diorama {

void FindRuleTool::addHits(std::vector<Hit>& hits, const Layer& layer, Vec2 point) const {
    const Level& level = *workspace().tabs().level();
    const TileLayer& tiles = *layer.as<TileLayer>();
    const AutoRuleSet* set = workspace().project().autoRules.find(tiles.tiling.rules);
    if (!set)
        return;
    const RuleCellGrid grid(level, layer);
    const Vec2i cell = grid.cellAt(point);
    const std::shared_ptr<const AutoLayout> layout = layoutOf(workspace().project(), level, tiles);
    std::set<int> rules;
    // A stamp or an offset shows a tile in another cell than the one that its rule matched.
    CellRange::between(cell, cell).grown(limits::ruleStampSide).clippedTo(grid.cells).forEach([&](Vec2i owner) {
        for (const DrawnTile& drawn : tiles.drawn.at(owner))
            if (owner == cell ||
                (!drawn.tile.empty() && boxOfDrawnTile(*layout, owner, drawn).contains(point - grid.offset)))
                rules.insert(drawn.rule);
    });
    for (const AutoGroup& group : set->groups)
        for (const AutoRule& rule : group.rules)
            if (rules.contains(rule.id))
                hits.push_back({layer.id, group.id, rule.id});
}

std::vector<FindRuleTool::Hit> FindRuleTool::hitsAt(Vec2 point) const {
    const Level& level = *workspace().tabs().level();
    std::vector<Hit> hits;
    for (std::size_t index = level.layers.size(); index-- > 0;)
        if (const Layer& layer = level.layers[index];
            isAutoLayer(layer) && (resolved(level, layer).visible || &layer == workspace().autoRules().layer()))
            addHits(hits, layer, point);
    return hits;
}

std::size_t FindRuleTool::nextHit(const std::vector<Hit>& hits, Vec2 point) const {
    const AutoRuleEditing& editing = workspace().autoRules();
    const bool isSameCell = lastCell_ == cellAt(point, workspace().tabs().level()->tileSize);
    for (std::size_t index = 0; editing.layer() && index < hits.size(); ++index) {
        if (hits[index].layer != editing.layer()->id)
            continue;
        if (!isSameCell || !editing.rule())
            return index;
        if (hits[index].rule == editing.rule()->id)
            return (index + 1) % hits.size();
    }
    return 0;
}

QString FindRuleTool::describe(const Hit& hit) const {
    return tr("Rule %1 in %2 (%3)").arg(QString::number(hit.rule), toQt(hit.group), toQt(hit.layer));
}

void FindRuleTool::show(const Hit& hit) {
    AutoRuleEditing& editing = workspace().autoRules();
    editing.chooseLayer(hit.layer);
    editing.select({.rules = {hit.rule}});
    editing.showPanel();
}

void FindRuleTool::startRuleAt(Vec2 point) {
    AutoRuleEditing& editing = workspace().autoRules();
    if (!editing.hasRulesToEdit())
        return;
    const RuleCellGrid grid(*workspace().tabs().level(), *editing.layer());
    if (grid.cells.contains(grid.cellAt(point)))
        editing.addRuleForShapeAt(grid.cellAt(point));
    else
        workspace().notices().show(tr("Click inside the level to start a rule from the shape there."));
}

void FindRuleTool::press(const Pointer& pointer) {
    if (pointer.shift()) {
        startRuleAt(pointer.at);
        return;
    }
    const std::vector<Hit> hits = hitsAt(pointer.at);
    if (hits.empty()) {
        workspace().notices().show(tr("No rule drew this cell. Shift-click to start a rule from its shape."));
        return;
    }
    const std::size_t index = nextHit(hits, pointer.at);
    const Level& level = *workspace().tabs().level();
    lastCell_ = cellAt(pointer.at, level.tileSize);
    const Layer& layer = *level.layers.find(hits[index].layer);
    QString message = describe(hits[index]);
    if (!layer.as<TileLayer>()
             ->cells.at(cellAt(pointer.at - resolved(level, layer).offset, level.tileSize))
             .empty())
        message += tr(" · A tile that was painted by hand hides it here");
    if (hits.size() > 1)
        message += tr(" · %1 of %2 here; click again for the next").arg(index + 1).arg(hits.size());
    show(hits[index]);
    workspace().notices().show(message);
}

void FindRuleTool::rightClick(const Pointer& pointer) {
    auto* menu = new QMenu(QApplication::activeWindow());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Hit& hit : hitsAt(pointer.at))
        addCommand(*menu, {}, withoutMnemonics(describe(hit)), {}, [this, hit] { show(hit); });
    menu->addSeparator();
    addCommand(*menu, "add", tr("New Rule from This Shape"), {}, [this, at = pointer.at] { startRuleAt(at); });
    menu->popup(QCursor::pos());
}

void FindRuleTool::paintOverlay(Overlay& overlay) {
    if (!pointer())
        return;
    const Level& level = *workspace().tabs().level();
    const Layer* edited = workspace().autoRules().layer();
    const std::vector<Hit> hits = pointer()->shift() ? std::vector<Hit>() : hitsAt(pointer()->at);
    const Hit* hit = hits.empty() ? nullptr : &hits[nextHit(hits, pointer()->at)];
    const Layer* layer = hit ? level.layers.find(hit->layer) : edited;
    if (!layer)
        return;
    const RuleCellGrid grid(level, *layer);
    const Vec2i cell = grid.cellAt(pointer()->at);
    if (!grid.cells.contains(cell))
        return;
    const Box box = grid.boxOf(CellRange::between(cell, cell).grown(pointer()->shift() ? 1 : 0));
    overlay.shape(ConvexShape::box(box), theme().accent, withAlpha(theme().accent, 50), 2);
    if (hit || pointer()->shift())
        overlay.tag({box.centre().x, box.min.y}, hit ? describe(*hit) : tr("New rule"), theme().accent);
}

QString FindRuleTool::hint() const {
    return tr("Click a tile to select its rule, and again for the rule behind it · Shift-click starts a rule from "
              "the shape there");
}

} // namespace diorama
