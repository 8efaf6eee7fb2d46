#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

#include <QMap>

namespace cyano::secrets {

inline const QString variablePrefix = QStringLiteral("CYANO_SECRET_");
inline constexpr qsizetype maxSecretBytes = 1024 * 1024;

/// The secrets that `CYANO_SECRET_<name>` variables supply, by name.
QMap<QString, QString> secretsInEnvironment();

/// The system's keychain. It cannot list what it holds, so the names are kept in `$CYANO_HOME/secrets.json`.
/// Calls block while `cyano-keychain` runs: a program of its own, so that no other command loads D-Bus.
class Keychain
{
public:
    /// Entries under another index are neither listed with the user's secrets nor found by their names.
    explicit Keychain(QString programFolder, QString indexName = QStringLiteral("secrets.json"))
        : m_programFolder(std::move(programFolder)), m_indexName(std::move(indexName))
    {
    }

    /// When each was last written, in milliseconds since 1970.
    Result<QMap<QString, qint64>> list() const;
    /// Leaves out the names that were never stored, and does not touch the keychain for them.
    QMap<QString, Result<QString>> read(const QStringList &names) const;
    Result<> write(const QString &name, const QString &value) const;
    Result<> remove(const QString &name) const;

private:
    friend class Generated;

    QString indexPath() const;
    /// `{version, id, secrets: {name: time}}`. The id keeps one index's entries apart from another's.
    Result<Value> readIndex() const;
    Result<ValueList> ask(const ValueList &requests) const;
    /// Null removes it.
    Result<> change(const QString &name, const Value &value) const;

    QString m_programFolder;
    QString m_indexName;
};

} // namespace cyano::secrets
