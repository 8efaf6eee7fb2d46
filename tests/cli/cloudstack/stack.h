#pragma once

#include "tests/cli/deployments/project.h"
#include "tests/fixtures/cloudstack_server.h"

namespace cyano::test {

/// Some fields of each record, as sorted lines.
inline QStringList table(const ValueList &records, const QString &fields)
{
    QStringList lines;
    for (const Value &record : records) {
        QStringList cells;
        for (const QString &field : fields.split(u' '))
            cells.append(record[field].isNull() ? "-" : record[field].toPythonString());
        lines.append(cells.join(u' '));
    }
    lines.sort();
    return lines;
}

/// A project with a fake CloudStack of its own, whose keys are in its environment.
class Stack : public Project
{
public:
    /// `nodes` are node templates. They may use the short types of the preamble; `Machine` has no agent.
    /// With none, the blueprint is everything.yaml.
    explicit Stack(const QByteArray &nodes = {}) : Project({})
    {
        cloud.set("{needs_timestamps: true}");
        cloud.addTo(environment);
        environment.insert("HOME", path());
        for (const char *name : {"CLOUDSTACK_CONFIG_PATH", "CYANO_AGENT_ADDRESS", "SSH_AUTH_SOCK"})
            environment.remove(QString::fromLatin1(name));
        write("blueprint.yaml", nodes.isEmpty() ? readFile(sourcePath("tests/cli/cloudstack/everything.yaml"))
                                                : QByteArray(preamble + nodes + '\n'));
    }

    Ran uninstall() const { return run({"uninstall", "demo"}); }
    QStringList resumption() const { return {"executions", "resume", lastExecution()["id"].string()}; }
    Value runtime(const QString &node) const { return instance(node)["runtime_properties"]; }

    CloudStackServer cloud;

private:
    static constexpr char preamble[] =
        "tosca_definitions_version: cloudify_dsl_1_4\n"
        "imports: [cloudify/types/types.yaml, 'plugin:cloudify-cloudstack-plugin']\n"
        "node_types:\n"
        "  Machine:\n"
        "    derived_from: cloudify.cloudstack.nodes.VirtualMachine\n"
        "    properties:\n"
        "      server: {default: {image_id: Debian 12, size: Small Instance}}\n"
        "      agent_config: {default: {install_method: none}}\n"
        "  Net:\n"
        "    derived_from: cloudify.cloudstack.nodes.Network\n"
        "    properties:\n"
        "      network: {default: {zone: north, service_offering: DefaultIsolatedNetworkOfferingWithSourceNatService}}\n"
        "  Address: {derived_from: cloudify.cloudstack.nodes.FloatingIP}\n"
        "  Group: {derived_from: cloudify.cloudstack.nodes.SecurityGroup}\n"
        "  Vpc:\n"
        "    derived_from: cloudify.cloudstack.nodes.VPC\n"
        "    properties:\n"
        "      network: {default: {zone: north, service_offering: Default VPC offering, cidr: 127.10.0.0/16}}\n"
        "  Tier:\n"
        "    derived_from: cloudify.cloudstack.nodes.Network\n"
        "    properties:\n"
        "      network: {default: {service_offering: DefaultIsolatedNetworkOfferingForVpcNetworks}}\n"
        "relationships:\n"
        "  after: {derived_from: cloudify.relationships.depends_on}\n"
        "  acquired_for: {derived_from: cloudify.cloudstack.floating_ip_connected_to_network}\n"
        "  reached_at: {derived_from: cloudify.cloudstack.virtual_machine_connected_to_floating_ip}\n"
        "node_templates:";
};

} // namespace cyano::test
