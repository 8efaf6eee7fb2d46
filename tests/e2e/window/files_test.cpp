#include "core/blueprint/yaml/parse_count.h"
#include "core/system/transport/archive.h"
#include "tests/e2e/session/session.h"
#include "tests/fixtures/archives.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/console/pages/console.h"
#include "ui/shell/window/file_banner.h"
#include "ui/shell/window/starters.h"

#include <QAction>
#include <QDialog>
#include <QImage>
#include <QMenu>
#include <QProcess>
#include <QScopeGuard>
#include <QShortcut>
#include <QTabBar>

#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray tiny = "tosca_definitions_version: cloudify_dsl_1_4\n"
                        "imports: [cloudify/types/types.yaml]\n"
                        "node_templates:\n"
                        "  first: { type: cloudify.nodes.Root }\n";
const QByteArray grown = tiny + "  second: { type: cloudify.nodes.Root }\n";

void pressSave()
{
    pressKey(Qt::Key_S, Qt::ControlModifier);
}

QStringList filesIn(const QString &folder)
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

/// The widget within which a shortcut works. One that is for the whole window needs its page to be on show.
const QWidget *scopeOf(const QWidget *owner, Qt::ShortcutContext context)
{
    if (context == Qt::WidgetShortcut || context == Qt::WidgetWithChildrenShortcut)
        return owner;
    while (owner->parentWidget() && !owner->inherits("cyano::ui::DesignPage")
           && !owner->inherits("cyano::ui::Console"))
        owner = owner->parentWidget();
    return owner;
}

/// The keys that two commands could both answer.
QStringList clashingKeys(const QWidget *window)
{
    struct Binding
    {
        const QObject *command;
        const QWidget *scope;
        bool reachesChildren;
    };
    QMultiMap<QString, Binding> bindings;
    auto *console = window->findChild<ui::Console *>();
    for (QAction *action : window->findChildren<QAction *>()) {
        const Qt::ShortcutContext context = action->shortcutContext();
        // The console's commands stand in the Run menu, but only while it is on show.
        const bool isConsoles = console && console->commands().contains(action);
        const QObjectList owners = isConsoles ? QObjectList{console} : action->associatedObjects();
        for (const QObject *owner : owners) {
            for (const QKeySequence &key :
                 owner->isWidgetType() ? action->shortcuts() : QList<QKeySequence>())
                bindings.insert(key.toString(),
                                {action, scopeOf(qobject_cast<const QWidget *>(owner), context),
                                 context != Qt::WidgetShortcut});
        }
    }
    for (const QShortcut *shortcut : window->findChildren<QShortcut *>()) {
        const Qt::ShortcutContext context = shortcut->context();
        bindings.insert(shortcut->key().toString(),
                        {shortcut, scopeOf(qobject_cast<QWidget *>(shortcut->parent()), context),
                         context != Qt::WidgetShortcut});
    }
    QStringList clashes;
    for (const auto &[key, a] : bindings.asKeyValueRange()) {
        for (const Binding &b : bindings.values(key)) {
            const bool overlap = a.scope == b.scope || (a.reachesChildren && a.scope->isAncestorOf(b.scope));
            if (!key.isEmpty() && a.command != b.command && overlap && !qobject_cast<const QMenu *>(a.scope))
                clashes.append(key);
        }
    }
    clashes.removeDuplicates();
    return clashes;
}

} // namespace

class FilesTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FreshUser> m_user;
    QString m_path;

    QStringList recoveryCopies() const
    {
        QStringList copies;
        for (const QString &folder : filesIn(m_user->path(".state/recovery"))) {
            for (const QFileInfo &file :
                 QDir(m_user->path(".state/recovery/" + folder)).entryInfoList({"*.json"}))
                copies.append(file.filePath());
        }
        return copies;
    }

    /// A real process, killed once it has copied its edits.
    bool crashWhileEditing() const
    {
        QProcess victim;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("CYANO_HOME", m_user->path(".state"));

        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationDirPath() + "/crash_victim", {m_path});
        const bool copied = eventually([this] {
            return !recoveryCopies().isEmpty() && readFile(recoveryCopies().first()).contains("# precious");
        });
        victim.kill();
        return victim.waitForFinished(patienceMs) && copied;
    }

