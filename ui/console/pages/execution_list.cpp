#include "ui/console/pages/execution_list.h"

#include "ui/common/theme/advice.h"
#include "ui/common/theme/widgets.h"
#include "ui/console/run/ansi.h"
#include "ui/console/run/open_deployment.h"
#include "ui/console/run/refresher.h"
#include "ui/console/run/run_words.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>

namespace cyano::ui {

namespace {

constexpr int refreshMs = 250;

/// That of a row, or else the newest.
model::Execution executionAt(const OpenDeployment &deployment, int row)
{
    const QList<model::Execution> &executions = deployment.live().executions;
    return executions.value(executions.size() - 1 - std::max(row, 0));
}

} // namespace

ExecutionList::ExecutionList(OpenDeployment *deployment, QWidget *parent)
    : QTreeWidget(parent),
      m_deployment(deployment),
      m_empty(new EmptyState({"play"}, tr("Each workflow that is run appears here, with its outcome."))),
      m_replay(new QPushButton(tr("Replay This Run"), this))
{
    (new QVBoxLayout(this))->addWidget(m_empty);
    setAccessibleName(tr("Executions"));
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    // The end of a cause says the most.
    setTextElideMode(Qt::ElideMiddle);
    setHeaderLabels({tr("Workflow"), tr("Status"), tr("Operations"), tr("Started"), tr("Took"), tr("Cause")});
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setMinimumSectionSize(24 * theme::unit);
    setButtonKind(m_replay, ButtonKind::Link);

    auto *refresher = new Refresher(this, refreshMs, [this] { refresh(); });
    connect(deployment, &OpenDeployment::changed, refresher, &Refresher::request);
    connect(this, &QTreeWidget::currentItemChanged, this, &ExecutionList::offerReplay);
    connect(this, &QTreeWidget::activated, this, [this](const QModelIndex &index) {
        emit chosen(executionAt(*m_deployment, index.row()).createdAt);
    });
    connect(m_replay, &QPushButton::clicked, this,
            [this] { m_deployment->replay(executionAt(*m_deployment, currentIndex().row()).id); });
}

QWidget *ExecutionList::tools() const
{
    return m_replay;
}

void ExecutionList::refresh()
{
    const int count = int(m_deployment->live().executions.size());
    m_empty->setVisible(count == 0);
    setHeaderHidden(count == 0);
    if (topLevelItemCount() > count)
        clear();
    while (topLevelItemCount() < count)
        insertTopLevelItem(0, new QTreeWidgetItem);
    for (int row = 0; row < count; ++row) {
        const model::Execution run = executionAt(*m_deployment, row);
        const Verdict verdict = verdictOf(run);
        const QStringList cells{run.workflow,
                                capitalised(verdict.text),
                                tr("%1 of %2").arg(run.operationsDone).arg(run.operationsTotal),
                                run.isUntouched() ? QString() : timeText(run.createdAt),
                                run.endedAt ? durationText(run.endedAt - run.createdAt) : QString(),
                                inWindowWords(stripAnsi(run.error.section(u'\n', 0, 0)))};
        QTreeWidgetItem *item = topLevelItem(row);
        for (int column = 0; column < cells.size(); ++column) {
            item->setText(column, cells[column]);
            item->setToolTip(column, theme::plainToolTip(stripAnsi(run.error)));
        }
        item->setIcon(1, theme::icon(verdict.glyph.icon, verdict.glyph.role));
    }
    offerReplay();
}

void ExecutionList::offerReplay()
{
    const model::Execution run = executionAt(*m_deployment, currentIndex().row());
    const QString refusal = run.id.isEmpty() || run.isActive() || run.isUntouched()
                                ? tr("Only a run that is over can be replayed.")
                                : m_deployment->refusalOf(targets::Ability::Replay);
    m_replay->setEnabled(refusal.isEmpty());
    m_replay->setToolTip(theme::plainToolTip(refusal));
}

} // namespace cyano::ui
