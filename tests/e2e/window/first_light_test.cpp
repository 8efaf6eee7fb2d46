#include "tests/e2e/session/session.h"
#include "tests/fixtures/http_server.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/canvas_points.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/console/pages/console.h"

#include <QDesktopServices>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QProcess>
#include <QTableView>
#include <QTreeWidget>

using namespace cyano;
using namespace cyano::test;

namespace {

/// The lines that only the first has, and those that only the second has, in a shortest diff.
/// The added ones are sorted, since a block that resembles its neighbour can be reported from any of its
/// lines.
std::pair<QStringList, QStringList> diffLines(const QString &beforePath, const QString &afterPath)
{
    QProcess diff;
    diff.start("diff", {"--minimal", beforePath, afterPath});
    diff.waitForFinished(patienceMs);
    std::pair<QStringList, QStringList> lines;
    for (const QString &line : QString::fromUtf8(diff.readAll()).split(u'\n')) {
        if ((line.startsWith(u'<') || line.startsWith(u'>')) && !line.mid(1).trimmed().isEmpty())
            (line.startsWith(u'<') ? lines.first : lines.second).append(line.mid(2));
    }
    lines.second.sort();
    return lines;
}

std::optional<QByteArray> fetch(const QUrl &url)
{
    QNetworkAccessManager network;
    const std::unique_ptr<QNetworkReply> reply(network.get(QNetworkRequest(url)));
    if (!eventually([&] { return reply->isFinished(); }) || reply->error())
        return std::nullopt;
    return reply->readAll();
}

QString shownValue(const QTreeWidget *tree, const QString &name)
{
    const QList<QTreeWidgetItem *> found = tree->findItems(name, Qt::MatchExactly);
    return found.isEmpty() || !tree->isVisible() ? QString() : found.first()->text(1);
}

} // namespace

class FirstLightTest : public QObject
{
    Q_OBJECT

    FreshUser m_user;
    QUrl m_opened;

public slots:
    void browse(const QUrl &url) { m_opened = url; }

private slots:
    void editDeployWatchAndUninstallTheExample()
    {
        useNoProxy();
        const Session session;
        QVERIFY(session.clickWelcomeCard("Hello"));
        QVERIFY(session.settle());
        QCOMPARE(session.document()->diagnostics().size(), 0);
        const QString path = session.document()->path();
        const QString original =
            writeFile(m_user.path("original.yaml"), readFile(":/examples/hello/blueprint.yaml"));
        QCOMPARE(readFile(path), readFile(original));

        const QString added = session.dragIn("cloudify.nodes.ApplicationModule", "host");
        QVERIFY(!added.isEmpty());
        QVERIFY(session.views().canvas->nodeRect("host").contains(session.views().canvas->nodeRect(added)));
        const QString unwired = session.document()->text();
        QVERIFY(session.wire(added, "database", "connected_to"));
        pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(session.document()->text(), unwired);
        pressKey(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(session.settle());
        QVERIFY(session.clickNode("host"));
        QVERIFY(session.fillIn("properties.ip", "localhost"));

        QCOMPARE(readFile(path), readFile(original));
        pressKey(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(eventually([&] { return !session.window()->isWindowModified(); }));
        const auto [removedLines, addedLines] = diffLines(original, path);
        QCOMPARE(removedLines, QStringList{"      ip: 127.0.0.1"});
        QStringList expected{"      ip: localhost",
                             "  " + added + ":",
                             "    type: cloudify.nodes.ApplicationModule",
                             "    relationships:",
                             "      - type: cloudify.relationships.contained_in",
                             "        target: host",
                             "      - type: cloudify.relationships.connected_to",
                             "        target: database"};
        expected.sort();
        QCOMPARE(addedLines, expected);

        // Watched from before the run, so that no moment of it is missed.
        auto *log = session.window()->console()->findChild<QTableView *>("log");
        bool sawLineWhileRunning = false;
        connect(log->model(), &QAbstractItemModel::rowsInserted, log, [&] {
            sawLineWhileRunning |= log->isVisible() && session.deployment().executions.last().isActive();
        });
        QVERIFY(clickButton(session.window(), "Deploy"));
        QVERIFY(session.dialog());
        QTest::mouseClick(session.dialog()->findChild<QWidget *>("greeting"), Qt::LeftButton);
        typeText("Typed in the form");
        QVERIFY(session.answer("Deploy"));
        QVERIFY(session.waitForRun(1));
        log->model()->disconnect(log);
        QCOMPARE(session.deployment().executions.last().error, QString());
        QVERIFY(sawLineWhileRunning);

        const ui::Console *console = session.window()->console();
        QVERIFY(session.clickNode("web"));
        for (const QString &node : {QString("host"), QString("database"), QString("web"), added})
            QCOMPARE(statusOn(console->canvas(), node).text, "Started");
        const int port = shownValue(console->findChild<QTreeWidget *>("runtimeProperties"), "port").toInt();
        QVERIFY(port > 0);

        auto *outputs = console->findChild<QTreeWidget *>("outputs");
        QDesktopServices::setUrlHandler("http", this, "browse");
        QTest::mouseClick(outputs->viewport(), Qt::LeftButton, {},
                          outputs->visualRect(outputs->model()->index(0, 1)).center());
        QDesktopServices::unsetUrlHandler("http");
        QCOMPARE(m_opened, QUrl(QString("http://localhost:%1/").arg(port)));
        QVERIFY(fetch(m_opened).value_or("").contains("Typed in the form"));

        QVERIFY(session.clickNode("host"));
        const QString folder = shownValue(console->findChild<QTreeWidget *>("runtimeProperties"), "folder");
        QVERIFY(!folder.isEmpty() && QDir(folder).exists());
        QVERIFY(clickButton(session.window(), "Uninstall"));
        QVERIFY(session.answer("Uninstall"));
        QVERIFY(session.waitForRun(2));
        QCOMPARE(session.deployment().executions.last().status, model::Status::Terminated);
        QCOMPARE(statusOn(console->canvas(), "web").text, "Deleted");
        QVERIFY(!fetch(m_opened));
        QVERIFY(!QDir(folder).exists());
    }

    /// If the test failed half way, the example's servers are still running.
    void cleanup()
    {
        QProcess uninstall;
        uninstall.start(programPath("cyano"), {"uninstall", "hello"});
        uninstall.waitForFinished(patienceMs);
    }
};

CYANO_TEST(FirstLightTest)
#include "first_light_test.moc"
