#include "editor/widgets/theme.h"

#include "model/exchange/files.h"

#include <QApplication>
#include <QFont>
#include <QPalette>
#include <QStyleFactory>

namespace diorama {
namespace {

Theme themeOf(Theme::Kind kind) {
    if (kind == Theme::Kind::Dark)
        return {kind,     0x1b1d23, 0x23262e, 0x181a1f, 0x131419, 0x363a46, 0x30343f,
                0x2a416b, 0xe3e6ee, 0x949bad, 0x4c8dff, 0xf0b232, 0xff5c5c};
    return {kind,     0xe9ebf0, 0xf7f8fa, 0xffffff, 0xd5d8e0, 0xc6cad5, 0xdfe3eb,
            0xcfdfff, 0x1f232d, 0x5d6475, 0x2f6fe4, 0xa86f00, 0xd62f2f};
}

Theme& currentTheme() {
    static Theme current = themeOf(Theme::Kind::Dark);
    return current;
}

QPalette paletteOf(const Theme& colors) {
    QPalette palette(colors.hover, colors.panel);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.mutedText);
    }
    palette.setColor(QPalette::Base, colors.field);
    palette.setColor(QPalette::AlternateBase, colors.panel);
    palette.setColor(QPalette::ToolTipBase, colors.field);
    palette.setColor(QPalette::Highlight, colors.selection);
    palette.setColor(QPalette::HighlightedText, colors.text);
    palette.setColor(QPalette::PlaceholderText, colors.mutedText);
    palette.setColor(QPalette::Link, colors.accent);
    return palette;
}

} // namespace

const Theme& theme() {
    return currentTheme();
}

void applyTheme(Theme::Kind kind) {
    if (kind == theme().kind && !qApp->styleSheet().isEmpty())
        return;
    const Theme& colors = currentTheme() = themeOf(kind);
    QString sheet = QString::fromUtf8(readFile(":/theme/style.qss"));
    const std::initializer_list<std::pair<const char*, QColor>> tokens{
        {"@window", colors.window}, {"@panel", colors.panel},     {"@field", colors.field},
        {"@border", colors.border}, {"@hover", colors.hover},     {"@selection", colors.selection},
        {"@text", colors.text},     {"@muted", colors.mutedText}, {"@accent", colors.accent},
        {"@danger", colors.danger}, {"@warning", colors.warning}};
    for (const auto& [token, color] : tokens)
        sheet.replace(token, color.name());
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(QStyleFactory::create("Fusion"));
        QFont font = QApplication::font();
        font.setFamilies({"Inter", font.family()});
        QApplication::setFont(font);
    }
    // The style sheet is cleared first. When one sheet directly replaces another, Qt 6.4 restyles cached widgets
    // that have already been deleted.
    qApp->setStyleSheet({});
    QApplication::setPalette(paletteOf(colors));
    qApp->setStyleSheet(sheet);
}

} // namespace diorama
