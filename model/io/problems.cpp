#include "model/io/problems.h"

#include "model/core/cell_cache.h"
#include "model/core/overloaded.h"
#include "model/geometry/collision_map.h"
#include "model/io/agent_problems.h"
#include "model/io/auto_layer_problems.h"
#include "model/io/prefab_problems.h"
#include "model/io/problem_list.h"
#include "model/io/rig_problems.h"
#include "model/io/rule_problems.h"
#include "model/project/objects/object_parts.h"
#include "model/project/objects/plays_as.h"
#include "model/project/resolve.h"
#include "model/project/schema/walk.h"
#include "model/project/tiles/tile_block.h"
#include "model/rig/pose.h"

#include <set>

namespace diorama {
namespace {

class ProjectChecker {
public:
    ProjectChecker(const Project& project, const ImageProbe& probeImage)
        : project_(project), probeImage_(probeImage) {}

    std::vector<Problem> run() {
        const ProblemSubject whole{"the project", ProjectPlace(), &project_.source};
        list_.checkKeys(whole, project_);
        const ProblemSubject game{"the game", ProjectPlace(), &project_.game.source};
        list_.checkKeys(game, project_.game);
        list_.checkReference(game, "start_level", project_.game.startLevel, project_.levels);
        const auto itself = [](const auto& id) { return Place(id); };
        list_.checkEach(project_.tilesets, itself, std::bind_front(&ProjectChecker::checkTileset, this));
        list_.checkEach(project_.players, itself, [this](const Player& player, const ProblemSubject& subject) {
            checkRigSettings(subject, player);
            checkPicture(subject, "picture", player.picture);
            checkHealth(subject, player);
        });
        list_.checkEach(project_.entityTypes, itself,
                        [this](const EntityType& type, const ProblemSubject& subject) {
                            checkPicture(subject, "icon", type.icon);
                            checkHealth(subject, type);
                            checkProperties(subject, type.properties, nullptr);
                        });
        for (const Stamp& stamp : project_.stamps) {
            const ProblemSubject own{"stamp " + std::to_string(stamp.id), ProjectPlace(), &stamp.source};
            list_.checkKeys(own, stamp);
            checkTiles(own, {false, stamp.tilesets, stamp.cells});
            for (const Layer& layer : stamp.layers) {
                list_.checkKeys(own, layer);
                if (const TileLayer* tiles = layer.as<TileLayer>())
                    checkTiles(own, *tiles);
            }
        }
        list_.checkEach(project_.agentTypes, itself, std::bind_front(&ProjectChecker::checkAgentType, this));
        list_.checkEach(project_.rigs, itself, std::bind_front(&ProjectChecker::checkRig, this));
        list_.checkEach(project_.levels, itself, std::bind_front(&ProjectChecker::checkLevel, this));
        findAutoLayerProblems(list_, project_, std::bind_front(&ProjectChecker::hasTile, this));
        findPrefabProblems(list_, project_, std::bind_front(&ProjectChecker::checkTiles, this));
        findRuleProblems(list_, project_, std::bind_front(&ProjectChecker::hasTile, this),
                         std::bind_front(&ProjectChecker::checkPictureArt, this));
        if (project_.replay) {
            const ProblemSubject replay{"the replay", ProjectPlace(), &project_.replay->source};
            list_.checkKeys(replay, *project_.replay);
            list_.checkReference(replay, "level", project_.replay->level, project_.levels);
        }
        for (const Conflict& conflict : project_.conflicts)
            list_.add(Severity::Warning, {"unresolved conflict", ProjectPlace(), &conflict.source}, {},
                      conflict.message, ProblemKind::Conflict);
        return list_.take();
    }

private:
    std::optional<Vec2i> checkImage(const ProblemSubject& subject, const ImagePath& image) {
        if (!probeImage_ || image.empty())
            return std::nullopt;
        const std::variant<Vec2i, std::string> answer = probeImage_(image);
        if (const Vec2i* size = std::get_if<Vec2i>(&answer))
            return *size;
        // A replay can run without its images, so a missing image is only a warning there.
        list_.add(project_.replay ? Severity::Warning : Severity::Error, subject, "image",
                  "cannot read the image " + image.text + ": " + std::get<std::string>(answer));
        return std::nullopt;
    }

