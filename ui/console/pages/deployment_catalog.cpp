#include "ui/console/pages/deployment_catalog.h"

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
    take(target, {});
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
            m_sources[target].total = page->total;
            take(target, page->summaries);
        });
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
