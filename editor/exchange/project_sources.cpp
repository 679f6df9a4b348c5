#include "editor/exchange/project_sources.h"

#include "model/core/error.h"
#include "model/exchange/read_log.h"
#include "model/project/aseprite_path.h"
#include "model/project/schema/walk.h"

#include <set>

namespace diorama {

void protectProjectFiles(const QString& path, const Document& document) {
    std::set<std::string> sources{document.path().toStdString()};
    forEachValue<ImagePath>(document.project(),
                            [&](const ImagePath& image) { sources.insert(fileOf(image).text); });
    if (std::ranges::any_of(
            sources, [&](const std::string& source) { return isSameFile(QString::fromStdString(source), path); }))
        throw FileError(path.toStdString(), 0,
                        "is part of the open project. Nothing was written; export to a different path");
}

} // namespace diorama
