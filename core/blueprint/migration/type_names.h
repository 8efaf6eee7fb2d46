#pragma once

#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/migration/work.h"

namespace cyano::migration {

/// What each type is called after a move to a dialect. The author's own types keep their names wherever they
/// can, since an update replaces a node whose type has another name.
class TypeNames
{
public:
    /// Fails if two types would have one name. It notes each of the author's types that cannot keep its own.
    static Result<TypeNames> decide(Work &work, const dsl::Language &target);

    QString newName(const QString &written) const;

private:
    explicit TypeNames(dsl::Dialect target) : m_target(target) {}

    dsl::Dialect m_target;
    /// By the name as the author writes it.
    QHash<QString, QString> m_names;
};

} // namespace cyano::migration
