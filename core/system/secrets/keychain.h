#pragma once

#include "core/base/async.h"
#include "core/base/value.h"

#include <QMap>

namespace cyano::secrets {

inline const QString variablePrefix = QStringLiteral("CYANO_SECRET_");
inline constexpr qsizetype maxSecretBytes = 1024 * 1024;

/// The secrets that `CYANO_SECRET_<name>` variables supply, by name.
QMap<QString, QString> secretsInEnvironment();

/// The system's keychain. It cannot list what it holds, so the names are kept in `$CYANO_HOME/secrets.json`.
/// Reading and changing block for as long as the keyring prompts, but for `changeLater`.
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
    /// Null removes it. This object must outlive the work.
    Async<> changeLater(QString name, Value value) const;

    const QString &programFolder() const { return m_programFolder; }
    /// Its key in the keychain, or empty if it was never stored.
    Result<QString> keyOf(const QString &name) const;
    /// What one of several requests to read has given.
    static Result<QString> valueIn(const Result<ValueList> &answers, qsizetype position, const QString &name);

private:
    QString indexPath() const;
    Result<Value> readIndex() const;
    QString ownKey(const Value &index, const QString &name) const;
    /// In these, a null value removes the secret.
    Result<> change(const QString &name, const Value &value) const;
    Result<ValueList> requestsToChange(const QString &name, const Value &value) const;
    Result<> recordChange(const QString &name, const Value &value, const Result<ValueList> &answers) const;

    QString m_programFolder;
    QString m_indexName;
};

} // namespace cyano::secrets
