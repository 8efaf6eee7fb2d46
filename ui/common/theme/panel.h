#pragma once

#include <QDockWidget>
#include <QMainWindow>
#include <QMap>

class QBoxLayout;
class QStackedWidget;
class QTabBar;
class QToolButton;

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
    void setPageVisible(QWidget *page, bool visible);
    /// Opens the panel too, if it was closed or folded.
    void showPage(QWidget *page);
    /// For many tabs in a narrow panel.
    void setCompactTabs();
    /// Is shown in the heading with every page.
    void addTool(QWidget *tool);

    /// Gives the heading a button that folds the panel while it is at the bottom.
    void setFoldable();
    /// A folded panel is only its heading, until one of its tabs is chosen.
    void setFolded(bool folded);
    bool isFolded() const { return m_isFolded; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QToolButton *makeHeadingButton(const QString &icon, const QString &text);

    QToolButton *m_fold = nullptr;
    bool m_isFolded = false;
    int m_unfoldedHeight = 0;
    QWidget *m_caption;
    QTabBar *m_tabs;
    QBoxLayout *m_tools;
    QWidget *m_rule;
    QStackedWidget *m_pages;
};

/// One above another with no gaps, each with its stretch factor.
QWidget *stackUp(const QList<std::pair<QWidget *, int>> &parts);

/// A page of the window: something in the middle, and panels round it.
class PanelPage : public QMainWindow
{
    Q_OBJECT

public:
    explicit PanelPage(QWidget *parent = nullptr);

    QByteArray savePanels() const;
    /// Takes effect when the page is first shown, since until then it has no size to share out.
    void restorePanels(const QByteArray &state) { m_savedState = state; }
    /// Opens them all, and puts them back where they began.
    virtual void resetPanels();

protected:
    void setPanels(Panel *left, Panel *right, Panel *bottom);
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QMap<Qt::DockWidgetArea, Panel *> m_homes;
    QByteArray m_savedState;
    /// Floating panels that are hidden only because the page is.
    QList<Panel *> m_hiddenWithPage;
    bool m_wasShown = false;
};

} // namespace cyano::ui
