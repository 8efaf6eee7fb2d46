// For a system that Cyanotype has not been ported to. Whatever starts a run fails and says why. What only
// adds comfort, such as colours in a terminal, does nothing.

#include "core/base/tr.h"
#include "core/system/platform/disk.h"
#include "core/system/platform/error_log.h"
#include "core/system/platform/process.h"
#include "core/system/platform/process_signals.h"
#include "core/system/platform/process_tree.h"
#include "core/system/platform/run_lock.h"
#include "core/system/platform/sockets.h"
#include "core/system/platform/terminal.h"
#include "core/system/platform/user.h"
#include "core/system/platform/utf8_locale.h"

#include <QProcessEnvironment>

namespace cyano::platform {

namespace {

Failure<QString> unsupported()
{
    return fail(
        Tr::tr("Cyanotype cannot run deployments on this operating system. Use a Cloudify manager, or "
               "Cyanotype on Linux."));
}

} // namespace

Result<> syncFile(const QString &)
{
    return unsupported();
}

void syncFolder(const QString &) {}

bool sendErrorsTo(const QString &)
{
    return false;
}

void reportFatalSignals(const QByteArray &) {}

QByteArrayList currentEnvironment()
{
    QByteArrayList entries;
    for (const QString &entry : QProcessEnvironment::systemEnvironment().toStringList())
        entries.append(entry.toLocal8Bit());
    return entries;
}

ChildProcess::ChildProcess() = default;

ChildProcess::~ChildProcess() = default;

Result<> ChildProcess::start(const Command &)
{
    return unsupported();
}

void ChildProcess::stop() {}

Result<qint64> startDetached(const Command &, const QList<int> &)
{
    return unsupported();
}

int duplicateDescriptor(int)
{
    return -1;
}

bool writesOutputTo(qint64, const QString &)
{
    return false;
}

void killWithDescendants(qint64) {}

void interruptProcess(qint64) {}

Result<> endMarkedProcesses(const QByteArrayList &)
{
    return unsupported();
}

void ignoreSignal(Signal) {}

SignalWatch::SignalWatch(Signal signal, const std::function<void()> &) : m_signal(signal) {}

SignalWatch::~SignalWatch() = default;

Result<std::unique_ptr<RunLock>> RunLock::take(const QString &)
{
    return unsupported();
}

bool RunLock::isHeld(const QString &)
{
    return false;
}

RunLock::RunLock(int descriptor) : m_descriptor(descriptor) {}

RunLock::~RunLock() = default;

bool peerIsOwnUser(qintptr)
{
    return false;
}

void raiseConnectionLimit(int) {}

void terminatePeer(qintptr) {}

std::shared_ptr<void> holdTerminalRaw()
{
    return {};
}

QSize terminalSize()
{
    return {};
}

QByteArray readAvailableInput()
{
    return {};
}

bool isTerminal(FILE *)
{
    return false;
}

QByteArray withoutEcho(const std::function<QByteArray()> &read)
{
    return read();
}

void reserveStandardStreams() {}

QString userName()
{
    return {};
}

QString accountHome()
{
    return {};
}

bool belongsToUser(const QFileInfo &)
{
    return false;
}

bool hasDisplay()
{
    return true;
}

Utf8Locale::Utf8Locale() = default;

Utf8Locale::~Utf8Locale() = default;

} // namespace cyano::platform
