#include "ui/console/pages/deployment_list.h"

#include "ui/common/theme/two_line_delegate.h"
#include "ui/console/pages/deployment_catalog.h"
#include "ui/console/run/run_words.h"

#include <QDateTime>
#include <QScrollBar>

namespace cyano::ui {

DeploymentList::DeploymentList(DeploymentCatalog *catalog, QWidget *parent)
    : QListWidget(parent), m_catalog(catalog)
{
    setAccessibleName(tr("Deployments"));
    setFrameShape(QFrame::NoFrame);
    setViewportMargins(2 * theme::unit, 0, 2 * theme::unit, 0);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new TwoLineDelegate(this));
    connect(catalog, &DeploymentCatalog::changed, this, &DeploymentList::showEntries);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, catalog, [this, catalog](int value) {
        if (value == verticalScrollBar()->maximum())
            catalog->listMore();
    });
    connect(this, &QListWidget::currentRowChanged, this, &DeploymentList::chosen);
}

void DeploymentList::showEntries()
{
    const QList<DeploymentCatalog::Entry> &entries = m_catalog->entries();
    const QSignalBlocker quiet(this);
    // Rows are reused, so that progress neither scrolls the list nor interrupts a click.
    while (count() > entries.size())
        delete takeItem(count() - 1);
    while (count() < entries.size())
        addItem(QString());
    for (int row = 0; row < count(); ++row) {
        const DeploymentCatalog::Entry &entry = entries[row];
        const Verdict verdict = verdictOf(entry, QDateTime::currentMSecsSinceEpoch());
        const bool isReal = !entry.target->isRehearsal();
        const QString &name = entry.deployment.displayName;
        item(row)->setText(name.isEmpty() ? entry.deployment.id : name);
        item(row)->setIcon(isReal ? theme::icon(verdict.glyph.icon, verdict.glyph.role)
                                  : theme::icon("rehearsal", Role::Function));
        item(row)->setData(TwoLineDelegate::DetailRole, verdict.text);
        item(row)->setData(TwoLineDelegate::DepthRole, entry.depth);
        item(row)->setData(TwoLineDelegate::AsideRole, isReal ? QString() : tr("Rehearsal"));
        item(row)->setToolTip(theme::plainToolTip((name.isEmpty() ? QString() : entry.deployment.id + u'\n')
                                                  + entry.deployment.blueprintPath));
    }
}

void DeploymentList::markCurrent(int row)
{
    const QSignalBlocker quiet(this);
    if (row != currentRow())
        setCurrentRow(row);
}

} // namespace cyano::ui
