#pragma once

#include "core/deployment/model/records.h"
#include "core/system/secrets/vault.h"

namespace cyano::engine {

/// Makes secrets of the deployment of the passwords among its inputs or a run's parameters.
class TypedPasswords
{
public:
    explicit TypedPasswords(QString deploymentKey) : m_deploymentKey(std::move(deploymentKey)) {}

    /// The values at these paths count as passwords too. A path is the keys on the way, joined by dots.
    void alsoAt(const QStringList &paths) { m_paths += paths; }
    /// The same, but no other value does, whatever its name.
    void onlyAt(const QStringList &paths);
    /// With a `get_secret` in place of each value that is named like a password, at any depth.
    ValueMap replace(const ValueMap &values, const QSet<QString> &exempt = {});
    /// The same, but a password that is the same as in `earlier` keeps its secret, and so is no change.
    ValueMap replaceChanged(const ValueMap &values, const ValueMap &earlier, const QSet<QString> &exempt,
                            secrets::Vault &vault);
    bool isEmpty() const { return m_values.isEmpty(); }

    /// Only for as long as the vault lives.
    void teach(secrets::Vault &vault) const;
    Result<> keep(secrets::Vault &vault) const;

private:
    Value replace(const QString &label, const Value &value, bool isPassword);
    bool isPasswordName(const QString &name) const;

    QString m_deploymentKey;
    QStringList m_paths;
    bool m_goesByName = true;
    QMap<QString, QString> m_values;
};

/// With `<secret:NAME>` in place of each such `get_secret`.
Value hideTypedPasswords(const Value &value);
/// The same for its parameters, noting whether there were any.
void hideTypedPasswords(model::Execution &execution);

} // namespace cyano::engine
