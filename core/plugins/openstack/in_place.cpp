#include "core/plugins/openstack/in_place.h"

#include "core/blueprint/dsl/functions.h"
#include "core/deployment/engine/call.h"
#include "core/deployment/workflow/update.h"
#include "core/plugins/openstack/lifecycle.h"
#include "core/plugins/openstack/server.h"
#include "core/plugins/openstack/wishes.h"

#include <QUrl>

namespace cyano::openstack {

using namespace cloud;

namespace {

/// `{version, all}`. `all` lists the changeable wishes that may be in force: one set, or more after a
/// failure.
constexpr char wishesNote[] = "wishes";
constexpr int wishesVersion = 1;

Result<> keepWishes(Operation &operation, const ValueList &all)
{
    return operation.setNote(wishesNote, object("version", wishesVersion, "all", all));
}

/// A password is left out, and so is set again by every update of its user.
Value changeableOf(const Kind &kind, const dsl::Node &node)
{
    return without(only(wishesOf(kind, node), changeableWishes(kind)), "password");
}

Value presentWishes(const Operation &operation)
{
    Value wishes = changeableOf(operation.kind, *operation.self.node);
    for (const QString &name : changeableWishes(operation.kind)) {
        if (name.startsWith(u"related."))
            wishes = wishes.with(name, Value::fromStrings(operation.relatedIds(name.section(u'.', 1))));
    }
    return withoutBlanks(wishes);
}

/// Its node in the latest revision before its own that the run has loaded, or null.
const dsl::Node *earlierNode(const Operation &operation)
{
    const workflow::Topology &topology = operation.call.deployment().topology;
    const int own = topology.find(operation.self.instanceId)->revision;
    const model::Revision *latest = nullptr;
    for (const model::RevisionPtr &revision : topology.revisions()) {
        if (revision->number < own && revision->blueprint->nodes.contains(operation.self.node->name)
            && (!latest || revision->number > latest->number))
            latest = revision.get();
    }
    return latest ? latest->blueprint->nodes.find(operation.self.node->name) : nullptr;
}

Result<ValueList> earlierWishes(const Operation &operation)
{
    const Value noted = operation.note(wishesNote);
    if (noted["version"].toInteger() > wishesVersion)
        return fail(
            Tr::tr("A later version of Cyanotype made the resource of %1.").arg(operation.self.instanceId));
    if (noted.isMap())
        return noted["all"].list();

    // A version that kept no such note made it, and a related resource may have had another id then.
    const dsl::Node *node = earlierNode(operation);
    if (!node)
        return ValueList{Value(ValueMap())};
    const Value plain = changeableOf(operation.kind, *node);
    Value related = plain;
    for (const dsl::Relationship &relationship : node->relationships) {
        for (const QString &id : operation.call.deployment().topology.instancesOf(relationship.target)) {
            const Result<Member> member = readMember(operation.call, id);
            const QString name = member ? QString("related." + member->type()) : QString();
            if (changeableWishes(operation.kind).contains(name))
                related = related.with(name, ValueList(related[name].list()) << Value(member->id()));
        }
    }
    return ValueList{plain, related};
}

/// One resource's way from the wishes that may be in force to the present ones.
class Alteration
{
public:
    Alteration(Operation &operation, ValueList earlier, const Value &wishes)
        : m_operation(operation), m_earlier(std::move(earlier)), m_id(operation.self.id())
    {
        for (const Value &before : std::as_const(m_earlier))
            m_changed += differingWishes(before, wishes);
        // An attribute or a secret may have changed.
        for (const Entry &wish : wishes.map()) {
            dsl::forEachFunctionCall(wish.value, [&](const dsl::FunctionCall &call) {
                if (call.function != dsl::Function::GetProperty)
                    m_changed.append(wish.name);
            });
        }
        if (operation.kind.type == u"user")
            m_changed.append("password");
        m_changed.removeDuplicates();
    }

    Step<> run()
    {
        const QString &type = m_operation.kind.type;
        if (touches("security_groups related.security_group") && type != u"security_group")
            co_await changeGroups();
        co_await changeFields();
        if (touches("metadata"))
            co_await changeMetadata();
        if (touches("size"))
            co_await grow();
        if (touches("flavorRef flavor_name properties.flavor"))
            co_await resizeServer(m_operation);
        if (type == u"security_group" && touchesMoreThanFields()) {
            Operation configure = co_await operationFor("configure");
            co_await changeRules(configure, touches("properties.disable_default_egress_rules"));
        }
        if (touches("start.routes properties.routes"))
            co_await changeRoutes();
        if (type == u"project" && touchesMoreThanFields())
            co_await runAgain("start");
        if (touches("properties.use_public_ip properties.use_ipv6_ip properties.use_password"))
            co_await runAgain("configure");
        co_return {};
    }

private:
    bool touches(const QString &names) const
    {
        return std::ranges::any_of(names.split(u' '),
                                   [this](const QString &name) { return m_changed.contains(name); });
    }

    bool touchesMoreThanFields() const { return m_changed.join(u' ').contains(u'.'); }

