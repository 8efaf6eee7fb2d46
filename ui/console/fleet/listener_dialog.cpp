#include "ui/console/fleet/listener_dialog.h"

#include "core/targets/fleet.h"
#include "ui/common/theme/widgets.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace cyano::ui {

ListenerDialog::ListenerDialog(targets::Fleet *fleet, QWidget *parent)
    : FormDialog(tr("Dial-back Address"), tr("For agents installed from now on."), parent),
      m_fleet(fleet),
      m_field(new QLineEdit)
{
    m_field->setObjectName("address");
    m_field->setAccessibleName(windowTitle());
    m_field->setPlaceholderText(tr("HOST:PORT"));
    form()->addWidget(m_field);
    for (
        const QString &text :
        {tr("Where hosts can reach this machine. While an agent needs it, that port is open, over TLS. "
            "Left empty, only this machine can connect. Hosts with the method 'remote' need none."),
         tr("Put commas between several addresses. After a name or a forwarded address, write @ and the address of "
            "this machine to listen on, or @all for every interface.")}) {
        auto *explanation = new Label(text, Font::Small, Role::SecondaryText);
        explanation->setWordWrap(true);
        form()->addWidget(explanation);
    }
    m_save = addButton(tr("Save"), [this] { save(); });
    load(false);
    m_field->setFocus();
    resize(140 * theme::unit, 70 * theme::unit);
}

void ListenerDialog::save()
{
    setBusy(true);
    m_fleet->setListenerAddress(m_field->text().trimmed()).then(this, [this](const Result<> &stored) {
        if (stored)
            load(true);
        else
            refuse(stored.error());
    });
}

void ListenerDialog::load(bool isSaved)
{
    m_fleet->listenerSetting().then(this, [this, isSaved](const Result<agents::ListenerSetting> &setting) {
        if (!setting)
            return refuse(setting.error());
        if (isSaved && setting->problems.isEmpty() && setting->toMove.isEmpty())
            return accept();
        if (isSaved)
            setBusy(false);
        showSetting(*setting, isSaved);
    });
}

void ListenerDialog::showSetting(const agents::ListenerSetting &setting, bool isSaved)
{
    if (!m_field->isModified())
        m_field->setText(setting.address);
    m_field->setReadOnly(setting.fromEnvironment);
    m_save->setEnabled(!setting.fromEnvironment);

    QStringList notes = setting.problems;
    if (isSaved)
        notes.prepend(tr("Saved."));
    if (setting.fromEnvironment)
        notes.prepend(tr("CYANO_AGENT_ADDRESS sets this, so it cannot be changed here."));
    if (!setting.toMove.isEmpty())
        notes.append(tr("%n agent(s) dial another address.", nullptr, int(setting.toMove.size())));
    if (notes.isEmpty())
        return;
    banner()->showMessage(Role::Warning, notes.join(u' '));
    if (!setting.toMove.isEmpty()) {
        connect(
            banner()->addButton(tr("Move Agents")), &QPushButton::clicked, this,
            [this, all = setting.toMove] { moveAgents(all); }, Qt::QueuedConnection);
    }
    fitForm();
}

void ListenerDialog::moveAgents(const QList<agents::AgentStatus> &all)
{
    setBusy(true);
    showProgress(tr("Moving the agents…"), -1);
    std::vector<Async<>> moves;
    moves.reserve(all.size());
    for (const agents::AgentStatus &agent : all)
        moves.push_back(m_fleet->act(agents::AgentAction::Move, agent));
    together(std::move(moves)).then(this, [this](const Result<std::vector<Result<>>> &results) {
        QStringList failures;
        for (const Result<> &result : *results) {
            if (!result)
                failures.append(result.error());
        }
        if (failures.isEmpty())
            return accept();
        if (failures.size() > 3)
            failures = failures.mid(0, 3)
                       << tr("%n more could not be moved.", nullptr, int(failures.size() - 3));
        refuse(failures.join(u'\n'));
    });
}

} // namespace cyano::ui
