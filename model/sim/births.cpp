#include "model/sim/births.h"

#include "model/sim/agent_moves.h"

namespace diorama {

std::optional<Birth> birthIn(const Scene& scene, const SceneWave& wave, int number, int attempt,
                             const Spacing& spacing) {
    const Spawn& spawn = *wave.spawn;
    const SpawnField& field = scene.areas[wave.area].field;
    Hasher stream = field.stream();
    stream.word(static_cast<std::uint64_t>(number));
    if (wave.number > 0)
        stream.text("wave").word(wave.number);

    // Type and direction have numbers of their own, so that a search for room does not change them.
    RandomStream traits(Hasher(stream).text("traits").value());
    const std::size_t species = drawn(wave.species, traits.next());
    const Vec2 velocity =
        startsMoving(spawn) ? direction(spawn.direction.value_or(360 * traits.next())) * spawn.speed : Vec2{};

    if (attempt > 0)
        stream.number(attempt);
    const AgentType& type = *scene.species[species].type;
    const std::optional<Vec2> place = field.sample(RandomStream(stream.value()), [&](Vec2 point) {
        return spacing.allows(point) && !((spawn.avoidsTiles || collides(type)) &&
                                          scene.tiles.overlaps(squareOf(type, point), Collision::Solid));
    });
    return place ? std::optional(Birth{species, {*place, velocity}}) : std::nullopt;
}

std::vector<Birth> firstBirths(const Scene& scene, const SceneWave& wave, int most) {
    std::vector<Birth> births;
    // Those that come one by one have room once the others have left.
    Spacing spacing(wave.spawn->every == 0 ? wave.spawn->spacing : 0);
    for (int number = 1; number <= std::min(wave.spawn->count, most); ++number) {
        const std::optional<Birth> birth = birthIn(scene, wave, number, 0, spacing);
        if (!birth)
            break;
        spacing.add(birth->motion.position);
        births.push_back(*birth);
    }
    return births;
}

} // namespace diorama
