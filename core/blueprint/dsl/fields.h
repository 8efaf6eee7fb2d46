#pragma once

#include "core/blueprint/dsl/context.h"

#include <QVarLengthArray>

namespace cyano::dsl {

/// The value if it is of the kind, where Float admits any number. Otherwise null, and an error unless it
/// was null already: the language treats an empty value as an absent one.
Value expect(Context &context, const Entry &entry, Value::Kind kind);

/// The entries of a mapping from names to definitions.
ValueMap namedEntries(Context &context, const Entry &entry);

/// The items of a list of names.
ValueList nameList(Context &context, const Entry &entry);

/// A mapping with a fixed set of keys. Reports any other key; one that is a slip for an absent key is then
/// read as that key, so that nothing more is said of it.
class Fields
{
public:
    using Keys = std::initializer_list<const char *>;
    /// May report an unknown key itself, and then returns true.
    using Explainer = std::function<bool(const Entry &)>;

    Fields(Context &context, const Entry &owner, Keys allowed, const Explainer &explain = {});
    /// With more keys that only Dell's dialects have.
    Fields(Context &context, const Entry &owner, Keys allowed, Keys inDialects, const Explainer &explain);

    /// With a null value if absent.
    const Entry &entry(const char *key) const;
    bool has(const char *key) const { return !entry(key).value.isNull(); }
    /// Also true for a key with an empty value.
    bool isWritten(const char *key) const { return !entry(key).name.isEmpty(); }

    Value get(const char *key, Value::Kind kind) const { return expect(m_context, entry(key), kind); }
    Value string(const char *key) const { return get(key, Value::Kind::String); }
    Value boolean(const char *key) const { return get(key, Value::Kind::Boolean); }
    ValueMap entries(const char *key) const { return namedEntries(m_context, entry(key)); }

    /// Returns the error if the key is absent.
    Diagnostic *require(const char *key) const;
    void since(const char *key, DslVersion version) const;

private:
    void reportUnknown(const Entry &entry, Keys allowed, Keys more);

    Context &m_context;
    Entry m_owner;
    QVarLengthArray<std::pair<const char *, const Entry *>, 12> m_found;
};

/// Cloudify has no `description` on types and workflows. Our own definitions do, for the palette.
Fields::Explainer allowBuiltInDescription(const Context &context);

/// Stands for a list item, which has no key of its own.
Entry itemEntry(const QString &listName, const Value &item);

} // namespace cyano::dsl
