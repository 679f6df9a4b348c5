#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/controls.h"

#include <QFrame>

#include <deque>

class QFormLayout;

namespace diorama {

/// Labelled rows that show the project's values anew on each `refresh`.
class Form : public QFrame {
    Q_OBJECT
public:
    using Condition = std::function<bool()>;

    explicit Form(Workspace& workspace);
    Workspace& workspace() const { return workspace_; }

    void addHeading(const QString& text);
    /// Gives the row's label.
    QLabel* addRow(const QString& label, const QString& help, QWidget* editor, const Condition& isShown = {});
    void addWide(QWidget* widget, const Condition& isShown = {});
    /// Rows that `fill` makes anew whenever `shape` gives something else.
    void addSection(const std::function<QStringList()>& shape, const std::function<void(Form&)>& fill);
    /// Text that lives as long as the form, for a field that has no table.
    std::string_view keep(std::string text) { return kept_.emplace_back(std::move(text)); }
    /// Takes no room while its text is empty.
    void addNote(const std::function<QString()>& text, TextStyle style = TextStyle::Muted);

    void onRefresh(std::function<void()> refresh) { refreshers_.push_back(std::move(refresh)); }
    void refresh();

private:
    Workspace& workspace_;
    QFormLayout* rows_;
    std::deque<std::string> kept_;
    std::vector<std::function<void()>> refreshers_;
};

/// The widgets in one row, with no margin.
QWidget* sideBySide(std::initializer_list<QWidget*> widgets);

} // namespace diorama
