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
    /// How long the host may be silent, before it has taken the job and after.
    std::chrono::milliseconds firstPatience{};
    std::chrono::milliseconds patience{};
    /// With the problem, or an empty string once it answers.
    std::function<void(const QString &)> onContact = [](const QString &) {};
};

/// Carries one script's dialogue over a link, through dropped connections, and finishes the call.
class HostJob : public engine::Job
{
public:
    HostJob(engine::Call &call, std::shared_ptr<scripts::ScriptEnvironment> scriptEnvironment, JobHost site,
            Assignment assignment);
    void stop() override;

private:
    engine::Work run();
    Reaching<> converse();
    /// Asks after the job while its script is silent, and passes on a request to stop. Ends when it gives up.
    Async<> watch();
    void heard();
    /// Whether it is worth going on.
    bool survives(const LinkError &error);
    engine::Outcome lostOutcome() const;

    engine::Call &m_call;
    std::shared_ptr<scripts::ScriptEnvironment> m_scriptEnvironment;
    JobHost m_site;
    HostScript m_script;
    /// The last request's turn and kind, and our reply, for when that was lost.
    Message m_asked;
    Message m_replied;
    QElapsedTimer m_silence;
    QString m_problem;
    bool m_hasContact = false;
    bool m_isStopping = false;
    Wakeup m_nudge;
    Async<> m_watch;
    engine::Work m_run;
};

} // namespace cyano::agents
