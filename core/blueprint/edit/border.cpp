#include "core/blueprint/edit/border.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/dsl/function_sites.h"
#include "core/blueprint/dsl/reporter.h"
#include "core/blueprint/edit/nodes.h"

#include <QFileInfo>

namespace cyano::edit {

namespace {

/// An extraction rewrites only the main file.
Result<> checkInMainFile(const dsl::Blueprint &blueprint, const QString &name)
{
    const dsl::Node *node = blueprint.nodes.find(name);
    if (!node)
        return fail(Tr::tr("There is no node called '%1'.").arg(name));
    if (blueprint.document().value()["node_templates"].contains(name))
        return {};
    return fail(
        Tr::tr("%1 is defined in %2, and an extraction changes only the main file. Move it there first.")
            .arg(name, QFileInfo(node->nameRange.path()).fileName()));
}

/// Those that may find what they need through a node's relationships, as the clouds' plugins do.
QSet<QString> relationshipReadersOf(const dsl::Node &node)
{
    static const QStringList indifferent{dsl::names::scriptPlugin, "agent", "fabric", "cfy_extensions"};
    QSet<QString> plugins;
    for (const dsl::Operation &operation : node.operations) {
        if (operation.isImplemented() && !indifferent.contains(operation.plugin))
            plugins.insert(operation.plugin);
    }
    return plugins;
}

bool readsEveryInstance(dsl::Function function)
{
    return function == dsl::Function::GetAttributesList || function == dsl::Function::GetAttributesDict;
}

class BorderFinder
{
public:
    BorderFinder(const dsl::Blueprint &blueprint, const QStringList &inside)
        : border{inside}, m_blueprint(blueprint), m_inside(inside.begin(), inside.end())
    {
        findContainer();
        for (const dsl::Node &node : blueprint.nodes) {
            for (const dsl::Relationship &relationship : node.relationships)
                crossRelationship(node, relationship);
        }
        dsl::visitSites(blueprint,
                        [this](const Value &value, const dsl::Site &site) { crossCalls(value, site); });
        checkDefaults();
        checkSettings();
        sortGroups();
        checkOrder();
    }

    Border border;
    /// The first reason.
    QString refusal;

private:
    using ReadVisitor = std::function<void(const dsl::FunctionCall &, const dsl::Node &)>;

    bool isInside(const QString &node) const { return m_inside.contains(node); }

    /// Only the main file is rewritten.
    bool isInOwnImport(const SourceRange &range) const
    {
        const dsl::BlueprintFile *file = m_blueprint.fileOf(range);
        return file && file->isOwn && file->importer >= 0;
    }

    void refuse(const QString &reason)
    {
        if (refusal.isEmpty())
            refusal = reason;
    }

    void link(const QString &type, const QString &target)
    {
        if (!border.links.contains(Border::Link{type, target}))
            border.links.append({type, target});
    }

    /// The nodes, and the outside ones that they wait for by way of outside ones.
    QStringList awaitedBy(QStringList nodes) const
    {
        QSet<QString> seen(nodes.begin(), nodes.end());
        for (qsizetype next = 0; next < nodes.size(); ++next) {
            for (const dsl::Relationship &relationship : m_blueprint.nodes.find(nodes[next])->relationships) {
                if (!isInside(relationship.target) && !seen.contains(relationship.target)) {
                    seen.insert(relationship.target);
                    nodes.append(relationship.target);
                }
            }
        }
        return nodes;
    }

    QStringList awaitedByComponent() const
    {
        QStringList targets;
        for (const Border::Link &each : border.links)
            targets.append(each.target);
        return awaitedBy(targets);
    }

    void findContainer()
    {
        const dsl::Node *first = nullptr;
        for (const dsl::Node &node : m_blueprint.nodes) {
            if (!isInside(node.name) || isInside(node.container))
                continue;
            if (!node.host.isEmpty() && !isInside(node.host))
                refuse(Tr::tr("%1 runs on %2, and a child cannot use its parent's host. Select %2 as well.")
                           .arg(node.name, node.host));
            if (first && first->container != node.container)
                refuse(Tr::tr("%1 and %2 are not in the same container, and a Component can be in only one.")
                           .arg(first->name, node.name));
            first = first ? first : &node;
        }
        m_container = first->container;
    }

