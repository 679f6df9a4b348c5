#pragma once

#include <QTemporaryDir>

#include <string>

namespace diorama::test {

/// A folder that is removed with all in it when this goes out of scope.
class ScratchFolder {
public:
    QString path(const QString& name = {}) const;

    /// Makes the folders on the way, and returns the file's path.
    QString write(const QString& name, std::string_view bytes) const;
    std::string read(const QString& name) const;

    /// The names directly in it, sorted, hidden ones too.
    QStringList names() const;

private:
    QTemporaryDir folder_;
};

} // namespace diorama::test
