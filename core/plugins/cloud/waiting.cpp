#include "core/plugins/cloud/waiting.h"

#include "core/base/tr.h"

#include <QRandomGenerator>

namespace cyano::cloud {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

Step<> Backoff::after(Fault fault)
{
    if (!m_sinceFirstFault.isValid())
        m_sinceFirstFault.start();
    // Tasks that failed together should not all come back together.
    const milliseconds jitter(QRandomGenerator::global()->bounded(int(m_pause.count()) / 4));
    const auto asked = std::chrono::round<milliseconds>(fault.retry.pause.value_or(0s));
    const milliseconds pause = std::max(m_pause + jitter, asked);
    const bool waitsLonger = asked > 0ms && m_patience >= usualPatience;
    const milliseconds limit = waitsLonger ? m_patience + 15min : m_patience;
    // What an operation requests is for the engine to do.
    if (!fault.retry.mayHelp() || fault.retry.advice == Retry::Requested
        || milliseconds(m_sinceFirstFault.elapsed()) + pause > limit)
        co_return Failure<Fault>{std::move(fault)};
    m_pause = std::min<milliseconds>(m_pause * 2, 10s);
    co_await delay(pause);
    co_return {};
}

Poll::Poll(milliseconds limit) : m_limit(limit)
{
    m_waited.start();
}

Step<> Poll::again(QString state)
{
    const milliseconds waited(m_waited.elapsed());
    if (waited > m_limit) {
        co_return fault(Tr::tr("%1 Waiting ended after %2 s.").arg(state, QString::number(waited / 1s)),
                        Retry::MayHelp);
    }
    const milliseconds pause = std::clamp<milliseconds>(waited / 7, 75ms, 5s);
    co_await delay(pause);
    co_return {};
}

Step<Turns::Turn> Turns::take(QString key)
{
    auto *wakeup = new Wakeup;
    const Turn turn(wakeup, [this, key](Wakeup *leaving) {
        QList<Wakeup *> &queue = m_queues[key];
        queue.removeOne(leaving);
        delete leaving;
        if (queue.isEmpty())
            m_queues.remove(key);
        else
            queue.first()->wake();
    });
    m_queues[key].append(wakeup);
    while (m_queues[key].first() != wakeup)
        co_await wakeup->next();
    co_return turn;
}

} // namespace cyano::cloud
