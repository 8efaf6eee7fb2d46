#pragma once

#include <QStringList>

namespace cyano::openstack {

enum class Service { Identity, Compute, Network, Image, Volume, Dns, Share };

/// How the resources of one kind appear in their service's API.
struct Collection
{
    enum Trait {
        /// Listing them in full takes `/detail`.
        Detailed = 1,
        /// Deleting one only begins its end.
        Lingers = 2,
        /// The service does not look them up by name.
        Unfiltered = 4,
        Nameless = 8,
        /// They have a description, which can bear a mark.
        Described = 16,
    };

    Service service;
    QString path;
    /// The key under which one is sent and received, and that under which several are.
    QString one;
    QString many;
    int traits = 0;
    /// What follows the path of one, if anything.
    QString query;

    bool is(Trait trait) const { return traits & trait; }
    /// `security group`, for messages.
    QString noun() const { return QString(one).replace(u'_', u' '); }
    QString pathOf(const QString &id) const;
};

// Those that several files use. Any other is defined with its Kind.
const Collection &domains();
const Collection &flavors();
const Collection &floatingIps();
const Collection &groups();
const Collection &images();
const Collection &keyPairs();
const Collection &networks();
const Collection &ports();
const Collection &projects();
const Collection &roles();
const Collection &routers();
const Collection &securityGroups();
const Collection &serverGroups();
const Collection &servers();
const Collection &snapshots();
const Collection &subnets();
const Collection &users();
const Collection &volumes();

} // namespace cyano::openstack
