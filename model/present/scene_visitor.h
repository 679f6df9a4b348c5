#pragma once

#include "model/present/figure.h"
#include "model/present/pictures.h"

// These functions decide what each entity of a `World` looks like, for any code that draws the world. An object is
// what the designer placed in the level. An entity is one thing in the running game: a placed object, or something
// that was spawned.
namespace diorama {

/// Returns true for a shape that only marks a position, and is therefore not drawn in play.
bool isMarker(const Project& project, const Object& object);

/// Receives the things that `visitObjects` finds, in the order in which they are drawn.
class SceneVisitor {
public:
    virtual ~SceneVisitor() = default;

    /// Returns false to skip an object.
    virtual bool wantsObject(const Object& object) const = 0;
    /// Returns false to skip the things that change all the time, which are agents and the glows of checkpoints.
    virtual bool wantsAgentsAndGlows() const { return true; }

    /// Receives the box of a checkpoint that is lit.
    virtual void visitGlow(const Box& box) = 0;
    virtual void visitRig(const AnimatedRig& rig) = 0;
    virtual void visitFigure(const Figure& figure) = 0;
    /// Receives an agent that shows no rig.
    virtual void visitAgent(const AgentType& type, Vec2 centre, Vec2 facing) {
        visitFigure(agentFigure(type, centre, facing));
    }
    /// Receives an agent or a car that is drawn as a picture. `facing` is the way that it faces.
    virtual void visitPicture(const CentredPicture& /*picture*/, Vec2 /*centre*/, Vec2 /*facing*/) {}

    /// Receives a shape without a picture that is solid or does damage. The player must see such a shape, so
    /// `wantsObject` is not asked.
    virtual void visitBlock(const Object& object) { visitObject(object); }

    /// Sets the opacity of the things that follow. It is 1 until it is set.
    virtual void setOpacity(double /*opacity*/) {}

    /// Receives any other entity, as an object at its current position.
    virtual void visitObject(const Object& object) = 0;
};

/// A range of indices into `Scene::objects`, from `first` up to, but not including, `end`.
struct ObjectRange {
    std::size_t first = 0;
    std::size_t end = 0;
};

/// Returns the prototypes, which are the origins of all that rules spawn. They are in no layer.
inline ObjectRange prototypesOf(const Scene& scene) {
    return {scene.objects.size() - scene.prototypes.size(), scene.objects.size()};
}

/// Returns how many of the world's agents were spawned by these objects.
std::size_t spawnedBy(const World& world, ObjectRange objects);

/// Passes one entity to the visitor, unless it is hidden or not present. It must be placed, or else spawned and
/// not yet removed.
void visitEntity(const World& world, EntityId entity, const Box& visible, SceneVisitor& visitor);

/// Passes the objects to the visitor from back to front, and then the entities that were spawned from those
/// objects. Agents without a rig are left out if they are outside `visible`.
void visitObjects(const World& world, ObjectRange objects, const Box& visible, SceneVisitor& visitor);

} // namespace diorama
