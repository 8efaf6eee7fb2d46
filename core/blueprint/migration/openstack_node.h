#pragma once

#include "core/blueprint/migration/work.h"

namespace cyano::migration {

/// A node whose type is, or derives from, one of the OpenStack plugin's version 2 types.
class OldOpenStackNode
{
public:
    /// Empty for any other node. The blueprint must import compat.yaml, and outlive the result.
    static std::optional<OldOpenStackNode> of(const dsl::Blueprint &blueprint, const dsl::Node &node);

    const dsl::Node &node() const { return *m_node; }
    /// Where the version 2 type is named: in the node, or in the author's type that derives from it.
    const SourceRange &typeRange() const { return m_typeRange; }
    const QString &newType() const { return m_newType; }

    /// Why version 3 would not do the same with it, as a sentence, or an empty string.
    QString obstacle() const;
    /// Whether `rewrite` takes a property away from where a function would read it.
    bool moves(const QString &property) const;
    /// The field of `resource_config` that `resource_id` becomes.
    QString fieldForResourceId() const;

    /// Rewrites the properties of the template at a path. There must be no obstacle.
    void rewrite(yaml::Draft &draft, const yaml::Path &path) const;

private:
    OldOpenStackNode() = default;

    const Value &written() const { return m_node->definition["properties"]; }
    QString obstacleInTypes() const;
    QString obstacleInProperties() const;
    QString obstacleInFields() const;
    QString obstacleInRelationships() const;
    QString obstacleInOperations() const;
    bool isRelatedTo(const QString &kind) const;
    const dsl::Schema &fieldsOf(const QString &property) const;
    void rewriteFields(yaml::Draft &draft, const yaml::Path &properties) const;

    const dsl::Blueprint *m_blueprint = nullptr;
    const dsl::Node *m_node = nullptr;
    SourceRange m_typeRange;
    /// The author's own types between the node and version 2's.
    QStringList m_ownTypes;
    /// The last part of the type's name, such as `Server`.
    QString m_kind;
    QString m_newType;
    /// The property that is named after the type.
    QString m_map;
};

} // namespace cyano::migration
