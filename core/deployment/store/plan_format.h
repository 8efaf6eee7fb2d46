#pragma once

#include "core/deployment/model/revision.h"

// How a revision's blueprint and inputs are spelt in its file `plan`. Documented in docs/store.md.

namespace cyano::store {

inline constexpr quint8 planVersion = 1;

/// Leaves out every range that lies outside the blueprint's files, since the text in which an input was given
/// may hold a password. Equal plans give equal bytes.
QByteArray encodePlan(const model::Revision &revision);
/// Gives all but the number and the folder.
Result<model::Revision> decodePlan(const QByteArray &bytes);

} // namespace cyano::store
