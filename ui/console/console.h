#pragma once

#include "core/targets/target.h"
#include "ui/theme/panel.h"

class QStackedWidget;

namespace cyano::ui {

class Banner;
class CanvasView;
class DeploymentFeed;
class DeploymentList;
class EmptyState;
class ExecutionList;
class InstancePanel;
class LogPanel;
class RunBar;
class ValueTree;
enum class RunCommand;

/// The Deployments page: a target's deployments, and the chosen one live on the canvas with its log.
class Console : public PanelPage
{
    Q_OBJECT

public:
    explicit Console(targets::Target *target, QWidget *parent = nullptr);
    ~Console() override;

    /// `warnings` are those of the pre-flight of a run that has just begun.
    void showDeployment(const QString &id, const QString &warnings = {});
    /// Empty while no deployment is shown.
    const targets::DeploymentView &view() const;

    CanvasView *canvas() const { return m_canvas; }
    /// For the window's top bar.
    QWidget *runBar() const;

signals:
    void viewChanged();
    /// The user wants the designer, at this file if there is one.
    void designRequested(const QString &blueprintPath);

private:
    void makePanels();
    void listDeployments();
    void showView();
    void showNotice();
    void showSelection();
    void selectInstance(const QString &instanceId);
    void perform(RunCommand command);
    void confirmUninstall();
    targets::Reply<targets::Launch> reportLaunch();
    targets::Reply<> reportFailure(const QString &summary);

    targets::Target *m_target;
    std::unique_ptr<DeploymentFeed> m_feed;
    DeploymentList *m_list;
    ValueTree *m_outputs;
    QStackedWidget *m_centre;
    EmptyState *m_empty;
    Banner *m_banner;
    CanvasView *m_canvas;
    InstancePanel *m_instance;
    LogPanel *m_log;
    ExecutionList *m_executions;
    RunBar *m_runBar;
    QString m_instanceId;
    QString m_warnings;
    QString m_trouble;
    bool m_differsFromDisk = false;
};

} // namespace cyano::ui
