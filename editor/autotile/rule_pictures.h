#pragma once

#include "model/project/project.h"
#include "render/images/image_store.h"

#include <QCoreApplication>

class QPainter;

namespace diorama {

/// Returns the tileset whose tiles or values an auto-layer finds in one of its sources, or null if there is none.
const Tileset* sourceTilesetOf(const Project& project, const Level& level, const TileLayer& layer, int source);

/// Draws and names the parts of rules that refer to one tileset.
class RulePictures {
    Q_DECLARE_TR_FUNCTIONS(RulePictures)

public:
    /// `tileset` may be null.
    RulePictures(ImageStore& images, const Tileset* tileset) : images_(images), tileset_(tileset) {}

    void paintTest(QPainter& painter, const QRect& rect, const CellTest& test) const;
    /// Draws a small picture of a pattern, without any rings of ignored cells round it.
    void paintPattern(QPainter& painter, const QRect& square, const CellTests& tests) const;
    void paintTiles(QPainter& painter, const QRect& rect, const CellBlock& tiles) const;
    QIcon iconOf(const CellTest& test) const;
    QIcon iconOf(const CellBlock& tiles) const;

    /// Returns the name of the value, group or tile that a test is about.
    QString subjectOf(const CellTest& test) const;
    /// Returns what a test asks of its cell, such as "Must not be wall".
    QString describe(const CellTest& test) const;

private:
    void paintSubject(QPainter& painter, const QRect& rect, const CellTest& test) const;

    ImageStore& images_;
    const Tileset* tileset_;
};

} // namespace diorama
