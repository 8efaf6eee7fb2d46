#pragma once

#include "core/deployment/engine/evaluator.h"
#include "core/deployment/engine/journal.h"

namespace cyano::engine {

/// One attempt of a script at runtime properties. It remembers what the script has read, so that a write
/// which would undo another operation's is found. Values come and go with their secrets in clear.
class PropertyAccess
{
public:
    PropertyAccess(Journal &journal, Evaluator &evaluator, int task, std::function<void()> wake);

    /// What `get_attribute` reads in them counts as read now.
    void noteInputs(const Value &inputs);
    /// Empty if there is none. Unlike the other two, `peek` is for a value that the script will not see.
    Result<std::optional<Value>> peek(const QString &instanceId, const QString &name) const;
    Result<std::optional<Value>> read(const QString &instanceId, const QString &name);
    Result<Value> readAll(const QString &instanceId);

    /// Whether another has written it since this attempt read it.
    bool isStale(const QString &instanceId, const QString &name) const;
    /// The same for what only its inputs have read.
    bool isStaleInput(const QString &instanceId, const QString &name) const;
    /// The names that others have written since this attempt read them all.
    QStringList staleNames(const QString &instanceId) const;
    /// For one that has just read those again.
    void catchUp(const QString &instanceId);

    /// Is in the store when it returns, as far as Journal::commitSoon says. No value removes a property.
    Result<> write(const QString &instanceId, const QList<std::pair<QString, std::optional<Value>>> &changes,
                   Author author);

    /// Has the operation run again once it ends, and then with that instance to itself.
    void askToRunAgain(const QString &instanceId) { m_contested.insert(instanceId); }
    const QSet<QString> &contested() const { return m_contested; }

private:
    Journal &m_journal;
    Evaluator &m_evaluator;
    int m_task;
    std::function<void()> m_wake;
    /// By the journal's count of writes. An empty instance or name stands for every one.
    QHash<std::pair<QString, QString>, qint64> m_readAt;
    QSet<QString> m_contested;
    int m_flushes = 0;
};

} // namespace cyano::engine
