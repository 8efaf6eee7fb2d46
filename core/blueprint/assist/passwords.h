#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "core/system/secrets/keychain.h"

namespace cyano::assist {

struct StoredPassword
{
    QString secret;
    /// They put a `get_secret` in the password's place.
    TextEdits edits;
};

/// Whether the problem's fix takes a password out of the text, which must therefore be stored first.
inline bool fixMovesPassword(const Diagnostic &problem)
{
    return problem.code == u"plain-text-secret";
}

/// Blocks. Secrets are shared by all of a user's blueprints, so one that exists is never overwritten.
Result<StoredPassword> storePassword(const secrets::Keychain &keychain, const dsl::Blueprint &blueprint,
                                     const Diagnostic &problem);

/// What to say when the keychain has refused a value that was to leave the text.
QString notStoredMessage(const QString &error);

} // namespace cyano::assist
