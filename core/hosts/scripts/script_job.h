#pragma once

#include "core/hosts/scripts/ctx_session.h"
#include "core/hosts/scripts/script_finder.h"

namespace cyano::scripts {

/// For Job::remains, from ChildProcess::survivors.
QString describeSurvivors(const QStringList &survivors);

/// Runs one script or Python function on this machine, and finishes the call when that process has ended.
class ScriptJob : public engine::Job
{
public:
    ScriptJob(engine::Call &call, ScriptEnvironment &scriptEnvironment);
    ~ScriptJob() override;

    /// Takes the script and its settings from the inputs of Cloudify's script plugin.
    void runScript();
    /// The implementation names a function in a module under `folder`.
    void runFunction(const QString &folder);
    void stop() override;
    QString remains() const override;

private:
    void runPython(const Value &launch);
    void runProgram(const QString &file);
    void spawn(const QStringList &words, const ValueMap &variables);
    void conclude(platform::ChildProcess::Exit exit);
    void abort(const QString &reason);
    QString workingFolder() const;

    engine::Call &m_call;
    ScriptEnvironment &m_scriptEnvironment;
    /// The `process` input.
    Value m_settings;
    /// For messages.
    QString m_name;
    ScriptFinder m_finder;
    ScriptLog m_log;
    CtxSession m_session;
    QByteArray m_address;
    platform::ChildProcess m_process;
};

} // namespace cyano::scripts
