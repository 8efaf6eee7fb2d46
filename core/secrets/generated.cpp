#include "core/secrets/generated.h"

#include "core/base/home.h"
#include "core/base/json.h"
#include "core/base/replace_file.h"
#include "core/base/tr.h"

#include <QFile>
#include <QUuid>

namespace cyano::secrets {

namespace {

constexpr int listVersion = 1;

ValueList requestsForKept(const char *action, const Value &list)
{
    ValueList requests;
    for (const Entry &secret : list["secrets"].map()) {
        if (secret.value.isNull())
            requests.append(ValueMap{{"action", action}, {"key", secret.name}});
    }
    return requests;
}

} // namespace

QString Generated::path() const
{
    return homePath() + "/deployments/" + m_key + "/generated.json";
}

/// `{version, secrets: {name: value}}`, with null for a value that the keychain has.
Result<Value> Generated::readList() const
{
    QFile file(path());
    if (!file.exists())
        return Value(ValueMap{{"version", listVersion}});
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("%1 cannot be read: %2.").arg(path(), file.errorString()));
    const Result<Value> list = fromJson(file.readAll());
    if (!list)
        return fail(Tr::tr("%1 is damaged. Restore it from a backup.").arg(path()));
    if ((*list)["version"].toInteger() > listVersion)
        return fail(Tr::tr("%1 was written by a newer Cyanotype. Upgrade to use it.").arg(path()));
    return list;
}

Result<QString> Generated::keep(const QString &label, const QString &value) const
{
    const Result<Value> list = readList();
    if (!list)
        return list.failure();
    // A name is never used twice, since an earlier value may have been copied elsewhere.
    const QString name =
        u'@' + m_key + u'/' + QUuid::createUuid().toString(QUuid::Id128).left(8) + u'/' + label;
    const Result<ValueList> answers =
        m_keychain.ask({ValueMap{{"action", "write"}, {"key", name}, {"value", value}}});
    const bool isInKeychain = answers && !answers->first().contains("error");

    const Value secrets = (*list)["secrets"].with(name, isInKeychain ? Value() : Value(value));
    const Result<> written = replaceFile(path(), toJson(list->with("secrets", secrets)), Readers::OwnerOnly);
    return written ? Result<QString>(name) : written.failure();
}

Result<QMap<QString, QString>> Generated::readAll() const
{
    const Result<Value> list = readList();
    if (!list)
        return list.failure();
    const ValueList requests = requestsForKept("read", *list);
    Result<ValueList> answers = requests.isEmpty() ? ValueList() : m_keychain.ask(requests);
    if (!answers)
        return answers.failure();
    QMap<QString, QString> values;
    for (const Entry &secret : (*list)["secrets"].map()) {
        const Value value = secret.value.isNull() ? Value(answers->takeFirst()["value"]) : secret.value;
        if (!value.isString())
            return fail(Tr::tr("It is in the keyring, which is missing or locked. Start and unlock it."));
        values.insert(secret.name, value.string());
    }
    return values;
}

void Generated::discard() const
{
    const Result<Value> list = readList();
    if (const ValueList requests = list ? requestsForKept("remove", *list) : ValueList(); !requests.isEmpty())
        std::ignore = m_keychain.ask(requests);
}

} // namespace cyano::secrets
