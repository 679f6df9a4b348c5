#include "editor/inspector/value_page.h"

#include "editor/document/auto_layer_operations.h"
#include "editor/inspector/editors.h"
#include "editor/inspector/property_rows.h"
#include "editor/inspector/rule_cards.h"
#include "model/edit/autotile/value_edits.h"

#include <QCheckBox>

namespace diorama {
namespace {

void addValueGroupRow(Form& form, std::size_t index) {
    Workspace& workspace = form.workspace();
    const Lens<TileGroup> group = tilesetLens(workspace).part<TileGroup>([index](Tileset& values) {
        return index < values.groups.size() ? &values.groups.editAt(index) : nullptr;
    });
    auto* box = new QCheckBox;
    box->setAccessibleName(Form::tr("In group"));
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    box->setToolTip(Form::tr("Whether this value belongs to the group"));
    QObject::connect(box, &QCheckBox::clicked, box, [&workspace, group](bool on) {
        workspace.document().apply(Form::tr("Change group"), [&](Project& project) {
            for (const int value : workspace.palette().paintSettings().tiles())
                group.change(project, [&](TileGroup& changed) { setInGroup(changed, value, on); });
        });
    });
    QWidget* name = makeEditor(form, fieldOf(&TileGroup::name).info, memberOf(group, &TileGroup::name));
    name->setAccessibleName(Form::tr("Group name"));
    QToolButton* remove = makeIconButton("remove", Form::tr("Delete group"), [&workspace, index] {
        workspace.document().apply(Form::tr("Delete group"), [&](Project& project) {
            tilesetLens(workspace).change(project, [&](Tileset& values) { values.groups.removeAt(index); });
        });
    });
    form.addFullWidth(sideBySide({box, name, remove}));
    form.onRefresh([&workspace, box, group] {
        box->setChecked(std::ranges::count(group.common().value_or(TileGroup()).tiles,
                                           workspace.palette().paintSettings().tile().tile) > 0);
    });
}

} // namespace

void addValuePage(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<Tile> values = tileLens(workspace);
    addField(form, values, fieldOf(&Tile::name));
    addField(form, values, fieldOf(&Tile::color));
    addField(form, values, fieldOf(&Tile::collision));
    form.addHeading(Form::tr("Groups"));
    const auto groupCount = [&workspace] {
        return tilesetLens(workspace).common().value_or(Tileset()).groups.size();
    };
    form.addNote([groupCount] {
        return groupCount() > 0
                   ? QString()
                   : Form::tr("A pattern can ask for any value of a group, such as all kinds of wall.");
    });
    form.addList(groupCount, addValueGroupRow);
    form.addFullWidth(makeTextButton("add", Form::tr("New group"), [&workspace] {
        workspace.document().apply(Form::tr("Add group"), [&](Project& project) {
            tilesetLens(workspace).change(project, [&](Tileset& set) {
                TileGroup& group = *set.groups.edit(addValueGroup(set, "group"));
                for (const int value : workspace.palette().paintSettings().tiles())
                    setInGroup(group, value, true);
            });
        });
    }));
    addRuleCards(form, memberOf(values, &Tile::rules));
    addPropertyRows(form, memberOf(values, &Tile::properties), PropertyRole::Shared);
}

void addValueSetPage(Form& form) {
    Workspace& workspace = form.workspace();
    form.addNote([] {
        return Form::tr("Value layers hold these values. Click one to change its name, colour or collision.");
    });
    form.addFullWidth(
        makeTextButton("add", Form::tr("Add value"), [&workspace] { AutoLayerOperations(workspace).addValue(); }));
    addPropertyRows(form, memberOf(tilesetLens(workspace), &Tileset::properties), PropertyRole::Shared);
}

} // namespace diorama
