#include "core/plugins/openstack/credentials.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/cloud/records.h"
#include "core/yaml/document.h"

#include <QDir>
#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QUrl>

namespace cyano::openstack {

using namespace cloud;

namespace {

/// Settings have been spelt in many ways, and clouds.yaml keeps some under `auth`.
Value normalised(const Value &settings)
{
    static const QList<std::pair<QString, QString>> synonyms = {
        {"tenant_name", "project_name"},
        {"tenant_id", "project_id"},
        {"region", "region_name"},
        {"endpoint_type", "interface"},
        {"cacert", "ca_cert"},
        {"nova_url", "compute_endpoint_override"},
        {"neutron_url", "network_endpoint_override"},
        {"block_storage_endpoint_override", "volume_endpoint_override"},
        {"shared_file_system_endpoint_override", "share_endpoint_override"},
        {"default_domain", "default_domain_id"}};
    Value flat = withoutBlanks(merged(settings, settings["auth"]));
    for (const auto &[old, usual] : synonyms) {
        if (!flat.contains(usual))
            flat = renamed(flat, old, usual);
    }
    return flat;
}

QString configFile(const QString &name, const char *variable)
{
    if (QString given = qEnvironmentVariable(variable); !given.isEmpty())
        return given;
    const QString userFolder = qEnvironmentVariable("XDG_CONFIG_HOME", QDir::home().filePath(".config"));
    for (const QString &folder :
         {QDir::currentPath(), userFolder + "/openstack", QString("/etc/openstack")}) {
        if (QString path = folder + u'/' + name; QFile::exists(path))
            return path;
    }
    return {};
}

Result<Value> cloudsIn(const QString &path)
{
    if (path.isEmpty())
        return Value();
    const Result<SourceFilePtr> file = SourceFile::read(path);
    if (!file)
        return fail(QStringLiteral("%1: %2").arg(path, file.error()));
    const yaml::DocumentPtr document = yaml::Document::parse(*file);
    if (!document->isValid())
        return fail(QStringLiteral("%1: %2").arg(path, document->diagnostics().first().summary));
    return document->value()["clouds"];
}

Value fromEnvironment()
{
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    ValueMap settings;
    for (const QString &name : environment.keys()) {
        if (name.startsWith(u"OS_"))
            settings.insert({name.mid(3).toLower(), environment.value(name)});
    }
    return normalised(settings);
}

Result<Value> fromCloudsFile(QString name)
{
    const QString path = configFile("clouds.yaml", "OS_CLIENT_CONFIG_FILE");
    const Result<Value> clouds = cloudsIn(path);
    const Result<Value> secrets = cloudsIn(configFile("secure.yaml", "OS_CLIENT_SECURE_FILE"));
    if (!clouds || !secrets)
        return clouds ? secrets : clouds;
    const QStringList names = clouds->map().names();
    if (names.isEmpty()) {
        return fail(Tr::tr("No OpenStack cloud is named. Give client_config an auth_url and a login, set the "
                           "OS_* variables, or write a clouds.yaml."));
    }
    if (name.isEmpty() && names.size() == 1)
        name = names.first();
    if (!names.contains(name)) {
        return fail(Tr::tr("Set OS_CLOUD, or `cloud` in the kwargs of client_config, to one of the clouds in "
                           "%1: %2.")
                        .arg(path, names.join(u", ")));
    }
    return merged(normalised((*clouds)[name]), normalised((*secrets)[name])).with("source", path);
}

/// The user's own settings never go to a Keystone that a blueprint names.
Result<Value> completed(const Value &given)
{
    if (given.contains("auth_url"))
        return given.with("source", "client_config");
    const Value environment = fromEnvironment().with("source", "OS_*");
    const QString cloud = text(given.contains("cloud") ? given["cloud"] : environment["cloud"]);
    const Result<Value> found =
        cloud.isEmpty() && environment.contains("auth_url") ? environment : fromCloudsFile(cloud);
    if (!found)
        return found;
    // The type's default for `insecure` must not hide the user's choice.
    const Value chosen = only(given, {"region_name", "interface", "project_name", "project_domain_name",
                                      "project_domain_id", "username", "password", "ca_cert"});
    const Value base = chosen.contains("project_name") ? without(*found, "project_id") : *found;
    const Value settings = merged(merged(object("default_domain_id", "default"), base), chosen);
    return given["insecure"].isTruthy() ? settings.with("insecure", true) : settings;
}

/// Keystone's `{id: …}` or `{name: …}`, from the first of the prefixes that the settings have.
Value reference(const Value &settings, const QStringList &prefixes)
{
    for (const QString &prefix : prefixes) {
        for (const QString &field : {QString("id"), QString("name")}) {
            if (const Value &given = settings[prefix + u'_' + field]; !given.isNull())
                return object(field, text(given));
        }
    }
    return {};
}

/// A name means nothing without its domain.
Result<Value> inDomain(const Value &settings, const QString &what)
{
    const Value named = reference(settings, {what});
    if (!named.contains("name"))
        return named;
    const Value domain = reference(settings, {what + "_domain", "domain", "default_domain"});
    if (domain.isNull())
        return fail(Tr::tr("Keystone v3 needs %1_domain_name or %1_domain_id in client_config.").arg(what));
    return named.with("domain", domain);
}

Result<Value> loginFrom(const Value &settings, const QString &method, const QString &secret)
{
    const Value application = reference(settings, {"application_credential"});
    Value proof = object("id", secret);
    if (method == u"application_credential" && application.contains("id")) {
        proof = application.with("secret", secret);
    } else if (method != u"token") {
        const Result<Value> user = inDomain(renamed(settings, "username", "user_name"), "user");
        if (!user)
            return user;
        if (user->isNull() || secret.isEmpty()) {
            return fail(Tr::tr("%1 gives neither a username and password nor an application credential.")
                            .arg(text(settings["source"])));
        }
        proof = method == u"password" ? object("user", user->with("password", secret))
                                      : merged(application, object("user", *user, "secret", secret));
    }
    Value auth = object("identity", object("methods", Value::fromStrings({method}), method, proof));
    // An application credential has its project in it.
    if (method != u"application_credential") {
        const Result<Value> project = inDomain(settings, "project");
        if (!project)
            return project;
        if (!project->isNull())
            auth = auth.with("scope", object("project", *project));
    }
    return object("auth", auth);
}

Result<QByteArray> authoritiesFrom(QString textOrPath)
{
    if (textOrPath.isEmpty() || textOrPath.contains(u"-----BEGIN"))
        return textOrPath.toUtf8();
    if (textOrPath.startsWith(u"~/"))
        textOrPath.replace(0, 1, QDir::homePath());
    QFile file(textOrPath);
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("The ca_cert %1 cannot be read: %2.").arg(textOrPath, file.errorString()));
    const QByteArray pem = file.readAll();
    if (!pem.contains("-----BEGIN"))
        return fail(Tr::tr("The ca_cert %1 holds no certificate in PEM.").arg(textOrPath));
    return pem;
}

} // namespace

