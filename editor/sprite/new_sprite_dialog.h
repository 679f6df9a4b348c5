#pragma once

#include "editor/sprite/animation_preview.h"
#include "editor/sprite/sprite_receivers.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;

namespace diorama {

/// What the dialogs that add a sprite have in common: a preview, a name, and who gets the sprite.
class NewSpriteDialog : public QDialog {
    Q_OBJECT

public:
    /// The result of `exec` if the user wants the file for something other than a sprite.
    static constexpr int otherUse = 2;

    /// Returns the sprite with the name and the facing that the user has chosen.
    Rig sprite() const;
    std::optional<SpriteReceiver> receiver() const;

    /// Adds a button that closes the dialog with the result `otherUse`.
    void offerOtherUse(const QString& text);

protected:
    NewSpriteDialog(QWidget* parent, ImageStore& images, const QString& name, SpriteReceivers receivers);

    /// Puts `content` beside `fields`, and the shared rows and the buttons under both.
    void layOut(QLayout* content, QLayout* fields);
    void showSprite(Rig sprite, const ClipId& clip);
    void hideSharedRows() { sharedRows_->hide(); }
    AnimationPreview* preview() const { return preview_; }
    QPushButton* addButton() const { return add_; }

private:
    SpriteReceivers receivers_;
    Rig sprite_;
    AnimationPreview* preview_;
    QLineEdit* name_;
    QComboBox* receiver_;
    QCheckBox* facesLeft_;
    QWidget* sharedRows_;
    QPushButton* add_;
    QPushButton* other_;
};

} // namespace diorama
