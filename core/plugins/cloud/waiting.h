#pragma once

#include "core/plugins/cloud/fault.h"

#include <QElapsedTimer>
#include <QHash>

namespace cyano::cloud {

inline constexpr std::chrono::seconds usualPatience{90};

/// The pauses between tries at one request. They double, from a quarter of a second up to ten seconds.
class Backoff
{
public:
    explicit Backoff(std::chrono::milliseconds patience = usualPatience) : m_patience(patience) {}

    /// Pauses, or fails with the fault if retrying is useless or it has lasted too long. With the usual
    /// patience or more, it waits up to a quarter of an hour longer for a cloud that asks for it.
    Step<> after(Fault fault);

private:
    std::chrono::milliseconds m_patience;
    std::chrono::milliseconds m_pause{250};
    QElapsedTimer m_sinceFirstFault;
};

/// The pauses between looks at something that takes its time. Each is a small share of the time waited so
/// far, which bounds both the lag in noticing and the number of looks.
class Poll
{
public:
    explicit Poll(std::chrono::milliseconds limit = std::chrono::minutes(30));

    /// Pauses, or fails once the limit has passed. `state` is a sentence that says how things stand.
    Step<> again(QString state = QString());

private:
    std::chrono::milliseconds m_limit;
    QElapsedTimer m_waited;
};

/// Lets coroutines take turns at whatever a key names, in the order in which they ask.
class Turns
{
public:
    /// The turn lasts as long as this does.
    using Turn = std::shared_ptr<void>;

    Step<Turn> take(QString key);

private:
    QHash<QString, QList<Wakeup *>> m_queues;
};

} // namespace cyano::cloud
