#include "core/system/platform/error_log.h"

#include <QFile>

#include <array>
#include <csignal>
#include <execinfo.h>
#include <unistd.h>

namespace cyano::platform {

namespace {

constexpr std::array<std::pair<int, std::string_view>, 8> fatalSignals = {{
    {SIGABRT, " crashed with SIGABRT.\n"},
    {SIGSEGV, " crashed with SIGSEGV.\n"},
    {SIGBUS, " crashed with SIGBUS.\n"},
    {SIGFPE, " crashed with SIGFPE.\n"},
    {SIGILL, " crashed with SIGILL.\n"},
    {SIGHUP, " was ended by SIGHUP.\n"},
    {SIGINT, " was ended by SIGINT.\n"},
    {SIGQUIT, " was ended by SIGQUIT.\n"},
}};

/// Needs no destructor, since a signal may come while the process exits.
std::array<char, 128> crashSubject;

void writeStack(int depth)
{
    std::array<void *, 64> frames{};
    ::backtrace_symbols_fd(frames.data(), ::backtrace(frames.data(), depth), STDERR_FILENO);
}

void reportSignal(int number)
{
    for (const auto &[signal, predicate] : fatalSignals) {
        if (signal != number)
            continue;
        for (const std::string_view piece : {std::string_view(crashSubject.data()), predicate})
            std::ignore = ::write(STDERR_FILENO, piece.data(), piece.size());
    }
    writeStack(64);
    std::raise(number);
}

} // namespace

bool sendErrorsTo(const QString &path)
{
    QFile log(path);
    return log.open(QIODevice::Append) && ::dup2(log.handle(), STDERR_FILENO) >= 0;
}

void reportFatalSignals(const QByteArray &subject)
{
    Q_ASSERT(size_t(subject.size()) < crashSubject.size());
    qstrncpy(crashSubject.data(), subject.constData(), crashSubject.size());
    // The first call loads a library, which a handler must not do.
    writeStack(0);

    // An overflowed stack has no room for the handler.
    static std::array<char, size_t(64) * 1024> spare;
    const stack_t stack{.ss_sp = spare.data(), .ss_size = spare.size()};
    ::sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_handler = reportSignal;
    action.sa_flags = int(SA_RESETHAND | SA_ONSTACK);
    for (const auto &fatal : fatalSignals) {
        // One that was ignored, as under nohup, stays so.
        if (struct sigaction before = {};
            ::sigaction(fatal.first, nullptr, &before) == 0 && before.sa_handler == SIG_DFL)
            ::sigaction(fatal.first, &action, nullptr);
    }
}

} // namespace cyano::platform