    void crossRelationship(const dsl::Node &source, const dsl::Relationship &relationship)
    {
        const dsl::Node &target = *m_blueprint.nodes.find(relationship.target);
        if (isInside(source.name) == isInside(target.name))
            return;
        const QStringList plain{dsl::names::dependsOn, dsl::names::connectedTo, dsl::names::containedIn};
        const auto isPlain = [&](const QString &name) {
            const dsl::BlueprintFile *file =
                m_blueprint.fileOf(m_blueprint.relationshipTypes.find(name)->range);
            return plain.contains(dsl::cloudifyName(name)) || (file && file->isOwn && !file->isBaseTypes);
        };
        const QString type = relationship.type.section(u'.', -1);
        if (std::ranges::any_of(relationship.sourceOperations, &dsl::Operation::isImplemented)
            || std::ranges::any_of(relationship.targetOperations, &dsl::Operation::isImplemented)) {
            refuse(Tr::tr("The %1 relationship from %2 to %3 runs operations, which need both ends in one "
                          "deployment. Select both, or neither.")
                       .arg(type, source.name, target.name));
        } else if (!std::ranges::all_of(relationship.typeHierarchy, isPlain)
                   || relationshipReadersOf(source).intersects(relationshipReadersOf(target))) {
            refuse(
                Tr::tr("The %1 relationship from %2 to %3 tells a plugin what to use, which needs both ends "
                       "in one deployment. Select both, or neither.")
                    .arg(type, source.name, target.name));
        } else if (relationship.definition["properties"].isTruthy()) {
            refuse(
                Tr::tr(
                    "The %1 relationship from %2 to %3 has properties, which would not mean the same for a "
                    "Component. Select both, or neither.")
                    .arg(type, source.name, target.name));
        } else if (isInside(source.name)) {
            link(relationship.type, target.name);
        } else if (const Result<> editable = checkInMainFile(m_blueprint, source.name); !editable) {
            refuse(editable.error());
        } else {
            m_waiting.insert(source.name);
        }
    }

    /// Each call that names a node, and the calls in the properties of outside nodes that those lead to.
    void forEachRead(const Value &value, const dsl::Site &site, QSet<QString> &seen,
                     const ReadVisitor &visit) const
    {
        dsl::forEachFunctionCall(value, [&](const dsl::FunctionCall &call) {
            const ValueList &arguments = call.arguments.list();
            const dsl::Node *node = m_blueprint.nodes.find(site.nodeNamed(arguments.value(0).string()));
            if (!node || !dsl::takesNode(call.function))
                return;
            visit(call, *node);
            const QString key = node->name + call.arguments.toPythonString();
            if (isInside(node->name) || seen.contains(key))
                return;
            seen.insert(key);
            const Value whole = node->properties[arguments.value(1).string()];
            forEachRead(dsl::followPath(node->properties, arguments.mid(1)).value_or(whole), {node}, seen,
                        visit);
        });
    }

    /// The inside node whose property an outside value rests on, or empty.
    QString insidePropertyIn(const Value &value, const dsl::Site &site) const
    {
        QString found;
        QSet<QString> seen;
        forEachRead(value, site, seen, [&](const dsl::FunctionCall &call, const dsl::Node &node) {
            // Where no operation has set an attribute, it is the property of that name.
            const bool isProperty = call.function == dsl::Function::GetProperty
                                    || node.properties[call.arguments.list().value(1).string()].isTruthy();
            if (isProperty && isInside(node.name))
                found = node.name;
        });
        return found;
    }

    void requireEarly(const Value &value, const dsl::Site &site)
    {
        if (const QString node = insidePropertyIn(value, site); !node.isEmpty())
            refuse(
                Tr::tr("The value at %1 needs a property of %2 before anything runs, and a child gives its "
                       "values only once it is installed. Make that property an input first.")
                    .arg(dsl::placeOf(value.range()), node));
    }

    /// The Component must work out the call before its child is made.
    void passIn(const dsl::FunctionCall &call, const dsl::Site &site)
    {
        QSet<QString> seen;
        forEachRead(call.call, site, seen, [&](const dsl::FunctionCall &read, const dsl::Node &node) {
            if (isInside(node.name)) {
                refuse(
                    Tr::tr(
                        "%1 reads a value that comes from %2 by way of the parent, which would have to know "
                        "it before the child is made.")
                        .arg(site.node->name, node.name));
            } else if (read.function != dsl::Function::GetProperty
                       && !awaitedByComponent().contains(node.name)) {
                link(m_blueprint.spelled(dsl::names::dependsOn), node.name);
            }
        });
    }

    void crossCalls(const Value &value, const dsl::Site &site)
    {
        const bool fromInside = site.node && isInside(site.node->name);
        dsl::forEachFunctionCall(value, [&](const dsl::FunctionCall &call) {
            const Value first = call.arguments.list().value(0, call.arguments);
            const bool isInput = call.function == dsl::Function::GetInput;
            const bool crosses = dsl::takesNode(call.function)
                                     ? isInside(site.nodeNamed(first.string())) != fromInside
                                     : fromInside && asksAboutDeployment(call.function);
            if ((first.isMap() && (dsl::takesNode(call.function) || (isInput && fromInside)))
                || (crosses && dsl::containsFunction(call.arguments))) {
                refuse(Tr::tr("A function at %1 has another as its argument, so what it reads is not known. "
                              "Write its arguments out first.")
                           .arg(dsl::placeOf(call.call.range())));
            } else if (readsEveryInstance(call.function) && isInside(site.nodeNamed(first.string()))
                       && !m_container.isEmpty()) {
                refuse(
                    Tr::tr("A function at %1 reads every instance of %2, but each instance of %3 would have "
                           "a child of its own. Select %3 as well.")
                        .arg(dsl::placeOf(call.call.range()), site.nodeNamed(first.string()), m_container));
            } else if (crosses && asksAboutDeployment(call.function) && isInOwnImport(call.call.range())) {
                refuse(Tr::tr("A function at %1 asks about the deployment, and would get the child's answer. "
                              "Use an input there first.")
                           .arg(dsl::placeOf(call.call.range())));
            } else if (crosses && fromInside) {
                passIn(call, site);
            } else if (!fromInside && (isInput || call.function == dsl::Function::GetProperty)) {
                requireEarly(call.arguments, site);
            }
        });
        if (site.node && !fromInside && !insidePropertyIn(value, site).isEmpty()
            && !m_readers.contains(site.node->name))
            m_readers.append(site.node->name);
    }

