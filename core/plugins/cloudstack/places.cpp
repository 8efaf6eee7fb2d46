#include "core/plugins/cloudstack/places.h"

#include "core/base/tr.h"
#include "core/deployment/engine/call.h"
#include "core/plugins/cloudstack/functions.h"

namespace cyano::cloudstack {

using namespace cloud;

namespace {

constexpr QLatin1String placeNoteName("cloudstack.place");

/// The kind of the instance's own resource, if it has made one.
const Kind *madeBy(const model::Instance &instance)
{
    for (const Kind *kind : {&kinds::machine, &kinds::network, &kinds::vpc, &kinds::securityGroup,
                             &kinds::address, &kinds::volume, &kinds::keyPair, &kinds::vpnGateway,
                             &kinds::customerGateway, &kinds::vpnConnection}) {
        if (Value(instance.notes)[claimNote(*kind)]["origin"].string() == u"made")
            return kind;
    }
    return nullptr;
}

Step<bool> isFoundHere(Client &client, const Kind &kind, Value notes)
{
    const Place here = co_await placeOf(client);
    const Value resource = co_await client.fetch(kind, text(notes[claimNote(kind)]["id"]));
    if (&kind == &kinds::keyPair)
        co_return holdsNotedKey(resource, notes[notePrefix + QLatin1String("key")]);
    // An administrator is shown any account's resource by its id.
    const bool isAnothers = !here.account.id.isEmpty() && resource.contains("account")
                            && text(resource["account"]) != here.account.name;
    co_return !resource.isNull() && !isAnothers;
}

Holder holderOf(const model::Instance &instance, Client &client)
{
    const Kind *kind = madeBy(instance);
    if (!kind)
        return {instance.id, {}};
    return {instance.id,
            [&client, kind, notes = Value(instance.notes)] { return isFoundHere(client, *kind, notes); }};
}

/// The first of the instance's operations that checks its settings, which is the one that makes its resource.
std::optional<model::Task> makingTask(const workflow::Topology &topology, const model::Instance &instance)
{
    const auto makes = [](const dsl::Operation &operation) {
        const Result<Function> function = functionFor(operation);
        return function && function->check;
    };
    for (const dsl::Operation &operation : topology.nodeOf(instance).operations) {
        if (makes(operation))
            return model::Task{.instanceId = instance.id, .operation = operation.name};
    }
    for (const dsl::InstanceLink &link : instance.links) {
        for (const dsl::Operation &operation : topology.relationshipOf(instance, link).sourceOperations) {
            if (makes(operation) && topology.find(link.targetId))
                return model::Task{.instanceId = instance.id,
                                   .operation = operation.name,
                                   .side = model::Task::Side::Source,
                                   .link = link};
        }
    }
    return {};
}

/// Resources that were made with one login are at one place, so any of them shows where the others are.
QString loginOf(const Client &client)
{
    const Account &account = client.account();
    return QStringList{account.url.toString(), account.apiKey, account.project}.join(u'\n');
}

QList<Holder> witnessesFor(engine::Call &call, Clients &clients, Client &client)
{
    const Members members{call.deployment(), call.evaluator()};
    QList<Holder> witnesses;
    for (const model::Instance &instance : call.deployment().topology.instances()) {
        if (instance.id == call.task().instanceId || !holdsAnything(instance))
            continue;
        const Client *theirs = usualClient(members, clients, instance);
        if (theirs && loginOf(*theirs) == loginOf(client))
            witnesses.append(holderOf(instance, client));
    }
    return witnesses;
}

/// A cloud that has moved has taken at least one of the resources with it.
Step<> checkMove(const engine::Survey &survey, Place here, QList<Holder> holders)
{
    std::optional<Place> before;
    for (const Holder &holder : std::as_const(holders)) {
        const Place recorded =
            co_await PlaceNote(placeNoteName)
                .read(survey.evaluator, *survey.deployment.topology.find(holder.instanceId));
        if (!holder.isFound || recorded.endpoint.isEmpty() || recorded.key() == here.key())
            continue;
        const bool isFound = co_await holder.isFound();
        if (isFound)
            co_return {};
        before = recorded;
    }
    if (before)
        co_return fault(
            Tr::tr(
                "Nothing that was made at %1 is at %2, so the cloud has not moved there. Log in as before, or give "
                "it all up with 'cyano deployments delete --force'.")
                .arg(before->describe(), here.describe()));
    co_return {};
}

} // namespace

bool holdsAnything(const model::Instance &instance)
{
    return std::ranges::any_of(instance.notes, [](const Entry &note) {
        return note.name.startsWith(notePrefix) && note.name != placeNoteName;
    });
}

Step<Place> placeOf(Client &client)
{
    Place place{.endpoint = client.account().url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery)};
    if (!client.account().project.isEmpty()) {
        const Value project = co_await client.findOnce(kinds::project, client.account().project);
        place.project = {text(project["id"]), text(project["name"])};
        co_return place;
    }
    // Asked for no domain, even an administrator is told of no account but their own.
    const Value reply = co_await client.readOnce("listAccounts");
    const ValueList &accounts = reply["account"].list();
    if (accounts.size() != 1)
        co_return fault(Tr::tr("CloudStack does not say which account the API key belongs to."));
    place.account = {text(accounts.first()["id"]), text(accounts.first()["name"])};
    co_return place;
}

