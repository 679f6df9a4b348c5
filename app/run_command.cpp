#include "app/command.h"
#include "app/outcomes.h"
#include "model/core/error.h"
#include "model/exchange/files.h"
#include "model/replay/fault_text.h"
#include "model/replay/playback.h"
#include "model/replay/recording.h"
#include "model/replay/trace.h"

#include <iostream>

namespace diorama {
namespace {

/// Reports the rule that stopped the run, if one did. `note` is added to the message.
ExitCode reportRuleFault(const QString& file, const World& world, const std::string& note = {}) {
    if (!world.fault())
        return ExitCode::Success;
    std::cerr << locatedMessage(file.toStdString(), world.fault()->line, faultMessageOf(world) + note) << '\n';
    return ExitCode::AnswerIsNo;
}

ExitCode simulateSeeds(const QString& file, const TrialPlan& plan, bool asJson) {
    const std::vector<Outcome> outcomes = printTrials(plan, asJson);
    const auto stopped = std::ranges::find_if(outcomes, &Outcome::hasFault);
    if (stopped == outcomes.end())
        return ExitCode::Success;
    // The first run that stopped is played again, to find its rule.
    Inputs inputs = plan.inputs;
    inputs.resize(static_cast<std::size_t>(stopped->ticks));
    return reportRuleFault(file,
                           playThrough(plan.project, *plan.project.levels.find(plan.level), stopped->seed, inputs),
                           " (with seed " + std::to_string(static_cast<std::uint64_t>(stopped->seed)) + ')');
}

ExitCode simulate(const QCommandLineParser& arguments) {
    const std::optional<int> askedTicks = numberOption(arguments, "ticks", 0, limits::ticks);
    const std::optional<std::uint64_t> askedSeed = numberOption<std::uint64_t>(arguments, "seed", 0, UINT64_MAX);
    const std::optional<int> seeds = numberOption(arguments, "seeds", 1, limits::seeds);
    if (seeds && (arguments.isSet("trace") || arguments.isSet("record")))
        throw UsageError("--trace and --record work on a single run; use --seed instead of --seeds");
    const QString file = arguments.positionalArguments().constFirst();
    const Project project = readProjectFile(file);
    const Level& level = chosenLevel(arguments, project, file);
    const Inputs inputs = arguments.isSet("inputs") ? loadInputs(arguments.value("inputs"))
                          : project.replay          ? project.replay->inputs
                                                    : Inputs();

    checkOutputs(arguments, {"trace", "record"});

    // A replay runs even if its project has errors, because it was recorded with those errors.
    const std::vector<Problem> problems = findProblems(project);
    printProblems(file, problems);
    if (hasErrors(problems) && !project.replay)
        return ExitCode::AnswerIsNo;

    const Seed seed = askedSeed ? Seed{*askedSeed} : project.runSeed();
    if (seeds) {
        constexpr int ticksWithoutInputs = 30 * ticksPerSecond;
        return simulateSeeds(
            file,
            {project, level.id, inputs,
             askedTicks.value_or(inputs.empty() ? ticksWithoutInputs : static_cast<int>(inputs.size())), seed,
             *seeds},
            arguments.isSet("json"));
    }

    std::optional<AtomicFile> trace;
    if (arguments.isSet("trace"))
        trace.emplace(arguments.value("trace")).write(traceHeader);
    Replay setup = replaySetupFor(project, level);
    setup.seed = seed;
    Recording recording = Recording::forwardOnly(project, level, setup, ThreadPool::allCores());
    const World& world = recording.world();
    for (const int ticks = askedTicks.value_or(static_cast<int>(inputs.size()));;
         recording.play(inputAfter(world.tick(), inputs))) {
        if (trace)
            trace->write(traceRows(world));
        if (recording.isOver() || world.tick() == ticks)
            break;
    }
    if (trace)
        trace->commit();
    if (arguments.isSet("record"))
        saveReplay(recording.toReplay(), arguments.value("record"));
    printOutcome(world, arguments.isSet("json"));
    return reportRuleFault(file, world);
}

} // namespace

Command runCommand() {
    return {
        "run",
        "FILE",
        "Simulate a level, or a replay.",
        1,
        {{"ticks", "The number of ticks to run. The default is the length of the inputs.", "N"},
         {"seed", "The random seed. The default is the replay's seed, or else the project's.", "N"},
         {"seeds", "Run this many consecutive seeds, starting at --seed, and print statistics of the outcomes.",
          "N"},
         {"inputs",
          "The inputs to play: a text file with lines of COUNT BUTTON..., or a .sav file with one byte per tick.",
          "FILE"},
         {"trace", "Write the state of every body at every tick as CSV.", "OUT.csv"},
         {"record", "Write the run as a replay.", "OUT.yaml"},
         {"json", "Print the result as JSON."}},
        simulate};
}

} // namespace diorama
