#include "core/system/platform/linux/process_family.h"

#include "core/system/platform/process_tree.h"

#include <QCryptographicHash>
#include <QDir>
#include <QUuid>
#include <QtEndian>

#include <csignal>
#include <functional>
#include <thread>
#include <unistd.h>

namespace cyano::platform {

namespace {

using namespace std::chrono_literals;

struct Process
{
    pid_t id = 0;
    pid_t parent = 0;
    pid_t group = 0;
    pid_t session = 0;
};

QByteArray readProcessFile(pid_t pid, const QString &name)
{
    QFile file("/proc/" + QString::number(pid) + u'/' + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// All but zombies.
QList<Process> livingProcesses()
{
    QList<Process> processes;
    for (const QString &name : QDir("/proc").entryList(QDir::Dirs | QDir::NoSymLinks, QDir::NoSort)) {
        const pid_t pid = name.toInt();
        const QByteArray status = pid > 1 ? readProcessFile(pid, "stat") : QByteArray();
        // After the name in brackets come the state, the parent, the group and the session.
        const QByteArrayList fields = status.mid(status.lastIndexOf(')') + 2, 64).split(' ');
        const Process process{pid, fields.value(1).toInt(), fields.value(2).toInt(), fields.value(3).toInt()};
        if (!status.isEmpty() && fields.first() != "Z")
            processes.append(process);
    }
    return processes;
}

/// Less those of this process's own group.
QList<Process> otherProcesses()
{
    QList<Process> processes = livingProcesses();
    processes.removeIf(
        [own = ::getpgrp()](const Process &process) { return process.group <= 1 || process.group == own; });
    return processes;
}

QSet<pid_t> withDescendants(const QList<Process> &all, const std::function<bool(const Process &)> &isChosen)
{
    QSet<pid_t> found;
    for (const Process &process : all) {
        if (isChosen(process))
            found.insert(process.id);
    }
    for (qsizetype before = 0; std::exchange(before, found.size()) != found.size();) {
        for (const Process &process : all) {
            if (found.contains(process.parent))
                found.insert(process.id);
        }
    }
    return found;
}

/// Large, so that it limits nothing, and yet not "unlimited".
quint64 tagOf(const QByteArray &mark)
{
    const QByteArray digest = QCryptographicHash::hash(mark, QCryptographicHash::Sha256);
    return (qFromBigEndian<quint64>(digest.constData()) >> 2) | (1U << 30);
}

bool hasTag(pid_t pid, quint64 tag)
{
    rlimit limit = {};
    return tag != 0 && ::prlimit(pid, RLIMIT_LOCKS, nullptr, &limit) == 0 && limit.rlim_cur == tag;
}

QSet<pid_t> familyIn(const QList<Process> &all, pid_t leader, quint64 tag)
{
    return withDescendants(
        all, [&](const Process &process) { return process.session == leader || hasTag(process.id, tag); });
}

} // namespace

FamilyTag::FamilyTag(const QByteArray &mark)
{
    const rlim_t tag = tagOf(mark.isEmpty() ? QUuid::createUuid().toByteArray() : mark);
    if (::getrlimit(RLIMIT_LOCKS, &m_before) != 0)
        return;
    const rlimit tagged = {tag, m_before.rlim_max};
    if (::setrlimit(RLIMIT_LOCKS, &tagged) == 0)
        m_value = tag;
}

FamilyTag::~FamilyTag()
{
    if (m_value != 0)
        ::setrlimit(RLIMIT_LOCKS, &m_before);
}

bool signalFamily(pid_t leader, quint64 tag, int signal)
{
    Q_ASSERT(leader > 1);
    const QList<Process> all = otherProcesses();
    const QSet<pid_t> family = familyIn(all, leader, tag);
    // The group gets it at once, so that the script cannot go on to its next command when a child ends.
    const bool hasGroup = ::kill(-leader, signal) == 0;
    bool isDelivered = false;
    for (const Process &process : all) {
        if (family.contains(process.id))
            isDelivered |= ::kill(process.id, hasGroup && process.group == leader ? 0 : signal) == 0;
    }
    return isDelivered;
}

void killFamily(pid_t leader, quint64 tag)
{
    // One may have forked while the list was made.
    constexpr int mostRounds = 50;
    for (int round = 0; round < mostRounds && signalFamily(leader, tag, SIGKILL); ++round)
        std::this_thread::sleep_for(1ms);
}

void killWithDescendants(qint64 pid)
{
    // They are stopped first, since one that forked after the list was made would leave its child behind.
    QSet<pid_t> stopped;
    constexpr int mostRounds = 50;
    for (int round = 0; round < mostRounds; ++round) {
        const QSet<pid_t> found =
            withDescendants(livingProcesses(), [&](const Process &process) { return process.id == pid; });
        if (stopped.contains(found))
            break;
        for (const pid_t member : found)
            ::kill(member, SIGSTOP);
        stopped += found;
    }
    for (const pid_t member : std::as_const(stopped))
        ::kill(member, SIGKILL);
}

QSet<pid_t> findUnreachable(pid_t leader, quint64 tag)
{
    QSet<pid_t> family = familyIn(otherProcesses(), leader, tag);
    family.removeIf([](pid_t process) { return ::kill(process, 0) == 0 || errno != EPERM; });
    return family;
}

QStringList describeRunning(const QSet<pid_t> &processes)
{
    QStringList found;
    for (const Process &process : processes.isEmpty() ? QList<Process>() : otherProcesses()) {
        if (processes.contains(process.id))
            found.append(QString::number(process.id) + " ("
                         + QString::fromUtf8(readProcessFile(process.id, "comm")).simplified() + u')');
    }
    return found;
}

bool findMarkedGroups(const QByteArrayList &marks, QSet<pid_t> &groups)
{
    const QList<Process> all = otherProcesses();
    const QSet<pid_t> family = withDescendants(all, [&](const Process &process) {
        const QByteArrayList environment = readProcessFile(process.id, "environ").split('\0');
        return groups.contains(process.group) || std::ranges::any_of(marks, [&](const QByteArray &mark) {
                   return environment.contains(mark) || hasTag(process.id, tagOf(mark));
               });
    });
    for (const Process &process : all) {
        if (family.contains(process.id))
            groups.insert(process.group);
    }
    return !family.isEmpty();
}

} // namespace cyano::platform
