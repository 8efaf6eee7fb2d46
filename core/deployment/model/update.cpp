#include "core/deployment/model/update.h"

namespace cyano::model {

QString actionName(PlannedChange::Action action)
{
    static const QStringList names = {"add", "remove", "replace", "update", "link", "unlink"};
    return names[int(action)];
}

} // namespace cyano::model
