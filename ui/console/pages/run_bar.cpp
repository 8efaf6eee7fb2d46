#include "ui/console/pages/run_bar.h"

#include "ui/common/theme/widgets.h"
#include "ui/console/pages/run_commands.h"
#include "ui/console/run/open_deployment.h"
#include "ui/console/run/run_words.h"

#include <QBoxLayout>
#include <QEvent>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace cyano::ui {

using theme::unit;

namespace {

QPushButton *addButtonFor(QAction *action, QBoxLayout *row)
{
    auto *button = new QPushButton;
    button->setFocusPolicy(Qt::TabFocus);
    row->addWidget(button);
    const auto follow = [button, action] {
        button->setVisible(action->isVisible());
        button->setEnabled(action->isEnabled());
        button->setToolTip(action->toolTip());
    };
    QObject::connect(action, &QAction::changed, button, follow);
    follow();
    return button;
}

QString pauseText(const IndexedView &view)
{
    const auto paused = std::ranges::find_if(view.tasks, &model::TaskRecord::isPaused);
    if (paused == view.tasks.end())
        return RunBar::tr("Paused");
    return (paused->status == model::TaskStatus::Paused ? RunBar::tr("Paused before %1")
                                                        : RunBar::tr("Paused after %1 failed"))
        .arg(nodeOfInstance(paused->instanceId) + separator + shortOperation(paused->operation));
}

} // namespace

RunBar::RunBar(const OpenDeployment *deployment, const RunCommands *commands, QWidget *parent)
    : QWidget(parent),
      m_deployment(deployment),
      m_name(new Label({}, Font::Body, Role::SecondaryText)),
      m_workflow(new Label),
      m_progress(new QProgressBar),
      m_figures(new Label({}, Font::Body, Role::SecondaryText)),
      m_glyph(new Tile(6 * unit)),
      m_verdict(new Label({}, Font::Strong))
{
    QToolButton *overview = makeIconButton("overview", tr("All deployments"));
    m_overview = overview;
    connect(overview, &QToolButton::clicked, this, &RunBar::overviewChosen);
    for (Label *label : {m_name, m_workflow, m_verdict})
        label->setElideMode(Qt::ElideMiddle);
    m_verdict->setObjectName("verdict");
    m_progress->setTextVisible(false);
    m_progress->setMaximumWidth(55 * unit);
    m_progress->setMinimumWidth(10 * unit);
    m_progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_progress->setAccessibleName(tr("Progress"));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    for (QWidget *part : std::initializer_list<QWidget *>{m_overview, m_name, m_workflow})
        row->addWidget(part);
    row->addSpacing(3 * unit);
    row->addWidget(m_progress, 2);
    row->addSpacing(unit);
    row->addWidget(m_figures);
    row->addStretch(1);
    row->addWidget(m_glyph);
    row->addWidget(m_verdict);
    row->addSpacing(2 * unit);

    using enum RunCommands::Command;
    QPushButton *workflows = addButtonFor(commands->workflowsMenu()->menuAction(), row);
    workflows->setText(tr("Workflows"));
    workflows->setIcon(theme::icon("chevron-down", Role::Text));
    connect(workflows, &QPushButton::clicked, this, [workflows, menu = commands->workflowsMenu()] {
        menu->popup(workflows->mapToGlobal(workflows->rect().bottomLeft() + QPoint(0, unit)));
    });
    for (const RunCommands::Command command :
         {Pause, Cancel, Kill, Step, Continue, Replay, Remove, Uninstall, EndRehearsal, Resume, Install}) {
        QAction *action = commands->action(command);
        const bool isPrimary = command == Continue || command == Resume || command == Install;
        QPushButton *button = addButtonFor(action, row);
        button->setText(action->iconText());
        button->setIcon(theme::icon(action->data().toString(), isPrimary ? Role::OnAccent : Role::Text));
        setButtonKind(button, isPrimary ? ButtonKind::Primary : ButtonKind::Plain);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        button->setAccessibleName(button->text());
        if (!isPrimary)
            m_plainButtons.append({button, button->icon()});
    }
    // The window must not grow for it.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    m_clock.setInterval(1000);
    connect(&m_clock, &QTimer::timeout, this, &RunBar::refresh);
    connect(deployment, &OpenDeployment::changed, this, &RunBar::refresh);
    refresh();
}

bool RunBar::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fitButtons();
    return QWidget::event(event);
}

void RunBar::fitButtons()
{
    // The name gives way before the status.
    m_verdict->setMinimumWidth(
        std::min(m_verdict->fontMetrics().horizontalAdvance(m_verdict->text()) + 2, width() / 2));
    constexpr int mostForName = 40 * unit;
    constexpr int iconRoom = theme::iconSize + 2 * unit;
    constexpr int padding = 7 * unit;
    int wanted = layout()->sizeHint().width() - std::max(0, m_name->sizeHint().width() - mostForName);
    // The layout's hint leaves the bar out, since that takes only what is left.
    wanted += m_progress->isHidden() ? 0 : m_progress->minimumWidth();
    // Worked out from the texts, since the result must not depend on how the buttons look now.
    int icons = 0;
    for (const auto &[button, icon] : std::as_const(m_plainButtons)) {
        if (!button->isHidden()) {
            wanted += button->fontMetrics().horizontalAdvance(button->accessibleName()) + padding
                      - button->sizeHint().width();
            icons += iconRoom;
        }
    }
    // A button measures its text a pixel or two wider than the font does.
    wanted += 3 * unit;
    const bool hasWords = wanted <= width();
    const bool hasIcons = !hasWords || wanted + icons <= width();
    for (const auto &[button, icon] : std::as_const(m_plainButtons)) {
        button->setText(hasWords ? button->accessibleName() : QString());
        if (button->icon().isNull() == hasIcons)
            button->setIcon(hasIcons ? icon : QIcon());
    }
}

void RunBar::refresh()
{
    const IndexedView &view = m_deployment->view();
    const model::Execution &run = view.run();
    const bool hasRun = !run.id.isEmpty();
    m_overview->setVisible(m_deployment->target());
    const QString &displayName = view.deployment.displayName;
    const QString name = displayName.isEmpty() ? m_deployment->id() : displayName;
    m_name->setText(hasRun ? name + " /" : name);
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_workflow, m_progress, m_figures, m_glyph, m_verdict})
        part->setVisible(hasRun);
    if (!view.isRunning() || m_deployment->moment())
        m_clock.stop();
    else if (!m_clock.isActive())
        m_clock.start();

    m_workflow->setText(run.workflow);
    m_progress->setValue(qRound(progressOf(run) * m_progress->maximum()));
    QStringList figures;
    if (run.operationsTotal > 0)
        figures.append(tr("%1 of %2").arg(run.operationsDone).arg(run.operationsTotal));
    if (const qint64 end = run.isActive() ? m_deployment->now() : run.endedAt)
        figures.append(durationText(end - run.createdAt));
    m_figures->setText(figures.join(separator));

    Verdict verdict = verdictOf(run);
    verdict.text =
        run.isPaused() && run.status == model::Status::Started ? pauseText(view) : capitalised(verdict.text);
    if (m_deployment->moment())
        verdict = {{"replay", Role::Accent}, tr("Replay") + separator + verdict.text};
    m_glyph->setGlyph(verdict.glyph);
    m_verdict->setText(verdict.text);
    if (std::exchange(m_verdictRole, verdict.glyph.role) != verdict.glyph.role)
        m_verdict->setRole(m_verdictRole);
}

} // namespace cyano::ui
