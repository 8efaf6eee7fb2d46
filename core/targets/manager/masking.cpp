#include "core/targets/manager/masking.h"

#include <QRegularExpression>

namespace cyano::manager {

namespace {

constexpr QLatin1String hidden("<hidden>");

QString maskWithin(QString text)
{
    static const QRegularExpression privateKey(
        "-----BEGIN [A-Z ]*PRIVATE KEY-----.*?(-----END [A-Z ]*PRIVATE KEY-----|\\z)",
        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression login(R"(://[^/@\s:]*:\K[^/\s]+(?=@))");
    static const QRegularExpression setting(R"re((?<![\w-])([\w-]++)["']?\s*[=:]\s*)re");
    static const QRegularExpression word(R"re(\G(?:"(?:[^"\\]|\\.)*"|'[^']*'|[^\s&;,]+))re");
    text.replace(privateKey, hidden).replace(login, hidden);
    for (QRegularExpressionMatch found = setting.match(text); found.hasMatch();
         found = setting.match(text, found.capturedEnd())) {
        // The last part of an ARN is the secret's name.
        if (isSecretName(found.captured(1)) && !text.startsWith(u"arn:"))
            text.replace(found.capturedEnd(), word.match(text, found.capturedEnd()).capturedLength(), hidden);
    }
    return text;
}

} // namespace

bool isSecretName(const QString &name)
{
    static const QRegularExpression secret(
        "passw(or)?d|passphrase|(^|[_.-])pass$|pwd|secret|token|psk|credential|(private|api|access)[_-]?key",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression pointer("([_.-](?i:id|arn|name|path|file|ref|url)|Id|Arn|Name|Path)s?$");
    return name.contains(secret) && !name.contains(pointer);
}

Value withoutSecrets(const Value &value)
{
    if (value.isScalar())
        return value.isString() ? Value(maskWithin(value.string())) : value;
    ValueList items;
    for (const Value &item : value.list())
        items.append(withoutSecrets(item));
    // As in a list of environment variables.
    const bool namesSecret = isSecretName(value["name"].string()) || isSecretName(value["key"].string());
    ValueMap entries;
    for (const Entry &entry : value.map()) {
        const bool isSecret = isSecretName(entry.name) || (namesSecret && entry.name == u"value");
        entries.insert({entry.name, isSecret ? Value(QString(hidden)) : withoutSecrets(entry.value)});
    }
    return value.isList() ? Value(items) : Value(entries);
}

} // namespace cyano::manager
