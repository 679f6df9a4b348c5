#include "editor/document/rig_operations.h"
#include "model/core/error.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "render/qt_types.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace diorama {

// The members of `RigOperations` that work on a clip's keys.

namespace {

/// This MIME type holds a project that has one rig with one clip.
constexpr const char* keysFormat = "application/x-diorama-keys+yaml";

} // namespace

const Clip* RigOperations::requireClip() {
    if (!workspace_.tabs().clip())
        workspace_.notices().show(tr("Keys can only be edited in a clip. Switch to Animate mode first."));
    else
        workspace_.rigEditing().pause();
    return workspace_.tabs().clip();
}

void RigOperations::selectKeys(const KeySet& keys) {
    workspace_.rigEditing().changeView([&](RigView& view) { view.selectedKeys = keys; });
}

void RigOperations::keyPose() {
    if (requireClip())
        workspace_.document().apply(tr("Key pose"), editOfClip([&](Clip& clip) {
                                        diorama::keyPose(Armature(*workspace_.tabs().rig()), clip,
                                                         workspace_.rigEditing().playhead(),
                                                         workspace_.rigEditing().localPose());
                                    }));
}

void RigOperations::addEvent(double tick) {
    if (!requireClip())
        return;
    const KeyRef key{{}, tick};
    if (!findKey(*workspace_.tabs().clip(), key))
        workspace_.document().apply(tr("Add event"), editOfClip([&](Clip& clip) {
                                        setKey(Armature(Rig()), clip, key, ClipEvent{"event"});
                                    }));
    selectKeys({key});
    emit workspace_.rigEditing().eventAdded();
}

void RigOperations::removeSelectedKeys() {
    if (const KeySet keys = workspace_.rigEditing().selectedKeys(); keys.empty())
        workspace_.notices().show(tr("Select a key first."));
    else
        workspace_.document().apply(tr("Delete keys"), editOfClip([&](Clip& clip) { removeKeys(clip, keys); }));
}

void RigOperations::changeSelectedKeys(const QString& label, const std::function<void(Key&)>& change) {
    if (const KeySet keys = workspace_.rigEditing().selectedKeys(); !keys.empty())
        workspace_.document().apply(label, editOfClip([&](Clip& clip) { changeKeys(clip, keys, change); }));
}

void RigOperations::goToKey(int step) {
    if (!requireClip())
        return;
    const KeySet all = allKeys(*workspace_.tabs().clip());
    double nearest = step > 0 ? workspace_.tabs().clip()->length : 0;
    for (const KeyRef& key : all)
        if ((key.tick - workspace_.rigEditing().playhead()) * step > 0 && (key.tick - nearest) * step < 0)
            nearest = key.tick;
    workspace_.rigEditing().setPlayhead(nearest);
    KeySet keys = all;
    std::erase_if(keys, [&](const KeyRef& key) { return key.tick != nearest; });
    selectKeys(keys);
}

void RigOperations::copy() {
    const KeySet keys = workspace_.rigEditing().selectedKeys();
    Rig clipboardRig;
    clipboardRig.id = workspace_.tabs().rig()->id;
    clipboardRig.clips.append(
        keys.empty() ? copyPose(Armature(*workspace_.tabs().rig()), workspace_.rigEditing().localPose())
                     : copyKeys(*workspace_.tabs().clip(), keys));
    Project excerpt;
    excerpt.rigs.append(clipboardRig);
    auto data = std::make_unique<QMimeData>();
    data->setData(keysFormat, QByteArray::fromStdString(projectText(excerpt, "/")));
    QGuiApplication::clipboard()->setMimeData(data.release());
    workspace_.notices().show(keys.empty()       ? tr("Copied the pose.")
                              : keys.size() == 1 ? tr("Copied 1 key.")
                                                 : tr("Copied %1 keys.").arg(keys.size()));
}

void RigOperations::paste(std::optional<Mirroring> mirroring) {
    if (!requireClip())
        return;
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    try {
        const Project excerpt = data && data->hasFormat(keysFormat)
                                    ? parseProject(data->data(keysFormat).toStdString(), "/")
                                    : Project();
        if (excerpt.rigs.empty() || excerpt.rigs[0].clips.empty()) {
            workspace_.notices().show(tr("The clipboard contains no keys. Copy a pose or some keys first."));
            return;
        }
        const Armature armature(*workspace_.tabs().rig());
        const Clip& copied = excerpt.rigs[0].clips[0];
        const double length = workspace_.tabs().clip()->length;
        const QString time = workspace_.rigEditing().describe(workspace_.rigEditing().playhead());
        KeySet pasted;
        workspace_.document().apply(
            tr("Paste keys"), editOfClip([&](Clip& clip) {
                pasted = pasteKeys(armature, clip, mirroring ? mirroredKeys(armature, copied, *mirroring) : copied,
                                   workspace_.rigEditing().playhead());
            }));
        selectKeys(pasted);
        if (pasted.empty())
            workspace_.notices().show(tr("The copied keys have no effect on this rig."));
        else if (const double now = workspace_.tabs().clip()->length; now > length)
            workspace_.notices().show(
                tr("Pasted at %1. The clip was lengthened from %2 to %3 ticks to hold the keys.")
                    .arg(time)
                    .arg(length)
                    .arg(now));
        else
            workspace_.notices().show(tr("Pasted at %1.").arg(time));
    } catch (const ParseError& error) {
        workspace_.notices().show(tr("The clipboard cannot be pasted: %1").arg(QString::fromUtf8(error.what())));
    }
}

} // namespace diorama
