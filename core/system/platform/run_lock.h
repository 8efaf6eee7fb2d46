#pragma once

#include "core/base/result.h"

#include <memory>

namespace cyano::platform {

/// The right to change one deployment. The system releases it when its last holder ends, however that
/// happens, so it also tells whether a runner is alive.
class RunLock
{
public:
    /// Null if someone else holds it.
    static Result<std::unique_ptr<RunLock>> take(const QString &deploymentFolder);
    static bool isHeld(const QString &deploymentFolder);

    /// Takes over the descriptor that the process which started this one held it by.
    explicit RunLock(int descriptor);
    ~RunLock();
    Q_DISABLE_COPY_MOVE(RunLock)

    int descriptor() const { return m_descriptor; }

private:
    int m_descriptor;
};

} // namespace cyano::platform
