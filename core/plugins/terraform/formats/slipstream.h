#pragma once

#include "core/base/value.h"
#include "core/plugins/terraform/formats/configuration.h"

namespace cyano::terraform {

inline const QString installPlaceholder = QStringLiteral("<%=instance.cloudConfig.agentInstall%>");
inline const QString finalizePlaceholder = QStringLiteral("<%=instance.cloudConfig.finalizeServer%>");

/// A placeholder, or a use of one of the two variables that stand for them.
struct Slot
{
    SourceRange range;
    bool isInstall = true;
    /// It is an expression, so the command must be quoted.
    bool isVariable = false;
    /// What tells apart the instances of the block, as a template; empty where their key is out of reach.
    QString label;
    /// The attribute's value or the template that it stands in.
    SourceRange script;
};

/// The slots that share one enrolment token: those of one block.
struct Carrier
{
    /// The block's address, without keys.
    QString name;
    /// The addresses that `moved` blocks say it had.
    QStringList formerNames;
    QList<Slot> places;
    /// The resource blocks whose instances boot with it. One that ends in `.` is a module, and means its
    /// machines.
    QStringList users;
    bool isWindows = false;

    bool installs() const;
    bool finalizes() const;
    bool reaches(const QString &address) const;
};

struct Slipstream
{
    QList<Carrier> carriers;
    Diagnostics problems;
};

Slipstream findSlipstream(const Configuration &configuration);

/// The resources that a plan would give a placeholder as it is, since it stands where we do not look.
QStringList unreplacedIn(const Value &plan);

/// The label that the resource instance at this address renders.
QString labelOf(const QString &address);

using CommandMaker = std::function<QString(const Carrier &, const Slot &)>;
/// The new bytes of each file that has slots, by its path. Every line keeps its number. A Linux
/// script loses its carriage returns, which a shell would take for part of each command.
Result<QMap<QString, QByteArray>> render(const Slipstream &slipstream, const CommandMaker &commandFor);

} // namespace cyano::terraform
