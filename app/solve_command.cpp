#include "app/command.h"
#include "model/analysis/search/dead_ends.h"
#include "model/analysis/search/solver.h"
#include "model/exchange/files.h"
#include "model/replay/recording.h"

#include <QElapsedTimer>

#include <cmath>
#include <iostream>

namespace diorama {

namespace {

struct SolveRequest {
    const Project& project;
    const Level& level;
    Seed seed;
    /// The replay to write. The path is empty if none is wanted.
    QString output;

    void save(const Inputs& inputs) const {
        if (!output.isEmpty())
            saveReplay(recorded(project, level, newScript(seed, inputs)), output);
    }
};

void printObstacles(const std::vector<std::string>& obstacles) {
    for (const std::string& obstacle : obstacles)
        std::cout << "not exact: " << obstacle << '\n';
}

ExitCode searchForWin(const SolveRequest& request, const SearchBudget& budget) {
    const Solution solution = solve(request.project, request.level, request.seed, budget);
    if (solution.answer == Solution::Answer::NotFound) {
        std::cout << "not found within the budget; there may still be a way\n";
        printObstacles(solution.obstacles);
        return ExitCode::GaveUp;
    }
    if (solution.answer == Solution::Answer::Impossible) {
        std::cout << "impossible: "
                  << (solution.hasGoal ? "all " + std::to_string(solution.states) + " states were tried"
                                       : "there is no goal")
                  << '\n';
        return ExitCode::AnswerIsNo;
    }
    request.save(solution.inputs);
    std::cout << "found: the goal is reached in " << solution.inputs.size() << " ticks\n";
    return ExitCode::Success;
}

ExitCode searchForDeadEnd(const SolveRequest& request, const SearchBudget& budget) {
    const DeadEnds result = findDeadEnds(request.project, request.level, request.seed, budget);
    if (result.answer == DeadEnds::Answer::None) {
        std::cout << "no dead ends: all " << result.states << " states were tried\n";
        return ExitCode::Success;
    }
    if (result.answer == DeadEnds::Answer::NotFound) {
        std::cout << "not found within the budget; there may still be a dead end\n";
        printObstacles(result.obstacles);
        return ExitCode::GaveUp;
    }
    request.save(result.inputs);
    std::cout << (result.answer == DeadEnds::Answer::Probable ? "probably a dead end: " : "dead end: ")
              << "the run can be neither won nor lost ";
    if (result.isStuckFromStart)
        std::cout << "from its start";
    else
        std::cout << "after " << result.inputs.size() << " ticks";
    if (result.at && !result.isStuckFromStart)
        std::cout << ", at " << std::lround(result.at->x) << ", " << std::lround(result.at->y);
    std::cout << " in level " << result.level.text() << '\n';
    printObstacles(result.obstacles);
    return ExitCode::AnswerIsNo;
}

ExitCode searchForRun(const QCommandLineParser& arguments) {
    const bool seeksDeadEnds = arguments.isSet("dead-ends");
    SearchBudget budget = seeksDeadEnds ? SearchBudget{.ticks = deadEndBudget} : SearchBudget();
    budget.ticks = numberOption<qint64>(arguments, "budget", 1, 1'000'000'000'000).value_or(budget.ticks);
    const std::optional<std::uint64_t> askedSeed = numberOption<std::uint64_t>(arguments, "seed", 0, UINT64_MAX);
    const QString file = arguments.positionalArguments().constFirst();
    const Project project = readProjectFile(file);
    const Level& level = chosenLevel(arguments, project, file);
    checkOutputs(arguments, {"output"});
    const std::vector<Problem> problems = findProblems(project);
    printProblems(file, problems);
    if (hasErrors(problems))
        return ExitCode::AnswerIsNo;

    QElapsedTimer sinceProgress;
    sinceProgress.start();
    budget.progress = [&](double share) {
        if (sinceProgress.hasExpired(1000)) {
            std::cerr << "searching: " << static_cast<int>(100 * share) << "% of the budget\n";
            sinceProgress.restart();
        }
    };
    const Seed seed = askedSeed ? Seed{*askedSeed} : project.runSeed();
    const SolveRequest request{project, level, seed, arguments.value("output")};
    return seeksDeadEnds ? searchForDeadEnd(request, budget) : searchForWin(request, budget);
}

} // namespace

Command solveCommand() {
    return {
        "solve",
        "FILE",
        "Search for inputs that reach the goal, or a dead end.",
        1,
        {{{"o", "output"}, "Write the inputs as a replay.", "REPLAY"},
         {"dead-ends", "Search for a state from which the run can be neither won nor lost."},
         {"seed", "The random seed. The default is the project's seed.", "N"},
         {"budget",
          "The maximum number of ticks to simulate. The default is 60000000, or 20000000 with --dead-ends.", "N"}},
        searchForRun};
}

} // namespace diorama
