#pragma once

#include "ui/common/theme/theme.h"

#include <QTimer>
#include <QWidget>

class QProgressBar;

namespace cyano::ui {

class Label;
class OpenDeployment;
class RunCommands;
class Tile;

/// The console's part of the top bar: the run, its progress, and what can be done next.
class RunBar : public QWidget
{
    Q_OBJECT

public:
    RunBar(const OpenDeployment *deployment, const RunCommands *commands, QWidget *parent = nullptr);

signals:
    void overviewChosen();

private:
    void refresh();

    const OpenDeployment *m_deployment;
    QWidget *m_overview;
    Label *m_name;
    Label *m_workflow;
    QProgressBar *m_progress;
    Label *m_figures;
    Tile *m_glyph;
    Label *m_verdict;
    Role m_verdictRole = Role::Text;
    /// Runs only while an execution does.
    QTimer m_clock;
};

} // namespace cyano::ui
