#pragma once

#include "editor/sprite/sheet_grid.h"
#include "model/edit/rigs/sprites.h"
#include "render/images/image_store.h"

#include <QStringList>

namespace diorama {

/// The most frames that one import makes.
inline constexpr std::size_t maxImportedFrames = 4096;

/// One place on the page of frames that the user chooses from.
struct FrameCell {
    /// An index into `FrameFiles::files`.
    std::size_t file = 0;
    CellRange region{};
    /// The cell's column and row on the page.
    Vec2i place{};
    bool isEmpty = false;
};

/// A clip, as the cells from `first` to `last`. It plays backwards if `last` comes before `first`.
struct CellClip {
    QString name{};
    std::size_t first = 0;
    std::size_t last = 0;
    double rate = 10;
    bool loops = true;
};

/// The images that a sprite is made from: sheets, or numbered images of one frame each.
class FrameFiles {
public:
    struct File {
        ImagePath path;
        QImage image;
        /// The file's name without its suffix, and without a frame number or frame size.
        QString stem;
    };

    /// A folder stands for the images in it. Throws FileError if an image cannot be read.
    FrameFiles(ImageStore& images, const QStringList& paths);

    /// Returns whether there are several images, and each name ends in a number, as in "run_01.png".
    static bool areNumbered(const QStringList& paths);

    const std::vector<File>& files() const { return files_; }
    bool isOneFramePerFile() const { return isOneFramePerFile_; }
    const GridGuess& guess() const { return guess_; }
    /// Takes this size for the guess if the guess is unsure and the size fits the images.
    void preferFrameSize(Vec2i size);
    /// Returns a name for the sprite.
    QString name() const { return name_; }

    /// Returns the size of the canvas that all frames are placed on.
    Vec2i frameSize(const SheetGrid& grid) const;
    /// Returns nothing if there would be more than `maxImportedFrames` cells.
    std::optional<std::vector<FrameCell>> cells(const SheetGrid& grid) const;
    /// Returns the clips that the files' names suggest. One sheet suggests none, unless it has a usual clip name.
    std::vector<CellClip> namedClips(const std::vector<FrameCell>& cells) const;
    SpriteDescription describe(const SheetGrid& grid, const std::vector<FrameCell>& cells,
                               const std::vector<CellClip>& clips) const;

private:
    std::vector<File> files_;
    bool isOneFramePerFile_ = false;
    GridGuess guess_;
    QString name_;
};

/// Returns the cells that a clip plays, in order. Empty cells are skipped.
std::vector<std::size_t> cellsOfClip(const std::vector<FrameCell>& cells, const CellClip& clip);

} // namespace diorama
