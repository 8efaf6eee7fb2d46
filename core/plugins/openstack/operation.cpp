#include "core/plugins/openstack/operation.h"

#include "core/blueprint/dsl/dialect.h"
#include "core/deployment/engine/call.h"
#include "core/plugins/openstack/compat.h"

namespace cyano::openstack {

using namespace cloud;

bool Member::isReachedBy(const QString &name) const
{
    // A namespace prefixes the names of imported types.
    return relationship && std::ranges::any_of(relationship->typeHierarchy, [&](const QString &type) {
               return dsl::cloudifyName(type).endsWith("cloudify.relationships.openstack." + name);
           });
}

Result<Member> readMember(engine::Call &call, const QString &instanceId)
{
    const workflow::Topology &topology = call.deployment().topology;
    const model::Instance &instance = *topology.find(instanceId);
    const Result<Value> runtime = call.runtimeProperties(instance);
    if (!runtime)
        return runtime.failure();
    return Member{instanceId, &topology.nodeOf(instance), nullptr, *runtime};
}

QString resourceIdOf(engine::Call &call, const model::Instance &instance)
{
    const Result<Value> id = call.evaluator().unseal(Value(instance.runtimeProperties)["id"]);
    return id ? text(*id) : QString();
}

Operation::Operation(engine::Call &call, const Kind &kind, Member self, Member peer, Settings settings,
                     Api api, Turns &turns)
    : call(call),
      kind(kind),
      self(std::move(self)),
      peer(std::move(peer)),
      settings(std::move(settings)),
      api(std::move(api)),
      turns(turns)
{
}

Collection Operation::collection() const
{
    return kind.locate ? kind.locate(merged(merged(settings.resource, note("expected")), self.runtime))
                       : kind.collection;
}

Step<Value> Operation::findExternal()
{
    const Value &fields = settings.resource;
    for (const QString &key : QStringList{"id", "name", "floating_ip_address"}) {
        if (isBlank(fields[key]))
            continue;
        // Every project has a group called `default`, and an administrator sees them all.
        Value within = withoutBlanks(only(fields, {"domain_id"}));
        if (kind.type == u"security_group" && text(fields[key]) == u"default") {
            const QString project = co_await api.projectId();
            within = object("project_id", project);
        }
        co_return co_await api.find(collection(), text(fields[key]), within);
    }
    co_return cloud::notFound(Tr::tr("use_external_resource needs the id or name of a %1 in resource_config.")
                                  .arg(kind.collection.noun()));
}

Step<QString> Operation::id()
{
    if (!self.id().isEmpty())
        co_return self.id();
    if (!settings.asksToBorrow())
        co_return fault(
            Tr::tr("The %1 of %2 has not been created.").arg(kind.collection.noun(), self.instanceId));
    const Value resource = co_await findExternal();
    co_return text(resource["id"]);
}

Failure<Fault> Operation::notJoined() const
{
    return fault(Tr::tr("%1 and %2 are both external, so they should be connected already, but they are not.")
                     .arg(self.node->name, peer.node ? peer.node->name : QString()));
}

QList<Member> Operation::related(const QString &type) const
{
    const workflow::Topology &topology = call.deployment().topology;
    const model::Instance &instance = *topology.find(self.instanceId);
    QList<Member> members;
    for (const dsl::InstanceLink &link : instance.links) {
        Result<Member> member = readMember(call, link.targetId);
        if (!member || member->id().isEmpty() || (!type.isEmpty() && member->type() != type))
            continue;
        member->relationship = &topology.relationshipOf(instance, link);
        members.append(*member);
    }
    return members;
}

QStringList Operation::relatedIds(const QString &type) const
{
    QStringList ids;
    for (const Member &member : related(type)) {
        if (!ids.contains(member.id()))
            ids.append(member.id());
    }
    return ids;
}

Result<> Operation::checkOneSource(const Value &fields, const QString &key, const QString &type) const
{
    const QList<Member> members = related(type);
    if (settings.isV2 || isBlank(fields[key]) || members.isEmpty())
        return {};
    return fail(Tr::tr("%1 has both the property '%2' and a relationship to %3. Keep one of them.")
                    .arg(self.node->name, key, members.first().node->name));
}

Result<Value> Operation::withRelated(const Value &fields, const QString &key, const QString &type) const
{
    if (const Result<> alone = checkOneSource(fields, key, type); !alone)
        return alone.failure();
    const QStringList ids = relatedIds(type);
    return ids.isEmpty() || !isBlank(fields[key]) ? fields : fields.with(key, ids.first());
}

Step<Value> Operation::withId(const Value &fields, const QString &key, const Collection &collection)
{
    if (isBlank(fields[key]))
        co_return fields;
    const QString found = co_await api.idOf(collection, text(fields[key]));
    co_return fields.with(key, found);
}

Result<> Operation::checkHolds(const Value &id, const QString &type) const
{
    const QStringList ids = relatedIds(type);
    if (ids.isEmpty() || ids.contains(text(id)))
        return {};
    return fail(Tr::tr("%1 is external, so it should be connected to %2 already, but it is not.")
                    .arg(self.node->name, related(type).first().node->name));
}

Result<> Operation::publish(const Value &properties)
{
    const Value all = settings.isV2 ? withV2Names(properties) : properties;
    for (const Entry &property : all.map()) {
        if (self.runtime.contains(property.name) && self.runtime[property.name] == property.value)
            continue;
        if (Result<> stored = call.setRuntimeProperty(self.instanceId, property.name, property.value);
            !stored)
            return stored;
        self.runtime = self.runtime.with(property.name, property.value);
    }
    return {};
}

Result<> Operation::publishResource(const Value &resource)
{
    const Value common = merged(only(resource, {"id", "name"}), object("type", kind.type));
    return publish(kind.publish ? merged(common, kind.publish(resource)) : common);
}

Result<> Operation::unpublish(const QString &name)
{
    self.runtime = without(self.runtime, name);
    return call.setRuntimeProperty(self.instanceId, name, std::nullopt);
}

Value Operation::note(const QString &name) const
{
    const Result<Value> value = call.note(self.instanceId, noteName(name));
    return value ? *value : Value();
}

Result<> Operation::setNote(const QString &name, const Value &value)
{
    return call.setNote(self.instanceId, noteName(name),
                        isBlank(value) ? std::nullopt : std::optional(value));
}

Result<Claim> Operation::claim(const QString &name) const
{
    return Claim::read(call, self.instanceId, noteName(name));
}

Result<> Operation::forget()
{
    for (const QString &name : self.runtime.map().names()) {
        if (Result<> removed = unpublish(name); !removed)
            return removed;
    }
    for (const QString &name : call.deployment().topology.find(self.instanceId)->notes.names()) {
        if (!name.startsWith(noteName({})))
            continue;
        if (Result<> removed = call.setNote(self.instanceId, name, std::nullopt); !removed)
            return removed;
    }
    return {};
}

Step<Value> Operation::change(const Collection &collection, const QString &id, const Value &changes)
{
    const Value resource = co_await api.update(collection, id, changes);
    QStringList changed = changes.map().names();
    if (changed.contains(u"port_id"))
        changed.append("fixed_ip_address");
    const Value fields = only(resource, changed);
    co_await expect(id, fields);
    co_return resource;
}

Step<Value> Operation::addItems(const QString &field, const ValueList &items)
{
    if (items.isEmpty())
        co_return Value();
    const QString own = co_await id();
    const Turns::Turn turn = co_await turns.take(own);
    const Value resource = co_await api.get(kind.collection, own);
    const ValueList &present = resource[field].list();
    ValueList missing = items;
    missing.removeIf([&](const Value &item) {
        return std::ranges::any_of(present, [&](const Value &other) { return isLike(other, item); });
    });
    if (missing.isEmpty())
        co_return resource;
    co_await setNote("added." + field, note("added." + field).list() + missing);
    co_return co_await change(kind.collection, own, object(field, present + missing));
}

Step<> Operation::removeItems(const QString &field, const std::function<bool(const Value &)> &isChosen)
{
    ValueList leaving;
    ValueList staying;
    const Value added = note("added." + field);
    for (const Value &item : added.list())
        (!isChosen || isChosen(item) ? leaving : staying).append(item);
    if (leaving.isEmpty())
        co_return {};
    const QString own = co_await id();
    const Turns::Turn turn = co_await turns.take(own);
    const Value resource = co_await api.getIfAny(kind.collection, own);
    ValueList rest = resource[field].list();
    const qsizetype removed = rest.removeIf([&](const Value &other) {
        return std::ranges::any_of(leaving, [&](const Value &item) { return isLike(other, item); });
    });
    if (removed > 0)
        co_await change(kind.collection, own, object(field, rest));
    co_return outcomeOf(setNote("added." + field, staying));
}

Result<> Operation::expect(const QString &id, const Value &fields)
{
    const QString name = noteName("expected");
    QStringList holders;
    for (const model::Instance &instance : call.deployment().topology.instances()) {
        if (instance.notes.contains(name) && resourceIdOf(call, instance) == id)
            holders.append(instance.id);
    }
    for (const QString &holder : holders) {
        const Result<Value> before = call.note(holder, name);
        if (!before)
            return before.failure();
        const Value after = merged(*before, only(fields, before->map().names()));
        if (Result<> stored = after == *before ? Result<>() : call.setNote(holder, name, after); !stored)
            return stored;
    }
    return {};
}

void Operation::say(const QString &message)
{
    call.log(model::Level::Info, message);
}

void Operation::warn(const QString &message)
{
    call.log(model::Level::Warning, message);
}

} // namespace cyano::openstack
