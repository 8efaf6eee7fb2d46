#include "core/plugins/openstack/places.h"

#include "core/base/json.h"
#include "core/deployment/engine/call.h"
#include "core/plugins/openstack/dispatch.h"
#include "core/plugins/openstack/login_settings.h"
#include "core/plugins/openstack/operation.h"
#include "core/plugins/openstack/session.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

const QString placeNoteName = QStringLiteral("openstack.place");
const PlaceNote placeNote(placeNoteName);
const QString olderNoteName = QStringLiteral("openstack.older");

/// An instance that has a resource, or has ordered one.
struct Held
{
    QString instanceId;
    const dsl::Node *node = nullptr;
    const Kind *kind = nullptr;
    /// The `client_config` that it was made with.
    Value client;
    /// Its settings, overlaid with all that is known of its resource.
    Value known;
    /// Empty while it is only ordered.
    QString id;
    /// What finds it then.
    Value likeness;
    bool isBorrowed = false;
    Place recorded;

    bool isRecorded() const { return !recorded.endpoint.isEmpty(); }
    /// Other resources look the same from every project.
    bool showsProject() const
    {
        static const QStringList shared = {"key_pair", "flavor", "aggregate", "type"};
        return !isBorrowed && kind->collection.service != Service::Identity && !shared.contains(kind->type);
    }
};

/// The holders that share a `client_config`, by region.
struct Layout
{
    QMap<QString, QList<Holder>> holders;
    /// For what is new, or is found nowhere.
    QString usualRegion;
};

bool holdsResource(const model::Instance &instance)
{
    return instance.notes.contains("openstack.resource") || !isBlank(Value(instance.runtimeProperties)["id"]);
}

bool predatesPlaces(const workflow::Topology &topology)
{
    return std::ranges::any_of(topology.instances(), [](const model::Instance &instance) {
        return instance.notes.contains(olderNoteName)
               || (instance.notes.contains("openstack.resource") && !placeNote.isOn(instance));
    });
}

QByteArray keyOf(const Value &client)
{
    return toJson(without(client, "logging"));
}

const Kind *kindOfNode(const dsl::Node &node)
{
    for (const dsl::Operation &operation : node.operations) {
        const bool makesOrDeletes =
            operation.name.endsWith(u"lifecycle.create") || operation.name.endsWith(u"lifecycle.delete");
        if (!makesOrDeletes || !operation.implementation.startsWith(modulePrefix))
            continue;
        if (const Result<Binding> binding = bind(operation.implementation, node))
            return binding->kind;
    }
    return nullptr;
}

Result<Held> readHeld(const model::Instance &instance, const dsl::Node &node, const Kind &kind,
                      engine::Evaluator &evaluator)
{
    const dsl::Operation *create = node.operations.find("cloudify.interfaces.lifecycle.create");
    const Value login = only(create ? create->inputs : Value(), {"client_config", "openstack_config"});
    const Result<Value> inputs = evaluator.evaluate(login, {instance.id});
    const Result<Value> properties = evaluator.evaluate(node.properties, {instance.id});
    const Result<Value> runtime = evaluator.unseal(instance.runtimeProperties);
    const Result<Value> notes = evaluator.unseal(instance.notes);
    for (const Result<Value> &part : {inputs, properties, runtime, notes}) {
        if (!part)
            return part.failure();
    }
    const Result<Place> recorded = placeNote.read(evaluator, instance);
    if (!recorded)
        return recorded.failure();
    const Settings settings = Settings::of(kind, {}, node, *properties, *runtime, *inputs);
    return Held{.instanceId = instance.id,
                .node = &node,
                .kind = &kind,
                .client = settings.client,
                .known = merged(merged(settings.resource, (*notes)["openstack.expected"]), *runtime),
                .id = text(runtime->contains("id") ? (*runtime)["id"] : (*notes)["openstack.resource"]["id"]),
                .likeness = (*notes)["openstack.resource"]["likeness"],
                .isBorrowed = runtime->contains("external_resource"),
                .recorded = *recorded};
}

