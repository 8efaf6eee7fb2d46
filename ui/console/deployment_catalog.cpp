#include "ui/console/deployment_catalog.h"

namespace cyano::ui {

namespace {
constexpr int ageRefreshMs = 60'000;
/// A run announces changes far more often than a progress bar needs them.
constexpr int restMs = 100;
} // namespace

DeploymentCatalog::DeploymentCatalog(QObject *parent) : QObject(parent)
{
    connect(&m_ages, &QTimer::timeout, this, &DeploymentCatalog::changed);
    m_ages.start(ageRefreshMs);
}

void DeploymentCatalog::addTarget(targets::Target *target)
{
    connect(target, &targets::Target::deploymentsChanged, this, [this, target] { list(target); });
    list(target);
}

void DeploymentCatalog::removeTarget(targets::Target *target)
{
    target->disconnect(this);
    m_listing.remove(target);
    take(target, {});
}

int DeploymentCatalog::indexOf(const targets::Target *target, const QString &id) const
{
    const auto found = std::ranges::find_if(
        m_entries, [&](const Entry &entry) { return entry.target == target && entry.deployment.id == id; });
    return found == m_entries.end() ? -1 : int(found - m_entries.begin());
}

void DeploymentCatalog::list(targets::Target *target)
{
    const bool isBusy = m_listing.contains(target);
    m_listing.insert(target, isBusy);
    if (isBusy)
        return;
    target->deployments({this, [this, target](const Result<QList<targets::DeploymentSummary>> &summaries) {
                             if (summaries)
                                 take(target, *summaries);
                             else
                                 emit failed(summaries.error());
                             QTimer::singleShot(restMs, this, [this, target] {
                                 if (m_listing.take(target))
                                     list(target);
                             });
                         }});
}

void DeploymentCatalog::take(targets::Target *target, const QList<targets::DeploymentSummary> &summaries)
{
    m_entries.removeIf([target](const Entry &entry) { return entry.target == target; });
    for (const targets::DeploymentSummary &summary : summaries)
        m_entries.append({summary, target});
    std::ranges::stable_sort(m_entries, std::greater(),
                             [](const Entry &entry) { return entry.deployment.createdAt; });
    emit changed();
}

} // namespace cyano::ui
