#pragma once

#include "core/base/result.h"

#include <QObject>
#include <QUrl>

#include <chrono>
#include <functional>
#include <memory>

class QNetworkAccessManager;
class QNetworkReply;

namespace cyano::transport {

struct DownloadLimits
{
    /// For the whole download, redirects included.
    std::chrono::milliseconds time = std::chrono::seconds(30);
    qint64 maxBytes = qint64(16) * 1024 * 1024;
    /// PEM. If given, these are the only authorities trusted.
    QByteArray trustedCertificates;
};

struct Downloaded
{
    QByteArray body;
    /// Where the redirects ended.
    QUrl url;
};

/// One GET of an http or https address, through the system's proxy. It starts at once, needs its thread's
/// event loop, and is abandoned if destroyed. TLS is loaded only when an address needs it.
class HttpDownload : public QObject
{
    Q_OBJECT

public:
    explicit HttpDownload(const QUrl &url, const DownloadLimits &limits = {}, QObject *parent = nullptr);
    ~HttpDownload() override;

signals:
    /// Emitted once, never from the constructor. An error is a sentence with the cause but not the address.
    void finished(const cyano::Result<cyano::transport::Downloaded> &result);

private:
    void abandon(const QString &reason);
    Result<Downloaded> outcome() const;

    std::shared_ptr<QNetworkAccessManager> m_network;
    std::unique_ptr<QNetworkReply> m_reply;
    QString m_abandonedBecause;
};

/// Downloads side by side, and blocks until all have ended. Not for the GUI thread.
/// `isCancelled`, if given, is asked several times a second.
QList<Result<Downloaded>> downloadAll(const QList<QUrl> &urls, const DownloadLimits &limits = {},
                                      const std::function<bool()> &isCancelled = {});

} // namespace cyano::transport