    void checkTileset(const Tileset& tileset, const ProblemSubject& subject) {
        if (const std::optional<Vec2i> size = checkImage(subject, tileset.image)) {
            imageSizes_[tileset.id] = *size;
            if (atlasRegion(tileset, *size, 0).empty())
                list_.add(Severity::Error, subject, "tile_size", "its image is too small for one whole tile");
        }
        std::map<int, int> seen;
        for (const Tile& tile : tileset.tiles) {
            const ProblemSubject own{"tile " + std::to_string(tile.id) + " of " + subject.name,
                                     TilePlace{tileset.id, tile.id}, &tile.source};
            list_.checkUnique(own, tile.id, seen);
            list_.checkKeys(own, tile);
            checkImage(own, tile.image);
            checkProperties(own, tile.properties, nullptr);
            for (const TileFrame& frame : tile.frames)
                if (!hasTile(tileset, frame.tile))
                    addMissingTile(own, "frames", "shows", frame.tile, tileset);
        }
        checkProperties(subject, tileset.properties, nullptr);
        const auto inTileset = [&](const auto&) { return subject.place; };
        list_.checkEach(tileset.terrainSets, inTileset, [&](const TerrainSet& set, const ProblemSubject& own) {
            list_.checkEach(set.terrains, inTileset, [](const Terrain&, const ProblemSubject&) {});
            for (const TerrainTile& tile : set.tiles) {
                const ProblemSubject marked{own.name, own.place, &tile.source};
                list_.checkKeys(marked, tile);
                if (std::ranges::max(tile.marks.spots) > set.terrains.size())
                    list_.add(Severity::Error, marked, "marks",
                              "tile " + std::to_string(tile.id) +
                                  " is marked with a terrain that the set does not have");
            }
        });
    }

    void checkPicture(const ProblemSubject& subject, std::string_view key, const std::optional<Picture>& picture) {
        if (!picture)
            return;
        list_.checkKeys({subject.name, subject.place, &picture->source}, *picture);
        if (!showsTiles(*picture))
            return checkPictureArt(subject, key, *picture);
        list_.checkReference(subject, key, picture->tileset, project_.tilesets);
        if (const Tileset* tileset = project_.tilesets.find(picture->tileset);
            tileset && !hasTile(*tileset, picture->tile))
            addMissingTile(subject, key, "shows", picture->tile, *tileset);
        else
            checkPictureArt(subject, key, *picture);
    }

    /// Checks a picture's sprite, image or block.
    void checkPictureArt(const ProblemSubject& subject, std::string_view key, const Picture& picture) {
        const Tileset* tileset = project_.tilesets.find(picture.tileset);
        if (showsRig(picture)) {
            list_.checkName(subject, key, picture.rig, project_.rigs);
            if (const Rig* rig = project_.rigs.find(picture.rig))
                list_.checkName(subject, key, picture.clip, rig->clips);
        } else if (showsImage(picture)) {
            checkImage({subject.name, subject.place, &picture.source, subject.rule}, picture.image);
        } else if (tileset && picture.block != Vec2i{1, 1}) {
            const auto size = imageSizes_.find(tileset->id);
            if (!hasImage(*tileset))
                list_.add(Severity::Warning, subject, key,
                          "only one tile is shown, because a block needs a tileset that is cut from one image");
            else if (size != imageSizes_.end() &&
                     blockRegions(*tileset, size->second, picture.tile, picture.block).empty())
                list_.add(Severity::Error, subject, key,
                          "its block of tiles reaches beyond the edge of the tileset " +
                              inQuotes(tileset->id.text()));
        }
    }

    /// Checks a list of properties. References to objects are looked up in `objects`, and are not checked if it is
    /// null.
    void checkProperties(const ProblemSubject& owner, const Properties& properties,
                         const std::set<ObjectId>* objects) {
        std::map<PropertyId, int> seen;
        for (const Property& property : properties) {
            const ProblemSubject subject{"property " + inQuotes(property.id.text()) + " of " + owner.name,
                                         owner.place, &property.source};
            list_.checkUnique(subject, property.id, seen);
            list_.checkKeys(subject, property);
            for (const ObjectId& target : property.items<ObjectId>())
                if (objects && !target.empty() && !objects->contains(target))
                    list_.add(Severity::Error, subject, "value", "there is no object " + inQuotes(target.text()));
            const ChoiceValue* choice = property.as<ChoiceValue>();
            for (const std::string& value : !choice           ? std::vector<std::string>()
                                            : property.isList ? choice->values
                                                              : std::vector{choice->value})
                if (!value.empty() && std::ranges::count(choice->options, value) == 0)
                    list_.add(Severity::Warning, subject, "value", inQuotes(value) + " is not one of its options");
        }
    }

    void checkAgentType(const AgentType& type, const ProblemSubject& subject) {
        checkRigSettings(subject, type);
        checkHealth(subject, type);
        checkPicture(subject, "picture", type.picture);
        findAgentTypeProblems(list_, subject, type, project_);
    }

