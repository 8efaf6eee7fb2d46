#include "core/plugins/openstack/operation.h"
#include "core/plugins/openstack/quotas.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

const QMap<QString, Service> &quotaServices()
{
    static const QMap<QString, Service> all = {
        {"nova", Service::Compute}, {"neutron", Service::Network}, {"cinder", Service::Volume}};
    return all;
}

Step<Value> prepareProject(Operation &operation, Value fields)
{
    fields = co_await operation.withId(fields, "domain_id", domains());
    co_return co_await operation.withId(fields, "parent_id", projects());
}

/// The paths of the role assignments that the property `users` or `groups` asks for.
Step<QStringList> assignmentsOf(Operation &operation, const QString &project, const Collection &holders)
{
    QStringList paths;
    QStringList names;
    for (const Value &holder : operation.property(holders.many).list()) {
        const QString name = text(holder["name"]);
        if (names.contains(name))
            co_return fault(Tr::tr("'%1' is in %2 more than once.").arg(name, holders.many));
        names.append(name);
        const Value domain =
            co_await operation.withId(object("domain_id", holder["domain"]), "domain_id", domains());
        const QString holderId = co_await operation.api.idOf(holders, name, withoutBlanks(domain));
        for (const QString &role : texts(holder["roles"])) {
            const QString roleId = co_await operation.api.idOf(roles(), role);
            paths.append(projects().pathOf(project) + holders.pathOf(holderId) + roles().pathOf(roleId));
        }
    }
    co_return paths;
}

Step<> assign(Operation &operation, const QString &path)
{
    if (operation.self.isBorrowed()) {
        const Result<Value, Fault> held =
            co_await attempt(operation.api.send(Service::Identity, "GET", path));
        if (held)
            co_return {};
        if (!held.error().isNotFound)
            co_return held.failure();
        co_await operation.setNote("assignments",
                                   Value::fromStrings(texts(operation.note("assignments")) << path));
    }
    co_await operation.api.send(Service::Identity, "PUT", path);
    co_return {};
}

Step<> setQuotas(Operation &operation, const Value &quotas)
{
    const QString id = co_await operation.id();
    for (const Entry &limits : quotas.map()) {
        if (!quotaServices().contains(limits.name))
            co_return fault(Tr::tr("A quota is for nova, neutron or cinder, not '%1'.").arg(limits.name));
        const Service service = quotaServices()[limits.name];
        // Neutron's may come in its own wrapping.
        const Value &given = limits.value["quota"].isMap() ? limits.value["quota"] : limits.value;
        if (!isBlank(given))
            co_await operation.api.send(service, "PUT", quotaPath(service, id),
                                        object(quotaKey(service), given));
    }
    co_return {};
}

Step<> startProject(Operation &operation)
{
    const QString id = co_await operation.id();
    const QStringList ofUsers = co_await assignmentsOf(operation, id, users());
    const QStringList ofGroups = co_await assignmentsOf(operation, id, groups());
    for (const QString &path : ofUsers + ofGroups)
        co_await assign(operation, path);
    if (!operation.self.isBorrowed()) {
        co_await setQuotas(operation, operation.property("quota"));
        co_await setQuotas(operation, operation.input("quota_dict"));
    }
    co_return {};
}

Step<> getQuota(Operation &operation)
{
    const QString id = co_await operation.id();
    Value all;
    for (const QString &name : quotaServices().keys()) {
        const Service service = quotaServices()[name];
        const bool isOffered = co_await operation.api.offers(service);
        if (!isOffered)
            continue;
        const Value reply = co_await operation.api.send(service, "GET", quotaPath(service, id));
        all = all.with(name, reply[quotaKey(service)]);
    }
    co_return outcomeOf(operation.publish(object("quota", all)));
}

Step<> updateQuota(Operation &operation)
{
    const Value quotas =
        isBlank(operation.input("quota")) ? operation.property("quota") : operation.input("quota");
    co_await setQuotas(operation, quotas);
    co_await getQuota(operation);
    co_return {};
}

Step<> releaseProject(Operation &operation)
{
    for (const QString &path : texts(operation.note("assignments")))
        co_await operation.api.sendUnlessGone(Service::Identity, "DELETE", path);
    // Keystone deletes no domain that is enabled.
    if (!operation.self.isBorrowed() && operation.settings.resource["is_domain"].isTruthy()) {
        co_await operation.api.sendUnlessGone(Service::Identity, "PATCH",
                                              projects().pathOf(operation.self.id()),
                                              object("project", object("enabled", false)));
    }
    co_return {};
}

} // namespace

Kind projectKind()
{
    return {.type = "project",
            .module = "identity.project",
            .nodeType = "Project",
            .v2Property = "project",
            .collection = projects(),
            .likeness = {"domain_id", "is_domain"},
            .watched = {"name", "description", "enabled", "tags"},
            .prepare = prepareProject,
            .release = releaseProject,
            .functions = {{"start", startProject},
                          {"get_project_quota", getQuota},
                          {"update_project_quota", updateQuota}}};
}

} // namespace cyano::openstack
