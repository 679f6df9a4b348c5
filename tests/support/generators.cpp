#include "tests/support/generators.h"

#include "model/core/trig.h"

#include <map>

namespace diorama::test {
namespace {

const std::vector<std::string> awkwardNames{
    "plain", "no", "two words", "null", "é 🙂", "007",  "a: #b", "[x], {y}",  "say \"hi\"",  " padded ", "1e3",
    "it's",  "-",  "one\ntwo",  "~",    "*all",    "a\\b", "<<",    "tab\there", "\u00a0\u0085"};

std::string numberedName(std::size_t number) {
    return number < awkwardNames.size() ? awkwardNames[number] : "name" + std::to_string(number);
}

/// Fills a project with random values. It walks the schemas, so a new field is covered without any change here.
class ProjectFiller {
public:
    template <HasSchema Struct>
    void fillRecord(Struct& record) {
        if constexpr (std::is_same_v<Struct, Level> || std::is_same_v<Struct, Rig>)
            restartInnerIds();
        forEachField<Struct>([&]<class Value>(const Field<Struct, Value>& field) {
            Value& value = record.*field.member;
            if constexpr (std::is_same_v<Struct, Level> || std::is_same_v<Struct, Stamp> ||
                          std::is_same_v<Struct, Prefab> || std::is_same_v<Struct, PrefabCopy>)
                levelSize_ = record.size;
            if constexpr (std::is_same_v<Struct, TileLayer> || std::is_same_v<Struct, Stamp> ||
                          std::is_same_v<Struct, PrefabLayerLink>)
                layerTilesets_ = record.tilesets.size();
            if constexpr (std::is_same_v<Struct, Track>)
                keyedProperty_ = record.property;
            if (field.info.key == idKey)
                assignId(value, idCounts_[Schema<Struct>::title]++ + (std::is_same_v<Struct, Stamp> ? 1 : 0));
            else if (field.info.presence == Presence::Required ||
                     (std::is_same_v<Value, Rules> ? pickInt(0, 15) == 15
                      : std::is_same_v<Value, Properties> || std::is_same_v<Struct, RuleAction>
                          ? pickInt(0, 5) == 5
                          : pickInt(0, 4) > 0))
                fill(value, field.info);
        });
        if constexpr (Record<Struct>) {
            if (pickInt(0, 9) == 9)
                record.source.unknown.push_back({pickFrom(awkwardNames), R"({deep: [1, "2", null, []]})"});
        }
    }

private:
    void restartInnerIds() {
        for (const char* title : {"Layer", "Object", "Bone", "Part", "Clip", "Skin", "Constraint", "Attachment",
                                  "State", "Transition"})
            idCounts_.erase(title);
    }

    template <class Value>
    void assignId(Value& id, std::size_t number) const {
        if constexpr (isA<Value, Id>)
            id = Value(numberedName(firstName_ + number));
        else if constexpr (std::is_same_v<Value, int>)
            id = static_cast<int>(number);
    }

