#pragma once

#include "core/blueprint/diff/difference.h"

// A manager masks nothing, so what comes from it is judged by its looks before it is printed or stored here.

namespace cyano::manager {

/// True for `db_password`, but not for `secret_id` or `private_key_path`, which only say where a secret is.
bool isSecretName(const QString &name);
/// With `<hidden>` for each private key, each password within a text, and whatever has a secret's name.
Value withoutSecrets(const Value &value);

/// The passwords among a deployment's inputs, which reach properties of any name once they are applied.
class InputPasswords
{
public:
    void learn(const ValueMap &inputs);

    QString hide(QString text) const;
    /// Also each private key, and each password within an address or a setting.
    Value hide(const Value &value) const;
    void hideIn(diff::Difference &difference) const;
    void hideIn(Diagnostics &findings) const;

private:
    void learn(const Value &value, bool isSecret);
    void hideIn(diff::ValueChanges &values) const;

    /// The longest first, since one may hold another.
    QStringList m_texts;
};

} // namespace cyano::manager
