#include "ui/console/pages/overview_page.h"

#include "qml/overview.h"
#include "qml/quick_page.h"
#include "ui/console/pages/deployment_catalog.h"
#include "ui/console/run/ansi.h"
#include "ui/console/run/run_words.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QDir>

namespace cyano::ui {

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
    m_overview->refresh(count, facts.join(separator), count == 0 && m_catalog->search().isEmpty());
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
            {"cause", stripAnsi(run.error.section(u'\n', 0, 0))}};
}

} // namespace cyano::ui
