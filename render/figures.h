#pragma once

#include "model/geometry/pose.h"
#include "model/project/project.h"
#include "render/image_store.h"

#include <QPainter>
#include <QPainterPath>

// How each kind of thing looks. The painter is set to world coordinates.
namespace diorama {

/// `facing` is negative for left, positive for right.
void drawPlatformer(QPainter& painter, const Platformer& platformer, Vec2 topLeft, double facing);
void drawCar(QPainter& painter, const Car& car, Vec2 centre, double angle);
void drawGoal(QPainter& painter, const Goal& goal, Vec2 topLeft);
void drawAgent(QPainter& painter, const AgentType& type, Vec2 centre, Vec2 facing);
void drawArea(QPainter& painter, const Object& object, const Area& area, const QColor& color);

void drawTopDown(QPainter& painter, const TopDown& player, Vec2 topLeft, Vec2 velocity);
void drawCheckpoint(QPainter& painter, const Checkpoint& checkpoint, Vec2 topLeft);
void drawCollectable(QPainter& painter, const Collectable& collectable, Vec2 topLeft);
void drawDoor(QPainter& painter, const Door& door, Vec2 topLeft);
void drawPlatform(QPainter& painter, const Platform& platform, Vec2 topLeft);
/// Shows that a checkpoint has been reached.
void drawGlow(QPainter& painter, const Box& box);
/// Stands in for an agent or prop whose type or rig is missing.
void drawMissing(QPainter& painter, Vec2 centre);

/// Its polygon less its holes.
QPainterPath areaPath(const Area& area, const Transform& frame);

/// The colour of what the area spawns.
QColor areaColor(const Project& project, const Area& area);

/// A pen whose width counts screen pixels at any zoom.
QPen screenPen(const QPainter& painter, const QColor& color, double width = 1, Qt::PenStyle style = Qt::SolidLine);

} // namespace diorama
