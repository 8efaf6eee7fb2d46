#include "ui/console/pages/revision_list.h"

#include "core/targets/revision_origins.h"
#include "core/targets/updates.h"
#include "ui/common/difference/compare_window.h"
#include "ui/common/theme/widgets.h"
#include "ui/console/pages/update_picture.h"
#include "ui/console/run/open_deployment.h"
#include "ui/console/run/run_words.h"

#include <QBoxLayout>
#include <QDir>
#include <QHeaderView>
#include <QPushButton>

namespace cyano::ui {

namespace {

using Drawing = std::function<Result<Comparison>()>;

/// The three requests are under way already.
Async<Drawing> gatherRevisions(Async<model::RevisionPtr> older, Async<model::RevisionPtr> newer,
                               Async<diff::Difference> compared)
{
    const model::RevisionPtr before = co_await std::move(older);
    const model::RevisionPtr after = co_await std::move(newer);
    const diff::Difference difference = co_await std::move(compared);
    const Drawing draw = [=]() -> Result<Comparison> { return drawRevisions(*before, *after, difference); };
    co_return draw;
}

QString originText(const targets::RevisionOrigins &origins, int number)
{
    if (origins.reloads.contains(number))
        return RevisionList::tr("Reload of %1").arg(origins.reloads[number]);
    if (origins.returns.contains(number))
        return RevisionList::tr("Return to %1").arg(origins.returns[number]);
    return number == 1 ? RevisionList::tr("First") : RevisionList::tr("Updated");
}

} // namespace

RevisionList::RevisionList(OpenDeployment *deployment, QWidget *parent)
    : QTreeWidget(parent),
      m_deployment(deployment),
      m_tools(new QWidget(this)),
      m_compare(new QPushButton),
      m_return(new QPushButton(tr("Return to It…")))
{
    setObjectName("revisions");
    setAccessibleName(tr("Revisions"));
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setTextElideMode(Qt::ElideLeft);
    setHeaderLabels({tr("Revision"), tr("Status"), tr("Made"), tr("Origin"), tr("Blueprint")});
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setMinimumSectionSize(24 * theme::unit);
    auto *row = new QHBoxLayout(m_tools);
    row->setContentsMargins({});
    for (QPushButton *button : {m_compare, m_return}) {
        setButtonKind(button, ButtonKind::Link);
        row->addWidget(button);
    }

    connect(deployment, &OpenDeployment::blueprintChanged, this, &RevisionList::fetch);
    connect(deployment, &OpenDeployment::changed, this, &RevisionList::updateTools);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &RevisionList::updateTools);
    connect(this, &QTreeWidget::activated, m_compare, &QPushButton::click);
    connect(m_compare, &QPushButton::clicked, this, &RevisionList::compare);
    connect(m_return, &QPushButton::clicked, this,
            [this] { emit returnRequested(selectedNumbers().value(0)); });
}

void RevisionList::fetch()
{
    clear();
    const int number = ++m_fetches;
    if (m_deployment->live().revisions.isEmpty())
        return;
    const auto take = [this, number](const Result<QList<model::RevisionSummary>> &revisions) {
        if (number == m_fetches)
            revisions ? showRevisions(*revisions) : emit notified(revisions.error());
    };
    m_deployment->target()->updates().revisions(m_deployment->id()).then(this, take);
}

void RevisionList::showRevisions(const QList<model::RevisionSummary> &revisions)
{
    for (const model::RevisionSummary &revision : revisions) {
        const bool isInForce = revision.number == m_deployment->live().deployment.revision;
        auto *item = new QTreeWidgetItem(QStringList{
            QString::number(revision.number), isInForce ? tr("In force") : QString(),
            timeText(revision.createdAt), QString(), QDir::toNativeSeparators(revision.blueprintPath)});
        if (isInForce)
            item->setIcon(1, theme::icon("done", Role::Done));
        insertTopLevelItem(0, item);
    }
    updateTools();
    const auto take = [this, fetch = m_fetches](const Result<targets::RevisionOrigins> &origins) {
        for (int row = 0; origins && fetch == m_fetches && row < topLevelItemCount(); ++row)
            topLevelItem(row)->setText(3, originText(*origins, topLevelItem(row)->text(0).toInt()));
    };
    targets::findRevisionOrigins(*m_deployment->target(), m_deployment->id()).then(this, take);
}

QList<int> RevisionList::selectedNumbers() const
{
    QList<int> numbers;
    for (const QTreeWidgetItem *item : selectedItems())
        numbers.append(item->text(0).toInt());
    std::ranges::sort(numbers);
    return numbers;
}

std::pair<int, int> RevisionList::pairToCompare() const
{
    const QList<int> numbers = selectedNumbers();
    const int inForce = m_deployment->live().deployment.revision;
    if (numbers.size() > 1)
        return {numbers.first(), numbers.last()};
    return {std::min(numbers.value(0, inForce), inForce - 1), inForce};
}

void RevisionList::updateTools()
{
    const auto [before, after] = pairToCompare();
    const QList<int> numbers = selectedNumbers();
    m_compare->setEnabled(before > 0 && topLevelItemCount() > 1);
    m_compare->setText(before > 0 ? tr("Compare %1 with %2").arg(before).arg(after) : tr("Compare"));
    m_return->setEnabled(numbers.size() == 1 && numbers.first() != m_deployment->live().deployment.revision
                         && !m_deployment->live().isRunning());
}

void RevisionList::compare()
{
    const auto [before, after] = pairToCompare();
    const QString id = m_deployment->id();
    auto *window = new CompareWindow(this);
    window->setHeading(tr("%1, revision %2").arg(id, QString::number(before)), tr("revision %1").arg(after));
    targets::Updates &updates = m_deployment->target()->updates();
    gatherRevisions(updates.revision(id, before), updates.revision(id, after),
                    updates.compare(id, before, after))
        .then(window, [window](const Result<Drawing> &draw) {
            window->compare([draw]() -> Result<Comparison> { return draw ? (*draw)() : draw.failure(); });
        });
    window->show();
}

} // namespace cyano::ui
