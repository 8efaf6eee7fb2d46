#pragma once

#include "core/targets/target.h"
#include "tests/ui/support/gui.h"
#include "ui/common/document/workspace.h"
#include "ui/shell/window/design_page.h"
#include "ui/shell/window/main_window.h"

class QDialog;
class QQuickItem;

namespace cyano::test {

/// A person with an empty home folder, in which all state is kept.
class FreshUser
{
public:
    FreshUser();
    ~FreshUser();

    QString path(const QString &relative) const { return m_home.filePath(relative); }

private:
    QTemporaryDir m_home;
    QList<std::pair<const char *, QByteArray>> m_replaced;
};

/// The real window, offline and over the real local target, with the moves that a person makes in it.
/// Each move waits for its effect, and is false if that never comes.
class Session
{
public:
    explicit Session(const QStringList &files = {}, QSize size = {1440, 900},
                     const library::ImportOptions &options = {.offline = true});
    ~Session();

    ui::MainWindow *window() const { return m_window.get(); }
    ui::Workspace *workspace() { return &m_workspace; }
    ui::Document *document() const { return m_workspace.active(); }
    ui::Views views() const { return m_window->findChild<ui::DesignPage *>()->views(); }
    const model::DeploymentView &deployment() const;
    QString status() const;

    /// Until a blueprint is open, compiled and drawn, and the window has the keys.
    [[nodiscard]] bool settle() const;
    [[nodiscard]] bool clickWelcomeCard(const QString &title) const;
    /// Opens the menu and clicks the entry.
    [[nodiscard]] bool chooseMenu(const QString &menu, const QString &entry) const;
    /// The dialog on top, once it has the keys; null if none comes.
    QDialog *dialog() const;
    /// All that the dialog on top says.
    QString dialogText() const;
    /// Clicks a button of the dialog on top.
    [[nodiscard]] bool answer(const QString &button) const;
    /// Types a path into the file dialog that comes, and accepts it.
    [[nodiscard]] bool chooseFile(const QString &path) const;

    /// From the palette into a node, or with no container onto empty canvas. Gives the new node's name.
    QString dragIn(const QString &type, const QString &container = {}) const;
    /// From a handle to the target, taking the first relationship that `search` finds.
    [[nodiscard]] bool wire(const QString &source, const QString &target, const QString &search = {}) const;
    [[nodiscard]] bool clickNode(const QString &node) const;
    /// Scrolls the inspector to the widget with this object name, and clicks it.
    [[nodiscard]] bool clickInInspector(const QString &name) const;
    /// Replaces a field's text and presses Return.
    [[nodiscard]] bool fillIn(const QString &field, const QString &text) const;
    /// At the end of the source.
    [[nodiscard]] bool appendToSource(const QString &text) const;
    /// Until the deployment on show has had this many runs, and the last has ended.
    [[nodiscard]] bool waitForRun(int count) const;

private:
    ui::Workspace m_workspace;
    std::unique_ptr<targets::Target> m_target;
    std::unique_ptr<ui::MainWindow> m_window;
};

/// The visible one whose text is this, or has this as its last words.
QQuickItem *findQuickButton(QQuickItem *item, const QString &text);
/// The enabled entry of a menu with this text.
QAction *findAction(const QWidget *menu, const QString &text);

/// Waits for a condition, generously.
[[nodiscard]] bool eventually(const std::function<bool()> &condition);

} // namespace cyano::test
