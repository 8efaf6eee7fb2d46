#include "app/plugins/plugins.h"
#include "core/targets/local/local_target.h"
#include "tests/e2e/session/audit.h"
#include "tests/e2e/session/console_user.h"
#include "tests/fixtures/fake_manager.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "ui/console/pages/deployment_catalog.h"
#include "ui/console/pages/deployment_list.h"
#include "ui/console/pages/revision_list.h"
#include "ui/designer/problems/problems_panel.h"
#include "ui/shell/manager/managers.h"
#include "ui/shell/manager/target_button.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>

using namespace cyano;
using namespace cyano::test;
using model::Status;

class ManagerWindowTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FreshUser> m_user;
    std::unique_ptr<FakeManager> m_fake;
    std::unique_ptr<ui::Managers> m_managers;
    std::unique_ptr<ConsoleUser> m_session;
    ui::TargetButton *m_button = nullptr;

    bool openWindow(const QByteArray &moreNodes = {})
    {
        const QString path = FakeManager::writeBlueprint(m_user->path("demo"), moreNodes);
        m_managers = std::make_unique<ui::Managers>(
            library::ImportOptions(), [] { return targets::makeLocalTarget(cyano::app::plugins()); });
        m_session =
            std::make_unique<ConsoleUser>(QStringList{path}, QSize(1440, 900), m_managers->importOptions());
        m_button = new ui::TargetButton(m_managers.get(), m_session->window(), m_session->workspace());
        return m_session->settle();
    }

    void typeInto(const QString &name, const QString &text) const
    {
        for (QLineEdit *field : m_session->dialog()->findChildren<QLineEdit *>()) {
            if (field->accessibleName() != name)
                continue;
            QTest::mouseClick(field, Qt::LeftButton);
            pressKey(Qt::Key_A, Qt::ControlModifier);
            typeText(text);
        }
    }

    bool describeManager(const QUrl &address, const QString &password) const
    {
        if (!m_session->chooseMenu("Target", "Connect to a Manager…") || !m_session->dialog())
            return false;
        typeText(address.toString() + "\tadmin\t" + password + "\t\t\tteam\t ");
        return m_session->answer("Connect");
    }

    bool connectToManager() const
    {
        return describeManager(m_fake->address(), FakeManager::password())
               && eventually([this] { return m_button->text() == u"team"; }) && m_session->settle();
    }

    bool dialogSays(const QString &text) const
    {
        return eventually([&] { return m_session->dialogText().contains(text); });
    }

    bool runIs(Status status) const
    {
        return eventually([&] {
            const QList<model::Execution> &runs = m_session->deployment().executions;
            return !runs.isEmpty() && runs.last().status == status;
        });
    }

