#include "core/plugins/python/omissions.h"

#include "core/base/suggest.h"
#include "core/base/tr.h"

#include <QSet>

namespace cyano::python {

namespace {

/// Types that no node has count too, since Cloudify's own lifecycle asks for what they declare.
QList<const dsl::Operations *> everyInterfaceOf(const dsl::Blueprint &blueprint)
{
    QList<const dsl::Operations *> all;
    for (const dsl::NodeType &type : blueprint.nodeTypes)
        all << &type.operations;
    for (const dsl::RelationshipType &type : blueprint.relationshipTypes)
        all << &type.sourceOperations << &type.targetOperations;
    for (const dsl::Node &node : blueprint.nodes) {
        all << &node.operations;
        for (const dsl::Relationship &relationship : node.relationships)
            all << &relationship.sourceOperations << &relationship.targetOperations;
    }
    return all;
}

/// Empty if nothing is wrong with the name.
QString whyNameRanNothing(const dsl::Blueprint &blueprint, const QString &name)
{
    QSet<QString> known;
    for (const dsl::Node &node : blueprint.nodes) {
        QStringList meanings;
        bool isMapped = false;
        for (const dsl::Operation &operation : node.operations) {
            if (operation.shortName() == name) {
                meanings.append(operation.name);
                isMapped = isMapped || operation.isImplemented();
            }
        }
        if (meanings.size() > 1 && isMapped) {
            return Tr::tr("The workflow asked for the operation '%1', which ran nothing on '%2' because it "
                          "could mean any of %3. Name it in full.")
                .arg(name, node.name, meanings.join(u", "));
        }
    }
    for (const dsl::Operations *operations : everyInterfaceOf(blueprint)) {
        if (operations->contains(name))
            return {};
        for (const dsl::Operation &operation : *operations)
            known << operation.name << operation.shortName();
    }
    // The lifecycle also asks for operations that old agents had, and that no type declares any more.
    static const QStringList retired = {"monitoring_agent", "monitoring", "cloudify_agent",
                                        "worker_installer", "plugin_installer"};
    if (known.contains(name) || retired.contains(name.section(u'.', 2, 2)))
        return {};
    QStringList candidates = known.values();
    candidates.sort();
    return withSuggestion(
        Tr::tr("The workflow asked for the operation '%1', which no node or relationship has.").arg(name),
        name, candidates);
}

} // namespace

QStringList describeOmissions(const dsl::Blueprint &blueprint, const Value &report)
{
    QStringList sentences;
    for (const Value &name : report["lacking"].list())
        sentences.append(whyNameRanNothing(blueprint, name.string()));
    sentences.removeAll(QString());
    QStringList unsent;
    for (const Value &name : report["unsent"].list())
        unsent.append(name.string());
    if (!unsent.isEmpty()) {
        sentences.append(Tr::tr("The workflow made tasks for %1, but never executed them. In graph mode, add "
                                "each task to the graph, and then call graph.execute().")
                             .arg(unsent.join(u", ")));
    }
    return sentences;
}

} // namespace cyano::python
