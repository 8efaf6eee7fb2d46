#pragma once

#include "core/deployment/engine/plugin.h"
#include "core/plugins/python/worker.h"

namespace cyano::python {

/// Finds, before a run, the functions that a blueprint maps and a plugin's code lacks. Calls block.
class FunctionCheck
{
public:
    /// Imports the function. The first call for a plugin does so for all that the blueprint maps to it, since
    /// plugins are slow to load.
    Diagnostics check(const PluginCode &code, const engine::Site &site);
    /// For a module that runs as a script does, and so is only read.
    static Diagnostics checkSource(const QString &file, const engine::Site &site);

private:
    /// By interpreter, import paths and function: why it cannot be loaded, or an empty string.
    QHash<QStringList, QString> m_problems;
};

} // namespace cyano::python
