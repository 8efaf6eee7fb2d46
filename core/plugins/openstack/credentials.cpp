#include "core/plugins/openstack/credentials.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/plugins/cloud/records.h"
#include "core/plugins/openstack/login_settings.h"

#include <QDir>
#include <QRegularExpression>

namespace cyano::openstack {

using namespace cloud;

namespace {

enum class Method { Password, Token, Application, OidcPassword, OidcClient, OidcToken };

Failure<QString> unsupported(const Value &settings, const QString &name)
{
    return fail(Tr::tr("The login setting %1 in %2 is not supported.").arg(name, text(settings["source"])));
}

Result<Method> methodOf(const Value &settings)
{
    static const QMap<QString, Method> named = {{"password", Method::Password},
                                                {"v2password", Method::Password},
                                                {"v3password", Method::Password},
                                                {"token", Method::Token},
                                                {"v3token", Method::Token},
                                                {"v3applicationcredential", Method::Application},
                                                {"v3oidcpassword", Method::OidcPassword},
                                                {"v3oidcclientcredentials", Method::OidcClient},
                                                {"v3oidcaccesstoken", Method::OidcToken}};
    const QString type = text(settings["auth_type"]);
    if (!type.isEmpty() && !named.contains(type)) {
        return fail(Tr::tr("The auth_type '%1' in %2 is not supported. These are: %3.")
                        .arg(type, text(settings["source"]), named.keys().join(u", ")));
    }
    Method method = named.value(type, Method::Password);
    if (type.isEmpty() && settings.contains("application_credential_secret"))
        method = Method::Application;
    else if (type.isEmpty() && settings.contains("token") && !settings.contains("password"))
        method = Method::Token;
    const QStringList signs =
        only(settings, {"identity_provider", "access_token_endpoint", "discovery_endpoint"}).map().names();
    // The password is then not meant for Keystone.
    if (method == Method::Password && !signs.isEmpty()) {
        return fail(Tr::tr("%1 has %2, which needs an auth_type such as v3oidcpassword.")
                        .arg(text(settings["source"]), signs.first()));
    }
    return method;
}

Result<> need(const Value &settings, const QStringList &names)
{
    for (const QString &name : names) {
        if (!settings.contains(name)) {
            return fail(Tr::tr("The auth_type '%1' needs %2, which %3 does not give.")
                            .arg(text(settings["auth_type"]), name, text(settings["source"])));
        }
    }
    return {};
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

Value identityBy(const QString &method, const Value &proof)
{
    return object("methods", Value::fromStrings({method}), method, proof);
}

Result<Value> identityFrom(const Value &settings, Method method)
{
    if (method == Method::Token) {
        if (const Result<> complete = need(settings, {"token"}); !complete)
            return complete.failure();
        return identityBy("token", object("id", text(settings["token"])));
    }
    const bool isPassword = method == Method::Password;
    const QString secret = text(settings[isPassword ? QString("password") : "application_credential_secret"]);
    const Value application = reference(settings, {"application_credential"});
    if (!isPassword && application.contains("id") && !secret.isEmpty())
        return identityBy("application_credential", application.with("secret", secret));
    const Result<Value> user = inDomain(renamed(settings, "username", "user_name"), "user");
    if (!user)
        return user;
    if (user->isNull() || secret.isEmpty()) {
        return fail(Tr::tr("%1 gives neither a username and password nor an application credential.")
                        .arg(text(settings["source"])));
    }
    return isPassword ? identityBy("password", object("user", user->with("password", secret)))
                      : identityBy("application_credential",
                                   merged(application, object("user", *user, "secret", secret)));
}

Result<Value> scopeFrom(const Value &settings)
{
    const Result<Value> project = inDomain(settings, "project");
    if (!project)
        return project;
    const Value trust = reference(settings, {"trust"});
    const Value system =
        settings.contains("system_scope") ? object(text(settings["system_scope"]), true) : Value();
    const Value scope = withoutBlanks(object("project", *project, "OS-TRUST:trust", trust, "system", system));
    if (scope.map().size() > 1) {
        return fail(
            Tr::tr("%1 gives more than one of a project, a trust_id and a system_scope. Keep one of them.")
                .arg(text(settings["source"])));
    }
    return isBlank(scope) ? withoutBlanks(object("domain", reference(settings, {"domain"}))) : scope;
}

Result<Federation> federationFrom(const Value &settings, Method method, const QString &authUrl)
{
    QStringList needed = {"identity_provider", "protocol"};
    needed.append(method == Method::OidcToken ? QString("access_token") : "client_id");
    if (method == Method::OidcPassword)
        needed += QStringList{"username", "password"};
    if (method != Method::OidcToken && !settings.contains("discovery_endpoint"))
        needed.append("access_token_endpoint");
    if (const Result<> complete = need(settings, needed); !complete)
        return complete.failure();

    const auto step = [&](const QString &name) {
        return QString::fromLatin1(QUrl::toPercentEncoding(text(settings[name])));
    };
    const QString url = authUrl + "/OS-FEDERATION/identity_providers/" + step("identity_provider")
                        + "/protocols/" + step("protocol") + "/auth";
    if (method == Method::OidcToken)
        return Federation{.url = url, .accessToken = text(settings["access_token"])};
    const Value all =
        merged(object("openid_scope", "openid profile", "access_token_type", "access_token"), settings);
    const Value grant = method == Method::OidcClient
                            ? object("grant_type", "client_credentials")
                            : only(all, {"username", "password"}).with("grant_type", "password");
    return Federation{.url = url,
                      .tokenUrl = text(all["access_token_endpoint"]),
                      .discoveryUrl = text(all["discovery_endpoint"]),
                      .clientId = text(all["client_id"]),
                      .clientSecret = text(all["client_secret"]),
                      .grant = grant.with("scope", all["openid_scope"]),
                      .tokenField = text(all["access_token_type"])};
}

/// The setting is the text itself, or the path of its file.
Result<QByteArray> pemFrom(const Value &settings, const QString &name)
{
    QString given = text(settings[name]);
    if (given.isEmpty() || given.contains(u"-----BEGIN"))
        return given.toUtf8();
    if (given.startsWith(u"~/"))
        given.replace(0, 1, QDir::homePath());
    QFile file(given);
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("The %1 %2 cannot be read: %3.").arg(name, given, file.errorString()));
    const QByteArray pem = file.readAll();
    if (!pem.contains("-----BEGIN"))
        return fail(Tr::tr("The %1 %2 is not in PEM.").arg(name, given));
    return pem;
}

Result<transport::TlsTrust> tlsFrom(Value settings)
{
    const QString verify = text(settings["verify"]).toLower();
    const QStringList yes = {"true", "1"};
    const bool skipsCheck = verify == u"false" || verify == u"0";
    // As for Python's `requests`, it can be the authorities' file.
    if (!verify.isEmpty() && !skipsCheck && !yes.contains(verify) && !settings.contains("ca_cert"))
        settings = renamed(settings, "verify", "ca_cert");
    const Result<QByteArray> authorities = pemFrom(settings, "ca_cert");
    const Result<QByteArray> certificate = pemFrom(settings, "cert");
    const Result<QByteArray> key =
        settings.contains("key") && settings.contains("cert") ? pemFrom(settings, "key") : certificate;
    for (const Result<QByteArray> &pem : {authorities, certificate, key}) {
        if (!pem)
            return pem.failure();
    }
    if (!certificate->isEmpty() && (!key->contains("PRIVATE KEY") || key->contains("ENCRYPTED")))
        return fail(Tr::tr("The client certificate in cert needs a key that has no passphrase."));
    return transport::TlsTrust{.certificates = *authorities,
                               .insecure = skipsCheck || yes.contains(text(settings["insecure"]).toLower()),
                               .ownCertificate = *certificate,
                               .ownKey = *key};
}

Value serviceSettingsFrom(const Value &settings)
{
    static const QRegularExpression pattern(
        "^(identity|compute|network|image|volume|dns|share)_"
        "(endpoint_override|region_name|interface|service_type|service_name)$");
    QStringList names = settings.map().names().filter(pattern);
    names.sort();
    ValueMap found;
    for (const QString &name : names)
        found.insert({name, texts(settings[name]).value(0)});
    return found;
}

Result<> addLogin(Credentials &credentials, const Value &settings)
{
    const Result<Method> method = methodOf(settings);
    if (!method)
        return method.failure();
    for (const QString &name : QStringList{"endpoint_override", "passcode", "auth_methods"}) {
        if (settings.contains(name))
            return unsupported(settings, name);
    }
    if (*method >= Method::OidcPassword) {
        const Result<Federation> federation = federationFrom(settings, *method, credentials.authUrl);
        if (!federation)
            return federation.failure();
        credentials.federation = *federation;
    } else {
        const Result<Value> identity = identityFrom(settings, *method);
        if (!identity)
            return identity.failure();
        credentials.identity = *identity;
    }
    // An application credential has its project in it.
    if (*method == Method::Application) {
        credentials.expectedProject = reference(settings, {"project"});
        return settings.contains("trust_id") ? unsupported(settings, "trust_id") : Result<>();
    }
    const Result<Value> scope = scopeFrom(settings);
    if (!scope)
        return scope.failure();
    credentials.scope = *scope;
    return {};
}

} // namespace

Result<Credentials> credentialsFrom(const Value &clientConfig)
{
    const Result<Value> found = loginSettingsFrom(clientConfig);
    if (!found)
        return found.failure();
    Value settings = *found;

    static const QRegularExpression version("(/v[23](\\.\\d+)?)?/*$");
    const QString given = text(settings["auth_url"]).trimmed();
    if (!given.startsWith(u"http://") && !given.startsWith(u"https://"))
        return fail(Tr::tr("The auth_url '%1' is not an http or https address.").arg(given));
    // Blueprints from the days of Keystone v2 know no domains; what they name is now in the default one.
    if (!given.contains(u"/v3") && !settings.contains("default_domain_name"))
        settings = merged(object("default_domain_id", "default"), settings);
    const Result<transport::TlsTrust> tls = tlsFrom(settings);
    if (!tls)
        return tls.failure();

    Credentials credentials{.authUrl = given.left(version.match(given).capturedStart()) + "/v3",
                            .region = text(settings["region_name"]),
                            .interface = texts(settings["interface"]).value(0, "public"),
                            .serviceSettings = serviceSettingsFrom(settings),
                            .tls = *tls,
                            .source = text(settings["source"]),
                            .key = toJson(without(settings, "logging"))};
    for (const QString &name :
         QStringList{"password", "token", "application_credential_secret", "client_secret", "access_token"}) {
        if (settings.contains(name))
            credentials.secrets.append(text(settings[name]));
    }
    if (const Result<> added = addLogin(credentials, settings); !added)
        return added.failure();
    return credentials;
}

} // namespace cyano::openstack
