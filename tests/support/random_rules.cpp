#include "tests/support/random_rules.h"

#include "tests/support/projects.h"
#include "tests/support/property.h"

namespace diorama::test {
namespace {

using Texts = std::vector<std::string>;

Texts joined(Texts first, const Texts& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

class RuledGameMaker {
public:
    explicit RuledGameMaker(RuleVariety variety) : hasEverything_(variety == RuleVariety::Everything) {}

    std::string yaml() const {
        std::string text = "variables: [{id: u}, {id: v, value: 1}]\nrules: " + rules(false, 1) + R"(
tilesets:
  - id: kinds
    tiles: [{id: 0, collision: solid}, {id: 1, collision: one_way}, {id: 2, collision: hazard},
            {id: 3, collision: ladder}, {id: 4, collision: solid, rules: )" +
                           rules(true, 1) + "}]\nentity_types:\n";
        for (const std::string id : {"box", "pad"})
            text += "  - {id: " + id + ", solid: " + (id == "box" ? "true" : "false") +
                    (hasEverything_ ? pickFrom(Texts{"", ", falls: true", ", damage: 1", ", health: 2"}) : "") +
                    ", fields: [{id: f, type: number}, {id: wire, type: object, value: two}], rules: " +
                    rules(true, 2) + "}\n";
        if (hasEverything_)
            text +=
                "agent_types:\n  - {id: shot, projectile: true, damage: 1, radius: 3, lifetime: 40, moves: " +
                pickFrom(Texts{"free", "slide"}) + ", rules: " + rules(true, 1) +
                "}\n  - {id: foe, radius: 10, max_speed: 1.5, damage: 1, hurt_by_hazards: true, "
                "rides_platforms: true, health: {points: 2, knockback: 2, death_pause: 2}, moves: " +
                pickFrom(Texts{"free", "slide", "walk"}) + shownRig() +
                ", behaviors: [{do: seek, player: true, range: 90, needs_sight: true, find_way: true}], rules: " +
                rules(true, 2) + "}\n";
        if (hasEverything_)
            text += rig();
        return text + "levels:\n" + room("a") + room("b");
    }

private:
    std::string shownRig() const { return hasEverything_ && pickBool() ? ", wears: {rig: actor}" : ""; }

    std::string rig() const {
        const auto typeOr = [](const std::string& type) { return pickBool() ? type : "bounding_box"; };
        std::string text =
            "rigs:\n  - id: actor\n    bones: [{id: arm, at: [0, -12], length: 20}]\n    attachments:";
        text += "\n      - {id: blade, bone: arm, at: [24, 0], enabled: false, type: " + typeOr("hit_box");
        text += "}\n      - {id: chest, at: [0, -12], size: [12, 20], type: " + typeOr("hurt_box");
        text += "}\n      - {id: tip, bone: arm, at: [20, 0], type: " + typeOr("point") + R"(}
    clips:
      - {id: idle, length: 7.5, loop: true, tracks: [{bone: arm, property: y, keys: [[0, 0], [4, 3, smooth]]}]}
      - {id: run, length: 9, loop: true, tracks: [{property: event, keys: [[3, {name: step, value: 2}]]}]}
      - {id: hurt, length: 5}
      - id: swing
        length: 10
        layer_bone: arm
        tracks:
          - {bone: arm, property: angle, keys: [[0, -70], [10, 50]]}
          - {attachment: blade, property: enabled, keys: [[0, false], [2, true], [8, false]]}
)";
        if (pickBool())
            text += "    states: [{id: calm, clip: idle}, {id: wild, clip: swing}]\n    transitions: [{id: go, "
                    "to: wild" +
                    condition() + "}, {id: back, from: wild, to: calm, after_clip: true}]\n";
        return text;
    }

    std::string event(bool hasOwner) const {
        Texts events{"start", "signal, name: s", "signal, name: t", "every, ticks: 8", "enter", "died"};
        if (hasOwner)
            events = joined(events, {"touched", "touched", "touched", "touched", "left", "landed_on", "action"});
        if (hasEverything_)
            events = joined(events, {"button, button: attack", "hurt", "wave_cleared", "every, ticks: 3"});
        if (hasEverything_ && hasOwner)
            events = joined(events, {"touched, by: shot", "touched, by: box", "left, by: foe", "sees", "hits_wall",
                                     "loses, range: 60", "touched, repeat: true", "landed_on, by: foe",
                                     "clip_event", "clip_ended, clip: swing"});
        return pickFrom(events);
    }

    std::string condition() const {
        Texts conditions{"", "", "", "u > 0", "u == 0", "v != u", "not v", "self.f", "one.solid"};
        if (hasEverything_)
            conditions = joined(conditions, {"chance(0.5)", "count(foe) < 3", "distance(player) < 70",
                                             "other.health > 1", "time() % 2", "score() < 3", "other.vx / u"});
        const std::string chosen = pickFrom(conditions);
        return chosen.empty() ? "" : ", if: \"" + chosen + '"';
    }

    std::string target() const {
        Texts targets{"", "", ", target: one", ", target: two", ", link: wire", ", all: box"};
        if (hasEverything_)
            targets = joined(targets, {", who: other", ", who: player", ", all: foe", ", target: lift"});
        return pickFrom(targets);
    }

    std::string action() const {
        const std::string onOrOff = pickFrom(Texts{", to: false", ", to: false", ", to: true", ", to: u"});
        const std::string cell = "[" + std::to_string(pickInt(2, 6)) + ", " + std::to_string(pickInt(2, 4)) + "]";
        Texts actions{"set, variable: u, to: (u + 1) % 3",
                      "set, variable: v, to: not v",
                      "set, variable: u, to: v",
                      "set, field: f, to: not self.f",
                      "signal, name: s",
                      "signal, name: t" + target(),
                      "wait, ticks: " + std::to_string(pickInt(0, 12)),
                      "remove" + target(),
                      "set_solid" + target() + onOrOff,
                      "set_solid" + target() + onOrOff,
                      "set_active" + target() + onOrOff,
                      "set_visible, to: v",
                      "set_tile, layer: ground, cell: " + cell + ", tile: " + pickFrom(Texts{".", ".", "0", "4h"}),
                      "teleport, who: player, place: {target: entry}",
                      pickFrom(Texts{"win", "lose", "message, text: hi", "go_to_level, level: b"})};
        if (hasEverything_)
            actions =
                joined(actions, {"spawn, type: " + pickFrom(Texts{"foe", "box", "pad"}) + target(),
                                 "shoot, type: shot, aim: " + pickFrom(Texts{"facing", "toward"}) + target(),
                                 "hurt" + target(), "heal" + target(), "push, aim: away" + target(),
                                 "move, amount: 3.5, angle: \"random(0, 359)\"" + target(), "bounce" + target(),
                                 "teleport, place: {who: player}, offset: [9, -40]" + target(),
                                 "set_platform, target: lift" + onOrOff,
                                 "set_behavior, behavior: seek" + target() + onOrOff, "add_score", "shake",
                                 "play_clip, clip: swing" + target(), "play_clip, clip: swing, who: player",
                                 "shoot, type: shot, point: tip, aim: point",
                                 "set_picture, picture: {tileset: kinds, tile: 1}" + target()});
        return "{do: " + pickFrom(actions) + '}';
    }

    std::string rules(bool hasOwner, int most) const {
        std::string list;
        for (int count = pickInt(0, most); count > 0; --count) {
            list += (list.empty() ? "{when: " : ", {when: ") + event(hasOwner);
            std::string actions = action();
            for (int more = pickInt(0, 2); more > 0; --more)
                actions += ", " + action();
            // Things that spawn their own kind would soon make the test slow.
            const bool spawns = actions.find("type: ") != std::string::npos;
            list += spawns ? ", if: count(foe) + count(box) + count(pad) + count(shot) < 12" : condition();
            list += ", then: [" + actions + "]}";
        }
        return '[' + list + ']';
    }

    std::string player() const {
        Texts kinds{"type: platformer, run_speed: 8, jump_speed: 9",
                    "type: platformer, run_speed: 8, jump_speed: 4"};
        if (hasEverything_)
            kinds =
                joined(kinds, {"type: top_down, health: {points: 2, safe_time: 9, knockback: 3}", "type: car",
                               "type: platformer, size: [20, 28], jump_speed: 11, dash_speed: 12, wall_jump: 5, "
                               "wall_slide: 2, drop_through: true, corner_correction: 4, acceleration: 0.7, "
                               "health: {points: 3, death_pause: 5, knockback: 4}"});
        const std::string kind = pickFrom(kinds);
        return "{id: hero, at: [0, 96], " + kind + shownRig() + ", rules: " + rules(true, hasEverything_ ? 1 : 0) +
               '}';
    }

    std::string room(const std::string& id) const {
        constexpr std::size_t width = 8;
        std::vector<Texts> cells(4, Texts(width, "."));
        cells.emplace_back(width, "0");
        for (int count = pickInt(0, 3); count > 0; --count) {
            const std::string tile = pickFrom(Texts{"0", "1", "2", "3", "4", "4", "."});
            Texts& row = cells[static_cast<std::size_t>(pickInt(2, 4))];
            row[static_cast<std::size_t>(pickInt(2, 6))] = tile;
        }
        std::string rows;
        for (const Texts& row : cells) {
            rows += "         ";
            for (const std::string& cell : row)
                rows += ' ' + cell;
            rows += '\n';
        }

        const auto column = [] { return std::to_string(32 * pickInt(1, 6)); };
        std::string objects = "{id: entry, type: point, at: [16, 128]}";
        if (id == "a")
            objects += ", " + player();
        objects += ", {id: one, type: rectangle, entity: box, size: [32, 128], at: [" + column() + ", 0]";
        objects += ", rules: " + rules(true, 1) + '}';
        objects += ", {id: two, type: rectangle, entity: " + pickFrom(Texts{"box", "pad", "pad"});
        objects += ", at: [" + column() + ", 96]}";
        if (id == "b" || pickBool())
            objects += ", {id: flag, type: goal, at: [224, 96]}";
        if (pickBool())
            objects += ", {id: way, type: door, at: [" + column() + ", 80], to: " + (id == "a" ? "b" : "a") +
                       ", arrive_at: entry}";
        if (hasEverything_)
            objects +=
                ", {id: lift, type: platform, at: [64, 70], size: [40, 8], stops: [[60, 30]]}, {id: coin, "
                "type: collectable, at: [70, 100], rules: " +
                rules(true, 1) +
                "}, {id: guard, type: agent, agent_type: foe, at: [200, 60]}, {id: nest, type: area, at: [150, "
                "20], points: [[0, 0], [60, 0], [60, 90]], spawn: {agent_type: foe, count: 2, every: 30}}";
        std::string text =
            "  - id: " + id + "\n    size: [8, 5]\n    world_at: [" + (id == "a" ? "0" : "256") + ", 0]";
        text += std::string("\n    room_edges: ") + (pickBool() ? "true" : "false");
        text += std::string("\n    reset: ") + (pickInt(0, 3) == 3 ? "true" : "false");
        return text + "\n    rules: " + rules(false, 1) +
               "\n    layers:\n      - id: ground\n        type: tiles\n        tilesets: [kinds]\n        rows: "
               "|\n" +
               rows + "      - {id: actors, type: objects, objects: [" + objects + "]}\n";
    }

    bool hasEverything_;
};

} // namespace

Project pickRuledProject(RuleVariety variety) {
    const std::string yaml = RuledGameMaker(variety).yaml();
    RC_LOG() << yaml;
    return projectFromYaml(yaml);
}

Inputs wanderingInputs(std::mt19937& random, std::size_t ticks) {
    Inputs inputs;
    while (inputs.size() < ticks) {
        Input input = random() % 8 == 0 ? Input() : Input().with(random() % 3 == 0 ? Button::Left : Button::Right);
        for (const Button button :
             {Button::Jump, Button::Up, Button::Down, Button::Action, Button::Dash, Button::Attack})
            input = random() % 3 == 0 ? input.with(button) : input;
        inputs.insert(inputs.end(), 1 + random() % 14, input);
    }
    inputs.resize(ticks);
    return inputs;
}

} // namespace diorama::test
