#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/controls.h"

#include <QFrame>

#include <deque>
#include <memory>

class QFormLayout;

namespace diorama {

/// A list of labelled rows. Each call to `refresh` updates them with the project's current values.
class Form : public QFrame {
    Q_OBJECT
public:
    using Condition = std::function<bool()>;
    /// The forms of a list's items, in order. The list keeps this up to date.
    using Items = std::shared_ptr<const std::vector<Form*>>;

    static constexpr int phraseWordWidth = 50;

    explicit Form(Workspace& workspace);
    Workspace& workspace() const { return workspace_; }

    void addHeading(const QString& text);
    /// Adds a row, and returns its label widget.
    QLabel* addRow(const QString& label, const QString& help, QWidget* editor, const Condition& isShown = {});
    /// Adds a row whose label is a short word, such as "to", that continues the sentence of the rows above.
    void addPhrase(const QString& word, const QString& help, QWidget* editor, const Condition& isShown = {});
    void addFullWidth(QWidget* widget, const Condition& isShown = {});
    /// Adds a group of rows that can change. `fill` builds the rows. `shape` returns any texts that decide which
    /// rows are needed, such as the length of a list. A refresh builds the rows again if those texts have changed.
    void addSection(const std::function<QStringList()>& shape, const std::function<void(Form&)>& fill);
    /// Adds a form for each item of a list. When the list grows or shrinks, only the last forms are added or
    /// removed, so the others keep the keyboard focus. `fill` builds the rows for whichever item has an index.
    Items addList(const std::function<std::size_t()>& count, const std::function<void(Form&, std::size_t)>& fill);
    /// Stores a text for as long as the form exists. It is used for the label of a field that is not in a
    /// `Schema`.
    std::string_view storeText(std::string text) { return storedTexts_.emplace_back(std::move(text)); }
    /// Adds a line of text, which is hidden while the text is empty.
    void addNote(const std::function<QString()>& text, TextStyle style = TextStyle::Muted);

    void onRefresh(std::function<void()> refresh) { refreshers_.push_back(std::move(refresh)); }
    void refresh();

signals:
    /// Emitted by the outermost form, soon after rows were added or removed anywhere in it.
    void rowsChanged();

private:
    void showRow(QWidget* field, bool isShown);
    void reportChangedRows();

    Workspace& workspace_;
    bool hasUnreportedRows_ = false;
    QFormLayout* rows_;
    std::deque<std::string> storedTexts_;
    std::vector<std::function<void()>> refreshers_;
};

/// Returns the controls in a widget that the Tab key can reach, in the order in which they were added.
std::vector<QWidget*> tabStopsIn(const QWidget& widget);

} // namespace diorama
