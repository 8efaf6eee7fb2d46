// The part of Agent that lets a person look at its host.

#include "core/hosts/fleet/agent.h"

#include "core/base/tr.h"
#include "core/hosts/fleet/relay.h"

namespace cyano::agents {

using namespace std::chrono_literals;

Async<QString> Agent::readLog()
{
    if (m_record.version == u"1") {
        co_return fail(
            Tr::tr("The agent of '%1' is too old to show its log. 'cyano agents reinstall' updates it.")
                .arg(m_record.instanceId));
    }
    const bool canLogIn = !m_record.dialsBack() || m_config.hasLogin();
    const bool isAsked = m_record.dialsBack() && m_record.stage == Stage::Connected;
    if (!isAsked && !canLogIn) {
        co_return fail(
            Tr::tr("The agent of '%1' is not connected, and there is no login for its host. Its log is the "
                   "file 'log' in its folder there.")
                .arg(m_record.instanceId));
    }
    const std::shared_ptr<Link> way = isAsked ? link() : makeRelayLink(connector(), m_config.placement);
    const Result<QString, LinkError> answer = co_await attempt(way->order("log", 30s));
    if (!answer)
        co_return fail(
            Tr::tr("The log of '%1' cannot be read. %2").arg(m_record.instanceId, answer.error().message));
    co_return *answer;
}

Result<> Agent::checkShell() const
{
    if (m_record.isWindows) {
        return fail(Tr::tr("'%1' is a Windows host, which is reached by WinRM and not by SSH.")
                        .arg(m_record.instanceId));
    }
    if (!m_record.machine.isEmpty() || (m_record.dialsBack() && !m_config.hasLogin())) {
        return fail(
            Tr::tr("There is no login for '%1'. Its agent dials back, and its agent_config gives no address, "
                   "user and key or password.")
                .arg(m_record.instanceId));
    }
    return {};
}

Async<std::shared_ptr<transport::RemoteShell>> Agent::openShell()
{
    co_await checkShell();
    const Connect logIn = connector();
    const std::shared_ptr<transport::RemoteShell> shell = co_await logIn();
    co_return shell;
}

} // namespace cyano::agents
