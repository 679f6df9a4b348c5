#pragma once

#include "model/exchange/files.h"
#include "model/exchange/losses.h"
#include "model/exchange/name_giver.h"
#include "model/io/problems.h"

namespace diorama {

/// A picture that an export needs. The layer that can draw makes it.
struct Sheet {
    /// A region of an image, or else a plain colour.
    struct Piece {
        CellRange place;
        ImagePath image{};
        Vec2i from{};
        Color color{};
        bool isRound = false;

        bool operator==(const Piece&) const = default;
    };

    QString path;
    Vec2i size;
    std::vector<Piece> pieces{};
};

enum class ExportLayout {
    /// The user named the first file, and Diorama names any others.
    NamedFile,
    /// Diorama names all the files: numbered frames beside the name that the user gave, or a game in its own
    /// folder.
    Frames,
    Game
};

/// All that an export writes, worked out before the first file is touched.
struct Export {
    /// The main one comes first.
    std::vector<ExportedFile> files{};
    std::vector<Sheet> sheets{};
    Losses losses{};
    ExportLayout layout = ExportLayout::NamedFile;
};

/// How a Tiled map stores its cells.
enum class CellEncoding { Csv, Base64, Zlib, Gzip, Zstd };

template <>
struct Choices<CellEncoding> {
    static constexpr std::array all{Choice<CellEncoding>{CellEncoding::Csv, "csv", "CSV"},
                                    Choice<CellEncoding>{CellEncoding::Base64, "base64", "Base64"},
                                    Choice<CellEncoding>{CellEncoding::Zlib, "zlib", "Base64 with zlib"},
                                    Choice<CellEncoding>{CellEncoding::Gzip, "gzip", "Base64 with gzip"},
                                    Choice<CellEncoding>{CellEncoding::Zstd, "zstd", "Base64 with Zstandard"}};
};

enum class ForeignFormat { TiledMap, TiledWorld, TiledTileset, DragonBones };

/// By the end of the name; empty if it is none that can be written.
std::optional<ForeignFormat> foreignFormatOf(const QString& path);

struct ExportSettings {
    QString path;
    // Each format reads what concerns it. An empty id is the first level or tileset, or all rigs.
    LevelId level{};
    TilesetId tileset{};
    RigId rig{};
    CellEncoding encoding = CellEncoding::Csv;
    /// Whether a world's maps are JSON.
    bool jsonMaps = false;
    /// Whether images are copied beside the file, rather than named where they are.
    bool copiesImages = false;
};

/// Throws FileError if the project has nothing for that format.
Export planExport(Project project, const ExportSettings& settings, const ImageProbe& probe);

/// Names the files in one folder, so that no id leads out of it, and no two differ only in case.
class FolderNames {
public:
    explicit FolderNames(QString folder) : folder_(std::move(folder)) {}

    /// `suffix` has its dot.
    QString take(const std::string& stem, const QString& suffix);
    /// Adds a copy of the file to the export, once, and gives the copy's path. One that cannot be read keeps its
    /// path, with a warning.
    ImagePath copyInto(Export& result, const ImagePath& file);

private:
    QString folder_;
    std::set<QString> taken_;
    std::map<std::string, ImagePath> copies_;
};

/// No export holds unsettled conflicts. This adds a warning if there are any.
void noteConflictsLeftOut(const SharedList<Conflict>& conflicts, Losses& losses);

/// The project at `path`, with copies of all its images and other files in a folder beside it.
Export planCollected(Project project, const QString& path);

} // namespace diorama
