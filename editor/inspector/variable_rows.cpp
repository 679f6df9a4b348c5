#include "editor/inspector/variable_rows.h"

#include "editor/document/use_commands.h"
#include "editor/inspector/cards.h"
#include "editor/widgets/text_field.h"
#include "model/edit/naming.h"
#include "model/edit/uses/uses.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace diorama {

namespace {

/// Returns why a name cannot be given to a variable, or an empty text if it can.
QString findVariableNameError(const SharedList<Variable>& variables, const VariableId& id) {
    if (id.empty())
        return Form::tr("A name cannot be empty.");
    return variables.find(id) ? Form::tr("The name “%1” is already in use.").arg(toQt(id)) : QString();
}

void fillVariableRow(Form& row, const Lens<SharedList<Variable>>& variables, std::size_t index) {
    Workspace& workspace = row.workspace();
    const Lens<Variable> variable = itemOf(variables, index);
    const auto currentId = [variable] { return variable.common().value_or(Variable()).id; };
    auto* name = new TextField;
    name->setAccessibleName(Form::tr("Variable name"));
    name->setToolTip(Form::tr("The variable's name. Renaming it updates every rule that uses it."));
    QObject::connect(name, &TextField::entered, name, [&workspace, currentId](const QString& text) {
        const VariableId from = currentId();
        const VariableId to(text.trimmed().toStdString());
        if (from.empty() || to == from)
            return;
        if (const QString error = findVariableNameError(workspace.project().variables, to); !error.isEmpty())
            return workspace.notices().show(error);
        workspace.document().apply(Form::tr("Rename variable"),
                                   [&](Project& project) { renameVariable(project, from, to); });
    });
    row.onRefresh([name, currentId] { name->showText(toQt(currentId())); });

    const FieldInfo info = fieldOf(&Variable::value).info;
    QWidget* value = makeEditor(row, info, memberOf(variable, &Variable::value));
    value->setToolTip(translated(info.help));
    value->setFixedWidth(56);
    value->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QLabel* startsAt = makeLabel(Form::tr("starts at"), TextStyle::Muted);
    startsAt->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QToolButton* remove = makeIconButton("remove", Form::tr("Remove variable"), [&workspace, currentId] {
        const VariableId id = currentId();
        if (!findUses(workspace.project(), id).empty())
            workspace.notices().show(Form::tr("“%1” is still used. Problems lists where.").arg(toQt(id)));
        workspace.document().apply(Form::tr("Remove variable"),
                                   [&](Project& project) { project.variables.remove(id); });
    });
    QToolButton* find = makeIconButton("find", Form::tr("Find uses of variable"),
                                       [&workspace, currentId] { emit workspace.usesRequested(currentId()); });
    QWidget* line = sideBySide({name, startsAt, value, find, remove});
    for (QWidget* widget : std::initializer_list<QWidget*>{line, name}) {
        widget->setContextMenuPolicy(Qt::CustomContextMenu);
        QObject::connect(widget, &QWidget::customContextMenuRequested, widget, [=, &workspace](QPoint at) {
            QMenu* menu = widget == name ? name->createStandardContextMenu() : new QMenu(widget);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            menu->addSeparator();
            addUseCommands(*menu, workspace, currentId());
            menu->popup(widget->mapToGlobal(at));
        });
    }
    row.addFullWidth(line);
}

} // namespace

void addVariableRows(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<SharedList<Variable>> variables = memberOf(projectLens(workspace), &Project::variables);
    form.addNote([&workspace] {
        return workspace.project().variables.empty()
                   ? Form::tr("A variable is a number that rules can read and set, such as the count of keys.")
                   : QString();
    });
    const Form::Items rows =
        form.addList([&workspace] { return workspace.project().variables.size(); },
                     [variables](Form& row, std::size_t index) { fillVariableRow(row, variables, index); });
    form.addFullWidth(makeTextButton("add", Form::tr("Add variable"), [&workspace, rows] {
        finishTyping();
        workspace.document().apply(Form::tr("Add variable"), [](Project& project) {
            project.variables.append({freeId(project.variables, "variable")});
        });
        if (rows->empty())
            return;
        auto* name = rows->back()->findChild<TextField*>();
        name->setFocus();
        name->selectAll();
        scrollToSoon(*rows->back());
    }));
}

std::optional<VariableId> askForVariableName(QWidget* window, const Project& project) {
    QDialog dialog(window);
    dialog.setWindowTitle(Form::tr("New variable"));
    dialog.setMinimumWidth(320);
    auto* name = new QLineEdit;
    name->setAccessibleName(Form::tr("Variable name"));
    name->setPlaceholderText(Form::tr("For example: keys"));
    QLabel* error = makeLabel({}, TextStyle::Error);
    error->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(&dialog);
    for (QWidget* widget : std::initializer_list<QWidget*>{makeLabel(Form::tr("Name")), name, error, buttons})
        layout->addWidget(widget);
    const auto typed = [name] { return VariableId(name->text().trimmed().toStdString()); };
    const auto check = [variables = project.variables, typed, error, buttons] {
        const QString message = findVariableNameError(variables, typed());
        error->setText(typed().empty() ? QString() : message);
        buttons->button(QDialogButtonBox::Ok)->setEnabled(message.isEmpty());
    };
    check();
    QObject::connect(name, &QLineEdit::textChanged, &dialog, check);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted ? std::optional(typed()) : std::nullopt;
}

} // namespace diorama
