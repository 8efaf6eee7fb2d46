#include "core/hosts/fleet/host_messages.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace cyano::agents {

QString HostMessages::survivors(const QByteArray &entries) const
{
    QStringList processes;
    QStringList doubtful;
    for (const QString &entry : QString::fromUtf8(entries.left(1000)).split(u',', Qt::SkipEmptyParts)) {
        const QString number = entry.section(u':', 0, 0).remove(u'?');
        const QString name = entry.section(u':', 1);
        QStringList &list = entry.startsWith(u'?') ? doubtful : processes;
        list.append(name.isEmpty() ? number : QString(number + " (" + name + u')'));
    }
    QStringList sentences;
    if (!processes.isEmpty()) {
        sentences +=
            Tr::tr("These processes could not be ended, and are still running on '%1': %2. End them there as "
                   "root.")
                .arg(host, processes.join(u", "));
    }
    if (!doubtful.isEmpty()) {
        sentences +=
            Tr::tr(
                "These processes on '%1' were started through su, sudo or runuser while it ran, and may be its own: %2. If so, end them there as root.")
                .arg(host, doubtful.join(u", "));
    }
    return sentences.join(u' ');
}

QString HostMessages::unbooted(const QByteArray &status, bool usedSudo) const
{
    if (usedSudo) {
        return Tr::tr("'%1' could not be rebooted. Its user needs sudo without a password, or else give "
                      "'ctx reboot' a command.")
            .arg(host);
    }
    return Tr::tr("'%1' could not be rebooted, because the command for that exited with status %2.")
        .arg(host, QString::fromLatin1(status));
}

engine::OperationError HostMessages::cutShort() const
{
    return {Tr::tr("%1 was cut short, because its host restarted or its processes were "
                   "killed. It may have done part of its work.")
                .arg(script),
            Retry::MayHelp};
}

engine::OperationError HostMessages::broken(const QString &cause, const QString &folder) const
{
    if (cause == u"vanished")
        return cutShort();
    if (cause == u"earlier")
        return Tr::tr("%1 was not started, because a script of an interrupted run is in the way.")
            .arg(script);
    if (cause == u"deleted" || cause.contains(u"No such file")) {
        return {
            Tr::tr("%1 cannot go on, because the agent's files on '%2' were deleted. It may have done part "
                   "of its work.")
                .arg(script, host),
            Retry::MayHelp};
    }
    static const QRegularExpression full("No space left|quota exceeded|not enough space",
                                         QRegularExpression::CaseInsensitiveOption);
    if (cause.contains(full)) {
        return {Tr::tr("%1 cannot go on, because the disk that holds %2 on '%3' is full. Make room there, or "
                       "choose another folder with %4.")
                    .arg(script, folder, host, folderSetting),
                Retry::MayHelp};
    }
    return {
        Tr::tr("%1 cannot go on, because %2 on '%3' cannot be written (%4). Repair that, or choose another "
               "folder with %5.")
            .arg(script, folder, host, cause.isEmpty() ? Tr::tr("its disk may have been full") : cause,
                 folderSetting),
        Retry::MayHelp};
}

engine::OperationError HostMessages::obstacle(const QByteArray &words, const QString &folder) const
{
    if (words == "noexec") {
        return Tr::tr(
                   "%1 cannot be run, because %2 on '%3' is mounted with noexec. Choose a folder that allows "
                   "programs with %4.")
            .arg(script, folder, host, folderSetting);
    }
    const QString version = QString::fromUtf8(words).section(u' ', 1);
    const QString problem =
        version.isEmpty()
            ? Tr::tr("%1 needs Python 3.8 or later, and '%2' has no Python.").arg(script, host)
            : Tr::tr("%1 needs Python 3.8 or later, and '%2' has Python %3.").arg(script, host, version);
    return {problem + u' '
                + Tr::tr("Install it in an earlier operation, or give its path as CYANO_PYTHON in %1.")
                      .arg(variablesSetting),
            Retry::MayHelp};
}

QString HostMessages::unshared(const QByteArray &reason, const QString &temporaryFolder) const
{
    const QString problem =
        reason == "noexec"
            ? Tr::tr("Other users cannot run this download, because %1 on '%2' is mounted with noexec.")
            : Tr::tr(
                  "Other users cannot read this download, because %1 on '%2' is full or cannot be written.");
    return problem.arg(temporaryFolder, host) + u' '
           + Tr::tr("Name another folder as TMPDIR in %1.").arg(variablesSetting);
}

} // namespace cyano::agents
