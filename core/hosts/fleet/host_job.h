#pragma once

#include "core/deployment/engine/async_job.h"
#include "core/hosts/fleet/host_script.h"
#include "core/hosts/fleet/link.h"
#include "core/hosts/fleet/workers.h"

#include <QElapsedTimer>

namespace cyano::agents {

/// Where a HostJob runs.
struct JobHost
{
    /// For messages.
    QString host;
    std::shared_ptr<Link> link;
    Placement placement;
    /// Null for no limit.
    std::shared_ptr<Workers> workers;
    /// How long the host may be silent: before it has answered, after that, and when its script reboots it.
    std::chrono::milliseconds firstPatience{};
    std::chrono::milliseconds patience{};
    std::chrono::milliseconds rebootPatience{};
    /// With the problem, or an empty string once it answers.
    std::function<void(const QString &)> onContact = [](const QString &) {};
    /// When it has been silent for too long.
    std::function<void()> onLost = [] {};
    /// If set, the job waits for this first, and goes on whatever comes of it.
    std::function<Async<>(engine::Call &)> prepare;
};

/// Carries one script's dialogue over a link, through dropped connections, and finishes the call.
class HostJob : public engine::Job
{
public:
    HostJob(engine::Call &call, std::shared_ptr<scripts::ScriptEnvironment> scriptEnvironment, JobHost site,
            Assignment assignment);
    void stop() override;
    QString remains() const override;

private:
    engine::Work run();
    /// Ends once the script has an outcome, or its host is lost.
    Async<> follow();
    Reaching<> converse();
    Async<> answer(Message request);
    /// Asks after the job while its script is silent, and passes on a request to stop. Ends when the job
    /// cannot go on.
    Async<> watch();
    QByteArray nextOrder() const;
    /// Whether the host answers, and yet the job has not begun or the reboot has not come.
    bool isOverdue();
    void heard();
    /// Whether it is worth going on.
    bool survives(const LinkError &error);
    engine::Outcome lostOutcome() const;

    engine::Call &m_call;
    std::shared_ptr<scripts::ScriptEnvironment> m_scriptEnvironment;
    JobHost m_site;
    HostScript m_script;
    /// The last request, and our reply, for when that was lost.
    Message m_asked;
    Message m_replied;
    QElapsedTimer m_silence;
    /// Runs while the job's first request, or the one after a reboot, is awaited from a host that answers.
    QElapsedTimer m_awaiting;
    QString m_problem;
    /// Since the host last answered.
    int m_failures = 0;
    int m_rejections = 0;
    bool m_hasContact = false;
    bool m_isStopping = false;
    /// The problem is that the host or its agent is away, and not that it has turned us down.
    bool m_isUnreachable = false;
    Wakeup m_nudge;
    Wakeup m_contact;
    Wakeup m_ended;
    engine::Work m_run;
};

} // namespace cyano::agents
