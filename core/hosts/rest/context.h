#pragma once

#include "core/deployment/engine/caller.h"
#include "core/hosts/rest/request.h"

namespace cyano::rest {

inline const QString tenantName = QStringLiteral("default_tenant");

enum class Client {
    /// A plugin or a workflow. What it writes is mostly a cloud's word, so no function in that is evaluated.
    Plugin,
    /// A script on this machine.
    Script,
    /// A script on another host, which gets no more than its `ctx` gives it.
    Host,
};

/// An instance as one answer gave it.
struct Reading
{
    model::State state = model::State::Uninitialized;
    /// Its runtime properties in clear, as they were stored and as they were given.
    Value stored;
    Value given;
    /// The journal's count of writes at the time, if it was really read.
    std::optional<qint64> writeCount;
};

/// No value removes a runtime property.
using PropertyChanges = QList<std::pair<QString, std::optional<Value>>>;

struct RefusedWrite
{
    /// The changes that did not conflict.
    PropertyChanges rest;
    /// The journal's count of writes at the time.
    qint64 writeCount = 0;
};

/// What the routes of one operation or workflow work with.
struct Context
{
    engine::Caller &call;
    engine::Journal &journal;
    /// Null for a workflow.
    const model::Task *task = nullptr;
    Client client = Client::Plugin;
    /// Takes what the caller logs, if that is not to go straight to the journal.
    std::function<void(model::Level, const QString &)> log;
    /// Where to read a file of the blueprint from, if not from itself.
    std::function<Result<QString>(const QString &)> fileFor;

    /// By instance. A reading's version is its position, from 1.
    QHash<QString, QList<Reading>> readings;
    /// By instance, until a later write succeeds.
    QHash<QString, RefusedWrite> refusedWrites;
    /// How often it has asked after each execution that is queued behind its own.
    QHash<QString, int> pollsOfQueued;

    const engine::Deployed &deployment() const { return journal.deployment(); }
    /// The one whose files the caller gets.
    const model::Revision &revision() const;
    engine::Author author() const;
    /// A type's or an operation's name for the caller. Cloudify's own plugins know only Cloudify's names, so
    /// they get those in every dialect. Other code gets the blueprint's.
    QString spelled(const QString &name) const;
    bool isHost() const { return client == Client::Host; }
    /// For a host, its operation's instances and those that their relationships lead to.
    QSet<QString> instancesInReach() const;

    /// The caller's own as it is now, or a copy of another. A host has no others.
    Result<std::shared_ptr<const engine::Deployed>, Refusal> deploymentNamed(const QString &id) const;
    /// Those that the request's filter on this field lets through.
    Result<QList<std::shared_ptr<const engine::Deployed>>, Refusal>
    deploymentsFor(const Request &request, const QString &field) const;
    engine::Evaluator evaluatorOf(const engine::Deployed &deployment) const;
    /// Does the work, and again whenever it has lacked a secret, for which the keyring is asked meanwhile.
    Async<Value, Refusal> withSecrets(std::function<Result<Value>()> work) const;
};

/// The name of the folder that holds its main file.
QString blueprintIdOf(const model::Deployment &deployment);
/// The refusal of a function that cannot be evaluated.
Failure<Refusal> notEvaluated(const QString &message);

} // namespace cyano::rest
