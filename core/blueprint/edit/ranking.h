#pragma once

#include "core/blueprint/dsl/blueprint.h"

namespace cyano::edit {

struct RelationshipChoice
{
    enum class Fit {
        Made,    ///< Its name speaks of this pair, or the blueprint already uses it for such a pair
        General, ///< Suits any pair, as `depends_on` does
        Other,   ///< Meant for other kinds of node
    };

    QString type;
    Fit fit = Fit::Other;
    bool isContainment = false;
    /// Why it cannot be used here; empty if it can.
    QString refusal;
};

/// Every relationship type, best first, for a relationship from a node of one type to a node of another.
QList<RelationshipChoice> rankRelationshipTypes(const dsl::Blueprint &blueprint, const QString &sourceType,
                                                const QString &targetType);

/// The same for two nodes, with the refusals filled in and sorted last.
QList<RelationshipChoice> rankRelationships(const dsl::Blueprint &blueprint, const QString &source,
                                            const QString &target);

/// The kind of `contained_in` that suits the pair.
QString containmentType(const dsl::Blueprint &blueprint, const QString &nodeType,
                        const QString &containerType);

} // namespace cyano::edit
