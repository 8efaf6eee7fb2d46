#pragma once

#include "core/deployment/model/instance.h"

// What the plugin leaves in a module's notes for the window to show.

namespace cyano::terraform {

inline const QString moduleType = QStringLiteral("cloudify.nodes.terraform.Module");
/// `{ADDRESS: {action, phase, detail}}`
inline const QString boardNote = QStringLiteral("terraform.board");
/// `{text, digest}`; it has a digest for as long as it waits to be applied.
inline const QString planNote = QStringLiteral("terraform.plan");

enum class Phase { Planned, Working, Done, Failed, Drifted };

struct Resource
{
    QString address;
    QString type;
    Phase phase = Phase::Done;
    /// For people: "Creating", "To replace".
    QString word;
    /// The cause of a failure, or what has drifted.
    QString detail;
    ValueMap attributes;
};

/// An entry of the board. `action` is one of a Change, `boot` while its agent is awaited, or empty.
Value boardEntry(Phase phase, const QString &action = {}, const QString &detail = {});
Phase phaseOf(const Value &entry);

/// Empty for an instance that is no module.
QList<Resource> resourcesOf(const model::Instance &instance);

} // namespace cyano::terraform
