#include "core/plugins/openstack/collections.h"

#include <QUrl>

namespace cyano::openstack {

using enum Service;
using enum Collection::Trait;

QString Collection::pathOf(const QString &id) const
{
    return path + u'/' + QString::fromLatin1(QUrl::toPercentEncoding(id)) + query;
}

const Collection &domains()
{
    static const Collection it{Identity, "/domains", "domain", "domains"};
    return it;
}

const Collection &flavors()
{
    static const Collection it{Compute, "/flavors", "flavor", "flavors", Detailed | Unfiltered};
    return it;
}

const Collection &floatingIps()
{
    static const Collection it{Network, "/floatingips", "floatingip", "floatingips", Nameless | Described};
    return it;
}

const Collection &groups()
{
    static const Collection it{Identity, "/groups", "group", "groups"};
    return it;
}

const Collection &images()
{
    static const Collection it{Image, "/images", "image", "images"};
    return it;
}

const Collection &keyPairs()
{
    static const Collection it{Compute, "/os-keypairs", "keypair", "keypairs", Unfiltered};
    return it;
}

const Collection &networks()
{
    static const Collection it{Network, "/networks", "network", "networks", Described};
    return it;
}

const Collection &ports()
{
    static const Collection it{Network, "/ports", "port", "ports", Described};
    return it;
}

const Collection &projects()
{
    static const Collection it{Identity, "/projects", "project", "projects"};
    return it;
}

const Collection &roles()
{
    static const Collection it{Identity, "/roles", "role", "roles"};
    return it;
}

const Collection &routers()
{
    static const Collection it{Network, "/routers", "router", "routers", Described};
    return it;
}

const Collection &securityGroups()
{
    static const Collection it{Network, "/security-groups", "security_group", "security_groups", Described};
    return it;
}

const Collection &serverGroups()
{
    static const Collection it{Compute, "/os-server-groups", "server_group", "server_groups", Unfiltered};
    return it;
}

const Collection &servers()
{
    static const Collection it{Compute, "/servers", "server", "servers", Detailed | Lingers | Described};
    return it;
}

const Collection &snapshots()
{
    static const Collection it{Volume, "/snapshots", "snapshot", "snapshots", Detailed | Lingers};
    return it;
}

const Collection &subnets()
{
    static const Collection it{Network, "/subnets", "subnet", "subnets", Described};
    return it;
}

const Collection &users()
{
    static const Collection it{Identity, "/users", "user", "users"};
    return it;
}

const Collection &volumes()
{
    static const Collection it{Volume, "/volumes", "volume", "volumes", Detailed | Lingers | Described};
    return it;
}

} // namespace cyano::openstack