    void checkRig(const Rig& rig, const ProblemSubject& /*subject*/) {
        findRigProblems(list_, rig, std::bind_front(&ProjectChecker::checkImage, this));
    }

    template <class Body>
    void checkRigSettings(const ProblemSubject& subject, const Body& body) {
        forEachValue<RigSettings>(body, [&](const RigSettings& rigSettings) {
            findRigSettingsProblems(list_, subject, rigSettings, project_.rigs);
        });
    }

    template <class Owner>
    void checkHealth(const ProblemSubject& subject, const Owner& owner) {
        forEachValue<Health>(owner, [&](const Health& health) {
            list_.checkKeys({subject.name, subject.place, &health.source}, health);
        });
    }

    void checkLevel(const Level& level, const ProblemSubject& subject) {
        if (level.hasRoomEdges && !level.worldAt)
            list_.add(Severity::Warning, subject, "room_edges",
                      "its room edges lead nowhere, because it has no world position; place it in the world view");
        const CollisionMap tiles(project_, level);
        std::map<ObjectId, int> seen;
        std::int64_t agents = 0;
        std::set<ObjectId> objects;
        level.forEachObject([&](const Object& object) { objects.insert(object.id); });
        checkProperties(subject, level.properties, &objects);
        const auto inLevel = [&](const LayerId& id) { return Place(LayerPlace{level.id, id}); };
        list_.checkEach(level.layers, inLevel, [&](const Layer& layer, const ProblemSubject& own) {
            checkLayer(own, level, layer);
            checkProperties(own, layer.properties, &objects);
        });
        resolved(project_, level).forEachObject([&](const Object& object) {
            const ProblemSubject own = subjectOf(object, ObjectsPlace{level.id, {object.id}});
            list_.checkUnique(own, object.id, seen);
            list_.checkKeys(own, object);
            checkObject(own, object, tiles);
            if (object.player.empty()) {
                checkRigSettings(own, object);
                checkHealth(own, object);
            }
            checkEntity(own, object, objects);
            if (object.as<Area>() || object.as<Agent>())
                findEncounterProblems(list_, own, object, level, project_, tiles);
            agents += agentCountOf(object);
        });
        level.forEachObject([&](const Object& object) {
            if (object.player.empty())
                return;
            const ProblemSubject own = subjectOf(object, ObjectsPlace{level.id, {object.id}});
            list_.checkReference(own, "player", object.player, project_.players);
            if (const Player* player = project_.players.find(object.player);
                player && kindKey(player->body) != kindKey(object.body))
                list_.add(Severity::Error, own, "player",
                          "the shared settings " + inQuotes(player->id.text()) +
                              " are for a different type of player");
        });
        if (agents > limits::agents)
            list_.add(Severity::Error, subject, idKey,
                      "it has " + std::to_string(agents) + " agents, more than the limit of " +
                          std::to_string(limits::agents));
    }

    void checkLayer(const ProblemSubject& subject, const Level& level, const Layer& layer) {
        if (const TileLayer* content = layer.as<TileLayer>())
            checkTiles(subject, *content);
        if (const ImageLayer* content = layer.as<ImageLayer>())
            checkImage(subject, content->image);
        const std::vector<const Layer*> groups = parentGroupsOf(level, layer);
        if (!layer.group.empty() && (groups.empty() || groups.back()->group == layer.id))
            list_.add(Severity::Error, subject, "group",
                      inQuotes(layer.group.text()) + " is not a group that can contain this layer");
    }

    void checkEntity(const ProblemSubject& subject, const Object& object, const std::set<ObjectId>& objects) {
        list_.checkReference(subject, "entity", object.entity, project_.entityTypes);
        checkPicture(subject, "picture", object.picture);
        const EntityType* type = project_.entityTypes.find(object.entity);
        Properties own = object.properties;
        for (std::size_t index = 0; type && index < own.size(); ++index) {
            const Property* declared = type->properties.find(own[index].id);
            if (declared && !declared->hasTypeOf(own[index]))
                list_.add(Severity::Warning, subject, "properties",
                          inQuotes(declared->id.text()) + " has a different type here than in the entity type");
            else if (declared && declared->as<ChoiceValue>())
                own.editAt(index).as<ChoiceValue>()->options = declared->as<ChoiceValue>()->options;
        }
        checkProperties(subject, own, &objects);
    }

