#pragma once

#include "core/deployment/engine/call.h"

namespace cyano::agents {

/// Puts into words what a host reports about a job, with the setting that would help.
struct HostMessages
{
    QString script;
    QString host;
    /// Where the blueprint chooses the agent's folder, and where it gives variables to a script.
    QString folderSetting;
    QString variablesSetting;

    /// For a list of `NUMBER:NAME,`, with a `?` before one that may be another's. It is empty if the list is.
    QString survivors(const QByteArray &entries) const;
    engine::OperationError cutShort() const;
    /// `cause` is the system's own words for a failed write, or `deleted`, `vanished` or `earlier`.
    engine::OperationError broken(const QString &cause, const QString &folder) const;
    /// For the mark `cannot noexec`, `cannot python` or `cannot python VERSION`.
    engine::OperationError obstacle(const QByteArray &words, const QString &folder) const;
    /// For the mark `unbooted STATUS`.
    QString unbooted(const QByteArray &status, bool usedSudo) const;
    /// For the mark `unshared noexec` or `unshared unwritable`.
    QString unshared(const QByteArray &reason, const QString &temporaryFolder) const;
};

} // namespace cyano::agents
