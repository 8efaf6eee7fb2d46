#pragma once

#include "core/base/result.h"

#include <QMap>

class QIODevice;

namespace cyano::agents {

inline constexpr qsizetype longestHead = 8 * 1024;

struct HttpRequest
{
    QByteArray method;
    QByteArray path;
    /// By name, in lower case.
    QMap<QByteArray, QByteArray> headers;
    /// Of the body, once all of it has come.
    qint64 length = 0;
    QByteArray body;

    bool operator==(const HttpRequest &) const = default;
};

struct HttpRefusal
{
    int status = 0;
    QByteArray reason;
};

/// Takes a request up to its body. Gives nothing, and takes nothing, while more of that is to come.
Result<std::optional<HttpRequest>, HttpRefusal> readHead(QIODevice &client);

} // namespace cyano::agents
