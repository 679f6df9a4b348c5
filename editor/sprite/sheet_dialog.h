#pragma once

#include "editor/sprite/frame_page.h"
#include "editor/sprite/new_sprite_dialog.h"

class QDoubleSpinBox;
class QLabel;
class QListWidget;
class QSpinBox;

namespace diorama {

/// Asks how to cut a sprite sheet into frames, and which frames make which clips.
class SheetDialog : public NewSpriteDialog {
    Q_OBJECT

public:
    SheetDialog(QWidget* parent, ImageStore& images, const FrameFiles& files, SpriteReceivers receivers);

    SpriteDescription description() const { return files_.describe(grid(), cells_, clips_); }
    /// Makes this a dialog that adds frames to a sprite that exists.
    void addToExisting(const Rig& sprite);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeSheetColumn();
    QLayout* makeClipColumn();
    SheetGrid grid() const;
    void cutAgain();
    QString describeGrid() const;
    void chooseCells(std::size_t first, std::size_t last);
    void addClip(std::size_t first, std::size_t last);
    void makeClipOfEachRow();
    void removeClip();
    void changeClip(const std::function<void(CellClip&)>& change);
    /// Shows the clips. The fields of the current clip are left alone, because the user may be typing there.
    void refresh();
    void selectClip(std::optional<std::size_t> clip);

    const FrameFiles& files_;
    std::vector<FrameCell> cells_;
    bool hasTooManyCells_ = false;
    std::vector<CellClip> clips_;
    std::optional<std::size_t> current_;
    /// Until the user changes a clip, the clips follow from the files' names.
    bool hasOwnClips_ = false;
    /// The clips of the sprite that the frames are added to.
    QStringList takenNames_;
    FramePage* page_;
    QSpinBox* width_;
    QSpinBox* height_;
    QSpinBox* margin_;
    QSpinBox* spacing_;
    QLabel* gridNote_;
    QLabel* clipNote_;
    QListWidget* list_;
    QWidget* clipRows_;
    QLineEdit* clipName_;
    QDoubleSpinBox* rate_;
    QCheckBox* loops_;
};

} // namespace diorama
