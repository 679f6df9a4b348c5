#pragma once

#include "editor/timeline/curve_set.h"

#include <QWidget>

namespace diorama {

/// Lists the curve editor's curves under the names of their owners, with their values at the playhead.
class CurveLegend : public QWidget {
    Q_OBJECT

public:
    explicit CurveLegend(Workspace& workspace);

    /// `curves` must stay valid until the next call.
    void showCurves(const std::vector<ShownCurve>& curves, const ShownCurve* active);
    /// Returns the centre of a curve's row.
    QPoint pointAt(const Channel& channel) const;
    /// Returns the value that a curve's row shows.
    QString valueText(const Channel& channel) const;

signals:
    void chosen(const diorama::Channel& channel);
    /// Emitted when the user clicks a curve's colour, to hide or show the curve.
    void toggled(const diorama::Channel& channel);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Row {
        const ShownCurve* curve = nullptr;
        /// Whether the row holds the name of the curve's owner, and not the curve itself.
        bool isHeading = false;
    };

    std::size_t rowOf(const Channel& channel) const;
    QString valueText(const ShownCurve& curve) const;

    Workspace& workspace_;
    std::vector<Row> rows_;
    const ShownCurve* active_ = nullptr;
};

} // namespace diorama
