#pragma once

#include "core/plugins/cloud/ownership.h"
#include "core/plugins/cloudstack/client.h"

namespace cyano::cloudstack {

inline constexpr QLatin1String notePrefix("cloudstack.");

/// The name of the note that holds the claim on an instance's own resource.
QString claimNote(const Kind &kind);
/// Whether a key pair has the public key of the note `key`. Its name proves nothing, as anyone can reuse it.
bool holdsNotedKey(const Value &keyPair, const Value &note);

/// A command that brings a resource into some state.
struct Change
{
    QString command;
    Value parameters;
    /// Is given the resource as it is now, which is null if it is gone.
    std::function<bool(const Value &resource)> isDone;
    /// Tells it from other changes by the same command to the same resource.
    QString detail;
};

/// What one instance has made or borrowed, and the jobs that it has started. Both are kept in its notes, so
/// an operation that runs again takes up where the last one stopped. A slot names one resource of a kind.
class Ledger
{
public:
    Ledger(engine::Call &call, QString instanceId, Client &client, cloud::Turns &turns);

    Result<cloud::Claim> claim(const Kind &kind, const QString &slot = QString()) const;

    /// Gives the resource once it is ready. One whose job fails is destroyed again. `likeness` names the
    /// parameters by which it is found if the reply is lost. Any of those that is null gets the claim's mark.
    Step<Value> make(const Kind &kind, Value parameters, QString likeness, QString slot = QString());
    /// Makes them at once, in slots that begin with `group`.
    Step<> makeAll(const Kind &kind, const ValueList &parameters, const QString &likeness,
                   const QString &group = QString());
    /// Destroys it if it was made here.
    Step<> release(const Kind &kind, QString slot = QString());
    Step<> releaseAll(const Kind &kind, const QString &group = QString());

    /// Gives the job's result, or null if there was nothing to do.
    Step<Value> change(const Kind &kind, QString id, const Change &wanted);

    Value note(const QString &name) const;
    /// Null removes it.
    Result<> setNote(const QString &name, const Value &value);

    /// Whether a destroyed machine is removed for good.
    bool expunges = true;

private:
    QStringList noteNames(const QString &prefix) const;
    cloud::Supplier supplierOf(const Kind &kind);
    Step<Value> place(const Kind &kind, Value parameters, QString job);
    Step<Value> begin(const QString &job, const QString &command, const Value &parameters);
    /// Waits for the job, if one is noted.
    Step<Value> finish(const QString &job);
    Step<> destroy(const Kind &kind, QString id);
    Step<> destroyMachine(Change removal, QString id);

    engine::Call &m_call;
    QString m_instanceId;
    Client &m_client;
    cloud::Turns &m_turns;
};

/// Waits for them all, and fails as the first that fails.
template <typename T>
Step<> allOf(std::vector<Step<T>> steps)
{
    const std::vector<Result<T, Fault>> outcomes = co_await together(std::move(steps));
    for (const Result<T, Fault> &outcome : outcomes) {
        if (!outcome)
            co_return outcome.failure();
    }
    co_return {};
}

} // namespace cyano::cloudstack
