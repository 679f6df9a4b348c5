#include "editor/rig/sprite_dialog.h"

#include "app/export/sprite_sheet.h"
#include "editor/exchange/export_job.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/image_preview.h"
#include "editor/widgets/latest_job_runner.h"
#include "editor/widgets/theme.h"
#include "render/qt_types.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPainter>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QStandardItemModel>

namespace diorama {

namespace {

/// What an export would give, or why it would fail.
struct SpritePreview {
    /// The sheet's image may have been reduced from `sheetSize`.
    PackedSheet sheet{};
    QSize sheetSize{};
    QSize frameSize{};
    Vec2i origin{};
    QString error{};
};

SpritePreview previewOfSprites(const Rig& rig, SpriteOptions options, const std::stop_token& stop) {
    try {
        ImageStore images;
        const Sprites sprites = drawSprites(images, rig, options, stop);
        if (stop.stop_requested())
            return {};
        if (options.format != SpriteFormat::Sheet) {
            options.trims = false;
            options.padding = 0;
        }
        PackedSheet sheet = packSheet(sprites, options);
        const QSize size = sheet.image.size();
        // A painter skips pixels when it reduces an image a lot, which makes the frames look broken.
        if (constexpr int side = 1024; std::max(size.width(), size.height()) > side)
            sheet.image = sheet.image.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        return {std::move(sheet), size, sprites.frameSize, sprites.origin};
    } catch (const std::exception& error) {
        return {.error = QString::fromUtf8(error.what())};
    }
}

class SpriteDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SpriteDialog)

public:
    SpriteDialog(QWidget* parent, const Tabs& tabs, const SkinId& shownSkin)
        : QDialog(parent),
          rig_(*tabs.rig()),
          openClip_(tabs.clip() ? static_cast<int>(rig_.clips.indexOf(tabs.clip()->id).value()) + 1 : 1),
          form_(new QFormLayout),
          picture_(new ImagePreview(tr("Preview"), {}, [this](QPainter& painter) { paintCells(painter); })),
          size_(makeLabel({})),
          details_(makeLabel({}, TextStyle::Muted)) {
        setWindowTitle(tr("Export sprites"));
        addFields(shownSkin);
        details_->setWordWrap(true);
        details_->setFixedWidth(300);
        details_->setAlignment(Qt::AlignTop);
        auto* side = new QVBoxLayout;
        side->addLayout(form_);
        side->addSpacing(10);
        side->addWidget(size_);
        side->addWidget(details_, 1);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        export_ = buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
        export_->setDefault(true);
        picture_->layOutIn(*this, side, buttons);
        for (const QComboBox* box : {clip_, skin_, format_})
            connect(box, &QComboBox::currentIndexChanged, this, &SpriteDialog::refresh);
        for (const QSpinBox* box : {rate_, scale_, padding_})
            connect(box, &QSpinBox::valueChanged, this, &SpriteDialog::refresh);
        connect(trim_, &QCheckBox::toggled, this, [this](bool isOn) {
            // Trimmed frames would touch, and bleed into each other when a game scales them.
            padding_->setValue(std::max(padding_->value(), isOn ? 1 : 0));
            refresh();
        });
        refresh();
    }

    SpriteOptions options() const {
        return {ClipId(clip_->currentIndex() > 0 ? clip_->currentText().toStdString() : ""),
                SkinId(skin_->currentIndex() > 0 ? skin_->currentText().toStdString() : ""),
                1.0 * rate_->value(),
                scale_->value() / 100.0,
                exportSpriteFormats.at(static_cast<std::size_t>(format_->currentIndex())),
                trim_->isChecked(),
                padding_->value()};
    }

    void remember() const {
        QSettings settings;
        settings.setValue("sprites/format", format_->currentIndex());
        settings.setValue("sprites/rate", rate_->value());
        settings.setValue("sprites/scale", scale_->value());
        settings.setValue("sprites/trim", trim_->isChecked());
        settings.setValue("sprites/padding", padding_->value());
    }

private:
    void addFields(const SkinId& shownSkin) {
        const QSettings last;
        QStringList clips{tr("All clips")};
        for (const Clip& clip : rig_.clips)
            clips << toQt(clip.id);
        QStringList skins{tr("No skin")};
        for (const Skin& skin : rig_.skins)
            skins << toQt(skin.id);
        format_ =
            addChoice(tr("Format"), {tr("Sprite sheet with Aseprite JSON"), tr("PNG frames"), tr("Animated GIF")},
                      last.value("sprites/format").toUInt() % exportSpriteFormats.size());
        clip_ = addChoice(tr("Clip"), clips, rig_.clips.size() > 1 ? 0 : 1);
        const std::optional<std::size_t> shown = rig_.skins.indexOf(shownSkin);
        skin_ = addChoice(tr("Skin"), skins, shown ? *shown + 1 : 0);
        form_->setRowVisible(skin_, skins.size() > 1);
        rate_ = addNumber(tr("Frame rate"), tr(" fps"), 1, 240, last.value("sprites/rate", 30).toInt());
        if (rig_.isSprite)
            rate_->setToolTip(tr("In a sheet, a sprite's frames keep their own durations"));
        scale_ = addNumber(tr("Scale"), tr(" %"), 1, 10000, last.value("sprites/scale", 100).toInt());
        padding_ = addNumber(tr("Padding"), tr(" px"), 0, maxSpritePadding, last.value("sprites/padding").toInt());
        padding_->setToolTip(tr("The transparent space between the frames, and along the sheet's edges"));
        trim_ = new QCheckBox(tr("Trim frames"));
        trim_->setAccessibleName(trim_->text());
        trim_->setToolTip(tr("Leaves out each frame's transparent border, and stores equal frames only once"));
        trim_->setChecked(last.value("sprites/trim").toBool());
        form_->addRow(QString(), trim_);
    }

