#pragma once

#include <QSocketNotifier>

#include <functional>

namespace cyano::platform {

enum class Signal { Interrupt, Terminate, ChildEnded, BrokenPipe, FileTooLarge, TerminalResized };

/// For the rest of this process's life. The call that would have raised it fails instead.
void ignoreSignal(Signal signal);

/// Hands a signal to the event loop, for as long as it lives. One at a time for each signal.
class SignalWatch
{
public:
    SignalWatch(Signal signal, const std::function<void()> &handle);
    ~SignalWatch();
    Q_DISABLE_COPY_MOVE(SignalWatch)

private:
    Signal m_signal;
    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

} // namespace cyano::platform