private slots:
    void init()
    {
        m_user.reset();
        m_user = std::make_unique<FreshUser>();
        m_path = writeFile(m_user->path(QString::fromUtf8("my café/blueprint.yaml")), tiny);
    }

    void everyTemplateOpensWithNoProblem_data()
    {
        QTest::addColumn<QString>("title");
        for (const ui::Starter &starter : ui::templates().sliced(1))
            QTest::newRow(qPrintable(starter.title)) << starter.title;
    }

    void everyTemplateOpensWithNoProblem()
    {
        QFETCH(QString, title);
        const Session session;
        QVERIFY(session.clickWelcomeCard("New blueprint"));
        QVERIFY(session.dialog());
        typeText("shop");
        QVERIFY(clickRow(session.dialog()->findChild<QAbstractItemView *>(), title));
        QVERIFY(session.answer("Create"));
        QVERIFY(session.settle());
        QCOMPARE(session.document()->path(), m_user->path("Documents/Cyanotype/shop/blueprint.yaml"));
        QVERIFY(QFileInfo(session.document()->path()).isWritable());
        QCOMPARE(session.status(), "No problems");
        QVERIFY(session.document()->blueprint()->nodes.size() >= 2);
    }

    void newRefusesAFolderThatIsInUse()
    {
        const QString mine = writeFile(m_user->path("Documents/Cyanotype/shop/blueprint.yaml"), "mine");
        const Session session;
        QVERIFY(session.clickWelcomeCard("New blueprint"));
        QVERIFY(session.dialog());
        typeText("shop\n");
        QVERIFY(session.dialogText().contains("exists already"));
        QCOMPARE(readFile(mine), "mine");
    }

    void openingWritesNothingAndIsRemembered()
    {
        const QDateTime modified = QFileInfo(m_path).lastModified();
        {
            const Session session;
            QVERIFY(session.clickWelcomeCard("Open"));
            QVERIFY(session.chooseFile(m_path));
            QVERIFY(session.settle());
            pressSave();
            QVERIFY(session.window()->close());
        }
        QCOMPARE(QFileInfo(m_path).lastModified(), modified);
        QCOMPARE(filesIn(QFileInfo(m_path).path()), QStringList{"blueprint.yaml"});
        const Session again;
        QVERIFY(again.clickWelcomeCard(QString::fromUtf8("my café / blueprint.yaml")));
        QVERIFY(again.settle());
        QCOMPARE(again.document()->path(), m_path);
    }

    void aFileThatIsNotUtf8IsRefusedWithItsCause()
    {
        const Session session({writeFile(m_path, QByteArray("\xFF\xFE"
                                                            "a\0:\0",
                                                            6))});
        QVERIFY(session.dialogText().contains("not UTF-8"));
        QVERIFY(!session.document());
    }

    void severalBlueprintsKeepTheirOwnHistories()
    {
        const QString other = writeFile(m_user->path("other/blueprint.yaml"), grown);
        Session session({m_path, other, m_path});
        QCOMPARE(session.workspace()->blueprints().size(), 2);
        QVERIFY(session.appendToSource("# one"));
        auto *tabs = session.window()->findChild<QTabBar *>("blueprints");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        QVERIFY(session.appendToSource("# two"));
        QCOMPARE(session.views().canvas->picture().boxes.size(), 2);
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(session.document()->text().toUtf8(), grown);

        pressKey(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(session.settle());
        QCOMPARE(session.document()->text().toUtf8(), tiny + "# one");
        QVERIFY(!session.window()->close());
        QVERIFY(session.answer("Cancel"));
        QVERIFY(session.window()->isVisible());
        QVERIFY(!session.window()->close());
        QVERIFY(session.answer("Save"));
        QVERIFY(!session.window()->isVisible());
        QCOMPARE(readFile(m_path), tiny + "# one");
    }

    void savingKeepsBomLineEndingsPermissionsAndLinks()
    {
        const QByteArray windows = "\xEF\xBB\xBF" + QByteArray(tiny).replace("\n", "\r\n");
        const QFile::Permissions own =
            QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser | QFile::ReadGroup;
        QVERIFY(QFile::setPermissions(writeFile(m_path, windows), own));
        const QString link = m_user->path("link.yaml");
        QVERIFY(QFile::link(m_path, link));
        const Session session({link});
        QVERIFY(session.appendToSource("# a"));
        typeText("\n");
        pressSave();
        QCOMPARE(readFile(m_path), windows + "# a\r\n");
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(QFile::permissions(m_path), own);
        QVERIFY(!session.window()->isWindowModified());
    }

    void aChangeOnDiskReloadsOrAsks()
    {
        const Session session({m_path});
        QVERIFY(session.settle());
        // As editors save: another file takes its place.
        QVERIFY(QFile::remove(m_path) && QFile::rename(writeFile(m_path + ".new", grown), m_path));
        QVERIFY(eventually([&] { return session.views().canvas->picture().boxes.size() == 2; }));
        QVERIFY(!session.document()->isModified());

        QVERIFY(session.appendToSource("# mine"));
        writeFile(m_path, tiny);
        QVERIFY(clickButton(session.window(), "Reload"));
        QCOMPARE(session.document()->text().toUtf8(), tiny);
        QVERIFY(session.chooseMenu("Edit", "Undo Reload"));
        QCOMPARE(session.document()->text().toUtf8(), grown + "# mine");

        writeFile(m_path, tiny + "# theirs");
        QVERIFY(clickButton(session.window(), "Keep My Edits"));
        QVERIFY(session.chooseMenu("File", "Save"));
        QCOMPARE(readFile(m_path), grown + "# mine");
    }

    void savingAsksBeforeOverwritingANewerFile()
    {
        const Session session({m_path});
        QVERIFY(session.appendToSource("# mine"));
        writeFile(m_path, grown);
        pressSave();
        QCOMPARE(readFile(m_path), grown);
        QVERIFY(session.answer("Overwrite"));
        QCOMPARE(readFile(m_path), tiny + "# mine");
    }

    void aDeletedFileCanBeSavedAgain()
    {
        const Session session({m_path});
        QVERIFY(session.settle());
        QVERIFY(QFile::remove(m_path));
        QVERIFY(eventually([&] { return session.views().banner->isVisible(); }));
        pressSave();
        QCOMPARE(readFile(m_path), tiny);
        QVERIFY(!session.views().banner->isVisible());
    }

    void savingAsksBeforeOverwritingAFileInAnotherEncoding()
    {
        const Session session({m_path});
        QVERIFY(session.appendToSource("# mine"));
        const QByteArray latin1 = tiny + "# caf\xE9";
        writeFile(m_path, latin1);
        pressSave();
        QCOMPARE(readFile(m_path), latin1);
        QVERIFY(session.answer("Overwrite"));
        QCOMPARE(readFile(m_path), tiny + "# mine");
    }

    void aFullDiskKeepsTheOldFileAndTheEdits()
    {
        const Session session({m_path});
        QVERIFY(session.appendToSource("# mine"));
        {
            // The kernel fails the write part of the way through, as it does when a disk fills.
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tight{20, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            pressSave();
        }
        QVERIFY(session.dialogText().contains("blueprint.yaml was not saved"));
        QCOMPARE(readFile(m_path), tiny);
        QCOMPARE(filesIn(QFileInfo(m_path).path()), QStringList{"blueprint.yaml"});
        QVERIFY(session.answer("Close"));
        QVERIFY(session.settle());
        pressSave();
        QCOMPARE(readFile(m_path), tiny + "# mine");
    }

    void aReadOnlyFileCanBeSavedElsewhere()
    {
        QVERIFY(QFile::setPermissions(m_path, QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther));
        const Session session({m_path});
        QVERIFY(session.appendToSource("# mine"));
        {
            // No file is read-only to root, so root saves as somebody else, who may write to the folder.
            for (const QString &folder : {m_user->path("."), QFileInfo(m_path).path()})
                QCOMPARE(chmod(QFile::encodeName(folder).constData(), ACCESSPERMS), 0);
            constexpr uid_t nobody = 65534;
            const uid_t own = getuid();
            QVERIFY(own != 0 || setresuid(nobody, nobody, own) == 0);
            pressSave();
            QCOMPARE(setresuid(own, own, own), 0);
        }
        QVERIFY(session.dialogText().contains("it is read-only"));
        QCOMPARE(session.dialogText().count(m_path), 1);
        QVERIFY(session.answer(QString::fromUtf8("Save As…")));
        QVERIFY(session.chooseFile(m_user->path("copy")));
        QVERIFY(eventually([&] { return session.document()->path() == m_user->path("copy.yaml"); }));
        QCOMPARE(readFile(m_user->path("copy.yaml")), tiny + "# mine");
        QCOMPARE(readFile(m_path), tiny);
    }

    void anOpenMenuKeepsKeysFromTheCanvas()
    {
        const Session session({m_path});
        QVERIFY(session.settle() && session.clickNode("first"));
        const QAction *references = session.views().canvas->action("dataReferences");
        const bool wasShown = references->isChecked();
        bool isChosen = false;
        QMenu menu(session.window());
        menu.addAction("&Dark", &menu, [&] { isChosen = true; });
        menu.popup(session.window()->pos());
        QTest::keyClick(&menu, Qt::Key_D);
        QVERIFY(isChosen);
        QCOMPARE(references->isChecked(), wasShown);
    }

    void noTwoCommandsShareAKey()
    {
        const Session session({m_path});
        QVERIFY(session.settle() && session.clickNode("first"));
        QCOMPARE(clashingKeys(session.window()).join(u' '), "");
        pressKey(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(clashingKeys(session.window()).join(u' '), "");
        session.window()->addAction("Rival", Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        QCOMPARE(clashingKeys(session.window()).join(u' '), "Ctrl+Shift+G");
    }

    void unsavedWorkSurvivesACrash()
    {
        QVERIFY(crashWhileEditing());
        {
            const qint64 parses = yaml::parsesOnThisThread();
            const Session session;
            QVERIFY(session.settle());
            QCOMPARE(yaml::parsesOnThisThread(), parses);
            QCOMPARE(session.document()->text().toUtf8(), tiny + "# precious");
            QTRY_COMPARE_WITH_TIMEOUT(session.document()->arrangement().placed["first"].position,
                                      QPoint(96, 48), patienceMs);
            QVERIFY(session.views().banner->text().contains("recovered"));
            QCOMPARE(readFile(m_path), tiny);
            // A window that is still alive keeps its own.
            QVERIFY(!Session().document());
            QVERIFY(session.settle());
            pressSave();
            QCOMPARE(readFile(m_path), tiny + "# precious");
        }
        QCOMPARE(filesIn(m_user->path(".state/recovery")), QStringList());
    }

    void recoveryWarnsOfANewerFileAndCanBeDiscarded()
    {
        QVERIFY(crashWhileEditing());
        writeFile(m_path, grown);
        const Session session;
        QVERIFY(session.settle());
        QVERIFY(session.views().banner->text().contains("has changed"));
        QVERIFY(clickButton(session.window(), "Discard Them"));
        QCOMPARE(session.document()->text().toUtf8(), grown);
        QVERIFY(eventually([this] { return recoveryCopies().isEmpty(); }));
    }

    void aNewerVersionsFilesAreLeftAlone()
    {
        const QByteArray copy = R"({"version": 2, "path": "/a.yaml", "text": ""})";
        const QString copyPath = writeFile(m_user->path(".state/recovery/old/a.json"), copy);
        const QString settings = writeFile(m_user->path(".state/window.ini"), "[General]\nversion=2\n");
        {
            const Session session({m_path});
            QVERIFY(session.status().contains("newer version"));
            QVERIFY(session.window()->close());
        }
        QCOMPARE(readFile(copyPath), copy);
        QCOMPARE(readFile(settings), "[General]\nversion=2\n");
    }

    void archivesGoOutAndComeBack_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("zip") << "shop.zip";
        QTest::newRow("tar.gz") << "shop.tar.gz";
    }

    void archivesGoOutAndComeBack()
    {
        QFETCH(QString, name);
        writeFile(QFileInfo(m_path).dir().filePath("scripts/start.sh"), "true\n");
        const Session session({m_path});
        QVERIFY(session.appendToSource("# packed"));
        QVERIFY(session.chooseMenu("File", QString::fromUtf8("Export Archive…")));
        QVERIFY(session.answer("Save and Export"));
        QVERIFY(session.chooseFile(m_user->path(name)));
        QVERIFY(eventually([&] { return session.status().startsWith("Exported"); }));

        QVERIFY(session.settle());
        pressKey(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(session.chooseFile(m_user->path(name)));
        QVERIFY(eventually([&] { return session.document()->path() != m_path; }));
        QVERIFY(session.document()->path().startsWith(m_user->path("Documents/Cyanotype/shop/")));
        QCOMPARE(session.document()->text().toUtf8(), tiny + "# packed");
        QCOMPARE(readFile(QFileInfo(session.document()->path()).dir().filePath("scripts/start.sh")),
                 "true\n");
    }

    void anArchiveWithAPathThatEscapesIsRefused()
    {
        const QByteArray archive =
            makeArchive(ArchiveFormat::Zip, {{"blueprint.yaml", tiny}, {"../stray.txt", "out"}});
        const Session session({writeFile(m_user->path("bad.zip"), archive)});
        QVERIFY(session.dialogText().contains("stray.txt"));
        QCOMPARE(filesIn(m_user->path("Documents/Cyanotype")), QStringList());
    }

    void theWindowExportsAPicture()
    {
        const Session session({m_path});
        QVERIFY(session.settle());
        QVERIFY(session.chooseMenu("File", QString::fromUtf8("Export Picture…")));
        QVERIFY(session.chooseFile(m_user->path("picture")));
        QVERIFY(eventually([&] { return session.status().startsWith("Exported"); }));
        QVERIFY(readFile(m_user->path("picture.svg")).contains(">first<"));
    }

    void theProgramExportsWithNoDisplay()
    {
        QByteArray said;
        const auto run = [&](const QStringList &arguments) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            for (const auto *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
                environment.remove(QLatin1StringView(name));
            QProcess program;
            program.setProcessEnvironment(environment);
            program.setProcessChannelMode(QProcess::MergedChannels);
            program.start(programPath("cyanotype"), arguments);
            const bool exited =
                program.waitForFinished(patienceMs) && program.exitStatus() == QProcess::NormalExit;
            said = program.readAll();
            return exited ? program.exitCode() : -1;
        };
        for (const QString &name : QStringList{"a.svg", "a.png", "a.pdf"})
            QCOMPARE(run({"--offline", m_path, "--export", m_user->path(name)}), 0);
        QVERIFY(readFile(m_user->path("a.svg")).contains(">first<"));
        QVERIFY(QImage(m_user->path("a.png")).width() > 100);
        QVERIFY(readFile(m_user->path("a.pdf")).startsWith("%PDF"));

        QCOMPARE(run({"--version"}), 0);
        QVERIFY(said.startsWith("cyanotype "));
        QCOMPARE(run({"--export", "a.svg"}), 2);
        QCOMPARE(run({"--no-such-flag"}), 2);
        QCOMPARE(run({m_path}), 1);
        QVERIFY(said.contains("no display"));
        QCOMPARE(run({writeFile(m_path, QByteArray(tiny).replace("Root", "Rot")), "--export",
                      m_user->path("b.svg")}),
                 1);
        QVERIFY(said.contains("blueprint.yaml:4:"));
        QVERIFY(!QFile::exists(m_user->path("b.svg")));
    }
};

CYANO_TEST(FilesTest)
#include "files_test.moc"
