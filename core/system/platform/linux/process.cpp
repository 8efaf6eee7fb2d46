#include "core/system/platform/process.h"
#include "core/base/log.h"

#include "core/base/tr.h"
#include "core/system/platform/linux/process_family.h"
#include "core/system/platform/process_signals.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QHash>
#include <QSet>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace cyano::platform {

namespace {

using namespace std::chrono_literals;

constexpr auto gracePeriod = 3s;

std::vector<char *> pointersTo(const QByteArrayList &strings)
{
    std::vector<char *> pointers;
    pointers.reserve(strings.size() + 1);
    for (const QByteArray &string : strings)
        pointers.push_back(const_cast<char *>(string.constData()));
    pointers.push_back(nullptr);
    return pointers;
}

/// `descriptors` become the child's 0, 1, 2 and so on; -1 stands for /dev/null.
Result<pid_t> spawn(const Command &command, const QList<int> &descriptors)
{
    Q_ASSERT(!command.words.isEmpty());
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    // Two steps, because a descriptor may sit where an earlier one is to go.
    const int count = int(descriptors.size());
    const int spare = std::max(count, std::ranges::max(descriptors) + 1);
    for (int index = 0; index < count; ++index) {
        if (descriptors[index] >= 0)
            posix_spawn_file_actions_adddup2(&actions, descriptors[index], spare + index);
    }
    for (int index = 0; index < count; ++index) {
        if (descriptors[index] >= 0)
            posix_spawn_file_actions_adddup2(&actions, spare + index, index);
        else
            posix_spawn_file_actions_addopen(&actions, index, "/dev/null", O_RDWR, 0);
    }
    posix_spawn_file_actions_addclosefrom_np(&actions, count);
    if (!command.folder.isEmpty())
        posix_spawn_file_actions_addchdir_np(&actions, QFile::encodeName(command.folder).constData());

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t set;
    sigemptyset(&set);
    posix_spawnattr_setsigmask(&attributes, &set);
    sigfillset(&set);
    posix_spawnattr_setsigdefault(&attributes, &set);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    QByteArrayList words = {"/bin/sh"};
    for (const QString &word : command.words)
        words.append(QFile::encodeName(word));
    const std::vector<char *> arguments = pointersTo(words);
    const std::vector<char *> environment = pointersTo(command.environment);
    pid_t pid = 0;
    int error = posix_spawn(&pid, arguments[1], &actions, &attributes, &arguments[1], environment.data());
    if (error == ENOEXEC)
        error = posix_spawn(&pid, arguments[0], &actions, &attributes, arguments.data(), environment.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    // Only the program, since an argument may be a secret.
    qCDebug(logProcess) << "start" << command.words.first() << "gave pid" << pid << "and errno" << error;
    if (error != 0)
        return fail(qt_error_string(error));
    return pid;
}

void reapWhenOver(pid_t pid)
{
    std::thread([pid] { ::waitpid(pid, nullptr, 0); }).detach();
}

} // namespace

class ChildProcess::Reaper
{
public:
    static Reaper &instance()
    {
        // Never destroyed, since by then the event loop that it is registered with is gone.
        static auto *const reaper = new Reaper;
        return *reaper;
    }

    QHash<pid_t, ChildProcess *> running;

private:
    void reap()
    {
        for (const pid_t pid : running.keys()) {
            int status = 0;
            if (running.contains(pid) && ::waitpid(pid, &status, WNOHANG) == pid)
                running.take(pid)->exited(status);
        }
    }

    SignalWatch m_watch{Signal::ChildEnded, [this] { reap(); }};
};

bool writesOutputTo(qint64 pid, const QString &canonicalPath)
{
    return QFile::symLinkTarget(QString("/proc/%1/fd/1").arg(pid)) == canonicalPath;
}

void interruptProcess(qint64 pid)
{
    // To kill(), a smaller number means a whole group, or every process.
    Q_ASSERT(pid > 1);
    ::kill(pid_t(pid), SIGINT);
}

int duplicateDescriptor(int descriptor)
{
    return ::fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
}

QByteArrayList currentEnvironment()
{
    QByteArrayList entries;
    for (char **entry = environ; *entry; ++entry)
        entries.append(*entry);
    return entries;
}

ChildProcess::ChildProcess() : m_reaper(&Reaper::instance())
{
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [this] { readOutput(); });
}

ChildProcess::~ChildProcess()
{
    if (isRunning()) {
        m_reaper->running.remove(m_pid);
        killFamily(m_pid, m_tag);
        if (::kill(m_pid, SIGKILL) == 0)
            ::waitpid(m_pid, nullptr, 0);
        else
            reapWhenOver(m_pid);
    }
    closeOutput();
}

