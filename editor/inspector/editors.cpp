#include "editor/inspector/editors.h"

#include "editor/widgets/text_field.h"
#include "model/core/text.h"
#include "model/exchange/files.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QFileInfo>
#include <QPainter>
#include <QPushButton>
#include <QRandomGenerator>
#include <QToolButton>

namespace diorama {
namespace {

/// `parse` gives nothing for text that is no such value; the user is then told what is `expected`.
template <class Value>
TextField* makeTextEditor(Form& form, const FieldInfo& info, const Lens<Value>& lens,
                          QString (*show)(const Value&), std::optional<Value> (*parse)(const QString&),
                          const QString& expected = {}) {
    auto* field = new TextField;
    field->setAccessibleName(translated(info.label));
    QObject::connect(field, &TextField::entered, field, [&form, info, lens, parse, expected](const QString& text) {
        if (const std::optional<Value> value = parse(text))
            setThrough(form, info, lens, *value);
        else
            form.workspace().notify(
                Form::tr("%1 takes %2, not “%3”.").arg(translated(info.label), expected, text));
    });
    form.onRefresh([field, lens, show] {
        const std::optional<Value> value = lens.common();
        field->setPlaceholderText(value ? QString() : Form::tr("Mixed"));
        field->showText(value ? show(*value) : QString());
    });
    return field;
}

QString colorText(const Color& color) {
    return toQt('#' + hexText(color.rgb, 6) + (color.alpha == 255 ? std::string() : hexText(color.alpha, 2)));
}

std::optional<Color> parseColorText(const QString& text) {
    QString digits = text.trimmed().remove('#');
    // Qt puts the alpha first.
    if (digits.size() == 8)
        digits = digits.right(2) + digits.left(6);
    const QColor color('#' + digits);
    return color.isValid() ? std::optional(fromQt(color)) : std::nullopt;
}

QIcon swatch(const QColor& color) {
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(128, 128, 128, 140), 4));
    painter.setBrush(color);
    painter.drawRoundedRect(pixmap.rect().adjusted(2, 2, -2, -2), 14, 14);
    painter.end();
    return {pixmap};
}

} // namespace

QString changeLabel(const FieldInfo& info) {
    return Form::tr("Change %1").arg(translated(info.label).toLower());
}

QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<bool>& lens) {
    auto* box = new QCheckBox;
    box->setAccessibleName(translated(info.label));
    QObject::connect(box, &QCheckBox::clicked, box,
                     [&form, info, lens](bool on) { setThrough(form, info, lens, on); });
    form.onRefresh([box, lens] { box->setChecked(lens.common().value_or(false)); });
    return box;
}

QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<std::string>& lens) {
    return makeTextEditor<std::string>(
        form, info, lens, [](const std::string& text) { return toQt(text); },
        [](const QString& text) { return std::optional(text.toStdString()); });
}

QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<Color>& lens) {
    QToolButton* pick = makeIconButton({}, Form::tr("Choose a colour"), [&form, info, lens] {
        const QColor color = QColorDialog::getColor(toQt(lens.common().value_or(Color())), form.window(),
                                                    translated(info.label), QColorDialog::ShowAlphaChannel);
        if (color.isValid())
            setThrough(form, info, lens, fromQt(color));
    });
    form.onRefresh([pick, lens] { pick->setIcon(swatch(toQt(lens.common().value_or(Color{0, 0})))); });
    return sideBySide(
        {pick, makeTextEditor(form, info, lens, colorText, parseColorText, Form::tr("a colour such as #4c8dff"))});
}

QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<Seed>& lens) {
    TextField* field = makeTextEditor<Seed>(
        form, info, lens, [](const Seed& seed) { return QString::number(static_cast<std::uint64_t>(seed)); },
        [](const QString& text) {
            const std::optional<std::uint64_t> number = parseNumber<std::uint64_t>(text.trimmed().toStdString());
            return number ? std::optional(Seed{*number}) : std::nullopt;
        },
        Form::tr("a whole number from 0"));
    return sideBySide({field, makeIconButton("dice", Form::tr("Roll a new seed"), [&form, info, lens] {
                           setThrough(form, info, lens, Seed{QRandomGenerator::global()->bounded(1'000'000U)});
                       })});
}

QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<ImagePath>& lens) {
    auto* button = new QPushButton;
    button->setAccessibleName(translated(info.label));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(button, &QPushButton::clicked, button, [&form, info, lens] {
        const QString file = askForImage(form.window(), toQt(lens.common().value_or(ImagePath()).text));
        if (file.isEmpty())
            return;
        form.workspace().reloadImages();
        setThrough(form, info, lens, imagePathOf(file));
    });
    form.onRefresh([button, lens] {
        const QString name = QFileInfo(toQt(lens.common().value_or(ImagePath()).text)).fileName();
        button->setText(name.isEmpty()
                            ? Form::tr("Choose…")
                            : withoutMnemonics(button->fontMetrics().elidedText(name, Qt::ElideMiddle, 150)));
    });
    return button;
}

} // namespace diorama
