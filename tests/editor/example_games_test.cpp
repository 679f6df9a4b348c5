#include "model/edit/levels.h"
#include "model/exchange/files.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

#include <QRegularExpression>

#include <map>

namespace diorama::test {

// These tests build the examples Castle, Dungeon and Shooter in the window, and check that the results equal the
// shipped files. Run them with DIORAMA_UPDATE_DOCS=1 to save the examples again.
//
// Each starts from NAME.start.yaml in tests/fixtures/examples, which has the art, the game's own types and one
// empty level. Each level has a plan in that folder, with a grid of characters for the layer `back`, and another
// for the layer `tiles` and the objects.
class ExampleGamesTest : public QObject {
    Q_OBJECT

    struct Legend {
        /// The character of each tile, in the order of the tileset. A space is a tile that the plans do not use.
        QString tiles;
        /// The game's own entity types. They are placed first, so that things are drawn in front of them.
        std::map<char, QString> entities{};
    };

    static void start(Driver& editor, const QString& example) {
        writeFile(editor.path("start.diorama.yaml"),
                  readFile(fixturePath("examples/" + example + ".start.yaml")).toStdString());
        editor.open(editor.path("start.diorama.yaml"));
    }

    static void addLevel(Driver& editor, const QString& name) {
        editor.menu({"Level", "Duplicate Level"});
        editor.enter("Name", name);
    }

    static std::vector<Vec2i> cellsOf(const QStringList& grid, QChar mark) {
        std::vector<Vec2i> cells;
        for (int y = 0; y < grid.size(); ++y)
            for (int x = 0; x < grid[y].size(); ++x)
                if (grid[y][x] == mark)
                    cells.push_back({x, y});
        return cells;
    }

    /// Paints each tile with as few rectangles as a simple search finds.
    static void paint(Driver& editor, const QString& layer, QStringList grid, const QString& tiles) {
        editor.clickRow("Layers", layer);
        editor.key(Qt::Key_P);
        for (int tile = 0; tile < tiles.size(); ++tile) {
            const QChar mark = tiles[tile];
            if (!cellsOf(grid, mark).empty())
                editor.clickTile(tile);
            while (!cellsOf(grid, mark).empty()) {
                const Vec2i from = cellsOf(grid, mark).front();
                int width = 1;
                while (from.x + width < grid[from.y].size() && grid[from.y][from.x + width] == mark)
                    ++width;
                int y = from.y;
                for (; y < grid.size() && grid[y].mid(from.x, width) == QString(width, mark); ++y)
                    grid[y].replace(from.x, width, QString(width, '.'));
                editor.drag(editor.cell(from.x, from.y), editor.cell(from.x + width - 1, y - 1));
            }
        }
    }

    static void build(Driver& editor, const QString& level, const Legend& legend) {
        const QStringList grids = QString(readFile(fixturePath("examples/" + level + ".txt"))).split("\n\n");
        const QStringList front = grids.at(1).split('\n', Qt::SkipEmptyParts);
        editor.clickRow("Project", level);
        paint(editor, "back", grids.at(0).split('\n'), legend.tiles);
        paint(editor, "tiles", front, legend.tiles);
        const auto place = [&](char mark, const std::function<void()>& choose) {
            for (const Vec2i cell : cellsOf(front, mark)) {
                choose();
                editor.clickAt(editor.cell(cell.x, cell.y));
                if (mark == '<')
                    editor.enter("angle", "180");
            }
        };
        editor.click("Place entities");
        for (const std::pair<const char, QString>& entity : legend.entities)
            place(entity.first, [&] { editor.clickRow("Things to place", entity.second); });
        editor.click("Place ready-made things");
        const std::vector<std::pair<char, QString>> things{
            {'V', "Heart"},   {'K', "Key"},    {'D', "Locked door"},     {'G', "Gate"},
            {'S', "Switch"},  {'J', "Spring"}, {'C', "Crumbling block"}, {'O', "Teleporter"},
            {'I', "Sign"},    {'T', "Turret"}, {'B', "Pushable block"},  {'<', "Conveyor"},
            {'>', "Conveyor"}};
        for (const std::pair<char, QString>& thing : things)
            place(thing.first, [&] { editor.click(thing.second); });
        place('A', [&] { editor.key(Qt::Key_N); });
        const bool isSideView = std::holds_alternative<Platformer>(editor.project().players[0].body);
        place('P', [&] { editor.key(Qt::Key_U, isSideView ? Qt::NoModifier : Qt::ShiftModifier); });
    }

    static void set(Driver& editor, Vec2i cell, const QString& field, const QString& value) {
        editor.key(Qt::Key_S);
        editor.clickAt(editor.cell(cell.x, cell.y));
        editor.enter(field, value);
    }

    static void wire(Driver& editor, Vec2i from, Vec2i to) {
        editor.key(Qt::Key_J, Qt::ShiftModifier);
        editor.drag(editor.cell(from.x, from.y), editor.cell(to.x, to.y));
    }

    static void route(Driver& editor, const std::vector<Vec2i>& stops) {
        editor.key(Qt::Key_Q);
        for (std::size_t index = 0; index < stops.size(); ++index) {
            const Vec2i next = stops[(index + 1) % stops.size()];
            editor.drag(editor.cell(stops[index].x, stops[index].y), editor.cell(next.x, next.y));
        }
    }

