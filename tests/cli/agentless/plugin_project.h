#pragma once

#include "tests/cli/deployments/project.h"

namespace cyano::test {

/// A project whose blueprint also imports the built-in Fabric and utilities plugins.
class PluginProject : public Project
{
public:
    explicit PluginProject(const QByteArray &yaml) : Project(yaml)
    {
        write(
            "blueprint.yaml",
            readFile(path("blueprint.yaml"))
                .replace("types.yaml]",
                         "types.yaml, 'plugin:cloudify-fabric-plugin', 'plugin:cloudify-utilities-plugin']"));
        environment.insert("HOME", path("user"));
        environment.remove("SSH_AUTH_SOCK");
    }

    Value propertiesOf(const QString &node) const { return instance(node)["runtime_properties"]; }
};

} // namespace cyano::test
