#include "tests/support/scratch_folder.h"

#include "model/exchange/files.h"

namespace diorama::test {

QString ScratchFolder::path(const QString& name) const {
    return QDir(QDir(folder_.path()).canonicalPath()).filePath(name);
}

QString ScratchFolder::write(const QString& name, std::string_view bytes) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    writeFile(path(name), bytes);
    return path(name);
}

std::string ScratchFolder::read(const QString& name) const {
    return readFile(path(name)).toStdString();
}

QStringList ScratchFolder::names() const {
    return QDir(path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
}

} // namespace diorama::test
