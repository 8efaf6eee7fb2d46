#pragma once

#include <QString>

namespace cyano::test {

/// Writes a blueprint with two web hosts, a database, a balancer and a borrowed network, and gives its path.
/// Its scripts run on this machine. While a file in `folder` is named `hold-NODE-OPERATION` that operation
/// waits, and while one is named `fail-NODE-OPERATION` it fails.
QString writeShop(const QString &folder);

} // namespace cyano::test
