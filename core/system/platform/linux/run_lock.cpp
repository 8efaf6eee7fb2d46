#include "core/system/platform/run_lock.h"

#include "core/base/tr.h"

#include <QFile>

#include <fcntl.h>
#include <unistd.h>

// A lock on the open file, unlike QLockFile's, passes to a child and can be tested without being taken.

namespace cyano::platform {

namespace {

int openLockFile(const QString &folder)
{
    return ::open(QFile::encodeName(folder + "/lock").constData(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
}

} // namespace

Result<std::unique_ptr<RunLock>> RunLock::take(const QString &deploymentFolder)
{
    auto lock = std::make_unique<RunLock>(openLockFile(deploymentFolder));
    struct flock whole = {.l_type = F_WRLCK};
    if (lock->descriptor() >= 0 && ::fcntl(lock->descriptor(), F_OFD_SETLK, &whole) == 0)
        return lock;
    if (lock->descriptor() >= 0 && errno == EAGAIN)
        return std::unique_ptr<RunLock>();
    return fail(
        Tr::tr("The deployment's folder %1 cannot be locked: %2.").arg(deploymentFolder, qt_error_string()));
}

bool RunLock::isHeld(const QString &deploymentFolder)
{
    const RunLock probe(openLockFile(deploymentFolder));
    struct flock whole = {.l_type = F_WRLCK};
    return ::fcntl(probe.descriptor(), F_OFD_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
}

RunLock::RunLock(int descriptor) : m_descriptor(descriptor)
{
    // A daemon that inherited it would make a dead runner look alive.
    if (m_descriptor >= 0)
        ::fcntl(m_descriptor, F_SETFD, FD_CLOEXEC);
}

RunLock::~RunLock()
{
    if (m_descriptor >= 0)
        ::close(m_descriptor);
}

} // namespace cyano::platform
