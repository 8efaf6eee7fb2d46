#include "core/plugins/openstack/login_settings.h"

#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/plugins/cloud/records.h"
#include "core/plugins/openstack/clouds_file.h"

#include <QProcessEnvironment>
#include <QRegularExpression>

namespace cyano::openstack {

using namespace cloud;

namespace {

QStringList words(const char *list)
{
    return QString::fromLatin1(list).split(u' ');
}

/// Ways to say one thing, of which a layer of settings must replace all or none.
const QList<QStringList> &alternatives()
{
    static const QList<QStringList> all = {words("project_id project_name trust_id system_scope"),
                                           words("username user_id"),
                                           words("user_domain_id user_domain_name"),
                                           words("project_domain_id project_domain_name"),
                                           words("domain_id domain_name"),
                                           words("default_domain_id default_domain_name"),
                                           words("password token access_token application_credential_secret"),
                                           words("application_credential_id application_credential_name"),
                                           words("region_name"),
                                           words("interface"),
                                           words("ca_cert"),
                                           words("insecure verify"),
                                           words("cert key")};
    return all;
}

/// These say where a password or a token is sent, so a blueprint gives them only for a login of its own.
const QStringList &destinations()
{
    static const QStringList all =
        words("auth_url auth_type identity_provider protocol client_id client_secret access_token_endpoint "
              "discovery_endpoint access_token_type openid_scope");
    return all;
}

bool isOverride(const QString &name)
{
    return name.endsWith(u"_endpoint_override");
}

QStringList knownNames()
{
    QStringList all = destinations();
    for (const QStringList &group : alternatives())
        all += group;
    return all;
}

QString usualName(QString name)
{
    static const QHash<QString, QString> synonyms = {{"tenant_name", "project_name"},
                                                     {"tenant_id", "project_id"},
                                                     {"user_name", "username"},
                                                     {"region", "region_name"},
                                                     {"cacert", "ca_cert"},
                                                     {"auth_plugin", "auth_type"},
                                                     {"auth_token", "token"},
                                                     {"scope", "openid_scope"},
                                                     {"default_domain", "default_domain_id"},
                                                     {"nova_url", "compute_endpoint_override"},
                                                     {"neutron_url", "network_endpoint_override"}};
    static const QRegularExpression volume("^(block_storage|block_store|volumev3)_");
    static const QRegularExpression share("^(shared_file_system|sharev2)_");
    static const QRegularExpression endpoint("^(identity|compute|network|image|volume|dns|share)_endpoint$");
    name.replace(u'-', u'_').replace(volume, "volume_").replace(share, "share_");
    name.replace("endpoint_type", "interface").replace(endpoint, "\\1_endpoint_override");
    return synonyms.value(name, name);
}

Value withUsualNames(const Value &settings)
{
    ValueMap usual;
    for (const Entry &setting : settings.map()) {
        const QString name = usualName(setting.name);
        // As in openstacksdk, the older name of the interface wins, and the newer one of all else.
        const bool wins = (name == setting.name) != name.endsWith(u"interface");
        if (!isBlank(setting.value) && (wins || !usual.contains(name)))
            usual.insert({name, setting.value});
    }
    return usual;
}

Value flattened(const Value &settings)
{
    return without(merged(withUsualNames(settings), withUsualNames(settings["auth"])), "auth");
}

Value laidOver(Value under, const Value &over)
{
    for (const QStringList &group : alternatives()) {
        if (isBlank(only(over, group)))
            continue;
        for (const QString &name : group)
            under = without(under, name);
    }
    return merged(under, over);
}

Value givenIn(const Value &clientConfig)
{
    const Value given = flattened(without(merged(clientConfig, clientConfig["kwargs"]), "kwargs"));
    // The type's default for `insecure` must not hide the user's choice.
    return given["insecure"].isTruthy() ? given : without(given, "insecure");
}

Value fromEnvironment()
{
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    ValueMap settings;
    for (const QString &name : environment.keys()) {
        if (name.startsWith(u"OS_"))
            settings.insert({name.mid(3).toLower(), environment.value(name)});
    }
    return withUsualNames(settings);
}

/// Less its `OS_`, in the spelling that is set.
QString variableFor(const QString &name)
{
    const QString usual = name.toUpper();
    return qEnvironmentVariableIsEmpty(qPrintable("OS_" + usual))
               ? QString(usual).replace("PROJECT", "TENANT")
               : usual;
}

/// openstacksdk would follow the entry, and the `openstack` command the variable.
Result<> checkAgreement(const Value &entry, const Value &environment, const QString &cloud)
{
    const QStringList &scopes = alternatives().first();
    const bool hasScope = !isBlank(only(entry, scopes)) || entry.contains("application_credential_secret");
    QStringList compared = words("auth_url project_domain_id project_domain_name");
    compared.removeIf([&](const QString &name) { return !entry.contains(name); });
    if (hasScope) {
        // An openrc file gives both the id and the name, where an entry may give one.
        QStringList shared = scopes;
        shared.removeIf(
            [&](const QString &name) { return !entry.contains(name) || !environment.contains(name); });
        compared += shared.isEmpty() ? scopes : shared;
    }
    static const QRegularExpression ending("(/v3)?/*$");
    for (const QString &name : compared) {
        if (environment.contains(name)
            && text(environment[name]).remove(ending) != text(entry[name]).remove(ending)) {
            return fail(
                Tr::tr("OS_%1 is '%2', which is not the %3 of the cloud '%4' in clouds.yaml. Unset it, "
                       "or unset OS_CLOUD.")
                    .arg(variableFor(name), text(environment[name]), name, cloud));
        }
    }
    return {};
}

/// Fills in `{region_name}` and the like.
Result<Value> formatted(const Value &settings)
{
    static const QRegularExpression field(R"(\{(\w+)\})");
    Value result = settings;
    for (const Entry &setting : settings.map()) {
        if (!isOverride(setting.name) && !words("auth_url ca_cert cert key").contains(setting.name))
            continue;
        QString value = text(setting.value);
        for (const QRegularExpressionMatch &match : field.globalMatch(text(setting.value))) {
            const QString name = match.captured(1);
            if (!settings.contains(name))
                return fail(Tr::tr("%1 has {%2} in it, but no %2 is given.").arg(setting.name, name));
            value.replace(match.captured(), text(settings[name]));
        }
        result = result.with(setting.name, value);
    }
    return result;
}

Result<Value> fromCloudsFile(const Value &given, Value environment)
{
    const Result<CloudsFile> file = CloudsFile::read();
    if (!file)
        return file.failure();
    const QStringList names = file->names();
    if (names.isEmpty()) {
        return fail(Tr::tr("No OpenStack cloud is named. Give client_config an auth_url and a login, set the "
                           "OS_* variables, or write a clouds.yaml."));
    }
    QString name = text(given.contains("cloud") ? given["cloud"] : environment["cloud"]);
    // The variables are then meant for some other cloud.
    if (name != text(environment["cloud"]))
        environment = Value();
    if (name.isEmpty() && names.size() == 1)
        name = names.first();
    if (!names.contains(name)) {
        return fail(Tr::tr("Set OS_CLOUD, or `cloud` in the kwargs of client_config, to one of the clouds in "
                           "%1: %2.")
                        .arg(file->path(), names.join(u", ")));
    }
    const Result<Value> written =
        file->entry(name, text(given["region_name"]), text(environment["region_name"]));
    if (!written)
        return written;
    const Value login = withUsualNames((*written)["auth"]);
    for (const QString &key : login.map().names()) {
        if (knownNames().contains(key))
            continue;
        const QString type = text((*written)["auth_type"]);
        return fail(Tr::tr("The login setting %1 in %2 is not supported.")
                        .arg(type.isEmpty() ? key : QStringLiteral("%1 (auth_type %2)").arg(key, type),
                             file->path()));
    }
    const Value entry = flattened(*written);
    Result<Value> settings = formatted(laidOver(environment, entry).with("source", file->path()));
    if (!settings)
        return settings;
    if (const Result<> agreed = checkAgreement(only(*settings, entry.map().names()), environment, name);
        !agreed)
        return agreed.failure();
    return settings;
}

} // namespace

Result<Value> loginSettingsFrom(const Value &clientConfig)
{
    const Value given = givenIn(clientConfig);
    // The user's own settings never go to an address that a blueprint names.
    if (given.contains("auth_url"))
        return given.with("source", "client_config");
    ValueMap chosen = given.map();
    for (const QString &name : given.map().names()) {
        if (isOverride(name) || destinations().contains(name))
            chosen.remove(name);
    }
    const Value environment = fromEnvironment();
    const bool usesFile =
        given.contains("cloud") || environment.contains("cloud") || !environment.contains("auth_url");
    const Result<Value> own =
        usesFile ? fromCloudsFile(given, environment) : formatted(environment.with("source", "OS_*"));
    if (!own)
        return own;
    const Value usual = object("default_domain_id", "default");
    return laidOver(laidOver(usual, *own), chosen).with("source", (*own)["source"]);
}

Value asReadBeforePlaces(const Value &clientConfig)
{
    Value given = givenIn(clientConfig);
    if (!given.contains("auth_url")) {
        return only(given, words("cloud logging region_name interface project_name project_domain_name "
                                 "project_domain_id username password ca_cert insecure"));
    }
    QStringList ignored = words("auth_type auth_methods passcode trust_id system_scope identity_provider "
                                "access_token_endpoint discovery_endpoint endpoint_override cert key");
    if (given.contains("application_credential_secret"))
        ignored += words("project_id project_name");
    for (const QString &name : ignored)
        given = without(given, name);
    return given;
}

QStringList unusedLoginSettings(const Value &clientConfig)
{
    static const QRegularExpression forOneService("_(endpoint_override|region_name|interface|api_version)$");
    const Value given = givenIn(clientConfig);
    const bool isOwnLogin = given.contains("auth_url");
    const QStringList known = knownNames() + words("cloud logging");
    QStringList sentences;
    for (const QString &name : given.map().names()) {
        if (!known.contains(name) && !name.contains(forOneService)) {
            sentences.append(withSuggestion(
                Tr::tr("The login setting %1 in %2 is not supported.").arg(name, u"client_config"), name,
                known));
        } else if (isOwnLogin && name == u"cloud") {
            sentences.append(Tr::tr("client_config has both cloud and auth_url. Keep one of them."));
        } else if (!isOwnLogin && (isOverride(name) || destinations().contains(name))) {
            sentences.append(Tr::tr("client_config has %1 but no auth_url, and may not say where your own "
                                    "login is sent. Put it in clouds.yaml.")
                                 .arg(name));
        }
    }
    return sentences;
}

QStringList configuredClouds()
{
    const Result<CloudsFile> file = CloudsFile::read();
    return file ? file->names() : QStringList();
}

} // namespace cyano::openstack
