// Usage: diorama_bench_window JOB FILE
// Drives the real window with a canvas of 1920 × 1080, and prints the results as "NAME VALUE" lines. Each time is
// measured from the input event until the display server has the pixels.
#include "editor/shell/main_window.h"
#include "editor/shell/viewport.h"
#include "editor/shell/workbench.h"
#include "editor/widgets/theme.h"
#include "model/geometry/outline.h"
#include "render/qt_types.h"

#include <QApplication>
#include <QTest>

#include <iostream>

namespace diorama::test {
namespace {

class Timings {
public:
    void add(double milliseconds) { all_.insert(std::ranges::upper_bound(all_, milliseconds), milliseconds); }
    double at(double fraction) const {
        return all_.at(static_cast<std::size_t>(fraction * static_cast<double>(all_.size() - 1)));
    }

private:
    std::vector<double> all_;
};

void report(const char* name, double value) {
    std::cout << name << ' ' << value << '\n';
}

double millisecondsOf(const std::function<void()>& act) {
    QElapsedTimer clock;
    clock.start();
    act();
    QGuiApplication::sync();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

double residentMegabytes() {
    QFile status("/proc/self/status");
    return status.open(QIODevice::ReadOnly)
               ? QString(status.readAll()).section("RssAnon:", 1).section("kB", 0, 0).toDouble() / 1024
               : 0;
}

class EventCounter : public QObject {
public:
    EventCounter() { qApp->installEventFilter(this); }
    int paints = 0;
    int canvasPaints = 0;
    int timers = 0;

private:
    bool eventFilter(QObject* watched, QEvent* event) override {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        canvasPaints += event->type() == QEvent::Paint && qobject_cast<Canvas*>(watched) ? 1 : 0;
        timers += event->type() == QEvent::Timer && watched->objectName() != "bench" ? 1 : 0;
        return false;
    }
};

void runEventsFor(int milliseconds) {
    QEventLoop loop;
    QTimer end;
    end.setObjectName("bench");
    QObject::connect(&end, &QTimer::timeout, &loop, &QEventLoop::quit);
    end.start(milliseconds);
    loop.exec();
}

/// Measures the time to open a project in a window of the default size, until all of its saved runs are listed and
/// checked.
void timeOpening(const QString& file) {
    MainWindow window;
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        throw std::runtime_error("the window did not come up");
    PlayMode& mode = window.bench().viewport().playMode();
    report("open", millisecondsOf([&] {
               window.files().open(file);
               const qsizetype count = replayFilesIn(mode.replays().folder()).size();
               while (std::ssize(mode.library().entries()) < count)
                   runEventsFor(1);
           }));
    runEventsFor(500);
}

class WindowBench {
public:
    explicit WindowBench(const QString& file) : file_(file) {
        window_.files().open(file);
        window_.show();
        if (!QTest::qWaitForWindowExposed(&window_))
            throw std::runtime_error("the window did not come up");
        window_.activateWindow();
        for (int round = 0; round < 3; ++round) {
            window_.resize(window_.size() + QSize(1920, 1080) - canvas().size());
            runEventsFor(200);
        }
        if (canvas().size() != QSize(1920, 1080))
            throw std::runtime_error("the canvas has another size");
        canvas().fit();
        canvas().setFocus();
    }

    /// Measures panning at each zoom level, from the whole map up to 400%, and reports the worst results.
    void pan() {
        double median = 0;
        double slow = 0;
        double zoom = 0;
        for (double scale = canvas().view().scale; scale < 4.5; scale *= std::sqrt(2.0)) {
            zoom = std::max(zoom, millisecondsOf([&] { canvas().setZoom(scale); }));
            const View start = canvas().view();
            Timings times;
            for (int sweep = 0; sweep < 2; ++sweep) {
                const int sign = sweep == 0 ? 1 : -1;
                QTest::mousePress(surface(), Qt::MiddleButton, {}, onWindow({960 - sign * 700, 540 - sign * 350}));
                for (int step = -49; step <= 50; ++step)
                    times.add(moveTo({960 + sign * 14 * step, 540 + sign * 7 * step}));
                QTest::mouseRelease(surface(), Qt::MiddleButton, {},
                                    onWindow({960 + sign * 700, 540 + sign * 350}));
                require(sweep == 1 || canvas().view().origin != start.origin);
            }
            median = std::max(median, times.at(0.5));
            slow = std::max(slow, times.at(0.99));
            std::cerr << "zoom " << scale << ": " << times.at(0.5) << ", " << times.at(0.99) << '\n';
        }
        report("median", median);
        report("p99", slow);
        report("zoom", zoom);
    }

    /// Measures painting, undo and redo at two zoom levels: at 200%, where even a map of 64 × 64 fills the view,
    /// and with the whole map in view.
    void brush() {
        const double whole = canvas().view().scale;
        for (const auto& [name, scale] : {std::pair("near", 2.0), std::pair("whole", whole)}) {
            canvas().setZoom(scale);
            Timings steps;
            Timings undos;
            Timings redos;
            for (int stroke = 0; stroke < 20; ++stroke) {
                const QPoint start(600, 150 + 40 * stroke);
                const Project before = project();
                QTest::mousePress(surface(), Qt::LeftButton, {}, onWindow(start));
                for (int step = 1; step <= 10; ++step)
                    steps.add(moveTo(start + QPoint(40 * step, 0)));
                millisecondsOf(
                    [&] { QTest::mouseRelease(surface(), Qt::LeftButton, {}, onWindow(start + QPoint(400, 0))); });
                undos.add(press(Qt::Key_Z, Qt::ControlModifier));
                require(project() == before);
                redos.add(press(Qt::Key_Y, Qt::ControlModifier));
                require(project() != before);
            }
            report((std::string(name) + "_step").c_str(), steps.at(0.5));
            report(name, std::max({steps.at(0.5), undos.at(0.5), redos.at(0.5)}));
            std::cerr << name << ": " << steps.at(0.5) << ", " << undos.at(0.5) << ", " << redos.at(0.5) << '\n';
        }
    }

    /// Measures a flood fill on a new, empty layer, so that the fill covers the whole layer. The time includes
    /// finding the region to fill.
    void fill() {
        window_.workspace().document().apply("Add", [](Project& project) {
            Layer layer;
            layer.id = LayerId("new");
            project.levels.editAt(0).layers.append(layer);
        });
        window_.workspace().useLayer(LayerId("new"));
        window_.workspace().setTool(ToolId::Fill);
        runEventsFor(500);
        report("fill", millisecondsOf([&] {
                   QTest::mouseClick(surface(), Qt::LeftButton, {}, onWindow({960, 540}));
               }));
        const Level& level = project().levels[0];
        require(level.layers.find(LayerId("new"))->as<TileLayer>()->cells.filledCount() ==
                static_cast<std::size_t>(level.size.x) * static_cast<std::size_t>(level.size.y));
    }

    void history(std::size_t steps) {
        runEventsFor(500);
        const double before = residentMegabytes();
        for (int stroke = 0; window_.workspace().document().stepsDone() < steps; ++stroke) {
            const QPoint start(480 + stroke * 37 % 947, 60 + stroke * 53 % 953);
            QTest::mousePress(surface(), Qt::LeftButton, {}, onWindow(start));
            QTest::mouseMove(surface(), onWindow(start + QPoint(3, 1)));
            QTest::mouseRelease(surface(), Qt::LeftButton, {}, onWindow(start + QPoint(3, 1)));
            if (stroke % 50 == 0)
                QGuiApplication::sync();
        }
        report("megabytes", residentMegabytes() - before);
    }

    /// Measures four actions with all objects in view: clicking an object, dragging it, box-selecting a tenth of
    /// the objects, and dragging that selection.
    void select() {
        window_.workspace().setTool(ToolId::Select);
        Timings clicks;
        Timings drags;
        Timings boxes;
        Timings groupDrags;
        const SharedList<Object> objects = project().levels[0].layers[1].as<ObjectLayer>()->objects;
        const auto drag = [&](QPoint from, QPoint step, Timings& times) {
            moveTo(from);
            clicks.add(millisecondsOf([&] { QTest::mousePress(surface(), Qt::LeftButton, {}, onWindow(from)); }));
            for (int count = 1; count <= 20; ++count)
                times.add(moveTo(from + step * count));
            millisecondsOf(
                [&] { QTest::mouseRelease(surface(), Qt::LeftButton, {}, onWindow(from + step * 20)); });
        };
        const auto centreOnCanvas = [&](const Object& object) {
            return toQt(canvas().view().toSurface(aimPoint(object))).toPoint();
        };
        for (std::size_t index = 1; index < 10; ++index)
            drag(centreOnCanvas(objects[index * objects.size() / 10]), {9, 5}, drags);
        require(window_.workspace().document().stepsDone() == 9);
        const Box level = canvas().view().toSurface(project().levels[0].bounds());
        drag(toQt(level.min).toPoint() - QPoint(8, 8), toQt(level.size() / 3 / 20).toPoint(), boxes);
        const SharedList<Object> chosen = window_.workspace().selection().shownObjects();
        require(chosen.size() > objects.size() / 12);
        drag(centreOnCanvas(chosen[chosen.size() / 2]), {9, 5}, groupDrags);
        require(window_.workspace().document().undoLabel() == "Move");
        report("click", clicks.at(0.5));
        report("drag", drags.at(0.5));
        report("box", boxes.at(0.5));
        report("crowd", groupDrags.at(0.5));
    }

    void play() {
        press(Qt::Key_F5);
        PlayMode& mode = window_.bench().viewport().playMode();
        mode.setCameraMode(CameraMode::Free);
        canvas().fit();
        runEventsFor(1000);
        const EventCounter counter;
        const int firstTick = mode.run()->world().tick();
        const double seconds = millisecondsOf([] { runEventsFor(5000); }) / 1000;
        report("frames", counter.canvasPaints / seconds);
        report("ticks", (mode.run()->world().tick() - firstTick) / seconds);
    }

    /// Measures the first press of F5, when nothing is cached yet.
    void start() {
        report("f5", press(Qt::Key_F5));
        require(window_.bench().viewport().playMode().run() != nullptr);
    }

    /// Measures the time from stopping play with F5 until the run is saved to disk.
    void stop() {
        PlayMode& mode = window_.bench().viewport().playMode();
        Timings times;
        for (int round = 0; round < 15; ++round) {
            press(Qt::Key_F5);
            runEventsFor(300);
            require(mode.run() != nullptr);
            times.add(millisecondsOf([&] {
                press(Qt::Key_F5);
                mode.replays().finishWriting();
            }));
            runEventsFor(200);
        }
        report("stop", times.at(0.5));
    }

    void idle() {
        QTest::mouseClick(surface(), Qt::LeftButton, {}, onWindow({960, 540}));
        runEventsFor(7000);
        const EventCounter counter;
        runEventsFor(3000);
        report("events", counter.paints + counter.timers);
    }

    /// Measures the longest time that the window does not handle events, while it saves and while it opens a
    /// project.
    void freeze() {
        double longest = 0;
        QElapsedTimer gap;
        QTimer heartbeat;
        QObject::connect(&heartbeat, &QTimer::timeout,
                         [&] { longest = std::max(longest, static_cast<double>(gap.restart())); });
        heartbeat.start(1);
        QTest::mouseClick(surface(), Qt::LeftButton, {}, onWindow({960, 540}));
        for (const bool saves : {true, false}) {
            runEventsFor(300);
            longest = 0;
            gap.start();
            if (saves)
                require(window_.files().save());
            else
                window_.files().open(file_);
            runEventsFor(300);
            report(saves ? "save" : "open", longest);
        }
    }

private:
    static void require(bool condition, int line = __builtin_LINE()) {
        if (!condition)
            throw std::runtime_error("the window did not do the work of line " + std::to_string(line));
    }

    Canvas& canvas() { return window_.bench().viewport().canvas(); }
    const Project& project() { return window_.workspace().project(); }
    QWindow* surface() { return window_.windowHandle(); }
    QPoint onWindow(QPoint onCanvas) { return canvas().mapTo(&window_, onCanvas); }
    double moveTo(QPoint at) {
        return millisecondsOf([&] { QTest::mouseMove(surface(), onWindow(at)); });
    }
    /// Presses and releases a key, and returns how long the press took in milliseconds. The time does not include
    /// pressing a modifier such as Ctrl.
    double press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QGuiApplication::sync();
        const double time =
            millisecondsOf([&] { QTest::simulateEvent(surface(), true, key, modifiers, {}, false); });
        QTest::simulateEvent(surface(), false, key, modifiers, {}, false);
        return time;
    }

    QString file_;
    MainWindow window_;
};

} // namespace
} // namespace diorama::test

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape)
    using diorama::test::WindowBench;
    const QApplication application(argc, argv);
    diorama::applyTheme(diorama::Theme::Kind::Dark);
    const QStringList words = QApplication::arguments();
    if (words.value(1) == "open") {
        diorama::test::timeOpening(words.value(2));
        return 0;
    }
    const std::map<QString, std::function<void(WindowBench&)>> jobs{
        {"pan", &WindowBench::pan},
        {"brush", &WindowBench::brush},
        {"fill", &WindowBench::fill},
        {"select", &WindowBench::select},
        {"play", &WindowBench::play},
        {"start", &WindowBench::start},
        {"stop", &WindowBench::stop},
        {"idle", &WindowBench::idle},
        {"freeze", &WindowBench::freeze},
        {"history", [&](WindowBench& bench) { bench.history(words.value(3).toUInt()); }}};
    WindowBench bench(words.value(2));
    jobs.at(words.value(1))(bench);
}
