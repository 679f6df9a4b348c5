#include "editor/inspector/picture_editor.h"

#include "editor/sprite/sprite_art.h"
#include "editor/sprite/sprite_receivers.h"

#include <QFileInfo>
#include <QPushButton>
#include <QToolButton>

namespace diorama {
namespace {

using PictureLens = Lens<std::optional<Picture>>;

QString captionOfPicture(const Picture& picture) {
    if (showsRig(picture))
        return toQt(picture.rig);
    if (showsImage(picture))
        return QFileInfo(toQt(picture.image.text)).fileName();
    return picture.block == Vec2i{1, 1} ? Form::tr("Tile %1").arg(picture.tile)
                                        : Form::tr("%1 × %2 tiles").arg(picture.block.x).arg(picture.block.y);
}

std::vector<std::optional<Picture>> picturesOfSelection(const Workspace& workspace) {
    const Project& project = workspace.project();
    const Selection& selection = workspace.selection();
    std::vector<std::optional<Picture>> pictures;
    for (const Object& object : selection.storedObjects())
        if (canTakePicture(object))
            pictures.push_back(shownPictureOf(project, object));
    if (const auto* id = selection.as<AgentTypeId>())
        pictures.push_back(shownPictureOf(*project.agentTypes.find(*id)));
    if (const auto* id = selection.as<PlayerId>())
        pictures.push_back(shownPictureOf(*project.players.find(*id)));
    if (const auto* id = selection.as<EntityTypeId>())
        pictures.push_back(project.entityTypes.find(*id)->icon);
    return pictures;
}

/// Returns whether the selection moves by itself, and so stores a sprite in rig settings with rows of their own.
bool isCharacterSelected(const Workspace& workspace) {
    return workspace.selection().as<AgentTypeId>() || workspace.selection().as<PlayerId>() ||
           std::ranges::any_of(workspace.selection().storedObjects(),
                               [](const Object& object) { return isPlayer(object) || object.as<Agent>(); });
}

/// Returns a lens that changes a setting of the pictures, and does not choose them anew.
Lens<Picture> chosenPictureLens(Workspace& workspace) {
    return PictureLens{
        [&workspace] { return picturesOfSelection(workspace); },
        [&workspace](Project& project, const PictureLens::Change& change) {
            if (workspace.selection().as<EntityTypeId>())
                return memberOf(entityTypeLens(workspace), &EntityType::icon).change(project, change);
            if (workspace.selection().as<PlayerId>())
                return memberOf(playerLens(workspace), &Player::picture).change(project, change);
            memberOf(objectsLens(workspace), &Object::picture).change(project, change);
            if (isCharacterSelected(workspace))
                memberOf(agentTypeLens(workspace), &AgentType::picture).change(project, change);
        }}
        .part<Picture>([](std::optional<Picture>& picture) { return picture ? &*picture : nullptr; });
}

QWidget* makePictureClipBox(Form& form, const Lens<Picture>& picture) {
    const FieldInfo info = fieldOf(&Picture::clip).info;
    auto* box = new ChoiceBox(labelOf(info));
    form.onRefresh([&form, box, info, picture] {
        const Lens<ClipId> clip = memberOf(picture, &Picture::clip);
        const Rig* rig =
            form.workspace().project().rigs.find(memberOf(picture, &Picture::rig).common().value_or(RigId()));
        std::vector<ChoiceBox::Entry> entries;
        const auto add = [&](const QString& text, const ClipId& id) {
            entries.push_back(
                {text, clip.common() == id, [&form, info, clip, id] { setThrough(form, info, clip, id); }});
        };
        add(Form::tr("Automatic"), {});
        for (const Clip& each : rig ? rig->clips : SharedList<Clip>())
            add(toQt(each.id), each.id);
        box->showEntries(entries);
    });
    return box;
}

} // namespace

QWidget* makePictureEditor(Form& form, const FieldInfo& info, const PictureLens& lens, PictureKinds kinds) {
    Workspace& workspace = form.workspace();
    QPushButton* choose = makeTextButton({}, labelOf(info), [window = &form, &workspace, info, lens, kinds] {
        if (kinds == PictureKinds::OneTile && workspace.project().tilesets.empty())
            return workspace.notices().show(Form::tr("There are no tiles to choose from. Add a tileset first."));
        // Adding a sprite in the dialog can rebuild the form, and this button with it.
        const PictureLens target = lens;
        const QString label = changeLabel(info);
        Document& document = workspace.document();
        if (const std::optional<Picture> picture =
                askForPicture(window->window(), workspace, lens.common().value_or(std::nullopt), kinds))
            document.apply(label, [&](Project& project) {
                target.change(project, [&](std::optional<Picture>& old) { old = picture; });
            });
    });
    choose->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton* clear =
        makeIconButton("remove", Form::tr("Remove %1").arg(labelOf(info).toLower()),
                       [&form, info, lens] { setThrough(form, info, lens, std::optional<Picture>()); });
    form.onRefresh([&workspace, choose, clear, lens] {
        const std::optional<Picture> picture = lens.common().value_or(std::nullopt);
        choose->setText(picture ? withoutMnemonics(captionOfPicture(*picture)) : Form::tr("Choose…"));
        choose->setIcon(picture ? QIcon(QPixmap::fromImage(thumbnailOf(workspace.rendering().renderer().images(),
                                                                       workspace.project(), *picture)))
                                : QIcon());
        clear->setVisible(picture.has_value());
    });
    return sideBySide({choose, clear});
}

QWidget* makeEditor(Form& form, const FieldInfo& info, const PictureLens& lens) {
    return makePictureEditor(form, info, lens, PictureKinds::All);
}

void addPictureRows(Form& form, const FieldInfo& info) {
    Workspace& workspace = form.workspace();
    const PictureLens shown{
        [&workspace] { return picturesOfSelection(workspace); },
        [&workspace](Project& project, const PictureLens::Change& change) {
            const std::vector<std::optional<Picture>> before = picturesOfSelection(workspace);
            std::optional<Picture> picture;
            change(picture);
            if (std::ranges::count(before, picture) != std::ssize(before))
                givePictureTo(project, workspace.selection().place(),
                              measuredPicture(workspace.rendering().renderer().images(), project, picture));
        }};
    addFieldRow(form, info, makeEditor(form, info, shown), [shown] { return !shown.read().empty(); });

    const Lens<Picture> picture = chosenPictureLens(workspace);
    const auto holdsSprite = [&workspace, picture] {
        return !picture.read().empty() && picture.allSatisfy(showsRig) && !isCharacterSelected(workspace);
    };
    addFieldRow(form, fieldOf(&Picture::clip).info, makePictureClipBox(form, picture), holdsSprite);
    const FieldInfo scale = fieldOf(&Picture::scale).info;
    addFieldRow(form, scale, makeEditor(form, scale, memberOf(picture, &Picture::scale)), holdsSprite);
    FieldInfo facesLeft = fieldOf(&Rig::facesLeft).info;
    addFieldRow(form, facesLeft, makeEditor(form, facesLeft, memberOf(picture, &Picture::flipX)),
                [&workspace, picture] {
                    const std::vector<Picture> all = picture.read();
                    return !all.empty() && std::ranges::none_of(all, showsRig) && isCharacterSelected(workspace);
                });
}

} // namespace diorama
