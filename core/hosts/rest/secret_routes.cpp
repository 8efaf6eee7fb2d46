#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/hosts/rest/lists.h"
#include "core/hosts/rest/route_table.h"
#include "core/system/secrets/generated.h"

namespace cyano::rest {

namespace {

Value describeSecret(const QString &key, qint64 writtenAt = 0)
{
    return ValueMap{{"key", key},
                    {"visibility", "tenant"},
                    {"tenant_name", tenantName},
                    {"is_hidden_value", false},
                    {"created_at", timeOf(writtenAt)},
                    {"updated_at", timeOf(writtenAt)}};
}

/// What deployments keep for themselves has names of another form, and is out of reach.
Result<QString> keyIn(const Request &request)
{
    static const QRegularExpression legal(R"(\A[\w.-]+\z)");
    const QString &key = request.arguments.first();
    if (!key.contains(legal) || secrets::Generated::isGenerated(key))
        return fail(Tr::tr("A secret's name may hold only letters, digits, '.', '-' and '_'."));
    return key;
}

Failure<Refusal> noSecret(const QString &key)
{
    // Plugins look for these words, which are a manager's.
    return notFound(QString("Requested `Secret` with ID `%1` was not found").arg(key));
}

bool isInEnvironment(const QString &key)
{
    static const QRegularExpression notInVariables("[.-]");
    const QMap<QString, QString> supplied = secrets::secretsInEnvironment();
    return supplied.contains(key) || supplied.contains(QString(key).replace(notInVariables, "_"));
}

Async<bool, Refusal> secretExists(Context &context, QString key)
{
    const bool isStored = co_await context.call.services().secrets.isStored(key);
    co_return isStored || isInEnvironment(key);
}

/// Null removes it.
Async<void, Refusal> changeSecret(Context &context, QString key, Value value)
{
    secrets::Vault &vault = context.journal.vault();
    // Also if it cannot be stored, since the caller may then log it.
    vault.maskAlso(key, value.string());
    if (isInEnvironment(key)) {
        co_return fail(
            Tr::tr("The secret '%1' cannot be changed, because the environment variable %2 supplies it.")
                .arg(key, secrets::variablePrefix + key));
    }
    co_await context.call.services().secrets.write(key, value);
    if (!value.isNull())
        vault.learn(key, value.string());
    co_return {};
}

Reply listSecrets(Context &context, Request request)
{
    QMap<QString, qint64> times = co_await context.journal.vault().keychain().list();
    for (const QString &key : secrets::secretsInEnvironment().keys() + request.parameters("key")) {
        if (isInEnvironment(key))
            times.insert(key, 0);
    }
    ValueList described;
    for (auto secret = times.cbegin(); secret != times.cend(); ++secret)
        described.append(describeSecret(secret.key(), *secret));
    co_return list(request, described);
}

Reply getSecret(Context &context, Request request)
{
    const QString key = co_await keyIn(request);
    const bool exists = co_await secretExists(context, key);
    if (!exists)
        co_return noSecret(key);
    QString value;
    if (!request.flag("_skip_value"))
        value = co_await context.call.services().secrets.read(key);
    co_return item(request, describeSecret(key).with("value", value));
}

/// A secret is text, so anything else is kept as JSON, into which `get_secret` can reach.
Value secretTextOf(const Value &value)
{
    return value.isString() || value.isNull() ? Value(value.string())
                                              : Value(QString::fromUtf8(toJson(value)));
}

Reply putSecret(Context &context, Request request)
{
    const QString key = co_await keyIn(request);
    const Value text = secretTextOf(request.body["value"]);
    if (request.body["provider_name"].isTruthy())
        co_return fail(Tr::tr("A provider of secrets needs a Cloudify Manager."));
    const bool exists = co_await secretExists(context, key);
    if (exists && !isTrue(request.body["update_if_exists"])) {
        context.journal.vault().maskAlso(key, text.string());
        co_return conflict(Tr::tr("The secret '%1' already exists.").arg(key));
    }
    co_await changeSecret(context, key, text);
    co_return json(describeSecret(key).with("value", request.body["value"]));
}

/// Every secret here is the user's alone, so its visibility means nothing.
Reply patchSecret(Context &context, Request request)
{
    const QString key = co_await keyIn(request);
    const Value text = secretTextOf(request.body["value"]);
    context.journal.vault().maskAlso(key, text.string());
    const bool exists = co_await secretExists(context, key);
    if (!exists)
        co_return noSecret(key);
    if (text.isTruthy())
        co_await changeSecret(context, key, text);
    co_return json(describeSecret(key).with("value", request.body["value"]));
}

Reply deleteSecret(Context &context, Request request)
{
    const QString key = co_await keyIn(request);
    const bool exists = co_await secretExists(context, key);
    if (!exists)
        co_return noSecret(key);
    const Value nothing;
    co_await changeSecret(context, key, nothing);
    co_return noContent();
}

} // namespace

RouteTable secretRoutes()
{
    return {{"GET secrets", listSecrets},
            {"GET secrets/*", getSecret},
            {"PUT secrets/*", putSecret},
            {"PATCH secrets/*", patchSecret},
            {"PATCH secrets/*/set-visibility", patchSecret},
            {"DELETE secrets/*", deleteSecret}};
}

} // namespace cyano::rest
