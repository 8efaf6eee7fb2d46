#include "core/deployment/store/salvage.h"

#include "core/base/home.h"
#include "core/deployment/store/rows.h"

namespace cyano::store {

using namespace model;

// Statements are kept by address, so each has to be a literal.
#define OR_ELSE(column, type, empty)                                                                         \
    column " = CASE WHEN NOT json_valid(" column ") THEN '" empty "' WHEN json_type(" column ") = '" type    \
           "' THEN " column " ELSE '" empty "' END"

Result<> discardDamage(const QString &deploymentId,
                       const std::function<Result<>(const Deployment &)> &mayRemove)
{
    Database database(homePath() + "/store.db");
    if (const Result<> opened = database.open(); !opened)
        return opened;
    const auto found =
        readAll(database, "SELECT serial, key, id FROM deployments WHERE id = ?", {deploymentId},
                [](Columns row) { return Deployment{row.number(), row.text(), row.text()}; });
    if (!found)
        return found.failure();
    for (const Deployment &deployment : *found) {
        if (const Result<> allowed = mayRemove(deployment); !allowed)
            return allowed;
        // clang-format off
        database.write("UPDATE deployments SET created_at = CAST(created_at AS INTEGER), "
                       "revision = CAST(revision AS INTEGER), "
                       OR_ELSE("inputs", "object", "{}") ", " OR_ELSE("labels", "object", "{}") ", "
                       OR_ELSE("providers", "array", "[]") ", " OR_ELSE("scaling", "object", "null")
                       " WHERE serial = ?", {deployment.serial});
        database.write("UPDATE executions SET revision = CAST(revision AS INTEGER), "
                       "caller_task = CAST(caller_task AS INTEGER), "
                       OR_ELSE("parameters", "object", "{}") ", " OR_ELSE("options", "object", "{}") ", "
                       OR_ELSE("leftovers", "array", "[]") ", status = CASE WHEN status IN ('cancelled', "
                       "'terminated', 'failed') THEN status ELSE 'interrupted' END WHERE deployment = ?",
                       {deployment.serial});
        // clang-format on
    }
    return database.commit();
}

} // namespace cyano::store
