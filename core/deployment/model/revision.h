#pragma once

#include "core/blueprint/dsl/blueprint.h"

#include <QMap>

namespace cyano::model {

/// What a list of a deployment's revisions shows.
struct RevisionSummary
{
    /// From 1, in the order that they were made.
    int number = 1;
    qint64 createdAt = 0;
    /// Where the main file was.
    QString blueprintPath;
};

/// One version of a deployment's blueprint, inputs and files. Once it is stored, it never changes.
struct Revision
{
    int number = 1;
    /// With the inputs applied. Files have their original paths, and once stored, their text but no tree.
    dsl::BlueprintPtr blueprint;
    /// Every input, defaults included. A typed password is a `get_secret`.
    ValueMap inputs;
    /// Those that were given, as they were before any function in them was evaluated.
    ValueMap givenInputs;
    /// Holds its copy of the files. Empty until it is stored, when the originals stand in.
    QString folder;
};

using RevisionPtr = std::shared_ptr<const Revision>;
/// By number.
using Revisions = QMap<int, RevisionPtr>;

} // namespace cyano::model
