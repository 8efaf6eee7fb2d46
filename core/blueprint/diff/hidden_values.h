#pragma once

#include "core/blueprint/dsl/blueprint.h"

#include <QSet>

namespace cyano::diff {

/// Keeps the passwords and private keys that are written in blueprints out of what is shown of them. A secret
/// from the keychain is never there to hide, since `get_secret` is not evaluated.
class HiddenValues
{
public:
    void learnFrom(const dsl::Blueprint &blueprint);

    /// With `<hidden>` for each scalar below a name like a password's, and for such a text anywhere else.
    /// `names` leads to the value.
    Value shown(const Value &value, const QStringList &names) const;

private:
    void learn(const Value &value, bool isPrivate);
    Value hide(const Value &value, bool isPrivate) const;

    QSet<QString> m_texts;
};

} // namespace cyano::diff
