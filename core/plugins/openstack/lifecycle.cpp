#include "core/plugins/openstack/lifecycle.h"

#include "core/deployment/engine/call.h"
#include "core/plugins/cloud/leftovers.h"
#include "core/plugins/openstack/in_place.h"
#include "core/plugins/openstack/objections.h"

namespace cyano::openstack {

using namespace cloud;
using Origin = Claim::Origin;

namespace {

Result<> record(Operation &operation, const Value &resource)
{
    if (Result<> published = operation.publishResource(resource); !published)
        return published;
    return operation.setNote("expected", only(resource, operation.kind.watched));
}

Step<> borrow(Operation &operation, Claim &claim, const Value &resource)
{
    co_await claim.borrow(text(resource["id"]));
    // First, since this is how other operations know to leave it alone.
    co_await operation.publish(object("external_resource", resource));
    co_await record(operation, resource);
    operation.say(Tr::tr("Using the existing %1.").arg(describe(operation.kind.collection, resource)));
    if (operation.kind.adopt)
        co_await operation.kind.adopt(operation, resource);
    co_return {};
}

Step<Value> make(Operation &operation, Claim &claim)
{
    const Kind &kind = operation.kind;
    Value fields = without(withoutBlanks(operation.settings.resource), "id");
    if (kind.collection.is(Collection::Nameless))
        fields = without(fields, "name");
    else
        fields = fields.with("name", fields.contains("name") ? text(fields["name"]) : defaultName(operation));
    if (kind.collection.is(Collection::Described) && !fields.contains("description"))
        fields = fields.with("description", claim.mark());
    if (kind.prepare)
        fields = co_await kind.prepare(operation, fields);

    const Collection collection = operation.collection();
    const int microversion = kind.microversion ? kind.microversion(fields) : 0;
    QStringList telling = kind.likeness + QStringList{"name"};
    if (collection.is(Collection::Described))
        telling.append("description");
    const Supplier supplier = operation.api.supplierOf(collection);
    const Order order{[&] { return operation.api.create(collection, fields, microversion); },
                      only(fields, telling)};
    Purchase purchase(claim, supplier);
    const Value made = co_await purchase.make(order, operation.turns);
    // Nova answers with little more than the id.
    const Value resource = merged(only(fields, {"name"}), made);
    operation.say(Tr::tr("Created the %1.").arg(describe(collection, resource)));
    co_return resource;
}

} // namespace

QString defaultName(const Operation &operation)
{
    // What was looked for in vain should be found next time.
    const QString sought = text(operation.settings.resource["id"]);
    if (operation.settings.asksToBorrow() && !sought.isEmpty() && !looksLikeId(sought))
        return sought;
    return QStringLiteral("%1-%2-%3")
        .arg(operation.kind.type, operation.call.deployment().record.id,
             QString(operation.self.instanceId).replace(u'_', u'-'));
}

Step<> checkSettings(Operation &operation)
{
    const QString project = co_await operation.api.projectId();
    const QStringList refusals =
        objectionsTo(operation.call.deployment().topology.blueprintOf(*operation.self.node),
                     *operation.self.node, operation.kind, operation.settings, project)
            .refusals;
    // By now a heal has deleted the resource, and must put back what an earlier version made.
    if (!refusals.isEmpty() && operation.call.execution().workflow != u"heal")
        co_return fault(refusals.join(u' '));
    for (const QString &sentence : refusals)
        operation.warn(sentence);
    co_return {};
}

Step<> createResource(Operation &operation)
{
    Claim claim = co_await operation.claim();
    if (claim.origin() == Origin::None)
        co_await checkSettings(operation);
    Value resource;
    if (claim.origin() == Origin::Made) {
        resource = co_await operation.api.getIfAny(operation.collection(), claim.id());
        if (resource.isNull())
            co_await claim.drop();
    } else if (operation.settings.asksToBorrow() && claim.origin() != Origin::Ordered) {
        const Result<Value, Fault> found = co_await attempt(operation.findExternal());
        if (found) {
            co_await borrow(operation, claim, *found);
            co_return {};
        }
        if (!found.error().isNotFound || !operation.property("create_if_missing").isTruthy())
            co_return found.failure();
        co_await claim.drop();
        co_await operation.unpublish("external_resource");
    }
    if (resource.isNull())
        resource = co_await make(operation, claim);
    co_await record(operation, resource);
    co_await noteWishes(operation);
    if (operation.kind.complete)
        co_await operation.kind.complete(operation, resource);
    co_return {};
}

Step<> deleteResource(Operation &operation)
{
    Claim claim = co_await operation.claim();
    const Collection collection = operation.collection();
    const Value held = only(operation.self.runtime, QString("id name floating_ip_address").split(u' '));
    const QString id = claim.origin() == Origin::Made ? claim.id() : operation.self.id();
    if (operation.note("moved").toBool() && !id.isEmpty() && !operation.self.isBorrowed()) {
        const Value present = co_await operation.api.getIfAny(collection, id);
        if (present.isNull()) {
            co_await noteLeftover(
                operation.call, operation.self.instanceId,
                Tr::tr("The %1 was not found in the moved cloud, and may remain where it was made.")
                    .arg(describe(collection, held.with("id", id))));
            co_return outcomeOf(operation.forget());
        }
    }
    if (operation.kind.release && !operation.self.id().isEmpty())
        co_await operation.kind.release(operation);

    // With no claim, a script in place of `create` has named what this operation is to delete.
    const bool isNamedByScript = claim.origin() == Origin::None && !operation.self.id().isEmpty()
                                 && !operation.settings.asksToBorrow();
    const bool isOurs = isNamedByScript || claim.origin() == Origin::Made;
    if (isNamedByScript)
        co_await operation.api.remove(collection, operation.self.id());
    const Supplier supplier = operation.api.supplierOf(collection);
    Purchase purchase(claim, supplier);
    co_await purchase.undo();
    if (!operation.self.id().isEmpty()) {
        operation.say((isOurs ? Tr::tr("Deleted the %1.") : Tr::tr("Left the external %1 in place."))
                          .arg(describe(collection, held)));
    }
    co_await operation.forget();
    co_return {};
}

Value changesOf(const Operation &operation)
{
    ValueMap changes;
    const Value args = withApiNames(operation.kind, operation.input("args"));
    for (const Entry &change : args.map()) {
        // Neutron takes an empty name or description, but not a null one.
        const bool clears =
            change.value == Value("") && change.name != u"name" && change.name != u"description";
        changes.insert({change.name, clears ? Value() : change.value});
    }
    return changes;
}

Step<> applyChanges(Operation &operation, const Value &changes)
{
    const QString id = co_await operation.id();
    if (isBlank(changes))
        co_return {};
    const Value resource = co_await operation.change(operation.collection(), id, changes);
    if (!operation.self.id().isEmpty())
        co_await operation.publishResource(resource);
    co_return {};
}

Step<> updateResource(Operation &operation)
{
    co_await applyChanges(operation, changesOf(operation));
    co_return {};
}

Step<> listResources(Operation &operation)
{
    Collection collection = operation.collection();
    if (!operation.input("details").toBool(true))
        collection.traits &= ~Collection::Detailed;
    Value query = operation.input("query");
    // These are not the names that making one takes.
    if (collection.service == Service::Compute)
        query = renamed(renamed(query, "image_id", "image"), "flavor_id", "flavor");
    else if (collection.service != Service::Volume)
        query = withApiNames(operation.kind, query);

    const bool isWide = operation.input("all_projects").isTruthy() || query["all_projects"].isTruthy()
                        || query["all_tenants"].isTruthy();
    query = without(without(without(query, "all_projects"), "all_tenants"), "details");
    if (isWide && (collection.service == Service::Compute || collection.service == Service::Volume))
        query =
            query.with(collection.one == serverGroups().one ? QString("all_projects") : "all_tenants", true);

    Value sifted;
    if (collection.is(Collection::Unfiltered)) {
        sifted = only(query, {"name"});
        query = without(query, "name");
    }
    ValueList found = co_await operation.api.list(collection, query);
    found.removeIf([&](const Value &resource) { return !isLike(resource, sifted); });
    co_await operation.publish(object(operation.kind.type + "_list", found));
    co_return {};
}

} // namespace cyano::openstack
