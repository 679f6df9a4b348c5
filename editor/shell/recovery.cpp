#include "editor/shell/recovery.h"

#include "editor/play/replay_library.h"
#include "editor/play/run_journal.h"
#include "editor/widgets/background_work.h"
#include "editor/widgets/controls.h"
#include "model/core/error.h"
#include "model/exchange/files.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>

namespace diorama {

void offerJournal(ProjectFiles& files, QWidget* window) {
    const QString stem = abandonedJournals(journalFolder()).value(0);
    if (stem.isEmpty())
        return;
    const QFileInfo inputs(stem + ".sav");
    QMessageBox box(
        QMessageBox::NoIcon, ProjectFiles::tr("A run was cut short"),
        ProjectFiles::tr("Diorama stopped during a run. Its first %1 were kept, and can be opened as a replay.")
            .arg(secondsText(static_cast<int>(inputs.size()))),
        QMessageBox::NoButton, window);
    QPushButton* open = box.addButton(ProjectFiles::tr("Open Replay"), QMessageBox::AcceptRole);
    const QPushButton* discard = box.addButton(ProjectFiles::tr("Discard"), QMessageBox::DestructiveRole);
    box.addButton(ProjectFiles::tr("Later"), QMessageBox::RejectRole);
    box.setDefaultButton(open);
    box.exec();
    if (box.clickedButton() == discard)
        removeJournal(stem);
    if (box.clickedButton() != open)
        return;
    const QString path =
        QDir(journalFolder())
            .filePath(inputs.lastModified().toString("'recovered-'yyyy-MM-dd-HHmmss'.diorama.yaml'"));
    try {
        const std::optional<Project> replay =
            runWithProgress<Project>(window, ProjectFiles::tr("Playing the run again…"), [stem] {
                const Project journal = readJournal(stem);
                return recorded(journal, *defaultLevel(journal), *journal.replay);
            });
        if (!replay)
            return;
        saveReplay(*replay, path);
        removeJournal(stem);
        files.open(path);
    } catch (const FileError& error) {
        showFailure(window, ProjectFiles::tr("The run cannot be opened."), QString::fromUtf8(error.what()));
    }
}

} // namespace diorama
