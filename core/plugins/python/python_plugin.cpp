#include "core/plugins/python/python_plugin.h"

#include "core/base/threads.h"
#include "core/base/tr.h"
#include "core/hosts/fleet/user_data.h"
#include "core/hosts/scripts/real_library.h"
#include "core/hosts/scripts/script_job.h"
#include "core/plugins/python/code_finder.h"
#include "core/plugins/python/function_check.h"
#include "core/plugins/python/operation_job.h"

namespace cyano::python {

namespace {

/// Null if it has finished the call.
std::unique_ptr<engine::Job> startWithRealLibrary(engine::Call &call, Workers &workers)
{
    const library::PluginEnvironment environment = environmentFor(call.site());
    if (environment.isReady())
        return std::make_unique<OperationJob>(call, workers, codeIn(environment, call.site()));
    call.finish(engine::failOperation(environment.obstacle().message()));
    return nullptr;
}

/// Runs a blueprint's own module in whichever way its imports turn out to need.
class OwnModuleJob : public engine::Job
{
public:
    OwnModuleJob(engine::Call &call, Workers &workers, const OwnModule &module,
                 const std::shared_ptr<OwnModuleCheck> &check)
        : m_call(call),
          m_judging(
              inBackground([check, module] { return Result<bool>(check->judge(module).needsRealLibrary); }))
    {
        m_judging.start([this, &workers, folder = module.folder](const Result<bool> &needsRealLibrary) {
            if (*needsRealLibrary) {
                m_job = startWithRealLibrary(m_call, workers);
                return;
            }
            auto script = std::make_unique<scripts::ScriptJob>(m_call, workers.scriptEnvironment());
            script->runFunction(folder);
            m_job = std::move(script);
        });
    }

    void stop() override
    {
        if (m_job)
            return m_job->stop();
        m_judging = {};
        m_call.finish(engine::failOperation(Tr::tr("It was stopped.")));
    }

    QString remains() const override { return m_job ? m_job->remains() : QString(); }

private:
    engine::Call &m_call;
    Async<bool> m_judging;
    std::unique_ptr<engine::Job> m_job;
};

class PythonPlugin : public engine::Plugin
{
public:
    explicit PythonPlugin(QString programFolder) : m_programFolder(std::move(programFolder)) {}

    bool handles(const engine::Site &site) const override { return pythonPluginOf(site) != nullptr; }

    Diagnostics check(const engine::Site &site) override
    {
        Diagnostics findings = findFaults(site);
        for (Diagnostic &finding : findings)
            finding.range = site.operation.mapping.range();
        return findings;
    }

    std::unique_ptr<engine::Job> start(engine::Call &call) override
    {
        // A custom workflow's operations have had no pre-flight.
        const Result<> ready = call.site().agentHost() ? fail(scripts::notOnAgent(call.site()).message())
                                                       : openWorkers(call.site());
        if (!ready) {
            call.finish(engine::failOperation(ready.error()));
            return nullptr;
        }
        m_workers->scriptEnvironment().addRevision(call.site().revision);
        if (const std::optional<OwnModule> module = OwnModule::of(call.site()))
            return std::make_unique<OwnModuleJob>(call, *m_workers, *module, m_ownModules);
        return startWithRealLibrary(call, *m_workers);
    }

private:
    Diagnostics findFaults(const engine::Site &site)
    {
        if (site.agentHost())
            return {scripts::notOnAgent(site)};
        Diagnostics lacking;
        if (const std::optional<OwnModule> module = OwnModule::of(site)) {
            const OwnModuleCheck::Verdict verdict = m_ownModules->judge(*module);
            if (!verdict.needsRealLibrary)
                return verdict.findings + FunctionCheck::checkSource(module->file, site);
            lacking = verdict.findings;
            if (!lacking.isEmpty() && lacking.first().code == u"script-unusable")
                return lacking;
        }
        const library::PluginEnvironment environment = environmentFor(site);
        if (environment.isReady())
            return m_functions.check(codeIn(environment, site), site);
        Diagnostic obstacle = environment.obstacle();
        if (!lacking.isEmpty())
            obstacle.detail = lacking.first().summary + u' ' + obstacle.detail;
        return {obstacle};
    }

    Result<> openWorkers(const engine::Site &site)
    {
        if (m_workers)
            return {};
        const auto scriptEnvironment = scripts::ScriptEnvironment::open(site, m_programFolder);
        if (!scriptEnvironment)
            return scriptEnvironment.failure();
        (*scriptEnvironment)->initScript = agents::initScriptFor;
        m_workers.emplace(*scriptEnvironment);
        return {};
    }

    QString m_programFolder;
    std::optional<Workers> m_workers;
    std::shared_ptr<OwnModuleCheck> m_ownModules = std::make_shared<OwnModuleCheck>();
    FunctionCheck m_functions;
};

} // namespace

} // namespace cyano::python

std::unique_ptr<cyano::engine::Plugin> cyano::plugins::makePythonPlugin(const QString &programFolder)
{
    return std::make_unique<python::PythonPlugin>(programFolder);
}
