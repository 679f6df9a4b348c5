#include "editor/sprite/new_sprite_dialog.h"

#include "editor/widgets/controls.h"
#include "render/qt_types.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>

namespace diorama {

NewSpriteDialog::NewSpriteDialog(QWidget* parent, ImageStore& images, const QString& name,
                                 SpriteReceivers receivers)
    : QDialog(parent),
      receivers_(std::move(receivers)),
      preview_(new AnimationPreview(images)),
      name_(new QLineEdit(name)),
      receiver_(new QComboBox),
      facesLeft_(new QCheckBox(tr("Drawn facing left"))),
      sharedRows_(new QWidget),
      add_(new QPushButton(tr("Add Sprite"))),
      other_(makeTextButton({}, {}, [this] { done(otherUse); })) {
    name_->setAccessibleName(tr("Sprite name"));
    receiver_->setAccessibleName(tr("Give to"));
    receiver_->addItem(tr("Nobody yet"));
    for (const SpriteReceiver& receiver : receivers_.all)
        receiver_->addItem(receiver.label);
    receiver_->setCurrentIndex(receivers_.isFirstSuggested ? 1 : 0);
    receiver_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    facesLeft_->setToolTip(translated(fieldOf(&Rig::facesLeft).info.help));

    auto* row = new QHBoxLayout(sharedRows_);
    row->setContentsMargins({});
    row->addWidget(makeLabel(name_->accessibleName()));
    row->addWidget(name_, 2);
    row->addSpacing(10);
    QLabel* giveTo = makeLabel(receiver_->accessibleName());
    row->addWidget(giveTo);
    row->addWidget(receiver_, 3);
    giveTo->setHidden(receivers_.all.empty());
    receiver_->setHidden(receivers_.all.empty());
    row->addSpacing(10);
    row->addWidget(facesLeft_);
}

void NewSpriteDialog::layOut(QLayout* content, QLayout* fields) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(add_, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(14);
    columns->addLayout(content, 1);
    columns->addLayout(fields);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addLayout(columns, 1);
    layout->addWidget(sharedRows_);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(other_);
    bottom->addWidget(buttons, 1);
    layout->addLayout(bottom);
    other_->hide();
    add_->setDefault(true);
}

void NewSpriteDialog::offerOtherUse(const QString& text) {
    other_->setText(text);
    other_->show();
}

void NewSpriteDialog::showSprite(Rig sprite, const ClipId& clip) {
    sprite_ = std::move(sprite);
    preview_->play(sprite_, clip);
}

Rig NewSpriteDialog::sprite() const {
    Rig sprite = sprite_;
    const QString name = name_->text().trimmed();
    sprite.id = RigId(name.isEmpty() ? "sprite" : name.toStdString());
    sprite.facesLeft = facesLeft_->isChecked();
    return sprite;
}

std::optional<SpriteReceiver> NewSpriteDialog::receiver() const {
    const int index = receiver_->currentIndex();
    return index > 0 ? std::optional(receivers_.all.at(static_cast<std::size_t>(index) - 1)) : std::nullopt;
}

} // namespace diorama
