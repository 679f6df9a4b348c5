#pragma once

#include <QAction>
#include <QList>

class QMenuBar;

namespace diorama {

/// Every entry of the menus with its keys, which the user can change. Changes are remembered.
class Shortcuts {
public:
    struct Command {
        /// Its path through the menus.
        QString name;
        QAction* action = nullptr;
        QList<QKeySequence> defaults;
    };

    /// Applies what the user changed before.
    explicit Shortcuts(const QMenuBar& menus);

    const std::vector<Command>& commands() const { return commands_; }
    /// Takes the keys from any command that they would clash with, and gives those commands' names.
    QStringList assign(const Command& command, const QList<QKeySequence>& keys) const;
    void resetAll() const;

    /// An action that works in one kind of tab alone may share a key with one of another kind.
    static constexpr const char* tabKindProperty = "tabKind";

private:
    void collect(const QWidget& menu, const QString& path);

    std::vector<Command> commands_;
};

void editShortcuts(QWidget* window, const Shortcuts& shortcuts);

} // namespace diorama
