#include "core/deployment/engine/execution_service.h"

namespace cyano::engine {

void Interruption::raise(bool kill)
{
    const Level level = kill ? Level::Kill : Level::Cancel;
    if (level <= m_level)
        return;
    m_level = level;
    if (onRaised)
        onRaised();
}

QString relayedText(const QString &deploymentId, const model::Event &event)
{
    if (event.type == model::EventKind::Relayed)
        return event.message;
    const QString operation = event.operation.section(u'.', -1);
    return u'[' + QStringList{deploymentId, event.instanceId, operation}.join(u' ').simplified() + "] "
           + event.message;
}

} // namespace cyano::engine
