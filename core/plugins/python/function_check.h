#pragma once

#include "core/deployment/engine/plugin.h"
#include "core/plugins/python/worker.h"

namespace cyano::python {

/// Finds, before a run, the functions that a blueprint maps and a plugin's code lacks. Calls block.
class FunctionCheck
{
public:
    /// Imports the function. The first call for a plugin does so for all that the blueprint maps to it, since
    /// plugins are slow to load. The blueprint's own code is only read, as nobody has yet asked to run it.
    Diagnostics check(PluginCode code, const engine::Site &site);
    /// Reads the module's text, and runs none of it.
    static Diagnostics checkSource(const QString &file, const engine::Site &site);

private:
    /// By interpreter, import paths and function: why it cannot be loaded, or an empty string.
    QHash<QStringList, QString> m_problems;
};

} // namespace cyano::python
