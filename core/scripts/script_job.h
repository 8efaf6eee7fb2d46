#pragma once

#include "core/scripts/ctx_session.h"
#include "core/transport/process.h"

namespace cyano::transport {
class HttpDownload;
}

namespace cyano::scripts {

/// Runs one script or Python function on this machine, and finishes the call when that process has ended.
class ScriptJob : public engine::Job
{
public:
    ScriptJob(engine::Call &call, Workshop &workshop);
    ~ScriptJob() override;

    /// Takes the script and its settings from the inputs of Cloudify's script plugin.
    void runScript();
    /// The implementation names a function in a module under `folder`.
    void runFunction(const QString &folder);
    void stop() override;

private:
    void download(const QString &url);
    void runInline(const QString &source);
    void runFile(const Result<QString> &file, bool asPython);
    void runPython(const Value &launch);
    void runProgram(const QString &file);
    void spawn(const QStringList &words, const ValueMap &variables);
    void conclude(transport::ChildProcess::Exit exit);
    void abort(const QString &reason);
    QString workingFolder() const;

    engine::Call &m_call;
    Workshop &m_workshop;
    /// The `process` input.
    Value m_settings;
    /// For messages.
    QString m_name;
    ScriptLog m_log;
    CtxSession m_session;
    QByteArray m_address;
    std::unique_ptr<transport::HttpDownload> m_download;
    std::unique_ptr<transport::ChildProcess> m_probe;
    transport::ChildProcess m_process;
};

} // namespace cyano::scripts
