#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/dsl/functions.h"

namespace cyano::edit {

/// Something that can be named, for completing, explaining and going to.
struct Term
{
    QString name;
    /// A few words: its type, say.
    QString detail;
    QString description;
    SourceRange definition;
    bool isKey = false;
    /// Of a function's argument: it is of little use without a further one.
    bool leadsOn = false;
};

using Terms = QList<Term>;

/// What the blueprint itself cannot tell.
struct OutsideKnowledge
{
    /// Takes a node's type hierarchy.
    std::function<Terms(const QStringList &)> runtimeProperties = [](const QStringList &) { return Terms(); };
    std::function<QStringList()> storedSecrets = [] { return QStringList(); };
    /// The addresses of the plugins that could be imported.
    std::function<Terms()> imports = [] { return Terms(); };
};

/// The nodes that `SELF`, `SOURCE` and `TARGET` mean. Empty where they mean nothing.
struct Relatives
{
    QString self;
    QString source;
    QString target;
};

Terms functionTerms(dsl::Dialect dialect);
/// The versions of the language, the newest of each dialect first.
Terms languageTerms();
/// The base types and the plugins that could be imported, as the dialect names them.
Terms importTerms(dsl::Dialect dialect, const OutsideKnowledge &outside);
/// In any dialect.
std::optional<dsl::Function> functionNamed(const QString &name);
Terms nodeTerms(const dsl::Blueprint &blueprint);
Terms propertyTerms(const dsl::Schema &schema);
/// The properties at a path below a schema, which may be null, and the keys that the value there has.
Terms memberTerms(const dsl::Blueprint &blueprint, const dsl::Schema *schema, Value value,
                  const QStringList &path);

template <typename T>
Terms typeTerms(const OrderedMap<T> &types)
{
    Terms terms;
    for (const dsl::Type &type : types)
        terms.append({type.name, {}, type.description, type.range});
    return terms;
}

/// The primitive types and the data types, as an input or a property may have.
Terms valueTypeTerms(const dsl::Blueprint &blueprint);

/// The plugin tasks that the imported types use, each with its plugin's prefix.
Terms taskTerms(const dsl::Blueprint &blueprint);

/// What may follow the `earlier` arguments of a call.
Terms argumentTerms(const dsl::Blueprint &blueprint, dsl::Function function, const QStringList &earlier,
                    const Relatives &relatives, const OutsideKnowledge &outside);

/// The fields of a property's data type or else of its form, or null if it has neither.
const dsl::Schema *fieldsOf(const dsl::Blueprint &blueprint, const dsl::PropertyDefinition &property);

/// What a property's `valid_values` or type allow, if they allow only a few things.
ValueList choicesFor(const dsl::PropertyDefinition &property);

/// A property's constraints in words: "at least 1; at most 10".
QString describeConstraints(const dsl::PropertyDefinition &property);

/// Those that hold what was typed: first those that start with it, then those with a part that does.
Terms matching(const Terms &terms, const QString &typed);

} // namespace cyano::edit
