#include "core/base/log.h"

#include <algorithm>
#include <array>

namespace cyano {

Q_LOGGING_CATEGORY(logEngine, "cyano.engine", QtWarningMsg)
Q_LOGGING_CATEGORY(logHttp, "cyano.http", QtWarningMsg)
Q_LOGGING_CATEGORY(logListener, "cyano.listener", QtWarningMsg)
Q_LOGGING_CATEGORY(logProcess, "cyano.process", QtWarningMsg)
Q_LOGGING_CATEGORY(logSsh, "cyano.ssh", QtWarningMsg)
Q_LOGGING_CATEGORY(logStore, "cyano.store", QtWarningMsg)

bool isLogging()
{
    return std::ranges::any_of(std::array{logEngine, logHttp, logListener, logProcess, logSsh, logStore},
                               [](const auto category) { return category().isDebugEnabled(); });
}

} // namespace cyano
