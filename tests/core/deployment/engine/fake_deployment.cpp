#include "tests/core/deployment/engine/fake_deployment.h"

#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/dsl/plan.h"
#include "core/blueprint/library/import_chain.h"
#include "core/deployment/engine/preflight.h"
#include "core/deployment/engine/revisions.h"
#include "core/plugins/rehearsal/rehearsal_plugin.h"

#include <QUuid>

namespace cyano::test {

namespace {

const char *const fakeTypes = R"(tosca_definitions_version: cloudify_dsl_1_3
imports: [cloudify/types/types.yaml]
plugins: {fake: {executor: central_deployment_agent, install: false}}
workflows: {custom: fake.fake_workflows.custom, staged: fake.fake_workflows.staged, lost: fake.elsewhere.lost}
node_types:
  Part:
    derived_from: cloudify.nodes.Root
    properties: {setting: {default: ""}}
    interfaces:
      cloudify.interfaces.lifecycle: {create: fake.parts.run, start: fake.parts.run, delete: fake.parts.run}
      test: {probe: fake.parts.run, left: fake.parts.run, right: fake.parts.run}
relationships: {after: {derived_from: cloudify.relationships.depends_on}}
node_templates:)";

template <typename T, typename E>
T surely(Result<T, E> &&result)
{
    if (!result)
        qFatal("The test's deployment cannot be set up or read.");
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

QString errorsIn(const Diagnostics &findings)
{
    return hasErrors(findings) ? findings.first().message() : QString();
}

class HeldJob : public engine::Job
{
public:
    explicit HeldJob(engine::Call &call) : m_call(call) {}
    void stop() override { m_call.finish(engine::failOperation("stopped")); }

private:
    engine::Call &m_call;
};

class FakeDriver : public workflow::Driver
{
public:
    FakeDriver(engine::WorkflowCall &call, FakeDeployment::Decide decide)
        : m_call(call), m_decide(std::move(decide))
    {
    }
    workflow::Decision next(const workflow::Situation &situation) override
    {
        return m_decide(m_call, situation);
    }

private:
    engine::WorkflowCall &m_call;
    FakeDeployment::Decide m_decide;
};

} // namespace

class FakeDeployment::Plugin : public engine::Plugin
{
public:
    explicit Plugin(FakeDeployment &owner) : m_owner(owner) {}

    bool handles(const engine::Site &site) const override { return site.operation.plugin == u"fake"; }
    Diagnostics check(const engine::Site &) override { return {}; }
    std::unique_ptr<engine::Job> start(engine::Call &call) override
    {
        const QString name = call.site().node.name + u' ' + call.site().operation.shortName();
        m_owner.started.append(name);
        return m_owner.operations.value(name, endingWith(Value()))(call);
    }