/// By `client_config`. One that cannot be read is left out, and fails in its own operations.
QMap<QByteArray, QList<Held>> heldIn(const workflow::Topology &topology, engine::Evaluator &evaluator)
{
    const bool isOlder = predatesPlaces(topology);
    QMap<QByteArray, QList<Held>> all;
    for (const model::Instance &instance : topology.instances()) {
        const dsl::Node &node = topology.nodeOf(instance);
        const Kind *kind = holdsResource(instance) ? kindOfNode(node) : nullptr;
        if (!kind)
            continue;
        if (const Result<Held> held = readHeld(instance, node, *kind, evaluator)) {
            Held own = *held;
            own.client = isOlder ? asReadBeforePlaces(own.client) : own.client;
            all[keyOf(own.client)].append(own);
        }
    }
    return all;
}

Step<bool> isThere(Api api, Held held)
{
    const Kind &kind = *held.kind;
    const Collection collection = kind.locate ? kind.locate(held.known) : kind.collection;
    const bool isOffered = co_await api.offers(collection.service);
    if (!isOffered)
        co_return false;
    if (held.id.isEmpty()) {
        const ValueList alike = co_await api.findLike(collection, held.likeness);
        if (alike.isEmpty())
            co_return false;
        held.id = text(alike.last()["id"]);
    }
    const Result<Value, Fault> resource = co_await attempt(api.getIfAny(collection, held.id));
    if (!resource && resource.error().status != 403)
        co_return resource.failure();
    if (!resource || resource->isNull())
        co_return false;
    if (!held.showsProject())
        co_return !held.known.contains("fingerprint")
            || held.known["fingerprint"] == (*resource)["fingerprint"];
    // An administrator sees every project's, and can make one for another project.
    const QString project = co_await api.projectId();
    for (const QString &field :
         QStringList{"project_id", "tenant_id", "owner", "os-vol-tenant-attr:tenant_id"}) {
        const QString owner = text((*resource)[field]);
        if (!owner.isEmpty())
            co_return owner == project || !isBlank(only(held.known, {"project_id", "tenant_id", "owner"}));
    }
    co_return true;
}

/// An earlier version could spread one deployment over several regions, so each is searched.
Step<std::optional<QString>> regionHolding(Api api, Held held, QStringList regions)
{
    for (const QString &region : regions) {
        const bool isFound = co_await isThere(api.inRegion(region), held);
        if (isFound)
            co_return std::optional<QString>(region);
    }
    co_return std::optional<QString>();
}

Step<bool> answer(bool isFound)
{
    co_return isFound;
}

Step<Layout> layOut(Api api, QList<Held> all, bool acceptsMove)
{
    co_await api.logIn();
    const QString named = api.session().namedRegion();
    const QStringList regions = api.session().regions();
    const auto isWitness = [](const Held &held) { return held.showsProject(); };
    const bool hasWitness = std::ranges::any_of(all, isWitness);
    Layout layout;
    QList<Holder> homeless;
    for (const Held &held : all) {
        const bool isOffered = co_await api.offers(held.kind->collection.service);
        if (acceptsMove && !named.isEmpty() && !isOffered) {
            co_return fault(Tr::tr("%1 cannot have moved to the region %2, which has no service for it.")
                                .arg(held.instanceId, named));
        }
        Holder holder{held.instanceId, nullptr};
        std::optional<QString> region;
        if (held.isRecorded()) {
            if (named.isEmpty() && regions.contains(held.recorded.region))
                region = held.recorded.region;
        } else {
            region = co_await regionHolding(api, held, regions);
            if (region && !named.isEmpty() && *region != named) {
                if (!acceptsMove) {
                    co_return fault(Tr::tr("%1 is in the region %2, but this login leads to %3. A login that "
                                           "names no region finds each resource in its own.")
                                        .arg(held.instanceId, *region, named));
                }
                region.reset();
            }
            if (isWitness(held) || !hasWitness)
                holder.isFound = [isFound = region.has_value()] { return answer(isFound); };
        }
        (region ? layout.holders[*region] : homeless).append(holder);
    }
    layout.usualRegion = layout.holders.isEmpty() ? regions.first() : layout.holders.firstKey();
    layout.holders[layout.usualRegion] += homeless;
    co_return layout;
}

