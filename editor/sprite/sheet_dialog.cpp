#include "editor/sprite/sheet_dialog.h"

#include "editor/sprite/sprite_art.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "render/qt_types.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

namespace diorama {

SheetDialog::SheetDialog(QWidget* parent, ImageStore& images, const FrameFiles& files, SpriteReceivers receivers)
    : NewSpriteDialog(parent, images, files.name(), std::move(receivers)),
      files_(files),
      page_(new FramePage(files)),
      width_(makeSpinBox(tr("Frame width"), 1, limits::imageSide, files.guess().grid.frameSize.x, tr(" px"))),
      height_(makeSpinBox(tr("Frame height"), 1, limits::imageSide, files.guess().grid.frameSize.y, tr(" px"))),
      margin_(makeSpinBox(tr("Margin"), 0, limits::tileSide, files.guess().grid.margin, tr(" px"))),
      spacing_(makeSpinBox(tr("Spacing"), 0, limits::tileSide, files.guess().grid.spacing, tr(" px"))),
      gridNote_(makeLabel({}, TextStyle::Muted)),
      clipNote_(makeLabel({}, TextStyle::Muted)),
      list_(new QListWidget),
      clipRows_(new QWidget),
      clipName_(new QLineEdit),
      rate_(new QDoubleSpinBox),
      loops_(new QCheckBox(tr("Loop"))) {
    setWindowTitle(files.files().size() == 1
                       ? tr("New sprite from %1").arg(QFileInfo(toQt(files.files()[0].path.text)).fileName())
                       : tr("New sprite from %1 images").arg(files.files().size()));
    QLayout* sheet = makeSheetColumn();
    layOut(sheet, makeClipColumn());
    resize(920, 620);
    connect(page_, &FramePage::chosen, this, &SheetDialog::chooseCells);
    cutAgain();
    if (files.guess().isSure()) {
        page_->setFocus();
    } else {
        width_->setFocus();
        width_->selectAll();
    }
}

void SheetDialog::addToExisting(const Rig& sprite) {
    setWindowTitle(tr("Add frames to %1").arg(toQt(sprite.id)));
    addButton()->setText(tr("Add Frames"));
    hideSharedRows();
    for (const Clip& clip : sprite.clips)
        takenNames_ << toQt(clip.id);
    refresh();
}

QLayout* SheetDialog::makeSheetColumn() {
    auto* sizes = new QWidget;
    auto* row = new QHBoxLayout(sizes);
    row->setContentsMargins({});
    for (QSpinBox* box : {width_, height_, margin_, spacing_}) {
        row->addWidget(makeLabel(box->accessibleName()));
        row->addWidget(box, 1);
        row->addSpacing(box == spacing_ ? 0 : 8);
        connect(box, &QSpinBox::valueChanged, this, &SheetDialog::cutAgain);
    }
    gridNote_->setWordWrap(true);
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(sizes);
    column->addWidget(gridNote_);
    column->addWidget(page_, 1);
    if (files_.isOneFramePerFile())
        sizes->hide();
    return column;
}

QLayout* SheetDialog::makeClipColumn() {
    list_->setAccessibleName(tr("Clips"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFrameShape(QFrame::NoFrame);
    clipName_->setAccessibleName(tr("Clip name"));
    rate_->setAccessibleName(tr("Rate"));
    rate_->setRange(0.1, 60);
    rate_->setDecimals(1);
    rate_->setSuffix(tr(" frames/s"));
    rate_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    clipNote_->setWordWrap(true);
    clipNote_->setAlignment(Qt::AlignTop);
    clipNote_->setMinimumHeight(3 * clipNote_->fontMetrics().lineSpacing());
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            selectClip(static_cast<std::size_t>(row));
    });
    connect(clipName_, &QLineEdit::textEdited, this, [this](const QString& name) {
        changeClip([&](CellClip& clip) {
            // Loop follows the name, unless the user has set it.
            if (clip.loops == usuallyLoops(clip.name.toStdString()))
                clip.loops = usuallyLoops(name.toStdString());
            clip.name = name;
            loops_->setChecked(clip.loops);
        });
    });
    connect(rate_, &QDoubleSpinBox::valueChanged, this,
            [this](double rate) { changeClip([&](CellClip& clip) { clip.rate = rate; }); });
    connect(loops_, &QCheckBox::clicked, this,
            [this](bool loops) { changeClip([&](CellClip& clip) { clip.loops = loops; }); });

    auto* rows = new QFormLayout(clipRows_);
    rows->setContentsMargins({});
    rows->addRow(clipName_->accessibleName(),
                 sideBySide({clipName_, makeIconButton("remove", tr("Remove clip"), [this] { removeClip(); })}));
    rows->addRow(rate_->accessibleName(), sideBySide({rate_, loops_}));
    preview()->setFixedSize(264, 168);
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(preview());
    column->addWidget(clipRows_);
    column->addWidget(clipNote_);
    column->addWidget(list_, 1);
    column->addWidget(makeTextButton("grid", tr("Make a clip of each row"), [this] { makeClipOfEachRow(); }));
    for (QWidget* widget : std::initializer_list<QWidget*>{clipRows_, clipNote_, list_})
        widget->setFixedWidth(preview()->width());
    return column;
}

SheetGrid SheetDialog::grid() const {
    return {{width_->value(), height_->value()}, margin_->value(), spacing_->value()};
}

void SheetDialog::cutAgain() {
    const std::optional<std::vector<FrameCell>> cells = files_.cells(grid());
    hasTooManyCells_ = !cells;
    cells_ = cells.value_or(std::vector<FrameCell>());
    page_->showCells(cells_, files_.frameSize(grid()));
    if (!hasOwnClips_)
        clips_ = files_.namedClips(cells_);
    gridNote_->setText(describeGrid());
    const bool isDoubtful = cells_.empty() || (!files_.guess().isSure() && grid() == files_.guess().grid);
    setTextStyle(*gridNote_, isDoubtful ? TextStyle::Error : TextStyle::Muted);
    selectClip(clips_.empty() ? std::nullopt : std::optional(std::min(current_.value_or(0), clips_.size() - 1)));
}

QString SheetDialog::describeGrid() const {
    if (hasTooManyCells_)
        return tr("That is more than the limit of %1 frames.").arg(maxImportedFrames);
    if (cells_.empty())
        return tr("No frame of this size fits in the image.");
    const auto count = std::ranges::count(cells_, false, &FrameCell::isEmpty);
    QStringList notes{count == 1 ? tr("1 frame.") : tr("%1 frames.").arg(count)};
    if (files_.isOneFramePerFile())
        return notes[0] + ' ' + tr("Each image is one frame, in the order of their numbers.");
    const QImage& image = files_.files()[0].image;
    const Vec2i used = grid().regionOf(grid().countIn(fromQt(image.size())) - Vec2i{1, 1}).max;
    if (std::max(image.width() - used.x, image.height() - used.y) > grid().margin + grid().spacing)
        notes << tr("Some pixels of the %1 × %2 image are left over.").arg(image.width()).arg(image.height());
    if (grid() == files_.guess().grid)
        switch (files_.guess().basis) {
        case GridGuess::Basis::Gaps:
            notes << tr("The grid follows the gaps between the drawings.");
            break;
        case GridGuess::Basis::FileName:
            notes << tr("The grid follows the file's name.");
            break;
        case GridGuess::Basis::RoughGaps:
            notes << tr("The grid is a guess, because the gaps are not regular. Please check the frame size.");
            break;
        case GridGuess::Basis::Nothing:
            notes << tr("The grid is a guess, because no gaps separate the frames. Please enter the frame size.");
            break;
        }
    if (image.pixelColor(0, 0).alpha() == 255)
        notes << tr("The background is not transparent, so it will be visible.");
    return notes.join(' ');
}

void SheetDialog::chooseCells(std::size_t first, std::size_t last) {
    const auto existing = std::ranges::find_if(clips_, [&](const CellClip& clip) {
        return first == last ? std::ranges::count(cellsOfClip(cells_, clip), first) > 0
                             : clip.first == first && clip.last == last;
    });
    if (existing != clips_.end()) {
        selectClip(static_cast<std::size_t>(existing - clips_.begin()));
    } else if (!cellsOfClip(cells_, {{}, first, last}).empty()) {
        // The name of a single sheet was only a guess at what all of its frames are for.
        if (!hasOwnClips_ && files_.files().size() == 1)
            clips_.clear();
        addClip(first, last);
        selectClip(clips_.size() - 1);
    } else {
        return;
    }
    clipName_->setFocus();
    clipName_->selectAll();
}

void SheetDialog::addClip(std::size_t first, std::size_t last) {
    const auto isFree = [&](const QString& name) {
        return !takenNames_.contains(name) && std::ranges::count(clips_, name, &CellClip::name) == 0;
    };
    const QStringList usual{"idle", "run", "jump", "fall"};
    const auto found = std::ranges::find_if(usual, isFree);
    QString name = found == usual.end() ? "clip" : *found;
    for (int number = 2; !isFree(name); ++number)
        name = "clip" + QString::number(number);
    clips_.push_back({name, first, last, clips_.empty() ? CellClip().rate : clips_.back().rate,
                      usuallyLoops(name.toStdString())});
    hasOwnClips_ = true;
}

void SheetDialog::makeClipOfEachRow() {
    clips_.clear();
    for (std::size_t first = 0, last = 0; last < cells_.size(); ++last)
        if (last + 1 == cells_.size() || cells_[last + 1].place.y != cells_[last].place.y) {
            if (!cellsOfClip(cells_, {{}, first, last}).empty())
                addClip(first, last);
            first = last + 1;
        }
    selectClip(clips_.empty() ? std::nullopt : std::optional<std::size_t>(0));
}

void SheetDialog::removeClip() {
    if (!current_)
        return;
    clips_.erase(clips_.begin() + static_cast<std::ptrdiff_t>(*current_));
    hasOwnClips_ = true;
    selectClip(clips_.empty() ? std::nullopt : std::optional(std::min(*current_, clips_.size() - 1)));
}

void SheetDialog::changeClip(const std::function<void(CellClip&)>& change) {
    if (!current_)
        return;
    change(clips_[*current_]);
    hasOwnClips_ = true;
    refresh();
}

void SheetDialog::selectClip(std::optional<std::size_t> clip) {
    current_ = clip;
    const CellClip shown = clip ? clips_[*clip] : CellClip();
    const QSignalBlocker quiet(rate_);
    clipRows_->setEnabled(clip.has_value());
    clipName_->setText(shown.name);
    rate_->setValue(shown.rate);
    loops_->setChecked(shown.loops);
    refresh();
}

void SheetDialog::refresh() {
    const QSignalBlocker quiet(list_);
    while (list_->count() > static_cast<int>(clips_.size()))
        delete list_->item(list_->count() - 1);
    for (std::size_t index = 0; index < clips_.size(); ++index) {
        const auto row = static_cast<int>(index);
        if (row == list_->count())
            list_->addItem(new QListWidgetItem(icon("clip", FramePage::colorOfClip(index)), {}));
        const std::size_t count = cellsOfClip(cells_, clips_[index]).size();
        list_->item(row)->setText(
            tr("%1 · %2").arg(clips_[index].name, count == 1 ? tr("1 frame") : tr("%1 frames").arg(count)));
    }
    list_->setCurrentRow(current_ ? static_cast<int>(*current_) : -1);
    page_->showClips(clips_, current_);

    const QString name = current_ ? clips_[*current_].name : QString();
    clipNote_->setText(
        current_ ? describeUseOfClip(name) + ' ' + tr("Drag over more frames for another clip.")
        : takenNames_.isEmpty()
            ? tr("Drag over frames to make a clip. Without any, all frames play as the clip “idle”.")
            : tr("Drag over frames to make a clip. Without any, the frames are only added to the Frames panel."));
    const SpriteDescription described = description();
    addButton()->setEnabled(!described.frames.empty());
    showSprite(buildSprite({}, described), ClipId(name.trimmed().toStdString()));
}

void SheetDialog::keyPressEvent(QKeyEvent* event) {
    // Enter after typing a name or a number must not close the dialog, because more clips usually follow.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && (clipName_->hasFocus() || qobject_cast<QAbstractSpinBox*>(focusWidget())))
        page_->setFocus();
    else if (event->key() == Qt::Key_Delete && (list_->hasFocus() || page_->hasFocus()))
        removeClip();
    else
        NewSpriteDialog::keyPressEvent(event);
}

} // namespace diorama
