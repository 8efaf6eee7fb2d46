#include "core/hosts/rest/request.h"

#include "core/base/json.h"
#include "core/base/tr.h"

namespace cyano::rest {

Failure<Refusal> notFound(const QString &message)
{
    return {Refusal(message, 404, "not_found_error")};
}

Failure<Refusal> conflict(const QString &message)
{
    return {Refusal(message, 409, "conflict_error")};
}

QString Request::parameter(const QString &name) const
{
    return query.queryItemValue(name, QUrl::FullyDecoded);
}

QStringList Request::parameters(const QString &name) const
{
    return query.allQueryItemValues(name, QUrl::FullyDecoded);
}

bool Request::flag(const QString &name) const
{
    return isTrue(parameter(name));
}

QString Request::name() const
{
    return method + " /" + path.join(u'/');
}

QByteArray Response::toWire() const
{
    const QByteArray name = fileName.isEmpty() ? QByteArray() : ' ' + QUrl::toPercentEncoding(fileName);
    return QByteArray::number(status) + name + '\n' + body;
}

bool isCall(const QStringList &words)
{
    return words.value(0) == u"_rest";
}

Result<Request> parseCall(const QStringList &words)
{
    static const QRegularExpression versioned(R"(\A/*api/v[\d.]+/)");
    if (words.size() != 5)
        return fail(Tr::tr("A REST call needs a method, a path, a query and a body."));
    Request request{.method = words[1].toUpper(),
                    .query = QUrlQuery(QString(words[3]).replace(u'+', u"%20"_qs))};
    for (const QString &step : QString(words[2]).remove(versioned).split(u'/', Qt::SkipEmptyParts))
        request.path.append(QUrl::fromPercentEncoding(step.toUtf8()));
    // The parser's own message would quote the body, which may hold a secret.
    const Result<Value> body = words[4].isEmpty() ? Value() : fromJson(words[4].toUtf8());
    if (!body)
        return fail(Tr::tr("The body of %1 is not JSON.").arg(request.name()));
    request.body = *body;
    return request;
}

Response json(const Value &body, int status)
{
    return {status, toJson(body)};
}

Response noContent()
{
    return {204};
}

Response refused(const Refusal &refusal)
{
    return json(ValueMap{{"message", refusal.message}, {"error_code", refusal.code}}, refusal.status);
}

bool isTrue(const Value &value)
{
    return value.toBool() || value.string().compare(u"true", Qt::CaseInsensitive) == 0;
}

Value timeOf(qint64 milliseconds)
{
    if (milliseconds == 0)
        return {};
    return QDateTime::fromMSecsSinceEpoch(milliseconds).toUTC().toString(Qt::ISODateWithMs);
}

Value nullIfEmpty(const QString &text)
{
    return text.isEmpty() ? Value() : Value(text);
}

} // namespace cyano::rest
