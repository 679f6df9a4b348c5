#include "model/exchange/tiled/tiled_rules.h"

#include "model/core/error.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/project/schema/walk.h"

namespace diorama {

void writeRulesExtra(Element& owner, const Rules& rules) {
    if (rules.empty())
        return;
    Object holder;
    holder.rules = rules;
    for (const WrittenField& field : writtenFields(holder, {}))
        if (field.key == "rules")
            PropertyWriter::writeExtraText(owner, field.key, field.yaml);
}

Rules readRulesExtra(const Extras& extras) {
    const Element* property = extras.find("rules");
    if (!property)
        return {};
    try {
        return parseRecord<Object>("id: holder\ntype: point\nrules: " + extras.text("rules") + '\n', {}).rules;
    } catch (const ParseError& error) {
        property->fail(std::string("in the property `diorama.rules`, ") + error.what());
    }
}

void warnAboutRules(const Project& project, Losses& losses) {
    std::vector<std::string> parts;
    const auto note = [&](bool isUsed, const std::string& name) {
        if (isUsed && std::ranges::count(parts, name) == 0)
            parts.push_back(name);
    };
    forEachValue<Rule>(project, [&](const Rule&) { note(true, "rules"); });
    note(!project.variables.empty(), "variables");
    note(!project.hud.empty(), "the HUD");
    forEachValue<Health>(project, [&](const Health& health) { note(health != Health(), "health"); });
    for (const EntityType& type : project.entityTypes) {
        note(type.solid, "solid objects");
        note(type.playsAs != PlaysAs::Nothing, "what entity types play as");
    }
    for (const Level& level : project.levels) {
        level.forEachObject([&](const Object& object) { note(object.solid, "solid objects"); });
        note(level.hasRoomEdges, "room edges");
    }
    std::string list;
    for (const std::string& part : parts)
        list += (list.empty() ? "" : ", ") + part;
    if (!list.empty())
        losses.add("Tiled has nothing like these, so they are kept only in `diorama.` properties, which other "
                   "engines ignore: " +
                   list);
}

} // namespace diorama
