#pragma once

#include "tests/cli/deployments/project.h"

namespace cyano::test {

/// A project whose node `infra` is the module in its folder `module`.
class Stack : public Project
{
public:
    /// `config` continues `resource_config`, and `rest` the node.
    explicit Stack(const QByteArray &hcl, const QByteArray &config = {}, const QByteArray &rest = {},
                   const QByteArray &source = "{location: module}")
        : Project(
              "\n  infra:\n    type: cloudify.nodes.terraform.Module\n    properties:\n      resource_config: {source: "
              + source + config + "}\n" + rest)
    {
        edit("blueprint.yaml", "types.yaml]", "types.yaml, 'plugin:cloudify-terraform-plugin']");
        write("module/main.tf", hcl);
        environment.insert("TF_VAR_out", path("out"));
        environment.remove("CYANO_AGENT_ADDRESS");
    }

    void edit(const QString &file, const QByteArray &from, const QByteArray &to) const
    {
        write(file, readFile(path(file)).replace(from, to));
    }
    Value properties(const QString &node = "infra") const { return instance(node)["runtime_properties"]; }
    /// `cyano terraform run`. `run` would add an argument of its own at the end.
    Ran terraform(const QStringList &words) const
    {
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(programPath("cyano"), QStringList{"terraform", "run", "-d", "demo", "--"} + words);
        return finish(process);
    }
    Ran uninstall() const { return run({"uninstall", "demo"}); }
};

} // namespace cyano::test
