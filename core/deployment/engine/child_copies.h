#pragma once

#include "core/blueprint/dsl/components.h"
#include "core/deployment/model/revision.h"

// A revision keeps a copy of every blueprint that its Components name, at any depth, each as a snapshot in
// `components/NAME`. So a child is made from just what the pre-flight has seen.

namespace cyano::engine {

/// The name of the copy of the library's blueprint, and of that which an archive or a folder holds.
QString nameOfLibraryCopy(const QString &blueprintId);
QString nameOfArchiveCopy(const dsl::ChildReference &reference, const dsl::Blueprint &parent);
/// Those that may answer the reference, the better first.
QStringList namesOfCopies(const dsl::ChildReference &reference, const dsl::Blueprint &parent);

QString childCopyIn(const QString &revisionFolder, const QString &name);
/// The folder of the copy that answers a reference in the revision's own blueprint.
Result<QString> findChildCopy(const model::Revision &revision, const dsl::ChildReference &reference);
QString noChildCopy();

/// All of one revision's copies for another; without their files, for a rehearsal.
Result<> copyChildSources(const QString &from, const QString &to);

} // namespace cyano::engine
