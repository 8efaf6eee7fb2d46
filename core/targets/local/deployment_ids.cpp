#include "core/targets/local/deployment_ids.h"

#include "core/base/tr.h"
#include "core/deployment/model/on_demand.h"
#include "core/system/platform/run_lock.h"
#include "core/targets/local/dependants.h"

namespace cyano::targets {

namespace {

/// Empty if only the run can tell.
QString writtenIdIn(const Value &config)
{
    const Value id = config["deployment"]["id"];
    return id.isTruthy() && !dsl::containsFunction(id) ? id.toPythonString() : QString();
}

class IdChecker
{
public:
    IdChecker(store::Store &store, const RunEnvironment &environment, const QString &rootId,
              bool refusesTwins)
        : m_store(store),
          m_environment(environment),
          m_rootId(rootId),
          m_topId(topOfTree(store, rootId)),
          m_refusesTwins(refusesTwins)
    {
    }

    void visit(const engine::Deployed &deployment, const std::vector<PlannedChild> &children,
               const NodeCounts &nodes, const QStringList &path)
    {
        for (const dsl::Node &node : deployment.blueprint().nodes) {
            const int count = nodes.value(node.name);
            if (count == 0)
                continue;
            const dsl::Operation *connect =
                engine::operationMappedTo(node, u"shared_resource.connect_deployment");
            if (const PlannedChild *child = plannedFor(children, node.name)) {
                visitChild(node, *child, count, path + QStringList(node.name));
            } else if (connect) {
                const Value config = engine::settingOf(node, connect->inputs, "resource_config");
                m_uses.append({writtenIdIn(config), &node, path});
            } else if (const Value config = engine::childConfigOf(node);
                       engine::makesChild(node) && config["deployment"]["external_resource"].toBool()) {
                m_uses.append({writtenIdIn(config), &node, path});
                m_adopted.insert(writtenIdIn(config));
            }
        }
    }

    /// Once all that the run makes is known.
    Diagnostics findings() const
    {
        Diagnostics all = m_findings;
        // A rehearsal may lack the deployments around it.
        for (const Use &use : m_environment.isRehearsal() ? QList<Use>() : m_uses) {
            const QString reason = use.id.isEmpty() || mayMake(use.id) ? QString() : whyNotJoinable(use.id);
            if (!reason.isEmpty()) {
                all.append(seenFromParent({.code = "shared-unavailable",
                                           .range = use.node->nameRange,
                                           .summary = use.node->name + ": " + reason},
                                          use.path));
            }
        }
        return all;
    }

private:
    struct Use
    {
        QString id;
        const dsl::Node *node = nullptr;
        QStringList path;
    };

    void visitChild(const dsl::Node &node, const PlannedChild &child, int count, const QStringList &path)
    {
        const QString &id = child.deployment.record.id;
        if (child.knowsId) {
            const QString reason = whyTaken(id, count);
            if (!reason.isEmpty()) {
                m_findings.append(seenFromParent(
                    {.code = "child-id-taken", .range = node.nameRange, .summary = reason}, path));
            }
            m_made.insert(id);
        } else if (const Value config = engine::childConfigOf(node); !writtenIdIn(config).isEmpty()) {
            m_stems.insert(id);
        } else {
            m_makesUnknown = m_makesUnknown || dsl::asFunctionCall(config)
                             || dsl::asFunctionCall(config["deployment"])
                             || config["deployment"]["id"].isTruthy();
        }
        NodeCounts below;
        for (const model::Instance &instance : child.deployment.topology.instances())
            below[instance.node] += std::min(count, 2);
        visit(child.deployment, child.children, below, path);
    }

    bool isInTree(const QString &id) const { return topOfTree(m_store, id) == m_topId; }

    /// One of the same tree is the child itself, or is given up by the run.
    QString whyTaken(const QString &id, int count) const
    {
        const auto existing = m_store.findDeployment(id);
        if (id == m_rootId || id == m_topId || (existing && *existing && !isInTree(id))) {
            return Tr::tr(
                       "The deployment '%1' already exists, and is not this Component's. Give the Component "
                       "another deployment id, or none, or set auto_inc_suffix.")
                .arg(id);
        }
        if (m_refusesTwins && (count > 1 || m_made.contains(id))) {
            return Tr::tr("Several children would have the id '%1'. Give each its own, or none, or set "
                          "auto_inc_suffix.")
                .arg(id);
        }
        return {};
    }

    bool mayMake(const QString &id) const
    {
        return m_makesUnknown || m_made.contains(id) || m_stems.contains(id.section(u'-', 0, -2));
    }

    QString whyNotJoinable(const QString &id) const
    {
        const auto found = m_store.findDeployment(id);
        if (!found)
            return found.error();
        if (!*found)
            return Tr::tr("The shared deployment '%1' does not exist. Install it first.").arg(id);
        const model::Deployment &record = **found;
        const bool isJoined =
            std::ranges::any_of(record.sharedWith, [&](const QString &user) { return isInTree(user); });
        // The run waits for one that is busy, which may be its install.
        if (isJoined || isInTree(id) || m_adopted.contains(id) || model::isOnDemand(record)
            || platform::RunLock::isHeld(store::folderOf(record)))
            return {};
        const Result<engine::Deployed> shared = m_environment.load(m_store, id);
        return !shared || engine::isInstalled(*shared)
                   ? QString()
                   : Tr::tr("The shared deployment '%1' is not installed. Install it first.").arg(id);
    }

    store::Store &m_store;
    const RunEnvironment &m_environment;
    QString m_rootId;
    QString m_topId;
    bool m_refusesTwins;

    Diagnostics m_findings;
    QList<Use> m_uses;
    QSet<QString> m_adopted;
    /// The children's ids, those that get a suffix, and whether only the run can tell some.
    QSet<QString> m_made;
    QSet<QString> m_stems;
    bool m_makesUnknown = false;
};

} // namespace

Diagnostics checkDeploymentIds(store::Store &store, const RunEnvironment &environment,
                               const engine::Deployed &deployment, const std::vector<PlannedChild> &children,
                               const NodeCounts &nodes, bool refusesTwins)
{
    IdChecker checker(store, environment, deployment.record.id, refusesTwins);
    checker.visit(deployment, children, nodes, {});
    return checker.findings();
}

bool isAboutDeploymentId(const Diagnostic &finding)
{
    return finding.code == u"child-id-taken" || finding.code == u"shared-unavailable";
}

} // namespace cyano::targets
