// cloudify.nodes.PasswordSecret: a random password, kept as a secret.

#include "core/plugins/components/functions.h"

#include "core/base/tr.h"

#include <QRandomGenerator>

namespace cyano::plugins::components {

namespace {

constexpr qint64 shortestPassword = 6;
constexpr qint64 longestPassword = 4096;

struct CharacterGroup
{
    QLatin1String property;
    QLatin1String characters;
};

constexpr std::array characterGroups = {
    CharacterGroup{QLatin1String("uppercase"), QLatin1String("ABCDEFGHIJKLMNOPQRSTUVWXYZ")},
    CharacterGroup{QLatin1String("lowercase"), QLatin1String("abcdefghijklmnopqrstuvwxyz")},
    CharacterGroup{QLatin1String("digits"), QLatin1String("0123456789")},
    CharacterGroup{QLatin1String("symbols"), QLatin1String(R"(!"#$%&'()*+,-./:;<=>?@[\]^_`{|}~)")}};

QString randomPassword(const Value &properties)
{
    QRandomGenerator &random = *QRandomGenerator::system();
    QString password;
    QString allowed;
    for (const CharacterGroup &group : characterGroups) {
        const qint64 least = properties[group.property].toInteger();
        if (least >= 0)
            allowed += group.characters;
        for (qint64 count = 0; count < least; ++count)
            password += group.characters[random.bounded(group.characters.size())];
    }
    while (password.size() < properties["length"].toInteger())
        password += allowed[random.bounded(allowed.size())];
    std::shuffle(password.begin(), password.end(), random);
    return password;
}

} // namespace

Result<> checkPasswordSettings(const Value &properties)
{
    const qint64 length = properties["length"].toInteger();
    if (length < shortestPassword || length > longestPassword) {
        return fail(
            Tr::tr("A password's length must be from %1 to %2.").arg(shortestPassword).arg(longestPassword));
    }
    qint64 required = 0;
    bool allowsAny = false;
    for (const CharacterGroup &group : characterGroups) {
        const qint64 least = properties[group.property].toInteger();
        if (least < -1)
            return fail(Tr::tr("'%1' must be a count, or -1 for none.").arg(group.property));
        allowsAny = allowsAny || least >= 0;
        required += std::clamp<qint64>(least, 0, length + 1);
    }
    if (!allowsAny)
        return fail(Tr::tr(
            "No password can be made, because every kind of character is set to -1. Allow at least one kind."));
    if (required > length)
        return fail(
            Tr::tr(
                "The required characters do not fit in a password of length %1. Raise the length, or require fewer.")
                .arg(length));
    if (properties["use_secret_if_exists"].toBool() && !properties["secret_name"].isTruthy())
        return fail(Tr::tr("use_secret_if_exists needs a secret_name."));
    return {};
}

engine::Work validatePassword(Operation &operation)
{
    const Value properties = co_await operation.call.nodeProperties(operation.instance());
    if (!operation.isRehearsal())
        co_await checkPasswordSettings(properties);
    co_return Value();
}

engine::Work createPassword(Operation &operation)
{
    co_await operation.markRehearsed();
    if (operation.isRehearsal())
        co_return Value();
    engine::Call &call = operation.call;
    const Value properties = co_await call.nodeProperties(operation.instance());
    co_await checkPasswordSettings(properties);
    const Value runtime = co_await call.runtimeProperties(operation.instance());
    const QString name = properties["secret_name"].isTruthy()
                             ? properties["secret_name"].toPythonString()
                             : QString(call.deployment().record.id + u'_' + operation.instanceId());
    const std::optional<QString> present = co_await call.services().secrets.peek(name);
    // An earlier attempt's may be in use already.
    QString password = runtime["password"].string();
    if (present && properties["use_secret_if_exists"].toBool())
        password = co_await call.services().secrets.read(name);
    else if (password.isEmpty())
        password = randomPassword(properties);
    co_await call.conceal("password", password);
    co_await call.services().secrets.finishKeeping();
    co_await operation.setProperty("password", Value(password));
    co_await operation.setProperty("secret_name", Value(name));
    const ValueMap secret{{name, password}};
    co_await makeSecrets(operation, secret);
    co_return Value();
}

engine::Work deletePassword(Operation &operation)
{
    co_await removeMadeSecrets(operation);
    co_await operation.setProperty("password", std::nullopt);
    co_await operation.setProperty("secret_name", std::nullopt);
    co_return Value();
}

} // namespace cyano::plugins::components
