#include "tests/e2e/difference/reading.h"
#include "tests/e2e/session/audit.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/canvas_points.h"
#include "tests/ui/support/photograph.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/difference/compare_window.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QProcess>
#include <QSignalSpy>
#include <QTextBlock>

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray siteTypes = R"(node_types:
  site.App:
    derived_from: cloudify.nodes.ApplicationModule
    properties: { port: { default: 80 }, password: { default: '' } }
)";

const QByteArray olderSite = R"(tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml, parts/types.yaml]
node_templates:
  network: { type: cloudify.nodes.Network }
  host:
    type: cloudify.nodes.Compute
    relationships: [{ type: cloudify.relationships.depends_on, target: network }]
  shop:
    type: site.App
    properties: { password: older-hunter2 }
    relationships:
      - { type: cloudify.relationships.contained_in, target: host }
      - { type: cloudify.relationships.connected_to, target: orders }
  orders: { type: cloudify.nodes.Database }
  balancer:
    type: cloudify.nodes.LoadBalancer
    relationships: [{ type: cloudify.relationships.connected_to, target: legacy }]
  legacy:
    type: cloudify.nodes.WebServer
    relationships: [{ type: cloudify.relationships.contained_in, target: host }]
)";

QByteArray newerSite()
{
    return QByteArray(olderSite)
               .left(olderSite.indexOf("  legacy:"))
               .replace("older-hunter2", "newer-hunter2, port: 8080")
               .replace("nodes.Database", "nodes.DBMS")
               .replace("target: legacy", "target: shop")
           + "  cache:\n    type: cloudify.nodes.Root\n"
             "    relationships: [{ type: cloudify.relationships.depends_on, target: network }]\n"
             "outputs:\n  port: { value: 8080 }\n";
}

const QString siteMarks = "balancer relinked, balancer>legacy unlinked, balancer>shop linked, cache added, "
                          "cache>network linked, legacy removed, orders replaced, shop changed";

/// Eight networks, each with a host that holds two programs, and a volume.
QByteArray fortyNodes(bool isNewer)
{
    QString text =
        "tosca_definitions_version: cloudify_dsl_1_4\nimports: [cloudify/types/types.yaml, parts/types.yaml]\n"
        "node_templates:\n";
    const auto add = [&](const QString &name, const QString &type, const QStringList &links) {
        QStringList items;
        for (const QString &link : links)
            items.append("{ type: cloudify.relationships." + QString(link).replace(" ", ", target: ") + " }");
        text += QString("  %1: { type: %2, relationships: [%3] }\n").arg(name, type, items.join(", "));
    };
    for (int i = 0; i < 8; ++i) {
        const QString n = QString::number(i);
        add("net" + n, "cloudify.nodes.Network",
            i > 1 ? QStringList("depends_on net" + QString::number(i % 2)) : QStringList());
        add("host" + n, "cloudify.nodes.Compute", {"depends_on net" + n});
        add("app" + n,
            isNewer && i == 2 ? QString("site.App, properties: { port: 81 }") : QString("site.App"),
            {"contained_in host" + n, "connected_to db" + (isNewer && i == 4 ? QString("6") : n)});
        add("db" + n, isNewer && i == 1 ? QString("cloudify.nodes.DBMS") : QString("cloudify.nodes.Database"),
            {"contained_in host" + n});
        add((isNewer && i == 5 ? QString("backup") : QString("disk")) + n, "cloudify.nodes.Volume",
            {"depends_on host" + n});
    }
    return text.toUtf8();
}

} // namespace

class CompareTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FreshUser> m_user;
    QString m_older;
    QString m_newer;

    bool git(const QStringList &arguments) const
    {
        return QProcess::execute("git", QStringList{"-C", m_user->path("my sité"), "-c", "user.name=Test",
                                                    "-c", "user.email=test@example.invalid"}
                                            + arguments)
               == 0;
    }

    static bool lastCommitSays(const Session &session, const QString &words)
    {
        if (!session.settle() || !session.chooseMenu("File", "Compare with the Last Commit"))
            return false;
        const auto *window = session.window()->findChildren<ui::CompareWindow *>().last();
        return eventually([&] {
                   return std::ranges::any_of(window->findChildren<QLabel *>(), [&](const QLabel *label) {
                       return label->isVisible() && label->text().contains(words);
                   });
               })
               && clickButton(window, "Close") && (session.window()->activateWindow(), true);
    }

private slots:
    void init()
    {
        m_user.reset();
        m_user = std::make_unique<FreshUser>();
        for (const QString &folder : QStringList{"old", "my sité/shop"})
            writeFile(m_user->path(folder + "/parts/types.yaml"), siteTypes);
        m_older = writeFile(m_user->path("old/blueprint.yaml"), olderSite);
        m_newer = writeFile(m_user->path("my sité/shop/blueprint.yaml"), newerSite());
    }

    void everyKindOfChangeIsDrawnAndLeadsToItsYaml()
    {
        const Session session({m_newer});
        QVERIFY(session.settle() && session.chooseMenu("File", "Compare with a File…")
                && session.chooseFile(m_older));
        ui::DifferenceView *view = differenceIn(session);
        QVERIFY(view);
        ui::CanvasView *canvas = view->canvas();
        QCOMPARE(marksOn(canvas), siteMarks);
        QCOMPARE(canvas->picture().placementOf(canvas->picture().indexOf("legacy")).container, "host");

        const QString all = walkThrough(view);
        QVERIFY2(all.contains("<hidden>") && !all.contains("hunter2"), qPrintable(all));
        QVERIFY(all.contains("It has another type") && all.contains("Output"));
        QTest::mouseClick(canvas->viewport(), Qt::LeftButton, {}, edgePoint(canvas, {"balancer", 1}));
        QVERIFY(detailsOf(view).startsWith("balancer → legacy\nunlinked"));
        QTest::mouseClick(canvas->viewport(), Qt::LeftButton, {}, nodePoint(canvas, "shop"));
        QVERIFY2(detailsOf(view).contains("Before\t80\n After\t8080"), qPrintable(detailsOf(view)));
        canvas->fit();
        VERIFY_ACCESSIBLE(view->window(), "compare-small");

        const auto *source = view->findChild<QPlainTextEdit *>("comparedSource");
        QTest::mouseClick(canvas->viewport(), Qt::LeftButton, {}, nodePoint(canvas, "legacy"));
        QTest::keyClick(canvas, Qt::Key_Return);
        QVERIFY(source->isVisible());
        QCOMPARE(source->textCursor().block().text(), "  legacy:");
        QVERIFY(!findButton(view, "Edit in Design"));
        QVERIFY(clickRow(view->findChild<QListWidget *>("differences"), "cache"));
        QCOMPARE(canvas->selection().nodes, QStringList{"cache"});
        QCOMPARE(source->textCursor().block().text(), "  cache:");
        photograph(view->window(), "compare-yaml");
        const QSignalSpy revealed(session.document(), &ui::Document::revealRequested);
        QVERIFY(clickButton(view, "Edit in Design"));
        QCOMPARE(revealed.size(), 1);
    }

    void whatTheUserPlacedStaysWhereItIs()
    {
        const layout::Arrangement placed{.placed = {{"orders", {{}, {-400, 304}}}}, .collapsed = {"host"}};
        writeFile(layout::sidecarPath(m_newer), placed.toBytes());
        const Session session({m_newer});
        QVERIFY(session.settle());
        session.window()->compareWith(m_older);
        const ui::DifferenceView *view = differenceIn(session);
        QVERIFY(view);
        QCOMPARE(view->canvas()->picture().boxes.find("orders")->rect.topLeft(), QPointF(-400, 304));
        // The collapsed host hid two of them.
        QCOMPARE(marksOn(view->canvas()), siteMarks);
    }

    void fortyNodesShowOnlyWhatDiffers()
    {
        writeFile(m_older, fortyNodes(false));
        const Session session({writeFile(m_newer, fortyNodes(true))});
        QVERIFY(session.settle());
        session.window()->compareWith(m_older);
        const ui::DifferenceView *view = differenceIn(session);
        QVERIFY(view);
        QCOMPARE(marksOn(view->canvas()),
                 "app2 changed, app4 relinked, app4>db4 unlinked, app4>db6 linked, backup5 added, "
                 "backup5>host5 linked, db1 replaced, disk5 removed, disk5>host5 unlinked");
        photograph(view->window(), "compare-forty");
    }

    void theLastCommitIsReadWithItsOwnImports()
    {
        writeFile(m_newer, olderSite);
        QVERIFY(git({"init", "-q"}) && git({"add", "."}) && git({"commit", "-qm", "First"}));
        writeFile(m_user->path("my sité/shop/parts/types.yaml"), QByteArray(siteTypes).replace("80", "443"));
        const Session session({m_newer});
        QVERIFY(session.settle());
        pressKey(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        const ui::DifferenceView *view = differenceIn(session);
        QVERIFY(view);
        QCOMPARE(marksOn(view->canvas()), "shop changed");
        QVERIFY2(detailsOf(view).contains("types.yaml:4\n Before\t80\n After\t443"),
                 qPrintable(detailsOf(view)));

        writeFile(m_newer, olderSite + "  extra: { type: cloudify.nodes.Root }\n");
        QTRY_COMPARE_WITH_TIMEOUT(marksOn(view->canvas()), "extra added, shop changed", patienceMs);
    }

    void withNoCommitItSaysWhy()
    {
        const Session session({m_newer});
        QVERIFY(lastCommitSays(session, "is not in a git repository"));
        QVERIFY(git({"init", "-q"}));
        QVERIFY(lastCommitSays(session, "is not in the last commit"));
        QVERIFY(git({"add", "shop/parts"}) && git({"commit", "-qm", "Types"}));
        QVERIFY(lastCommitSays(session, "is not in the last commit"));

        writeFile(m_user->path("my sité/shop/parts/types.yaml"), "node_types: {}\n");
        QVERIFY(git({"add", "."}) && git({"commit", "-qm", "Broken"}));
        QVERIFY(lastCommitSays(session, "has errors, so it cannot be compared"));

        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", m_user->path("old").toUtf8());
        QVERIFY(lastCommitSays(session, "Git is not installed"));
    }

    void theProgramExportsTheDifferenceWithALegend()
    {
        const auto run = [&](const QStringList &arguments) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            for (const auto *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
                environment.remove(QLatin1StringView(name));
            QProcess program;
            program.setProcessEnvironment(environment);
            program.start(programPath("cyanotype"), QStringList("--offline") + arguments);
            return program.waitForFinished(patienceMs) ? program.exitCode() : -1;
        };
        for (const QString &name : QStringList{"a.svg", "a.png", "a.pdf"})
            QCOMPARE(run({m_newer, "--compare", m_older, "--export", m_user->path(name)}), 0);
        const QByteArray svg = readFile(m_user->path("a.svg"));
        for (const auto *text :
             {">legacy<", ">removed<", ">1 replaced<", ">2 linked<", ">Output port: added<"})
            QVERIFY2(svg.contains(text), text);
        QVERIFY(!svg.contains("hunter2"));
        QVERIFY(QImage(m_user->path("a.png")).width() > 100);
        QVERIFY(readFile(m_user->path("a.pdf")).startsWith("%PDF"));

        QCOMPARE(run({"--compare", m_older}), 2);
        writeFile(m_older, QByteArray(olderSite).replace("site.App", "site.Ap"));
        QCOMPARE(run({m_newer, "--compare", m_older, "--export", m_user->path("b.svg")}), 1);
        QVERIFY(!QFile::exists(m_user->path("b.svg")));
    }
};

CYANO_TEST(CompareTest)
#include "compare_test.moc"
