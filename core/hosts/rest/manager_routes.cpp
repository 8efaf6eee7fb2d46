// What a manager says of itself.

#include "core/base/tr.h"
#include "core/hosts/rest/lists.h"
#include "core/hosts/rest/route_table.h"

namespace cyano::rest {

namespace {

/// That of the library which plugins run with. They compare it, to choose what to call.
Value managerVersion()
{
    return ValueMap{{"version", "7.0.5"}, {"edition", "community"}};
}

Reply getVersion(Context &, Request)
{
    co_return json(managerVersion());
}

Reply listManagers(Context &, Request request)
{
    const Value manager = managerVersion()
                              .with("id", 1)
                              .with("hostname", "localhost")
                              .with("private_ip", "127.0.0.1")
                              .with("public_ip", "127.0.0.1")
                              .with("networks", Value().with("default", "127.0.0.1"))
                              .with("ca_cert_content", "");
    co_return list(request, ValueList(1, manager));
}

Reply getProviderContext(Context &, Request request)
{
    co_return item(request,
                   Value().with("name", "provider").with("context", Value().with("cloudify", ValueMap())));
}

Reply listSettings(Context &, Request request)
{
    // The runner tries operations again, so a workflow must not as well.
    const Value retries = Value().with("name", "task_retries").with("value", 0).with("scope", "workflow");
    co_return list(request, ValueList(1, retries));
}

Reply getTenant(Context &, Request request)
{
    if (request.arguments.first() != tenantName)
        co_return notFound(Tr::tr("The tenant '%1' was not found.").arg(request.arguments.first()));
    co_return item(request, Value().with("name", tenantName));
}

Reply listSites(Context &, Request request)
{
    co_return list(request, ValueList());
}

Reply getSite(Context &, Request request)
{
    co_return notFound(Tr::tr("The site '%1' was not found.").arg(request.arguments.first()));
}

/// A site only puts a deployment on a manager's map, but EKS fails unless it can make one.
Reply acceptSite(Context &, Request request)
{
    if (request.method == u"DELETE")
        co_return noContent();
    co_return json(Value()
                       .with("name", request.arguments.first())
                       .with("location", request.body["location"])
                       .with("visibility", "tenant"));
}

} // namespace

RouteTable managerRoutes()
{
    return {{"GET api/version", getVersion, Route::HostsToo},
            {"GET version", getVersion, Route::HostsToo},
            {"GET provider/context", getProviderContext, Route::HostsToo},
            {"GET config", listSettings},
            {"GET managers", listManagers},
            {"GET tenants/*", getTenant, Route::HostsToo},
            {"GET sites", listSites},
            {"GET sites/*", getSite},
            {"PUT sites/*", acceptSite},
            {"POST sites/*", acceptSite},
            {"DELETE sites/*", acceptSite}};
}

} // namespace cyano::rest
