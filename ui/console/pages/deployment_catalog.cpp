#include "ui/console/pages/deployment_catalog.h"

#include "core/targets/deployment_tree.h"
#include "ui/common/theme/widgets.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace cyano::ui {

namespace {

constexpr int ageRefreshMs = 60'000;
constexpr int typingMs = 200;
/// A run announces changes far more often than a progress bar needs them.
constexpr int restMs = 100;
constexpr int pageSize = 50;
constexpr int mostWithoutSearch = 8;

/// By the id of the deployment that they read.
QHash<QString, QStringList> capabilityReadersAmong(const QList<targets::DeploymentSummary> &summaries)
{
    QHash<QString, QStringList> readers;
    for (const targets::DeploymentSummary &summary : summaries) {
        for (const model::Dependency &dependency : summary.deployment.dependencies) {
            if (dependency.kind == model::Dependency::Kind::Capability)
                readers[dependency.deploymentId].append(summary.deployment.id);
        }
    }
    return readers;
}

} // namespace

DeploymentCatalog::DeploymentCatalog(QObject *parent) : QObject(parent), m_query{.limit = pageSize}
{
    connect(&m_ages, &QTimer::timeout, this, &DeploymentCatalog::changed);
    m_ages.start(ageRefreshMs);
    m_typing.setSingleShot(true);
    m_typing.setInterval(typingMs);
    connect(&m_typing, &QTimer::timeout, this, &DeploymentCatalog::listAll);
}

void DeploymentCatalog::addTarget(targets::Target *target)
{
    m_sources.insert(target, {});
    connect(target, &targets::Target::deploymentsChanged, this, [this, target] { list(target); });
    connect(target, &targets::Target::outageChanged, this, [this, target] {
        if (!target->outage())
            list(target);
    });
    list(target);
}

void DeploymentCatalog::removeTarget(targets::Target *target)
{
    target->disconnect(this);
    m_sources.remove(target);
    arrange();
}

int DeploymentCatalog::indexOf(const targets::Target *target, const QString &id) const
{
    const auto found = std::ranges::find_if(
        m_entries, [&](const Entry &entry) { return entry.target == target && entry.deployment.id == id; });
    return found == m_entries.end() ? -1 : int(found - m_entries.begin());
}

int DeploymentCatalog::total() const
{
    int sum = 0;
    for (const Source &source : m_sources)
        sum += source.total;
    return sum;
}

void DeploymentCatalog::listMore()
{
    if (m_entries.size() < m_query.limit || m_entries.size() >= total())
        return;
    m_query.limit += pageSize;
    listAll();
}

QWidget *DeploymentCatalog::makeSearch()
{
    QLineEdit *field = makeSearchField(tr("Find a deployment"));
    auto *strip = new QWidget;
    auto *row = new QHBoxLayout(strip);
    row->setContentsMargins(2 * theme::unit, 2 * theme::unit, 2 * theme::unit, 2 * theme::unit);
    row->addWidget(field);
    strip->hide();
    connect(field, &QLineEdit::textEdited, this, [this](const QString &text) {
        m_query = {.search = text, .limit = pageSize};
        m_typing.start();
    });
    connect(this, &DeploymentCatalog::changed, field, [this, field, strip] {
        if (field->text() != search())
            field->setText(search());
        strip->setVisible(total() > mostWithoutSearch || !search().isEmpty() || field->hasFocus());
    });
    return strip;
}

void DeploymentCatalog::listAll()
{
    for (targets::Target *target : m_sources.keys())
        list(target);
}

void DeploymentCatalog::list(targets::Target *target)
{
    Source &source = m_sources[target];
    source.isStale = std::exchange(source.isBusy, true);
    if (source.isStale)
        return;
    const auto rest = [this, target] {
        const auto rested = m_sources.find(target);
        if (rested != m_sources.end() && std::exchange(rested->isBusy, false) && rested->isStale)
            list(target);
    };
    target->deployments().find(m_query).then(
        this, [this, target, rest](const Result<targets::DeploymentPage> &page) {
            QTimer::singleShot(restMs, this, rest);
            if (!page)
                return emit failed(page.error());
            const auto listed = m_sources.find(target);
            if (listed == m_sources.end())
                return;
            listed->total = page->total;
            listed->summaries = page->summaries;
            arrange();
        });
}

void DeploymentCatalog::arrange()
{
    QList<QList<Entry>> trees;
    for (const auto &[target, source] : m_sources.asKeyValueRange()) {
        const QHash<QString, QStringList> readers = capabilityReadersAmong(source.summaries);
        for (const targets::TreePlace &place : targets::inTreeOrder(source.summaries)) {
            const targets::DeploymentSummary &summary = source.summaries[place.index];
            if (place.depth == 0)
                trees.emplaceBack();
            QStringList users = summary.deployment.sharedWith + readers.value(summary.deployment.id);
            users.sort();
            trees.last().append({summary, target, place.depth, users});
        }
    }
    std::ranges::stable_sort(trees, std::greater(),
                             [](const QList<Entry> &tree) { return tree.first().deployment.createdAt; });
    m_entries.clear();
    for (const QList<Entry> &tree : std::as_const(trees))
        m_entries += tree;
    emit changed();
}

} // namespace cyano::ui
