#pragma once

#include "core/plugins/terraform/formats/configuration.h"

// Where a text ends up, as far as the references in a configuration tell.

namespace cyano::terraform {

/// A definition, in one of the places where its module is called.
struct Placed
{
    QString prefix;
    const Definition *definition = nullptr;

    QString address() const { return prefix + definition->name; }
    bool operator==(const Placed &) const = default;
};

/// Whether a resource of that type is a machine, or a group of them.
bool isMachineType(const QString &type);
/// Whether it only hands its text on to others.
bool isGoBetween(const Definition &definition);

/// Whether what it makes is on another machine than the one that runs Terraform.
bool isElsewhere(const QString &type);

/// The resources that get the holder's text, and the calls of modules that we cannot look into.
QList<Placed> usersOf(const Placed &holder, const Configuration &configuration);
/// The holder, what hands its text on, and its users.
QList<Placed> pathOf(const Placed &holder, const Configuration &configuration);

} // namespace cyano::terraform
