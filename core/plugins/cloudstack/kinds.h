#pragma once

#include <QCoreApplication>

namespace cyano::cloudstack {

/// One kind of thing in CloudStack, and the commands for it.
struct Kind
{
    QString noun() const { return QCoreApplication::translate("CloudStack", untranslatedNoun); }

    const char *untranslatedNoun;
    /// What replies call one.
    const char *key;
    const char *list;
    /// The parameters of `list` that narrow it down, with spaces between. The first looks for a name.
    const char *filters = "name";
    const char *create = "";
    const char *destroy = "";
    /// The runtime property `external_type`.
    const char *type = "";
    /// The last part of its node type's name.
    const char *nodeType = "";
    const char *nameField = "name";
    const char *idField = "id";
    /// Whether `list` must be told the project.
    bool isInProject = true;
    /// Whether `create` must be, since it names no parent that is in one.
    bool isMadeInProject = false;
};

namespace kinds {

inline constexpr Kind project{.untranslatedNoun = QT_TRANSLATE_NOOP("CloudStack", "project"),
                              .key = "project",
                              .list = "listProjects",
                              .isInProject = false};
inline constexpr Kind zone{.untranslatedNoun = QT_TRANSLATE_NOOP("CloudStack", "zone"),
                           .key = "zone",
                           .list = "listZones",
                           .isInProject = false};
inline constexpr Kind computeOffering{.untranslatedNoun = QT_TRANSLATE_NOOP("CloudStack", "compute offering"),
                                      .key = "serviceoffering",
                                      .list = "listServiceOfferings",
                                      .isInProject = false};
inline constexpr Kind diskOffering{.untranslatedNoun = QT_TRANSLATE_NOOP("CloudStack", "disk offering"),
                                   .key = "diskoffering",
                                   .list = "listDiskOfferings",
                                   .isInProject = false};
inline constexpr Kind networkOffering{.untranslatedNoun = QT_TRANSLATE_NOOP("CloudStack", "network offering"),
                                      .key = "networkoffering",
                                      .list = "listNetworkOfferings",
                                      .isInProject = false};
inline constexpr Kind vpcOffering{.untranslatedNoun = QT_TRANSLATE_NOOP("CloudStack", "VPC offering"),
                                  .key = "vpcoffering",
                                  .list = "listVPCOfferings",
                                  .isInProject = false};
inline constexpr Kind image{QT_TRANSLATE_NOOP("CloudStack", "template"), "template", "listTemplates"};

inline constexpr Kind aclList{QT_TRANSLATE_NOOP("CloudStack", "ACL"),
                              "networkacllist",
                              "listNetworkACLLists",
                              "name vpcid",
                              "createNetworkACLList",
                              "deleteNetworkACLList"};
inline constexpr Kind aclRule{QT_TRANSLATE_NOOP("CloudStack", "ACL rule"),
                              "networkacl",
                              "listNetworkACLs",
                              "aclid",
                              "createNetworkACL",
                              "deleteNetworkACL"};
inline constexpr Kind ingressRule{QT_TRANSLATE_NOOP("CloudStack", "firewall rule"),
                                  "firewallrule",
                                  "listFirewallRules",
                                  "ipaddressid",
                                  "createFirewallRule",
                                  "deleteFirewallRule"};
inline constexpr Kind egressRule{QT_TRANSLATE_NOOP("CloudStack", "egress rule"),
                                 "firewallrule",
                                 "listEgressFirewallRules",
                                 "networkid",
                                 "createEgressFirewallRule",
                                 "deleteEgressFirewallRule"};
inline constexpr Kind portMap{QT_TRANSLATE_NOOP("CloudStack", "port map"),
                              "portforwardingrule",
                              "listPortForwardingRules",
                              "ipaddressid",
                              "createPortForwardingRule",
                              "deletePortForwardingRule"};

inline constexpr Kind machine{.untranslatedNoun = QT_TRANSLATE_NOOP("CloudStack", "machine"),
                              .key = "virtualmachine",
                              .list = "listVirtualMachines",
                              .create = "deployVirtualMachine",
                              .destroy = "destroyVirtualMachine",
                              .type = "VM",
                              .nodeType = "VirtualMachine",
                              .isMadeInProject = true};
inline constexpr Kind network{.untranslatedNoun = QT_TRANSLATE_NOOP("CloudStack", "network"),
                              .key = "network",
                              .list = "listNetworks",
                              .filters = "keyword",
                              .create = "createNetwork",
                              .destroy = "deleteNetwork",
                              .type = "network",
                              .nodeType = "Network",
                              .isMadeInProject = true};
inline constexpr Kind vpc{.untranslatedNoun = QT_TRANSLATE_NOOP("CloudStack", "VPC"),
                          .key = "vpc",
                          .list = "listVPCs",
                          .create = "createVPC",
                          .destroy = "deleteVPC",
                          .type = "vpc",
                          .nodeType = "VPC",
                          .isMadeInProject = true};
inline constexpr Kind securityGroup{.untranslatedNoun = QT_TRANSLATE_NOOP("CloudStack", "security group"),
                                    .key = "securitygroup",
                                    .list = "listSecurityGroups",
                                    .filters = "securitygroupname",
                                    .create = "createSecurityGroup",
                                    .destroy = "deleteSecurityGroup",
                                    .type = "security_group",
                                    .nodeType = "SecurityGroup",
                                    .isMadeInProject = true};
inline constexpr Kind address{.untranslatedNoun = QT_TRANSLATE_NOOP("CloudStack", "public address"),
                              .key = "publicipaddress",
                              .list = "listPublicIpAddresses",
                              .filters = "ipaddress associatednetworkid vpcid",
                              .create = "associateIpAddress",
                              .destroy = "disassociateIpAddress",
                              .type = "floatingip",
                              .nodeType = "FloatingIP",
                              .nameField = "ipaddress",
                              .isMadeInProject = true};
inline constexpr Kind volume{.untranslatedNoun = QT_TRANSLATE_NOOP("CloudStack", "volume"),
                             .key = "volume",
                             .list = "listVolumes",
                             .create = "createVolume",
                             .destroy = "deleteVolume",
                             .type = "volume",
                             .nodeType = "Volume",
                             .isMadeInProject = true};
inline constexpr Kind keyPair{.untranslatedNoun = QT_TRANSLATE_NOOP("CloudStack", "key pair"),
                              .key = "sshkeypair",
                              .list = "listSSHKeyPairs",
                              .create = "registerSSHKeyPair",
                              .destroy = "deleteSSHKeyPair",
                              .type = "keypair",
                              .nodeType = "KeyPair",
                              .idField = "name",
                              .isMadeInProject = true};
inline constexpr Kind vpnGateway{.untranslatedNoun = QT_TRANSLATE_NOOP("CloudStack", "VPN gateway"),
                                 .key = "vpngateway",
                                 .list = "listVpnGateways",
                                 .filters = "vpcid",
                                 .create = "createVpnGateway",
                                 .destroy = "deleteVpnGateway",
                                 .type = "VpnGateway",
                                 .nodeType = "VpnGateway"};
inline constexpr Kind customerGateway{.untranslatedNoun = QT_TRANSLATE_NOOP("CloudStack", "customer gateway"),
                                      .key = "vpncustomergateway",
                                      .list = "listVpnCustomerGateways",
                                      .filters = "keyword",
                                      .create = "createVpnCustomerGateway",
                                      .destroy = "deleteVpnCustomerGateway",
                                      .type = "VpnCustomerGateway",
                                      .nodeType = "VpnCustomerGateway",
                                      .isMadeInProject = true};
inline constexpr Kind vpnConnection{.untranslatedNoun = QT_TRANSLATE_NOOP("CloudStack", "VPN connection"),
                                    .key = "vpnconnection",
                                    .list = "listVpnConnections",
                                    .filters = "id",
                                    .create = "createVpnConnection",
                                    .destroy = "deleteVpnConnection",
                                    .type = "VpnConnection",
                                    .nodeType = "VpnConnection"};

} // namespace kinds

} // namespace cyano::cloudstack
