#pragma once

#include "core/base/async.h"

namespace cyano::targets {

struct Secret
{
    QString name;
    /// From a `CYANO_SECRET_` variable rather than the keychain.
    bool fromEnvironment = false;
    qint64 updatedAt = 0;
};

/// The secrets that a target's deployments read. No value can be read back. See Target for how requests
/// behave.
class Secrets
{
public:
    virtual ~Secrets() = default;

    virtual Async<QList<Secret>> list() = 0;
    /// Creates it or replaces its value.
    virtual Async<> set(const QString &name, const QString &value) = 0;
    virtual Async<> remove(const QString &name) = 0;
};

} // namespace cyano::targets
