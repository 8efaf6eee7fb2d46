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
      m_script(call, *m_scriptEnvironment, Dialect::of(m_site.placement.isWindows), std::move(assignment),
               m_site.host),
      m_run(run())
{
    m_run.start([this](const Outcome &outcome) { m_call.finish(outcome); });
}

void HostJob::stop()
{
    if (std::exchange(m_isStopping, true))
        return;
    const bool isOutOfTouch = !m_silence.isValid() || !m_problem.isEmpty();
    if ((isOutOfTouch && !m_script.hasBegun() && !m_call.isResumed()) || m_script.isRebooting())
        return m_call.finish(engine::failOperation({}));
    m_script.stop();
    m_silence.start();
    // A job that is taken over first says whether there is anything to stop.
    if (m_hasContact || !m_call.isResumed())
        m_nudge.wake();
}

QString HostJob::remains() const
{
    if (m_script.outcome())
        return m_script.survivors();
    if (m_script.isRebooting() || !(m_script.hasBegun() || m_call.isResumed()))
        return {};
    return Tr::tr("%1 may still be running on '%2', which did not confirm that it has ended.")
        .arg(m_script.name(), m_site.host);
}

engine::Work HostJob::run()
{
    co_await m_script.prepare();
    if (m_site.prepare)
        std::ignore = co_await attempt(m_site.prepare(m_call));
    std::optional<Workers::Claim> worker;
    if (m_site.workers) {
        worker.emplace(m_site.workers, m_call.task().actorId() + u' ' + m_call.site().operation.shortName());
        co_await worker->granted();
    }
    m_silence.start();
    // On Windows, a script that is taken over says nothing until it has output.
    if (!m_site.placement.isWindows || !m_call.isResumed())
        m_awaiting.start();
    {
        Async<> following = follow();
        Async<> watching = watch();
        following.start([this](const Result<> &) { m_ended.wake(); });
        watching.start([this](const Result<> &) { m_ended.wake(); });
        co_await m_ended.next();
    }
    if (!m_script.outcome())
        co_return lostOutcome();
    if (m_site.placement.isTransient)
        std::ignore = co_await attempt(m_site.link->order("remove", 10s));
    co_return *m_script.outcome();
}

