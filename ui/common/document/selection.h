#pragma once

#include <QStringList>

namespace cyano::ui {

/// One of a node's relationships.
struct EdgeId
{
    QString source;
    /// An index into dsl::Node::relationships.
    int index = 0;

    bool operator==(const EdgeId &) const = default;
};

/// Something that is not on the canvas: a type, an input or an output.
struct DefinitionId
{
    /// `node_types`, `relationships`, `data_types`, `inputs`, `outputs` or `capabilities`.
    QString section;
    /// As the compiled blueprint has it, with any namespace.
    QString name;

    bool isNull() const { return section.isEmpty(); }
    bool operator==(const DefinitionId &) const = default;
};

/// Names may outlive what they name, or precede the snapshot that has it, so look each one up.
struct Selection
{
    QStringList nodes;
    QList<EdgeId> edges;
    QStringList groups;
    /// Is only ever selected alone. size() counts what is on the canvas, and so leaves it out.
    DefinitionId definition;

    qsizetype size() const { return nodes.size() + edges.size() + groups.size(); }
    bool isEmpty() const { return size() == 0; }
    bool operator==(const Selection &) const = default;
};

} // namespace cyano::ui
