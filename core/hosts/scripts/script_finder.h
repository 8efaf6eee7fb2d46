#pragma once

#include "core/base/async.h"
#include "core/deployment/engine/call.h"
#include "core/hosts/scripts/script_environment.h"
#include "core/system/platform/process.h"

namespace cyano::scripts {

/// Turns the inputs of Cloudify's script plugin into a runnable file on this machine.
class ScriptFinder
{
public:
    /// One of them is called, perhaps before `find` returns.
    std::function<void(const QString &file, bool asPython)> onFound;
    std::function<void(const engine::OperationError &)> onFailed;

    ScriptFinder(const engine::Site &site, ScriptEnvironment &scriptEnvironment);
    ~ScriptFinder();

    /// `name` is for messages.
    void find(const QString &name, const Value &inputs);
    void stop();

private:
    void download(const QString &url, const QString &certificate);
    void findInline(const QString &source);
    void found(const Result<QString> &file, bool asPython);

    const engine::Site &m_site;
    ScriptEnvironment &m_scriptEnvironment;
    QString m_name;
    Value m_process;
    Async<QByteArray> m_download;
    std::unique_ptr<platform::ChildProcess> m_probe;
};

} // namespace cyano::scripts
