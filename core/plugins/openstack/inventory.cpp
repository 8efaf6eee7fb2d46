#include "core/plugins/openstack/inventory.h"

#include "core/base/tr.h"
#include "core/plugins/openstack/dispatch.h"
#include "core/plugins/openstack/login_settings.h"
#include "core/plugins/openstack/session.h"
#include "core/plugins/openstack/settings.h"
#include "core/system/secrets/vault.h"

namespace cyano::openstack {

using namespace cloud;
using edit::Existing;

namespace {

/// Resources by their kind's type.
using Listing = QHash<QString, ValueList>;

QString nodeTypeOf(const QString &type)
{
    return "cloudify.nodes.openstack." + kindOf(type).nodeType;
}

/// The types that have `use_external_resource`, the most wanted first.
const QStringList &borrowable()
{
    static const QStringList types =
        QString("server network subnet router port floatingip security_group key_pair volume "
                "image flavor server_group security_group_rule rbac_policy type aggregate "
                "project user group role")
            .split(u' ');
    return types;
}

QString detailOf(const QString &type, const Value &resource)
{
    if (type == u"flavor")
        return Tr::tr("%1 vCPU, %2 MB, %3 GB")
            .arg(text(resource["vcpus"]), text(resource["ram"]), text(resource["disk"]));
    if (type == u"volume")
        return Tr::tr("%1 GB").arg(text(resource["size"]));
    if (type == u"network")
        return resource["router:external"].toBool() ? Tr::tr("external") : QString();
    if (type == u"port")
        return column(resource["fixed_ips"].list(), "ip_address").value(0);
    const Value telling =
        withoutBlanks(only(resource, {"cidr", "disk_format", "direction", "protocol", "port_range_min"}));
    QStringList words;
    for (const Entry &field : telling.map())
        words.append(text(field.value));
    return type == u"server" ? text(resource["status"]).toLower() : words.join(u' ');
}

bool isRouterLeg(const Value &port)
{
    return text(port["device_owner"]).startsWith(u"network:")
           && text(port["device_owner"]).contains(u"interface");
}

QList<Existing::Link> linksOf(const QString &type, const Value &resource, const Listing &all)
{
    QList<Existing::Link> links;
    const auto link = [&](const QString &relationship, const QString &target, const Value &id) {
        const bool isPlain = relationship == u"contained_in" || relationship == u"connected_to";
        const QString prefix =
            isPlain ? QString("cloudify.relationships.") : "cloudify.relationships.openstack.";
        if (!isBlank(id))
            links.append({prefix + relationship, nodeTypeOf(target) + u' ' + text(id)});
    };
    const Value &id = resource["id"];
    if (type == u"subnet" || type == u"port")
        link("contained_in", "network", resource["network_id"]);
    if (type == u"subnet") {
        for (const Value &port : all["port"]) {
            if (isRouterLeg(port) && column(port["fixed_ips"].list(), "subnet_id").contains(text(id)))
                link("subnet_connected_to_router", "router", port["device_id"]);
        }
    } else if (type == u"port") {
        QStringList subnetIds = column(resource["fixed_ips"].list(), "subnet_id");
        subnetIds.removeDuplicates();
        for (const QString &subnet : subnetIds)
            link("port_connected_to_subnet", "subnet", subnet);
        for (const Value &group : resource["security_groups"].list())
            link("port_connected_to_security_group", "security_group", group);
    } else if (type == u"server") {
        for (const Value &port : all["port"]) {
            if (port["device_id"] == id)
                link("server_connected_to_port", "port", port["id"]);
        }
        for (const Value &group : all["server_group"]) {
            if (group["members"].list().contains(id))
                link("server_connected_to_server_group", "server_group", group["id"]);
        }
        link("server_connected_to_keypair", "key_pair", resource["key_name"]);
    } else if (type == u"volume") {
        for (const Value &attachment : resource["attachments"].list())
            link("volume_attached_to_server", "server", attachment["server_id"]);
    } else if (type == u"floatingip") {
        link("connected_to", "network", resource["floating_network_id"]);
        link("connected_to", "port", resource["port_id"]);
    } else if (type == u"router") {
        link("connected_to", "network", resource["external_gateway_info"]["network_id"]);
    } else if (type == u"security_group_rule") {
        link("contained_in", "security_group", resource["security_group_id"]);
    } else if (type == u"rbac_policy") {
        link("rbac_policy_applied_to", "network", resource["object_id"]);
    }
    return links;
}

Step<ValueList> listIfOffered(Api &api, const Collection &collection)
{
    const bool isOffered = co_await api.offers(collection.service);
    if (!isOffered)
        co_return ValueList();
    const Result<ValueList, Fault> found = co_await attempt(api.list(collection));
    // Some are for administrators only.
    if (!found && found.error().status == 403)
        co_return ValueList();
    co_return found;
}

Step<Inventory> survey(Credentials credentials)
{
    const auto session = std::make_shared<Session>(credentials);
    Api api(session, ignoreTrace, std::chrono::seconds(3));
    co_await api.projectId();
    std::vector<Step<ValueList>> requests;
    requests.reserve(borrowable().size());
    for (const QString &type : borrowable())
        requests.push_back(listIfOffered(api, kindOf(type).collection));
    const std::vector<Result<ValueList, Fault>> replies = co_await together(std::move(requests));

    Inventory inventory;
    inventory.place = Tr::tr("%1 at %2").arg(session->projectName(), QUrl(credentials.authUrl).host());
    inventory.holdings.import = "plugin:cloudify-openstack-plugin";
    Listing all;
    for (qsizetype index = 0; index < borrowable().size(); ++index) {
        if (replies[index])
            all.insert(borrowable()[index], *replies[index]);
        else
            inventory.problems.append(replies[index].error().message);
    }
    for (const QString &type : borrowable()) {
        QList<Existing> some;
        for (const Value &resource : all.value(type)) {
            // These are Neutron's own.
            if (text(resource["device_owner"]).startsWith(u"network:"))
                continue;
            some.append({nodeTypeOf(type), text(resource["id"]),
                         text(resource["name"]) + text(resource["floating_ip_address"]),
                         detailOf(type, resource), linksOf(type, resource, all)});
        }
        std::ranges::sort(some, {}, [](const Existing &each) { return each.title().toLower(); });
        inventory.holdings.resources += some;
    }
    co_return inventory;
}

bool isOfAnyKind(const dsl::Node &node)
{
    return std::ranges::any_of(allKinds(), [&](const Kind &kind) { return isOfKind(node, kind); });
}

/// The `client_config` of the blueprint's first OpenStack node, with secrets and the defaults of inputs
/// filled in. It blocks on the keychain.
Result<Value> clientConfigOf(const dsl::Blueprint &blueprint, const secrets::Keychain &keychain)
{
    const auto node = std::ranges::find_if(blueprint.nodes, isOfAnyKind);
    if (node == blueprint.nodes.end())
        return Value(ValueMap());
    ValueMap defaults;
    for (const dsl::PropertyDefinition &input : blueprint.inputs) {
        if (input.defaultValue)
            defaults.insert({input.name, *input.defaultValue});
    }
    secrets::Vault vault(keychain);
    int depth = 0;
    const dsl::Lookup lookUp = [&](const dsl::FunctionCall &call) -> Result<Value> {
        const ValueList path = call.arguments.isList() ? call.arguments.list() : ValueList{call.arguments};
        if (call.function == dsl::Function::GetSecret && path.size() == 1) {
            const Result<QString> secret = vault.value(text(path.first()));
            return secret ? Result<Value>(*secret) : secret.failure();
        }
        constexpr int mostInputs = 100;
        const std::optional<Value> given = dsl::followPath(defaults, path);
        if (call.function == dsl::Function::GetInput && given && ++depth < mostInputs)
            return dsl::evaluateFunctions(*given, lookUp);
        return fail(
            Tr::tr(
                "The login of %1 needs %2 %3, which is known only when deploying. Use a secret or a default, "
                "or choose a cloud from clouds.yaml.")
                .arg(node->name, dsl::functionName(call.function), texts(path).join(u", ")));
    };
    const Result<Value> properties =
        dsl::evaluateFunctions(only(node->properties, {"client_config", "openstack_config"}), lookUp);
    if (!properties)
        return properties;
    return Settings::of(allKinds().first(), {}, *node, *properties, {}, {}).client;
}

Result<Inventory> inventoryOf(const Value &clientConfig, const std::function<bool()> &isCancelled)
{
    const Result<Credentials> credentials = credentialsFrom(clientConfig);
    if (!credentials)
        return credentials.failure();
    Result<Inventory> outcome = fail(Tr::tr("It was cancelled."));
    QEventLoop loop;
    QTimer watch;
    watch.callOnTimeout([&] {
        if (isCancelled())
            loop.quit();
    });
    watch.start(std::chrono::milliseconds(50));
    Step<Inventory> work = survey(*credentials);
    work.start([&](const Result<Inventory, Fault> &result) {
        outcome = result ? Result<Inventory>(*result) : fail(result.error().message);
        loop.quit();
    });
    loop.exec();
    return outcome;
}

class OpenStackInventory : public InventorySource
{
public:
    QString name() const override { return "OpenStack"; }
    bool isUsedBy(const dsl::Blueprint &blueprint) const override
    {
        return std::ranges::any_of(blueprint.nodes, isOfAnyKind);
    }
    QStringList configuredClouds() const override { return openstack::configuredClouds(); }
    Result<Inventory> takeInventory(const InventoryRequest &request) const override;
    edit::Terms suggestionsFor(const Inventory &inventory, const dsl::Node &node,
                               const QStringList &keys) const override;
};

Result<Inventory> OpenStackInventory::takeInventory(const InventoryRequest &request) const
{
    const Value named = ValueMap{{"kwargs", ValueMap{{"cloud", request.cloud}}}};
    const Result<Value> client =
        request.cloud.isEmpty() ? clientConfigOf(request.blueprint, request.keychain) : named;
    Result<Inventory> inventory = client ? inventoryOf(*client, request.isCancelled) : client.failure();
    if (inventory && !request.cloud.isEmpty())
        inventory->holdings.clientConfig = named;
    return inventory;
}

edit::Terms OpenStackInventory::suggestionsFor(const Inventory &inventory, const dsl::Node &node,
                                               const QStringList &keys) const
{
    const auto kind =
        std::ranges::find_if(allKinds(), [&](const Kind &each) { return isOfKind(node, each); });
    if (kind == allKinds().end() || keys.isEmpty() || keys.first() == u"client_config")
        return {};
    // The real plugin takes a name for some fields, and only an id for others.
    static const QHash<QString, QString> byName = {{"image", "image"},
                                                   {"image_id", "image"},
                                                   {"flavor", "flavor"},
                                                   {"flavor_id", "flavor"},
                                                   {"key_name", "key_pair"},
                                                   {"external_network", "network"},
                                                   {"floating_network_name", "network"},
                                                   {"volume_type", "type"}};
    static const QHash<QString, QString> byId = {{"imageRef", "image"},
                                                 {"network_id", "network"},
                                                 {"uuid", "network"},
                                                 {"net-id", "network"},
                                                 {"neutron_net_id", "network"},
                                                 {"floating_network_id", "network"},
                                                 {"subnet_id", "subnet"},
                                                 {"neutron_subnet_id", "subnet"},
                                                 {"port_id", "port"},
                                                 {"security_group_id", "security_group"},
                                                 {"remote_group_id", "security_group"}};
    const QString &key = keys.last();
    const bool namesItself =
        node.properties["use_external_resource"].toBool()
        && QStringList{"resource_config.id", "resource_config.name", "resource_id"}.contains(keys.join(u'.'));
    const QString type = namesItself ? kind->type : byName.value(key, byId.value(key));
    if (type.isEmpty())
        return {};
    const bool wantsExternal = key == u"external_network" || key.startsWith(u"floating_network");
    QList<Existing> candidates = inventory.holdings.resources;
    candidates.removeIf([&, wanted = nodeTypeOf(type)](const Existing &each) {
        return each.type != wanted || (wantsExternal && each.detail.isEmpty());
    });
    edit::Terms terms;
    for (const Existing &each : candidates) {
        const bool isById = byId.contains(key) || key == u"id"
                            || std::ranges::count(candidates, each.name, &Existing::name) > 1;
        terms.append(isById ? edit::Term{each.id, each.name, each.detail}
                            : edit::Term{each.title(), each.detail, each.id});
    }
    return terms;
}

} // namespace

std::shared_ptr<const InventorySource> makeInventorySource()
{
    return std::make_shared<OpenStackInventory>();
}

} // namespace cyano::openstack
