#include "editor/inspector/prefab_rows.h"

#include "editor/document/prefab_operations.h"
#include "model/edit/prefabs/copy_links.h"
#include "render/qt_types.h"

namespace diorama {
namespace {

/// Returns null if no copy is current.
const PrefabCopy* inspectedCopy(const Workspace& workspace) {
    const std::optional<PrefabCopyPlace> place = currentCopyOf(workspace);
    return place ? findCopy(workspace.project(), *place) : nullptr;
}

/// Returns the overrides of the selected copy, or only those of the selected objects.
std::vector<PrefabOverride> inspectedOverrides(const Workspace& workspace) {
    const std::optional<PrefabCopyPlace> place = currentCopyOf(workspace);
    std::vector<PrefabOverride> all =
        place ? overridesOf(workspace.project(), *place) : std::vector<PrefabOverride>();
    if (workspace.selection().as<ObjectsPlace>())
        std::erase_if(all, [selected = workspace.selection().objectSet()](const PrefabOverride& change) {
            return !selected.contains(change.object);
        });
    return all;
}

QStringList overrideTexts(const Workspace& workspace) {
    constexpr qsizetype mostListed = 40;
    QStringList texts;
    for (const PrefabOverride& change : inspectedOverrides(workspace)) {
        const QString field =
            change.kind == PrefabOverride::Kind::Field ? translated(change.label) : toQt(change.label);
        if (change.kind == PrefabOverride::Kind::Tiles)
            texts << (change.cells.size() == 1 ? Form::tr("1 tile")
                                               : Form::tr("%1 tiles").arg(change.cells.size()));
        else if (change.kind == PrefabOverride::Kind::DeletedObject)
            texts << Form::tr("%1 (deleted)").arg(toQt(change.object));
        else
            texts << (workspace.selection().objects().size() == 1
                          ? field
                          : Form::tr("%1: %2").arg(toQt(change.object), field));
    }
    return texts.mid(0, mostListed);
}

void addOverrideRows(Form& form) {
    Workspace& workspace = form.workspace();
    form.addSection(
        [&workspace] { return overrideTexts(workspace); },
        [&workspace](Form& section) {
            std::size_t next = 0;
            for (const QString& text : overrideTexts(workspace)) {
                if (next == 0)
                    section.addHeading(Form::tr("Overrides"));
                QLabel* label = makeLabel(text);
                label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
                const auto revert = [&workspace, index = next++] {
                    if (const std::vector<PrefabOverride> all = inspectedOverrides(workspace); index < all.size())
                        PrefabOperations(workspace).revert(all[index]);
                };
                QToolButton* button = makeIconButton("revert", Form::tr("Revert %1").arg(text), revert);
                button->setMinimumSize(button->sizeHint());
                button->setToolTip(plainTooltip(button->accessibleName()));
                section.addFullWidth(sideBySide({label, button}));
            }
        });
}

QString describeCopy(const Workspace& workspace) {
    const PrefabCopy* copy = inspectedCopy(workspace);
    if (!copy)
        return {};
    if (!workspace.project().prefabs.find(copy->prefab))
        return Form::tr("The prefab “%1” is missing.").arg(toQt(copy->prefab));
    if (copy->isOriginal)
        return Form::tr("Edits here change the prefab “%1”, which has %2.")
            .arg(toQt(copy->prefab), copyCountText(workspace.project(), copy->prefab));
    return (workspace.selection().as<ObjectsPlace>()
                ? Form::tr("Part of a copy of the prefab “%1”.")
                : Form::tr("A linked copy of “%1”. What you change here is an override, and stays when the prefab "
                           "changes."))
        .arg(toQt(copy->prefab));
}

} // namespace

void addPrefabCopyPage(Form& form) {
    Workspace& workspace = form.workspace();
    const auto isPlainCopy = [&workspace] {
        return inspectedCopy(workspace) && !inspectedCopy(workspace)->isOriginal;
    };
    form.addNote([&workspace] { return describeCopy(workspace); });
    form.addFullWidth(makeTextButton("edit", Form::tr("Edit original"),
                                     [&form, &workspace] {
                                         if (const PrefabCopy* copy = inspectedCopy(workspace))
                                             PrefabOperations(workspace).editOriginal(copy->prefab, form.window());
                                     }),
                      isPlainCopy);
    form.addFullWidth(
        makeTextButton("unlink", Form::tr("Unlink"), [&workspace] { PrefabOperations(workspace).unlink(); }));
    addOverrideRows(form);
    QPushButton* apply = makeTextButton("check", Form::tr("Apply to prefab"),
                                        [&workspace] { PrefabOperations(workspace).apply(); });
    apply->setToolTip(Form::tr("Changes the prefab, and so all its copies, to match this copy"));
    form.addFullWidth(sideBySide({apply, makeTextButton("revert", Form::tr("Revert all"),
                                                        [&workspace] { PrefabOperations(workspace).revert(); })}),
                      [&workspace] { return !inspectedOverrides(workspace).empty(); });
}

void addObjectPrefabRows(Form& form) {
    Workspace& workspace = form.workspace();
    // The rows are built only while they are needed, so that other objects' pages stay as they are.
    form.addSection(
        [&workspace] {
            return currentCopyOf(workspace)             ? QStringList{"member"}
                   : originalAroundSelection(workspace) ? QStringList{"guest"}
                                                        : QStringList();
        },
        [&workspace](Form& section) {
            if (currentCopyOf(workspace)) {
                section.addNote([&workspace] { return describeCopy(workspace); });
                section.addFullWidth(makeTextButton("prefab", Form::tr("Select the whole copy"), [&workspace] {
                    if (const std::optional<PrefabCopyPlace> place = currentCopyOf(workspace))
                        workspace.select(*place);
                }));
                addOverrideRows(section);
                section.addHeading(Form::tr("Fields"));
            } else if (originalAroundSelection(workspace)) {
                section.addNote(
                    [] { return Form::tr("This lies in a prefab's original, but is not part of it."); });
                section.addFullWidth(makeTextButton("prefab", Form::tr("Add to the prefab"), [&workspace] {
                    PrefabOperations(workspace).addSelectedObjects();
                }));
            }
        });
}

} // namespace diorama
