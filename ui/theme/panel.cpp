#include "ui/theme/panel.h"

#include "ui/theme/widgets.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace cyano::ui {

using theme::unit;

Panel::Panel(const QString &id, const QString &title, QWidget *parent)
    : QDockWidget(title, parent),
      m_caption(new Label(title, Font::Caption, Role::SecondaryText)),
      m_tabs(new QTabBar),
      m_tools(new QHBoxLayout),
      m_rule(makeHairline()),
      m_pages(new QStackedWidget)
{
    setObjectName(id);
    m_caption->setContentsMargins(3 * unit, 2 * unit, 0, unit);
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setAccessibleName(title);
    m_tabs->hide();
    m_rule->hide();
    QToolButton *closeButton = makeIconButton("close", tr("Close %1").arg(title));
    closeButton->setIconSize({12, 12});
    closeButton->setFocusPolicy(Qt::NoFocus);

    auto *heading = new QWidget;
    auto *row = new QHBoxLayout(heading);
    row->setContentsMargins(unit, 0, unit, 0);
    row->setSpacing(unit);
    row->addWidget(m_caption);
    row->addWidget(m_tabs);
    row->addStretch();
    row->addLayout(m_tools);
    row->addWidget(closeButton);
    setTitleBarWidget(heading);

    setWidget(stackUp({{m_rule, 0}, {m_pages, 1}}));

    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(closeButton, &QToolButton::clicked, this, &QWidget::close);
}

void Panel::addPage(QWidget *page, const QString &title, QWidget *tools)
{
    const int index = m_pages->addWidget(page);
    m_tabs->addTab(title);
    m_caption->setVisible(index == 0);
    m_tabs->setVisible(index > 0);
    m_rule->setVisible(index > 0);
    if (tools) {
        m_tools->addWidget(tools);
        tools->setVisible(index == 0);
        connect(m_tabs, &QTabBar::currentChanged, tools, [=](int current) { tools->setVisible(current == index); });
    }
}

void Panel::setPageTitle(QWidget *page, const QString &title)
{
    m_tabs->setTabText(m_pages->indexOf(page), title);
}

void Panel::showPage(QWidget *page)
{
    m_tabs->setCurrentIndex(m_pages->indexOf(page));
    show();
    raise();
}

QWidget *stackUp(const QList<std::pair<QWidget *, int>> &parts)
{
    auto *stack = new QWidget;
    auto *column = new QVBoxLayout(stack);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (const auto &[part, stretch] : parts)
        column->addWidget(part, stretch);
    return stack;
}

void arrangePanels(QMainWindow *page, Panel *left, Panel *right, Panel *bottom)
{
    page->setDockOptions(QMainWindow::AllowNestedDocks);
    page->setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    page->setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    left->m_home = Qt::LeftDockWidgetArea;
    right->m_home = Qt::RightDockWidgetArea;
    bottom->m_home = Qt::BottomDockWidgetArea;
    for (Panel *panel : {left, right, bottom})
        panel->setParent(page);
    resetPanels(page);
}

void resetPanels(QMainWindow *page)
{
    for (Panel *panel : page->findChildren<Panel *>(Qt::FindDirectChildrenOnly)) {
        page->addDockWidget(panel->m_home, panel);
        panel->setFloating(false);
        panel->show();
        page->resizeDocks({panel}, {(panel->m_home == Qt::RightDockWidgetArea ? 80 : 60) * unit},
                          panel->m_home == Qt::BottomDockWidgetArea ? Qt::Vertical : Qt::Horizontal);
    }
}

} // namespace cyano::ui
