#include "editor/sprite/frame_files.h"

#include "editor/rig/image_regions.h"
#include "model/exchange/files.h"
#include "model/project/input.h"
#include "model/project/rigs/usual_clips.h"
#include "render/qt_types.h"

#include <QDir>
#include <QRegularExpression>

namespace diorama {

namespace {

struct NumberedName {
    QString stem;
    std::optional<qlonglong> number;
};

QString withoutSeparatorsAtEnds(QString name) {
    static const QRegularExpression ends(R"(^[\s_.()-]+|[\s_.()-]+$)");
    return name.remove(ends);
}

NumberedName numberedNameOf(const QString& path) {
    static const QRegularExpression hints(R"(\(?\d+x\d+\)?|strip_?\d+|(sprite)?[ _-]?sheet)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression number(R"(\d{1,9}$)");
    const QString name = withoutSeparatorsAtEnds(QFileInfo(path).completeBaseName().remove(hints));
    const QRegularExpressionMatch match = number.match(name);
    if (!match.hasMatch())
        return {name, {}};
    return {withoutSeparatorsAtEnds(name.left(match.capturedStart())), match.captured().toLongLong()};
}

/// Returns the image files, in the order of their names. Numbers are compared as numbers.
QStringList frameFilesIn(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir())
            files << path;
        else
            for (const QFileInfo& entry : QDir(path).entryInfoList(QDir::Files))
                if (isImageFile(entry.filePath()))
                    files << entry.filePath();
    }
    std::map<std::tuple<QString, std::optional<qlonglong>, QString>, QString> sorted;
    for (const QString& file : std::as_const(files)) {
        const NumberedName name = numberedNameOf(file);
        sorted[{name.stem, name.number, file}] = file;
    }
    files.clear();
    for (const auto& entry : sorted)
        files << entry.second;
    return files;
}

/// Returns the words that all stems start with, such as "knight_" for "knight_run" and "knight_idle". A word that
/// says what a clip is for, such as "walk" in "walk_up", is not among them.
QString sharedStartOfStems(const std::vector<FrameFiles::File>& files) {
    QString start = files[0].stem;
    for (const FrameFiles::File& file : files)
        while (!file.stem.startsWith(start))
            start.chop(1);
    const auto isAtWordEnd = [&] { return QString(" _-.").contains(start.back()); };
    while (!start.isEmpty() &&
           (!isAtWordEnd() || usualClipNamed(start.toStdString()) || !usuallyLoops(start.toStdString())))
        start.chop(1);
    return start;
}

} // namespace

bool FrameFiles::areNumbered(const QStringList& paths) {
    const QStringList files = frameFilesIn(paths);
    std::set<QString> stems;
    for (const QString& file : files) {
        const NumberedName name = numberedNameOf(file);
        if (!name.number)
            return false;
        stems.insert(name.stem);
    }
    return static_cast<qsizetype>(stems.size()) < files.size();
}

FrameFiles::FrameFiles(ImageStore& images, const QStringList& paths) : isOneFramePerFile_(areNumbered(paths)) {
    const QStringList names = frameFilesIn(paths);
    for (const QString& file : names) {
        const NumberedName name = numberedNameOf(file);
        files_.push_back(
            {imagePathOf(file), images.required(imagePathOf(file)),
             isOneFramePerFile_ || !name.number ? name.stem : name.stem + QString::number(*name.number)});
    }
    if (files_.empty())
        return;
    const QString start = sharedStartOfStems(files_);
    const bool isOneClip = files_.front().stem == files_.back().stem;
    name_ = withoutSeparatorsAtEnds(isOneClip && !usualClipNamed(files_[0].stem.toStdString()) ? files_[0].stem
                                                                                               : start);
    name_ = name_.isEmpty() ? QFileInfo(names[0]).dir().dirName() : name_;
    for (File& file : files_)
        file.stem = file.stem.mid(start.size());
    if (isOneFramePerFile_) {
        guess_ = {{frameSize({})}, GridGuess::Basis::FileName, true};
        return;
    }
    // A strip of one frame says nothing about the grid, so the file with the most frames decides.
    int mostFrames = 0;
    for (std::size_t index = 0; index < files_.size(); ++index) {
        const QImage& image = files_[index].image;
        const GridGuess own = guessSheetGrid(image, QFileInfo(names[static_cast<qsizetype>(index)]).fileName());
        const Vec2i count = own.grid.countIn(fromQt(image.size()));
        if (std::pair(own.looksLikeFrames, count.x * count.y) > std::pair(guess_.looksLikeFrames, mostFrames)) {
            guess_ = own;
            mostFrames = count.x * count.y;
        }
    }
    for (const File& file : files_)
        if (files_.size() > 1 && (file.image.width() % guess_.grid.frameSize.x != 0 ||
                                  file.image.height() % guess_.grid.frameSize.y != 0))
            guess_ = {guess_.grid, guess_.isSure() ? GridGuess::Basis::RoughGaps : guess_.basis, false};
}

