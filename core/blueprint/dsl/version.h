#pragma once

#include <QString>

namespace cyano::dsl {

/// The minor number of `cloudify_dsl_1_N`.
enum class DslVersion { V1_0, V1_1, V1_2, V1_3, V1_4, V1_5 };

/// Whose names a blueprint uses; see dialect.h. These numbers are stored.
enum class Dialect { Cloudify, NativeEdge, Dell };

inline QString versionName(DslVersion version)
{
    return QStringLiteral("cloudify_dsl_1_%1").arg(int(version));
}

} // namespace cyano::dsl
