#include "core/deployment/engine/evaluator.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/deployment/model/unknown.h"
#include "core/system/secrets/vault.h"

#include <QScopedValueRollback>

namespace cyano::engine {

using dsl::Function;
using model::Instance;

namespace {

constexpr int maxDepth = 50;

QString spell(const ValueList &path)
{
    QStringList steps;
    for (const Value &step : path)
        steps.append(step.toPythonString());
    return steps.join(u'.');
}

QString idInScope(const QString &keyword, const Scope &scope)
{
    return keyword == u"SELF" ? scope.self : keyword == u"SOURCE" ? scope.source : scope.target;
}

} // namespace

QString inventoryNeedsPlatform()
{
    return Tr::tr("get_inventory needs Dell's platform, which keeps the inventory of devices.");
}

Scope Scope::of(const model::Task &task)
{
    if (task.side == model::Task::Side::Node)
        return {task.instanceId};
    return {{}, task.instanceId, task.link.targetId};
}

Evaluator::Evaluator(const Deployed &deployment, store::Store &store, secrets::Vault *vault)
    : m_deployment(deployment), m_store(&store), m_vault(vault)
{
}

Result<Value> Evaluator::evaluate(const Value &value, const Scope &scope)
{
    const QScopedValueRollback depth(m_depth, m_depth + 1);
    if (m_depth > maxDepth)
        return fail(Tr::tr("These functions refer to each other in a circle."));
    const int unknownsBefore = m_unknownsMet;
    const Result<Value> result =
        dsl::evaluateFunctions(value, [&](const dsl::FunctionCall &call) { return answer(call, scope); });
    return result || m_unknownsMet == unknownsBefore ? result : evaluateParts(value, scope);
}

bool Evaluator::isRehearsedForPlatform() const
{
    return m_deployment.isRehearsal && m_deployment.blueprint().dialect != dsl::Dialect::Cloudify;
}

Value Evaluator::unknown()
{
    ++m_unknownsMet;
    return model::Unknown::value();
}

Result<Value> Evaluator::evaluateParts(const Value &value, const Scope &scope)
{
    if (!value.isMap() || dsl::asFunctionCall(value))
        return unknown();
    ValueMap parts;
    for (const Entry &entry : value.map()) {
        const Result<Value> part = evaluate(entry.value, scope);
        if (!part)
            return part;
        parts.insert({entry.name, *part});
    }
    return Value(parts);
}

Result<Value> Evaluator::unseal(const Value &sealed)
{
    return m_vault ? m_vault->unseal(sealed) : secrets::hide(sealed);
}

const model::Revision &Evaluator::revisionOf(const Scope &scope) const
{
    const workflow::Topology &topology = m_deployment.topology;
    const Instance *instance = topology.find(scope.self.isEmpty() ? scope.source : scope.self);
    return instance ? topology.revisionOf(*instance) : topology.revision();
}

Result<Value> Evaluator::answer(const dsl::FunctionCall &call, const Scope &scope)
{
    const ValueList arguments = call.arguments.isList() ? call.arguments.list() : ValueList{call.arguments};
    const QString first = arguments.value(0).toPythonString();
    switch (call.function) {
    case Function::GetInput:
        if (!revisionOf(scope).inputs.contains(first))
            return fail(Tr::tr("This deployment has no input '%1'.").arg(first));
        return evaluatePath(revisionOf(scope).inputs, arguments, scope);
    case Function::GetProperty:
        if (const dsl::Node *node = revisionOf(scope).blueprint->nodes.find(first))
            return evaluatePath(node->properties, arguments.mid(1), scope);
        [[fallthrough]];
    case Function::GetAttribute: {
        const Result<const Instance *> instance = instanceNamed(first, scope);
        if (!instance)
            return instance.failure();
        if (call.function == Function::GetAttribute)
            return attribute(**instance, arguments.mid(1));
        return evaluatePath(m_deployment.topology.nodeOf(**instance).properties, arguments.mid(1),
                            {(*instance)->id});
    }
    case Function::GetAttributesList:
    case Function::GetAttributesDict:
        return attributesOfAll(call.function, arguments, scope);
    case Function::GetSecret:
        return secret(arguments);
    case Function::GetCapability:
        return capability(first, arguments.mid(1));
    case Function::GetEnvironmentCapability: {
        const Result<Value> parent = label({model::parentLabel, 0});
        if (!parent && isRehearsedForPlatform())
            return unknown();
        return parent ? capability(parent->string(), arguments) : parent;
    }
    case Function::GetLabel:
    case Function::GetSys: {
        const Result<Value> found =
            call.function == Function::GetLabel ? label(arguments) : system(arguments, scope);
        const bool asksForEnvironment = first == model::parentLabel || first == u"environment";
        return !found && asksForEnvironment && isRehearsedForPlatform() ? unknown() : found;
    }
    case Function::GetInventory:
        return m_deployment.isRehearsal ? Result<Value>(unknown()) : fail(inventoryNeedsPlatform());
    case Function::GetConsumers:
        return consumers(first);
    default:
        if (m_deployment.isRehearsal)
            return unknown();
        return fail(Tr::tr("%1 needs a Cloudify Manager: this machine has no deployment groups.")
                        .arg(dsl::functionName(call.function)));
    }
}

Result<Value> Evaluator::evaluatePath(Value value, const ValueList &path, const Scope &scope)
{
    qsizetype step = 0;
    for (; step < path.size() && !dsl::asFunctionCall(value); ++step)
        value = dsl::followPath(value, {path[step]}).value_or(Value());
    const Result<Value> evaluated = evaluate(value, scope);
    if (evaluated && model::Unknown::is(*evaluated))
        return evaluated;
    return evaluated ? dsl::followPath(*evaluated, path.mid(step)).value_or(Value()) : evaluated;
}

const Instance *Evaluator::closestInstance(const QString &node, const Instance &from) const
{
    const workflow::Topology &topology = m_deployment.topology;
    QSet<const Instance *> related;
    for (const dsl::InstanceLink &link : from.links) {
        if (topology.relationshipOf(from, link).target == node)
            related.insert(topology.find(link.targetId));
    }
    if (related.size() == 1)
        return *related.begin();
    for (const dsl::GroupMembership &group : topology.groupsOf(from)) {
        QList<const Instance *> fellows;
        for (const QString &id : topology.instancesOf(node)) {
            const Instance *candidate = topology.find(id);
            if (std::ranges::count(topology.groupsOf(*candidate), group.id, &dsl::GroupMembership::id))
                fellows.append(candidate);
        }
        if (!fellows.isEmpty())
            return fellows.size() == 1 ? fellows.first() : nullptr;
    }
    return nullptr;
}

Result<const Instance *> Evaluator::instanceNamed(const QString &name, const Scope &scope) const
{
    const workflow::Topology &topology = m_deployment.topology;
    if (dsl::isNodeKeyword(name)) {
        if (const Instance *instance = topology.find(idInScope(name, scope)))
            return instance;
        return fail(Tr::tr("%1 refers to no instance here. Name a node instead.").arg(name));
    }
    const QStringList ids = topology.instancesOf(name);
    if (ids.size() == 1)
        return topology.find(ids.first());
    if (ids.isEmpty())
        return fail(Tr::tr("get_attribute names the node '%1', which has no instance.").arg(name));
    for (const QString &id : {scope.self, scope.source, scope.target}) {
        const Instance *from = topology.find(id);
        if (const Instance *closest = from ? closestInstance(name, *from) : nullptr)
            return closest;
    }
    return fail(Tr::tr("get_attribute cannot tell which of the %1 instances of '%2' is meant. Use "
                       "get_attributes_list, or put both nodes in one scaling group.")
                    .arg(QString::number(ids.size()), name));
}

Result<Value> Evaluator::attribute(const Instance &instance, const ValueList &path)
{
    const QString name = path.value(0).toPythonString();
    const Entry *stored = findProperty(instance, name, m_vault);
    const Result<Value> property = stored ? unseal(stored->value) : Value();
    if (!property)
        return property;
    const Result<Value> found = stored && instance.evaluatedProperties.contains(stored->name)
                                    ? evaluatePath(*property, path.mid(1), {instance.id})
                                    : dsl::followPath(*property, path.mid(1)).value_or(Value());
    if (!found || !found->isNull())
        return found;
    if (path.size() == 1 && name == u"node_instance_id")
        return Value(instance.id);
    if (path.size() == 1 && name == u"node_instance_index")
        return Value(instance.index);
    const Result<Value> declared =
        evaluatePath(m_deployment.topology.nodeOf(instance).properties, path, {instance.id});
    return declared && declared->isNull() && instance.notes.contains(rehearsedNote) ? unknown() : declared;
}

Result<Value> Evaluator::attributesOfAll(Function function, const ValueList &arguments, const Scope &scope)
{
    const workflow::Topology &topology = m_deployment.topology;
    QString node = arguments.value(0).toPythonString();
    if (dsl::isNodeKeyword(node)) {
        const Result<const Instance *> instance = instanceNamed(node, scope);
        if (!instance)
            return instance.failure();
        node = (*instance)->node;
    }
    const bool asList = function == Function::GetAttributesList;
    const ValueList paths = asList ? ValueList{Value(arguments.mid(1))} : arguments.mid(1);
    ValueList list;
    ValueMap byInstance;
    for (const QString &id : topology.instancesOf(node)) {
        ValueMap attributes;
        for (const Value &written : paths) {
            const ValueList path = written.isList() ? written.list() : ValueList{written};
            const Result<Value> value = attribute(*topology.find(id), path);
            if (!value)
                return value;
            list.append(*value);
            attributes.insert({spell(path), *value});
        }
        byInstance.insert({id, attributes});
    }
    return asList ? Value(list) : Value(byInstance);
}

Result<Value> Evaluator::secret(const ValueList &arguments)
{
    const QString name = arguments.value(0).toPythonString();
    if (!m_vault || !m_vault->reaches(name)) {
        // What is computed from a placeholder may well fail.
        m_unknownsMet += m_deployment.isRehearsal;
        return Value(secrets::placeholder(name));
    }
    const Result<QString> text = m_vault->value(name);
    if (!text)
        return text.failure();
    if (arguments.size() == 1)
        return Value(*text);
    // The parser's own message would quote the secret.
    const Result<Value> structure = fromJson(text->toUtf8());
    if (const auto found = structure ? dsl::followPath(*structure, arguments.mid(1)) : std::nullopt)
        return *found;
    return fail(Tr::tr("The secret '%1' is not JSON that holds '%2'.")
                    .arg(secrets::labelOf(name), spell(arguments.mid(1))));
}

Result<Value> Evaluator::capability(const QString &deploymentId, const ValueList &path)
{
    if (!m_store)
        return unknown();
    const Result<model::Deployment> record = m_store->deployment(deploymentId);
    // A rehearsal has only its own tree.
    if (!record && m_deployment.isRehearsal)
        return unknown();
    if (!record)
        return fail(Tr::tr("get_capability cannot be answered. %1").arg(record.error()));
    Deployed &provider = m_providers[record->key];
    provider.record = *record;
    provider.isRehearsal = m_deployment.isRehearsal;
    if (const Result<> loaded = loadTopology(*m_store, provider); !loaded)
        return loaded.failure();

    const dsl::Output *declared = provider.blueprint().capabilities.find(path.value(0).toPythonString());
    Evaluator there(provider, *m_store, m_vault);
    there.m_depth = m_depth;
    const Result<Value> value = declared ? there.evaluate(declared->value) : Value();
    m_unknownsMet += there.m_unknownsMet;
    if (!value || model::Unknown::is(*value))
        return value;
    if (const auto found = declared ? dsl::followPath(*value, path.mid(1)) : std::nullopt)
        return *found;
    return fail(Tr::tr("The deployment '%1' has no capability '%2'.").arg(deploymentId, spell(path)));
}

Result<Value> Evaluator::label(const ValueList &arguments) const
{
    const QString key = arguments.value(0).toPythonString().toLower();
    const Entry *found = m_deployment.record.labels.find(key);
    if (!found)
        return fail(Tr::tr("The deployment has no label '%1'. Give it one with --labels %1:VALUE.").arg(key));
    if (arguments.size() == 1)
        return found->value;
    const int index = arguments[1].toPythonString().toInt();
    if (index < 0 || index >= found->value.list().size())
        return fail(Tr::tr("The label '%1' has no value number %2.").arg(key, QString::number(index)));
    return found->value.list()[index];
}

Result<Value> Evaluator::system(const ValueList &arguments, const Scope &scope)
{
    const QString question = spell(arguments);
    const model::Deployment &record = m_deployment.record;
    if (question == u"tenant.name")
        return Value("default_tenant");
    if (question == u"deployment.id")
        return Value(record.id);
    if (question == u"deployment.name") {
        const Value &name = revisionOf(scope).blueprint->deploymentSettings["display_name"];
        return name.isNull() ? Value(record.id) : evaluate(name, scope);
    }
    if (question == u"deployment.blueprint")
        return Value(QFileInfo(record.blueprintPath).dir().dirName());
    if (question == u"deployment.owner")
        return Value(QFileInfo(store::folderOf(record)).owner());
    if (question == u"environment.id" || question == u"environment.name")
        return label({model::parentLabel, 0});
    return fail(Tr::tr("get_sys does not know '%1'.").arg(question));
}

Result<Value> Evaluator::consumers(const QString &field)
{
    if (!m_store || m_deployment.isRehearsal)
        return unknown();
    const Result<QList<model::Deployment>> all = m_store->dependants(m_deployment.record);
    if (!all)
        return all.failure();
    ValueList ids;
    for (const model::Deployment &other : *all) {
        if (other.providers.contains(m_deployment.record.id) || other.id != m_deployment.record.parentId)
            ids.append(other.id);
    }
    return field == u"count" ? Value(qint64(ids.size())) : Value(ids);
}

} // namespace cyano::engine
