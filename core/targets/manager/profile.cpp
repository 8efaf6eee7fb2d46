#include "core/targets/manager/profile.h"

#include "core/base/home.h"
#include "core/base/tr.h"
#include "core/blueprint/library/storage.h"
#include "core/system/secrets/keychain.h"

#include <QLockFile>

namespace cyano::manager {

namespace {

QString profilesPath()
{
    return homePath() + "/profiles.json";
}

/// Apart from the user's secrets, so that no blueprint can ask for a manager's password.
secrets::Keychain keychain()
{
    return secrets::Keychain(QCoreApplication::applicationDirPath(), "profile-secrets.json");
}

QString entryOf(const QString &profileName)
{
    return QString::fromLatin1(profileName.toUtf8().toHex());
}

QString secretInEnvironment(const Profile &profile)
{
    return qEnvironmentVariable(profile.username.isEmpty() ? "CLOUDIFY_TOKEN" : "CLOUDIFY_PASSWORD");
}

Result<> write(const Profiles &profiles)
{
    ValueList all;
    for (const Profile &profile : profiles.all) {
        all.append(ValueMap{{"name", profile.name},
                            {"address", profile.address.toString()},
                            {"tenant", profile.tenant},
                            {"username", profile.username},
                            {"certificate", profile.certificatePath},
                            {"in_keychain", profile.isInKeychain}});
    }
    return library::writeRecord(profilesPath(), ValueMap{{"profiles", all}, {"in_use", profiles.inUse}});
}

Result<> change(const std::function<Result<>(Profiles &)> &edit)
{
    if (const Result<QString> home = ensureHome(); !home)
        return home.failure();
    QLockFile lock(profilesPath() + ".lock");
    lock.setStaleLockTime(0);
    if (!lock.lock())
        return fail(Tr::tr("%1 cannot be written. Is the disk full?").arg(profilesPath()));
    Result<Profiles> profiles = readProfiles();
    const Result<> edited = profiles ? edit(*profiles) : profiles.failure();
    return edited ? write(*profiles) : edited;
}

QString shellWord(QString word)
{
    static const QRegularExpression plain(R"(\A[\w@%+=:,./-]+\z)");
    return word.contains(plain) ? word : u'\'' + word.replace(u'\'', R"('\'')") + u'\'';
}

Failure<QString> unknown(const QString &name)
{
    return fail(Tr::tr("There is no profile '%1'. 'cyano profiles list' shows them.").arg(name));
}

} // namespace

QString Profile::options() const
{
    QString options = " --manager " + shellWord(isAddressOnly ? address.toString() : name);
    if (isAddressOnly && tenant != Profile().tenant)
        options += " --tenant-name " + shellWord(tenant);
    if (isAddressOnly && !certificatePath.isEmpty() && address.scheme() == u"https")
        options += " --rest-certificate " + shellWord(certificatePath);
    return options;
}

QString Profile::folderName() const
{
    return QString::fromLatin1(QUrl::toPercentEncoding(address.authority() + u'-' + tenant));
}

Result<QUrl> parseAddress(const QString &text)
{
    static const QRegularExpression suffix(R"((/api(/v[\d.]+)?|/console(/.*)?)?/*$)");
    QUrl url(text.contains(u"://") ? text.trimmed() : "https://" + text.trimmed(), QUrl::StrictMode);
    if (!url.userInfo().isEmpty())
        return fail(Tr::tr("Leave the user and password out of the manager's address."));
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https"))
        return fail(Tr::tr("A manager's address looks like https://manager.example.com."));
    url.setPath(url.path().remove(suffix));
    return url.adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment);
}

