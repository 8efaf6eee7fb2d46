#include "core/blueprint/dsl/child_checks.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/function_sites.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/input_rules.h"
#include "core/blueprint/dsl/plan.h"
#include "core/blueprint/dsl/reporter.h"
#include "core/blueprint/dsl/secret_names.h"

namespace cyano::dsl {

namespace {

/// What a function gives is not known yet, so its input counts as neither missing nor wrong.
Diagnostics faultsOfInputs(const Blueprint &child, Schema schema, const ValueMap &given)
{
    ValueMap known;
    for (const Entry &entry : given) {
        if (schema.contains(entry.name) && containsFunction(entry.value))
            schema.remove(entry.name);
        else
            known.insert(entry);
    }
    const auto isUndecided = [&](const InputCondition &condition) {
        return !schema.contains(condition.input);
    };
    for (qsizetype index = 0; index < schema.size(); ++index) {
        if (std::ranges::any_of(conditionsOf(schema.at(index)), isUndecided))
            schema.edit(index).required = false;
    }
    Diagnostics faults;
    completeValuesAnyway(child, schema, known, true, faults);
    return faults;
}

/// Whether it may have inputs and capabilities that could not be read.
bool isIncomplete(const Blueprint &child)
{
    return !child.document().isValid()
           || std::ranges::any_of(child.diagnostics, [](const Diagnostic &problem) {
                  return problem.severity == Severity::Error
                         && (problem.code.startsWith(u"import-") || problem.code == u"blueprint-unavailable");
              });
}

class ChildChecker
{
public:
    explicit ChildChecker(const Blueprint &blueprint)
        : m_blueprint(blueprint), m_reporter({blueprint.document().file(), 0, 0})
    {
        for (const Child &child : *blueprint.children) {
            const Node *node = blueprint.nodes.find(child.name);
            if (!node || !isComponent(*node))
                continue;
            checkFound(*node, child);
            if (child.blueprint && !isIncomplete(*child.blueprint))
                checkInputs(*node, *child.blueprint);
        }
        visitSites(blueprint, [this](const Value &value, const Site &site) {
            forEachFunctionCall(value, [&](const FunctionCall &call) { checkRead(call, site); });
        });
    }

    Diagnostics finish() const { return m_reporter.finish(); }

private:
    /// The user can do nothing at a place in a plugin's file, or in the child's.
    SourceRange ownOr(const SourceRange &range, const SourceRange &otherwise) const
    {
        const BlueprintFile *file = m_blueprint.fileOf(range);
        return file && file->isOwn ? range : otherwise;
    }

    void checkFound(const Node &node, const Child &child)
    {
        const SourceRange range =
            ownOr(readChildReference(node.properties["resource_config"]).range, node.nameRange);
        if (!child.blueprint) {
            // A deployment that is adopted has its blueprint already.
            if (child.code == u"child-unknown" || child.code == u"child-not-fetched"
                || node.properties["resource_config"]["deployment"]["external_resource"].isTruthy())
                return;
            const QString summary = child.isGuess
                                        ? Tr::tr("With the inputs' defaults, '%1' has no blueprint.")
                                        : Tr::tr("'%1' has no blueprint.");
            m_reporter.add({Severity::Warning, child.code, range, summary.arg(node.name), child.problem});
            return;
        }
        Diagnostics faults = child.blueprint->diagnostics;
        faults.removeIf([](const Diagnostic &fault) {
            return fault.severity != Severity::Error || fault.code == u"import-unreachable";
        });
        if (faults.isEmpty())
            faults = checkChildren(*withChildren(child.blueprint, child.children));
        if (faults.isEmpty())
            return;
        const Diagnostic &first = faults.first();
        const bool isOfTree = first.code == u"child-cycle" || first.code == u"child-limit";
        m_reporter.add({Severity::Warning, isOfTree ? first.code : QString("child-invalid"), range,
                        Tr::tr("The blueprint of '%1' has a problem.").arg(node.name),
                        isOfTree ? first.detail : QString(placeOf(first.range) + ": " + first.message())});
    }

