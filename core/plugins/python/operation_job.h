#pragma once

#include "core/hosts/scripts/ctx_session.h"
#include "core/plugins/python/plugin_process.h"

namespace cyano::python {

/// Runs one operation with the real cloudify-common, and finishes the call when its process has ended.
class OperationJob : public engine::Job
{
public:
    OperationJob(engine::Call &call, Workers &workers, PluginCode code);
    ~OperationJob() override;

    void stop() override { m_process.stop(); }
    QString remains() const override;

private:
    void conclude(const Result<> &ending);

    engine::Call &m_call;
    scripts::CtxServer &m_server;
    scripts::ScriptLog m_log;
    scripts::CtxSession m_session;
    QByteArray m_address;
    PluginProcess m_process;
};

} // namespace cyano::python
