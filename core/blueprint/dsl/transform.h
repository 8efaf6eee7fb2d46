#pragma once

#include "core/base/value.h"

namespace cyano::dsl {

/// A list or map with `transform` applied to each child. If none changes, the value itself is returned,
/// so that what was shared stays shared.
template <typename Transform>
Value transformChildren(const Value &value, Transform &&transform)
{
    bool changed = false;
    if (value.isList()) {
        ValueList items = value.list();
        for (qsizetype i = 0; i < value.list().size(); ++i) {
            if (Value result = transform(value.list().at(i)); !result.isSharedWith(items.at(i))) {
                items[i] = std::move(result);
                changed = true;
            }
        }
        return changed ? Value(std::move(items), value.range()) : value;
    }
    ValueMap entries = value.map();
    for (qsizetype i = 0; i < entries.size(); ++i) {
        if (Value result = transform(entries.at(i).value); !result.isSharedWith(entries.at(i).value)) {
            entries.edit(i).value = std::move(result);
            changed = true;
        }
    }
    return changed ? Value(std::move(entries), value.range()) : value;
}

} // namespace cyano::dsl
