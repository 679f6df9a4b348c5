#include "model/io/inputs.h"
#include "model/present/draw/level_drawing.h"
#include "model/present/draw/sprite_cache.h"
#include "model/present/session/game_view.h"
#include "model/present/session/hud.h"
#include "model/present/session/text_layout.h"
#include "model/present/sight_cones.h"
#include "tests/support/random_rules.h"
#include "tests/support/test.h"

#include <set>

namespace diorama::test {

class RuleDrawingTest : public QObject {
    Q_OBJECT

    /// A floor with a player at its left end, whose fields end with `hero`. More objects follow it.
    static Project room(const std::string& objects, const std::string& yaml, const std::string& hero = {},
                        const std::string& agentTypes = {}) {
        return gameFrom({.rows = {std::string(80, '.'), std::string(80, '.'), std::string(80, '#')},
                         .objects = "{id: hero, type: platformer, at: [32, 32]" + hero + "}, " + objects,
                         .agentTypes = agentTypes},
                        yaml);
    }

    template <class Kind>
    static std::vector<Kind> drawn(const World& world, SpriteCache* sprites = nullptr) {
        std::vector<Kind> found;
        for (const DrawLayer& layer : drawListOf(world, {1, {}, {2560, 96}}, gameDrawOptions(), sprites).layers)
            for (const Graphic& graphic : layer.graphics)
                if (const Kind* wanted = std::get_if<Kind>(&graphic))
                    found.push_back(*wanted);
        return found;
    }

    static GameSession sessionAfter(const Project& project, const std::string& inputLines) {
        const Inputs inputs = parseInputLines(inputLines);
        GameSession session(Recording(project, project.levels[0], newScript({}, inputs)), SessionHost::Editor);
        while (session.isPlayingBack() && !session.isOver())
            session.step();
        return session;
    }

    static QString hudText(const GameSession& session) {
        QStringList lines;
        for (const Graphic& graphic : hudOf(session))
            if (const auto* text = std::get_if<TextGraphic>(&graphic); text && text->color.alpha == 255)
                lines << QString::fromStdString(text->text);
        return lines.join(" | ");
    }

    /// Returns F for each full heart, H for each half one and L for each lost one.
    static QString heartsOf(const GameSession& session) {
        QString hearts;
        for (const Graphic& graphic : hudOf(session))
            if (const auto* figure = std::get_if<Figure>(&graphic))
                hearts += figure->shapes.size() == 3                     ? 'H'
                          : figure->shapes.back().color.rgb >> 16U > 200 ? 'F'
                                                                         : 'L';
        return hearts;
    }

private slots:
    void whatRulesSpawnIsDrawnEvenIfNoObjectLayerIsVisible() {
        Project project = room("", R"(
entity_types: [{id: gem, icon: {tileset: kinds, tile: 1}}]
rules: [{when: every, ticks: 5, then: [{do: spawn, type: gem, offset: [200, 40]}, {do: spawn, type: bat, offset: [300, 40]}]}])",
                               "", "{id: bat, picture: {tileset: kinds, tile: 2}}");
        QVERIFY(drawn<TileGraphic>(play(project, "4")).empty());
        for (const bool isVisible : {true, false}) {
            project.levels.editAt(0).layers.editAt(1).visible = isVisible;
            const std::vector<TileGraphic> tiles = drawn<TileGraphic>(play(project, "5"));
            QCOMPARE(tiles.size(), 2U);
            QCOMPARE(tiles[0].frame.origin, (Vec2{184, 24}));
            QCOMPARE(tiles[1].frame.origin, (Vec2{284, 24}));
        }
    }

