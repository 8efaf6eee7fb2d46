#include "core/plugins/cloudstack/subject.h"

#include "core/base/suggest.h"
#include "core/base/tr.h"

namespace cyano::cloudstack {

using namespace cloud;

Result<> checkKnownKeys(const Value &map, const QString &where, const QString &known)
{
    if (!map.isMap() && !isBlank(map) && !isPending(map))
        return fail(Tr::tr("%1 should be a map.").arg(where));
    const QStringList keys = known.split(u' ');
    for (const Entry &entry : map.map()) {
        if (!keys.contains(entry.name))
            return fail(
                withSuggestion(Tr::tr("%1 has '%2', which the CloudStack plugin does not know. It knows: %3.")
                                   .arg(where, entry.name, keys.join(u", ")),
                               entry.name, keys));
    }
    return {};
}

Result<> checkFlag(const Value &value, const QString &where)
{
    if (isBlank(value) || isPending(value) || flag(value) || text(value).toLower() == u"false")
        return {};
    return fail(Tr::tr("%1 is '%2', but must be true or false.").arg(where, text(value)));
}

QList<const dsl::Node *> connectedBy(const dsl::Blueprint &blueprint, const dsl::Node &source,
                                     const QString &function)
{
    const auto runsIt = [&](const dsl::Operation &operation) {
        return operation.implementation.startsWith("cloudstack_plugin." + function);
    };
    QList<const dsl::Node *> targets;
    for (const dsl::Relationship &relationship : source.relationships) {
        if (std::ranges::any_of(relationship.sourceOperations, runsIt)
            || std::ranges::any_of(relationship.targetOperations, runsIt))
            targets.append(blueprint.nodes.find(relationship.target));
    }
    return targets;
}

bool isWrittenExternal(const dsl::Node &node)
{
    return flag(node.properties["use_external_resource"]);
}

bool Subject::isMadeHere() const
{
    return !self.isExternal() && !isPending(property("use_external_resource"));
}

QList<const dsl::Node *> Subject::related(const Kind &kind) const
{
    QList<const dsl::Node *> nodes;
    for (const dsl::Relationship &relationship : self.node->relationships) {
        const dsl::Node *target = blueprint.nodes.find(relationship.target);
        if (isOfKind(*target, kind) && !nodes.contains(target))
            nodes.append(target);
    }
    return nodes;
}

Result<> Subject::checkCommon() const
{
    const Result<> known =
        checkKeys("cloudstack_config",
                  "cs_api_url cs_api_key cs_secret_key cs_api_secret project zone ca_cert insecure");
    return known ? checkFlags("use_external_resource cloudstack_config.insecure") : known;
}

Result<> Subject::checkKeys(const QString &property, const QString &known) const
{
    return checkKnownKeys(this->property(property), name() + u'.' + property, known);
}

Result<> Subject::checkFlags(const QString &paths) const
{
    for (const QString &path : paths.split(u' ')) {
        const Value &outer = property(path.section(u'.', 0, 0));
        const Value &value = path.contains(u'.') ? outer[path.section(u'.', 1)] : outer;
        if (Result<> checked = checkFlag(value, name() + u'.' + path); !checked)
            return checked;
    }
    return {};
}

Step<> Subject::checkParameters(QString property, const Kind &kind, QStringList taken) const
{
    const Value parameters = this->property(property)["parameters"];
    const QString where = name() + u'.' + property + ".parameters";
    if (isBlank(parameters) || isPending(parameters))
        co_return {};
    if (!parameters.isMap())
        co_return fault(Tr::tr("%1 should be a map.").arg(where));
    // What is made in a project is found only by a login that names the project.
    taken += QString("projectid command apikey response signature signatureversion expires").split(u' ');
    const QString command = QString::fromLatin1(kind.create);
    QStringList known;
    if (client) {
        const Value apis = co_await client->readOnce("listApis", object("name", command));
        known = column(apis["api"].list().value(0)["params"].list(), "name");
    }
    for (const Entry &entry : parameters.map()) {
        const QString key = entry.name.section(u'[', 0, 0);
        if (taken.contains(key, Qt::CaseInsensitive))
            co_return fault(
                Tr::tr("%1 may not have '%2', which the plugin sets from the node's other properties.")
                    .arg(where, key));
        if (!known.isEmpty() && !known.contains(key, Qt::CaseInsensitive))
            co_return fault(withSuggestion(
                Tr::tr("%1 has '%2', which this CloudStack's %3 would ignore.").arg(where, key, command), key,
                known));
    }
    co_return {};
}

Step<Value> Subject::lookUp(const Kind &kind, Value nameOrId) const
{
    if (!client || isBlank(nameOrId) || isPending(nameOrId))
        co_return Value();
    co_return co_await client->findOnce(kind, text(nameOrId));
}

Step<> Subject::checkZone(Value settings) const
{
    co_await lookUp(kinds::zone, settings["zone"]);
    if (client)
        co_await lookUp(kinds::zone, client->account().zone);
    co_return {};
}

} // namespace cyano::cloudstack
