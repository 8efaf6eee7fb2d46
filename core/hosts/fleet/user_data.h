#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

namespace cyano::engine {
class Call;
}

namespace cyano::agents {

struct DialBack;

/// The user data for the server that the call is about to create, neither in base64. If its node's agent is
/// installed by `init_script` or `plugin`, that is the installer and the user's `own`, as MIME multipart, and
/// the listener is started. Otherwise it is `own`. It may be called again on a retry.
Result<QByteArray> userDataWithAgent(engine::Call &call, const QByteArray &own);
/// The installer alone, as `ctx agent init-script` answers: null if the agent is installed in another way.
Result<Value> initScriptFor(engine::Call &call);

/// Two scripts, cloud-configs or multiparts as one, which cloud-init and cloudbase-init both read.
QByteArray mergeUserData(const QByteArray &first, const QByteArray &second);
QByteArray userDataWithInstaller(const QByteArray &own, bool isWindows, const DialBack &dial);

} // namespace cyano::agents
