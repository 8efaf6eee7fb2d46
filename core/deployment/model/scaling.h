#pragma once

#include "core/base/value.h"

#include <QMap>
#include <QSet>

namespace cyano::model {

/// Instances to take away from a node or scaling group.
struct Removal
{
    enum class Reason { Scale, Rollback, Abort };

    QString name;
    /// How many each container is left with.
    qint64 count = 0;
    QSet<QString> ids;
    Reason reason = Reason::Scale;

    /// These two give and take the stored form.
    Value toValue() const;
    static Removal fromValue(const Value &stored);
    bool operator==(const Removal &) const = default;
};

/// What the scale workflow has changed in a deployment.
struct Scaling
{
    /// How many instances each container holds, for the nodes and groups that were scaled.
    QMap<QString, qint64> counts;
    /// What would undo the scale-out that is under way.
    std::optional<Removal> unfinished;

    /// These two give and take the stored form.
    Value toValue() const;
    static Scaling fromValue(const Value &stored);
    bool operator==(const Scaling &) const = default;
};

} // namespace cyano::model
