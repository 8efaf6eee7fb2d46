#include "core/system/secrets/keychain.h"

#include "core/base/home.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/system/platform/replace_file.h"
#include "core/system/secrets/keychain_call.h"

#include <QFile>
#include <QLockFile>
#include <QProcess>

namespace cyano::secrets {

namespace {

// `{version, id, home, secrets: {name: time}, keys: {name: key}}`. A key is `id/name`, unless `keys` has
// another: a copy of the state folder reads the entries of the `home` that made the index, but writes its
// own. Version 1 has neither `home` nor `keys`.
constexpr int indexVersion = 2;

Value request(const char *action, const QString &key, const Value &value = {})
{
    return ValueMap{{"action", action}, {"key", key}, {"value", value}};
}

QString keyIn(const Value &index, const QString &name)
{
    const Value &other = index["keys"][name];
    return other.isString() ? other.string() : QString(index["id"].string() + u'/' + name);
}

QString unusable(const QString &name, const QString &cause)
{
    return Tr::tr("The keyring is missing or locked (%1). Start and unlock one, such as gnome-keyring or "
                  "KWallet, or supply the secret in the environment variable %2.")
        .arg(cause, variablePrefix + name);
}

} // namespace

QMap<QString, QString> secretsInEnvironment()
{
    QMap<QString, QString> secrets;
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &variable : environment.keys()) {
        if (variable.startsWith(variablePrefix))
            secrets.insert(variable.mid(variablePrefix.size()), environment.value(variable));
    }
    return secrets;
}

QString Keychain::indexPath() const
{
    return homePath() + u'/' + m_indexName;
}

Result<Value> Keychain::readIndex() const
{
    QFile file(indexPath());
    if (!file.exists())
        return Value(ValueMap{{"version", indexVersion}, {"id", QString(homeMark() + m_indexName)}});
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("%1 cannot be read: %2.").arg(indexPath(), file.errorString()));
    const Result<Value> index = fromJson(file.readAll());
    if (index && (*index)["version"].toInteger() > indexVersion)
        return fail(Tr::tr("%1 was written by a newer Cyanotype. Upgrade to use it.").arg(indexPath()));
    if (!index || !(*index)["id"].isString())
        return fail(
            Tr::tr("%1 is damaged. Restore it, or remove it and create the secrets again.").arg(indexPath()));
    return index;
}

QString Keychain::ownKey(const Value &index, const QString &name) const
{
    const bool isOriginal = !index.contains("home") || index["home"].string() == homeMark();
    return (isOriginal ? index["id"].string() : QString(homeMark() + m_indexName)) + u'/' + name;
}

Result<QString> Keychain::keyOf(const QString &name) const
{
    const Result<Value> index = readIndex();
    if (!index)
        return index.failure();
    return (*index)["secrets"].contains(name) ? keyIn(*index, name) : QString();
}

Result<QMap<QString, qint64>> Keychain::list() const
{
    const Result<Value> index = readIndex();
    if (!index)
        return index.failure();
    QMap<QString, qint64> times;
    for (const Entry &entry : (*index)["secrets"].map())
        times.insert(entry.name, entry.value.toInteger());
    return times;
}

Result<QString> Keychain::valueIn(const Result<ValueList> &answers, qsizetype position, const QString &name)
{
    // A locked keyring says that it has no such entry, but the index knows better.
    if (answers && answers->at(position)["value"].isString())
        return answers->at(position)["value"].string();
    return fail(unusable(name, answers ? answers->at(position)["error"].string() : answers.error()));
}

QMap<QString, Result<QString>> Keychain::read(const QStringList &names) const
{
    QMap<QString, Result<QString>> values;
    QStringList stored;
    ValueList requests;
    for (const QString &name : names) {
        if (const Result<QString> key = keyOf(name); !key) {
            values.insert(name, key);
        } else if (!key->isEmpty()) {
            stored.append(name);
            requests.append(request("read", *key));
        }
    }
    const Result<ValueList> answers = askKeychain(m_programFolder, requests);
    for (qsizetype position = 0; position < stored.size(); ++position)
        values.insert(stored[position], valueIn(answers, position, stored[position]));
    return values;
}

Result<> Keychain::write(const QString &name, const QString &value) const
{
    return change(name, value);
}

Result<> Keychain::remove(const QString &name) const
{
    return change(name, {});
}

Result<> Keychain::change(const QString &name, const Value &value) const
{
    const Result<ValueList> requests = requestsToChange(name, value);
    return requests ? recordChange(name, value, askKeychain(m_programFolder, *requests)) : requests.failure();
}

Async<> Keychain::changeLater(QString name, Value value) const
{
    const ValueList requests = co_await requestsToChange(name, value);
    const Result<ValueList> answers = co_await attempt(askKeychainLater(m_programFolder, requests));
    co_return recordChange(name, value, answers);
}

Result<ValueList> Keychain::requestsToChange(const QString &name, const Value &value) const
{
    static const QRegularExpression legalName(R"(\A[\w.-]+\z)");
    const QString &text = value.string();
    if (!value.isNull() && !name.contains(legalName))
        return fail(Tr::tr("A secret's name may hold only letters, digits, '.', '-' and '_'."));
    if (!value.isNull()
        && (text.isEmpty() || text.contains(QChar::Null) || text.toUtf8().size() > maxSecretBytes))
        return fail(Tr::tr("A secret's value must be text, of at least one character and at most 1 MB."));
    if (const Result<QString> home = ensureHome(); !home)
        return home.failure();
    const Result<Value> index = readIndex();
    if (!index)
        return index.failure();
    const QString key = ownKey(*index, name);
    if (!value.isNull())
        return ValueList{request("write", key, value)};
    if (!(*index)["secrets"].contains(name))
        return fail(Tr::tr("There is no secret '%1' in the keyring.").arg(name));
    // A locked keyring may claim to have deleted an entry, but it cannot take a write.
    return ValueList{request("write", key, "-"), request("remove", key)};
}

Result<> Keychain::recordChange(const QString &name, const Value &value,
                                const Result<ValueList> &answers) const
{
    if (!answers)
        return fail(unusable(name, answers.error()));
    for (const Value &answer : *answers) {
        if (answer.contains("error"))
            return fail(unusable(name, answer["error"].string()));
    }
    QLockFile lock(indexPath() + ".lock");
    lock.setStaleLockTime(0);
    if (!lock.lock())
        return fail(Tr::tr("%1 cannot be written. Is the disk full?").arg(indexPath()));
    const Result<Value> index = readIndex();
    if (!index)
        return index.failure();
    ValueMap names = (*index)["secrets"].map();
    ValueMap keys = (*index)["keys"].map();
    if (value.isNull()) {
        names.remove(name);
        keys.remove(name);
    } else {
        names.insert({name, QDateTime::currentMSecsSinceEpoch()});
        if (const QString key = ownKey(*index, name); key != keyIn(*index, name))
            keys.insert({name, key});
    }
    return platform::replaceFile(
        indexPath(), toJson(ValueMap{{"version", indexVersion},
                                     {"id", (*index)["id"]},
                                     {"home", index->contains("home") ? (*index)["home"] : homeMark()},
                                     {"secrets", names},
                                     {"keys", keys}}));
}

} // namespace cyano::secrets
