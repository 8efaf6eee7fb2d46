#include "core/plugins/cloud/leftovers.h"

#include "core/deployment/engine/call.h"

namespace cyano::cloud {

Result<> noteLeftover(engine::Call &call, const QString &instanceId, const QString &sentence)
{
    const Result<Value> known = call.note(instanceId, "leftovers");
    if (!known)
        return known.failure();
    if (known->list().contains(Value(sentence)))
        return {};
    return call.setNote(instanceId, "leftovers", Value(known->list() + ValueList(1, sentence)));
}

} // namespace cyano::cloud
