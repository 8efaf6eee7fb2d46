#include "core/targets/local/drift_preview.h"

#include "core/deployment/engine/runner.h"
#include "core/targets/local/run_services.h"

#include <QEventLoop>
#include <QUuid>

namespace cyano::targets {

Result<workflow::Topology> previewDrift(RunEnvironment &environment, engine::Deployed deployment,
                                        workflow::UpdateParameters parameters, model::RunOptions options,
                                        secrets::Vault &vault, Comparisons &comparisons)
{
    const Result<std::unique_ptr<store::Store>> store = environment.openStore();
    if (!store)
        return store.failure();
    (*store)->dropWrites();
    parameters.isPreview = true;
    options.debugging = {};
    const model::Execution execution{.id = QUuid::createUuid().toString(QUuid::WithoutBraces),
                                     .deploymentId = deployment.record.id,
                                     .workflow = workflow::updateWorkflow().name,
                                     .parameters = parameters.toValue(),
                                     .options = options,
                                     .createdAt = QDateTime::currentMSecsSinceEpoch(),
                                     .revision = deployment.topology.revision().number};

    QEventLoop loop;
    const engine::Plugins plugins = environment.plugins();
    RunServices deployments(environment, **store, vault, execution);
    engine::Runner runner(**store, std::move(deployment), execution, vault, plugins, deployments);
    Result<> ending;
    runner.onEnded = [&](const Result<> &result) {
        ending = result;
        loop.quit();
    };
    if (const Result<> started = runner.start(); !started)
        return started.failure();
    loop.exec();
    comparisons = deployments.children()->comparisons();
    if (!ending)
        return ending.failure();
    if (runner.execution().status != model::Status::Terminated)
        return fail(runner.execution().error);
    return runner.deployment().topology;
}

} // namespace cyano::targets
