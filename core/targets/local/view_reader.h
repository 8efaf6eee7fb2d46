#pragma once

#include "core/targets/local/run_environment.h"
#include "core/targets/target.h"

namespace cyano::targets {

/// Keeps a view of one deployment up to date, reading only what has changed. It blocks.
class ViewReader
{
public:
    struct Update
    {
        /// Nothing if there is no such deployment.
        std::optional<model::DeploymentView> view;
        QSet<QString> changedInstances;
    };

    ViewReader(const RunEnvironment &environment, QString deploymentId, Detail detail)
        : m_environment(&environment), m_id(std::move(deploymentId)), m_detail(detail)
    {
    }

    Result<Update> read(store::Store &store);

private:
    Result<> readInstances(store::Store &store, QSet<QString> &changed);
    void readEarlierRevisions(store::Store &store);
    Result<> readTasks(store::Store &store, QSet<QString> &changed);
    void evaluatePausedInputs(store::Store &store);

    const RunEnvironment *m_environment;
    QString m_id;
    Detail m_detail;
    model::DeploymentView m_view;
    std::optional<engine::Deployed> m_deployment;
    qint64 m_instanceSequence = 0;
    QString m_executionOfTasks;
    qint64 m_taskSequence = 0;
};

/// Those from a plugin are stored sealed.
QList<model::TaskRecord> withSecretsHidden(QList<model::TaskRecord> tasks);
Result<QList<DeploymentSummary>> readSummaries(store::Store &store);

} // namespace cyano::targets
