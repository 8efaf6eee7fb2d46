#include "core/targets/local/deployment_draft.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/input_typing.h"
#include "core/blueprint/dsl/known_values.h"
#include "core/targets/local/blueprint_folder.h"

#include <QUuid>

#include <QRegularExpression>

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

} // namespace

DeploymentDraft draftDeployment(const DeployRequest &request, const dsl::Blueprint &blueprint,
                                const std::optional<QStringList> &secretPaths,
                                const RunEnvironment &environment)
{
    // Passwords are checked as they were typed, and then planned as the secrets that they become.
    const QString key = QUuid::createUuid().toString(QUuid::Id128);
    const dsl::TypedValues typed = dsl::typeValues(blueprint, blueprint.inputs, request.inputs);
    Result<dsl::Plan, Diagnostics> plan = dsl::makePlan(blueprint, typed.values);
    engine::TypedPasswords passwords(key);
    if (secretPaths)
        passwords.onlyAt(*secretPaths);
    const ValueMap inputs = passwords.replace(plan ? givenInputs(typed.values, *plan) : typed.values,
                                              inputsWithoutPasswords(blueprint, request.inputs));
    if (plan && !passwords.isEmpty())
        plan = dsl::makePlan(blueprint, inputs);
    engine::Deployed deployment = describe(request, plan ? *plan : roughPlan(blueprint, inputs), key, inputs);
    deployment.record.home = environment.home();
    deployment.isRehearsal = environment.isRehearsal();
    deployment.topology.setExtensions(environment.extensions());
    return {deployment, passwords, plan ? Diagnostics() : plan.error(), typed.warnings};
}

Result<> checkDeploymentId(const QString &id)
{
    static const QRegularExpression legal(R"(\A\w[\w.-]{0,199}\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    if (id.contains(legal))
        return {};
    return fail(Tr::tr("'%1' cannot be a deployment's id. Use letters, digits, '.', '-' and '_'.").arg(id));
}

} // namespace cyano::targets