Result<Profile> findProfile(const QString &nameOrAddress)
{
    const Result<Profiles> profiles = readProfiles();
    if (!profiles)
        return profiles.failure();
    if (const auto named = std::ranges::find(profiles->all, nameOrAddress, &Profile::name);
        named != profiles->all.end())
        return *named;
    // A mistyped name must not send the password to whatever host happens to be called that.
    if (!nameOrAddress.contains(u'.') && !nameOrAddress.contains(u':'))
        return fail(unknown(nameOrAddress).error + u' ' + Tr::tr("An address starts with https://."));
    const Result<QUrl> address = parseAddress(nameOrAddress);
    if (!address)
        return address.failure();
    Profile profile{.name = address->authority(), .address = *address, .isAddressOnly = true};
    if (!qEnvironmentVariableIsEmpty("CLOUDIFY_TENANT"))
        profile.tenant = qEnvironmentVariable("CLOUDIFY_TENANT");
    if (qEnvironmentVariableIsEmpty("CLOUDIFY_TOKEN") || !qEnvironmentVariableIsEmpty("CLOUDIFY_PASSWORD"))
        profile.username = qEnvironmentVariable("CLOUDIFY_USERNAME");
    for (const char *variable : {"LOCAL_REST_CERT_FILE", "REQUESTS_CA_BUNDLE", "SSL_CERT_FILE"}) {
        if (profile.certificatePath.isEmpty())
            profile.certificatePath = qEnvironmentVariable(variable);
    }
    return profile;
}

Result<QString> secretOf(const Profile &profile)
{
    if (!profile.secret.isEmpty())
        return profile.secret;
    if (profile.isInKeychain) {
        const auto kept = keychain().read({entryOf(profile.name)});
        if (!kept.isEmpty() && kept.first())
            return kept.first();
    }
    if (const QString secret = secretInEnvironment(profile); !secret.isEmpty())
        return secret;
    if (profile.isInKeychain) {
        return fail(
            Tr::tr("The keyring with the password or token for %1 is missing or locked. Unlock it, or "
                   "set CLOUDIFY_PASSWORD or CLOUDIFY_TOKEN.")
                .arg(profile.name));
    }
    return fail(
        Tr::tr("%1 needs credentials. Set CLOUDIFY_USERNAME and CLOUDIFY_PASSWORD, or CLOUDIFY_TOKEN, "
               "or put them in a profile.")
            .arg(profile.name));
}

Result<Profiles> readProfiles()
{
    const Result<Value> record = library::readRecord(profilesPath());
    if (!record)
        return record.failure();
    Profiles profiles{.inUse = (*record)["in_use"].string()};
    for (const Value &item : (*record)["profiles"].list()) {
        profiles.all.append({.name = item["name"].string(),
                             .address = QUrl(item["address"].string()),
                             .tenant = item["tenant"].string(),
                             .username = item["username"].string(),
                             .certificatePath = item["certificate"].string(),
                             .isInKeychain = item["in_keychain"].toBool()});
    }
    return profiles;
}

Result<> saveProfile(const Profile &profile)
{
    if (profile.name.isEmpty() || profile.name == localName)
        return fail(Tr::tr("A profile needs a name other than '%1'.").arg(localName));
    return change([&](Profiles &profiles) -> Result<> {
        if (!profile.isInKeychain) {
            std::ignore = keychain().remove(entryOf(profile.name));
        } else if (!profile.secret.isEmpty() && !keychain().write(entryOf(profile.name), profile.secret)) {
            return fail(Tr::tr("The keyring is missing or locked, so the password or token cannot be kept. "
                               "Unlock one, or save the profile without it."));
        }
        profiles.all.removeIf([&](const Profile &other) { return other.name == profile.name; });
        profiles.all.append(profile);
        std::ranges::sort(profiles.all, {}, &Profile::name);
        return {};
    });
}

Result<> removeProfile(const QString &name)
{
    return change([&](Profiles &profiles) -> Result<> {
        const auto found = std::ranges::find(profiles.all, name, &Profile::name);
        if (found == profiles.all.end())
            return unknown(name);
        if (found->isInKeychain && !keychain().remove(entryOf(name)))
            return fail(
                Tr::tr("The keyring is missing or locked, so the password cannot be taken out of it."));
        profiles.all.erase(found);
        if (profiles.inUse == name)
            profiles.inUse.clear();
        return {};
    });
}

Result<> useProfile(const QString &name)
{
    return change([&](Profiles &profiles) -> Result<> {
        if (name != localName && std::ranges::count(profiles.all, name, &Profile::name) == 0)
            return unknown(name);
        profiles.inUse = name == localName ? QString() : name;
        return {};
    });
}

} // namespace cyano::manager
