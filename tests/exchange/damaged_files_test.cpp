#include "model/exchange/files.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "render/images/image_store.h"
#include "tests/support/foreign.h"
#include "tests/support/test.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringEncoder>

namespace diorama::test {

class DamagedFilesTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;
    const QStringList names_{"yard.tmx", "yard.tmj", "rooms.ldtk", "flag_ske.json", "sheet.json"};

    QString writeVariant(const QString& name, const QByteArray& bytes) const {
        return folder_.write("changed/" + name, bytes.toStdString());
    }

private slots:
    void initTestCase() {
        for (const QFileInfo& file : QDir(fixturePath("foreign")).entryInfoList(QDir::Files))
            for (const char* into : {"", "changed/"})
                folder_.write(into + file.fileName(), readFile(file.filePath()).toStdString());
        exportTo(importFrom(folder_.path("yard.tmx")).project, {folder_.path("yard.tmj")});
    }

    void truncatedFileIsReported() {
        static const QRegularExpression clear(":[0-9]+: the file ends too early");
        for (const QString& name : names_) {
            const QByteArray whole = readFile(folder_.path(name)).trimmed();
            for (qsizetype size = 0; size < whole.size(); size += 7) {
                const QString errorText = importErrorOf(writeVariant(name, whole.first(size)));
                QVERIFY2(errorText.startsWith(name) && errorText.contains(clear),
                         qPrintable(errorText + " at " + QString::number(size)));
            }
        }
    }

    void bomLineEndingsAndBackslashesDoNotAffectImport() {
        for (const QString& name : names_) {
            const QByteArray clean = readFile(folder_.path(name));
            const Project expected = importFrom(writeVariant(name, clean)).project;
            for (const QByteArray& variant :
                 {QByteArray("\xef\xbb\xbf" + clean), QByteArray(clean).replace("\n", "\r\n"),
                  QByteArray(clean).replace("sheet.png", name.endsWith("x") ? ".\\sheet.png" : ".\\\\sheet.png")})
                QVERIFY2(importFrom(writeVariant(name, variant)).project == expected, qPrintable(name));
        }
    }

    void acceptedDamagedFileCanBeSavedAndExported() {
        static const QRegularExpression value("-?[0-9][0-9.]*|\"[^\"]*\"");
        const QStringList oddValues{"0",          "-1",   "0.5", "7",  "255",  "1e9",      "-1e9",   "1e308",
                                    "4294967295", "null", "[]",  "{}", "\"\"", "\"mast\"", "\"-1\"", "\"1e9\""};
        VERIFY_PROPERTY(600, [&] {
            const QString name = pickFrom(std::vector(names_.begin(), names_.end()));
            QString text = readFile(folder_.path(name));
            for (int change = pickInt(1, 2); change > 0; --change)
                if (const QRegularExpressionMatch match =
                        value.match(text, pickInt(0, static_cast<int>(text.size())));
                    match.hasMatch())
                    text.replace(match.capturedStart(), match.capturedLength(),
                                 pickFrom(std::vector(oddValues.begin(), oddValues.end())));
            const QString path = writeVariant(name, text.toUtf8());
            if (importErrorOf(path) != "accepted")
                return;
            const Project project = importFrom(path).project;
            RC_ASSERT(parseProject(projectText(project, "/"), "/") == project);
            planExport(project, {folder_.path(project.levels.empty() ? "out_ske.json" : "out.tmj")},
                       probeImageFile);
        });
    }
};

DIORAMA_TEST(DamagedFilesTest);

} // namespace diorama::test

#include "damaged_files_test.moc"
