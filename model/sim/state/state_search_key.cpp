#include "model/sim/state/state_search_key.h"

#include "model/sim/state/state_values.h"

namespace diorama {
namespace {

template <class Row, class Choice>
constexpr bool isSearched = std::is_same_v<typename Row::Searched, Choice>;

template <class Row>
constexpr bool isLeftOut = isSearched<Row, searched::No> || isSearched<Row, searched::Approximately>;

/// Lets the compiler drop the walk over a crowd in which no member tells states apart.
template <class Value>
constexpr bool searchesAnythingIn() {
    if constexpr (StateContainer<Value>) {
        return searchesAnythingIn<typename ContentOf<Value>::Type>();
    } else {
        bool found = false;
        forEachStateMember<Value>([&]<class Row>(const Row&) {
            if constexpr (isSearched<Row, searched::Nested>)
                found = found || searchesAnythingIn<typename Row::Type>();
            else
                found = found || !isLeftOut<Row>;
        });
        return found;
    }
}

/// Says whether a key covers the main body and the values of the long timers: see `searchKeyOfSurroundings`.
enum class KeyScope { Everything, Surroundings };

template <KeyScope Scope>
class SearchKeyFinder {
public:
    SearchKeyFinder(const State& state, const SearchResolution& resolution)
        : state_(state), resolution_(resolution), tileSize_(toVec2(state.scene->level->tileSize)) {}

    /// `seed` tells the value from its like elsewhere in the state. The keys of the parts are added up.
    template <class Value>
    std::uint64_t of(const Value& value, std::uint64_t seed) const {
        std::uint64_t sum = 0;
        if constexpr (!searchesAnythingIn<Value>())
            return 0;
        else if constexpr (StateContainer<Value>)
            forEachContent(value,
                           [&](const auto& item) { sum += this->isOmitted(item) ? 1 : this->of(item, seed++); });
        else
            sum = ofStruct(value, seed);
        return sum;
    }

private:
    template <class Item>
    bool isOmitted(const Item& item) const {
        if constexpr (Scope == KeyScope::Surroundings && std::is_same_v<Item, BodyState>)
            return &item == state_.active.bodies.data();
        else
            return false;
    }

    template <class Struct>
    static constexpr bool omitsTimersOf = Scope == KeyScope::Surroundings &&
                                          (std::is_same_v<Struct, RunningRule> ||
                                           std::is_same_v<Struct, HealthState>);

    template <class Struct>
    std::uint64_t ofStruct(const Struct& record, std::uint64_t seed) const {
        const Object* object = nullptr;
        if constexpr (BelongsToEntity<Struct>)
            object = &objectOf(state_, record.entity);
        SearchKey key(resolution_, tileSize_, object, seed);
        bool hasOwnMembers = false;
        std::uint64_t nested = 0;
        forEachStateMember<Struct>([&]<class Row>(const Row& row) {
            const typename Row::Type& value = record.*row.member;
            if constexpr (isSearched<Row, searched::Nested>) {
                seed = (seed + 1) * 0x9e3779b97f4a7c15U;
                // Without the mixing, a nested row would get the same seed as this struct's next row.
                nested += of(value, mixBits(seed));
            } else if constexpr (isSearched<Row, searched::UnlessEmpty>) {
                hasOwnMembers = hasOwnMembers || !value.empty();
                if (!value.empty())
                    addExactly(key, value);
            } else if constexpr (!isLeftOut<Row>) {
                hasOwnMembers = true;
                if constexpr (isSearched<Row, searched::Exactly>)
                    addExactly(key, value);
                else if constexpr (isSearched<Row, searched::AsTimer> && omitsTimersOf<Struct>)
                    key.addBits(value > 0 ? 1 : 0);
                else if constexpr (isSearched<Row, searched::AsTimer>)
                    key.addTimer(value);
                else if constexpr (isSearched<Row, searched::AsPosition>)
                    addPosition(key, value);
                else
                    row.searched(key, record);
            }
        });
        // Mixing ties the nested parts to this record. A plain sum would be the same if two records swapped parts.
        return hasOwnMembers ? mixBits(key.value() + nested) : nested;
    }

    template <class Value>
    void addExactly(SearchKey& key, const Value& value) const {
        // A search stays in one project, so a placed entity's id is as good as its key, and is found faster.
        if constexpr (std::is_same_v<Value, EntityId>)
            key.addBits(isPlaced(value) ? objectIndexOf(value) : keyOf(state_, value));
        else
            forEachWord(state_, value, [&](std::uint64_t bits) { key.addBits(bits); });
    }

    static void addPosition(SearchKey& key, Vec2 at) { key.addPosition(at); }

    static void addPosition(SearchKey& key, const std::optional<Vec2>& at) {
        key.addBits(at ? 1 : 0);
        if (at)
            key.addPosition(*at);
    }

    const State& state_;
    const SearchResolution& resolution_;
    Vec2 tileSize_;
};

} // namespace

[[gnu::flatten]] std::uint64_t searchKeyOf(const State& state, const SearchResolution& resolution) {
    return SearchKeyFinder<KeyScope::Everything>(state, resolution).of(state, 0);
}

std::uint64_t searchKeyOfBody(const State& state, const BodyState& body, const SearchResolution& resolution) {
    return SearchKeyFinder<KeyScope::Everything>(state, resolution).of(body, 0);
}

[[gnu::flatten]] std::uint64_t searchKeyOfSurroundings(const State& state, const SearchResolution& resolution) {
    return SearchKeyFinder<KeyScope::Surroundings>(state, resolution).of(state, 0);
}

} // namespace diorama
