#include "core/base/tr.h"
#include "core/blueprint/dsl/fixes.h"
#include "core/blueprint/dsl/function_arguments.h"
#include "core/blueprint/dsl/function_sites.h"
#include "core/blueprint/dsl/jmespath.h"
#include "core/blueprint/dsl/passes.h"
#include "core/blueprint/dsl/unknown_names.h"

#include <algorithm>

namespace cyano::dsl {

namespace {

class FunctionChecker
{
public:
    explicit FunctionChecker(Context &context)
        : m_context(context), m_reporter(context.reporter), m_blueprint(context.blueprint)
    {
    }

    void check(const Value &value, const Site &site)
    {
        if (!m_reporter.spend(cost::visit, value.range()) || value.isScalar())
            return;
        for (const Value &item : value.list())
            check(item, site);
        for (const Entry &entry : value.map())
            check(entry.value, site);
        if (const auto call = asFunctionCall(value))
            checkCall(*call, site);
        else if (value.map().size() == 1)
            checkSpelling(value.map().at(0));
    }

    /// Cloudify looks at these only once a deployment uses the default.
    void checkInputDefault(const PropertyDefinition &input)
    {
        forEachFunctionCall(input.declaration["default"], [&](const FunctionCall &call) {
            if (call.function != Function::GetInput || !m_context.isOwn(call.call.range()))
                return;
            checkInput(call, Severity::Warning);
            if (call.arguments.string() == input.name)
                warnOfCycle(call, input.name);
        });
    }

    /// In Dell's dialects, functions in a constraint fill a form's choices.
    void checkConstraints(const PropertyDefinition &input)
    {
        if (m_blueprint.dialect != Dialect::Cloudify)
            check(input.declaration["constraints"], {});
    }

private:
    void warnOfCycle(const FunctionCall &call, const QString &name)
    {
        m_reporter.warning("function-cycle", call.call.range(),
                           Tr::tr("The value of '%1' depends on itself.").arg(name));
    }

    void checkCall(const FunctionCall &call, const Site &site)
    {
        if (call.function == Function::Concat || call.function == Function::Merge) {
            m_context.requireVersion(call.function == Function::Concat ? DslVersion::V1_1 : DslVersion::V1_3,
                                     functionName(call.function), call.call.range());
        }
        if (const Result<> form = checkArguments(call); !form)
            m_reporter.error("invalid-function", call.call.range(), form.error());
        else if (call.function == Function::GetInput)
            checkInput(call, Severity::Error);
        else if (call.function == Function::Jmespath)
            checkExpression(call.arguments.list().first());
        else if (takesNode(call.function) && std::ranges::none_of(call.arguments.list(), &Value::isMap))
            checkNode(call, site);
    }

    /// Dell's platform may know more functions than the specification has.
    void checkExpression(const Value &expression)
    {
        if (const Result<> usable = expression.isString() ? checkJmespath(expression.string()) : Result<>();
            !usable)
            m_reporter.warning("invalid-function", expression.range(), usable.error());
    }

    void checkInput(const FunctionCall &call, Severity severity)
    {
        const Value name = call.arguments.list().value(0, call.arguments);
        if (name.isMap() || m_blueprint.inputs.contains(name.string()) || m_context.templatesMayBeMissing)
            return;
        const QString text = name.toPythonString();
        const QString meant = m_reporter.nearest(text, [&] { return m_blueprint.inputs.names(); });
        // An input that was never declared is one mistake, however often it is read.
        if (meant.isEmpty() && !m_context.isFirst("input " + severityName(severity) + text))
            return;
        Diagnostic &error = m_reporter.report(severity, "unknown-input", name.range(),
                                              Tr::tr("There is no input '%1'.").arg(text));
        offerName(error, text, meant);
        offerEntry(m_context, error, Tr::tr("Declare the input '%1'").arg(text), {}, {"inputs", text},
                   ValueMap());
    }

