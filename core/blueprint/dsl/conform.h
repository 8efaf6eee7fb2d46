#pragma once

#include "core/blueprint/dsl/reporter.h"
#include "core/blueprint/dsl/types.h"

namespace cyano::dsl {

QStringList primitiveTypes();
bool isPrimitiveType(const QString &type);
/// Types such as `deployment_id`, whose values name something on a manager.
bool isObjectType(const QString &type);
/// Whether a scalar of that type is meant as text.
bool isTextType(const QString &type);
/// `string` accepts anything, as it does in Cloudify.
bool fitsPrimitive(const Value &value, const QString &type);

/// Checks values against their declared types, and fills in defaults.
class Conformer
{
public:
    struct Owner
    {
        /// Whose values they are, for messages.
        QString name;
        /// Where to report what is missing.
        SourceRange range;
        /// Whether a message may tell only the kind of a value, which could be a password.
        bool isPrivate = false;
    };

    /// A type's default may leave out what its users must give.
    enum class Missing { Allow, Report };

    Conformer(const OrderedMap<DataType> &dataTypes, Reporter &reporter, Owner owner, Missing missing);
    /// Reports what was missing, all in one diagnostic.
    ~Conformer();
    Q_DISABLE_COPY_MOVE(Conformer)

    /// A mapping, or null, with the schema's defaults added.
    Value properties(const Value &given, const Schema &schema, const Value &inherited = {});
    /// `inherited` is a default that the value overrides key by key.
    Value value(const Value &given, const PropertyDefinition &definition, const Value &inherited = {});

private:
    ValueMap knownEntries(const Value &given, const Schema &schema, QList<Entry> &undeclared);
    bool isBorrowed(const ValueMap &given, const Schema &schema);
    void reportMismatch(const Value &given, const PropertyDefinition &definition);
    QString pathTo(const QString &name) const;

    const OrderedMap<DataType> &m_dataTypes;
    Reporter &m_reporter;
    Owner m_owner;
    Missing m_missingPolicy;
    QStringList m_path;
    QStringList m_missing;
};

} // namespace cyano::dsl
