#include "tests/editor/driver.h"

#include "editor/panels/tile_sheet.h"
#include "editor/widgets/theme.h"
#include "render/qt_types.h"
#include "tests/support/paths.h"

#include <QtWidgets>

namespace diorama::test {
namespace {

[[noreturn]] void fail(const QString& what) {
    throw std::runtime_error(what.toStdString());
}

void processPendingEvents() {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

void scrollIntoView(QWidget* widget) {
    for (QWidget* parent = widget->parentWidget(); parent; parent = parent->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(parent))
            area->ensureWidgetVisible(widget);
}

TileSheet* visibleTileSheet(QWidget& window) {
    processPendingEvents();
    for (TileSheet* sheet : window.findChildren<TileSheet*>())
        if (sheet->isVisible())
            return sheet;
    fail("no tiles are shown");
}

} // namespace

Driver::SettingsReset::SettingsReset() {
    QSettings().clear();
    applyTheme(Theme::Kind::Dark);
}

Driver::Driver() {
    window_.show();
    window_.activateWindow();
    if (!QTest::qWaitForWindowActive(&window_))
        fail("the window did not become active");
}

Driver::Driver(const QString& starter) : Driver() {
    click(starter == "Empty" ? "Start an empty project" : starter);
}

QWidget* Driver::frontWindow() {
    return QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window_;
}

QWindow* Driver::keyWindow() {
    processPendingEvents();
    if (!QApplication::activePopupWidget() && !frontWindow()->isActiveWindow()) {
        frontWindow()->activateWindow();
        processPendingEvents();
    }
    return frontWindow()->windowHandle();
}

QWidget* Driver::control(const QString& name, int index) {
    processPendingEvents();
    for (QWidget* widget : frontWindow()->findChildren<QWidget*>()) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        const bool isNamed = widget->accessibleName() == name || (button && button->text().remove('&') == name);
        if (isNamed && widget->isVisible() && index-- == 0)
            return widget;
    }
    fail("no control called " + name);
}

QString Driver::labels() {
    processPendingEvents();
    QStringList texts;
    for (const QLabel* label : frontWindow()->findChildren<QLabel*>())
        if (label->isVisible())
            texts << label->text();
    return texts.join('\n');
}

void Driver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(keyWindow(), key, modifiers);
    processPendingEvents();
}

void Driver::holdKey(Qt::Key key) {
    QTest::keyPress(keyWindow(), key);
}

void Driver::releaseKey(Qt::Key key) {
    QTest::keyRelease(keyWindow(), key);
}

void Driver::type(const QString& text) {
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, keyWindow(), static_cast<Qt::Key>(letter.toUpper().unicode()),
                            QString(letter), {});
}

void Driver::click(QWidget* widget, QPoint at, Qt::KeyboardModifiers modifiers) {
    keyWindow();
    QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, modifiers,
                      widget->mapTo(widget->window(), at));
    processPendingEvents();
}

void Driver::drag(QWidget* widget, QPoint from, QPoint to) {
    QWindow* window = keyWindow();
    from = widget->mapTo(widget->window(), from);
    to = widget->mapTo(widget->window(), to);
    QTest::mousePress(window, Qt::LeftButton, {}, from);
    QTest::mouseMove(window, (from + to) / 2);
    QTest::mouseMove(window, to);
    QTest::mouseRelease(window, Qt::LeftButton, {}, to);
    processPendingEvents();
}

void Driver::click(const QString& name, int index) {
    QWidget* widget = control(name, index);
    scrollIntoView(widget);
    click(widget, qobject_cast<QCheckBox*>(widget) ? QPoint(8, widget->height() / 2) : widget->rect().center());
}

void Driver::enter(const QString& field, const QString& text, int index) {
    click(field, index);
    key(Qt::Key_A, Qt::ControlModifier);
    key(Qt::Key_Delete);
    type(text);
    key(QApplication::activeModalWidget() ? Qt::Key_Tab : Qt::Key_Return);
}

void Driver::choose(const QString& box, const QString& entry, int index) {
    auto* combo = qobject_cast<QComboBox*>(control(box, index));
    const int row = combo->findText(entry);
    if (row < 0)
        fail(box + " does not offer " + entry);
    click(box, index);
    key(Qt::Key_Home);
    for (int step = 0; step < row; ++step)
        key(Qt::Key_Down);
    // The open list has the keyboard focus, so a dialog behind it does not receive this key.
    QTest::keyClick(QApplication::activePopupWidget()->windowHandle(), Qt::Key_Return);
    processPendingEvents();
}

void Driver::clickMenuEntry(QWidget* menu, const QString& text) {
    for (QAction* action : menu ? menu->actions() : QList<QAction*>()) {
        if (action->text().remove('&') != text || !action->isEnabled())
            continue;
        const auto* bar = qobject_cast<QMenuBar*>(menu);
        const QPoint at =
            (bar ? bar->actionGeometry(action) : qobject_cast<QMenu*>(menu)->actionGeometry(action)).center();
        QTest::mouseMove(menu->window()->windowHandle(), menu->mapTo(menu->window(), at));
        const QMenu* submenu = action->menu();
        click(menu, at);
        if (submenu && !QTest::qWaitFor([&] { return submenu->isVisible(); }))
            fail(text + " did not open");
        return;
    }
    fail("no enabled menu entry called " + text);
}

void Driver::menu(const QStringList& path) {
    for (const QString& text : path)
        clickMenuEntry(text == path.first() ? window_.menuBar() : QApplication::activePopupWidget(), text);
}

