#pragma once

#include "core/deployment/model/scaling.h"
#include "core/deployment/model/task.h"

#include <QSet>

namespace cyano::workflow {

using InstanceIds = QSet<QString>;

/// A deployment's instances, with the blueprint that they are instances of.
class Topology
{
public:
    Topology() = default;
    /// The blueprint has its inputs applied.
    Topology(dsl::BlueprintPtr blueprint, QList<model::Instance> instances, model::Scaling scaling = {});

    const dsl::BlueprintPtr &blueprint() const { return m_blueprint; }
    const QList<model::Instance> &instances() const { return m_instances; }
    const model::Scaling &scaling() const { return m_scaling; }

    /// Pointers last until the next reshape or copy.
    const model::Instance *find(const QString &id) const;
    /// The id must exist, and stay as it is.
    model::Instance &edit(const QString &id) { return m_instances[m_positions.value(id)]; }
    QStringList instancesOf(const QString &node) const { return m_idsByNode.value(node); }
    /// Instances that are already here keep their state and properties.
    void reshape(const QList<dsl::NodeInstance> &instances, const model::Scaling &scaling);

    const dsl::Node &nodeOf(const model::Instance &instance) const;
    const dsl::Relationship &relationshipOf(const model::Instance &source,
                                            const dsl::InstanceLink &link) const;
    /// Null if it is not implemented.
    const dsl::Operation *operationOf(const model::Task &task) const;
    const model::Instance *containerOf(const model::Instance &instance) const;
    /// These and everything within them.
    InstanceIds withContents(const InstanceIds &ids) const;
    /// Its own scaling groups and its containers', the innermost first.
    QList<dsl::GroupMembership> groupsOf(const model::Instance &instance) const;
    /// How many instances of a node or scaling group each container holds.
    qint64 countOf(const QString &name) const;

private:
    void buildIndex();

    dsl::BlueprintPtr m_blueprint;
    QList<model::Instance> m_instances;
    model::Scaling m_scaling;
    QHash<QString, qsizetype> m_positions;
    QHash<QString, QStringList> m_idsByNode;
};

/// How a compute node gets its agent: `remote`, `none` and so on.
QString agentInstallMethod(const dsl::Node &host);

} // namespace cyano::workflow
