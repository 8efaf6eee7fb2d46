#include "core/base/tr.h"
#include "core/blueprint/dsl/fields.h"
#include "core/blueprint/dsl/instance_counts.h"
#include "core/blueprint/dsl/passes.h"

#include <algorithm>

namespace cyano::dsl {

namespace {

void readPolicy(Context &context, const Entry &entry)
{
    const QString scaling = context.blueprint.spelled("cloudify.policies.scaling");
    Reporter &reporter = context.reporter;
    const Fields fields(context, entry, {"type", "properties", "targets"});
    fields.require("type");
    fields.require("targets");
    if (const Value type = fields.string("type"); type.isString() && !type.string().contains(scaling)) {
        offerName(reporter.error("invalid-policy", type.range(),
                                 Tr::tr("The only type of policy is %1.").arg(scaling)),
                  type.string(), reporter.nearest(type.string(), [&] { return QStringList{scaling}; }), true);
    }
    const InstanceCounts counts = readInstanceCounts(context, fields.entry("properties"));
    const Entry &targets = fields.entry("targets");
    if (targets.value.isList() && targets.value.list().isEmpty())
        reporter.error("invalid-policy", targets.keyRange, Tr::tr("A policy needs at least one target."));

    const OrderedMap<Group> &groups = context.blueprint.groups;
    for (const Value &target : nameList(context, targets)) {
        const QString &name = target.string();
        if (const Group *group = groups.find(name)) {
            context.blueprint.scalingGroups.insert({name, group->members, counts, entry.range()});
        } else if (!context.templatesMayBeMissing) {
            offerName(reporter.error("invalid-policy", target.range(),
                                     Tr::tr("There is no group '%1'.").arg(name),
                                     Tr::tr("A policy targets groups, not nodes.")),
                      name, reporter.nearest(name, [&] { return groups.names(); }));
        }
    }
}

/// Scaling groups must nest like containment does, and agree with it.
class Nesting
{
public:
    explicit Nesting(Context &context) : m_context(context), m_groups(context.blueprint.scalingGroups) {}

    void check()
    {
        if (!findParents()
            || !std::ranges::all_of(m_groups, [this](const ScalingGroup &group) { return isRooted(group); }))
            return;
        QHash<QString, QStringList> nodesByRoot;
        for (const Node &node : m_context.blueprint.nodes) {
            if (m_parents.contains(node.name))
                nodesByRoot[groupsAround(node.name).last()].append(node.name);
        }
        for (const ScalingGroup &group : m_groups)
            checkSameContainer(group, nodesByRoot.value(group.name));
        for (const Node &node : m_context.blueprint.nodes)
            dropIfContainerIsMember(node);
    }

private:
    bool findParents()
    {
        bool single = true;
        for (const ScalingGroup &group : m_groups) {
            for (const QString &member : group.members) {
                if (m_parents.contains(member)) {
                    single = false;
                    report(group, Tr::tr("'%1' is in two scaling groups, '%2' and '%3'.")
                                      .arg(member, m_parents.value(member), group.name));
                }
                m_parents.insert(member, group.name);
            }
        }
        return single;
    }

    bool isRooted(const ScalingGroup &group)
    {
        const QStringList around = groupsAround(group.name);
        if (around.contains(group.name))
            report(group, Tr::tr("The group '%1' is a member of itself, through %2.")
                              .arg(group.name, quotedList(around.mid(0, around.indexOf(group.name) + 1))));
        return around.size() < yaml::maxDepth && !around.contains(group.name);
    }

    /// Innermost first.
    QStringList groupsAround(const QString &member) const
    {
        QStringList groups;
        for (QString group = m_parents.value(member); !group.isEmpty() && !groups.contains(group);
             group = m_parents.value(group)) {
            groups.append(group);
            if (groups.size() >= yaml::maxDepth) {
                m_context.reporter.abandon(
                    m_groups.find(group)->range,
                    Tr::tr("Groups are nested more deeply than the limit of %1.").arg(yaml::maxDepth));
                break;
            }
        }
        m_context.reporter.spend(cost::visit * groups.size(), {});
        return groups;
    }

    /// Innermost first.
    QStringList containersOf(const QString &name) const
    {
        const OrderedMap<Node> &nodes = m_context.blueprint.nodes;
        QStringList containers;
        for (const Node *node = nodes.find(name); !node->container.isEmpty();
             node = nodes.find(node->container))
            containers.append(node->container);
        return containers;
    }

    /// Members under different top-level nodes are fine only if those nodes scale along with them.
    void checkSameContainer(const ScalingGroup &group, const QStringList &members)
    {
        const auto topOf = [this](const QString &name) {
            return (QStringList{name} + containersOf(name)).last();
        };
        const auto outsider = std::ranges::find_if(members, [&](const QString &member) {
            const QStringList around = groupsAround(topOf(member));
            return around.isEmpty() || around.last() != group.name;
        });
        if (outsider == members.end())
            return;
        const QString top = topOf(*outsider);
        const auto other =
            std::ranges::find_if(members, [&](const QString &member) { return topOf(member) != top; });
        if (other != members.end()) {
            report(group,
                   Tr::tr("'%1' and '%2' scale together, but are not contained in the same node.")
                       .arg(*outsider, *other),
                   Tr::tr("Add '%1' to the group, or move one of them.").arg(top));
        }
    }

    /// A member scales with its container anyway, and must not be counted twice.
    void dropIfContainerIsMember(const Node &node)
    {
        const QStringList chain = QStringList{node.name} + groupsAround(node.name);
        for (const QString &container : chain.size() > 1 ? containersOf(node.name) : QStringList()) {
            const QStringList around = groupsAround(container);
            const auto shared = std::find_if(chain.begin() + 1, chain.end(),
                                             [&](const QString &group) { return around.contains(group); });
            if (shared != chain.end())
                m_groups.edit(m_groups.indexOf(*shared)).members.removeOne(*(shared - 1));
        }
    }

    void report(const ScalingGroup &group, const QString &summary, const QString &detail = {})
    {
        const SourceRange &policy = group.range;
        const SourceRange key{policy.file, policy.begin,
                              policy.begin + int(std::max<qsizetype>(policy.text().indexOf(u':'), 0))};
        m_context.reporter.error("invalid-scaling-group", key, summary, detail).related = {
            m_context.blueprint.groups.find(group.name)->range};
    }

    Context &m_context;
    OrderedMap<ScalingGroup> &m_groups;
    QHash<QString, QString> m_parents;
};

} // namespace

void readScalingGroups(Context &context, const Entry &policies)
{
    for (const Entry &entry : namedEntries(context, policies))
        readPolicy(context, entry);
    if (!context.blueprint.scalingGroups.isEmpty())
        Nesting(context).check();
}

} // namespace cyano::dsl
