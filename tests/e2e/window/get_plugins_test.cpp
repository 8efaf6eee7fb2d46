#include "tests/e2e/session/audit.h"
#include "tests/e2e/session/session.h"
#include "tests/fixtures/archives.h"
#include "tests/fixtures/plugin_mirror.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/palette_rows.h"
#include "tests/ui/support/photograph.h"
#include "ui/designer/library/library_dialog.h"
#include "ui/designer/palette/palette.h"
#include "ui/designer/problems/problems_panel.h"

#include <QApplication>
#include <QListView>
#include <QTabBar>

using namespace cyano;
using namespace cyano::test;

class GetPluginsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FreshUser> m_user;
    std::unique_ptr<PluginMirror> m_mirror;
    const QString m_getIt = QString::fromUtf8("Get It…");

    std::unique_ptr<Session> open(bool offline = false) const
    {
        const QString path = writeFile(m_user->path("work/blueprint.yaml"),
                                       "tosca_definitions_version: cloudify_dsl_1_4\nimports:\n"
                                       "  - cloudify/types/types.yaml\n  - plugin:cloudify-aws-plugin\n"
                                       "  - plugin:cloudify-helm-plugin\n"
                                       "node_templates:\n  first:\n    type: aws.nodes.For14\n");
        return std::make_unique<Session>(QStringList{path}, QSize(1440, 900),
                                         library::ImportOptions{.offline = offline});
    }

    bool clickGetIt(const Session &session) const
    {
        if (!session.settle())
            return false;
        pressKey(Qt::Key_5, Qt::AltModifier);
        return clickButton(session.views().problems, m_getIt);
    }

    static bool says(const Session &session, const QString &text)
    {
        return eventually(
            [&] { return QApplication::activeModalWidget() && session.dialogText().contains(text); });
    }

    static bool hasProblems(const Session &session, int count)
    {
        return eventually([&] {
            return session.document()->isCurrent() && session.document()->diagnostics().size() == count;
        });
    }

    static bool dialogCloses()
    {
        return eventually([] { return !QApplication::activeModalWidget(); });
    }

