#pragma once

#include "model/project/schema/schema.h"

namespace diorama {

/// How much a player, an agent or an entity can be hurt before it dies.
struct Health {
    int points = 0;
    int safeTime = 0;
    double knockback = 0;
    int deathPause = 0;
    Source source{};

    bool operator==(const Health&) const = default;
};

inline bool hasHealthPoints(const Health& health) {
    return health.points > 0;
}

template <>
struct Schema<Health> {
    static constexpr std::string_view title = "Health";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        field(
            &Health::points, "points", "Health",
            "The damage that it takes to die. With 0, a player dies of any hit, and anything else is not hurt by "
            "shots.")
            .range(0, 1e6),
        field(&Health::safeTime, "safe_time", "Safe time", "How long nothing can hurt it after a hit.")
            .in(Unit::Ticks)
            .range(0, 36000)
            .onlyIf(hasHealthPoints),
        field(&Health::knockback, "knockback", "Knockback",
              "The speed at which a hit throws a player or an agent back, for 8 ticks.")
            .in(Unit::PixelsPerTick)
            .range(0, 1e6)
            .onlyIf(hasHealthPoints),
        field(&Health::deathPause, "death_pause", "Pause at death",
              "How long it stays where it died. Then a player respawns, and anything else is removed.")
            .in(Unit::Ticks)
            .range(0, 36000),
    };
};

template <class Owner>
constexpr auto healthField() {
    return field(&Owner::health, "health", "Health", "How much it can be hurt before it dies.");
}

template <class Owner>
constexpr auto damageField() {
    return field(&Owner::damage, "damage", "Damage",
                 "The health that a player loses by touching it. A projectile takes this much from what it hits.")
        .range(0, 1e6);
}

} // namespace diorama
