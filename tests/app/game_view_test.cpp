#include "model/edit/objects/objects.h"
#include "model/exchange/files.h"
#include "tests/support/test.h"

#include <QDir>
#include <QImage>

namespace diorama::test {

namespace {

/// The two back ends smooth edges differently, and can place an edge one pixel apart. So pictures are compared in
/// squares of this size, in which such a shift changes the mean colour by at most an eighth of the edge's
/// contrast.
constexpr int comparedSquare = 8;

/// Returns the largest difference between the mean colours of the same square in two pictures, in any channel. The
/// squares overlap by half, so that a small object cannot hide by being split among four of them.
int largestSquareDifference(const QImage& first, const QImage& second) {
    int largest = 0;
    for (int top = 0; top + comparedSquare <= first.height(); top += comparedSquare / 2)
        for (int left = 0; left + comparedSquare <= first.width(); left += comparedSquare / 2) {
            std::array<int, 3> sums{};
            for (int y = top; y < top + comparedSquare; ++y) {
                const auto* a = reinterpret_cast<const QRgb*>(first.constScanLine(y));
                const auto* b = reinterpret_cast<const QRgb*>(second.constScanLine(y));
                for (int x = left; x < left + comparedSquare; ++x) {
                    sums[0] += qRed(a[x]) - qRed(b[x]);
                    sums[1] += qGreen(a[x]) - qGreen(b[x]);
                    sums[2] += qBlue(a[x]) - qBlue(b[x]);
                }
            }
            for (const int sum : sums)
                largest = std::max(largest, std::abs(sum) / (comparedSquare * comparedSquare));
        }
    return largest;
}

/// Returns the share of pixels whose colours differ by more than rounding does.
double shareOfDifferentPixels(const QImage& first, const QImage& second) {
    constexpr int rounding = 4;
    int count = 0;
    for (int y = 0; y < first.height(); ++y) {
        const auto* a = reinterpret_cast<const QRgb*>(first.constScanLine(y));
        const auto* b = reinterpret_cast<const QRgb*>(second.constScanLine(y));
        for (int x = 0; x < first.width(); ++x)
            count += std::max({std::abs(qRed(a[x]) - qRed(b[x])), std::abs(qGreen(a[x]) - qGreen(b[x])),
                               std::abs(qBlue(a[x]) - qBlue(b[x]))}) > rounding;
    }
    return 1.0 * count / (first.width() * first.height());
}

struct PictureTolerance {
    /// The limit for `largestSquareDifference`. It catches a small thing that is missing or has the wrong colour.
    int square;
    /// The limit for `shareOfDifferentPixels`. It catches a slight tint over a large area.
    double share;
};

/// Allows an edge of full contrast to be one pixel out. In the busiest example, 5% of the pixels lie on edges.
constexpr PictureTolerance flatTolerance{256 / comparedSquare, 0.08};
/// The chase camera scales the ground twice, which spreads each edge over about two pixels.
constexpr PictureTolerance chaseTolerance{2 * flatTolerance.square, 2.5 * flatTolerance.share};

/// Says how two pictures differ, or returns an empty string if they differ only at edges.
QString differenceBetween(const QImage& first, const QImage& second, PictureTolerance tolerance = flatTolerance) {
    if (first.isNull() || first.size() != second.size())
        return "the sizes differ";
    const int square = largestSquareDifference(first, second);
    const double share = shareOfDifferentPixels(first, second);
    if (square <= tolerance.square && share <= tolerance.share)
        return {};
    return QString("a square differs by %1, and %2% of the pixels differ").arg(square).arg(100 * share);
}

} // namespace

class GameViewTest : public QObject {
    Q_OBJECT

    static Project example(const QString& name) { return loadProject(":/examples/" + name + ".diorama.yaml"); }

    /// Exports the project into the folder, and returns the path of its program.
    static QString exported(const Project& project, const ScratchFolder& folder) {
        saveProject(project, folder.path("exported.diorama.yaml"));
        runProgram({"game", folder.path("exported.diorama.yaml"), folder.path("game")});
        return folder.path("game/play");
    }

    static QImage screenshotOf(const Project& project, int ticks) {
        const ScratchFolder folder;
        const ProgramResult result = runTool(
            exported(project, folder), {"--ticks", QString::number(ticks), "--screenshot", folder.path("a.png")});
        return result.exitCode == 0 && result.errors.isEmpty() ? QImage(folder.path("a.png")) : QImage();
    }

    static QImage gameViewOf(const Project& project, int ticks, const QStringList& options = {}) {
        const ScratchFolder folder;
        saveProject(project, folder.path("a.diorama.yaml"));
        runProgram(QStringList{"render", folder.path("a.diorama.yaml"), "--game-view", "--tick",
                               QString::number(ticks), "-o", folder.path("a.png")} +
                   options);
        return QImage(folder.path("a.png"));
    }

private slots:
    void theExportedGameLooksAsRenderDrawsIt_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("chases");
        for (const QFileInfo& file : QDir(sourcePath("resources/examples")).entryInfoList({"*.diorama.yaml"}))
            QTest::newRow(qPrintable(file.baseName())) << file.baseName() << false;
        for (const QString name : {"circuit", "highlands"})
            QTest::newRow(qPrintable(name + " with the chase camera")) << name << true;
    }

