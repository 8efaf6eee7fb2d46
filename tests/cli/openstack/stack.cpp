#include "tests/cli/openstack/stack.h"

#include <csignal>

namespace cyano::test {

Stack::Stack(const QByteArray &nodes, const QSslConfiguration *tls) : Project({}), cloud(tls), m_nodes(nodes)
{
    for (const QString &name : environment.keys()) {
        if (name.startsWith(u"OS_") || name.endsWith(u"_proxy", Qt::CaseInsensitive))
            environment.remove(name);
    }
    // Never the clouds of whoever runs the tests.
    environment.insert("OS_CLIENT_CONFIG_FILE", writeFile(path("clouds.yaml"), "clouds: {}"));
    environment.insert("OS_CLIENT_SECURE_FILE", writeFile(path("secure.yaml"), "clouds: {}"));
    useClient(cloud.login());
}

void Stack::useClient(const QByteArray &entries) const
{
    write(
        "blueprint.yaml",
        "tosca_definitions_version: cloudify_dsl_1_4\n"
        "imports: [cloudify/types/types.yaml, 'plugin:cloudify-openstack-plugin',\n"
        "  'https://raw.githubusercontent.com/cloudify-cosmo/cloudify-openstack-plugin/3.2.7/compat.yaml']\n"
        "dsl_definitions: {cloud: &cloud {"
            + entries + "}}\nnode_templates:" + QByteArray(m_nodes).replace("$", "cloudify.nodes.openstack.")
            + '\n');
}

void Stack::useEnvironment()
{
    useClient({});
    environment.insert("OS_AUTH_URL", cloud.authUrl());
    environment.insert("OS_USERNAME", "demo");
    environment.insert("OS_PASSWORD", FakeOpenStack::password);
    environment.insert("OS_PROJECT_NAME", "demo");
}

Ran Stack::await(QProcess &process)
{
    process.closeWriteChannel();
    std::ignore = QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, patience);
    return finish(process);
}

bool Stack::killDuring(const QString &request)
{
    cloud.mishaps[request] = {{FakeOpenStack::Mishap::hang, {}, true}};
    const std::unique_ptr<QProcess> command = launch(installation);
    if (!QTest::qWaitFor([&] { return cloud.requests.contains(request); }, patience))
        return false;
    const qint64 runner = runnerOf(*command);
    return runner > 0 && ::kill(pid_t(runner), SIGKILL) == 0 && await(*command).status == 1;
}

} // namespace cyano::test
