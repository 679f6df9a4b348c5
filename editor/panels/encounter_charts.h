#pragma once

#include "editor/play/findings.h"

#include <QWidget>

namespace diorama {

/// How many agents of each type lived, over time.
class PopulationChart : public QWidget {
    Q_OBJECT
public:
    explicit PopulationChart(const Findings& findings);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Findings& findings_;
};

/// A histogram for each measure of the seeds that were tried. A click on a bar chooses a seed that gave it.
class SpreadChart : public QWidget {
    Q_OBJECT
public:
    SpreadChart(const Findings& findings, std::function<void(Seed)> chooseSeed);

    struct Bar {
        QRectF slot;
        double share = 0;
        const Measure* measure = nullptr;
        std::vector<Outcome> outcomes{};
    };

    /// Those that hold a run.
    std::vector<Bar> bars() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Leaves out what no run did, and the ticks if all ran to the end.
    std::vector<const Measure*> shownMeasures() const;
    QRectF rowAt(std::size_t index, std::size_t count) const;
    std::optional<std::size_t> barAt(QPointF point) const;

    const Findings& findings_;
    std::function<void(Seed)> chooseSeed_;
    std::size_t current_ = 0;
};

} // namespace diorama
