#include "editor/widgets/completing_field.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QTreeWidget>

namespace diorama {

CompletingField::CompletingField(Completes completes, Source source)
    : completes_(completes), source_(std::move(source)) {
    connect(this, &QLineEdit::textEdited, this, [this] {
        const QString typed = text().left(cursorPosition());
        if (typed.isEmpty() || typed.endsWith(' '))
            closeList();
        else
            openList(typed);
    });
}

CompletingField::~CompletingField() {
    closeList();
}

bool CompletingField::isListOpen() const {
    return !list_.isNull();
}

void CompletingField::closeList() {
    if (!list_)
        return;
    list_->hide();
    list_->deleteLater();
    list_ = nullptr;
}

void CompletingField::openList(const QString& typed) {
    shown_ = source_(typed);
    if (shown_.entries.empty() || shown_.entries.front().text == typed.mid(shown_.start))
        return closeList();
    if (!list_) {
        list_ = new QTreeWidget(window());
        list_->setObjectName("completions");
        list_->setAccessibleName(QCoreApplication::translate("CompletingField", "Completions"));
        list_->setFocusPolicy(Qt::NoFocus);
        list_->setColumnCount(2);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setUniformRowHeights(true);
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        connect(list_, &QTreeWidget::clicked, this, [this](const QModelIndex& index) { take(index.row()); });
        for (QWidget* owner = parentWidget(); owner; owner = owner->parentWidget())
            if (const auto* area = qobject_cast<QScrollArea*>(owner))
                connect(area->verticalScrollBar(), &QScrollBar::valueChanged, list_, [this] { placeList(); });
    }
    list_->clear();
    for (const Completions::Entry& entry : shown_.entries) {
        auto* item = new QTreeWidgetItem(list_, QStringList{entry.text, entry.hint});
        item->setForeground(1, theme().mutedText);
        for (const int column : {0, 1})
            item->setToolTip(column, entry.help.isEmpty() ? QString() : plainTooltip(entry.help));
    }
    placeList();
    list_->show();
    list_->raise();
}

void CompletingField::placeList() {
    if (!list_)
        return;
    list_->ensurePolished();
    const QSize size(std::max(width(), 220),
                     std::min(list_->topLevelItemCount(), 7) * list_->sizeHintForRow(0) + 4);
    const QRect field(mapTo(window(), QPoint()), this->size());
    const bool fitsBelow = field.bottom() + size.height() < window()->height();
    list_->setGeometry({{std::max(0, field.right() + 1 - size.width()),
                         fitsBelow ? field.bottom() + 2 : field.top() - size.height() - 1},
                        size});
}

void CompletingField::take(int row) {
    const QString chosen = shown_.entries.at(static_cast<std::size_t>(row)).text;
    const auto start = static_cast<int>(shown_.start);
    if (completes_ == Completes::WholeText)
        selectAll();
    else
        setSelection(start, cursorPosition() - start);
    insert(chosen);
    if (completes_ == Completes::WholeText) {
        closeList();
        emit editingFinished();
    }
}

bool CompletingField::handleListKey(const QKeyEvent& press) {
    const int key = press.key();
    if (!isListOpen()) {
        const bool opens =
            key == Qt::Key_Down || (key == Qt::Key_Space && press.modifiers() == Qt::ControlModifier);
        if (opens)
            openList(completes_ == Completes::WholeText ? QString() : text().left(cursorPosition()));
        return opens;
    }
    const int row = list_->selectedItems().isEmpty() ? -1 : list_->currentIndex().row();
    const bool hasTypedWord = isModified() && cursorPosition() > shown_.start;
    if (key == Qt::Key_Down || key == Qt::Key_Up) {
        const int next = std::clamp(row + (key == Qt::Key_Down ? 1 : -1), 0, list_->topLevelItemCount() - 1);
        list_->setCurrentItem(list_->topLevelItem(next));
    } else if (row >= 0 && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab)) {
        take(row);
    } else if (key == Qt::Key_Tab && hasTypedWord && completes_ == Completes::OneWord) {
        take(0);
    } else if (key == Qt::Key_Escape) {
        closeList();
    } else {
        // The list is for the word at the cursor, so it closes before a key can move the cursor. A key that
        // changes the text opens it again.
        closeList();
        return false;
    }
    return true;
}

bool CompletingField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Space || key == Qt::Key_Down || (isListOpen() && key == Qt::Key_Escape)) {
            event->accept();
            return true;
        }
    }
    if (event->type() == QEvent::KeyPress && handleListKey(*static_cast<QKeyEvent*>(event)))
        return true;
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide ||
        event->type() == QEvent::MouseButtonPress)
        closeList();
    if (event->type() == QEvent::MouseButtonRelease && (text().isEmpty() || completes_ == Completes::WholeText))
        openList({});
    return TextField::event(event);
}

} // namespace diorama
