#pragma once

#include "model/core/text.h"
#include "model/exchange/import.h"
#include "model/io/problems.h"

#include <QCommandLineParser>

#include <stdexcept>

namespace diorama {

enum class ExitCode { Success = 0, No = 1, CouldNot = 2, GaveUp = 3 };

/// The command line asks for something that cannot be meant.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Command {
    QString name;
    /// The positional arguments, as the help shows them.
    QString operands;
    QString summary;
    /// How many positional arguments it takes; empty for one or more.
    std::optional<int> operandCount;
    QList<QCommandLineOption> options;
    /// May throw UsageError and FileError.
    ExitCode (*run)(const QCommandLineParser& arguments) = nullptr;
    /// Text can be drawn only in a GUI application, which takes longer to start.
    bool drawsText = false;
};

Command checkCommand();
Command infoCommand();
Command runCommand();
Command verifyCommand();
Command solveCommand();
Command renderCommand();
Command convertCommand();
Command gameCommand();
Command poseCommand();
Command spritesCommand();
Command mergeCommand();

/// A file of any format. What an import leaves out is printed as warnings. Throws FileError.
Project readProjectFile(const QString& file);
/// `file` stands for those that name none.
void printLosses(const QString& file, const Losses& losses);

/// Every command takes it.
QCommandLineOption levelOption();

/// The level that `--level` names, or else the project's default. Throws FileError if there is none.
const Level& chosenLevel(const QCommandLineParser& arguments, const Project& project, const QString& file);

/// Throws FileError if `--level` is given and names no level.
void checkLevelOption(const QCommandLineParser& arguments, const Project& project, const QString& file);

/// The seed, start and edits of the project's replay if it is of that level, and otherwise just the seed.
Replay scriptFor(const Project& project, const Level& level);

/// Throws FileError if one of these options names a file that was read, or if two of them name the same file. Call
/// it before long work, and before the first of several outputs.
void checkOutputs(const QCommandLineParser& arguments, const QStringList& options);

/// Prints `FILE:LINE: cause` for each, on standard error.
void printProblems(const QString& file, const std::vector<Problem>& problems);

/// Runs `job` on each file, and gives the worst of the results. A file that cannot be read does not stop the rest.
ExitCode forEachFile(const QStringList& files, const std::function<ExitCode(const QString&)>& job);

/// Empty if the option is not given. Throws UsageError if it is no number in the range.
template <class Number>
std::optional<Number> numberOption(const QCommandLineParser& arguments, const QString& name, Number min,
                                   Number max) {
    if (!arguments.isSet(name))
        return std::nullopt;
    const std::string text = arguments.value(name).toStdString();
    const std::optional<Number> number = parseNumber<Number>(text);
    if (number && *number >= min && *number <= max)
        return number;
    throw UsageError(QString("--%1 takes a %2number from %3 to %4, not ")
                         .arg(name, std::is_integral_v<Number> ? "whole " : "")
                         .arg(min)
                         .arg(max)
                         .toStdString() +
                     inQuotes(text));
}

} // namespace diorama
