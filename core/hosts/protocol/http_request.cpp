#include "core/hosts/protocol/http_request.h"

#include <QIODevice>

namespace cyano::agents {

namespace {

Failure<HttpRefusal> refusal(int status, const char *reason)
{
    return {{status, reason}};
}

} // namespace

Result<std::optional<HttpRequest>, HttpRefusal> readHead(QIODevice &client)
{
    const QByteArray start = client.peek(longestHead);
    const qsizetype end = start.indexOf("\r\n\r\n");
    if (end < 0 && start.size() == longestHead)
        return refusal(431, "The request's head is too large.");
    if (end < 0)
        return std::optional<HttpRequest>();

    QByteArrayList lines = client.read(end + 4).trimmed().split('\n');
    const QByteArrayList first = lines.takeFirst().trimmed().split(' ');
    HttpRequest request{first.first(), first.value(1)};
    for (const QByteArray &line : std::as_const(lines)) {
        const qsizetype colon = line.indexOf(':');
        const QByteArray name = line.left(colon).toLower();
        // Which of two lengths holds, or what a line with no name means, would be a guess.
        if (colon <= 0 || (name == "content-length" && request.headers.contains(name)))
            return refusal(400, "This is not a request.");
        request.headers.insert(name, line.mid(colon + 1).trimmed());
    }
    bool isNumber = false;
    request.length = request.headers.value("content-length", "0").toLongLong(&isNumber);
    if (first.size() != 3 || !first.last().startsWith("HTTP/1.") || !isNumber || request.length < 0)
        return refusal(400, "This is not a request.");
    if (request.headers.contains("transfer-encoding"))
        return refusal(411, "A request must state its length.");
    return std::optional(request);
}

} // namespace cyano::agents
