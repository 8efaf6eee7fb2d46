#include "core/blueprint/edit/groups.h"
#include "core/blueprint/edit/homes.h"
#include "core/blueprint/edit/relationships.h"
#include "core/blueprint/edit/renaming.h"
#include "core/blueprint/edit/values.h"
#include "core/blueprint/yaml/parse_count.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/gui.h"
#include "ui/common/document/recovery.h"
#include "ui/common/document/workspace.h"

#include <QRandomGenerator>
#include <QSemaphore>
#include <QSignalSpy>
#include <QUndoStack>

using namespace cyano;
using namespace cyano::test;
using namespace cyano::ui;

namespace {

const QString shopMain = R"(tosca_definitions_version: cloudify_dsl_1_4
imports: [types.yaml, my parts/web.yaml, a--twice.yaml, b--twice.yaml]
inputs:
  size: { default: 1 }  # in GB
node_templates:
  db:
    type: app
  front:
    type: app
    relationships:
      - type: cloudify.relationships.depends_on
        target: a--vm
groups:
  tier: { members: [db, web] }
)";

const QString shopWeb = QChar(QChar::ByteOrderMark)
                        + QString(R"(# The café's site.
dsl_definitions:
  usual: &usual
    port: { get_input: size }
node_templates:
  web:
    type: "app"
    properties: *usual
    relationships:
      - { type: cloudify.relationships.depends_on, target: 'db' }
  cache:
    type: app
    properties:
      <<: *usual)")
                              .replace(u'\n', "\r\n");

const QMap<QString, QString> shopImports{{"my parts/web.yaml", shopWeb},
                                         {"types.yaml", R"(node_types:
    app: { properties: { port: { default: 1 } } }
relationships:
    cloudify.relationships.depends_on: { properties: { connection_type: { default: all_to_all } } }
    cloudify.relationships.contained_in: { derived_from: cloudify.relationships.depends_on }
)"},
                                         {"twice.yaml", R"(inputs: { gb: { default: 2 } }
node_types:
  box: { properties: { port: { default: 1 } } }
node_templates:
  vm: { type: box, properties: { port: { get_input: gb } } }
  disk:
    type: box
)"}};

Change renaming(const QString &node, const QString &to)
{
    return {"Rename", [=](const dsl::Blueprint &now) { return edit::renameNode(now, node, to); }};
}

edit::EditResult randomGesture(const dsl::Blueprint &now, quint32 seed)
{
    QRandomGenerator random(seed);
    const auto pick = [&](const QStringList &names) {
        return names.value(random.bounded(int(std::max<qsizetype>(1, names.size()))));
    };
    const QString node = pick(now.nodes.names());
    const QString other = pick(now.nodes.names());
    const auto rename = [&](const char *section, const QString &name) {
        return edit::renameDefinition(now, {section, name}, name + u'x');
    };
    switch (random.bounded(11)) {
    case 0:
        return rename("node_templates", node);
    case 1:
        return rename("inputs", pick(now.inputs.names()));
    case 2:
        return rename("node_types", pick(now.nodeTypes.names()));
    case 3:
        return edit::removeSelection(now, {}, {node});
    case 4:
    case 5:
        return edit::addRelationship(now, node, other, dsl::names::dependsOn);
    case 6:
        return edit::removeRelationship(now, node, random.bounded(2));
    case 7:
        return edit::moveNodes(now, {node}, random.bounded(3) ? other : QString());
    case 8:
        return edit::retargetRelationship(now, node, 0, other);
    case 9:
        return edit::setGroupMembers(now, "tier", {node, other});
    default:
        if (const Result<> editable = edit::checkEditable(now, node); !editable)
            return editable.failure();
        return edit::editAtHome(
            now, edit::nodePath(node) << "properties" << "port", [&](const edit::Home &home) {
                return edit::assignValue(home.document(), home.path, random.bounded(99),
                                         random.bounded(2) ? edit::Reach::AllUsers : edit::Reach::OnlyHere);
            });
    }
}

/// Saves every open file, and gives the bytes of all the blueprint's.
QByteArray savedBytes(const OpenBlueprint &open)
{
    for (TextDocument *document : open->workspace()->documents()) {
        if (const Result<> saved = document->save(); !saved)
            return saved.error().toUtf8();
    }
    QByteArray bytes = readFile(open->path());
    for (const QString &name : shopImports.keys())
        bytes += readFile(open.filePath(name));
    return bytes;
}

QString errorsIn(const OpenBlueprint &open)
{
    QString errors = waitForSnapshot(open.document()) ? QString() : QString("No snapshot.");
    for (const Diagnostic &problem : open->diagnostics())
        errors += problem.severity == Severity::Error ? problem.summary : QString();
    return errors;
}

TextDocument *webOf(const OpenBlueprint &open)
{
    return *open->workspace()->openText(open.filePath("my parts/web.yaml"));
}

} // namespace