private slots:
    void init()
    {
        m_user = std::make_unique<FreshUser>();
        m_fake = std::make_unique<FakeManager>();
    }

    void cleanup()
    {
        m_session.reset();
        m_managers.reset();
        m_user.reset();
    }

    void publishesWatchesCancelsResumesUninstallsAndDeletes()
    {
        QVERIFY(openWindow());
        QCOMPARE(m_button->text(), "This machine");
        QVERIFY(connectToManager());
        m_fake->control("hold", "db start");
        QVERIFY(m_session->deploy());
        QVERIFY(m_session->logShows("hello"));
        QVERIFY(m_session->clickNode("app"));
        QVERIFY(m_session->noteSays("status", "is running"));
        const auto buttons = m_session->window()->findChildren<QAbstractButton *>();
        QVERIFY(std::ranges::any_of(buttons, [](const QAbstractButton *button) {
            return button->isVisible() && !button->isEnabled() && button->toolTip().contains("cannot pause");
        }));
        VERIFY_ACCESSIBLE(m_session->window(), "manager-running");

        QVERIFY(clickButton(m_session->window(), "Cancel"));
        QVERIFY(runIs(Status::Cancelled));
        m_fake->control("hold", Value());
        QVERIFY(clickButton(m_session->window(), "Resume"));
        QVERIFY(runIs(Status::Terminated));
        QVERIFY(m_session->nodeShows("app", "Started"));
        QCOMPARE(Value(m_session->deployment().outputs)["said"], Value("hello"));

        QVERIFY(clickButton(m_session->window(), "Uninstall"));
        QVERIFY(m_session->answer("Uninstall"));
        QVERIFY(m_session->waitForRun(2));
        QVERIFY(clickButton(m_session->window(), "Remove"));
        QVERIFY(m_session->answer("Remove"));
        QVERIFY(eventually([this] { return m_fake->table("blueprints").isEmpty(); }));
        QVERIFY(m_session->quickItem("overview", "Go to Design"));
        QVERIFY(m_session->chooseMenu("Target", "This machine"));
        QCOMPARE(m_button->text(), "This machine");
    }

    void previewsDeclinesUpdatesAndGoesBack()
    {
        const QByteArray spare = "  spare:\n    type: cloudify.nodes.Root\n";
        QVERIFY(openWindow(spare) && connectToManager());
        QVERIFY(clickButton(m_session->window(), "Deploy") && m_session->fill("port", "81")
                && m_session->answer("Deploy"));
        QVERIFY(runIs(Status::Terminated) && m_session->nodeShows("spare", "Started"));
        const auto idOf = [this](const QString &node) {
            return std::ranges::find(m_session->deployment().instances, node, &model::Instance::node)->id;
        };
        const QString verb = "Update and Destroy " + idOf("spare");
        const QString db = idOf("db");
        const auto offers = [this](const QString &text) {
            return eventually([&] { return m_session->dialog() && findButton(m_session->dialog(), text); });
        };
        QVERIFY(clickButton(m_session->window(), "Design") && m_session->settle());
        FakeManager::writeBlueprint(m_user->path("demo"), "  cache:\n    type: cloudify.nodes.Root\n");
        QVERIFY(eventually([this] { return m_session->document()->blueprint()->nodes.contains("cache"); }));
        QVERIFY(m_session->settle() && clickButton(m_session->window(), "Update") && offers(verb));
        QCOMPARE(m_session->dialog()->findChild<QLineEdit *>("port")->text(), "81");
        QVERIFY(m_session->answer("Cancel"));
        QCOMPARE(m_fake->table("blueprints").size(), 1);

        QVERIFY(m_session->press(Qt::Key_F5) && offers(verb));
        QVERIFY(m_session->fill("greeting", "welcome\n") && offers(verb + ", " + db));
        QVERIFY(dialogSays("uninstalls 'db' with its new properties"));
        VERIFY_ACCESSIBLE(m_session->dialog(), "manager-update");
        QVERIFY(m_session->answer(verb + ", " + db));
        QVERIFY(m_session->waitForRun(2) && m_session->nodeShows("cache", "Started"));
        QVERIFY(eventually(
            [this] { return Value(m_session->deployment().outputs)["said"] == Value("welcome"); }));
        QCOMPARE(m_session->deployment().deployment.revision, 2);

        auto *revisions = m_session->console()->findChild<ui::RevisionList *>();
        QVERIFY(eventually([&] { return revisions->topLevelItemCount() == 2; }));
        QVERIFY(m_session->clickTab("Revisions"));
        QTest::mouseClick(revisions->viewport(), Qt::LeftButton, {},
                          revisions->visualItemRect(revisions->topLevelItem(1)).center());
        QVERIFY(clickButton(m_session->window(), "Return to It…"));
        const QString back = "Update and Destroy " + idOf("cache") + ", " + db;
        QVERIFY(offers(back) && m_session->answer(back));
        QVERIFY(m_session->waitForRun(3) && m_session->nodeShows("spare", "Started"));
    }

    void offersOnlyWhatTheManagerWouldDo()
    {
        QVERIFY(openWindow() && connectToManager());
        QVERIFY(m_session->deploy());
        QVERIFY(runIs(Status::Terminated));
        QVERIFY(m_session->nodeShows("app", "Started"));
        QVERIFY(
            eventually([this] { return m_session->deployment().unavailableWorkflows.contains("start"); }));
        QVERIFY(clickButton(m_session->window(), "Workflows"));
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        QVERIFY(menu);
        const QList<QAction *> actions = menu->actions();
        const auto start = std::ranges::find(actions, QString("Start…"), &QAction::text);
        QVERIFY(start != actions.end() && !(*start)->isEnabled());
        QVERIFY((*start)->toolTip().contains("only while no instance is started"));
        QTest::keyClick(menu, Qt::Key_Escape);

        m_fake->control("depended_on");
        m_fake->control("change", ValueMap{{"table", "deployments"},
                                           {"id", "demo"},
                                           {"fields", ValueMap{{"display_name", "Web Shop"}}}});
        QVERIFY(clickButton(m_session->window(), "Uninstall"));
        QVERIFY(m_session->answer("Uninstall"));
        QVERIFY(dialogSays("depend on it"));
        QVERIFY(m_session->answer("Cancel"));
        QVERIFY(runIs(Status::Failed));
        QVERIFY(!findButton(m_session->window(), "Resume"));
        QVERIFY(eventually([this] {
            return m_session->console()->findChild<ui::DeploymentList *>()->item(0)->text() == u"Web Shop";
        }));
        VERIFY_ACCESSIBLE(m_session->window(), "manager-refused");
    }

    void aRehearsalLeavesTheManagerAlone()
    {
        QVERIFY(openWindow() && connectToManager());
        QVERIFY(m_session->deploy("Rehearse"));
        QVERIFY(m_session->logShows("would run now"));
        QVERIFY(m_fake->table("blueprints").isEmpty());
    }

    void anInvalidUploadLandsInTheProblemsList()
    {
        QVERIFY(openWindow("  odd:\n    type: cloudify.nodes.Volume\n") && connectToManager());
        QVERIFY(clickButton(m_session->window(), "Deploy") && m_session->answer("Deploy"));
        QVERIFY(dialogSays("Could not locate node type"));
        QVERIFY(m_session->answer("Cancel"));
        const Diagnostic fault = m_session->document()->diagnostics().first();
        QCOMPARE(fault.range.text().toString(), "type: cloudify.nodes.Volume");
        const auto *list =
            m_session->window()->findChild<ui::ProblemsPanel *>()->findChild<QAbstractItemView *>();
        QVERIFY(list->isVisible());
        QVERIFY(list->model()->rowCount() > 0);

        QVERIFY(m_session->settle() && m_session->appendToSource("#"));
        QVERIFY(eventually([this] { return !hasErrors(m_session->document()->diagnostics()); }));
    }

    void aWrongPasswordAndAnUntrustedCertificateAreExplained()
    {
        QVERIFY(openWindow());
        QVERIFY(describeManager(m_fake->secureAddress(), "wrong"));
        QVERIFY(dialogSays("for its CA certificate"));
        QVERIFY(m_fake->takeRequests().isEmpty());
        VERIFY_ACCESSIBLE(m_session->dialog(), "manager-connect");
        for (const QLineEdit *field : m_session->dialog()->findChildren<QLineEdit *>())
            QVERIFY2(!field->visibleRegion().isEmpty(), qPrintable(field->accessibleName()));
        typeInto("CA certificate", m_fake->certificatePath() + u'\n');
        QVERIFY(dialogSays("refused the password of 'admin'"));
        QCOMPARE(m_button->text(), "This machine");
        typeInto("Password or token", FakeManager::password() + u'\n');
        QTRY_COMPARE_WITH_TIMEOUT(m_button->text(), "team", patienceMs);
    }

    void aManagerThatGoesAwayInMidRunReturns()
    {
        QVERIFY(openWindow() && connectToManager());
        m_fake->control("hold", "db start");
        QVERIFY(m_session->deploy());
        QVERIFY(m_session->logShows("hello"));
        m_fake->control("down");
        QVERIFY(eventually([this] { return m_button->text().startsWith(u"team: as of"); }));
        VERIFY_ACCESSIBLE(m_session->window(), "manager-away");
        m_fake->control("say", ValueMap{{"deployment", "demo"}, {"text", "stored late"}, {"ago", 600}});
        m_fake->control("hold", Value());
        m_fake->control("down", false);
        QVERIFY(m_session->logShows("'install' workflow execution succeeded"));
        QVERIFY(m_session->nodeShows("app", "Started"));
        QCOMPARE(m_button->text(), "team");
        QCOMPARE(m_session->logText().count("stored late"), 1);
        QCOMPARE(m_session->logText().count("hello"), 1);
    }

    void theListLoadsAsItScrollsAndSearchesOnTheManager()
    {
        m_fake->control("seed", 200);
        QVERIFY(openWindow() && connectToManager() && m_session->chooseMenu("View", "Deployments"));
        const auto *catalog = m_session->console()->findChild<ui::DeploymentCatalog *>();
        QVERIFY(eventually([&] { return catalog->entries().size() == 50; }));
        QVERIFY(m_session->clickQuick("overview", "seed-00000"));
        QVERIFY(eventually([&] {
            m_session->console()->findChild<ui::DeploymentList *>()->scrollToBottom();
            return catalog->entries().size() > 50;
        }));
        for (QLineEdit *field : m_session->console()->findChildren<QLineEdit *>()) {
            if (field->isVisible() && field->placeholderText() == u"Find a deployment")
                QTest::keyClicks(field, "00199");
        }
        QVERIFY(eventually([&] { return catalog->entries().size() == 1; }));
        QCOMPARE(catalog->entries().first().deployment.id, "seed-00199");
    }

    void opensAManagersBlueprintInTheDesigner()
    {
        QVERIFY(openWindow() && connectToManager());
        std::ignore =
            m_managers->current()->manager()->uploadBlueprint("theirs", m_session->document()->path());
        QVERIFY(eventually(
            [this] { return m_fake->table("blueprints").value(0)["state"] == Value("uploaded"); }));
        QVERIFY(m_session->chooseMenu("Target", "Open a Manager's Blueprint…"));
        QVERIFY(m_session->dialog()
                && eventually([this] { return findButton(m_session->dialog(), "Open…"); }));
        VERIFY_ACCESSIBLE(m_session->dialog(), "manager-blueprints");
        QVERIFY(m_session->answer("Open…"));
        QVERIFY(m_session->chooseFile(m_user->path({})));
        QTRY_COMPARE_WITH_TIMEOUT(m_session->document()->path(), m_user->path("theirs/blueprint.yaml"),
                                  patienceMs);
    }
};

CYANO_TEST(ManagerWindowTest)
#include "manager_test.moc"
