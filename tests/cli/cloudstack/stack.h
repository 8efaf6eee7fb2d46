#pragma once

#include "tests/cli/deployments/project.h"
#include "tests/fixtures/cloudstack_server.h"

namespace cyano::test {

/// A project with a fake CloudStack of its own, whose keys are in its environment.
class Stack : public Project
{
public:
    /// `nodes` are node templates. They may use the types `Machine`, which has no agent, and `Net`.
    /// With none, the blueprint is everything.yaml.
    explicit Stack(const QByteArray &nodes = {}) : Project({})
    {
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
        "node_templates:";
};

} // namespace cyano::test
