#include "editor/inspector/editors.h"

#include "editor/document/operations.h"
#include "editor/widgets/swatch.h"
#include "editor/widgets/text_field.h"
#include "model/core/text.h"
#include "model/exchange/files.h"
#include "model/project/aseprite_path.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QFileInfo>
#include <QPushButton>
#include <QRandomGenerator>
#include <QToolButton>

namespace diorama {
namespace {

/// Creates a text field for a value. If `parse` rejects the text, it returns nothing, and the user is told what is
/// `expected`.
template <class Value>
TextField* makeTextEditor(Form& form, const FieldInfo& info, const Lens<Value>& lens,
                          QString (*show)(const Value&), std::optional<Value> (*parse)(const QString&),
                          const QString& expected = {}) {
    auto* field = new TextField;
    field->setAccessibleName(labelOf(info));
    QObject::connect(field, &TextField::entered, field, [&form, info, lens, parse, expected](const QString& text) {
        if (const std::optional<Value> value = parse(text))
            setThrough(form, info, lens, *value);
        else
            form.workspace().notices().show(
                Form::tr("%1 must be %2, not “%3”.").arg(labelOf(info), expected, text));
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
    // The user types #RRGGBBAA, but Qt expects the alpha first.
    if (digits.size() == 8)
        digits = digits.right(2) + digits.left(6);
    const QColor color('#' + digits);
    return color.isValid() ? std::optional(fromQt(color)) : std::nullopt;
}

} // namespace

void addFieldRow(Form& form, const FieldInfo& info, QWidget* editor, const Form::Condition& isShown) {
    form.addRow(translated(info.label), translated(info.help), editor, isShown);
}

QString changeLabel(const FieldInfo& info) {
    return Form::tr("Change %1").arg(labelOf(info).toLower());
}

QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<bool>& lens) {
    auto* box = new QCheckBox;
    box->setAccessibleName(labelOf(info));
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
                                                    labelOf(info), QColorDialog::ShowAlphaChannel);
        if (color.isValid())
            setThrough(form, info, lens, fromQt(color));
    });
    form.onRefresh([pick, lens, shown = std::optional<Color>()]() mutable {
        // Setting an icon lays out the whole window again, which is too slow for every step of a brush.
        if (const Color color = lens.common().value_or(Color{0, 0}); std::exchange(shown, color) != color)
            pick->setIcon(QPixmap::fromImage(swatchImage(toQt(color))));
    });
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
        Form::tr("a whole number, 0 or more"));
    return sideBySide({field, makeIconButton("dice", Form::tr("New random seed"), [&form, info, lens] {
                           setThrough(form, info, lens, Seed{QRandomGenerator::global()->bounded(1'000'000U)});
                       })});
}

QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<std::optional<Color>>& lens) {
    auto* box = new QCheckBox;
    box->setAccessibleName(Form::tr("Use %1").arg(labelOf(info).toLower()));
    QWidget* color = makeEditor(
        form, info, lens.part<Color>([](std::optional<Color>& value) { return value ? &*value : nullptr; }));
    QObject::connect(box, &QCheckBox::clicked, box, [&form, info, lens](bool on) {
        setThrough(form, info, lens, on ? std::optional(Color{0xff00ff}) : std::nullopt);
    });
    form.onRefresh([box, color, lens] {
        box->setChecked(lens.common().value_or(std::nullopt).has_value());
        color->setVisible(box->isChecked());
    });
    return sideBySide({box, color});
}

QWidget* makeFileEditor(Form& form, const FieldInfo& info, const Lens<ImagePath>& lens,
                        QString (*ask)(QWidget*, const QString&)) {
    const auto isMissing = [](const ImagePath& path) {
        return !path.empty() && !QFileInfo::exists(toQt(fileOf(path).text));
    };
    QPushButton* button = makeTextButton({}, labelOf(info), [&form, info, lens, ask, isMissing] {
        const ImagePath old = lens.common().value_or(ImagePath());
        const QString file = ask(form.window(), old.empty() ? form.workspace().document().path() : toQt(old.text));
        if (file.isEmpty())
            return;
        form.workspace().rendering().reloadImages();
        if (isMissing(old))
            Operations(form.workspace()).locateImage(old, imagePathOf(file));
        else
            setThrough(form, info, lens, imagePathOf(file));
    });
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form.onRefresh([button, lens, isMissing] {
        const ImagePath path = lens.common().value_or(ImagePath());
        const QString name = withoutMnemonics(
            button->fontMetrics().elidedText(QFileInfo(toQt(path.text)).fileName(), Qt::ElideMiddle, 108));
        button->setText(path.empty()      ? Form::tr("Choose…")
                        : isMissing(path) ? Form::tr("Missing: locate…")
                                          : name);
    });
    return button;
}

QWidget* makeEditor(Form& form, const FieldInfo& info, const Lens<ImagePath>& lens) {
    return makeFileEditor(form, info, lens, askForImage);
}

} // namespace diorama
