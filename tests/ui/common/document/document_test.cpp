#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/gui.h"
#include "ui/common/document/workspace.h"

#include <QRandomGenerator>
#include <QSignalSpy>
#include <QUndoStack>

using namespace cyano;
using namespace cyano::test;
using namespace cyano::ui;

namespace {

const QString start = "tosca_definitions_version: cloudify_dsl_1_4\n"
                      "imports: [cloudify/types/types.yaml]\n"
                      "node_templates:\n"
                      "  a: { type: cloudify.nodes.Root }\n";

/// Its offset is right only for the text that the blueprint was compiled from.
Change appendNode(const QString &name)
{
    return {"Add " + name, [name](const dsl::Blueprint &blueprint) -> Result<TextEdits> {
                const int end = int(blueprint.document().file()->text().size());
                return TextEdits{{end, end, "  " + name + ": { type: cloudify.nodes.Root }\n"}};
            }};
}

Change place(const QString &name, QPoint position)
{
    return {.title = "Move",
            .arrange = [=](layout::Arrangement &arrangement) { arrangement.placed[name] = {{}, position}; }};
}

} // namespace

class DocumentTest : public QObject
{
    Q_OBJECT

private slots:
    void aRunOfTypingIsOneStep()
    {
        TextDocument document(SourceFile::fromText("/a.sh", "ad"));
        QVERIFY(document.type({1, 1, "b"}, this));
        QVERIFY(document.type({2, 2, "x"}, this));
        QVERIFY(document.type({2, 3, "c"}, this));
        document.endTyping();
        QVERIFY(document.type({4, 4, "e"}, this));
        QCOMPARE(document.text(), "abcde");
        QCOMPARE(document.undoStack()->count(), 2);

        QSignalSpy written(&document, &TextDocument::written);
        document.undoStack()->setIndex(0);
        QCOMPARE(document.text(), "ad");
        document.undoStack()->redo();
        QCOMPARE(written.last().first().value<QList<TextSpan>>(), (QList<TextSpan>{{1, 3}}));
    }

    void typingThatEndsWhereItBeganLeavesNoStep()
    {
        TextDocument document(SourceFile::fromText("/a.sh", "a"));
        QVERIFY(document.type({1, 1, "b"}, this));
        QVERIFY(document.type({1, 2, ""}, this));
        QCOMPARE(document.undoStack()->count(), 0);
        QVERIFY(!document.isModified());
    }

