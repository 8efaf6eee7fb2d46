#pragma once

#include "core/system/transport/ssh_config.h"
#include "core/system/transport/ssh_public_key.h"

namespace cyano::transport {

/// What the user's `known_hosts` files say about one host. They are only ever read.
struct UserKnownHosts
{
    struct Line
    {
        SshPublicKey key;
        QString file;
        int number = 0;

        QString place() const { return file + u':' + QString::number(number); }
    };

    /// Fails for a file that exists and cannot be read.
    static Result<UserKnownHosts> read(const SshConfig &config);

    /// What it is filed under: its HostKeyAlias, `host` or `[host]:port`.
    QString name;
    QList<Line> keys;
    QList<Line> revoked;
    QList<Line> authorities;
};

} // namespace cyano::transport
