#include "core/deployment/engine/call.h"
#include "core/plugins/cloudstack/functions.h"

#include <QRegularExpression>

namespace cyano::cloudstack {

using namespace cloud;

namespace {

/// Takes the one that has these fields, for resources that have no name.
Step<> borrowLike(Operation &operation, const Kind &kind, const Value &likeness)
{
    const ValueList found = co_await operation.client.listLike(kind, likeness);
    if (found.isEmpty())
        co_return fault(Tr::tr("%1 is external, but CloudStack has no such %2.")
                            .arg(operation.self.node->name, kind.noun()));
    co_await operation.borrowFound(kind, found.first());
    co_return {};
}

Step<QString> endOfTunnel(Operation &operation, const Kind &kind, const QString &input)
{
    if (const Value given = operation.call.inputs()[input]; !isBlank(given))
        co_return text(given);
    const QStringList related = co_await operation.relatedIds(kind);
    if (related.size() != 1) {
        co_return fault(Tr::tr("%1 needs the input %2, or a relationship to exactly one %3.")
                            .arg(operation.self.node->name, input, kind.noun()));
    }
    co_return related.first();
}

Step<> checkVpnNode(const Subject &subject)
{
    co_await subject.checkFlags("use_external_resource dpd passive");
    co_return {};
}

/// The type's default is Cloudify's, and dates from before CloudStack wanted a Diffie-Hellman group.
QString ikePolicyOf(const Value &properties)
{
    const QString policy = text(properties["ike_policy"]);
    return policy == u"3des-md5" ? policy + ";modp2048" : policy;
}

Step<> checkCustomerGateway(const Subject &subject)
{
    static const QRegularExpression shape(R"(\A\w+-\w+;\w+(,\w+-\w+;\w+)*\z)");
    co_await checkVpnNode(subject);
    const QString policy = ikePolicyOf(subject.self.properties);
    if (subject.isMadeHere() && !isPending(subject.property("ike_policy")) && !policy.contains(shape))
        co_return fault(
            Tr::tr("The ike_policy of %1 is '%2', but needs a cipher, a hash and a Diffie-Hellman "
                   "group, such as aes256-sha256;modp2048.")
                .arg(subject.name(), policy));
    co_return {};
}

Step<> createVpnGateway(Operation &operation)
{
    const Value vpc = co_await operation.resourceOf(operation.target, kinds::vpc);
    const Value inVpc = object("vpcid", vpc["id"]);
    if (operation.self.isExternal())
        co_await borrowLike(operation, kinds::vpnGateway, inVpc);
    else
        co_await operation.make(kinds::vpnGateway, inVpc, "vpcid");
    co_return {};
}

Step<> createCustomerGateway(Operation &operation)
{
    if (operation.self.isExternal()) {
        co_await operation.borrow(kinds::customerGateway);
        co_return {};
    }
    const Value gateway = co_await operation.resourceOf(operation.target, kinds::vpnGateway);
    const Value given = operation.self.properties;
    co_await operation.make(kinds::customerGateway,
                            object("name", operation.nameFor(kinds::customerGateway, Value()), "gateway",
                                   gateway["publicip"], "cidrlist", given["cidr_list"], "ipsecpsk",
                                   given["ipsec_psk"], "esppolicy", given["esp_policy"], "ikepolicy",
                                   ikePolicyOf(given), "esplifetime", given["esp_lifetime"], "ikelifetime",
                                   given["ike_lifetime"], "dpd", given["dpd"]),
                            "name gateway");
    co_return {};
}

Step<> createVpnConnection(Operation &operation)
{
    if (operation.self.isExternal() && !isBlank(operation.property("resource_id"))) {
        co_await operation.borrow(kinds::vpnConnection);
        co_return {};
    }
    const QString gateway = co_await endOfTunnel(operation, kinds::vpnGateway, "vpn_gateway_id");
    const QString customer =
        co_await endOfTunnel(operation, kinds::customerGateway, "vpn_customer_gateway_id");
    const Value ends = object("s2svpngatewayid", gateway, "s2scustomergatewayid", customer);
    if (operation.self.isExternal()) {
        co_await borrowLike(operation, kinds::vpnConnection, ends);
    } else {
        co_await operation.make(kinds::vpnConnection, ends.with("passive", operation.property("passive")),
                                "s2svpngatewayid s2scustomergatewayid");
    }
    co_return {};
}

} // namespace

Functions vpnFunctions()
{
    return {
        {"vpn.create_vpn_gateway", createVpnGateway, Use::OnRelationship, "", checkVpnNode},
        {"vpn.delete_vpn_gateway", discard<kinds::vpnGateway>, Use::OnRelationship},
        {"vpn.create_vpn_customer_gateway", createCustomerGateway, Use::OnRelationship, "cidr_list ipsec_psk",
         checkCustomerGateway},
        {"vpn.delete_vpn_customer_gateway", discard<kinds::customerGateway>, Use::OnRelationship},
        {"vpn.create_vpn_connection", createVpnConnection, Use::OnNode, "", checkVpnNode},
        {"vpn.delete_vpn_connection", discard<kinds::vpnConnection>},
    };
}

} // namespace cyano::cloudstack
