#pragma once

#include "editor/sprite/frame_editing.h"
#include "editor/timeline/clip_preview.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace diorama {

class FrameStrip;
class NumberField;
class TextField;

/// The panel that replaces the Timeline in a sprite's tab: the frame strip, and the fields of the selected frames.
class SpriteTimeline : public QWidget {
    Q_OBJECT

public:
    SpriteTimeline(Workspace& workspace, ClipPreview& preview);

    FrameEditing& editing() { return editing_; }

private:
    QLayout* makeBar(ClipPreview& preview);
    NumberField* makeNumber(const FieldInfo& info, const std::function<void(double)>& set);
    std::vector<ClipEvent> events() const;
    void renameEvents(const QString& names);
    void refresh();

    Workspace& workspace_;
    FrameEditing editing_;
    FrameStrip* strip_;
    NumberField* duration_;
    NumberField* rate_;
    QCheckBox* loops_;
    TextField* event_;
    NumberField* eventValue_;
    QLabel* source_;
};

} // namespace diorama
