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

/// Names may outlive what they name, or precede the snapshot that has it, so look each one up.
struct Selection
{
    QStringList nodes;
    QList<EdgeId> edges;
    QStringList groups;

    qsizetype size() const { return nodes.size() + edges.size() + groups.size(); }
    bool isEmpty() const { return size() == 0; }
    bool operator==(const Selection &) const = default;
};

} // namespace cyano::ui
