#include "core/targets/local/tree_preflight.h"

#include "core/base/tr.h"
#include "core/deployment/engine/others_first.h"
#include "core/deployment/model/on_demand.h"
#include "core/deployment/workflow/update.h"
#include "core/deployment/workflow/update_shapes.h"
#include "core/deployment/workflow/workflows.h"
#include "core/targets/local/dependants.h"
#include "core/targets/local/deployment_ids.h"

namespace cyano::targets {

namespace {

/// A refusal may advise a run on one instance. A child's is reached only through its outermost Component.
Diagnostics withAdviceForTree(Diagnostics findings, const engine::Deployed &deployment, store::Store &store,
                              bool isAskedFor)
{
    const QString parameter = "node_instance_ids=";
    for (Diagnostic &finding : findings) {
        if (finding.code != u"workflow-refused" || !finding.summary.contains(parameter))
            continue;
        QString componentId;
        model::Deployment top = deployment.record;
        while (const Result<model::Deployment> parent =
                   top.parentId.isEmpty() ? fail({}) : store.deployment(top.parentId)) {
            componentId = top.parentInstanceId;
            top = *parent;
        }
        if (!componentId.isEmpty()) {
            for (const model::Instance &instance : deployment.topology.instances())
                finding.summary.replace(parameter + instance.id, parameter + componentId);
        }
        if (!isAskedFor || !componentId.isEmpty())
            finding.detail = Tr::tr("Run it on the deployment '%1'.").arg(top.id);
    }
    return findings;
}

} // namespace

/// A workflow that an operation would run in another deployment.
struct TreePreflight::Need
{
    QString node;
    QString instanceId;
    /// Empty for the instance's own child.
    QString sharedId;
    QString workflow;
    ValueMap parameters;
    /// Whether the child is then deleted, or the shared deployment only joined.
    bool deletes = false;
    bool joins = false;

