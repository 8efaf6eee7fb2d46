// How the Runner gets the secrets that an operation turns out to need, while others go on.

#include "core/deployment/engine/runner.h"

#include "core/base/tr.h"

namespace cyano::engine {

namespace {

class KeyringWait : public Job
{
public:
    KeyringWait(Call &call, Async<> loading, const std::function<void()> &proceed)
        : m_call(call), m_loading(std::move(loading))
    {
        m_loading.start([proceed](const Result<> &) { proceed(); });
    }

    void stop() override
    {
        m_loading = {};
        m_call.finish(failOperation(Tr::tr("It was stopped.")));
    }

private:
    Call &m_call;
    Async<> m_loading;
};

} // namespace

QList<const model::Instance *> Runner::instancesInReachOf(const model::Task &task) const
{
    const workflow::Topology &topology = m_deployment.topology;
    QList<const model::Instance *> found = {topology.find(task.instanceId)};
    if (m_computesSecretNames) {
        // A script may follow relationships as far as they go.
        QSet<QString> seen = {task.instanceId};
        for (qsizetype next = 0; next < found.size(); ++next) {
            for (const dsl::InstanceLink &link : found.at(next)->links) {
                if (!seen.contains(link.targetId))
                    found.append(topology.find(*seen.insert(link.targetId)));
            }
        }
    } else if (task.side != model::Task::Side::Node) {
        found.append(topology.find(task.link.targetId));
    } else {
        // The secrets that the blueprint names are known already, but a capability may bring others.
        const dsl::InstanceLink *previous = nullptr;
        for (const dsl::InstanceLink &link : found.first()->links) {
            if (!previous || previous->relationship != link.relationship)
                found.append(topology.find(link.targetId));
            previous = &link;
        }
    }
    return found;
}

bool Runner::waitsForSecrets(int id)
{
    Attempt &attempt = m_running[id];
    Call &call = *attempt.call;
    const QStringList wanted = m_journal.vault().namesWantedBy([&] {
        if (dsl::containsFunction(call.site().inputs))
            std::ignore = call.evaluateInputs();
        for (const model::Instance *instance : instancesInReachOf(call.task())) {
            if (m_nodesWithFunctions.contains(instance->node))
                std::ignore = call.nodeProperties(*instance);
        }
    });
    if (!wanted.isEmpty())
        attempt.job = std::make_unique<KeyringWait>(call, m_journal.vault().loadLater(wanted),
                                                    [this, id] { launch(id); });
    return !wanted.isEmpty();
}

} // namespace cyano::engine
