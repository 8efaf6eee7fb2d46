#include "ui/console/execution_list.h"

#include "ui/console/run_words.h"

#include <QDateTime>
#include <QHeaderView>

namespace cyano::ui {

ExecutionList::ExecutionList(QWidget *parent) : QTreeWidget(parent)
{
    setAccessibleName(tr("Executions"));
    setFrameShape(QFrame::NoFrame);
    setIndentation(3 * theme::unit);
    setUniformRowHeights(true);
    setHeaderHidden(true);
    setHeaderLabels({tr("Workflow"), tr("Status"), tr("Started"), tr("Took"), tr("Cause")});
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setMinimumSectionSize(28 * theme::unit);
    connect(this, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem *item) { emit chosen(item->data(0, Qt::UserRole).toLongLong()); });
}

void ExecutionList::setExecutions(const QList<store::Execution> &executions)
{
    if (topLevelItemCount() > executions.size())
        clear();
    while (topLevelItemCount() < executions.size())
        insertTopLevelItem(0, new QTreeWidgetItem);
    int row = topLevelItemCount();
    for (const store::Execution &execution : executions) {
        QTreeWidgetItem *item = topLevelItem(--row);
        const Verdict verdict = verdictOf(execution);
        const QStringList cells{
            execution.workflow, verdict.text,
            QLocale().toString(QDateTime::fromMSecsSinceEpoch(execution.createdAt), QLocale::ShortFormat),
            execution.endedAt ? durationText(execution.endedAt - execution.createdAt) : QString(),
            execution.error.section(u'\n', 0, 0)};
        for (int column = 0; column < cells.size(); ++column) {
            item->setText(column, cells[column]);
            item->setToolTip(column, theme::plainToolTip(execution.error));
        }
        item->setIcon(1, theme::icon(verdict.glyph.icon, verdict.glyph.role));
        item->setData(0, Qt::UserRole, execution.createdAt);
    }
}

} // namespace cyano::ui
