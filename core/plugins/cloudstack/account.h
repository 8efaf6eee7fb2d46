#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

#include <QUrl>

namespace cyano::cloudstack {

/// Where a CloudStack is, and as whom to call it.
struct Account
{
    /// What `cloudstack_config` leaves out is taken from the settings file, and then from the environment.
    static Result<Account> from(const Value &config);

    /// The parameters as a query or a form, with the API key and then a signature that expires.
    QByteArray sign(const Value &parameters) const;

    bool operator==(const Account &) const = default;

    QUrl url;
    QString apiKey;
    QString secretKey;
    /// By name or id; either may be empty.
    QString project;
    QString zone;
    QByteArray authorities;
    bool insecure = false;
};

/// With a leading `~` expanded.
QString absolutePath(const QString &path);

} // namespace cyano::cloudstack
