#pragma once

#include "core/system/secrets/keychain.h"

namespace cyano::secrets {

class KeychainCall;

/// One deployment's own secrets, which never change once they are kept. `generated.json` in its folder lists
/// them. Each value is in the keychain or, while that cannot take it, in that file, which only its user can
/// read.
class Generated
{
public:
    enum class Origin {
        Plugin, ///< The user has no other copy, and so may be shown it
        User,   ///< A typed password, or one of the user's secrets as an operation stored it
    };

    struct Kept
    {
        QString name;
        /// Its key in the keychain, or empty if the list has the value.
        QString key;
        QString value;
    };

    Generated(Keychain keychain, QString deploymentKey)
        : m_keychain(std::move(keychain)), m_key(std::move(deploymentKey))
    {
    }

    /// A name is never used twice, and no user's secret can have one like it.
    static QString newName(const QString &deploymentKey, const QString &label, Origin origin);
    static bool isGenerated(const QString &name) { return name.startsWith(u'@'); }
    static Origin originOf(const QString &name);
    static QString deploymentKeyIn(const QString &name) { return name.mid(1).section(u'/', 0, 0); }
    static QString labelIn(const QString &name) { return name.section(u'/', 2); }

    std::unique_ptr<KeychainCall> beginKeeping(const QString &name, const QString &value) const;
    /// Ends what that began. If the keychain takes longer than `patience`, the list holds the value
    /// meanwhile, and the call that will move it is returned.
    Result<std::unique_ptr<KeychainCall>> keep(const QString &name, const QString &value,
                                               std::chrono::milliseconds patience,
                                               std::unique_ptr<KeychainCall> call) const;
    Result<QList<Kept>> list() const;

    /// In a copy of a state folder, gives the values entries of their own in the keychain.
    Result<> stopSharing() const;
    /// As far as there is one.
    Result<> moveToKeychain() const;
    /// Writes a list that holds every value, and so needs no keychain.
    Result<> exportTo(const QString &deploymentFolder) const;
    /// Removes them all. If the keychain refuses, the list stays with only what is in there.
    Result<> discard() const;

private:
    QString path() const;
    bool owns(const Kept &secret) const;
    Result<QList<Kept>> withValues(QList<Kept> secrets) const;
    Result<> record(const Kept &secret) const;
    Result<> keepAll(const QList<Kept> &secrets) const;

    Keychain m_keychain;
    QString m_key;
};

} // namespace cyano::secrets
