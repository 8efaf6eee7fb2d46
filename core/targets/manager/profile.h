#pragma once

#include "core/base/result.h"

#include <QUrl>

// Which managers there are, and who the user is there. These functions block, and may run on any thread.

namespace cyano::manager {

/// What stands for this machine wherever a profile is named, as with `cfy`.
inline const QString localName = QStringLiteral("local");

struct Profile
{
    QString name;
    /// Up to `/api`.
    QUrl address;
    QString tenant = QStringLiteral("default_tenant");
    /// Empty if the secret is a token.
    QString username;
    /// A PEM file with the authority to trust. If empty, the system's are trusted.
    QString certificatePath;
    /// The password or token, if it is at hand. Only the keychain ever stores it.
    QString secret;
    bool isInKeychain = false;
    /// Whether it was made up from an address and the environment, and so cannot be asked for by its name.
    bool isAddressOnly = false;

    /// What to add to a `cyano` command so that it goes to this manager, with a space in front.
    QString options() const;
    /// For what this machine keeps of the manager's tenant.
    QString folderName() const;

    bool operator==(const Profile &) const = default;
};

/// `manager.example` means https. A trailing `/api/v3.1` or `/console` is dropped.
Result<QUrl> parseAddress(const QString &text);

/// A profile by name, or one for an address. For an address, `CLOUDIFY_USERNAME`, `CLOUDIFY_PASSWORD`,
/// `CLOUDIFY_TOKEN`, `CLOUDIFY_TENANT` and `LOCAL_REST_CERT_FILE` give the rest.
Result<Profile> findProfile(const QString &nameOrAddress);

/// What is at hand, in the keychain or in the environment.
Result<QString> secretOf(const Profile &profile);

struct Profiles
{
    /// By name.
    QList<Profile> all;
    /// The one that `cyano` uses unless told otherwise; empty for this machine.
    QString inUse;
};

Result<Profiles> readProfiles();
/// Adds or replaces it. Its secret is kept if `isInKeychain` says so.
Result<> saveProfile(const Profile &profile);
Result<> removeProfile(const QString &name);
Result<> useProfile(const QString &name);

/// Those of Cloudify's own command, each with the secret that it keeps in clear.
QList<Profile> cfyProfiles();

} // namespace cyano::manager
