// The part of Agent that waits for its host to dial back.

#include "core/hosts/fleet/agent.h"

#include "core/base/tr.h"
#include "core/hosts/listener/enrolment.h"
#include "core/hosts/listener/listener_address.h"

#include <QElapsedTimer>

namespace cyano::agents {

using namespace std::chrono_literals;

namespace {

QString causeOfSilence(const Record &record, const QString &address, std::chrono::milliseconds waited)
{
    if (!record.problem.isEmpty())
        return record.problem;
    if (record.stage != Stage::Waiting)
        return Tr::tr("It fetched its installer from %1, but did not connect. See the log of its user data.")
            .arg(address);
    return Tr::tr("It never dialled back to %1 in %2 s.").arg(address, QString::number(waited / 1s)) + u' '
           + (isLoopbackOnly(address)
                  ? Tr::tr(
                        "That is this machine's loopback address: set CYANO_AGENT_ADDRESS to one that the host can reach.")
                  : Tr::tr(
                        "Check that the host has curl and has run its installer, and that no firewall is in the way."));
}

} // namespace

Async<QString> Agent::invite()
{
    if (!m_record.dials.isEmpty())
        co_return m_record.dials;
    const std::optional<Ticket> offered =
        co_await m_fleetContext.registry.ticket(m_record.deploymentKey, m_record.instanceId, QString());
    // A token that is in user data must be waited for as it is.
    if (offered && m_record.method != u"provided")
        co_return offered->dials;
    DialBack dial = co_await inviteHost(m_fleetContext.registry, m_config, m_fleetContext.programFolder);
    const QString dials = co_await chooseDials(m_fleetContext.registry);
    co_await checkListener(dials, m_fleetContext.programFolder);
    const Dialect &dialect = Dialect::of(m_record.isWindows);
    QString text = Tr::tr("To install the agent of '%1', run this on its host:\n%2")
                       .arg(m_record.instanceId, dialect.command("install", dial));
    for (const QString &other : dials.split(u',').mid(1)) {
        dial.address = other;
        text += u'\n'
                + Tr::tr("Or, if the host reaches this machine at %1:\n%2")
                      .arg(other, dialect.command("install", dial));
    }
    log(model::Level::Warning, text);
    co_return dials;
}

Async<> Agent::awaitDialling()
{
    co_await refresh();
    const Result<QString> address = co_await attempt(invite());
    if (!address)
        co_return failure(address.error());
    const bool isSlow = m_record.isWindows || m_record.method == u"provided";
    const auto patience = m_config.duration("install_timeout", isSlow ? 1800 : 600);
    QElapsedTimer waited;
    waited.start();
    std::optional<Stage> told;
    QString toldFailure;
    for (int round = 0;; ++round) {
        // It may have been killed.
        if (round % 20 == 0) {
            const Result<void, LinkError> listening =
                co_await attempt(checkListener(*address, m_fleetContext.programFolder));
            if (!listening && round > 0)
                co_return failure(listening.error());
        }
        co_await refresh();
        if (std::exchange(told, m_record.stage) != m_record.stage) {
            const QString detail = m_record.stage == Stage::Connected ? m_record.system : *address;
            log(model::Level::Info, Tr::tr("Agent: %1. %2").arg(m_record.stageText(), detail));
        }
        if (m_record.stage == Stage::Connected)
            co_return {};
        const QString failed = m_record.problem.startsWith(installerFailure()) ? m_record.problem : QString();
        // A person can mend the cause and run the command again, but user data runs once.
        if (!failed.isEmpty() && m_record.method != u"provided")
            co_return failure(failed);
        if (std::exchange(toldFailure, failed) != failed && !failed.isEmpty())
            log(model::Level::Warning, failed);
        if (waited.elapsed() >= patience.count())
            co_return failure(causeOfSilence(m_record, *address, patience));
        co_await delay(100ms);
    }
}

} // namespace cyano::agents
