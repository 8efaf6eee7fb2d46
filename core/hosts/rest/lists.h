#pragma once

#include "core/hosts/rest/request.h"

// What every route does with `_include`, and every list with its filters, order and pages.

namespace cyano::rest {

/// Whether the request lets an item through that has this value in this field.
bool passes(const Request &request, const QString &field, const QString &value);
/// With only the fields of `_include`, if that is given.
Response item(const Request &request, const Value &fields);
/// Filtered by each parameter that does not begin with `_`, and then by `_search`, `_sort`, `_offset`,
/// `_size` and `_include`. A filter that names no field is refused.
Result<Response, Refusal> list(const Request &request, ValueList items);

} // namespace cyano::rest
