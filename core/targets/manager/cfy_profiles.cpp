// Reads the profiles of Cloudify's own command.

#include "core/targets/manager/profile.h"

#include "core/base/json.h"
#include "core/blueprint/yaml/document.h"

namespace cyano::manager {

namespace {

Value readContext(const QDir &folder)
{
    if (const Result<SourceFilePtr> file = SourceFile::read(folder.filePath("context.json"))) {
        const Result<Value> json = fromJson((*file)->text().toUtf8());
        return json ? *json : Value();
    }
    // Older releases wrote a Python object as YAML.
    static const QRegularExpression tags(R"(!CloudifyProfileContext|!!python/\S+)");
    const Result<SourceFilePtr> file = SourceFile::read(folder.filePath("context"));
    if (!file)
        return {};
    return yaml::Document::parse(SourceFile::fromText((*file)->path(), QString((*file)->text()).remove(tags)))
        ->value();
}

} // namespace

QList<Profile> cfyProfiles()
{
    const QDir root(qEnvironmentVariable("CFY_WORKDIR", QDir::homePath()) + "/.cloudify/profiles");
    QList<Profile> profiles;
    for (const QString &name : root.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        const QDir folder(root.filePath(name));
        const Value context = readContext(folder);
        const auto text = [&](const QString &key) {
            return context[key].isNull() ? QString() : context[key].toPythonString();
        };
        if (name == localName || text("manager_ip").isEmpty())
            continue;
        const bool hasToken = !text("manager_token").isEmpty();
        Profile profile{.name = name,
                        .username = hasToken ? QString() : text("manager_username"),
                        .certificatePath = text("rest_certificate"),
                        .secret = text(hasToken ? QStringLiteral("manager_token") : "manager_password")};
        profile.isInKeychain = !profile.secret.isEmpty();
        profile.address.setScheme(QLatin1String(text("rest_protocol") == u"http" ? "http" : "https"));
        profile.address.setHost(text("manager_ip"));
        if (const int port = text("rest_port").toInt(); port > 0)
            profile.address.setPort(port);
        if (!text("manager_tenant").isEmpty())
            profile.tenant = text("manager_tenant");
        if (profile.certificatePath.isEmpty() && folder.exists("public_rest_cert.crt"))
            profile.certificatePath = folder.filePath("public_rest_cert.crt");
        profiles.append(profile);
    }
    return profiles;
}

} // namespace cyano::manager
