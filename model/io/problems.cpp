#include "model/io/problems.h"

#include "model/core/overloaded.h"
#include "model/geometry/collision_map.h"
#include "model/geometry/pose.h"
#include "model/geometry/spawn_field.h"
#include "model/io/problem_list.h"
#include "model/project/walk.h"

#include <set>

namespace diorama {
namespace {

class ProjectChecker {
public:
    ProjectChecker(const Project& project, const ImageProbe& probeImage)
        : project_(project), probeImage_(probeImage) {}

    std::vector<Problem> run() {
        const Subject whole{"the project", ProjectPlace(), &project_.source};
        list_.checkKeys(whole, project_);
        const auto itself = [](const auto& id) { return Place(id); };
        list_.checkEach(project_.tilesets, itself, std::bind_front(&ProjectChecker::checkTileset, this));
        list_.checkEach(project_.agentTypes, itself, std::bind_front(&ProjectChecker::checkAgentType, this));
        list_.checkEach(project_.rigs, itself, std::bind_front(&ProjectChecker::checkRig, this));
        list_.checkEach(project_.levels, itself, std::bind_front(&ProjectChecker::checkLevel, this));
        if (project_.replay) {
            const Subject replay{"the replay", ProjectPlace(), &project_.replay->source};
            list_.checkKeys(replay, *project_.replay);
            list_.checkReference(replay, "level", project_.replay->level, project_.levels);
        }
        return list_.take();
    }

private:
    std::optional<Vec2i> checkImage(const Subject& subject, const ImagePath& image) {
        if (!probeImage_ || image.empty())
            return std::nullopt;
        const std::variant<Vec2i, std::string> answer = probeImage_(image);
        if (const Vec2i* size = std::get_if<Vec2i>(&answer))
            return *size;
        // A replay is whole without its images.
        list_.add(project_.replay ? Severity::Warning : Severity::Error, subject, "image",
                  "cannot read the image " + image.text + ": " + std::get<std::string>(answer));
        return std::nullopt;
    }

    void checkTileset(const Tileset& tileset, const Subject& subject) {
        if (const std::optional<Vec2i> size = checkImage(subject, tileset.image)) {
            imageSizes_[tileset.id] = *size;
            if (atlasRegion(tileset, *size, 0).empty())
                list_.add(Severity::Error, subject, "tile_size", "not one whole tile fits its image");
        }
        std::map<int, int> seen;
        for (const Tile& tile : tileset.tiles) {
            const Subject own{"tile " + std::to_string(tile.id) + " of " + subject.name,
                              TilePlace{tileset.id, tile.id}, &tile.source};
            list_.checkUnique(own, tile.id, seen);
            list_.checkKeys(own, tile);
        }
    }

    void checkAgentType(const AgentType& type, const Subject& subject) {
        for (const Behavior& behavior : type.behaviors) {
            const Subject own{subject.name, subject.place, &behavior.source};
            const std::string verb(choiceOf(behavior.steering).key);
            list_.checkKeys(own, behavior);
            list_.checkReference(own, "nearest", behavior.nearest, project_.agentTypes);
            if (behavior.target.empty() && behavior.nearest.empty())
                list_.add(Severity::Warning, own, "do", "has nothing to " + verb + "; choose a target");
            else if (!behavior.target.empty() && !behavior.nearest.empty())
                list_.add(Severity::Error, own, "nearest", verb + " has both `target` and `nearest`; keep one");
            else if (!behavior.target.empty())
                checkTarget(own, type.id, behavior.target);
        }
    }

    void checkTarget(const Subject& subject, const AgentTypeId& type, const ObjectId& target) {
        if (std::ranges::none_of(project_.levels, [&](const Level& level) { return level.findObject(target); })) {
            list_.add(Severity::Error, subject, "target", "there is no object " + inQuotes(target.text()));
            return;
        }
        for (const Level& level : project_.levels)
            if (!level.findObject(target) && containsValue(level, type))
                list_.add(Severity::Warning, subject, "target",
                          "level " + inQuotes(level.id.text()) + " uses it but has no object " +
                              inQuotes(target.text()));
    }

    void checkRig(const Rig& rig, const Subject& /*subject*/) {
        const auto inRig = [&]<class Kind>(const Id<Kind>& id) { return Place(RigPlace<Kind>{rig.id, id}); };
        const Hierarchy hierarchy(rig);
        std::size_t index = 0;
        list_.checkEach(rig.bones, inRig, [&](const Bone& bone, const Subject& subject) {
            list_.checkReference(subject, "parent", bone.parent, rig.bones);
            if (!hierarchy.parents[index++] && rig.bones.find(bone.parent))
                list_.add(Severity::Error, subject, "parent",
                          "its parent " + inQuotes(bone.parent.text()) + " closes a cycle of bones");
        });
        list_.checkEach(rig.parts, inRig, [&](const Part& part, const Subject& subject) {
            list_.checkReference(subject, "bone", part.bone, rig.bones);
            if (isImage(part) && part.image.empty())
                list_.add(Severity::Warning, subject, "shape", "has no image; choose one");
            if (isImage(part))
                checkImage(subject, part.image);
        });
        list_.checkEach(rig.clips, inRig, [&](const Clip& clip, const Subject& subject) {
            for (const Track& track : clip.tracks) {
                const Subject own{subject.name, subject.place, &track.source};
                list_.checkKeys(own, track);
                list_.checkReference(own, "bone", track.bone, rig.bones);
            }
        });
    }

