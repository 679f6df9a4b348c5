#include "editor/inspector/form.h"

#include <QApplication>
#include <QFormLayout>
#include <QLabel>
#include <QTimer>

namespace diorama {

Form::Form(Workspace& workspace) : workspace_(workspace), rows_(new QFormLayout(this)) {
    rows_->setContentsMargins(10, 2, 10, 10);
    rows_->setHorizontalSpacing(6);
    rows_->setVerticalSpacing(4);
    rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    rows_->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
}

void Form::addHeading(const QString& text) {
    QLabel* label = makeLabel(text, TextStyle::Heading);
    label->setContentsMargins(0, 8, 0, 1);
    rows_->addRow(label);
}

QLabel* Form::addRow(const QString& label, const QString& help, QWidget* editor, const Condition& isShown) {
    QLabel* name = makeLabel(label, TextStyle::Muted);
    name->setMinimumWidth(88);
    name->setToolTip(help);
    editor->setToolTip(help);
    rows_->addRow(name, editor);
    if (isShown)
        onRefresh([this, editor, isShown] { showRow(editor, isShown()); });
    return name;
}

void Form::addPhrase(const QString& word, const QString& help, QWidget* editor, const Condition& isShown) {
    QLabel* label = addRow(word, help, editor, isShown);
    label->setMinimumWidth(phraseWordWidth);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setMaximumHeight(26);
}

void Form::addFullWidth(QWidget* widget, const Condition& isShown) {
    rows_->addRow(widget);
    if (isShown)
        onRefresh([this, widget, isShown] { showRow(widget, isShown()); });
}

void Form::addSection(const std::function<QStringList()>& shape, const std::function<void(Form&)>& fill) {
    QWidget* holder = sideBySide({});
    rows_->addRow(holder);
    onRefresh([this, holder, shape, fill, section = static_cast<Form*>(nullptr), shown = QStringList()]() mutable {
        if (const QStringList now = shape(); std::exchange(shown, now) != now || !section) {
            if (section) {
                if (section->isAncestorOf(QApplication::focusWidget()))
                    returnFocusToCanvas(*this);
                // The section is deleted later, because one of its controls may have made the change and may still
                // be running.
                section->hide();
                section->deleteLater();
            }
            section = new Form(workspace_);
            section->rows_->setContentsMargins({});
            fill(*section);
            holder->layout()->addWidget(section);
            reportChangedRows();
        }
        section->refresh();
        showRow(holder, section->rows_->rowCount() > 0);
    });
}

Form::Items Form::addList(const std::function<std::size_t()>& count,
                          const std::function<void(Form&, std::size_t)>& fill) {
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins({});
    column->setSpacing(4);
    rows_->addRow(holder);
    const auto items = std::make_shared<std::vector<Form*>>();
    onRefresh([this, holder, count, fill, items] {
        const std::size_t wanted = count();
        if (items->size() != wanted)
            reportChangedRows();
        while (items->size() > wanted) {
            Form* last = items->back();
            items->pop_back();
            // The form is deleted later, because one of its controls may have made the change.
            last->hide();
            last->deleteLater();
        }
        const std::size_t kept = items->size();
        while (items->size() < wanted) {
            auto* item = new Form(workspace_);
            item->rows_->setContentsMargins({});
            fill(*item, items->size());
            holder->layout()->addWidget(item);
            items->push_back(item);
        }
        for (std::size_t index = 0; index < items->size(); ++index) {
            Form* item = items->at(index);
            item->refresh();
            if (index >= kept)
                item->show();
        }
        showRow(holder, wanted > 0);
    });
    return items;
}

void Form::showRow(QWidget* field, bool isShown) {
    // In Qt 6.4, a row that is hidden keeps its slot in the layout of a form that has wrapping text. A row that
    // later takes that slot gets no height. The row's widgets are therefore added again, which frees the slot.
    if (!isShown && rows_->isRowVisible(field)) {
        int row = 0;
        QFormLayout::ItemRole role = QFormLayout::FieldRole;
        rows_->getWidgetPosition(field, &row, &role);
        if (QWidget* label = rows_->labelForField(field)) {
            rows_->removeWidget(label);
            rows_->setWidget(row, QFormLayout::LabelRole, label);
        }
        rows_->removeWidget(field);
        rows_->setWidget(row, role, field);
    }
    rows_->setRowVisible(field, isShown);
}

void Form::reportChangedRows() {
    Form* page = this;
    for (QWidget* parent = parentWidget(); parent; parent = parent->parentWidget())
        if (auto* form = qobject_cast<Form*>(parent))
            page = form;
    if (std::exchange(page->hasUnreportedRows_, true))
        return;
    QTimer::singleShot(0, page, [page] {
        page->hasUnreportedRows_ = false;
        // Qt puts new controls at the end of the window's tab order, wherever they are on the page.
        const std::vector<QWidget*> stops = tabStopsIn(*page);
        for (std::size_t index = 1; index < stops.size(); ++index)
            setTabOrder(stops[index - 1], stops[index]);
        emit page->rowsChanged();
    });
}

std::vector<QWidget*> tabStopsIn(const QWidget& widget) {
    std::vector<QWidget*> stops;
    for (QWidget* child : widget.findChildren<QWidget*>())
        if ((child->focusPolicy() & Qt::TabFocus) != 0 && child->window() == widget.window())
            stops.push_back(child);
    return stops;
}

void Form::addNote(const std::function<QString()>& text, TextStyle style) {
    QLabel* note = makeLabel({}, style);
    note->setWordWrap(true);
    rows_->addRow(note);
    onRefresh([this, note, text] {
        note->setText(text());
        showRow(note, !note->text().isEmpty());
    });
}

void Form::refresh() {
    for (const std::function<void()>& refresh : refreshers_)
        refresh();
}

} // namespace diorama
