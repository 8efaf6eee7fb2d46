#include "ui/console/fleet/fleet_panel.h"

#include "core/system/transport/remote_shell.h"
#include "qml/fleet_table.h"
#include "qml/quick_page.h"
#include "ui/common/theme/advice.h"
#include "ui/common/theme/prompts.h"
#include "ui/console/fleet/agent_log_dialog.h"
#include "ui/console/fleet/listener_dialog.h"
#include "ui/console/fleet/terminal_window.h"
#include "ui/console/run/open_deployment.h"
#include "ui/console/run/run_words.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDateTime>
#include <QGuiApplication>

namespace cyano::ui {

using agents::AgentStatus;
using agents::Stage;
using Action = targets::Fleet::Action;

namespace {

std::pair<QString, QString> keyOf(const AgentStatus &agent)
{
    return {agent.instanceId, agent.machine};
}

theme::Glyph glyphOf(const AgentStatus &agent)
{
    if (agent.stage == Stage::Lost)
        return {"failed", Role::Failed};
    if (!agent.problem.isEmpty() || !agent.refused.isEmpty())
        return {"warning", Role::Warning};
    if (agent.stage == Stage::Connected)
        return {"done", Role::Done};
    return agent.stage == Stage::Waiting ? theme::Glyph{"waiting", Role::SecondaryText}
                                         : theme::Glyph{"running", Role::Accent};
}

} // namespace

FleetPanel::FleetPanel(OpenDeployment *deployment, QWidget *parent)
    : QWidget(parent),
      m_deployment(deployment),
      m_table(new FleetTable([this](int row) { return describe(row); }, this))
{
    setAccessibleName(tr("Agents"));
    (new QVBoxLayout(this))->setContentsMargins({});
    m_clock.setInterval(std::chrono::seconds(5));
    connect(&m_clock, &QTimer::timeout, this, &FleetPanel::refresh);
    connect(Theme::instance(), &Theme::changed, this, &FleetPanel::refresh);
    connect(deployment, &OpenDeployment::changed, this, &FleetPanel::followDeployment);
    connect(deployment, &OpenDeployment::picked, this, &FleetPanel::followSelection);
    connect(m_table, &FleetTable::chosen, this, [this](int row) {
        if (row >= m_agents.size())
            return;
        m_current = keyOf(m_agents[row]);
        refresh();
        m_deployment->select({.instanceId = m_current.first}, this);
    });
    connect(m_table, &FleetTable::validateChosen, this, [this] { confirm(Action::Validate); });
    connect(m_table, &FleetTable::restartChosen, this, [this] { confirm(Action::Restart); });
    connect(m_table, &FleetTable::reinstallChosen, this, [this] { confirm(Action::Reinstall); });
    connect(m_table, &FleetTable::acceptChosen, this, &FleetPanel::confirmAccepting);
    connect(m_table, &FleetTable::terminalChosen, this, &FleetPanel::openTerminal);
    connect(m_table, &FleetTable::logChosen, this, [this] {
        if (m_fleet && current())
            (new AgentLogDialog(m_fleet, *current(), this))->open();
    });
    connect(m_table, &FleetTable::copyChosen, this, &FleetPanel::copyCommand);
    connect(m_table, &FleetTable::addressChosen, this,
            [this] { (new ListenerDialog(m_fleet, this))->open(); });
}

FleetPanel::~FleetPanel()
{
    // Before the table that its bindings read.
    delete m_page;
}

void FleetPanel::followDeployment()
{
    const model::DeploymentView &view = m_deployment->live();
    const QString key = view.isRehearsal ? QString() : view.deployment.key;
    if (std::exchange(m_deploymentKey, key) == key)
        return;
    m_fleet = key.isEmpty() ? nullptr : m_deployment->target()->fleet();
    m_watch = m_fleet ? m_fleet->watch(view.deployment.id) : nullptr;
    m_isLoading = m_watch != nullptr;
    m_failure.clear();
    m_actions.clear();
    m_current = {};
    setAgents({});
    if (!m_watch)
        return;
    connect(m_watch.get(), &targets::FleetWatch::changed, this, [this] {
        m_isLoading = false;
        m_failure.clear();
        setAgents(m_watch->agents());
    });
    connect(m_watch.get(), &targets::FleetWatch::failed, this, [this](const QString &message) {
        m_failure = message;
        refresh();
    });
}

QHash<QString, std::pair<QString, Role>> FleetPanel::notes() const
{
    // Of an instance's several machines, the one that has come least far speaks for it.
    const auto rank = [](const AgentStatus *agent) {
        return agent->stage == Stage::Lost ? -1 : int(agent->stage);
    };
    QHash<QString, const AgentStatus *> worst;
    for (const AgentStatus &agent : m_agents) {
        const AgentStatus *&kept = worst[agent.instanceId];
        kept = !kept || rank(&agent) < rank(kept) ? &agent : kept;
    }
    QHash<QString, std::pair<QString, Role>> notes;
    for (const AgentStatus *agent : std::as_const(worst))
        notes.insert(agent->instanceId, {agent->stageText(), glyphOf(*agent).role});
    return notes;
}

void FleetPanel::followSelection()
{
    const model::Instance *picked = m_deployment->instanceInView();
    const QString instanceId = picked ? picked->hostId : QString();
    const auto found = std::ranges::find(std::as_const(m_agents), instanceId, &AgentStatus::instanceId);
    if (found != m_agents.cend() && m_current.first != instanceId) {
        m_current = keyOf(*found);
        refresh();
    }
}

void FleetPanel::showEvent(QShowEvent *)
{
    if (!m_page) {
        m_page = makeQuickPage("FleetPage", {{"table", QVariant::fromValue(m_table)}});
        m_page->setObjectName("agents");
        layout()->addWidget(m_page);
        setFocusProxy(m_page);
    }
    refresh();
}

void FleetPanel::hideEvent(QHideEvent *)
{
    m_clock.stop();
}

const AgentStatus *FleetPanel::current() const
{
    const auto found = std::ranges::find(m_agents, m_current, keyOf);
    return found == m_agents.end() ? nullptr : &*found;
}

void FleetPanel::setAgents(const QList<AgentStatus> &agents)
{
    const auto before = notes();
    QHash<Key, Stage> stages;
    for (const AgentStatus &agent : std::exchange(m_agents, agents))
        stages.insert(keyOf(agent), agent.stage);
    // A success is old news once the agent is no longer connected, and a failure once it is connected again.
    for (const AgentStatus &agent : agents) {
        const ActionState last = m_actions.value(keyOf(agent));
        const bool isConnected = agent.stage == Stage::Connected;
        if (!last.isUnderWay && isConnected != (stages.value(keyOf(agent)) == Stage::Connected)
            && isConnected == (last.role == Role::Failed))
            m_actions.remove(keyOf(agent));
    }
    if (!current() && hasAgents())
        m_current = keyOf(agents.first());
    refresh();
    if (notes() != before)
        emit notesChanged();
}

void FleetPanel::refresh()
{
    const AgentStatus *agent = current();
    const auto connected = std::ranges::count(std::as_const(m_agents), Stage::Connected, &AgentStatus::stage);
    m_table->rows()->refresh(int(m_agents.size()));
    m_table->currentRow = agent ? int(agent - m_agents.constData()) : -1;
    m_table->canAct = agent && !m_actions.value(m_current).isUnderWay;
    m_table->hasCommand = agent && !agent->installCommand.isEmpty();
    m_table->hasRefused = agent && !agent->refused.isEmpty();
    m_table->isStranded = std::ranges::any_of(std::as_const(m_agents), &AgentStatus::isStranded);
    m_table->hasListener = m_watch != nullptr;
    m_table->summary = !hasAgents()          ? QString()
                       : m_failure.isEmpty() ? tr("%1 of %2 connected").arg(connected).arg(m_agents.size())
                                             : tr("Out of date: %1").arg(m_failure);
    m_table->emptyText =
        !m_failure.isEmpty() ? m_failure
        : m_isLoading
            ? tr("Looking for agents…")
            : tr("No host has an agent. A compute node gets one as it is installed, unless its install_method is none.");
    emit m_table->changed();
    if (isVisible() && hasAgents())
        m_clock.start();
    else
        m_clock.stop();
}

QVariantMap FleetPanel::describe(int row) const
{
    const AgentStatus agent = m_agents.value(row);
    const theme::Glyph glyph = glyphOf(agent);
    ActionState remark = m_actions.value(keyOf(agent));
    if (remark.text.isEmpty() && !agent.problem.isEmpty())
        remark = {agent.problem, Role::Text};
    else if (remark.text.isEmpty() && !agent.installCommand.isEmpty())
        remark.text = tr("Copy the install command, and run it on the host.");
    if (!agent.refused.isEmpty())
        remark = {QString(remark.text + u' ' + agent.refusalText()).trimmed(), Role::Text};
    static const QHash<QString, const char *> services = {{"system", QT_TR_NOOP("system service")},
                                                          {"user", QT_TR_NOOP("user service")},
                                                          {"task", QT_TR_NOOP("scheduled task")},
                                                          {"none", QT_TR_NOOP("no service")}};
    return {{"service", services.contains(agent.service) ? tr(services[agent.service]) : agent.service},
            {"folder", agent.folder},
            {"host", agent.name()},
            {"glyph", glyph.icon},
            {"tone", theme::color(glyph.role)},
            {"stage", agent.stageText()},
            {"method", agent.method},
            {"address", agent.address},
            {"system", agent.system},
            {"version", agent.version},
            {"lastSeen", agent.lastSeen == 0 ? tr("never")
                                             : ageText(QDateTime::currentMSecsSinceEpoch() - agent.lastSeen)},
            {"operation", agent.operation},
            {"remark", inWindowWords(remark.text)},
            {"remarkTone", theme::color(remark.role)}};
}

void FleetPanel::confirm(Action action)
{
    if (!current())
        return;
    const AgentStatus agent = *current();
    if (action == Action::Reinstall && agent.problem.contains(u"--accept-host-key")) {
        return ask(
            this, tr("%1 has another host key. Trust it?").arg(agent.name()),
            tr("Do so only if you know that the host was rebuilt. Otherwise another may be posing as it."),
            {{tr("Trust and Reinstall"), [=, this] { act(Action::ReinstallWithNewHostKey, agent); },
              ButtonKind::Danger}});
    }
    if (action == Action::Validate || agent.operation.isEmpty())
        return act(action, agent);
    ask(this, tr("The agent on %1 is running %2.").arg(agent.name(), agent.operation),
        tr("That operation may be interrupted."),
        {{action == Action::Restart ? tr("Restart") : tr("Reinstall"), [=, this] { act(action, agent); },
          ButtonKind::Danger}});
}

void FleetPanel::act(Action action, const AgentStatus &agent)
{
    if (!m_fleet)
        return;
    const auto [underWay, done] =
        action == Action::Validate        ? std::pair(tr("Validating…"), tr("It answers."))
        : action == Action::AcceptMachine ? std::pair(tr("Accepting…"), tr("Accepted."))
        : action == Action::Restart       ? std::pair(tr("Restarting…"), tr("Restarted."))
                                          : std::pair(tr("Reinstalling…"), tr("Reinstalled."));
    m_actions.insert(keyOf(agent), {underWay, Role::Accent, true});
    refresh();
    const auto answered = [this, key = keyOf(agent), text = done](const Result<> &result) {
        m_actions.insert(key, result ? ActionState{text} : ActionState{result.error(), Role::Failed});
        refresh();
    };
    // The watch goes with its deployment, and so does the interest in the answer.
    m_fleet->act(action, agent).then(m_watch.get(), answered);
}

void FleetPanel::confirmAccepting()
{
    if (!current())
        return;
    QList<Answer> answers;
    for (const agents::RefusedMachine &machine : current()->refused.mid(0, 3)) {
        AgentStatus chosen = *current();
        chosen.refused = {machine};
        answers.append({tr("Accept %1").arg(machine.text()),
                        [=, this] { act(Action::AcceptMachine, chosen); }, ButtonKind::Danger});
    }
    ask(this, tr("Let another machine take the place of %1?").arg(current()->name()),
        tr("Do so only if the host was really moved or restored. That machine then gets its operations and their secrets, "
           "and the one at %1 is refused.")
            .arg(current()->address),
        answers);
}

void FleetPanel::openTerminal()
{
    if (!m_fleet || !current())
        return;
    m_fleet->shellCommand(*current()).then(this, [this](const Result<QStringList> &command) {
        if (!command)
            return showError(this, tr("No terminal can be opened on this host."), command.error());
        if (openTerminalWindow(*command))
            return;
        QStringList quoted;
        for (const QString &word : *command)
            quoted.append(transport::shellQuoted(word));
        showError(this, tr("No terminal program could be started."),
                  tr("Name one in the variable TERMINAL, or copy the command and run it in a terminal."),
                  {{tr("Copy Command"),
                    [line = quoted.join(u' ')] { QGuiApplication::clipboard()->setText(line); }}});
    });
}

void FleetPanel::copyCommand()
{
    if (const AgentStatus *agent = current())
        QGuiApplication::clipboard()->setText(agent->installCommand);
}

} // namespace cyano::ui
