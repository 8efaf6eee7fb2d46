#include "core/plugins/agent/agent_plugin.h"

#include "core/base/tr.h"
#include "core/hosts/fleet/host_job.h"
#include "core/hosts/fleet/host_plugin.h"
#include "core/hosts/scripts/script_facts.h"
#include "core/plugins/agent/checks.h"
#include "core/plugins/agent/operations.h"
#include "core/plugins/agent/updater.h"

namespace cyano::plugins {

using namespace std::chrono_literals;
using agents::AgentConfig;
using engine::Site;

namespace {

bool isScript(const Site &site)
{
    return site.operation.implementation == dsl::names::runScript;
}

agents::Assignment assignmentOf(const engine::Call &call, const AgentConfig &config)
{
    const Value &path = call.site().inputs["script_path"];
    if (!isScript(call.site())) {
        return {.name = call.site().operation.implementation,
                .hostVariables = config.settings["env"].map(),
                .pluginFolder = scripts::pluginFolder(call.site())};
    }
    return {path.isString() ? path.string() : Tr::tr("The script"), call.inputs(),
            scripts::inputVariables(call.inputs()), config.settings["env"].map()};
}

class AgentPlugin : public agents::HostPlugin
{
public:
    explicit AgentPlugin(const QString &programFolder) : m_fleetContext(programFolder)
    {
        m_fleetContext.pool = std::make_unique<transport::SshPool>();
    }

    bool handles(const Site &site) const override
    {
        return agentVerbOf(site.operation)
               || (site.agentHost() && (isScript(site) || !scripts::pluginFolder(site).isEmpty()));
    }

    bool runsOnHost(const Site &site) const override { return !agentVerbOf(site.operation); }

    Diagnostics check(const Site &site) override
    {
        if (agentVerbOf(site.operation) == AgentVerb::Install)
            return checkAgentSettings(site);
        return isScript(site) ? checkHostScript(site, m_python) : checkHostFunction(site, m_python);
    }

    Diagnostics checkTogether(const engine::Survey &survey) override { return checkDialling(survey); }

    void forget(const model::Deployment &deployment) override
    {
        if (agents::Registry::exists())
            std::ignore = m_fleetContext.registry.forget(deployment.key);
    }

    std::unique_ptr<engine::Job> start(engine::Call &call) override
    {
        warnOfRefusedMachines(call);
        if (const std::optional<AgentVerb> verb = agentVerbOf(call.site().operation)) {
            m_hosts.remove(call.task().actorId());
            return engine::startJob(call, manageAgent(m_fleetContext, call, *verb));
        }
        Result<std::unique_ptr<engine::Job>> job = runOnHost(call);
        if (job)
            return std::move(*job);
        call.finish(engine::failOperation(job.error()));
        return nullptr;
    }

private:
    scripts::PythonCheck m_python;

    /// What the operations on one host share.
    struct Host
    {
        QString address;
        Value settings;
        /// An operation has waited for it in vain, so the next ones need not wait as long again.
        bool isGivenUp = false;
        std::shared_ptr<AgentUpdater> updater;
        std::shared_ptr<agents::Link> link;
        std::shared_ptr<agents::Workers> workers;
    };

    /// Once in a run for each report.
    void warnOfRefusedMachines(engine::Call &call)
    {
        const model::Instance *host = hostOf(call.deployment(), call.task().actorId());
        if (!host || !agents::Registry::exists())
            return;
        const auto record = m_fleetContext.registry.find(call.deployment().record.key, host->id);
        const QString text = record && *record ? (*record)->refusalText() : QString();
        if (!text.isEmpty() && std::exchange(m_refusalsTold[host->id], text) != text)
            call.log(model::Level::Warning, host->id + ": " + text);
    }

