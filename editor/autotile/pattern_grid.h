#pragma once

#include "editor/autotile/rule_pictures.h"

#include <QWidget>

namespace diorama {

/// Shows a pattern, and lets the user paint tests on its cells. The left button requires the brush's value, and
/// the right button forbids it. A stroke that starts on a cell which has that test already clears cells.
class PatternGrid : public QWidget {
    Q_OBJECT

public:
    explicit PatternGrid(ImageStore& images);

    /// `tileset` may be null.
    void showTests(const CellTests& tests, const Tileset* tileset);
    void setBrush(const CellTest& brush) { brush_ = brush; }
    /// Returns a cell's rectangle. `offset` is measured from the centre.
    QRect rectOfCell(Vec2i offset) const;

signals:
    /// Emitted for each cell of a stroke. `strokeEnded` follows the last one.
    void painted(diorama::Vec2i offset, const diorama::CellTest& test);
    void strokeEnded(bool keep);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    CellRange offsets() const { return CellRange{{}, {1, 1}}.grown(tests_.radius()); }
    int step() const;
    Vec2i offsetAt(QPoint point) const;
    RulePictures pictures() const { return {images_, tileset_ ? &*tileset_ : nullptr}; }
    /// Returns what a click or a key puts in the cursor's cell.
    CellTest toggledTest(bool forbids) const;
    bool handlesKey(const QKeyEvent& key) const;
    void endStroke(bool keep);

    ImageStore& images_;
    std::optional<Tileset> tileset_;
    CellTests tests_;
    CellTest brush_;
    /// The cell that the keys change, or that the stroke reached last.
    Vec2i cursor_;
    bool showsCursor_ = false;
    std::optional<Vec2i> hovered_;
    std::optional<CellTest> stroke_;
};

} // namespace diorama
