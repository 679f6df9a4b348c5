#pragma once

#include "editor/shell/main_window.h"

#include <QTemporaryDir>
#include <QTest>

namespace diorama::test {

/// Works the real window with mouse and key events, as a user would. It reads the editor's state, but never sets
/// it. What it cannot find or reach, it throws for.
class Driver {
public:
    /// On the welcome page, with fresh settings.
    Driver();
    /// With the template or example of that name open.
    explicit Driver(const QString& starter);

    MainWindow& window() { return window_; }
    Workspace& workspace() { return window_.workspace(); }
    Document& document() { return workspace().document(); }
    const Project& project() { return workspace().project(); }
    const Level& level() { return *workspace().level(); }
    Canvas& canvas() { return window_.bench().viewport().canvas(); }
    PlayMode& play() { return window_.bench().viewport().playMode(); }
    QString status() { return window_.bench().statusLine().message(); }
    /// In a folder that goes with the driver.
    QString path(const QString& name) const { return folder_.filePath(name); }

    /// The visible control with that accessible name or text, in the front window.
    QWidget* control(const QString& name, int index = 0);
    template <class Widget>
    Widget* the() {
        return window_.findChild<Widget*>();
    }
    /// All that the visible labels say.
    QString labels();

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void hold(Qt::Key key);
    void letGo(Qt::Key key);
    void type(const QString& text);
    void undo() { key(Qt::Key_Z, Qt::ControlModifier); }

    void click(QWidget* widget, QPoint at, Qt::KeyboardModifiers modifiers = {});
    void drag(QWidget* widget, QPoint from, QPoint to);
    void click(const QString& name, int index = 0);
    /// Types into a field, and presses Enter.
    void enter(const QString& field, const QString& text, int index = 0);
    void choose(const QString& box, const QString& entry, int index = 0);
    void menu(const QStringList& path);
    /// Clicks a button, and then the entry of its menu that begins so.
    void pickFromMenu(const QString& button, const QString& entry);
    /// Column 0 is the row itself, and its buttons follow.
    void clickRow(const QString& list, const QString& row, int column = 0);
    void clickTile(int tile, Qt::KeyboardModifiers modifiers = {});
    void dragTiles(int from, int to);
    /// `share` is how far down the target row it is let go.
    void dragRow(const QString& list, const QString& row, const QString& target, double share);
    /// Runs a command from the command palette.
    void command(const QString& words);

    // On the canvas, in the world's coordinates.
    Vec2 cell(int x, int y);
    void moveTo(Vec2 at, Qt::KeyboardModifiers modifiers = {});
    void pressAt(Vec2 at, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void releaseAt(Vec2 at, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void clickAt(Vec2 at, Qt::KeyboardModifiers modifiers = {});
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {});
    void rightDrag(Vec2 from, Vec2 to);
    QColor pixelAt(Vec2 at);

    /// Runs `trigger`, and each of `answers` in turn as a dialog comes up.
    void withDialogs(const std::function<void()>& trigger, const std::vector<std::function<void()>>& answers);
    /// An answer to a file dialog.
    std::function<void()> picking(const QString& path);
    void saveAs(const QString& path);
    void open(const QString& path);

private:
    struct FreshSettings {
        FreshSettings();
    };

    QWidget* front();
    QWindow* keyWindow();
    QPoint onWindow(Vec2 at);
    void clickMenuEntry(QWidget* menu, const QString& text);

    FreshSettings settings_;
    QTemporaryDir folder_;
    MainWindow window_;
};

/// The cell's tile, or -1 if it is empty.
int tileAt(const Level& level, const std::string& layer, Vec2i cell);

} // namespace diorama::test
