#include "editor/exchange/export_dialogs.h"

#include "editor/document/tabs.h"
#include "editor/exchange/export_form.h"
#include "editor/exchange/export_job.h"
#include "editor/widgets/controls.h"
#include "model/exchange/dragonbones/atlas.h"
#include "model/exchange/tiled/dialects.h"
#include "render/qt_types.h"

#include <QCheckBox>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>

namespace diorama {

namespace {

struct ExportTexts {
    Q_DECLARE_TR_FUNCTIONS(ExportTexts)
};

/// Something that can be exported to Tiled: a level, a tileset, or the whole world if both ids are empty.
struct TiledExportItem {
    QString label;
    LevelId level{};
    TilesetId tileset{};

    QString suffix(bool isJson) const {
        return !level.empty()     ? (isJson ? ".tmj" : ".tmx")
               : !tileset.empty() ? (isJson ? ".tsj" : ".tsx")
                                  : ".world";
    }
    QString stem(const QString& projectName) const {
        return !level.empty() ? toQt(level) : !tileset.empty() ? toQt(tileset) : projectName;
    }
};

std::vector<TiledExportItem> tiledExportItems(const Project& project) {
    std::vector<TiledExportItem> subjects;
    for (const Level& level : project.levels)
        subjects.push_back({ExportTexts::tr("Level “%1”, as a map").arg(toQt(level.id)), level.id});
    if (!project.levels.empty())
        subjects.push_back({ExportTexts::tr("All levels, as a world")});
    for (const Tileset& tileset : project.tilesets)
        subjects.push_back({ExportTexts::tr("Tileset “%1”").arg(toQt(tileset.id)), {}, tileset.id});
    return subjects;
}

QString folderOfLast(const ExportSettings& last) {
    return QFileInfo(last.path).isDir() ? last.path : QFileInfo(last.path).path();
}

/// Returns the largest 16:9 size that fits inside the level and is at most 40 tiles wide.
Vec2i viewThatFits(const Level& level) {
    const Vec2 levelSize = level.bounds().size();
    const auto unit = static_cast<int>(
        std::clamp(std::min({levelSize.x / 16, levelSize.y / 9, 40.0 * level.tileSize.x / 16}), 8.0, 120.0));
    return {16 * unit, 9 * unit};
}

QSpinBox* makeViewSizeBox(const QString& name, int value) {
    const FieldInfo info = fieldOf(&GameSettings::view).info;
    QSpinBox* box =
        makeSpinBox(name, static_cast<int>(info.min), static_cast<int>(info.max), value, ExportTexts::tr(" px"));
    box->setToolTip(translated(info.help));
    return box;
}

} // namespace

std::optional<ExportSettings> askForTiledExport(QWidget* window, const Project& project, const Tabs& tabs,
                                                const QString& projectName, const ExportSettings& last) {
    const std::vector<TiledExportItem> subjects = tiledExportItems(project);
    const bool wasWorld = foreignFormatOf(last.path) == ForeignFormat::TiledWorld;
    const LevelId openLevel = tabs.level() && !wasWorld ? tabs.level()->id : LevelId();
    const TilesetId openTileset = tabs.tileset() ? tabs.tileset()->id : TilesetId();
    QStringList labels;
    int open = 0;
    for (const TiledExportItem& subject : subjects) {
        open =
            subject.level == openLevel && subject.tileset == openTileset ? static_cast<int>(labels.size()) : open;
        labels << subject.label;
    }
    QStringList encodings;
    for (const CellEncoding encoding : exportEncodings)
        encodings << translated(choiceOf(encoding).label);

    ExportForm form(window, ExportTexts::tr("Export to Tiled"),
                    ExportTexts::tr("Exports for Tiled, and for engines that read Tiled maps. Phaser needs JSON "
                                    "with uncompressed cells."));
    QComboBox* content = form.addChoice(ExportTexts::tr("Content"), labels, open);
    QComboBox* dialect = form.addChoice(ExportTexts::tr("Format"), {"XML", "JSON"}, last.jsonMaps ? 1 : 0);
    QComboBox* cells =
        form.addChoice(ExportTexts::tr("Cell encoding"), encodings, indexOfChoice(exportEncodings, last.encoding));
    const QCheckBox* copies =
        form.addCheckBox(ExportTexts::tr("Copy the images next to the file"), last.copiesImages);
    const auto subject = [&] { return subjects.at(static_cast<std::size_t>(content->currentIndex())); };
    const auto suffix = [&] { return subject().suffix(dialect->currentIndex() == 1); };
    const bool isSameAsLast =
        !QFileInfo(last.path).isDir() && subject().level == last.level && subject().tileset == last.tileset;
    form.suggest(folderOfLast(last),
                 isSameAsLast ? QFileInfo(last.path).completeBaseName() : subject().stem(projectName), suffix());
    form.showRow(cells, subject().tileset.empty());
    QObject::connect(dialect, &QComboBox::currentIndexChanged, &form, [&] { form.updateFileName({}, suffix()); });
    QObject::connect(content, &QComboBox::currentIndexChanged, &form, [&] {
        form.updateFileName(subject().stem(projectName), suffix());
        form.showRow(cells, subject().tileset.empty());
    });
    const std::optional<QString> path = form.ask();
    if (!path)
        return std::nullopt;
    return ExportSettings{*path,
                          subject().level,
                          subject().tileset,
                          {},
                          exportEncodings.at(static_cast<std::size_t>(cells->currentIndex())),
                          dialect->currentIndex() == 1,
                          copies->isChecked()};
}

std::optional<ExportSettings> askForRigExport(QWidget* window, const Project& project, const Tabs& tabs,
                                              const QString& projectName, const ExportSettings& last) {
    const SharedList<Rig>& rigs = project.rigs;
    QStringList names{ExportTexts::tr("All rigs")};
    for (const Rig& rig : rigs)
        names << ExportTexts::tr("Rig “%1”").arg(toQt(rig.id));
    const std::optional<std::size_t> current = rigs.indexOf(tabs.rig() ? tabs.rig()->id : last.rig);
    ExportForm form(window, ExportTexts::tr("Export to DragonBones"),
                    ExportTexts::tr("Exports DragonBones format 5.5, with an atlas in two more files. Motion that "
                                    "the format does not support is baked into keys."));
    QComboBox* content =
        form.addChoice(ExportTexts::tr("Content"), names, current ? static_cast<int>(*current) + 1 : 0);
    const auto rig = [&] {
        return content->currentIndex() == 0 ? RigId()
                                            : rigs[static_cast<std::size_t>(content->currentIndex() - 1)].id;
    };
    const auto stem = [&] { return rig().empty() ? projectName : toQt(rig()); };
    // The last file name is offered only for the same rig, so that one rig does not replace another's export.
    const bool isSameAsLast = !QFileInfo(last.path).isDir() && rig() == last.rig;
    form.suggest(folderOfLast(last), isSameAsLast ? QFileInfo(stemOfSkeleton(last.path)).fileName() : stem(),
                 "_ske.json");
    QObject::connect(content, &QComboBox::currentIndexChanged, &form,
                     [&] { form.updateFileName(stem(), "_ske.json"); });
    const std::optional<QString> path = form.ask();
    return path ? std::optional(ExportSettings{.path = *path, .rig = rig()}) : std::nullopt;
}

std::optional<ExportSettings> askWhereToCollect(QWidget* window, const QString& projectName,
                                                const ExportSettings& last) {
    ExportForm form(window, ExportTexts::tr("Collect project"),
                    ExportTexts::tr("Copies the project, and every image and file that it uses, into one folder "
                                    "that you can move or share. You keep working in the original project."));
    const QFileInfo folder(QFileInfo(last.path).isDir()
                               ? QDir(last.path).filePath(ExportTexts::tr("%1 collected").arg(projectName))
                               : folderOfLast(last));
    form.suggest(folder.path(), folder.fileName(), {});
    const std::optional<QString> path = form.ask(ExportTexts::tr("Collect"));
    return path ? std::optional(ExportSettings{QDir(*path).filePath(projectName + ".diorama.yaml")})
                : std::nullopt;
}

QString gameFolderNameFor(QString title) {
    static const QRegularExpression endsWithGame("(^|[ _-])game$", QRegularExpression::CaseInsensitiveOption);
    title.replace('/', '-');
    return (title.contains(endsWithGame) ? ExportTexts::tr("%1 export") : ExportTexts::tr("%1 game")).arg(title);
}

std::optional<GameExportOptions> askForGameExport(QWidget* window, const Project& project,
                                                  const QString& projectName, const QString& suggestedFolder,
                                                  bool isFirstExport) {
    ExportForm form(
        window, ExportTexts::tr("Export game"),
        ExportTexts::tr(
            "Creates a folder that you can share. The program “play” in it runs on Linux without Diorama."));
    auto* title = new QLineEdit(toQt(project.name));
    title->setPlaceholderText(projectName);
    form.addField(ExportTexts::tr("Title"), title);
    QStringList levels;
    for (const Level& level : project.levels)
        levels << toQt(level.id);
    const QComboBox* start =
        form.addChoice(ExportTexts::tr("Start level"), levels,
                       static_cast<int>(project.levels.indexOf(project.game.startLevel).value_or(0)));
    QSpinBox* width = makeViewSizeBox(ExportTexts::tr("View width"), project.game.view.x);
    QSpinBox* height = makeViewSizeBox(ExportTexts::tr("View height"), project.game.view.y);
    QLabel* inTiles = makeLabel({}, TextStyle::Muted);
    auto* view = new QWidget;
    auto* row = new QHBoxLayout(view);
    row->setContentsMargins({});
    for (QWidget* widget : std::initializer_list<QWidget*>{width, makeLabel("×"), height, inTiles})
        row->addWidget(widget, widget == inTiles ? 1 : 0);
    form.addField(ExportTexts::tr("View size"), view);
    const auto startLevel = [&]() -> const Level& {
        return project.levels[static_cast<std::size_t>(start->currentIndex())];
    };
    QPushButton* fit = makeTextButton("fit", ExportTexts::tr("Fit to level"), [&] {
        width->setValue(viewThatFits(startLevel()).x);
        height->setValue(viewThatFits(startLevel()).y);
    });
    fit->setAutoDefault(false);
    fit->setToolTip(ExportTexts::tr("Chooses a 16:9 view that fits inside the start level"));
    row->addWidget(fit);
    const auto showTiles = [&] {
        const bool fits =
            width->value() <= startLevel().bounds().size().x && height->value() <= startLevel().bounds().size().y;
        inTiles->setText((fits ? ExportTexts::tr("%1 × %2 tiles visible")
                               : ExportTexts::tr("%1 × %2 tiles, larger than the level"))
                             .arg(width->value() / startLevel().tileSize.x)
                             .arg(height->value() / startLevel().tileSize.y));
    };
    showTiles();
    QObject::connect(start, &QComboBox::currentIndexChanged, &form, showTiles);
    for (const QSpinBox* side : {width, height})
        QObject::connect(side, &QSpinBox::valueChanged, &form, showTiles);
    QStringList cameras;
    for (const Choice<CameraKind>& choice : Choices<CameraKind>::all)
        cameras << translated(choice.label);
    const QComboBox* camera =
        form.addChoice(ExportTexts::tr("Game camera"), cameras,
                       static_cast<int>(cameras.indexOf(translated(choiceOf(project.game.camera).label))));
    const QCheckBox* full = form.addCheckBox(ExportTexts::tr("Start in full screen"), project.game.fullScreen);
    form.suggest(QFileInfo(suggestedFolder).path(), QFileInfo(suggestedFolder).fileName(), {});
    // A later export keeps its folder, so that it replaces the earlier one.
    if (isFirstExport)
        QObject::connect(title, &QLineEdit::textEdited, &form, [&](const QString& text) {
            form.updateFileName(gameFolderNameFor(text.trimmed().isEmpty() ? projectName : text.trimmed()), {});
        });
    const std::optional<QString> folder = form.ask();
    if (!folder)
        return std::nullopt;
    return GameExportOptions{*folder,
                             title->text().trimmed().toStdString(),
                             {start->currentIndex() == 0 ? LevelId() : startLevel().id,
                              {width->value(), height->value()},
                              full->isChecked(),
                              Choices<CameraKind>::all.at(static_cast<std::size_t>(camera->currentIndex())).value,
                              project.game.source}};
}

} // namespace diorama
