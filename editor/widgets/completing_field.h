#pragma once

#include "editor/widgets/text_field.h"

#include <QPointer>

#include <functional>
#include <vector>

class QTreeWidget;

namespace diorama {

/// The ways in which the word before the cursor can go on.
struct Completions {
    struct Entry {
        /// The text that replaces the word.
        QString text;
        /// A few words that say what the entry is.
        QString hint{};
        QString help{};
    };

    /// The index at which the word starts.
    qsizetype start = 0;
    std::vector<Entry> entries{};
};

/// A text field that lists completions while the user types. Down and Ctrl+Space open the list. Tab takes the
/// first entry, and Enter takes the entry that was chosen with the arrow keys.
class CompletingField : public TextField {
public:
    /// What one entry of the list stands for.
    enum class Completes { OneWord, WholeText };
    /// Returns the completions for the text before the cursor.
    using Source = std::function<Completions(const QString&)>;

    CompletingField(Completes completes, Source source);
    ~CompletingField() override;

protected:
    bool event(QEvent* event) override;

private:
    bool isListOpen() const;
    void openList(const QString& typed);
    void placeList();
    void closeList();
    void take(int row);
    /// Returns whether the key was meant for the list.
    bool handleListKey(const QKeyEvent& press);

    Completes completes_;
    Source source_;
    Completions shown_;
    /// The list is a child of the window, and not a popup, so that it takes neither the focus nor a click that
    /// is meant for another control.
    QPointer<QTreeWidget> list_;
};

} // namespace diorama
