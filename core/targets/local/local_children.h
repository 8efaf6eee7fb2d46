#pragma once

#include "core/deployment/engine/child_service.h"
#include "core/targets/local/called_runs.h"

namespace cyano::targets {

/// Makes, changes and removes the children of one run's deployment on this machine.
class LocalChildren : public engine::ChildService
{
public:
    explicit LocalChildren(CalledRuns &runs) : m_runs(runs) {}

    Async<QString> create(engine::ChildOrder order) override;
    CalledRuns::Step<model::UpdatePreview> compare(engine::ChildOrder order, engine::RunOrder turn) override;
    CalledRuns::Step<engine::StartedRun> update(engine::ChildOrder order, engine::RunOrder turn) override;
    CalledRuns::Step<QStringList> remove(engine::RunOrder turn) override;
    CalledRuns::Step<void> share(QString instanceId, engine::RunOrder turn) override;
    Async<> stopSharing(QString instanceId) override;

    /// What `compare` has found in an update, by instance.
    QMap<QString, model::UpdatePreview> comparisons() const;

private:
    using Comparison = Result<model::UpdatePreview, engine::ServiceError>;

    Async<Commission> commissionFor(engine::ChildOrder order, engine::RunOrder turn);
    UpdateRequest requestFor(const engine::ChildOrder &order, const engine::RunOrder &turn,
                             const Commission &commission) const;
    CalledRuns::Step<model::UpdatePreview> preview(engine::ChildOrder order, engine::RunOrder turn);

    CalledRuns &m_runs;
    /// By folder; null while one is being compiled.
    QHash<QString, std::shared_ptr<const BlueprintFolder>> m_copies;
    /// Empty while one is under way.
    QMap<QString, std::optional<Comparison>> m_comparisons;
    /// Held while a number is chosen for a child's id, until that child exists.
    std::shared_ptr<QMutex> m_numbering = std::make_shared<QMutex>();
};

} // namespace cyano::targets
