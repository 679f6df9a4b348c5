#include "editor/inspector/property_dialog.h"

#include "editor/widgets/controls.h"
#include "model/core/text.h"
#include "model/edit/objects/property_edits.h"
#include "render/qt_types.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace diorama {
namespace {

class PropertyDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PropertyDialog)

public:
    static constexpr int removed = 2;

    PropertyDialog(QWidget* parent, const Property* existing, Properties others)
        : QDialog(parent),
          others_(std::move(others)),
          form_(new QFormLayout(this)),
          name_(new QLineEdit),
          type_(new QComboBox),
          options_(new QLineEdit),
          list_(new QCheckBox(tr("List of values"))),
          integer_(new QCheckBox(tr("Export as an integer"))),
          errorLabel_(makeLabel({}, TextStyle::Error)),
          buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
        setWindowTitle(existing ? tr("Change name or type") : tr("Name and type"));
        setMinimumWidth(340);
        forEachAlternative(std::type_identity<PropertyValue>(), [&]<class Kind>(const Kind& kind) {
            kinds_.emplace_back(kind);
            type_->addItem(translated(Schema<Kind>::title));
        });
        options_->setPlaceholderText(tr("Separate the options with commas"));
        for (const auto& [label, widget] :
             {std::pair<QString, QWidget*>(tr("Name"), name_), {tr("Type"), type_}, {tr("Options"), options_}}) {
            widget->setAccessibleName(label);
            form_->addRow(label, widget);
        }
        addLimitRows();
        form_->addRow(QString(), integer_);
        form_->addRow(errorLabel_);
        form_->addRow(buttons_);
        if (existing)
            showExisting(*existing);
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(name_, &QLineEdit::textChanged, this, &PropertyDialog::refresh);
        connect(options_, &QLineEdit::textChanged, this, &PropertyDialog::refresh);
        connect(type_, &QComboBox::currentIndexChanged, this, &PropertyDialog::refresh);
        refresh();
    }

    Property definition() const {
        Property property{PropertyId(name_->text().trimmed().toStdString()),
                          kinds_.at(static_cast<std::size_t>(type_->currentIndex())),
                          list_->isChecked(),
                          {}};
        property.isInteger = property.as<TypedValue<double>>() && integer_->isChecked();
        if (ChoiceValue* choice = property.as<ChoiceValue>()) {
            for (const QString& option : options_->text().split(','))
                if (!option.trimmed().isEmpty())
                    choice->options.push_back(option.trimmed().toStdString());
            if (!options_->isModified() && !originalOptions_.empty())
                choice->options = originalOptions_;
            if (!choice->options.empty())
                choice->value = choice->options[0];
        }
        if (property.as<TypedValue<double>>()) {
            property.min = limitIn(*min_);
            property.max = limitIn(*max_);
        }
        if (property.isList) {
            property.minItems = minItems_->value();
            property.maxItems = maxItems_->value();
        }
        clampToLimits(property);
        return property;
    }

