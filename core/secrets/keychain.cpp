#include "core/secrets/keychain.h"

#include "core/base/home.h"
#include "core/base/json.h"
#include "core/base/replace_file.h"
#include "core/base/tr.h"

#include <QFile>
#include <QLockFile>
#include <QProcess>
#include <QUuid>

namespace cyano::secrets {

namespace {

constexpr int indexVersion = 1;

Value request(const char *action, const Value &index, const QString &name, const Value &value = {})
{
    return ValueMap{
        {"action", action}, {"key", QString(index["id"].string() + u'/' + name)}, {"value", value}};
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
        return Value(ValueMap{{"version", indexVersion}, {"id", QUuid::createUuid().toString(QUuid::Id128)}});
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

Result<ValueList> Keychain::ask(const ValueList &requests) const
{
    // Long enough to answer a prompt for the keyring's password.
    constexpr int patience = 120'000;
    QProcess helper;
    helper.start(m_programFolder + "/cyano-keychain", {});
    helper.write(toJson(requests));
    helper.closeWriteChannel();
    if (!helper.waitForFinished(patience))
        return fail("cyano-keychain: " + helper.errorString());
    const Result<Value> answers = fromJson(helper.readAllStandardOutput());
    if (!answers || answers->list().size() != requests.size())
        return fail("cyano-keychain: " + QString::fromLocal8Bit(helper.readAllStandardError()).trimmed());
    return answers->list();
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

QMap<QString, Result<QString>> Keychain::read(const QStringList &names) const
{
    QMap<QString, Result<QString>> values;
    const Result<Value> index = readIndex();
    QStringList stored;
    ValueList requests;
    for (const QString &name : names) {
        if (!index) {
            values.insert(name, index.failure());
        } else if ((*index)["secrets"].contains(name)) {
            stored.append(name);
            requests.append(request("read", *index, name));
        }
    }
    if (stored.isEmpty())
        return values;
    const Result<ValueList> answers = ask(requests);
    for (qsizetype position = 0; position < stored.size(); ++position) {
        const QString &name = stored[position];
        // A locked keyring says that it has no such entry, but the index knows better.
        if (answers && answers->at(position)["value"].isString())
            values.insert(name, answers->at(position)["value"].string());
        else
            values.insert(name, fail(unusable(name, answers ? answers->at(position)["error"].string()
                                                            : answers.error())));
    }
    return values;
}

Result<> Keychain::write(const QString &name, const QString &value) const
{
    static const QRegularExpression legalName(R"(\A[\w.-]+\z)");
    if (!name.contains(legalName))
        return fail(Tr::tr("A secret's name may hold only letters, digits, '.', '-' and '_'."));
    if (value.isEmpty() || value.contains(QChar::Null) || value.toUtf8().size() > maxSecretBytes)
        return fail(Tr::tr("A secret's value must be text, of at least one character and at most 1 MB."));
    return change(name, value);
}

Result<> Keychain::remove(const QString &name) const
{
    return change(name, {});
}

Result<> Keychain::change(const QString &name, const Value &value) const
{
    if (const Result<QString> home = ensureHome(); !home)
        return home.failure();
    QLockFile lock(indexPath() + ".lock");
    lock.setStaleLockTime(0);
    if (!lock.lock())
        return fail(Tr::tr("%1 cannot be written. Is the disk full?").arg(indexPath()));
    const Result<Value> index = readIndex();
    if (!index)
        return index.failure();
    ValueMap names = (*index)["secrets"].map();
    if (value.isNull() && !names.contains(name))
        return fail(Tr::tr("There is no secret '%1' in the keychain.").arg(name));

    // A locked keyring may claim to have deleted an entry, but it cannot take a write.
    ValueList requests = {request("write", *index, name, value.isNull() ? Value("-") : value)};
    if (value.isNull())
        requests.append(request("remove", *index, name));
    const Result<ValueList> answers = ask(requests);
    if (!answers)
        return fail(unusable(name, answers.error()));
    for (const Value &answer : *answers) {
        if (answer.contains("error"))
            return fail(unusable(name, answer["error"].string()));
    }

    if (value.isNull())
        names.remove(name);
    else
        names.insert({name, QDateTime::currentMSecsSinceEpoch()});
    return replaceFile(indexPath(), toJson(index->with("secrets", names)));
}

} // namespace cyano::secrets
