#pragma once

#include "core/plugins/openstack/api.h"

#include <QMap>

namespace cyano::openstack {

class Operation;
struct Settings;

using Function = Step<> (*)(Operation &);
/// How much of each of its service's quotas something takes.
using Demand = QMap<QString, qint64>;

/// What is particular to one node type. `create`, `delete`, `update`, `list` and the checks are written once,
/// in these terms.
struct Kind
{
    /// The runtime property `type`, by which related nodes know it.
    QString type;
    /// Its module below `openstack_plugin.resources`.
    QString module;
    /// Its name below `cloudify.nodes.openstack`.
    QString nodeType;
    /// The property that holds its fields in version 2.
    QString v2Property;
    Collection collection;
    /// From openstacksdk's names to the API's.
    QMap<QString, QString> sdkNames;
    /// The fields that find it again, besides its name and description.
    QStringList likeness;
    /// The fields whose change is drift.
    QStringList watched;
    /// The quota that one of them counts against.
    QString quota;

    /// Turns its settings into the fields of the request that makes it.
    Step<Value> (*prepare)(Operation &, Value fields) = nullptr;
    /// The microversion that those fields need.
    int (*microversion)(const Value &fields) = nullptr;
    /// Finishes one that was made. It may run again.
    Step<> (*complete)(Operation &, const Value &resource) = nullptr;
    /// Checks and joins one that was borrowed. It may run again.
    Step<> (*adopt)(Operation &, const Value &resource) = nullptr;
    /// Runs before one is deleted or given back.
    Function release = nullptr;
    /// Its runtime properties besides `id`, `name` and `type`.
    Value (*publish)(const Value &resource) = nullptr;
    /// What it takes of the quotas, if that is more than one of `quota`.
    Step<Demand> (*demand)(Api &, const Settings &) = nullptr;
    /// If where it lives depends on its fields: its settings, overlaid with all that is known of it.
    Collection (*locate)(const Value &fields) = nullptr;
    /// Its own operations, and those that replace a common one.
    QMap<QString, Function> functions;
};

/// What each `Kind name()` in this folder gives; the build finds them.
const QList<Kind> &allKinds();
/// The type must be one of theirs.
const Kind &kindOf(const QString &type);

} // namespace cyano::openstack
