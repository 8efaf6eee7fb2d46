#include "core/deployment/workflow/update_advice.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/functions.h"
#include "core/deployment/workflow/graph_builder.h"

namespace cyano::workflow {

QString TargetChange::describe() const
{
    if (kind == Kind::Replaced)
        return Tr::tr("It depends on %1, which is made again.").arg(node->name);
    return (kind == Kind::Linked ? Tr::tr("It is now related to %1.")
                                 : Tr::tr("It is no longer related to %1."))
        .arg(node->name);
}

bool TargetChange::isMadeByLink() const
{
    const auto unlinks = [](const dsl::Operations &operations) {
        const dsl::Operation *unlink = operations.find(standardOperation("relationship_lifecycle.unlink"));
        return unlink && unlink->isImplemented();
    };
    return unlinks(relationship->sourceOperations) || unlinks(relationship->targetOperations);
}

const TargetChange *InstanceUpdate::renewedTargetIn(const Value &value) const
{
    const TargetChange *found = nullptr;
    dsl::forEachFunctionCall(value, [&](const dsl::FunctionCall &call) {
        if (!dsl::functionName(call.function).startsWith(u"get_attribute"))
            return;
        for (const TargetChange &target : targets) {
            const bool isNew =
                target.kind == TargetChange::Kind::Linked && target.instance->state != model::State::Started;
            if ((isNew || target.kind == TargetChange::Kind::Replaced)
                && call.arguments.list().value(0).string() == target.node->name)
                found = &target;
        }
    });
    return found;
}

} // namespace cyano::workflow
