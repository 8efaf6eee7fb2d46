#include "core/system/platform/process_signals.h"

#include <array>
#include <cerrno>
#include <fcntl.h>
#include <unistd.h>

namespace cyano::platform {

namespace {

std::array<std::array<int, 2>, NSIG> pipes;

void forward(int signal)
{
    const int saved = errno;
    [[maybe_unused]] const ssize_t written = ::write(pipes[signal][1], "", 1);
    errno = saved;
}

} // namespace

SignalWatch::SignalWatch(int signal, std::function<void()> handle) : m_signal(signal)
{
    if (::pipe2(pipes[signal].data(), O_CLOEXEC | O_NONBLOCK) != 0)
        qFatal("No file descriptor is left for signal %d", signal);
    m_notifier.setSocket(pipes[signal][0]);
    m_notifier.setEnabled(true);
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [signal, handle = std::move(handle)] {
        std::array<char, 256> bytes;
        if (::read(pipes[signal][0], bytes.data(), bytes.size()) > 0)
            handle();
    });
    struct sigaction action = {};
    action.sa_handler = forward;
    action.sa_flags = SA_RESTART | SA_NOCLDSTOP;
    ::sigaction(signal, &action, &m_previous);
}

SignalWatch::~SignalWatch()
{
    ::sigaction(m_signal, &m_previous, nullptr);
    m_notifier.setEnabled(false);
    for (const int end : pipes[m_signal])
        ::close(end);
}

} // namespace cyano::platform
