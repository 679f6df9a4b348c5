#include "editor/timeline/timing_dialogs.h"

#include "editor/document/clip_operations.h"
#include "editor/document/rig_operations.h"
#include "editor/widgets/controls.h"
#include "model/edit/rigs/timing.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace diorama {

namespace {

class TimingDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(TimingDialog)

public:
    TimingDialog(QWidget* parent, const QString& title, const QString& explanation)
        : QDialog(parent), rows_(new QFormLayout(this)) {
        setWindowTitle(title);
        QLabel* note = makeLabel(explanation, TextStyle::Muted);
        note->setWordWrap(true);
        note->setMinimumWidth(340);
        rows_->setSizeConstraint(QLayout::SetFixedSize);
        rows_->addRow(note);
    }

    void addRow(QWidget* widget) { rows_->addRow(widget); }

    QDoubleSpinBox* addNumber(const QString& name, const QString& unit, double minimum, double maximum,
                              double value) {
        auto* box = new QDoubleSpinBox;
        box->setAccessibleName(name);
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->setDecimals(1);
        box->setRange(minimum, maximum);
        box->setValue(value);
        box->setSuffix(unit);
        rows_->addRow(makeLabel(name), box);
        if (!focusWidget()) {
            box->setFocus();
            box->selectAll();
        }
        return box;
    }

    bool ask(const QString& acceptText) {
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(acceptText, QDialogButtonBox::AcceptRole)->setDefault(true);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        rows_->addRow(buttons);
        return exec() == Accepted;
    }

private:
    QFormLayout* rows_;
};

void showQuietly(QDoubleSpinBox& box, double value) {
    const QSignalBlocker blocker(box);
    box.setValue(value);
}

} // namespace

void askToRetimeClip(QWidget* parent, Workspace& workspace) {
    if (!workspace.tabs().clip() || workspace.tabs().clip()->length <= 0) {
        workspace.notices().show(TimingDialog::tr("Open a clip that has a length first."));
        return;
    }
    const double before = workspace.tabs().clip()->length;
    const FrameRate rate = workspace.rigEditing().view().frameRate;
    TimingDialog dialog(parent, TimingDialog::tr("Retime clip"),
                        TimingDialog::tr("Makes the whole clip faster or slower. Its keys, events and loop are "
                                         "scaled to the new length."));
    QDoubleSpinBox* length =
        dialog.addNumber(TimingDialog::tr("New length"), TimingDialog::tr(" ticks"), 1, limits::ticks, before);
    QDoubleSpinBox* speed = dialog.addNumber(TimingDialog::tr("Speed"), TimingDialog::tr("%"), 0.1, 100'000, 100);
    auto* snaps = new QCheckBox(TimingDialog::tr("Snap keys to frames (%1 a second)").arg(rate.perSecond));
    snaps->setAccessibleName(TimingDialog::tr("Snap keys to frames"));
    snaps->setChecked(true);
    dialog.addRow(snaps);
    QObject::connect(length, &QDoubleSpinBox::valueChanged, speed,
                     [=](double ticks) { showQuietly(*speed, 100 * before / ticks); });
    QObject::connect(speed, &QDoubleSpinBox::valueChanged, length, [=](double percent) {
        const double ticks = 100 * before / percent;
        showQuietly(*length, snaps->isChecked() ? std::max(rate.ticksPerFrame(), rate.snapped(ticks)) : ticks);
    });
    if (dialog.ask(TimingDialog::tr("Retime")) && workspace.tabs().clip())
        ClipOperations(workspace).retime(length->value(), snaps->isChecked());
}

void askToOffsetTracks(QWidget* parent, Workspace& workspace) {
    const Clip* clip = workspace.tabs().clip();
    if (!clip || !clip->loop || loopRange(*clip).start == loopRange(*clip).end) {
        workspace.notices().show(TimingDialog::tr("Only the tracks of a clip that loops can be offset."));
        return;
    }
    const std::set<Channel> channels = ClipOperations(workspace).selectedChannels();
    if (channels.empty()) {
        workspace.notices().show(TimingDialog::tr("Select some keys, or a bone that has keys, first."));
        return;
    }
    const double period = loopRange(*clip).end - loopRange(*clip).start;
    TimingDialog dialog(parent, TimingDialog::tr("Offset tracks"),
                        (channels.size() == 1
                             ? TimingDialog::tr("Delays the selected track.")
                             : TimingDialog::tr("Delays the %1 selected tracks.").arg(channels.size())) +
                            ' ' +
                            TimingDialog::tr("What passes the loop's end comes back in at its start. Half of this "
                                             "loop is %1 ticks.")
                                .arg(period / 2));
    QDoubleSpinBox* delay =
        dialog.addNumber(TimingDialog::tr("Delay"), TimingDialog::tr(" ticks"), -period, period, 0);
    delay->setSingleStep(workspace.rigEditing().view().frameRate.ticksPerFrame());
    std::optional<Gesture> preview(std::in_place, workspace.document(), TimingDialog::tr("Offset tracks"));
    QObject::connect(delay, &QDoubleSpinBox::valueChanged, delay, [&](double ticks) {
        if (preview && workspace.tabs().clip())
            preview->update(
                RigOperations(workspace).editOfClip([&](Clip& edited) { offsetTracks(edited, channels, ticks); }));
    });
    const bool isAccepted = dialog.ask(TimingDialog::tr("Offset"));
    // Something else, such as a reload of the file, may have committed the preview already.
    const bool wasOpen = preview->isOpen();
    preview.reset();
    if (isAccepted && wasOpen && workspace.tabs().clip())
        ClipOperations(workspace).offset(channels, delay->value());
}

} // namespace diorama
