#pragma once

#include <QColor>

namespace diorama {

/// The one palette that every widget, icon and overlay takes its colours from.
struct Theme {
    enum class Kind { Dark, Light };

    Kind kind = Kind::Dark;
    QColor window;
    QColor panel;
    QColor field;
    QColor canvas;
    QColor border;
    QColor hover;
    QColor selection;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor warning;
    QColor danger;
};

const Theme& theme();

/// Restyles the whole application.
void applyTheme(Theme::Kind kind);

} // namespace diorama
