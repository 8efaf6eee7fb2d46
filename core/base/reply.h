#pragma once

#include "core/base/result.h"

#include <QPointer>

#include <functional>

namespace cyano {

/// Where an answer goes: `{this, [this](const Result<T> &result) { ... }}`. It is called later, on the
/// thread of whoever was asked, unless that or the receiver is gone by then.
template <typename T = void>
struct Reply
{
    QPointer<QObject> receiver;
    std::function<void(const Result<T> &)> handle;
};

} // namespace cyano
