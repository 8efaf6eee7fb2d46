#include "core/plugins/openstack/operation.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

Step<Value> prepareInDomain(Operation &operation, Value fields)
{
    co_return co_await operation.withId(fields, "domain_id", domains());
}

Step<Value> prepareUser(Operation &operation, Value fields)
{
    fields = co_await prepareInDomain(operation, fields);
    // Keystone does not ask that the project exist.
    const Result<Value, Fault> resolved =
        co_await attempt(operation.withId(fields, "default_project_id", projects()));
    if (!resolved && resolved.error().isNotFound)
        co_return fields;
    co_return resolved;
}

} // namespace

Kind userKind()
{
    return {.type = "user",
            .module = "identity.user",
            .nodeType = "User",
            .v2Property = "user",
            .collection = users(),
            .likeness = {"domain_id"},
            .watched = {"name", "enabled", "email", "default_project_id"},
            .prepare = prepareUser};
}

Kind groupKind()
{
    return {.type = "group",
            .module = "identity.group",
            .nodeType = "Group",
            .collection = groups(),
            .likeness = {"domain_id"},
            .watched = {"name", "description"},
            .prepare = prepareInDomain};
}

Kind roleKind()
{
    return {.type = "role",
            .module = "identity.role",
            .nodeType = "Role",
            .collection = roles(),
            .likeness = {"domain_id"},
            .watched = {"name", "description"},
            .prepare = prepareInDomain};
}

} // namespace cyano::openstack
