#include "core/plugins/terraform/terraform_plugin.h"

#include "core/hosts/fleet/agent.h"
#include "core/plugins/terraform/checks.h"
#include "core/plugins/terraform/operations.h"
#include "core/plugins/terraform/workspace.h"

namespace cyano::plugins {

namespace {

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
        m_stopRequest.isUrgent = true;
        windDown();
    }

private:
    tf::StopRequest m_stopRequest;
    std::unique_ptr<engine::Job> m_work;
};

class TerraformPlugin : public engine::Plugin
{
public:
    explicit TerraformPlugin(const QString &programFolder) : m_fleetContext(programFolder) {}

    bool handles(const engine::Site &site) const override { return tf::verbOf(site).has_value(); }
    /// A module's settings mean little until they are evaluated, which takes a survey.
    Diagnostics check(const engine::Site &) override { return {}; }
    Diagnostics checkTogether(const engine::Survey &survey) override
    {
        return tf::checkModules(survey, m_fleetContext.programFolder);
    }
    Result<> mayForget(const model::Deployment &deployment) override
    {
        return tf::Workspace::checkEmpty(deployment);
    }

    std::unique_ptr<engine::Job> start(engine::Call &call) override
    {
        return std::make_unique<TerraformJob>(call, m_fleetContext);
    }

private:
    agents::FleetContext m_fleetContext;
};

} // namespace

std::unique_ptr<engine::Plugin> makeTerraformPlugin(const QString &programFolder)
{
    return std::make_unique<TerraformPlugin>(programFolder);
}

Result<> tidyTerraformFolders(const model::Deployment &deployment)
{
    return tf::Workspace::tidyAll(deployment);
}

} // namespace cyano::plugins
