#include "tests/cli/cloudstack/stack.h"

namespace cyano::test {

namespace {

Value yamlFile(const QString &path)
{
    return yamlValue(QString::fromUtf8(readFile(sourcePath(path))));
}

/// Its own and the inherited, with each map's keys as `PROPERTY.KEY`.
QStringList propertiesOf(QString type)
{
    static const Value own = yamlFile("resources/definitions/cloudstack/plugin.yaml")["node_types"];
    static const Value base = yamlFile("resources/definitions/cloudify/types.yaml")["node_types"];
    static const Value forms = yamlFile("resources/definitions/forms.yaml");
    QStringList paths;
    while (!type.isEmpty()) {
        const Value &definition = own.contains(type) ? own[type] : base[type];
        for (const Entry &property : definition["properties"].map()) {
            const QStringList keys = forms[type][property.name].map().names();
            for (const QString &key : keys)
                paths.append(property.name + u'.' + key);
            if (keys.isEmpty())
                paths.append(property.name);
        }
        type = definition["derived_from"].string();
    }
    paths.removeDuplicates();
    return paths;
}

const QByteArray address = "\n  ip: {type: Address, relationships: [{type: acquired_for, target: it}]}";
const QByteArray inVpc = ", relationships: [{type: after, target: vpc}]}\n  vpc: {type: Vpc}";

QByteArray network(const QByteArray &firewall, const QByteArray &more = {})
{
    return "\n  it: {type: Net, properties: {firewall: [" + firewall + "], " + more + "}}";
}

QByteArray tier(const QByteArray &firewall)
{
    return "\n  it: {type: Tier, properties: {firewall: [" + firewall + "]}" + inVpc;
}

QByteArray group(const QByteArray &rules, const QByteArray &more = {})
{
    return "\n  it: {type: Group, properties: {rules: [" + rules + "], " + more + "}}";
}

/// On the network `it`, behind the address `ip`.
QByteArray forwarding(const QByteArray &maps)
{
    return address + "\n  vm: {type: Machine, properties: {portmaps: [" + maps
           + "]}, relationships: [{type: after, target: it}, {type: reached_at, target: ip}]}";
}

QByteArray machine(const QByteArray &server)
{
    return "\n  it: {type: Machine, properties: {server: {image_id: Debian 12, size: Small Instance, "
           + server + "}, network: {default_security_group: theirs}}}";
}

const QByteArray openOffering = "network: {service_offering: DefaultIsolatedNetworkOfferingWithOpenEgress}";
const QByteArray external = "use_external_resource: true, resource_id: theirs";

} // namespace

class CloudStackSettingsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPropertyIsReadOrHarmless()
    {
        Stack stack;
        stack.write("blueprint.yaml", readFile(sourcePath("tests/cli/cloudstack/every_property.yaml")));
        CloudStackServer &cloud = stack.cloud;
        const Value vpc = cloud.call(
            "createVPC",
            QString("{name: their-vpc, displaytext: x, cidr: 127.4.0.0/16, zoneid: %1, vpcofferingid: %2}")
                .arg(cloud.named("zone", "north")["id"].string(),
                     cloud.all("vpcoffering").first()["id"].string()));
        cloud.call("createNetworkACLList", "{name: their-acl, vpcid: " + vpc["id"].string() + '}');
        cloud.call("createSecurityGroup", "{name: their-group}");
        cloud.call("registerSSHKeyPair", "{name: their-key, publickey: ssh-rsa AAAA}");
        VERIFY_EXIT(stack.install(), 0);
        QCOMPARE(cloud.ignored(), QStringList());

