// The part of Agent that takes it off its host.

#include "core/hosts/fleet/agent.h"

#include "core/base/tr.h"

#include <QDeadlineTimer>

namespace cyano::agents {

using namespace std::chrono_literals;

namespace {

/// A sentence for each line after `left` in the agent's answer.
QStringList leftoversIn(const QString &answer)
{
    QStringList sentences;
    if (!answer.startsWith(u"left\n"))
        return sentences;
    for (const QString &line : answer.split(u'\n')) {
        const QString subject = line.section(u' ', 1);
        if (line.startsWith(u"unit "))
            sentences +=
                Tr::tr("Its unit %1 is still there, and does nothing. Root can disable and delete it.")
                    .arg(subject);
        else if (line.startsWith(u"lingering "))
            sentences +=
                Tr::tr("Lingering, which was turned on for it, is still on. Unless other services need it, "
                       "run 'loginctl disable-linger %1' there.")
                    .arg(subject);
    }
    return sentences;
}

} // namespace

Async<> Agent::removeFromHost()
{
    // One that is known to be lost must not hold up the deletion of its host.
    const std::chrono::milliseconds patience =
        m_record.stage == Stage::Lost ? 3s : m_config.duration("reconnect_timeout", 60);
    // The listener repeats an order by itself.
    const std::chrono::milliseconds limit = m_record.dialsBack() ? patience : 60s;
    const QDeadlineTimer deadline(patience);
    const std::shared_ptr<Link> way = link();
    for (;;) {
        const Result<QString, LinkError> answer = co_await attempt(way->order("remove", limit));
        if (answer) {
            for (const QString &leftover : leftoversIn(*answer))
                log(model::Level::Warning,
                    Tr::tr("The agent of '%1' was removed. %2").arg(m_record.instanceId, leftover));
            co_return {};
        }
        const LinkError &error = answer.error();
        // Either it never got there, or only the answer to an earlier try was lost.
        if (error.isNotInstalled) {
            if (m_record.user.isEmpty() && m_record.stage >= Stage::Installed) {
                log(model::Level::Warning,
                    Tr::tr(
                        "The agent of '%1' was not found on its host. If another user installed it, its folder "
                        "and its service are still there.")
                        .arg(m_record.instanceId));
            }
            co_return {};
        }
        if (!error.retry.mayHelp() || error.isRejection || deadline.remainingTimeAsDuration() < 1s)
            co_return fail(error.message);
        co_await delay(1s);
    }
}

Async<> Agent::remove()
{
    if (m_record.dialsBack() ? !m_record.dials.isEmpty() : m_record.stage >= Stage::Authenticated) {
        const Result<> removed = co_await attempt(removeFromHost());
        if (!removed) {
            QString text = Tr::tr("The agent of '%1' was not removed from its host. %2")
                               .arg(m_record.instanceId, removed.error());
            if (!m_record.isWindows && !m_record.folder.isEmpty()) {
                text +=
                    u' '
                    + Tr::tr(
                        "Its folder, its service and the agent itself stay until they are removed by hand.")
                    + u' '
                    + instructionFor("sh " + transport::shellQuoted(m_record.folder + "/agent.sh")
                                     + " remove");
            }
            log(model::Level::Warning, text);
        }
    }
    if (m_fleetContext.pool)
        m_fleetContext.pool->drop(m_config.address);
    // The next machine to have this address will be another.
    if (!m_config.isStanding)
        co_await m_fleetContext.registry.forgetHostKey(m_config.deploymentKey, m_config.endpoint());
    co_return m_fleetContext.registry.remove(m_record);
}

} // namespace cyano::agents
