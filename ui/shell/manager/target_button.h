#pragma once

#include <QPushButton>
#include <QTimer>

namespace cyano::targets {
class Target;
}

namespace cyano::manager {
struct Profile;
}

namespace cyano::ui {

class MainWindow;
class Managers;
class Workspace;

/// Says on every page which target the window is on, and how old its data is when it does not answer. Its
/// menu, which is also in the menu bar, changes the target.
class TargetButton : public QPushButton
{
    Q_OBJECT

public:
    /// Puts itself in the window, whose present target is this machine, and returns to the last target used.
    TargetButton(Managers *managers, MainWindow *window, Workspace *workspace);

private:
    void fillMenu();
    void choose(const manager::Profile &profile);
    void followCurrent();
    void showTarget();

    Managers *m_managers;
    MainWindow *m_window;
    Workspace *m_workspace;
    targets::Target *m_local;
    QMenu *m_menu;
    QTimer m_ageing;
};

} // namespace cyano::ui
