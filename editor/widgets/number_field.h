#pragma once

#include "editor/widgets/text_field.h"
#include "model/project/schema/schema.h"

#include <optional>

namespace diorama {

/// Returns `value` plus `change`, rounded as a `NumberField` shows it, and clamped to the field's range.
double changedWithinRange(double value, double change, const FieldInfo& info);

/// A field for a number that the user can type, step with the arrow keys, or drag sideways. It clamps the number
/// to the field's range, and shows its unit.
class NumberField : public TextField {
    Q_OBJECT

public:
    enum class Kind { Whole, Fractional };

    NumberField(const FieldInfo& info, Kind kind);

    /// Shows the value, or the placeholder text if the value is empty.
    void showValue(std::optional<double> value);
    /// Says that the field stands for several different values. Stepping and dragging then emit `steppedBy` and
    /// `draggedBy`, so that each value can change by the same amount.
    void setMixed(bool isMixed) { isMixed_ = isMixed; }
    void setUnitShown(bool shown);

signals:
    void valueEntered(double value);
    void cleared();
    void steppedBy(double change);
    void dragged(double value);
    /// The change is measured from the start of the drag.
    void draggedBy(double change);
    void dragEnded(bool keep);
    void refused(const QString& why);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Drag {
        double startX = 0;
        double startValue = 0;
        bool wasMixed = false;
        bool moved = false;
    };

    void enter(const QString& text);
    double changeOf(double steps) const;
    double stepped(double from, double steps) const;

    FieldInfo info_;
    Kind kind_;
    QString unit_;
    double value_ = 0;
    bool isMixed_ = false;
    std::optional<Drag> drag_;
};

} // namespace diorama
