#pragma once

#include "editor/inspector/cards.h"

namespace diorama {

/// The commands that each item of an ordered list has.
enum class ItemCommand { MoveUp, MoveDown, Duplicate, Remove };

/// Returns whether the command can be applied to the item at `index` in a list of `count` items.
bool canApply(ItemCommand command, std::size_t index, std::size_t count);

/// Applies a command to the item at `index`.
template <class Item>
void applyItemCommand(ItemCommand command, SharedList<Item>& items, std::size_t index) {
    if (!canApply(command, index, items.size()))
        return;
    if (command == ItemCommand::Remove)
        items.removeAt(index);
    else if (command == ItemCommand::Duplicate)
        items.insert(index + 1, items[index]);
    else
        items.swap(index, command == ItemCommand::MoveUp ? index - 1 : index + 1);
}

/// Returns the name of the command's undo step. `noun` names the item, such as "rule".
QString undoLabelOf(ItemCommand command, const QString& noun);

/// Creates a button with a menu of the commands for one item.
QToolButton* makeItemMenuButton(const QString& name, std::size_t index, const std::function<std::size_t()>& count,
                                const std::function<void(ItemCommand)>& apply);

} // namespace diorama
