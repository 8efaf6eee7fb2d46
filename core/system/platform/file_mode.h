#pragma once

#include <QFile>

namespace cyano::platform {

// Qt gives the owner, the group and others a hexadecimal digit each, where a mode such as 0755 has an octal
// one.

inline int modeOf(QFile::Permissions permissions)
{
    const int bits = permissions.toInt();
    return (bits >> 6 & 0700) | (bits >> 1 & 070) | (bits & 07);
}

inline QFile::Permissions permissionsOf(int mode)
{
    return QFile::Permissions::fromInt((mode & 0700) << 6 | (mode & 070) << 1 | (mode & 07));
}

} // namespace cyano::platform
