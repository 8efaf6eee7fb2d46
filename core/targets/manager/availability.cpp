#include "core/targets/manager/availability.h"

#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/deployment/workflow/availability.h"
#include "core/plugins/cloud/records.h"
#include "core/targets/manager/records.h"

namespace cyano::manager {

namespace {

bool isWithin(const dsl::Blueprint &outline, QString node, const QString &container)
{
    while (node != container && outline.nodes.contains(node))
        node = outline.nodes.find(node)->container;
    return node == container;
}

} // namespace

QString whyUnavailable(const Value &workflow)
{
    if (workflow["is_available"].toBool(true))
        return {};
    return QString(
               Tr::tr("The workflow '%1' is not available on the manager now.").arg(workflow["name"].string())
               + u' ' + workflow::describeAvailabilityRules(workflow["availability_rules"]))
        .trimmed();
}

Step<bool> isUninstalled(Client &client, QString deploymentId)
{
    const ValueList items = co_await client.readAll(
        Request("GET", "node-instances").with("deployment_id", deploymentId).only("id,state"));
    co_return std::ranges::none_of(items, [](const Value &item) {
        model::Instance sample;
        sample.state = model::stateNamed(item["state"].string());
        return sample.isLive();
    });
}

Step<Diagnostics> checkFilters(Client &client, QString deploymentId, Value parameters)
{
    const QStringList filters = {"node_ids", "node_instance_ids", "node_instance_id"};
    for (const QString &filter : filters) {
        const QStringList names = cloud::texts(parameters[filter]);
        if (names.isEmpty())
            continue;
        const QString collection = QLatin1String(filter == u"node_ids" ? "nodes" : "node-instances");
        const ValueList items = co_await client.readAll(
            Request("GET", collection).with("deployment_id", deploymentId).only("id"));
        const QStringList known = cloud::column(items, "id");
        for (const QString &name : names) {
            if (!known.contains(name))
                co_return Diagnostics{
                    {.code = "workflow-refused",
                     .summary = withSuggestion(
                         Tr::tr("'%1' in %2 matches nothing in this deployment.").arg(name, filter), name,
                         known)}};
        }
    }
    co_return Diagnostics();
}

Step<Diagnostics> checkHeal(Client &client, QString deploymentId, Value parameters)
{
    const QString named = parameters["node_instance_id"].string();
    if (named.isEmpty() || parameters["force_reinstall"].isTruthy())
        co_return Diagnostics();
    const ValueList instances = co_await client.readAll(Request("GET", "node-instances")
                                                            .with("deployment_id", deploymentId)
                                                            .only("id,node_id,host_id,system_properties"));
    const auto failing =
        std::ranges::find(instances, named, [](const Value &item) { return item["id"].string(); });
    if (failing == instances.end())
        co_return Diagnostics();
    const ValueList nodes =
        co_await client.readAll(Request("GET", "nodes")
                                    .with("deployment_id", deploymentId)
                                    .only("id,type,type_hierarchy,host_id,relationships,operations"));
    QSet<QString> checked;
    for (const Value &node : nodes) {
        if (parameters["check_status"].toBool(true)
            && node["operations"]["cloudify.interfaces.validation.check_status"]["operation"].isTruthy())
            checked.insert(node["id"].string());
    }
    const dsl::BlueprintPtr outline = outlineOf(deploymentId, nodes, {});
    const Value &host = (*failing)["host_id"];
    for (const Value &instance : instances) {
        const QString &node = instance["node_id"].string();
        const bool isSuspect = host.isTruthy() ? instance["host_id"] == host
                                               : isWithin(*outline, node, (*failing)["node_id"].string());
        if (isSuspect && (checked.contains(node) || !instance["system_properties"]["status"]["ok"].toBool()))
            co_return Diagnostics();
    }
    co_return Diagnostics{
        {.code = "workflow-refused",
         .summary =
             Tr::tr("This heal would do nothing: no check_status operation would run, and a manager takes "
                    "'%1' to be healthy without one.")
                 .arg(named),
         .detail = Tr::tr("Set force_reinstall to reinstall it.")}};
}

} // namespace cyano::manager
