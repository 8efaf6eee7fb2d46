#include "core/plugins/cloudstack/functions.h"
#include "core/plugins/cloudstack/rules.h"

namespace cyano::cloudstack {

using namespace cloud;

namespace {

Step<> checkVpc(const Subject &subject)
{
    const Value settings = subject.property("network");
    co_await subject.checkCommon();
    co_await subject.checkKeys("network", "service_offering cidr name zone description parameters");
    co_await trafficRules(subject.property("firewall"), subject.name() + ".firewall", Filter::Acl);
    if (!subject.isMadeHere())
        co_return {};
    co_await subject.checkParameters("network", kinds::vpc);
    co_await subject.checkZone(settings);
    co_await subject.lookUp(kinds::vpcOffering, settings["service_offering"]);
    co_return {};
}

Step<> createVpc(Operation &operation)
{
    const Value settings = operation.property("network");
    if (operation.self.isExternal()) {
        co_await operation.borrow(kinds::vpc, settings);
        co_return {};
    }
    const QString zone = co_await operation.zoneId(settings);
    const QString offering =
        co_await operation.client.idOf(kinds::vpcOffering, text(settings["service_offering"]));
    co_await operation.make(kinds::vpc,
                            object("name", operation.nameFor(kinds::vpc, settings), "displaytext",
                                   settings["description"], "cidr", settings["cidr"], "zoneid", zone,
                                   "vpcofferingid", offering),
                            "name displaytext", settings);
    co_return {};
}

} // namespace

Functions vpcFunctions()
{
    return {
        {"vpc.create", createVpc, Use::OnNode, "network.service_offering network.cidr", checkVpc},
        {"vpc.delete", discard<kinds::vpc>},
    };
}

} // namespace cyano::cloudstack
