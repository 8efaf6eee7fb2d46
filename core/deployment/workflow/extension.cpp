#include "core/deployment/workflow/extension.h"

namespace cyano::workflow {

const Extension *Extensions::speakingFor(const dsl::Operation &operation) const
{
    for (const Extension &extension : m_all) {
        Q_ASSERT(!extension.modulePrefix.isEmpty());
        if (operation.implementation.startsWith(extension.modulePrefix))
            return &extension;
    }
    return nullptr;
}

const Decide *Extensions::workflow(const QString &implementation) const
{
    for (const Extension &extension : m_all) {
        if (const auto found = extension.workflows.constFind(implementation);
            found != extension.workflows.cend())
            return &*found;
    }
    return nullptr;
}

QStringList Extensions::gather(QStringList Extension::*list) const
{
    QStringList all;
    for (const Extension &extension : m_all)
        all += extension.*list;
    return all;
}

} // namespace cyano::workflow