class SharedStepsTest : public QObject
{
    Q_OBJECT

private slots:
    void randomGesturesKeepItValidAndUndoRestoresEveryByte()
    {
        const quint32 seeds = std::max(qEnvironmentVariableIntValue("CYANO_TEST_SEEDS"), 25);
        int importsChanged = 0;
        for (quint32 seed = 1; seed <= seeds; ++seed) {
            const OpenBlueprint open(shopMain, shopImports);
            const QByteArray original = savedBytes(open);
            const qint64 parses = yaml::parsesOnThisThread();
            for (quint32 step = 0; step < 12; ++step) {
                const quint32 choice = seed * 100 + step;
                open->run(
                    {"Gesture", [choice](const dsl::Blueprint &now) { return randomGesture(now, choice); }});
                const QString errors = errorsIn(open);
                QVERIFY2(errors.isEmpty(), QByteArray::number(choice) + errors.toUtf8() + savedBytes(open));
            }
            importsChanged += int(open->workspace()->documents().size()) - 1;
            const QByteArray last = savedBytes(open);
            const QByteArray web = readFile(open.filePath("my parts/web.yaml"));
            QVERIFY(web.startsWith("\xEF\xBB\xBF") && web.count('\n') == web.count("\r\n"));
            open->undoStack()->setIndex(0);
            QCOMPARE(savedBytes(open), original);
            open->undoStack()->setIndex(open->undoStack()->count());
            QCOMPARE(savedBytes(open), last);
            QCOMPARE(yaml::parsesOnThisThread(), parses);
        }
        QVERIFY(importsChanged > int(seeds));
    }

    void eitherFileUndoesAndRedoesTheWholeStep()
    {
        const OpenBlueprint open(shopMain, shopImports);
        Change joined = renaming("web", "site");
        joined.joinsPrevious = true;
        open->run(renaming("db", "store"));
        open->run(joined);
        QCOMPARE(errorsIn(open), "");
        const QString renamed = open->text();
        webOf(open)->undoStack()->undo();
        QCOMPARE(open->text(), shopMain);
        QVERIFY(!open->isModified() && !webOf(open)->isModified());
        webOf(open)->undoStack()->redo();
        QCOMPARE(open->text(), renamed);
        QCOMPARE(errorsIn(open), "");
    }

    void laterTypingInTheOtherFileComesBackWithRedo()
    {
        const OpenBlueprint open(shopMain, shopImports);
        open->run(renaming("db", "store"));
        QCOMPARE(errorsIn(open), "");
        QVERIFY(webOf(open)->type({0, 0, "# later\r\n"}, this));
        const QString typed = webOf(open)->text();
        open->undoStack()->undo();
        QCOMPARE(webOf(open)->text(), shopWeb.mid(1));
        open->undoStack()->redo();
        QCOMPARE(webOf(open)->text(), typed);
    }

    void halfOfAStepIsNeverRedone()
    {
        const OpenBlueprint open(shopMain, shopImports);
        open->run(renaming("db", "store"));
        open->run(renaming("front", "door"));
        QCOMPARE(errorsIn(open), "");
        open->undoStack()->setIndex(0);
        QVERIFY(webOf(open)->type({0, 0, "# instead\r\n"}, this));
        open->undoStack()->redo();
        QTRY_VERIFY_WITH_TIMEOUT(!open->undoStack()->canRedo(), patienceMs);
        QCOMPARE(open->text(), shopMain);
    }

    void aFileThatWasClosedIsOpenedAgainToUndo()
    {
        const OpenBlueprint open(shopMain, shopImports);
        const QByteArray original = savedBytes(open);
        open->run(renaming("db", "store"));
        QCOMPARE(errorsIn(open), "");
        QVERIFY(savedBytes(open) != original);
        open->workspace()->close(webOf(open));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        open->undoStack()->undo();
        QCOMPARE(savedBytes(open), original);
    }

