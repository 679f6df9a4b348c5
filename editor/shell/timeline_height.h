#pragma once

#include <QString>

class QDockWidget;
class QMainWindow;

namespace diorama {

/// Gives the panels at the bottom of the window a height that suits what they show. Each use keeps the height
/// that the user last gave it.
class TimelineHeight {
public:
    enum class Use { OtherPanels, Setup, Keys, Curves, Frames };

    TimelineHeight(QMainWindow& window, QDockWidget& timeline) : window_(window), timeline_(timeline) {}

    /// Call this while the Timeline is still shown, because Qt does not resize a hidden panel.
    void setUse(Use use);
    /// Forgets the heights that the user chose.
    void reset();

private:
    static QString settingsKeyOf(Use use);
    int usualHeight(Use use) const;
    bool isDockedAcross() const;
    void save() const;

    QMainWindow& window_;
    QDockWidget& timeline_;
    Use use_ = Use::OtherPanels;
};

} // namespace diorama
