#include "core/base/tr.h"
#include "core/blueprint/dsl/fixes.h"
#include "core/blueprint/dsl/passes.h"

#include <algorithm>

namespace cyano::dsl {

namespace {

class Linker
{
public:
    explicit Linker(Context &context)
        : m_context(context),
          m_nodes(context.blueprint.nodes),
          m_states(m_nodes.size(), State::New),
          m_depths(m_nodes.size(), 0)
    {
    }

    void run()
    {
        for (qsizetype index = 0; index < m_nodes.size(); ++index)
            visit(index);
        for (const Node &node : m_nodes) {
            checkHost(node, node.operations);
            for (const Relationship &relationship : node.relationships) {
                checkHost(node, relationship.sourceOperations);
                if (const Node *target = m_nodes.find(relationship.target))
                    checkHost(*target, relationship.targetOperations);
            }
        }
    }

private:
    enum class State { New, Open, Done };

    struct Step
    {
        qsizetype node;
        /// How many of its relationships have been followed.
        qsizetype followed = 0;
    };

    /// Depth first, so that a node is finished after its container. A chain can be too long to recurse down.
    void visit(qsizetype start)
    {
        if (m_states[start] != State::New)
            return;
        m_states[start] = State::Open;
        for (QList<Step> path{{start}}; !path.isEmpty();) {
            Step &step = path.last();
            const QList<Relationship> &relationships = m_nodes.at(step.node).relationships;
            if (step.followed == relationships.size()) {
                place(step.node);
                m_states[step.node] = State::Done;
                path.removeLast();
                continue;
            }
            const qsizetype target = m_nodes.indexOf(relationships[step.followed++].target);
            if (target >= 0 && m_states[target] == State::Open) {
                reportCycle(path, target);
            } else if (target >= 0 && m_states[target] == State::New) {
                m_states[target] = State::Open;
                path.append(Step{target});
            }
        }
    }

    void place(qsizetype index)
    {
        Node &node = m_nodes.edit(index);
        bool uncertain = node.typeHierarchy.isEmpty() || m_context.incompleteTypes.contains(node.type);
        const Relationship *containment = nullptr;
        for (const Relationship &relationship : std::as_const(node.relationships)) {
            uncertain = uncertain || relationship.typeHierarchy.isEmpty()
                        || m_context.incompleteTypes.contains(relationship.type);
            if (relationship.isContainment() && containment)
                reportSecondContainer(node, *containment, relationship);
            else if (relationship.isContainment())
                containment = &relationship;
        }
        const qsizetype container = containment ? m_nodes.indexOf(containment->target) : -1;
        if (container >= 0 && m_depths[container] + 1 >= yaml::maxDepth) {
            m_context.reporter.abandon(
                node.nameRange,
                Tr::tr("Nodes are contained more deeply than the limit of %1.").arg(yaml::maxDepth));
        } else if (container >= 0 && m_states[container] == State::Done) {
            node.container = containment->target;
            node.host = m_nodes.at(container).host;
            m_depths[index] = m_depths[container] + 1;
            uncertain = uncertain || m_hostUnknown.contains(node.container);
        } else if (containment) {
            uncertain = true;
        }
        if (node.derivesFrom(names::compute))
            node.host = node.name;
        if (uncertain)
            m_hostUnknown.insert(node.name);
    }

    void reportSecondContainer(const Node &node, const Relationship &first, const Relationship &second)
    {
        Diagnostic &error = m_context.reporter.error(
            "second-container", second.definition["type"].range(),
            Tr::tr("'%1' cannot be contained in both '%2' and '%3'.")
                .arg(node.name, first.target, second.target),
            Tr::tr("A node has at most one relationship that derives from contained_in."));
        error.related = {first.definition.range()};
        offerText(error, Tr::tr("Make this one depends_on"), error.range,
                  m_context.blueprint.spelled(names::dependsOn));
    }

