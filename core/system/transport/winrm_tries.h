#pragma once

#include "core/system/transport/winrm.h"

#include <QDateTime>
#include <QLockFile>

namespace cyano::transport {

/// Keeps rejected logins few and far apart, since ten lock a Windows account. The count is in a file, so
/// that it holds across operations, retries, probes and processes.
class WinRmTries
{
public:
    /// Counts nothing if the login has no `triesFolder`.
    explicit WinRmTries(const WinRmLogin &login);

    /// Until no other login to the account is under way. That lasts as long as this object.
    Async<> awaitTurn();
    /// Fails if it is too soon for another try.
    Result<> check() const;
    void noteRejected() const;
    void noteAccepted() const;

private:
    struct Count
    {
        int rejections = 0;
        QDateTime last;
    };
    Count read() const;

    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace cyano::transport
