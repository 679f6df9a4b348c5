#include "editor/rig/region_dialog.h"

#include "editor/rig/image_regions.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "render/qt_types.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace diorama {

namespace {

class RegionDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(RegionDialog)

public:
    RegionDialog(QWidget* parent, const QImage& image, const CellRange& current)
        : QDialog(parent),
          image_(image),
          whole_{{}, fromQt(image.size())},
          islands_(islandsOf(image)),
          preview_(new QWidget) {
        setWindowTitle(tr("Choose a region"));
        preview_->setAccessibleName(tr("Atlas"));
        preview_->setMinimumSize(520, 400);
        preview_->setCursor(Qt::CrossCursor);
        preview_->installEventFilter(this);
        auto* fields = new QFormLayout;
        const std::array names{tr("Left"), tr("Top"), tr("Width"), tr("Height")};
        for (std::size_t index = 0; index < boxes_.size(); ++index) {
            QSpinBox* box = boxes_.at(index) = new QSpinBox;
            box->setAccessibleName(names.at(index));
            box->setRange(index < 2 ? 0 : 1,
                          (index % 2 == 0 ? image.width() : image.height()) - (index < 2 ? 1 : 0));
            box->setSuffix(tr(" px"));
            box->setButtonSymbols(QSpinBox::NoButtons);
            fields->addRow(names.at(index), box);
            connect(box, &QSpinBox::valueChanged, preview_, qOverload<>(&QWidget::update));
        }
        fields->addRow(makeTextButton({}, tr("Whole image"), [this] { showRegion(whole_); }));
        fields->addRow(makeLabel(tr("Click a piece,\nor drag a box."), TextStyle::Muted));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(tr("Use Region"), QDialogButtonBox::AcceptRole)->setDefault(true);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QGridLayout(this);
        layout->setSpacing(14);
        layout->addWidget(preview_, 0, 0, 2, 1);
        layout->addLayout(fields, 0, 1);
        layout->addWidget(buttons, 1, 1);
        layout->setColumnStretch(0, 1);
        showRegion(current.empty() ? whole_ : current);
    }

    CellRange region() const {
        const Vec2i corner{boxes_[0]->value(), boxes_[1]->value()};
        return CellRange{corner, corner + Vec2i{boxes_[2]->value(), boxes_[3]->value()}}.clippedTo(whole_);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint)
            paintPreview();
        if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseMove) {
            const Vec2i pixel =
                cellAt(frame().unmap(fromQt(static_cast<QMouseEvent*>(event)->position())), {1, 1});
            const auto island =
                std::ranges::find_if(islands_, [&](const CellRange& range) { return range.contains(pixel); });
            if (event->type() == QEvent::MouseButtonPress)
                pressed_ = pixel;
            if (distance(toVec2(pixel), toVec2(pressed_)) * frame().xAxis.x > 3)
                showRegion(CellRange::between(pressed_, pixel).clippedTo(whole_));
            else if (island != islands_.end())
                showRegion(*island);
        }
        return QDialog::eventFilter(watched, event);
    }

private:
    /// From the image to the preview.
    Transform frame() const {
        const Vec2 room = toVec2(fromQt(preview_->size()));
        const double scale = std::min((room.x - 16) / image_.width(), (room.y - 16) / image_.height());
        return Transform::place((room - toVec2(whole_.max) * scale) / 2, 0, {scale, scale});
    }

    void showRegion(const CellRange& range) {
        const std::array values{range.min.x, range.min.y, range.size().x, range.size().y};
        for (std::size_t index = 0; index < boxes_.size(); ++index)
            boxes_.at(index)->setValue(values.at(index));
    }

    void paintPreview() {
        QPainter painter(preview_);
        painter.fillRect(preview_->rect(), theme().canvas);
        painter.setTransform(toQt(frame()));
        painter.setRenderHint(QPainter::SmoothPixmapTransform, frame().xAxis.x < 1);
        painter.fillRect(image_.rect(), theme().hover);
        painter.drawImage(0, 0, image_);
        QPen pen(theme().accent, 2);
        pen.setCosmetic(true);
        painter.setPen(pen);
        painter.setBrush(withAlpha(theme().accent, 40));
        painter.drawRect(toQt(boxOf(region(), {1, 1})));
    }

    QImage image_;
    CellRange whole_;
    std::vector<CellRange> islands_;
    QWidget* preview_;
    std::array<QSpinBox*, 4> boxes_{};
    Vec2i pressed_;
};

} // namespace

std::optional<CellRange> askForRegion(QWidget* window, const QImage& image, const CellRange& current) {
    RegionDialog dialog(window, image, current);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.region()) : std::nullopt;
}

} // namespace diorama
