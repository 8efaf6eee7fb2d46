#include "tests/e2e/session/console_user.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/canvas_points.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/theme/widgets.h"
#include "ui/console/pages/deployment_list.h"
#include "ui/designer/problems/problems_panel.h"

#include <QLineEdit>
#include <QProcess>

#include <csignal>

using namespace cyano;
using namespace cyano::test;
using model::Status;

namespace {

const QByteArray blueprint = R"(tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml]
inputs:
  gate: { type: string }
node_templates:
  worker:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: { implementation: create.sh, inputs: { gate: { get_input: gate } } }
  follower:
    type: cloudify.nodes.Root
    relationships: [{ type: cloudify.relationships.depends_on, target: worker }]
)";

/// Ends with the status that the test writes to the gate, or as soon as the gate's folder is gone.
const QByteArray script = R"sh(#!/bin/bash
ctx logger info '<b>at the gate</b>'
while [ ! -s "$gate" ] && [ -d "$(dirname "$gate")" ]; do sleep 0.05; done
status=$(cat "$gate")
[ "$status" = 0 ] || echo 'the gate is shut' >&2
exit "$status"
)sh";

ui::RunStatus statusOf(const ConsoleUser &session, const QString &node)
{
    return statusOn(session.canvas(), node);
}

} // namespace

class RunsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FreshUser> m_user;
    QString m_path;
    QString m_gate;

    bool deployToTheGate(const ConsoleUser &session) const
    {
        if (!session.settle())
            return false;
        pressKey(Qt::Key_F5);
        // The missing input is pointed out, and takes the keys.
        if (!session.answer("Deploy"))
            return false;
        typeText(m_gate + u'\n');
        return session.logShows("<b>at the gate</b>");
    }

private slots:
    void init()
    {
        m_user.reset();
        m_user = std::make_unique<FreshUser>();
        m_path = writeFile(m_user->path("gated/blueprint.yaml"), blueprint);
        writeFile(m_user->path("gated/create.sh"), script);
        m_gate = m_user->path("gate");
    }

    void aFailureShowsItsCauseAndResumes()
    {
        const ConsoleUser session({m_path});
        QVERIFY(deployToTheGate(session));
        QTRY_COMPARE_WITH_TIMEOUT(statusOf(session, "worker").text, "Creating", patienceMs);
        QCOMPARE(statusOf(session, "follower").state, ui::RunState::Waiting);

        writeFile(m_gate, "3");
        QVERIFY(session.waitForRun(1));
        QCOMPARE(statusOf(session, "worker").state, ui::RunState::Failed);
        QVERIFY(statusOf(session, "worker").detail.contains("the gate is shut"));
        QCOMPARE(statusOf(session, "follower").state, ui::RunState::Blocked);
        QVERIFY(session.part<ui::Banner>("runNotice")->text().contains("the gate is shut"));
        QVERIFY(clickButton(session.window(), "Show Why"));
        QCOMPARE(session.canvas()->selection().nodes, QStringList{"worker"});

        writeFile(m_gate, "0");
        QVERIFY(clickButton(session.window(), "Resume"));
        QTRY_COMPARE_WITH_TIMEOUT(statusOf(session, "follower").text, "Started", patienceMs);
        QVERIFY(clickButton(session.window(), "Uninstall"));
        QVERIFY(session.listShows("removal", "follower") && session.listShows("removal", "worker"));
        QVERIFY(session.answer("Uninstall"));
        QVERIFY(clickButton(session.window(), "Remove"));
        QVERIFY(session.answer("Remove"));
        QVERIFY(session.clickQuick("overview", "Go to Design"));
        QTRY_VERIFY_WITH_TIMEOUT(session.views().canvas->isVisible(), patienceMs);
    }

    void closingTheWindowStopsNothingAndCancelDoes()
    {
        {
            const ConsoleUser first({m_path});
            QVERIFY(deployToTheGate(first));
            QVERIFY(first.window()->close());
        }
        const ConsoleUser second;
        QVERIFY(clickButton(second.window(), "Deployments"));
        QVERIFY(second.logShows("at the gate"));
        QVERIFY(clickButton(second.window(), "Cancel"));
        QTRY_COMPARE_WITH_TIMEOUT(second.deployment().executions.last().status, Status::Cancelling,
                                  patienceMs);
        QVERIFY(clickButton(second.window(), "Kill"));
        QVERIFY(second.waitForRun(1));
        QCOMPARE(second.deployment().executions.last().status, Status::Cancelled);
    }

    void aRunnerThatDiesIsShownAsInterrupted()
    {
        const ConsoleUser session({m_path});
        QVERIFY(deployToTheGate(session));
        QTRY_VERIFY_WITH_TIMEOUT(session.deployment().executions.last().pid > 1, patienceMs);
        const qint64 runner = session.deployment().executions.last().pid;

        QCOMPARE(kill(pid_t(runner), SIGKILL), 0);
        QVERIFY(session.waitForRun(1));
        QCOMPARE(session.deployment().executions.last().status, Status::Interrupted);
        writeFile(m_gate, "0");
        QVERIFY(clickButton(session.window(), "Resume"));
        QTRY_COMPARE_WITH_TIMEOUT(session.deployment().executions.last().status, Status::Terminated,
                                  patienceMs);
    }

    void aTerminalsRunShowsLive()
    {
        const ConsoleUser session;
        QVERIFY(clickButton(session.window(), "Deployments"));
        QProcess terminal;
        terminal.start(programPath("cyano"), {"install", m_path, "-d", "outside", "-i", "gate=" + m_gate});
        QVERIFY(session.logShows("at the gate"));
        QCOMPARE(session.deployment().deployment.id, "outside");
        writeFile(m_gate, "0");
        QVERIFY(session.waitForRun(1));
        QCOMPARE(statusOf(session, "follower").text, "Started");
        QVERIFY(terminal.state() == QProcess::NotRunning || terminal.waitForFinished(patienceMs));
    }

    void manyDeploymentsAreSearchedInTheOverview()
    {
        for (int number = 1; number <= 10; ++number) {
            QCOMPARE(QProcess::execute(programPath("cyano"),
                                       {"deployments", "create", QString("site-%1").arg(number), "-b", m_path,
                                        "-i", "gate=" + m_gate}),
                     0);
        }
        const ConsoleUser session;
        QVERIFY(clickButton(session.window(), "Deployments") && session.quickItem("overview", "site-10"));
        const QList<QLineEdit *> fields = session.console()->findChildren<QLineEdit *>();
        const auto search = std::ranges::find_if(fields, &QWidget::isVisible);
        QVERIFY(search != fields.end());
        QTest::keyClicks(*search, "E-3");
        QTRY_COMPARE_WITH_TIMEOUT(session.window()->findChild<ui::DeploymentList *>()->count(), 1,
                                  patienceMs);
        QVERIFY(session.clickQuick("overview", "site-3") && session.nodeShows("worker", "Not created"));
        QCOMPARE(session.deployment().deployment.id, "site-3");
    }

    void aBlueprintWithErrorsIsNotDeployed()
    {
        const ConsoleUser session({writeFile(m_path, blueprint + "  lost: { type: no.such.Type }\n")});
        QVERIFY(session.settle());
        QVERIFY(clickButton(session.window(), "Deploy"));
        QVERIFY(session.views().problems->isVisible());
        QVERIFY(session.status().contains("cannot be deployed"));
    }
};

CYANO_TEST(RunsTest)
#include "runs_test.moc"
