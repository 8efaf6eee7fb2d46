#pragma once

#include "core/base/async.h"

#include <QUrl>

// Whole files, by way of HttpClient.

namespace cyano::transport {

struct DownloadLimits
{
    /// For the whole download, redirects included.
    std::chrono::milliseconds time = std::chrono::seconds(30);
    qint64 maxBytes = qint64(16) * 1024 * 1024;
    /// PEM. If given, these are the only authorities trusted.
    QByteArray trustedCertificates;
    /// Whether the status 404 gives an empty body, and not a failure.
    bool mayBeMissing = false;
};

/// The body of a successful GET. A failure is a sentence with the cause, and of the address at most the host.
Async<QByteArray> download(QUrl url, DownloadLimits limits);

/// Downloads side by side, and blocks until all have ended. Not for the GUI thread.
/// `isCancelled`, if given, is asked several times a second.
QList<Result<QByteArray>> downloadAll(const QList<QUrl> &urls, const DownloadLimits &limits = {},
                                      const std::function<bool()> &isCancelled = {});

} // namespace cyano::transport
