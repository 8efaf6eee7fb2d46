#include "core/system/secrets/generated.h"

#include "core/base/home.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/system/platform/replace_file.h"
#include "core/system/secrets/keychain_call.h"

#include <QFile>
#include <QLockFile>
#include <QUuid>

namespace cyano::secrets {

using Kept = Generated::Kept;

namespace {

// `{version, secrets: {name: value or {key}}}`. In version 1, null stands for a key that is the name.
constexpr int listVersion = 2;
const QString listName = QStringLiteral("/generated.json");

Result<> writeList(const QString &path, const QList<Kept> &secrets)
{
    ValueMap places;
    for (const Kept &secret : secrets)
        places.insert(
            {secret.name, secret.key.isEmpty() ? Value(secret.value) : ValueMap{{"key", secret.key}}});
    return platform::replaceFile(path, toJson(ValueMap{{"version", listVersion}, {"secrets", places}}),
                                 platform::Readers::OwnerOnly);
}

Value ownRequest(const char *action, const QString &key, const Value &value = {})
{
    return ValueMap{{"action", action}, {"key", key}, {"value", value}};
}

bool allSucceeded(const Result<ValueList> &answers)
{
    return answers
           && std::ranges::none_of(*answers, [](const Value &answer) { return answer.contains("error"); });
}

QString lockedKeyring()
{
    return Tr::tr(
        "The deployment's own secrets cannot be read from the keyring. Start and unlock it or, if it has lost them, restore a backup.");
}

} // namespace

QString Generated::newName(const QString &deploymentKey, const QString &label, Origin origin)
{
    return u'@' + deploymentKey + (origin == Origin::User ? QString("/=") : QString("/"))
           + QUuid::createUuid().toString(QUuid::Id128).left(8) + u'/' + label;
}

Generated::Origin Generated::originOf(const QString &name)
{
    return isGenerated(name) && !name.section(u'/', 1).startsWith(u'=') ? Origin::Plugin : Origin::User;
}

QString Generated::path() const
{
    return homePath() + "/deployments/" + m_key + listName;
}

bool Generated::owns(const Kept &secret) const
{
    // A key of version 1 does not say which folder wrote it, and any but the usual one may be a copy.
    return secret.key == secret.name ? isUsualHome() : secret.key.startsWith(homeMark());
}

Result<QList<Kept>> Generated::list() const
{
    QFile file(path());
    if (!file.exists())
        return QList<Kept>();
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("%1 cannot be read: %2.").arg(path(), file.errorString()));
    const Result<Value> list = fromJson(file.readAll());
    if (list && (*list)["version"].toInteger() > listVersion)
        return fail(Tr::tr("%1 was written by a newer Cyanotype. Upgrade to use it.").arg(path()));
    const auto damaged = fail(Tr::tr("%1 is damaged. Restore it from a backup.").arg(path()));
    if (!list || !(*list)["secrets"].isMap())
        return damaged;
    QList<Kept> secrets;
    for (const Entry &secret : (*list)["secrets"].map()) {
        const Value &place = secret.value;
        secrets.append({secret.name, place.isNull() ? secret.name : place["key"].string(), place.string()});
        if (secrets.last().key.isEmpty() && !place.isString())
            return damaged;
    }
    return secrets;
}

Result<> Generated::record(const Kept &secret) const
{
    // The user may edit a runtime property while a runner is at work.
    QLockFile lock(path() + ".lock");
    lock.lock();
    Result<QList<Kept>> secrets = list();
    if (!secrets)
        return secrets.failure();
    secrets->removeIf([&](const Kept &each) { return each.name == secret.name; });
    return writeList(path(), *secrets << secret);
}

std::unique_ptr<KeychainCall> Generated::beginKeeping(const QString &name, const QString &value) const
{
    return std::make_unique<KeychainCall>(m_keychain.programFolder(),
                                          ValueList{ownRequest("write", homeMark() + name, value)});
}

Result<std::unique_ptr<KeychainCall>> Generated::keep(const QString &name, const QString &value,
                                                      std::chrono::milliseconds patience,
                                                      std::unique_ptr<KeychainCall> call) const
{
    const QString key = homeMark() + name;
    const bool isOver = call->wait(patience);
    const bool isInKeychain = isOver && allSucceeded(call->takeAnswers());
    if (const Result<> recorded = record({name, isInKeychain ? key : QString(), value}); !recorded)
        return recorded.failure();
    if (isOver)
        return std::unique_ptr<KeychainCall>();
    call->whenOver([self = *this, call = call.get(), name, key] {
        // If this fails, the list still holds the value.
        if (allSucceeded(call->takeAnswers()))
            std::ignore = self.record({name, key});
    });
    return call;
}

Result<QList<Kept>> Generated::withValues(QList<Kept> secrets) const
{
    ValueList requests;
    for (const Kept &secret : std::as_const(secrets)) {
        if (!secret.key.isEmpty())
            requests.append(ownRequest("read", secret.key));
    }
    Result<ValueList> answers = askKeychain(m_keychain.programFolder(), requests);
    if (!allSucceeded(answers))
        return fail(lockedKeyring());
    for (Kept &secret : secrets) {
        if (!std::exchange(secret.key, {}).isEmpty())
            secret.value = answers->takeFirst()["value"].string();
    }
    return secrets;
}

Result<> Generated::keepAll(const QList<Kept> &secrets) const
{
    for (const Kept &secret : secrets) {
        if (const auto kept =
                keep(secret.name, secret.value, promptTime, beginKeeping(secret.name, secret.value));
            !kept)
            return kept.failure();
    }
    return {};
}

Result<> Generated::stopSharing() const
{
    Result<QList<Kept>> secrets = list();
    if (!secrets)
        return secrets.failure();
    secrets->removeIf([this](const Kept &secret) { return secret.key.isEmpty() || owns(secret); });
    secrets = withValues(*secrets);
    return secrets ? keepAll(*secrets) : secrets.failure();
}

Result<> Generated::moveToKeychain() const
{
    Result<QList<Kept>> secrets = list();
    if (!secrets)
        return secrets.failure();
    secrets->removeIf([](const Kept &secret) { return !secret.key.isEmpty(); });
    return keepAll(*secrets);
}

Result<> Generated::exportTo(const QString &deploymentFolder) const
{
    const Result<QList<Kept>> listed = list();
    const Result<QList<Kept>> secrets = listed ? withValues(*listed) : listed;
    if (!secrets)
        return secrets.failure();
    return secrets->isEmpty() ? Result<>() : writeList(deploymentFolder + listName, *secrets);
}

Result<> Generated::discard() const
{
    const Result<QList<Kept>> listed = list();
    QList<Kept> secrets = listed ? *listed : QList<Kept>();
    secrets.removeIf([this](const Kept &secret) { return !owns(secret); });
    ValueList requests;
    // A locked keyring may claim to have deleted an entry, but it cannot take a write.
    for (const Kept &secret : std::as_const(secrets))
        requests << ownRequest("write", secret.key, "-") << ownRequest("remove", secret.key);
    if (!allSucceeded(askKeychain(m_keychain.programFolder(), requests))) {
        std::ignore = writeList(path(), secrets);
        return fail(lockedKeyring());
    }
    QFile::remove(path());
    return {};
}

} // namespace cyano::secrets
