#include "core/deployment/engine/property_access.h"

namespace cyano::engine {

PropertyAccess::PropertyAccess(Journal &journal, Evaluator &evaluator, int task, std::function<void()> wake)
    : m_journal(journal), m_evaluator(evaluator), m_task(task), m_wake(std::move(wake))
{
}

void PropertyAccess::noteInputs(const Value &inputs)
{
    dsl::forEachFunctionCall(inputs, [this](const dsl::FunctionCall &call) {
        const QString name = call.arguments.list().value(1).string();
        if (call.function == dsl::Function::GetAttribute && !name.isEmpty())
            m_readAt.insert({{}, name}, m_journal.writeCount());
    });
}

Result<std::optional<Value>> PropertyAccess::peek(const QString &instanceId, const QString &name) const
{
    const Entry *stored =
        findProperty(*m_journal.deployment().topology.find(instanceId), name, &m_journal.vault());
    if (!stored)
        return std::optional<Value>();
    const Result<Value> value = m_evaluator.unseal(stored->value);
    if (!value)
        return value.failure();
    return std::optional(*value);
}

Result<std::optional<Value>> PropertyAccess::read(const QString &instanceId, const QString &name)
{
    // The first reading counts, since the script may still hold what it gave.
    if (!m_readAt.contains({instanceId, name}))
        m_readAt.insert({instanceId, name}, m_journal.writeCount());
    return peek(instanceId, name);
}

Result<Value> PropertyAccess::readAll(const QString &instanceId)
{
    catchUp(instanceId);
    return m_evaluator.unseal(m_journal.deployment().topology.find(instanceId)->runtimeProperties);
}

void PropertyAccess::catchUp(const QString &instanceId)
{
    m_readAt.insert({instanceId, {}}, m_journal.writeCount());
}

bool PropertyAccess::isStale(const QString &instanceId, const QString &name) const
{
    const qint64 now = m_journal.writeCount();
    const qint64 readAt = std::min({m_readAt.value({instanceId, name}, now),
                                    m_readAt.value({instanceId, {}}, now), m_readAt.value({{}, name}, now)});
    return m_journal.writtenByOthers(instanceId, m_task, readAt).contains(name);
}

bool PropertyAccess::isStaleInput(const QString &instanceId, const QString &name) const
{
    const qint64 readAt = m_readAt.value({{}, name}, m_journal.writeCount());
    return m_journal.writtenByOthers(instanceId, m_task, readAt).contains(name);
}

QStringList PropertyAccess::staleNames(const QString &instanceId) const
{
    return m_journal.writtenByOthers(instanceId, m_task, m_readAt.value({instanceId, {}}));
}

Result<> PropertyAccess::write(const QString &instanceId,
                               const QList<std::pair<QString, std::optional<Value>>> &changes, Author author)
{
    m_wake();
    for (const auto &[name, value] : changes) {
        if (const Result<> set = m_journal.setProperty(m_task, instanceId, name, value, author); !set)
            return set;
    }
    // Any of these may be the id of something just made. A script that writes a great many would mostly wait
    // for the disk, so its later ones are left to the runner, which flushes within a moment.
    constexpr int mostFlushes = 20;
    return m_journal.commitSoon(++m_flushes <= mostFlushes);
}

} // namespace cyano::engine
