#include "core/plugins/openstack/quotas.h"

#include "core/plugins/openstack/lifecycle.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

/// For each quota, its `limit` and how much is `used` or `in_use`, and `reserved`. Members may ask this.
Step<Value> usageOf(Api &api, Service service)
{
    static const QMap<Service, QString> endings = {{Service::Network, "/details"},
                                                   {Service::Compute, "/detail"},
                                                   {Service::Volume, "?usage=true"},
                                                   {Service::Share, "/detail"}};
    const QString project = co_await api.projectId();
    if (!endings.contains(service))
        co_return Value();
    const Value body = co_await api.send(service, "GET", quotaPath(service, project) + endings[service]);
    co_return body[quotaKey(service)];
}

} // namespace

QString quotaPath(Service service, const QString &projectId)
{
    if (service == Service::Network)
        return "/quotas/" + projectId;
    return (service == Service::Share ? QString("/quota-sets/") : "/os-quota-sets/") + projectId;
}

QString quotaKey(Service service)
{
    return service == Service::Network ? QString("quota") : "quota_set";
}

Step<Demand> demandOf(Api &api, const Kind &kind, const Settings &settings)
{
    Demand demand;
    if (kind.demand)
        demand = co_await kind.demand(api, settings);
    if (!kind.quota.isEmpty())
        demand.insert(kind.quota, 1);
    co_return demand;
}

Step<Demand> demandBySize(Api &, const Settings &settings)
{
    co_return Demand{{"gigabytes", text(settings.resource["size"]).toLongLong()}};
}

Step<Shortages> shortages(Api &api, Service service, const Demand &demand)
{
    const Value usage = co_await usageOf(api, service);
    Shortages sentences;
    for (const QString &name : demand.keys()) {
        const Value &quota = usage[name];
        const qint64 limit = quota["limit"].toInteger(-1);
        if (limit < 0)
            continue;
        qint64 used = quota["used"].toInteger() + quota["in_use"].toInteger() + quota["reserved"].toInteger();
        // This one is for each user, and Nova does not say how much of it is used.
        if (name == u"key_pairs") {
            const ValueList pairs = co_await api.list(keyPairs());
            used = pairs.size();
        }
        if (demand[name] <= 0 || used + demand[name] <= limit)
            continue;
        // Under unified limits, Nova shows one that nobody has registered as 0.
        if (limit == 0 && service == Service::Compute
            && QStringList{"instances", "cores", "ram"}.contains(name)) {
            sentences.possible.append(
                Tr::tr("The quota '%1' is 0, which under unified limits can mean that there is no limit.")
                    .arg(name));
        } else {
            sentences.certain.append(Tr::tr("The quota '%1' has no room for %2 more: %3 of %4 are in use.")
                                         .arg(name)
                                         .arg(demand[name])
                                         .arg(used)
                                         .arg(limit));
        }
    }
    co_return sentences;
}

Step<> checkQuota(Operation &operation)
{
    if (operation.settings.asksToBorrow()) {
        const Result<Value, Fault> found = co_await attempt(operation.findExternal());
        if (found)
            co_return {};
        if (!found.error().isNotFound || !operation.property("create_if_missing").isTruthy())
            co_return found.failure();
    }
    const Demand demand = co_await demandOf(operation.api, operation.kind, operation.settings);
    const Shortages lacking = co_await shortages(operation.api, operation.kind.collection.service, demand);
    for (const QString &sentence : lacking.possible)
        operation.warn(sentence);
    if (!lacking.certain.isEmpty())
        co_return fault(lacking.certain.join(u' '));
    co_return {};
}

} // namespace cyano::openstack
