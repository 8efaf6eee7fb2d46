#include "core/deployment/store/runner_log.h"

#include "core/base/home.h"

#include <array>
#include <csignal>
#include <execinfo.h>
#include <unistd.h>

namespace cyano::store {

namespace {

constexpr std::string_view beginning = "Began: ";
constexpr std::string_view ending = "Ended: ";

constexpr std::array<std::pair<int, std::string_view>, 8> fatalSignals = {{
    {SIGABRT, "The runner crashed with SIGABRT."},
    {SIGSEGV, "The runner crashed with SIGSEGV."},
    {SIGBUS, "The runner crashed with SIGBUS."},
    {SIGFPE, "The runner crashed with SIGFPE."},
    {SIGILL, "The runner crashed with SIGILL."},
    {SIGHUP, "The runner was ended by SIGHUP."},
    {SIGINT, "The runner was ended by SIGINT."},
    {SIGQUIT, "The runner was ended by SIGQUIT."},
}};

void writeLine(std::string_view label, std::string_view text)
{
    for (const std::string_view piece : {label, text, std::string_view("\n")})
        std::ignore = ::write(STDERR_FILENO, piece.data(), piece.size());
}

void writeStack(int depth)
{
    std::array<void *, 64> frames{};
    ::backtrace_symbols_fd(frames.data(), ::backtrace(frames.data(), depth), STDERR_FILENO);
}

void reportSignal(int number)
{
    for (const auto &[signal, sentence] : fatalSignals) {
        if (signal == number)
            writeLine(ending, sentence);
    }
    writeStack(64);
    std::raise(number);
}

} // namespace

QString runnerLogOf(const QString &executionId)
{
    return homePath() + "/runners/" + executionId + ".log";
}

void beginRunnerLog(const QString &executionId)
{
    QFile log(runnerLogOf(executionId));
    QDir().mkpath(QFileInfo(log).path());
    if (!log.open(QIODevice::Append))
        return;
    ::dup2(log.handle(), STDERR_FILENO);
    writeLine(beginning,
              QString("%1, as process %2")
                  .arg(QDateTime::currentDateTimeUtc().toString(Qt::ISODate), QString::number(::getpid()))
                  .toStdString());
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

void endRunnerLog(const QString &executionId, const QString &reason)
{
    QFile log(runnerLogOf(executionId));
    if (!reason.isEmpty())
        writeLine(ending, reason.simplified().toStdString());
    else if (log.open(QIODevice::ReadOnly) && log.readAll().count(QByteArrayView(beginning)) == 1)
        log.remove();
}

QString endOfRunner(const QString &executionId)
{
    QFile log(runnerLogOf(executionId));
    const QString text = log.open(QIODevice::ReadOnly) ? QString::fromUtf8(log.readAll()) : QString();
    QString reason = text.section(QString::fromUtf8(QByteArrayView(beginning)), -1)
                         .section(QString::fromUtf8(QByteArrayView(ending)), 1)
                         .section(u'\n', 0, 0);
    if (reason.isEmpty())
        reason = "The runner ended without a word: it was killed, memory ran out, or the machine went down.";
    return text.isEmpty() ? reason : QString(reason + " Its own log is " + log.fileName() + u'.');
}

} // namespace cyano::store
