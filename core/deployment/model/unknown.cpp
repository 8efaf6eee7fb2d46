#include "core/deployment/model/unknown.h"

namespace cyano::model {

namespace {

/// Copies of a QString share its characters, so their address tells it from any other text.
const QString unknownText = QStringLiteral("<unknown>");

} // namespace

Value Unknown::value()
{
    return unknownText;
}

bool Unknown::is(const Value &value)
{
    return value.string().constData() == unknownText.constData();
}

} // namespace cyano::model
