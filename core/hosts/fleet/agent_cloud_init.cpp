// The part of Agent that waits for a host to finish its first boot.

#include "core/hosts/fleet/agent.h"

#include "core/base/tr.h"

#include <QDeadlineTimer>

namespace cyano::agents {

using namespace std::chrono_literals;

namespace {

constexpr int stillBootingStatus = 75;
constexpr int bootFailedStatus = 76;

/// cloud-init makes status.json before sshd starts, and result.json at its end. It may be killed before that,
/// so systemd has the last word. `cloud-init status` takes much longer, and cannot tell either.
constexpr char bootQuestion[] =
    "cd /run/cloud-init 2>/dev/null && [ -h status.json ] || exit 0; "
    "case $(systemctl is-system-running 2>/dev/null) in stopping) exit 75;; running|degraded) ;; "
    "*) [ -e result.json ] || exit 75;; esac; "
    "[ ! -r result.json ] || grep -q 'errors.: ..,*$' result.json || exit 76";

Reaching<int> bootStatus(std::shared_ptr<transport::RemoteShell> shell)
{
    const QString line = "/bin/sh -c " + transport::shellQuoted(QString::fromLatin1(bootQuestion));
    const transport::RemoteOutput answer = co_await shell->run(line);
    co_return answer.status.value_or(0);
}

} // namespace

Async<std::shared_ptr<transport::RemoteShell>>
Agent::awaitCloudInit(std::shared_ptr<transport::RemoteShell> shell)
{
    const auto patience = m_config.duration("cloud_init_timeout", 600);
    const QDeadlineTimer deadline(patience);
    bool hasWaited = false;
    bool hasEnded = false;
    while (!deadline.hasExpired()) {
        const Result<int, LinkError> status = co_await attempt(within(bootStatus(shell), 30s, QString()));
        if (!status && !shell->isOpen()) {
            // Only cloud-init gives reason to expect the host back.
            if (!hasWaited || status.error().isRejection)
                co_return failure(status.error().message);
            hasEnded = false;
            co_await delay(1s);
            const auto again = co_await attempt(connector()());
            if (again)
                shell = *again;
            else if (!again.error().retry.mayHelp() || isRejected(again.error()))
                co_return failure(again.error().message);
            continue;
        }
        // Whatever else is wrong, the installer will meet it too and say so.
        if (!status || (*status != stillBootingStatus && !hasWaited))
            co_return shell;
        if (*status == stillBootingStatus) {
            if (!std::exchange(hasWaited, true))
                co_await reach(Stage::Authenticated, Tr::tr("Waiting for cloud-init to finish."));
        } else if (hasEnded) {
            if (*status == bootFailedStatus)
                log(model::Level::Warning,
                    Tr::tr("cloud-init reported an error on '%1'. See /var/log/cloud-init-output.log there.")
                        .arg(m_record.instanceId));
            co_return shell;
        }
        // It is asked once more after the end, which is when cloud-init restarts a host if it is told to.
        hasEnded = *status != stillBootingStatus;
        co_await delay(2s);
    }
    log(model::Level::Warning,
        Tr::tr("cloud-init has not finished on '%1' in %2 s, so the install goes on beside it. "
               "agent_config.extra.cloud_init_timeout sets that time.")
            .arg(m_record.instanceId, QString::number(patience / 1s)));
    co_return shell;
}

} // namespace cyano::agents
