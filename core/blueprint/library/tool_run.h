#pragma once

#include "core/blueprint/library/plugin_install.h"

#include <QDeadlineTimer>

namespace cyano::library {

/// A program that installing needs: git, uv or Python.
struct ToolRun
{
    QString program;
    QStringList arguments;
    QString folder;
    QByteArray input;
    /// Whether its standard error is passed on as progress.
    bool reportsProgress = true;
    QDeadlineTimer deadline = QDeadlineTimer::Forever;

    /// Blocks, and gives its standard output. A failure is the end of its standard error, without the
    /// credentials of any URL.
    Result<QByteArray> run(const InstallOptions &options) const;
};

QString withoutCredentials(QString text);
Failure<QString> installCancelled();

} // namespace cyano::library
