#include "core/transport/ssh_library.h"

#include <QFile>

namespace cyano::transport {
namespace {

QString modulePath()
{
    const QString beside = QCoreApplication::applicationDirPath() + "/cyano-ssh.so";
    // Tests and benchmarks are not in the programs' folder.
    return QFile::exists(beside) ? beside : QStringLiteral(CYANO_SSH_MODULE);
}

} // namespace

SshLibrary::SshLibrary() : LazyLibrary(modulePath())
{
    // Sessions would do this themselves, but not safely on several threads.
    if (init)
        init(0);
}

} // namespace cyano::transport
