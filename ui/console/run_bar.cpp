#include "ui/console/run_bar.h"

#include "ui/console/run_words.h"
#include "ui/theme/widgets.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QProgressBar>
#include <QPushButton>

namespace cyano::ui {

using theme::unit;

RunBar::RunBar(QWidget *parent)
    : QWidget(parent),
      m_deployment(new Label({}, Font::Body, Role::SecondaryText)),
      m_workflow(new Label),
      m_progress(new QProgressBar),
      m_figures(new Label({}, Font::Body, Role::SecondaryText)),
      m_verdict(new Label({}, Font::Strong))
{
    m_deployment->setElideMode(Qt::ElideMiddle);
    m_progress->setTextVisible(false);
    m_progress->setMaximumWidth(55 * unit);
    m_progress->setAccessibleName(tr("Progress"));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(m_deployment);
    row->addWidget(m_workflow);
    row->addSpacing(6 * unit);
    row->addWidget(m_progress, 2);
    row->addSpacing(2 * unit);
    row->addWidget(m_figures);
    row->addStretch(1);
    row->addWidget(m_verdict);
    row->addSpacing(3 * unit);

    const auto add = [&](RunCommand command, const QString &text, const QString &icon, bool primary = false) {
        auto *button = new QPushButton(theme::icon(icon, primary ? Role::OnAccent : Role::Text), text);
        setButtonKind(button, primary ? ButtonKind::Primary : ButtonKind::Plain);
        connect(button, &QPushButton::clicked, this, [this, command] { emit commandChosen(command); });
        row->addWidget(button);
        m_buttons.insert(command, button);
    };
    add(RunCommand::Cancel, tr("Cancel"), "stop");
    add(RunCommand::Kill, tr("Kill"), "close");
    add(RunCommand::Remove, tr("Remove"), "delete");
    add(RunCommand::Uninstall, tr("Uninstall"), "delete");
    add(RunCommand::Resume, tr("Resume"), "step", true);
    add(RunCommand::Install, tr("Install"), "play", true);
    m_buttons[RunCommand::Cancel]->setToolTip(tr("Start nothing more, and let running operations finish"));
    m_buttons[RunCommand::Kill]->setToolTip(tr("End running operations at once"));

    m_clock.setInterval(1000);
    connect(&m_clock, &QTimer::timeout, this, &RunBar::showProgress);
    showView({});
}

void RunBar::showView(const targets::DeploymentView &view)
{
    m_execution = view.executions.isEmpty() ? std::nullopt : std::optional(view.executions.last());
    const bool exists = !view.deployment.id.isEmpty();
    const bool active = m_execution && m_execution->isActive();
    const bool cancelling = active && m_execution->status >= store::Status::Cancelling;
    const bool resumable = m_execution && m_execution->canResume();
    const bool live = std::ranges::any_of(view.instances, &workflow::Instance::isLive);
    m_buttons[RunCommand::Cancel]->setVisible(active && !cancelling);
    m_buttons[RunCommand::Kill]->setVisible(active);
    m_buttons[RunCommand::Resume]->setVisible(resumable);
    m_buttons[RunCommand::Uninstall]->setVisible(!active && live);
    m_buttons[RunCommand::Remove]->setVisible(exists && !active && !live);
    m_buttons[RunCommand::Install]->setVisible(exists && !active && !live && !resumable);

    m_deployment->setText(m_execution ? view.deployment.id + " /" : view.deployment.id);
    m_workflow->setText(m_execution ? m_execution->workflow : QString());
    m_progress->setVisible(m_execution.has_value());
    if (!active)
        m_clock.stop();
    else if (!m_clock.isActive())
        m_clock.start();
    showProgress();
}

void RunBar::showProgress()
{
    if (!m_execution) {
        m_figures->clear();
        m_verdict->clear();
        return;
    }
    const store::Execution &run = *m_execution;
    const bool finished = run.status == store::Status::Terminated;
    m_progress->setMaximum(std::max(run.operationsTotal, 1));
    m_progress->setValue(finished ? m_progress->maximum() : run.operationsDone);
    QString figures = tr("%1 of %2").arg(run.operationsDone).arg(run.operationsTotal);
    if (const qint64 end = run.isActive() ? QDateTime::currentMSecsSinceEpoch() : run.endedAt)
        figures += QStringLiteral("  ·  ") + durationText(end - run.createdAt);
    m_figures->setText(figures);
    const Verdict verdict = verdictOf(run);
    m_verdict->setText(verdict.text.left(1).toUpper() + verdict.text.mid(1));
    m_verdict->setRole(verdict.glyph.role);
}

} // namespace cyano::ui