    /// With the inputs that the step has in an install.
    Result<Operation> operationFor(const QString &step) const
    {
        const Operation &own = m_operation;
        const dsl::Operation *mapped =
            own.self.node->operations.find("cloudify.interfaces.lifecycle." + step);
        const Result<Value> inputs =
            own.call.evaluator().evaluate(mapped ? mapped->inputs : Value(), {own.self.instanceId});
        const Result<Value> properties =
            inputs ? own.call.nodeProperties(*own.call.deployment().topology.find(own.self.instanceId))
                   : inputs;
        if (!properties)
            return properties.failure();
        return Operation(own.call, own.kind, own.self, Member(),
                         Settings::of(own.kind, step, *own.self.node, *properties, own.self.runtime, *inputs),
                         own.api, own.turns);
    }

    Step<> runAgain(QString step)
    {
        Operation again = co_await operationFor(step);
        const Function function = again.kind.functions.value(step);
        co_await function(again);
        co_return {};
    }

    Step<> changeFields()
    {
        const Kind &kind = m_operation.kind;
        const Collection collection = m_operation.collection();
        const Value &given = m_operation.settings.resource;
        Value fields = withoutBlanks(given);
        QStringList names = m_changed;
        if (touches("properties.external_network related.network"))
            names.append("external_gateway_info");
        if (touches("related.port fixed_ip_address"))
            names.append("port_id");
        if (names.contains(u"external_gateway_info") || names.contains(u"port_id"))
            fields = co_await kind.prepare(m_operation, fields);
        if (given.contains("gateway_ip") && given["gateway_ip"].isNull())
            fields = fields.with("gateway_ip", Value());
        fields =
            fields.with("name", fields.contains("name") ? text(fields["name"]) : defaultName(m_operation));
        if (collection.is(Collection::Described) && !fields.contains("description")) {
            const Claim claim = co_await m_operation.claim();
            fields = fields.with("description", claim.mark());
        }

        static const QStringList apart = {"metadata", "size", "flavorRef", "flavor_name", "security_groups"};
        Value changes;
        for (const QString &name : std::as_const(names)) {
            const std::optional<Value> value = fields.contains(name) ? fields[name] : usualValueOf(name);
            if (value && !apart.contains(name))
                changes = changes.with(name, *value);
        }
        if (kind.type == u"share") {
            for (const QString &name : only(changes, {"name", "description"}).map().names())
                changes = without(changes, name).with("display_" + name, changes[name]);
        }
        if (isBlank(changes))
            co_return {};
        const Value resource = co_await m_operation.change(collection, m_id, changes);
        if (kind.type == u"share")
            co_await expectAsItIs("name");
        co_await m_operation.publishResource(resource);
        if (collection.service == Service::Dns)
            co_await kind.complete(m_operation, resource);
        m_operation.say(Tr::tr("Changed the %1: %2.")
                            .arg(describe(collection, resource), changes.map().names().join(u", ")));
        co_return {};
    }

    Step<> expectAsItIs(QString field)
    {
        const Value resource = co_await m_operation.api.get(m_operation.kind.collection, m_id);
        co_return outcomeOf(m_operation.expect(m_id, only(resource, QStringList(field))));
    }

    /// Keys that someone else has set stay.
    Step<> changeMetadata()
    {
        const Collection &collection = m_operation.kind.collection;
        const QString path = collection.pathOf(m_id) + "/metadata";
        const Value wanted = withTextValues(m_operation.settings.resource["metadata"]);
        const Value resource = co_await m_operation.api.get(collection, m_id);
        for (const QString &key : resource["metadata"].map().names()) {
            const auto had = [&](const Value &before) { return before["metadata"].contains(key); };
            if (wanted.contains(key) || std::ranges::none_of(m_earlier, had))
                continue;
            const QString own = path + u'/' + QString::fromLatin1(QUrl::toPercentEncoding(key));
            co_await m_operation.api.sendUnlessGone(collection.service, "DELETE", own);
        }
        if (!isBlank(wanted))
            co_await m_operation.api.send(collection.service, "POST", path, object("metadata", wanted));
        co_await expectAsItIs("metadata");
        co_return {};
    }

    Step<> grow()
    {
        const Collection &collection = m_operation.kind.collection;
        Api &api = m_operation.api;
        const qint64 wanted = text(m_operation.settings.resource["size"]).toLongLong();
        Value resource = co_await api.settle(collection, m_id, Api::Look::Now);
        if (wanted > resource["size"].toInteger()) {
            const QString action = collection.service == Service::Share ? QString("extend") : "os-extend";
            co_await api.act(collection, m_id, action, object("new_size", wanted));
            resource = co_await api.settleAs(collection, m_id, "available in-use");
        }
        if (wanted > 0 && wanted != resource["size"].toInteger()) {
            co_return fault(
                Tr::tr("The %1 has %2 GB, and could not be given %3 GB.")
                    .arg(describe(collection, resource), text(resource["size"]), QString::number(wanted)));
        }
        co_await expectAsItIs("size");
        co_return {};
    }

