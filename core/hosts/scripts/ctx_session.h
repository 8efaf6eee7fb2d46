#pragma once

#include "core/deployment/engine/snapshot_folders.h"
#include "core/hosts/rest/routes.h"
#include "core/hosts/scripts/script_environment.h"
#include "core/hosts/scripts/script_log.h"

namespace cyano::scripts {

struct FolderItem : engine::FolderEntry
{
    /// Where to read a file from.
    QString source;
};

/// A resource that a script on another host has asked for, which is still to be taken there.
struct Delivery
{
    /// A file or a folder of the blueprint.
    QString source;
    /// As the script gave it; empty for a new temporary file.
    QString target;
    /// The answer is the content, rather than where it was put.
    bool isPrinted = false;
    /// If the source is a template, the command that renders it here and prints the path of the result.
    QStringList renderer;
    /// If the source is a folder.
    std::optional<QList<FolderItem>> items;
    bool asJson = false;
};

/// Answers the words of a REST call.
Async<CtxAnswer> answerRestCall(rest::Routes &routes, QStringList words);

/// Answers the `ctx` of one attempt of one script. Words that start with `_` serve our Python package, and
/// are no part of the public interface.
class CtxSession
{
public:
    CtxSession(engine::Call &call, ScriptEnvironment &scriptEnvironment, ScriptLog &log,
               rest::Client client = rest::Client::Script);

    /// Of a REST call too.
    CtxReply reply(const QStringList &words);
    CtxAnswer answer(const QStringList &words);
    rest::Routes &routes() { return m_routes; }

    /// For a script on another host, whose resources are left to the caller.
    std::variant<CtxAnswer, Delivery> answerForHost(const QStringList &words);

    /// What launch.py is to run.
    void setLaunch(Value launch) { m_launch = std::move(launch); }
    void setWorkFolder(QString folder) { m_workFolder = std::move(folder); }
    /// Set if the script has aborted or asked for a retry, whatever its exit status.
    const std::optional<engine::OperationError> &verdict() const { return m_verdict; }
    const Value &returned() const { return m_returned; }
    /// Set if the script wants its host rebooted once it has ended: to its own command for that, or to
    /// nothing.
    const std::optional<QString> &reboot() const { return m_reboot; }

private:
    Result<Value> dispatch(const ValueList &words);
    Result<Value> party(const QString &instanceId, const ValueList &words);
    Result<Value> node(const model::Instance &instance, const ValueList &words);
    Result<Value> instance(const model::Instance &instance, const ValueList &words);
    Value relationships(const model::Instance &instance);
    Value facts() const;

    Result<Value> logger(const ValueList &words);
    Result<Value> conclude(const QString &verb, const ValueList &arguments);
    Result<Value> resource(const QString &verb, const ValueList &arguments);
    Result<Value> deliver(const QString &verb, const Value &named, Delivery delivery);
    Result<QList<FolderItem>> listFolder(const QString &name);
    Result<Value> fact(const ValueList &words);
    Result<Value> capabilities(const ValueList &words);

    engine::Call &m_call;
    ScriptEnvironment &m_scriptEnvironment;
    ScriptLog &m_log;
    rest::Routes m_routes;
    Value m_launch;
    QString m_workFolder;
    /// Its own instances, and those whose relationships it has walked to.
    QSet<QString> m_reachable;
    /// Requests that wait for Python to render them.
    ValueList m_renderings;
    std::optional<engine::OperationError> m_verdict;
    Value m_returned;
    std::optional<QString> m_reboot;
    bool m_concluded = false;
    /// In place of the usual answer to the current request.
    std::optional<CtxAnswer> m_special;
    bool m_isForHost = false;
    std::optional<Delivery> m_delivery;
};

} // namespace cyano::scripts