    void undoingRandomEditsRestoresTheText()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 200; ++round) {
            TextDocument document(SourceFile::fromText("/a.sh", "one\r\ntwo\r\n"));
            QString mirror = document.text();
            connect(&document, &TextDocument::edited, this,
                    [&](const TextEdits &edits) { mirror = *applyEdits(mirror, edits); });
            for (int step = 0; step < 12; ++step) {
                const int size = int(document.text().size());
                const int begin = random.bounded(size + 1);
                const int end = std::min(size, begin + random.bounded(3));
                const TextEdit edit{begin, end, QString(random.bounded(3), QChar(u'a' + step))};
                QVERIFY(random.bounded(4) ? document.type(edit, this)
                                          : document.apply("Edit", {{size, size, "z"}, edit}));
            }
            const QString last = document.text();
            document.undoStack()->setIndex(0);
            QCOMPARE(document.text(), "one\r\ntwo\r\n");
            document.undoStack()->setIndex(document.undoStack()->count());
            QCOMPARE(document.text(), last);
            QCOMPARE(mirror, last);
        }
    }

    void changesWaitForTheSnapshotToCatchUp()
    {
        const OpenBlueprint open(start);
        QVERIFY(open->type({0, 0, "# typed just now\n"}, this));
        open->run(appendNode("b"));
        open->run(appendNode("c"));
        QVERIFY(waitForSnapshot(open.document()));
        QCOMPARE(open->blueprint()->nodes.names(), (QStringList{"a", "b", "c"}));
        QCOMPARE(open->layout()->boxes.size(), 3);
        QCOMPARE(open->undoStack()->count(), 3);
    }

    void aJoinedChangeSharesItsStepAndItsFate()
    {
        const OpenBlueprint open(start);
        Change joined = appendNode("c");
        joined.joinsPrevious = true;
        open->run(appendNode("b"));
        open->run(joined);
        QVERIFY(waitForSnapshot(open.document()));
        open->undoStack()->undo();
        QCOMPARE(open->text(), start);

        QSignalSpy notified(open.document(), &Document::notified);
        open->run({"Refused", [](const dsl::Blueprint &) -> Result<TextEdits> { return fail("No."); }});
        open->run(joined);
        QVERIFY(waitForSnapshot(open.document()));
        QCOMPARE(open->text(), start);
        QCOMPARE(notified.first().first().toString(), "No.");
    }

    void brokenYamlKeepsTheLastGoodSnapshotAndRefusesGestures()
    {
        const OpenBlueprint open(start);
        QVERIFY(open->apply("Break", {{0, 0, "\"\n"}}));
        QSignalSpy notified(open.document(), &Document::notified);
        open->run(appendNode("b"));
        QVERIFY(waitForSnapshot(open.document()));
        QVERIFY(open->isBroken());
        QVERIFY(hasErrors(open->diagnostics()));
        QCOMPARE(open->blueprint()->nodes.names(), QStringList{"a"});
        QCOMPARE(open->text(), "\"\n" + start);
        QCOMPARE(notified.size(), 1);
    }

    void importsFeedTheCompileWhetherUnsavedOrChangedOnDisk()
    {
        const OpenBlueprint open(QString(start).replace("types.yaml]", "types.yaml, more.yaml]"),
                                 {{"more.yaml", "inputs: { x: {} }\n"}});
        TextDocument *more = *open->workspace()->openText(open.filePath("more.yaml"));
        QVERIFY(more->replaceText("Edit", "inputs: { y: {} }\n"));
        QVERIFY(waitForSnapshot(open.document()));
        QCOMPARE(open->blueprint()->inputs.names(), QStringList{"y"});

        open->workspace()->close(more);
        QVERIFY(waitForSnapshot(open.document()));
        QCOMPARE(open->blueprint()->inputs.names(), QStringList{"x"});

        writeFile(open.filePath("more.yaml"), "inputs: { z: {} }\n");
        QTRY_COMPARE_WITH_TIMEOUT(open->blueprint()->inputs.names(), QStringList{"z"}, patienceMs);
    }

    void builtInFilesAndStaleFixesAreRefused()
    {
        const OpenBlueprint open(start);
        TextDocument *types = *open->workspace()->openText(":/definitions/cloudify/types.yaml");
        QVERIFY(!types->type({0, 0, "x"}, this));
        QVERIFY(!open->workspace()->applyFix(
            {"Fix", SourceFile::fromText(open->path(), "older"), {{0, 1, "x"}}}));
        QCOMPARE(open->text(), start);
    }

    void positionsAreSavedOnlyOnceThereAreSome()
    {
        const OpenBlueprint open(start);
        const QString sidecar = layout::sidecarPath(open->path());
        QVERIFY(open->save());
        QVERIFY(!QFile::exists(sidecar));

        open->run(place("a", {200, 120}));
        QVERIFY(open->isModified());
        QVERIFY(open->save());
        QCOMPARE(layout::readSidecar(open->path())->placed["a"].position, QPoint(200, 120));
        QCOMPARE(readFile(open->path()), start.toUtf8());

        open->undoStack()->undo();
        QVERIFY(open->save());
        QVERIFY(!QFile::exists(sidecar));
    }

    void aNewerSidecarIsNeverOverwritten()
    {
        const OpenBlueprint open(start, {{"blueprint.yaml.layout", "version: 99\n"}});
        QVERIFY(open->sidecarError().contains("newer"));
        open->run(place("a", {8, 8}));
        QVERIFY(open->save());
        QCOMPARE(readFile(layout::sidecarPath(open->path())), "version: 99\n");
    }
};

CYANO_TEST(DocumentTest)
#include "document_test.moc"
