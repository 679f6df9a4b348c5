#include "editor/panels/lines_dialog.h"

#include "editor/canvas/object_marks.h"
#include "editor/document/room_operations.h"
#include "editor/widgets/controls.h"
#include "model/edit/objects/objects.h"
#include "model/project/resolve.h"
#include "render/qt_types.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSettings>
#include <QSpinBox>

namespace diorama {
namespace {

constexpr const char* lineFillSetting = "lines/fill";

class LinesDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(LinesDialog)

public:
    LinesDialog(Canvas& canvas, Level level, LineChange change, const Lines& offered, bool hasNeighbours)
        : QDialog(canvas.window()),
          canvas_(canvas),
          level_(std::move(level)),
          axis_(offered.axis),
          inserts_(change == LineChange::Insert),
          summary_(makeLabel({}, TextStyle::Muted)) {
        setWindowTitle(inserts_ ? byAxis(tr("Insert columns"), tr("Insert rows"))
                                : byAxis(tr("Delete columns"), tr("Delete rows")));
        auto* form = new QFormLayout(this);
        const QString where =
            inserts_ ? byAxis(tr("Left of column"), tr("Above row")) : byAxis(tr("From column"), tr("From row"));
        first_ = makeSpinBox(where, 0, side() - (inserts_ ? 0 : 1), offered.first, {});
        count_ = makeSpinBox(tr("Count"), 1, limits::levelSide, offered.count, {});
        form->addRow(where, first_);
        form->addRow(tr("Count"), count_);
        if (inserts_)
            form->addRow(tr("Fill"), fill_ = makeFills());
        if (hasNeighbours)
            form->addRow(tr("In the world"), fixedEdge_ = makeFixedEdges());
        summary_->setWordWrap(true);
        summary_->setAlignment(Qt::AlignTop);
        const int summaryLines = 2 + (level_.prefabCopies.empty() ? 0 : 2) + (hasNeighbours ? 2 : 0);
        summary_->setMinimumSize(300, summaryLines * summary_->fontMetrics().lineSpacing());
        form->addRow(summary_);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(inserts_ ? tr("Insert") : tr("Delete"), QDialogButtonBox::AcceptRole)->setDefault(true);
        form->addRow(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        for (const QSpinBox* box : {first_, count_})
            connect(box, &QSpinBox::valueChanged, this, &LinesDialog::refresh);
        refresh();
        count_->setFocus();
        count_->selectAll();
        moveAside();
    }

    Lines lines() const { return {axis_, first_->value(), count_->value()}; }

    /// At an edge of the level there is only one line to repeat, whichever was chosen.
    LineFill fill() const {
        const auto chosen = static_cast<LineFill>(fill_->currentIndex());
        return chosen == LineFill::Empty   ? chosen
               : first_->value() == 0      ? LineFill::RepeatAfter
               : first_->value() == side() ? LineFill::RepeatBefore
                                           : chosen;
    }

    std::optional<FixedEdge> fixedEdge() const {
        return fixedEdge_ ? std::optional(static_cast<FixedEdge>(fixedEdge_->currentIndex())) : std::nullopt;
    }

    void accept() override {
        if (fill_)
            QSettings().setValue(lineFillSetting, fill_->currentIndex());
        QDialog::accept();
    }

    void paintPreview(Overlay& overlay, const Project& project) const {
        const Box box = boxOf(cellsOf(lines(), level_.size), level_.tileSize);
        const QColor color = inserts_ ? theme().accent : theme().danger;
        overlay.shape(ConvexShape::box(box), color, withAlpha(color, 80));
        if (inserts_)
            overlay.line(box.min, axis_ == Axis::X ? Vec2{box.min.x, box.max.y} : Vec2{box.max.x, box.min.y},
                         color, 4);
        for (const Object& object : doomed_)
            paintObjectOutline(overlay, project, object, color);
        overlay.tag(overlay.view().visible().grown(-48 / overlay.view().scale).clamp(box.centre()),
                    (inserts_ ? tr("+%1") : tr("−%1")).arg(count_->value()), color);
    }

private:
    int side() const { return along(level_.size, axis_); }
    QString byAxis(const QString& columns, const QString& rows) const { return axis_ == Axis::X ? columns : rows; }

    QComboBox* makeFills() {
        auto* box = new QComboBox;
        box->setAccessibleName(tr("Fill"));
        box->addItems({tr("Leave empty"), byAxis(tr("Repeat the column on the left"), tr("Repeat the row above")),
                       byAxis(tr("Repeat the column on the right"), tr("Repeat the row below"))});
        box->setCurrentIndex(std::clamp(QSettings().value(lineFillSetting).toInt(), 0, box->count() - 1));
        return box;
    }

    QComboBox* makeFixedEdges() {
        auto* box = new QComboBox;
        box->setAccessibleName(tr("In the world"));
        box->setToolTip(tr("The other part moves, and takes the levels beyond it along."));
        box->addItems({byAxis(tr("The left part stays"), tr("The top part stays")),
                       byAxis(tr("The right part stays"), tr("The bottom part stays"))});
        connect(box, &QComboBox::activated, this, [this] {
            hasChosenEdge_ = true;
            refresh();
        });
        return box;
    }

    /// Moves the dialog to the corner of the canvas that is farthest from the lines, so that it does not hide
    /// them.
    void moveAside() {
        adjustSize();
        const Vec2 lineAt =
            canvas_.view().toSurface(boxOf(cellsOf(lines(), level_.size), level_.tileSize).centre());
        const QRect room = canvas_.rect().adjusted(16, 16, -16, -48);
        move(canvas_.mapToGlobal(QPoint(lineAt.x < room.center().x() ? room.right() - width() : room.left(),
                                        lineAt.y < room.center().y() ? room.bottom() - height() : room.top())));
    }

    void refresh() {
        count_->setMaximum(inserts_ ? limits::levelSide - side() : side() - std::max(first_->value(), 1));
        // The larger part stays, because it is likelier to hold the floors and doorways that meet the neighbours'.
        if (fixedEdge_ && !hasChosenEdge_)
            fixedEdge_->setCurrentIndex(2 * first_->value() + (inserts_ ? 0 : count_->value()) < side() ? 1 : 0);
        Vec2i size = level_.size;
        along(size, axis_) += inserts_ ? count_->value() : -count_->value();
        QString text = tr("The level becomes %1 × %2 tiles.").arg(size.x).arg(size.y);
        if (fixedEdge_)
            text += '\n' + (fixedEdge_->currentIndex() == 0
                                ? byAxis(tr("Any levels to the right move with its right edge."),
                                         tr("Any levels below move with its bottom edge."))
                                : byAxis(tr("Any levels to the left move with its left edge."),
                                         tr("Any levels above move with its top edge.")));
        if (!inserts_) {
            const std::vector<ObjectId> ids = objectsOnLines(level_, lines());
            const std::unordered_set<ObjectId> onLines(ids.begin(), ids.end());
            doomed_ = allObjects(resolved(Project(), level_)).filtered([&](const Object& object) {
                return onLines.contains(object.id);
            });
            if (!ids.empty())
                text += '\n' + (ids.size() == 1 ? tr("1 object is deleted too.")
                                                : tr("%1 objects are deleted too.").arg(ids.size()));
        }
        const SharedList<PrefabCopy> cut =
            copiesCutBy(level_, {axis_, first_->value(), inserts_ ? 0 : count_->value()});
        if (!cut.empty())
            text += '\n' + (cut.size() > 1
                                ? tr("%1 prefab copies are cut apart, and will be unlinked.").arg(cut.size())
                            : cut[0].isOriginal ? tr("A prefab's original is cut apart, and will be unlinked.")
                                                : tr("1 prefab copy is cut apart, and will be unlinked."));
        summary_->setText(text);
        canvas_.update();
    }

    Canvas& canvas_;
    Level level_;
    Axis axis_;
    bool inserts_;
    SharedList<Object> doomed_;
    QLabel* summary_;
    QSpinBox* first_ = nullptr;
    QSpinBox* count_ = nullptr;
    QComboBox* fill_ = nullptr;
    QComboBox* fixedEdge_ = nullptr;
    bool hasChosenEdge_ = false;
};

} // namespace

void askAndEditLines(Workspace& workspace, Canvas& canvas, LineChange change, Axis axis, const CellRange& cells) {
    const Level level = *workspace.tabs().level();
    const bool inserts = change == LineChange::Insert;
    if (along(level.size, axis) == (inserts ? limits::levelSide : 1)) {
        workspace.notices().show(
            inserts ? LinesDialog::tr("A level can be at most %1 tiles wide and high.").arg(limits::levelSide)
                    : LinesDialog::tr("A level needs at least one column and one row."));
        return;
    }
    const int first = along(cells.min, axis);
    LinesDialog dialog(canvas, level, change, {axis, first, along(cells.max, axis) - first},
                       !levelsAround(workspace.project(), level).empty());
    canvas.setHighlight([&](Overlay& overlay) { dialog.paintPreview(overlay, workspace.project()); });
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    canvas.setHighlight({});
    // The file may have been reloaded, or a running game may have entered another level, while the dialog was
    // open.
    const Level* now = workspace.tabs().level();
    if (!isAccepted || !now || now->id != level.id || now->size != level.size)
        return;
    if (inserts)
        RoomOperations(workspace).insertLines(dialog.lines(), dialog.fill(), dialog.fixedEdge());
    else
        RoomOperations(workspace).deleteLines(dialog.lines(), dialog.fixedEdge());
}

} // namespace diorama
