#include "app/plugins/plugins.h"
#include "core/blueprint/library/import_chain.h"
#include "core/targets/local/local_target.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QLocalSocket>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <csignal>

using namespace cyano;
using namespace cyano::targets;
using model::Status;

class LocalTargetTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 120'000;

    DeployRequest request(const QString &id) const
    {
        return {id,
                m_folder.filePath("blueprint.yaml"),
                []() -> Result<std::unique_ptr<dsl::ImportResolver>> {
                    return {std::make_unique<library::ImportChain>(library::ImportOptions{.offline = true})};
                },
                {{"gate", gate()}}};
    }

    /// The script waits while this file exists.
    QString gate() const { return m_folder.filePath("gate"); }

    static std::optional<Status> statusIn(const DeploymentWatch &watch)
    {
        const QList<model::Execution> &executions = watch.view().executions;
        return executions.isEmpty() ? std::nullopt : std::optional(executions.last().status);
    }

    QTemporaryDir m_folder;
    std::unique_ptr<Target> m_target;

private slots:
    void initTestCase()
    {
        m_target = makeLocalTarget(cyano::app::plugins(), QFileInfo(test::programPath("cyano")).path());
        test::writeFile(m_folder.filePath("blueprint.yaml"), R"(tosca_definitions_version: cloudify_dsl_1_3
imports: [cloudify/types/types.yaml]
inputs:
  gate: {}
node_templates:
  db:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle: {create: {implementation: create.sh, inputs: {gate: {get_input: gate}}}}
outputs:
  phase: {value: {get_attributes_list: [db, phase]}}
)");
        test::writeFile(m_folder.filePath("create.sh"), R"(ctx instance runtime-properties phase early
while [ -e "$gate" ]; do sleep 0.02; done
ctx instance runtime-properties phase late
)");
    }

    void watchFollowsADeploymentFromBirthToDeletion()
    {
        const auto watch = m_target->deployments().watch("demo", Detail::Everything);
        const QSignalSpy removed(watch.get(), &DeploymentWatch::removed);
        const QSignalSpy changed(watch.get(), &DeploymentWatch::changed);
        const QSignalSpy listChanged(m_target.get(), &Target::deploymentsChanged);
        QVERIFY(runToEnd(m_target->deployments().list())->isEmpty());
        QTRY_COMPARE_WITH_TIMEOUT(removed.size(), 1, patience);

        DeployRequest check = request("demo");
        check.checkOnly = true;
        QVERIFY(runToEnd(m_target->deployments().deploy(check))->executionId.isEmpty());
        test::writeFile(gate(), {});
        const qsizetype signalsBefore = listChanged.size();
        const QString execution = runToEnd(m_target->deployments().deploy(request("demo")))->executionId;
        QTRY_COMPARE_WITH_TIMEOUT(Value(watch->view().outputs), test::yamlValue("{phase: [early]}"),
                                  patience);
        QTRY_VERIFY_WITH_TIMEOUT(listChanged.size() > signalsBefore, patience);
        const QString id = watch->view().instances.first().id;
        QCOMPARE(watch->view().instances.first().state, model::State::Creating);
        QCOMPARE(
            std::ranges::count(watch->view().tasks, model::TaskStatus::Running, &model::TaskRecord::status),
            1);
        QCOMPARE(changed.first().first().toStringList(), QStringList(id));

        QFile::remove(gate());
        QTRY_COMPARE_WITH_TIMEOUT(statusIn(*watch), Status::Terminated, patience);
        QCOMPARE(Value(watch->view().outputs), test::yamlValue("{phase: [late]}"));
        QCOMPARE(watch->view().executions.last().operationsDone, 1);

        QStringList history;
        const auto changes = runToEnd(m_target->deployments().history("demo"));
        for (const model::Change &change : *changes)
            history.append(change.value.isString() ? change.value.string() : change.name);
        QCOMPARE(history,
                 (QStringList{"db", "initializing", "creating", "early", "late", "created", "started"}));
        const model::Attempt attempt = runToEnd(m_target->runs().attempts(execution))->first();
        QCOMPARE(attempt.task, changes->at(3).task);
        QVERIFY(attempt.startedAt <= changes->at(3).time && changes->at(4).time <= attempt.endedAt);

        const auto page = runToEnd(m_target->runs().events(model::EventQuery{"demo", {}, 0, 3}));
        const auto rest =
            runToEnd(m_target->runs().events(model::EventQuery{"demo", execution, page->last().id}));
        QCOMPARE(page->size() + rest->size(), 4);
        QCOMPARE(rest->last().id, watch->view().lastEventId);

        QVERIFY(
            runToEnd(m_target->runs().start(RunRequest{"demo", "scale", {{"scalable_entity_name", "db"}}})));
        QTRY_COMPARE_WITH_TIMEOUT(Value(watch->view().outputs), test::yamlValue("{phase: [late, late]}"),
                                  patience);
        QTRY_COMPARE_WITH_TIMEOUT(statusIn(*watch), Status::Terminated, patience);
        QVERIFY(runToEnd(m_target->runs().start(
            RunRequest{"demo", "scale", {{"scalable_entity_name", "db"}, {"delta", -1}}})));
        QTRY_COMPARE_WITH_TIMEOUT(watch->view().instances.size(), 1, patience);
        QTRY_COMPARE_WITH_TIMEOUT(statusIn(*watch), Status::Terminated, patience);
        QVERIFY(runToEnd(m_target->deployments().remove("demo", true)));
        QTRY_COMPARE_WITH_TIMEOUT(removed.size(), 2, patience);
    }

    /// Otherwise what the runner stored between a reader's connecting and its being let in would stay unread.
    void aQuietRunnerTellsANewReaderToLook()
    {
        test::writeFile(gate(), {});
        const auto watch = m_target->deployments().watch("quiet", Detail::Everything);
        QVERIFY(runToEnd(m_target->deployments().deploy(request("quiet"))));
        QTRY_COMPARE_WITH_TIMEOUT(Value(watch->view().outputs), test::yamlValue("{phase: [early]}"),
                                  patience);
        // The first may still catch the last announcement.
        for (int reader = 0; reader < 2; ++reader) {
            QLocalSocket socket;
            socket.setSocketOptions(QLocalSocket::AbstractNamespaceOption);
            socket.connectToServer(watch->view().executions.last().socket, QIODevice::ReadOnly);
            QTRY_VERIFY_WITH_TIMEOUT(socket.canReadLine(), patience);
        }
        QFile::remove(gate());
        QTRY_COMPARE_WITH_TIMEOUT(statusIn(*watch), Status::Terminated, patience);
        QVERIFY(runToEnd(m_target->deployments().remove("quiet", true)));
    }

    void watchHearsOfADeadRunner()
    {
        test::writeFile(gate(), {});
        const QString execution = runToEnd(m_target->deployments().deploy(request("doomed")))->executionId;
        const auto watch = m_target->deployments().watch("doomed", Detail::Instances);
        QTRY_COMPARE_WITH_TIMEOUT(Value(watch->view().outputs), test::yamlValue("{phase: [early]}"),
                                  patience);
        QTRY_VERIFY_WITH_TIMEOUT(watch->view().executions.last().pid > 1, patience);
        const qint64 runner = watch->view().executions.last().pid;
        ::kill(pid_t(runner), SIGKILL);
        QTRY_COMPARE_WITH_TIMEOUT(statusIn(*watch), Status::Interrupted, patience);
        QVERIFY(runToEnd(m_target->runs().cancel(execution, false)));
        QTRY_COMPARE_WITH_TIMEOUT(statusIn(*watch), Status::Cancelled, patience);
    }
};

CYANO_TEST(LocalTargetTest)

#include "local_target_test.moc"
