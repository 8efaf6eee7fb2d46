#include "core/hosts/protocol/dialect.h"

#include <QResource>

namespace cyano::agents {

const Dialect &Dialect::of(bool isWindows)
{
    return isWindows ? windowsDialect() : posixDialect();
}

QByteArray Dialect::builtIn(const char *name)
{
    return QResource(":/agents/" + QString::fromLatin1(name)).uncompressedData();
}

} // namespace cyano::agents
