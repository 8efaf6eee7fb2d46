#pragma once

#include "core/deployment/model/deployment_view.h"

#include <QSet>

namespace cyano::workflow {

using InstanceIds = QSet<QString>;

struct Extension;
class Extensions;
using ExtensionsPtr = std::shared_ptr<const Extensions>;

/// A deployment's instances, with the revisions that they are instances of.
class Topology
{
public:
    Topology() = default;
    /// With one revision, of this blueprint, which has its inputs applied.
    Topology(dsl::BlueprintPtr blueprint, QList<model::Instance> instances, model::Scaling scaling = {});
    /// `revisions` holds the one in force, and that of every instance.
    Topology(model::Revisions revisions, int inForce, QList<model::Instance> instances,
             model::Scaling scaling = {});
    /// The view's revisions, with these instances.
    Topology(const model::DeploymentView &view, QList<model::Instance> instances);

    /// The revision in force, and its blueprint. What concerns one instance goes by `revisionOf` it.
    const model::Revision &revision() const { return *m_inForce; }
    const dsl::BlueprintPtr &blueprint() const { return m_inForce->blueprint; }
    const model::Revisions &revisions() const { return m_revisions; }
    const QList<model::Instance> &instances() const { return m_instances; }
    const model::Scaling &scaling() const { return m_scaling; }

    /// What the plugins add to the blueprint. Null until it is set.
    const ExtensionsPtr &extensions() const { return m_extensions; }
    void setExtensions(ExtensionsPtr extensions) { m_extensions = std::move(extensions); }
    /// Of the plugin that implements it. An empty one if that has none, or the operation is null.
    const Extension &extensionOf(const dsl::Operation *operation) const;

    /// Pointers last until the next reshape or copy.
    const model::Instance *find(const QString &id) const;
    /// The id must exist, and stay as it is.
    model::Instance &edit(const QString &id)
    {
        Q_ASSERT(m_positions.contains(id));
        return m_instances[m_positions.value(id)];
    }
    QStringList instancesOf(const QString &node) const { return m_idsByNode.value(node); }
    /// Instances that are already here keep their state, properties and revision. New ones are of the
    /// revision in force.
    void reshape(const QList<dsl::NodeInstance> &instances, const model::Scaling &scaling);

    void putInForce(const model::RevisionPtr &revision);
    /// Gives an instance its shape in another revision. It keeps the records of the links that go on, and a
    /// live one's new links count as unlinked.
    void moveInstance(const dsl::NodeInstance &shape, int revision);

    const model::Revision &revisionOf(const model::Instance &instance) const;
    /// The blueprint that holds this very node.
    const dsl::Blueprint &blueprintOf(const dsl::Node &node) const;
    const dsl::Node &nodeOf(const model::Instance &instance) const;
    const dsl::Relationship &relationshipOf(const model::Instance &source,
                                            const dsl::InstanceLink &link) const;
    /// Null if it is neither implemented nor implied.
    const dsl::Operation *operationOf(const model::Task &task) const;
    /// What a plugin would do for it if the blueprint did not map it, or null.
    const dsl::Operation *impliedOperation(const model::Task &task) const;
    const model::Instance *containerOf(const model::Instance &instance) const;
    /// These and everything within them.
    InstanceIds withContents(const InstanceIds &ids) const;
    /// Its own scaling groups and its containers', the innermost first.
    QList<dsl::GroupMembership> groupsOf(const model::Instance &instance) const;
    /// How many instances of a node or scaling group each container holds.
    qint64 countOf(const QString &name) const;

private:
    void buildIndex();

    model::Revisions m_revisions;
    model::RevisionPtr m_inForce = std::make_shared<const model::Revision>();
    QList<model::Instance> m_instances;
    model::Scaling m_scaling;
    ExtensionsPtr m_extensions;
    QHash<QString, qsizetype> m_positions;
    QHash<QString, QStringList> m_idsByNode;
};

/// How a compute node gets its agent: `remote`, `none` and so on.
QString agentInstallMethod(const dsl::Node &host);

} // namespace cyano::workflow