    Result<std::unique_ptr<engine::Job>> runOnHost(engine::Call &call)
    {
        if (!m_scriptEnvironment) {
            const auto scriptEnvironment =
                scripts::ScriptEnvironment::open(call.site(), m_fleetContext.programFolder);
            if (!scriptEnvironment)
                return scriptEnvironment.failure();
            m_scriptEnvironment = *scriptEnvironment;
        }
        m_scriptEnvironment->addRevision(call.site().revision);
        const model::Instance &host = *hostOf(call.deployment(), call.task().actorId());
        const Result<AgentConfig> config = AgentConfig::read(call.deployment(), host, call.evaluator());
        const auto record =
            config ? m_fleetContext.registry.find(config->deploymentKey, host.id) : config.failure();
        if (!record)
            return record.failure();
        if (*record && (*record)->stage < agents::Stage::Installed && !(*record)->problem.isEmpty()) {
            return fail(
                Tr::tr("The agent of '%1' is not installed. %2 Mend that, and run 'cyano agents reinstall'.")
                    .arg(host.id, (*record)->problem));
        }
        if (!*record || (*record)->stage < agents::Stage::Installed) {
            return fail(
                Tr::tr(
                    "'%1' has no agent to run this. An operation that runs before the agent is installed needs the executor %2.")
                    .arg(host.id, dsl::names::centralAgent));
        }
        agents::JobHost site = jobHost(*config, **record);
        // A copy may begin to dial while the operation waits for the original.
        if ((*record)->dialsBack())
            site.onContact = [this, &call](const QString &) { warnOfRefusedMachines(call); };
        return std::unique_ptr<engine::Job>(std::make_unique<agents::HostJob>(
            call, m_scriptEnvironment, std::move(site), assignmentOf(call, *config)));
    }

    agents::JobHost jobHost(const AgentConfig &config, const agents::Record &record)
    {
        agents::Registry &registry = m_fleetContext.registry;
        const qint64 id = record.id;
        Host &host = m_hosts[record.instanceId];
        if (!host.link || host.address != config.address || host.settings != config.settings) {
            host = {config.address,
                    config.settings,
                    false,
                    std::make_shared<AgentUpdater>(),
                    agents::Agent(m_fleetContext, config, record).link(),
                    std::make_shared<agents::Workers>()};
            host.workers->limit = config.maxWorkers();
            host.workers->onChanged = [&registry, id](const QStringList &names) {
                std::ignore = registry.setOperation(id, names.join(u", "));
            };
        }
        const auto patience = config.duration("reconnect_timeout", 60);
        agents::JobHost site{record.instanceId,
                             host.link,
                             config.placement,
                             host.workers,
                             host.isGivenUp && record.stage == agents::Stage::Lost ? 0s : patience,
                             patience,
                             config.duration("reconnect_timeout", 600)};
        site.onLost = [this, instanceId = record.instanceId] { m_hosts[instanceId].isGivenUp = true; };
        if (AgentUpdater::isOutdated(record)) {
            site.prepare = [updater = host.updater, agent = agents::Agent(m_fleetContext, config, record)](
                               engine::Call &call) { return updater->update(call, agent); };
        }
        site.placement.isWindows = record.isWindows;
        if (!record.dialsBack()) {
            site.onContact = [&registry, id](const QString &problem) {
                if (!problem.isEmpty())
                    std::ignore = registry.setLost(id, problem);
                else if (const auto now = registry.find(id); now && *now)
                    std::ignore = registry.setHeard(id, (*now)->version + u' ' + (*now)->system);
            };
        }
        return site;
    }

    agents::FleetContext m_fleetContext;
    std::shared_ptr<scripts::ScriptEnvironment> m_scriptEnvironment;
    QHash<QString, Host> m_hosts;
    QHash<QString, QString> m_refusalsTold;
};

} // namespace

std::unique_ptr<engine::Plugin> makeAgentPlugin(const QString &programFolder)
{
    return std::make_unique<AgentPlugin>(programFolder);
}

} // namespace cyano::plugins
