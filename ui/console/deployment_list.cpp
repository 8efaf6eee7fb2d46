#include "ui/console/deployment_list.h"

#include "ui/console/run_words.h"
#include "ui/theme/two_line_delegate.h"

#include <QDateTime>

namespace cyano::ui {

DeploymentList::DeploymentList(QWidget *parent) : QListWidget(parent)
{
    setAccessibleName(tr("Deployments"));
    setFrameShape(QFrame::NoFrame);
    setViewportMargins(2 * theme::unit, 0, 2 * theme::unit, 0);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new TwoLineDelegate(this));
    connect(this, &QListWidget::currentTextChanged, this, &DeploymentList::chosen);
}

void DeploymentList::setDeployments(QList<targets::DeploymentSummary> summaries)
{
    std::stable_sort(summaries.begin(), summaries.end(), [](const auto &a, const auto &b) {
        return a.deployment.createdAt > b.deployment.createdAt;
    });
    const QSignalBlocker quiet(this);
    // Rows are reused, so that progress neither scrolls the list nor interrupts a click.
    while (count() > summaries.size())
        delete takeItem(count() - 1);
    while (count() < summaries.size())
        addItem(QString());
    for (int row = 0; row < count(); ++row) {
        const Verdict verdict = verdictOf(summaries[row], QDateTime::currentMSecsSinceEpoch());
        item(row)->setText(summaries[row].deployment.id);
        item(row)->setIcon(theme::icon(verdict.glyph.icon, verdict.glyph.role));
        item(row)->setData(TwoLineDelegate::DetailRole, verdict.text);
        item(row)->setToolTip(theme::plainToolTip(summaries[row].deployment.blueprintPath));
    }
    setCurrentId(m_currentId);
}

QStringList DeploymentList::ids() const
{
    QStringList ids;
    for (int row = 0; row < count(); ++row)
        ids.append(item(row)->text());
    return ids;
}

void DeploymentList::setCurrentId(const QString &id)
{
    const QSignalBlocker quiet(this);
    m_currentId = id;
    setCurrentRow(int(ids().indexOf(id)));
}

} // namespace cyano::ui