QByteArray Credentials::key() const
{
    return toJson(ValueList{authUrl, login, region, interface, endpoints, insecure}) + authorities;
}

Result<Credentials> credentialsFrom(const Value &clientConfig)
{
    const Result<Value> found = completed(normalised(merged(clientConfig, clientConfig["kwargs"])));
    if (!found)
        return found.failure();
    Value settings = *found;

    static const QRegularExpression version("(/v[23](\\.\\d+)?)?/*$");
    const QString given = text(settings["auth_url"]).trimmed();
    if (!given.startsWith(u"http://") && !given.startsWith(u"https://"))
        return fail(Tr::tr("The auth_url '%1' is not an http or https address.").arg(given));
    // Blueprints from the days of Keystone v2 know no domains; what they name is now in the default one.
    if (!given.contains(u"/v3"))
        settings = merged(object("default_domain_id", "default"), settings);

    QString method = "password";
    if (settings.contains("application_credential_secret"))
        method = "application_credential";
    else if (settings.contains("token") && !settings.contains("password"))
        method = "token";
    const QString secret = text(settings[method == u"application_credential" ? method + "_secret" : method]);
    const Result<Value> login = loginFrom(settings, method, secret);
    if (!login)
        return login.failure();
    const Result<QByteArray> authorities = authoritiesFrom(text(settings["ca_cert"]));
    if (!authorities)
        return authorities.failure();

    ValueMap endpoints;
    for (const Entry &setting : settings.map()) {
        if (setting.name.endsWith(u"_endpoint_override"))
            endpoints.insert({setting.name.section(u'_', 0, 0), setting.value});
    }
    const QString interface = text(settings["interface"]).remove("URL");
    return Credentials{.authUrl = given.left(version.match(given).capturedStart()) + "/v3",
                       .login = *login,
                       .secret = secret,
                       .region = text(settings["region_name"]),
                       .interface = interface.isEmpty() ? QString("public") : interface,
                       .endpoints = endpoints,
                       .authorities = *authorities,
                       .insecure = QStringList{"true", "1"}.contains(text(settings["insecure"]).toLower())
                                   || text(settings["verify"]).toLower() == u"false",
                       .source = text(settings["source"])};
}

QStringList configuredClouds()
{
    const Result<Value> clouds = cloudsIn(configFile("clouds.yaml", "OS_CLIENT_CONFIG_FILE"));
    return clouds ? clouds->map().names() : QStringList();
}

} // namespace cyano::openstack
