#include "editor/conflicts/conflict_cards.h"

#include "editor/canvas/attachment_marks.h"
#include "editor/panels/tile_sheet.h"
#include "model/rig/constraints.h"
#include "render/painter/graphic_painter.h"
#include "render/qt_types.h"

namespace diorama {

namespace {

constexpr double cardMargin = 10;

/// Returns a view that centres `place` in a card of this size, as large as it fits.
View viewFittedTo(const Box& place, Vec2 size) {
    constexpr double maxScale = 6;
    const double scale =
        std::min({size.x / std::max(1.0, place.size().x), size.y / std::max(1.0, place.size().y), maxScale});
    return {scale, roundedTo(size / 2 - place.centre() * scale, 0), size};
}

void outlineRegions(Overlay& overlay, const std::vector<Box>& regions, Side side, double margin) {
    for (const Box& place : regions) {
        const ConvexShape frame = ConvexShape::box(place.grown(margin / overlay.view().scale));
        overlay.shape(frame, QColor(0, 0, 0, 150), Qt::transparent, 4);
        overlay.shape(frame, colorOfSide(side), Qt::transparent, 2);
    }
}

/// Paints the preview card of one side of a conflict: a title, an image and a caption.
class CardPainter {
public:
    CardPainter(Workspace& workspace, const ConflictSelection::Preview& preview)
        : workspace_(workspace), preview_(preview) {}

