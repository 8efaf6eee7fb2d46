#include "core/targets/manager/masking.h"

#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/secret_names.h"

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

void InputPasswords::learn(const ValueMap &inputs)
{
    learn(Value(inputs), false);
    std::ranges::sort(m_texts, std::greater(), &QString::size);
}

void InputPasswords::learn(const Value &value, bool isSecret)
{
    if (isSecret && value.isScalar() && value.isTruthy() && !value.isBool())
        m_texts.append(value.toPythonString());
    if (const auto call = dsl::asFunctionCall(value); call && !dsl::isPure(call->function))
        return;
    for (const Value &item : value.list())
        learn(item, isSecret);
    for (const Entry &entry : value.map())
        learn(entry.value, isSecret || isSecretName(entry.name) || dsl::isNamedLikePassword(entry.name));
}

QString InputPasswords::hide(QString text) const
{
    // A shorter one may stand in any text by chance, so it is hidden only where it is a whole value.
    constexpr qsizetype shortestSought = 4;
    for (const QString &password : m_texts) {
        if (password.size() >= shortestSought || text == password)
            text.replace(password, hidden);
    }
    return text;
}

Value InputPasswords::hide(const Value &value) const
{
    if (value.isScalar()) {
        const QString shown = maskWithin(hide(value.toPythonString()));
        return shown == value.toPythonString() ? value : Value(shown);
    }
    ValueList items;
    for (const Value &item : value.list())
        items.append(hide(item));
    ValueMap entries;
    for (const Entry &entry : value.map())
        entries.insert({entry.name, hide(entry.value)});
    return value.isList() ? Value(items) : Value(entries);
}

void InputPasswords::hideIn(diff::ValueChanges &values) const
{
    for (diff::ValueChange &change : values) {
        for (std::optional<Value> *side : {&change.before, &change.after}) {
            if (*side)
                *side = hide(**side);
        }
    }
}

void InputPasswords::hideIn(diff::Difference &difference) const
{
    for (qsizetype index = 0; index < difference.nodes.size(); ++index) {
        diff::NodeChange &node = difference.nodes.edit(index);
        hideIn(node.values);
        for (diff::RelationshipChange &relationship : node.relationships)
            hideIn(relationship.values);
    }
    for (QList<diff::ItemChange> *items :
         {&difference.inputs, &difference.outputs, &difference.capabilities, &difference.groups,
          &difference.workflows, &difference.plugins, &difference.settings}) {
        for (diff::ItemChange &item : *items)
            hideIn(item.values);
    }
}

void InputPasswords::hideIn(Diagnostics &findings) const
{
    for (Diagnostic &finding : findings) {
        finding.summary = hide(finding.summary);
        finding.detail = hide(finding.detail);
    }
}

} // namespace cyano::manager
