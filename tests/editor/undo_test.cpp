#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "tests/editor/driver.h"
#include "tests/support/property.h"
#include "tests/support/registry.h"

namespace diorama::test {

class UndoTest : public QObject {
    Q_OBJECT

    static Vec2 anyPoint(Driver& editor) {
        // Few points, so that one gesture often meets what another made.
        const View& view = editor.canvas().view();
        return view.toWorld(scaled(view.size, Vec2{1.0 * pickInt(1, 7), 1.0 * pickInt(1, 7)} / 8));
    }

    /// One gesture of any kind, none of which opens a dialog.
    static void actAtRandom(Driver& editor) {
        const std::array keys{Qt::Key_S, Qt::Key_B,      Qt::Key_E,    Qt::Key_F,      Qt::Key_P,     Qt::Key_A,
                              Qt::Key_N, Qt::Key_U,      Qt::Key_C,    Qt::Key_G,      Qt::Key_O,     Qt::Key_M,
                              Qt::Key_K, Qt::Key_Delete, Qt::Key_Left, Qt::Key_Return, Qt::Key_Escape};
        const std::array<QStringList, 4> entries{
            {{"Level", "New Level"}, {"Rig", "New Rig"}, {"Edit", "New Agent Type"}, {"View", "Next Tab"}}};
        const int kind = pickInt(0, 11);
        if (kind < 4)
            editor.key(pickFrom(keys));
        else if (kind < 7)
            editor.drag(anyPoint(editor), anyPoint(editor));
        else if (kind < 10)
            editor.clickAt(anyPoint(editor));
        else if (kind == 10)
            editor.menu(pickFrom(entries));
        else
            editor.click(editor.workspace().rig() ? "New clip" : pickBool() ? "Delete layer" : "New tile layer");
    }

private slots:
    void anyGestureIsOneStepThatUndoTakesBack() {
        Driver editor("Platformer");
        const Project start = editor.project();
        int edits = 0;
        VERIFY_PROPERTY(12, [&] {
            editor.document().reset(start, {});
            std::vector<Project> states{start};
            for (int gesture = 0; gesture < 60; ++gesture) {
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
        QVERIFY(edits > 100);
    }
};

DIORAMA_TEST(UndoTest);

} // namespace diorama::test

#include "undo_test.moc"
