#include "core/plugins/terraform/formats/claim.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/plugins/terraform/formats/state.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace cyano::terraform {

namespace {

constexpr int version = 1;

/// Another value of one of these is another place.
bool namesPlace(const QString &variable)
{
    static const QRegularExpression names(
        R"(\A(AWS_(DEFAULT_)?REGION|AWS_ENDPOINT_URL\w*|ARM_(SUBSCRIPTION_ID|TENANT_ID|ENVIRONMENT)|)"
        R"((GOOGLE|GOOGLE_CLOUD|GCLOUD|CLOUDSDK_CORE|CLOUDSDK_COMPUTE)_(PROJECT|REGION|ZONE)|)"
        R"(OS_(CLOUD|AUTH_URL|REGION_NAME|(PROJECT|TENANT)_(ID|NAME))|CLOUDSTACK_API_URL|KUBE_CTX|DOCKER_HOST)\z)");
    return variable.contains(names);
}

/// Another value of one of these may be another account, or only a new key for the same.
bool namesLogin(const QString &variable)
{
    static const QRegularExpression names(
        R"(\A(AWS_(PROFILE|ACCESS_KEY_ID|ROLE_ARN)|OS_APPLICATION_CREDENTIAL_ID|CLOUDSTACK_API_KEY|)"
        R"(DIGITALOCEAN_(ACCESS_)?TOKEN|HCLOUD_TOKEN|LINODE_TOKEN|KUBE_CONFIG_PATH)\z)");
    return variable.contains(names);
}

QString providerOf(const QString &address)
{
    return typeOf(address).section(u'_', 0, 0);
}

} // namespace

Result<Claim> Claim::read(const QByteArray &bytes)
{
    const Result<Value> parsed = fromJson(bytes);
    const Value fields = parsed ? *parsed : Value();
    if (fields["version"].toInteger() > version)
        return fail(Tr::tr("It was written by a newer Cyanotype."));
    if (fields["version"].toInteger() != version || !fields["resources"].isMap())
        return fail(Tr::tr("It is damaged."));
    return Claim{fields["backend"].string(), fields["lineage"].string(), fields["serial"].toInteger(),
                 fields["resources"].map(),  fields["writing"].toBool(), fields["place"]};
}

QByteArray Claim::bytes() const
{
    return toJson(ValueMap{{"version", version},
                           {"backend", backend},
                           {"lineage", lineage},
                           {"serial", serial},
                           {"resources", resources},
                           {"writing", isWriting},
                           {"place", place}});
}

Claim::Verdict Claim::judge(const Value &state) const
{
    const bool isSameLine = !lineage.isEmpty() && state["lineage"].string() == lineage;
    const qint64 lead = state["serial"].toInteger() - serial;
    if (resources.isEmpty())
        return !isInUse(state) || isWriting || (isSameLine && lead == 0) ? Verdict::Ours : Verdict::Taken;

    const ValueMap objects = managedObjects(state["resources"]);
    if (objects.isEmpty())
        return isSameLine && lead >= 0 && isWriting ? Verdict::Ours : Verdict::Emptied;
    if (!lineage.isEmpty())
        return isSameLine && lead >= 0 ? Verdict::Ours : Verdict::Other;
    // Some ids are mere names, which another state may have too, so none may differ.
    bool isShared = false;
    for (const Entry &resource : resources) {
        const Entry *object = objects.find(resource.name);
        if (object && !resource.value.isNull() && object->value["attributes"]["id"] != resource.value)
            return Verdict::Other;
        isShared = isShared || object != nullptr;
    }
    return isShared ? Verdict::Ours : Verdict::Other;
}

void Claim::take(const Value &state, const QString &itsBackend)
{
    backend = itsBackend;
    lineage = state["lineage"].string();
    serial = state["serial"].toInteger();
    isWriting = false;
    resources = {};
    for (const QString &address : managedObjects(state["resources"]).names())
        resources.insert({address, {}});
}

QStringList Claim::missedBy(const Value &plan) const
{
    if (!plan.contains("configuration"))
        return {};
    ValueMap found = sensitiveMasks(plan["prior_state"]);
    for (const Value &change : plan["resource_changes"].list())
        found.insert({change["previous_address"].string(), {}});
    QStringList missed = resources.names();
    missed.removeIf([&](const QString &address) { return found.contains(address); });
    return missed;
}

Result<> Claim::checkPlace(const Value &now, const QStringList &missed) const
{
    if (place.isNull() || missed.isEmpty())
        return {};
    QSet<QString> lostProviders;
    for (const QString &address : missed)
        lostProviders.insert(providerOf(address));
    const QSet<QString> lost(missed.begin(), missed.end());
    for (const Entry &resource : resources) {
        if (!lost.contains(resource.name))
            lostProviders.remove(providerOf(resource.name));
    }

    QStringList names = place.map().names() + now.map().names();
    names.removeDuplicates();
    names.removeIf([&](const QString &name) {
        return place[name]["digest"] == now[name]["digest"] || (namesLogin(name) && lostProviders.isEmpty());
    });
    if (names.isEmpty())
        return {};
    const auto spelt = [&](const Value &variables) {
        QStringList entries;
        for (const QString &name : std::as_const(names))
            entries.append(name + u'=' + variables[name]["text"].string());
        return entries.join(u", ");
    };
    return fail(
        Tr::tr("Terraform does not find %1 with %2. They were last found with %3, so nothing was done.")
            .arg(missed.mid(0, 10).join(u", "), spelt(now), spelt(place)));
}

bool isInUse(const Value &state)
{
    return state["outputs"].isTruthy() || !managedObjects(state["resources"]).isEmpty();
}

bool supersedes(const Value &state, const Value &other)
{
    if (!isInUse(other)
        || (state["lineage"] == other["lineage"]
            && state["serial"].toInteger() > other["serial"].toInteger()))
        return true;
    const Value ours = managedObjects(state["resources"]);
    const ValueMap theirs = managedObjects(other["resources"]);
    if (theirs.isEmpty())
        return state["outputs"] == other["outputs"];
    return std::ranges::all_of(theirs, [&](const Entry &object) {
        return ours[object.name]["attributes"] == object.value["attributes"];
    });
}

Value placeIn(const QByteArrayList &environment, const std::function<QString(const QString &)> &mask)
{
    ValueMap place;
    for (const QByteArray &entry : environment) {
        const qsizetype equals = entry.indexOf('=');
        const QString name = QString::fromUtf8(entry.left(equals));
        const QByteArray value = entry.mid(equals + 1);
        if (value.isEmpty() || !(namesPlace(name) || namesLogin(name)))
            continue;
        const QString digest =
            QString::fromLatin1(QCryptographicHash::hash(value, QCryptographicHash::Sha256).toHex());
        const bool isKey = name.contains(u"KEY") || name.contains(u"TOKEN");
        place.insert({name, ValueMap{{"text", isKey ? QString("sha256:" + digest.left(8))
                                                    : mask(QString::fromUtf8(value))},
                                     {"digest", digest}}});
    }
    return place;
}

} // namespace cyano::terraform
