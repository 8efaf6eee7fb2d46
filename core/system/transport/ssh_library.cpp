#include "core/system/transport/ssh_library.h"

#include "core/system/transport/crypto.h"

namespace cyano::transport {

SshLibrary::SshLibrary() : LazyLibrary(QCoreApplication::applicationDirPath() + "/cyano-ssh.so")
{
    prepareOpenSsl();
    // Sessions would do this themselves, but not safely on several threads.
    if (init)
        init(0);
}

} // namespace cyano::transport
