#include "core/blueprint/dsl/fields.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/fixes.h"

#include <algorithm>
#include <cstring>

namespace cyano::dsl {

namespace {

const char *keyNamed(const QString &name, Fields::Keys keys, Fields::Keys more)
{
    for (const Fields::Keys some : {keys, more}) {
        for (const char *key : some) {
            if (name == QLatin1StringView(key))
                return key;
        }
    }
    return nullptr;
}

} // namespace

Value expect(Context &context, const Entry &entry, Value::Kind kind)
{
    const Value &value = entry.value;
    if (value.isNull() || value.kind() == kind || (kind == Value::Kind::Float && value.isNumber()))
        return value;
    Diagnostic &error = context.reporter.error(
        "wrong-kind", value.isScalar() ? value.range() : entry.keyRange,
        Tr::tr("'%1' must be %2, but is %3.").arg(entry.name, describe(kind), describe(value)));
    if (kind == Value::Kind::String && value.isScalar())
        offerQuotes(error, value.range());
    else if (kind == Value::Kind::Map && value.isList())
        error.detail = Tr::tr("Write its entries without a dash in front.");
    else if (kind == Value::Kind::List && value.isMap())
        error.detail = Tr::tr("Start each item with a dash.");
    return {};
}

ValueMap namedEntries(Context &context, const Entry &entry)
{
    const Value mapping = expect(context, entry, Value::Kind::Map);
    for (const Entry &each : mapping.map()) {
        if (each.keyIsString)
            continue;
        offerQuotes(context.reporter.error("wrong-kind", each.keyRange,
                                           Tr::tr("A name must be text, but YAML reads %1 as something else.")
                                               .arg(each.keyRange.text())),
                    each.keyRange);
    }
    return mapping.map();
}

ValueList nameList(Context &context, const Entry &entry)
{
    ValueList names = expect(context, entry, Value::Kind::List).list();
    names.removeIf([&](const Value &item) {
        if (!item.isString()) {
            context.reporter.error(
                "wrong-kind", item.range(),
                Tr::tr("Each item of '%1' must be text, but this is %2.").arg(entry.name, describe(item)));
        }
        return !item.isString();
    });
    return names;
}

Fields::Explainer allowBuiltInDescription(const Context &context)
{
    return [&context](const Entry &entry) {
        return entry.name == u"description" && context.isBuiltIn(entry.keyRange);
    };
}

Entry itemEntry(const QString &listName, const Value &item)
{
    return {listName, item, item.map().isEmpty() ? item.range() : item.map().at(0).keyRange};
}

Fields::Fields(Context &context, const Entry &owner, Keys allowed, const Explainer &explain)
    : Fields(context, owner, allowed, {}, explain)
{
}

Fields::Fields(Context &context, const Entry &owner, Keys allowed, Keys inDialects, const Explainer &explain)
    : m_context(context), m_owner(owner)
{
    expect(context, owner, Value::Kind::Map);
    const Keys more = context.blueprint.dialect == Dialect::Cloudify ? Keys() : inDialects;
    for (const Entry &each : m_owner.value.map()) {
        if (const char *key = keyNamed(each.name, allowed, more))
            m_found.append({key, &each});
        else if (!explain || !explain(each))
            reportUnknown(each, allowed, more);
    }
}

void Fields::reportUnknown(const Entry &entry, Keys allowed, Keys more)
{
    QStringList keys;
    for (const Keys some : {allowed, more}) {
        for (const char *key : some)
            keys.append(QLatin1StringView(key));
    }
    const QString meant = m_context.reporter.nearest(entry.name, [&] { return keys; });
    const bool isSlip = !meant.isEmpty() && !m_owner.value.contains(meant);
    const Severity severity = isSlip ? Severity::Error : m_context.severityOfUnknown();
    const QString summary = severity == Severity::Error
                                ? Tr::tr("'%1' is not allowed in '%2'.")
                                : Tr::tr("Cyanotype does not know the key '%1' in '%2', and ignores it.");
    Diagnostic &error = m_context.reporter.report(severity, "unknown-key", entry.keyRange,
                                                  summary.arg(entry.name, m_owner.name),
                                                  Tr::tr("The keys here are: %1.").arg(keys.join(u", ")));
    if (isSlip) {
        offerName(error, entry.name, meant, true);
        m_found.append({keyNamed(meant, allowed, more), &entry});
    }
}

const Entry &Fields::entry(const char *key) const
{
    static const Entry absent;
    for (const auto &[name, found] : m_found) {
        if (std::strcmp(name, key) == 0)
            return *found;
    }
    return absent;
}

Diagnostic *Fields::require(const char *key) const
{
    if (has(key) || !(m_owner.value.isMap() || m_owner.value.isNull()))
        return nullptr;
    return &m_context.reporter.error(
        "missing-key", m_owner.keyRange,
        Tr::tr("'%1' is missing its '%2'.").arg(m_owner.name, QLatin1StringView(key)));
}

void Fields::since(const char *key, DslVersion version) const
{
    if (m_context.blueprint.version < version && has(key))
        m_context.requireVersion(version, QLatin1StringView(key), entry(key).keyRange);
}

} // namespace cyano::dsl
