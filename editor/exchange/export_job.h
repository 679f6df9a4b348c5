#pragma once

#include "model/exchange/export.h"
#include "render/sprites.h"

#include <QVariantMap>

namespace diorama {

enum class ExportKind { Tiled, DragonBones, Game, Picture, Sprites, Collected };

/// All that it takes to repeat an export.
struct ExportJob {
    ExportKind kind = ExportKind::Tiled;
    ExportSettings settings{};
    SpriteOptions sprites{};
    /// From the last time that it ran: a checksum for each file's path, since a file that still has it is replaced
    /// without asking, and the warnings, which are not shown again.
    QVariantMap written{};
    QStringList warned{};

    /// With its sheets drawn. It may run on any thread, and throws what goes wrong.
    Export draw(const Project& project, const QString& title) const;

    QVariantMap stored() const;
    static ExportJob fromStored(const QVariantMap& map);
};

} // namespace diorama
