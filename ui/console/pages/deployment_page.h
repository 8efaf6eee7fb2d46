#pragma once

#include "core/base/diagnostic.h"
#include "ui/common/theme/panel.h"
#include "ui/console/run/pick.h"

namespace cyano::targets {
class Target;
}

namespace cyano::ui {

class LiveCanvas;
class OpenDeployment;
class RunNotice;
class WarningList;

/// The open deployment on its canvas, with its panels round it.
class DeploymentPage : public PanelPage
{
    Q_OBJECT

public:
    /// `list` leads to the other deployments, and `home` is the target whose secrets are listed.
    DeploymentPage(OpenDeployment *deployment, QWidget *list, targets::Target *home,
                   QWidget *parent = nullptr);

    LiveCanvas *canvas() const { return m_canvas; }
    RunNotice *notice() const { return m_notice; }
    /// Those of the pre-flight of a run that has just begun.
    void showFindings(const Diagnostics &findings);

signals:
    /// The user wants the designer, at this place if it is valid.
    void editRequested(const cyano::SourceRange &range);
    /// With that revision's blueprint and files, and inputs that can be edited.
    void revisionRequested(int revision);
    void notified(const QString &message);

private:
    QWidget *makeTrail();
    QWidget *makeInputs();
    Panel *makeSidePanel(QWidget *list);
    Panel *makeDetailsPanel();
    Panel *makeBottomPanel(targets::Target *home);

    OpenDeployment *m_deployment;
    LiveCanvas *m_canvas;
    RunNotice *m_notice;
    WarningList *m_warnings;
};

} // namespace cyano::ui