    static void fill(bool& value, const FieldInfo& /*info*/) { value = pickBool(); }
    static void fill(Expression& value, const FieldInfo& /*info*/) {
        value = {pickFrom(
            std::array{"1", "-0.5", "false", "plain + 1", "`two words` > 0 and not no", "self.x", "null", "1 +"})};
    }
    static void fill(Cell& value, const FieldInfo& /*info*/) {
        value = Cell(static_cast<std::size_t>(pickInt(0, 1)), pickInt(0, 4), {pickBool(), pickBool(), pickBool()});
    }
    static void fill(CellTests& value, const FieldInfo& /*info*/) {
        value = CellTests::blank(pickInt(0, 2) * 2 + 1);
        for (CellTest& test : value.tests)
            if (pickInt(0, 3) == 3)
                test = pickFrom(std::array{CellTest{CellTest::Kind::AnyValue, pickBool()},
                                           CellTest{CellTest::Kind::Value, pickBool(), pickInt(0, 4)},
                                           CellTest{CellTest::Kind::Group, pickBool(), pickInt(0, 2)}});
    }
    static void fill(CellBlock& value, const FieldInfo& /*info*/) {
        value = {{pickInt(1, 2), pickInt(1, 2)}, {}};
        CellRange{{}, value.size}.forEach([&](Vec2i) {
            value.cells.push_back(pickInt(0, 4) == 4 ? Cell() : Cell(0, pickInt(0, 4), {pickBool(), pickBool()}));
        });
    }
    /// Drawn tiles follow from the rest of a project.
    static void fill(DrawnTiles& /*value*/, const FieldInfo& /*info*/) {}
    static void fill(Flag& value, const FieldInfo& /*info*/) { value.on = pickBool(); }
    static void fill(TerrainMarks& value, const FieldInfo& /*info*/) {
        for (TerrainNumber& mark : value.spots)
            mark = static_cast<TerrainNumber>(pickInt(0, 3));
    }
    static void fill(std::string& value, const FieldInfo& /*info*/) { value = pickFrom(awkwardNames); }
    static void fill(std::vector<Vec2>& value, const FieldInfo& info) {
        value = pickPolygon();
        for (Vec2& point : value)
            point = info.max < 1000 ? point / 4 : point;
    }
    static void fill(std::optional<Replay>& /*value*/, const FieldInfo& /*info*/) {}
    static void fill(SharedList<Conflict>& /*value*/, const FieldInfo& /*info*/) {}

    static void fill(Seed& value, const FieldInfo& /*info*/) {
        value = Seed{mixBits(static_cast<std::uint64_t>(pickInt(0, 1000)))};
    }

    static void fill(int& value, const FieldInfo& info) {
        value = pickInt(static_cast<int>(std::max(info.min, -40.0)),
                        static_cast<int>(std::min(info.max, std::max(info.min, 0.0) + 40)));
    }

    static void fill(double& value, const FieldInfo& info) {
        value = pickNumber(std::max(info.min, -20.0), std::min(info.max, 100.0));
    }

    static void fill(Color& value, const FieldInfo& /*info*/) {
        value = {static_cast<std::uint32_t>(pickInt(0, 0xffffff)),
                 static_cast<std::uint8_t>(pickBool() ? 255 : pickInt(0, 255))};
    }

    static void fill(ImagePath& value, const FieldInfo& /*info*/) {
        value = {pickFrom(std::array{"", "/game/tiles.png", "/game/my art/é #1.png", "/elsewhere/1.png"})};
    }

    void fill(ClipEvent& event, const FieldInfo& info) {
        fill(event.name, info);
        event.value = pickBool() ? 0 : pickNumber(-9, 9);
        event.isSound = pickInt(0, 4) == 4;
    }

    void fill(Key& key, const FieldInfo& info) {
        key = {pickNumber(0, 100), blankValue(keyedProperty_)};
        std::visit([&](auto& value) { fill(value, info); }, key.value);
        fill(key.easing, info);
        if (key.easing == Easing::Curve)
            key.curve = {pickPoint({{0, -2}, {1, 2}}), pickPoint({{0, -2}, {1, 2}})};
    }

    template <HasChoices Enum>
    static void fill(Enum& value, const FieldInfo& /*info*/) {
        value = pickFrom(Choices<Enum>::all).value;
    }

    void fill(TileGrid& grid, const FieldInfo& /*info*/) {
        const auto pickCell = [&] { return Vec2i{pickInt(0, levelSize_.x - 1), pickInt(0, levelSize_.y - 1)}; };
        for (int strokes = layerTilesets_ == 0 ? 0 : pickInt(0, 6); strokes > 0; --strokes) {
            const Cell cell{static_cast<std::size_t>(pickInt(0, static_cast<int>(layerTilesets_) - 1)),
                            pickInt(0, 4),
                            {pickBool(), pickBool(), pickBool()}};
            const Vec2i corner = pickCell();
            grid.fill(CellRange::between(corner, pickCell()), pickInt(0, 3) == 0 ? Cell() : cell);
        }
    }

