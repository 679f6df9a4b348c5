#pragma once

#include <QPushButton>

#include <functional>
#include <map>

class QLabel;

namespace diorama {

/// The title of a card that folds. It shows an icon and a heading, with a note and details below them. Unlike the
/// text of a normal button, these texts wrap.
class SentenceButton : public QPushButton {
public:
    explicit SentenceButton(const std::function<void()>& clicked);

    void showIcon(const QString& name, const QColor& tint = {});
    /// A text that is empty takes no room.
    void showTexts(const QString& heading, const QString& note, const QString& details);
    /// Makes a key run `act` while the button has the focus, instead of a command of the window.
    void bindKey(QKeyCombination key, const std::function<void()>& act);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    /// The size hint follows the current width instead. Nested forms share out their height unevenly among rows
    /// whose height depends on their width.
    bool hasHeightForWidth() const override { return false; }

protected:
    bool event(QEvent* event) override;

private:
    QLabel* icon_;
    QLabel* heading_;
    QLabel* note_;
    QLabel* details_;
    QString shownIcon_;
    std::map<int, std::function<void()>> keys_;
};

} // namespace diorama