    QComboBox* addChoice(const QString& name, const QStringList& entries, std::size_t current) {
        auto* box = new QComboBox;
        box->setAccessibleName(name);
        box->addItems(entries);
        box->setCurrentIndex(static_cast<int>(current));
        form_->addRow(name, box);
        return box;
    }

    QSpinBox* addNumber(const QString& name, const QString& unit, int minimum, int maximum, int value) {
        QSpinBox* box = makeSpinBox(name, minimum, maximum, value, unit);
        form_->addRow(name, box);
        return box;
    }

    void refresh() {
        const SpriteFormat format = options().format;
        // A GIF holds one animation.
        qobject_cast<QStandardItemModel*>(clip_->model())->item(0)->setEnabled(format != SpriteFormat::Gif);
        if (format == SpriteFormat::Gif && clip_->currentIndex() == 0)
            clip_->setCurrentIndex(openClip_);
        form_->setRowVisible(padding_, format == SpriteFormat::Sheet);
        form_->setRowVisible(trim_, format == SpriteFormat::Sheet);
        export_->setEnabled(true);
        size_->setText(tr("Drawing the frames…"));
        jobs_.start([this, rig = rig_, wanted = options()](const std::stop_token& stop) -> std::function<void()> {
            return [this, format = wanted.format, preview = previewOfSprites(rig, wanted, stop)] {
                showPreview(preview, format);
            };
        });
    }

    void showPreview(const SpritePreview& preview, SpriteFormat format) {
        shown_ = preview;
        picture_->setImage(preview.sheet.image);
        export_->setEnabled(preview.error.isEmpty());
        setTextStyle(*details_, preview.error.isEmpty() ? TextStyle::Muted : TextStyle::Error);
        if (!preview.error.isEmpty()) {
            size_->setText(tr("This cannot be exported"));
            details_->setText(preview.error.left(1).toUpper() + preview.error.mid(1) + '.');
            return;
        }
        const auto sizeText = [](QSize size) { return tr("%1 × %2 px").arg(size.width()).arg(size.height()); };
        const std::size_t count = preview.sheet.cells.size();
        const QString frames = (count == 1 ? tr("%1 frame of %2") : tr("%1 frames of %2"))
                                   .arg(count)
                                   .arg(sizeText(preview.frameSize));
        const QString pivot = tr("The pivot, marked by a cross, is at %1, %2 in every frame.")
                                  .arg(preview.origin.x)
                                  .arg(preview.origin.y);
        const bool isSheet = format == SpriteFormat::Sheet;
        size_->setText(isSheet ? tr("Sheet size: %1").arg(sizeText(preview.sheetSize)) : frames);
        details_->setText(isSheet ? frames + ". " + pivot : pivot);
        if (isSheet && std::max(preview.sheetSize.width(), preview.sheetSize.height()) > 4096)
            details_->setText(details_->text() + "\n\n" +
                              tr("Some phones cannot load a sheet over 4096 px. Trim it, or lower the scale."));
    }

    void paintCells(QPainter& painter) const {
        const double reduced = 1.0 * shown_.sheet.image.width() / shown_.sheetSize.width();
        painter.scale(reduced, reduced);
        const double arm = 3 / painter.transform().m11();
        for (const PackedSheet::Cell& cell : shown_.sheet.cells) {
            painter.setPen(QPen(theme().border, 0));
            painter.drawRect(QRectF(cell.inSheet));
            const QPointF pivot =
                cell.inSheet.topLeft() - cell.inFrame.topLeft() + QPoint(shown_.origin.x, shown_.origin.y);
            if (!QRectF(cell.inSheet).adjusted(-arm, -arm, arm, arm).contains(pivot))
                continue;
            painter.setPen(QPen(theme().accent, 0));
            painter.drawLine(pivot - QPointF(arm, 0), pivot + QPointF(arm, 0));
            painter.drawLine(pivot - QPointF(0, arm), pivot + QPointF(0, arm));
        }
    }

    Rig rig_;
    /// The entry of `clip_` for the clip that is open in the rig's tab.
    int openClip_;
    QFormLayout* form_;
    ImagePreview* picture_;
    QLabel* size_;
    QLabel* details_;
    QComboBox* clip_ = nullptr;
    QComboBox* skin_ = nullptr;
    QComboBox* format_ = nullptr;
    QSpinBox* rate_ = nullptr;
    QSpinBox* scale_ = nullptr;
    QSpinBox* padding_ = nullptr;
    QCheckBox* trim_ = nullptr;
    QPushButton* export_ = nullptr;
    SpritePreview shown_;
    LatestJobRunner jobs_;
};

} // namespace

std::optional<SpriteOptions> askForSpriteOptions(const Tabs& tabs, const SkinId& shownSkin, QWidget* window) {
    SpriteDialog dialog(window, tabs, shownSkin);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    dialog.remember();
    return dialog.options();
}

} // namespace diorama