void Driver::pickFromMenu(const QString& button, const QString& entry) {
    QString failure = button + " opened no menu";
    // A button's menu runs its own event loop, so a timer has to click the menu entry.

    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        QWidget* popup = QApplication::activePopupWidget();
        if (!popup)
            return;
        poll.stop();
        failure = button + " does not offer " + entry;
        for (const QAction* action : popup->actions())
            if (action->text().startsWith(entry)) {
                failure.clear();
                return clickMenuEntry(popup, action->text());
            }
        popup->close();
    });
    poll.start(5);
    click(button);
    if (!QTest::qWaitFor([&] { return !poll.isActive(); }) || !failure.isEmpty())
        fail(failure);
    processPendingEvents();
}

void Driver::clickRow(const QString& list, const QString& row, int column) {
    auto* tree = qobject_cast<QTreeWidget*>(control(list));
    const QList<QTreeWidgetItem*> items =
        tree->findItems(row, Qt::MatchStartsWith | Qt::MatchCaseSensitive | Qt::MatchRecursive);
    if (items.isEmpty())
        fail(list + " has no row " + row);
    tree->scrollToItem(items.first());
    click(tree->viewport(), {tree->columnViewportPosition(column) + tree->columnWidth(column) / 2,
                             tree->visualItemRect(items.first()).center().y()});
}

void Driver::clickTile(int tile, Qt::KeyboardModifiers modifiers) {
    auto* sheet = visibleTileSheet(*frontWindow());
    click(sheet->viewport(), sheet->rectOfTile(tile).center(), modifiers);
}

void Driver::dragTiles(int from, int to) {
    auto* sheet = visibleTileSheet(*frontWindow());
    drag(sheet->viewport(), sheet->rectOfTile(from).center(), sheet->rectOfTile(to).center());
}

void Driver::dragRow(const QString& list, const QString& row, const QString& target, double fraction) {
    auto* tree = qobject_cast<QTreeWidget*>(control(list));
    const auto rectOf = [&](const QString& text) {
        return tree->visualItemRect(tree->findItems(text, Qt::MatchExactly | Qt::MatchRecursive).at(0));
    };
    drag(tree->viewport(), {80, rectOf(row).center().y()},
         {80, rectOf(target).top() + static_cast<int>(fraction * rectOf(target).height())});
}

void Driver::command(const QString& words) {
    withDialogs([&] { key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier); }, {[&] {
                    type(words);
                    key(Qt::Key_Return);
                }});
}

void Driver::rightDrag(Vec2 from, Vec2 to) {
    pressAt(from, Qt::RightButton);
    moveTo(to);
    releaseAt(to, Qt::RightButton);
}

Vec2 Driver::cell(int x, int y) {
    return scaled({x + 0.5, y + 0.5}, toVec2(level().tileSize));
}

QPoint Driver::onWindow(Vec2 at) {
    processPendingEvents();
    return canvas().mapTo(&window_, toQt(canvas().view().toSurface(at)).toPoint());
}

void Driver::moveTo(Vec2 at, Qt::KeyboardModifiers modifiers) {
    QTest::mouseEvent(QTest::MouseMove, keyWindow(), Qt::NoButton, modifiers, onWindow(at));
}

void Driver::pressAt(Vec2 at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    moveTo(at, modifiers);
    QTest::mousePress(keyWindow(), button, modifiers, onWindow(at));
}

void Driver::releaseAt(Vec2 at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    QTest::mouseRelease(keyWindow(), button, modifiers, onWindow(at));
    processPendingEvents();
}

void Driver::clickAt(Vec2 at, Qt::KeyboardModifiers modifiers) {
    pressAt(at, Qt::LeftButton, modifiers);
    releaseAt(at, Qt::LeftButton, modifiers);
}

void Driver::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers) {
    pressAt(from, Qt::LeftButton, modifiers);
    moveTo((from + to) / 2, modifiers);
    moveTo(to, modifiers);
    releaseAt(to, Qt::LeftButton, modifiers);
}

QColor Driver::pixelAt(Vec2 at) {
    processPendingEvents();
    return canvas().grab().toImage().pixelColor(toQt(canvas().view().toSurface(at)).toPoint());
}

void Driver::withDialogs(const std::function<void()>& trigger, const std::vector<std::function<void()>>& answers) {
    std::size_t answered = 0;
    QString failure;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || qobject_cast<QProgressDialog*>(dialog))
            return;
        try {
            if (answered == answers.size())
                fail("a dialog that was not expected: " + labels());
            answers[answered++]();
        } catch (const std::exception& error) {
            failure = error.what();
            dialog->reject();
        }
    });
    poll.start(10);
    trigger();
    if (!QTest::qWaitFor([&] { return answered == answers.size() || !failure.isEmpty(); }))
        fail("a dialog did not come up");
    if (!failure.isEmpty())
        fail(failure);
}

std::function<void()> Driver::chooseFile(const QString& path) {
    return [this, path] {
        key(Qt::Key_A, Qt::ControlModifier);
        type(path);
        // The completion popup is closed first, because it would consume the Enter key.
        if (QWidget* completions = QApplication::activePopupWidget())
            completions->close();
        QTest::keyClick(keyWindow(), Qt::Key_Return);
    };
}

void Driver::saveAs(const QString& path) {
    withDialogs([&] { key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier); }, {chooseFile(path)});
}

void Driver::open(const QString& path) {
    withDialogs([&] { key(Qt::Key_O, Qt::ControlModifier); }, {chooseFile(path)});
}

void Driver::openFixture(const QString& name) {
    if (!QFile::copy(fixturePath(name), path(name)))
        fail("cannot copy the fixture " + name);
    open(path(name));
}

int tileAt(const Level& level, const std::string& layer, Vec2i cell) {
    return level.layers.find(LayerId(layer))->as<TileLayer>()->cells.at(cell).tile();
}

} // namespace diorama::test
