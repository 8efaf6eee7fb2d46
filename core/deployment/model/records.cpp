#include "core/deployment/model/records.h"

namespace cyano::store {

bool Spot::covers(const workflow::Task &task, const QString &nodeOfTask) const
{
    const int relationshipOfTask = task.side == workflow::Task::Side::Node ? -1 : task.link.relationship;
    return task.isOperation() && node == nodeOfTask && relationship == relationshipOfTask
           && (operation.isEmpty() || operation == task.operation) && side.value_or(task.side) == task.side;
}

} // namespace cyano::store
