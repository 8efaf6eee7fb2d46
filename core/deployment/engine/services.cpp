#include "core/deployment/engine/services.h"

#include "core/system/secrets/keychain_call.h"
#include "core/system/secrets/vault.h"

namespace cyano::engine {

Async<QString> SecretService::read(QString name)
{
    const QStringList names(name);
    co_await m_vault.loadLater(names);
    co_return m_vault.value(name);
}

Async<> SecretService::loadFor(std::function<void()> work)
{
    const QStringList wanted = m_vault.namesWantedBy(work);
    if (!wanted.isEmpty())
        co_await m_vault.loadLater(wanted);
    co_return {};
}

Async<std::optional<QString>> SecretService::peek(QString name)
{
    if (!m_vault.reaches(name))
        co_return std::optional(secrets::placeholder(name));
    // The run's own vault would go on to mask it.
    secrets::Vault apart(m_vault.keychain());
    const QStringList names(name);
    co_await apart.loadLater(names);
    const Result<QString> value = apart.value(name);
    if (value)
        co_return std::optional(*value);
    const bool exists = co_await isStored(name);
    if (exists)
        co_return value.failure();
    co_return std::optional<QString>();
}

Async<bool> SecretService::isStored(QString name)
{
    const QString key = co_await m_vault.keychain().keyOf(name);
    co_return !key.isEmpty();
}

Async<> SecretService::write(QString name, Value value)
{
    if (m_vault.reaches(name))
        co_await m_vault.change(name, value);
    co_return {};
}

Async<> SecretService::checkWritable()
{
    const QString key = secrets::homeMark() + "trial";
    if (!m_vault.reaches(key))
        co_return {};
    // Only a write tells a locked keyring from an empty one.
    const Value trial = ValueMap{{"action", "write"}, {"key", key}, {"value", "-"}};
    const ValueList requests{trial, trial.with("action", "remove")};
    const ValueList answers =
        co_await secrets::askKeychainLater(m_vault.keychain().programFolder(), requests);
    if (answers.first().contains("error"))
        co_return fail(answers.first()["error"].string());
    co_return {};
}

Async<> SecretService::finishKeeping()
{
    while (m_vault.isKeeping())
        co_await delay(std::chrono::milliseconds(5));
    co_return {};
}

} // namespace cyano::engine
