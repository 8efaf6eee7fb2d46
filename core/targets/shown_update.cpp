#include "core/targets/shown_update.h"

#include "core/blueprint/dsl/components.h"

namespace cyano::targets {

diff::ValueChanges changedValuesOf(const model::PlannedChange &change)
{
    diff::ValueChanges values = change.values;
    values.removeIf([](const diff::ValueChange &value) { return value.path == QStringList("destroyed"); });
    return values;
}

bool isSharedBy(const model::UpdatePreview &other, const model::UpdatePreview &user)
{
    const dsl::Node *node = user.before ? user.before->nodes.find(other.parentNode) : nullptr;
    return node && !other.after && !dsl::isComponent(*node);
}

} // namespace cyano::targets
