// This is the libFuzzer target for all file readers. DIORAMA_FUZZ chooses the reader, by its file suffix. Each
// input must give either an error message for the user, or a project that is unchanged after saving and loading.
// Anything else aborts.

#include "model/core/error.h"
#include "model/exchange/aseprite/aseprite_import.h"
#include "model/exchange/aseprite/compositing.h"
#include "model/exchange/files.h"
#include "model/exchange/import.h"
#include "model/exchange/journal.h"
#include "model/io/inputs.h"
#include "model/io/problems.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/io/rows.h"
#include "model/project/rules/expression.h"

#include <QTemporaryDir>

#include <fstream>
#include <iostream>

namespace {

using namespace diorama;

void require(bool condition) {
    if (!condition)
        std::abort();
}

void requireSaveRoundTrip(const Project& project) {
    findProblems(project);
    try {
        const std::string text = projectText(project, "/");
        require(projectText(parseProject(text, "/"), "/") == text);
    } catch (const ParseError& error) {
        std::cerr << "what was read cannot be opened once saved: " << error.what() << '\n';
        std::abort();
    }
}

/// An expression must either have a cause for its error, or mean the same after any of its names is spelt again.
void readExpression(const Expression& expression) {
    const std::variant<ParsedExpression, ExpressionError> result = parseExpression(expression);
    if (const ExpressionError* error = std::get_if<ExpressionError>(&result))
        return require(!error->cause.empty() && error->position <= expression.text.size());
    const ParsedExpression& parsed = std::get<ParsedExpression>(result);
    for (const ExpressionName& name : parsed.names) {
        const Expression same = withRenamed(expression, name.kind, name.text, name.text);
        const std::variant<ParsedExpression, ExpressionError> again = parseExpression(same);
        require(same.text.size() > limits::expressionLength ||
                (again.index() == 0 && std::get<ParsedExpression>(again).steps.size() == parsed.steps.size()));
    }
}

QString scratchFile(const QString& name, std::string_view bytes) {
    static const QTemporaryDir folder;
    std::ofstream(folder.filePath(name).toStdString(), std::ios::binary) << bytes;
    return folder.filePath(name);
}

void readAseprite(std::string_view bytes) {
    const QString path = scratchFile("input.aseprite", bytes);
    for (const AsepriteLayers layers : {AsepriteLayers::Merged, AsepriteLayers::AsParts})
        requireSaveRoundTrip(importAseprite(path, layers).project);
    // A large canvas takes the same paths as a small one, but far more of the fuzzer's time.
    const AsepriteFile file = readAsepriteFile({path.toStdString()});
    const auto pixels = static_cast<std::size_t>(std::int64_t{file.animation.size.x} * file.animation.size.y);
    for (int frame = 0; frame < std::ssize(file.frames) && pixels * file.frames.size() <= 1U << 16U; ++frame)
        require(drawAsepriteFrame(file, frame).size() == pixels);
}

void read(const QString& kind, std::string_view bytes) {
    if (kind == "rows") {
        const RowsShape shape{{70, 40}, 3};
        const TileGrid grid = parseRows(bytes, shape, 1);
        require(parseRows(rowsText(grid), shape, 1) == grid &&
                grid.chunksNotSharedWith({}).size() <= paintedChunksOf(bytes));
    } else if (kind == "expression") {
        readExpression({std::string(bytes)});
    } else if (kind == "aseprite") {
        readAseprite(bytes);
    } else if (kind == "inputs") {
        const Inputs inputs = parseInputLines(bytes);
        require(parseInputLines(inputLines(inputs)) == inputs);
    } else if (kind == "journal") {
        // The input holds the journal's header, then a zero byte, then the recorded inputs.
        const std::size_t split = std::min(bytes.find('\0'), bytes.size());
        scratchFile("run.diorama.yaml", bytes.substr(0, split));
        requireSaveRoundTrip(readJournal(scratchFile("run.sav", bytes.substr(split)).chopped(4)));
    } else {
        requireSaveRoundTrip(importFile(scratchFile("input." + kind, bytes), [](const ImagePath&) {
                                 return Vec2i{64, 64};
                             }).project);
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try {
        read(qEnvironmentVariable("DIORAMA_FUZZ"), {data, size});
    } catch (const ParseError&) {
    } catch (const FileError&) {
    }
    return 0;
}