    static std::optional<Need> of(const engine::Site &site, const model::Task &task, const Run &run);
};

std::optional<TreePreflight::Need> TreePreflight::Need::of(const engine::Site &site, const model::Task &task,
                                                           const Run &run)
{
    const QStringView function = engine::extensionFunctionOf(site.operation);
    if (function.isEmpty())
        return {};
    Need need{.node = site.node.name, .instanceId = task.actorId()};
    const Value config = engine::settingOf(site.node, site.inputs, "resource_config");
    const QString asked = site.inputs["workflow_id"].string();
    if (function == u"component.execute_start" && !asked.isEmpty()) {
        const model::State state = site.deployment.topology.find(task.actorId())->state;
        need.workflow = engine::childWorkflowFor(asked, task, run.workflow, state);
        if (need.workflow == asked)
            need.parameters = config["executions_start_args"]["parameters"].map();
    } else if (function == u"component.delete") {
        need.workflow = "uninstall";
        need.deletes = true;
    } else if (function == u"shared_resource.connect_deployment"
               || (function == u"shared_resource.execute_workflow" && !asked.isEmpty())) {
        need.sharedId = config["deployment"]["id"].string();
        need.joins = asked.isEmpty();
        need.workflow = need.joins ? QString("install") : asked;
        need.parameters = site.inputs["parameters"].map();
        // What a function gives is checked when it is known.
        if (need.sharedId.isEmpty() || dsl::containsFunction(need.parameters))
            return {};
    }
    if (need.workflow.isEmpty() || dsl::containsFunction(need.parameters))
        return {};
    for (const Entry &parameter : engine::inheritedParameters(need.workflow, task, run.parameters))
        need.parameters.insert(parameter);
    return need;
}

TreePreflight::TreePreflight(store::Store &store, const RunEnvironment &environment, secrets::Vault &vault,
                             model::RunOptions options, const Commission &commission)
    : load([&store, &environment](const QString &id) { return environment.load(store, id); }),
      m_store(store),
      m_environment(environment),
      m_vault(vault),
      m_options(std::move(options)),
      m_commission(commission),
      m_plugins(environment.plugins())
{
}

Result<Diagnostics> TreePreflight::check(const engine::Deployed &deployment, const Run &run,
                                         const ChildPlans *plans)
{
    m_partakers = QStringList{deployment.record.id, topOfTree(m_store, m_commission.callerId)};
    if (plans)
        report(plans->findings, {});
    const Result<> worthwhile = visit(
        deployment, run, {.expected = m_commission.expected, .planned = plans ? &plans->children : nullptr});
    if (!worthwhile)
        return worthwhile.failure();
    std::ranges::stable_sort(m_findings, {}, &Diagnostic::severity);
    return m_findings;
}

void TreePreflight::report(const Diagnostics &findings, const QStringList &path)
{
    for (const Diagnostic &finding : findings) {
        // Many children may have one blueprint, and so one fault.
        const QString gist = severityName(finding.severity) + finding.message();
        if (path.isEmpty() || !m_reported.contains(gist))
            m_findings.append(seenFromParent(finding, path));
        m_reported.insert(gist);
    }
}

TreePreflight::Run TreePreflight::runOf(const QString &workflow, const ValueMap &parameters) const
{
    return {workflow, parameters, [=, force = m_options.isForced](engine::Preflight &preflight) {
                if (!workflow.isEmpty())
                    preflight.needWorkflow(workflow, parameters, true,
                                           force || engine::isAlwaysOpen(workflow));
                return Result<>();
            }};
}

Result<> TreePreflight::visit(const engine::Deployed &deployment, Run run, Place place)
{
    // What the user has typed is still text. The run's own check reports what is wrong with it.
    if (const dsl::Workflow *definition = deployment.blueprint().workflows.find(run.workflow)) {
        const auto typed = workflow::completeParameters(deployment.blueprint(), *definition, run.parameters,
                                                        true, deployment.topology.extensions());
        for (const Entry &parameter : typed ? *typed : ValueMap()) {
            if (run.parameters.contains(parameter.name))
                run.parameters.insert(parameter);
        }
    }
    QList<Need> needs;
    engine::Preflight preflight(deployment, m_store, m_vault, m_plugins, m_options);
    preflight.expect(place.expected);
    preflight.onNeeded = [&](const engine::Site &site, const model::Task &task) {
        if (const std::optional<Need> need = Need::of(site, task, run))
            needs.append(*need);
    };
    if (const Result<> worthwhile = run.check(preflight); !worthwhile)
        return worthwhile;
    if (place.planned && !place.path.isEmpty())
        preflight.warnOfTheRest();
    report(withAdviceForTree(preflight.findings(), deployment, m_store, place.path.isEmpty()), place.path);

    place.expected = preflight.expected();
    if (deployment.record.serial == 0)
        place.expected.deployments.insert(deployment.record.id);
    else
        guard(deployment, run, place);
    visitNeeds(deployment, needs, place);
    // Only the top of the tree knows all that the run makes.
    if (place.path.isEmpty() && m_commission.callerId.isEmpty())
        checkIds(deployment, run, needs, place);
    return {};
}

void TreePreflight::checkIds(const engine::Deployed &deployment, const Run &run, const QList<Need> &needs,
                             const Place &place)
{
    const workflow::Topology &topology = deployment.topology;
    const bool isUpdate = place.planned && deployment.record.serial != 0 && !run.workflow.isEmpty();
    NodeCounts nodes;
    if (isUpdate) {
        // Only the drift check finds that an id has changed, so what is needed cannot be forecast.
        const bool skipsInstall = workflow::UpdateParameters::fromValue(run.parameters).flags.skipInstall;
        const Result<QList<dsl::NodeInstance>> wanted = workflow::wantedInstances(topology);
        for (const dsl::NodeInstance &shape : wanted ? *wanted : QList<dsl::NodeInstance>()) {
            const model::Instance *instance = topology.find(shape.id);
            if (!skipsInstall || (instance && instance->isLive()))
                ++nodes[shape.node];
        }
    } else {
        QHash<QString, QSet<QString>> instances;
        for (const Need &need : needs) {
            if (need.joins || (need.sharedId.isEmpty() && need.workflow == u"install"))
                instances[need.node].insert(need.instanceId);
        }
        // A scale adds instances beside those that have their children already.
        for (auto node = instances.begin(); node != instances.end(); ++node) {
            for (const QString &id : topology.instancesOf(node.key())) {
                if (!deployment.record.childOf(id).isEmpty())
                    node->insert(id);
            }
            nodes.insert(node.key(), int(node->size()));
        }
    }
    if (nodes.isEmpty())
        return;
    ChildBlueprints copies(topology.revision().folder);
    const ChildPlans stored =
        place.planned ? ChildPlans() : planChildren(deployment, copies, m_store, m_vault, m_environment);
    // An install lets the second of two such children fail. What changes a live deployment must not begin.
    const bool isLive = isUpdate || (!run.workflow.isEmpty() && run.workflow != u"install");
    Diagnostics findings = checkDeploymentIds(
        m_store, m_environment, deployment, place.planned ? *place.planned : stored.children, nodes, isLive);
    for (Diagnostic &finding : findings)
        finding.summary = m_vault.mask(finding.summary);
    report(findings, {});
}

void TreePreflight::guard(const engine::Deployed &deployment, const Run &run, const Place &place)
{
    const dsl::Workflow *definition = deployment.blueprint().workflows.find(run.workflow);
    QStringList services;
    if (definition && engine::uninstallsServices(*definition, run.parameters)) {
        const Result<QStringList> live = liveServicesOf(m_store, deployment.record);
        services = live ? *live : QStringList();
        m_partakers += services;
    }
    if (disturbsDependants(run.workflow)) {
        const bool isCalled = !m_commission.callerId.isEmpty() && m_visited.isEmpty();
        report(checkDependants(m_store, deployment.record,
                               {.partakers = m_partakers,
                                .removesNow = isCalled && run.workflow == u"uninstall" && services.isEmpty(),
                                .isForced = m_options.isForced}),
               {});
    }
    if (!definition)
        return;
    const ValueMap passed = engine::parametersForOthers(*definition, run.parameters);
    for (const QString &id : std::as_const(services))
        visitStored(id, run.workflow, passed, {.path = place.path + QStringList(id)});
    for (const model::Dependency &used : deployment.record.dependencies) {
        if (definition->isCascading && used.kind == model::Dependency::Kind::Component)
            visitStored(used.deploymentId, run.workflow, passed,
                        {.path = place.path + QStringList(used.instanceId)});
    }
}

void TreePreflight::visitNeeds(const engine::Deployed &deployment, const QList<Need> &needs,
                               const Place &place)
{
    std::optional<ChildPlans> stored;
    const auto plannedChildOf = [&](const QString &node) {
        if (!place.planned && !stored) {
            ChildBlueprints copies(deployment.topology.revision().folder);
            stored = planChildren(deployment, copies, m_store, m_vault, m_environment);
            report(stored->findings, place.path);
        }
        return plannedFor(place.planned ? *place.planned : stored->children, node);
    };

    QSet<QString> deleted;
    QSet<QString> checkedNodes;
    for (const Need &need : needs) {
        const Place below{.path = place.path + QStringList(need.node), .expected = place.expected};
        const QString childId =
            deleted.contains(need.instanceId) ? QString() : deployment.record.childOf(need.instanceId);
        if (need.deletes)
            deleted.insert(need.instanceId);
        if (!need.sharedId.isEmpty()) {
            const Result<engine::Deployed> shared = load(need.sharedId);
            if (shared && engine::isInstalled(*shared) != need.joins
                && (!need.joins || model::isOnDemand(shared->record)))
                visitStored(need.sharedId, need.workflow, need.parameters, below);
        } else if (!childId.isEmpty()) {
            visitStored(childId, need.workflow, need.parameters, below);
        } else if (!disturbsDependants(need.workflow) && !checkedNodes.contains(need.node)) {
            checkedNodes.insert(need.node);
            if (const PlannedChild *child = plannedChildOf(need.node))
                visitPlanned(*child, need.workflow, need.parameters, below);
        }
    }
    if (!place.planned)
        return;
    for (const PlannedChild &child : *place.planned) {
        if (!checkedNodes.contains(child.node))
            visitPlanned(child, {}, {},
                         {.path = place.path + QStringList(child.node), .expected = place.expected});
    }
}

void TreePreflight::visitStored(const QString &deploymentId, const QString &workflow,
                                const ValueMap &parameters, const Place &place)
{
    if (m_visited.contains({deploymentId, workflow}))
        return;
    m_visited.insert({deploymentId, workflow});
    const Result<engine::Deployed> deployment = load(deploymentId);
    if (deployment)
        std::ignore = visit(*deployment, runOf(workflow, parameters), place);
    else
        report({{.code = "child-unreadable", .summary = deployment.error()}}, place.path);
}

void TreePreflight::visitPlanned(const PlannedChild &child, const QString &workflow,
                                 const ValueMap &parameters, Place place)
{
    place.planned = &child.children;
    std::ignore = visit(child.deployment, runOf(workflow, parameters), std::move(place));
}

Diagnostics forNewRevision(Diagnostics findings)
{
    // A delete that is refused for this would strand the deployment.
    for (Diagnostic &finding : findings) {
        if (finding.refusesDeployment)
            finding.severity = Severity::Error;
    }
    std::ranges::stable_sort(findings, {}, &Diagnostic::severity);
    return findings;
}

} // namespace cyano::targets