Step<> checkLogin(const engine::Survey &survey, Api api, QList<Held> all)
{
    const Result<void, Fault> loggedIn = co_await attempt(api.logIn());
    if (!loggedIn)
        co_return {};
    const Layout layout = co_await layOut(api, all, survey.options.acceptsMovedCloud);
    for (const QString &region : layout.holders.keys()) {
        const Place here = api.session().placeIn(region);
        co_await placeNote.check(survey, here, layout.holders[region]);
    }
    co_return {};
}

/// Gives the usual region.
Step<QString> enterAll(Operation &operation, QList<Held> all)
{
    engine::Call &call = operation.call;
    const Layout layout = co_await layOut(operation.api, all, call.execution().options.acceptsMovedCloud);
    for (const QString &region : layout.holders.keys()) {
        const Place here = operation.api.session().placeIn(region);
        co_await placeNote.enter(call, here, layout.holders[region]);
    }
    // The user's word for the place is no proof that what is missing there has gone.
    if (call.execution().options.acceptsMovedCloud) {
        for (const Held &held : all)
            co_await call.setNote(held.instanceId, "openstack.moved", Value(true));
    }
    co_return layout.usualRegion;
}

} // namespace

Value loginIn(const workflow::Topology &topology, const Value &clientConfig)
{
    return predatesPlaces(topology) ? asReadBeforePlaces(clientConfig) : clientConfig;
}

Diagnostics checkPlaces(const engine::Survey &survey, Sessions &sessions)
{
    Diagnostics findings;
    for (const QList<Held> &all : heldIn(survey.deployment.topology, survey.evaluator)) {
        const Result<Credentials> credentials = credentialsFrom(all.first().client);
        if (!credentials)
            continue;
        const Api api(sessions.of(*credentials), ignoreTrace, preflightPatience);
        const Result<void, Fault> checked = runToEnd(checkLogin(survey, api, all));
        // Any other fault is the cloud's.
        if (!checked && checked.error().status == 0 && !checked.error().retry.mayHelp())
            findings.append(elsewhere(checked.error(), all.first().node->nameRange));
    }
    return findings;
}

Step<> Places::enter(Operation &operation, bool makesResource)
{
    engine::Call &call = operation.call;
    const workflow::Topology &topology = call.deployment().topology;
    const QString id = operation.self.instanceId;
    const QByteArray key = keyOf(operation.settings.client);
    const bool holds = holdsResource(*topology.find(id));
    if (!holds && !makesResource) {
        operation.api = operation.api.inRegion(m_regions.value(key));
        co_return {};
    }
    co_await operation.api.logIn();
    const Turns::Turn turn = co_await m_turns.take(QString::fromUtf8(key));
    if (predatesPlaces(topology)) {
        QStringList unnoted;
        for (const model::Instance &instance : topology.instances()) {
            if ((instance.id == id || holdsResource(instance)) && !instance.notes.contains(olderNoteName))
                unnoted.append(instance.id);
        }
        for (const QString &other : unnoted)
            co_await call.setNote(other, olderNoteName, Value(true));
    }
    // A create that failed has left a place, but nothing in it.
    if (!holds)
        co_await call.setNote(id, placeNoteName, std::nullopt);

    QList<Held> all;
    if (!m_regions.contains(key))
        all = heldIn(topology, call.evaluator()).value(key);
    // The operation's inputs may give it another login than it was made with.
    if (holds && std::ranges::find(all, id, &Held::instanceId) == all.end()) {
        const Held self =
            co_await readHeld(*topology.find(id), *operation.self.node, operation.kind, call.evaluator());
        all.append(self);
    }
    const QString usual = co_await enterAll(operation, all);
    if (!m_regions.contains(key))
        m_regions.insert(key, usual);
    if (!holds) {
        const Place here = operation.api.session().placeIn(m_regions[key]);
        const QList<Holder> self(1, Holder{id, nullptr});
        co_await placeNote.enter(call, here, self);
    }
    const Place own = co_await placeNote.read(call.evaluator(), *topology.find(id));
    const QString named = operation.api.session().namedRegion();
    operation.api = operation.api.inRegion(named.isEmpty() ? own.region : named);
    co_return {};
}

} // namespace cyano::openstack
