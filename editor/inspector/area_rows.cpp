#include "editor/inspector/area_rows.h"

#include "editor/canvas/level_guides.h"
#include "editor/inspector/cards.h"
#include "editor/inspector/target_editor.h"
#include "model/project/objects/object_parts.h"
#include "model/project/schema/walk.h"

#include <QPushButton>
#include <QToolButton>

namespace diorama {

namespace {

Lens<Area> areasLens(const Workspace& workspace) {
    return kindOf<Area>(objectsLens(workspace));
}

Lens<SpawnWave> waveOf(const Lens<Area>& areas, std::size_t index) {
    return areas.part<SpawnWave>(
        [index](Area& area) { return index < area.waveCount() ? &area.editWave(index) : nullptr; });
}

QString describeWave(const std::optional<SpawnWave>& spawn, std::size_t index) {
    if (spawn && !spawnsAny(*spawn))
        return Form::tr("Spawns nothing");
    const QString name = Form::tr("Wave %1").arg(index + 1);
    return spawn ? Form::tr("%1 · %2 × %3")
                       .arg(name, QString::number(spawn->count),
                            spawn->mix.empty() ? toQt(spawn->type) : Form::tr("mixed"))
                 : name;
}

void addMixRows(Form& body, const Lens<SpawnWave>& wave) {
    Workspace& workspace = body.workspace();
    const Lens<SharedList<MixedType>> mix = memberOf(wave, &SpawnWave::mix);
    body.addSection([mix] { return QStringList(QString::number(lengthOf(mix))); },
                    [mix](Form& rows) {
                        for (std::size_t index = 0; index < lengthOf(mix); ++index) {
                            const FieldInfo type = fieldOf(&MixedType::type).info;
                            rows.addRow(
                                labelOf(type), translated(type.help),
                                sideBySide({makeEditor(rows, type, memberOf(itemOf(mix, index), &MixedType::type)),
                                            makeRemoveButton(rows.workspace().document(),
                                                             Form::tr("Remove from the mix"), mix, index)}));
                            addField(rows, itemOf(mix, index), fieldOf(&MixedType::weight));
                        }
                    });
    body.addFullWidth(
        makeTextButton("add", Form::tr("Add type to mix"),
                       [&workspace, wave] {
                           const SharedList<AgentType> types = workspace.project().agentTypes;
                           changeThrough(
                               workspace.document(), Form::tr("Add type to mix"), wave, [&](SpawnWave& spawn) {
                                   const auto unused = std::ranges::find_if(types, [&](const AgentType& type) {
                                       return !containsValue(spawn, type.id);
                                   });
                                   spawn.mix.append({unused == types.end() ? spawn.type : unused->id});
                               });
                       }),
        [&workspace, wave] {
            return workspace.project().agentTypes.size() > 1 && std::ranges::all_of(wave.read(), spawnsAny);
        });
}

void fillWaveCard(Form& body, std::size_t index) {
    Workspace& workspace = body.workspace();
    const Lens<SpawnWave> wave = waveOf(areasLens(workspace), index);
    const FieldInfo type = fieldOf(&SpawnWave::type).info;
    body.addRow(labelOf(type), translated(type.help),
                sideBySide({makeEditor(body, type, memberOf(wave, &SpawnWave::type)),
                            makeIconButton("remove", Form::tr("Remove wave"), [&workspace, index] {
                                changeThrough(workspace.document(), Form::tr("Remove wave"), areasLens(workspace),
                                              [&](Area& area) {
                                                  if (index == 0)
                                                      area.spawn =
                                                          area.waves.empty() ? SpawnWave() : area.waves[0];
                                                  if (!area.waves.empty())
                                                      area.waves.removeAt(std::max<std::size_t>(index, 1) - 1);
                                              });
                            })}));
    addMixRows(body, wave);
    const FieldInfo trigger = fieldOf(&SpawnWave::trigger).info;
    body.addRow(labelOf(trigger), translated(trigger.help),
                makeAreaEditor(body, trigger, memberOf(wave, &SpawnWave::trigger), Form::tr("At level start"),
                               Form::tr("Player in %1")),
                [wave] { return std::ranges::all_of(wave.read(), spawnsAny); });
    // The first wave has none before it.
    const Field<SpawnWave, bool> follows = fieldOf(&SpawnWave::followsPrevious);
    addFieldRow(body, follows.info, makeEditor(body, follows.info, memberOf(wave, follows.member)), [wave, index] {
        return wave.allSatisfy(spawnsAny) &&
               (index > 0 || memberOf(wave, &SpawnWave::followsPrevious).common() != false);
    });
    addFields(body, wave, {follows.info.key});
}

void addWaveCards(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<Area> areas = areasLens(workspace);
    addCards(form, {[areas] { return lengthOf(memberOf(areas, &Area::waves)) + 1; },
                    [areas](std::size_t index) { return describeWave(waveOf(areas, index).common(), index); },
                    fillWaveCard});
    form.addFullWidth(
        makeTextButton("add", Form::tr("Add wave"),
                       [&workspace, areas] {
                           changeThrough(workspace.document(), Form::tr("Add wave"), areas, [](Area& area) {
                               // The new wave is a copy of the last one, and starts five seconds
                               // after that one ends.
                               SpawnWave wave = area.wave(area.waveCount() - 1);
                               wave.delay = static_cast<int>(
                                   std::min<double>(wave.delay + 1.0 * wave.every * std::max(wave.count - 1, 0) +
                                                        5 * ticksPerSecond,
                                                    limits::ticks));
                               area.waves.append(wave);
                           });
                       }),
        [areas] { return std::ranges::all_of(areas.read(), spawnsAny, &Area::spawn); });
}

void addRouteRows(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<Area> areas = areasLens(workspace);
    const Lens<SharedList<RouteLink>> links = memberOf(areas, &Area::next);
    form.addSection(
        [links] { return QStringList(QString::number(lengthOf(links))); },
        [areas, links](Form& rows) {
            for (std::size_t index = 0; index < lengthOf(links); ++index) {
                const FieldInfo to = fieldOf(&RouteLink::to).info;
                rows.addRow(
                    labelOf(to), translated(to.help),
                    sideBySide(
                        {makeAreaEditor(rows, to, memberOf(itemOf(links, index), &RouteLink::to), {}),
                         makeRemoveButton(rows.workspace().document(), Form::tr("Remove link"), links, index)}));
                addField(rows, itemOf(links, index), fieldOf(&RouteLink::weight),
                         [areas] { return memberOf(areas, &Area::branching).common() == Branching::Weighted; });
            }
        });
    addField(form, areas, fieldOf(&Area::branching));
    addField(form, areas, fieldOf(&Area::wait));
    addField(form, areas, fieldOf(&Area::end));
    addField(form, areas, fieldOf(&Area::loseAfter));
    addField(form, areas, fieldOf(&Area::winsWhenClear));
    form.addFullWidth(
        makeTextButton("route", Form::tr("Link areas"), [&workspace] { workspace.setTool(ToolId::Route); }));
}

} // namespace

void addAreaRows(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<Area> areas = areasLens(workspace);
    form.addNote([&workspace] {
        const std::vector<Object> objects = objectsLens(workspace).read();
        return objects.size() == 1 && objects[0].as<Area>() ? describeSize(objects[0], *workspace.tabs().level())
                                                            : QString();
    });
    form.addHeading(Form::tr("Spawning"));
    addWaveCards(form);
    addField(form, projectLens(workspace), fieldOf(&Project::seed),
             [areas] { return std::ranges::any_of(areas.read(), spawnsAny, &Area::spawn); });
    form.addHeading(Form::tr("Route"));
    addRouteRows(form);
}

void addAgentRouteRow(Form& form) {
    Workspace& workspace = form.workspace();
    const FieldInfo info = fieldOf(&Agent::route).info;
    const Lens<ObjectId> route = memberOf(kindOf<Agent>(objectsLens(workspace)), &Agent::route);
    form.addRow(labelOf(info), translated(info.help), makeAreaEditor(form, info, route, Form::tr("Nearest area")),
                [&workspace, route] {
                    const AgentType* type = inspectedAgentType(workspace);
                    return route.common() != ObjectId() ||
                           (type && std::ranges::any_of(type->behaviors, does<Steering::FollowRoute>));
                });
}

} // namespace diorama
