#pragma once

#include "editor/document/workspace.h"
#include "model/edit/autotile/rule_edits.h"

#include <QCoreApplication>

class QPainter;

namespace diorama {

/// One row of the list of an auto-layer's rules.
struct AutoRuleRow {
    AutoGroupId group;
    /// This is empty in the group's own row.
    std::optional<int> rule{};

    AutoRuleItems items() const {
        return rule ? AutoRuleItems{.rules = {*rule}} : AutoRuleItems{.groups = {group}};
    }
    bool operator==(const AutoRuleRow&) const = default;
};

/// Draws and describes the rows of the auto-layer that is being edited, which must have a rule set.
class AutoRuleRowView {
    Q_DECLARE_TR_FUNCTIONS(AutoRuleRowView)

public:
    /// The width of the fold arrow at the left of a group's row, and of each switch at the right of a row.
    static constexpr int buttonWidth = 22;

    explicit AutoRuleRowView(Workspace& workspace);

    void paint(QPainter& painter, const QRect& rect, const AutoRuleRow& row, bool isFolded) const;
    QString tooltipOf(const AutoRuleRow& row) const;
    /// Returns why a group draws nothing on this layer, or an empty text if it does draw.
    QString whyIdle(const AutoGroup& group) const;

private:
    struct Badge {
        QString icon;
        QString meaning;
    };

    static std::vector<Badge> badgesOf(const AutoRule& rule);
    void paintGroup(QPainter& painter, QRect rect, const AutoGroup& group, bool isFolded) const;
    void paintRule(QPainter& painter, QRect rect, const AutoRule& rule) const;
    bool isSwitchedOnHere(const AutoGroup& group) const;

    const Project& project_;
    const Level& level_;
    const TileLayer& layer_;
    const AutoRuleSet& set_;
    ImageStore& images_;
};

} // namespace diorama