Result<> ChildProcess::start(const Command &command)
{
    Q_ASSERT(!isRunning() && onExit);
    std::array<int, 2> ends = {};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0)
        return fail(qt_error_string());
    const Result<pid_t> pid = [&] {
        const FamilyTag tag(command.mark);
        m_tag = tag.value();
        return spawn(command,
                     {-1, command.captureOutput ? ends[1] : -1, command.captureErrors ? ends[1] : -1});
    }();
    ::close(ends[1]);
    if (!pid) {
        ::close(ends[0]);
        return pid.failure();
    }
    m_pid = *pid;
    Q_ASSERT(!m_reaper->running.contains(m_pid));
    m_reaper->running.insert(m_pid, this);
    m_output = ends[0];
    ::fcntl(m_output, F_SETFL, O_NONBLOCK);
    m_notifier.setSocket(m_output);
    m_notifier.setEnabled(true);
    return {};
}

void ChildProcess::stop()
{
    if (!isRunning() || m_grace)
        return;
    qCDebug(logProcess) << "asking" << m_pid << "and its descendants to end";
    // Found now, while their parents still show whose they are.
    m_unreachable = findUnreachable(m_pid, m_tag);
    signalFamily(m_pid, m_tag, SIGTERM);
    m_grace = std::make_unique<QTimer>();
    m_grace->callOnTimeout([this] {
        signalFamily(m_pid, m_tag, SIGKILL);
        if (::kill(m_pid, 0) == 0 || errno != EPERM)
            return;
        // It has become another user's, so waiting for it might never end.
        m_reaper->running.remove(m_pid);
        reapWhenOver(m_pid);
        m_grace->stop();
        QTimer::singleShot(0, &m_notifier, [this] { exited(SIGKILL); });
    });
    m_grace->start(gracePeriod);
}

bool ChildProcess::readOutput()
{
    if (m_output < 0)
        return false;
    std::array<char, 65536> bytes;
    const ssize_t count = ::read(m_output, bytes.data(), bytes.size());
    if (count == 0)
        closeOutput();
    else if (count > 0 && onOutput)
        onOutput({bytes.data(), count});
    return count > 0;
}

void ChildProcess::closeOutput()
{
    m_notifier.setEnabled(false);
    if (m_output >= 0)
        ::close(std::exchange(m_output, -1));
}

void ChildProcess::exited(int waitStatus)
{
    qCDebug(logProcess) << m_pid << "ended with wait status" << waitStatus;
    if (std::exchange(m_grace, nullptr)) {
        killFamily(m_pid, m_tag);
        m_survivors = describeRunning(m_unreachable + findUnreachable(m_pid, m_tag));
    }
    m_pid = 0;
    // No pipe holds more than this, and a daemon might fill it for ever.
    constexpr int mostReads = 17;
    for (int reads = 0; reads < mostReads && readOutput();)
        ++reads;
    if (m_output >= 0) {
        // Something still has the pipe, and would die of SIGPIPE if nobody read it.
        ::fcntl(m_output, F_SETFL, 0);
        if (const Result<pid_t> drain = spawn({{"/bin/cat"}, {}, "/"}, {m_output, -1, -1}))
            reapWhenOver(*drain);
        closeOutput();
    }
    onExit(WIFSIGNALED(waitStatus) ? Exit{1, WTERMSIG(waitStatus)} : Exit{WEXITSTATUS(waitStatus)});
}

Result<qint64> startDetached(const Command &command, const QList<int> &descriptors)
{
    const Result<pid_t> pid = spawn(command, QList<int>{-1, -1, -1} + descriptors);
    if (!pid)
        return pid.failure();
    reapWhenOver(*pid);
    return qint64(*pid);
}

Result<> endMarkedProcesses(const QByteArrayList &marks)
{
    QSet<pid_t> groups;
    QSet<pid_t> asked;
    const QDeadlineTimer patience(gracePeriod);
    const QDeadlineTimer hope(gracePeriod * 4);
    while (!marks.isEmpty() && findMarkedGroups(marks, groups)) {
        if (hope.hasExpired())
            return fail(Tr::tr("Scripts of an interrupted run are still running, and cannot be ended. They "
                               "have %1 in their environment.")
                            .arg(QString::fromUtf8(marks.first())));
        for (const pid_t group : patience.hasExpired() ? groups : groups - asked)
            ::kill(-group, patience.hasExpired() ? SIGKILL : SIGTERM);
        if (asked != groups)
            qCDebug(logProcess) << "ending the groups that an interrupted run left:" << groups;
        asked = groups;
        // They are not this process's children, so there is nothing to wait on.
        std::this_thread::sleep_for(5ms);
    }
    return {};
}

} // namespace cyano::platform