private:
    static std::optional<double> limitIn(const QLineEdit& field) {
        const std::optional<double> number =
            parseNumber<double>(field.text().trimmed().replace(',', '.').toStdString());
        return number && std::abs(*number) <= limits::expressionValue ? number : std::nullopt;
    }

    void addLimitRows() {
        const auto addRow = [this](QWidget* widget, const FieldInfo& info) {
            widget->setAccessibleName(translated(info.label));
            widget->setToolTip(translated(info.help));
            form_->addRow(translated(info.label), widget);
        };
        for (const auto& [field, member] : {std::pair(min_, &Property::min), {max_, &Property::max}}) {
            field->setPlaceholderText(tr("No limit"));
            addRow(field, fieldOf(member).info);
            connect(field, &QLineEdit::textChanged, this, &PropertyDialog::refresh);
        }
        form_->addRow(QString(), list_);
        connect(list_, &QCheckBox::toggled, this, &PropertyDialog::refresh);
        for (const auto& [box, member] :
             {std::pair(minItems_, &Property::minItems), {maxItems_, &Property::maxItems}}) {
            box->setRange(0, static_cast<int>(fieldOf(member).info.max));
            box->setSpecialValueText(tr("No limit"));
            addRow(box, fieldOf(member).info);
            connect(box, &QSpinBox::valueChanged, this, &PropertyDialog::refresh);
        }
    }

    /// Returns what is wrong with the definition, or nothing if it can be accepted.
    QString describeError(const Property& property) const {
        if (others_.find(property.id))
            return tr("That name is already in use.");
        if (property.as<ChoiceValue>() && property.as<ChoiceValue>()->options.empty())
            return tr("Enter at least one option.");
        for (const QLineEdit* field : {min_, max_})
            if (property.as<TypedValue<double>>() && !field->text().trimmed().isEmpty() && !limitIn(*field))
                return tr("A limit must be a number.");
        if ((property.min && property.max && *property.min > *property.max) ||
            (property.maxItems > 0 && property.minItems > property.maxItems))
            return tr("The minimum is larger than the maximum.");
        return {};
    }

    void showExisting(const Property& property) {
        others_.remove(property.id);
        name_->setText(toQt(property.id));
        name_->selectAll();
        type_->setCurrentIndex(static_cast<int>(property.content.index()));
        list_->setChecked(property.isList);
        integer_->setChecked(property.isInteger);
        min_->setText(property.min ? toQt(numberText(*property.min)) : QString());
        max_->setText(property.max ? toQt(numberText(*property.max)) : QString());
        minItems_->setValue(property.minItems);
        maxItems_->setValue(property.maxItems);
        if (property.as<ChoiceValue>())
            originalOptions_ = property.as<ChoiceValue>()->options;
        QStringList options;
        for (const std::string& option : originalOptions_)
            options << toQt(option);
        options_->setText(options.join(", "));
        connect(buttons_->addButton(tr("Remove"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
                [this] { done(removed); });
    }

    void refresh() {
        const Property property = definition();
        form_->setRowVisible(options_, property.as<ChoiceValue>() != nullptr);
        for (QWidget* row : std::initializer_list<QWidget*>{integer_, min_, max_})
            form_->setRowVisible(row, property.as<TypedValue<double>>() != nullptr);
        for (QWidget* row : {minItems_, maxItems_})
            form_->setRowVisible(row, property.isList);
        errorLabel_->setText(describeError(property));
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(errorLabel_->text().isEmpty() && !property.id.empty());
    }

    Properties others_;
    std::vector<PropertyValue> kinds_;
    /// The original options are used until the user edits the text, because an option that came from a file may
    /// contain a comma.
    std::vector<std::string> originalOptions_;
    QFormLayout* form_;
    QLineEdit* name_;
    QComboBox* type_;
    QLineEdit* options_;
    QCheckBox* list_;
    QCheckBox* integer_;
    QLabel* errorLabel_;
    QDialogButtonBox* buttons_;
    QLineEdit* min_ = new QLineEdit;
    QLineEdit* max_ = new QLineEdit;
    QSpinBox* minItems_ = new QSpinBox;
    QSpinBox* maxItems_ = new QSpinBox;
};

} // namespace

PropertyDialogResult askForProperty(QWidget* window, const Property* existing, const Properties& others) {
    PropertyDialog dialog(window, existing, others);
    const int result = dialog.exec();
    return {result != QDialog::Rejected,
            result == QDialog::Accepted ? std::optional(dialog.definition()) : std::nullopt};
}

Property redefined(const Property& old, const Property& definition) {
    if (!old.hasTypeOf(definition))
        return definition;
    Property property = old;
    property.id = definition.id;
    property.isInteger = definition.isInteger;
    property.copyLimitsOf(definition);
    clampToLimits(property);
    if (ChoiceValue* choice = property.as<ChoiceValue>()) {
        choice->options = definition.as<ChoiceValue>()->options;
        if (std::ranges::count(choice->options, choice->value) == 0)
            choice->value = definition.as<ChoiceValue>()->value;
    }
    return property;
}

} // namespace diorama