private slots:
    void init()
    {
        cleanupTestCase();
        m_user = std::make_unique<FreshUser>();
        m_mirror = std::make_unique<PluginMirror>();
        m_mirror->publish("aws", "3.2.4");
    }

    void cleanupTestCase()
    {
        m_mirror.reset();
        m_user.reset();
    }

    void oneClickGetsAllAfterSayingFromWhere()
    {
        m_mirror->publish("helm", "0.4.11");
        const auto session = open();
        QVERIFY(clickGetIt(*session));
        QVERIFY(says(*session, m_mirror->url(PluginMirror::pathOf("helm", "0.4.11"))));
        photograph(session->window(), "get-it");
        VERIFY_ACCESSIBLE(session->dialog(), "get-it-question");
        pressKey(Qt::Key_Escape);
        QVERIFY(dialogCloses());
        QVERIFY(m_mirror->requests().isEmpty());

        QVERIFY(clickGetIt(*session));
        QVERIFY(says(*session, "Download 2"));
        pressKey(Qt::Key_Return);
        QVERIFY(hasProblems(*session, 0) && dialogCloses() && session->settle());
        QCOMPARE(session->dragIn("helm.nodes.Thing"), "thing");
        QCOMPARE(m_mirror->requests().filter(".wgn"), QStringList());
        QVERIFY(!QFile::exists(m_user->path("work/blueprint.yaml.lock")));
    }

    void whatHasArrivedShowsAtOnceAndTheRestCanBeCancelled()
    {
        m_mirror->handle(PluginMirror::pathOf("helm", "0.4.11", "plugin.yaml"), [](QTcpSocket *) {});
        const auto session = open();
        QVERIFY(clickGetIt(*session) && session->answer("Download"));
        QVERIFY(says(*session, "cloudify-helm-plugin 0.4.11") && hasProblems(*session, 1));
        QVERIFY(
            eventually([&] { return !revealType(session->views().palette, "aws.nodes.Thing").isNull(); }));
        photograph(session->dialog(), "get-it-progress");
        QVERIFY(session->answer("Cancel") && dialogCloses());
        QVERIFY(QThreadPool::globalInstance()->waitForDone(patienceMs));
        QVERIFY(hasProblems(*session, 1));
    }

    void theFileMenuGetsThemToo()
    {
        m_mirror->publish("helm", "0.4.11");
        const auto session = open();
        QVERIFY(session->settle() && session->chooseMenu("File", "Get Plugins…")
                && says(*session, "Download 2"));
        QVERIFY(m_mirror->requests().isEmpty());
        pressKey(Qt::Key_Return);
        QVERIFY(hasProblems(*session, 0) && dialogCloses());
    }

    void aDeadAddressLeadsToAnotherSource()
    {
        const auto session = open();
        QVERIFY(clickGetIt(*session) && session->answer("Download"));
        QVERIFY(says(*session, "There is no such file"));
        VERIFY_ACCESSIBLE(session->dialog(), "get-it-dead");
        QVERIFY(session->answer(QString::fromUtf8("Add from Another Source…")));
        QVERIFY(showWindow(session->window()->findChild<ui::LibraryDialog *>()));
        typeText(writeFile(m_user->path("helm/plugin.yaml"), pluginYaml("helm", "1.0")) + u'\n');
        QVERIFY(hasProblems(*session, 0));
    }

    void aLockFileIsKeptUpToDate()
    {
        m_mirror->publish("helm", "0.4.11");
        const QString lock =
            writeFile(m_user->path("work/blueprint.yaml.lock"), "{\"format\": 1, \"plugins\": []}");
        const auto session = open();
        QVERIFY(session->settle());
        session->document()->reveal(session->document()->diagnostics().first().range);
        QVERIFY(eventually([] {
            return QApplication::focusWidget() && QApplication::focusWidget()->inherits("QPlainTextEdit");
        }));
        pressKey(Qt::Key_Return, Qt::AltModifier);
        QVERIFY(eventually([] { return QApplication::activePopupWidget() != nullptr; }));
        pressKey(Qt::Key_Return);
        QVERIFY(says(*session, "its YAML and its wagon") && session->answer("Download"));
        QVERIFY(dialogCloses() && hasProblems(*session, 0));
        QCOMPARE(readFile(lock).count("wagon_sha256"), 2);
    }

    void offlineNothingIsFetched()
    {
        const auto session = open(true);
        QVERIFY(clickGetIt(*session) && says(*session, "offline"));
        QVERIFY(m_mirror->requests().isEmpty());
    }

    void theLibraryShowsTheCatalogue()
    {
        const auto session = open();
        QVERIFY(session->settle());
        pressKey(Qt::Key_5, Qt::AltModifier);
        QVERIFY(clickButton(session->views().problems, QString::fromUtf8("Add the plugin to the library…")));
        auto *library = session->window()->findChild<ui::LibraryDialog *>();
        QVERIFY(showWindow(library));
        auto *tabs = library->findChild<QTabBar *>();
        const auto clickPage = [&](ui::LibraryDialog::Page page, const QString &row) {
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(int(page)).center());
            const QList<QListView *> lists = library->findChildren<QListView *>();
            return clickRow(*std::ranges::find_if(lists, &QWidget::isVisible), row);
        };
        QVERIFY(clickPage(ui::LibraryDialog::Page::Catalogue, "cloudify-aws-plugin 3.2.4"));
        VERIFY_ACCESSIBLE(library, "catalogue");
        QVERIFY(clickButton(library, m_getIt) && session->answer("Download"));
        QVERIFY(dialogCloses() && hasProblems(*session, 1));
        QVERIFY(eventually([&] { return !findButton(library, m_getIt); }));
        photograph(library, "library-catalogue");

        QVERIFY(clickPage(ui::LibraryDialog::Page::Plugins, "cloudify-aws-plugin 3.2.4"));
        photograph(library, "library-not-installed");
        QVERIFY(clickButton(library, QString::fromUtf8("Install Code…")));
        QVERIFY(says(*session, m_mirror->url(PluginMirror::wagonPathOf("aws", "3.2.4"))));
    }
};

CYANO_TEST(GetPluginsTest)
#include "get_plugins_test.moc"