    bool offers(const engine::Deployed &, const dsl::Workflow &workflow) const override
    {
        return workflow.implementation == u"fake_workflows.custom";
    }
    std::unique_ptr<workflow::Driver> drive(engine::WorkflowCall &call) override
    {
        return std::make_unique<FakeDriver>(call, m_owner.decide);
    }

private:
    FakeDeployment &m_owner;
};

FakeDeployment::Operation endingWith(const engine::Outcome &outcome)
{
    return [outcome](engine::Call &call) -> std::unique_ptr<engine::Job> {
        call.finish(outcome);
        return nullptr;
    };
}

FakeDeployment::FakeDeployment(const QString &nodes, std::vector<workflow::Extension> extensions)
    : m_extensions(std::make_shared<const workflow::Extensions>(std::move(extensions)))
{
    // No keychain helper is in this folder either, so the user's keyring is never asked.
    qputenv("CYANO_HOME", m_home.path().toUtf8());
    m_store = surely(store::Store::open());
    library::ImportChain imports({.offline = true});
    const dsl::BlueprintPtr blueprint = dsl::compile(
        SourceFile::fromText("/blueprint.yaml", QString::fromLatin1(fakeTypes) + nodes + u'\n'), imports);
    if (!blueprint->isValid())
        qFatal("%s", qPrintable(blueprint->diagnostics.first().message()));
    const dsl::Plan plan = surely(dsl::makePlan(*blueprint, {}));
    engine::Deployed deployment{{.key = QUuid::createUuid().toString(QUuid::Id128), .id = "demo"},
                                {std::make_shared<const dsl::Blueprint>(plan.blueprint), {}}};
    deployment.topology.reshape(plan.instances, {});
    surely(engine::addDeployment(*m_store, deployment));
    m_record = deployment.record;
}

FakeDeployment::~FakeDeployment() = default;

void FakeDeployment::hold(const QString &name)
{
    operations[name] = [this, name](engine::Call &call) {
        m_held.insert(name, &call);
        return std::make_unique<HeldJob>(call);
    };
}

engine::Deployed FakeDeployment::load()
{
    m_runner.reset();
    m_held.clear();
    m_vault = std::make_unique<secrets::Vault>(secrets::Keychain(m_home.path()),
                                               isRehearsal ? secrets::Vault::Reach::Nothing
                                                           : secrets::Vault::Reach::Everything);
    m_plugins.clear();
    m_plugins.push_back(std::make_unique<Plugin>(*this));
    if (isRehearsal) {
        std::unique_ptr<engine::Plugin> pretending =
            plugins::makeRehearsalPlugin(std::exchange(m_plugins, {}));
        m_plugins.push_back(std::move(pretending));
    }
    engine::Deployed deployment = surely(engine::loadDeployed(*m_store, m_record.id));
    deployment.isRehearsal = isRehearsal;
    deployment.topology.setExtensions(m_extensions);
    return deployment;
}

void FakeDeployment::startRunner()
{
    surely(m_store->commit());
    const engine::Deployed deployment = load();
    m_hasEnded = false;
    engine::DeploymentService &service = *this;
    m_runner =
        std::make_unique<engine::Runner>(*m_store, deployment, m_execution, *m_vault, m_plugins, service);
    m_runner->onEnded = [this](const Result<> &stored) { m_hasEnded = bool(stored); };
    surely(m_runner->start());
}

QString FakeDeployment::begin(const QString &workflow, const ValueMap &parameters)
{
    const engine::Deployed deployment = load();
    engine::Preflight preflight(deployment, *m_store, *m_vault, m_plugins, options);
    const ValueMap complete = preflight.needWorkflow(workflow, parameters, true);
    if (const QString errors = errorsIn(preflight.findings()); !errors.isEmpty())
        return errors;
    m_execution = {.id = QUuid::createUuid().toString(QUuid::WithoutBraces),
                   .workflow = workflow,
                   .parameters = complete,
                   .options = options,
                   .createdAt = QDateTime::currentMSecsSinceEpoch()};
    m_store->addExecution(m_record, m_execution);
    startRunner();
    return {};
}

QString FakeDeployment::resume()
{
    const engine::Deployed deployment = load();
    execution();
    engine::Preflight preflight(deployment, *m_store, *m_vault, m_plugins, options);
    if (const Result<> worthwhile = preflight.needRestOf(m_execution); !worthwhile)
        return worthwhile.error();
    if (const QString errors = errorsIn(preflight.findings()); !errors.isEmpty())
        return errors;
    m_execution.status = model::Status::Pending;
    m_execution.error.clear();
    m_store->saveExecution(m_execution);
    startRunner();
    return {};
}

bool FakeDeployment::waitForEnd() const
{
    return QTest::qWaitFor([this] { return m_hasEnded; }, 60'000);
}

QString FakeDeployment::run(const QString &workflow, const ValueMap &parameters)
{
    if (const QString errors = begin(workflow, parameters); !errors.isEmpty())
        return errors;
    return waitForEnd() ? status() : QString("It did not end.");
}

const model::Execution &FakeDeployment::execution()
{
    m_execution = surely(m_store->execution(m_execution.id));
    return m_execution;
}

QList<model::TaskRecord> FakeDeployment::tasks() const
{
    return surely(m_store->tasks(m_execution)).records;
}

model::Instance FakeDeployment::instance(const QString &node) const
{
    const QList<model::Instance> all = surely(m_store->instances(m_record)).records;
    return *std::ranges::find(all, node, &model::Instance::node);
}

QString FakeDeployment::log() const
{
    QStringList lines;
    for (const model::Event &event : surely(m_store->events({m_record.id})))
        lines.append(event.message);
    return lines.join(u'\n');
}

Async<QList<model::Deployment>> FakeDeployment::deployments()
{
    co_await delay(std::chrono::milliseconds(1));
    co_return m_store->deployments();
}

Async<QList<model::Instance>> FakeDeployment::instancesOf(model::Deployment deployment)
{
    const auto instances = co_await m_store->instances(deployment);
    co_return instances.records;
}

} // namespace cyano::test