void FrameFiles::preferFrameSize(Vec2i size) {
    const auto fits = [&](const File& file) {
        return file.image.width() % size.x == 0 && file.image.height() % size.y == 0;
    };
    if (!guess_.isSure() && std::min(size.x, size.y) > 0 && std::ranges::all_of(files_, fits))
        guess_.grid = {size};
}

Vec2i FrameFiles::frameSize(const SheetGrid& grid) const {
    if (!isOneFramePerFile_)
        return grid.frameSize;
    QSize largest;
    for (const File& file : files_)
        largest = largest.expandedTo(file.image.size());
    return fromQt(largest);
}

std::optional<std::vector<FrameCell>> FrameFiles::cells(const SheetGrid& grid) const {
    constexpr int imagesPerRow = 10;
    std::vector<FrameCell> cells;
    Vec2i next;
    for (std::size_t index = 0; index < files_.size(); ++index) {
        const QImage& image = files_[index].image;
        const Vec2i count = isOneFramePerFile_ ? Vec2i{1, 1} : grid.countIn(fromQt(image.size()));
        if (cells.size() + static_cast<std::size_t>(count.x) * static_cast<std::size_t>(count.y) >
            maxImportedFrames)
            return std::nullopt;
        if (isOneFramePerFile_) {
            if (index > 0 && (files_[index].stem != files_[index - 1].stem || next.x == imagesPerRow))
                next = {0, next.y + 1};
            cells.push_back({index, {{}, fromQt(image.size())}, next});
            ++next.x;
            continue;
        }
        CellRange{{}, count}.forEach([&](Vec2i cell) {
            const CellRange region = grid.regionOf(cell);
            cells.push_back({index, region, next + cell, visibleBounds(image.copy(toQt(region))).empty()});
        });
        next.y += count.y;
    }
    return cells;
}

std::vector<CellClip> FrameFiles::namedClips(const std::vector<FrameCell>& cells) const {
    std::vector<CellClip> clips;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const QString& stem = files_[cells[index].file].stem;
        if (clips.empty() || clips.back().name != stem)
            clips.push_back({stem, index, index, CellClip().rate, usuallyLoops(stem.toStdString())});
        clips.back().last = index;
    }
    if (clips.size() == 1 && clips[0].loops && !usualClipNamed(clips[0].name.toStdString()))
        clips.clear();
    return clips;
}

SpriteDescription FrameFiles::describe(const SheetGrid& grid, const std::vector<FrameCell>& cells,
                                       const std::vector<CellClip>& clips) const {
    SpriteDescription description{frameSize(grid)};
    std::vector<std::size_t> frameOfCell;
    for (const FrameCell& cell : cells) {
        frameOfCell.push_back(description.frames.size());
        // A smaller image stands on the middle of the canvas's bottom edge.
        const Vec2i spare = description.size - cell.region.size();
        if (!cell.isEmpty)
            description.frames.push_back({files_[cell.file].path, cell.region, toVec2({spare.x / 2, spare.y})});
    }
    for (const CellClip& clip : clips) {
        SpriteClip described{clip.name.trimmed().toStdString(), {}, clip.loops, ticksPerSecond / clip.rate};
        for (const std::size_t cell : cellsOfClip(cells, clip))
            described.frames.push_back(frameOfCell[cell]);
        if (!described.frames.empty())
            description.clips.push_back(std::move(described));
    }
    return description;
}

std::vector<std::size_t> cellsOfClip(const std::vector<FrameCell>& cells, const CellClip& clip) {
    std::vector<std::size_t> played;
    for (std::size_t cell = std::min(clip.first, clip.last);
         cell <= std::max(clip.first, clip.last) && cell < cells.size(); ++cell)
        if (!cells[cell].isEmpty)
            played.push_back(cell);
    if (clip.last < clip.first)
        std::ranges::reverse(played);
    return played;
}

} // namespace diorama