    void theExportedGameLooksAsRenderDrawsIt() {
        QFETCH(const QString, name);
        QFETCH(const bool, chases);
        Project project = example(name);
        project.game.camera = chases ? CameraKind::Chase : CameraKind::Follow;
        const QImage rendered = gameViewOf(project, 120);
        QCOMPARE(rendered.size(), QSize(project.game.view.x, project.game.view.y));
        QCOMPARE(differenceBetween(screenshotOf(project, 120), rendered, chases ? chaseTolerance : flatTolerance),
                 "");
    }

    void theExportedGameShowsWhatAutoLayersDrew() {
        Project project = loadProject(":/templates/platformer.diorama.yaml");
        const QImage screenshot = screenshotOf(project, 30);
        QCOMPARE(differenceBetween(screenshot, gameViewOf(project, 30)), "");
        project.levels.editAt(0).layers.edit(LayerId("art"))->visible = false;
        QVERIFY(differenceBetween(screenshot, gameViewOf(project, 30)).startsWith("a square"));
    }

    void theComparisonNoticesWhatIsMissingOrMiscoloured() {
        const Project original = example("circuit");
        const QImage screenshot = screenshotOf(original, 120);
        const auto differs = [&](const std::function<void(Project&)>& change, int ticks = 120) {
            Project project = original;
            change(project);
            return differenceBetween(screenshot, gameViewOf(project, ticks)).startsWith("a square");
        };
        const auto changeCar = [](const std::function<void(Object&)>& change) {
            return [change](Project& project) { editObjects(project.levels.editAt(0), isPlayer, change); };
        };
        QVERIFY(!differs([](Project&) {}));
        QVERIFY(differs(changeCar([](Object& car) { car.visible = false; })));
        QVERIFY(differs(changeCar([](Object& car) { car.as<Car>()->color.rgb ^= 0x40U; })));
        QVERIFY(differs([](Project& project) { project.levels.editAt(0).layers.editAt(0).tint = {0xf0f0f0}; }));
        QVERIFY(differs([](Project& project) { project.game.camera = CameraKind::Chase; }));
        // The car stands still, so only the HUD differs: it shows another time, and no hints.
        QVERIFY(differs([](Project&) {}, 300));
    }

    void bothShowTheStartLevelAndTheEndScreen() {
        Project project = projectFromYaml(
            "game: {start_level: b, view: [400, 300]}\n"
            "levels:\n"
            "  - {id: a, size: [9, 9], background: '#ff0000'}\n"
            "  - {id: b, size: [9, 9], background: '#0000ff', layers: [{id: o, type: objects, objects: [\n"
            "      {id: hero, type: platformer, at: [0, 0]}, {id: end, type: goal, at: [0, 256]}]}]}\n");
        QCOMPARE(gameViewOf(project, 0).pixel(200, 100), qRgb(0, 0, 255));
        QCOMPARE(gameViewOf(project, 0, {"--level", "a"}).pixel(200, 100), qRgb(255, 0, 0));
        QCOMPARE(gameViewOf(project, 0, {"--scale", "2"}).size(), QSize(800, 600));
        const QImage ended = gameViewOf(project, 1000);
        QVERIFY(qBlue(ended.pixel(200, 20)) < 100);
        QCOMPARE(differenceBetween(screenshotOf(project, 1000), ended), "");
    }

    void badArgumentsAreExplained() {
        const ScratchFolder folder;
        const QString program = exported(example("ghost"), folder);
        const std::vector<std::pair<QStringList, QString>> cases{
            {{"--ticks", "5"}, "--ticks needs --screenshot"},
            {{"--screenshot"}, "--screenshot needs a value"},
            {{"--screenshot", "a.jpg"}, "ends in .png"},
            {{"--ticks", "-1", "--screenshot", "a.png"}, "whole number from 0"},
            {{"--ticks=1.5", "--screenshot=a.png"}, "whole number from 0"},
            {{"--fast"}, "unknown argument"},
            {{"--screenshot", "missing/a.png"}, "missing/a.png: cannot be written"}};
        for (const auto& [arguments, message] : cases) {
            const ProgramResult result = runTool(program, arguments, folder.path());
            QCOMPARE(result.exitCode, 2);
            QVERIFY2(result.errors.contains(message), qPrintable(result.errors));
        }
        QVERIFY(!QFile::exists(folder.path("a.png")));
        QVERIFY(runTool(program, {"--help"}).output.contains("--screenshot"));
        const ProgramResult both = runProgram(
            {"render", folder.path("exported.diorama.yaml"), "--game-view", "--tiles-only", "-o", "a.png"},
            folder.path());
        QCOMPARE(both.exitCode, 2);
    }

    void theReadmeListsOnlyTheKeysThatTheGameUses() {
        const ScratchFolder folder;
        exported(example("ghost"), folder);
        const QString readme = QString::fromStdString(folder.read("game/README.txt"));
        QVERIFY(readme.contains("Up or W drives.\nLeft/Right or A/D steer.\nEnter pauses"));
        QVERIFY(!readme.contains("jump") && !readme.contains("acts"));
    }
};

DIORAMA_TEST(GameViewTest);

} // namespace diorama::test

#include "game_view_test.moc"
