#pragma once

#include "editor/document/workspace.h"
#include "model/edit/keys.h"

#include <QWidget>

namespace diorama {

/// The current clip's keys against time: a ruler to scrub, a row for the whole pose, and a row for each bone.
class KeySheet : public QWidget {
    Q_OBJECT

public:
    explicit KeySheet(Workspace& workspace);

    /// Empty unless the user has clicked keys that still exist.
    std::optional<KeyColumn> chosenKeys() const;
    void removeChosenKeys();
    void easeChosenKeys(Easing easing);

    /// Row 0 is the whole pose, and row n is bone n - 1.
    QPoint pointAt(int row, double tick) const;

signals:
    void choiceChanged();
    void scrubbed();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int rowCount() const;
    BoneId boneOfRow(int row) const;
    double tickAt(double x) const;
    Edit editOfClip(const std::function<void(Clip&)>& edit) const;
    void scrubTo(double tick);
    void paintRuler(QPainter& painter) const;
    void paintRow(QPainter& painter, int row) const;

    Workspace& workspace_;
    std::optional<KeyColumn> chosen_;
    /// Where the dragged keys were when the drag began.
    KeyColumn dragged_;
    double pressX_ = 0;
    std::optional<Gesture> drag_;
    bool scrubbing_ = false;
};

} // namespace diorama
