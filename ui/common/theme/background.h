#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace cyano::ui {

/// Does `work` on another thread, and gives its result to `done` on this one unless `receiver` is gone.
template <typename Work, typename Done>
void runInBackground(QObject *receiver, Work work, Done done)
{
    auto *job = new QFutureWatcher<std::invoke_result_t<Work>>(receiver);
    QObject::connect(job, &QFutureWatcherBase::finished, receiver, [job, done = std::move(done)] {
        job->deleteLater();
        done(job->result());
    });
    job->setFuture(QtConcurrent::run(std::move(work)));
}

} // namespace cyano::ui
