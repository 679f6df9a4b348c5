#include "editor/timeline/late_keys_bar.h"

#include "editor/document/clip_operations.h"
#include "editor/widgets/controls.h"
#include "model/edit/rigs/timing.h"

#include <QBoxLayout>

namespace diorama {

LateKeysBar::LateKeysBar(Workspace& workspace) : workspace_(workspace), text_(makeLabel({})) {
    setObjectName("lateKeys");
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 3, 8, 3);
    row->setSpacing(4);
    row->addWidget(text_, 1);
    const auto add = [&](const QString& name, const QString& help, void (ClipOperations::*act)()) {
        QPushButton* button = makeTextButton({}, name, [this, act] { (ClipOperations(workspace_).*act)(); });
        button->setToolTip(help);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    };
    add(tr("Scale keys to fit"), tr("Speed the animation up, so that its last key is at the clip's end"),
        &ClipOperations::scaleKeysToFit);
    add(tr("Lengthen clip"), tr("Move the clip's end to the last key"), &ClipOperations::lengthenToLastKey);
    add(tr("Trim"), tr("Delete the keys after the end. The clip plays as it does now."), &ClipOperations::trim);
    connect(&workspace.document(), &Document::projectChanged, this, &LateKeysBar::refresh);
    connect(&workspace.tabs(), &Tabs::clipChanged, this, &LateKeysBar::refresh);
    refresh();
}

void LateKeysBar::refresh() {
    const std::size_t count = workspace_.tabs().clip() ? keysAfterEnd(*workspace_.tabs().clip()).size() : 0;
    text_->setText(count == 1 ? tr("1 key lies after the clip's end.")
                              : tr("%1 keys lie after the clip's end.").arg(count));
    setVisible(count > 0);
}

} // namespace diorama
