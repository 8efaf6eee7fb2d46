#include "core/deployment/model/unknown.h"

namespace cyano::model {

Value Unknown::value()
{
    return Value::placeholder("<unknown>");
}

bool Unknown::is(const Value &value)
{
    return value.isPlaceholder();
}

} // namespace cyano::model
