#pragma once

#include "core/blueprint/yaml/document.h"

namespace cyano::edit {

/// A place where a file names a node, a group, an input or a type.
struct Reference
{
    enum class Kind {
        Target,
        Member,
        PolicyTarget,
        NodeFunction,
        Input,
        NodeType,
        RelationshipType,
        DataType,
        InputGroup
    };

    Kind kind;
    QString name;
    /// The scalar, or an alias of one.
    const yaml::Node *node;
};

/// Each once, however many aliases lead to it. Needs no imports, and so works on any YAML.
QList<Reference> findReferences(const yaml::Document &document);

/// Respells the references of these kinds whose names are keys of `renamed`.
TextEdits renameReferences(const yaml::Document &document, const QHash<QString, QString> &renamed,
                           const QList<Reference::Kind> &kinds);

} // namespace cyano::edit
