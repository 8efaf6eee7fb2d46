#pragma once

#include "core/base/value.h"

namespace cyano::openstack {

/// The user's clouds.yaml with secure.yaml laid over it, found and read as openstacksdk does.
class CloudsFile
{
public:
    static Result<CloudsFile> read();

    /// Empty if there is no such file.
    const QString &path() const { return m_path; }
    QStringList names() const { return m_clouds.map().names(); }
    /// A cloud with its profile and the values of one region, which is then its `region_name`. That is the
    /// region that the blueprint or else the environment asks for, or the first. Either may be empty.
    Result<Value> entry(const QString &name, const QString &blueprintRegion,
                        const QString &environmentRegion) const;

private:
    QString m_path;
    Value m_clouds;
};

} // namespace cyano::openstack
