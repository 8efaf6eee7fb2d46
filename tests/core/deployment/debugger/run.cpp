#include "tests/core/deployment/debugger/run.h"

#include "app/plugins/plugins.h"
#include "core/blueprint/library/import_chain.h"
#include "core/targets/local/local_target.h"
#include "core/targets/recording.h"
#include "core/targets/updates.h"
#include "tests/support/files.h"

namespace cyano::test {

using targets::Launch;

namespace {

Result<std::unique_ptr<dsl::ImportResolver>> offlineImports()
{
    return {std::make_unique<library::ImportChain>(library::ImportOptions{.offline = true})};
}

} // namespace

void Run::writeBlueprint(const QByteArray &yaml) const
{
    writeFile(
        path("blueprint.yaml"),
        "tosca_definitions_version: cloudify_dsl_1_3\nimports: [cloudify/types/types.yaml]\nnode_templates:"
            + yaml);
}

Run::Run(const QByteArray &yaml, bool isRehearsal)
    : m_id(QDir(m_folder.path()).dirName()),
      m_target(targets::makeLocalTarget(cyano::app::plugins(), QFileInfo(programPath("cyano")).path()))
{
    writeBlueprint(yaml);
    writeFile(path("run.sh"), "#!/bin/bash\ncd " + m_folder.path().toUtf8() + "\neval \"$code\"\n");
    if (isRehearsal)
        m_target = *runToEnd(m_target->rehearsal(QString()));
    m_watch = m_target->deployments().watch(m_id, targets::Detail::Everything);
}

Run::~Run()
{
    if (!view().executions.isEmpty() && execution().isActive())
        cancel();
}

bool Run::settles(qint64 afterEvent)
{
    // The status is read before the rest, so a pause counts only once its tasks agree with it.
    return QTest::qWaitFor(
        [&] {
            if (view().lastEventId <= afterEvent || view().executions.isEmpty())
                return false;
            const bool isBusy = !tasksThatAre(model::TaskStatus::Running).isEmpty();
            const bool hasPaused = std::ranges::any_of(view().tasks, &model::TaskRecord::isPaused);
            return !isBusy && (execution().isActive() ? execution().isPaused() && hasPaused : !hasPaused);
        },
        patience);
}

bool Run::settles(const Result<Launch> &launch, qint64 afterEvent)
{
    if (!launch || launch->executionId.isEmpty()) {
        qWarning() << (launch ? launch->findings.first().message() : launch.error());
        return false;
    }
    const auto isShown = [&] {
        return !view().executions.isEmpty() && execution().id == launch->executionId;
    };
    return QTest::qWaitFor(isShown, patience) && settles(afterEvent);
}

bool Run::install(const model::Debugging &debugging, const QString &blueprintPath)
{
    targets::DeployRequest request{m_id, blueprintPath.isEmpty() ? path("blueprint.yaml") : blueprintPath,
                                   offlineImports};
    request.options.debugging = debugging;
    return settles(runToEnd(m_target->deployments().deploy(request)), 0);
}

bool Run::start(const QString &workflow, const ValueMap &parameters)
{
    const qint64 before = view().lastEventId;
    return settles(runToEnd(m_target->runs().start(targets::RunRequest{m_id, workflow, parameters})), before);
}

bool Run::update(const QByteArray &yaml, const model::Debugging &debugging)
{
    writeBlueprint(yaml);
    const qint64 before = view().lastEventId;
    targets::UpdateRequest request{.deploymentId = m_id, .imports = offlineImports};
    request.options.debugging = debugging;
    return settles(runToEnd(m_target->updates().start(request)), before);
}

bool Run::resume()
{
    const qint64 before = view().lastEventId;
    const qint64 endedAt = execution().endedAt;
    const Result<Launch> launch = runToEnd(m_target->runs().resume({execution().id}));
    return launch && QTest::qWaitFor([&] { return execution().endedAt != endedAt; }, patience)
           && settles(launch, before);
}

bool Run::intervene(const model::Intervention &intervention)
{
    const qint64 before = view().lastEventId;
    return runToEnd(m_target->runs().intervene(execution().id, intervention)) && settles(before);
}

bool Run::cancel()
{
    return runToEnd(m_target->runs().cancel(execution().id, true))
           && QTest::qWaitFor([&] { return !execution().isActive(); }, patience);
}

const model::Instance &Run::instance(const QString &node) const
{
    return *std::ranges::find(view().instances, node, &model::Instance::node);
}

QString Run::nameOf(int task) const
{
    const model::TaskRecord &record = view().tasks[task];
    return record.instanceId.section(u'_', 0, -2) + u' ' + record.operation.section(u'.', -1);
}

int Run::task(const QString &name) const
{
    for (const model::TaskRecord &record : view().tasks) {
        if (nameOf(record.id) == name)
            return record.id;
    }
    qFatal("There is no task %s", qPrintable(name));
}

QStringList Run::tasksThatAre(model::TaskStatus status) const
{
    QStringList names;
    for (const model::TaskRecord &record : view().tasks) {
        if (record.isOperation() && record.status == status)
            names.append(nameOf(record.id));
    }
    return names;
}

debugger::Recording Run::recording()
{
    return *runToEnd(targets::fetchRecording(*m_target, execution().id));
}

QStringList Run::log(model::EventQuery query)
{
    query.deploymentId = m_id;
    const auto events = runToEnd(m_target->runs().events(query));
    if (!events)
        return {events.error()};
    QStringList messages;
    for (const model::Event &event : *events)
        messages.append(event.message);
    return messages;
}

} // namespace cyano::test
