#include "core/deployment/engine/preflight.h"

#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/dsl/function_sites.h"
#include "core/blueprint/dsl/input_typing.h"
#include "core/blueprint/dsl/known_values.h"
#include "core/deployment/workflow/availability.h"
#include "core/deployment/workflow/update.h"
#include "core/system/secrets/vault.h"

namespace cyano::engine {

using dsl::Function;

namespace {

/// The base types map these on every host, whether or not it has an agent.
bool managesAgent(const dsl::Operation &operation)
{
    static const QStringList interfaces = {"cloudify.interfaces.cloudify_agent",
                                           "cloudify.interfaces.worker_installer",
                                           "cloudify.interfaces.plugin_installer"};
    return interfaces.contains(dsl::cloudifyName(operation.interfaceName()));
}

Diagnostic obstacleTo(const Site &site)
{
    return {
        .code = "plugin-unavailable",
        .range = site.node.nameRange,
        .summary = Tr::tr("This machine cannot run the plugin '%1'.").arg(site.operation.plugin),
        .detail = Tr::tr(
            "Declare it with a 'package_name' and add that with 'cyano plugins add', put its Python source in the blueprint's plugins folder, or map these operations to scripts."),
        .subject = site.operation.plugin};
}

Diagnostic cannotRun(const dsl::Workflow &definition)
{
    return {
        .code = "workflow-unavailable",
        .range = definition.range,
        .summary = Tr::tr("This machine cannot run the workflow '%1'.").arg(definition.name),
        .detail =
            Tr::tr("It is not built in, and its plugin '%1' has no code. Declare the plugin with a "
                   "'package_name' and add that with 'cyano plugins add', or put its Python source in the "
                   "blueprint's plugins folder.")
                .arg(definition.plugin),
        .subject = definition.name};
}

/// A warning for the inputs that have a value, and whose constraints only Dell's platform can check.
Diagnostics uncheckedChoicesOf(const model::Revision &revision)
{
    QStringList names;
    SourceRange first;
    for (const dsl::PropertyDefinition &input : revision.blueprint->inputs) {
        bool readsInventory = false;
        dsl::forEachFunctionCall(input.declaration["constraints"], [&](const dsl::FunctionCall &call) {
            readsInventory = readsInventory || call.function == Function::GetInventory;
        });
        if (readsInventory && Value(revision.inputs)[input.name].isTruthy()) {
            first = names.isEmpty() ? input.origin.range : first;
            names.append(input.name);
        }
    }
    if (names.isEmpty())
        return {};
    return {
        {.code = "input-unchecked",
         .range = first,
         .summary =
             Tr::tr("These inputs are not checked against their valid values: %1.").arg(names.join(u", ")),
         .detail = inventoryNeedsPlatform()}};
}

/// Two revisions may give one node different properties.
QString nodeInRevision(const model::Instance &instance)
{
    return instance.node + u'@' + QString::number(instance.revision);
}

} // namespace

Preflight::Preflight(Deployed deployment, store::Store &store, secrets::Vault &vault, const Plugins &plugins,
                     model::RunOptions options)
    : m_deployment(std::move(deployment)),
      m_store(store),
      m_vault(vault),
      m_plugins(plugins),
      m_options(std::move(options)),
      m_evaluator(m_deployment, store, &vault)
{
    for (const model::RevisionPtr &revision : m_deployment.topology.revisions())
        m_vault.load(dsl::namesGivenTo(Function::GetSecret, *revision->blueprint));
    m_expected = expectedFrom(m_deployment, m_evaluator, Makers::NotYetInstalled);
    m_expected.deployments.insert(unknownDeployment);
}

void Preflight::report(Diagnostic diagnostic)
{
    diagnostic.severity = std::max(diagnostic.severity, m_severity);
    if (!m_reported.contains(diagnostic.summary))
        m_findings.append(diagnostic);
    m_reported.insert(diagnostic.summary);
}

bool Preflight::isStaged(const dsl::Workflow &definition) const
{
    return workflow::isStaged(definition, m_deployment.topology.extensions());
}

void Preflight::needDriver(const dsl::Workflow &definition, bool isResumed)
{
    Plugin *plugin = pluginFor(m_plugins, m_deployment, definition);
    for (const Diagnostic &finding : plugin ? plugin->checkWorkflow(m_deployment, definition, isResumed)
                                            : Diagnostics{cannotRun(definition)})
        report(finding);
}

ValueMap Preflight::needWorkflow(const QString &name, const ValueMap &given, bool allowUndeclared, bool force)
{
    const dsl::Blueprint &blueprint = m_deployment.blueprint();
    const dsl::Workflow *definition = blueprint.workflows.find(name);
    if (name == workflow::updateWorkflow().name
        && (!definition || definition->implementation == u"cloudify.plugins.workflows.update")) {
        report({.code = "workflow-unavailable",
                .summary = Tr::tr("An update is not started like other workflows."),
                .detail = Tr::tr("Use 'cyano deployments update %1'.").arg(m_deployment.record.id),
                .subject = name});
        return {};
    }
    if (!definition) {
        const QString near = nearestName(name, blueprint.workflows.names());
        report({.code = "unknown-workflow",
                .summary = Tr::tr("This deployment has no workflow '%1'.").arg(name),
                .detail = near.isEmpty() ? Tr::tr("It has: %1.").arg(blueprint.workflows.names().join(u", "))
                                         : Tr::tr("Did you mean '%1'?").arg(near)});
        return {};
    }
    if (const QString reason = workflow::whyUnavailable(m_deployment.topology, *definition);
        !reason.isEmpty() && !force) {
        report({.code = "workflow-unavailable",
                .range = definition->range,
                .summary = reason,
                .detail = Tr::tr("On the command line, --force runs it all the same."),
                .subject = name});
        return {};
    }
    if (!isStaged(*definition)) {
        needDriver(*definition, false);
        if (hasErrors(m_findings))
            return {};
    }
    const auto parameters = workflow::completeParameters(blueprint, *definition, given, allowUndeclared,
                                                         m_deployment.topology.extensions());
    if (!parameters) {
        m_findings.append(parameters.error());
        return {};
    }
    m_findings.append(dsl::typeValues(blueprint, definition->parameters, given).warnings);
    if (!isStaged(*definition)) {
        for (const Entry &parameter : *parameters)
            checkFunctions(parameter.value, Scope());
        return *parameters;
    }
    const QList<model::Instance> before = m_deployment.topology.instances();
    if (const Result<> accepted = needWorkflow(*definition, *parameters, {}); !accepted)
        report({.code = "workflow-refused", .summary = accepted.error()});
    if (!hasErrors(findings()))
        checkTogether(before);
    return *parameters;
}

Result<> Preflight::needWorkflow(const dsl::Workflow &definition, const ValueMap &parameters,
                                 const workflow::Progress &from)
{
    return workflow::forecast(m_deployment.topology, definition, parameters, from,
                              [this](const workflow::Stage &stage) {
                                  for (const model::Task &task : stage.tasks)
                                      needTask(task);
                              });
}

void Preflight::needUpdate(const ValueMap &parameters)
{
    const QList<model::Instance> before = m_deployment.topology.instances();
    if (const Result<> accepted = needWorkflow(workflow::updateWorkflow(), parameters, {}); !accepted)
        report({.code = "workflow-refused", .summary = accepted.error()});
    if (!hasErrors(findings()))
        checkTogether(before);
}

Result<> Preflight::needRestOf(const model::Execution &execution)
{
    const Result<model::Checkpoint> checkpoint = m_store.checkpoint(execution);
    if (!checkpoint)
        return checkpoint.failure();
    const Result<store::Changed<model::TaskRecord>> tasks = m_store.tasks(execution);
    if (!tasks)
        return tasks.failure();
    const workflow::Topology stored = m_deployment.topology;
    m_deployment.topology = workflow::topologyDuring(stored, checkpoint->stage, checkpoint->memo);
    bool anyLeft = false;
    for (const model::TaskRecord &task : tasks->records.mid(checkpoint->firstTask)) {
        if (!task.isOver()) {
            const workflow::Topology &topology = m_deployment.topology;
            if (!topology.find(task.instanceId) || !topology.find(task.actorId()))
                return fail(Tr::tr("There is no instance '%1'.").arg(task.actorId()));
            // What a plugin's driver gave is plain data, with no function to check.
            model::Task needed = task;
            if (task.isFromPlugin && dsl::containsFunction(task.inputs))
                needed.inputs = {};
            needTask(needed);
            workflow::assumeSuccess(m_deployment.topology, task);
            anyLeft = true;
        }
    }
    if (workflow::isTrial(checkpoint->stage))
        m_deployment.topology = stored;
    const dsl::Workflow &definition = *workflow::definitionOf(m_deployment.blueprint(), execution);
    Result<> ending;
    if (!isStaged(definition))
        needDriver(definition, true);
    else
        ending = needWorkflow(definition, execution.parameters,
                              {.stage = checkpoint->stage, .memo = checkpoint->memo, .isForecast = anyLeft});
    // A rollback that was interrupted is worth finishing, although the execution will fail.
    if (!ending && !anyLeft && execution.status == model::Status::Failed)
        return fail(Tr::tr("There is nothing left to resume. %1").arg(ending.error()));
    if (!hasErrors(findings()))
        checkTogether(stored.instances());
    return {};
}

void Preflight::checkTogether(const QList<model::Instance> &before)
{
    // The forecast has left the instances as they will be.
    const workflow::Topology &after = m_deployment.topology;
    QHash<QString, const model::Instance *> known;
    for (const model::Instance &instance : before)
        known.insert(instance.id, &instance);
    QList<model::Instance> withAdded = before;
    QList<model::Instance> moved;
    for (const model::Instance &instance : after.instances()) {
        model::Instance &shown =
            moved.emplace_back(known.contains(instance.id) ? *known[instance.id] : model::Instance());
        static_cast<dsl::NodeInstance &>(shown) = instance;
        shown.revision = instance.revision;
        if (!known.contains(instance.id))
            withAdded.append(shown);
    }
    const auto isBehind = [&](const model::Instance &instance) {
        return instance.revision != after.revision().number;
    };
    if (std::ranges::none_of(before, isBehind))
        return survey(withAdded, m_needed);

    // In an update, what runs on the old revisions and what runs on the new are surveyed apart.
    model::Tasks onOld;
    model::Tasks onNew;
    for (qsizetype index = 0; index < m_needed.size(); ++index) {
        const model::Task &task = m_needed[index];
        const int revision = m_neededRevisions[index];
        const auto fits = [&](const model::Instance *instance) {
            return instance && instance->revision == revision
                   && (task.side == model::Task::Side::Node || instance->links.contains(task.link));
        };
        if (fits(after.find(task.instanceId))
            && (revision == after.revision().number || !fits(known.value(task.instanceId))))
            onNew.append(task);
        else if (fits(known.value(task.instanceId)))
            onOld.append(task);
    }
    survey(before, onOld);
    survey(moved, onNew);
}

void Preflight::survey(const QList<model::Instance> &instances, const model::Tasks &tasks)
{
    Deployed now = m_deployment;
    now.topology = {now.topology.revisions(), now.topology.revision().number, instances,
                    now.topology.scaling()};
    now.topology.setExtensions(m_deployment.topology.extensions());

    QHash<Plugin *, model::Tasks> shares;
    QHash<std::pair<const dsl::Node *, const dsl::Operation *>, Plugin *> handlers;
    for (const model::Task &task : tasks) {
        const Site site = Site::of(now, task);
        Plugin *&plugin = handlers[{&site.node, &site.operation}];
        if (!plugin)
            plugin = pluginFor(m_plugins, site);
        shares[plugin].append(task);
    }
    Evaluator evaluator(now, m_store, &m_vault);
    SecretService secretService(m_vault);
    for (const std::unique_ptr<Plugin> &plugin : m_plugins) {
        if (!shares.contains(plugin.get()))
            continue;
        for (Diagnostic finding :
             plugin->checkTogether({now, shares.value(plugin.get()), evaluator, m_options, secretService})) {
            // It may quote a setting that came from a secret.
            finding.summary = m_vault.mask(finding.summary);
            finding.detail = m_vault.mask(finding.detail);
            report(finding);
        }
    }
}

void Preflight::needTask(const model::Task &task)
{
    if (!task.isOperation())
        return;
    m_needed.append(task);
    m_neededRevisions.append(m_deployment.topology.find(task.instanceId)->revision);
    static const QString runtime = "runtime properties";
    // A script that overlooks a failed `ctx` would go on with an empty path or id.
    for (const QString &id :
         task.ignoreFailure ? QStringList() : QStringList{task.instanceId, task.actorId()}) {
        const ValueMap &properties = m_deployment.topology.find(id)->runtimeProperties;
        if (properties.isEmpty() || m_checkedProperties.contains({id, runtime}))
            continue;
        m_checkedProperties.insert({id, runtime});
        for (const QString &name : secrets::secretsReferredTo(properties))
            checkSecret(name, {});
    }
    const Site site = Site::of(m_deployment, task);
    if (onNeeded)
        onNeeded(site, task);
    if (m_checkedSites.contains({&site.node, &site.operation}))
        return;
    checkSite(site);
    checkFunctions(site.inputs, Scope::of(task));
    checkProperties(task.instanceId);
    if (task.side != model::Task::Side::Node)
        checkProperties(task.link.targetId);
}

void Preflight::checkSite(const Site &site)
{
    m_checkedSites.insert({&site.node, &site.operation});
    Plugin *plugin = pluginFor(m_plugins, site);
    for (Diagnostic finding : plugin ? plugin->check(site) : Diagnostics{obstacleTo(site)}) {
        // What is wrong with a whole plugin is said once, with the operations that it affects.
        if (!finding.code.startsWith(u"plugin-")) {
            report(finding);
            continue;
        }
        finding.severity = m_severity;
        Obstacle &obstacle = m_obstacles[{m_severity, finding.summary}];
        if (obstacle.operations.isEmpty())
            obstacle.diagnostic = finding;
        obstacle.operations[site.node.name].append(site.operation.shortName());
    }
}

void Preflight::checkProperties(const QString &instanceId)
{
    const model::Instance &instance = *m_deployment.topology.find(instanceId);
    const dsl::Node &node = m_deployment.topology.nodeOf(instance);
    if (m_checkedProperties.contains({nodeInRevision(instance), {}}))
        return;
    m_checkedProperties.insert({nodeInRevision(instance), {}});
    // A property may name an instance that only some operations have, so only its secrets are certain.
    checkFunctions(node.properties, std::nullopt);
}

void Preflight::checkSecret(const QString &name, const SourceRange &range)
{
    if (const Result<QString> value = m_vault.value(name); !value) {
        report({.code = "missing-secret", .range = range, .summary = value.error(), .subject = name});
    } else if (value->trimmed().size() < secrets::shortestMasked) {
        report(
            {.severity = Severity::Warning,
             .code = "short-secret",
             .summary = Tr::tr("The secret '%1' has fewer than %2 characters, so it cannot be hidden in the "
                               "log or in runtime properties.")
                            .arg(secrets::labelOf(name), QString::number(secrets::shortestMasked))});
    }
}

bool Preflight::isAnsweredLater(const dsl::FunctionCall &call) const
{
    const QString first = call.arguments.list().value(0, call.arguments).toPythonString();
    if (call.function == Function::GetEnvironmentCapability) {
        const Value environments = Value(m_deployment.record.labels)[model::parentLabel];
        return m_expected.deployments.contains(environments.list().value(0).string());
    }
    return (call.function == Function::GetSecret && m_expected.secrets.contains(first))
           || (call.function == Function::GetCapability && m_expected.deployments.contains(first));
}

void Preflight::checkFunctions(const Value &value, const std::optional<Scope> &scope)
{
    dsl::forEachFunctionCall(value, [&](const dsl::FunctionCall &call) {
        if (call.function == Function::GetInventory && !m_deployment.isRehearsal) {
            return report(
                {.code = "function-unanswerable",
                 .range = call.call.range(),
                 .summary = inventoryNeedsPlatform(),
                 .detail = Tr::tr("Take the value from an input, or only rehearse the blueprint here.")});
        }
        if (dsl::isPure(call.function) || dsl::containsFunction(call.arguments) || isAnsweredLater(call))
            return;
        const Value first = call.arguments.list().value(0, call.arguments);
        if (call.function == Function::GetSecret)
            checkSecret(first.toPythonString(), call.call.range());
        if (m_severity == Severity::Error && (scope || !dsl::takesNode(call.function)))
            checkFunction(call, scope.value_or(Scope()));
    });
}

void Preflight::checkFunction(const dsl::FunctionCall &call, const Scope &scope)
{
    const auto refuse = [&](const QString &reason) {
        report({.code = "function-unanswerable", .range = call.call.range(), .summary = reason});
    };
    if (call.function == Function::GetAttribute) {
        const auto instance =
            m_evaluator.instanceNamed(call.arguments.list().value(0).toPythonString(), scope);
        if (!instance)
            return refuse(instance.error());
        // It may fall back on the node's property.
        const dsl::Node &node = m_deployment.topology.nodeOf(**instance);
        const QString name = call.arguments.list().value(1).toPythonString();
        if (!m_checkedProperties.contains({nodeInRevision(**instance), name})) {
            m_checkedProperties.insert({nodeInRevision(**instance), name});
            checkFunctions(node.properties[name], Scope{(*instance)->id});
        }
    } else if (call.function != Function::GetInput && !dsl::takesNode(call.function)) {
        if (const Result<Value> answer = m_evaluator.evaluate(call.call); !answer)
            refuse(answer.error());
    }
}

void Preflight::warnOfTheRest()
{
    m_severity = Severity::Warning;
    const dsl::Blueprint &blueprint = m_deployment.blueprint();
    const auto checkAll = [this](const dsl::Node &node, const dsl::Operations &operations) {
        for (const dsl::Operation &operation : operations) {
            if (operation.isImplemented() && !managesAgent(operation)
                && !m_checkedSites.contains({&node, &operation}))
                checkSite(
                    {m_deployment, node, operation, operation.inputs, m_deployment.topology.revision()});
        }
    };
    for (const dsl::Node &node : blueprint.nodes) {
        checkAll(node, node.operations);
        for (const dsl::Relationship &relationship : node.relationships) {
            checkAll(node, relationship.sourceOperations);
            checkAll(*blueprint.nodes.find(relationship.target), relationship.targetOperations);
        }
    }
    for (const Diagnostic &finding :
         m_deployment.isRehearsal ? Diagnostics() : uncheckedChoicesOf(m_deployment.topology.revision()))
        report(finding);
    dsl::visitSites(blueprint,
                    [this](const Value &value, const dsl::Site &) { checkFunctions(value, std::nullopt); });
    for (const model::Instance &instance : m_deployment.topology.instances()) {
        for (const QString &name : secrets::secretsReferredTo(instance.runtimeProperties))
            checkSecret(name, {});
    }
}

Diagnostics Preflight::findings() const
{
    Diagnostics all = m_findings;
    for (const Obstacle &obstacle : m_obstacles) {
        QStringList places;
        for (auto node = obstacle.operations.cbegin(); node != obstacle.operations.cend(); ++node)
            places.append(node.key() + " (" + node->join(u", ") + u')');
        Diagnostic diagnostic = obstacle.diagnostic;
        diagnostic.detail = Tr::tr("That affects %1. %2").arg(places.join(u", "), diagnostic.detail);
        all.append(diagnostic);
    }
    std::ranges::stable_sort(all, {}, &Diagnostic::severity);
    return all;
}

} // namespace cyano::engine