        QStringList sent = cloud.parameters();
        for (const QString &kind :
             QStringList{"zone", "template", "serviceoffering", "networkoffering", "vpcoffering",
                         "diskoffering", "network", "vpc", "networkacllist", "securitygroup"}) {
            for (const Value &record : cloud.all(kind))
                sent.replaceInStrings(record["id"].string(), u'<' + record["name"].string() + u'>');
        }
        const Value verdicts = yamlFile("tests/cli/cloudstack/properties.yaml");
        const Value types = yamlFile("resources/definitions/cloudstack/plugin.yaml")["node_types"];
        QCOMPARE(types.map().size() + 1, verdicts.map().size());
        for (const QString &type : types.map().names()) {
            const Value &own = verdicts[type.section(u'.', -1)];
            QStringList paths = propertiesOf(type);
            paths.removeIf([&](const QString &path) { return verdicts["All"].contains(path); });
            paths.sort();
            QStringList listed = own.map().names();
            listed.sort();
            QCOMPARE(listed, paths);
            for (const Entry &verdict : own.map()) {
                QVERIFY2(!verdict.value.contains("sent") || sent.contains(verdict.value["sent"].string()),
                         qPrintable(type + u' ' + verdict.name));
            }
        }
    }

    void whatCannotBeHonouredIsRefusedFirst_data()
    {
        QTest::addColumn<QByteArray>("nodes");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, const QByteArray &nodes, const QString &message) {
            QTest::newRow(name) << nodes << message;
        };
        row("deny in", network("{action: deny, ports: [22]}") + address, "'action: deny'");
        row("deny in a group", group("{type: egress, action: Deny, ports: [22]}"), "'action: deny'");
        row("deny out", network("{type: egress, action: deny, ports: [22]}"), "can only allow");
        row("allow out", network("{type: egress, ports: [443]}", openOffering), "would block what they name");
        row("action", tier("{action: drop, ports: [22]}"), "must be allow or deny");
        row("destination in", group("{destination_cidr: 10.0.0.0/8, ports: [1]}"), "with a destination_cidr");
        row("two ranges", tier("{type: egress, cidr: 10.0.0.0/8, destination_cidr: 10.1.0.0/16, ports: [1]}"),
            "both cidr and destination_cidr");
        row("source outside",
            network("{type: egress, cidr: 10.0.0.0/8, ports: [1]}",
                    "network: {service_offering: x, gateway: 127.1.1.1, netmask: 255.255.255.0}"),
            "outside the network");
        row("empty range", group("{cidr: '', ports: [22]}"), "must be a range");
        row("no range", group("{cidr: 10.0.0.1, ports: [22]}"), "must be a range");
        row("key of a rule", group("{cdir: 10.0.0.0/8, ports: [22]}"), "Did you mean 'cidr'?");
        row("ports of all", tier("{protocol: all, ports: [22]}"), "ports, which means nothing");
        row("ICMP type", group("{protocol: icmp, icmp_type: echo}"), "icmp_type of a rule");
        row("all in", network("{protocol: all}") + address, "must be one of: tcp, udp, icmp.");
        row("port", network("{type: egress, ports: [70000]}"), "'70000' where it needs a port");
        row("direction", network("{type: out, ports: [1]}"), "must be ingress or egress");
        row("not a list", "\n  it: {type: Net, properties: {firewall: {type: egress}}}",
            "firewall should be a list");
        row("no address", network("{ports: [22]}"), "no floating IP is acquired");
        row("external group", group("{ports: [22]}", external), "its rules cannot be honoured");
        row("external network", network("{type: egress, ports: [22]}", external), "its firewall cannot");
        row("acl without a VPC", network("", "network: {service_offering: x, acl: y}"), "is in no VPC");
        row("acl and the VPC's rules",
            "\n  it: {type: Tier, properties: {network: {service_offering: x, acl: y}}"
                + QByteArray(inVpc).replace("Vpc}", "Vpc, properties: {firewall: [{ports: [1]}]}}"),
            "The firewall of vpc cannot be applied to it");
        row("open in a VPC",
            tier("") + forwarding("{protocol: tcp, public_port: 1, private_port: 1, open_firewall: true}"),
            "open_firewall");
        row("key of a map",
            network("") + forwarding("{protocol: tcp, public_port: 1, private_port: 1, cidr: 10.0.0.0/8}"),
            "has 'cidr'");
        row("uneven map",
            network("") + forwarding("{protocol: tcp, public_port: 1, public_end_port: 2, private_port: 1}"),
            "different lengths");
        row("maps alone",
            "\n  it: {type: Machine, properties: {portmaps: [{protocol: tcp, public_port: 1, private_port: 1}]}}",
            "connected to no floating IP");
        row("denied in a VPC",
            tier("{action: deny, ports: [22]}")
                    .replace("Vpc}", "Vpc, properties: {firewall: [{ports: [22]}]}}")
                + forwarding("{protocol: tcp, public_port: 22, private_port: 22, open_firewall: true}"),
            "open_firewall");
        const QByteArray ssh = forwarding("{protocol: tcp, public_port: 22, private_port: 22}");
        row("one port twice", network("") + ssh + ssh.mid(address.size()).replace(" vm:", " twin:"),
            "ip forwards the public port 22 twice");
        row("template", machine("").replace("Debian", "Debain"), "Did you mean 'Debian 12'?");
        row("host name", machine("name: my vm"), "is no host name");
        row("key file",
            "\n  it: {type: cloudify.cloudstack.nodes.KeyPair, properties: {private_key_path: ~/step.sh}}",
            "is not overwritten");
        row("key of server", machine("user_data: x"), "Did you mean 'userdata'?");
        row("flag", machine("expunge: never"), "it.server.expunge is 'never'");
        row("expunge", machine("expunge: true"), "asks for expunge");
        row("parameter", machine("parameters: {rootdisksise: 9}"), "Did you mean 'rootdisksize'?");
        row("another project", machine("parameters: {projectId: x}"), "may not have 'projectId'");
        row("zone", machine("zone: west"), "has no zone 'west'");
        row("key of the login", network("", "cloudstack_config: {projects: shop}"),
            "Did you mean 'project'?");
        row("insecure", network("", "cloudstack_config: {insecure: maybe}"), "insecure is 'maybe'");
        row("authority", network("", "cloudstack_config: {ca_cert: absent.pem}"),
            "absent.pem cannot be read");
        row("two places",
            network("", "cloudstack_config: {project: shop}")
                + "\n  vm: {type: Machine, relationships: [{type: cloudify.cloudstack.virtual_machine_connected_to_network, target: it}]}",
            "log in at two places");
        row("size",
            "\n  it: {type: cloudify.cloudstack.nodes.Volume, properties: {volume: {size: 9, disk_offering: Small}}}",
            "always gives 5 GB");
        row("no group",
            "\n  vpc: {type: Vpc}\n  near: {type: cloudify.cloudstack.nodes.VpnGateway, relationships: "
            "[{type: cloudify.cloudstack.vpn_gateway_connected_to_vpc, target: vpc}]}"
            "\n  far: {type: cloudify.cloudstack.nodes.VpnCustomerGateway, properties: "
            "{cidr_list: 10.0.0.0/8, ipsec_psk: a-word, ike_policy: aes256-sha256}, relationships: "
            "[{type: cloudify.cloudstack.vpn_customer_gateway_connected_to_vpn_gateway, target: near}]}",
            "The ike_policy of far");
    }

    void whatCannotBeHonouredIsRefusedFirst()
    {
        QFETCH(QByteArray, nodes);
        QFETCH(QString, message);
        Stack stack(nodes + "\n  innocent: {type: Group}");
        stack.cloud.set("{may_expunge: false}");
        VERIFY_FAILS(stack.install(), message, "Nothing was run");
        QCOMPARE(stack.cloud.changes(), QStringList());
    }

    void whatOnlyTheRunCanTellIsCheckedThen()
    {
        Stack stack("\n  first: {type: Group, properties: {resource_id: deny}}"
                    "\n  it: {type: Group, relationships: [{type: after, target: first}], properties: "
                    "{rules: [{ports: [22], action: {get_attribute: [first, external_name]}}]}}");
        VERIFY_FAILS(stack.install(), "'action: deny'");
        QCOMPARE(stack.cloud.leftovers(), {"securitygroup deny"});
        VERIFY_EXIT(stack.uninstall(), 0);
    }

    void egressRulesKeepTheirMeaning()
    {
        const QByteArray rule = "{type: egress, destination_cidr: 198.51.100.7/32, ports: [5432]}";
        Stack stack(
            tier(rule) + group(rule).replace(" it:", " group:") + network(rule).replace(" it:", " closed:")
            + network("{type: egress, action: deny, ports: [25]}", openOffering).replace(" it:", " open:"));
        VERIFY_EXIT(stack.install(), 0);
        QCOMPARE(table(stack.cloud.all("networkacl"), "action cidrlist"), {"Allow 198.51.100.7/32"});
        QCOMPARE(table(stack.cloud.all("securitygroup").first()["egressrule"].list(), "cidr"),
                 {"198.51.100.7/32"});
        QCOMPARE(table(stack.cloud.all("egressrule"), "startport destcidrlist"),
                 QStringList({"25 -", "5432 198.51.100.7/32"}));
        QCOMPARE(stack.cloud.ignored(), QStringList());
    }

    void aPortThatIsOpenAlreadyIsNotOpenedAgain()
    {
        Stack stack(network("{ports: [22, 20-25, 80]}, {cidr: '10.0.0.0/8, 0.0.0.0/0', ports: [80]}, "
                            "{protocol: icmp, icmp_type: '8'}, {type: egress, ports: [53]}, "
                            "{type: egress, cidr: 127.10.1.0/24, ports: [53]}")
                    + forwarding("{protocol: tcp, public_port: 22, private_port: 22, open_firewall: true}, "
                                 "{protocol: tcp, public_port: 79, public_end_port: 82, private_port: 1, "
                                 "private_end_port: 4, open_firewall: true}"));
        const auto open = [&] {
            return table(stack.cloud.all("firewallrule"), "startport endport icmptype cidrlist");
        };
        const QStringList networks = {"- - 8 0.0.0.0/0",   "20 21 - 0.0.0.0/0", "22 22 - 0.0.0.0/0",
                                      "23 25 - 0.0.0.0/0", "80 80 - 0.0.0.0/0", "80 80 - 10.0.0.0/8"};
        QStringList all = networks + QStringList{"79 79 - 0.0.0.0/0", "81 82 - 0.0.0.0/0"};
        all.sort();
        VERIFY_EXIT(stack.install(), 0);
        QCOMPARE(open(), all);
        QCOMPARE(stack.cloud.all("egressrule").size(), 1);
        VERIFY_EXIT(stack.start("scale", {"scalable_entity_name=vm", "delta=-1"}), 0);
        QCOMPARE(open(), networks);
        QCOMPARE(stack.cloud.refusals(), QStringList());
    }

    void flagsMayBeText()
    {
        Stack stack(machine("expunge: 'false'")
                    + group("", "disable_default_egress_rules: 'false', resource_id: ours")
                          .replace(" it:", " group:"));
        stack.cloud.call("createSecurityGroup", "{name: theirs}");
        VERIFY_EXIT(stack.install(), 0);
        QCOMPARE(stack.cloud.named("securitygroup", "ours")["egressrule"], Value(ValueList()));
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(table(stack.cloud.all("virtualmachine"), "state"), {"Destroyed"});
    }

    void aConnectionIsBorrowedByItsId()
    {
        Stack owner;
        VERIFY_EXIT(owner.install(), 0);
        const Value id = owner.runtime("tunnel")["external_id"];
        Stack guest("\n  it: {type: cloudify.cloudstack.nodes.VpnConnection, properties: "
                    "{use_external_resource: true, resource_id: "
                    + id.string().toUtf8() + "}}");
        owner.cloud.addTo(guest.environment);
        VERIFY_EXIT(guest.install(), 0);
        QCOMPARE(guest.runtime("it")["external_id"], id);
    }
};

CYANO_TEST(CloudStackSettingsTest)

} // namespace cyano::test

#include "settings_test.moc"
