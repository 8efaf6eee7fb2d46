#pragma once

#include "core/base/diagnostic.h"

#include <QProcess>

namespace cyano::scripts {

/// Asks this machine's Python, before a run, whether it can do what a blueprint needs. Calls block.
class PythonCheck
{
public:
    ~PythonCheck();

    Diagnostics checkInterpreter();
    /// Only if the script's text says that it renders a template.
    Diagnostics checkRendering(const QString &script);
    /// Its syntax and imports, and those of the modules that it imports from `importFolder`. `name` is for
    /// messages.
    Diagnostics checkFile(const QString &name, const QString &file, const QString &importFolder);
    /// Only what it imports of Cloudify, since all else may differ on a host.
    Diagnostics checkFileForHost(const QString &name, const QString &file);

private:
    std::optional<QString> m_python;
    std::optional<bool> m_hasJinja;
    /// One process serves every file, because Python is slow to start.
    std::unique_ptr<QProcess> m_checker;
};

} // namespace cyano::scripts
