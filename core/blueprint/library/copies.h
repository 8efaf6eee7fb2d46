#pragma once

#include "core/base/result.h"

#include <optional>

namespace cyano::library {

/// A file that Cyanotype keeps for itself. An edit of it would be lost when it is next replaced.
struct KeptCopy
{
    /// Sentences that say what it is, and what to change instead.
    QString explanation;
    /// The file that it was copied from, if that is still on this machine.
    QString original;
};

/// Of a built-in file, or one in the library, the cache or a deployment, by whatever links. The file need not
/// exist.
std::optional<KeptCopy> keptCopyAt(const QString &path);

/// Fails, with the explanation, for such a file.
Result<> checkNotKeptCopy(const QString &path);

} // namespace cyano::library
