#include "editor/document/auto_rule_editing.h"
#include "editor/shell/menus/shortcuts.h"
#include "editor/widgets/theme.h"
#include "model/exchange/files.h"
#include "model/merge/merge.h"
#include "render/qt_types.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

#include <QtWidgets>

namespace diorama::test {

namespace {

bool shouldUpdateDocs() {
    return qEnvironmentVariableIsSet("DIORAMA_UPDATE_DOCS");
}

struct ScreenshotScene {
    const char* name;
    const char* starter;
    std::function<void(Driver&)> set;
};

template <class Kind>
void selectFirst(Driver& editor) {
    std::optional<ObjectId> found;
    editor.level().forEachObject(
        [&](const Object& object) { found = !found && object.as<Kind>() ? object.id : found; });
    editor.workspace().reveal(ObjectsPlace{editor.level().id, {found.value()}});
}

void openRig(Driver& editor) {
    editor.clickRow("Project", toQt(editor.project().rigs[0].id));
}

void playFor(Driver& editor, int ticks, Qt::Key key) {
    editor.key(Qt::Key_F5);
    editor.holdKey(key);
    std::ignore = QTest::qWaitFor([&] { return editor.play().run()->world().tick() >= ticks; });
    editor.releaseKey(key);
    editor.key(Qt::Key_F6);
}

/// Merges two versions of the project. Each version paints a different line of ground and moves the goal to a
/// different position.
void mergeTwoVersions(Driver& editor) {
    const auto versionWith = [&](Vec2 from, Vec2 to, Vec2 goalShift) {
        editor.drag(from, to);
        Project version = editor.project();
        Object& flag = *version.levels.editAt(0).editObject(ObjectId("flag"));
        flag.at = flag.at + goalShift;
        editor.undo();
        return version;
    };
    const Project base = editor.project();
    const Project merged = mergeProjects({base, versionWith(editor.cell(5, 8), editor.cell(9, 8), {-64, 0}),
                                          versionWith(editor.cell(7, 6), editor.cell(7, 9), {-160, 0})})
                               .project;
    editor.document().apply("Merge", [&](Project& project) { project = merged; });
    QTRY_VERIFY(editor.window().bench().viewport().conflicts().preview());
}

/// Paints an island, saves it as a prefab, and places two copies.
void placeTwoIslands(Driver& editor) {
    editor.drag(editor.cell(3, 6), editor.cell(7, 6));
    editor.drag(editor.cell(4, 7), editor.cell(6, 7));
    editor.key(Qt::Key_J);
    editor.click("Key");
    editor.clickAt(editor.cell(5, 5));
    editor.key(Qt::Key_R);
    editor.drag(editor.cell(3, 5), editor.cell(7, 7));
    editor.withDialogs(
        [&] {
            editor.menu({"Edit", "Save as Prefab…"});
        },
        {[&] {
            editor.type("island");
            editor.key(Qt::Key_Return);
        }});
    editor.clickAt(editor.cell(14, 4));
    editor.clickAt(editor.cell(23, 3));
    editor.moveTo(editor.cell(19, 7));
}

std::vector<ScreenshotScene> manualScenes() {
    return {
        {"welcome", nullptr, [](Driver&) {}},
        {"window", "Highlands", selectFirst<Platformer>},
        {"auto-layers", "Platformer",
         [](Driver& editor) {
             editor.drag(editor.cell(4, 6), editor.cell(10, 6));
             editor.drag(editor.cell(6, 5), editor.cell(8, 5));
             editor.clickRow("Values", "slope up");
             editor.clickAt(editor.cell(5, 5));
             editor.clickRow("Values", "ladder");
             editor.drag(editor.cell(3, 6), editor.cell(3, 13));
             editor.clickRow("Values", "ground");
             editor.moveTo(editor.cell(11, 6));
         }},
        {"auto-rules", "Platformer",
         [](Driver& editor) {
             editor.clickRow("Layers", "art");
             editor.workspace().autoRules().select({.rules = {7}});
             editor.workspace().autoRules().hover({.rules = {7}});
         }},
        {"prefabs", "Platformer", placeTwoIslands},
        {"painting", "Platformer",
         [](Driver& editor) {
             editor.clickRow("Layers", "scenery");
             editor.key(Qt::Key_T);
             editor.drag(editor.cell(5, 4), editor.cell(11, 4));
             editor.moveTo(editor.cell(14, 5));
         }},
        {"tilesets", "Highlands",
         [](Driver& editor) { editor.clickRow("Project", toQt(editor.project().tilesets[0].id)); }},
        {"levels", "Highlands",
         [](Driver& editor) {
             editor.menu({"Level", "World View"});
         }},
        {"objects", "Highlands", selectFirst<Platform>},
        {"things", "Castle",
         [](Driver& editor) {
             editor.clickRow("Project", "hall");
             editor.workspace().select(ObjectsPlace{editor.level().id, {ObjectId("switch")}});
             editor.key(Qt::Key_J);
         }},
        {"making-rules", "Castle",
         [](Driver& editor) { editor.workspace().revealRule(EntityTypeId("locked_door"), 0); }},
        {"rigs", "Beetle", openRig},
        {"animation", "Highlands",
         [](Driver& editor) {
             openRig(editor);
             editor.workspace().select(ClipPlace{editor.project().rigs[0].id, ClipId("run")});
             editor.workspace().rigEditing().setPlayhead(6);
         }},
        {"sprites", "Highlands",
         [](Driver& editor) {
             editor.workspace().select(ClipPlace{RigId("slime"), ClipId("die")});
         }},
        {"characters", "Highlands",
         [](Driver& editor) {
             editor.workspace().select(ClipPlace{RigId("hero"), ClipId("attack")});
             editor.workspace().rigEditing().setPlayhead(8);
             editor.key(Qt::Key_T);
             editor.workspace().select(AttachmentPlace{RigId("hero"), AttachmentId("blade")});
         }},
        {"agents", "Patrol", selectFirst<Agent>},
        {"areas", "Waves", selectFirst<Area>},
        {"encounters", "Flock", [](Driver& editor) { playFor(editor, 60, Qt::Key_Right); }},
        {"playing", "Highlands", [](Driver& editor) { playFor(editor, 50, Qt::Key_Right); }},
        {"replays", "Circuit",
         [](Driver& editor) {
             playFor(editor, 70, Qt::Key_Up);
             editor.key(Qt::Key_F5);
             editor.menu({"Play", "Browse Replays"});
         }},
        {"teams", "Platformer", mergeTwoVersions},
        {"proof", "Platformer",
         [](Driver& editor) {
             editor.key(Qt::Key_B, Qt::ControlModifier);
             QTRY_VERIFY(editor.play().run() && !editor.play().library().entries().empty());
             editor.play().stop();
             editor.key(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
             QVERIFY(editor.play().library().trail());
         }},
    };
}

/// Saves a screenshot in the folder that DIORAMA_TOUR names, if that variable is set, so that every tab and dialog
/// can be reviewed.
void saveForTour(const QImage& screenshot, const QString& name) {
    if (const QString folder = qEnvironmentVariable("DIORAMA_TOUR"); !folder.isEmpty())
        screenshot.save(folder + '/' + name + (theme().kind == Theme::Kind::Dark ? "-dark.png" : "-light.png"));
}

void saveForManual(const QImage& screenshot, const QString& name) {
    const QString file = "images/" + name + ".png";
    if (shouldUpdateDocs() && theme().kind == Theme::Kind::Dark)
        screenshot.convertToFormat(QImage::Format_RGB32).save(sourcePath("docs/" + file), nullptr, 0);
    QVERIFY2(
        readFile(sourcePath("docs/" + (name == "welcome" ? "tutorial" : name) + ".md")).contains(file.toUtf8()),
        qPrintable(file));
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void everyPicturedSceneCanBeSetAndFitsASmallScreen() {
        for (const ScreenshotScene& scene : manualScenes()) {
            Driver editor;
            if (scene.starter)
                editor.click(scene.starter);
            scene.set(editor);
            for (const Theme::Kind kind : {Theme::Kind::Dark, Theme::Kind::Light}) {
                applyTheme(kind);
                QTest::qWait(shouldUpdateDocs() || qEnvironmentVariableIsSet("DIORAMA_TOUR") ? 400 : 0);
                QCOMPARE(editor.window().size(), QSize(1280, 720));
                const auto* overflow = editor.window().findChild<QToolButton*>("qt_toolbar_ext_button");
                QVERIFY2(!overflow->isVisible(), "The toolbar is too wide.");
                const QImage screenshot = editor.window().grab().toImage();
                saveForTour(screenshot, scene.name);
                saveForManual(screenshot, scene.name);
            }
        }
    }

    void everyDialogFitsASmallScreen() {
        for (const Theme::Kind kind : {Theme::Kind::Dark, Theme::Kind::Light}) {
            Driver editor("Highlands");
            applyTheme(kind);
            QSet<QString> seen;
            const auto checkDialog = [&](const QString& name) {
                auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
                for (QLineEdit* field : dialog->findChildren<QLineEdit*>())
                    if (field->text().startsWith(QDir::homePath()))
                        field->setText("~" + field->text().mid(QDir::homePath().size()));
                if (name.contains("Learn"))
                    QTRY_VERIFY_WITH_TIMEOUT(!editor.labels().contains("Learning…"), 60'000);
                const QImage screenshot = dialog->grab().toImage();
                const QSize size = dialog->size();
                if (!qobject_cast<QFileDialog*>(dialog))
                    saveForTour(screenshot, "dialog " + name);
                dialog->reject();
                QVERIFY2(size.width() <= 1280 && size.height() <= 660, qPrintable(name));
                if (name.contains("Export › Tiled") || name.contains("Export › Game"))
                    saveForManual(screenshot, name.contains("Game") ? "game" : "exchange");
                if (name.contains("Learn"))
                    saveForManual(screenshot, "learning");
            };
            const Shortcuts shortcuts(*editor.window().menuBar());
            for (int tab = 0; tab < 3; ++tab) {
                for (const Shortcuts::Command& command : shortcuts.commands())
                    if (command.name.endsWith("…") && !command.name.contains("Find an Object") &&
                        command.action->isEnabled() && !seen.contains(command.name)) {
                        seen << command.name;
                        editor.withDialogs([&] { command.action->trigger(); },
                                           {[&] { checkDialog(command.name); }});
                    }
                openRig(editor);
                if (tab == 1)
                    editor.workspace().select(ClipPlace{editor.project().rigs[0].id, ClipId("run")});
                editor.workspace().select(
                    BonePlace{editor.project().rigs[0].id, editor.project().rigs[0].bones[1].id});
            }
            editor.withDialogs([&] { editor.window().files().import(fixturePath("foreign/rooms.ldtk")); },
                               {[&] { checkDialog("import"); }});
            QVERIFY(seen.size() > 12);
        }
    }

    void thePageOfShortcutsIsCurrent() {
        Driver editor("Empty");
        QString page = "# Shortcuts\n\nThese are the defaults; **Edit > Keyboard Shortcuts** changes them. A key "
                       "that is listed twice goes by the current tab.\n"
                       "[The window](window.md#moving-about) has the mouse's gestures, and [Playing](playing.md) "
                       "the game's keys.\n";
        QString menu;
        const Shortcuts shortcuts(*editor.window().menuBar());
        for (const Shortcuts::Command& command : shortcuts.commands()) {
            if (command.defaults.isEmpty())
                continue;
            if (const QString own = command.name.section(" › ", 0, 0); std::exchange(menu, own) != own)
                page += "\n## " + own + "\n\n| command | keys |\n|---|---|\n";
            page += "| " + command.name.section(" › ", 1) + " | `" +
                    QKeySequence::listToString(command.defaults).replace("; ", "`, `") + "` |\n";
        }
        page += "\n[All pages](README.md)\n";
        if (shouldUpdateDocs())
            writeFile(sourcePath("docs/shortcuts.md"), page.toStdString());
        QCOMPARE(QString(readFile(sourcePath("docs/shortcuts.md"))), page);
    }

    void everyLinkAndImageExistsInTheBuiltInManual() {
        static const QRegularExpression link(R"(\]\(([^)#]*)#?([^)]*)\))");
        const QStringList pages = QDir(":/docs").entryList({"*.md"});
        QVERIFY(pages.size() > 20);
        for (const QString& page : pages) {
            QVERIFY2(page == "README.md" || readFile(":/docs/README.md").contains(page.toUtf8()),
                     qPrintable(page));
            const QString text = readFile(":/docs/" + page);
            for (const QRegularExpressionMatch& match : link.globalMatch(text)) {
                const QString target = ":/docs/" + (match.captured(1).isEmpty() ? page : match.captured(1));
                const QString heading = match.captured(2).isEmpty() ? "" : "#-" + match.captured(2);
                QVERIFY2(QFile::exists(target) &&
                             QString(readFile(target)).toLower().replace(' ', '-').remove('?').contains(heading),
                         qPrintable(page + ": " + match.captured()));
            }
        }
    }
};

DIORAMA_TEST(ManualTest);

} // namespace diorama::test

#include "manual_test.moc"