    void reportCycle(const QList<Step> &path, qsizetype first)
    {
        if (!m_context.reporter.spend(cost::entry * path.size(), m_nodes.at(first).nameRange))
            return;
        QStringList names;
        QList<std::pair<QString, const Relationship *>> edges;
        const Relationship *last = nullptr;
        for (auto step = std::ranges::find(path, first, &Step::node); step != path.end(); ++step) {
            const Node &node = m_nodes.at(step->node);
            const Relationship *edge = &node.relationships[step->followed - 1];
            names.append(node.name);
            edges.append({node.name, edge});
            if (!last || edge->definition.range().begin > last->definition.range().begin)
                last = edge;
        }
        const QString summary = names.size() == 1
                                    ? Tr::tr("'%1' has a relationship to itself.").arg(names.first())
                                    : Tr::tr("These nodes wait for one another in a cycle: %1.")
                                          .arg((names + names.mid(0, 1)).join(u" → "));
        Diagnostic &error =
            m_context.reporter.error("relationship-cycle", last->definition["target"].range(), summary);
        constexpr qsizetype mostOffered = 8;
        for (const auto &[source, edge] : std::as_const(edges)) {
            error.related.append(edge->definition.range());
            if (error.fixes.size() < mostOffered) {
                offerRemoval(m_context, error,
                             Tr::tr("Remove the relationship from %1 to %2").arg(source, edge->target),
                             edge->definition.range());
            }
        }
    }

    void checkHost(const Node &node, const Operations &operations)
    {
        if (!node.host.isEmpty() || m_hostUnknown.contains(node.name) || m_context.reporter.isExhausted())
            return;
        const auto onHost = std::ranges::find_if(operations, [](const Operation &operation) {
            return operation.isImplemented() && operation.executor == names::hostAgent;
        });
        if (onHost == operations.end())
            return;
        Diagnostic &error = m_context.reporter.error(
            "no-host", node.nameRange,
            Tr::tr("'%1' runs '%2' with the plugin '%3' on a host, but is contained in none.")
                .arg(node.name, onHost->shortName(), onHost->plugin),
            Tr::tr("Contain it in a compute node, or give the operation the executor %1.")
                .arg(names::centralAgent));
        error.related = {onHost->origin.range};
        offerHosts(error, node);
        if (onHost->origin.type.isEmpty() && !onHost->mapping.range().text().contains(u'\n'))
            offerCentralExecutor(error, node, *onHost);
    }

    void offerHosts(Diagnostic &error, const Node &node)
    {
        constexpr qsizetype mostOffered = 3;
        for (const Node &host : m_nodes) {
            if (!node.container.isEmpty() || error.fixes.size() == mostOffered
                || !m_context.reporter.wantsFixes())
                return;
            if (host.host == host.name) {
                offerItem(m_context, error, Tr::tr("Contain it in %1").arg(host.name), node.nameRange,
                          "relationships",
                          ValueMap{{"type", m_context.blueprint.spelled(names::containedIn)},
                                   {"target", host.name}});
            }
        }
    }

    void offerCentralExecutor(Diagnostic &error, const Node &node, const Operation &operation)
    {
        const QString title = Tr::tr("Run it on %1").arg(names::centralAgent);
        const Value &written =
            node.definition["interfaces"][operation.interfaceName()][operation.shortName()];
        if (written.isMap()) {
            offerEntry(m_context, error, title, operation.origin.range, {"executor"}, names::centralAgent);
        } else if (written.isString()) {
            offerEntry(m_context, error, title, operation.origin.range, {},
                       ValueMap{{"implementation", written}, {"executor", names::centralAgent}});
        }
    }

    Context &m_context;
    OrderedMap<Node> &m_nodes;
    QList<State> m_states;
    QList<int> m_depths;
    /// Nodes that might be on a host, were a reported fault mended.
    QSet<QString> m_hostUnknown;
};

} // namespace

void linkNodes(Context &context)
{
    Linker(context).run();
}

} // namespace cyano::dsl
