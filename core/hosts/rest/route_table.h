#pragma once

#include "core/hosts/rest/context.h"

namespace cyano::rest {

struct Route
{
    enum Reach { ThisMachine, HostsToo };

    /// As Routes::add takes it. A method of `*` is any.
    const char *pattern;
    Reply (*handler)(Context &, Request);
    Reach reach = ThisMachine;
};

using RouteTable = QList<Route>;

RouteTable deploymentRoutes();
RouteTable eventRoutes();
RouteTable executionRoutes();
RouteTable fileRoutes();
RouteTable instanceRoutes();
RouteTable managerRoutes();
RouteTable nodeRoutes();
RouteTable secretRoutes();

} // namespace cyano::rest