    /// Saving copies the built-in art beside the project, but the shipped example must name the built-in files.
    static bool matchesExample(Driver& editor, const QString& example) {
        const QString shipped = sourcePath("resources/examples/" + example + ".diorama.yaml");
        editor.saveAs(editor.path("made.diorama.yaml"));
        const QRegularExpression copiedArt("\"?made[.]art/([a-z]+[.]png)\"?");
        const QString made =
            QString(readFile(editor.path("made.diorama.yaml"))).replace(copiedArt, "\":/art/\\1\"");
        if (qEnvironmentVariableIsSet("DIORAMA_UPDATE_DOCS"))
            writeFile(shipped, made.toStdString());
        return QString(readFile(shipped)) == made;
    }

private slots:
    void castle() {
        const Legend legend{"=#:wt H^-bgen+m|,u;x/\\p", {{'*', "gem"}, {'F', "flag"}, {'W', "crown"}}};
        Driver editor;
        start(editor, "castle");
        editor.menu({"Level", "Level Settings"});
        editor.click("Room edges");
        addLevel(editor, "hall");
        addLevel(editor, "tower");

        build(editor, "courtyard", legend);
        set(editor, {5, 14}, "text", "The crown is on top of the tower. Press Up to climb a ladder.");
        build(editor, "hall", legend);
        set(editor, {5, 14}, "text", "The switch behind the turret's fire opens the gate upstairs.");
        set(editor, {1, 9}, "angle", "0");
        wire(editor, {3, 9}, {8, 4});
        build(editor, "tower", legend);

        editor.menu({"Level", "World View"});
        const auto move = [&](std::size_t level, Vec2 corner) {
            const Box box = worldLayout(editor.project()).at(level);
            editor.drag(box.centre(), box.centre() + corner - box.min);
        };
        move(1, {960, 0});
        move(2, {960, -544});
        QVERIFY(matchesExample(editor, "castle"));
    }

    void dungeon() {
        const Legend legend{":;,=#t ^bru", {{'*', "coin"}, {'W', "chest"}, {'_', "plate"}}};
        Driver editor;
        start(editor, "dungeon");
        addLevel(editor, "vault");

        build(editor, "vault", legend);
        set(editor, {3, 9}, "text",
            "The switch holds the gate open for three seconds. Stay out of the guards' sight.");
        wire(editor, {14, 4}, {23, 8});
        set(editor, {14, 4}, "duration", "180");
        route(editor, {{21, 1}, {21, 6}, {7, 6}, {7, 1}});
        route(editor, {{7, 14}, {7, 10}, {21, 10}, {21, 14}});

        build(editor, "cellar", legend);
        set(editor, {5, 2}, "text", "Walk against a block to push it. A block on a plate opens a gate.");
        wire(editor, {15, 6}, {18, 4});
        wire(editor, {27, 6}, {10, 15});
        wire(editor, {10, 15}, {27, 6});
        route(editor, {{18, 10}, {18, 14}, {9, 13}, {9, 10}});
        editor.key(Qt::Key_D, Qt::ShiftModifier);
        editor.clickAt(editor.cell(28, 14));
        editor.enter("Size y", "32");
        editor.enter("Position y", "448");
        editor.choose("Entity type", "stairs");
        editor.menu({"Objects", "Add Door Back"});
        QVERIFY(matchesExample(editor, "dungeon"));
    }

    void shooter() {
        Driver editor;
        start(editor, "shooter");
        build(editor, "orbit", {"+,;#= ab      cd"});
        route(editor, {{25, 3}, {25, 13}});

        editor.key(Qt::Key_V);
        editor.drag({912, 64}, {944, 480});
        editor.enter("Name", "fleet");
        editor.click("Avoid solid tiles");
        struct Wave {
            QString type;
            QString count;
            QString interval;
        };
        const std::vector<Wave> waves{{"drone", "10", "70"}, {"rock", "8", "70"},   {"gunner", "4", "120"},
                                      {"drone", "20", "35"}, {"gunner", "7", "80"}, {"boss", "1", "0"}};
        for (std::size_t index = 0; index < waves.size(); ++index) {
            if (index > 0)
                editor.click("Add wave");
            editor.choose("Agent type", waves[index].type);
            editor.enter("Count", waves[index].count);
            editor.enter("Interval", waves[index].interval);
            editor.enter("Delay", "90");
            if (index == 1)
                editor.click("After previous");
        }

        editor.clickRow("Project", "Rules");
        const auto addRule = [&](const QString& event, const QString& action) {
            editor.click("Add rule");
            editor.choose("Event", event);
            editor.pickFromMenu("Add action", action);
        };
        addRule("Starts or spawns", "Show message");
        editor.enter("Text", "Hold Z to shoot.");
        addRule("A button is pressed", "Shoot");
        editor.click("Repeat on every tick");
        editor.choose("Type", "laser");
        editor.choose("Target", "The player");
        editor.choose("Direction", "At an angle");
        editor.pickFromMenu("Add action", "Wait");
        editor.enter("Duration", "10");
        addRule("Hurt", "Shake camera");
        addRule("Died", "Lose");
        QVERIFY(matchesExample(editor, "shooter"));
    }
};

DIORAMA_TEST(ExampleGamesTest);

} // namespace diorama::test

#include "example_games_test.moc"