    Step<> changeRoutes()
    {
        Operation start = co_await operationFor("start");
        const ValueList wanted = start.input("routes").list();
        const std::function<bool(const Value &)> isDropped = [&](const Value &route) {
            return !wanted.contains(route);
        };
        co_await start.removeItems("routes", isDropped);
        co_await m_operation.unpublish("routes");
        co_await runAgain("start");
        co_return {};
    }

    /// The ids of those that are named and still exist. With none named, a port gets the project's default.
    Step<QStringList> groupIdsOf(Value named, QStringList ids, bool mustExist)
    {
        QStringList names;
        const Value listed = named.isList() ? named : Value::fromStrings(texts(named));
        for (const Value &group : listed.list())
            names.append(text(group.isMap() ? group[group.contains("id") ? QString("id") : "name"] : group));
        if (isBlank(named) && ids.isEmpty())
            names.append("default");
        names.removeAll(QString());
        const QString project = co_await m_operation.api.projectId();
        for (const QString &name : std::as_const(names)) {
            const Value within = name == u"default" ? object("project_id", project) : Value();
            const Result<QString, Fault> id =
                co_await attempt(m_operation.api.idOf(securityGroups(), name, within));
            if (id)
                ids.append(*id);
            else if (!id.error().isNotFound || (mustExist && !isBlank(named)))
                co_return id.failure();
        }
        co_return ids;
    }

    /// As when a server is made, its groups go only to the ports that Nova has made for it.
    Step<> changeGroups()
    {
        const Value &fields = m_operation.settings.resource;
        const QStringList wanted =
            co_await groupIdsOf(fields["security_groups"], m_operation.relatedIds("security_group"), true);
        QStringList dropped;
        for (const Value &before : std::as_const(m_earlier)) {
            const Result<Value> named = m_operation.call.evaluator().evaluate(before["security_groups"],
                                                                              {m_operation.self.instanceId});
            const Value groups = named ? *named : before["security_groups"];
            const QStringList ids =
                co_await groupIdsOf(groups, texts(before["related.security_group"]), false);
            dropped += ids;
        }
        const bool isPort = m_operation.kind.type == u"port";
        const Value filter = object(isPort ? QString("id") : "device_id", m_id);
        const ValueList all = co_await m_operation.api.list(ports(), filter);
        const QStringList others = m_operation.relatedIds("port") + column(fields["networks"].list(), "port");
        for (const Value &port : all) {
            if (!isPort && others.contains(text(port["id"])))
                continue;
            QStringList groups = texts(port["security_groups"]);
            groups.removeIf([&](const QString &id) { return dropped.contains(id); });
            groups += wanted;
            groups.removeDuplicates();
            Value changes = object("security_groups", Value::fromStrings(groups));
            // Neutron refuses groups on a port without security, so the two change together.
            if (isPort)
                changes = merged(changes, withoutBlanks(only(fields, {"port_security_enabled"})));
            const bool isGuarded = merged(port, changes)["port_security_enabled"].toBool(true);
            if (!isGuarded)
                changes = changes.with("security_groups", ValueList());
            co_await m_operation.change(ports(), text(port["id"]), changes);
        }
        co_return {};
    }

    Operation &m_operation;
    const ValueList m_earlier;
    const QString m_id;
    QStringList m_changed;
};

} // namespace

bool isInUpdate(const engine::Call &call)
{
    return workflow::definitionOf(call.deployment().blueprint(), call.execution())
           == &workflow::updateWorkflow();
}

Result<> noteWishes(Operation &operation)
{
    return keepWishes(operation, ValueList{presentWishes(operation)});
}

Step<> checkBeforeUpdate(Operation &operation)
{
    if (operation.self.isBorrowed() || operation.self.id().isEmpty())
        co_return {};
    const Kind &kind = operation.kind;
    if (const dsl::Node *node = earlierNode(operation)) {
        QStringList changed = differingWishes(wishesOf(kind, *node), wishesOf(kind, *operation.self.node));
        if (!changed.isEmpty())
            co_await checkSettings(operation);
        const bool resizes = !changed.filter("flavor").isEmpty();
        changed.removeIf([&](const QString &name) { return changeableWishes(kind).contains(name); });
        if (kind.type == u"server" && (resizes || !changed.isEmpty()))
            co_await checkServerChoices(operation, !changed.isEmpty());
    }
    const Value wishes = presentWishes(operation);
    const Value noted = operation.note(wishesNote)["all"].list().value(0, wishes);
    for (const QString &name : differingWishes(noted, wishes).filter("related.")) {
        operation.result =
            operation.result.with("relationships", object("expected", wishes[name], "actual", noted[name]));
    }
    co_return {};
}

Step<> changeInPlace(Operation &operation)
{
    if (operation.self.isBorrowed())
        co_return {};
    co_await operation.id();
    const ValueList earlier = co_await earlierWishes(operation);
    const Value wishes = presentWishes(operation);
    if (!earlier.contains(wishes))
        co_await keepWishes(operation, ValueList(earlier) << wishes);
    Alteration alteration(operation, earlier, wishes);
    co_await alteration.run();
    co_return outcomeOf(noteWishes(operation));
}

} // namespace cyano::openstack
