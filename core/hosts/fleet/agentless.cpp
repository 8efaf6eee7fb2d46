#include "core/hosts/fleet/agentless.h"

#include "core/base/tr.h"
#include "core/hosts/fleet/host_job.h"
#include "core/hosts/fleet/relay.h"

namespace cyano::agents {

std::unique_ptr<engine::Job> runAgentless(engine::Call &call, AgentlessScript script, Connect connect,
                                          const QString &programFolder)
{
    const auto scriptEnvironment = scripts::ScriptEnvironment::open(call.site(), programFolder);
    if (!scriptEnvironment) {
        call.finish(engine::failOperation(scriptEnvironment.error()));
        return nullptr;
    }
    const Placement placement{.name = QString::fromLatin1(jobIdOf(call)),
                              .baseFolder = script.process["base_dir"].string(),
                              .isTransient = true};
    const std::chrono::seconds patience = script.reconnectTimeout.value_or(std::chrono::minutes(1));
    const std::optional<Sudo> sudo =
        script.sudo ? std::optional(Sudo{script.sudoUser, script.sudoPassword}) : std::nullopt;
    return std::make_unique<HostJob>(
        call, *scriptEnvironment,
        JobHost{.host = call.task().actorId(),
                .link = makeRelayLink(std::move(connect), placement, sudo),
                .placement = placement,
                .patience = patience,
                .rebootPatience = script.reconnectTimeout.value_or(std::chrono::minutes(10))},
        Assignment{.name = script.path.isEmpty() ? Tr::tr("The script") : script.path,
                   .inputs = ValueMap{{"script_path", script.path},
                                      {"script_source", script.source},
                                      {"process", script.process}},
                   .variables = std::move(script.variables),
                   .lease = patience + std::chrono::seconds(15)});
}

} // namespace cyano::agents
