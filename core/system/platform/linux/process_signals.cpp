#include "core/system/platform/process_signals.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace cyano::platform {

namespace {

struct WatchedSignal
{
    bool isWatched = false;
    std::array<int, 2> pipe = {};
    struct sigaction previous = {};
};

std::array<WatchedSignal, NSIG> watchedSignals;

int numberOf(Signal signal)
{
    switch (signal) {
    case Signal::Interrupt:
        return SIGINT;
    case Signal::Terminate:
        return SIGTERM;
    case Signal::ChildEnded:
        return SIGCHLD;
    case Signal::BrokenPipe:
        return SIGPIPE;
    case Signal::FileTooLarge:
        return SIGXFSZ;
    case Signal::TerminalResized:
        return SIGWINCH;
    }
    Q_UNREACHABLE();
}

void forward(int number)
{
    const int saved = errno;
    [[maybe_unused]] const ssize_t written = ::write(watchedSignals[number].pipe[1], "", 1);
    errno = saved;
}

} // namespace

void ignoreSignal(Signal signal)
{
    std::signal(numberOf(signal), SIG_IGN);
}

SignalWatch::SignalWatch(Signal signal, const std::function<void()> &handle) : m_signal(signal)
{
    WatchedSignal &watched = watchedSignals[numberOf(signal)];
    Q_ASSERT(!watched.isWatched);
    watched.isWatched = true;
    if (::pipe2(watched.pipe.data(), O_CLOEXEC | O_NONBLOCK) != 0)
        qFatal("No file descriptor is left for signal %d", numberOf(signal));
    m_notifier.setSocket(watched.pipe[0]);
    m_notifier.setEnabled(true);
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [&watched, handle] {
        std::array<char, 256> bytes;
        if (::read(watched.pipe[0], bytes.data(), bytes.size()) > 0)
            handle();
    });
    struct sigaction action = {};
    action.sa_handler = forward;
    action.sa_flags = SA_RESTART | SA_NOCLDSTOP;
    ::sigaction(numberOf(signal), &action, &watched.previous);
}

SignalWatch::~SignalWatch()
{
    WatchedSignal &watched = watchedSignals[numberOf(m_signal)];
    ::sigaction(numberOf(m_signal), &watched.previous, nullptr);
    m_notifier.setEnabled(false);
    for (const int end : watched.pipe)
        ::close(end);
    watched.isWatched = false;
}

} // namespace cyano::platform
