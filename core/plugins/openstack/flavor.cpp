#include "core/plugins/openstack/lifecycle.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

constexpr char publicField[] = "os-flavor-access:is_public";

Step<Value> prepareFlavor(Operation &operation, Value fields)
{
    const Value &id = operation.settings.resource["id"];
    co_return isBlank(id) || operation.settings.asksToBorrow() ? fields : fields.with("id", text(id));
}

Step<> setExtraSpecs(Operation &operation, const QString &id, const Value &specs)
{
    if (!isBlank(specs)) {
        co_await operation.api.send(Service::Compute, "POST", flavors().pathOf(id) + "/os-extra_specs",
                                    object("extra_specs", withTextValues(specs)));
    }
    co_return {};
}

Step<> completeFlavor(Operation &operation, const Value &flavor)
{
    const QString id = text(flavor["id"]);
    co_await setExtraSpecs(operation, id, operation.property("extra_specs"));
    // Every project has a public one, and Nova refuses to be told so.
    if (flavor[publicField].toBool())
        co_return {};
    for (const QString &tenant : texts(operation.property("tenants"))) {
        const QString project = co_await operation.api.idOf(projects(), tenant);
        const Result<Value, Fault> given =
            co_await attempt(operation.api.act(flavors(), id, "addTenantAccess", object("tenant", project)));
        if (!given && given.error().status != 409)
            co_return given.failure();
    }
    co_return {};
}

Step<> updateFlavor(Operation &operation)
{
    const Value changes = changesOf(operation);
    const Value rest = without(changes, "extra_specs");
    if (const QStringList fixed = without(rest, "description").map().names(); !fixed.isEmpty()) {
        co_return fault(Tr::tr("Only a flavor's description and extra_specs can be updated, not: %1.")
                            .arg(fixed.join(u", ")));
    }
    const QString id = co_await operation.id();
    co_await setExtraSpecs(operation, id, changes["extra_specs"]);
    co_await applyChanges(operation, rest);
    co_return {};
}

} // namespace

Kind flavorKind()
{
    return {.type = "flavor",
            .module = "compute.flavor",
            .nodeType = "Flavor",
            .v2Property = "flavor",
            .collection = flavors(),
            .sdkNames = {{"is_public", publicField}, {"ephemeral", "OS-FLV-EXT-DATA:ephemeral"}},
            .watched = {"description"},
            .prepare = prepareFlavor,
            .complete = completeFlavor,
            .functions = {{"update", updateFlavor}}};
}

} // namespace cyano::openstack
