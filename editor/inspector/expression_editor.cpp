#include "editor/inspector/expression_editor.h"

#include "editor/inspector/cards.h"
#include "editor/inspector/rule_scope.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStyle>

namespace diorama {

namespace {

QString unitOfExpression(Unit unit) {
    return unit == Unit::Ticks           ? Form::tr("ticks")
           : unit == Unit::Degrees       ? Form::tr("°")
           : unit == Unit::PixelsPerTick ? Form::tr("px/tick")
           : unit == Unit::Pixels        ? Form::tr("px")
                                         : QString();
}

void markInvalid(QWidget& field, bool isInvalid) {
    if (field.property("invalid").toBool() == isInvalid)
        return;
    field.setProperty("invalid", isInvalid);
    field.style()->polish(&field);
}

} // namespace

QWidget* makeExpressionEditor(Form& form, const FieldInfo& info, const Lens<Expression>& lens,
                              const QString& placeholder) {
    Workspace& workspace = form.workspace();
    const RuleScope scope(workspace);
    auto* field = new CompletingField(CompletingField::Completes::OneWord,
                                      [scope](const QString& typed) { return scope.complete(typed); });
    field->setAccessibleName(labelOf(info));
    field->setPlaceholderText(placeholder);
    const auto findError = [scope, field] { return scope.findError(Expression{field->text().toStdString()}); };
    QLabel* message = makeLabel({}, TextStyle::Error);
    message->setWordWrap(true);
    message->setMinimumWidth(40);
    QPushButton* create = makeTextButton("add", Form::tr("Create variable"), [&workspace, findError] {
        finishTyping();
        if (const std::optional<RuleScope::Error> error = findError(); error && !error->missingVariable.empty())
            workspace.document().apply(Form::tr("Add variable"), [&](Project& project) {
                project.variables.append({error->missingVariable});
            });
    });
    create->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* editor = new QWidget;
    auto* column = new QVBoxLayout(editor);
    column->setContentsMargins({});
    column->setSpacing(2);
    if (const QString unit = unitOfExpression(info.unit); unit.isEmpty()) {
        column->addWidget(field);
    } else {
        QLabel* unitLabel = makeLabel(unit, TextStyle::Muted);
        unitLabel->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        column->addWidget(sideBySide({field, unitLabel}));
    }
    column->addWidget(message);
    column->addWidget(create);

    const auto showError = [field, message, create, findError] {
        const std::optional<RuleScope::Error> error = findError();
        message->setText(error ? error->message : QString());
        message->setVisible(error.has_value());
        create->setVisible(error && !error->missingVariable.empty());
        field->setAccessibleDescription(message->text());
        field->setToolTip(field->text().isEmpty() ? QString() : plainTooltip(field->text()));
        markInvalid(*field, error.has_value());
    };
    // The connection is queued, because a field shows its old text for a moment when typing ends.
    QObject::connect(field, &QLineEdit::textChanged, field, showError, Qt::QueuedConnection);
    QObject::connect(field, &TextField::entered, field, [&form, info, lens](const QString& text) {
        setThrough(form, info, lens, Expression{text.trimmed().toStdString()});
    });
    form.onRefresh([field, lens, showError] {
        field->showText(toQt(lens.common().value_or(Expression()).text));
        showError();
    });
    return editor;
}

QWidget* makeSignalEditor(Form& form, const Lens<SignalId>& lens) {
    const FieldInfo info = fieldOf(&Rule::signal).info;
    auto* field = new CompletingField(CompletingField::Completes::WholeText,
                                      [scope = RuleScope(form.workspace())](const QString& typed) {
                                          Completions completions;
                                          for (const SignalId& name : scope.signalNames())
                                              if (toQt(name).startsWith(typed, Qt::CaseInsensitive))
                                                  completions.entries.push_back({toQt(name)});
                                          return completions;
                                      });
    field->setAccessibleName(labelOf(info));
    field->setPlaceholderText(Form::tr("Type a name"));
    QObject::connect(field, &TextField::entered, field, [&form, info, lens](const QString& text) {
        setThrough(form, info, lens, SignalId(text.trimmed().toStdString()));
    });
    form.onRefresh([field, lens] { field->showText(toQt(lens.common().value_or(SignalId()))); });
    return field;
}

} // namespace diorama
