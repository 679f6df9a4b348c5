#include "editor/inspector/item_menu.h"

#include <QMenu>
#include <QToolButton>

namespace diorama {

bool canApply(ItemCommand command, std::size_t index, std::size_t count) {
    return index < count && (command != ItemCommand::MoveUp || index > 0) &&
           (command != ItemCommand::MoveDown || index + 1 < count);
}

QString undoLabelOf(ItemCommand command, const QString& noun) {
    return (command == ItemCommand::Remove      ? Form::tr("Remove %1")
            : command == ItemCommand::Duplicate ? Form::tr("Duplicate %1")
                                                : Form::tr("Move %1"))
        .arg(noun);
}

QToolButton* makeItemMenuButton(const QString& name, std::size_t index, const std::function<std::size_t()>& count,
                                const std::function<void(ItemCommand)>& apply) {
    QToolButton* button = makeIconButton("more", name, {});
    button->setObjectName("itemMenu");
    // The menu is made only when it is needed, because a page can have many of these buttons.
    QObject::connect(button, &QToolButton::clicked, button, [button, index, count, apply] {
        auto* menu = new QMenu(button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const auto add = [&](const QString& iconName, const QString& text, ItemCommand command) {
            addCommand(*menu, iconName, text, {}, [apply, command] {
                apply(command);
            })->setEnabled(canApply(command, index, count()));
        };
        add("up", Form::tr("Move Up"), ItemCommand::MoveUp);
        add("down", Form::tr("Move Down"), ItemCommand::MoveDown);
        add("duplicate", Form::tr("Duplicate"), ItemCommand::Duplicate);
        add("remove", Form::tr("Remove"), ItemCommand::Remove);
        menu->popup(button->mapToGlobal(QPoint(button->width() - menu->sizeHint().width(), button->height())));
    });
    return button;
}

} // namespace diorama
