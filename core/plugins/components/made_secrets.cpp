// The user's secrets that an instance makes, and later removes.

#include "core/plugins/components/functions.h"

#include "core/base/json.h"
#include "core/base/tr.h"

namespace cyano::plugins::components {

namespace {

/// The names of the secrets that the instance wants, and that it or another instance has made.
const QString madeSecretsNote = QStringLiteral("components.secrets");

bool hasMade(const model::Instance &instance, const QString &name)
{
    return Value(instance.notes)[madeSecretsNote].list().contains(Value(name));
}

bool hasAnotherMade(const Operation &operation, const QString &name)
{
    return std::ranges::any_of(operation.call.deployment().topology.instances(),
                               [&](const model::Instance &other) {
                                   return other.id != operation.instanceId() && hasMade(other, name);
                               });
}

Step<bool> isWantedElsewhere(Operation &operation, QString name)
{
    engine::DeploymentService &service = operation.call.services().deployments;
    const QList<model::Deployment> deployments = co_await service.deployments();
    const auto wants = [&](const model::Instance &instance) { return hasMade(instance, name); };
    for (const model::Deployment &other : deployments) {
        if (other.id == operation.call.deployment().record.id)
            continue;
        // Damage to an unrelated deployment must not strand this one.
        const Result<QList<model::Instance>> instances = co_await attempt(service.instancesOf(other));
        if (instances && std::ranges::any_of(*instances, wants))
            co_return true;
    }
    co_return false;
}

Step<> removeUnlessWanted(Operation &operation, QString name)
{
    const bool isWanted = co_await isWantedElsewhere(operation, name);
    if (operation.isRehearsal() || isWanted || hasAnotherMade(operation, name))
        co_return {};
    engine::SecretService &service = operation.call.services().secrets;
    const bool isStored = co_await service.isStored(name);
    if (isStored)
        co_await service.write(name, Value());
    co_return {};
}

Result<> noteMade(const Operation &operation, const QString &name, bool isMade)
{
    ValueList names = Value(operation.instance().notes)[madeSecretsNote].list();
    names.removeAll(Value(name));
    if (isMade)
        names.append(name);
    return operation.call.setNote(operation.instanceId(), madeSecretsNote,
                                  names.isEmpty() ? std::nullopt : std::optional(Value(names)));
}

} // namespace

Step<> makeSecrets(Operation &operation, ValueMap secrets)
{
    if (operation.isRehearsal())
        co_return {};
    engine::SecretService &service = operation.call.services().secrets;
    for (const Entry &secret : std::as_const(secrets)) {
        const QString text =
            secret.value.isScalar() ? secret.value.toPythonString() : QString::fromUtf8(toJson(secret.value));
        const std::optional<QString> present = co_await service.peek(secret.name);
        const bool isOurs = hasMade(operation.instance(), secret.name);
        const bool isShared = co_await isWantedElsewhere(operation, secret.name);
        if (present && present != text && (!isOurs || isShared)) {
            co_return fail(Tr::tr("The secret '%1' exists already with another value, and is left as it is.")
                               .arg(secret.name));
        }
        // The intent comes first, so that a crash leaves no secret without an owner.
        if (!isOurs && (!present || isShared || hasAnotherMade(operation, secret.name)))
            co_await noteMade(operation, secret.name, true);
        if (present != text)
            co_await service.write(secret.name, text);
    }
    co_return {};
}

Step<> makeGivenSecrets(Operation &operation)
{
    const Value secrets = co_await operation.setting("secrets");
    co_await makeSecrets(operation, secrets.map());
    co_return {};
}

Step<> removeMadeSecrets(Operation &operation)
{
    const ValueList names = Value(operation.instance().notes)[madeSecretsNote].list();
    for (const Value &each : names) {
        const QString &name = each.string();
        co_await removeUnlessWanted(operation, name);
        co_await noteMade(operation, name, false);
        // Another may have let go at the same moment, and have left it for this one.
        co_await removeUnlessWanted(operation, name);
    }
    co_return {};
}

} // namespace cyano::plugins::components
