#include "editor/inspector/picture_dialog.h"

#include "editor/panels/tile_sheet.h"
#include "editor/sprite/sprite_art.h"
#include "editor/sprite/sprite_import.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/controls.h"
#include "model/exchange/files.h"
#include "model/project/schema/walk.h"
#include "render/qt_types.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QListWidget>

namespace diorama {

namespace {

class PictureDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PictureDialog)

public:
    PictureDialog(QWidget* window, Workspace& workspace, const std::optional<Picture>& current, PictureKinds kinds)
        : QDialog(window),
          workspace_(workspace),
          kinds_(kinds),
          tilesets_(new ChoiceBox(tr("Tileset"))),
          sheet_(new TileSheet(workspace.rendering().renderer().images())) {
        setWindowTitle(kinds == PictureKinds::OneTile ? tr("Choose a tile") : tr("Choose a picture"));
        resize(kinds == PictureKinds::OneTile ? 560 : 820, 500);
        auto* tiles = new QVBoxLayout;
        if (kinds != PictureKinds::OneTile)
            tiles->addWidget(makeLabel(tr("Click a tile, or drag over a block of tiles"), TextStyle::Heading));
        tiles->addWidget(tilesets_);
        tiles->addWidget(sheet_, 1);
        auto* columns = new QHBoxLayout;
        columns->setSpacing(14);
        columns->addLayout(tiles, 1);
        if (kinds != PictureKinds::OneTile)
            columns->addLayout(makeArtColumn(current.value_or(Picture())));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        auto* layout = new QVBoxLayout(this);
        layout->setSpacing(12);
        layout->addLayout(columns, 1);
        layout->addWidget(buttons);

        // A rule's action may set a value, but a picture is art.
        const PaintSettings& paintSettings = workspace.palette().paintSettings();
        const TilePlace start =
            kinds == PictureKinds::OneTile ? paintSettings.tile() : paintSettings.artTile(workspace.project());
        if (current && showsTiles(*current) && workspace.project().tilesets.find(current->tileset))
            showTiles(current->tileset, current->tile, current->block);
        else
            showTiles(start.tileset, start.tile, {1, 1});
        picture_ = current ? current : picture_;
        if (const Tileset* shown = workspace.project().tilesets.find(start.tileset);
            shown && current && !showsTiles(*current))
            sheet_->showTiles(*shown, {});
        connect(sheet_, &TileSheet::chosen, this, [this](const Stamp& stamp) { chooseTiles(stamp); });
        connect(sheet_, &TileSheet::released, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    const std::optional<Picture>& picture() const { return picture_; }

private:
    ImageStore& images() const { return workspace_.rendering().renderer().images(); }

    void showTiles(const TilesetId& id, int tile, Vec2i block) {
        std::vector<ChoiceBox::Entry> entries;
        for (const Tileset& tileset : workspace_.project().tilesets)
            entries.push_back({toQt(tileset.id), tileset.id == id, [this, other = tileset.id] {
                                   showTiles(other, 0, {1, 1});
                               }});
        tilesets_->showEntries(entries);
        const Tileset* tileset = workspace_.project().tilesets.find(id);
        if (!tileset)
            return;
        const SheetLayout layout(images(), *tileset);
        std::vector<int> chosen;
        CellRange{{}, block}.movedBy(layout.cellOf(tile)).forEach([&](Vec2i cell) {
            if (const std::optional<int> inBlock = layout.tileIn(cell))
                chosen.push_back(*inBlock);
        });
        sheet_->showTiles(*tileset, chosen);
        picture_ = Picture{.tileset = id, .tile = tile, .source = {}, .block = block};
    }

    void chooseTiles(const Stamp& stamp) {
        const Tileset& tileset = *workspace_.project().tilesets.find(stamp.tilesets[0]);
        const SheetLayout layout(images(), tileset);
        CellRange cells;
        stamp.cells.forEachFilled([&](Vec2i /*at*/, Cell cell) {
            cells = cells.joinedWith(CellRange::between(layout.cellOf(cell.tile()), layout.cellOf(cell.tile())));
        });
        const auto longest = static_cast<int>(fieldOf(&Picture::block).info.max);
        const bool allowsBlocks = kinds_ != PictureKinds::OneTile && hasImage(tileset) && !cells.empty();
        showTiles(tileset.id, layout.tileIn(cells.min).value_or(0),
                  allowsBlocks ? Vec2i{std::min(cells.size().x, longest), std::min(cells.size().y, longest)}
                               : Vec2i{1, 1});
    }

    /// Returns the project's sprites and rigs, and the images that are pictures already.
    std::vector<Picture> artOfProject() const {
        const Project& project = workspace_.project();
        std::vector<Picture> art;
        for (const bool wantsSprites : {true, false})
            for (const Rig& rig : kinds_ == PictureKinds::All ? project.rigs : SharedList<Rig>())
                if (rig.isSprite == wantsSprites)
                    art.emplace_back().rig = rig.id;
        forEachValue<Picture>(project, [&](const Picture& used) {
            if (showsImage(used) && std::ranges::count(art, used.image, &Picture::image) == 0)
                art.emplace_back().image = used.image;
        });
        return art;
    }

    QLayout* makeArtColumn(const Picture& current) {
        auto* list = new QListWidget;
        list->setAccessibleName(kinds_ == PictureKinds::All ? tr("Sprites and images") : tr("Images"));
        list->setIconSize({48, 48});
        list->setFixedWidth(240);
        list->setFrameShape(QFrame::NoFrame);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        const std::vector<Picture> art = artOfProject();
        for (const Picture& picture : art)
            list->addItem(new QListWidgetItem(
                QIcon(QPixmap::fromImage(thumbnailOf(images(), workspace_.project(), picture))),
                showsRig(picture) ? toQt(picture.rig) : QFileInfo(toQt(picture.image.text)).fileName()));
        for (std::size_t row = 0; row < art.size(); ++row)
            if (art[row].rig == current.rig && art[row].image == current.image)
                list->setCurrentRow(static_cast<int>(row));
        connect(list, &QListWidget::itemSelectionChanged, this, [this, list, art] {
            if (list->currentRow() >= 0)
                picture_ = art.at(static_cast<std::size_t>(list->currentRow()));
        });
        const auto take = [this, art](const QModelIndex& index) {
            picture_ = art.at(static_cast<std::size_t>(index.row()));
            accept();
        };
        connect(list, &QListWidget::clicked, this, take);
        connect(list, &QListWidget::activated, this, take);
        auto* column = new QVBoxLayout;
        column->addWidget(makeLabel(list->accessibleName(), TextStyle::Heading));
        if (art.empty())
            column->addWidget(makeLabel(tr("There are none yet. Add one below."), TextStyle::Muted));
        column->addWidget(list, 1);
        column->addWidget(makeTextButton("image", tr("Image from a file…"), [this] { chooseImageFile(); }));
        if (kinds_ == PictureKinds::All)
            column->addWidget(makeTextButton("sprite", tr("New sprite…"), [this] { chooseNewSprite(); }));
        return column;
    }

    void chooseImageFile() {
        const QString file = askForImage(this, workspace_.document().path());
        if (file.isEmpty())
            return;
        const std::variant<Vec2i, std::string> probed = probeImageFile(imagePathOf(file));
        if (const std::string* why = std::get_if<std::string>(&probed))
            return showFailure(this, tr("The image cannot be used."), file + ": " + toQt(*why));
        picture_.emplace().image = imagePathOf(file);
        accept();
    }

    void chooseNewSprite() {
        if (const RigId sprite = askAndAddSprite(workspace_, this, {.isForCaller = true}); !sprite.empty()) {
            picture_.emplace().rig = sprite;
            accept();
        }
    }

    Workspace& workspace_;
    PictureKinds kinds_;
    ChoiceBox* tilesets_;
    TileSheet* sheet_;
    std::optional<Picture> picture_;
};

} // namespace

std::optional<Picture> askForPicture(QWidget* window, Workspace& workspace, const std::optional<Picture>& current,
                                     PictureKinds kinds) {
    PictureDialog dialog(window, workspace, current, kinds);
    std::optional<Picture> chosen = dialog.exec() == QDialog::Accepted ? dialog.picture() : std::nullopt;
    // The tiles of one tileset usually face the same way.
    if (chosen && current && showsTiles(*chosen) && chosen->tileset == current->tileset) {
        chosen->flipX = current->flipX;
        chosen->flipY = current->flipY;
    }
    return chosen;
}

} // namespace diorama
