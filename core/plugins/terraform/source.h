#pragma once

#include "core/plugins/terraform/process.h"
#include "core/plugins/terraform/settings.h"

namespace cyano::plugins::tf {

/// Where a module comes from.
struct Source
{
    enum class Kind { Local, Download, Git };

    Kind kind = Kind::Local;
    /// A path, or an address with no login in it.
    QString location;
    /// What people know it by: for a file of the blueprint, the original.
    QString title;
    QString revision;
    QByteArray login;

    /// A file of the blueprint is the deployment's copy, unless `isFresh` and the original is still there.
    static Source of(const Settings &settings, const model::Revision &revision, bool isFresh);

    /// What people know one of its files by.
    QString titleOf(const QString &file) const;

    /// The folder of a local source; an archive or a lone file is put in `scratch`. It blocks.
    Result<QString> open(const QString &scratch) const;
    /// Leaves its files in `folder`, which it replaces.
    Async<> fetch(QString folder, Processes &processes, StopRequest &stopRequest) const;
};

/// The relative paths of a source's files, without what git and Terraform keep for themselves.
Result<QStringList> filesOf(const QString &folder);

} // namespace cyano::plugins::tf
