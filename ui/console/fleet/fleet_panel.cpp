#include "ui/console/fleet/fleet_panel.h"

#include "qml/fleet_table.h"
#include "qml/quick_page.h"
#include "ui/common/theme/prompts.h"
#include "ui/console/fleet/listener_dialog.h"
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

QString nameOf(const AgentStatus &agent)
{
    return agent.machine.isEmpty() ? agent.instanceId : agent.instanceId + u'/' + agent.machine;
}

theme::Glyph glyphOf(const AgentStatus &agent)
{
    if (agent.stage == Stage::Lost)
        return {"failed", Role::Failed};
    if (!agent.problem.isEmpty())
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
    m_errands.clear();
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
        const Errand errand = m_errands.value(keyOf(agent));
        const bool isConnected = agent.stage == Stage::Connected;
        if (!errand.isUnderWay && isConnected != (stages.value(keyOf(agent)) == Stage::Connected)
            && isConnected == (errand.role == Role::Failed))
            m_errands.remove(keyOf(agent));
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
    m_table->canAct = agent && !m_errands.value(m_current).isUnderWay;
    m_table->hasCommand = agent && !agent->installCommand.isEmpty();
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
    Errand remark = m_errands.value(keyOf(agent));
    if (remark.text.isEmpty() && !agent.problem.isEmpty())
        remark = {agent.problem, Role::Text};
    else if (remark.text.isEmpty() && !agent.installCommand.isEmpty())
        remark.text = tr("Copy the install command, and run it on the host.");
    return {{"host", nameOf(agent)},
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
            {"remark", remark.text},
            {"remarkTone", theme::color(remark.role)}};
}

void FleetPanel::confirm(Action action)
{
    if (!current())
        return;
    const AgentStatus agent = *current();
    if (action == Action::Reinstall && agent.problem.contains(u"--accept-host-key")) {
        return ask(
            this, tr("%1 has another host key. Trust it?").arg(nameOf(agent)),
            tr("Do so only if you know that the host was rebuilt. Otherwise another may be posing as it."),
            {{tr("Trust and Reinstall"), [=, this] { act(Action::ReinstallWithNewHostKey, agent); },
              ButtonKind::Danger}});
    }
    if (action == Action::Validate || agent.operation.isEmpty())
        return act(action, agent);
    ask(this, tr("The agent on %1 is running %2.").arg(nameOf(agent), agent.operation),
        tr("That operation may be interrupted."),
        {{action == Action::Restart ? tr("Restart") : tr("Reinstall"), [=, this] { act(action, agent); },
          ButtonKind::Danger}});
}

void FleetPanel::act(Action action, const AgentStatus &agent)
{
    if (!m_fleet)
        return;
    const auto [underWay, done] = action == Action::Validate ? std::pair(tr("Validating…"), tr("It answers."))
                                  : action == Action::Restart
                                      ? std::pair(tr("Restarting…"), tr("Restarted."))
                                      : std::pair(tr("Reinstalling…"), tr("Reinstalled."));
    m_errands.insert(keyOf(agent), {underWay, Role::Accent, true});
    refresh();
    const auto answered = [this, key = keyOf(agent), text = done](const Result<> &result) {
        m_errands.insert(key, result ? Errand{text} : Errand{result.error(), Role::Failed});
        refresh();
    };
    // The watch goes with its deployment, and so does the interest in the answer.
    m_fleet->act(action, agent).then(m_watch.get(), answered);
}

void FleetPanel::copyCommand()
{
    if (const AgentStatus *agent = current())
        QGuiApplication::clipboard()->setText(agent->installCommand);
}

} // namespace cyano::ui
