#pragma once

#include <QLineEdit>

namespace diorama {

/// A line edit that reports only finished changes. Esc takes back what was typed, and while nothing is typed
/// Ctrl+Z belongs to the project.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    TextField();

    /// Leaves alone what the user is typing.
    void showText(const QString& text);

signals:
    void entered(const QString& text);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void finish();

    QString shown_;
};

} // namespace diorama
