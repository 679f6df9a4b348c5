#pragma once

#include "editor/shell/main_window.h"

#include <QTemporaryDir>
#include <QTest>

namespace diorama::test {

/// Drives the real window with mouse and key events, as a user would. The driver reads the editor's state, but
/// never sets it directly. Its functions throw if they cannot find or reach a control.
class Driver {
public:
    /// Starts the editor on the welcome page, with default settings.
    Driver();
    /// Starts the editor and opens the template or example with the given name.
    explicit Driver(const QString& starter);

    MainWindow& window() { return window_; }
    Workspace& workspace() { return window_.workspace(); }
    Document& document() { return workspace().document(); }
    const Project& project() { return workspace().project(); }
    const Level& level() { return *workspace().tabs().level(); }
    Canvas& canvas() { return window_.bench().viewport().canvas(); }
    PlayMode& play() { return window_.bench().viewport().playMode(); }
    QString status() { return window_.bench().statusLine().message(); }
    /// Returns the path of a file in a temporary folder, which is deleted with the driver.
    QString path(const QString& name) const { return folder_.filePath(name); }

    /// Returns the visible control in the front window that has this accessible name or button text. If several
    /// controls match, `index` chooses between them.
    QWidget* control(const QString& name, int index = 0);
    template <class Widget>
    Widget* findWidget() {
        return window_.findChild<Widget*>();
    }
    /// Returns the text of all visible labels in the front window, separated by line breaks.
    QString labels();

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void holdKey(Qt::Key key);
    void releaseKey(Qt::Key key);
    void type(const QString& text);
    void undo() { key(Qt::Key_Z, Qt::ControlModifier); }

    void click(QWidget* widget, QPoint at, Qt::KeyboardModifiers modifiers = {});
    void drag(QWidget* widget, QPoint from, QPoint to);
    void click(const QString& name, int index = 0);
    /// Replaces the text of a field, and confirms it with Enter, or with Tab in a dialog.
    void enter(const QString& field, const QString& text, int index = 0);
    void choose(const QString& box, const QString& entry, int index = 0);
    void menu(const QStringList& path);
    /// Clicks a button that opens a menu, and then clicks the menu entry whose text starts with `entry`.
    void pickFromMenu(const QString& button, const QString& entry);
    /// Clicks a row of a list. Column 0 is the row's name, and the later columns are its buttons.
    void clickRow(const QString& list, const QString& row, int column = 0);
    void clickTile(int tile, Qt::KeyboardModifiers modifiers = {});
    void dragTiles(int from, int to);
    /// Drags a row onto the row `target`. `fraction` is where it is dropped, from 0 at the top of that row to 1 at
    /// the bottom.
    void dragRow(const QString& list, const QString& row, const QString& target, double fraction);
    /// Runs a command from the command palette.
    void command(const QString& words);

    // The following functions work on the canvas, in world coordinates.
    Vec2 cell(int x, int y);
    void moveTo(Vec2 at, Qt::KeyboardModifiers modifiers = {});
    void pressAt(Vec2 at, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void releaseAt(Vec2 at, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void clickAt(Vec2 at, Qt::KeyboardModifiers modifiers = {});
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {});
    void rightDrag(Vec2 from, Vec2 to);
    QColor pixelAt(Vec2 at);

    /// Runs `trigger`. Each time that a dialog opens, runs the next function in `answers`.
    void withDialogs(const std::function<void()>& trigger, const std::vector<std::function<void()>>& answers);
    /// Returns an answer for `withDialogs` that chooses `path` in a file dialog.
    std::function<void()> chooseFile(const QString& path);
    void saveAs(const QString& path);
    void open(const QString& path);
    /// Opens a copy of a project in `tests/fixtures`, so that nothing is written beside the original.
    void openFixture(const QString& name);

private:
    struct SettingsReset {
        SettingsReset();
    };

    QWidget* frontWindow();
    QWindow* keyWindow();
    QPoint onWindow(Vec2 at);
    void clickMenuEntry(QWidget* menu, const QString& text);

    SettingsReset settings_;
    QTemporaryDir folder_;
    MainWindow window_;
};

/// Returns the tile in a cell, or -1 if the cell is empty.
int tileAt(const Level& level, const std::string& layer, Vec2i cell);

} // namespace diorama::test
