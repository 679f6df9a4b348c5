#pragma once

#include <QStringList>

namespace diorama::test {

struct ProgramResult {
    /// -1 if it crashed, hung or could not start.
    int exitCode = -1;
    QString output;
    QString errors;
};

/// Runs a program with no display, in `folder` if one is given.
ProgramResult runTool(const QString& program, const QStringList& arguments, const QString& folder = {});
/// The same for the built `diorama`.
ProgramResult runProgram(const QStringList& arguments, const QString& folder = {});

} // namespace diorama::test
