#include "app/outcomes.h"

#include "model/core/text.h"
#include "model/sim/state/rule_queries.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <iomanip>
#include <iostream>

namespace diorama {

namespace {

QString keyOf(const Measure& measure) {
    return QString::fromUtf8(measure.key.data(), std::ssize(measure.key));
}

std::string hashOf(const Outcome& outcome) {
    return hexText(static_cast<std::uint64_t>(outcome.hash), 16);
}

QJsonObject jsonOf(const Outcome& outcome) {
    QJsonObject json{
        {"finished", outcome.finished}, {"lost", outcome.lost}, {"hash", QString::fromStdString(hashOf(outcome))}};
    for (const Measure& measure : measures)
        json[keyOf(measure)] = qint64{outcome.*measure.member};
    return json;
}

void printJson(const QJsonObject& json) {
    std::cout << QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() << '\n';
}

} // namespace

void printOutcome(const World& world, bool asJson) {
    const Outcome outcome = Outcome::of(world);
    QJsonObject json{{"ticks", qint64{outcome.ticks}},
                     {"finished", outcome.finished},
                     {"hash", QString::fromStdString(hashOf(outcome))}};
    QJsonObject variables;
    for (const Variable& variable : world.scene().project.variables)
        variables[QString::fromStdString(variable.id.text())] = variableValue(world.state(), variable);
    if (!variables.isEmpty())
        json["variables"] = variables;
    if (asJson)
        printJson(json);
    else
        std::cout << outcome.ticks << " ticks, "
                  << (outcome.finished ? "finished"
                      : outcome.lost   ? "lost"
                                       : "not finished")
                  << ", hash " << hashOf(outcome) << '\n';
}

std::vector<Outcome> printTrials(const TrialPlan& plan, bool asJson) {
    QElapsedTimer sinceProgress;
    sinceProgress.start();
    const auto progress = [&](int done) {
        if (sinceProgress.hasExpired(1000)) {
            std::cerr << done << " of " << plan.seeds << " seeds\n";
            sinceProgress.restart();
        }
    };
    std::vector<Outcome> outcomes = runTrials(plan, progress).value().outcomes;
    const qint64 finished = std::ranges::count_if(outcomes, &Outcome::finished);
    const qint64 lost = std::ranges::count_if(outcomes, &Outcome::lost);
    if (!asJson) {
        std::cout << plan.seeds << " seeds: " << finished << " finished, " << lost << " lost\n";
        const auto printRow = [](std::string_view name, const auto&... cells) {
            std::cout << std::left << std::setw(8) << name << std::right;
            ((std::cout << ' ' << std::setw(9) << cells), ...) << '\n';
        };
        printRow("", "least", "median", "mean", "most");
        for (const Measure& measure : measures) {
            const Spread spread = spreadOf(outcomes, measure);
            printRow(measure.key, spread.min, spread.median, numberText(roundedTo(spread.mean, 1)), spread.max);
        }
        return outcomes;
    }
    QJsonArray runs;
    for (const Outcome& outcome : outcomes) {
        QJsonObject json = jsonOf(outcome);
        // The seed is written as text, because it may have more digits than a JSON number can keep.
        json["seed"] = QString::number(static_cast<std::uint64_t>(outcome.seed));
        runs.append(json);
    }
    QJsonObject spreads;
    for (const Measure& measure : measures) {
        const Spread spread = spreadOf(outcomes, measure);
        spreads[keyOf(measure)] = QJsonObject{{"least", qint64{spread.min}},
                                              {"median", qint64{spread.median}},
                                              {"mean", spread.mean},
                                              {"most", qint64{spread.max}}};
    }
    printJson(
        {{"seeds", plan.seeds}, {"finished", finished}, {"lost", lost}, {"spread", spreads}, {"runs", runs}});
    return outcomes;
}

} // namespace diorama
