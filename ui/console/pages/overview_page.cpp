#include "ui/console/pages/overview_page.h"

#include "qml/overview.h"
#include "qml/quick_page.h"
#include "ui/common/theme/advice.h"
#include "ui/console/pages/deployment_catalog.h"
#include "ui/console/run/ansi.h"
#include "ui/console/run/indexed_view.h"
#include "ui/console/run/run_words.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QDir>

namespace cyano::ui {

namespace {

/// For each level above the row, whether a later row hangs from it too.
QVariantList branchesAt(const QList<DeploymentCatalog::Entry> &entries, int row)
{
    const int depth = entries.value(row).depth;
    QVariantList branches(depth, false);
    int open = depth;
    for (int later = row + 1; later < entries.size() && open > 0; ++later) {
        if (const int own = entries[later].depth; own <= open) {
            if (own > 0)
                branches[own - 1] = true;
            open = own - 1;
        }
    }
    return branches;
}

/// What it is to other deployments, beyond what its place in the tree shows.
QString tiesOf(const DeploymentCatalog::Entry &entry)
{
    const model::Deployment &deployment = entry.deployment;
    QStringList ties;
    if (const QString node = nodeOfInstance(deployment.parentInstanceId); !deployment.parentId.isEmpty()) {
        ties << (entry.depth > 0 ? OverviewPage::tr("Component %1").arg(node)
                                 : OverviewPage::tr("Component %1 of %2").arg(node, deployment.parentId));
    }
    QStringList used;
    for (const model::Dependency &dependency : deployment.dependencies) {
        if (dependency.kind == model::Dependency::Kind::Environment)
            ties << OverviewPage::tr("Service of %1").arg(dependency.deploymentId);
        else if (dependency.kind != model::Dependency::Kind::Component
                 && !used.contains(dependency.deploymentId))
            used << dependency.deploymentId;
    }
    if (!used.isEmpty())
        ties << OverviewPage::tr("Uses %1").arg(used.join(u", "));
    if (!entry.users.isEmpty())
        ties << OverviewPage::tr("Used by %1").arg(entry.users.join(u", "));
    return ties.join(separator);
}

} // namespace

OverviewPage::OverviewPage(DeploymentCatalog *catalog, QWidget *parent)
    : QWidget(parent),
      m_catalog(catalog),
      m_overview(new Overview([this](int row) { return describe(row); }, this))
{
    (new QVBoxLayout(this))->setContentsMargins({});
    connect(catalog, &DeploymentCatalog::changed, this, &OverviewPage::refresh);
    connect(Theme::instance(), &Theme::changed, this, &OverviewPage::refresh);
    connect(m_overview, &Overview::endReached, catalog, &DeploymentCatalog::listMore);
    // Queued, so that the page is not hidden inside its own handler.
    connect(m_overview, &Overview::chosen, this, &OverviewPage::chosen, Qt::QueuedConnection);
    connect(m_overview, &Overview::designChosen, this, &OverviewPage::designChosen, Qt::QueuedConnection);
}

OverviewPage::~OverviewPage() = default;

void OverviewPage::showEvent(QShowEvent *)
{
    if (!m_page) {
        m_page.reset(makeQuickPage("OverviewPage", {{"overview", QVariant::fromValue(m_overview)}}));
        m_page->setObjectName("overview");
        layout()->addWidget(m_page.get());
        m_page->show();
    }
    m_page->setFocus();
}

void OverviewPage::refresh()
{
    int running = 0;
    int stopped = 0;
    for (const DeploymentCatalog::Entry &entry : m_catalog->entries()) {
        running += entry.lastExecution && entry.lastExecution->isActive();
        stopped += entry.lastExecution && !entry.lastExecution->isActive()
                   && entry.lastExecution->status != model::Status::Terminated;
    }
    const int count = int(m_catalog->entries().size());
    QStringList facts{
        (m_catalog->search().isEmpty() ? tr("%1 in all") : tr("%1 found")).arg(m_catalog->total())};
    if (running > 0)
        facts << tr("%1 running").arg(running);
    if (stopped > 0)
        facts << tr("%1 to look at").arg(stopped);
    const bool isTree = std::ranges::any_of(
        m_catalog->entries(), [](const DeploymentCatalog::Entry &entry) { return !tiesOf(entry).isEmpty(); });
    m_overview->refresh(count, facts.join(separator), count == 0 && m_catalog->search().isEmpty(), isTree);
}

QVariantMap OverviewPage::describe(int row) const
{
    const DeploymentCatalog::Entry entry = m_catalog->entries().value(row);
    const model::Execution run = entry.lastExecution.value_or(model::Execution());
    const Verdict verdict = verdictOf(entry, QDateTime::currentMSecsSinceEpoch());
    const QFileInfo file(entry.deployment.blueprintPath);
    const QString &name = entry.deployment.displayName;
    QStringList lastRun{run.workflow, QLocale().toString(QDateTime::fromMSecsSinceEpoch(run.createdAt),
                                                         QLocale::ShortFormat)};
    if (run.endedAt)
        lastRun << durationText(run.endedAt - run.createdAt);
    return {{"title", name.isEmpty() ? entry.deployment.id : name},
            {"origin", QString((name.isEmpty() ? file.dir().dirName() : entry.deployment.id) + " / "
                               + file.fileName())},
            {"caveat", entry.target && entry.target->isRehearsal() ? tr("Rehearsal") : QString()},
            {"glyph", verdict.glyph.icon},
            {"tone", theme::color(verdict.glyph.role)},
            {"verdict", capitalised(verdict.text)},
            {"progress", progressOf(run)},
            {"instances",
             entry.isCounted
                 ? tr("%1 of %n instances started", nullptr, entry.instances).arg(entry.startedInstances)
                 : QString()},
            {"lastRun", entry.lastExecution ? lastRun.join(separator) : tr("Nothing has run yet")},
            {"cause", inWindowWords(stripAnsi(run.error.section(u'\n', 0, 0)))},
            {"branches", branchesAt(m_catalog->entries(), row)},
            {"ties", tiesOf(entry)}};
}

} // namespace cyano::ui
