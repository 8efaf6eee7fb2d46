#pragma once

#include "ui/common/theme/theme.h"

#include <QIcon>
#include <QTimer>
#include <QWidget>

class QProgressBar;
class QPushButton;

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

protected:
    bool event(QEvent *event) override;

private:
    /// Where room is short, the buttons give up their icons and then their words, so that the status stays
    /// whole.
    void fitButtons();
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
    /// All but the main ones, each with its icon.
    QList<std::pair<QPushButton *, QIcon>> m_plainButtons;
    QTimer m_clock;
};

} // namespace cyano::ui
