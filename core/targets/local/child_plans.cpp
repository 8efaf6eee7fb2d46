#include "core/targets/local/child_plans.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/child_checks.h"
#include "core/targets/local/deployment_draft.h"

namespace cyano::targets {

namespace {

constexpr int maxPlannedChildren = 2000;

QString mainFileOf(const dsl::Blueprint &blueprint)
{
    return blueprint.document().file()->path();
}

class ChildPlanner
{
public:
    ChildPlanner(ChildBlueprints &blueprints, store::Store &store, secrets::Vault &vault,
                 const RunEnvironment &environment)
        : m_blueprints(blueprints), m_store(store), m_vault(vault), m_environment(environment)
    {
    }

    const Diagnostics &findings() const { return m_findings; }

    std::vector<PlannedChild> childrenOf(const engine::Deployed &parent)
    {
        QList<std::pair<const dsl::Node *, engine::ChildSettings>> wanted;
        for (const dsl::Node &node : parent.blueprint().nodes) {
            if (!engine::namesBlueprint(node))
                continue;
            const Result<engine::ChildSettings> settings = lookAhead(parent, node);
            if (!settings) {
                report(node, {.code = "component-setting", .summary = settings.error()});
            } else if (!settings->isAdopted) {
                m_blueprints.offer(settings->blueprint, parent.blueprint());
                wanted.append({&node, *settings});
            }
        }
        std::vector<PlannedChild> children;
        m_files.append(mainFileOf(parent.blueprint()));
        for (const auto &[node, settings] : std::as_const(wanted)) {
            if (m_count > maxPlannedChildren)
                break;
            const std::shared_ptr<BlueprintFolder> source = sourceFor(parent, *node, settings.blueprint);
            if (source && engine::makesChild(*node))
                children.push_back(plan(parent, *node, settings, source));
        }
        m_files.removeLast();
        checkReadCapabilities(parent, children);
        return children;
    }

private:
    void report(const dsl::Node &node, Diagnostic finding)
    {
        if (!finding.range.isValid())
            finding.range = node.nameRange;
        finding.summary = m_vault.mask(finding.summary);
        finding.detail = m_vault.mask(finding.detail);
        m_findings.append(seenFromParent(finding, m_path + QStringList(node.name)));
    }

    /// Planning finds for itself all else that `checkChildren` warns of.
    void checkReadCapabilities(const engine::Deployed &parent, const std::vector<PlannedChild> &planned)
    {
        dsl::Children children;
        for (const PlannedChild &child : planned) {
            children.insert({.name = child.node,
                             .blueprint = child.source->blueprint(),
                             .deploymentId = child.knowsId ? Value(child.deployment.record.id) : Value()});
        }
        for (const Diagnostic &finding :
             dsl::checkChildren(*dsl::withChildren(parent.topology.blueprint(), children))) {
            if (finding.code == u"child-capability-unknown")
                m_findings.append(seenFromParent(finding, m_path));
        }
    }

    Result<engine::ChildSettings> lookAhead(const engine::Deployed &parent, const dsl::Node &node)
    {
        const QString instanceId = parent.topology.instancesOf(node.name).value(0);
        engine::Evaluator evaluator(parent, m_store, &m_vault);
        engine::PassedValues values(
            evaluator, {instanceId}, [this](const QString &text) { return m_vault.mask(text); },
            [&](const dsl::FunctionCall &call) {
                return engine::readsAttribute(call) || engine::readsUnreachedSecret(call, parent);
            });
        return engine::readChildSettings(node, instanceId, values);
    }