    void rulesHideShowAndChangePictures() {
        const Project project = room(R"(
{id: a, type: tile, at: [200, 0], picture: {tileset: kinds, tile: 0}, rules: [{when: every, ticks: 2, then: [{do: set_visible, to: false}]}]},
{id: b, type: rectangle, at: [300, 0], visible: false, rules: [{when: every, ticks: 2, then: [{do: set_visible, to: true}, {do: set_picture, picture: {tileset: kinds, tile: 2}}]}]})",
                                     "");
        QCOMPARE(drawn<TileGraphic>(play(project, "1")).at(0).tile, 0);
        const std::vector<TileGraphic> later = drawn<TileGraphic>(play(project, "2"));
        QCOMPARE(later.size(), 1U);
        QCOMPARE(later[0].tile, 2);
    }

    void walkersAreMirroredAndProjectilesTurned() {
        const std::vector<TileGraphic> tiles =
            drawn<TileGraphic>(play(room("{id: w, type: agent, agent_type: walker, at: [300, 48], angle: 180}, "
                                         "{id: s, type: agent, agent_type: shot, at: [400, 20], velocity: [0, 1]},"
                                         "{id: m, type: rectangle, entity: mob, at: [500, 32]}",
                                         "entity_types: [{id: mob, size: [20, 40], icon: {tileset: kinds, tile: "
                                         "2}, plays_as: agent, agent_type: walker}]",
                                         "",
                                         "{id: walker, moves: walk, picture: {tileset: kinds, tile: 0}}, {id: "
                                         "shot, projectile: true, picture: {tileset: kinds, tile: 1}}"),
                                    ""));
        QCOMPARE(tiles.size(), 3U);
        QVERIFY(tiles[0].flips.horizontal);
        QCOMPARE(tiles[0].frame.xAxis, (Vec2{1, 0}));
        QVERIFY(!tiles[1].flips.horizontal);
        QCOMPARE(tiles[1].frame.xAxis, (Vec2{0, 1}));
        // The entity keeps its icon and its size, and stands on the floor.
        QCOMPARE(tiles[2].tile, 2);
        QCOMPARE(tiles[2].frame.origin.y + tiles[2].size.y, 64.0);
    }

    void aCrowdWithPicturesSharesItsSprites() {
        const World world = play(room("{id: nest, type: area, at: [0, 0], points: [[0, 0], [900, 0], [900, 60]], "
                                      "spawn: {agent_type: bat, count: 600}}",
                                      "", "", "{id: bat, picture: {tileset: kinds, tile: 2}}"),
                                 "1");
        SpriteCache sprites;
        QCOMPARE(drawn<CopiesGraphic>(world, &sprites).back().copies.size(), 600U);
        QCOMPARE(sprites.table()->size(), 1U);
    }

    void onlyShapesThatStopOrHurtAreSeenAndAnOpenGateIsFaint() {
        const Project project =
            room("{id: g, type: rectangle, entity: gate, at: [200, 32]}, {id: l, type: rectangle, entity: lava, "
                 "at: [300, 32]}, {id: z, type: rectangle, entity: zone, at: [400, 32]}",
                 R"(
entity_types:
- {id: gate, color: '#112233', solid: true, rules: [{when: every, ticks: 3, then: [{do: set_solid, to: false}]}]}
- {id: lava, color: '#ff0000', damage: 1}
- {id: zone, rules: [{when: touched, then: [{do: win}]}]})");
        const std::vector<ShapeGraphic> shapes = drawn<ShapeGraphic>(play(project, "2"));
        QCOMPARE(shapes.size(), 2U);
        QVERIFY(shapes[0].fill == Color{0x112233} && shapes[1].fill == Color{0xff0000});
        QCOMPARE(drawn<ShapeGraphic>(play(project, "3")).at(0).fill->alpha, 64);
    }

    void aPlayerKeepsFacingLeftAfterItStops() {
        const Project project = room("", "", ", picture: {tileset: kinds, tile: 0}");
        QVERIFY(drawn<TileGraphic>(play(project, "2 left\n9")).at(0).flips.horizontal);
        QVERIFY(!drawn<TileGraphic>(play(project, "2 left\n1 right\n9")).at(0).flips.horizontal);
    }

    void aPlayerBlinksWhileSafeAndFadesWhileDead() {
        World world =
            play(room("", "rules: [{when: every, ticks: 50, then: [{do: hurt, who: player}]}]",
                      ", picture: {tileset: kinds, tile: 0}, health: {points: 2, safe_time: 20, death_pause: 20}"),
                 "49");
        const auto opacitiesFor = [&](int ticks) {
            std::vector<double> opacities;
            for (int tick = 0; tick < ticks; ++tick) {
                world.step({});
                opacities.push_back(drawn<TileGraphic>(world).at(0).opacity);
            }
            return opacities;
        };
        const std::vector<double> safe = opacitiesFor(22);
        QCOMPARE(std::set(safe.begin(), safe.end()), (std::set{0.3, 1.0}));
        QCOMPARE(opacitiesFor(28), std::vector<double>(28, 1));
        const std::vector<double> dead = opacitiesFor(20);
        QVERIFY(dead.front() < 1 && dead.back() < dead.front() && std::ranges::is_sorted(dead, std::greater<>()));
        QCOMPARE(opacitiesFor(2).back(), 1.0);
    }

    void aWallCutsASightCone() {
        const auto gameWith = [](const std::string& shows) {
            return gameFrom(
                {.rows = {"......#...", "......#...", "......#..."},
                 .objects = "{id: hero, type: top_down, at: [0, 0]}, {id: g, type: agent, agent_type: guard, at: "
                            "[100, 48]}",
                 .agentTypes =
                     "{id: guard, show_sight: " + shows +
                     ", behaviors: [{do: seek, target: hero, range: 200, field_of_view: 40, needs_sight: true}]}"},
                "");
        };
        const World world = play(gameWith("true"), "");
        QCOMPARE(drawn<Figure>(world).size(), drawn<Figure>(play(gameWith("false"), "")).size() + 1);
        const Box cone = sightFigureOf(world, world.agents()[0], world.level().bounds()).shapes.at(0).box;
        QCOMPARE(cone.min.x, 0.0);
        QCOMPARE(cone.max.x, 92.0);
    }

    void aShakeEndsAndIsTheSameAfterARewind() {
        GameSession session = sessionAfter(
            room("", "rules: [{when: every, ticks: 50, then: [{do: shake, amount: 10, ticks: 20}]}]"), "75");
        const auto originAt = [&](int tick) {
            session.seek(tick);
            return levelViewOf(session, {960, 540}).origin;
        };
        const Vec2 shaken = originAt(52);
        QCOMPARE(originAt(70), originAt(49));
        QVERIFY(shaken != originAt(49) && shaken != originAt(53) && distance(shaken, originAt(49)) <= 11);
        QCOMPARE(originAt(52), shaken);
    }

    void theCameraCutsToAFarTeleport() {
        const Project project =
            room("{id: far, type: point, at: [1600, 48]}",
                 "rules: [{when: every, ticks: 5, then: [{do: teleport, who: player, place: {target: far}}]}]");
        QCOMPARE(sessionAfter(project, "5").camera().centre().x, 1600.0);
    }

    void theStandardHudAddsHeartsForAPlayerWithHealth() {
        const std::string hurts = "rules: [{when: every, ticks: 5, then: [{do: hurt, who: player, amount: 1.5}]}]";
        QCOMPARE(heartsOf(sessionAfter(room("", ""), "1")), "");
        QCOMPARE(heartsOf(sessionAfter(room("", hurts, ", health: {points: 3}"), "4")), "FFF");
        QCOMPARE(heartsOf(sessionAfter(room("", hurts, ", health: {points: 3}"), "5")), "FHL");
        QCOMPARE(heartsOf(sessionAfter(room("", "hud: [{show: hearts}]", ", health: {points: 2}"), "1")), "FF");
        QVERIFY(hudText(sessionAfter(room("", hurts, ", health: {points: 50}"), "5")).contains("48.5 / 50"));
    }

    void aCustomHudShowsOnlyItsItemsInTheirCorners() {
        Project project = room("", R"(
game: {custom_hud: true}
variables: [{id: keys, value: -2.25}]
hud: [{show: counter, variable: keys}, {show: text, text: Cave, corner: top_right}, {show: score, corner: bottom_left}, {show: timer, corner: bottom_right}])",
                               ", health: {points: 3}");
        GameSession session = sessionAfter(project, "300");
        QCOMPARE(hudText(session), "keys | -2.25 | Cave | Score | 0 | 5.00 s");
        QCOMPARE(heartsOf(session), "");
        QString corners;
        for (const Graphic& graphic : hudOf(session))
            if (const auto& text = std::get<TextGraphic>(graphic); text.color.alpha == 255)
                corners += QString::number((text.at.x > 480 ? 1 : 0) + (text.at.y > 270 ? 2 : 0));
        QCOMPARE(corners, "001223");
        project.hud = {};
        session.edit(project);
        QVERIFY(hudOf(session).empty());
    }

    void aMessageLastsForItsTimeAndASignsTextIsExported() {
        const Project project = room("{id: s, type: rectangle, entity: sign, at: [32, 32], properties: [{id: "
                                     "words, type: text, value: Grüße}]}",
                                     "entity_types: [{id: sign, rules: [{when: every, ticks: 50, then: [{do: "
                                     "message, text: '{words}!', ticks: 10}]}]}]");
        QVERIFY(hudText(sessionAfter(project, "59")).endsWith(QString::fromUtf8("Grüße!")));
        QVERIFY(!hudText(sessionAfter(project, "60")).contains('!'));
        QCOMPARE(std::ranges::count(designerTextsOf(project), std::string("Grüße!"), &TextGraphic::text), 1);
    }

    void wrappingKeepsEveryLetterWithinTheWidth() {
        VERIFY_PROPERTY(200, [] {
            const std::array<std::string, 6> pieces{"a", "W", " ", "\n", "é", "猫"};
            std::string text;
            for (int count = pickInt(0, 80); count > 0; --count)
                text += pieces.at(static_cast<std::size_t>(pickInt(0, 5)));
            const double width = pickInt(2, 12);
            QString letters;
            for (const std::string& line : wrappedLines(text, width)) {
                RC_ASSERT(estimatedWidthOf(line) <= width);
                letters += QString::fromStdString(line);
            }
            RC_ASSERT(letters.remove(' ').toStdString() ==
                      QString::fromStdString(text).remove(' ').remove('\n').toStdString());
        });
    }

    void theEndScreenNamesARuleThatStoppedTheRun() {
        const Project project = room("", "rules: [{when: every, ticks: 3, then: [{do: signal, name: a}]}, {when: "
                                         "signal, name: a, then: [{do: signal, name: a}]}]");
        QVERIFY(hudText(sessionAfter(project, "9")).contains("Rule 2 of the project"));
    }

    void cAndZAreDashAndAttack() {
        GameSession session = GameSession::ofExportedGame(
            room("", "rules: [{when: button, button: attack, then: [{do: add_score}]}]", ", dash_speed: 9"));
        QVERIFY(hudText(session).contains("C dashes, Z attacks"));
        session.frame(std::chrono::milliseconds(17),
                      {.keys = {{keyOfLetter('C'), true}, {keyOfLetter('Z'), true}}});
        QCOMPARE(session.recording().script().inputs.at(0).bits, 64 + 128);
        QCOMPARE(session.world().score(), 1);
    }

    void anyGameWithRulesIsDrawnAtEveryTick() {
        VERIFY_PROPERTY(25, [] {
            const Project project = pickRuledProject(RuleVariety::Everything);
            std::mt19937 random(static_cast<unsigned>(pickInt(0, 9999)));
            GameSession session(Recording(project, project.levels[0], newScript({}, wanderingInputs(random, 120))),
                                SessionHost::Editor);
            for (; session.isPlayingBack() && !session.isOver(); session.step()) {
                const View view = levelViewOf(session, {960, 540});
                RC_ASSERT(std::isfinite(view.origin.x + view.origin.y));
                RC_ASSERT(!drawListOf(session.world(), view, gameDrawOptions()).layers.empty());
                RC_ASSERT(!hudOf(session).empty());
            }
        });
    }
};

DIORAMA_TEST(RuleDrawingTest);

} // namespace diorama::test

#include "rule_drawing_test.moc"
