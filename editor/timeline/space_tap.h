#pragma once

#include <QObject>

class QWidget;

namespace diorama {

/// Reports a tap of the Space key anywhere in a window. Space also pans the canvas while it is held, so it cannot
/// be a shortcut: a tap is reported only when the key is released, and only if no mouse button was used meanwhile.
/// Text fields, buttons and lists of choices keep the key for themselves.
class SpaceTap : public QObject {
    Q_OBJECT

public:
    /// Watches the window of `owner`, and its floating panels.
    explicit SpaceTap(QWidget& owner);

signals:
    /// Emitted when Space goes down where a tap could follow.
    void pressed();
    void tapped();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isFree() const;

    QWidget& owner_;
    bool isDown_ = false;
};

} // namespace diorama
