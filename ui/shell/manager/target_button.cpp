#include "ui/shell/manager/target_button.h"

#include "ui/common/document/workspace.h"
#include "ui/common/theme/prompts.h"
#include "ui/console/run/run_words.h"
#include "ui/shell/manager/dialogs.h"
#include "ui/shell/window/main_window.h"

#include <QDateTime>
#include <QMenuBar>

namespace cyano::ui {

using manager::Profile;

namespace {

const QString lastTarget = QStringLiteral("target");

/// For a menu or a button, where `&` would mark a shortcut.
QString verbatim(QString text)
{
    return text.replace(u'&', "&&");
}

} // namespace

TargetButton::TargetButton(Managers *managers, MainWindow *window, Workspace *workspace)
    : m_managers(managers),
      m_window(window),
      m_workspace(workspace),
      m_local(window->target()),
      m_menu(new QMenu(tr("&Target"), window))
{
    setFocusPolicy(Qt::TabFocus);
    setMenu(m_menu);
    m_menu->setToolTipsVisible(true);
    window->addToTopBar(this);
    window->menuBar()->insertMenu(window->menuBar()->actions().constLast(), m_menu);
    m_ageing.setInterval(std::chrono::seconds(5));
    m_ageing.callOnTimeout(this, &TargetButton::showTarget);

    connect(managers, &Managers::currentChanged, this, &TargetButton::followCurrent);
    connect(managers, &Managers::profilesChanged, this, &TargetButton::fillMenu);
    connect(managers, &Managers::failed, this, [this](const QString &message) {
        showError(m_window, tr("The profiles cannot be used"), message);
    });
    connect(
        managers, &Managers::profilesChanged, this,
        [this, name = Settings().value(lastTarget).toString()] {
            const auto found = std::ranges::find(m_managers->profiles(), name, &Profile::name);
            if (found != m_managers->profiles().end() && !m_managers->current())
                choose(*found);
        },
        Qt::SingleShotConnection);
    managers->reload();
    fillMenu();
    showTarget();
}

void TargetButton::fillMenu()
{
    // An entry may be what has led here.
    for (QAction *action : m_menu->actions()) {
        m_menu->removeAction(action);
        action->deleteLater();
    }
    manager::ManagerTarget *current = m_managers->current();
    const auto addChoice = [this](const QString &name, bool isCurrent, const std::function<void()> &chosen) {
        QAction *action = m_menu->addAction(verbatim(name), this, [this, chosen] {
            chosen();
            fillMenu();
        });
        action->setCheckable(true);
        action->setChecked(isCurrent);
    };
    addChoice(m_local->name(), !current, [this] { m_managers->useThisMachine(); });
    for (const Profile &profile : m_managers->profiles())
        addChoice(profile.name, current && current->name() == profile.name,
                  [this, profile] { choose(profile); });
    m_menu->addSeparator();
    m_menu->addAction(theme::icon("add"), tr("&Connect to a Manager…"), this,
                      [this] { askForProfile(m_managers, {}, m_window); });

    const auto addForManager = [&](const QString &icon, const QString &text,
                                   const std::function<void()> &chosen) {
        QAction *action = m_menu->addAction(theme::icon(icon), text, this, chosen);
        action->setEnabled(current);
        if (!current)
            action->setToolTip(tr("Choose a manager first."));
    };
    addForManager("edit", tr("&Edit the Profile…"),
                  [this, current] { askForProfile(m_managers, current->profile(), m_window); });
    addForManager("delete", tr("&Forget the Profile…"), [this, current] {
        ask(m_window, tr("Forget %1?").arg(current->name()), tr("Nothing on the manager changes."),
            {{tr("Forget"), [this, current] { m_managers->forget(current->name()); }, ButtonKind::Danger}});
    });
    m_menu->addSeparator();
    addForManager("open", tr("&Open a Manager's Blueprint…"), [this, current] {
        askForBlueprint(current, m_window, [this](const QString &path) { m_window->open(path); });
    });
    addForManager("plugin", tr("&Upload a Plugin…"), [this, current] {
        askForWagon(current, m_window, [this] { m_managers->updateFetcher(); });
    });
}

void TargetButton::choose(const Profile &profile)
{
    if (profile.isInKeychain || !profile.secret.isEmpty())
        m_managers->use(profile);
    else
        askForProfile(m_managers, profile, m_window);
}

void TargetButton::followCurrent()
{
    manager::ManagerTarget *current = m_managers->current();
    m_window->target()->disconnect(this);
    m_window->setTarget(current ? current : m_local);
    connect(m_window->target(), &targets::Target::outageChanged, this, &TargetButton::showTarget);
    Settings().setValue(lastTarget, current ? current->name() : QString());
    m_workspace->importsChanged();
    fillMenu();
    showTarget();
}

void TargetButton::showTarget()
{
    const manager::ManagerTarget *current = m_managers->current();
    const std::optional<targets::Outage> outage = m_window->target()->outage();
    QString text = fontMetrics().elidedText(m_window->target()->name(), Qt::ElideMiddle, 45 * theme::unit);
    QString detail = tr("Deployments run on this machine.");
    if (current)
        detail = tr("%1, tenant %2").arg(current->profile().address.toString(), current->profile().tenant);
    if (outage) {
        text = outage->lastHeard == 0
                   ? tr("%1: not connected").arg(text)
                   : tr("%1: as of %2")
                         .arg(text, ageText(QDateTime::currentMSecsSinceEpoch() - outage->lastHeard));
        detail += u'\n' + outage->reason;
    }
    setText(verbatim(text));
    setIcon(outage    ? theme::icon("warning", Role::Warning)
            : current ? theme::icon("server", Role::Accent)
                      : theme::icon("terminal"));
    setToolTip(theme::plainToolTip(detail));
    setAccessibleName(tr("Target: %1").arg(text));
    outage ? m_ageing.start() : m_ageing.stop();
}

} // namespace cyano::ui
