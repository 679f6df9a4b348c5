#include "editor/inspector/cards.h"
#include "editor/inspector/editors.h"
#include "editor/inspector/key_button.h"
#include "editor/inspector/mesh_rows.h"
#include "editor/inspector/rig_lenses.h"
#include "editor/inspector/rig_pages.h"
#include "editor/rig/region_dialog.h"
#include "editor/widgets/file_choice.h"
#include "model/edit/naming.h"
#include "model/edit/rigs/rigs.h"
#include "model/exchange/files.h"
#include "render/painter/graphic_painter.h"

#include <QFileInfo>
#include <QLayout>
#include <QPushButton>
#include <QToolButton>

namespace diorama {

// The Inspector pages for parts and skins.

namespace {

Vec2 pixelSizeOf(const ImageSwap& shown) {
    const std::variant<Vec2i, std::string> whole = probeImageFile(shown.image);
    return toVec2(shown.regionSize != Vec2i{} || !std::holds_alternative<Vec2i>(whole) ? shown.regionSize
                                                                                       : std::get<Vec2i>(whole));
}

/// Returns the size that draws `shown` at the same scale as `reference`.
Vec2 sizeAtScaleOf(const ImageSwap& shown, const ImageSwap& reference) {
    const Vec2 pixels = pixelSizeOf(reference);
    const Vec2 size = pixels.x > 0 && pixels.y > 0
                          ? scaled(pixelSizeOf(shown), {reference.size.x / pixels.x, reference.size.y / pixels.y})
                          : pixelSizeOf(shown);
    return size == Vec2{} ? reference.size : Box{{}, {1e6, 1e6}}.clamp(roundedTo(size, 3));
}

bool differInImageOrRegion(const ImageSwap& one, const ImageSwap& other) {
    return one.image != other.image || one.regionSize != other.regionSize;
}

/// Makes the changes that must follow an edit of a part. The part stays in position when its bone changes, a new
/// image keeps the old scale, and keys are updated when a swap is renamed.
void adjustPartAfterEdit(Rig& rig, const Part& before) {
    Part& part = *rig.parts.edit(before.id);
    if (differInImageOrRegion(shownImage(part, {}, {}), shownImage(before, {}, {})))
        part.size = sizeAtScaleOf(shownImage(part, {}, {}), shownImage(before, {}, {}));
    for (std::size_t index = 0; part.swaps.size() == before.swaps.size() && index < part.swaps.size(); ++index) {
        const ImageSwap& old = before.swaps[index];
        if (differInImageOrRegion(part.swaps[index], old))
            part.swaps.editAt(index).size = sizeAtScaleOf(part.swaps[index], old);
        if (!old.name.empty() && std::ranges::count(part.swaps, old.name, &ImageSwap::name) == 0)
            renameSwapInKeys(rig, part.id, old.name, part.swaps[index].name);
    }
    if (part.bone != before.bone)
        attachPart(rig, before.id, std::exchange(part.bone, before.bone));
}

/// Creates the button that chooses an atlas region. `Shown` is `Part` or `ImageSwap`.
template <class Shown>
QPushButton* makeRegionButton(Form& form, const Lens<Shown>& lens) {
    QPushButton* button = makeTextButton("atlas", Form::tr("Region"), [&form, lens] {
        const Shown shown = lens.read().at(0);
        const QImage image = form.workspace().rendering().renderer().images().image(shown.image);
        if (image.isNull()) {
            form.workspace().notices().show(Form::tr("Choose an image first."));
        } else if (const std::optional<CellRange> region =
                       askForRegion(form.window(), image, {shown.regionAt, shown.regionAt + shown.regionSize})) {
            changeThrough(form.workspace().document(), Form::tr("Change region"), lens, [&](Shown& edited) {
                edited.regionAt = region->min;
                edited.regionSize = region->size() == fromQt(image.size()) ? Vec2i{} : region->size();
            });
        }
    });
    form.onRefresh([button, lens] {
        const Vec2i size = memberOf(lens, &Shown::regionSize).common().value_or(Vec2i{});
        button->setText(size == Vec2i{} ? Form::tr("Whole image…")
                                        : Form::tr("%1 × %2 px…").arg(size.x).arg(size.y));
    });
    return button;
}

ImageSwap swapFor(const Part& part, const ImagePath& image) {
    ImageSwap swap{{}, {}, image};
    swap.size = sizeAtScaleOf(swap, shownImage(part, {}, {}));
    return swap;
}

/// Returns the image at the size of a thumbnail. A small image is enlarged with sharp pixels.
QPixmap thumbnailOfSwap(Form& form, const ImageSwap& shown, QSize size) {
    const QImage& image = pictureOf(form.workspace().rendering().renderer().images(), shown);
    if (image.isNull())
        return {};
    const QSize pixels = size * form.devicePixelRatio();
    const bool shrinks = image.width() > pixels.width() || image.height() > pixels.height();
    QPixmap thumbnail = QPixmap::fromImage(
        image.scaled(pixels, Qt::KeepAspectRatio, shrinks ? Qt::SmoothTransformation : Qt::FastTransformation));
    thumbnail.setDevicePixelRatio(form.devicePixelRatio());
    return thumbnail;
}

void addSwapThumbnail(Form& card, const Lens<ImageSwap>& swap) {
    constexpr QSize size(160, 56);
    QLabel* thumbnail = makeLabel({});
    thumbnail->setAccessibleName(Form::tr("Thumbnail"));
    thumbnail->setAlignment(Qt::AlignCenter);
    thumbnail->setFixedHeight(size.height());
    card.addFullWidth(thumbnail);
    const auto show = [&card, thumbnail, swap, size] {
        thumbnail->setPixmap(thumbnailOfSwap(card, swap.common().value_or(ImageSwap()), size));
    };
    card.onRefresh([show, swap, shown = std::optional<ImageSwap>()]() mutable {
        if (std::exchange(shown, swap.common()) != swap.common())
            show();
    });
    QObject::connect(&card.workspace().rendering(), &Rendering::imagesReloaded, thumbnail, show);
}

/// Returns a warning if an earlier swap has the same name and skin, because that swap is then always shown.
QString describeRepeatedSwap(const std::optional<Part>& part, std::size_t index) {
    for (std::size_t earlier = 0; part && index < part->swaps.size() && earlier < index; ++earlier)
        if (part->swaps[earlier].name == part->swaps[index].name &&
            part->swaps[earlier].skin == part->swaps[index].skin)
            return Form::tr(
                "A swap above has the same name, so this one is never shown. Rename it, or choose another skin.");
    return {};
}

void addSwapRows(Form& form, const Lens<Part>& part) {
    form.addHeading(Form::tr("Image swaps"));
    for (std::size_t index = 0; index < part.read().at(0).swaps.size(); ++index) {
        const Lens<ImageSwap> swap = part.part<ImageSwap>(
            [index](Part& owner) { return index < owner.swaps.size() ? &owner.swaps.editAt(index) : nullptr; });
        auto* card = new Form(form.workspace());
        card->setObjectName("card");
        card->layout()->setContentsMargins(8, 6, 6, 6);
        addSwapThumbnail(*card, swap);
        card->addNote([part, index] { return describeRepeatedSwap(part.common(), index); }, TextStyle::Error);
        addFields(*card, swap);
        card->addRow(Form::tr("Region"), Form::tr("The part of the atlas image that is shown."),
                     sideBySide({makeRegionButton(*card, swap),
                                 makeIconButton("remove", Form::tr("Remove image"), [&form, part, index] {
                                     changeThrough(form.workspace().document(), Form::tr("Remove image"), part,
                                                   [&](Part& edited) { edited.swaps.removeAt(index); });
                                 })}));
        form.addFullWidth(card);
        form.onRefresh([card] { card->refresh(); });
    }
    form.addFullWidth(makeTextButton("add", Form::tr("Add image swaps…"), [&form, part] {
        const QStringList files = askForImages(form.window(), form.workspace().document().path());
        changeThrough(form.workspace().document(), Form::tr("Add images"), part, [&](Part& edited) {
            for (const QString& file : files) {
                ImageSwap swap = swapFor(edited, imagePathOf(file));
                swap.name = freeSwapName(edited, QFileInfo(file).completeBaseName().toStdString());
                edited.swaps.append(swap);
            }
        });
    }));
}

void addKeyedPartRows(Form& form, const Lens<Part>& part) {
    const Lens<PartAppearance> look = localPoseLens<Part>(form.workspace(), &LocalPose::parts);
    const Lens<std::string> image = memberOf(look, &PartAppearance::image);
    auto* images = new ChoiceBox(Form::tr("Image"));
    form.addRow(Form::tr("Image"), Form::tr("One of the images that the part was given in Setup mode."),
                withKeyButton(form, Form::tr("Image"), images, {AnimatedProperty::Image}),
                [part] { return std::ranges::all_of(part.read(), isImage); });
    form.onRefresh([&form, images, image, part, lastPictured = std::make_shared<std::pair<Part, SkinId>>()] {
        std::set<std::string> names{{}};
        for (const Part& shown : part.read())
            for (const ImageSwap& swap : shown.swaps)
                names.insert(swap.name);
        std::vector<ChoiceBox::Entry> entries;
        for (const std::string& name : names)
            entries.push_back(
                {name.empty() ? Form::tr("Default") : toQt(name), image.common() == name,
                 [&form, image, name] { setThrough(form, fieldOf(&Part::image).info, image, name); }});
        images->showEntries(entries);
        // The pictures are made again only when the part or the skin has changed, and not for each playhead move.
        const std::pair pictured(part.common().value_or(Part()), form.workspace().rigEditing().shownSkin());
        if (std::exchange(*lastPictured, pictured) == pictured)
            return;
        for (int row = 0; const std::string& name : names)
            images->setItemIcon(row++, thumbnailOfSwap(form, shownImage(pictured.first, name, pictured.second),
                                                       images->iconSize()));
    });
    form.addRow(Form::tr("Colour"), Form::tr("The colour of a shape, or the tint of an image."),
                withKeyButton(form, Form::tr("Colour"),
                              makeEditor(form, fieldOf(&Part::color).info, memberOf(look, &PartAppearance::color)),
                              {AnimatedProperty::Color}));
    addShownAndDeformRows(form, part);
    form.addNote([] { return Form::tr("To key the draw order, drag the part in the Parts list."); });
}

} // namespace

void addPartPage(Form& form) {
    const Lens<Part> part = rigRecordLens<Part>(form.workspace(), adjustPartAfterEdit);
    if (form.workspace().tabs().clip()) {
        addKeyedPartRows(form, part);
        return;
    }
    // While the Mesh tool is active, the mesh buttons are shown first.
    const auto isEditingMesh = [&form, part] {
        return form.workspace().activeTool().id() == ToolId::Mesh && isImage(part.common().value_or(Part()));
    };
    form.addSection(
        [part, isEditingMesh] {
            return isEditingMesh() ? QStringList{part.common()->mesh ? "mesh" : ""} : QStringList();
        },
        [part, isEditingMesh](Form& section) {
            if (!isEditingMesh())
                return;
            addMeshRows(section, part);
            section.addHeading(Form::tr("Part"));
        });
    addFields(form, part);
    form.addSection(
        [part, isEditingMesh] {
            const Part shown = part.common().value_or(Part());
            return isImage(shown) ? QStringList{QString::number(shown.swaps.size()), shown.mesh ? "mesh" : "",
                                                isEditingMesh() ? "meshing" : ""}
                                  : QStringList();
        },
        [part, isEditingMesh](Form& section) {
            if (!isImage(part.common().value_or(Part())))
                return;
            section.addRow(Form::tr("Region"), Form::tr("The part of the atlas image that is shown."),
                           makeRegionButton(section, part));
            if (!isEditingMesh())
                addMeshRows(section, part);
            addSwapRows(section, part);
        });
}

void addSkinPage(Form& form) {
    Workspace& workspace = form.workspace();
    const auto imageParts = [&workspace] {
        QStringList names;
        for (const Part& part : workspace.tabs().rig() ? workspace.tabs().rig()->parts : SharedList<Part>())
            if (isImage(part))
                names.prepend(toQt(part.id));
        return names;
    };
    form.addNote([] {
        return Form::tr("Choose the images that this skin replaces. The other parts keep their default images.");
    });
    form.addSection(imageParts, [&workspace, imageParts](Form& section) {
        for (const QString& name : imageParts()) {
            const PartId id(name.toStdString());
            const auto isOfSkin = [&workspace](const ImageSwap& swap) {
                return swap.name.empty() && swap.skin == workspace.rigEditing().shownSkin();
            };
            const Lens<ImagePath> image{
                [&workspace, id, isOfSkin] {
                    const SharedList<ImageSwap>& swaps = workspace.tabs().rig()->parts.find(id)->swaps;
                    const auto found = std::ranges::find_if(swaps, isOfSkin);
                    return std::vector{found == swaps.end() ? ImagePath() : found->image};
                },
                [&workspace, id, isOfSkin](Project& project, const Lens<ImagePath>::Change& change) {
                    Part& part = *project.rigs.edit(workspace.tabs().rig()->id)->parts.edit(id);
                    ImagePath chosen;
                    change(chosen);
                    part.swaps.removeIf(isOfSkin);
                    ImageSwap swap = swapFor(part, chosen);
                    swap.skin = workspace.rigEditing().shownSkin();
                    if (!chosen.empty())
                        part.swaps.append(swap);
                }};
            const FieldInfo info{{}, section.storeText(id.text()), {}};
            QToolButton* clear =
                makeIconButton("revert", Form::tr("Use the part's default image"),
                               [&section, info, image] { setThrough(section, info, image, ImagePath()); });
            section.addRow(section.fontMetrics().elidedText(name, Qt::ElideMiddle, 100), plainTooltip(name),
                           sideBySide({makeEditor(section, info, image), clear}));
            section.onRefresh([clear, image] { clear->setVisible(image.common() != ImagePath()); });
        }
    });
}

} // namespace diorama
