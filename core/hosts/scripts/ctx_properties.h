#pragma once

#include "core/deployment/engine/property_access.h"

namespace cyano::scripts {

/// Answers the words of `ctx` about one instance's runtime properties.
class CtxProperties
{
public:
    CtxProperties(engine::PropertyAccess &access, QString instanceId, engine::Author author)
        : m_access(access), m_instanceId(std::move(instanceId)), m_author(author)
    {
    }

    /// The words after `runtime-properties`.
    Result<Value> answer(const ValueList &words);

    // These serve our Python package.

    /// Sets and removes, unless another has written one of those since they were read; with `needsAll`, any
    /// at all. Gives whether it did.
    Result<Value> store(const ValueMap &set, const ValueList &removed, bool needsAll);
    /// `{set, removed}`, of what others have written since they were read.
    Result<Value> news();

private:
    using Changes = QList<std::pair<QString, std::optional<Value>>>;

    /// A map of just the property with which the path begins, if there is one.
    Result<Value> startOf(const QString &path, bool isSeen);
    /// Refuses to undo another operation's write.
    Result<Value> write(const Changes &changes);

    engine::PropertyAccess &m_access;
    QString m_instanceId;
    engine::Author m_author;
};

} // namespace cyano::scripts
