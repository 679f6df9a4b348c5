#pragma once

#include "model/project/ids.h"

#include <QObject>

#include <map>
#include <memory>
#include <set>

namespace diorama {

struct AsepriteFile;
class Document;
class Notices;
class Rendering;

/// Updates the rigs that were made from Aseprite files when those files are saved.
class AsepriteWatcher : public QObject {
    Q_OBJECT

public:
    AsepriteWatcher(Document& document, Rendering& rendering, Notices& notices);

private:
    void followProject();
    void updateChangedFiles();
    void updateFilesSavedMeanwhile();
    void update(const ImagePath& path);

    Document& document_;
    Notices& notices_;
    /// Each file as it was last read. It is null if that is not known.
    std::map<std::string, std::shared_ptr<const AsepriteFile>> files_;
    /// The files that the rigs may not match, because an update was undone.
    std::set<std::string> outOfStep_;
};

} // namespace diorama
