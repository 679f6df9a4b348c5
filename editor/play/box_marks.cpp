#include "editor/play/box_marks.h"

#include "editor/canvas/attachment_marks.h"
#include "editor/canvas/legend.h"
#include "editor/widgets/controls.h"
#include "model/sim/state/rig_queries.h"

#include <QCoreApplication>

#include <set>

namespace diorama {

void paintBoxesInPlay(Overlay& overlay, const World& world) {
    const State& state = world.state();
    std::set<AttachmentKind> kinds;
    for (const ActorState& actor : state.active.actors)
        for (const PosedAttachment& posed : attachmentsOf(state, actor)) {
            if (!affectsPlay(*posed.attachment))
                continue;
            kinds.insert(posed.attachment->kind);
            if (posed.isOn)
                paintAttachment(overlay, posed);
        }
    std::vector<LegendRow> rows;
    rows.reserve(kinds.size());
    for (const AttachmentKind kind : kinds)
        rows.push_back({translated(choiceOf(kind).label), colorOf(kind)});
    if (rows.empty())
        rows.push_back(
            {QCoreApplication::translate("BoxMarks", "Nothing here has hit boxes, hurt boxes or points.")});
    paintLegendBox(overlay, rows);
}

} // namespace diorama
