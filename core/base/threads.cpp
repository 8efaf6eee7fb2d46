#include "core/base/threads.h"

#include <mutex>

namespace cyano {

struct Inbox::Shared
{
    /// Held all through a post, so that neither the inbox nor its thread can end while being woken.
    std::mutex mutex;
    Inbox *inbox = nullptr;
};

void Inbox::Address::post(std::function<void()> call) const
{
    Q_ASSERT(m_shared);
    const std::scoped_lock lock(m_shared->mutex);
    if (m_shared->inbox)
        QMetaObject::invokeMethod(m_shared->inbox, std::move(call), Qt::QueuedConnection);
}

Inbox::Inbox()
{
    m_address.m_shared = std::make_shared<Shared>();
    m_address.m_shared->inbox = this;
}

Inbox::~Inbox()
{
    Q_ASSERT(thread() == QThread::currentThread());
    const std::scoped_lock lock(m_address.m_shared->mutex);
    m_address.m_shared->inbox = nullptr;
}

namespace detail {

JobThread::JobThread(std::function<void()> open, std::function<void()> close)
    : m_open(std::move(open)), m_close(std::move(close))
{
}

JobThread::~JobThread()
{
    if (!m_thread)
        return;
    m_there.post([this] { m_loop->quit(); });
    m_thread->wait();
}

quint64 JobThread::add(std::function<std::shared_ptr<void>(quint64)> begin)
{
    if (!m_thread) {
        m_thread.reset(QThread::create([this] { serve(); }));
        m_inbox = std::make_unique<Inbox>();
        m_inbox->moveToThread(m_thread.get());
        m_there = m_inbox->address();
        m_thread->start();
    }
    const quint64 job = ++m_lastJob;
    m_there.post([this, job, begin = std::move(begin)] { m_jobs.insert(job, begin(job)); });
    return job;
}

std::shared_ptr<void> JobThread::holderOf(quint64 job)
{
    return {this, [job, there = m_there](JobThread *self) { there.post([self, job] { self->end(job); }); }};
}

void JobThread::serve()
{
    QEventLoop loop;
    m_loop = &loop;
    m_open();
    loop.exec();
    m_loop = nullptr;
    m_inbox.reset();
    m_jobs.clear();
    m_close();
}

} // namespace detail

} // namespace cyano