    void checkNode(const FunctionCall &call, const Site &site)
    {
        const Value &argument = call.arguments.list().first();
        const QString name = site.nodeNamed(argument.toPythonString());
        const Node *node = m_blueprint.nodes.find(name);
        if (isNodeKeyword(argument.string()) && name.isEmpty()) {
            const QString detail =
                site.relationship ? Tr::tr("In a relationship's operation, use SOURCE or TARGET.")
                : site.node
                    ? Tr::tr(
                          "SOURCE and TARGET work only in a relationship's operations. For this node, use SELF.")
                    : Tr::tr("Name the node instead.");
            m_reporter.error("invalid-function", argument.range(),
                             Tr::tr("%1 means nothing here.").arg(argument.string()), detail);
        } else if (!node && !isNodeKeyword(argument.string())) {
            reportUnknownNode(m_context, argument, [&] {
                return m_blueprint.nodes.names() + QStringList{"SELF", "SOURCE", "TARGET"};
            });
        } else if (node && call.function == Function::GetProperty) {
            const ValueList path = call.arguments.list().mid(1);
            checkProperty(*node, path);
            if (node == site.node
                && followPath(node->properties, path).value_or(Value()).range().contains(call.call.range()))
                warnOfCycle(call, path.first().toPythonString());
        }
    }

    void checkProperty(const Node &node, const ValueList &path)
    {
        if (node.typeHierarchy.isEmpty() || m_context.incompleteTypes.contains(node.type))
            return;
        Value value = node.properties;
        QStringList walked;
        for (const Value &step : path) {
            if (!walked.isEmpty() && asFunctionCall(value))
                return;
            walked.append(step.toPythonString());
            const auto next = followPath(value, {step});
            if (!next) {
                offerName(
                    m_reporter.error(
                        "unknown-property", step.range(),
                        Tr::tr("'%1' has no value for the property '%2'.").arg(node.name, walked.join(u'.')),
                        Tr::tr("For what is known only at run time, use get_attribute.")),
                    walked.last(), m_reporter.nearest(walked.last(), [&] { return value.map().names(); }));
                return;
            }
            value = *next;
        }
    }

    void checkSpelling(const Entry &entry)
    {
        const bool mayBeMeant = entry.name.startsWith(u"ge", Qt::CaseInsensitive)
                                || entry.name.startsWith(u"string")
                                || (entry.name.startsWith(u"conc") && entry.value.isList());
        if (!mayBeMeant || !m_context.isOwn(entry.keyRange))
            return;
        // `{get_input:x}`, without the space, is one key with no value.
        if (const QString name = entry.name.section(u':', 0, 0);
            entry.value.isNull() && functionNames(m_blueprint.dialect).contains(name)) {
            offerName(m_reporter.warning(
                          "misspelt-function", entry.keyRange,
                          Tr::tr("Without a space after the colon this is plain data, not a call of %1.")
                              .arg(name)),
                      entry.name, name + ": " + entry.name.section(u':', 1));
        } else if (const QString meant =
                       m_reporter.nearest(entry.name, [&] { return functionNames(m_blueprint.dialect); });
                   !meant.isEmpty()) {
            offerName(
                m_reporter.warning(
                    "misspelt-function", entry.keyRange,
                    Tr::tr("'%1' is not a function, so this mapping is passed on as it is.").arg(entry.name)),
                entry.name, meant);
        }
    }

    Context &m_context;
    Reporter &m_reporter;
    const Blueprint &m_blueprint;
};

} // namespace

void checkFunctions(Context &context)
{
    FunctionChecker checker(context);
    visitSites(context.blueprint, [&](const Value &value, const Site &site) { checker.check(value, site); });
    for (const PropertyDefinition &input : context.blueprint.inputs) {
        checker.checkInputDefault(input);
        checker.checkConstraints(input);
    }
}

} // namespace cyano::dsl
