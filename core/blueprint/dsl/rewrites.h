#pragma once

#include "core/blueprint/dsl/transform.h"

#include <functional>

// Parts from which to describe where in a definition something is to be changed.

namespace cyano::dsl::rewrites {

using Rewrite = std::function<Value(const Value &)>;

inline Rewrite each(const Rewrite &rewrite)
{
    return [rewrite](const Value &value) { return transformChildren(value, rewrite); };
}

inline Rewrite fields(const QHash<QString, Rewrite> &rewrites)
{
    return [rewrites](const Value &value) {
        Value result = value;
        for (const Entry &entry : value.map()) {
            const auto rewrite = rewrites.constFind(entry.name);
            if (rewrite == rewrites.constEnd())
                continue;
            if (const Value changed = (*rewrite)(entry.value); !changed.isSharedWith(entry.value))
                result = result.with(entry.name, changed);
        }
        return result;
    };
}

} // namespace cyano::dsl::rewrites
