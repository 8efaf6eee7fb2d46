#include "tests/e2e/session/audit.h"
#include "tests/e2e/window/project.h"
#include "tests/support/testing.h"
#include "ui/common/source/source_view.h"
#include "ui/common/theme/widgets.h"
#include "ui/shell/window/file_banner.h"

#include <QApplication>
#include <QMenu>

using namespace cyano;
using namespace cyano::test;

/// Which files are open, what they are called, and how they come back.
class TabsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FreshUser> m_user;
    QString m_east;
    QString m_west;

    static QStringList openIn(Session &session)
    {
        QStringList paths;
        for (const ui::Document *blueprint : session.workspace()->blueprints())
            paths.append(blueprint->path());
        return paths;
    }

    static QString noteOf(const Session &session)
    {
        const auto *note = session.views().source->findChild<ui::Banner *>("importerNote");
        return note->isVisible() ? note->text() : QString();
    }

    static bool chooseImporter(const Session &session, const QString &button)
    {
        if (!clickButton(session.window(), button) || !eventually(QApplication::activePopupWidget))
            return false;
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().first()).center());
        return true;
    }

    QStringList restored() const
    {
        Session session;
        session.window()->restoreTabs();
        QStringList paths = openIn(session);
        session.window()->close();
        return paths;
    }

private slots:
    void init()
    {
        m_user.reset();
        m_user = std::make_unique<FreshUser>();
        m_east = writeProject(m_user->path("east/café"));
        m_west = writeProject(m_user->path("west/café"));
    }

    void namesakesAreToldApart()
    {
        const Session session({m_east, m_west});
        QVERIFY(session.appendToSource("# west"));
        QVERIFY(clickTabOf(session.window(), "east / café / blueprint.yaml"));
        QVERIFY(session.window()->windowTitle().startsWith("east/café/blueprint.yaml"));
        QVERIFY(session.appendToSource("# east"));
        pressKey(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(session.dialogText().contains("east/café/blueprint.yaml and west/café/blueprint.yaml"));
    }

    void anIncludeIsCheckedAsPartOfItsImporter()
    {
        const QString include = m_user->path("east/café/includes/site.yaml");
        const QString second = writeFile(m_user->path("east/café/second.yaml"), readFile(m_east));
        Session session({include});
        QVERIFY(eventually([&] { return openIn(session) == QStringList(m_east); }) && session.settle());
        QCOMPARE(session.views().source->currentDocument()->path(), include);
        QCOMPARE(session.document()->diagnostics().size(), 0);
        QCOMPARE(noteOf(session), "This file is checked as part of blueprint.yaml.");
        VERIFY_ACCESSIBLE(session.window(), "include");

        QVERIFY(chooseImporter(session, "Choose Another…"));
        QVERIFY(eventually([&] { return openIn(session) == QStringList(second); }));
        QCOMPARE(noteOf(session), "This file is checked as part of second.yaml.");
        QVERIFY(clickButton(session.window(), "Open Alone"));
        QVERIFY(session.settle());
        QCOMPARE(session.document()->path(), include);
        QVERIFY(hasErrors(session.document()->diagnostics()));
    }

    void aWholeBlueprintThatIsImportedStaysAlone()
    {
        const QString outer =
            writeFile(m_user->path("east/outer.yaml"),
                      "tosca_definitions_version: cloudify_dsl_1_4\nimports: [café/blueprint.yaml]\n");
        Session session({m_east});
        QVERIFY(session.appendToSource("# mine"));
        QVERIFY(eventually([&] { return noteOf(session).contains(u"though outer.yaml imports it"); }));
        QVERIFY(chooseImporter(session, "Check as Part Of…"));
        QVERIFY(session.answer("Save"));
        QVERIFY(eventually([&] { return openIn(session) == QStringList(outer); }));
        QVERIFY(session.views().source->currentDocument()->text().endsWith(u"# mine"));
    }

    void tabsComeBackLessWhatHasGone()
    {
        const QString script = m_user->path("east/café/scripts/warm_cache.sh");
        const QString gone = writeProject(m_user->path("gone"));
        {
            const Session session({m_east, gone, m_west});
            QVERIFY(session.settle());
            pressKey(Qt::Key_Tab, Qt::ControlModifier);
            QVERIFY(session.appendToSource("# not kept"));
            session.document()->openFile(script);
            pressKey(Qt::Key_Q, Qt::ControlModifier);
            QVERIFY(session.answer("Don't Save"));
            QVERIFY(eventually([&] { return !session.window()->isVisible(); }));
        }
        QVERIFY(QFile::remove(gone));
        Session session;
        session.window()->restoreTabs();
        QCOMPARE(openIn(session), QStringList({m_east, m_west}));
        QCOMPARE(session.document()->path(), m_east);
        QCOMPARE(session.views().source->currentDocument()->path(), script);
        QVERIFY(session.status().contains(u"~/gone/blueprint.yaml"));
    }

    void aSecondWindowLeavesTheTabsOfTheFirst()
    {
        Session first;
        first.window()->restoreTabs();
        first.window()->open(m_east);
        QVERIFY(eventually([] { return ui::Settings().value("openTabs").toString().contains(u"east"); }));
        Session second({m_west});
        second.window()->restoreTabs();
        QCOMPARE(openIn(second), QStringList(m_west));
        QVERIFY(second.window()->close());
        const Session empty;
        QVERIFY(first.window()->close());
        QVERIFY(empty.window()->close());
        QCOMPARE(restored(), QStringList(m_east));
    }

    void aWindowThatNeverClosedKeepsItsTabsAndEdits()
    {
        {
            const Session session({m_east, m_west});
            QVERIFY(session.appendToSource("# precious"));
            QVERIFY(eventually([] { return ui::Settings().value("openTabs").toString().contains(u"west"); }));
        }
        Session session;
        session.window()->restoreTabs();
        QCOMPARE(openIn(session), QStringList({m_west, m_east}));
        QVERIFY(session.document()->text().endsWith(u"# precious"));
        QVERIFY(session.views().banner->text().contains(u"recovered"));
    }

    void settingsWithNoTabsOrDamagedOnesStillOpen()
    {
        for (const char *tabs : {"", "openTabs=\"{not json\"\n"}) {
            writeFile(m_user->path(".state/window.ini"),
                      QByteArray("[General]\nversion=1\nprojectsFolder=/work\n") + tabs);
            QCOMPARE(restored(), QStringList());
            QCOMPARE(ui::Settings().projectsFolder(), "/work");
        }
    }
};

CYANO_TEST(TabsTest)
#include "tabs_test.moc"
