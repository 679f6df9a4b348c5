// This file builds the File menu.

#include "editor/shell/files/recent_files.h"
#include "editor/shell/files/recovery.h"
#include "editor/shell/files/starters.h"
#include "editor/shell/menus/menus.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"

#include <QLocale>
#include <QMenuBar>

namespace diorama {

void Menus::addFileMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&File"));
    const auto addStarters = [&](const QString& iconName, const QString& title,
                                 const std::vector<Starter>& starters) {
        QMenu* submenu = menu.addMenu(icon(iconName), title);
        for (const Starter& starter : starters)
            addCommand(*submenu, {}, starter.title, {}, [this, starter] { files_.startFrom(starter.resource); });
        return submenu;
    };
    std::vector<Starter> newProjects = templates();
    newProjects.push_back(emptyProject());
    addStarters("new", tr("New"), newProjects)->actions().constFirst()->setShortcut(QKeySequence::New);
    addCommand(menu, "open", tr("Open…"), {QKeySequence::Open}, [this] { files_.askAndOpen(); });
    QMenu* recent = menu.addMenu(tr("Open Recent"));
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentFiles())
            addCommand(*recent, {}, withoutMnemonics(describeRecentFile(path)), {},
                       [this, path] { files_.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    addStarters({}, tr("Open Example"), examples());
    addRecoveryCommands(menu);
    menu.addSeparator();
    enableIf(hasProject_, addCommand(menu, "save", tr("Save"), {QKeySequence::Save}, [this] { files_.save(); }));
    enableIf(hasProject_, addCommand(menu, {}, tr("Save As…"), {tr("Ctrl+Shift+S")}, [this] { files_.saveAs(); }));
    menu.addSeparator();
    addImportExportMenus(menu);
    menu.addSeparator();
    enableIf(hasProject_,
             addCommand(menu, "home", tr("Close Project"), {tr("Ctrl+Shift+W")}, [this] { files_.close(); }));
    addCommand(menu, {}, tr("Quit"), {tr("Ctrl+Q")}, [this] { window_.close(); });
}

void Menus::addRecoveryCommands(QMenu& file) {
    QMenu* backups = file.addMenu(tr("Open Backup"));
    connect(&file, &QMenu::aboutToShow, this, [this, backups] {
        constexpr qsizetype maxProjects = 20;
        qDeleteAll(backups->findChildren<QMenu*>());
        for (const std::vector<Backup>& project : allBackups()) {
            if (backups->actions().size() == maxProjects)
                break;
            QMenu* versions = backups->addMenu(withoutMnemonics(describeRecentFile(project.front().origin)));
            for (const Backup& backup : project)
                addCommand(*versions, {}, QLocale().toString(backup.time, tr("'Saved' d MMM yyyy, HH:mm:ss")), {},
                           [this, backup] { files_.openBackup(backup); });
        }
        backups->setEnabled(!backups->isEmpty());
    });
    addCommand(file, {}, tr("Recover Unsaved Work…"), {}, [this] {
        if (abandonedWork().empty())
            showFailure(&window_, tr("There is nothing to recover."),
                        tr("No Diorama window has left unsaved work behind."));
        offerUnsavedWork(files_, &window_);
    });
}

void Menus::addImportExportMenus(QMenu& file) {
    QMenu& imports = *file.addMenu(icon("import"), tr("Import"));
    const auto addImport = [&](const QString& iconName, const QString& text, const QString& filter) {
        addCommand(imports, iconName, text, {}, [this, filter] { files_.askAndImport(filter); });
    };
    addImport("level", tr("Tiled Map, Tileset or World…"),
              tr("Tiled (*.tmx *.tmj *.json *.tsx *.tsj *.tx *.tj *.world)"));
    addImport("world", tr("LDtk Project…"), tr("LDtk (*.ldtk)"));
    addImport("rig", tr("DragonBones Rig…"), tr("DragonBones (*_ske.json)"));
    addCommand(imports, "sprite", tr("Sprite Sheet or Aseprite File…"), {}, [this] { newSprite(); });

    QMenu& exports = *file.addMenu(icon("export"), tr("Export"));
    const Condition hasLevel = [this] { return !workspace_.project().levels.empty(); };
    enableIf(hasLevel, addCommand(exports, "play", tr("Game…"), {}, [this] { exporter_.exportGame(); }));
    enableIf([=, this] { return hasLevel() || !workspace_.project().tilesets.empty(); },
             addCommand(exports, "level", tr("Tiled Map, Tileset or World…"), {},
                        [this] { exporter_.exportToTiled(); }));
    enableIf([this] { return !workspace_.project().rigs.empty(); },
             addCommand(exports, "rig", tr("DragonBones Rig…"), {}, [this] { exporter_.exportRigs(); }));
    enableIf(inLevel_,
             addCommand(exports, "image", tr("Level as PNG…"), {}, [this] { exporter_.exportLevelImage(); }));
    enableIf(inRig_,
             addCommand(exports, "clip", tr("Clip as Sprites or GIF…"), {}, [this] { exporter_.exportClip(); }));
    enableIf(hasProject_,
             addCommand(file, {}, tr("Repeat Last Export"), {tr("Ctrl+E")}, [this] { exporter_.repeat(); }));
    enableIf(hasProject_, addCommand(file, {}, tr("Collect Project…"), {}, [this] { exporter_.collect(); }));
}

} // namespace diorama
