#pragma once

#include "core/base/value.h"

// A private key can be told by its form, before anybody has said that it is a secret.

namespace cyano::secrets {

/// Those in its texts: in PEM's form, also quoted, or with that encoded in base64 as a kubeconfig has it.
QStringList privateKeysIn(const Value &value);
/// With `<private key>` in place of each, and of one that is cut short.
QString withoutPrivateKeys(QString text);

/// The same for text that comes a line at a time.
class PrivateKeyFilter
{
public:
    /// Empty for a line that is all part of a key.
    std::optional<QString> filter(const QString &line);

private:
    /// How many more may belong to a key that has begun.
    int m_linesLeft = 0;
};

} // namespace cyano::secrets
