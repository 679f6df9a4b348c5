#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "render/qt_types.h"
#include "tests/editor/driver.h"
#include "tests/support/property.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QDockWidget>

namespace diorama::test {

class UndoTest : public QObject {
    Q_OBJECT

    static Vec2 randomPoint(Driver& editor) {
        // There are only a few possible points, so that a gesture often hits something that an earlier gesture
        // made.
        const View& view = editor.canvas().view();
        return view.toWorld(scaled(view.size, Vec2{1.0 * pickInt(1, 7), 1.0 * pickInt(1, 7)} / 8));
    }

    static void addClipAndKeepItsName(Driver& editor) {
        editor.click("New clip");
        editor.key(Qt::Key_Return);
    }

    /// Performs one random gesture. None of the gestures opens a dialog.
    /// Some tools open a menu on a right click. Releasing the button over it would run a command at random.
    static void rightDragPastTheMenu(Driver& editor) {
        const Vec2 to = randomPoint(editor);
        editor.pressAt(randomPoint(editor), Qt::RightButton);
        if (QWidget* menu = QApplication::activePopupWidget())
            menu->close();
        editor.moveTo(to);
        editor.releaseAt(to, Qt::RightButton);
    }

    /// Selecting an auto-layer brings its rules in front of the Project panel.
    static void clickInProject(Driver& editor, const QString& row) {
        editor.window().findChild<QDockWidget*>("project")->raise();
        editor.clickRow("Project", row);
    }

    static void actAtRandom(Driver& editor) {
        const std::array keys{Qt::Key_S,      Qt::Key_B,    Qt::Key_E,      Qt::Key_F,     Qt::Key_P,
                              Qt::Key_A,      Qt::Key_N,    Qt::Key_U,      Qt::Key_C,     Qt::Key_G,
                              Qt::Key_O,      Qt::Key_M,    Qt::Key_K,      Qt::Key_T,     Qt::Key_R,
                              Qt::Key_W,      Qt::Key_I,    Qt::Key_L,      Qt::Key_D,     Qt::Key_X,
                              Qt::Key_Z,      Qt::Key_1,    Qt::Key_Q,      Qt::Key_V,     Qt::Key_PageUp,
                              Qt::Key_Delete, Qt::Key_Left, Qt::Key_Return, Qt::Key_Escape};
        const std::array withControl{Qt::Key_C, Qt::Key_X, Qt::Key_V,      Qt::Key_D,  Qt::Key_A,
                                     Qt::Key_I, Qt::Key_1, Qt::Key_PageUp, Qt::Key_Tab};
        const std::array<QStringList, 12> entries{
            {{"Level", "New Level"},
             {"Rig", "New Rig"},
             {"Objects", "New Agent Type", "Guard: patrols, and chases on sight"},
             {"Level", "World View"},
             {"Layer", "New Tile Layer"},
             {"Layer", "Put in a New Group"},
             {"Layer", "Duplicate Layer"},
             {"Layer", "New Value Layer"},
             {"Layer", "New Auto-Layer"},
             {"Layer", "Bake Auto-Layer"},
             {"Layer", "Merge Down"},
             {"Layer", "Lower Layer"}}};
        const std::array<Qt::KeyboardModifiers, 5> modifiers{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier,
                                                             Qt::ShiftModifier, Qt::ControlModifier};
        if (editor.workspace().activeTool().id() == ToolId::Image)
            editor.key(Qt::Key_B);
        const int kind = pickInt(0, 39);
        if (kind < 11)
            editor.key(pickFrom(keys), pickInt(0, 3) == 3 ? Qt::ShiftModifier : Qt::NoModifier);
        else if (kind < 14)
            editor.key(pickFrom(withControl), Qt::ControlModifier);
        else if (kind < 25)
            editor.drag(randomPoint(editor), randomPoint(editor), pickFrom(modifiers));
        else if (kind < 34)
            editor.clickAt(randomPoint(editor), pickFrom(modifiers));
        else if (kind < 36)
            rightDragPastTheMenu(editor);
        else if (kind < 38)
            editor.menu(
                entries.at(static_cast<std::size_t>(pickInt(0, editor.workspace().tabs().level() ? 11 : 3))));
        else if (editor.workspace().tabs().rig())
            addClipAndKeepItsName(editor);
        else if (editor.workspace().tabs().level() && kind == 38)
            editor.click("Delete layer");
        else if (!editor.project().tilesets.empty() && pickBool())
            clickInProject(editor, toQt(editor.project().tilesets[0].id));
        else if (!editor.project().levels.empty())
            clickInProject(editor, toQt(editor.project().levels[0].id));
    }

private slots:
    void everyGestureIsExactlyOneUndoStep() {
        Driver editor("Platformer");
        const Project start = editor.project();
        int edits = 0;
        // Drawing is switched off, because this test does not check it and it would take most of the time.
        editor.window().setUpdatesEnabled(false);
        VERIFY_PROPERTY(12, [&] {
            editor.document().reset(start, {});
            std::vector<Project> states{start};
            for (int gesture = 0; gesture < 200; ++gesture) {
                actAtRandom(editor);
                if (editor.project() != states.back())
                    states.push_back(editor.project());
            }
            edits += static_cast<int>(states.size()) - 1;
            RC_ASSERT(parseProject(projectText(states.back(), "/"), "/") == states.back());
            editor.key(Qt::Key_Escape);
            for (std::size_t step = states.size() - 1; step-- > 0;) {
                editor.undo();
                RC_ASSERT(editor.project() == states[step]);
            }
            RC_ASSERT(editor.document().undoLabel().isEmpty());
            for (std::size_t step = 1; step < states.size(); ++step) {
                editor.key(Qt::Key_Y, Qt::ControlModifier);
                RC_ASSERT(editor.project() == states[step]);
            }
        });
        QVERIFY(edits > 400);
    }
};

DIORAMA_TEST(UndoTest);

} // namespace diorama::test

#include "undo_test.moc"
