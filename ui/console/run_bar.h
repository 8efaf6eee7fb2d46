#pragma once

#include "core/targets/target.h"

#include <QTimer>
#include <QWidget>

class QProgressBar;
class QPushButton;

namespace cyano::ui {

class Label;

enum class RunCommand { Cancel, Kill, Resume, Install, Uninstall, Remove };

/// The console's part of the top bar: the run, its progress, and what can be done next.
class RunBar : public QWidget
{
    Q_OBJECT

public:
    explicit RunBar(QWidget *parent = nullptr);

    void showView(const targets::DeploymentView &view);

signals:
    void commandChosen(cyano::ui::RunCommand command);

private:
    void showProgress();

    Label *m_deployment;
    Label *m_workflow;
    QProgressBar *m_progress;
    Label *m_figures;
    Label *m_verdict;
    QMap<RunCommand, QPushButton *> m_buttons;
    std::optional<store::Execution> m_execution;
    /// Runs only while an execution does.
    QTimer m_clock;
};

} // namespace cyano::ui
