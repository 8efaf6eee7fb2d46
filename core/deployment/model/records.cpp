#include "core/deployment/model/records.h"

namespace cyano::model {

bool OperationFilter::covers(const Task &task, const QString &nodeOfTask) const
{
    const int relationshipOfTask = task.side == Task::Side::Node ? -1 : task.link.relationship;
    return task.isOperation() && node == nodeOfTask && relationship == relationshipOfTask
           && (operation.isEmpty() || operation == task.operation) && side.value_or(task.side) == task.side;
}

} // namespace cyano::model
