#pragma once

#include "core/plugins/cloud/fault.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

namespace cyano::manager {

template <typename T = void>
using Blocking = std::function<Result<T>()>;

/// Does work that blocks on another thread, so that polling goes on meanwhile. The work cannot be abandoned,
/// and so must own all that it uses.
template <typename T>
cloud::Step<T> elsewhere(Blocking<T> work)
{
    const auto promise = std::make_shared<QPromise<Result<T>>>();
    QFutureWatcher<Result<T>> watcher;
    Wakeup wakeup;
    wakeup.wakeOn(&watcher, &QFutureWatcherBase::finished);
    watcher.setFuture(promise->future());
    promise->start();
    QThreadPool::globalInstance()->start([promise, work] {
        promise->addResult(work());
        promise->finish();
    });
    co_await wakeup.next();
    Result<T> result = watcher.result();
    if constexpr (std::is_void_v<T>) {
        co_await result;
        co_return {};
    } else {
        co_return co_await result;
    }
}

} // namespace cyano::manager
