#include "ui/common/theme/panel.h"

#include "ui/common/theme/widgets.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QPainter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace cyano::ui {

using theme::unit;

namespace {

/// A panel's tabs with its tools beside them or, where that would widen the window, beneath them.
class TabsAndTools : public QWidget
{
public:
    TabsAndTools(QWidget *caption, QWidget *tabs, QLayout *tools)
        : m_flow(new QBoxLayout(QBoxLayout::LeftToRight, this)), m_names(new QHBoxLayout), m_tools(tools)
    {
        m_names->addWidget(caption);
        m_names->addWidget(tabs, 0, Qt::AlignBottom);
        m_names->addStretch();
        m_flow->setContentsMargins({});
        m_flow->setSpacing(0);
        m_flow->setSizeConstraint(QLayout::SetNoConstraint);
        m_flow->addLayout(m_names, 1);
        m_flow->addLayout(tools);
        m_flow->setAlignment(tools, Qt::AlignRight);
    }

    QSize minimumSizeHint() const override
    {
        return {std::max(m_names->minimumSize().width(), m_tools->minimumSize().width()),
                m_flow->minimumSize().height()};
    }

protected:
    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
            const bool fits = m_names->minimumSize().width() + m_tools->minimumSize().width() <= width();
            m_flow->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        }
        return QWidget::event(event);
    }

private:
    QBoxLayout *m_flow;
    QBoxLayout *m_names;
    QLayout *m_tools;
};

} // namespace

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
    QToolButton *closeButton = makeHeadingButton("close", tr("Close %1").arg(title));
    QToolButton *dockButton = makeHeadingButton("layout", tr("Put %1 Back in the Window").arg(title));
    dockButton->hide();

    auto *heading = new QWidget;
    auto *row = new QHBoxLayout(heading);
    row->setContentsMargins(unit, 0, unit, 0);
    row->setSpacing(unit);
    m_tools->setSpacing(unit);
    row->addWidget(new TabsAndTools(m_caption, m_tabs, m_tools), 1);
    row->addWidget(dockButton);
    row->addWidget(closeButton);
    setTitleBarWidget(heading);

    setWidget(stackUp({{m_rule, 0}, {m_pages, 1}}));

    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(closeButton, &QToolButton::clicked, this, &QWidget::close);
    connect(dockButton, &QToolButton::clicked, this, [this] { setFloating(false); });
    connect(this, &QDockWidget::topLevelChanged, dockButton, &QWidget::setVisible);
}

QToolButton *Panel::makeHeadingButton(const QString &icon, const QString &text)
{
    QToolButton *button = makeIconButton(icon, text, this);
    button->setIconSize({12, 12});
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

void Panel::paintEvent(QPaintEvent *)
{
    // Qt draws no separator beside a panel that cannot be resized.
    if (m_isFolded)
        QPainter(this).fillRect(0, 0, width(), 1, theme::color(Role::Hairline));
    // Qt gives no frame to a panel that has its own heading. It does leave room, by which it is resized.
    if (!isFloating())
        return;
    QPainter painter(this);
    painter.fillRect(rect(), theme::color(Role::Window));
    painter.setPen(theme::color(Role::Edge));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void Panel::setCompactTabs()
{
    m_tabs->setProperty("isCompact", true);
    titleBarWidget()->layout()->setSpacing(0);
}

void Panel::addTool(QWidget *tool)
{
    m_tools->addWidget(tool);
}

void Panel::setFoldable()
{
    m_fold = makeHeadingButton("chevron-down", tr("Fold or Unfold %1").arg(windowTitle()));
    addTool(m_fold);
    connect(m_fold, &QToolButton::clicked, this, [this] { setFolded(!m_isFolded); });
    connect(m_tabs, &QTabBar::tabBarClicked, this, [this] { setFolded(false); });
    connect(m_tabs, &QTabBar::currentChanged, this, [this] { setFolded(false); });
    const auto followPlace = [this] {
        const auto *page = qobject_cast<QMainWindow *>(parentWidget());
        const bool isBelow = page && !isFloating() && page->dockWidgetArea(this) == Qt::BottomDockWidgetArea;
        m_fold->setVisible(isBelow);
        if (!isBelow)
            setFolded(false);
    };
    connect(this, &QDockWidget::topLevelChanged, this, followPlace);
    connect(this, &QDockWidget::dockLocationChanged, this, followPlace);
}

void Panel::setFolded(bool folded)
{
    if (!m_fold || (folded && m_fold->isHidden()) || std::exchange(m_isFolded, folded) == folded)
        return;
    if (folded)
        m_unfoldedHeight = height();
    m_fold->setIcon(theme::icon(folded ? QStringLiteral("chevron-up") : QStringLiteral("chevron-down")));
    m_pages->setVisible(!folded);
    update();
    widget()->setMaximumHeight(folded ? 1 : QWIDGETSIZE_MAX);
    auto *page = qobject_cast<QMainWindow *>(parentWidget());
    if (folded || !page)
        return;
    const int wanted = std::max(m_unfoldedHeight, page->height() * 2 / 5);
    if (isFloating())
        resize(width(), wanted);
    else
        page->resizeDocks({this}, {wanted}, Qt::Vertical);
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
    setFolded(false);
    raise();
    if (isFloating())
        activateWindow();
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
    return isVisible() ? saveState() : m_savedState;
}

void PanelPage::resetPanels()
{
    m_hiddenWithPage.clear();
    for (const auto &[area, panel] : m_homes.asKeyValueRange()) {
        addDockWidget(area, panel);
        panel->setFloating(false);
        panel->show();
        panel->setFolded(false);
    }
    const int rightWidth = (width() > 1300 ? 80 : 74) * unit;
    resizeDocks({m_homes[Qt::LeftDockWidgetArea], m_homes[Qt::RightDockWidgetArea]}, {60 * unit, rightWidth},
                Qt::Horizontal);
    resizeDocks({m_homes[Qt::BottomDockWidgetArea]}, {height() * 3 / 10}, Qt::Vertical);
}

void PanelPage::showEvent(QShowEvent *)
{
    if (!std::exchange(m_wasShown, true) && !restoreState(m_savedState))
        resetPanels();
    for (Panel *panel : std::exchange(m_hiddenWithPage, {}))
        panel->show();
}

void PanelPage::hideEvent(QHideEvent *event)
{
    // The desktop itself hides them with a window that is minimised.
    if (event->spontaneous())
        return;
    m_savedState = saveState();
    for (Panel *panel : std::as_const(m_homes)) {
        if (panel->isFloating() && panel->isVisible()) {
            m_hiddenWithPage.append(panel);
            panel->hide();
        }
    }
}

} // namespace cyano::ui
