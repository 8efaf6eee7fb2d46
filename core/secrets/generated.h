#pragma once

#include "core/secrets/keychain.h"

namespace cyano::secrets {

/// Keys and passwords that plugins have made for one deployment. `generated.json` in its folder lists them.
/// Each value is in the keychain or, on a machine that has none, in that file, which only its user can read.
class Generated
{
public:
    Generated(Keychain keychain, QString deploymentKey)
        : m_keychain(std::move(keychain)), m_key(std::move(deploymentKey))
    {
    }

    /// Whether a secret's name is one that `keep` gave. No user's can be.
    static bool isGenerated(const QString &name) { return name.startsWith(u'@'); }
    static QString deploymentKeyIn(const QString &name) { return name.mid(1).section(u'/', 0, 0); }
    static QString labelIn(const QString &name) { return name.section(u'/', 2); }

    /// Returns the new secret's name.
    Result<QString> keep(const QString &label, const QString &value) const;
    /// By name.
    Result<QMap<QString, QString>> readAll() const;
    /// Takes them out of the keychain, before the folder goes.
    void discard() const;

private:
    QString path() const;
    Result<Value> readList() const;

    Keychain m_keychain;
    QString m_key;
};

} // namespace cyano::secrets