    void checkInputs(const Node &node, const Blueprint &child)
    {
        const Value &deployment = node.properties["resource_config"]["deployment"];
        const Value &given = deployment["inputs"];
        const Operation *configure = node.operations.find("cloudify.interfaces.lifecycle.configure");
        if (asFunctionCall(deployment) || asFunctionCall(given) || deployment["external_resource"].isTruthy()
            || (configure && configure->inputs.contains("resource_config")))
            return;
        QStringList meantNames;
        for (const Entry &entry : given.map()) {
            if (child.inputs.contains(entry.name))
                continue;
            meantNames.append(m_reporter.nearest(entry.name, [&] { return child.inputs.names(); }));
            const SourceRange range = ownOr(entry.keyRange, node.nameRange);
            Diagnostic &warning = m_reporter.warning(
                "child-input-unknown", range,
                Tr::tr("The blueprint of '%1' has no input '%2'.").arg(node.name, entry.name));
            if (range == entry.keyRange)
                offerName(warning, entry.name, meantNames.last());
        }
        QStringList missing;
        for (const Diagnostic &fault : faultsOfInputs(child, child.inputs, given.map())) {
            if (fault.code == u"missing-input") {
                if (!meantNames.contains(fault.subject))
                    missing.append(fault.subject);
            } else if (given.contains(fault.subject)) {
                // A report quotes the line that it points at.
                const SourceRange range = isNamedLikePassword(fault.subject)
                                              ? node.nameRange
                                              : ownOr(given[fault.subject].range(), node.nameRange);
                m_reporter.warning("child-input-invalid", range, fault.summary, fault.detail);
            }
        }
        if (!missing.isEmpty()) {
            m_reporter.warning(
                "child-input-missing", node.nameRange,
                Tr::tr("'%1' gives its blueprint no value for %2.").arg(node.name, quotedList(missing)),
                Tr::tr("Its inputs go under resource_config.deployment.inputs."));
        }
    }

    void checkRead(const FunctionCall &call, const Site &site)
    {
        const ValueList &arguments = call.arguments.list();
        if (call.function == Function::GetCapability && arguments.size() >= 2)
            checkCapability(childDeployedAs(m_blueprint, arguments[0]), arguments[1]);
        else if (call.function == Function::GetAttribute && arguments.size() >= 3
                 && arguments[1] == "capabilities")
            checkCapability(childOf(m_blueprint, site.nodeNamed(arguments[0].string())), arguments[2]);
    }

    void checkCapability(const Child *child, const Value &name)
    {
        if (!child || !child->blueprint || isIncomplete(*child->blueprint) || !name.isString()
            || child->blueprint->capabilities.contains(name.string()) || !ownOr(name.range(), {}).isValid())
            return;
        const QStringList known = child->blueprint->capabilities.names();
        const QString detail =
            child->blueprint->outputs.contains(name.string())
                ? Tr::tr("It has an output of that name, but a parent sees only capabilities.")
            : known.isEmpty() ? QString()
                              : Tr::tr("The names are %1.").arg(quotedList(known));
        offerName(m_reporter.warning(
                      "child-capability-unknown", name.range(),
                      Tr::tr("The blueprint of '%1' has no capability '%2'.").arg(child->name, name.string()),
                      detail),
                  name.string(), m_reporter.nearest(name.string(), [&] { return QStringList(known); }));
    }

    const Blueprint &m_blueprint;
    Reporter m_reporter;
};

} // namespace

Diagnostics checkChildren(const Blueprint &blueprint)
{
    return blueprint.children ? ChildChecker(blueprint).finish() : Diagnostics();
}

BlueprintPtr withCheckedChildren(const BlueprintPtr &blueprint, const Children &children)
{
    if (children.isEmpty())
        return blueprint;
    Blueprint checked = *withChildren(blueprint, children);
    checked.diagnostics += checkChildren(checked);
    return std::make_shared<const Blueprint>(std::move(checked));
}

Result<> checkChildInput(const Blueprint &child, const QString &input, const Value &value)
{
    const PropertyDefinition *definition = child.inputs.find(input);
    const Diagnostics faults =
        definition ? faultsOfInputs(child, {*definition}, {{input, value}}) : Diagnostics();
    if (faults.isEmpty())
        return {};
    return fail(faults.first().message());
}

} // namespace cyano::dsl
