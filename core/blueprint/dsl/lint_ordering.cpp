// Warns of a get_attribute that nothing makes wait for the node it reads.

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/dsl/fixes.h"
#include "core/blueprint/dsl/function_sites.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/passes.h"

namespace cyano::dsl {

namespace {

/// Any other operation runs once everything is installed.
bool runsDuringInstall(const Operation &operation)
{
    static const QStringList steps = {"precreate", "create",       "configure",     "start",
                                      "poststart", "preconfigure", "postconfigure", "establish"};
    const qsizetype dot = operation.name.lastIndexOf(u'.');
    const QStringView name = operation.name;
    return name.first(dot).endsWith(u"lifecycle") && steps.contains(name.sliced(dot + 1))
           && cloudifyName(operation.name).startsWith(u"cloudify.interfaces.");
}

class OrderingLint
{
public:
    explicit OrderingLint(Context &context) : m_context(context), m_nodes(context.blueprint.nodes) {}

    void check(const Value &value, const Site &site)
    {
        if (value.isScalar() || !site.node || m_context.reporter.isExhausted())
            return;
        forEachFunctionCall(value, [&](const FunctionCall &call) {
            if (takesNode(call.function) && call.function != Function::GetProperty
                && call.arguments.list().size() >= 2
                && (!site.operation || runsDuringInstall(*site.operation)))
                checkRead(call, *site.node);
        });
    }

private:
    void checkRead(const FunctionCall &call, const Node &reader)
    {
        const ValueList &arguments = call.arguments.list();
        const Node *writer = m_nodes.find(arguments[0].string());
        if (!writer || writer == &reader || isKnownFromTheStart(*writer, arguments.mid(1))
            || waitsFor(reader, *writer) || !m_context.isOwn(call.call.range())
            || !m_context.isFirst("read " + reader.name + u' ' + writer->name))
            return;
        const bool wouldCycle = waitsFor(*writer, reader);
        Diagnostic &warning = m_context.reporter.warning(
            "read-too-early", call.call.range(),
            Tr::tr("'%1' may read '%2' too early.").arg(reader.name, writer->name),
            (wouldCycle
                 ? Tr::tr(
                       "A relationship makes '%2' wait for '%1', so '%3' is not yet set while '%1' is installed.")
                 : Tr::tr("No relationship makes '%1' wait for '%2', so '%3' may still be null."))
                .arg(reader.name, writer->name, arguments[1].toPythonString()));
        warning.subject = writer->name;
        if (!wouldCycle) {
            const BlueprintFile *file = m_context.blueprint.fileOf(reader.nameRange);
            offerItem(m_context, warning, Tr::tr("Add depends_on %1").arg(writer->name), reader.nameRange,
                      "relationships",
                      ValueMap{{"type", m_context.blueprint.spelled(names::dependsOn)},
                               {"target", writer->name.mid(file->prefix.size())}});
        }
    }

    /// An attribute falls back to the property of the same name.
    static bool isKnownFromTheStart(const Node &node, const ValueList &path)
    {
        const Value property = node.properties[path.first().string()];
        return path.first().string().startsWith(u"node_instance_") || asFunctionCall(property)
               || followPath(node.properties, path).value_or(Value()).isTruthy() || property.isBool()
               || property.isNumber();
    }

    /// Also true where a broken relationship leaves it open.
    bool waitsFor(const Node &from, const Node &to) const
    {
        QSet<const Node *> seen{&from};
        QList<const Node *> queue{&from};
        for (qsizetype next = 0; next < queue.size(); ++next) {
            for (const Relationship &relationship : queue[next]->relationships) {
                const Node *target = m_nodes.find(relationship.target);
                if (!target || target == &to || m_stepsLeft-- <= 0)
                    return true;
                if (!seen.contains(target)) {
                    seen.insert(target);
                    queue.append(target);
                }
            }
        }
        return false;
    }

    Context &m_context;
    const OrderedMap<Node> &m_nodes;
    /// A warning is not worth a long search, so in a vast tangle the later ones go unsaid.
    mutable qint64 m_stepsLeft = 2'000'000;
};

} // namespace

void lintOrdering(Context &context)
{
    OrderingLint lint(context);
    visitSites(context.blueprint, [&](const Value &value, const Site &site) { lint.check(value, site); });
}

} // namespace cyano::dsl
