#include "editor/autotile/auto_rule_row.h"

#include "editor/autotile/rule_pictures.h"
#include "editor/document/auto_rule_editing.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"
#include "model/autotile/auto_layers.h"
#include "model/project/autotile/values.h"
#include "render/qt_types.h"

#include <QPainter>

namespace diorama {
namespace {

/// Returns a centred square in the strip that it cuts from one end of `rect`.
QRect cutSquareFrom(QRect& rect, Qt::Edge edge, int stripWidth, int side) {
    const int left = edge == Qt::LeftEdge ? rect.left() : rect.right() + 1 - stripWidth;
    rect.adjust(edge == Qt::LeftEdge ? stripWidth : 0, 0, edge == Qt::LeftEdge ? 0 : -stripWidth, 0);
    return {left + (stripWidth - side) / 2, rect.top() + (rect.height() - side) / 2, side, side};
}

} // namespace

AutoRuleRowView::AutoRuleRowView(Workspace& workspace)
    : project_(workspace.project()),
      level_(*workspace.tabs().level()),
      layer_(*workspace.autoRules().tiles()),
      set_(*workspace.autoRules().ruleSet()),
      images_(workspace.rendering().renderer().images()) {}

std::vector<AutoRuleRowView::Badge> AutoRuleRowView::badgesOf(const AutoRule& rule) {
    std::vector<Badge> badges;
    if (rule.flipsX)
        badges.push_back({"flip-x", tr("also flipped horizontally")});
    if (rule.flipsY)
        badges.push_back({"flip-y", tr("also flipped vertically")});
    if (rule.chance < 1)
        badges.push_back({"dice", tr("%1% chance").arg(rule.chance * 100)});
    if (rule.modulo != Vec2i{1, 1})
        badges.push_back({"grid", tr("every %1 × %2 cells").arg(rule.modulo.x).arg(rule.modulo.y)});
    if (rule.hasNoise)
        badges.push_back({"wave", tr("in patches")});
    if (!rule.stops)
        badges.push_back({"stack", tr("later rules draw behind it")});
    return badges;
}

bool AutoRuleRowView::isSwitchedOnHere(const AutoGroup& group) const {
    return std::ranges::count(layer_.tiling.optionalGroups, group.id) > 0;
}

QString AutoRuleRowView::whyIdle(const AutoGroup& group) const {
    if (!group.isActive)
        return tr("The group is switched off.");
    if (groupApplies(set_, group, level_, layer_.tiling))
        return {};
    return group.isOptional && !isSwitchedOnHere(group) ? tr("The group is optional, and is off in this level.")
                                                        : tr("This level does not have the group's biome.");
}

QString AutoRuleRowView::tooltipOf(const AutoRuleRow& row) const {
    const AutoGroup* group = set_.groups.find(row.group);
    const AutoRule* rule = group && row.rule ? group->rules.find(*row.rule) : nullptr;
    if (!group)
        return {};
    QStringList parts{rule ? tr("Rule %1").arg(rule->id) : toQt(group->id)};
    if (rule && rule->variants.size() != 1)
        parts << (rule->variants.empty() ? tr("no tiles yet") : tr("%1 variants").arg(rule->variants.size()));
    for (const Badge& badge : rule ? badgesOf(*rule) : std::vector<Badge>())
        parts << badge.meaning;
    if (!rule && group->isOptional)
        parts << tr("optional: the box switches it on for this level");
    const QString reason = whyIdle(*group);
    return parts.join(", ") + (reason.isEmpty() ? QString() : ". " + reason);
}

void AutoRuleRowView::paint(QPainter& painter, const QRect& rect, const AutoRuleRow& row, bool isFolded) const {
    const AutoGroup* group = set_.groups.find(row.group);
    const AutoRule* rule = group && row.rule ? group->rules.find(*row.rule) : nullptr;
    if (!group || (row.rule && !rule))
        return;
    painter.save();
    QRect rest = rect;
    const bool isOn = rule ? rule->isActive : group->isActive;
    icon(isOn ? "visible" : "hidden", isOn && !rule ? theme().text : theme().mutedText)
        .paint(&painter, cutSquareFrom(rest, Qt::RightEdge, buttonWidth, 16));
    if (!rule && group->isOptional) {
        const QRect box = cutSquareFrom(rest, Qt::RightEdge, buttonWidth, 14);
        const bool isChecked = isSwitchedOnHere(*group);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(isChecked ? theme().accent : theme().mutedText);
        painter.setBrush(isChecked ? theme().accent : theme().field);
        painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        if (isChecked)
            QIcon(":/theme/tick.svg").paint(&painter, box);
    }
    painter.setOpacity(isOn && whyIdle(*group).isEmpty() ? 1 : 0.4);
    if (rule)
        paintRule(painter, rest, *rule);
    else
        paintGroup(painter, rest, *group, isFolded);
    painter.restore();
}

void AutoRuleRowView::paintGroup(QPainter& painter, QRect rect, const AutoGroup& group, bool isFolded) const {
    icon(isFolded ? "folded" : "unfolded").paint(&painter, cutSquareFrom(rect, Qt::LeftEdge, buttonWidth, 14));
    if (!group.biomes.empty())
        icon("world", theme().mutedText).paint(&painter, cutSquareFrom(rect, Qt::RightEdge, 16, 13));
    const QString count = QString::number(group.rules.size());
    painter.setPen(theme().mutedText);
    painter.drawText(rect.adjusted(0, 0, -3, 0), Qt::AlignRight | Qt::AlignVCenter, count);
    rect.adjust(0, 0, -painter.fontMetrics().horizontalAdvance(count) - 7, 0);
    QFont bold = painter.font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    painter.setPen(theme().text);
    painter.drawText(rect, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(toQt(group.id), Qt::ElideRight, rect.width()));
}

void AutoRuleRowView::paintRule(QPainter& painter, QRect rect, const AutoRule& rule) const {
    rect.adjust(6, 0, 0, 0);
    for (std::size_t index = 0; index < std::clamp<std::size_t>(rule.patterns.size(), 1, 2); ++index) {
        const AutoPattern pattern = rule.patterns.empty() ? AutoPattern() : rule.patterns[index];
        RulePictures(images_, sourceTilesetOf(project_, level_, layer_, pattern.sourceIndex))
            .paintPattern(painter, cutSquareFrom(rect, Qt::LeftEdge, 30, 28), pattern.cells);
    }
    rect.adjust(8, 0, 0, 0);
    const std::vector<Badge> badges = badgesOf(rule);
    for (std::size_t index = 0; index < badges.size(); index += 2) {
        const QRect square = cutSquareFrom(rect, Qt::RightEdge, 14, 12);
        const bool isPair = index + 1 < badges.size();
        icon(badges[index].icon, theme().mutedText).paint(&painter, square.translated(0, isPair ? -7 : 0));
        if (isPair)
            icon(badges[index + 1].icon, theme().mutedText).paint(&painter, square.translated(0, 7));
    }
    painter.setPen(theme().mutedText);
    if (rule.variants.empty())
        painter.drawText(rect, Qt::AlignVCenter, tr("No tiles"));
    constexpr int tileStep = 26;
    // Other panels name a rule by its number, so that comes before further variants.
    const QString number = tr("#%1").arg(rule.id);
    const int numberWidth = painter.fontMetrics().horizontalAdvance(number) + 4;
    if (!rule.variants.empty() && rect.width() >= numberWidth + tileStep) {
        painter.drawText(rect, Qt::AlignVCenter | Qt::AlignRight, number);
        rect.setRight(rect.right() - numberWidth);
    }
    const auto room = static_cast<std::size_t>(std::max(1, rect.width() / tileStep));
    // The last place tells how many variants have no room.
    const std::size_t shown =
        rule.variants.size() <= room ? rule.variants.size() : std::max<std::size_t>(1, room - 1);
    const RulePictures pictures(images_, patternTilesetOf(project_, layer_));
    for (std::size_t index = 0; index < shown; ++index)
        pictures.paintTiles(painter, cutSquareFrom(rect, Qt::LeftEdge, tileStep, 24), rule.variants[index].tiles);
    if (shown < rule.variants.size())
        painter.drawText(rect.adjusted(2, 0, 0, 0), Qt::AlignVCenter, tr("+%1").arg(rule.variants.size() - shown));
}

} // namespace diorama
