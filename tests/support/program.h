#pragma once

#include <QStringList>

namespace diorama::test {

struct ProgramResult {
    /// -1 if it crashed, hung or could not start.
    int exitCode = -1;
    QString output;
    QString errors;
};

/// Runs the built `diorama` with no display, in `folder` if one is given.
ProgramResult runProgram(const QStringList& arguments, const QString& folder = {});

} // namespace diorama::test
