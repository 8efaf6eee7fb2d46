// The part of Agent that points it at another address of the listener, or hands it to another machine.

#include "core/hosts/fleet/agent.h"

#include "core/base/tr.h"
#include "core/hosts/listener/enrolment.h"
#include "core/hosts/listener/listener_address.h"
#include "core/system/transport/remote_shell.h"

namespace cyano::agents {

using namespace std::chrono_literals;

Async<> Agent::move()
{
    Registry &registry = m_fleetContext.registry;
    if (!m_record.dialsBack())
        co_return fail(Tr::tr("The agent of '%1' does not dial back, so there is nothing to move.")
                           .arg(m_record.instanceId));
    const AddressSetting setting = co_await readListenerSetting(registry);
    if (setting.text.isEmpty())
        co_return fail(Tr::tr("There is no address to move to. Set one with 'cyano agents address'."));
    const QString wanted = co_await chooseDials(registry);
    if (const QString cause = whyStranded(registry, wanted); !cause.isEmpty())
        co_return fail(cause);
    const QString before = m_record.dials;
    if (before.isEmpty())
        co_return co_await attempt(reinstall());

    // The listener serves both until the agent has arrived.
    QStringList both = wanted.split(u',') + before.split(u',');
    both.removeDuplicates();
    co_await registry.setDials(m_record.id, both.join(u','));
    const Result<> moved = co_await attempt(moveTo(wanted));
    // A machine without a token of its own is redirected by hand, and must then find the new address open.
    if (moved || m_record.machine.isEmpty())
        co_await registry.setDials(m_record.id, moved ? wanted : before);
    co_return moved;
}

Async<> Agent::moveTo(QString dials)
{
    Registry &registry = m_fleetContext.registry;
    co_await checkListener(dials, m_fleetContext.programFolder);
    const std::shared_ptr<Link> way = link();
    const Result<QString, LinkError> pinged = co_await attempt(way->order("ping", 12s));
    m_record.dials = dials;
    if (pinged) {
        const Result<QString, LinkError> answer =
            co_await attempt(way->order("move " + dials.toLatin1(), 20s));
        if (!answer) {
            co_return fail(
                Tr::tr("The agent of '%1' cannot reach %2, so it keeps its present address. Check the route "
                       "and the firewalls between them.")
                    .arg(m_record.instanceId, dials));
        }
        co_return co_await attempt(validate(60s));
    }

    const Dialect &dialect = Dialect::of(m_record.isWindows);
    const QString noLogin =
        Tr::tr(
            "The agent of '%1' does not answer, and there is no login for its host, so it must be moved by hand.")
            .arg(m_record.name());
    if (!m_record.machine.isEmpty()) {
        const QString folder = m_record.folder.isEmpty() ? QString("FOLDER") : m_record.folder;
        const QString command = m_record.isWindows
                                    ? QString("& '" + QString(folder).replace(u'\'', "''")
                                              + "\\agent.ps1' redirect '" + dials + u'\'')
                                    : QString("sh " + transport::shellQuoted(folder + "/agent.sh")
                                              + " redirect " + transport::shellQuoted(dials));
        co_return fail(QString(noLogin + u' ' + instructionFor(command)));
    }
    if (!m_config.hasLogin()) {
        const DialBack invitation =
            co_await inviteHost(registry, m_config, m_fleetContext.programFolder, Invited::EnrolledMachine);
        co_return fail(QString(noLogin + u' ' + instructionFor(dialect.command("install", invitation))));
    }
    // With no token it keeps its credential, so only the machine that is bound to that can connect.
    const Ticket tokenless{.dials = dials};
    const DialBack dial = co_await dialBackFor(registry, tokenless);
    co_return co_await attempt(installByLogin(dialect.installer(m_config.placement, dial), false));
}

Async<> Agent::accept(QString address)
{
    // The earlier machine could then no longer be told to end its script.
    if (!m_record.operation.isEmpty()) {
        co_return fail(
            Tr::tr(
                "An operation is running on '%1': %2. Wait for it, or stop it with 'cyano executions cancel --kill', and then accept the machine.")
                .arg(m_record.instanceId, m_record.operation));
    }
    co_await m_fleetContext.registry.acceptMachine(m_record.id, address);
    co_return co_await attempt(validate(60s));
}

} // namespace cyano::agents
