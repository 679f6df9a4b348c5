#include "editor/panels/tileset_dialog.h"

#include "editor/document/operations.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "model/exchange/files.h"
#include "render/qt_types.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace diorama {
namespace {

QString textOfTileGrid(const SheetGrid& grid) {
    QString text = TilesetDialog::tr("%1 × %2 px").arg(grid.frameSize.x).arg(grid.frameSize.y);
    if (grid.margin > 0)
        text += TilesetDialog::tr(", margin %1").arg(grid.margin);
    if (grid.spacing > 0)
        text += TilesetDialog::tr(", spacing %1").arg(grid.spacing);
    return text;
}

} // namespace

TilesetDialog::TilesetDialog(QWidget* parent, const QString& file, QImage image, const Level* level)
    : QDialog(parent),
      file_(file),
      image_(std::move(image)),
      levelTileSize_(level ? std::optional(level->tileSize) : std::nullopt),
      guess_(guessTileGrid(image_, QFileInfo(file).completeBaseName(), levelTileSize_)),
      preview_(new ImagePreview(tr("Preview"), image_, [this](QPainter& painter) { paintTileGrid(painter); })),
      width_(makePixelBox(tr("Tile width"), 1, guess_.grid.frameSize.x)),
      height_(makePixelBox(tr("Tile height"), 1, guess_.grid.frameSize.y)),
      margin_(makePixelBox(tr("Margin"), 0, guess_.grid.margin)),
      spacing_(makePixelBox(tr("Spacing"), 0, guess_.grid.spacing)),
      solid_(new QCheckBox(tr("All tiles are solid"))),
      resize_(new QCheckBox(tr("Use this tile size for the level"))),
      summary_(makeLabel({}, TextStyle::Muted)),
      guessNote_(makeLabel({})),
      add_(new QPushButton(tr("Add Tileset"))),
      lastWidth_(width_->value()) {
    setWindowTitle(tr("New tileset from %1").arg(QFileInfo(file).fileName()));
    summary_->setWordWrap(true);
    guessNote_->setWordWrap(true);
    resize_->setChecked(true);
    resize_->setToolTip(tr("Objects stay in the same cells, and keep their speeds measured in tiles."));
    solid_->setToolTip(tr("You can also mark single tiles later, with Mark solid in the Palette."));

    auto* fields = new QFormLayout;
    for (QSpinBox* box : {width_, height_, margin_, spacing_})
        fields->addRow(box->accessibleName(), box);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{solid_, resize_, summary_, guessNote_, makeGuessButtons()})
        fields->addRow(widget);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(add_, QDialogButtonBox::AcceptRole);
    add_->setDefault(true);
    preview_->layOutIn(*this, fields, buttons);

    // The height follows the width until the user gives it a different value.
    connect(width_, &QSpinBox::valueChanged, this, [this](int width) {
        if (std::exchange(lastWidth_, width) == height_->value())
            height_->setValue(width);
    });
    width_->setFocus();
    width_->selectAll();
    refresh();
}

QSpinBox* TilesetDialog::makePixelBox(const QString& name, int minimum, int value) {
    QSpinBox* box = makeSpinBox(name, minimum, limits::tileSide, value, tr(" px"));
    connect(box, &QSpinBox::valueChanged, this, &TilesetDialog::refresh);
    return box;
}

SheetGrid TilesetDialog::grid() const {
    return {{width_->value(), height_->value()}, margin_->value(), spacing_->value()};
}

void TilesetDialog::setGrid(const SheetGrid& grid) {
    width_->setValue(grid.frameSize.x);
    height_->setValue(grid.frameSize.y);
    margin_->setValue(grid.margin);
    spacing_->setValue(grid.spacing);
    refresh();
}

QWidget* TilesetDialog::makeGuessButtons() {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    std::vector<SheetGrid> grids{guess_.grid};
    grids.insert(grids.end(), guess_.others.begin(), guess_.others.end());
    for (const SheetGrid& grid : grids) {
        auto* button = new QRadioButton(textOfTileGrid(grid));
        // No button is checked while the fields hold the user's own numbers.
        button->setAutoExclusive(false);
        connect(button, &QRadioButton::clicked, this, [this, grid] { setGrid(grid); });
        layout->addWidget(button);
        guessButtons_.emplace_back(grid, button);
    }
    return column;
}

void TilesetDialog::describeGuess() {
    const bool isGuessed = grid() == guess_.grid;
    guessNote_->setText(
        !guess_.isSure ? tr("The image does not show its grid clearly, so this is only a guess. Please check it.")
        : isGuessed    ? tr("The grid was found in the image.")
                       : tr("The image suggests another grid:"));
    setTextStyle(*guessNote_, guess_.isSure ? TextStyle::Muted : TextStyle::Warning);
    for (const auto& [guessed, button] : guessButtons_) {
        button->setChecked(guessed == grid());
        button->setVisible(!isGuessed || guessButtons_.size() > 1);
    }
}

