// How the Launcher makes a deployment from a blueprint file.

#include "core/targets/local/launcher.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/input_typing.h"
#include "core/blueprint/dsl/known_values.h"
#include "core/blueprint/dsl/plan.h"
#include "core/blueprint/dsl/secret_names.h"
#include "core/deployment/engine/preflight.h"
#include "core/deployment/engine/revisions.h"
#include "core/deployment/engine/typed_passwords.h"
#include "core/system/secrets/generated.h"
#include "core/targets/local/blueprint_folder.h"
#include "core/targets/local/change_listener.h"

#include <QScopeGuard>
#include <QUuid>

namespace cyano::targets {

namespace {

engine::Deployed describe(const DeployRequest &request, const dsl::Plan &plan, const QString &key,
                          const ValueMap &inputs)
{
    model::Deployment record{.key = key,
                             .id = request.deploymentId,
                             .blueprintPath = plan.blueprint.document().file()->path(),
                             .createdAt = QDateTime::currentMSecsSinceEpoch(),
                             .inputs = inputs,
                             .labels = mergeLabels(plan.blueprint.labels.map(), request.labels),
                             .providers = dsl::namesGivenTo(dsl::Function::GetCapability, plan.blueprint)};
    workflow::Topology topology;
    topology.putInForce(std::make_shared<const model::Revision>(draftRevision(plan, inputs)));
    topology.reshape(plan.instances, {});
    return {record, topology};
}

/// Good enough for a pre-flight, when the inputs allow no proper plan.
dsl::Plan roughPlan(const dsl::Blueprint &blueprint, const ValueMap &inputs)
{
    const auto instances = dsl::expandInstances(blueprint);
    return {dsl::withKnownInputs(blueprint, inputs), inputs,
            instances ? *instances : QList<dsl::NodeInstance>()};
}

Result<> checkNewId(store::Store &store, const QString &id)
{
    static const QRegularExpression legal(R"(\A\w[\w.-]{0,199}\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    if (!id.contains(legal))
        return fail(
            Tr::tr("'%1' cannot be a deployment's id. Use letters, digits, '.', '-' and '_'.").arg(id));
    const auto existing = store.findDeployment(id);
    if (!existing)
        return existing.failure();
    if (*existing) {
        return fail(
            Tr::tr("The deployment '%1' already exists. Choose another id, uninstall it, or go on with "
                   "'cyano executions start install -d %1'.")
                .arg(id));
    }
    return {};
}

} // namespace

Result<Launch> Launcher::deploy(const DeployRequest &request)
{
    if (const Result<> free = checkNewId(m_store, request.deploymentId); !free)
        return free.failure();
    const auto source = BlueprintFolder::read(request.blueprintPath, request.imports);
    if (!source)
        return source.failure();
    const dsl::BlueprintPtr blueprint = (*source)->blueprint();
    if (!blueprint->isValid())
        return Launch{blueprint->diagnostics};

    // Passwords are checked as they were typed, and then planned as the secrets that they become.
    const QString key = QUuid::createUuid().toString(QUuid::Id128);
    const dsl::TypedValues typed = dsl::typeValues(*blueprint, blueprint->inputs, request.inputs);
    Result<dsl::Plan, Diagnostics> plan = dsl::makePlan(*blueprint, typed.values);
    engine::TypedPasswords passwords(key);
    const ValueMap inputs = passwords.replace(plan ? givenInputs(typed.values, *plan) : typed.values,
                                              dsl::findSecretNames(*blueprint).inputs);
    if (plan && !passwords.isEmpty())
        plan = dsl::makePlan(*blueprint, inputs);
    engine::Deployed deployment =
        describe(request, plan ? *plan : roughPlan(*blueprint, inputs), key, inputs);
    deployment.record.home = m_environment.home();
    deployment.isRehearsal = m_environment.isRehearsal();
    deployment.topology.setExtensions(m_environment.extensions());
    secrets::Vault vault = m_environment.vault();
    passwords.teach(vault);
    const engine::Plugins plugins = m_environment.plugins();
    engine::Preflight preflight(deployment, m_store, vault, plugins, request.options);
    const bool runs = !request.workflow.isEmpty();
    const ValueMap parameters =
        runs ? preflight.needWorkflow(request.workflow, request.parameters, false) : ValueMap();
    preflight.warnOfTheRest();
    Diagnostics findings = (plan ? Diagnostics() : plan.error()) + preflight.findings() + typed.warnings;
    // A delete that is refused for this would strand the deployment.
    for (Diagnostic &finding : findings) {
        if (finding.refusesDeployment)
            finding.severity = Severity::Error;
    }

    if (!m_environment.isRehearsal()) {
        const Diagnostics omissions = (*source)->takeInventory(vault, *m_environment.extensions());
        findings = hasErrors(omissions) ? omissions + findings : findings + omissions;
    }
    if (request.checkOnly || hasErrors(findings))
        return Launch{findings};

    const QString folder = store::folderOf(deployment.record);
    auto undo = qScopeGuard([&] {
        std::ignore = secrets::Generated(m_environment.keychain(), key).discard();
        QDir(folder).removeRecursively();
    });
    if (const Result<> copied = (*source)->writer()(folder); !copied)
        return copied.failure();
    if (const Result<> kept = passwords.keep(vault); !kept)
        return kept.failure();
    if (const Result<> created = create(deployment); !created) {
        const Result<> stillFree = checkNewId(m_store, request.deploymentId);
        return (stillFree ? created : stillFree).failure();
    }
    undo.dismiss();
    std::ignore = expire();
    if (runs)
        return launch(deployment.record,
                      {.workflow = request.workflow, .parameters = parameters, .options = request.options},
                      findings);
    announceChange(m_environment.home());
    return Launch{findings};
}

Result<> Launcher::create(engine::Deployed &deployment)
{
    auto lock = platform::RunLock::take(store::folderOf(deployment.record));
    if (!lock)
        return lock.failure();
    m_lock = std::move(*lock);
    return engine::addDeployment(m_store, deployment);
}

} // namespace cyano::targets
