#include "tests/support/paths.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QLibraryInfo>
#include <QRegularExpression>

namespace diorama::test {
namespace {

struct CodeLayer {
    QString folder;
    /// The libraries that this layer may include, besides the standard library.
    QStringList libraries;
};

/// Each layer may include the layers that are listed before it.
const QList<CodeLayer> codeLayers{{"model/core", {}},
                                  {"model/project", {}},
                                  {"model/autotile", {}},
                                  {"model/rig", {}},
                                  {"model/geometry", {"box2d"}},
                                  {"model/edit", {}},
                                  {"model/io", {"yaml-cpp"}},
                                  {"model/merge", {}},
                                  {"model/sim", {}},
                                  {"model/replay", {}},
                                  {"model/analysis", {}},
                                  {"model/present", {}},
                                  {"model/runtime", {"diorama"}},
                                  {"model/gamepad", {"SDL.h"}},
                                  {"app/player", {"diorama", "SDL.h", "stb_image.h", "stb_image_write.h"}},
                                  {"model/exchange", {"QtCore", "nlohmann", "zlib.h", "zstd.h"}},
                                  {"render", {"QtCore", "QtGui", "png.h"}},
                                  {"app/export", {"QtCore", "QtGui", "gif_lib.h"}},
                                  {"editor", {"QtCore", "QtGui", "QtWidgets", "QtSvg"}},
                                  {"app", {"QtCore", "QtGui", "QtWidgets"}}};

/// Returns the index of the file's layer in `codeLayers`, or -1 if the file is in no layer.
qsizetype layerIndex(const QString& file) {
    for (qsizetype index = 0; index < codeLayers.size(); ++index)
        if (file.startsWith(codeLayers[index].folder + '/'))
            return index;
    return -1;
}

/// Each folder of the editor may include the folders that are listed before it.
const QStringList editorFolders{"widgets", "document", "safety",   "exchange",  "canvas",    "play",    "level",
                                "tools",   "rig",      "timeline", "acting",    "sprite",    "tileset", "autotile",
                                "prefabs", "world",    "panels",   "inspector", "conflicts", "shell"};

/// Returns false if both files are in the editor, and the header's folder is unknown or comes after the file's.
bool followsEditorOrder(const QString& file, const QString& header) {
    if (!file.startsWith("editor/") || !header.startsWith("editor/"))
        return true;
    const qsizetype included = editorFolders.indexOf(header.section('/', 1, 1));
    return included >= 0 && included <= editorFolders.indexOf(file.section('/', 1, 1));
}

/// Returns the library that a header belongs to, or an empty string for the standard library.
QString libraryOf(const QString& header) {
    if (header.contains('/'))
        return header.section('/', 0, 0);
    if (!header.startsWith('Q'))
        return header.endsWith(".h") ? header : "";
    for (const char* module : {"QtCore", "QtGui", "QtWidgets", "QtSvg"})
        if (QFileInfo::exists(
                QStringList{QLibraryInfo::path(QLibraryInfo::HeadersPath), module, header}.join('/')))
            return module;
    return "another Qt module";
}

/// Returns whether `file` may include a header. `include` is the header's name with its opening quote or angle
/// bracket.
bool mayInclude(const QString& file, const QString& include) {
    const QString header = include.mid(1);
    const qsizetype own = layerIndex(file);
    if (own < 0 || header.contains(".."))
        return false;
    // A game can see only the runtime's public headers, so they must not include internal ones.
    if (include.startsWith('"') && file.startsWith("model/runtime/include/"))
        return false;
    if (include.startsWith('"'))
        return header.endsWith(".moc") ||
               (layerIndex(header) >= 0 && layerIndex(header) <= own && followsEditorOrder(file, header));
    const QString library = libraryOf(header);
    const bool leaks = file.endsWith(".h") && (library == "box2d" || library == "yaml-cpp");
    return library.isEmpty() || (codeLayers[own].libraries.contains(library) && !leaks);
}

} // namespace

class IncludesTest : public QObject {
    Q_OBJECT

private slots:
    void ruleRejectsForbiddenIncludes() {
        QVERIFY(mayInclude("model/sim/world.cpp", "\"model/core/box.h"));
        QVERIFY(!mayInclude("model/core/box.h", "\"model/sim/world.h"));
        QVERIFY(!mayInclude("model/core/box.h", "\"model/core/../sim/world.h"));
        QVERIFY(!mayInclude("model/sim/world.cpp", "<QString"));
        QVERIFY(!mayInclude("app/player/main.cpp", "<QString"));
        QVERIFY(!mayInclude("model/runtime/include/diorama/game.h", "\"model/core/box.h"));
        QVERIFY(!mayInclude("model/exchange/files.cpp", "<QImage"));
        QVERIFY(!mayInclude("render/renderer.cpp", "<QWidget"));
        QVERIFY(!mayInclude("model/geometry/picker.h", "<box2d/box2d.h"));
        QVERIFY(mayInclude("editor/shell/menus/menus.cpp", "\"editor/canvas/canvas.h"));
        QVERIFY(!mayInclude("editor/canvas/canvas.cpp", "\"editor/play/play_mode.h"));
        QVERIFY(!mayInclude("editor/unlisted/view.cpp", "\"editor/canvas/canvas.h"));
        QVERIFY(!mayInclude("editor/shell/launch.cpp", "<unistd.h"));
    }

    void layersIncludeOnlyAllowedHeaders() {
        const QRegularExpression directive("^ *# *include *([\"<][^\">]+)", QRegularExpression::MultilineOption);
        QStringList violations;
        for (const char* folder : {"model", "render", "editor", "app"}) {
            QDirIterator paths(sourcePath(folder), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
            QVERIFY(paths.hasNext());
            while (paths.hasNext()) {
                QFile file(paths.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                const QString name = QDir(sourcePath({})).relativeFilePath(file.fileName());
                const QString code = file.readAll();
                for (const QRegularExpressionMatch& match : directive.globalMatch(code))
                    if (!mayInclude(name, match.captured(1)))
                        violations << name + " includes " + match.captured(1).mid(1);
            }
        }
        QVERIFY2(violations.isEmpty(), qPrintable(violations.join('\n')));
    }
};

DIORAMA_TEST(IncludesTest);

} // namespace diorama::test

#include "includes_test.moc"