    void checkDoor(const ProblemSubject& subject, const Door& door) {
        if (door.level.empty())
            list_.add(Severity::Warning, subject, "to", "the door leads nowhere; choose a level");
        list_.checkReference(subject, "to", door.level, project_.levels);
        const Level* level = project_.levels.find(door.level);
        if (level && isStub(*level))
            return;
        if (level && !door.arrival.empty() && !level->findObject(ObjectId(door.arrival.text())))
            list_.add(Severity::Error, subject, "arrive_at",
                      "level " + inQuotes(level->id.text()) + " has no object " + inQuotes(door.arrival.text()));
        if (level && door.arrival.empty() && !hasOwnPlayer(project_, *level))
            list_.add(Severity::Warning, subject, "to",
                      "level " + inQuotes(level->id.text()) + " has no player; choose an object to arrive at");
    }

    void checkTiles(const ProblemSubject& subject, const TileLayer& layer) {
        for (const TilesetId& tileset : layer.tilesets)
            list_.checkReference(subject, "tilesets", tileset, project_.tilesets);
        std::set<std::pair<std::size_t, int>> used;
        CellCache<bool> seen;
        layer.cells.forEachFilled([&](Vec2i, Cell cell) {
            seen.at(cell.bits(), [&] { return used.emplace(cell.slot(), cell.tile()).second; });
        });
        constexpr int maxPerTileset = 8;
        std::map<std::size_t, int> reported;
        for (const auto& [slot, tile] : used)
            if (const Tileset* tileset = project_.tilesets.find(layer.tilesets[slot]);
                tileset && !hasTile(*tileset, tile) && ++reported[slot] <= maxPerTileset)
                addMissingTile(subject, "rows", "uses", tile, *tileset);
    }

    void addMissingTile(const ProblemSubject& subject, std::string_view key, const std::string& verb, int tile,
                        const Tileset& tileset) {
        list_.add(Severity::Warning, subject, key,
                  verb + " tile " + std::to_string(tile) + ", which tileset " + inQuotes(tileset.id.text()) +
                      " does not have",
                  ProblemKind::MissingTile);
    }

    bool hasTile(const Tileset& tileset, int tile) const {
        if (!hasImage(tileset))
            return tileset.tiles.find(tile) != nullptr;
        const auto size = imageSizes_.find(tileset.id);
        return size == imageSizes_.end() || !atlasRegion(tileset, size->second, tile).empty();
    }

    void checkObject(const ProblemSubject& subject, const Object& object, const CollisionMap& tiles) {
        const std::optional<Object> converted =
            object.entity.empty() ? std::nullopt : std::optional(asPlayed(project_, object));
        if (const Object& played = converted ? *converted : object;
            isPlayer(played) && sizeOf(played) &&
            tiles.overlaps(Box::at(played.at, *sizeOf(played)), Collision::Solid))
            list_.add(Severity::Warning, subject, "at", "it starts inside a solid tile or a solid level edge");
        std::visit(Overloaded{[&](const Door& door) { checkDoor(subject, door); },
                              [&](const Prop& prop) {
                                  if (prop.rig.empty())
                                      list_.add(Severity::Error, subject, "rig", "it has no rig");
                                  list_.checkReference(subject, "rig", prop.rig, project_.rigs);
                                  if (const Rig* rig = project_.rigs.find(prop.rig)) {
                                      list_.checkReference(subject, "clip", prop.clip, rig->clips);
                                      list_.checkReference(subject, "skin", prop.skin, rig->skins);
                                  }
                              },
                              [](const auto&) {}},
                   object.body);
    }

    const Project& project_;
    const ImageProbe& probeImage_;
    std::map<TilesetId, Vec2i> imageSizes_;
    ProblemList list_;
};

} // namespace

std::vector<Problem> findProblems(const Project& project, const ImageProbe& probeImage) {
    return ProjectChecker(project, probeImage).run();
}

std::string fullMessageOf(const Problem& problem) {
    return std::visit(
               []<class Kind>(const Kind& place) {
                   if constexpr (requires { place.level; })
                       return "level " + inQuotes(place.level.text()) + ", ";
                   else if constexpr (requires { place.rig; })
                       return "rig " + inQuotes(place.rig.text()) + ", ";
                   else
                       return std::string();
               },
               problem.place) +
           problem.message;
}

bool hasErrors(const std::vector<Problem>& problems) {
    return std::ranges::any_of(problems,
                               [](const Problem& problem) { return problem.severity == Severity::Error; });
}

std::string describePolygonError(const PolygonError& error) {
    switch (error.kind) {
    case PolygonError::Kind::TooFewPoints:
        return "needs at least three points";
    case PolygonError::Kind::NoArea:
        return "has no area, because all its points lie on one line";
    case PolygonError::Kind::CrossesItself:
        break;
    }
    return "crosses itself at " + numberText(std::round(error.at.x)) + ", " + numberText(std::round(error.at.y));
}

} // namespace diorama