    void typingDuringAGestureLosesNeither()
    {
        const OpenBlueprint open(shopMain, shopImports);
        const auto mayEnd = std::make_shared<QSemaphore>();
        open->run({"Rename", [mayEnd](const dsl::Blueprint &now) {
                       mayEnd->acquire();
                       return edit::renameNode(now, "db", "store");
                   }});
        open->run(renaming("store", "vault"));
        const bool typed =
            open->type({0, 0, "# typed\n"}, this) && webOf(open)->type({0, 0, "# too\r\n"}, this);
        constexpr int anyNumberOfTries = 1000;
        mayEnd->release(anyNumberOfTries);
        QVERIFY(typed);
        QCOMPARE(errorsIn(open), "");
        QCOMPARE(open->text(), "# typed\n" + QString(shopMain).replace("db", "vault"));
        QCOMPARE(webOf(open)->text(), "# too\r\n" + shopWeb.mid(1).replace("db", "vault"));
    }

    void anImportThatHasJustChangedOnDiskIsReadFirst()
    {
        const OpenBlueprint open(shopMain, shopImports);
        writeFile(open.filePath("my parts/web.yaml"), "# theirs\r\n" + shopWeb.mid(1).toUtf8());
        open->run(renaming("db", "store"));
        QCOMPARE(errorsIn(open), "");
        QCOMPARE(webOf(open)->text(), "# theirs\r\n" + shopWeb.mid(1).replace("db", "store"));
    }

    void positionsThatAnotherProgramWroteAreParsedAheadOfASave()
    {
        const OpenBlueprint open(shopMain, shopImports);
        writeFile(layout::sidecarPath(open->path()), "version: 99\n");
        const qint64 parses = yaml::parsesOnThisThread();
        open->run(renaming("db", "store"));
        QVERIFY(waitForSnapshot(open.document()) && QThreadPool::globalInstance()->waitForDone(patienceMs));
        QCoreApplication::processEvents();
        QVERIFY(open->save());
        QCOMPARE(yaml::parsesOnThisThread(), parses);
        QCOMPARE(readFile(layout::sidecarPath(open->path())), "version: 99\n");
    }

    void undoFindsAClosedBlueprintWhereItWasLastSaved()
    {
        const OpenBlueprint open(shopMain, shopImports);
        Workspace workspace({.offline = true});
        TextDocument *web = *workspace.openText(open.filePath("my parts/web.yaml"));
        const QPointer<Document> blueprint = *workspace.openBlueprint(open->path());
        blueprint->run(renaming("db", "store"));
        const QString moved = open.filePath("moved.yaml");
        QVERIFY(waitForSnapshot(blueprint) && blueprint->saveAs(moved));
        workspace.close(blueprint);
        QTRY_VERIFY_WITH_TIMEOUT(!blueprint, patienceMs);
        web->undoStack()->undo();
        QVERIFY(workspace.find(moved) && !workspace.find(open->path()));
        QCOMPARE(workspace.find(moved)->text(), shopMain);
    }

    void everyUnsavedFileIsRecovered()
    {
        const OpenBlueprint open(shopMain, shopImports);
        {
            Workspace crashed({.offline = true});
            const Recovery recovery(&crashed);
            Document *blueprint = *crashed.openBlueprint(open->path());
            crashed.setActive(blueprint);
            blueprint->run(renaming("db", "store"));
            QVERIFY(waitForSnapshot(blueprint));
        }
        Recovery recovery(open->workspace());
        QCOMPARE(recovery.restore().size(), 2);
        QCOMPARE(errorsIn(open), "");
        QCOMPARE(webOf(open)->text(), shopWeb.mid(1).replace("db", "store"));
    }

    void noOldSnapshotOrParseIsKept()
    {
        const OpenBlueprint open(shopMain, shopImports);
        QList<std::weak_ptr<const yaml::Document>> parses;
        QString name = "db";
        for (int step = 0; step < 5; ++step) {
            parses << open->blueprint()->files.at(0).document << open->blueprint()->files.at(2).document;
            open->run(renaming(name, name + u'x'));
            name += u'x';
            QCOMPARE(errorsIn(open), "");
        }
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::all_of(parses, &std::weak_ptr<const yaml::Document>::expired),
                                 patienceMs);
    }
};

CYANO_TEST(SharedStepsTest)
#include "shared_steps_test.moc"
