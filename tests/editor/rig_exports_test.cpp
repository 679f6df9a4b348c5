#include "model/exchange/files.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

#include <QComboBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLineEdit>

namespace diorama::test {

namespace {

void openTwoRigs(Driver& editor) {
    writeFile(editor.path("two.diorama.yaml"), R"(diorama: 1
rigs:
  - {id: cat, bones: [{id: b, length: 10}]}
  - id: dog
    bones: [{id: b, length: 10}]
    parts: [{id: box, bone: b, shape: box, size: [10, 10]}]
    clips:
      - {id: run, length: 20, loop: true, tracks: [{bone: b, property: x, keys: [[0, 0], [20, 40]]}]}
      - {id: spin, length: 20, tracks: [{bone: b, property: angle, keys: [[0, 0], [20, 45]]}]}
)");
    editor.open(editor.path("two.diorama.yaml"));
}

} // namespace

class RigExportsTest : public QObject {
    Q_OBJECT

private slots:
    void theOpenRigIsPreselectedWithItsOwnFileName() {
        Driver editor;
        openTwoRigs(editor);
        QStringList offered;
        const auto exportRig = [&](const char* rig, const char* button) {
            editor.workspace().select(RigId(rig));
            editor.withDialogs(
                [&] {
                    editor.menu({"File", "Export", "DragonBones Rig…"});
                },
                {[&] {
                    offered << qobject_cast<QComboBox*>(editor.control("Content"))->currentText()
                            << QFileInfo(qobject_cast<QLineEdit*>(editor.control("File"))->text()).fileName();
                    editor.click(button);
                }});
        };
        exportRig("cat", "Export");
        exportRig("dog", "Cancel");
        QCOMPARE(offered, (QStringList{"Rig “cat”", "cat_ske.json", "Rig “dog”", "dog_ske.json"}));
    }

    void allClipsAreExportedAtThePreviewedSize() {
        Driver editor;
        openTwoRigs(editor);
        editor.workspace().select(RigId("dog"));
        QString previewed;
        editor.withDialogs(
            [&] {
                editor.menu({"File", "Export", "Clip as Sprites or GIF…"});
            },
            {[&] {
                 editor.enter("Scale", "10000");
                 QTRY_VERIFY(editor.labels().contains("choose a smaller scale"));
                 QVERIFY(!editor.control("Export…")->isEnabled());
                 editor.enter("Scale", "100");
                 QTRY_VERIFY(editor.labels().contains("Sheet size"));
                 editor.click("Trim frames");
                 QTRY_VERIFY(editor.labels().contains("Sheet size"));
                 previewed = editor.labels();
                 editor.click("Export…");
             },
             editor.chooseFile(editor.path("dog.png"))});
        const QImage sheet(editor.path("dog.png"));
        QVERIFY(previewed.contains(QString("Sheet size: %1 × %2 px").arg(sheet.width()).arg(sheet.height())));
        QVERIFY(previewed.contains("21 frames"));
        const QByteArray json = readFile(editor.path("dog.json"));
        QCOMPARE(QJsonDocument::fromJson(json)["meta"]["frameTags"].toArray().size(), 2);
        QVERIFY(QJsonDocument::fromJson(json)["frames"][0]["trimmed"].toBool());

        QVERIFY(QFile::remove(editor.path("dog.json")));
        editor.key(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(readFile(editor.path("dog.json")), json);
    }
};

DIORAMA_TEST(RigExportsTest);

} // namespace diorama::test

#include "rig_exports_test.moc"
