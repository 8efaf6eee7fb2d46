#include "ui/common/theme/panel.h"

#include "ui/common/theme/widgets.h"

#include <QBoxLayout>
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
    m_caption->setContentsMargins(3 * unit, 2 * unit, 0, 2 * unit);
    m_tools->setContentsMargins(0, unit, 0, unit);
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
    row->addWidget(m_tabs, 0, Qt::AlignBottom);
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
        connect(m_tabs, &QTabBar::currentChanged, tools,
                [=](int current) { tools->setVisible(current == index); });
    }
}

void Panel::setPageTitle(QWidget *page, const QString &title)
{
    m_tabs->setTabText(m_pages->indexOf(page), title);
}

void Panel::setPageVisible(QWidget *page, bool visible)
{
    if (const int index = m_pages->indexOf(page); m_tabs->isTabVisible(index) != visible) {
        // Qt would show whichever page happens to be next to it.
        if (!visible && m_tabs->currentIndex() == index)
            m_tabs->setCurrentIndex(0);
        m_tabs->setTabVisible(index, visible);
        // Qt does not, and the last tab would be cut off.
        m_tabs->updateGeometry();
    }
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

PanelPage::PanelPage(QWidget *parent) : QMainWindow(parent)
{
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

void PanelPage::setPanels(Panel *left, Panel *right, Panel *bottom)
{
    m_homes = {
        {Qt::LeftDockWidgetArea, left}, {Qt::RightDockWidgetArea, right}, {Qt::BottomDockWidgetArea, bottom}};
    for (const auto &[area, panel] : m_homes.asKeyValueRange())
        addDockWidget(area, panel);
}

QByteArray PanelPage::savePanels() const
{
    return m_wasShown ? saveState() : m_savedState;
}

void PanelPage::resetPanels()
{
    for (const auto &[area, panel] : m_homes.asKeyValueRange()) {
        addDockWidget(area, panel);
        panel->setFloating(false);
        panel->show();
    }
    resizeDocks({m_homes[Qt::LeftDockWidgetArea], m_homes[Qt::RightDockWidgetArea]}, {60 * unit, 80 * unit},
                Qt::Horizontal);
    resizeDocks({m_homes[Qt::BottomDockWidgetArea]}, {height() * 3 / 10}, Qt::Vertical);
}

void PanelPage::showEvent(QShowEvent *)
{
    if (!std::exchange(m_wasShown, true) && !restoreState(m_savedState))
        resetPanels();
}

} // namespace cyano::ui