    void checkLevel(const Level& level, const Subject& subject) {
        const CollisionMap tiles(project_, level);
        std::map<ObjectId, int> seen;
        std::int64_t agents = 0;
        const auto inLevel = [&](const LayerId& id) { return Place(LayerPlace{level.id, id}); };
        list_.checkEach(level.layers, inLevel, [&](const Layer& layer, const Subject& own) {
            if (const TileLayer* content = layer.as<TileLayer>())
                checkTiles(own, *content);
        });
        level.forEachObject([&](const Object& object) {
            const Subject own = subjectOf(object, ObjectsPlace{level.id, {object.id}});
            list_.checkUnique(own, object.id, seen);
            list_.checkKeys(own, object);
            checkObject(own, object, tiles);
            agents += object.as<Area>() ? object.as<Area>()->spawn.count : object.as<Agent>() ? 1 : 0;
        });
        if (agents > limits::agents)
            list_.add(Severity::Error, subject, idKey,
                      "has " + std::to_string(agents) + " agents, past the limit of " +
                          std::to_string(limits::agents));
    }

    void checkTiles(const Subject& subject, const TileLayer& layer) {
        for (const TilesetId& tileset : layer.tilesets)
            list_.checkReference(subject, "tilesets", tileset, project_.tilesets);
        std::set<std::pair<std::size_t, int>> used;
        Cell previous;
        layer.cells.forEachFilled([&](Vec2i, Cell cell) {
            if (std::exchange(previous, cell) != cell)
                used.emplace(cell.slot(), cell.tile());
        });
        std::optional<std::size_t> reported;
        for (const auto& [slot, tile] : used) {
            const Tileset* tileset = project_.tilesets.find(layer.tilesets[slot]);
            if (tileset && slot != reported && !holdsTile(*tileset, tile)) {
                reported = slot;
                list_.add(Severity::Warning, subject, "rows",
                          "uses tile " + std::to_string(tile) + ", which tileset " + inQuotes(tileset->id.text()) +
                              " does not have");
            }
        }
    }

    bool holdsTile(const Tileset& tileset, int tile) const {
        if (!hasImage(tileset))
            return tileset.tiles.find(tile) != nullptr;
        const auto size = imageSizes_.find(tileset.id);
        return size == imageSizes_.end() || !atlasRegion(tileset, size->second, tile).empty();
    }

    void checkObject(const Subject& subject, const Object& object, const CollisionMap& tiles) {
        std::visit(Overloaded{[&](const Platformer& platformer) {
                                  if (tiles.overlaps(Box::at(object.at, platformer.size), Collision::Solid))
                                      list_.add(Severity::Warning, subject, "at",
                                                "starts inside a solid tile or edge");
                              },
                              [&](const Agent& agent) {
                                  if (agent.type.empty())
                                      list_.add(Severity::Error, subject, "agent_type", "has no agent type");
                                  list_.checkReference(subject, "agent_type", agent.type, project_.agentTypes);
                              },
                              [&](const Area& area) { checkArea(subject, object, area); },
                              [&](const Prop& prop) {
                                  if (prop.rig.empty())
                                      list_.add(Severity::Error, subject, "rig", "has no rig");
                                  list_.checkReference(subject, "rig", prop.rig, project_.rigs);
                                  if (const Rig* rig = project_.rigs.find(prop.rig))
                                      list_.checkReference(subject, "clip", prop.clip, rig->clips);
                              },
                              [](const Car&) {}, [](const Goal&) {}},
                   object.body);
    }

    void checkArea(const Subject& subject, const Object& object, const Area& area) {
        if (std::optional<PolygonFault> fault = findFault(area.points)) {
            fault->at = areaFrame(object, area).map(fault->at);
            list_.add(Severity::Error, subject, "points", "the polygon " + describeFault(*fault));
        }
        const Subject spawn{subject.name, subject.place,
                            area.spawn.source.line > 0 ? &area.spawn.source : subject.source};
        list_.checkKeys(spawn, area.spawn);
        list_.checkReference(spawn, "agent_type", area.spawn.type, project_.agentTypes);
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

bool hasErrors(const std::vector<Problem>& problems) {
    return std::ranges::any_of(problems,
                               [](const Problem& problem) { return problem.severity == Severity::Error; });
}

std::string describeFault(const PolygonFault& fault) {
    switch (fault.kind) {
    case PolygonFault::Kind::TooFewPoints:
        return "needs at least three points";
    case PolygonFault::Kind::NoArea:
        return "has no area, since its points lie on one line";
    case PolygonFault::Kind::CrossesItself:
        break;
    }
    return "crosses itself at " + numberText(std::round(fault.at.x)) + ", " + numberText(std::round(fault.at.y));
}

} // namespace diorama
