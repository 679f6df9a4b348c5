#pragma once

#include "editor/sprite/frame_editing.h"
#include "editor/widgets/row_list.h"

class QListWidget;

namespace diorama {

/// Lists the current sprite's clips.
class SpriteClipsPanel : public QWidget {
    Q_OBJECT

public:
    explicit SpriteClipsPanel(FrameEditing& editing);

private:
    void refresh();

    Workspace& workspace_;
    RowList* list_;
};

/// Shows all pictures of the current sprite, for adding them to the current clip.
class SpriteFramesPanel : public QWidget {
    Q_OBJECT

public:
    explicit SpriteFramesPanel(FrameEditing& editing);

private:
    void refresh();
    void addSelected();

    FrameEditing& editing_;
    QListWidget* list_;
    /// The parts that the list was filled from.
    SharedList<Part> shown_;
};

} // namespace diorama
