#include "core/deployment/debugger/tracer.h"

#include "core/base/json.h"
#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/deployment/debugger/relations.h"
#include "core/deployment/model/unknown.h"

namespace cyano::debugger {

using dsl::Function;
using engine::Scope;
using model::Change;
using model::Instance;

namespace {

constexpr int deepest = 20;
constexpr qsizetype mostSteps = 200;

QString shown(const Value &value)
{
    constexpr qsizetype longest = 120;
    const QString text = QString::fromUtf8(toJson(value));
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

QString spell(const ValueList &path)
{
    QStringList steps;
    for (const Value &step : path)
        steps.append(step.toPythonString());
    return steps.join(u'.');
}

/// Follows the evaluator through one value, and says what it does at each step.
class Tracer
{
public:
    explicit Tracer(const Circumstances &circumstances)
        : m_circumstances(circumstances),
          m_topology(circumstances.deployment.topology),
          m_evaluator(circumstances.deployment)
    {
    }

    Trace trace(const Value &value, const QString &name, const Scope &scope, int depth = 0)
    {
        const Result<Value> result = evaluate(value, scope);
        m_trace = {.name = name, .range = value.range(), .value = result ? *result : Value()};
        if (value.isNull() && depth == 0)
            followIntoParent(value);
        follow(value, scope, depth);
        if (!result)
            m_trace.verdict = result.error();
        else if (result->isNull() && m_trace.verdict.isEmpty())
            m_trace.verdict =
                Tr::tr("The blueprint gives null here, or takes it from an input or property that is null.");
        m_trace.lacksValue = !m_trace.verdict.isEmpty();
        if (!m_trace.lacksValue && m_trace.fix) {
            m_trace.verdict = Tr::tr("Nothing makes %1 wait for %2, so another run may read null.")
                                  .arg(m_trace.fix->reader, m_trace.fix->writer);
        }
        return m_trace;
    }

private:
    bool isLongEnough() const { return m_stepsBefore + m_trace.steps.size() > mostSteps; }

    const model::DeploymentView *otherView(const QString &id) const
    {
        const auto found = m_circumstances.others.constFind(id);
        return found == m_circumstances.others.cend() ? nullptr : &*found;
    }

    /// For a call that reads a capability: the deployment, if it is at hand, and the path there.
    std::pair<const model::DeploymentView *, ValueList> capabilityReadBy(const Value &value,
                                                                         const Scope &scope)
    {
        const std::optional<dsl::FunctionCall> call = dsl::asFunctionCall(value);
        if (!call
            || (call->function != Function::GetCapability
                && call->function != Function::GetEnvironmentCapability))
            return {};
        const Result<Value> given = m_evaluator.evaluate(call->arguments, scope);
        if (!given || model::Unknown::is(*given))
            return {};
        const ValueList path = given->isList() ? given->list() : ValueList{*given};
        if (call->function == Function::GetCapability)
            return {otherView(path.value(0).toPythonString()), path.mid(1)};
        const Value environments = Value(m_circumstances.deployment.record.labels)[model::parentLabel];
        return {otherView(environments.list().value(0).string()), path};
    }

    /// The evaluator alone knows no other deployment.
    Result<Value> evaluate(const Value &value, const Scope &scope)
    {
        const auto [provider, path] = capabilityReadBy(value, scope);
        if (!provider)
            return m_evaluator.evaluate(value, scope);
        return dsl::followPath(provider->capabilities, path).value_or(Value());
    }

    /// Adds the steps of a value of another deployment, and gives its trace.
    Trace followInto(const model::DeploymentView &other, const Value &value, const Scope &scope,
                     const QString &reader, int depth)
    {
        const engine::Deployed deployment{other.deployment, {other, other.instances}, other.isRehearsal};
        const Circumstances there{
            .deployment = deployment, .reader = reader, .others = m_circumstances.others};
        Tracer tracer(there);
        tracer.m_stepsBefore = m_stepsBefore + m_trace.steps.size();
        Trace trace = tracer.trace(value, {}, scope, depth + 1);
        for (TraceStep &step : trace.steps) {
            if (step.deploymentId.isEmpty())
                step.deploymentId = other.deployment.id;
        }
        m_trace.steps += trace.steps;
        if (!trace.verdict.isEmpty())
            trace.verdict = Tr::tr("In %1: %2").arg(other.deployment.id, trace.verdict);
        return trace;
    }

    /// Gives why the capability has no value there, or nothing if it has one.
    QString followCapability(const model::DeploymentView &other, const QString &name, int depth)
    {
        const QString &id = other.deployment.id;
        const dsl::Output *capability = other.blueprint->capabilities.find(name);
        if (!capability) {
            const QString lack = Tr::tr("The deployment %1 has no capability '%2'.").arg(id, name);
            m_trace.steps.append({.text = lack, .depth = depth, .gaveNothing = true, .deploymentId = id});
            const QString near = nearestName(name, other.blueprint->capabilities.names());
            return near.isEmpty() ? lack : QString(lack + u' ' + Tr::tr("Did you mean '%1'?").arg(near));
        }
        m_trace.steps.append(
            {.text = Tr::tr("That is the capability '%1' of the deployment %2.").arg(name, id),
             .depth = depth,
             .range = capability->range,
             .deploymentId = id,
             .capability = name});
        const Trace trace = followInto(other, capability->value, {}, {}, depth);
        return trace.lacksValue ? trace.verdict : QString();
    }

    /// A plan has its inputs applied, so only where a null was written tells which input it may be.
    void followIntoParent(const Value &null)
    {
        const model::Deployment &record = m_circumstances.deployment.record;
        const model::DeploymentView *parent = otherView(record.parentId);
        if (!parent)
            return;
        const auto maker = std::ranges::find(parent->instances, record.parentInstanceId, &Instance::id);
        const dsl::Node *node =
            maker == parent->instances.end() ? nullptr : parent->blueprintOf(*maker).nodes.find(maker->node);
        if (!node)
            return;
        QStringList verdicts;
        for (const Entry &input : m_topology.revision().inputs) {
            const Value passed = node->properties["resource_config"]["deployment"]["inputs"][input.name];
            if (!input.value.isNull() || input.value.range() != null.range() || !dsl::asFunctionCall(passed))
                continue;
            m_trace.steps.append(
                {.text = Tr::tr("The input '%1' is null. It comes from %2, in the deployment %3.")
                             .arg(input.name, maker->id, record.parentId),
                 .range = passed.range(),
                 .gaveNothing = true,
                 .deploymentId = record.parentId});
            const Trace trace = followInto(*parent, passed, {maker->id}, node->name, 0);
            const QString early =
                Tr::tr("'%1' has a value now, but had none when %2 passed it on.").arg(input.name, maker->id);
            verdicts.append(trace.lacksValue ? trace.verdict
                                             : QString(early + u' ' + trace.verdict).trimmed());
        }
        m_trace.verdict = verdicts.join(u' ');
    }

    void follow(const Value &value, const Scope &scope, int depth)
    {
        if (depth > deepest || isLongEnough())
            return;
        if (const std::optional<dsl::FunctionCall> call = dsl::asFunctionCall(value))
            return followCall(*call, scope, depth);
        for (const Value &item : value.list())
            follow(item, scope, depth);
        for (const Entry &entry : value.map())
            follow(entry.value, scope, depth);
    }

    void followCall(const dsl::FunctionCall &call, const Scope &scope, int depth)
    {
        const Result<Value> result = evaluate(call.call, scope);
        const QString name =
            dsl::functionName(call.function)
            + (dsl::containsFunction(call.arguments) ? QString() : u' ' + shown(call.arguments));
        m_trace.steps.append({.text = result ? Tr::tr("%1 gives %2.").arg(name, shown(*result))
                                             : Tr::tr("%1 fails. %2").arg(name, result.error()),
                              .depth = depth,
                              .range = call.call.range(),
                              .gaveNothing = !result || result->isNull()});
        follow(call.arguments, scope, depth + 1);
        if (const auto [provider, within] = capabilityReadBy(call.call, scope); provider) {
            const QString lack = followCapability(*provider, within.value(0).toPythonString(), depth + 1);
            if (m_trace.verdict.isEmpty())
                m_trace.verdict = lack;
        }
        const Result<Value> arguments = m_evaluator.evaluate(call.arguments, scope);
        if (!result || !arguments || !dsl::takesNode(call.function))
            return;

        const QString node = arguments->list().value(0).toPythonString();
        const ValueList path = arguments->list().mid(1);
        const Result<const Instance *> meant = m_evaluator.instanceNamed(node, scope);
        if (call.function == Function::GetProperty) {
            const dsl::Node *named = m_evaluator.revisionOf(scope).blueprint->nodes.find(node);
            followProperty(named ? *named : m_topology.nodeOf(**meant), path,
                           named ? scope : Scope{(*meant)->id}, depth + 1);
        } else if (call.function == Function::GetAttribute) {
            followAttribute(**meant, path, depth + 1);
        } else {
            const ValueList paths =
                call.function == Function::GetAttributesList ? ValueList{Value(path)} : path;
            for (const QString &id : m_topology.instancesOf(meant ? (*meant)->node : node)) {
                for (const Value &each : paths)
                    followAttribute(*m_topology.find(id), each.isList() ? each.list() : ValueList{each},
                                    depth + 1);
            }
        }
    }

    /// Returns whether the blueprint gives anything there.
    bool followProperty(const dsl::Node &node, const ValueList &path, const Scope &scope, int depth)
    {
        Value written = node.properties;
        for (qsizetype step = 0; step < path.size() && !dsl::asFunctionCall(written); ++step)
            written = dsl::followPath(written, {path[step]}).value_or(Value());
        m_trace.steps.append(
            {.text = written.isNull()
                         ? Tr::tr("The node %1 has no property '%2'.").arg(node.name, spell(path))
                         : Tr::tr("The node %1 has the property '%2': %3.")
                               .arg(node.name, spell(path), shown(written)),
             .depth = depth,
             .range = written.isNull() ? node.nameRange : written.range(),
             .gaveNothing = written.isNull()});
        follow(written, scope, depth + 1);
        return !written.isNull();
    }

    void followAttribute(const Instance &instance, const ValueList &path, int depth)
    {
        const QString name = path.value(0).toPythonString();
        if (isLongEnough() || name == u"node_instance_id" || name == u"node_instance_index")
            return;
        const dsl::Node &node = m_topology.nodeOf(instance);
        const Value whole = Value(instance.runtimeProperties)[name];
        const Value found = dsl::followPath(whole, path.mid(1)).value_or(Value());
        const bool isUnknown = whole.isNull() && instance.notes.contains(engine::rehearsedNote);
        m_trace.steps.append({Tr::tr("It reads the instance %1, which is %2.")
                                  .arg(instance.id, model::stateName(instance.state)),
                              depth, node.nameRange, instance.id});
        const QString finding =
            isUnknown        ? Tr::tr("Only a real run can tell its runtime property '%1'.").arg(name)
            : whole.isNull() ? Tr::tr("It has no runtime property '%1'.").arg(name)
            : found.isNull() ? Tr::tr("Its runtime property '%1' is %2, which has nothing at '%3'.")
                                   .arg(name, shown(whole), spell(path.mid(1)))
                             : Tr::tr("Its runtime property '%1' is %2.").arg(spell(path), shown(found));
        m_trace.steps.append({finding, depth, {}, instance.id, name, found.isNull() && !isUnknown});

        // A Component or a SharedResource keeps a copy of its deployment's capabilities.
        const model::DeploymentView *used =
            name == u"capabilities" && path.size() > 1
                ? otherView(m_circumstances.deployment.record.deploymentUsedBy(instance.id))
                : nullptr;
        const QString lack = used ? followCapability(*used, path[1].toPythonString(), depth) : QString();
        const bool fallsBack = found.isNull() && !used && followProperty(node, path, {instance.id}, depth);
        const std::optional<Change> later = found.isNull() ? firstWrite(instance, path) : std::nullopt;
        // A property that a later write overrides may be no more than a default.
        if (fallsBack && !later)
            return;
        const QString order = checkOrder(node);
        if (found.isNull() && !isUnknown && m_trace.verdict.isEmpty()) {
            m_trace.writtenLater = later;
            m_trace.verdict =
                QString((later || lack.isEmpty() ? judge(instance, path, later) : lack) + u' ' + order)
                    .trimmed();
        }
    }

    std::optional<Change> firstWrite(const Instance &instance, const ValueList &path) const
    {
        const auto found = std::ranges::find_if(m_circumstances.later, [&](const Change &change) {
            return change.kind == Change::Kind::PropertySet && change.instanceId == instance.id
                   && change.name == path.value(0).toPythonString()
                   && !dsl::followPath(change.value, path.mid(1)).value_or(Value()).isNull();
        });
        return found == m_circumstances.later.end() ? std::nullopt : std::optional(*found);
    }

    QString authorOf(const Change &change) const
    {
        const Recording *recording = m_circumstances.recording;
        if (change.task == Change::byWorkflow)
            return Tr::tr("the workflow of the execution %1").arg(change.executionId);
        if (change.task < 0)
            return Tr::tr("the user");
        const bool isKnown = recording && recording->execution.id == change.executionId
                             && change.task < recording->tasks.size();
        return isKnown ? describe(recording->tasks[change.task])
                       : Tr::tr("the execution %1").arg(change.executionId);
    }

    QString judge(const Instance &instance, const ValueList &path, const std::optional<Change> &later) const
    {
        const QString name = path.value(0).toPythonString();
        if (later)
            return Tr::tr("It was read too early: '%1' was written later, by %2.")
                .arg(spell(path), authorOf(*later));
        if (instance.runtimeProperties.contains(name))
            return Tr::tr("The runtime property '%1' of %2 never held '%3'.")
                .arg(name, instance.id, spell(path.mid(1)));
        const auto removal = std::find_if(
            m_circumstances.earlier.rbegin(), m_circumstances.earlier.rend(), [&](const Change &change) {
                return change.kind == Change::Kind::PropertyRemoved && change.instanceId == instance.id
                       && change.name == name;
            });
        if (removal != m_circumstances.earlier.rend())
            return Tr::tr("'%1' had been removed from %2, by %3.").arg(name, instance.id, authorOf(*removal));
        if (const QString near = nearestName(name, instance.runtimeProperties.names()); !near.isEmpty())
            return Tr::tr("Nothing has written '%1' on %2. Did you mean '%3'?").arg(name, instance.id, near);
        if (instance.state < model::State::Started)
            return Tr::tr("%2 had not finished starting, and nothing has written '%1' on it since.")
                .arg(name, instance.id);
        return Tr::tr("Nothing has written '%1' on %2.").arg(name, instance.id);
    }

    /// Says what is wrong with the order of reader and writer, if anything, and notes the fix.
    QString checkOrder(const dsl::Node &writer)
    {
        const dsl::Blueprint &blueprint = m_topology.blueprintOf(writer);
        const QString &reader = m_circumstances.reader;
        if (reader.isEmpty() || reader == writer.name || waitsFor(blueprint, reader, writer.name))
            return {};
        if (waitsFor(blueprint, writer.name, reader))
            return Tr::tr("A relationship makes %2 wait for %1, so the order is the wrong way round.")
                .arg(reader, writer.name);
        if (m_trace.verdict.isEmpty())
            m_trace.fix = {reader, writer.name};
        return Tr::tr("No relationship makes %1 wait for %2.").arg(reader, writer.name);
    }

    const Circumstances &m_circumstances;
    const workflow::Topology &m_topology;
    engine::Evaluator m_evaluator;
    Trace m_trace;
    /// Those of the traces that this one is part of.
    qsizetype m_stepsBefore = 0;
};

} // namespace

QList<Trace> traceAll(const Circumstances &circumstances, const Value &value, const QString &name,
                      const Scope &scope, bool withNulls)
{
    if (dsl::asFunctionCall(value) || (withNulls && value.isNull() && !name.isEmpty()))
        return {Tracer(circumstances).trace(value, name, scope)};
    const QString prefix = name.isEmpty() ? name : name + u'.';
    QList<Trace> traces;
    for (qsizetype index = 0; index < value.list().size(); ++index)
        traces +=
            traceAll(circumstances, value.list()[index], prefix + QString::number(index), scope, withNulls);
    for (const Entry &entry : value.map())
        traces += traceAll(circumstances, entry.value, prefix + entry.name, scope, withNulls);
    return traces;
}

} // namespace cyano::debugger
