#pragma once

#include "model/core/hash.h"
#include "model/project/schema/record_kinds.h"

#include <numeric>
#include <set>

namespace diorama {

/// Hashes of small facts about a record (such as an object or a bone), for example "its x is 32". Similar records
/// share most of their features, so a merge can use them to recognise a record that was renamed. The list is
/// sorted and has no duplicates.
using Features = std::vector<std::uint64_t>;

/// Computes the features of a record. It reads the `Schema` tables, so that no field can be forgotten.
class FeatureFinder {
public:
    template <class Value>
    static Features of(const Value& value) {
        FeatureFinder finder;
        finder.add(value, {});
        std::ranges::sort(finder.found_);
        finder.found_.erase(std::unique(finder.found_.begin(), finder.found_.end()), finder.found_.end());
        return std::move(finder.found_);
    }

private:
    template <class Value>
    void add(const Value& value, Hasher path) {
        if constexpr (std::is_arithmetic_v<Value>) {
            found_.push_back(path.number(static_cast<double>(value)).value());
        } else if constexpr (std::is_enum_v<Value>) {
            found_.push_back(path.word(static_cast<std::uint64_t>(value)).value());
        } else if constexpr (std::is_same_v<Value, std::string>) {
            found_.push_back(path.text(value).value());
        } else if constexpr (isA<Value, Id>) {
            add(value.text(), path);
        } else if constexpr (std::is_same_v<Value, Vec2> || std::is_same_v<Value, Vec2i>) {
            add(value.x, Hasher(path).word(1));
            add(value.y, Hasher(path).word(2));
            add(value.y, path.word(3).number(value.x));
        } else if constexpr (isA<Value, std::optional>) {
            if (value)
                add(*value, path);
        } else if constexpr (isA<Value, std::variant>) {
            add(value.index(), path);
            std::visit([&](const auto& kind) { this->add(kind, path); }, value);
        } else if constexpr (AnyList<Value>) {
            for (const typename Value::value_type& item : value)
                add(item, path);
        } else if constexpr (HasSchema<Value>) {
            forEachField<Value>([&]<class Member>(const Field<Value, Member>& field) {
                static const Value defaults{};
                if (isA<Member, std::variant> || !(value.*field.member == defaults.*field.member))
                    this->add(value.*field.member, Hasher(path).text(field.info.key));
            });
        } else {
            addPlain(value, path);
        }
    }

    void addPlain(const ImagePath& image, Hasher path) { add(image.text, path); }
    void addPlain(const Expression& expression, Hasher path) { add(expression.text, path); }
    void addPlain(Cell cell, Hasher path) { add(cell.bits(), path); }
    void addPlain(Flag flag, Hasher path) { add(flag.on, path); }
    void addPlain(Color color, Hasher path) { add(color.rgb, path.word(color.alpha)); }
    void addPlain(const ClipEvent& event, Hasher path) {
        add(event.name, path.number(event.value).word(event.isSound ? 1 : 0));
    }
    void addPlain(const Key& key, Hasher path) {
        std::visit([&](const auto& value) { this->add(value, path.number(key.tick)); }, key.value);
    }

    void addPlain(const CellTests& cells, Hasher path) {
        for (const CellTest& test : cells.tests)
            path.word(static_cast<std::uint64_t>(test.kind)).word(test.isForbidden ? 1 : 0).number(test.number);
        found_.push_back(path.value());
    }

    void addPlain(const CellBlock& block, Hasher path) { add(block.cells, path.number(block.size.x)); }
    /// Drawn tiles follow from the rest of the project, so they say nothing new about their layer.
    static void addPlain(const DrawnTiles& /*tiles*/, Hasher /*path*/) {}

    void addPlain(const TerrainMarks& marks, Hasher path) {
        for (const TerrainNumber mark : marks.spots)
            path.word(mark);
        found_.push_back(path.value());
    }

    /// Hashes short horizontal sequences of cells without their positions, so that the features stay the same when
    /// the cells move.
    void addPlain(const TileGrid& grid, Hasher path) {
        constexpr int runLength = 8;
        constexpr std::size_t maxFeatures = 512;
        std::set<std::uint64_t> smallest;
        grid.forEachFilled([&](Vec2i at, Cell) {
            std::uint64_t hash = path.value();
            for (int x = at.x; x < at.x + runLength; ++x)
                hash = hash * 0x100000001b3U + grid.at({x, at.y}).bits();
            hash = mixBits(hash);
            if ((smallest.size() < maxFeatures || hash < *smallest.rbegin()) && smallest.insert(hash).second &&
                smallest.size() > maxFeatures)
                smallest.erase(std::prev(smallest.end()));
        });
        found_.insert(found_.end(), smallest.begin(), smallest.end());
    }

    Features found_;
};

/// Returns a number that is equal for records that have the same features.
inline std::uint64_t fingerprintOf(const Features& features) {
    return std::accumulate(features.begin(), features.end(), std::uint64_t{0});
}

} // namespace diorama
