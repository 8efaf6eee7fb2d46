#include "ui/console/details/selection_details.h"

#include "ui/common/theme/panel.h"
#include "ui/common/theme/widgets.h"
#include "ui/console/details/details_panel.h"
#include "ui/console/run/open_deployment.h"

#include <QBoxLayout>
#include <QPushButton>

namespace cyano::ui {

SelectionDetails::SelectionDetails(OpenDeployment *deployment, QWidget *parent)
    : QStackedWidget(parent),
      m_deployment(deployment),
      m_own(new DetailsPanel(deployment)),
      m_selected(deployment),
      m_details(m_own)
{
    addWidget(m_own);
    connect(deployment, &OpenDeployment::picked, this, &SelectionDetails::followSelection);
}

void SelectionDetails::showState()
{
    m_details->showState();
}

void SelectionDetails::followSelection()
{
    OpenDeployment &selected = m_deployment->selected();
    if (std::exchange(m_selected, &selected) == &selected)
        return;
    QWidget *before = currentWidget();
    m_details = m_own;
    setCurrentIndex(selected.isRelative() ? addWidget(makePageFor(selected)) : 0);
    if (before != m_own) {
        // One of its buttons may be what asked for this.
        removeWidget(before);
        before->deleteLater();
    }
}

QWidget *SelectionDetails::makePageFor(OpenDeployment &relative)
{
    auto *place = new Label(tr("In %1").arg(relative.id()), Font::Small, Role::SecondaryText);
    place->setObjectName("selectedDeployment");
    place->setElideMode(Qt::ElideMiddle);
    auto *visit = new QPushButton(tr("Go to This Deployment"));
    setButtonKind(visit, ButtonKind::Link);
    connect(visit, &QPushButton::clicked, &relative,
            [this, &relative] { emit m_deployment->visitRequested(relative.id(), relative.pick()); });
    auto *heading = new QWidget;
    auto *row = new QHBoxLayout(heading);
    row->setContentsMargins(4 * theme::unit, 0, 2 * theme::unit, theme::unit);
    row->addWidget(place, 1);
    row->addWidget(visit);
    m_details = new DetailsPanel(&relative);
    return stackUp({{heading, 0}, {m_details, 1}});
}

} // namespace cyano::ui
