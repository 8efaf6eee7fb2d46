#pragma once

#include <QSocketNotifier>

#include <csignal>
#include <functional>

namespace cyano::platform {

/// Hands a Unix signal to the event loop, for as long as it lives. One at a time for each signal.
class SignalWatch
{
public:
    SignalWatch(int signal, std::function<void()> handle);
    ~SignalWatch();
    Q_DISABLE_COPY_MOVE(SignalWatch)

private:
    int m_signal;
    struct sigaction m_previous = {};
    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

} // namespace cyano::platform
