#include "tests/support/paths.h"

#include <QDir>

namespace diorama::test {

QString sourcePath(const QString& relative) {
    return QDir::cleanPath(QDir(DIORAMA_SOURCE_DIR).canonicalPath() + '/' + relative);
}

QString fixturePath(const QString& relative) {
    return sourcePath("tests/fixtures/" + relative);
}

QString sharedPath(const QString& relative) {
    return sourcePath("../shared/" + relative);
}

QString programPath() {
    return DIORAMA_PROGRAM;
}

} // namespace diorama::test
