#include "core/deployment/engine/call.h"
#include "core/hosts/fleet/user_data.h"
#include "core/plugins/openstack/server.h"
#include "core/plugins/openstack/wishes.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

constexpr char disksField[] = "block_device_mapping_v2";

/// The name or id that the settings give for the image or the flavor.
QString chosen(const Settings &settings, const QString &what)
{
    const Value &fields = settings.resource;
    for (const Value &candidate : {fields[what + "Ref"], settings.properties[what], fields[what + "_name"]}) {
        if (!isBlank(candidate))
            return text(candidate);
    }
    return {};
}

Step<ValueList> cardsOf(Operation &operation, const Value &fields)
{
    co_await operation.checkOneSource(fields, "networks", "network");
    co_await operation.checkOneSource(fields, "networks", "port");
    ValueList cards = fields["networks"].list();
    for (const Member &member : operation.related()) {
        if (member.type() == u"network" || member.type() == u"port")
            cards.append(object(member.type() == u"port" ? QString("port") : "uuid", member.id()));
    }
    if (const Value &management = operation.property("management_network_name"); !isBlank(management)) {
        const QString id = co_await operation.api.idOf(networks(), text(management));
        cards.prepend(object("uuid", id));
    }
    const auto isBareNetwork = [](const Value &card) {
        return !card.contains("port") && !card.contains("fixed_ip");
    };
    // A port stands for its network, and so does a card with an address.
    QStringList covered;
    const bool mayOverlap = !operation.relatedIds("network").isEmpty() || operation.settings.isV2;
    for (Value &card : cards) {
        card = co_await operation.withId(withoutBlanks(card), "uuid", networks());
        if (mayOverlap && card.contains("port") && std::ranges::any_of(cards, isBareNetwork)) {
            const Value port = co_await operation.api.get(ports(), text(card["port"]));
            covered.append(text(port["network_id"]));
        } else if (mayOverlap && !isBareNetwork(card)) {
            covered.append(text(card["uuid"]));
        }
    }
    ValueList distinct;
    for (const Value &card : cards) {
        const bool isRepeated = (mayOverlap || card.contains("port")) && distinct.contains(card);
        if (!isRepeated && !(isBareNetwork(card) && covered.contains(text(card["uuid"]))))
            distinct.append(card);
    }
    co_return distinct;
}

/// Nova takes a group's id where it asks for its name.
Result<ValueList> groupsOf(const Operation &operation, const Value &fields)
{
    if (const Result<> alone = operation.checkOneSource(fields, "security_groups", "security_group"); !alone)
        return alone.failure();
    QStringList names;
    for (const Value &group : fields["security_groups"].list())
        names.append(text(group.isMap() ? group[group.contains("id") ? QString("id") : "name"] : group));
    names += operation.relatedIds("security_group");
    names.removeDuplicates();
    ValueList all;
    for (const QString &name : names)
        all.append(object("name", name));
    return all;
}

/// The image comes first if there is one, and then the related volumes that can be booted. In version 2,
/// a volume with `boot` takes the image's place.
Step<Value> withDisks(Operation &operation, Value fields)
{
    ValueList disks = fields[disksField].list();
    const auto boots = [](const Value &disk) { return text(disk["boot_index"]) == u"0"; };
    QList<Member> related = operation.related("volume");
    related.removeIf([](const Member &volume) { return !volume.runtime["bootable"].isTruthy(); });
    const auto isMarkedToBoot = [](const Member &volume) {
        return volume.node->properties["boot"].isTruthy();
    };
    std::ranges::stable_partition(related, isMarkedToBoot);
    const QString image =
        std::ranges::any_of(related, isMarkedToBoot) ? QString() : chosen(operation.settings, "image");
    if (!related.isEmpty())
        co_await operation.checkOneSource(fields, disksField, "volume");

    const auto root = std::ranges::find_if(disks, boots);
    fields = without(fields, "imageRef");
    if (!image.isEmpty() && (root == disks.end() || (*root)["destination_type"].string() == u"local")) {
        const QString id = co_await operation.api.idOf(images(), image);
        fields = fields.with("imageRef", id);
        if (root == disks.end() && !(disks.isEmpty() && related.isEmpty())) {
            disks.prepend(object("uuid", id, "source_type", "image", "destination_type", "local",
                                 "boot_index", 0, "delete_on_termination", true));
        }
    }
    int next = 0;
    for (const Value &disk : disks)
        next = std::max(next, disk["boot_index"].isNull() ? 0 : text(disk["boot_index"]).toInt() + 1);
    for (const Member &volume : related) {
        if (column(disks, "uuid").contains(volume.id()))
            continue;
        const Value disk = object("uuid", volume.id(), "source_type", "volume", "destination_type", "volume",
                                  "boot_index", next++, "delete_on_termination", false);
        const QString device = volume.node->properties["device_name"].string();
        disks.append(device.isEmpty() || device == u"auto" ? disk : disk.with("device_name", device));
    }
    if (disks.isEmpty() && image.isEmpty())
        co_return fault(Tr::tr("A server needs an image, an image_id or a volume to boot from."));
    co_return disks.isEmpty() ? fields : fields.with(disksField, disks);
}