Tileset TilesetDialog::slicedTileset() const {
    Tileset tileset;
    tileset.id = TilesetId(QFileInfo(file_).completeBaseName().toStdString());
    tileset.image = imagePathOf(file_);
    tileset.tileSize = {width_->value(), height_->value()};
    tileset.margin = margin_->value();
    tileset.spacing = spacing_->value();
    return tileset;
}

Tileset TilesetDialog::tileset() const {
    Tileset tileset = slicedTileset();
    const Vec2i grid = tilesThatFit(tileset, fromQt(image_.size()));
    // The column count is stored, so that cells keep their tiles if the image gets wider.
    tileset.columns = grid.x;
    Tile tile;
    tile.collision = Collision::Solid;
    for (; solid_->isChecked() && tile.id < grid.x * grid.y; ++tile.id)
        tileset.tiles.append(tile);
    return tileset;
}

bool TilesetDialog::resizesLevel() const {
    return resize_->isEnabled() && resize_->isChecked();
}

void TilesetDialog::refresh() {
    const Tileset tileset = slicedTileset();
    const Vec2i grid = tilesThatFit(tileset, fromQt(image_.size()));
    const int count = grid.x * grid.y;
    const Vec2i used = atlasRegion(tileset, fromQt(image_.size()), count - 1).max;
    const Vec2i spare = fromQt(image_.size()) - used - Vec2i{tileset.margin, tileset.margin};
    QString text = tr("The image is %1 × %2 pixels.").arg(image_.width()).arg(image_.height()) + '\n';
    if (count == 0)
        text += tr("No tile of this size fits.");
    else if (count > limits::lastTile)
        text += tr("That is more than the limit of %1 tiles.").arg(limits::lastTile);
    else
        text += tr("It contains %1 × %2 tiles.").arg(grid.x).arg(grid.y);
    if (count > 0 && std::max(spare.x, spare.y) > tileset.spacing)
        text += '\n' + tr("Some pixels are left over.");
    summary_->setText(text);
    describeGuess();
    add_->setEnabled(count > 0 && count <= limits::lastTile);
    resize_->setEnabled(levelTileSize_ && *levelTileSize_ != tileset.tileSize);
    preview_->update();
}

void TilesetDialog::paintTileGrid(QPainter& painter) const {
    const Tileset tileset = slicedTileset();
    const Vec2i grid = tilesThatFit(tileset, fromQt(image_.size()));
    if (std::min(tileset.tileSize.x, tileset.tileSize.y) * preview_->frame().xAxis.x < 3)
        return;
    painter.setPen(QPen(theme().accent, 0));
    for (int tile = 0; tile < grid.x * grid.y; ++tile)
        painter.drawRect(toQt(atlasRegion(tileset, fromQt(image_.size()), tile)));
}

TilesetChoice addTilesetFromImage(Workspace& workspace, QWidget* window, QString file, const QString& otherUse) {
    if (file.isEmpty())
        file = askForImage(window, workspace.document().path());
    if (file.isEmpty())
        return TilesetChoice::Done;
    workspace.rendering().reloadImages();
    ImageStore& images = workspace.rendering().renderer().images();
    const std::variant<Vec2i, std::string> probed = images.probe()(imagePathOf(file));
    if (const std::string* why = std::get_if<std::string>(&probed)) {
        showFailure(window, TilesetDialog::tr("The image cannot be used."), file + ": " + toQt(*why));
        return TilesetChoice::Done;
    }
    TilesetDialog dialog(window, file, images.image(imagePathOf(file)), workspace.tabs().level());
    TilesetChoice choice = TilesetChoice::Done;
    const auto chooseOtherUse = [&] {
        choice = TilesetChoice::OtherUse;
        dialog.reject();
    };
    if (!otherUse.isEmpty())
        dialog.findChild<QDialogButtonBox*>()->addButton(makeTextButton({}, otherUse, chooseOtherUse),
                                                         QDialogButtonBox::ResetRole);
    if (dialog.exec() == QDialog::Accepted)
        Operations(workspace).addTileset(dialog.tileset(), dialog.resizesLevel());
    return choice;
}

void addImagesAsTiles(Workspace& workspace, QWidget* window, const TilesetId& tileset) {
    std::vector<ImagePath> images;
    for (const QString& file : askForImages(window, workspace.document().path())) {
        images.push_back(imagePathOf(file));
        if (const std::variant<Vec2i, std::string> probed = probeImageFile(images.back());
            std::holds_alternative<std::string>(probed)) {
            showFailure(window, TilesetDialog::tr("The image cannot be used."),
                        file + ": " + toQt(std::get<std::string>(probed)));
            return;
        }
    }
    if (!images.empty())
        Operations(workspace).addImageTiles(tileset, images);
}

} // namespace diorama