Client *usualClient(const Members &members, Clients &clients, const model::Instance &instance)
{
    const std::optional<model::Task> task = makingTask(members.deployment.topology, instance);
    if (!task)
        return nullptr;
    const Result<Value> config = configFor(members, *task);
    const Result<Client *> client = config ? clients.withConfig(*config) : config.failure();
    return client ? *client : nullptr;
}

Step<Diagnostics> checkPlaces(const engine::Survey &survey, QList<Visit> visits)
{
    const workflow::Topology &topology = survey.deployment.topology;
    QMap<QString, std::pair<Place, QList<Holder>>> holdersByLogin;
    QHash<QString, Place> placeOfInstance;
    for (const Visit &visit : std::as_const(visits)) {
        const model::Instance &instance = *topology.find(visit.instanceId);
        const dsl::Node &node = topology.nodeOf(instance);
        const Result<Place, Fault> here = co_await attempt(placeOf(*visit.client));
        if (!here)
            co_return Diagnostics{
                {.code = "cloudstack-login", .range = node.nameRange, .summary = here.error().message}};
        if (!placeOfInstance.contains(instance.id)) {
            placeOfInstance.insert(instance.id, *here);
            if (holdsAnything(instance)) {
                holdersByLogin[loginOf(*visit.client)].first = *here;
                holdersByLogin[loginOf(*visit.client)].second.append(holderOf(instance, *visit.client));
            }
        } else if (const Place first = placeOfInstance.value(instance.id); first.key() != here->key()) {
            co_return Diagnostics{
                {.code = "cloudstack-login",
                 .range = node.nameRange,
                 .summary = Tr::tr("The operations of %1 log in at two places: %2; and %3. Give it a "
                                   "cloudstack_config of its own.")
                                .arg(node.name, first.describe(), here->describe())}};
        }
    }
    Diagnostics findings;
    const PlaceNote note(placeNoteName);
    for (const std::pair<Place, QList<Holder>> &group : std::as_const(holdersByLogin)) {
        Step<> check = survey.options.acceptsMovedCloud ? checkMove(survey, group.first, group.second)
                                                        : note.check(survey, group.first, group.second);
        const Result<void, Fault> checked = co_await attempt(std::move(check));
        if (!checked) {
            const model::Instance &first = *topology.find(group.second.first().instanceId);
            findings.append(elsewhere(checked.error(), topology.nodeOf(first).nameRange));
        }
    }
    co_return findings;
}

Step<> enterPlace(engine::Call &call, Clients &clients, Client &client)
{
    const Place here = co_await placeOf(client);
    // A runner that was killed may have left a place with nothing at it.
    co_await leavePlace(call);
    const PlaceNote note(placeNoteName);
    const model::Instance instance = *call.deployment().topology.find(call.task().instanceId);
    QList<Holder> holders{holderOf(instance, client)};
    if (holdsAnything(instance) && !note.isOn(instance))
        holders += witnessesFor(call, clients, client);
    co_await note.enter(call, here, holders);
    co_return {};
}

Result<> leavePlace(engine::Call &call)
{
    const model::Instance &instance = *call.deployment().topology.find(call.task().instanceId);
    if (holdsAnything(instance) || !instance.notes.contains(placeNoteName))
        return {};
    return call.setNote(instance.id, placeNoteName, std::nullopt);
}

} // namespace cyano::cloudstack
