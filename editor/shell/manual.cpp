#include "editor/shell/manual.h"

#include <QCoreApplication>
#include <QTextBrowser>

namespace diorama {

void showManual(QWidget* parent) {
    auto* browser = parent->findChild<QTextBrowser*>("manual");
    if (!browser) {
        browser = new QTextBrowser(parent);
        browser->setObjectName("manual");
        browser->setWindowFlag(Qt::Window);
        browser->setWindowTitle(QCoreApplication::translate("Manual", "Diorama manual"));
        browser->document()->setDocumentMargin(24);
        browser->resize(820, 640);
    }
    browser->setSource(QUrl("qrc:/docs/README.md"));
    browser->show();
    browser->raise();
}

} // namespace diorama
