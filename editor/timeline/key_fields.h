#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace diorama {

class ChoiceBox;
class NumberField;
class TextField;

/// The fields in the Timeline's bar that edit the selected keys. Only those that apply to the keys are shown.
class KeyFields : public QWidget {
    Q_OBJECT

public:
    explicit KeyFields(Workspace& workspace);

private:
    using NumberChange = std::function<double(double shown)>;

    NumberField* addNumberField(const FieldInfo& info);
    /// Returns an edit of the selected keys' numbers, or of their values if they are events.
    Edit editOfNumbers(const NumberChange& change) const;
    void renameEvents(const QString& name);
    void refresh();
    void showEasing(const KeySet& keys);
    void showNumber(const KeySet& keys, std::optional<AnimatedProperty> property);

    Workspace& workspace_;
    TextField* eventName_;
    QLabel* eventValueLabel_;
    NumberField* eventValue_ = nullptr;
    /// One field for each numeric property, because their units and ranges differ. They are made when needed.
    std::map<AnimatedProperty, NumberField*> numbers_;
    QCheckBox* switch_;
    ChoiceBox* easings_;
    std::optional<Gesture> drag_;
};

} // namespace diorama