    /// The parent works out its inputs before there is a child.
    void checkDefaults()
    {
        for (const dsl::PropertyDefinition &input : m_blueprint.inputs) {
            QSet<QString> seen;
            forEachRead(input.defaultValue.value_or(Value()), {}, seen,
                        [&](const dsl::FunctionCall &, const dsl::Node &node) {
                            if (isInside(node.name))
                                refuse(
                                    Tr::tr("The default of the input %1 reads %2. Write that function where "
                                           "the input is used first.")
                                        .arg(input.name, node.name));
                        });
        }
    }

    void checkSettings()
    {
        const auto requireAll = [this](const ValueMap &values, const dsl::Site &site) {
            for (const Entry &entry : values)
                requireEarly(entry.value, site);
        };
        for (const dsl::Node &node : m_blueprint.nodes) {
            if (!isInside(node.name))
                requireAll(node.instances.functions, {&node});
        }
        for (const Value &section :
             {m_blueprint.labels, m_blueprint.resourceTags, m_blueprint.deploymentSettings})
            requireAll(section.map(), {});
    }

    void sortGroups()
    {
        for (const dsl::Group &group : m_blueprint.groups) {
            QStringList members = group.members;
            for (qsizetype next = 0; next < members.size(); ++next) {
                if (const dsl::Group *inner = m_blueprint.groups.find(members[next])) {
                    members += inner->members;
                    members.removeDuplicates();
                }
            }
            members.removeIf([this](const QString &member) { return !m_blueprint.nodes.contains(member); });
            const auto out =
                std::ranges::find_if(members, [this](const QString &node) { return !isInside(node); });
            const dsl::ScalingGroup *scaling = m_blueprint.scalingGroups.find(group.name);
            if (out == members.end())
                border.insideGroups.append(group.name);
            else if (std::ranges::any_of(members, [this](const QString &node) { return isInside(node); }))
                refuse(Tr::tr("The group %1 would be split. Select %2 as well, or change the group.")
                           .arg(group.name, *out));
            else if (scaling)
                requireEarly(scaling->instances.functions, {});
        }
    }

    void checkOrder()
    {
        const auto waits = [this](const QString &node) { return m_waiting.contains(node); };
        for (const QString &reader : std::as_const(m_readers)) {
            if (std::ranges::any_of(awaitedBy({reader}), waits))
                continue;
            if (const Result<> editable = checkInMainFile(m_blueprint, reader); !editable)
                refuse(editable.error());
            border.newWaiters.append(reader);
            m_waiting.insert(reader);
        }
        const QStringList awaited = awaitedByComponent();
        if (const auto between = std::ranges::find_if(awaited, waits); between != awaited.end())
            refuse(
                Tr::tr(
                    "%1 would have to be installed both before and after the Component. Select it as well.")
                    .arg(*between));
    }

    const dsl::Blueprint &m_blueprint;
    QSet<QString> m_inside;
    /// The Component's, or empty.
    QString m_container;
    /// The outside nodes that will have a relationship to the Component.
    QSet<QString> m_waiting;
    QStringList m_readers;
};

} // namespace

bool asksAboutDeployment(dsl::Function function)
{
    using enum dsl::Function;
    return function == GetSys || function == GetLabel || function == GetConsumers
           || function == GetEnvironmentCapability;
}

Result<Border> findBorder(const dsl::Blueprint &blueprint, const QStringList &selection)
{
    if (selection.isEmpty())
        return fail(Tr::tr("Select the nodes to extract."));
    const auto error = std::ranges::find(blueprint.diagnostics, Severity::Error, &Diagnostic::severity);
    if (error != blueprint.diagnostics.end())
        return fail(Tr::tr("Correct the blueprint's errors first. %1: %2")
                        .arg(dsl::placeOf(error->range), error->summary));
    const QStringList inside = withContents(blueprint, selection);
    for (const QString &node : selection + inside) {
        if (const Result<> editable = checkInMainFile(blueprint, node); !editable)
            return editable.failure();
    }
    const BorderFinder finder(blueprint, inside);
    if (!finder.refusal.isEmpty())
        return fail(finder.refusal);
    return finder.border;
}

} // namespace cyano::edit