Result<QString> userDataOf(Operation &operation, const Value &given)
{
    if (!given.isScalar())
        return fail(Tr::tr("user_data must be text."));
    const QByteArray written = text(given).toUtf8();
    const bool isPlain = operation.property("encode_user_data").toBool(true);
    const auto decoded = QByteArray::fromBase64Encoding(written.simplified().replace(' ', ""),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    if (!isPlain && !decoded)
        return fail(Tr::tr("encode_user_data is false, but user_data is not base64."));
    const Result<QByteArray> all = agents::userDataWithAgent(operation.call, isPlain ? written : *decoded);
    if (!all)
        return all.failure();
    constexpr qsizetype most = 65535;
    const QByteArray encoded = all->toBase64();
    if (encoded.size() > most)
        return fail(Tr::tr("The user data comes to %1 bytes in base64, and Nova takes %2.")
                        .arg(encoded.size())
                        .arg(most));
    return QString::fromLatin1(encoded);
}

Step<Value> flavorOf(Api &api, const Settings &settings)
{
    const QString flavor = chosen(settings, "flavor");
    if (flavor.isEmpty())
        co_return cloud::notFound(Tr::tr("A server needs a flavor or a flavor_id."));
    const QString nameOrId = flavor.contains(u"://") ? flavor.section(u'/', -1) : flavor;
    co_return co_await api.find(flavors(), nameOrId);
}

} // namespace

Step<Value> prepareServer(Operation &operation, Value fields)
{
    fields = co_await operation.withRelated(fields, "key_name", "key_pair");
    const Value hints = co_await operation.withRelated(
        merged(fields["os:scheduler_hints"], fields["scheduler_hints"]), "group", "server_group");
    const ValueList guards = co_await groupsOf(operation, fields);
    const ValueList cards = co_await cardsOf(operation, fields);
    const Value flavor = co_await flavorOf(operation.api, operation.settings);
    fields = co_await withDisks(operation, fields);
    const QString userData = co_await userDataOf(operation, fields["user_data"]);
    for (const QString &spent : QStringList{"image_name", "flavor_name", "os:scheduler_hints"})
        fields = without(fields, spent);
    // `auto` and `none` are words that Nova takes in place of a list.
    const Value networks = cards.isEmpty() ? fields["networks"] : Value(cards);
    co_return withoutBlanks(
        merged(fields, object("flavorRef", flavor["id"], "networks", networks, "security_groups", guards,
                              "scheduler_hints", hints, "user_data", userData, "metadata",
                              withTextValues(fields["metadata"]))));
}

Step<> checkServerChoices(Operation &operation, bool withImage)
{
    const auto isSettled = [&](const QString &what) {
        const dsl::Blueprint &blueprint = operation.call.deployment().blueprint();
        return !chosen(operation.settings, what).isEmpty()
               && std::ranges::none_of(
                   blueprint.nodes, [&](const dsl::Node &node) { return kindMadeBy(node) == &kindOf(what); });
    };
    if (isSettled("flavor"))
        co_await flavorOf(operation.api, operation.settings);
    if (withImage && isSettled("image")) {
        const QString id = co_await operation.api.idOf(images(), chosen(operation.settings, "image"));
        co_await operation.api.get(images(), id);
    }
    co_return {};
}

Step<> resizeServer(Operation &operation)
{
    Api &api = operation.api;
    const QString id = operation.self.id();
    const Value flavor = co_await flavorOf(api, operation.settings);
    const auto hasIt = [&](const Value &server) {
        return server["flavor"]["original_name"] == flavor["name"] || server["flavor"]["id"] == flavor["id"];
    };
    Value server = co_await api.settle(servers(), id, Api::Look::Now);
    // A resize that an earlier attempt left unconfirmed comes first.
    for (bool hasAsked = false;; hasAsked = true) {
        if (hasStatus(server, "verify_resize"))
            co_await api.act(servers(), id, "confirmResize");
        for (Poll poll; hasStatus(server, "verify_resize");) {
            co_await api.pause(poll, QString());
            server = co_await api.settle(servers(), id, Api::Look::Now);
        }
        if (hasIt(server))
            break;
        if (hasAsked) {
            co_return fault(Tr::tr("Nova could not give the %1 the flavor %2.")
                                .arg(describe(servers(), server), text(flavor["name"])));
        }
        co_await api.act(servers(), id, "resize", object("flavorRef", flavor["id"]));
        server = co_await api.settleAs(servers(), id, "verify_resize active shutoff");
    }
    const Value now = only(server, {"flavor"});
    co_return outcomeOf(operation.expect(id, now));
}

int microversionForServer(const Value &fields)
{
    constexpr int lastToChooseANetwork = 36;
    constexpr int lastWithPersonality = 56;
    constexpr int withHostname = 90;
    if (!fields.contains("networks"))
        return lastToChooseANetwork;
    return fields.contains("personality") ? lastWithPersonality : withHostname;
}

Step<Demand> demandOfServer(Api &api, const Settings &settings)
{
    const Result<Value, Fault> flavor = co_await attempt(flavorOf(api, settings));
    if (flavor)
        co_return Demand{{"cores", (*flavor)["vcpus"].toInteger()}, {"ram", (*flavor)["ram"].toInteger()}};
    // The same blueprint may be about to make it.
    if (flavor.error().isNotFound)
        co_return Demand();
    co_return flavor.failure();
}

} // namespace cyano::openstack
