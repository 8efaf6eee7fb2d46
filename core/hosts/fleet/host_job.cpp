#include "core/hosts/fleet/host_job.h"

#include "core/base/tr.h"

namespace cyano::agents {

using namespace std::chrono_literals;
using engine::Outcome;

HostJob::HostJob(engine::Call &call, std::shared_ptr<scripts::ScriptEnvironment> scriptEnvironment,
                 JobHost site, Assignment assignment)
    : m_call(call),
      m_scriptEnvironment(std::move(scriptEnvironment)),
      m_site(std::move(site)),
      m_script(call, *m_scriptEnvironment, Dialect::of(m_site.placement.isWindows), std::move(assignment)),
      m_run(run())
{
    m_run.start([this](const Outcome &outcome) { m_call.finish(outcome); });
}

void HostJob::stop()
{
    if (std::exchange(m_isStopping, true))
        return;
    if (!m_silence.isValid())
        return m_call.finish(engine::failOperation({}));
    m_silence.start();
    m_nudge.wake();
}

engine::Work HostJob::run()
{
    co_await m_script.prepare();
    std::optional<Workers::Claim> worker;
    if (m_site.workers) {
        worker.emplace(m_site.workers, m_call.task().actorId() + u' ' + m_call.site().operation.shortName());
        co_await worker->granted();
    }
    m_silence.start();
    m_watch = watch();
    m_watch.start([this](const Result<> &) { m_call.finish(m_script.outcome().value_or(lostOutcome())); });
    for (auto pause = 0ms;; pause = 1s) {
        const Result<void, LinkError> talked = co_await attempt(converse());
        // If only the last reply went astray, the next execution clears up after it.
        if (talked || m_script.outcome())
            break;
        if (!survives(talked.error()))
            co_return lostOutcome();
        co_await delay(pause);
    }
    m_watch = {};
    if (m_site.placement.isTransient)
        std::ignore = co_await attempt(m_site.link->order("remove", 10s));
    co_return *m_script.outcome();
}

Reaching<> HostJob::converse()
{
    std::unique_ptr<Channel> channel = co_await m_site.link->open();
    const Message attach{.verb = "attach", .subject = m_script.id()};
    Message request = co_await channel->ask(attach);
    while (request.verb == "request") {
        heard();
        if (request.turn != m_asked.turn || request.subject != m_asked.subject) {
            Result<QByteArray> steps = QByteArray();
            if (m_isStopping && request.subject == "hello")
                steps = m_script.end(engine::failOperation({}));
            else
                steps = co_await attempt(m_script.replyTo(request.subject, request.body));
            if (!steps)
                steps = m_script.end(engine::failOperation(
                    Tr::tr("The agent of '%1' failed: %2").arg(m_site.host, steps.error())));
            m_asked = {.subject = request.subject, .turn = request.turn};
            m_replied = {m_script.outcome() ? "last" : "turn", 0, m_script.id(), request.turn, *steps};
        }
        request = co_await channel->ask(m_replied);
    }
    if (!m_script.outcome())
        co_return fail(Tr::tr("Its report makes no sense."));
    m_site.link->keep(std::move(channel));
    co_return {};
}

Async<> HostJob::watch()
{
    for (;;) {
        m_nudge.wakeAfter(m_isStopping ? 3s : 4s);
        co_await m_nudge.next();
        const QByteArray line = (m_isStopping ? "stop " : "check ") + m_script.id();
        const auto limit = m_site.placement.isWindows && !m_isStopping ? 30s : 10s;
        const Result<QString, LinkError> answer = co_await attempt(m_site.link->order(line, limit));
        if (answer)
            heard();
        else if (!survives(answer.error()))
            co_return {};
    }
}

void HostJob::heard()
{
    m_silence.start();
    if (!m_problem.isEmpty())
        m_call.log(model::Level::Info, Tr::tr("'%1' answers again.").arg(m_site.host));
    if (!std::exchange(m_hasContact, true) || !m_problem.isEmpty())
        m_site.onContact({});
    m_problem.clear();
}

bool HostJob::survives(const LinkError &error)
{
    const auto patience = m_isStopping ? 5s : m_hasContact ? m_site.patience : m_site.firstPatience;
    const bool goesOn = error.retry.mayHelp() && !error.isRejection && m_silence.elapsed() < patience.count();
    if (m_problem.isEmpty() && goesOn) {
        m_call.log(model::Level::Warning,
                   Tr::tr("'%1' is out of touch, and has %2 s to come back. %3")
                       .arg(m_site.host, QString::number(patience / 1s), error.message));
    }
    if (m_problem != error.message)
        m_site.onContact(error.message);
    m_problem = error.message;
    return goesOn;
}

Outcome HostJob::lostOutcome() const
{
    if (!m_script.hasBegun())
        return engine::failOperation(Tr::tr("%1 was not started, because '%2' cannot be reached. %3")
                                         .arg(m_script.name(), m_site.host, m_problem),
                                     Retry::MayHelp);
    // Another attempt could run beside this one.
    return engine::failOperation(
        Tr::tr("The connection to '%1' was lost while %2 ran. %3 It may still be running: resume "
               "the execution to follow it again.")
            .arg(m_site.host, m_script.name(), m_problem));
}

} // namespace cyano::agents
