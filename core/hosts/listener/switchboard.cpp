#include "core/hosts/listener/switchboard.h"

namespace cyano::agents {

namespace {

constexpr qint64 longestHold = 3500;
constexpr qint64 memoryOfJobs = 600'000;

} // namespace

void Switchboard::hear(QLocalSocket &caller, const Message &message)
{
    Line &line = m_lines[message.agent];
    if (message.verb == "order")
        line.orders.insert(++m_lastOrder, {&caller, message.subject});
    else if (message.verb == "attach")
        line.jobs.insert(message.subject, {&caller});
    else if (line.jobs.contains(message.subject))
        reply(line.jobs[message.subject], message);
    flush(line, false);
}

void Switchboard::reply(Job &job, const Message &message)
{
    const bool fits = job.request.turn == message.turn;
    if (job.asker && fits)
        std::exchange(job.asker, nullptr)->respond(200, message.body);
    job.isAwaited = message.verb != "last" && !job.asker;
    if (message.verb == "last") {
        job.endedAt = QDateTime::currentMSecsSinceEpoch();
        writeMessage(*job.caller, {"ok"});
    } else if (job.asker) {
        writeMessage(*job.caller, job.request);
    }
}

void Switchboard::poll(HttpPeer &peer, const QByteArray &ownOrders)
{
    Line &line = m_lines[peer.agent];
    if (line.poller)
        line.poller->refuse(409, "The agent has called again.");
    line.poller = &peer;
    line.held.start();
    flush(line, peer.isFirstRequest(), ownOrders);
}

void Switchboard::flush(Line &line, bool all, QByteArray news)
{
    if (!line.poller)
        return;
    for (auto job = line.jobs.begin(); job != line.jobs.end(); ++job) {
        if (job->caller && job->isOffered && (!std::exchange(job->isSent, true) || all))
            news += "0 run " + job.key() + '\n';
    }
    for (auto order = line.orders.begin(); order != line.orders.end(); ++order) {
        if (order->caller && (!std::exchange(order->isSent, true) || all))
            news += QByteArray::number(order.key()) + ' ' + order->line + '\n';
    }
    // Never empty: writing is how a curl learns that its agent has died.
    if (!news.isEmpty() || line.held.hasExpired(longestHold))
        std::exchange(line.poller, nullptr)->respond(200, news + '\n');
}

void Switchboard::acknowledge(HttpPeer &peer, qint64 number, const QByteArray &answer)
{
    const Order order = m_lines[peer.agent].orders.take(number);
    if (!order.caller)
        return peer.refuse(404, "There is no such order.");
    peer.respond(200);
    writeMessage(*order.caller, {.verb = "ok", .body = answer});
}

void Switchboard::exchange(HttpPeer &peer, const QByteArray &id, qint64 turn, const QByteArray &kind,
                           const QByteArray &body)
{
    QMap<QByteArray, Job> &jobs = m_lines[peer.agent].jobs;
    const auto job = jobs.find(id);
    if (job == jobs.end()
        && std::ranges::any_of(m_lines, [&](const Line &line) { return line.jobs.contains(id); }))
        return peer.refuse(403, "That job is another host's.");
    // One that has begun is kept for a runner that may come back.
    if (job == jobs.end() ? kind == "hello" : job->endedAt != 0)
        return peer.refuse(410, "Nobody wants that job.");
    if (job == jobs.end() || !job->caller)
        return peer.refuse(503, "Its runner is away.");

    if (job->asker)
        job->asker->refuse(409, "The agent has asked again.");
    job->asker = &peer;
    job->isOffered = false;
    job->request = {"request", peer.agent, kind, turn, body};
    if (std::exchange(job->isAwaited, false))
        writeMessage(*job->caller, job->request);
}

void Switchboard::tick()
{
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    for (Line &line : m_lines) {
        line.orders.removeIf([](const auto &order) { return !order->caller; });
        line.jobs.removeIf([&](const auto &job) {
            if (!job->caller && job->asker)
                std::exchange(job->asker, nullptr)->refuse(503, "Its runner is away.");
            return !job->caller && now - job->endedAt > memoryOfJobs;
        });
        if (line.poller && line.held.hasExpired(longestHold))
            flush(line, true);
    }
    m_lines.removeIf(
        [](const auto &line) { return !line->poller && line->orders.isEmpty() && line->jobs.isEmpty(); });
}

bool Switchboard::isPolling(qint64 agent) const
{
    const auto line = m_lines.find(agent);
    return line != m_lines.end() && line->poller;
}

} // namespace cyano::agents
