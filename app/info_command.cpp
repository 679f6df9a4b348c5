#include "app/command.h"
#include "model/autotile/plain_layers.h"
#include "model/exchange/files.h"
#include "model/project/rules/rule_walk.h"
#include "render/qt_types.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

namespace diorama {
namespace {

struct LevelCounts {
    qint64 tiles = 0;
    qint64 objects = 0;
};

LevelCounts countsOf(const Level& level) {
    LevelCounts counts;
    for (const Layer& layer : level.layers)
        if (const TileLayer* tiles = layer.as<TileLayer>())
            counts.tiles += static_cast<qint64>(tiles->cells.filledCount());
    level.forEachObject([&](const Object&) { ++counts.objects; });
    return counts;
}

qint64 ruleCountOf(const Project& project) {
    qint64 count = 0;
    forEachRuleList(project, [&](const Place&, const Rules& rules) { count += std::ssize(rules); });
    return count;
}

template <class Kind>
QJsonArray idsOf(const SharedList<Kind>& list) {
    QJsonArray ids;
    for (const Kind& record : list)
        ids.append(toQt(record.id));
    return ids;
}

QJsonObject jsonOf(const Project& project) {
    QJsonArray levels;
    for (const Level& level : project.levels) {
        const LevelCounts counts = countsOf(withPlainLayers(project, level));
        levels.append(QJsonObject{{"id", toQt(level.id)},
                                  {"size", QJsonArray{level.size.x, level.size.y}},
                                  {"tile_size", QJsonArray{level.tileSize.x, level.tileSize.y}},
                                  {"tiles", counts.tiles},
                                  {"objects", counts.objects}});
    }
    QJsonObject json{{"name", toQt(project.name)},
                     {"levels", levels},
                     {"tilesets", idsOf(project.tilesets)},
                     {"agent_types", idsOf(project.agentTypes)},
                     {"rigs", idsOf(project.rigs)}};
    if (!project.variables.empty())
        json.insert("variables", idsOf(project.variables));
    if (const qint64 rules = ruleCountOf(project); rules > 0)
        json.insert("rules", rules);
    if (const std::optional<Replay>& replay = project.replay)
        json.insert("replay", QJsonObject{{"level", toQt(replay->level)},
                                          {"ticks", replay->ticks()},
                                          {"finished", replay->finished}});
    return json;
}

void printSummary(const Project& project) {
    if (!project.name.empty())
        std::cout << project.name << '\n';
    for (const Level& level : project.levels) {
        const LevelCounts counts = countsOf(withPlainLayers(project, level));
        std::cout << "level " << level.id.text() << ": " << level.size.x << " x " << level.size.y << ", tiles "
                  << counts.tiles << ", objects " << counts.objects << '\n';
    }
    std::cout << "tilesets " << project.tilesets.size() << ", agent types " << project.agentTypes.size()
              << ", rigs " << project.rigs.size() << '\n';
    if (const qint64 rules = ruleCountOf(project); rules > 0 || !project.variables.empty())
        std::cout << "rules " << rules << ", variables " << project.variables.size() << '\n';
    if (project.replay)
        std::cout << "replay: " << project.replay->ticks() << " ticks"
                  << (project.replay->finished ? ", finished\n" : "\n");
}

ExitCode info(const QCommandLineParser& arguments) {
    const QString file = arguments.positionalArguments().constFirst();
    Project project = readProjectFile(file);
    if (arguments.isSet("level")) {
        const LevelId chosen = chosenLevel(arguments, project, file).id;
        project.levels.removeIf([&](const Level& level) { return level.id != chosen; });
    }
    if (arguments.isSet("json"))
        std::cout << QJsonDocument(jsonOf(project)).toJson(QJsonDocument::Compact).toStdString() << '\n';
    else
        printSummary(project);
    return ExitCode::Success;
}

} // namespace

Command infoCommand() {
    return {
        "info", "FILE", "Print a summary of a project's contents.", 1, {{"json", "Print the summary as JSON."}},
        info};
}

} // namespace diorama