Async<> HostJob::follow()
{
    constexpr int mostFalseStarts = 10;
    for (int falseStarts = 0;;) {
        const qint64 turn = m_asked.turn;
        QElapsedTimer lasted;
        lasted.start();
        const Result<void, LinkError> talked = co_await attempt(converse());
        // If only the last reply went astray, the next execution clears up after it.
        if (talked || m_script.outcome() || !survives(talked.error()))
            co_return {};
        falseStarts = turn != m_asked.turn || lasted.hasExpired(60'000) ? 0 : falseStarts + 1;
        if (falseStarts >= mostFalseStarts)
            co_return {};
        // Only the watch goes on logging in, since a firewall may ban whoever tries often.
        m_nudge.wakeAfter(1s);
        co_await m_contact.next();
    }
}

Reaching<> HostJob::converse()
{
    std::unique_ptr<Channel> channel = co_await m_site.link->open();
    const Message attach{.verb = "attach", .subject = m_script.id()};
    Message request = co_await channel->ask(attach);
    while (request.verb == "request") {
        heard();
        // Its sender waits for no reply, and the channel is of no more use.
        if (request.subject == "broken") {
            m_script.hearBroken(request.body);
            co_return {};
        }
        const bool isRepeat = request.turn == m_asked.turn && request.subject == m_asked.subject
                              && (request.subject != "hello" || request.body == m_asked.body);
        if (!isRepeat)
            co_await answer(request);
        request = co_await channel->ask(m_replied);
    }
    if (!m_script.outcome())
        co_return fail(Tr::tr("The agent's report on the script cannot be read."));
    m_site.link->keep(std::move(channel));
    co_return {};
}

Async<> HostJob::answer(Message request)
{
    const bool wasFirst = m_asked.subject.isEmpty();
    const bool wasRebooting = m_script.isRebooting();
    if (!wasRebooting)
        m_awaiting.invalidate();
    Result<QByteArray> steps = co_await attempt(m_script.replyTo(request.subject, request.body));
    if (!steps)
        steps = m_script.end(
            engine::failOperation(Tr::tr("The agent of '%1' failed: %2").arg(m_site.host, steps.error())));
    m_replied = {m_script.outcome() ? "last" : "turn", 0, m_script.id(), request.turn, *steps};
    m_asked = std::move(request);
    if (m_script.isRebooting() && !wasRebooting)
        m_awaiting.start();
    if (m_script.isMissing() || (m_isStopping && wasFirst))
        m_nudge.wake();
    co_return {};
}

QByteArray HostJob::nextOrder() const
{
    const bool isKnown = !m_asked.subject.isEmpty();
    if (m_script.outcome())
        return "probe ";
    if (m_script.isMissing() || (m_isStopping && (isKnown || m_call.isResumed())))
        return "stop ";
    return isKnown ? "check " : "probe ";
}

Async<> HostJob::watch()
{
    for (;;) {
        m_nudge.wakeAfter(m_failures == 0 ? 4s : std::min(m_failures, 6) * 1s + m_rejections * 1s);
        const bool wasOver = m_script.outcome().has_value();
        co_await m_nudge.next();
        const QByteArray line = nextOrder() + m_script.id();
        const auto limit = m_site.placement.isWindows && !m_isStopping ? 30s : 10s;
        const Result<QString, LinkError> said = co_await attempt(m_site.link->order(line, limit));
        if (!said) {
            if (!survives(said.error()))
                co_return {};
            continue;
        }
        heard();
        m_contact.wake();
        // The last reply has had a whole round in which to arrive.
        if (wasOver)
            co_return {};
        if (m_script.outcome())
            continue;
        if (said->startsWith(u"broken ")) {
            m_script.hearBroken(said->section(u' ', 1).toUtf8());
            co_return {};
        }
        if (*said == u"missing") {
            m_script.hearMissing();
            m_nudge.wake();
        }
        if (isOverdue())
            co_return {};
    }
}

bool HostJob::isOverdue()
{
    const std::chrono::milliseconds least = m_site.placement.isWindows ? 3min : 20s;
    const auto limit = std::max(least, m_script.isRebooting() ? m_site.rebootPatience : m_site.patience);
    if (!m_awaiting.isValid() || !m_awaiting.hasExpired(limit.count()))
        return false;
    const QString seconds = QString::number(limit / 1s);
    if (m_script.isRebooting()) {
        m_script.end(
            engine::failOperation(Tr::tr("%1 asked for a reboot, but '%2' has not gone down in %3 s.")
                                      .arg(m_script.name(), m_site.host, seconds)));
        return true;
    }
    m_problem =
        Tr::tr("Its agent answers, but has not taken up the operation in %1 s. 'cyano agents logs' may "
               "say why.")
            .arg(seconds);
    return true;
}

void HostJob::heard()
{
    m_silence.start();
    if (!m_problem.isEmpty())
        m_call.log(model::Level::Info, Tr::tr("'%1' answers again.").arg(m_site.host));
    if (!std::exchange(m_hasContact, true) || !m_problem.isEmpty())
        m_site.onContact({});
    m_problem.clear();
    m_isUnreachable = false;
    m_failures = m_rejections = 0;
}

bool HostJob::survives(const LinkError &error)
{
    const auto patience = m_isStopping             ? 5s
                          : m_script.isRebooting() ? m_site.rebootPatience
                          : m_hasContact           ? m_site.patience
                                                   : m_site.firstPatience;
    // A host that is booting turns logins down for a moment. Many in a row would get us banned.
    constexpr int mostRejections = 4;
    const bool mayBeBooting = !m_site.placement.isWindows && (m_failures > 0 || m_script.isRebooting());
    const bool mayPass = error.isRejection ? mayBeBooting && ++m_rejections <= mostRejections
                                           : error.retry.mayHelp() || m_script.isRebooting();
    const bool isInTime = m_silence.elapsed() < patience.count();
    if (m_problem.isEmpty() && mayPass && isInTime) {
        m_call.log(m_script.isRebooting() ? model::Level::Info : model::Level::Warning,
                   Tr::tr("'%1' is out of touch, and has %2 s to come back. %3")
                       .arg(m_site.host, QString::number(patience / 1s), error.message));
    }
    if (m_problem != error.message)
        m_site.onContact(error.message);
    if (!isInTime && !m_isStopping)
        m_site.onLost();
    if (m_awaiting.isValid() && m_failures > 0)
        m_awaiting.start();
    m_problem = error.message;
    m_isUnreachable = error.isNotInstalled || (error.retry.mayHelp() && !error.isRejection);
    ++m_failures;
    return mayPass && isInTime;
}

Outcome HostJob::lostOutcome() const
{
    if (m_script.isRebooting())
        return engine::failOperation(
            Tr::tr(
                "'%1' did not come back from the reboot that %2 asked for. %3 Resume the execution when it "
                "is up, and consider a longer reconnect_timeout.")
                .arg(m_site.host, m_script.name(), m_problem));
    if (!m_script.hasBegun()) {
        const QString cause = m_isUnreachable
                                  ? Tr::tr("%1 was not started, because '%2' cannot be reached. %3")
                                  : Tr::tr("%1 was not started on '%2'. %3");
        return engine::failOperation(cause.arg(m_script.name(), m_site.host, m_problem), Retry::MayHelp);
    }
    // Another attempt could run beside this one.
    const QString loss =
        m_site.placement.isTransient
            ? Tr::tr("The connection to '%1' was lost while %2 ran. %3 If it is still running, its host will "
                     "soon end it.")
            : Tr::tr("The connection to '%1' was lost while %2 ran. %3 It may still be running: resume "
                     "the execution to follow it again.");
    return engine::failOperation(loss.arg(m_site.host, m_script.name(), m_problem));
}

} // namespace cyano::agents