    template <class Value>
    requires(!HasChoices<Value>) void fill(Value& value, const FieldInfo& info) {
        if constexpr (isA<Value, Id>) {
            value = Value(numberedName(firstName_ + static_cast<std::size_t>(pickInt(0, 2))));
        } else if constexpr (std::is_same_v<Value, Vec2> || std::is_same_v<Value, Vec2i>) {
            fill(value.x, info);
            fill(value.y, info);
        } else if constexpr (isA<Value, std::optional>) {
            fill(value.emplace(), info);
        } else if constexpr (isA<Value, std::variant>) {
            std::vector<Value> kinds;
            forEachAlternative(std::type_identity<Value>(), [&](const auto& kind) { kinds.emplace_back(kind); });
            value = pickFrom(kinds);
            std::visit([this](auto& kind) { this->fillRecord(kind); }, value);
        } else if constexpr (HasSchema<Value>) {
            fillRecord(value);
        } else {
            fillList(value, info);
        }
    }

    template <class List>
    void fillList(List& list, const FieldInfo& info) {
        for (int count = pickInt(1, std::is_same_v<List, SharedList<Object>> ? 6 : 3); count > 0; --count) {
            typename List::value_type item;
            fill(item, info);
            if constexpr (isA<List, SharedList>)
                list.append(item);
            else
                list.push_back(item);
        }
        if constexpr (std::is_same_v<List, std::vector<Key>>)
            std::ranges::stable_sort(list, {}, &Key::tick);
    }

    std::size_t firstName_ = static_cast<std::size_t>(pickInt(0, static_cast<int>(awkwardNames.size())));
    std::map<std::string_view, std::size_t> idCounts_;
    Vec2i levelSize_;
    std::size_t layerTilesets_ = 0;
    AnimatedProperty keyedProperty_ = AnimatedProperty::Angle;
};

/// Returns a random star-shaped polygon. Neighbouring points are less than 180° apart around the centre, so the
/// outline cannot cross itself.
std::vector<Vec2> pickStar() {
    std::vector<Vec2> points;
    for (int angle = 0; angle < 350; angle += pickInt(10, 110))
        points.push_back(roundedTo(direction(angle) * pickNumber(20, 200), 0));
    return points;
}

/// Returns a random polygon made of columns. Their tops and bottoms often line up, so corners often lie exactly on
/// the diagonals between other corners.
std::vector<Vec2> pickSkyline() {
    const int columns = pickInt(1, 8);
    std::vector<Vec2> points;
    for (const int side : {-1, 1})
        for (int column = 0; column < columns; ++column) {
            const int y = side * pickInt(1, 3) * 16;
            const int x = side * (columns - 2 * column) * 8;
            points.push_back(toVec2({x, y}));
            points.push_back(toVec2({x - side * 16, y}));
        }
    return points;
}

} // namespace

Project pickProject() {
    Project project;
    ProjectFiller().fillRecord(project);
    if (project.levels.empty()) {
        Level level;
        level.id = LevelId("level");
        project.levels.append(level);
    }
    return project;
}

Inputs pickInputs() {
    Inputs inputs;
    for (int holds = pickInt(0, 20); holds > 0; --holds) {
        const Input input{static_cast<std::uint8_t>(pickInt(0, 63))};
        inputs.insert(inputs.end(), static_cast<std::size_t>(pickInt(1, 15)), input);
    }
    return inputs;
}

std::vector<Vec2> pickPolygon() {
    const std::vector<Vec2> corners = pickBool() ? pickStar() : pickSkyline();
    std::vector<Vec2> points;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        points.insert(points.end(), pickInt(0, 4) == 4 ? 2 : 1, corners[index]);
        if (pickInt(0, 4) == 4)
            points.push_back((corners[index] + corners[(index + 1) % corners.size()]) / 2);
    }
    std::rotate(points.begin(), points.begin() + pickInt(0, static_cast<int>(points.size()) - 1), points.end());
    if (pickBool())
        std::ranges::reverse(points);
    return points;
}

Vec2 pickPoint(const Box& within) {
    return {pickNumber(within.min.x, within.max.x), pickNumber(within.min.y, within.max.y)};
}

} // namespace diorama::test
