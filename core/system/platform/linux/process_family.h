#pragma once

#include <QByteArrayList>
#include <QSet>

#include <sys/resource.h>
#include <sys/types.h>

// Finds what a program has started, wherever that has gone since.

namespace cyano::platform {

/// While it lives, a process that is started gets a tag that all its descendants inherit. A daemon can leave
/// its parent, group, session and environment, so the tag is the limit on file locks, which Linux ignores.
class FamilyTag
{
public:
    /// The tag is made from the mark, or at random if that is empty.
    explicit FamilyTag(const QByteArray &mark);
    ~FamilyTag();
    Q_DISABLE_COPY_MOVE(FamilyTag)

    /// 0 if it could not be set.
    quint64 value() const { return m_value; }

private:
    rlimit m_before = {};
    quint64 m_value = 0;
};

/// Sends a signal to the session that `leader` leads or led, to what has the tag, and to their descendants.
/// Returns whether any running process got it.
bool signalFamily(pid_t leader, quint64 tag, int signal);
/// Kills them all, and waits a moment until they are gone.
void killFamily(pid_t leader, quint64 tag);

/// Those of the family that this user may not signal, as when `sudo` has started them.
QSet<pid_t> findUnreachable(pid_t leader, quint64 tag);
/// `NUMBER (NAME)` for each of these that is still running.
QStringList describeRunning(const QSet<pid_t> &processes);

/// Adds the groups of the processes that have one of these `NAME=value` in their environment or as their tag,
/// and those of the groups' descendants. Returns whether any of the groups still has a running member.
bool findMarkedGroups(const QByteArrayList &marks, QSet<pid_t> &groups);

} // namespace cyano::platform
