#pragma once

#include "tests/cli/deployments/project.h"
#include "tests/cli/openstack/fake_openstack.h"

namespace cyano::test {

/// A project whose cloud is served by this thread while `cyano` runs. In its YAML, `$Network` is the type and
/// `*cloud` the fake's `client_config`.
class Stack : public Project
{
public:
    explicit Stack(const QByteArray &nodes, const QSslConfiguration *tls = nullptr);

    /// Writes the blueprint again, with these entries in its `client_config`.
    void useClient(const QByteArray &entries) const;

    /// Empties `client_config`, and logs in by the `OS_*` variables.
    void useEnvironment();

    Ran run(const QStringList &arguments) const override { return await(*launch(arguments)); }
    Ran uninstall() const { return run({"uninstall", "demo"}); }
    Ran resume() const { return run({"executions", "resume", lastExecution()["id"].string()}); }
    /// Installs until the cloud has carried out a request, and kills the runner before it hears so.
    bool killDuring(const QString &request);

    FakeOpenStack cloud;

private:
    static Ran await(QProcess &process);

    QByteArray m_nodes;
};

} // namespace cyano::test
