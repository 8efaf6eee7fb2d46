#pragma once

#include "core/blueprint/edit/nodes.h"

namespace cyano::edit {

/// A resource in a cloud, as a node that would borrow it.
struct Existing
{
    struct Link
    {
        QString relationship;
        /// The key of another.
        QString target;
    };

    QString type;
    QString id;
    QString name;
    /// A few words that tell it from others.
    QString detail;
    QList<Link> links;

    QString key() const { return type + u' ' + id; }
    const QString &title() const { return name.isEmpty() ? id : name; }
};

/// What a cloud holds, and what a blueprint needs in order to use it.
struct Holdings
{
    QList<Existing> resources;
    QString import;
    /// For a blueprint that has no `client_config` to share. May be null.
    Value clientConfig;
};

/// Adds a resource as an external node, with whatever it leads to that the blueprint lacks, and wires the
/// external nodes as their resources are. The first name is that of the outermost node around it.
Result<Addition> addExisting(const dsl::Blueprint &blueprint, const Holdings &holdings, const QString &key);

} // namespace cyano::edit
