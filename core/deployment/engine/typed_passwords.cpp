#include "core/deployment/engine/typed_passwords.h"

#include "core/base/json.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/secret_names.h"
#include "core/system/secrets/generated.h"

namespace cyano::engine {

using secrets::Generated;

namespace {

/// With the earlier `get_secret` in place of each password that is the same as it was.
Value withKeptPasswords(const Value &value, const Value &earlier, secrets::Vault &vault)
{
    const Value &argument = earlier["get_secret"];
    if (const QString name = argument.list().value(0, argument).string(); Generated::isGenerated(name)) {
        const Result<QString> clear = vault.value(name);
        const QString text = value.isNumber() ? QString::fromUtf8(toJson(ValueList{value})) : value.string();
        return clear && *clear == text && value.isNumber() == argument.isList() ? earlier : value;
    }
    if (!dsl::containsFunction(earlier) || value.isScalar())
        return value;
    ValueList items;
    for (const Value &item : value.list())
        items.append(withKeptPasswords(item, earlier.list().value(items.size()), vault));
    ValueMap entries;
    for (Entry entry : value.map()) {
        entry.value = withKeptPasswords(entry.value, earlier[entry.name], vault);
        entries.insert(entry);
    }
    return value.isList() ? Value(items, value.range()) : Value(entries, value.range());
}

} // namespace

void TypedPasswords::onlyAt(const QStringList &paths)
{
    m_paths = paths;
    m_goesByName = false;
}

bool TypedPasswords::isPasswordName(const QString &name) const
{
    return m_goesByName && dsl::isNamedLikePassword(name);
}

ValueMap TypedPasswords::replaceChanged(const ValueMap &values, const ValueMap &earlier,
                                        const QSet<QString> &exempt, secrets::Vault &vault)
{
    const ValueMap kept = withKeptPasswords(values, earlier, vault).map();
    // A deployment from a store of schema 2 has its passwords in clear, and sealing one would be a change.
    QSet<QString> unchanged = exempt;
    for (const Entry &entry : kept) {
        if (const Entry *old = earlier.find(entry.name); old && old->value == entry.value)
            unchanged.insert(entry.name);
    }
    return replace(kept, unchanged);
}

ValueMap TypedPasswords::replace(const ValueMap &values, const QSet<QString> &exempt)
{
    ValueMap replaced = values;
    for (const Entry &entry : values) {
        if (!exempt.contains(entry.name)) {
            replaced.insert(
                {entry.name, replace(entry.name, entry.value, isPasswordName(entry.name)), entry.keyRange});
        }
    }
    return replaced;
}

Value TypedPasswords::replace(const QString &label, const Value &value, bool isPassword)
{
    if (const auto call = dsl::asFunctionCall(value)) {
        const auto isWithin = [&](const QString &path) { return path.startsWith(label + u'.'); };
        if (!dsl::isPure(call->function) || std::ranges::none_of(m_paths, isWithin))
            return value;
    }
    isPassword = isPassword || m_paths.contains(label);
    if (value.isList()) {
        ValueList items;
        for (const Value &item : value.list())
            items.append(replace(label, item, isPassword));
        return items;
    }
    if (value.isMap()) {
        ValueMap entries;
        for (Entry entry : value.map()) {
            entry.value =
                replace(label + u'.' + entry.name, entry.value, isPassword || isPasswordName(entry.name));
            entries.insert(entry);
        }
        return entries;
    }
    if (!isPassword || (value.string().isEmpty() && !value.isNumber()))
        return value;
    const QString name = Generated::newName(m_deploymentKey, label, Generated::Origin::User);
    // A secret is text, but a part of one that is JSON keeps its type.
    m_values.insert(name, value.isNumber() ? QString::fromUtf8(toJson(ValueList{value})) : value.string());
    return ValueMap{{"get_secret", value.isNumber() ? Value(ValueList{name, 0}) : Value(name)}};
}

void TypedPasswords::teach(secrets::Vault &vault) const
{
    for (auto password = m_values.begin(); password != m_values.end(); ++password)
        vault.learn(password.key(), *password);
}

Result<> TypedPasswords::keep(secrets::Vault &vault) const
{
    for (auto password = m_values.begin(); password != m_values.end(); ++password) {
        // A rehearsal reads no secret.
        if (!vault.reaches(password.key()))
            continue;
        if (const Result<> kept = vault.keep(password.key(), *password); !kept)
            return kept;
    }
    return {};
}

Value hideTypedPasswords(const Value &value)
{
    const Value &argument = value["get_secret"];
    if (const QString name = argument.list().value(0, argument).string(); Generated::isGenerated(name))
        return secrets::placeholder(name);
    if (!dsl::containsFunction(value))
        return value;
    ValueList items;
    for (const Value &item : value.list())
        items.append(hideTypedPasswords(item));
    ValueMap entries;
    for (Entry entry : value.map()) {
        entry.value = hideTypedPasswords(entry.value);
        entries.insert(entry);
    }
    return value.isList() ? Value(items, value.range()) : Value(entries, value.range());
}

void hideTypedPasswords(model::Execution &execution)
{
    const Value hidden = hideTypedPasswords(execution.parameters);
    execution.hidesSecrets = execution.hidesSecrets || hidden != Value(execution.parameters);
    execution.parameters = hidden.map();
}

} // namespace cyano::engine
