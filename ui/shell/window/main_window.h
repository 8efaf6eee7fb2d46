#pragma once

#include "ui/common/document/recovery.h"
#include "ui/shell/window/settings.h"

#include <QMainWindow>

class QActionGroup;
class QStackedWidget;
class QUndoGroup;

namespace cyano {
struct SourceRange;
}

namespace cyano::debugger {
struct MissingOrder;
}

namespace cyano::model {
struct Deployment;
}

namespace cyano::targets {
class Target;
}

namespace cyano::ui {

class Console;
class DeployedVersion;
class DesignPage;
class Document;
class Files;
class Finder;
class MendingBar;
class OpenTabs;
class LaunchDialog;
class PanelPage;
class Remedies;
class StatusBar;
class TopBar;
class WelcomePage;
struct DeploySource;
struct Findable;

/// The window: menus, the top bar, and one of the welcome, Design and Deployments pages.
/// Its menus are made in main_window_menus.cpp, and main_window_deploying.cpp has Deploy and Update.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Both must outlive the window, and the workspace must still be empty.
    MainWindow(Workspace *workspace, targets::Target *target);
    ~MainWindow() override;

    /// Opens the tabs that were open when the last window closed.
    void restoreTabs();
    /// Opens whatever a crash left unsaved.
    void recover();
    void open(const QString &path);
    /// Shows how the active blueprint differs from an older file.
    void compareWith(const QString &olderPath);

    targets::Target *target() const { return m_target; }
    /// Where Deploy and the console go from now on. It must outlive the window.
    void setTarget(targets::Target *target);
    /// At the right, on every page.
    void addToTopBar(QWidget *widget);

    /// Made when it is first needed.
    Console *console();

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void makeFileMenu();
    void makeEditMenu();
    void makeViewMenu();
    void makeRunMenu();
    void makeHelpMenu();
    /// A command that is enabled only while a blueprint is on show.
    QAction *needingBlueprint(QAction *action);
    void fillViewMenus();
    QList<Findable> findables() const;
    PanelPage *pageWithPanels() const;

    void follow(TextDocument *document);
    /// Gives the blueprint, if there is a path and it could be opened.
    Document *showInDesign(const QString &path, const SourceRange &range);
    void addOrder(const QString &path, const debugger::MissingOrder &order);
    void showPage();
    void showTitle();
    void showConsoleStatus();
    void chooseUndoStack();
    void deploy();
    void updateDeployment(const model::Deployment &deployment);
    /// Opens the dialog once the active blueprint is compiled, unless it has errors.
    void withSource(const std::function<LaunchDialog *(const DeploySource &)> &makeDialog);
    void followDeployments();
    void offerUpdate();
    void fillUpdateMenu();
    void saveLayout();
    void resetLayout();

    Workspace *m_workspace;
    targets::Target *m_target;
    Settings m_settings;
    Recovery m_recovery;
    Files *m_files;
    Remedies *m_remedies;
    QUndoGroup *m_undo;
    QStackedWidget *m_pages;
    DesignPage *m_design;
    WelcomePage *m_welcome;
    Console *m_console = nullptr;
    StatusBar *m_status;
    Finder *m_finder;
    MendingBar *m_mending;
    OpenTabs *m_openTabs;
    TopBar *m_topBar = nullptr;
    QAction *m_showDesign = nullptr;
    QAction *m_showDeployments = nullptr;
    QAction *m_deploy = nullptr;
    QAction *m_update = nullptr;
    QMenu *m_updateMenu = nullptr;
    DeployedVersion *m_deployed = nullptr;
    QActionGroup *m_themes = nullptr;
    QMenu *m_runMenu = nullptr;
    QMenu *m_canvasMenu = nullptr;
    QMenu *m_arrangeMenu = nullptr;
    QMenu *m_zoomMenu = nullptr;
    QMenu *m_sourceMenu = nullptr;
    QList<QAction *> m_blueprintActions;
};

} // namespace cyano::ui
