#pragma once

#include "core/base/value.h"

#include <QMap>

// Which agent is on which machine. The machines of a block share a token, so this goes by what each says of
// itself.

namespace cyano::terraform {

struct Machine
{
    /// With ` #N` for each member of a scaling group.
    QString address;
    /// The resource instance that carries its slipstream. On Azure that may be a command for the machine.
    QString resource;
    /// The machine's, with no secret hidden.
    Value attributes;

    /// Its private address, or else its public one. Empty if Terraform knows neither.
    QString ip() const;
};

/// How many machines a resource instance stands for: one, unless it is a group.
qint64 machineCount(const QString &address, const Value &attributes);
/// `objects` are the state's, by address.
QList<Machine> machinesOf(const QString &address, const ValueMap &objects);

struct Caller
{
    qint64 id = 0;
    QString hostName;
    /// Its own and the one that it called from, and `label:X` if its command had one.
    QStringList addresses;
};

/// Pairs those that can be told apart, by the machine's address. The last one left needs no likeness, nor
/// do the members of a group, which are all alike.
QMap<QString, qint64> matchCallers(QList<Machine> machines, QList<Caller> callers);

} // namespace cyano::terraform
