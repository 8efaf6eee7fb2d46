#pragma once

#include "core/secrets/keychain.h"

namespace cyano::secrets {

/// Shorter values are words like `admin`, which would be found everywhere.
inline constexpr qsizetype shortestMasked = 8;

/// The secrets that one run knows, and what keeps them out of everything that is stored. In a "sealed" value
/// each secret is replaced by a reference to it.
class Vault
{
public:
    /// Which values it fetches. The others read `<secret:NAME>`, and need not exist.
    enum class Reach { Nothing, Generated, Everything };

    explicit Vault(Keychain keychain, Reach reach = Reach::Everything);

    bool reaches(const QString &name) const;
    /// Makes a secret of a value that a plugin has made for a deployment; see Generated.
    Result<> adopt(const QString &deploymentKey, const QString &label, const QString &value);
    /// Keeps a passing value, such as a token, out of logs and errors for as long as this vault lives.
    void maskAlso(const QString &label, const QString &value);

    /// Fetches several at once, so that they are masked from now on.
    void load(const QStringList &names);
    /// From the environment, or else the keychain. The failure says what to do.
    Result<QString> value(const QString &name);

    Value seal(const Value &value) const;
    Result<Value> unseal(const Value &sealed);
    /// With `<secret:NAME>` in place of each secret.
    QString mask(const QString &text) const;
    /// Whether it holds the whole of a secret that is long enough to be masked.
    bool isRevealedBy(const QString &text) const;

private:
    /// One way in which a secret may turn up in text.
    struct Spelling
    {
        QString text;
        QString reference;
    };

    void learn(const QString &name, const QString &value);
    void loadGenerated(const QString &name);
    QString sealText(const QString &text) const;

    Keychain m_keychain;
    Reach m_reach;
    QMap<QString, Result<QString>> m_values;
    QList<Spelling> m_spellings;
    /// What `maskAlso` was given, with its labels.
    QMap<QString, QString> m_passing;
};

/// For showing to people: `<secret:NAME>` in place of each reference. Needs no keychain.
Value hide(const Value &sealed);
/// Undoes `hide` in a value that a person has edited, as far as `original` tells how. Both are sealed.
Value restoreHidden(const Value &edited, const Value &original);
QString placeholder(const QString &name);
QStringList secretsReferredTo(const Value &sealed);

} // namespace cyano::secrets
