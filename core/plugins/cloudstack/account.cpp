#include "core/plugins/cloudstack/account.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/plugins/cloud/records.h"

#include <QDateTime>
#include <QDir>
#include <QMap>
#include <QMessageAuthenticationCode>

namespace cyano::cloudstack {

using namespace cloud;

namespace {

/// The old plugin had two names for the secret key.
Value givenIn(const Value &settings)
{
    return withoutBlanks(renamed(settings, "cs_api_secret", "cs_secret_key"));
}

Result<Value> settingsFile()
{
    const QString named = qEnvironmentVariable("CLOUDSTACK_CONFIG_PATH");
    const QString path = absolutePath(named.isEmpty() ? "~/cloudstack_config.json" : named);
    if (named.isEmpty() && !QFileInfo::exists(path))
        return Value();
    const Result<SourceFilePtr> file = SourceFile::read(path);
    if (!file)
        return file.failure();
    const Result<Value> settings = fromJson((*file)->text().toUtf8());
    if (!settings || !settings->isMap())
        return fail(Tr::tr("%1 should hold a JSON object with CloudStack's address and keys.").arg(path));
    return settings;
}

QUrl addressIn(const Value &settings)
{
    return QUrl(text(settings["cs_api_url"]).trimmed());
}

/// The settings file over the variables. Where the blueprint gives an address, only what the user keeps for
/// that address counts: a signed request tells the API key, and can be passed on to the real cloud.
Result<Value> usersOwn(const Value &given)
{
    const Result<Value> file = settingsFile();
    if (!file)
        return file;
    const Value variables =
        object("cs_api_url", qEnvironmentVariable("CS_API_URL"), "cs_api_key",
               qEnvironmentVariable("CS_API_KEY"), "cs_secret_key", qEnvironmentVariable("CS_API_SECRET"));
    const Value all = merged(givenIn(variables), givenIn(*file));
    if (!given.contains("cs_api_url"))
        return all;
    Value own;
    for (const Value &source : {givenIn(variables), givenIn(*file)}) {
        if (!source.contains("cs_api_url")
            || addressIn(source).matches(addressIn(given), QUrl::StripTrailingSlash))
            own = merged(own, source);
    }
    if (own.contains("cs_api_url") || only(all, {"cs_api_key", "cs_secret_key"}).map().isEmpty())
        return own;
    return fail(
        Tr::tr(
            "The blueprint gives the cs_api_url %1 without both keys, and your own keys are used only for an "
            "address that you have named yourself. Give the keys in cloudstack_config, or name that "
            "address in CS_API_URL or ~/cloudstack_config.json.")
            .arg(addressIn(given).toDisplayString()));
}

Result<> checkAddress(const Value &settings)
{
    const QUrl url = addressIn(settings);
    if (settings.contains("cs_api_url")
        && (url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https")))
        return fail(Tr::tr("cs_api_url should be like https://cloud.example.com/client/api."));
    return {};
}

/// Maps become `details[0].key`, and lists have commas between their items.
void flatten(const QString &name, const Value &value, QMap<QString, QString> &fields)
{
    const ValueList maps = value.isMap() ? ValueList{value} : value.list();
    if (maps.isEmpty() || !maps.first().isMap()) {
        if (!isBlank(value))
            fields.insert(name, texts(value).join(u','));
        return;
    }
    for (qsizetype index = 0; index < maps.size(); ++index) {
        for (const Entry &entry : maps[index].map())
            flatten(name + u'[' + QString::number(index) + "]." + entry.name, entry.value, fields);
    }
}

} // namespace

Result<Account> Account::from(const Value &config)
{
    const QStringList needed = {"cs_api_url", "cs_api_key", "cs_secret_key"};
    Value settings = givenIn(config);
    if (only(settings, needed).map().size() < needed.size()) {
        const Result<> valid = checkAddress(settings);
        const Result<Value> own = valid ? usersOwn(settings) : valid.failure();
        if (!own)
            return own.failure();
        settings = merged(*own, settings);
    }
    for (const QString &key : needed) {
        if (!settings.contains(key)) {
            return fail(
                Tr::tr("cloudstack_config has no %1. Give it there, in ~/cloudstack_config.json, or by "
                       "the variables CS_API_URL, CS_API_KEY and CS_API_SECRET.")
                    .arg(key));
        }
    }

    Account account{.url = addressIn(settings),
                    .apiKey = text(settings["cs_api_key"]).trimmed(),
                    .secretKey = text(settings["cs_secret_key"]).trimmed(),
                    .project = text(settings["project"]),
                    .zone = text(settings["zone"]),
                    .insecure = text(settings["insecure"]).compare(u"true", Qt::CaseInsensitive) == 0};
    if (const Result<> valid = checkAddress(settings); !valid)
        return valid.failure();
    if (settings.contains("ca_cert")) {
        QFile file(absolutePath(text(settings["ca_cert"])));
        if (!file.open(QIODevice::ReadOnly))
            return fail(Tr::tr("The ca_cert %1 cannot be read: %2").arg(file.fileName(), file.errorString()));
        account.authorities = file.readAll();
    }
    return account;
}

QByteArray Account::sign(const Value &parameters) const
{
    constexpr int secondsValid = 600;
    const QDateTime expiry = QDateTime::currentDateTimeUtc().addSecs(secondsValid);
    QMap<QString, QString> fields{{"apikey", apiKey},
                                  {"response", "json"},
                                  {"signatureVersion", "3"},
                                  {"expires", expiry.toString(Qt::ISODate).replace(u'Z', "+0000")}};
    for (const Entry &parameter : parameters.map())
        flatten(parameter.name, parameter.value, fields);

    QByteArrayList sent;
    QByteArrayList covered;
    for (const auto &[name, value] : fields.asKeyValueRange()) {
        // The server checks by encoding the values again with Java's URLEncoder, and the names not at all.
        const QByteArray encoded = '=' + QUrl::toPercentEncoding(value, "*", "~");
        sent.append(QUrl::toPercentEncoding(name) + encoded);
        covered.append(name.toUtf8() + encoded);
    }
    const QByteArray signature = QMessageAuthenticationCode::hash(
        covered.join('&').toLower(), secretKey.toUtf8(), QCryptographicHash::Sha1);
    return sent.join('&') + "&signature=" + signature.toBase64().toPercentEncoding();
}

QString absolutePath(const QString &path)
{
    return QFileInfo(path.startsWith(u"~/") ? QDir::homePath() + path.mid(1) : path).absoluteFilePath();
}

} // namespace cyano::cloudstack
