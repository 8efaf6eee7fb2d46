#include "core/plugins/rehearsal/rehearsal_plugin.h"

#include "core/base/tr.h"
#include "core/deployment/engine/async_job.h"
#include "core/deployment/engine/workflow_call.h"

namespace cyano::plugins {

namespace {

QString implementationOf(const engine::Site &site)
{
    const QString script = site.inputs["script_path"].string();
    return script.isEmpty() ? site.operation.implementation : script;
}

bool isMadeToFail(const engine::Call &call)
{
    const QString node = call.deployment().topology.find(call.task().instanceId)->node;
    return std::ranges::any_of(
        call.execution().options.debugging.failures,
        [&](const model::OperationFilter &filter) { return filter.covers(call.task(), node); });
}

engine::Work pretend(engine::Call &call)
{
    const model::TaskRecord &task = call.task();
    call.log(model::Level::Info, Tr::tr("Rehearsal: %1 would run now").arg(implementationOf(call.site())));
    co_await delay(std::chrono::milliseconds(call.execution().options.debugging.pace));

    if (isMadeToFail(call))
        co_return fail(Tr::tr("The user made it fail in this rehearsal."));
    co_await call.setNote(task.actorId(), engine::rehearsedNote, Value(true));
    co_return task.purpose == model::Task::Purpose::AwaitHost ? Value(true) : Value();
}

class RehearsalPlugin : public engine::Plugin
{
public:
    explicit RehearsalPlugin(engine::Plugins real) : m_real(std::move(real)) {}

    bool handles(const engine::Site &) const override { return true; }
    Diagnostics check(const engine::Site &site) override
    {
        engine::Plugin *real = selfRehearsing(site);
        return real ? real->check(site) : Diagnostics();
    }
    std::unique_ptr<engine::Job> start(engine::Call &call) override
    {
        engine::Plugin *real = isMadeToFail(call) ? nullptr : selfRehearsing(call.site());
        return real ? real->start(call) : startJob(call, pretend(call));
    }

    // Workflows are the real ones, and only their operations pretend.
    bool offers(const engine::Deployed &deployment, const dsl::Workflow &workflow) const override
    {
        return engine::pluginFor(m_real, deployment, workflow) != nullptr;
    }
    Diagnostics checkWorkflow(const engine::Deployed &deployment, const dsl::Workflow &workflow,
                              bool isResumed) override
    {
        return engine::pluginFor(m_real, deployment, workflow)
            ->checkWorkflow(deployment, workflow, isResumed);
    }
    std::unique_ptr<workflow::Driver> drive(engine::WorkflowCall &call) override
    {
        return engine::pluginFor(m_real, call.deployment(), call.definition())->drive(call);
    }

private:
    engine::Plugin *selfRehearsing(const engine::Site &site) const
    {
        const auto found = std::ranges::find_if(m_real, [&](const std::unique_ptr<engine::Plugin> &plugin) {
            return plugin->rehearsesItself() && plugin->handles(site);
        });
        return found == m_real.end() ? nullptr : found->get();
    }

    engine::Plugins m_real;
};

} // namespace

std::unique_ptr<engine::Plugin> makeRehearsalPlugin(engine::Plugins real)
{
    return std::make_unique<RehearsalPlugin>(std::move(real));
}

} // namespace cyano::plugins