    /// Null if there is none that can be used.
    std::shared_ptr<BlueprintFolder> sourceFor(const engine::Deployed &parent, const dsl::Node &node,
                                               const dsl::ChildReference &reference)
    {
        const auto refuse = [&](Diagnostic finding) {
            finding.range = reference.range;
            report(node, finding);
            return nullptr;
        };
        if (m_path.size() >= dsl::maxComponentDepth || ++m_count > maxPlannedChildren) {
            return refuse({.code = "child-limit",
                           .summary = Tr::tr("A deployment may have %1 levels of children, and %2 Components "
                                             "in all.")
                                          .arg(dsl::maxComponentDepth)
                                          .arg(maxPlannedChildren)});
        }
        const ChildBlueprints::Found found = m_blueprints.find(reference, parent.blueprint());
        if (!found && engine::mayRehearseWithout(reference, parent)) {
            return refuse(
                {.severity = Severity::Warning,
                 .code = "child-not-found",
                 .summary =
                     Tr::tr(
                         "The library has no blueprint '%1', so the rehearsal leaves out what it would do.")
                         .arg(reference.id),
                 .detail = Tr::tr("To rehearse that too, add it with 'cyano blueprints add'.")});
        }
        if (!found)
            return refuse(found.error());
        const dsl::Blueprint &blueprint = *(*found)->blueprint();
        if (engine::makesChild(node) && m_files.contains(mainFileOf(blueprint))) {
            return refuse({.code = "child-cycle",
                           .summary = Tr::tr("%1 would be a part of itself.").arg(mainFileOf(blueprint))});
        }
        for (const Diagnostic &finding : blueprint.diagnostics) {
            if (finding.severity == Severity::Error)
                report(node, finding);
        }
        return blueprint.isValid() ? *found : nullptr;
    }

    PlannedChild plan(const engine::Deployed &parent, const dsl::Node &node,
                      const engine::ChildSettings &settings, const std::shared_ptr<BlueprintFolder> &source)
    {
        const dsl::Blueprint &blueprint = *source->blueprint();
        const DeployRequest request{
            .deploymentId = settings.id.isEmpty() ? node.name : settings.id,
            .inputs = settings.inputsFor(blueprint),
            .labels =
                mergeLabels(ValueMap{{model::parentLabel, ValueList{parent.record.id}}}, settings.labels)};
        if (const Result<> legal = checkDeploymentId(request.deploymentId); !legal && !settings.id.isEmpty())
            report(node, {.code = "component-setting", .summary = legal.error()});
        DeploymentDraft draft = draftDeployment(request, blueprint, settings.secretPaths, m_environment);
        draft.passwords.teach(m_vault);
        for (const Diagnostic &finding : draft.errors + draft.warnings)
            report(node, finding);

        // Until it is stored, the copy of its files stands in.
        workflow::Topology &topology = draft.deployment.topology;
        model::Revision revision = topology.revision();
        revision.folder = source->copyFolder();
        topology.putInForce(std::make_shared<const model::Revision>(revision));

        m_path.append(node.name);
        PlannedChild child{.node = node.name,
                           .source = source,
                           .deployment = draft.deployment,
                           .knowsId = !settings.addsSuffix && !settings.id.isEmpty()
                                      && !parent.topology.find(settings.id),
                           .children = childrenOf(draft.deployment)};
        m_path.removeLast();
        return child;
    }

    ChildBlueprints &m_blueprints;
    store::Store &m_store;
    secrets::Vault &m_vault;
    const RunEnvironment &m_environment;
    Diagnostics m_findings;
    /// The Components, and the main files, on the way to the deployment at hand.
    QStringList m_path;
    QStringList m_files;
    int m_count = 0;
};

} // namespace

ChildPlans planChildren(const engine::Deployed &parent, ChildBlueprints &blueprints, store::Store &store,
                        secrets::Vault &vault, const RunEnvironment &environment)
{
    ChildPlanner planner(blueprints, store, vault, environment);
    std::vector<PlannedChild> children = planner.childrenOf(parent);
    return {std::move(children), planner.findings()};
}

const PlannedChild *plannedFor(const std::vector<PlannedChild> &children, const QString &node)
{
    const auto found = std::ranges::find(children, node, &PlannedChild::node);
    return found == children.end() ? nullptr : &*found;
}

Diagnostic seenFromParent(Diagnostic finding, const QStringList &path)
{
    if (path.isEmpty())
        return finding;
    finding.summary = Tr::tr("In the Component '%1': %2").arg(path.join(u'/'), finding.summary);
    // The user cannot give it, as they would one of the deployment's own.
    if (finding.code == u"missing-input") {
        finding.code = "child-input-missing";
        finding.detail = Tr::tr("Give it under the Component's resource_config.deployment.inputs.");
        finding.subject.clear();
    }
    return finding;
}

} // namespace cyano::targets
