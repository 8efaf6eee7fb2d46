#include "core/plugins/rehearsal/rehearsal_plugin.h"

#include "core/base/tr.h"
#include "core/deployment/engine/async_job.h"

namespace cyano::plugins {

namespace {

QString implementationOf(const engine::Site &site)
{
    const QString script = site.inputs["script_path"].string();
    return script.isEmpty() ? site.operation.implementation : script;
}

engine::Work pretend(engine::Call &call)
{
    const model::TaskRecord &task = call.task();
    call.log(model::Level::Info, Tr::tr("Rehearsal: %1 would run now").arg(implementationOf(call.site())));
    co_await delay(std::chrono::milliseconds(call.execution().options.debugging.pace));

    const QString node = call.deployment().topology.find(task.instanceId)->node;
    for (const model::OperationFilter &filter : call.execution().options.debugging.failures) {
        if (filter.covers(task, node))
            co_return fail(Tr::tr("The user made it fail in this rehearsal."));
    }
    co_await call.setNote(task.actorId(), engine::rehearsedNote, Value(true));
    co_return task.purpose == model::Task::Purpose::AwaitHost ? Value(true) : Value();
}

class RehearsalPlugin : public engine::Plugin
{
public:
    bool handles(const engine::Site &) const override { return true; }
    Diagnostics check(const engine::Site &) override { return {}; }
    std::unique_ptr<engine::Job> start(engine::Call &call) override { return startJob(call, pretend(call)); }
};

} // namespace

std::unique_ptr<engine::Plugin> makeRehearsalPlugin()
{
    return std::make_unique<RehearsalPlugin>();
}

} // namespace cyano::plugins
