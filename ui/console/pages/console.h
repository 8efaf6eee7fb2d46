#pragma once

#include "core/deployment/debugger/why_null.h"
#include "core/targets/target.h"

#include <QPointer>
#include <QStackedWidget>

namespace cyano::ui {

class CanvasView;
class DeploymentCatalog;
class DeploymentList;
class DeploymentPage;
class OpenDeployment;
class PanelPage;
class RunCommands;
struct Launched;
struct Pick;

/// The Deployments page: the overview of a target's deployments and of rehearsals, or one of them.
class Console : public QStackedWidget
{
    Q_OBJECT

public:
    explicit Console(targets::Target *target, QWidget *parent = nullptr);
    ~Console() override;

    void showOverview();
    /// A run that has just begun on the console's own target, or in a new rehearsal.
    void showRun(const Launched &run);

    /// Has the open deployment's run go on with the files that are in its folder now, and then says
    /// `retried`.
    void retryWithEdits(const targets::ImportResolverFactory &imports, bool acceptsMovedCloud = false);

    OpenDeployment *deployment() const { return m_deployment; }
    /// Empty while no deployment is shown.
    const model::DeploymentView &view() const;
    CanvasView *canvas() const;
    PanelPage *panels() const;
    /// For the window's top bar.
    QWidget *runBar() const { return m_runBar; }
    /// For the window's Run menu.
    QList<QAction *> commands() const;

signals:
    void viewChanged();
    void retried();
    void notified(const QString &message);
    /// The user wants the designer: at this file if there is one, and at this place if it is valid.
    void designRequested(const QString &blueprintPath, const cyano::SourceRange &range);
    /// The user wants to update it to the file that it came from.
    void updateRequested(const cyano::model::Deployment &deployment);
    void orderRequested(const QString &blueprintPath, const cyano::debugger::MissingOrder &order);

private:
    QWidget *makeOverview();
    void open(targets::Target *target, const QString &id);
    void visit(const QString &id, const Pick &pick);
    void openRow(int row);
    void showRunOn(targets::Target *target, const Launched &run);
    void askToUpdate(int revision);
    void followCatalog();
    void endRehearsal(targets::Target *rehearsal);

    targets::Target *m_target;
    QList<std::shared_ptr<targets::Target>> m_rehearsals;
    DeploymentCatalog *m_catalog;
    OpenDeployment *m_deployment;
    DeploymentList *m_list;
    DeploymentPage *m_page;
    QWidget *m_overview;
    RunCommands *m_commands;
    /// The top bar may have destroyed it first.
    QPointer<QWidget> m_runBar;
    /// Until the user has chosen what to look at, the console does.
    bool m_mayChoose = true;
    bool m_isRetrying = false;
};

} // namespace cyano::ui
