#include "editor/widgets/sentence_button.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>

#include <utility>

namespace diorama {

SentenceButton::SentenceButton(const std::function<void()>& clicked)
    : icon_(makeLabel({})),
      heading_(makeLabel({}, TextStyle::Heading)),
      note_(makeLabel({}, TextStyle::Muted)),
      details_(makeLabel({})) {
    setObjectName("cardTitle");
    setAutoDefault(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // The usual width gives nearly the right height before the first layout pass.
    resize(200, height());
    icon_->setFixedSize(14, 18);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(1, 3, 0, 3);
    grid->setHorizontalSpacing(3);
    grid->setVerticalSpacing(1);
    grid->setColumnStretch(1, 1);
    grid->setSizeConstraint(QLayout::SetNoConstraint);
    grid->addWidget(icon_, 0, 0, Qt::AlignTop);
    int row = 0;
    for (QLabel* label : {heading_, note_, details_}) {
        label->setWordWrap(true);
        label->setMinimumWidth(40);
        grid->addWidget(label, row++, 1);
    }
    for (QLabel* label : {icon_, heading_, note_, details_})
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(this, &QPushButton::pressed, this, finishTyping);
    connect(this, &QPushButton::clicked, this, clicked);
}

void SentenceButton::showIcon(const QString& name, const QColor& tint) {
    if (std::exchange(shownIcon_, name + tint.name()) != name + tint.name())
        icon_->setPixmap(diorama::icon(name, tint).pixmap({14, 14}, devicePixelRatioF()));
}

void SentenceButton::showTexts(const QString& heading, const QString& note, const QString& details) {
    for (const auto& [label, text] : {std::pair(heading_, heading), {note_, note}, {details_, details}}) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
    }
}

void SentenceButton::bindKey(QKeyCombination key, const std::function<void()>& act) {
    keys_[key.toCombined()] = act;
}

QSize SentenceButton::sizeHint() const {
    return {layout()->totalMinimumSize().width(), layout()->totalHeightForWidth(width())};
}

QSize SentenceButton::minimumSizeHint() const {
    return sizeHint();
}

bool SentenceButton::event(QEvent* event) {
    if (event->type() == QEvent::Resize)
        updateGeometry();
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QPushButton::event(event);
    const auto* press = static_cast<QKeyEvent*>(event);
    const auto bound =
        keys_.find(QKeyCombination(press->modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(press->key()))
                       .toCombined());
    const bool clicks = press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter;
    if (bound == keys_.end() && !clicks)
        return QPushButton::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress && clicks)
        click();
    else if (event->type() == QEvent::KeyPress)
        bound->second();
    return true;
}

} // namespace diorama