    void paint(QPainter& painter, const QRectF& card, Side side) const {
        const std::vector<std::string>& lines =
            side == Side::Current ? preview_.summary.current : preview_.summary.incoming;
        const double lineHeight = painter.fontMetrics().height() + 2;
        const QRectF title(card.topLeft(), QSizeF(card.width(), lineHeight + 4));
        const QRectF caption(card.left(),
                             card.bottom() - 4 -
                                 lineHeight * static_cast<double>(std::min<std::size_t>(lines.size(), 2)),
                             card.width(), lineHeight);
        const QRect imageRect = QRectF(title.bottomLeft(), caption.topRight() - QPointF(0, 2)).toRect();
        painter.fillRect(card, theme().panel);
        painter.fillRect(title, colorOfSide(side));
        painter.setPen(QColor(0x15171c));
        painter.drawText(title, Qt::AlignCenter,
                         side == Side::Current ? ConflictSelection::tr("Current")
                                               : ConflictSelection::tr("Incoming"));
        painter.setPen(theme().text);
        for (std::size_t line = 0; line < std::min<std::size_t>(lines.size(), 2); ++line)
            painter.drawText(
                caption.translated(0, lineHeight * static_cast<double>(line)),
                Qt::AlignCenter | Qt::TextSingleLine,
                painter.fontMetrics().elidedText(toQt(lines[line]), Qt::ElideMiddle, imageRect.width() - 8));
        painter.drawImage(
            imageRect, imageOfSide(side, imageRect.size(), painter.device()->devicePixelRatioF(), painter.font()));
        painter.setPen(QPen(colorOfSide(side), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(card);
    }

private:
    QImage imageOfSide(Side side, QSize size, double pixelRatio, const QFont& font) const {
        QImage image(size.expandedTo({1, 1}) * pixelRatio, QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(pixelRatio);
        image.fill(theme().canvas);
        QPainter painter(&image);
        painter.setFont(font);
        const Project* project = side == Side::Current ? &workspace_.project()
                                 : preview_.incoming   ? &*preview_.incoming
                                                       : nullptr;
        if (!project || !paintSubject(painter, *project, side, toVec2(fromQt(size)))) {
            painter.setPen(theme().mutedText);
            painter.drawText(QRect({}, size), Qt::AlignCenter | Qt::TextWordWrap,
                             !project ? ConflictSelection::tr("Can no longer be applied")
                             : std::holds_alternative<ProjectPlace>(preview_.tab)
                                 ? toQt(preview_.summary.subject)
                                 : ConflictSelection::tr("Not in this version"));
        }
        return image;
    }

    /// Paints the level, rig or tile that the conflict is about. Returns false if the project has nothing to show.
    bool paintSubject(QPainter& painter, const Project& project, Side side, Vec2 size) const {
        // A rename changes nothing visible, so both cards show the open project.
        const Project& shown = preview_.conflict.isRename ? workspace_.project() : project;
        if (const LevelId* id = std::get_if<LevelId>(&preview_.tab); id && shown.levels.find(*id)) {
            paintLevel(painter, shown, *shown.levels.find(*id), side, size);
        } else if (const RigId* rig = std::get_if<RigId>(&preview_.tab); rig && shown.rigs.find(*rig)) {
            paintRig(painter, *shown.rigs.find(*rig), size);
        } else if (const TilesetId* tileset = std::get_if<TilesetId>(&preview_.tab);
                   tileset && shown.tilesets.find(*tileset)) {
            const TilePlace* tile = std::get_if<TilePlace>(&preview_.summary.place);
            paintTileIn(painter, toQt(Box::centred(size / 2, Vec2{0.7, 0.7} * std::min(size.x, size.y))).toRect(),
                        workspace_.rendering().renderer().images(), shown.tilesets.find(*tileset),
                        tile ? tile->tile : 0);
        } else {
            return false;
        }
        return true;
    }

    void paintLevel(QPainter& painter, const Project& project, const Level& level, Side side, Vec2 size) const {
        std::vector<Box> regions = preview_.currentRegions;
        regions.insert(regions.end(), preview_.incomingRegions.begin(), preview_.incomingRegions.end());
        const Box wanted = regions.empty() || !preview_.conflict.strips.empty()
                               ? level.bounds()
                               : boundsOfBoxes(regions).grown(2.0 * std::max(level.tileSize.x, level.tileSize.y));
        const View view = viewFittedTo(wanted, size);
        workspace_.rendering().previewRenderer().paintLevel(painter, view, project, level);
        Overlay overlay(painter, view);
        outlineRegions(overlay, side == Side::Current ? preview_.currentRegions : preview_.incomingRegions, side,
                       1);
    }

    /// Paints the rig. For a conflict in a clip, the rig is posed at the first key that differs.
    void paintRig(QPainter& painter, const Rig& rig, Vec2 size) const {
        const ClipPlace* clip = std::get_if<ClipPlace>(&preview_.summary.place);
        const Pose pose = clip && rig.clips.find(clip->id)
                              ? ClipPlayer(rig, clip->id, ClipPlayer::Ending::HoldLastPose)
                                    .poseAfter(preview_.summary.tick.value_or(0))
                              : restPose(rig);
        const auto* disputed = std::get_if<AttachmentPlace>(&preview_.summary.place);
        const std::vector<PosedAttachment> attachments =
            clip || disputed ? posedAttachments(rig, pose) : std::vector<PosedAttachment>();
        Box bounds = drawnBounds(rig, pose, {});
        for (const PosedAttachment& posed : attachments)
            for (const Vec2 corner : posed.outline)
                bounds = bounds.including(corner);
        const View view = viewFittedTo(bounds.grown(0.1 * length(bounds.size())), size);
        Overlay overlay(painter, view);
        overlay.inWorld(
            1, [&](QPainter& inRig) { drawRig(inRig, workspace_.rendering().renderer().images(), rig, pose); });
        for (const PosedAttachment& posed : attachments)
            paintAttachment(overlay, posed, disputed && disputed->id == posed.attachment->id);
    }

    Workspace& workspace_;
    const ConflictSelection::Preview& preview_;
};

} // namespace

QColor colorOfSide(Side side) {
    return side == Side::Current ? QColor(0x4fd1a1) : QColor(0xffb454);
}

Box areaOfConflictCards(Vec2 canvas) {
    const double width = std::clamp(canvas.x * 0.24, 120.0, 280.0);
    return Box::at({cardMargin, cardMargin},
                   roundedTo({2 * width + cardMargin, std::clamp(canvas.y * 0.4, 110.0, width * 0.9 + 20)}, 0));
}

void paintConflict(Overlay& overlay, Workspace& workspace, const ConflictSelection::Preview& preview) {
    if (workspace.tabs().place() == preview.tab) {
        const bool isSameRegion = preview.currentRegions == preview.incomingRegions;
        outlineRegions(overlay, preview.currentRegions, Side::Current, 1);
        if (preview.conflict.strips.empty())
            outlineRegions(overlay, preview.incomingRegions, Side::Incoming, isSameRegion ? 5 : 1);
    }
    Box area = areaOfConflictCards(overlay.view().size);
    // A conflict in settings has no image, so its cards need room for only a few lines of text.
    if (std::holds_alternative<ProjectPlace>(preview.tab))
        area.max.y = std::min(area.max.y, area.min.y + 6.0 * overlay.painter().fontMetrics().height());
    const Vec2 size{(area.size().x - cardMargin) / 2, area.size().y};
    const CardPainter cards(workspace, preview);
    overlay.painter().save();
    overlay.painter().setRenderHint(QPainter::Antialiasing, false);
    cards.paint(overlay.painter(), toQt(Box::at(area.min, size)), Side::Current);
    cards.paint(overlay.painter(), toQt(Box::at(area.max - size, size)), Side::Incoming);
    overlay.painter().restore();
}

} // namespace diorama
