#pragma once

#include "core/system/transport/winrm.h"

// The SOAP messages of a remote shell, as in MS-WSMV.

namespace cyano::transport {

struct WinRmRequest
{
    static WinRmRequest createShell();
    static WinRmRequest deleteShell();
    static WinRmRequest command(const QString &line);
    static WinRmRequest send(const QString &commandId, const QByteArray &bytes, bool isLast);
    static WinRmRequest receive(const QString &commandId);
    static WinRmRequest terminate(const QString &commandId);

    QByteArray envelope(const WinRmLogin &login, const QString &shellId) const;

    /// As base64, this leaves room for the rest within the 150 KB envelopes of the oldest hosts.
    static constexpr qsizetype sendLimit = 96'000;

    QString action;
    QString body;
    QMap<QString, QString> options;
    /// The host answers with a fault after this long.
    std::chrono::seconds patience{60};
};

struct WinRmAnswer
{
    /// Nothing if it is not a SOAP envelope.
    static std::optional<WinRmAnswer> read(const QByteArray &envelope);

    /// The fault that only says that there is no output yet.
    bool isTimedOut() const { return faultCode == u"2150858793"; }
    /// The host has restarted, or has given up on an idle shell.
    bool isShellGone() const { return faultCode == u"2150858843"; }

    QString shellId;
    QString commandId;
    RemoteOutput output;
    std::optional<QString> fault;
    QString faultCode;
};

} // namespace cyano::transport
