#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

#include <QByteArray>

// QJsonDocument sorts keys and turns 1.0 into 1, and scripts can see both, so it is not used for values.

namespace cyano {

enum class JsonStyle {
    OneLine, ///< Spaced as Python's `json.dumps` does
    Indented,
};

/// UTF-8. Infinities and NaN, which JSON cannot hold, become null.
QByteArray toJson(const Value &value, JsonStyle style = JsonStyle::OneLine);
Result<Value> fromJson(const QByteArray &json);

} // namespace cyano
