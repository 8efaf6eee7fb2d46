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

bool Runner::waitsForSecrets(int id)
{
    Attempt &attempt = m_running[id];
    Call &call = *attempt.call;
    const workflow::Topology &topology = m_deployment.topology;
    // A script may ask for the properties of its own node, and of those that it is related to.
    const auto readProperties = [&](const model::Instance &instance) {
        if (m_nodesWithFunctions.contains(instance.node))
            std::ignore = call.nodeProperties(instance);
    };
    const QStringList wanted = m_journal.vault().namesWantedBy([&] {
        if (dsl::containsFunction(call.site().inputs))
            std::ignore = call.evaluateInputs();
        const model::Instance &own = *topology.find(call.task().instanceId);
        readProperties(own);
        if (call.task().side != model::Task::Side::Node)
            return readProperties(*topology.find(call.task().link.targetId));
        QSet<dsl::RelationshipKey> relationships;
        for (const dsl::InstanceLink &link : own.links) {
            if (!relationships.contains(link.relationship))
                readProperties(*topology.find(link.targetId));
            relationships.insert(link.relationship);
        }
    });
    if (!wanted.isEmpty())
        attempt.job = std::make_unique<KeyringWait>(call, m_journal.vault().loadLater(wanted),
                                                    [this, id] { launch(id); });
    return !wanted.isEmpty();
}

} // namespace cyano::engine
