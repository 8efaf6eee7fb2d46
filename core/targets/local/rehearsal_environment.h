#pragma once

#include "core/targets/local/run_environment.h"

#include <QMutex>
#include <QTemporaryDir>

class QThread;

namespace cyano::targets {

/// A temporary store, and runners that only pretend. They are threads, so none can outlive the program.
class RehearsalEnvironment : public RunEnvironment
{
public:
    using RunEnvironment::RunEnvironment;
    ~RehearsalEnvironment() override;

    /// Makes the store, with a copy of the deployment, its children and what they share, if one is named.
    Result<> prepare(const RunEnvironment &original, const QString &deploymentId) const;

    bool isRehearsal() const override { return true; }
    QString home() const override { return m_home.path(); }
    engine::Plugins plugins() const override;
    Result<> startRunner(const QString &executionId, int lock, int socket) override;

private:
    Result<> copyTree(store::Store &real, store::Store &own, const QString &deploymentId) const;

    QTemporaryDir m_home;
    QMutex m_mutex;
    std::vector<std::unique_ptr<QThread>> m_runners;
};

} // namespace cyano::targets
