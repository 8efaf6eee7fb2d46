#pragma once

#include <QDockWidget>

class QBoxLayout;
class QMainWindow;
class QStackedWidget;
class QTabBar;

namespace cyano::ui {

/// A dock that can be moved and closed. Its heading is its name or, once it has several pages, their tabs.
class Panel : public QDockWidget
{
    Q_OBJECT

public:
    /// `id` names it in saved window states.
    Panel(const QString &id, const QString &title, QWidget *parent = nullptr);

    /// `tools` are shown in the heading along with the page.
    void addPage(QWidget *page, const QString &title = {}, QWidget *tools = nullptr);
    void setPageTitle(QWidget *page, const QString &title);
    /// Opens the panel too, if it was closed.
    void showPage(QWidget *page);

private:
    friend void arrangePanels(QMainWindow *page, Panel *left, Panel *right, Panel *bottom);
    friend void resetPanels(QMainWindow *page);

    Qt::DockWidgetArea m_home = Qt::LeftDockWidgetArea;
    QWidget *m_caption;
    QTabBar *m_tabs;
    QBoxLayout *m_tools;
    QWidget *m_rule;
    QStackedWidget *m_pages;
};

/// One above another with no gaps, each with its stretch factor.
QWidget *stackUp(const QList<std::pair<QWidget *, int>> &parts);

/// The arrangement that both pages start with: the side panels run the window's whole height.
void arrangePanels(QMainWindow *page, Panel *left, Panel *right, Panel *bottom);
/// Opens them all, and puts them back where arrangePanels had them.
void resetPanels(QMainWindow *page);

} // namespace cyano::ui
