#include "core/plugins/terraform/terraform_plugin.h"

#include "core/base/tr.h"
#include "core/deployment/workflow/graph_builder.h"
#include "core/hosts/fleet/agent.h"
#include "core/plugins/terraform/checks.h"
#include "core/plugins/terraform/operations.h"
#include "core/plugins/terraform/update.h"
#include "core/plugins/terraform/workspace.h"

#include <QDeadlineTimer>

namespace cyano::plugins {

namespace {

/// Gives one operation of each chosen module the workflow's other parameters.
workflow::Decide onModules(const QString &operation)
{
    const auto tasks = [operation](const workflow::Request &request) -> Result<model::Tasks> {
        ValueMap inputs = request.parameters.map();
        inputs.remove("node_ids");
        inputs.remove("node_instance_ids");
        const workflow::InstanceIds chosen = request.chosen();
        workflow::GraphBuilder graph(request.topology);
        return graph.build(workflow::GraphBuilder::Order::TargetsFirst, [&](const model::Instance &instance) {
            if (chosen.contains(instance.id))
                graph.add({.operation = "terraform." + operation, .inputs = inputs});
        });
    };
    return workflow::inSequence({{operation, tasks}});
}

class TerraformJob : public engine::Job
{
public:
    TerraformJob(engine::Call &call, agents::FleetContext &fleetContext)
        : m_work(engine::startJob(call,
                                  tf::perform(*tf::verbOf(call.site()), call, fleetContext, m_stopRequest)))
    {
    }

    void windDown() override
    {
        m_stopRequest.isPulled = true;
        if (m_stopRequest.mayDrop)
            m_work->stop();
    }

    void stop() override
    {
        if (!std::exchange(m_stopRequest.isUrgent, true))
            m_grace.setRemainingTime(tf::longestGrace);
        windDown();
    }

    /// Its state is read back after Terraform itself has ended.
    std::chrono::milliseconds stopLimit() const override { return tf::longestGrace + usualStopLimit; }
    QString remains() const override
    {
        if (!m_grace.hasExpired())
            return {};
        return Tr::tr(
            "Terraform or its providers may still be running, and its state may lack what they last did.");
    }

private:
    tf::StopRequest m_stopRequest;
    QDeadlineTimer m_grace{QDeadlineTimer::Forever};
    std::unique_ptr<engine::Job> m_work;
};

class TerraformPlugin : public engine::Plugin
{
public:
    explicit TerraformPlugin(const QString &programFolder) : m_fleetContext(programFolder) {}

    /// The real plugin gets none of these, since it would not see a module's state and so make it all again.
    bool handles(const engine::Site &site) const override
    {
        return tf::verbOf(site) || site.operation.implementation.startsWith(u"cloudify_tf.");
    }
    /// A module's settings mean little until they are evaluated, which takes a survey.
    Diagnostics check(const engine::Site &site) override
    {
        if (tf::verbOf(site))
            return {};
        return {{.code = "plugin-unavailable",
                 .range = site.operation.mapping.range(),
                 .summary = lacksFunction(site),
                 .detail = Tr::tr("Correct the name, or deploy through a Cloudify Manager."),
                 .subject = site.operation.plugin}};
    }
    Diagnostics checkTogether(const engine::Survey &survey) override { return tf::checkModules(survey); }
    Result<> mayForget(const model::Deployment &deployment) override
    {
        return tf::Workspace::checkEmpty(deployment);
    }
    /// Files of variables and logins. It fails while a killed run's Terraform is still at work.
    Result<> tidy(const model::Deployment &deployment) override { return tf::Workspace::tidyAll(deployment); }

    std::unique_ptr<engine::Job> start(engine::Call &call) override
    {
        if (tf::verbOf(call.site()))
            return std::make_unique<TerraformJob>(call, m_fleetContext);
        call.finish(engine::failOperation(lacksFunction(call.site())));
        return nullptr;
    }

private:
    static QString lacksFunction(const engine::Site &site)
    {
        return Tr::tr("The Terraform plugin has no function %1.").arg(site.operation.implementation);
    }

    agents::FleetContext m_fleetContext;
};

} // namespace

std::unique_ptr<engine::Plugin> makeTerraformPlugin(const QString &programFolder)
{
    return std::make_unique<TerraformPlugin>(programFolder);
}

workflow::Extension terraformExtension()
{
    return {.modulePrefix = "cloudify_tf.",
            .findsWhatItMade = true,
            .holdsManyResources = true,
            .impliedOperation = tf::impliedOperation,
            .moduleFiles = {"*.tf", "*.tf.json", "*.tofu"},
            .toolFolders = {".terraform"},
            .workflows = {{"cloudify_tf.workflows.terraform_plan", onModules("plan")},
                          {"cloudify_tf.workflows.refresh_resources", onModules("refresh")},
                          {"cloudify_tf.workflows.reload_resources", onModules("reload")},
                          {"cloudify_tf.workflows.import_resource", onModules("import_resource")},
                          {"cloudify_tf.workflows.migrate_state", onModules("migrate_state")}},
            .adviseUpdate = tf::adviseUpdate};
}

} // namespace cyano::plugins
