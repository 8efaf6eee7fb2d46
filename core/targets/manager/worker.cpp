#include "core/targets/manager/worker.h"

#include <QSemaphore>

namespace cyano::manager {

using namespace std::chrono_literals;

Worker::Worker(const std::function<std::unique_ptr<Connection>()> &connect)
{
    m_there.moveToThread(&m_thread);
    m_thread.start();
    post([this, connect] { m_connection = connect(); });
}

Worker::~Worker()
{
    // The thread must not end by itself, or it could do so while it is still being woken.
    QSemaphore stopped;
    post([this, &stopped] {
        m_jobs.clear();
        const auto farewell = std::make_shared<Step<>>(m_connection->client.logOut());
        m_jobs.insert(0, farewell);
        const auto stop = [this, &stopped] {
            m_jobs.clear();
            m_connection.reset();
            stopped.release();
        };
        farewell->start([this, stop](const Result<void, Fault> &) { post(stop); });
        QTimer::singleShot(700ms, &m_there, stop);
    });
    stopped.acquire();
    m_thread.quit();
    m_thread.wait();
}

void Worker::abandon(quint64 job)
{
    post([this, job] { m_jobs.remove(job); });
}

void Worker::post(const std::function<void()> &call)
{
    QMetaObject::invokeMethod(&m_there, call, Qt::QueuedConnection);
}

void Worker::answer(const std::function<void()> &call)
{
    QMetaObject::invokeMethod(this, call, Qt::QueuedConnection);
}

} // namespace cyano::manager
