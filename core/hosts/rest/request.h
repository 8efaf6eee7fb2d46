#pragma once

#include "core/base/async.h"
#include "core/base/value.h"

#include <QUrlQuery>

// A call of a Cloudify Manager's REST API, as it travels over the socket of `ctx`.
//
// It is the five words `_rest METHOD PATH QUERY BODY`. PATH and QUERY are encoded as in a URL, and BODY is
// JSON or empty. The answer's text is a line with the HTTP status, and then the body's bytes. For a download,
// a space and the file's encoded name follow the status.

namespace cyano::rest {

/// Why a call is refused. Cloudify's client repeats a call that ends in 403 or 5xx, so none does.
struct Refusal
{
    Refusal(QString message, int status = 400, QString code = QStringLiteral("bad_parameters_error"))
        : message(std::move(message)), status(status), code(std::move(code))
    {
    }

    QString message;
    int status;
    /// Cloudify's `error_code`.
    QString code;
};

Failure<Refusal> notFound(const QString &message);
Failure<Refusal> conflict(const QString &message);

struct Request
{
    QString method;
    /// The path's decoded steps, without `api/v3.1`.
    QStringList path;
    QUrlQuery query;
    Value body;
    /// What the route's `*` and `**` stand for.
    QStringList arguments;

    /// Empty if it is not given.
    QString parameter(const QString &name) const;
    QStringList parameters(const QString &name) const;
    bool flag(const QString &name) const;
    /// `GET /nodes`, for messages.
    QString name() const;
};

struct Response
{
    int status = 200;
    QByteArray body;
    /// Of a download.
    QString fileName;

    QByteArray toWire() const;
};

using Reply = Async<Response, Refusal>;

bool isCall(const QStringList &words);
Result<Request> parseCall(const QStringList &words);

Response json(const Value &body, int status = 200);
/// 204, with no body.
Response noContent();
Response refused(const Refusal &refusal);
/// Cloudify's client sends a boolean as such, or as text in either case.
bool isTrue(const Value &value);
/// As a manager gives a time, or null for 0.
Value timeOf(qint64 milliseconds);
Value nullIfEmpty(const QString &text);

} // namespace cyano::rest
